//! Every move of the optimal run from peg 1 to peg 3.
//!
//! Move the smaller disks aside, move the largest, and put the smaller ones back on it.
//! O(2^n) time, O(n) memory.

use std::error::Error;
use std::io::{self, BufWriter, Write};

const MAX_DISKS: usize = 18;

fn carry(disks: usize, from: u8, to: u8, out: &mut impl Write) -> io::Result<()> {
    if disks == 0 {
        return Ok(());
    }
    let spare = 6 - from - to;
    carry(disks - 1, from, spare, out)?;
    writeln!(out, "Move {disks} from {from} to {to}")?;
    carry(disks - 1, spare, to, out)
}

pub fn solve(n: usize, out: &mut impl Write) -> io::Result<()> {
    carry(n, 1, 3, out)
}

fn run() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let Ok(n @ 1..=MAX_DISKS) = text.trim_start_matches('\u{feff}').trim().parse() else {
        return Err(format!("expected only n, from 1 to {MAX_DISKS}").into());
    };
    let mut out = BufWriter::new(io::stdout().lock());
    match solve(n, &mut out).and_then(|()| out.flush()) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => Ok(result?),
    }
}

fn main() {
    if let Err(error) = run() {
        eprintln!("error: {error}");
        std::process::exit(2);
    }
}
