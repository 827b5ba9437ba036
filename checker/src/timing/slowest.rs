//! Finds each solution's slowest test, and its usual time there.

use std::time::Duration;

use anyhow::{Result, ensure};

use super::samples::{Samples, rounds};
use super::solution::{Measurement, TimedSolution};
use crate::deadline::Deadline;
use crate::judging::{Judge, RunOptions};
use crate::process::Runner;
use crate::trial::suite::Test;
use crate::trial::{TestResult, Workers, run_tests};

/// A run may take this many time limits, to show by how much it is too slow.
const TIME_LIMITS_ALLOWED: f64 = 3.0;
/// One run can mislead, so this many tests are run again.
const MAX_CANDIDATES: usize = 4;
/// After this many rounds, only the slowest of them goes on.
const ROUNDS_FOR_ALL: usize = 3;
/// A solution that was over the limit this often skips to the same number of last tests.
const ENOUGH_OVERRUNS: usize = 2;

fn options(judge: &Judge) -> RunOptions<'static> {
    judge.options().with_cpu_limit_times(TIME_LIMITS_ALLOWED)
}

/// Runs every test once, the small ones first. At the deadline it skips to the largest.
pub fn run_every_test<'a>(
    judge: &Judge,
    runner: &mut Runner,
    solution: &mut TimedSolution<'a>,
    tests: &'a [Test],
    deadline: Deadline,
) -> Result<()> {
    let program = solution.program.clone();
    let mut due: Vec<_> = tests.iter().filter(|test| test.size <= solution.expectation.max_size()).collect();
    ensure!(!due.is_empty(), "nothing to time: no test is within the `max_size` of {}", program.name);
    due.sort_by_key(|test| (test.size, test.input.len()));
    let largest_size = due[due.len() - 1].size;

    let mut overruns = 0;
    while !due.is_empty() && solution.is_timed() && !solution.stopped {
        if deadline.has_passed() && due.len() > 1 {
            solution.is_cut_short = true;
            due.drain(..due.len() - 1);
        }
        let is_last = |result: &TestResult| match solution.measurement(result) {
            Measurement::Finished(ms) => {
                overruns += usize::from(ms > solution.limit_ms());
                overruns >= ENOUGH_OVERRUNS || deadline.has_passed()
            }
            Measurement::Allowed => deadline.has_passed(),
            Measurement::Stopped(_) | Measurement::Failed => true,
        };
        let results = run_tests(judge, Workers::One(runner), &program, &due, |_| options(judge), is_last)?;
        for (test, result) in due.drain(..results.len()).zip(&results) {
            if let Some(ms) = solution.record(judge.harness, test, result)? {
                solution.first_times.push((test, ms));
            }
        }
        if overruns >= ENOUGH_OVERRUNS {
            due.drain(..due.len().saturating_sub(ENOUGH_OVERRUNS));
        }
    }
    solution.first_times.sort_by(|a, b| b.1.total_cmp(&a.1));
    if solution.is_timed() && !solution.stopped {
        let count = if overruns > 0 { 1 } else { MAX_CANDIDATES };
        let candidates = choose_candidates(&solution.first_times, largest_size, count);
        solution.candidates = candidates.into_iter().map(|test| (test, Samples::default())).collect();
    }
    Ok(())
}

/// Up to `count` tests whose time is near the greatest, and the slowest large test.
fn choose_candidates<'a>(times: &[(&'a Test, f64)], largest_size: u64, count: usize) -> Vec<&'a Test> {
    let Some(&(_, slowest_ms)) = times.first() else { return Vec::new() };
    let is_large = |test: &Test| test.size >= largest_size / 2;
    let slowest_large = times.iter().find(|(test, _)| is_large(test));
    // Small tests get to the top only by chance, when start-up is most of the time.
    let small_must_pass_ms = slowest_large.map_or(0.0, |(_, ms)| ms * 1.25);
    let is_near = |(test, ms): &&(&Test, f64)| ms * 2.0 >= slowest_ms && (is_large(test) || *ms > small_must_pass_ms);
    let mut candidates: Vec<_> = times.iter().filter(is_near).map(|(test, _)| *test).take(count).collect();
    if let Some(&(test, _)) = slowest_large
        && candidates.iter().all(|candidate| candidate.name != test.name)
    {
        candidates.push(test);
    }
    candidates
}

/// The solutions take turns, so that a busy moment of the machine falls on all alike.
pub fn repeat_slowest_tests(
    judge: &Judge,
    runner: &mut Runner,
    solutions: &mut [TimedSolution],
    budget: Duration,
    deadline: Deadline,
) -> Result<()> {
    let rounds_of = |solution: &TimedSolution| solution.first_times.first().map_or(0, |&(_, ms)| rounds(ms, budget));
    let max_rounds = solutions.iter().map(rounds_of).max().unwrap_or(0);
    for round in 0..max_rounds {
        judge.harness.progress("repeating the slowest tests", round as u64, max_rounds as u64);
        for solution in solutions.iter_mut() {
            if round >= rounds_of(solution) || solution.stopped || !solution.is_timed() {
                continue;
            }
            if round == ROUNDS_FOR_ALL && !deadline.has_passed() {
                solution.candidates = solution.slowest().into_iter().cloned().collect();
            }
            for place in (0..solution.candidates.len()).take_while(|_| !deadline.has_passed()) {
                let test = solution.candidates[place].0;
                let result = TestResult::of_run(judge, runner, &solution.program, test, options(judge))?;
                let Some(ms) = solution.record(judge.harness, test, &result)? else { break };
                solution.candidates[place].1.push(ms);
            }
        }
    }
    solutions.iter_mut().for_each(TimedSolution::fall_back_on_first_times);
    judge.harness.progress("", 1, 1);
    Ok(())
}
