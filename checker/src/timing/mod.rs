//! `duipai time`: how long solutions take, how that grows with the size, and what time limit fits.

mod entrant;
mod fit;
mod growth;
mod ladder;
mod limit;
mod samples;
mod slowest;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Serialize;

pub use entrant::{Role, Timing};
pub use limit::{Advice, Mark};

use crate::harness::Harness;
use crate::judge::Judge;
use crate::problem::Problem;
use crate::process::Limits;
use crate::suite::{Mode, Suite};
use crate::survey::Warning;
use ladder::Ladders;

/// A run may take this many time limits, to show by how much it is too slow.
const PATIENCE: u32 = 3;
/// Spent on each solution's repeated runs, unless the user says otherwise.
const USUAL_REPEATING: Duration = Duration::from_secs(4);

pub struct Request {
    /// Empty means those of the manifest that are right or too slow.
    pub solutions: Vec<PathBuf>,
    /// For the repeated runs of all solutions together.
    pub repeating: Option<Duration>,
    /// Changes the inputs that are drawn for the occasion.
    pub seed: Option<u64>,
}

#[derive(Serialize)]
pub struct Timed {
    pub name: String,
    pub time_limit: f64,
    pub memory_limit: u64,
    pub tests: Vec<String>,
    pub solutions: Vec<Timing>,
    /// `None` when no right solution was timed.
    pub limit: Option<Advice>,
    pub warnings: Vec<Warning>,
}

pub fn run(harness: &Harness, problem: &Problem, request: &Request) -> Result<Timed> {
    ensure!(!harness.sanitize, "sanitizers distort times; leave out --sanitize");
    let mut warnings = Vec::new();
    let (mut entrants, uncompiled) = entrant::enter(harness, problem, &request.solutions, &mut warnings)?;
    let strict = Judge::new(harness, problem)?;
    let mut ladders = Ladders::new(&strict, problem, request.seed);
    let has_only_format = ladders.can_draw() && problem.manifest.tests.is_empty() && problem.stored_tests()?.is_empty();
    let mut tests = if has_only_format { Vec::new() } else { Suite::load(&strict, problem, Mode::Reuse)?.tests };
    tests.extend(ladders.missing_large_tests(&tests)?);
    ladder::measure_sizes(problem, &mut tests)?;

    let share = request.repeating.map_or(USUAL_REPEATING, |all| all / entrants.len().max(1) as u32) / 2;
    let judge = allowing(&strict, strict.limits.cpu * PATIENCE);
    harness.with_runner(|runner| -> Result<()> {
        for entrant in &mut entrants {
            slowest::screen(&judge, runner, entrant, &tests)?;
        }
        slowest::repeat(&judge, runner, &mut entrants, &tests, share)?;
        for entrant in entrants.iter_mut().filter(|entrant| entrant.is_timed()) {
            let ladder = ladders.for_entrant(runner, entrant, &tests)?;
            entrant.growth = growth::measure(&judge, runner, entrant, ladder, share)?;
        }
        Ok(())
    })?;

    let mut solutions: Vec<_> = entrants.into_iter().map(|entrant| entrant.into_timing(&tests)).collect();
    solutions.extend(uncompiled);
    entrant::rank(&mut solutions);
    let limit = Advice::of(&solutions);
    warnings.extend(limit.as_ref().and_then(|advice| advice.warning(problem.manifest.time_limit)));
    Ok(Timed {
        name: problem.name.clone(),
        time_limit: problem.manifest.time_limit,
        memory_limit: problem.manifest.memory_limit,
        tests: tests.into_iter().map(|test| test.name).collect(),
        solutions,
        limit,
        warnings,
    })
}

fn allowing<'a>(judge: &Judge<'a>, cpu: Duration) -> Judge<'a> {
    Judge { limits: Limits { cpu, ..judge.limits }, ..judge.clone() }
}
