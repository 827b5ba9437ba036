//! How many moves into the optimal run a state is, exactly, or -1 if the run never reaches it.
//!
//! Each disk, from the largest down, has either not moved yet or made its one move, which
//! decides one bit of the answer. O(n) time for the bits, O(n^2 / 1000) for their decimal form.

use std::error::Error;
use std::io::{self, Write};

const BASE: u64 = 1_000_000_000;
const MAX_DISKS: usize = 200_000;

/// Turns bits, highest first, into decimal, 32 of them at a time.
fn decimal(bits: &[u8]) -> String {
    let mut limbs: Vec<u64> = Vec::new();
    for word in bits.chunks(32) {
        let mut carry = word.iter().fold(0, |value, &bit| 2 * value + u64::from(bit));
        for limb in &mut limbs {
            carry += *limb << word.len();
            *limb = carry % BASE;
            carry /= BASE;
        }
        while carry > 0 {
            limbs.push(carry % BASE);
            carry /= BASE;
        }
    }
    let mut text = limbs.pop().unwrap_or(0).to_string();
    for limb in limbs.iter().rev() {
        text += &format!("{limb:09}");
    }
    text
}

/// `pegs` starts with the smallest disk.
pub fn solve(pegs: &[u8]) -> Option<String> {
    let (mut from, mut spare, mut to) = (1, 2, 3);
    let mut bits = Vec::new();
    for &peg in pegs.iter().rev() {
        if peg == from {
            bits.push(0);
            (spare, to) = (to, spare);
        } else if peg == to {
            bits.push(1);
            (from, spare) = (spare, from);
        } else {
            return None;
        }
    }
    Some(decimal(&bits))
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
