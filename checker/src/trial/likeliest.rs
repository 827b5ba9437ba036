//! Looks for a failing input that is more like the samples than the one that was found, and so likelier to be valid.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;

use super::finding::Finding;
use super::in_order::{Workers, run_in_order, unless_interrupted};
use super::pair::{CaseResult, Trial};
use crate::deadline::Deadline;
use crate::inputs::Habits;
use crate::process::Runner;
use crate::search::Further;

const MAX_CASES: usize = 20_000;
/// Larger inputs than the one found are tried up to this size, which few brute forces mind.
const SMALL_SIZE: u64 = 16;

/// Only inputs that would be an improvement are run.
pub fn likeliest(
    trial: &Trial,
    habits: &Habits,
    further: &Further,
    found: Finding,
    deadline: Deadline,
) -> Result<Finding> {
    let (fewest_broken, max_size) = (AtomicUsize::new(habits.broken_by(&found.case)), found.case.size.max(SMALL_SIZE));
    let proposals = further
        .proposals(MAX_CASES, max_size)
        .take_while(|_| fewest_broken.load(Relaxed) > 0 && !deadline.has_passed());
    let try_proposal = |runner: &mut Runner, proposal| -> Result<_> {
        let Some(case) = further.case(runner, &proposal)? else { return Ok(None) };
        let broken = habits.broken_by(&case);
        if broken >= fewest_broken.load(Relaxed) {
            return Ok(None);
        }
        Ok(match trial.run(runner, &case)? {
            CaseResult::Failed(finding) if trial.doubt_about_output(&finding)?.is_none() => Some((broken, *finding)),
            _ => None,
        })
    };
    let mut best = found;
    let ending = run_in_order(trial.judge.harness, Workers::All, proposals, try_proposal, |result| {
        if let Some((broken, finding)) = result?.filter(|(broken, _)| *broken < fewest_broken.load(Relaxed)) {
            fewest_broken.store(broken, Relaxed);
            best = finding;
        }
        Ok(ControlFlow::Continue(()))
    });
    unless_interrupted(ending)?;
    Ok(best)
}
