//! Every move of the optimal run from peg 1 to peg 3.
//!
//! Move m takes the disk of m's lowest set bit, and leaves the peg given by m's other bits,
//! mod 3. A disk always goes round the same way, so there are only 3n different lines, which
//! are formatted once and then copied. O(2^n) time, and memory for one buffer.

use std::error::Error;
use std::io::{self, Write};

const MAX_DISKS: usize = 18;
const BUFFER_BYTES: usize = 64 << 10;
/// Lines are padded to this width, so that copying one is a fixed pair of vector stores.
const LINE_BYTES: usize = 32;

/// The padded line for `disk` leaving peg `from` (mod 3), and its length.
fn line(n: usize, disk: usize, from: usize) -> ([u8; LINE_BYTES], usize) {
    // Left to itself, the formula ends on peg 2^n mod 3, which has to be named 3.
    let names = if n % 2 == 1 { [1, 2, 3] } else { [1, 3, 2] };
    let to = (from + (1 << disk)) % 3;
    let text = format!("Move {disk} from {} to {}\n", names[from], names[to]);
    let mut padded = [0; LINE_BYTES];
    padded[..text.len()].copy_from_slice(text.as_bytes());
    (padded, text.len())
}

pub fn solve(n: usize, out: &mut impl Write) -> io::Result<()> {
    let lines: Vec<_> = (1..=n).map(|disk| [0, 1, 2].map(|from| line(n, disk, from))).collect();
    let mut buffer = vec![0; BUFFER_BYTES];
    let mut used = 0;
    for m in 1..1usize << n {
        let (padded, length) = &lines[m.trailing_zeros() as usize][(m & (m - 1)) % 3];
        buffer[used..used + LINE_BYTES].copy_from_slice(padded);
        used += length;
        if used + LINE_BYTES > BUFFER_BYTES {
            out.write_all(&buffer[..used])?;
            used = 0;
        }
    }
    out.write_all(&buffer[..used])
}

fn run() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let Ok(n @ 1..=MAX_DISKS) = text.trim_start_matches('\u{feff}').trim().parse() else {
        return Err(format!("expected only n, from 1 to {MAX_DISKS}").into());
    };
    match solve(n, &mut io::stdout().lock()) {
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
