//! A solution that has been built, and the tests that it is meant for.

use std::path::PathBuf;

use anyhow::Result;

use super::expectation::Expectation;
use super::in_order::Workers;
use super::results::TestResult;
use super::run_tests::run_tests;
use super::suite::Test;
use crate::files;
use crate::harness::Harness;
use crate::judging::Judge;
use crate::problem::Problem;
use crate::process::Start;
use crate::program::{Program, Recipe, Unbuilt};
use crate::warning::{Doubted, Warning, WarningKind};

pub struct Submission<'a> {
    pub program: Program,
    pub expectation: Expectation<'a>,
}

pub struct Uncompiled<'a> {
    pub name: String,
    pub message: String,
    pub expectation: Expectation<'a>,
}

#[derive(Default)]
pub struct Submissions<'a> {
    pub compiled: Vec<Submission<'a>>,
    pub uncompiled: Vec<Uncompiled<'a>>,
    /// For each one whose compiler is not installed, a sentence that says so.
    pub skipped: Vec<String>,
}

pub fn build_submissions<'a>(
    harness: &Harness,
    problem: &Problem,
    wanted: &[(PathBuf, Expectation<'a>)],
) -> Result<Submissions<'a>> {
    let paths: Vec<_> = wanted.iter().map(|(path, _)| path.clone()).collect();
    harness.require_effect_on(&paths, &problem.helper_paths())?;
    let built = harness.build_all(&paths, &Recipe { sanitize: harness.sanitize, ..problem.recipe() })?;
    let mut submissions = Submissions::default();
    for (&(ref path, expectation), built) in wanted.iter().zip(built) {
        let name = files::shown(path);
        match built {
            Ok(program) => submissions.compiled.push(Submission { program, expectation }),
            Err(Unbuilt::CompileError(message)) => {
                submissions.uncompiled.push(Uncompiled { name, message, expectation })
            }
            Err(missing) => submissions.skipped.push(format!("{name} {missing}")),
        }
    }
    Ok(submissions)
}

/// `missing` is one of [`Submissions::skipped`].
pub fn doubt_about_skipping(missing: &str) -> Warning {
    WarningKind::Skipped.doubting(Doubted::Pass, format!("{missing}; install it, or give --skip-missing"))
}

impl Submission<'_> {
    /// Those within its `max_size`.
    pub fn own_tests<'t>(&self, tests: &'t [Test]) -> Vec<&'t Test> {
        tests.iter().filter(|test| test.size <= self.expectation.max_size()).collect()
    }

    /// `due` are some of `tests`, which are all of the problem's.
    pub fn run_until_failure(
        &self,
        judge: &Judge,
        workers: Workers,
        due: &[&Test],
        tests: &[Test],
    ) -> Result<Vec<TestResult>> {
        let largest = self.own_tests(tests).iter().map(|test| test.size).max().unwrap_or(0);
        // Starting an interpreter is most of a small test's cost. The largest tests set the time and
        // memory that are shown, so they run as on a judge.
        let options = |test: &Test| {
            let runs_cold = self.program.is_native() || test.size >= largest / 2;
            judge.options().starting(if runs_cold { Start::Cold } else { Start::Warm })
        };
        run_tests(judge, workers, &self.program, due, options, |result| !result.passed())
    }
}
