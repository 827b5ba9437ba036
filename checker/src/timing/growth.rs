//! Runs a solution on growing sizes, to tell how its time grows.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;

use super::fit::{self, FitError};
use super::result::{Growth, Point};
use super::samples::{Samples, rounds};
use super::series::Series;
use super::solution::{Measurement, TimedSolution};
use crate::deadline::Deadline;
use crate::judging::{Judge, RunOptions};
use crate::process::Runner;
use crate::program::Program;
use crate::trial::TestResult;
use crate::trial::suite::Test;

/// This much time above start-up shows the growth well enough.
const ENOUGH_WORK_MS: f64 = 300.0;
/// A runtime that is slow to start is slow to warm up too, and needs this many start-ups' worth.
const ENOUGH_START_UPS: f64 = 12.0;
const MAX_WORK_MS: f64 = 1200.0;
/// A size that takes this many times the work that is enough is out of reach. A square's next size fits.
const OUT_OF_REACH: f64 = 6.0;
/// A reading this high has outgrown the JIT compiler's warm-up.
const PAST_WARM_UP: f64 = 1.75;
/// Only the greatest sizes are fitted, since lesser terms rule the small ones.
const FITTED: usize = 4;
/// Sizes that may be added between others, for a time that rises steeply.
const MAX_ADDED: usize = 6;
const MAX_FURTHER_REPEATS: usize = 2;

pub fn measure_growth(
    judge: &Judge,
    runner: &mut Runner,
    solution: &mut TimedSolution,
    mut series: Series,
    budget: Duration,
    deadline: Deadline,
) -> Result<Growth> {
    let start_up_ms = solution.first_times.last().map_or(0.0, |(_, ms)| *ms);
    let limit_ms = start_up_ms + OUT_OF_REACH * enough_ms(start_up_ms);
    let options = judge.options().with_cpu_limit(Duration::from_secs_f64(limit_ms / 1000.0));
    let (program, source) = (solution.program.clone(), series.source.clone());
    let mut measure = |program: &Program, is_interpreted| {
        let run = GrowthRun {
            judge,
            options,
            deadline,
            runner,
            solution,
            program,
            is_interpreted,
            series: &mut series,
            slowest_by_size: BTreeMap::new(),
            too_large: None,
            rounds: Vec::new(),
        };
        run.run(budget)
    };
    let (points, mut exponent) = measure(&program, false)?;
    let mut note = exponent.as_ref().err().map(FitError::to_string);
    // A JIT compiler makes large inputs look cheap. Interpreting can hide a fast inner loop in turn,
    // so both readings err low and the higher one holds.
    let is_settled = matches!(exponent, Ok(PAST_WARM_UP..) | Err(FitError::Steep));
    if let Some(interpreted) = program.without_jit().filter(|_| !is_settled) {
        match (measure(&interpreted, true)?.1, &exponent) {
            (Ok(steady), Ok(usual)) if steady <= *usual => {}
            (Ok(steady), _) => {
                (exponent, note) = (Ok(steady), Some("measured with the JIT compiler turned off".to_owned()))
            }
            // Alone, a low reading may be nothing but warm-up.
            (Err(error), _) => (note, exponent) = (Some(error.to_string()), Err(error)),
        }
    }
    if exponent.is_err() && deadline.has_passed() {
        note = Some("the time ran out; give more --seconds".to_owned());
    }
    judge.harness.progress("", 1, 1);
    Ok(Growth { exponent: exponent.ok(), exponent_note: note, growth_inputs: Some(source), points })
}

fn enough_ms(start_up_ms: f64) -> f64 {
    (ENOUGH_START_UPS * start_up_ms).clamp(ENOUGH_WORK_MS, MAX_WORK_MS)
}

struct GrowthRun<'c, 'p, 'l, 'a> {
    judge: &'c Judge<'c>,
    options: RunOptions<'static>,
    deadline: Deadline,
    runner: &'c mut Runner,
    solution: &'c mut TimedSolution<'p>,
    program: &'c Program,
    /// Whether `program` is the solution's without its JIT compiler.
    is_interpreted: bool,
    series: &'c mut Series<'l, 'a>,
    /// For each size that it finishes, its slowest input.
    slowest_by_size: BTreeMap<u64, (Test, Samples)>,
    /// The least size that it did not finish.
    too_large: Option<u64>,
    /// The times of the fitted sizes, in each round of repeats.
    rounds: Vec<Vec<f64>>,
}

