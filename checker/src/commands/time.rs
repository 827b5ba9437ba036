//! `duipai time`: how long solutions take, how that grows with the size, and what time limit fits.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use serde::Serialize;

use crate::deadline::Deadline;
use crate::harness::Harness;
use crate::judging::Judge;
use crate::problem::Problem;
use crate::process::Runner;
use crate::timing::{self, Advice, ExtraTests, Role, TimedSolution, Timing};
use crate::trial::suite::{Mode, Suite, Test};
use crate::trial::{Expectation, SlowInputs, build_submissions, doubt_about_skipping, unless_interrupted};
use crate::verdict::Verdict;
use crate::warning::{Warning, WarningKind};

/// Spent on each solution's repeated runs, unless the user says otherwise.
const USUAL_REPEATING: Duration = Duration::from_secs(4);
/// Of the time that is left under `--seconds`, each step gets this share. The search for slow inputs gets the rest.
const SHARE_FOR_EVERY_TEST: f64 = 0.4;
const SHARE_FOR_SLOWEST_TESTS: f64 = 0.25;
const SHARE_FOR_GROWTH: f64 = 0.85;

pub struct Request {
    /// Empty means those of the manifest that are right or too slow.
    pub solutions: Vec<PathBuf>,
    /// For all runs of all solutions, once the tests are ready.
    pub time: Option<Duration>,
    /// The one size to time, in place of the tests.
    pub size: Option<u64>,
    pub skips_missing: bool,
    /// Changes the inputs that are drawn for the occasion.
    pub seed: Option<u64>,
}

#[derive(Serialize)]
pub struct Timed {
    pub name: String,
    pub time_limit: f64,
    pub memory_limit: u64,
    /// The one that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<u64>,
    pub tests: Vec<String>,
    pub solutions: Vec<Timing>,
    /// `None` when no right solution was timed, or only one size.
    pub limit: Option<Advice>,
    pub warnings: Vec<Warning>,
}

pub fn run(harness: &Harness, problem: &Problem, request: &Request) -> Result<Timed> {
    ensure!(!harness.sanitize, "sanitizers distort times; leave out --sanitize");
    let submissions = build_submissions(harness, problem, &worth_timing(problem, request)?)?;
    if let Some(missing) = submissions.skipped.first() {
        ensure!(request.solutions.is_empty(), "the solution {missing}");
        if submissions.compiled.is_empty() && submissions.uncompiled.is_empty() {
            bail!("nothing to time: {missing}");
        }
    }
    let mut warnings = Vec::new();
    for missing in &submissions.skipped {
        match request.skips_missing {
            true => harness.note(&format!("skipped: {missing}")),
            false => warnings.push(doubt_about_skipping(missing)),
        }
    }

    let judge = Judge::new(harness, problem)?;
    let mut extra = ExtraTests::new(&judge, problem, request.seed);
    let tests = match request.size {
        Some(size) => timing::tests_of_size(&judge, problem, &mut extra, size)?,
        None => all_tests(&judge, problem, &mut extra, &mut warnings)?,
    };
    let mut timed: Vec<_> = submissions.compiled.into_iter().map(|it| TimedSolution::new(problem, it)).collect();
    let mut slow_inputs = None;
    match request.size {
        Some(_) => timing::keep_to_one_size(harness, &mut timed, &tests)?,
        None => slow_inputs = SlowInputs::new(&judge, problem, request.seed.unwrap_or(1))?,
    }
    // Half is for the slowest tests and half for the growing sizes. The search for slow inputs gets as much again.
    let repeating = request.time.map_or(USUAL_REPEATING, |all| all / timed.len().max(1) as u32) / 2;
    let deadline = Deadline::after(request.time);
    let measuring =
        harness.with_runner(|runner| measure(&judge, runner, &mut timed, &tests, &mut extra, repeating, deadline));
    if unless_interrupted(measuring)?.is_none() {
        timed.retain(|solution| !solution.is_timed());
    }
    let cut_short: Vec<_> = timed.iter().filter(|it| it.is_cut_short).map(|it| it.program.name.clone()).collect();
    if !cut_short.is_empty() {
        let names = cut_short.join(", ");
        let message = format!("the time ran out before every test was run by {names}; give more --seconds");
        warnings.push(WarningKind::Untried.saying(message));
    }

    let programs: Vec<_> = timed.iter().map(|solution| solution.program.clone()).collect();
    let mut solutions: Vec<_> = timed.into_iter().map(TimedSolution::into_timing).collect();
    if let Some(slow_inputs) = slow_inputs {
        let is_right = |(_, timing): &(_, &Timing)| timing.role == Role::Right && timing.complaint.is_none();
        let right: Vec<_> = programs.iter().zip(&solutions).filter(is_right).collect();
        for (done, (program, timing)) in right.iter().enumerate() {
            let deadline = deadline.split(right.len() - done).at_most(repeating);
            let slower = slow_inputs.slower_than_tests(program, timing.cpu_ms.unwrap_or_default(), deadline);
            warnings.extend(unless_interrupted(slower)?.flatten());
        }
    }
    solutions.extend(submissions.uncompiled.into_iter().map(Timing::uncompiled));
    timing::set_ratios(&mut solutions);
    let limit = Advice::of(&solutions).filter(|_| request.size.is_none());
    warnings.extend(limit.as_ref().and_then(|advice| advice.warning(problem.manifest.time_limit)));
    warnings.extend(judge.warnings());
    Ok(Timed {
        name: problem.name.clone(),
        time_limit: problem.manifest.time_limit,
        memory_limit: problem.manifest.memory_limit,
        size: request.size,
        tests: tests.into_iter().map(|test| test.name).collect(),
        solutions,
        limit,
        warnings,
    })
}

