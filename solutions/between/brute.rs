//! Fewest moves from one state to another, by brute force.
//!
//! Searches all 3^n states breadth first, knowing only the rules. Its answers are too
//! small to need the modulus. O(n 3^n) time, O(3^n) memory.

use std::collections::VecDeque;
use std::error::Error;
use std::io::{self, Write};

const MAX_DISKS: usize = 13;

/// A state's number: its pegs, largest disk first, as digits in base 3.
pub fn number(pegs: &[u8]) -> usize {
    pegs.iter().fold(0, |number, &peg| 3 * number + usize::from(peg - 1))
}

/// The fewest moves between `source` and each state, by number.
pub fn distances(source: &[u8]) -> Vec<Option<u64>> {
    let mut distances = vec![None; 3usize.pow(source.len() as u32)];
    distances[number(source)] = Some(0);
    let mut queue = VecDeque::from([(source.to_vec(), 0)]);
    while let Some((mut pegs, moves)) = queue.pop_front() {
        let tops = [1, 2, 3].map(|peg| pegs.iter().rposition(|&other| other == peg));
        for &disk in tops.iter().flatten() {
            let from = pegs[disk];
            // Smaller disks come later, and `None`, an empty peg, is less than any disk.
            for to in (1..=3).filter(|&to| tops[usize::from(to - 1)] < Some(disk)) {
                pegs[disk] = to;
                let distance = &mut distances[number(&pegs)];
                if distance.is_none() {
                    *distance = Some(moves + 1);
                    queue.push_back((pegs.clone(), moves + 1));
                }
            }
            pegs[disk] = from;
        }
    }
    distances
}

fn solve(start: &[u8], goal: &[u8]) -> u64 {
    distances(start)[number(goal)].expect("every state can be reached")
}

fn parse(text: &str) -> Result<Vec<u8>, String> {
    let mut values = text.trim_start_matches('\u{feff}').split_whitespace();
    let Some(Ok(n @ 1..=MAX_DISKS)) = values.next().map(str::parse) else {
        return Err(format!("expected n, from 1 to {MAX_DISKS}"));
    };
    let mut pegs = Vec::new();
    for value in values {
        match value.as_bytes() {
            [digit @ b'1'..=b'3'] => pegs.push(digit - b'0'),
            _ => return Err(format!("value {} after n is not 1, 2 or 3", pegs.len() + 1)),
        }
    }
    if pegs.len() != 2 * n {
        return Err(format!("expected {} pegs, found {}", 2 * n, pegs.len()));
    }
    Ok(pegs)
}

fn run() -> Result<(), Box<dyn Error>> {
    let pegs = parse(&io::read_to_string(io::stdin())?)?;
    let (start, goal) = pegs.split_at(pegs.len() / 2);
    Ok(writeln!(io::stdout(), "{}", solve(start, goal))?)
}

fn main() {
    if let Err(error) = run() {
        eprintln!("error: {error}");
        std::process::exit(2);
    }
}
