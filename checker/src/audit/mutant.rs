//! One mutant against the tests.

use std::time::Instant;

use anyhow::Result;

use super::mutation::Mutation;
use super::result::{Doubt, Fate, Trial};
use super::subject::{Subject, Variant};
use crate::judge::Judge;
use crate::process::{self, Runner, Start};
use crate::suite::Test;
use crate::survey::Warning;
use crate::verdict::Verdict;

/// Where the solution takes less than this share of the time limit, a mutant's timeout is no noise.
const FAR_FROM_THE_LIMIT: f64 = 0.1;

#[derive(Clone, Copy)]
pub struct Mutant<'a> {
    pub subject: &'a Subject<'a>,
    pub mutation: &'a Mutation,
}

/// A mutant that has passed every test.
pub struct Survivor<'a> {
    pub mutant: Mutant<'a>,
    pub variant: Variant,
}

/// A fate, and what the user should be warned of because of it.
pub struct Ruling {
    pub fate: Fate,
    pub trouble: Option<Warning>,
}

impl From<Fate> for Ruling {
    fn from(fate: Fate) -> Self {
        Self { fate, trouble: None }
    }
}

impl Ruling {
    pub fn undecided(doubt: Doubt, cases: u64) -> Self {
        Fate::Undecided { doubt, cases }.into()
    }

    /// A checker that breaks on a mutant's output is a finding, and no reason to end the audit.
    pub fn unjudged(judge: &Judge, error: anyhow::Error, cases: u64) -> Result<Self> {
        process::check_interrupt()?;
        if judge.checker.is_none() && judge.interactor.is_none() {
            return Err(error);
        }
        Ok(Self {
            trouble: Some(Warning { kind: "unjudged", message: format!("a mutant got no verdict: {error:#}") }),
            ..Self::undecided(Doubt::Unjudged, cases)
        })
    }
}

pub enum Tried<'a> {
    Uncompiled,
    OutOfTime,
    Ruled(Ruling),
    Survived(Box<Survivor<'a>>),
}

impl<'a> Mutant<'a> {
    pub fn trial(self, fate: Fate) -> Trial {
        let (solution, change) =
            (self.subject.original.program.name.clone(), self.mutation.describe(&self.subject.draft.text));
        Trial { solution, change, fate }
    }

    pub fn try_on(self, runner: &mut Runner, tests: &[Test], deadline: Instant) -> Result<Tried<'a>> {
        let Some(variant) = self.subject.mutate(runner, self.mutation)? else { return Ok(Tried::Uncompiled) };
        if variant.machine_code().is_some_and(|code| Some(code) == self.subject.original.machine_code()) {
            return Ok(Tried::Ruled(Ruling::undecided(Doubt::SameProgram, 0)));
        }
        let (survivor, judge) = (Survivor { mutant: self, variant }, &self.subject.judge);
        let mut has_varied = false;
        for (index, test) in tests.iter().enumerate() {
            if Instant::now() >= deadline {
                return Ok(Tried::OutOfTime);
            }
            match survivor.sit(runner, judge, tests, index, Start::Warm) {
                Ok(Sitting::Passed) => {}
                Ok(Sitting::Varied) => has_varied = true,
                Ok(Sitting::Failed(verdict)) => {
                    return Ok(Tried::Ruled(Fate::Killed { test: test.name.clone(), verdict }.into()));
                }
                Err(error) => return Ruling::unjudged(judge, error, 0).map(Tried::Ruled),
            }
        }
        Ok(if has_varied {
            Tried::Ruled(Ruling::undecided(Doubt::Varies, 0))
        } else {
            Tried::Survived(Box::new(survivor))
        })
    }
}

pub enum Sitting {
    Passed,
    Varied,
    Failed(Verdict),
}

impl Survivor<'_> {
    /// How many fresh runs must repeat a failure. Native code may read memory that differs in each.
    pub fn confirmations(&self) -> usize {
        if self.variant.program.is_native() { 4 } else { 1 }
    }

    /// Runs one test. `judge` rules on the first run, and the subject's own on those that confirm it.
    pub fn sit(
        &self,
        runner: &mut Runner,
        judge: &Judge,
        tests: &[Test],
        index: usize,
        start: Start,
    ) -> Result<Sitting> {
        let (subject, program, test) = (self.mutant.subject, &self.variant.program, &tests[index]);
        let first = test.probe(judge, runner, program, start)?;
        let is_quick = subject.times[index] < judge.limits.cpu.mul_f64(FAR_FROM_THE_LIMIT);
        let repeats = match first.verdict {
            Verdict::Ac => return Ok(Sitting::Passed),
            Verdict::Tle if is_quick && judge.limits == subject.judge.limits => 0,
            Verdict::Wa | Verdict::Re => self.confirmations(),
            _ => 1,
        };
        for _ in 0..repeats {
            if test.attempt(&subject.judge, runner, program, Start::Cold)?.passed() {
                return Ok(Sitting::Varied);
            }
        }
        Ok(Sitting::Failed(first.verdict))
    }
}
