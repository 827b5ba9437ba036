//! One mutant against the tests.

use std::time::Instant;

use anyhow::Result;

use super::operators::Mutation;
use super::original::{BuiltCopy, Original};
use super::result::{MutantResult, MutantStatus, UndecidedReason};
use crate::judging::{Judge, RunOptions};
use crate::process::{self, Runner, Start};
use crate::trial::suite::Test;
use crate::trial::{TestResult, Workers, confirm, run_tests};
use crate::verdict::Verdict;
use crate::warning::{Doubted, Warning, WarningKind};

/// Where the solution takes less than this share of the time limit, a mutant's timeout is no noise.
const FAR_FROM_THE_LIMIT: f64 = 0.1;

#[derive(Clone, Copy)]
pub struct Mutant<'a> {
    pub original: &'a Original<'a>,
    pub mutation: &'a Mutation,
}

/// A mutant that has passed every test.
pub struct Survivor<'a> {
    pub mutant: Mutant<'a>,
    pub copy: BuiltCopy,
}

/// A status, and what the user should be warned of because of it.
pub struct Decision {
    pub fate: MutantStatus,
    pub warning: Option<Warning>,
}

impl From<MutantStatus> for Decision {
    fn from(fate: MutantStatus) -> Self {
        Self { fate, warning: None }
    }
}

impl Decision {
    pub fn undecided(doubt: UndecidedReason, cases: u64) -> Self {
        MutantStatus::Undecided { doubt, cases }.into()
    }

    /// A checker that breaks on a mutant's output is a finding, and no reason to end the audit.
    pub fn unjudged(judge: &Judge, error: anyhow::Error, cases: u64) -> Result<Self> {
        process::check_interrupt()?;
        if judge.checker.is_none() && judge.interactor.is_none() {
            return Err(error);
        }
        Ok(Self {
            warning: Some(WarningKind::Unjudged.doubting(Doubted::Pass, format!("a mutant got no verdict: {error:#}"))),
            ..Self::undecided(UndecidedReason::Unjudged, cases)
        })
    }
}

pub enum Tried<'a> {
    Uncompiled,
    OutOfTime,
    Decided(Decision),
    Survived(Box<Survivor<'a>>),
}

impl<'a> Mutant<'a> {
    pub fn into_result(self, fate: MutantStatus) -> MutantResult {
        let (solution, change) =
            (self.original.unchanged.program.name.clone(), self.mutation.describe(&self.original.source.text));
        MutantResult { solution, change, fate }
    }

    pub fn try_on(self, runner: &mut Runner, tests: &[Test], deadline: Instant) -> Result<Tried<'a>> {
        let Some(copy) = self.original.mutate(runner, self.mutation)? else { return Ok(Tried::Uncompiled) };
        if copy.machine_code().is_some_and(|code| Some(code) == self.original.unchanged.machine_code()) {
            return Ok(Tried::Decided(Decision::undecided(UndecidedReason::SameProgram, 0)));
        }
        let survivor = Survivor { mutant: self, copy };
        let options = self.original.mutant_options.starting(Start::Warm);
        Ok(match survivor.run_tests(runner, tests, options, Some(deadline)) {
            Ok(TestsResult::Passed) => Tried::Survived(Box::new(survivor)),
            Ok(TestsResult::OutOfTime) => Tried::OutOfTime,
            Ok(TestsResult::Decided(decision)) => Tried::Decided(decision),
            Err(error) => Tried::Decided(Decision::unjudged(self.original.judge, error, 0)?),
        })
    }
}

pub enum TestsResult {
    Passed,
    OutOfTime,
    /// It was killed, or it fails in some runs only.
    Decided(Decision),
}

impl Survivor<'_> {
    /// `options` are those of each test's first run. A failure is confirmed under the mutants' own limit.
    pub fn run_tests(
        &self,
        runner: &mut Runner,
        tests: &[Test],
        options: RunOptions<'static>,
        deadline: Option<Instant>,
    ) -> Result<TestsResult> {
        let (judge, program) = (self.mutant.original.judge, &self.copy.program);
        let is_late = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let mut due: Vec<_> = tests.iter().collect();
        let mut has_varied = false;
        while !due.is_empty() {
            if is_late() {
                return Ok(TestsResult::OutOfTime);
            }
            let is_last = |result: &TestResult| !result.passed() || is_late();
            let results =
                run_tests(judge, Workers::One(runner), program, &due, |_| options.without_rechecks(), is_last)?;
            let (test, verdict) = (due[results.len() - 1], results[results.len() - 1].verdict);
            if verdict != Verdict::Ac {
                if self.always_fails(runner, test, verdict, options)? {
                    return Ok(TestsResult::Decided(MutantStatus::Killed { test: test.name.clone(), verdict }.into()));
                }
                has_varied = true;
            }
            due.drain(..results.len());
        }
        Ok(if has_varied {
            TestsResult::Decided(Decision::undecided(UndecidedReason::Varies, 0))
        } else {
            TestsResult::Passed
        })
    }

    fn always_fails(&self, runner: &mut Runner, test: &Test, verdict: Verdict, first: RunOptions) -> Result<bool> {
        let (original, program) = (self.mutant.original, &self.copy.program);
        let is_quick_test = original.times[&test.name] < first.limits.cpu.mul_f64(FAR_FROM_THE_LIMIT);
        if verdict == Verdict::Tle && is_quick_test && first.limits == original.mutant_options.limits {
            return Ok(true);
        }
        // Native code may read memory that differs in each run.
        let runs = if program.is_native() { 4 } else { 1 };
        let run_cold = || test.run(original.judge, runner, program, original.mutant_options);
        Ok(!confirm((verdict, None), runs, run_cold)?.ever_passed)
    }
}
