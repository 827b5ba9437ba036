//! How many moves into the optimal run a state is, modulo 1e9+7, or -1 if it is off the run.
//!
//! The larger half of the disks gives the high bits of the answer, and the pegs between which
//! the smaller half is moving. Halving keeps the calls 22 deep, where one for each disk would
//! need a stack of some 100 MiB. O(n) time and memory.

use std::error::Error;
use std::io::{self, Write};

const P: u64 = 1_000_000_007;
const MAX_DISKS: usize = 2_000_000;

/// How far k disks have come.
struct Progress {
    moves: u64,
    /// 2^k.
    weight: u64,
    /// The pegs between which any smaller disks are moving.
    next: (u8, u8),
}

fn rank(pegs: &[u8], (from, to): (u8, u8)) -> Option<Progress> {
    let spare = 6 - from - to;
    match *pegs {
        [] => Some(Progress { moves: 0, weight: 1, next: (from, to) }),
        [peg] if peg == spare => None,
        [peg] => Some(Progress {
            moves: u64::from(peg == to),
            weight: 2,
            next: if peg == to { (spare, to) } else { (from, spare) },
        }),
        _ => {
            let (smaller, larger) = pegs.split_at(pegs.len() / 2);
            let high = rank(larger, (from, to))?;
            let low = rank(smaller, high.next)?;
            Some(Progress {
                moves: (high.moves * low.weight + low.moves) % P,
                weight: high.weight * low.weight % P,
                next: low.next,
            })
        }
    }
}

/// `pegs` starts with the smallest disk.
pub fn solve(pegs: &[u8]) -> Option<u64> {
    rank(pegs, (1, 3)).map(|progress| progress.moves)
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
