//! How many moves into the optimal run a state is, modulo 1e9+7, or -1 if it is off the run.
//!
//! Each disk, from the largest down, has either not moved yet or made its one move, which
//! decides one bit of the answer. O(n) time and memory.

use std::error::Error;
use std::io::{self, Write};

const P: u64 = 1_000_000_007;
const MAX_DISKS: usize = 2_000_000;

/// `pegs` starts with the smallest disk.
pub fn solve(pegs: &[u8]) -> Option<u64> {
    let (mut from, mut spare, mut to) = (1, 2, 3);
    let mut moves = 0;
    for &peg in pegs.iter().rev() {
        if peg == from {
            moves = 2 * moves % P;
            (spare, to) = (to, spare);
        } else if peg == to {
            moves = (2 * moves + 1) % P;
            (from, spare) = (spare, from);
        } else {
            return None;
        }
    }
    Some(moves)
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
    match solve(&pegs) {
        Some(moves) => writeln!(io::stdout(), "{moves}")?,
        None => writeln!(io::stdout(), "-1")?,
    }
    Ok(())
}

fn main() {
    if let Err(error) = run() {
        eprintln!("error: {error}");
        std::process::exit(2);
    }
}
