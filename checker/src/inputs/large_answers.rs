//! Inputs of the greatest size whose answers are as large as can be found, since that is where numbers overflow.

use std::collections::HashSet;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use duipai_generators::{Attack, Attacks, Format, Input};

use crate::blob::Blob;
use crate::process::Runner;

/// What gives the largest answer at this size mostly does so at the greatest.
const PROBE_SIZE: u64 = 200;
const MAX_PROBES: usize = 600;
const MAX_ANSWER_BYTES: u64 = 1 << 16;

/// Asks the reference. Its failures are for the search to report, so they all give `None` here.
pub type Answering<'a> = Box<dyn Fn(&mut Runner, &Blob) -> Option<Blob> + Sync + 'a>;

pub struct LargeAnswers<'a> {
    attacks: Attacks,
    answering: Answering<'a>,
    seed: u64,
    /// Only a slow reference needs this long.
    max_time: Duration,
    /// The one with the largest answer first.
    ranked: OnceLock<Vec<Attack>>,
}

impl<'a> LargeAnswers<'a> {
    pub fn new(format: &Format, answering: Answering<'a>, seed: u64, max_time: Duration) -> Self {
        Self { attacks: Attacks::new(format, Vec::new()), answering, seed, max_time, ranked: OnceLock::new() }
    }

    /// Rank 0 has the largest answer.
    pub fn input(&self, runner: &mut Runner, rank: usize, size: u64) -> Option<Input> {
        let attack = self.ranked.get_or_init(|| self.climb(runner)).get(rank)?;
        Some(self.attacks.build(attack, size)?.0)
    }

    /// Tries the changes to the best attack so far, for as long as one of them gives a larger answer.
    fn climb(&self, runner: &mut Runner) -> Vec<Attack> {
        let started = Instant::now();
        let (mut probed, mut scored) = (HashSet::new(), Vec::new());
        let mut base = self.attacks.random(self.seed);
        loop {
            for attack in [base.clone()].into_iter().chain(self.attacks.around(&base)) {
                if probed.len() == MAX_PROBES || started.elapsed() > self.max_time {
                    break;
                }
                let Some((input, _)) = self.attacks.build(&attack, PROBE_SIZE) else { continue };
                if probed.insert(input.text().to_vec()) {
                    let answer = (self.answering)(runner, &input.text().to_vec().into());
                    scored.extend(answer.as_ref().and_then(largest_number).map(|score| (score, attack)));
                }
            }
            scored.sort_by(|a, b| b.0.total_cmp(&a.0));
            match scored.first() {
                Some((_, best)) if *best != base => base = best.clone(),
                _ => break,
            }
        }
        scored.dedup_by_key(|(score, _)| *score);
        scored.into_iter().map(|(_, attack)| attack).collect()
    }
}

fn largest_number(answer: &Blob) -> Option<f64> {
    let head = answer.head(MAX_ANSWER_BYTES).ok()?;
    let text = String::from_utf8_lossy(&head);
    text.split_whitespace().filter_map(|token| token.parse().ok()).map(f64::abs).reduce(f64::max)
}
