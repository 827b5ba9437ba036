//! Looks for a failing input on which the reference has no undefined behaviour, so that its answer counts.

use std::ops::{ControlFlow, RangeInclusive};

use anyhow::Result;

use super::finding::Finding;
use super::in_order::{Workers, run_in_order, unless_interrupted};
use super::pair::{CaseResult, Trial};
use crate::deadline::Deadline;
use crate::process::Runner;
use crate::program::Program;
use crate::search::Further;

const MAX_CASES: usize = 200_000;
/// Few brute forces mind the least of these, and sanitized runs are slow above the greatest.
const ITEMS: RangeInclusive<u64> = 16..=200;
/// After so many failures with a fault, the reference has it wherever the solution fails.
const MAX_UNSOUND: usize = 60;

/// `sanitized` is that build of the reference.
pub fn failure_with_sound_answer(
    trial: &Trial,
    sanitized: &Program,
    further: &Further,
    found_size: u64,
    deadline: Deadline,
) -> Result<Option<Finding>> {
    let max_size = further.size_for(found_size.clamp(*ITEMS.start(), *ITEMS.end()));
    let proposals = further.proposals(MAX_CASES, max_size).take_while(|_| !deadline.has_passed());
    let try_proposal = |runner: &mut Runner, proposal| -> Result<_> {
        let Some(case) = further.case(runner, &proposal)? else { return Ok(None) };
        Ok(match trial.run(runner, &case)? {
            CaseResult::Failed(finding) if trial.doubt_about_output(&finding)?.is_none() => {
                Some((trial.fault_of_reference(runner, sanitized, &finding.case)?.is_none(), *finding))
            }
            _ => None,
        })
    };
    let (mut sound, mut unsound) = (None, 0);
    let ending = run_in_order(trial.judge.harness, Workers::All, proposals, try_proposal, |result| {
        match result? {
            Some((true, finding)) => sound = Some(finding),
            Some((false, _)) => unsound += 1,
            None => {}
        }
        Ok(if sound.is_some() || unsound >= MAX_UNSOUND { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    });
    unless_interrupted(ending)?;
    Ok(sound)
}
