//! Runs a solution on growing sizes, to tell how its time grows.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use super::allowing;
use super::entrant::{Entrant, Lap};
use super::fit::{self, Unfit};
use super::ladder::Ladder;
use super::samples::{Samples, rounds};
use crate::judge::Judge;
use crate::process::Runner;
use crate::program::Program;
use crate::suite::Test;

/// This much time above start-up shows the growth well enough.
const ENOUGH_WORK_MS: f64 = 300.0;
/// A runtime that is slow to start is slow to warm up too, and needs this many start-ups' worth.
const ENOUGH_START_UPS: f64 = 12.0;
const MOST_WORK_MS: f64 = 1200.0;
/// A size that takes this many times the work that is enough is out of reach. A square's next size fits.
const PATIENCE: f64 = 6.0;
/// A reading this high has outgrown the JIT compiler's warm-up.
const PAST_WARM_UP: f64 = 1.75;
/// Only the greatest sizes are fitted, since lesser terms rule the small ones.
const FITTED: usize = 4;
/// Sizes that may be added between others, for a time that rises steeply.
const MOST_ADDED: usize = 6;
const MOST_HELPINGS: usize = 2;

#[derive(Clone, Default, Serialize)]
pub struct Growth {
    pub exponent: Option<f64>,
    /// Why there is no exponent, or what is special about how it was measured.
    pub exponent_note: Option<String>,
    /// Where the inputs of `growth` came from.
    pub growth_inputs: Option<String>,
    #[serde(rename = "growth")]
    pub points: Vec<Point>,
}

#[derive(Clone, Serialize)]
pub struct Point {
    pub size: u64,
    pub cpu_ms: f64,
}

impl Growth {
    pub fn unknown(reason: String) -> Self {
        Self { exponent_note: Some(reason), ..Self::default() }
    }
}

pub fn measure(
    judge: &Judge,
    runner: &mut Runner,
    entrant: &mut Entrant,
    mut ladder: Ladder,
    budget: Duration,
) -> Result<Growth> {
    let start_up_ms = entrant.screened.last().map_or(0.0, |(_, ms)| *ms);
    let judge = &allowing(judge, Duration::from_secs_f64((start_up_ms + PATIENCE * enough_ms(start_up_ms)) / 1000.0));
    let (program, source) = (entrant.program.clone(), ladder.source.clone());
    let mut climb = |program: &Program, is_interpreted| {
        let (judge, steps, too_large, rounds) = (judge.clone(), BTreeMap::new(), None, Vec::new());
        Climb { judge, runner, entrant, program, is_interpreted, ladder: &mut ladder, steps, too_large, rounds }
            .run(budget)
    };
    let (points, mut exponent) = climb(&program, false)?;
    let mut note = exponent.as_ref().err().map(Unfit::to_string);
    // A JIT compiler makes large inputs look cheap. Interpreting can hide a fast inner loop in turn,
    // so both readings err low and the higher one holds.
    let is_settled = matches!(exponent, Ok(PAST_WARM_UP..) | Err(Unfit::Steep));
    if let Some(interpreted) = program.without_jit().filter(|_| !is_settled) {
        match (climb(&interpreted, true)?.1, &exponent) {
            (Ok(steady), Ok(usual)) if steady <= *usual => {}
            (Ok(steady), _) => {
                (exponent, note) = (Ok(steady), Some("measured with the JIT compiler turned off".to_owned()))
            }
            // Alone, a low reading may be nothing but warm-up.
            (Err(unfit), _) => (note, exponent) = (Some(unfit.to_string()), Err(unfit)),
        }
    }
    judge.harness.progress("", 1, 1);
    Ok(Growth { exponent: exponent.ok(), exponent_note: note, growth_inputs: Some(source), points })
}

fn enough_ms(start_up_ms: f64) -> f64 {
    (ENOUGH_START_UPS * start_up_ms).clamp(ENOUGH_WORK_MS, MOST_WORK_MS)
}

struct Climb<'c, 'p, 'l, 'a> {
    judge: Judge<'c>,
    runner: &'c mut Runner,
    entrant: &'c mut Entrant<'p>,
    program: &'c Program,
    /// Whether `program` is the entrant's without its JIT compiler.
    is_interpreted: bool,
    ladder: &'c mut Ladder<'l, 'a>,
    /// For each size that it finishes, its slowest input.
    steps: BTreeMap<u64, (Test, Samples)>,
    /// The least size that it did not finish.
    too_large: Option<u64>,
    /// The times of the fitted sizes, in each round of repeats.
    rounds: Vec<Vec<f64>>,
}

impl Climb<'_, '_, '_, '_> {
    fn run(mut self, budget: Duration) -> Result<(Vec<Point>, Result<f64, Unfit>)> {
        let sizes: Vec<_> = self.ladder.rungs.keys().copied().collect();
        for (place, &size) in sizes.iter().enumerate() {
            self.progress(place, 2 * sizes.len());
            if place % 2 == 1 && self.is_idle_at(size) {
                continue;
            }
            self.step(size)?;
            let enough_ms = enough_ms(self.start_up_ms());
            if self.too_large.is_some() || (self.work_ms(size) > enough_ms && self.steps.len() > FITTED) {
                break;
            }
        }
        for _ in 0..MOST_ADDED {
            let Some(size) = self.widest_gap() else { break };
            let Some(size) = self.ladder.add(self.runner, size)? else { break };
            self.step(size)?;
        }
        // A size that it only just finished must not drop out by chance.
        self.judge.limits.cpu *= 2;
        self.repeat(budget)?;
        // Further helpings are spent only where doubt is left.
        for _ in 0..MOST_HELPINGS {
            if matches!(self.fit(), Err(Unfit::Noisy | Unfit::Flat)) {
                self.repeat(budget * 2)?;
            }
        }
        let points = self.steps.iter().map(|(&size, (_, samples))| Point { size, cpu_ms: samples.median() });
        Ok((points.collect(), self.fit()))
    }

