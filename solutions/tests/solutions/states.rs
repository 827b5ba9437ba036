//! States to test with, and their text. A random state is seeded by its size.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// All 3^n states.
pub fn every(n: usize) -> impl Iterator<Item = Vec<u8>> {
    let peg = |number: u32, disk| (number / 3u32.pow(disk as u32) % 3) as u8 + 1;
    (0..3u32.pow(n as u32)).map(move |number| (0..n).map(|disk| peg(number, disk)).collect())
}

pub fn random(n: usize) -> Vec<u8> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(n as u64);
    (0..n).map(|_| rng.random_range(1..=3)).collect()
}

/// A random state of the optimal run, smallest disk first.
pub fn on_run(n: usize) -> Vec<u8> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(n as u64);
    let mut ends = [1, 3];
    let mut pegs = vec![0; n];
    for peg in pegs.iter_mut().rev() {
        let side = usize::from(rng.random::<bool>());
        *peg = ends[side];
        ends[1 - side] = 6 - ends[0] - ends[1];
    }
    pegs
}

/// Each peg followed by `blank`.
pub fn spaced(pegs: &[u8], blank: &str) -> String {
    let mut text = String::new();
    for peg in pegs {
        text.push(char::from(b'0' + peg));
        text.push_str(blank);
    }
    text
}

/// The input that a judge would give for one state.
pub fn input(pegs: &[u8]) -> String {
    format!("{}\n{}\n", pegs.len(), spaced(pegs, " ").trim_end())
}
