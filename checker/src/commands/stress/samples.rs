//! The samples of a statement, which both programs must pass before the search starts.

use anyhow::{Result, anyhow};

use super::run::Run;
use crate::inputs::Case;
use crate::judging::Expect;
use crate::process::Start;
use crate::tidy;

/// Each with its name.
pub fn load(run: Run) -> Result<Vec<(String, Case)>> {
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
    Ok(cases)
}

/// It is an error if the reference gives another answer than one of these samples has.
pub fn check_reference(run: Run, names: &[String], samples: &[Case]) -> Result<()> {
    let (harness, Some(reference)) = (run.trial.judge.harness, run.trial.reference) else { return Ok(()) };
    let named: Vec<_> = names.iter().zip(samples).collect();
    harness.map("samples", &named, |runner, (name, case)| {
        let Some(answer) = &case.answer else { return Ok(()) };
        match reference.answer(runner, &case.input, Expect::Answer(answer), reference.options.starting(Start::Warm))? {
            Err(failure) if failure.is_too_costly() => {
                harness.note(&format!("sample {name} is past the reference's reach"))
            }
            Err(failure) => return Err(failure.into_error(&format!("on sample {name}"))),
            Ok(_) => {}
        }
        Ok(())
    })?;
    Ok(())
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
