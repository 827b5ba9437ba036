//! Looks for a failing input that is more like the samples than the one that was found, and so likelier to be valid.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;

use super::finding::Finding;
use super::in_order::{Workers, run_in_order, unless_interrupted};
use super::pair::{CaseResult, Trial};
use crate::deadline::Deadline;
use crate::inputs::{Case, Habits};
use crate::process::Runner;
use crate::search::Further;

const MAX_CASES: usize = 20_000;
/// It ends after this time and this many runs, which slow programs take longer for.
const ENOUGH_TIME: Duration = Duration::from_secs(3);
const ENOUGH_RUNS: usize = 1000;
/// Larger inputs than the one found are tried up to this size, which few brute forces mind.
const SMALL_SIZE: u64 = 16;
/// Chance seldom keeps a habit, so each drawn input is followed by this many mutations of inputs that keep them all.
const MUTATIONS_PER_DRAW: usize = 3;
const MAX_LIKE_SAMPLES: usize = 256;
/// The samples' sizes take nearly all runs. So after this time, ever fewer inputs run of a size that has had so many.
const TIME_FOR_ANY_SIZE: Duration = Duration::from_secs(2);
const RUNS_PER_SIZE: u64 = 40;
const MAX_SAMPLE_BYTES: u64 = 1 << 10;

/// Only inputs that would be an improvement are run.
pub fn likeliest(
    trial: &Trial,
    (samples, habits): (&[Case], &Habits),
    further: &Further,
    found: Finding,
    deadline: Deadline,
) -> Result<Finding> {
    let fewest_broken = AtomicUsize::new(habits.broken_by(&found.case) + habits.broken_by_answer(&found.case));
    let max_size = found.case.size.max(SMALL_SIZE);
    let short_samples = samples.iter().filter(|case| case.input.len() <= MAX_SAMPLE_BYTES);
    let like_samples = Mutex::new(Vec::from_iter(short_samples.filter_map(|case| case.parsed.clone().map(Arc::new))));
    let (runs, enough_time) = (AtomicUsize::new(0), Deadline::after(ENOUGH_TIME));
    let is_over = || deadline.has_passed() || (enough_time.has_passed() && runs.load(Relaxed) >= ENOUGH_RUNS);
    let mutation = |seed| Further::mutation(&like_samples.lock().unwrap(), max_size, seed);
    let proposals = further
        .proposals(MAX_CASES, max_size)
        .flat_map(|drawn| (drawn.seed..).take(MUTATIONS_PER_DRAW).filter_map(mutation).chain([drawn]))
        .take_while(|_| fewest_broken.load(Relaxed) > 0 && !is_over());
    let (offered, any_size) = (Mutex::new(HashMap::<u64, u64>::new()), Deadline::after(TIME_FOR_ANY_SIZE));
    let has_turn = |size| {
        let count = *offered.lock().unwrap().entry(size).and_modify(|count| *count += 1).or_default();
        !any_size.has_passed() || count.is_multiple_of((count / RUNS_PER_SIZE).isqrt() + 1)
    };
    let try_proposal = |runner: &mut Runner, proposal| -> Result<_> {
        let Some(case) = further.case(runner, &proposal)? else { return Ok(None) };
        let broken = habits.broken_by(&case);
        if broken >= fewest_broken.load(Relaxed) || !has_turn(case.size) {
            return Ok(None);
        }
        runs.fetch_add(1, Relaxed);
        Ok(match trial.run(runner, &case)? {
            CaseResult::Failed(finding) if trial.doubt_about_output(&finding)?.is_none() => {
                Some((broken + habits.broken_by_answer(&finding.case), *finding))
            }
            CaseResult::Passed { .. } if broken == 0 => {
                let mut like_samples = like_samples.lock().unwrap();
                let has_room = like_samples.len() < MAX_LIKE_SAMPLES;
                like_samples.extend(case.parsed.filter(|_| has_room).map(Arc::new));
                None
            }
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
