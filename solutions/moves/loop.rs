//! Every move of the optimal run from peg 1 to peg 3.
//!
//! The moves go round the three pairs of pegs in a fixed order, and between two pegs
//! only one move is legal. O(2^n) time, O(n) memory.

use std::error::Error;
use std::io::{self, BufWriter, Write};

const MAX_DISKS: usize = 18;

pub fn solve(n: usize, out: &mut impl Write) -> io::Result<()> {
    let pairs = if n % 2 == 1 { [(0, 2), (0, 1), (1, 2)] } else { [(0, 1), (0, 2), (1, 2)] };
    let mut pegs = [(1..=n).rev().collect(), Vec::new(), Vec::new()];
    for &(a, b) in pairs.iter().cycle().take((1 << n) - 1) {
        let top = |peg: usize| pegs[peg].last().copied().unwrap_or(usize::MAX);
        let (from, to) = if top(a) < top(b) { (a, b) } else { (b, a) };
        let disk = top(from);
        pegs[from].pop();
        pegs[to].push(disk);
        writeln!(out, "Move {disk} from {} to {}", from + 1, to + 1)?;
    }
    Ok(())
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
