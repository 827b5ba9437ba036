//! Fewest moves from one state to another, modulo 1e9+7.
//!
//! The largest disk that differs moves once, or twice by way of the third peg. Both costs
//! are written out in binary, because residues cannot be compared. O(n) time and memory.

use std::error::Error;
use std::io::{self, Write};

const P: u64 = 1_000_000_007;
const MAX_DISKS: usize = 200_000;

/// The fewest moves that gather these disks on `target`: a bit for each disk, highest first.
fn gather(pegs: &[u8], mut target: u8) -> Vec<u8> {
    let mut bits = Vec::new();
    for &peg in pegs {
        bits.push(u8::from(peg != target));
        if peg != target {
            target = 6 - target - peg;
        }
    }
    bits
}

/// `a + b + 1` in binary, highest bit first, and one bit longer than they are.
fn sum_plus_one(a: &[u8], b: &[u8]) -> Vec<u8> {
    let mut sum = Vec::new();
    let mut carry = 1;
    for (x, y) in a.iter().zip(b).rev() {
        carry += x + y;
        sum.push(carry % 2);
        carry /= 2;
    }
    sum.push(carry);
    sum.reverse();
    sum
}

/// Both states start with the largest disk.
pub fn solve(start: &[u8], goal: &[u8]) -> u64 {
    let Some(largest) = start.iter().zip(goal).position(|(a, b)| a != b) else {
        return 0;
    };
    let (from, to) = (start[largest], goal[largest]);
    let spare = 6 - from - to;
    let (start, goal) = (&start[largest + 1..], &goal[largest + 1..]);

    let once = sum_plus_one(&gather(start, spare), &gather(goal, spare));
    let mut twice = sum_plus_one(&gather(start, to), &gather(goal, from));
    // The second move, and the 2^k - 1 that carry the k smaller disks back before it.
    // The leading digit may become 2, which compares and reduces just as well.
    twice[0] += 1;

    let fewest = once.min(twice);
    fewest.iter().fold(0, |moves, &digit| (2 * moves + u64::from(digit)) % P)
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
