//! `duipai test`: holds each of a problem's solutions to what the manifest expects of it.

mod exhaustive;
mod wrong;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use serde::Serialize;

use crate::grade::{self, Case, Grid, Sheet};
use crate::harness::Harness;
use crate::judge::Judge;
use crate::problem::manifest::Solution;
use crate::problem::{MANIFEST, Problem};
use crate::process::Start;
use crate::program::{Program, Recipe, Unbuilt};
use crate::suite::{Mode, Suite, Test};
use crate::survey::{Summary, Warning};
use crate::verdict::Verdict;
use crate::{files, process};

#[derive(Serialize)]
pub struct Tested {
    pub problems: Vec<TestedProblem>,
    /// Whether a missing compiler is a failure.
    pub requires_every_tool: bool,
}

#[derive(Default, Serialize)]
pub struct TestedProblem {
    #[serde(flatten)]
    pub grid: Grid,
    #[serde(flatten)]
    pub summary: Summary,
    pub exhaustive: Option<exhaustive::Exhausted>,
    pub warnings: Vec<Warning>,
    /// What was left out for want of a compiler: solutions, or the problem itself.
    pub skipped: Vec<String>,
    /// Why nothing can be concluded.
    pub error: Option<String>,
}

/// A listed solution that compiled.
struct Entrant<'a> {
    listed: &'a Solution,
    program: Program,
    /// The tests within its `max_size`, and the greatest size among them.
    tests: Vec<&'a Test>,
    largest: u64,
}

/// The problems in or a little below each path.
pub fn discover(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    const DEPTH: usize = 3;
    let mut found = Vec::new();
    for path in paths {
        if !path.is_dir() || path.join(MANIFEST).exists() {
            found.push(path.clone());
            continue;
        }
        let entries = walkdir::WalkDir::new(path).max_depth(DEPTH).sort_by_file_name().into_iter().flatten();
        let manifests: Vec<_> = entries.filter(|entry| entry.file_name() == MANIFEST).collect();
        ensure!(
            !manifests.is_empty(),
            "there is no {MANIFEST} in {}; for a plain folder of tests, use `duipai judge`",
            path.display()
        );
        found.extend(manifests.iter().map(|entry| PathBuf::from(files::shown(files::folder_of(entry.path())))));
    }
    Ok(found)
}

/// One broken problem does not hide the results of the others.
pub fn run(harness: &Harness, problems: &[Problem], requires_every_tool: bool) -> Result<Tested> {
    let mut tested = Vec::new();
    for problem in problems {
        let mut result = TestedProblem { grid: Grid::new(problem, &[], Vec::new()), ..TestedProblem::default() };
        if let Err(error) = examine(harness, problem, &mut result) {
            process::check_interrupt()?;
            match error.downcast_ref() {
                Some(Unbuilt::MissingTool(_)) => {
                    result.skipped.push(format!("the problem {}: {error:#}", problem.name))
                }
                _ => result.error = Some(format!("{error:#}")),
            }
        }
        tested.push(result);
    }
    Ok(Tested { problems: tested, requires_every_tool })
}

