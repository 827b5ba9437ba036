//! `duipai stress --slowest`: looks for the input on which a solution takes longest.

use std::time::Instant;

use anyhow::{Context, Result};

use super::accusation;
use super::result::{SlowestCase, Stressed, milliseconds};
use super::run::Run;
use super::warnings::few_cases;
use crate::deadline::Deadline;
use crate::inputs::attacks_on;
use crate::trial::{Shrunk, SlowestSearch};

/// Each of these inputs is of the greatest size, and aims at a weakness, so fewer make a pass than in a search for WA.
const ENOUGH_RUNS: u64 = 10;

pub fn search(run: Run, stressed: &mut Stressed) -> Result<()> {
    let Run { problem, request, trial, validation, .. } = run;
    let format = problem.format.as_ref().context("--slowest needs a format; give --input, --statement or --problem")?;
    let (attacks, started) = (attacks_on(trial.judge.harness, problem, format)?, Instant::now());
    let max_runs = request.budget.cases.unwrap_or(u64::MAX);
    let slowest = SlowestSearch {
        judge: trial.judge,
        program: trial.solution,
        validation,
        reference: trial.reference,
        attacks: &attacks,
        max_size: request.budget.max_size.unwrap_or(u64::MAX),
        seed: request.seed,
        deadline: Deadline::after(request.budget.time),
        max_runs,
    }
    .run()?
    .context("no valid input of the greatest size could be made; if only smaller ones are valid, give --max-size")?;
    let finding = slowest.finding;
    (stressed.cases, stressed.seconds) = (slowest.runs, started.elapsed().as_secs_f64());
    let mut case = SlowestCase::keep(run, &finding.case, finding.attempt.outcome.cpu);
    (case.family, case.random_cpu_ms) = (Some(slowest.family), Some(milliseconds(slowest.random_cpu)));
    if finding.attempt.passed() {
        stressed.warnings.extend(problem.warnings_about_pass());
        stressed.warnings.extend((slowest.runs < ENOUGH_RUNS.min(max_runs)).then(|| few_cases(slowest.runs)));
        match (request.save, trial.doubts_inputs) {
            (true, true) => trial.judge.harness.note("--save added no test, because the input may not be valid"),
            (true, false) => case.regression_file = Some(run.add_test(&finding.case)?),
            (false, _) => {}
        }
    } else {
        stressed.warnings.extend(problem.doubt_about_input());
        accusation::conclude(run, &Shrunk::as_found(finding), stressed)?;
    }
    stressed.slowest = Some(case);
    Ok(())
}
