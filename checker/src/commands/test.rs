//! `duipai test`: holds each of a problem's solutions to what the manifest expects of it.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use serde::Serialize;

use crate::harness::Harness;
use crate::inputs::Summary;
use crate::judging::Judge;
use crate::problem::manifest::Group;
use crate::problem::{MANIFEST, Problem};
use crate::program::Unbuilt;
use crate::trial::suite::{Mode, Suite, Test};
use crate::trial::{
    Exhaustive, Expectation, Results, SolutionResult, Submission, Uncompiled, Workers, build_submissions,
    check_wrong_solutions, compare_exhaustively, doubt_about_skipping, unless_interrupted,
};
use crate::warning::{Doubted, Warning, WarningKind};
use crate::{files, process, text};

#[derive(Serialize)]
pub struct Tested {
    pub backend: &'static str,
    pub problems: Vec<TestedProblem>,
    /// Whether a missing compiler makes a pass inconclusive.
    pub requires_every_tool: bool,
}

#[derive(Default, Serialize)]
pub struct TestedProblem {
    #[serde(flatten)]
    pub results: Results,
    #[serde(flatten)]
    pub summary: Summary,
    pub groups: Vec<GroupSummary>,
    pub exhaustive: Option<Exhaustive>,
    pub warnings: Vec<Warning>,
    /// What was left out for want of a compiler: solutions, or the problem itself.
    pub skipped: Vec<String>,
    /// Why nothing can be concluded.
    pub error: Option<String>,
}

#[derive(Serialize)]
pub struct GroupSummary {
    pub name: String,
    pub points: f64,
    /// How many it has.
    pub tests: usize,
    pub max_size: u64,
}

