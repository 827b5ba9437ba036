//! `duipai run`: builds a program and runs it once, in plain view.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use crate::blob::Blob;
use crate::harness::{Harness, needed};
use crate::judging::Judge;
use crate::problem::Problem;
use crate::process::Streams;
use crate::program::{Recipe, Unbuilt};
use crate::trial::locate_crash;
use crate::verdict::Verdict;
use crate::{files, text};

#[derive(Default, Serialize)]
pub struct Ran {
    pub name: String,
    /// `None` when it ended well. Nothing has checked its output.
    pub verdict: Option<Verdict>,
    pub reason: String,
    /// The line at which it crashed.
    pub crash: Option<String>,
    pub compiler_message: Option<String>,
    pub cpu_ms: f64,
    pub wall_ms: f64,
    pub memory_kib: u64,
    /// Set where stdout is taken by JSON.
    pub output: Option<String>,
    #[serde(skip)]
    pub ends_in_a_line: bool,
}

/// `on_start` is called when the build is over.
pub fn run(
    harness: &Harness,
    problem: &Problem,
    path: &Path,
    input: Blob,
    streams: Streams,
    on_start: impl FnOnce(),
) -> Result<Ran> {
    let judge = Judge::new(harness, problem)?;
    harness.require_effect_on(&[path.to_owned()], &[])?;
    let recipe = Recipe { sanitize: harness.sanitize, precompile: true, ..problem.recipe() };
    let built = harness.build_all(&[path.to_owned()], &recipe)?.remove(0);
    let ran = Ran { name: files::shown(path), ..Ran::default() };
    if let Err(Unbuilt::CompileError(message)) = built {
        let reason = "does not compile".to_owned();
        return Ok(Ran { verdict: Some(Verdict::Ce), reason, compiler_message: Some(message), ..ran });
    }
    let program = needed("program", path, built)?;
    on_start();
    let (attempt, watched) = harness.with_runner(|runner| judge.run_live(runner, &program, input, streams))?;
    let outcome = &attempt.outcome;
    let advice = match attempt.verdict {
        Verdict::Tle => format!("; the limit is {} s, and --time-limit sets another", problem.manifest.time_limit),
        _ => String::new(),
    };
    Ok(Ran {
        verdict: (!attempt.passed()).then_some(attempt.verdict),
        reason: text::visible(attempt.reason.clone() + &advice),
        crash: locate_crash(&judge, &program, &watched.input, outcome.ending),
        cpu_ms: outcome.cpu.as_micros() as f64 / 1000.0,
        wall_ms: outcome.wall.as_micros() as f64 / 1000.0,
        memory_kib: outcome.memory_kib,
        ends_in_a_line: watched.ends_in_a_line,
        ..ran
    })
}
