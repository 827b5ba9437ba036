//! The samples of a statement, which both programs must pass before the search starts.

use anyhow::{Result, anyhow};

use super::run::Run;
use crate::inputs::Case;
use crate::judging::Expect;
use crate::process::Start;
use crate::tidy;

/// Holds the reference to them, and returns them as the solution's first cases.
pub fn checked_samples(run: Run) -> Result<Vec<Case>> {
    let Run { problem, trial, validation, .. } = run;
    if problem.statement.is_none() && !problem.is_beside_source {
        return Ok(Vec::new());
    }
    let harness = trial.judge.harness;
    let can_compare =
        !problem.statement.as_ref().is_some_and(|it| it.has_several_answers) || trial.judge.checker.is_some();
    let mut cases = Vec::new();
    for sample in problem.samples()? {
        let text = tidy::read_test_file(&sample.input)?;
        let validity = harness.with_runner(|runner| validation.lenient(runner, text))?;
        // A format for a search may well be narrower than the tests that lie beside the source.
        if let (Err(cause), true) = (&validity, problem.is_beside_source) {
            harness.note(&format!("test {} is left out, because it does not fit the format: {cause}", sample.name));
            continue;
        }
        let mut case = validity.map_err(|cause| anyhow!("sample {} does not fit the format: {cause}", sample.name))?;
        case.answer = sample.answer.filter(|_| can_compare).map(|path| tidy::read_test_file(&path)).transpose()?;
        cases.push((sample.name, case));
    }
    let Some(reference) = trial.reference else { return Ok(cases.into_iter().map(|(_, case)| case).collect()) };
    harness.map("samples", &cases, |runner, (name, case)| {
        let Some(answer) = &case.answer else { return Ok(case.clone()) };
        match reference.answer(runner, &case.input, Expect::Answer(answer), reference.options.starting(Start::Warm))? {
            Err(failure) if failure.is_too_costly() => {
                harness.note(&format!("sample {name} is past the reference's reach"))
            }
            Err(failure) => return Err(failure.into_error(&format!("on sample {name}"))),
            Ok(_) => {}
        }
        Ok(case.clone())
    })
}

/// The sample that has this case's input, if one does.
pub fn same_as<'s>(case: &Case, samples: &'s [Case]) -> Result<Option<&'s Case>> {
    for sample in samples.iter().filter(|sample| sample.input.len() == case.input.len()) {
        if sample.input.sha256()? == case.input.sha256()? {
            return Ok(Some(sample));
        }
    }
    Ok(None)
}