fn examine(harness: &Harness, problem: &Problem, result: &mut TestedProblem) -> Result<()> {
    let listed = &problem.manifest.solutions;
    ensure!(!listed.is_empty(), "nothing to check: {} lists no solutions", problem.given);
    let paths: Vec<_> = listed.iter().map(|solution| problem.locate(&solution.path)).collect();
    let built = harness.build_all(&paths, &Recipe { sanitize: harness.sanitize, ..problem.recipe() })?;
    let judge = Judge::new(harness, problem)?;
    let (suite, drift) = Suite::load_despite_drift(&judge, problem, Mode::Regenerate)?;

    let (mut entrants, mut uncompiled) = (Vec::new(), Vec::new());
    for ((listed, path), built) in listed.iter().zip(&paths).zip(built) {
        match built {
            Ok(program) => entrants.push(Entrant::new(listed, program, &suite.tests)),
            Err(Unbuilt::CompileError(message)) => uncompiled.push(uncompiled_sheet(listed, path, message)),
            Err(missing) => result.skipped.push(format!("{} {missing}", files::shown(path))),
        }
    }
    result.warnings = suite.warnings;
    result.summary = suite.summary;
    let vacuity = require_something_to_check(problem, &entrants, &suite.tests, &mut result.warnings);

    let (right, wrong): (Vec<_>, Vec<_>) = entrants.iter().partition(|entrant| entrant.listed.is_right());
    let mut sheets = Vec::new();
    for entrant in &right {
        let cases = entrant.run_until_failure(&judge, &entrant.tests)?;
        sheets.push(Sheet::new(&judge, problem, &entrant.program, &suite.tests, cases));
    }
    result.exhaustive = exhaustive::compare(&judge, problem, &right, &mut sheets)?;
    sheets.extend(wrong::pursue_all(&judge, problem, &wrong, &suite.tests)?);
    sheets.iter_mut().for_each(|sheet| sheet.score(problem, &suite.tests));
    sheets.extend(uncompiled);
    let has_complaint = sheets.iter().any(|sheet| sheet.complaint.is_some());
    result.grid = Grid::new(problem, &suite.tests, sheets);
    match drift {
        // A solution that was broken by an edit is the news; its drift only follows from that.
        Some(drift) if has_complaint => result.warnings.push(Warning { kind: "drift", message: drift.to_string() }),
        Some(drift) => return Err(drift),
        None if has_complaint => {}
        None => vacuity?,
    }
    Ok(())
}

impl<'a> Entrant<'a> {
    fn new(listed: &'a Solution, program: Program, tests: &'a [Test]) -> Self {
        let tests: Vec<_> = tests.iter().filter(|test| listed.max_size.is_none_or(|most| test.size <= most)).collect();
        Self { listed, program, largest: tests.iter().map(|test| test.size).max().unwrap_or(0), tests }
    }

    /// Starting an interpreter is most of a small test's cost. The largest tests set the time and memory
    /// that are shown, so they run as on a judge.
    fn start_for(&self, test: &Test) -> Start {
        if self.program.is_native() || test.size >= self.largest / 2 { Start::Cold } else { Start::Warm }
    }

    fn run_until_failure(&self, judge: &Judge, tests: &[&Test]) -> Result<Vec<Case>> {
        grade::run_cases(judge, &self.program, tests, true, |test| self.start_for(test))
    }
}

fn uncompiled_sheet(listed: &Solution, path: &Path, message: String) -> Sheet {
    let sheet = Sheet::uncompiled(files::shown(path), message);
    let complaint = sheet.complaint.clone().filter(|_| !listed.expect.contains(&Verdict::Ce));
    Sheet {
        complaint,
        expected: if listed.is_right() { sheet.expected.clone() } else { listed.expect.clone() },
        ..sheet
    }
}

/// The reference always agrees with its own answers, and so does a copy of it.
fn require_something_to_check(
    problem: &Problem,
    entrants: &[Entrant],
    tests: &[Test],
    warnings: &mut Vec<Warning>,
) -> Result<()> {
    let Some(first) = entrants.first() else { bail!("nothing to check: no solution could be built") };
    let is_self_judged = tests.iter().any(|test| !test.answer_is_written);
    for (index, entrant) in entrants.iter().enumerate() {
        let name = &entrant.program.name;
        let is_exhausted = entrant.listed.is_right() && problem.manifest.exhaustive.is_some();
        ensure!(
            is_exhausted || !entrant.tests.is_empty(),
            "nothing to check: no test is within the `max_size` of {name}"
        );
        if let Some(twin) = entrants[..index].iter().find(|other| other.program.identity == entrant.program.identity) {
            warnings.push(Warning {
                kind: "same-source",
                message: format!("{} and {name} have the same source", twin.program.name),
            });
        }
    }
    if is_self_judged && entrants.iter().all(|entrant| entrant.program.identity == first.program.identity) {
        let lone =
            format!("only {} vouches for the answers that it wrote; list a different solution", first.program.name);
        let has_other_judge = tests.iter().any(|test| test.answer_is_written) || problem.manifest.interactor.is_some();
        ensure!(entrants.len() == 1 && has_other_judge, "nothing to check: {lone}");
        warnings.push(Warning { kind: "one-solution", message: lone });
    }
    Ok(())
}
