//! Fewest moves from one state to another, modulo 1e9+7.
//!
//! The largest disk that differs moves once, or twice by way of the third peg. The calls
//! find the cheaper route on their way down, and add up its cost on their way back.
//! One call for each disk: O(n) time and memory.

use std::error::Error;
use std::io::{self, Write};
use std::thread;

const P: u64 = 1_000_000_007;
const MAX_DISKS: usize = 200_000;
/// A shell's 8 MiB do not hold a call for each disk. Pages that go unused cost nothing.
const STACK_BYTES: usize = 128 << 20;

/// Where a route gathers the smaller disks of the start, and those of the goal.
#[derive(Clone, Copy)]
struct Route(u8, u8);

impl Route {
    /// How many of a disk's two pegs are off their target, and the targets below that disk.
    fn step(self, start: u8, goal: u8) -> (u8, Route) {
        let next = |target, peg| {
            if peg == target {
                target
            } else {
                6 - target - peg
            }
        };
        let misplaced = u8::from(start != self.0) + u8::from(goal != self.1);
        (misplaced, Route(next(self.0, start), next(self.1, goal)))
    }
}

/// The cost of the cheaper route over k disks.
struct Cheaper {
    is_twice: bool,
    moves: u64,
    /// 2^k.
    weight: u64,
}

/// `excess` is how much more `once` has cost than `twice` so far, in units of 2^k.
fn cheaper(start: &[u8], goal: &[u8], once: Route, twice: Route, excess: i8) -> Cheaper {
    if start.is_empty() {
        return Cheaper { is_twice: excess > 0, moves: 0, weight: 1 };
    }
    let (once_cost, once) = once.step(start[0], goal[0]);
    let (twice_cost, twice) = twice.step(start[0], goal[0]);
    // All smaller disks together cost less than two units, so a lead of two is final.
    let excess = (2 * excess + once_cost as i8 - twice_cost as i8).clamp(-2, 2);
    let Cheaper { is_twice, moves, weight } = cheaper(&start[1..], &goal[1..], once, twice, excess);
    let cost = if is_twice { twice_cost } else { once_cost };
    Cheaper { is_twice, moves: (moves + u64::from(cost) * weight) % P, weight: 2 * weight % P }
}

/// Both states start with the largest disk.
pub fn solve(start: &[u8], goal: &[u8]) -> u64 {
    let Some(largest) = start.iter().zip(goal).position(|(a, b)| a != b) else {
        return 0;
    };
    let (from, to) = (start[largest], goal[largest]);
    let spare = 6 - from - to;
    let (start, goal) = (&start[largest + 1..], &goal[largest + 1..]);
    // Moving twice starts one unit behind: the second move, and a whole tower before it.
    let route = cheaper(start, goal, Route(spare, spare), Route(to, from), -1);
    let detour = if route.is_twice { route.weight } else { 0 };
    (route.moves + 1 + detour) % P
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
    if pegs.len() != 2 * n {
        return Err(format!("expected {} pegs, found {}", 2 * n, pegs.len()));
    }
    Ok(pegs)
}

fn run() -> Result<(), Box<dyn Error>> {
    let pegs = parse(&io::read_to_string(io::stdin())?)?;
    let solver = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let (start, goal) = pegs.split_at(pegs.len() / 2);
        solve(start, goal)
    })?;
    let moves = solver.join().expect("the solver does not panic");
    Ok(writeln!(io::stdout(), "{moves}")?)
}

fn main() {
    if let Err(error) = run() {
        eprintln!("error: {error}");
        std::process::exit(2);
    }
}
