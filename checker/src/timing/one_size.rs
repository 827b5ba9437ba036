//! Timing at the one size that the user asks for.

use anyhow::{Result, bail, ensure};

use super::series::ExtraTests;
use super::solution::TimedSolution;
use crate::harness::Harness;
use crate::judging::Judge;
use crate::problem::Problem;
use crate::trial::suite::{Mode, Suite, Test};

/// Not every size exists, as with a square grid. This much of it may be missed.
const NEAR: f64 = 0.05;

/// Made for the occasion where the problem says how, and otherwise picked among its tests.
pub fn tests_of_size(judge: &Judge, problem: &Problem, extra: &mut ExtraTests, size: u64) -> Result<Vec<Test>> {
    if let Some(sizes) = problem.format.as_ref().map(|format| format.sizes()).filter(|sizes| !sizes.contains(&size)) {
        let (least, most) = sizes.into_inner();
        bail!("the inputs of {} have sizes from {least} to {most}; for size {size}, widen its `input`", problem.given);
    }
    let (mut tests, error) = extra.all_of_size(size)?;
    if let Some(error) = error {
        if tests.is_empty() {
            return Err(error.context(format!("no input of size {size} could be made")));
        }
        judge.harness.note(&format!("some inputs are left out: {}", first_line(&error)));
    }
    let are_made = !tests.is_empty();
    if !are_made {
        tests = Suite::load(judge, problem, Mode::Reuse)?.tests;
    }
    let nearest = tests.iter().map(|test| test.size).min_by_key(|other| other.abs_diff(size)).unwrap_or_default();
    if nearest != size {
        let remedy =
            if are_made { "" } else { ". To make one takes a reference, and an `input` or a generator with {n}" };
        ensure!(
            nearest.abs_diff(size) as f64 <= NEAR * size as f64,
            "there is no input of size {size}, and the nearest is of size {nearest}{remedy}"
        );
        judge.harness.note(&format!("there is no input of size {size}, so those of size {nearest} are timed"));
    }
    tests.retain(|test| test.size == nearest);
    Ok(tests)
}

fn first_line(error: &anyhow::Error) -> String {
    error.root_cause().to_string().lines().next().unwrap_or_default().to_owned()
}

/// Leaves out the brute forces that do not reach the size of these tests.
pub fn keep_to_one_size(harness: &Harness, timed: &mut Vec<TimedSolution>, tests: &[Test]) -> Result<()> {
    let size = tests[0].size;
    let beyond_reach: Vec<_> = timed.extract_if(.., |solution| solution.expectation.max_size() < size).collect();
    ensure!(!timed.is_empty() || beyond_reach.is_empty(), "nothing to time: size {size} is past every `max_size`");
    for solution in beyond_reach {
        harness.note(&format!("{} is not timed, because size {size} is past its max_size", solution.program.name));
    }
    timed.iter_mut().for_each(|solution| solution.runs_one_size = true);
    Ok(())
}
