//! Finds each solution's slowest test, and its usual time there.

use std::time::Duration;

use anyhow::{Result, ensure};

use super::entrant::Entrant;
use super::samples::{Samples, rounds};
use crate::judge::Judge;
use crate::process::Runner;
use crate::suite::Test;

/// One run can mislead, so this many tests are run again.
const FINALISTS: usize = 4;
/// After this many rounds, only the slowest of them goes on.
const HEATS: usize = 3;
/// A solution that was over the limit this often skips to the last few tests.
const ENOUGH_OVERRUNS: usize = 2;

/// Runs every test once, the small ones first.
pub fn screen(judge: &Judge, runner: &mut Runner, entrant: &mut Entrant, tests: &[Test]) -> Result<()> {
    let mut order: Vec<_> = (0..tests.len()).filter(|&index| tests[index].size <= entrant.reach()).collect();
    ensure!(!order.is_empty(), "nothing to time: no test is within the `max_size` of {}", entrant.program.name);
    order.sort_by_key(|&index| (tests[index].size, tests[index].input.len()));
    let mut overruns = 0;
    for (place, &index) in order.iter().enumerate() {
        if overruns >= ENOUGH_OVERRUNS && place + ENOUGH_OVERRUNS < order.len() {
            continue;
        }
        judge.harness.progress(&entrant.program.name, place as u64, order.len() as u64);
        let Some(ms) = entrant.time(judge, runner, tests, index)? else { break };
        overruns += usize::from(ms > entrant.limit_ms());
        entrant.screened.push((index, ms));
    }
    judge.harness.progress("", 1, 1);
    entrant.screened.sort_by(|a, b| b.1.total_cmp(&a.1));
    if entrant.is_timed() && !entrant.stopped {
        let slowest_ms = entrant.screened[0].1;
        // Small tests get to the top only by chance, when start-up is most of the time.
        let is_large = |index: usize| tests[index].size >= tests[order[order.len() - 1]].size / 2;
        let slowest_large = entrant.screened.iter().copied().find(|&(index, _)| is_large(index));
        let small_bar_ms = slowest_large.map_or(0.0, |(_, ms)| ms * 1.25);
        let is_close = |&&(index, ms): &&(usize, f64)| ms * 2.0 >= slowest_ms && (is_large(index) || ms > small_bar_ms);
        let close = entrant.screened.iter().filter(is_close).map(|(index, _)| *index);
        let mut finalists: Vec<_> = close.take(if overruns > 0 { 1 } else { FINALISTS }).collect();
        finalists.extend(slowest_large.map(|(index, _)| index).filter(|index| !finalists.contains(index)));
        entrant.finalists = finalists.into_iter().map(|index| (index, Samples::default())).collect();
    }
    Ok(())
}

/// The solutions take turns, so that a busy moment of the machine falls on all alike.
pub fn repeat(
    judge: &Judge,
    runner: &mut Runner,
    entrants: &mut [Entrant],
    tests: &[Test],
    budget: Duration,
) -> Result<()> {
    let wanted: Vec<_> =
        entrants.iter().map(|entrant| entrant.screened.first().map_or(0, |&(_, ms)| rounds(ms, budget))).collect();
    let most = wanted.iter().copied().max().unwrap_or(0);
    for round in 0..most {
        judge.harness.progress("repeating the slowest tests", round as u64, most as u64);
        for (entrant, &wanted) in entrants.iter_mut().zip(&wanted) {
            if round >= wanted || entrant.stopped || !entrant.is_timed() {
                continue;
            }
            if round == HEATS {
                entrant.finalists = entrant.slowest().into_iter().cloned().collect();
            }
            for place in 0..entrant.finalists.len() {
                let Some(ms) = entrant.time(judge, runner, tests, entrant.finalists[place].0)? else { break };
                entrant.finalists[place].1.push(ms);
            }
        }
    }
    judge.harness.progress("", 1, 1);
    Ok(())
}
