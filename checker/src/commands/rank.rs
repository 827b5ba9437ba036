//! `duipai rank`: judges every contestant on every problem, and ranks them.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::harness::Harness;
use crate::problem::contest::Contest;
use crate::process;
use crate::rank::{self, Marker, Standings};
use crate::text;
use crate::warning::{Warning, WarningKind};

#[derive(Serialize)]
pub struct Ranked {
    pub title: String,
    pub problems: Vec<RankedProblem>,
    #[serde(flatten)]
    pub standings: Standings,
    /// How many runs of a source on a test were made now, and how many were kept from before.
    pub new_runs: usize,
    pub kept_runs: usize,
    pub warnings: Vec<Warning>,
}

#[derive(Serialize)]
pub struct RankedProblem {
    pub name: String,
    pub max_score: f64,
    pub time_limit: f64,
    pub memory_limit: u64,
    pub tests: Vec<String>,
}

/// With `afresh`, nothing is taken from earlier runs.
pub fn run(harness: &Harness, contest: &Contest, submissions: &Path, afresh: bool) -> Result<Ranked> {
    let mut warnings = contest.warnings.clone();
    warnings.extend(lack_of_confinement(harness));
    let hand_ins = rank::collect(submissions, &contest.problems, &harness.toolchain.config, &mut warnings)?;
    ensure!(
        hand_ins.iter().any(|hand_in| hand_in.has_sources() || !hand_in.errors.is_empty()),
        "nobody in {} has a source; expected NAME/PROBLEM.cpp or NAME/PROBLEM/PROBLEM.cpp, where PROBLEM is one of {}",
        submissions.display(),
        text::listed(contest.problems.iter().map(|problem| problem.name.clone()))
    );
    // A broken problem is found before anybody is judged.
    let prepare =
        |problem| Marker::new(harness, problem, submissions, afresh).with_context(|| format!("in {}", problem.given));
    let markers = contest.problems.iter().map(prepare).collect::<Result<Vec<_>>>()?;
    let mut marks = Vec::new();
    for (index, marker) in markers.iter().enumerate() {
        let candidates = hand_ins.iter().map(|hand_in| &hand_in.candidates[index]);
        marks.push(marker.mark(candidates.filter(|sources| sources.len() == 1).flatten().collect())?);
        let name_it = |it: Warning| Warning { message: format!("{}: {}", marker.problem.name, it.message), ..it };
        warnings.extend(marker.warnings().into_iter().map(name_it));
    }
    let describe = |marker: &Marker| RankedProblem {
        name: marker.problem.name.clone(),
        max_score: marker.problem.points(),
        time_limit: marker.problem.manifest.time_limit,
        memory_limit: marker.problem.manifest.memory_limit,
        tests: marker.test_names(),
    };
    Ok(Ranked {
        title: contest.title("en"),
        problems: markers.iter().map(describe).collect(),
        standings: Standings::new(&hand_ins, &contest.problems, &marks, &mut warnings),
        new_runs: markers.iter().map(|marker| marker.runs().0).sum(),
        kept_runs: markers.iter().map(|marker| marker.runs().1).sum(),
        warnings,
    })
}

fn lack_of_confinement(harness: &Harness) -> Option<Warning> {
    let cause = match harness.toolchain.confinement.is_on() {
        true => process::backend().shortcomings(true)?,
        false => "confinement is off".to_owned(),
    };
    Some(WarningKind::Unconfined.saying(format!("{cause}, so a contestant's program may be able to cheat")))
}
