//! Fewest moves that gather every disk on peg 3, modulo 1e9+7.
//!
//! A disk off its target sends all smaller disks to the third peg first, so each
//! disk decides one bit of the answer. O(n) time and memory.

use std::error::Error;
use std::io::{self, Write};

const P: u64 = 1_000_000_007;
const MAX_DISKS: usize = 200_000;

/// `pegs` starts with the largest disk.
pub fn solve(pegs: &[u8]) -> u64 {
    let mut target = 3;
    let mut moves = 0;
    for &peg in pegs {
        moves *= 2;
        if peg != target {
            moves += 1;
            target = 6 - target - peg;
        }
        moves %= P;
    }
    moves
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
    Ok(writeln!(io::stdout(), "{}", solve(&pegs))?)
}

fn main() {
    if let Err(error) = run() {
        eprintln!("error: {error}");
        std::process::exit(2);
    }
}
