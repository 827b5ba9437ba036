//! `duipai judge`: gives solutions a verdict, time and memory on each test.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use serde::Serialize;
use wildmatch::WildMatch;

use crate::harness::{Harness, needed};
use crate::inputs::Shard;
use crate::judging::{Judge, RunOptions};
use crate::problem::Problem;
use crate::program::{Recipe, Unbuilt};
use crate::trial::suite::{Mode, Suite, Test};
use crate::trial::{
    Expectation, Results, SolutionResult, TestResult, Unsettled, Workers, run_tests_into, unless_interrupted,
};
use crate::warning::Warning;
use crate::{files, process};

/// Which tests to run, and what to keep of them.
pub struct Selection {
    /// Names, with wildcards. Empty means all.
    pub patterns: Vec<String>,
    pub shard: Shard,
    pub fail_fast: bool,
    pub keeps_stderr: bool,
}

#[derive(Serialize)]
pub struct Judged {
    pub backend: &'static str,
    #[serde(flatten)]
    pub results: Results,
    pub warnings: Vec<Warning>,
}

pub fn run(
    harness: &Harness,
    problem: &Problem,
    paths: &[PathBuf],
    selection: &Selection,
    unsettled: Unsettled,
) -> Result<Judged> {
    let judge = Judge::new(harness, problem)?;
    let suite = Suite::load(&judge, problem, Mode::Reuse)?;
    let tests = select(&suite.tests, selection)?;
    let options = RunOptions { keeps_stderr: selection.keeps_stderr, ..judge.options() };
    let due: Vec<_> = tests.iter().collect();
    harness.require_effect_on(paths, &problem.helper_paths())?;
    let built = harness.build_all(paths, &Recipe { sanitize: harness.sanitize, ..problem.recipe() })?;
    let doubt_about = |result: &TestResult| -> Result<Option<Warning>> {
        let Some(output) = &result.differing_output else { return Ok(None) };
        let Some(test) = tests.iter().find(|test| test.name == result.name) else { return Ok(None) };
        unsettled.doubt(judge.comparison, &test.answer, output)
    };
    let is_sure_failure = |result: &TestResult| !result.passed() && !matches!(doubt_about(result), Ok(Some(_)));
    let (mut solutions, mut doubts, mut has_sure_failure) = (Vec::new(), Vec::<Warning>::new(), false);
    for (path, built) in paths.iter().zip(built).take_while(|_| !process::is_interrupted()) {
        if let Err(Unbuilt::CompileError(message)) = built {
            solutions.push(SolutionResult::uncompiled(files::shown(path), message, Expectation::default()));
            has_sure_failure = true;
            continue;
        }
        let program = needed("solution", path, built)?;
        let (mut results, is_last) = (Vec::new(), |result: &TestResult| selection.fail_fast && is_sure_failure(result));
        let ending = run_tests_into(&mut results, &judge, Workers::All, &program, &due, |_| options, is_last);
        if unless_interrupted(ending)?.is_none() && results.iter().all(TestResult::passed) {
            break;
        }
        for result in results.iter().filter(|result| !result.passed()) {
            let doubt = doubt_about(result)?;
            has_sure_failure |= doubt.is_none();
            doubts.extend(doubt.filter(|doubt| doubts.iter().all(|known| known.kind != doubt.kind)));
        }
        let mut solution = SolutionResult::new(harness, problem, &program, &tests, results)?;
        solution.score(problem, &suite.tests);
        solutions.push(solution);
    }
    let doubts = doubts.into_iter().map(|doubt| if has_sure_failure { doubt.into_advice() } else { doubt });
    let warnings = suite.file_warnings().chain(doubts).chain(judge.warnings()).collect();
    Ok(Judged { backend: process::backend().name(), results: Results::new(problem, &tests, solutions), warnings })
}

fn select(tests: &[Test], selection: &Selection) -> Result<Vec<Test>> {
    let matches = |pattern: &String, test: &Test| *pattern == test.name || WildMatch::new(pattern).matches(&test.name);
    if let Some(unmatched) = selection.patterns.iter().find(|pattern| !tests.iter().any(|test| matches(pattern, test)))
    {
        bail!("no test matches {unmatched}; they have names such as {}", tests[0].name);
    }
    let is_wanted =
        |test: &&Test| selection.patterns.is_empty() || selection.patterns.iter().any(|pattern| matches(pattern, test));
    let chosen: Vec<_> = selection.shard.select(tests.iter().filter(is_wanted)).cloned().collect();
    ensure!(!chosen.is_empty(), "this shard has no tests: there are fewer tests than shards");
    Ok(chosen)
}
