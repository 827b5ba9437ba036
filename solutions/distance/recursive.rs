//! Fewest moves that gather every disk on peg 3, modulo 1e9+7.
//!
//! If the largest disk is off its target, gather the others on the third peg, move it,
//! and bring their tower over. One call for each disk: O(n) time and memory.

use std::error::Error;
use std::io::{self, Write};
use std::thread;

const P: u64 = 1_000_000_007;
const MAX_DISKS: usize = 200_000;
/// A shell's 8 MiB do not hold a call for each disk. Pages that go unused cost nothing.
const STACK_BYTES: usize = 64 << 20;

/// The fewest moves that gather these disks on `target`, and the moves that
/// carry their whole tower from one peg to another.
fn gather(pegs: &[u8], target: u8) -> (u64, u64) {
    let Some((&largest, smaller)) = pegs.split_first() else {
        return (0, 0);
    };
    if largest == target {
        let (moves, tower) = gather(smaller, target);
        (moves, (2 * tower + 1) % P)
    } else {
        let (moves, tower) = gather(smaller, 6 - target - largest);
        ((moves + 1 + tower) % P, (2 * tower + 1) % P)
    }
}

/// `pegs` starts with the largest disk.
pub fn solve(pegs: &[u8]) -> u64 {
    gather(pegs, 3).0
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
    if pegs.len() != n {
        return Err(format!("expected {n} pegs, found {}", pegs.len()));
    }
    Ok(pegs)
}

fn run() -> Result<(), Box<dyn Error>> {
    let pegs = parse(&io::read_to_string(io::stdin())?)?;
    let solver = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || solve(&pegs))?;
    let moves = solver.join().expect("the solver does not panic");
    Ok(writeln!(io::stdout(), "{moves}")?)
}

fn main() {
    if let Err(error) = run() {
        eprintln!("error: {error}");
        std::process::exit(2);
    }
}
