//! Compares the right solutions with the brute force on every small input.

use anyhow::{Result, ensure};
use duipai_generators::{Format, Input};
use serde::Serialize;

use super::in_order::Workers;
use super::pair::Trial;
use super::reference::{Reference, ReferenceLimits};
use super::results::{Failure, SolutionResult};
use super::search::{Budget, search};
use super::submission::Submission;
use crate::harness::Harness;
use crate::inputs::{Case, Validation};
use crate::judging::{Expect, Judge};
use crate::problem::Problem;
use crate::process::Start;
use crate::program::Program;
use crate::text::counted;
use crate::warning::{Doubted, Warning, WarningKind};

const MAX_INPUTS: usize = 1_000_000;

#[derive(Serialize)]
pub struct Exhaustive {
    pub max_size: u64,
    pub inputs: usize,
    /// Those that ran on every one of the inputs.
    pub solutions: usize,
    /// False when some inputs could not be listed.
    pub is_complete: bool,
    /// Inputs of the format that a validator refused or the brute force declined. They are not among `inputs`.
    pub refused: usize,
    /// Right solutions that were not compared, because they start slowly.
    pub left_out: Vec<String>,
}

impl Exhaustive {
    /// What was done, in one line.
    pub fn describe(&self) -> String {
        let (solutions, all) = (counted(self.solutions, "solution"), if self.is_complete { "all" } else { "only" });
        let mut line =
            format!("{solutions} against the brute force on {all} {} inputs up to size {}", self.inputs, self.max_size);
        if self.refused > 0 {
            line += &format!("  that are valid; {} more were refused", self.refused);
        }
        if !self.left_out.is_empty() {
            line += &format!("\n  not compared, since not native: {}", self.left_out.join(", "));
        }
        line
    }
}

/// `results` are those of the `right` solutions; a disagreement is entered there.
pub fn compare_exhaustively(
    judge: &Judge,
    problem: &Problem,
    right: &[&Submission],
    results: &mut [SolutionResult],
    warnings: &mut Vec<Warning>,
) -> Result<Option<Exhaustive>> {
    let harness = judge.harness;
    let (Some(max_size), Some(format)) = (problem.manifest.exhaustive, &problem.format) else { return Ok(None) };
    let reaches_far_enough = |submission: &&&Submission| {
        submission.expectation.is_brute_force() && submission.expectation.max_size() >= max_size
    };
    let mut warn = |message: &str| warnings.push(WarningKind::NotExhaustive.doubting(Doubted::Pass, message));
    // A solution that was not built is reported as that.
    let Some(brute) = right.iter().find(reaches_far_enough) else { return Ok(None) };
    let brute = Reference::new(judge, brute.program.clone(), ReferenceLimits::Searching);
    let is_other = |program: &Program| program.identity != brute.program.identity;
    let others = || right.iter().map(|submission| &submission.program).filter(|program| is_other(program));
    if others().next().is_none() {
        if problem.manifest.solutions.iter().filter(|listed| listed.is_right()).count() == right.len() {
            warn("`exhaustive` did nothing; list a right solution besides the brute force");
        }
        return Ok(None);
    }
    let has_native = others().any(Program::is_native);
    let is_compared = |program: &Program| program.is_native() || !has_native;
    let left_out = others().filter(|program| !is_compared(program)).map(|program| program.name.clone()).collect();

    let (inputs, is_complete) = list_inputs(format, max_size)?;
    if !is_complete {
        warn(&format!(
            "some inputs up to size {max_size} could not be listed, so they were not tried; lower `exhaustive`"
        ));
    }
    let cases = answer_valid_inputs(harness, problem, &inputs, &brute)?;
    ensure!(!cases.is_empty(), "the validator refuses every input up to size {max_size}; raise `exhaustive`");

    let mut solutions = 0;
    for (Submission { program, .. }, result) in right.iter().zip(results) {
        if !is_compared(program) || !is_other(program) || result.complaint.is_some() {
            continue;
        }
        let trial = Trial::new(judge, program, Some(&brute));
        let Some(finding) = search(&trial, Workers::All, &cases, None, None, Budget::UNLIMITED)?.finding else {
            solutions += 1;
            continue;
        };
        let saved = finding.save(&harness.case_folder([&problem.name, &program.name]))?;
        result.verdict = finding.attempt.verdict;
        result.complaint = Some(format!("{} against the brute force {}", result.verdict, brute.program.name));
        result.failure = Some(Failure {
            test: "exhaustive".to_owned(),
            evidence: finding.evidence(harness, problem),
            repeat: saved.replay_command(harness, problem, &[&program.name, &brute.program.name]),
        });
    }
    let refused = inputs.len() - cases.len();
    Ok(Some(Exhaustive { max_size, inputs: cases.len(), solutions, is_complete, refused, left_out }))
}

/// Also says whether they are all that there are.
fn list_inputs(format: &Format, max_size: u64) -> Result<(Vec<Input>, bool)> {
    let mut listing = format.enumerate(max_size);
    let inputs: Vec<_> = listing.by_ref().take(MAX_INPUTS + 1).collect();
    ensure!(inputs.len() <= MAX_INPUTS, "there are over {MAX_INPUTS} inputs up to size {max_size}; lower `exhaustive`");
    ensure!(!inputs.is_empty(), "no input is as small as {max_size}; raise `exhaustive`");
    Ok((inputs, listing.is_complete()))
}

fn answer_valid_inputs(harness: &Harness, problem: &Problem, inputs: &[Input], brute: &Reference) -> Result<Vec<Case>> {
    let validation = Validation::new(harness, problem)?;
    let answered = harness.map("every small input", inputs, |runner, input| {
        let Ok(case) = validation.consult_validators(runner, input.clone().into())? else { return Ok(None) };
        let answer = brute.answer(runner, &case.input, Expect::Plausible, brute.options.starting(Start::Warm))?;
        let answer = match answer {
            Err(failure) if failure.is_declined => return Ok(None),
            answer => answer.map_err(|failure| failure.into_error("as the brute force of `exhaustive`"))?,
        };
        Ok(Some(case.with_answer(answer)))
    })?;
    Ok(answered.into_iter().flatten().collect())
}
