//! `duipai stress --slowest`: looks for the input on which a solution takes longest.

use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::accusation;
use super::before_a_pass::passes_sanitized;
use super::result::{SlowestCase, Stressed, milliseconds};
use super::run::Run;
use super::warnings::few_cases;
use crate::deadline::Deadline;
use crate::inputs::hints_from;
use crate::search::Maker;
use crate::trial::{Budget, Counting, Shrunk, SlowestSearch, unless_interrupted};

/// Each of these inputs is of the greatest size, and aims at a weakness, so fewer make a pass than in a search for WA.
const ENOUGH_RUNS: u64 = 10;

pub fn search(run: Run, stressed: &mut Stressed) -> Result<()> {
    let Run { problem, request, trial, validation, .. } = run;
    ensure!(problem.format.is_some(), "--slowest needs a format; give --input, --statement or --problem");
    let (Budget { caps, time, .. }, hints) = (request.budget, hints_from(trial.solution, None));
    let maker = Maker::new(trial.judge.harness, (problem, validation), None, hints, caps, time)?;
    let counting = Counting::of(trial.judge, trial.solution).filter(|_| Counting::is_worth(time));
    let started = Instant::now();
    let max_runs = request.budget.cases.unwrap_or(u64::MAX);
    let slowest = SlowestSearch {
        judge: trial.judge,
        program: trial.solution,
        maker: &maker,
        reference: trial.reference,
        counting: counting.as_ref(),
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
        // Only the slowest input is known not to be declined.
        let others = slowest.others.iter().filter(|_| trial.reference.is_none());
        let cases = [&finding.case].into_iter().chain(others).collect();
        if unless_interrupted(passes_sanitized(run, cases, started.elapsed(), &[], stressed))? == Some(false) {
            return Ok(());
        }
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
