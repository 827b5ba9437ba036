//! Tries the first few cases of two programs that start slowly, each on a core of its own.
//!
//! Most bugs show at once, and then the wait is for the starts. A search starts both programs on every core, and
//! repeats a failure in a new process before it is shrunk.

use std::time::Duration;

use anyhow::Result;

use super::finding::Finding;
use super::pair::{CaseResult, Trial};
use super::reference::Reference;
use crate::deadline::Deadline;
use crate::inputs::{Case, CaseDigest, Survey};
use crate::judging::{Expect, RunOptions};
use crate::process::{Runner, Start};
use crate::search::Further;

/// A run that takes longer ends the opening, so that the search does not wait for it a second time.
const RUN_TIME: Duration = Duration::from_millis(250);
const DRAWING_TIME: Duration = Duration::from_millis(100);
const MAX_PROPOSALS: usize = 256;
/// Few brute forces mind so many.
const MAX_ITEMS: u64 = 16;

pub struct Opening<'a> {
    trial: &'a Trial<'a>,
    reference: &'a Reference<'a>,
    options: RunOptions<'static>,
}

impl<'a> Opening<'a> {
    /// `None` where it would gain nothing.
    pub fn of(trial: &'a Trial<'a>) -> Option<Self> {
        let (judge, reference) = (trial.judge, trial.reference?);
        let start_slowly = !trial.solution.is_native() && !reference.program.is_native();
        let needs_more = judge.checker.is_some() || judge.interactor.is_some() || reference.program.has_checked_build();
        let options = trial.options.with_cpu_limit(RUN_TIME.min(judge.limits.cpu)).without_rechecks();
        (start_slowly && !needs_more && judge.harness.fork_server && trial.gains_from_a_second_core()).then_some(Self {
            trial,
            reference,
            options,
        })
    }

    /// No new process has repeated the failure yet, and a timeout is only the opening's.
    pub fn find(&self, stored: &[Case], further: Option<&Further>, survey: &mut Survey) -> Result<Option<Finding>> {
        let last = self.trial.judge.harness.with_runner(|runner| self.try_all(runner, stored, further, survey))?;
        Ok(if let Some(CaseResult::Failed(finding)) = last { Some(*finding) } else { None })
    }

    /// The first result that is no pass.
    fn try_all(
        &self,
        runner: &mut Runner,
        stored: &[Case],
        further: Option<&Further>,
        survey: &mut Survey,
    ) -> Result<Option<CaseResult>> {
        let (answered, unanswered): (Vec<_>, Vec<_>) = stored.iter().partition(|case| case.answer.is_some());
        let solve = |runner: &mut Runner| {
            let results = answered.iter().map(|case| self.try_one(runner, case, survey));
            results.filter_map(Result::transpose).next().transpose()
        };
        let (failure, is_trusted) = self.trial.on_two_cores(runner, solve, |runner| self.agrees(runner, &answered))?;
        if !is_trusted || failure.is_some() {
            return Ok(failure.filter(|_| is_trusted));
        }
        // What was saved comes first, and its answers may take long.
        let Some(further) = further.filter(|_| unanswered.is_empty()) else { return Ok(None) };
        let mut deadline = None;
        for proposal in further.proposals(MAX_PROPOSALS, further.size_for(MAX_ITEMS)) {
            let Some(case) = further.case(runner, &proposal)? else { continue };
            let failure = self.try_one(runner, &case, survey)?;
            // The first run may have had to start the programs.
            if failure.is_some() || deadline.get_or_insert_with(|| Deadline::after(DRAWING_TIME)).has_passed() {
                return Ok(failure);
            }
        }
        Ok(None)
    }

    /// `None` for a pass.
    fn try_one(&self, runner: &mut Runner, case: &Case, survey: &mut Survey) -> Result<Option<CaseResult>> {
        let result = match case.answer {
            Some(_) => self.trial.run_with(runner, case, self.options)?,
            None => self.trial.run_both_at_once(runner, case, self.options)?,
        };
        let answer = match &result {
            CaseResult::Passed { answer, .. } => Some(answer),
            CaseResult::Failed(finding) => finding.case.answer.as_ref(),
            CaseResult::Unanswered(failure) => return Ok((!failure.is_declined).then_some(result)),
        };
        survey.record(CaseDigest::of(case, answer)?);
        Ok(matches!(result, CaseResult::Failed(_)).then_some(result))
    }

    /// Whether the reference gives the answers that these cases have.
    fn agrees(&self, runner: &mut Runner, cases: &[&Case]) -> Result<bool> {
        let options = self.options.starting(Start::Warm);
        for case in cases {
            let expect: Expect = case.answer.as_ref().into();
            if self.reference.answer(runner, &case.input, expect, options)?.is_err() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
