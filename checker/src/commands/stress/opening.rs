//! A short cut to the result, for a failure that shows in the first few cases.

use std::time::Instant;

use anyhow::Result;

use super::result::Stressed;
use super::run::Run;
use super::start_path::start_paths;
use super::{accusation, samples};
use crate::inputs::{Case, Survey};
use crate::search::{Bounds, Clock, Further, Maker};
use crate::trial::{Budget, Opening};

/// Says whether it has entered a result. A case that it cannot settle is added to the `stored` ones, for the search.
pub fn finds_failure(
    run: Run,
    (stored, samples): (&mut Vec<Case>, &[Case]),
    maker: &mut Maker,
    stressed: &mut Stressed,
) -> Result<bool> {
    let trial = run.trial;
    let Budget { cases, shard, caps, .. } = run.request.budget;
    // These promise certain cases.
    let is_free = cases.is_none() && shard.is_none() && caps == Bounds::NONE;
    let Some(opening) = Opening::of(trial).filter(|_| is_free) else { return Ok(false) };

    let (started, mut survey) = (Instant::now(), Survey::new(run.problem.format.as_ref()));
    let mut plan = maker.plan_for_failures(Clock::Blind, false, run.request.seed);
    plan.begin_with(samples);
    let further = Further::new(maker, plan);
    let drawn = Some(&further).filter(|_| maker.has_format() && !trial.doubts_inputs);
    let Some(found) = opening.find(stored, drawn, &mut survey)? else { return Ok(false) };
    let seconds = started.elapsed().as_secs_f64();
    if !found.attempt.verdict.is_wrong_or_crash() || trial.doubt_about_output(&found)?.is_some() {
        if samples::same_as(&found.case, samples)?.is_none() {
            stored.push(Case { answer: None, ..found.case });
        }
        return Ok(false);
    }

    let shrunk = accusation::shrink(run, found.clone(), samples, Some(&further))?;
    if !found.is_cold() && !shrunk.finding.is_cold() {
        trial.judge.distrust(trial.solution, "it failed in a warm run and passed in a new process".to_owned());
        trial.stop_forking();
        return Ok(false);
    }
    (stressed.cases, stressed.seconds, stressed.summary) = (survey.cases(), seconds, survey.summary());
    stressed.programs = start_paths(trial, Some(maker));
    accusation::weigh(run, (found, shrunk), None, samples, Some(&further), stressed).map(|()| true)
}
