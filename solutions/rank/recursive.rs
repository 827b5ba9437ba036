//! How many moves into the optimal run a state is, exactly, or -1 if the run never reaches it.
//!
//! The run moves the smaller disks aside, then the largest, then the smaller ones again, and
//! the largest disk's peg tells which half the state is in. One call for each disk: O(n) time
//! for the bits, O(n^2 / 1000) for their decimal form.

use std::error::Error;
use std::io::{self, Write};
use std::thread;

const BASE: u64 = 1_000_000_000;
const MAX_DISKS: usize = 200_000;
/// A shell's 8 MiB do not hold a call for each disk. Pages that go unused cost nothing.
const STACK_BYTES: usize = 64 << 20;

/// The state's place in the run from `from` to `to`, in 32-bit words, lowest first.
fn rank(pegs: &[u8], from: u8, to: u8) -> Option<Vec<u32>> {
    let Some((&largest, smaller)) = pegs.split_last() else {
        return Some(Vec::new());
    };
    let spare = 6 - from - to;
    if largest == spare {
        return None;
    }
    let has_moved = largest == to;
    let (from, to) = if has_moved { (spare, to) } else { (from, spare) };
    let mut words = rank(smaller, from, to)?;
    let (word, bit) = (smaller.len() / 32, smaller.len() % 32);
    words.resize(word + 1, 0);
    words[word] |= u32::from(has_moved) << bit;
    Some(words)
}

/// Divides by 10^9 until nothing is left.
fn decimal(mut words: Vec<u32>) -> String {
    let mut limbs = Vec::new();
    while let Some(highest) = words.iter().rposition(|&word| word != 0) {
        words.truncate(highest + 1);
        let mut remainder = 0;
        for word in words.iter_mut().rev() {
            let value = remainder << 32 | u64::from(*word);
            *word = (value / BASE) as u32;
            remainder = value % BASE;
        }
        limbs.push(remainder);
    }
    let mut text = limbs.pop().unwrap_or(0).to_string();
    for limb in limbs.iter().rev() {
        text += &format!("{limb:09}");
    }
    text
}

/// `pegs` starts with the smallest disk.
pub fn solve(pegs: &[u8]) -> Option<String> {
    rank(pegs, 1, 3).map(decimal)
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
    let solver = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || solve(&pegs))?;
    match solver.join().expect("the solver does not panic") {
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
