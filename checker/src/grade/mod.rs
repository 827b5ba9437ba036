//! Runs solutions on a suite. `duipai judge` is this alone; `duipai test` adds expectations.

mod sheet;

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Result, bail, ensure};
use serde::Serialize;
use wildmatch::WildMatch;

pub use sheet::{Case, Failure, Sheet};

use crate::files;
use crate::harness::{Harness, needed};
use crate::judge::Judge;
use crate::problem::Problem;
use crate::process::Start;
use crate::program::{Program, Recipe, Unbuilt};
use crate::shard::Shard;
use crate::suite::{Mode, Suite, Test};

/// Which tests to run.
pub struct Selection {
    /// Names, with wildcards. Empty means all.
    pub patterns: Vec<String>,
    pub shard: Shard,
    pub fail_fast: bool,
}

/// Solutions against tests.
#[derive(Default, Serialize)]
pub struct Grid {
    pub name: String,
    pub time_limit: f64,
    pub memory_limit: u64,
    pub tests: Vec<String>,
    pub solutions: Vec<Sheet>,
}

impl Grid {
    pub fn new(problem: &Problem, tests: &[Test], solutions: Vec<Sheet>) -> Self {
        Self {
            name: problem.name.clone(),
            time_limit: problem.manifest.time_limit,
            memory_limit: problem.manifest.memory_limit,
            tests: tests.iter().map(|test| test.name.clone()).collect(),
            solutions,
        }
    }
}

pub fn run(harness: &Harness, problem: &Problem, paths: &[PathBuf], selection: &Selection) -> Result<Grid> {
    let judge = Judge::new(harness, problem)?;
    let all = Suite::load(&judge, problem, Mode::Reuse)?.tests;
    let tests = select(&all, selection)?;
    let built = harness.build_all(paths, &Recipe { sanitize: harness.sanitize, ..problem.recipe() })?;
    let mut sheets = Vec::new();
    for (path, built) in paths.iter().zip(built) {
        if let Err(Unbuilt::CompileError(message)) = built {
            sheets.push(Sheet::uncompiled(files::shown(path), message));
            continue;
        }
        let program = needed("solution", path, built)?;
        let cases =
            run_cases(&judge, &program, &tests.iter().collect::<Vec<_>>(), selection.fail_fast, |_| Start::Cold)?;
        let mut sheet = Sheet::new(&judge, problem, &program, &tests, cases);
        sheet.score(problem, &all);
        sheets.push(sheet);
    }
    Ok(Grid::new(problem, &tests, sheets))
}

fn select(tests: &[Test], selection: &Selection) -> Result<Vec<Test>> {
    let matches = |pattern: &String, test: &Test| *pattern == test.name || WildMatch::new(pattern).matches(&test.name);
    if let Some(idle) = selection.patterns.iter().find(|pattern| !tests.iter().any(|test| matches(pattern, test))) {
        bail!("no test matches {idle}; they have names such as {}", tests[0].name);
    }
    let is_wanted =
        |test: &&Test| selection.patterns.is_empty() || selection.patterns.iter().any(|pattern| matches(pattern, test));
    let chosen: Vec<_> = selection.shard.select(tests.iter().filter(is_wanted)).cloned().collect();
    ensure!(!chosen.is_empty(), "this shard has no tests: there are fewer tests than shards");
    Ok(chosen)
}

/// In parallel. With `fail_fast` the cases end at the first failure, for any number of jobs.
pub fn run_cases(
    judge: &Judge,
    program: &Program,
    tests: &[&Test],
    fail_fast: bool,
    start: impl Fn(&Test) -> Start + Sync,
) -> Result<Vec<Case>> {
    let last = AtomicUsize::new(usize::MAX);
    let numbered: Vec<_> = tests.iter().enumerate().collect();
    let cases = judge.harness.map(&program.name, &numbered, |runner, &(index, test)| {
        if index > last.load(Relaxed) {
            return Ok(None);
        }
        let case = Case::run(judge, runner, program, test, start(test))?;
        if fail_fast && !case.passed() {
            last.fetch_min(index, Relaxed);
        }
        Ok(Some(case))
    })?;
    Ok(cases.into_iter().flatten().take(last.into_inner().saturating_add(1)).collect())
}
