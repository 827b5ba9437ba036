//! What `duipai stress` found.

use std::time::Duration;

use serde::Serialize;

use super::run::Run;
use super::start_path::StartPath;
use crate::inputs::{Case, Summary};
use crate::judging::Evidence;
use crate::search::Bounds;
use crate::trial::{SavedCase, Shrunk};
use crate::verdict::Verdict;
use crate::warning::Warning;

#[derive(Default, Serialize)]
pub struct Stressed {
    pub solution: String,
    pub reference: Option<String>,
    pub backend: &'static str,
    /// The rules of judging in words, unless they are the default ones.
    pub rules: Option<String>,
    pub seed: u64,
    pub cases: u64,
    /// Inputs that the reference declined or a validator refused.
    pub skipped: u64,
    /// Inputs past the reference's reach, which the solution passed alone. They are not among `cases`.
    pub ran_alone: u64,
    pub seconds: f64,
    #[serde(flatten)]
    pub summary: Summary,
    /// The greatest size and value that the reference answered, if some input was past its reach.
    pub reach: Option<Bounds>,
    /// What held the rate down, if it was a validator or the start of the programs.
    pub limited_by: Option<String>,
    pub programs: Vec<StartPath>,
    pub warnings: Vec<Warning>,
    pub failure: Option<Counterexample>,
    /// A failure that one of the warnings doubts.
    pub suspect: Option<Counterexample>,
    /// Beside a suspect whose input is in doubt.
    pub edited_sample: Option<EditedFailure>,
    /// After a pass, and with `--slowest`.
    pub slowest: Option<SlowestCase>,
}

#[derive(Serialize)]
pub struct Counterexample {
    pub verdict: Verdict,
    /// The figures are missing for CE, and the files also when they could not be written.
    pub input_file: Option<String>,
    pub answer_file: Option<String>,
    pub regression_file: Option<String>,
    pub size: Option<u64>,
    pub original_size: Option<u64>,
    /// Whether shrinking ran to its end.
    pub is_shrunk: bool,
    /// Whether every simpler input was tried.
    pub is_minimal: bool,
    /// Whether the input is past the reference's reach, so that the solution ran alone.
    pub ran_alone: bool,
    pub evidence: Evidence,
    pub repeat: Option<String>,
}

/// A sample with a few words changed, on which the solution fails too.
#[derive(Serialize)]
pub struct EditedFailure {
    pub sample: String,
    #[serde(flatten)]
    pub failure: Counterexample,
}

#[derive(Serialize)]
pub struct SlowestCase {
    pub input_file: Option<String>,
    pub cpu_ms: f64,
    pub size: u64,
    /// The rest are for `--slowest`. This says what the input is.
    pub family: Option<String>,
    /// On a random input of the same size.
    pub random_cpu_ms: Option<f64>,
    pub regression_file: Option<String>,
}

impl SlowestCase {
    pub(super) fn keep(run: Run, case: &Case, cpu: Duration) -> Self {
        let saved = SavedCase::write(&run.folder.with_extension("slowest"), &case.input, None);
        Self {
            input_file: saved.ok().map(|saved| saved.input_file),
            cpu_ms: milliseconds(cpu),
            size: case.size,
            family: None,
            random_cpu_ms: None,
            regression_file: None,
        }
    }
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

impl Counterexample {
    pub fn uncompiled(message: String) -> Self {
        Self::without_input(Verdict::Ce, Evidence { reason: message, ..Evidence::default() })
    }

    fn without_input(verdict: Verdict, evidence: Evidence) -> Self {
        Self {
            verdict,
            input_file: None,
            answer_file: None,
            regression_file: None,
            size: None,
            original_size: None,
            is_shrunk: false,
            is_minimal: false,
            ran_alone: false,
            evidence,
            repeat: None,
        }
    }

    /// Describes the finding and saves it. A failure to save it does not hide it.
    pub(super) fn keep(run: Run, shrunk: &Shrunk) -> Self {
        let Run { problem, request, trial, folder, .. } = run;
        let (harness, finding) = (trial.judge.harness, &shrunk.finding);
        let mut counterexample = Self {
            size: Some(finding.case.size),
            original_size: Some(shrunk.original_size),
            is_shrunk: shrunk.is_complete,
            is_minimal: shrunk.is_minimal,
            ran_alone: trial.ran_alone(finding),
            ..Self::without_input(finding.attempt.verdict, finding.evidence(harness, problem))
        };
        trial.explain(
            &mut counterexample.evidence,
            &finding.case.input,
            finding.case.answer.as_ref(),
            &finding.attempt,
        );
        match finding.save(folder) {
            Ok(saved) => {
                let solution = request.solution.to_string_lossy();
                let reference =
                    request.reference.as_ref().filter(|_| !counterexample.ran_alone).map(|path| path.to_string_lossy());
                let programs = [&*solution].into_iter().chain(reference.as_deref());
                let arguments: Vec<_> = programs.chain(request.repeated.iter().map(String::as_str)).collect();
                counterexample.repeat = Some(saved.replay_command(harness, problem, &arguments));
                counterexample.input_file = Some(saved.input_file);
                counterexample.answer_file = saved.answer_file;
            }
            Err(error) => harness.note(&format!("the counterexample could not be saved: {error:#}")),
        }
        counterexample
    }
}
