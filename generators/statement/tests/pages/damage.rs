//! No text makes the reader panic, or offer a format that refuses a sample.

use duipai_generators::Format;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::sites::{codeforces, other_sites};
use crate::sources::SOURCES;

const SPLINTERS: &str = "$ $$$ ` ``` { } ( ) [ ] | \\ \\( ^ _ ^{ _{ # \n \n\n \t — − ≤ … 。 ， 行 个 ½ ９ İ \u{200b} \u{f0024} 0 -1 1e999 99999999999999999999 \
    10^{400} \\frac \\le \\dots \\sum \\verb \\texttt{ \\begin{tabular} \\multirow{99}{*} & \\\\ <pre> </pre> <table><tr><td\trowspan=9\tcolspan=99> <sub> <var> \
    <math><msub> \nInput\n \nOutput\n \nSample\tInput\n |子任务|$n\\le$|\n|-|-|\n|1|^|\n 【数据范围】 时间限制 Subtask\t1";

/// `DUIPAI_FUZZ_ROUNDS` asks for a longer run.
#[test]
fn spliced_statements() {
    let rounds = std::env::var("DUIPAI_FUZZ_ROUNDS").map_or(600, |count| count.parse().unwrap());
    let pages = other_sites().into_iter().chain(codeforces("a.in", "stdout")).chain(SOURCES.map(str::to_owned));
    let pages: Vec<Vec<char>> = pages.map(|page| page.chars().collect()).collect();
    let splinters: Vec<_> = SPLINTERS.split(' ').collect();
    for seed in 0..rounds {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut page = pages.choose(&mut random).unwrap().clone();
        for _ in 0..random.random_range(1..8) {
            let other = pages.choose(&mut random).unwrap();
            let put: Vec<_> = match random.random_range(0..3) {
                0 => other[random.random_range(0..other.len())..]
                    .iter()
                    .take(random.random_range(0..80))
                    .copied()
                    .collect(),
                _ => splinters.choose(&mut random).unwrap().chars().collect(),
            };
            let start = random.random_range(0..=page.len());
            page.splice(start..page.len().min(start + random.random_range(0..4)), put);
        }
        let text = String::from_iter(page);
        let read = std::panic::catch_unwind(|| duipai_statement::read(&text)).unwrap_or_else(|_| panic!("{text}"));
        if let Ok(statement) = read
            && let Some(format) = &statement.format
        {
            let samples = statement.samples.iter().map(|sample| sample.input.as_bytes());
            assert!(Format::accepting(format, samples).is_some(), "{format}\n{text}");
        }
    }
}
