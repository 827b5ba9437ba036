//! How many moves into the optimal run a state is, or -1, by brute force.
//!
//! Plays the whole run and looks at the state after each move. O(n 2^n) time, O(n) memory.

use std::error::Error;
use std::io::{self, Write};

const MAX_DISKS: usize = 24;

/// `pegs` starts with the smallest disk.
pub fn solve(pegs: &[u8]) -> Option<u64> {
    let mut state = vec![1; pegs.len()];
    let mut moves = 0;
    let mut found = (state == pegs).then_some(0);
    play(pegs.len(), 1, 3, &mut |disk, to| {
        state[disk - 1] = to;
        moves += 1;
        if state == pegs {
            found = Some(moves);
        }
    });
    found
}

/// Calls `visit` with the disk and the destination of every move.
fn play(disks: usize, from: u8, to: u8, visit: &mut impl FnMut(usize, u8)) {
    if disks > 0 {
        let spare = 6 - from - to;
        play(disks - 1, from, spare, visit);
        visit(disks, to);
        play(disks - 1, spare, to, visit);
    }
}

fn parse(text: &str) -> Result<Vec<u8>, String> {
    let mut values = text.trim_start_matches('\u{feff}').split_whitespace();
    let Some(Ok(n @ 0..=MAX_DISKS)) = values.next().map(str::parse) else {
        return Err(format!("expected n, from 0 to {MAX_DISKS}"));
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
