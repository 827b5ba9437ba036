//! A problem's tests, ready to run: valid, answered, in order and in their groups.

mod groups;
mod record;
mod workshop;

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};

pub use workshop::Workshop;

use crate::blob::Blob;
use crate::harness::Harness;
use crate::judge::{Attempt, Expect, Judge};
use crate::problem::Problem;
use crate::problem::manifest::Override;
use crate::problem::stored::Origin;
use crate::process::{Runner, Start};
use crate::program::Program;
use crate::survey::{Sighting, Summary, Survey, Warning};
use crate::verdict::Verdict;
use record::Record;

/// How far files from an earlier run are trusted.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// Generate what is missing or out of date.
    Reuse,
    /// Generate everything again.
    Regenerate,
    /// The same, and check the written answers even if nothing else needs the reference.
    Publish {
        /// Record changed hashes instead of reporting drift.
        accept: bool,
    },
}

#[derive(Clone)]
pub struct Test {
    pub name: String,
    pub origin: Origin,
    pub input: Blob,
    pub answer: Blob,
    /// False when the reference wrote it.
    pub answer_is_written: bool,
    pub size: u64,
    /// Indices into the manifest's groups.
    pub groups: Vec<usize>,
    /// Where its rules differ from the problem's.
    pub rules: Override,
    /// The input and answer with the empty lines that they end in, when nothing says whether those matter.
    untrimmed: Option<(Blob, Blob)>,
}

impl Test {
    pub fn attempt(&self, judge: &Judge, runner: &mut Runner, program: &Program, start: Start) -> Result<Attempt> {
        let judge = judge.overridden(&self.rules);
        self.in_either_form(|input, expect| judge.attempt(runner, program, input, expect, start))
    }

    /// As [`Judge::probe`].
    pub fn probe(&self, judge: &Judge, runner: &mut Runner, program: &Program, start: Start) -> Result<Attempt> {
        let judge = judge.overridden(&self.rules);
        self.in_either_form(|input, expect| judge.probe(runner, program, input, expect, start))
    }

    fn in_either_form(&self, mut run: impl FnMut(&Blob, Expect) -> Result<Attempt>) -> Result<Attempt> {
        let attempt = run(&self.input, Expect::Answer(&self.answer))?;
        let Some((input, answer)) =
            self.untrimmed.as_ref().filter(|_| matches!(attempt.verdict, Verdict::Wa | Verdict::Re))
        else {
            return Ok(attempt);
        };
        let second = run(input, Expect::Answer(answer))?;
        Ok(if second.passed() { second } else { attempt })
    }

    /// NAME.in and NAME.ans.
    pub fn files(&self) -> [(String, Blob); 2] {
        [(format!("{}.in", self.name), self.input.clone()), (format!("{}.ans", self.name), self.answer.clone())]
    }
}

pub struct Suite {
    /// Never empty. Samples come first, then the rest in natural order.
    pub tests: Vec<Test>,
    pub summary: Summary,
    pub warnings: Vec<Warning>,
}

impl Suite {
    pub fn load(judge: &Judge, problem: &Problem, mode: Mode) -> Result<Self> {
        let (suite, drift) = Self::load_despite_drift(judge, problem, mode)?;
        drift.map_or(Ok(suite), Err)
    }

    /// Also returns the error to give if generated files no longer match their hashes.
    pub fn load_despite_drift(judge: &Judge, problem: &Problem, mode: Mode) -> Result<(Self, Option<anyhow::Error>)> {
        let harness: &Harness = judge.harness;
        let plans = workshop::plans(problem)?;
        if plans.is_empty() {
            let wanted =
                if problem.has_manifest { "[[tests]], samples/ or tests/" } else { "pairs such as 1.in and 1.ans" };
            bail!("no tests found in {}; expected {wanted}", problem.given);
        }
        let mut names = HashSet::new();
        for plan in &plans {
            ensure!(names.insert(&plan.name), "two tests of {} are called {}", problem.given, plan.name);
        }
        let workshop = Workshop::new(judge, problem, &plans, mode)?;
        let record = Record::open(problem, workshop.recipe(), mode)?;
        let survey = std::sync::Mutex::new(Survey::new(problem.format.as_ref()));
        let tests = harness.map("preparing tests", &plans, |runner, plan| {
            let (mut test, parsed) = workshop.make(runner, plan, &record)?;
            test.groups = groups::of(problem, &test)?;
            let answer = Some(&test.answer).filter(|_| judge.interactor.is_none());
            let sighting = Sighting::of(&test.input, answer, test.size, parsed)?;
            survey.lock().unwrap().record(sighting);
            Ok(test)
        })?;
        groups::require_tests(problem, &tests)?;

        let changes = record.compare(&tests)?;
        let unproven: Vec<_> = plans.iter().zip(&tests).filter(|(_, test)| changes.touches_input(test)).collect();
        workshop.require_reproducible(&unproven)?;
        let drift = record.update(harness, &tests, &changes)?;

        let survey = survey.into_inner().unwrap();
        let warnings = survey.one_answer().into_iter().chain(survey.repeated_input()).collect();
        Ok((Self { tests, summary: survey.summary(), warnings }, drift))
    }
}
