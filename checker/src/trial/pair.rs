//! A solution against its reference, on one case at a time.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;

use super::confirm::{Confirmation, confirm};
use super::finding::Finding;
use super::reference::{NoAnswer, Reference};
use super::unsettled::Unsettled;
use crate::blob::Blob;
use crate::inputs::Case;
use crate::judging::{Expect, Judge, RunOptions};
use crate::process::{Runner, Start};
use crate::program::Program;
use crate::verdict::Verdict;
use crate::warning::Warning;

/// How many new processes look for an answer that varies.
const CONFIRMATIONS: usize = 5;
/// A run that passes the time limit by this factor does so reliably.
const CLEARLY_TOO_SLOW: f64 = 1.5;

pub struct Trial<'a> {
    pub judge: &'a Judge<'a>,
    pub solution: &'a Program,
    /// Without one, only crashes, limits and the checker can fail a case.
    pub reference: Option<&'a Reference<'a>>,
    pub unsettled: Unsettled,
    /// Whether nothing vouches for the inputs, so that a reference which fails on one may not be broken.
    pub doubts_inputs: bool,
    /// The solution's.
    options: RunOptions<'static>,
    failed_only_warm: AtomicBool,
}

pub enum CaseResult {
    /// With the answer, or the solution's output where there is no reference.
    Passed {
        answer: Blob,
        cpu: Duration,
    },
    Failed(Box<Finding>),
    Unanswered(Box<NoAnswer>),
}

impl<'a> Trial<'a> {
    pub fn new(judge: &'a Judge<'a>, solution: &'a Program, reference: Option<&'a Reference<'a>>) -> Self {
        let (unsettled, options, failed_only_warm) = (Unsettled::default(), judge.options(), AtomicBool::new(false));
        Self { judge, solution, reference, unsettled, doubts_inputs: false, options, failed_only_warm }
    }

    /// Why the finding's output may be right although it differs from the answer.
    pub fn doubt_about_output(&self, finding: &Finding) -> Result<Option<Warning>> {
        match finding.case.answer.as_ref().filter(|_| finding.attempt.difference.is_some()) {
            Some(answer) => self.doubt_about_difference(&finding.case.input, answer, &finding.attempt.outcome.output),
            None => Ok(None),
        }
    }

    /// The same for any output that the comparison has rejected.
    pub fn doubt_about_difference(&self, _input: &Blob, answer: &Blob, output: &Blob) -> Result<Option<Warning>> {
        self.unsettled.doubt(self.judge.comparison, answer, output)
    }

    pub fn with_options(self, options: RunOptions<'static>) -> Self {
        Self { options, ..self }
    }

    /// Whether the solution once failed when forked, and passed the same input in a new process.
    pub fn failed_only_warm(&self) -> bool {
        self.failed_only_warm.load(Relaxed)
    }

    /// From now on the solution runs cold, so that its next failure counts.
    pub fn stop_forking(&self) {
        self.failed_only_warm.store(true, Relaxed);
    }

    pub fn run(&self, runner: &mut Runner, case: &Case) -> Result<CaseResult> {
        self.run_with(runner, case, self.options)
    }

    /// For a case that is past the reference's reach. Only a crash or a limit can fail it.
    pub fn run_alone(&self, runner: &mut Runner, case: &Case) -> Result<CaseResult> {
        self.run_solution(runner, case, None, Expect::Anything, self.options)
    }

    /// Runs a case that passed again in a new process, for its limits and crashes alone.
    pub fn run_cold(&self, runner: &mut Runner, case: &Case) -> Result<Option<Finding>> {
        let attempt = self.judge.run(runner, self.solution, &case.input, Expect::Anything, self.options)?;
        Ok((!attempt.passed()).then(|| Finding { case: case.clone(), attempt }))
    }

    /// One quick run of each side, to see whether `case` fails as `known` does.
    pub fn run_like(&self, runner: &mut Runner, case: &Case, known: &Finding) -> Result<CaseResult> {
        let factor = if known.attempt.verdict == Verdict::Tle { CLEARLY_TOO_SLOW } else { 1.0 };
        let options = self.options.with_cpu_limit_times(factor).without_rechecks();
        match self.ran_alone(known) {
            true => self.run_solution(runner, case, None, Expect::Anything, options),
            false => self.run_with(runner, case, options),
        }
    }

    /// Whether there is a reference, and it gave no answer to this finding's case.
    pub fn ran_alone(&self, finding: &Finding) -> bool {
        self.reference.is_some() && finding.case.answer.is_none()
    }

    /// Runs both sides again in new processes.
    pub fn confirm(&self, runner: &mut Runner, finding: &Finding) -> Result<Confirmation> {
        let Case { input, answer, .. } = &finding.case;
        if let (Some(reference), Some(answer)) = (self.reference, answer) {
            reference.require_same_answer(runner, input, answer)?;
        }
        let first = (finding.attempt.verdict, Some(&finding.attempt.outcome.output));
        let expect = if self.ran_alone(finding) { Expect::Anything } else { answer.as_ref().into() };
        confirm(first, CONFIRMATIONS, || self.judge.run(runner, self.solution, input, expect, self.options))
    }

    /// Like [`confirm`](Self::confirm), but a timeout counts only when it is far past the limit.
    pub fn confirm_beyond_noise(&self, runner: &mut Runner, finding: &Finding) -> Result<Confirmation> {
        let options = self.options.with_cpu_limit_times(CLEARLY_TOO_SLOW).without_rechecks();
        Self::new(self.judge, self.solution, self.reference).with_options(options).confirm(runner, finding)
    }

    fn run_with(&self, runner: &mut Runner, case: &Case, options: RunOptions) -> Result<CaseResult> {
        let mut answer = case.answer.clone();
        if let (None, Some(reference)) = (&answer, self.reference) {
            let options = RunOptions {
                start: Start::Warm,
                rechecks: options.rechecks,
                rechecks_limits: false,
                ..reference.options
            };
            match reference.answer(runner, &case.input, Expect::Anything, options)? {
                Ok(given) => answer = Some(given),
                Err(failure) => return Ok(CaseResult::Unanswered(failure)),
            }
        }
        self.run_solution(runner, case, answer.clone(), answer.as_ref().into(), options)
    }

    fn run_solution(
        &self,
        runner: &mut Runner,
        case: &Case,
        answer: Option<Blob>,
        expect: Expect,
        options: RunOptions,
    ) -> Result<CaseResult> {
        let start = if self.failed_only_warm() { Start::Cold } else { Start::Warm };
        let attempt = self.judge.run(runner, self.solution, &case.input, expect, options.starting(start))?;
        if attempt.failed_only_warm {
            self.stop_forking();
        }
        Ok(match attempt.passed() {
            true => CaseResult::Passed { answer: answer.unwrap_or(attempt.outcome.output), cpu: attempt.outcome.cpu },
            false => CaseResult::Failed(Box::new(Finding { case: Case { answer, ..case.clone() }, attempt })),
        })
    }
}
