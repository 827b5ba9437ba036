//! Runs one program on a list of tests.

use std::ops::ControlFlow;

use anyhow::Result;

use super::in_order::{Workers, run_in_order};
use super::results::TestResult;
use super::suite::Test;
use crate::judging::{Judge, RunOptions};
use crate::process::Runner;
use crate::program::Program;

/// The results are in the tests' order. They end with the first for which `is_last` holds.
pub fn run_tests(
    judge: &Judge,
    workers: Workers,
    program: &Program,
    tests: &[&Test],
    options: impl Fn(&Test) -> RunOptions<'static> + Sync,
    is_last: impl FnMut(&TestResult) -> bool + Send,
) -> Result<Vec<TestResult>> {
    let mut results = Vec::new();
    run_tests_into(&mut results, judge, workers, program, tests, options, is_last)?;
    Ok(results)
}

/// The same, for a caller that wants the results so far after an error.
pub fn run_tests_into(
    results: &mut Vec<TestResult>,
    judge: &Judge,
    workers: Workers,
    program: &Program,
    tests: &[&Test],
    options: impl Fn(&Test) -> RunOptions<'static> + Sync,
    mut is_last: impl FnMut(&TestResult) -> bool + Send,
) -> Result<()> {
    let harness = judge.harness;
    let run = |runner: &mut Runner, test: &Test| TestResult::of_run(judge, runner, program, test, options(test));
    run_in_order(harness, workers, tests.iter().copied(), run, |result| {
        let result = result?;
        let flow = if is_last(&result) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        results.push(result);
        harness.progress(&program.name, results.len() as u64, tests.len() as u64);
        Ok(flow)
    })?;
    harness.progress(&program.name, 1, 1);
    Ok(())
}
