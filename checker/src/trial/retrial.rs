//! Runs a trial again, after a failure: on smaller inputs, and in new processes.

use anyhow::Result;

use super::confirm::{Confirmation, confirm};
use super::finding::Finding;
use super::pair::{CaseResult, Trial};
use super::reference::Reference;
use crate::inputs::Case;
use crate::judging::{Expect, RunOptions};
use crate::process::{Runner, Start};
use crate::verdict::Verdict;

/// How many runs look for an answer that varies: of a native program, and of one that starts slowly.
const CONFIRMATIONS: usize = 5;
const SLOW_CONFIRMATIONS: usize = 3;
/// A run that passes the time limit by this factor does so reliably.
const CLEARLY_TOO_SLOW: f64 = 1.5;

impl Trial<'_> {
    /// Quick runs, to see whether `case` fails as `known` does.
    pub fn run_like(&self, runner: &mut Runner, case: &Case, known: &Finding) -> Result<CaseResult> {
        let factor = if known.attempt.verdict == Verdict::Tle { CLEARLY_TOO_SLOW } else { 1.0 };
        let options = self.options.with_cpu_limit_times(factor).without_rechecks();
        let is_wrong_answer = known.attempt.verdict == Verdict::Wa;
        if self.ran_alone(known) {
            self.run_unanswered(runner, case, options)
        } else if self.judge.interactor.is_some() || (is_wrong_answer && self.judge.checker.is_some()) {
            self.run_with(runner, case, options)
        } else if !is_wrong_answer {
            self.run_solution_first(runner, case, options)
        } else if self.gains_from_a_second_core() {
            self.run_both_at_once(runner, case, options)
        } else {
            self.run_with(runner, case, options)
        }
    }

    /// A crash or a timeout shows without an answer, so the reference is asked only whether the input is valid.
    fn run_solution_first(&self, runner: &mut Runner, case: &Case, options: RunOptions) -> Result<CaseResult> {
        let result = self.run_unanswered(runner, case, options)?;
        let CaseResult::Failed(mut finding) = result else { return Ok(result) };
        match self.answer(runner, case, options)? {
            Ok((answer, _)) => finding.case.answer = answer,
            Err(failure) => return Ok(CaseResult::Unanswered(failure)),
        }
        Ok(CaseResult::Failed(finding))
    }

    pub(super) fn run_both_at_once(&self, runner: &mut Runner, case: &Case, options: RunOptions) -> Result<CaseResult> {
        let solve = |runner: &mut Runner| self.attempt(runner, case, Expect::Anything, options);
        let (attempt, answer) = self.on_two_cores(runner, solve, |runner| self.answer(runner, case, options))?;
        let answer = match answer {
            Ok((answer, _)) => answer,
            Err(failure) => return Ok(CaseResult::Unanswered(failure)),
        };
        let attempt = self.judge.check(runner, attempt, &case.input, answer.as_ref().into(), options)?;
        Ok(CaseResult::of(case, answer, attempt))
    }

    /// Runs both sides again in new processes.
    pub fn confirm(&self, runner: &mut Runner, finding: &Finding) -> Result<Confirmation> {
        let (Case { input, answer, .. }, verdict) = (&finding.case, finding.attempt.verdict);
        let expect = if self.ran_alone(finding) { Expect::Anything } else { answer.as_ref().into() };
        let ask_again = |runner: &mut Runner| match (self.reference, answer) {
            // Of several right answers, a reference may pick one at random.
            (Some(_), _) if self.unsettled.has_several_answers && self.may_be_another_answer(finding) => Ok(()),
            (Some(reference), Some(answer)) => reference.require_same_answer(runner, input, answer),
            _ => Ok(()),
        };
        let is_native = self.solution.is_native();
        let repeat = |runner: &mut Runner| {
            let mut options = self.options;
            let runs = if is_native { CONFIRMATIONS } else { SLOW_CONFIRMATIONS };
            confirm((verdict, Some(&finding.attempt.outcome.output)), runs, || {
                let attempt = self.judge.run(runner, self.solution, input, expect, options)?;
                // Once a new process has failed, the rest only tell whether the answer varies.
                if !is_native && !attempt.passed() && !self.failed_only_warm() {
                    options = options.starting(Start::Warm).without_rechecks();
                }
                Ok(attempt)
            })
        };
        let confirmation = if verdict.is_wrong_or_crash() && self.gains_from_a_second_core() {
            self.on_two_cores(runner, repeat, ask_again)?.0
        } else {
            ask_again(runner)?;
            repeat(runner)?
        };
        // The two programs often share their code, and a reference that varies too may agree with itself by chance.
        if confirmation.varies && verdict == Verdict::Wa {
            (0..CONFIRMATIONS).try_for_each(|_| ask_again(runner))?;
        }
        Ok(confirmation)
    }

    /// Like [`confirm`](Self::confirm), but a timeout counts only when it is far past the limit.
    pub fn confirm_beyond_noise(&self, runner: &mut Runner, finding: &Finding) -> Result<Confirmation> {
        let options = self.options.with_cpu_limit_times(CLEARLY_TOO_SLOW).without_rechecks();
        Self::new(self.judge, self.solution, self.reference).with_options(options).confirm(runner, finding)
    }

    /// Two native programs run in less time than a thread takes to wake.
    pub(super) fn gains_from_a_second_core(&self) -> bool {
        let has_slow_start = |reference: &Reference| !(reference.program.is_native() && self.solution.is_native());
        self.has_the_machine && self.judge.harness.jobs > 1 && self.reference.is_some_and(has_slow_start)
    }

    pub(super) fn on_two_cores<A, B: Send>(
        &self,
        runner: &mut Runner,
        own: impl FnOnce(&mut Runner) -> Result<A>,
        other: impl FnOnce(&mut Runner) -> Result<B> + Send,
    ) -> Result<(A, B)> {
        std::thread::scope(|scope| {
            let other = scope.spawn(|| self.judge.harness.with_runner(other));
            let own = own(runner);
            Ok((own?, other.join().expect("a run does not panic")?))
        })
    }
}
