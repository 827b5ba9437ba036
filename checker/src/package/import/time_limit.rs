//! Measures a time limit for a package that states none.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::draft::{Draft, TimeLimitRule};
use crate::harness::Harness;
use crate::judging::Judge;
use crate::problem::Problem;
use crate::trial::suite::{Mode, Suite};
use crate::trial::{Workers, run_tests};
use crate::verdict::Verdict;

pub fn derive(
    harness: &Harness,
    draft: &mut Draft,
    mut problem: Problem,
    time_limit_rule: &TimeLimitRule,
) -> Result<()> {
    const WHILE_MEASURING: f64 = 60.0;
    problem.manifest.time_limit = WHILE_MEASURING;
    let TimeLimitRule { multiplier, resolution, .. } = time_limit_rule;
    let slowest = slowest_run(harness, &problem, &time_limit_rule.solutions)
        .context("the package states no time limit, and none can be measured; give --time-limit")?;
    let steps = (slowest * multiplier / resolution).ceil().max(1.0);
    let seconds = (steps * resolution * 1000.0).round() / 1000.0;
    draft.manifest.time_limit = seconds;
    draft.remarks.note(format!(
        "the package states no time limit, so it is {seconds} s: {multiplier} times the slowest run \
        ({slowest:.2} s), rounded up; --time-limit sets another"
    ));
    Ok(())
}

/// In seconds.
fn slowest_run(harness: &Harness, problem: &Problem, timed: &[PathBuf]) -> Result<f64> {
    let judge = Judge::new(harness, problem)?;
    let tests = Suite::load(&judge, problem, Mode::Reuse)?.tests;
    let listed = problem.manifest.solutions.iter().filter(|solution| timed.contains(&solution.path));
    let paths: Vec<_> = listed.map(|solution| problem.locate(&solution.path)).collect();
    let mut times = Vec::new();
    for program in harness.build_all(&paths, &problem.recipe())?.into_iter().flatten() {
        let cases = run_tests(
            &judge,
            Workers::All,
            &program,
            &Vec::from_iter(&tests),
            |_| judge.options(),
            |result| !result.passed(),
        )?;
        times.extend(cases.iter().filter(|case| case.verdict != Verdict::Tle).map(|case| case.cpu_ms / 1000.0));
    }
    let Some(slowest) = times.into_iter().reduce(f64::max) else { bail!("no solution ran to its end") };
    Ok(slowest)
}
