//! One step of a search: makes a case, brings it within reach if it can, and runs it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;

use super::finding::Finding;
use super::pair::{CaseResult, Trial};
use super::reach::{Extent, Reach};
use super::reference::NoAnswer;
use crate::inputs::{Case, CaseDigest, Source};
use crate::process::Runner;

/// Past the reference's reach, the solution runs alone on all of the first cases, and on a share of the later ones.
const ALWAYS_ALONE_BEFORE: u64 = 128;
const ONE_ALONE_IN: u64 = 5;

#[derive(Clone, Copy)]
pub enum Position<'a> {
    Saved(&'a Case),
    InSource(u64),
}

/// What steps may do. It stays the same while workers run, so that their number changes nothing.
#[derive(Clone)]
pub struct Scope {
    pub max_size: u64,
    pub max_value: u64,
    pub reach: Reach,
    /// For inputs that are filled with many test cases, by the size of those.
    pub filled_reach: Reach,
}

pub enum Step {
    /// It is past a cap.
    LeftOut,
    /// A validator refused it.
    Refused,
    /// The reference declined it.
    Declined,
    Passed {
        case: Box<Case>,
        cpu: Duration,
        digest: CaseDigest,
        placement: Placement,
    },
    Failed(Box<Finding>, CaseDigest),
    Unanswered {
        case: Case,
        failure: Box<NoAnswer>,
        placement: Placement,
    },
    RanAlone(Case, CaseResult),
}

/// Where a case lies in which of the two reaches.
#[derive(Clone, Copy)]
pub struct Placement {
    pub extent: Extent,
    pub is_filled: bool,
}

impl Scope {
    pub fn run_step(
        &self,
        trial: &Trial,
        source: &dyn Source,
        runner: &mut Runner,
        position: Position,
        may_run_alone: &AtomicBool,
    ) -> Result<Step> {
        let (case, test_case_size, is_due_alone) = match position {
            Position::Saved(case) => (case.clone(), None, true),
            Position::InSource(index) => {
                let test_case_size = source.size_of_test_cases(index);
                let is_due_alone = index < ALWAYS_ALONE_BEFORE || index.is_multiple_of(ONE_ALONE_IN);
                let reach = self.reach_for(test_case_size.is_some());
                let is_too_large =
                    source.planned_size(index).is_some_and(|size| reach.max_magnitude_at(size).is_none());
                if is_too_large && !is_due_alone {
                    return Ok(Step::LeftOut);
                }
                let Some(case) = source.case(runner, index)? else { return Ok(Step::Refused) };
                (case, test_case_size, is_due_alone)
            }
        };
        if case.size > self.max_size {
            return Ok(Step::LeftOut);
        }
        let Some((case, magnitude)) = within(source, runner, case, self.max_value)? else { return Ok(Step::LeftOut) };
        let (size, is_filled) = (test_case_size.unwrap_or(case.size), test_case_size.is_some());
        let reach = self.reach_for(is_filled);
        if case.answer.is_some() || reach.covers(Extent { size, magnitude }) {
            return compare(trial, runner, case, Placement { extent: Extent { size, magnitude }, is_filled });
        }
        if is_due_alone {
            if !may_run_alone.load(Relaxed) {
                return Ok(Step::LeftOut);
            }
            let result = trial.run_alone(runner, &case)?;
            return Ok(Step::RanAlone(case, result));
        }
        let Some(max_value) = reach.max_magnitude_at(size) else { return Ok(Step::LeftOut) };
        let Some((case, magnitude)) = within(source, runner, case, max_value)? else { return Ok(Step::LeftOut) };
        let size = test_case_size.unwrap_or(case.size);
        compare(trial, runner, case, Placement { extent: Extent { size, magnitude }, is_filled })
    }

    fn reach_for(&self, is_filled: bool) -> &Reach {
        if is_filled { &self.filled_reach } else { &self.reach }
    }
}

/// The case, or one like it, with no value past `max_value`; and its magnitude.
fn within(source: &dyn Source, runner: &mut Runner, case: Case, max_value: u64) -> Result<Option<(Case, u64)>> {
    let magnitude = case.magnitude()?;
    if magnitude <= max_value || case.answer.is_some() {
        return Ok(Some((case, magnitude)));
    }
    let Some(scaled) = source.with_values_up_to(runner, &case, max_value)? else { return Ok(None) };
    let magnitude = scaled.magnitude()?;
    Ok(Some((scaled, magnitude)))
}

fn compare(trial: &Trial, runner: &mut Runner, case: Case, placement: Placement) -> Result<Step> {
    Ok(match trial.run(runner, &case)? {
        CaseResult::Passed { answer, cpu } => {
            let digest = CaseDigest::of(&case, Some(&answer).filter(|_| trial.judge.interactor.is_none()))?;
            let case = if trial.reference.is_some() { case.with_answer(answer) } else { case };
            Step::Passed { case: Box::new(case), cpu, digest, placement }
        }
        CaseResult::Failed(finding) => {
            let digest = CaseDigest::of(&case, finding.case.answer.as_ref())?;
            Step::Failed(finding, digest)
        }
        CaseResult::Unanswered(failure) if failure.is_declined => Step::Declined,
        CaseResult::Unanswered(failure) => Step::Unanswered { case, failure, placement },
    })
}
