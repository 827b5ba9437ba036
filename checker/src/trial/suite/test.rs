//! One named test of a problem.

use anyhow::{Result, ensure};

use crate::blob::Blob;
use crate::inputs::Case;
use crate::judging::{Attempt, Helper, Judge, RunOptions};
use crate::problem::manifest::{Override, Protocol};
use crate::problem::stored::Origin;
use crate::process::{Runner, Start};
use crate::program::Program;
use crate::verdict::Verdict;

#[derive(Clone)]
pub struct Test {
    pub name: String,
    pub origin: Origin,
    pub input: Blob,
    pub answer: Blob,
    /// False when the reference wrote it.
    pub answer_is_written: bool,
    /// True for one that was made for this run, and is not among the problem's own.
    pub is_extra: bool,
    pub size: u64,
    /// Indices into the manifest's groups.
    pub groups: Vec<usize>,
    /// Where its rules differ from the problem's.
    pub rules: Override,
    /// When nothing says whether the empty lines that stored files end in matter, they are tried both ways.
    pub(super) trimmed_input: Option<Blob>,
    pub(super) untrimmed_answer: Option<Blob>,
    /// Then `answer` is empty, and the checker judges alone.
    pub(super) lacks_answer: bool,
}

impl Test {
    /// One that no problem lists, and that is in no group.
    pub fn unlisted(name: String, input: Blob, answer: Option<Blob>) -> Result<Self> {
        Ok(Self {
            name,
            origin: Origin::Regression,
            size: Case::unparsed(input.clone())?.size,
            input,
            lacks_answer: answer.is_none(),
            answer: answer.unwrap_or_default(),
            answer_is_written: false,
            is_extra: false,
            groups: Vec::new(),
            rules: Override::default(),
            trimmed_input: None,
            untrimmed_answer: None,
        })
    }

    pub fn known_answer(&self) -> Option<&Blob> {
        Some(&self.answer).filter(|_| !self.lacks_answer)
    }

    /// Kattis lets a secret test's answer file hold hints for the checker, and an empty one claims nothing.
    pub(super) fn answer_may_be_hint(&self, checker: &Helper) -> bool {
        let may_be_hint = checker.protocol == Protocol::Kattis || self.answer.len() <= 1;
        may_be_hint && self.answer_is_written && self.origin != Origin::Sample
    }

    pub fn run(&self, judge: &Judge, runner: &mut Runner, program: &Program, options: RunOptions) -> Result<Attempt> {
        let options = RunOptions { rules: Some(&self.rules), ..options };
        let trimmed = self.trimmed_input.as_ref().unwrap_or(&self.input);
        let mut attempt = judge.run(runner, program, trimmed, self.known_answer().into(), options)?;
        if attempt.verdict.is_wrong_or_crash() && (self.trimmed_input.is_some() || self.untrimmed_answer.is_some()) {
            let answer = self.untrimmed_answer.as_ref().or(self.known_answer());
            let second = judge.run(runner, program, &self.input, answer.into(), options)?;
            // A crash for want of the last line would hide what is really wrong.
            if second.passed() || attempt.verdict == Verdict::Re {
                attempt = second;
            }
        }
        if self.lacks_answer && attempt.passed() {
            self.require_no_need_of_answer(judge, runner, &attempt.outcome.output)?;
        }
        Ok(attempt)
    }

    /// The output stood in for the answer, so a checker that reads the answer has proved nothing.
    fn require_no_need_of_answer(&self, judge: &Judge, runner: &mut Runner, output: &Blob) -> Result<()> {
        let Some(checker) = &judge.checker else { return Ok(()) };
        let no_answer = Blob::from("(no answer)\n".to_owned());
        let opinion =
            checker.under(Some(&self.rules)).check(runner, &self.input, output, Some(&no_answer), Start::Cold);
        let name = &checker.program.name;
        ensure!(matches!(opinion, Ok(Ok(_))), "test {} has no answer, and the checker {name} needs one", self.name);
        Ok(())
    }

    /// What the checker makes of the answer as an output.
    pub(super) fn check_answer(
        &self,
        checker: &Helper,
        runner: &mut Runner,
        start: Start,
    ) -> Result<Result<(), String>> {
        let checker = checker.under(Some(&self.rules));
        let mut check = |input, answer| checker.check(runner, input, answer, Some(answer), start);
        match check(self.trimmed_input.as_ref().unwrap_or(&self.input), &self.answer) {
            Ok(Ok(_)) => Ok(Ok(())),
            _ => {
                let opinion = check(&self.input, self.untrimmed_answer.as_ref().unwrap_or(&self.answer))?;
                Ok(opinion.map(drop).map_err(|rejection| rejection.reason))
            }
        }
    }

    /// NAME.in and NAME.ans.
    pub fn files(&self) -> [(String, Blob); 2] {
        [(format!("{}.in", self.name), self.input.clone()), (format!("{}.ans", self.name), self.answer.clone())]
    }
}
