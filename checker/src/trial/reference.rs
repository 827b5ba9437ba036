//! The solution whose answers are trusted, and what it means when it gives none.

use std::error::Error;
use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use anyhow::{Result, anyhow};

use crate::blob::Blob;
use crate::judging::{Attempt, Evidence, Expect, Judge, RunOptions, helper_limits};
use crate::problem::Problem;
use crate::process::{Ending, Runner};
use crate::program::Program;
use crate::verdict::Verdict;

/// A tight limit is meant for the solution, not for a brute force.
const MIN_SEARCH_TIME: Duration = Duration::from_secs(1);

/// The exit status with which a reference says that an input breaks a guarantee of the statement.
const DECLINES: i32 = 77;

pub enum ReferenceLimits<'a> {
    /// The solution's, since a search cannot wait long for an answer.
    Searching,
    /// A helper's, since a slow reference still writes right answers.
    WritingTests(&'a Problem),
}

pub struct Reference<'a> {
    judge: &'a Judge<'a>,
    pub program: Program,
    /// A new process, under the reference's limits.
    pub options: RunOptions<'static>,
}

/// A run of the reference that gave no answer. It is never a verdict on the solution.
#[derive(Clone)]
pub struct NoAnswer {
    reference: String,
    pub verdict: Verdict,
    /// It says that the input is not valid.
    pub is_declined: bool,
    evidence: Evidence,
}

/// The error for an answer that the reference did not give again.
#[derive(Debug)]
pub struct UnsteadyAnswer(String);

impl Display for UnsteadyAnswer {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl Error for UnsteadyAnswer {}

pub type Answer = Result<Blob, Box<NoAnswer>>;

impl<'a> Reference<'a> {
    pub fn new(judge: &'a Judge<'a>, program: Program, limits: ReferenceLimits) -> Self {
        let options = match limits {
            ReferenceLimits::Searching => judge.options().with_cpu_limit(judge.limits.cpu.max(MIN_SEARCH_TIME)),
            ReferenceLimits::WritingTests(problem) => RunOptions::new(helper_limits(problem)),
        };
        Self { judge, program, options }
    }

    pub fn answer(&self, runner: &mut Runner, input: &Blob, expect: Expect, options: RunOptions) -> Result<Answer> {
        let attempt = self.run(runner, input, expect, options)?;
        let known_answer = if let Expect::Answer(answer) = expect { Some(answer) } else { None };
        Ok(self.answer_from(attempt, input, known_answer))
    }

    pub fn run(&self, runner: &mut Runner, input: &Blob, expect: Expect, options: RunOptions) -> Result<Attempt> {
        self.judge.run(runner, &self.program, input, expect, RunOptions { meant_status: Some(DECLINES), ..options })
    }

    /// For a run of the reference that the caller made.
    pub fn answer_from(&self, attempt: Attempt, input: &Blob, known_answer: Option<&Blob>) -> Answer {
        if attempt.passed() {
            return Ok(attempt.outcome.output);
        }
        let is_declined = attempt.outcome.ending == Ending::Exited(DECLINES);
        let evidence = Evidence::of(&attempt, input, known_answer);
        Err(Box::new(NoAnswer {
            reference: self.program.name.clone(),
            verdict: attempt.verdict,
            is_declined,
            evidence,
        }))
    }

    /// Before a solution is blamed, the reference must give its answer again in a new process.
    pub fn require_same_answer(&self, runner: &mut Runner, input: &Blob, answer: &Blob) -> Result<()> {
        match self.answer(runner, input, Expect::Answer(answer), self.options)? {
            Err(failure) if !failure.is_too_costly() => {
                let fault = if self.judge.checker.is_some() { "is rejected" } else { "varies between runs" };
                let message =
                    format!("the answer of the reference {} {fault}: {}", failure.reference, failure.evidence);
                Err(UnsteadyAnswer(message).into())
            }
            _ => Ok(()),
        }
    }
}

impl NoAnswer {
    /// Whether the input is too much for the reference, which need not be broken then.
    pub fn is_too_costly(&self) -> bool {
        matches!(self.verdict, Verdict::Tle | Verdict::Mle)
    }

    /// For a reference that had to answer. `place` is such as "on test 3".
    pub fn into_error(self, place: &str) -> anyhow::Error {
        anyhow!("the reference {} gets {} {place}: {}", self.reference, self.verdict, self.evidence)
    }
}