    fn progress(&self, done: usize, total: usize) {
        self.judge.harness.progress(&format!("growing sizes: {}", self.program.name), done as u64, total as u64);
    }

    /// `None` if it did not finish with a right answer.
    fn time(&mut self, test: &Test) -> Result<Option<f64>> {
        if !self.entrant.is_timed() {
            return Ok(None);
        }
        match self.entrant.lap(&self.judge, self.runner, self.program, test)?.0 {
            Lap::Finished(ms) => return Ok(Some(ms)),
            Lap::Stopped(_) => self.too_large = Some(self.too_large.unwrap_or(u64::MAX).min(test.size)),
            // Interpreted code needs more stack, which is no fault of the solution.
            Lap::Failed(_) if self.is_interpreted => {}
            Lap::Failed(_) if !self.ladder.vouches_for(test.size) => {}
            Lap::Failed(attempt) => self.entrant.fail(self.judge.harness, &attempt, test)?,
        }
        Ok(None)
    }

    /// Finds the slowest input of a rung.
    fn step(&mut self, size: u64) -> Result<()> {
        if self.steps.contains_key(&size) {
            return Ok(());
        }
        let tests = self.ladder.rungs[&size].clone();
        let mut slowest: Option<(Test, Samples)> = None;
        for test in tests.into_iter().take(if self.is_idle_at(size) { 1 } else { usize::MAX }) {
            let mut samples = Samples::default();
            let record = slowest.as_ref().map_or(0.0, |(_, samples)| samples.quantile(0.0));
            // A short run may be slow by the machine's fault, so a new record is run again.
            while samples.count() == 0 || (samples.count() == 1 && (record..ENOUGH_WORK_MS).contains(&samples.median()))
            {
                let Some(ms) = self.time(&test)? else { return Ok(()) };
                samples.push(ms);
            }
            if samples.quantile(0.0) > record {
                slowest = Some((test, samples));
            }
        }
        self.steps.extend(slowest.map(|slowest| (size, slowest)));
        Ok(())
    }

    fn start_up_ms(&self) -> f64 {
        self.steps.values().map(|(_, samples)| samples.quantile(0.0)).reduce(f64::min).unwrap_or(0.0)
    }

    fn work_ms(&self, size: u64) -> f64 {
        self.steps.get(&size).map_or(0.0, |(_, samples)| samples.quantile(0.0) - self.start_up_ms())
    }

    fn has_risen(&self, size: u64) -> bool {
        self.work_ms(size) > self.start_up_ms() / 2.0
    }

    /// Whether this size deserves little effort: it is far from the top, and the one below took no time.
    fn is_idle_at(&self, size: u64) -> bool {
        let below = self.steps.range(..size).next_back();
        self.ladder.rungs.range(size..).count() > FITTED && below.is_none_or(|(&below, _)| !self.has_risen(below))
    }

    /// A size to add, while too few show its time rising.
    fn widest_gap(&self) -> Option<u64> {
        let mut sizes: Vec<_> = self.steps.keys().rev().copied().collect();
        // A time that rises gently is told best from sizes that are far apart.
        if self.too_large.is_none() && self.work_ms(*sizes.first()?) < 3.0 * self.start_up_ms() {
            return None;
        }
        let risen = sizes.iter().take_while(|&&size| self.has_risen(size)).count();
        sizes.truncate(risen + 1);
        sizes.splice(..0, self.too_large);
        let ratio = |pair: &&[u64]| pair[0] as f64 / pair[1].max(1) as f64;
        let gaps = sizes.windows(2).filter(|pair| pair[0] > pair[1].saturating_add(1));
        let widest = gaps.max_by(|a, b| ratio(a).total_cmp(&ratio(b))).filter(|_| risen < FITTED - 1)?;
        let middle = (widest[0] as f64 * widest[1] as f64).sqrt().round() as u64;
        Some(middle.clamp(widest[1] + 1, widest[0] - 1))
    }

    /// The least size, which stands for start-up, and the greatest few.
    fn fitted(&self) -> Vec<u64> {
        let sizes = self.steps.keys().copied();
        sizes.clone().take(1).chain(sizes.skip(self.steps.len().saturating_sub(FITTED).max(1))).collect()
    }

    /// The sizes take turns, so that a busy moment of the machine falls on all alike.
    fn repeat(&mut self, budget: Duration) -> Result<()> {
        let sizes = self.fitted();
        let rounds = rounds(sizes.iter().map(|size| self.steps[size].1.median()).sum(), budget);
        for round in 0..rounds {
            self.progress(rounds + round, 2 * rounds);
            let mut times = Vec::new();
            for size in &sizes {
                let Some(ms) = self.time(&self.steps[size].0.clone())? else { continue };
                self.steps.entry(*size).and_modify(|(_, samples)| samples.push(ms));
                times.push(ms);
            }
            self.rounds.extend((times.len() == sizes.len()).then_some(times));
        }
        Ok(())
    }

    fn fit(&self) -> Result<f64, Unfit> {
        fit::exponent(&fit::readings(&self.fitted(), &self.rounds))
    }
}