impl GrowthRun<'_, '_, '_, '_> {
    fn run(mut self, budget: Duration) -> Result<(Vec<Point>, Result<f64, FitError>)> {
        let sizes: Vec<_> = self.series.by_size.keys().copied().collect();
        for (place, &size) in sizes.iter().enumerate() {
            self.progress(place, 2 * sizes.len());
            if place % 2 == 1 && self.is_trivial_at(size) {
                continue;
            }
            self.time_size(size)?;
            let enough_ms = enough_ms(self.start_up_ms());
            if self.too_large.is_some() || (self.work_ms(size) > enough_ms && self.slowest_by_size.len() > FITTED) {
                break;
            }
        }
        for _ in 0..MAX_ADDED {
            let Some(size) = self.widest_gap().filter(|_| !self.deadline.has_passed()) else { break };
            let Some(size) = self.series.add(self.runner, size)? else { break };
            self.time_size(size)?;
        }
        // A size that it only just finished must not drop out by chance.
        self.options = self.options.with_cpu_limit_times(2.0);
        self.repeat(budget)?;
        // Further repeats are spent only where doubt is left.
        for _ in 0..MAX_FURTHER_REPEATS {
            if matches!(self.fit(), Err(FitError::Noisy | FitError::Flat)) {
                self.repeat(budget * 2)?;
            }
        }
        let points = self.slowest_by_size.iter().map(|(&size, (_, samples))| Point { size, cpu_ms: samples.median() });
        Ok((points.collect(), self.fit()))
    }

    fn progress(&self, done: usize, total: usize) {
        self.judge.harness.progress(&format!("growing sizes: {}", self.program.name), done as u64, total as u64);
    }

    /// `None` if it did not finish with a right answer, or no time is left.
    fn time(&mut self, test: &Test) -> Result<Option<f64>> {
        if !self.solution.is_timed() || self.deadline.has_passed() {
            return Ok(None);
        }
        let result = TestResult::of_run(self.judge, self.runner, self.program, test, self.options)?;
        match self.solution.measurement(&result) {
            Measurement::Finished(ms) => return Ok(Some(ms)),
            Measurement::Stopped(_) => self.too_large = Some(self.too_large.unwrap_or(u64::MAX).min(test.size)),
            Measurement::Allowed => {}
            // Interpreted code needs more stack, which is no fault of the solution.
            Measurement::Failed if self.is_interpreted => {}
            Measurement::Failed if !self.series.is_valid_at(test.size) => {}
            Measurement::Failed => self.solution.fail(self.judge.harness, test, &result)?,
        }
        Ok(None)
    }

    /// Finds the slowest input of a size.
    fn time_size(&mut self, size: u64) -> Result<()> {
        if self.slowest_by_size.contains_key(&size) {
            return Ok(());
        }
        let tests = self.series.by_size[&size].clone();
        let mut slowest: Option<(Test, Samples)> = None;
        for test in tests.into_iter().take(if self.is_trivial_at(size) { 1 } else { usize::MAX }) {
            let mut samples = Samples::default();
            let record = slowest.as_ref().map_or(0.0, |(_, samples)| samples.quantile(0.0));
            // A short run may be slow by the machine's fault, so a new record is run again.
            let is_short_record = |samples: &Samples| (record..ENOUGH_WORK_MS).contains(&samples.median());
            while samples.count() == 0 || (samples.count() == 1 && is_short_record(&samples)) {
                let Some(ms) = self.time(&test)? else { return Ok(()) };
                samples.push(ms);
            }
            if samples.quantile(0.0) > record {
                slowest = Some((test, samples));
            }
        }
        self.slowest_by_size.extend(slowest.map(|slowest| (size, slowest)));
        Ok(())
    }

    fn start_up_ms(&self) -> f64 {
        self.slowest_by_size.values().map(|(_, samples)| samples.quantile(0.0)).reduce(f64::min).unwrap_or(0.0)
    }

    fn work_ms(&self, size: u64) -> f64 {
        self.slowest_by_size.get(&size).map_or(0.0, |(_, samples)| samples.quantile(0.0) - self.start_up_ms())
    }

    fn has_risen(&self, size: u64) -> bool {
        self.work_ms(size) > self.start_up_ms() / 2.0
    }

    /// Whether this size deserves little effort: it is far from the top, and the one below took no time.
    fn is_trivial_at(&self, size: u64) -> bool {
        let below = self.slowest_by_size.range(..size).next_back();
        self.series.by_size.range(size..).count() > FITTED && below.is_none_or(|(&below, _)| !self.has_risen(below))
    }

    /// A size to add, while too few show its time rising.
    fn widest_gap(&self) -> Option<u64> {
        let mut sizes: Vec<_> = self.slowest_by_size.keys().rev().copied().collect();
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
        let sizes = self.slowest_by_size.keys().copied();
        sizes.clone().take(1).chain(sizes.skip(self.slowest_by_size.len().saturating_sub(FITTED).max(1))).collect()
    }

    /// The sizes take turns, so that a busy moment of the machine falls on all alike.
    fn repeat(&mut self, budget: Duration) -> Result<()> {
        let sizes = self.fitted();
        let rounds = rounds(sizes.iter().map(|size| self.slowest_by_size[size].1.median()).sum(), budget);
        for round in 0..rounds {
            self.progress(rounds + round, 2 * rounds);
            let mut times = Vec::new();
            for size in &sizes {
                let Some(ms) = self.time(&self.slowest_by_size[size].0.clone())? else { continue };
                self.slowest_by_size.entry(*size).and_modify(|(_, samples)| samples.push(ms));
                times.push(ms);
            }
            self.rounds.extend((times.len() == sizes.len()).then_some(times));
        }
        Ok(())
    }

    fn fit(&self) -> Result<f64, FitError> {
        fit::exponent(&fit::readings(&self.fitted(), &self.rounds))
    }
}
