//! Every move of the optimal run from peg 1 to peg 3, by brute force.
//!
//! Searches all 3^n states breadth first from the goal, knowing only the rules, and
//! follows the search back from the start. O(n 3^n) time and memory.

use std::collections::{HashMap, VecDeque};
use std::error::Error;
use std::io::{self, BufWriter, Write};

const MAX_DISKS: usize = 12;

pub fn solve(n: usize, out: &mut impl Write) -> io::Result<()> {
    // A state lists the pegs, smallest disk first. Each maps to its move toward the goal.
    let goal = vec![3u8; n];
    let mut toward_goal = HashMap::from([(goal.clone(), None)]);
    let mut queue = VecDeque::from([goal]);
    while let Some(pegs) = queue.pop_front() {
        for disk in 0..n {
            let is_clear = |peg: &u8| !pegs[..disk].contains(peg);
            if !is_clear(&pegs[disk]) {
                continue;
            }
            for to in (1..=3).filter(is_clear) {
                let mut next = pegs.clone();
                next[disk] = to;
                toward_goal.entry(next).or_insert_with_key(|next| {
                    queue.push_back(next.clone());
                    Some((disk, pegs[disk]))
                });
            }
        }
    }
    let mut pegs = vec![1; n];
    while let Some((disk, to)) = toward_goal[&pegs] {
        writeln!(out, "Move {} from {} to {to}", disk + 1, pegs[disk])?;
        pegs[disk] = to;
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
