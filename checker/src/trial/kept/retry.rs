//! Judges a source on a counterexample again, under the rules of the search that found it.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::record::{Record, ReferenceVersion, rules_of, sample_marks};
use crate::blob::Blob;
use crate::harness::Harness;
use crate::judging::{Expect, Judge, RunOptions};
use crate::problem::Problem;
use crate::problem::manifest::Manifest;
use crate::program::{Program, Recipe};
use crate::trial::suite::Test;
use crate::trial::{TestResult, Trial, Unsettled};
use crate::warning::{Doubted, Warning, WarningKind};
use crate::{files, text, tidy};

/// Only the newest are tried, so that `judge` stays quick.
const MAX_KEPT: usize = 20;

pub struct Kept {
    pub source: PathBuf,
    pub test: Test,
    /// It has no tests, only rules.
    pub problem: Problem,
    pub unsettled: Unsettled,
    record: Record,
}

impl Kept {
    pub fn of(harness: &Harness, source: &Path) -> Result<Vec<Self>> {
        let records = Record::all(harness, source)?.into_iter().take(MAX_KEPT);
        records.map(|(_, record)| Self::new(source, record)).collect()
    }

    fn new(source: &Path, record: Record) -> Result<Self> {
        let input = Blob::of_file(&record.input_file)?;
        let answer = record.answer_file.as_deref().and_then(|file| Blob::of_file(file).ok());
        let name = format!("{}-{}", if record.is_suspect { "suspect" } else { "found" }, &input.sha256()?[..6]);
        let mut problem = Problem::default();
        problem.manifest = record.rules.clone();
        let test = Test::unlisted(name, input, answer)?;
        Ok(Self { source: source.to_owned(), test, problem, unsettled: record.unsettled.clone(), record })
    }

    /// What the problem's rules of today accept is no failure, whatever those of the search were.
    pub fn relax_to(&mut self, problem: &Problem) -> Result<()> {
        let (own, now, usual) = (&mut self.problem.manifest, rules_of(problem)?, Manifest::default());
        let stated = problem.statement.as_ref();
        if now.time_limit != usual.time_limit || stated.is_some_and(|it| it.time_limit_seconds.is_some()) {
            own.time_limit = own.time_limit.max(now.time_limit);
        }
        if now.memory_limit != usual.memory_limit || stated.is_some_and(|it| it.memory_limit_mib.is_some()) {
            own.memory_limit = own.memory_limit.max(now.memory_limit);
        }
        let wider = |a: Option<f64>, b: Option<f64>| a.into_iter().chain(b).reduce(f64::max);
        own.abs_tolerance = wider(own.abs_tolerance, now.abs_tolerance);
        own.rel_tolerance = wider(own.rel_tolerance, now.rel_tolerance);
        own.ignore_case |= now.ignore_case;
        own.file_io = now.file_io.or(own.file_io.take());
        if self.test.known_answer().is_some() {
            own.checker = now.checker.or(own.checker.take());
        }
        Ok(())
    }

    /// Whether it belongs to `problem`, and adds something to its `tests`.
    pub fn adds_to(&self, harness: &Harness, problem: &Problem, tests: &[Test]) -> Result<bool> {
        let spaced = |test: &Test| test.input.bytes().map(|text| tidy::respace(&text));
        for test in tests.iter().filter(|test| test.input.len() <= 2 * self.test.input.len()) {
            if spaced(test)? == spaced(&self.test)? && !self.record.needs_sanitizers {
                return Ok(false);
            }
        }
        let Some(smallest) = tests.iter().min_by_key(|test| test.input.len()) else { return Ok(true) };
        match self.record.samples.is_empty() {
            true => Ok(!self.has_reference_that_fails(harness, smallest)?),
            false => Ok(sample_marks(problem)?.iter().any(|mark| self.record.samples.contains(mark))),
        }
    }

    fn has_reference_that_fails(&self, harness: &Harness, test: &Test) -> Result<bool> {
        let Some(reference) = &self.record.reference else { return Ok(false) };
        if ReferenceVersion::of(&reference.path).as_ref() != Some(reference) {
            // Then nothing shows that it is of this problem, and a failure on it is in doubt.
            return Ok(false);
        }
        let Ok(program) =
            harness.with_runner(|runner| harness.toolchain.build(runner, &reference.path, &self.problem.recipe()))?
        else {
            return Ok(false);
        };
        let judge = Judge::new(harness, &self.problem)?;
        let attempt = harness.with_runner(|runner| test.run(&judge, runner, &program, judge.options()))?;
        let is_excused = attempt.difference.is_some()
            && self.unsettled.doubt(judge.comparison, &test.answer, &attempt.outcome.output)?.is_some();
        Ok(attempt.verdict.is_wrong_or_crash() && !is_excused)
    }

    /// Also gives the reasons to doubt a failure.
    pub fn retry(
        &self,
        harness: &Harness,
        program: &Program,
        keeps_stderr: bool,
    ) -> Result<(TestResult, Vec<Warning>)> {
        let recipe = Recipe { sanitize: true, ..self.problem.recipe() };
        let build = || harness.with_runner(|runner| harness.toolchain.build(runner, &self.source, &recipe));
        let sanitized = self.record.needs_sanitizers.then(build).transpose()?.and_then(Result::ok);
        let program = sanitized.as_ref().unwrap_or(program);

        let judge = Judge::new(harness, &self.problem)?;
        let (test, options) = (&self.test, RunOptions { keeps_stderr, ..judge.options() });
        let expect = Expect::from(test.known_answer());
        let attempt = harness.with_runner(|runner| judge.run(runner, program, &test.input, expect, options))?;
        let mut result = TestResult::of_attempt(&attempt, test, options);
        if result.passed() {
            return Ok((result, Vec::new()));
        }
        let mut trial = Trial::new(&judge, program, None);
        trial.unsettled = self.unsettled.clone();
        result.explain(&trial, test);
        let about_output = match result.differing_output() {
            Some(output) => trial.doubt_about_difference(&test.input, &test.answer, output)?,
            None => None,
        };
        let doubts = about_output.into_iter().chain(self.doubt_about_test()).chain(judge.warnings());
        Ok((result, doubts.filter(|doubt| doubt.casts_doubt(true)).collect()))
    }

    fn doubt_about_test(&self) -> Option<Warning> {
        let is_edited = |old: &&ReferenceVersion| ReferenceVersion::of(&old.path).is_some_and(|new| new != **old);
        let cause = match self.record.reference.as_ref().filter(is_edited) {
            _ if !self.record.doubts.is_empty() => {
                format!(
                    "was a suspect when `duipai stress` found it{}\n ",
                    text::block("because", &self.record.doubts.join("\n"))
                )
            }
            Some(reference) => {
                format!("has its answer from {}, which has been edited since.", files::shown(&reference.path))
            }
            None => return None,
        };
        let message =
            format!("the test {} {cause} Search again, or drop it with `duipai judge --forget`", self.test.name);
        Some(WarningKind::SuspectTest.doubting(Doubted::Failure, message))
    }
}
