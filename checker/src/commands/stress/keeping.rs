//! Makes a counterexample a test of its source.

use anyhow::Result;

use super::programs::reference_path;
use super::result::Counterexample;
use super::run::Run;
use crate::trial::kept::{self, Record, ReferenceVersion};
use crate::trial::{Fault, Finding};
use crate::warning::Warning;

fn reference_version(run: Run) -> Option<ReferenceVersion> {
    ReferenceVersion::of(&reference_path(run.problem, run.request)?)
}

/// A new search takes the place of the old suspects, and of the answers of a reference that has been edited.
pub fn drop_outdated(run: Run) -> Result<()> {
    if run.request.replay.is_some() {
        return Ok(());
    }
    let reference = reference_version(run);
    kept::retain(run.trial.judge.harness, &run.request.solution, |record| {
        let versions = record.reference.as_ref().zip(reference.as_ref());
        !record.is_suspect && !versions.is_some_and(|(old, new)| old.path == new.path && old != new)
    })
}

pub fn add(run: Run, finding: &Finding, saved: &Counterexample, warnings: &[Warning]) -> Result<()> {
    let Run { problem, request, trial, .. } = run;
    let Some(input_file) = &saved.input_file else { return Ok(()) };
    let doubts: Vec<_> = warnings.iter().filter(|warning| warning.casts_doubt(true)).collect();
    // Whether the next output differs harmlessly is decided when there is one.
    let about_output = trial.doubt_about_output(finding)?.map(|doubt| doubt.kind);
    let lasting_doubts = doubts.iter().filter(|doubt| Some(doubt.kind) != about_output);
    let mut rules = kept::rules_of(problem)?;
    if saved.ran_alone {
        rules.checker = None;
    }
    let record = Record {
        version: kept::VERSION,
        input_file: input_file.into(),
        answer_file: saved.answer_file.as_ref().map(Into::into),
        is_suspect: !doubts.is_empty(),
        doubts: lasting_doubts.map(|doubt| doubt.message.clone()).collect(),
        needs_sanitizers: Fault::of(&finding.attempt, trial.solution).is_some() && trial.solution.sanitized,
        samples: kept::sample_marks(problem)?,
        reference: reference_version(run).filter(|_| saved.answer_file.is_some()),
        unsettled: trial.unsettled.clone(),
        rules,
    };
    record.write(trial.judge.harness, &request.solution)
}