/// The problems in or a little below each path. Those further down are named.
pub fn discover(harness: &Harness, paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    const DEPTH: usize = 3;
    const NAMED_DEPTH: usize = 6;
    let mut found = Vec::new();
    for path in paths {
        if !path.is_dir() || path.join(MANIFEST).exists() {
            found.push(path.clone());
            continue;
        }
        let entries = walkdir::WalkDir::new(path).max_depth(NAMED_DEPTH).sort_by_file_name().into_iter();
        let entries = entries.filter_map(|entry| entry.inspect_err(|error| harness.note(&error.to_string())).ok());
        let (manifests, deeper): (Vec<_>, Vec<_>) =
            entries.filter(|entry| entry.file_name() == MANIFEST).partition(|entry| entry.depth() <= DEPTH);
        if !deeper.is_empty() {
            let names = text::listed(deeper.iter().map(|entry| files::shown(files::folder_of(entry.path()))));
            harness.note(&format!("these problems lie too deep to be tested unless you name them: {names}"));
        }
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
pub fn run(harness: &Harness, problems: &[Problem], skips_missing: bool) -> Result<Tested> {
    let mut tested = Vec::new();
    for problem in problems.iter().take_while(|_| !process::is_interrupted()) {
        let mut result = TestedProblem { results: Results::new(problem, &[], Vec::new()), ..TestedProblem::default() };
        if let Err(error) = unless_interrupted(test_problem(harness, problem, &mut result)) {
            match error.downcast_ref() {
                Some(Unbuilt::MissingTool(_)) => {
                    result.skipped.push(format!("the problem {}: {error:#}", problem.name))
                }
                _ => result.error = Some(format!("{error:#}")),
            }
        }
        if !skips_missing {
            result.warnings.extend(result.skipped.iter().map(|missing| doubt_about_skipping(missing)));
        }
        tested.push(result);
    }
    Ok(Tested { backend: process::backend().name(), problems: tested, requires_every_tool: !skips_missing })
}

fn test_problem(harness: &Harness, problem: &Problem, result: &mut TestedProblem) -> Result<()> {
    let listed = &problem.manifest.solutions;
    ensure!(!listed.is_empty(), "nothing to check: {} lists no solutions", problem.given);
    let wanted: Vec<_> = listed.iter().map(|listed| (problem.locate(&listed.path), Expectation::of(listed))).collect();
    let submissions = build_submissions(harness, problem, &wanted)?;
    let judge = Judge::new(harness, problem)?;
    let (Suite { tests, summary, warnings }, drift) = Suite::load_despite_drift(&judge, problem, Mode::Regenerate)?;
    (result.summary, result.warnings, result.skipped) = (summary, warnings, submissions.skipped);
    result.groups = group_summaries(problem, &tests);
    result.warnings.extend(problem.differing_bounds()?);
    let something_to_check = require_something_to_check(problem, &submissions.compiled, &tests, &mut result.warnings);

    let (right, wrong): (Vec<_>, Vec<_>) =
        submissions.compiled.iter().partition(|submission| submission.expectation.is_right());
    // They are entered one by one, so that an interrupt shows those that are done.
    result.results = Results::new(problem, &tests, Vec::new());
    let solutions = &mut result.results.solutions;
    for submission in &right {
        let results = submission.run_until_failure(&judge, Workers::All, &submission.own_tests(&tests), &tests)?;
        solutions.push(SolutionResult::new(harness, problem, &submission.program, &tests, results)?);
    }
    result.exhaustive = compare_exhaustively(&judge, problem, &right, solutions, &mut result.warnings)?;
    solutions.extend(check_wrong_solutions(&judge, problem, &wrong, &tests)?);
    solutions.iter_mut().for_each(|solution| solution.score(problem, &tests));
    for Uncompiled { name, message, expectation } in submissions.uncompiled {
        solutions.push(SolutionResult::uncompiled(name, message, expectation));
    }
    result.warnings.extend(judge.warnings());
    let has_complaint = solutions.iter().any(|solution| solution.complaint.is_some());
    match drift {
        // A solution that was broken by an edit is the news; its drift only follows from that.
        Some(drift) if has_complaint => result.warnings.push(WarningKind::Drift.saying(drift.to_string())),
        Some(drift) => return Err(drift),
        None if has_complaint => {}
        None => something_to_check?,
    }
    Ok(())
}

fn group_summaries(problem: &Problem, tests: &[Test]) -> Vec<GroupSummary> {
    let summary = |(index, group): (usize, &Group)| {
        let sizes: Vec<_> = tests.iter().filter(|test| test.groups.contains(&index)).map(|test| test.size).collect();
        let max_size = sizes.iter().copied().max().unwrap_or(0);
        GroupSummary { name: group.name.clone(), points: group.points, tests: sizes.len(), max_size }
    };
    problem.manifest.groups.iter().enumerate().map(summary).collect()
}

/// The reference always agrees with its own answers, and so does a copy of it.
fn require_something_to_check(
    problem: &Problem,
    submissions: &[Submission],
    tests: &[Test],
    warnings: &mut Vec<Warning>,
) -> Result<()> {
    let Some(first) = submissions.first() else { bail!("nothing to check: no solution could be built") };
    let is_self_judged = tests.iter().any(|test| !test.answer_is_written);
    for (index, submission) in submissions.iter().enumerate() {
        let name = &submission.program.name;
        let is_exhausted = submission.expectation.is_right() && problem.manifest.exhaustive.is_some();
        ensure!(
            is_exhausted || !submission.own_tests(tests).is_empty(),
            "nothing to check: no test is within the `max_size` of {name}"
        );
        if let Some(copy) =
            submissions[..index].iter().find(|other| other.program.identity == submission.program.identity)
        {
            warnings.push(WarningKind::SameSource.saying(format!(
                "{} and {name} have the same source; remove or replace one of them",
                copy.program.name
            )));
        }
    }
    if is_self_judged && submissions.iter().all(|submission| submission.program.identity == first.program.identity) {
        let message =
            format!("only {} vouches for the answers that it wrote; list a different solution", first.program.name);
        let is_interactive = problem.manifest.interactor.is_some();
        let has_other_judge = tests.iter().any(|test| test.answer_is_written) || is_interactive;
        ensure!(submissions.len() == 1 && has_other_judge, "nothing to check: {message}");
        warnings.extend((!is_interactive).then(|| WarningKind::OneSolution.doubting(Doubted::Pass, message)));
    }
    Ok(())
}
