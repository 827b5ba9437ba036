//! Compares the native right solutions with the brute force on every small input.

use anyhow::{Result, bail, ensure};
use serde::Serialize;

use super::Entrant;
use crate::blob::Blob;
use crate::grade::{Failure, Sheet};
use crate::judge::{Evidence, Expect, Judge, Validation};
use crate::problem::{Problem, stored};
use crate::process::Start;

const MOST_INPUTS: usize = 1_000_000;

#[derive(Serialize)]
pub struct Exhausted {
    pub max_size: u64,
    pub inputs: usize,
    pub solutions: usize,
}

/// `sheets` are those of the `right` solutions; a disagreement is entered there.
pub fn compare(
    judge: &Judge,
    problem: &Problem,
    right: &[&Entrant],
    sheets: &mut [Sheet],
) -> Result<Option<Exhausted>> {
    let harness = judge.harness;
    let (Some(max_size), Some(format)) = (problem.manifest.exhaustive, &problem.format) else { return Ok(None) };
    let Some(brute) = right.iter().find(|entrant| entrant.listed.max_size >= Some(max_size)) else { return Ok(None) };
    let inputs: Vec<_> = format.enumerate(max_size).take(MOST_INPUTS + 1).collect();
    ensure!(
        inputs.len() <= MOST_INPUTS,
        "there are over {MOST_INPUTS} inputs up to size {max_size}; lower `exhaustive`"
    );
    ensure!(!inputs.is_empty(), "no input is as small as {max_size}; raise `exhaustive`");
    let validation = Validation::new(harness, problem)?;
    let answered = harness.map("every small input", &inputs, |runner, input| {
        let Ok(input) = validation.consult_validators(runner, input.clone().into())? else { return Ok(None) };
        let attempt = judge.attempt(runner, &brute.program, &input.text, Expect::Plausible, Start::Warm)?;
        if !attempt.passed() {
            bail!(
                "the brute force {} gets {}: {}",
                brute.program.name,
                attempt.verdict,
                Evidence::of(&attempt, &input.text, None)
            );
        }
        Ok(Some((input.text, attempt.outcome.output)))
    })?;
    let answered: Vec<(Blob, Blob)> = answered.into_iter().flatten().collect();

    let mut solutions = 0;
    for (Entrant { program, .. }, sheet) in right.iter().zip(sheets) {
        if !program.is_native() || program.identity == brute.program.identity || sheet.complaint.is_some() {
            continue;
        }
        solutions += 1;
        let failure = harness.find(&program.name, &answered, |runner, (input, answer)| {
            let attempt = judge.attempt(runner, program, input, Expect::Answer(answer), Start::Warm)?;
            Ok((!attempt.passed()).then(|| (attempt, input.clone(), answer.clone())))
        })?;
        let Some((attempt, input, answer)) = failure else { continue };
        let file = stored::save(&harness.case_folder([&problem.name, &program.name]), &input, Some(&answer))?;
        let (brute, file) = (&brute.program.name, file.display().to_string());
        sheet.verdict = attempt.verdict;
        sheet.complaint = Some(format!("{} against the brute force {brute}", attempt.verdict));
        sheet.failure = Some(Failure {
            test: "exhaustive".to_owned(),
            evidence: Evidence::of(&attempt, &input, Some(&answer)).illustrated(harness, problem, &input),
            repeat: harness.command(["stress", &program.name, brute, "--problem", &problem.given, "--replay", &file]),
        });
    }
    Ok(Some(Exhausted { max_size, inputs: answered.len(), solutions }))
}