/// The problem's own, and large ones if it has none.
fn all_tests(
    judge: &Judge,
    problem: &Problem,
    extra: &mut ExtraTests,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Test>> {
    let has_only_format = extra.can_draw() && problem.manifest.tests.is_empty() && problem.stored_tests()?.is_empty();
    let suite = (!has_only_format).then(|| Suite::load(judge, problem, Mode::Reuse)).transpose()?;
    warnings.extend(suite.iter().flat_map(Suite::file_warnings));
    let mut tests = suite.map(|suite| suite.tests).unwrap_or_default();
    tests.extend(extra.missing_large_tests(&tests)?);
    Ok(tests)
}

/// `repeating` is the time for one solution's repeated runs in one step.
fn measure<'a>(
    judge: &Judge,
    runner: &mut Runner,
    timed: &mut [TimedSolution<'a>],
    tests: &'a [Test],
    extra: &mut ExtraTests,
    repeating: Duration,
    deadline: Deadline,
) -> Result<()> {
    let (count, step) = (timed.len(), deadline.share(SHARE_FOR_EVERY_TEST));
    for (done, solution) in timed.iter_mut().enumerate() {
        timing::run_every_test(judge, runner, solution, tests, step.split(count - done))?;
    }
    timing::repeat_slowest_tests(judge, runner, timed, repeating, deadline.share(SHARE_FOR_SLOWEST_TESTS))?;
    let step = deadline.share(SHARE_FOR_GROWTH);
    for (done, solution) in timed.iter_mut().enumerate().filter(|(_, it)| it.is_timed() && !it.runs_one_size) {
        let deadline = step.split(count - done);
        let series = extra.series_for(runner, solution, tests, deadline)?;
        solution.growth = timing::measure_growth(judge, runner, solution, series, repeating, deadline)?;
    }
    Ok(())
}

/// Those that were named, or else the manifest's right and too-slow solutions.
fn worth_timing<'a>(problem: &'a Problem, request: &Request) -> Result<Vec<(PathBuf, Expectation<'a>)>> {
    if !request.solutions.is_empty() {
        return Ok(request.solutions.iter().map(|path| (path.clone(), Expectation::of_path(problem, path))).collect());
    }
    let listed =
        problem.manifest.solutions.iter().map(|listed| (problem.locate(&listed.path), Expectation::of(listed)));
    let wanted: Vec<_> = listed.filter(|(_, it)| it.is_right() || it.expects(Verdict::Tle)).collect();
    ensure!(!wanted.is_empty(), "nothing to time: {} lists no right solution; name one after it", problem.given);
    Ok(wanted)
}
