//! `duipai audit`: measures how strong the tests are, by the mistakes in a right solution that they catch.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::deadline::Deadline;
use crate::files;
use crate::harness::Harness;
use crate::inputs::{Case, GeneratorCommand, Summary, Validation, hints_from};
use crate::judging::Judge;
use crate::mutation::{
    Counts, Duplicates, MutantResult, MutantStatus, Original, Robustness, SurvivorSearch, TestKills, choose_sources,
    test_mutants, try_damaged_files,
};
use crate::problem::Problem;
use crate::search::{Bounds, Clock, Maker, has_fresh_cases};
use crate::trial::suite::{Mode, Suite, Test};
use crate::trial::{Expectation, Reference, ReferenceLimits, SlowInputs, add_regression, build_submissions};
use crate::verdict::Verdict;
use crate::warning::{Warning, WarningKind};

/// The search for timeouts that the tests miss gets this share of the time, and at most this long for a solution.
const SHARE_FOR_SLOW_SEARCH: f64 = 0.5;
const MAX_SLOW_SEARCH: Duration = Duration::from_secs(30);

pub struct Request {
    /// By default, the reference.
    pub solutions: Vec<PathBuf>,
    /// Mutate every right solution.
    pub all: bool,
    pub generator: Option<GeneratorCommand>,
    pub seed: u64,
    /// The most that are drawn for a survivor.
    pub cases: u64,
    /// For the mutants, once the tests are ready.
    pub time: Duration,
    /// Add the inputs that the tests missed to the regressions.
    pub fix: bool,
}

#[derive(Serialize)]
pub struct Audited {
    pub name: String,
    /// Those that were mutated.
    pub solutions: Vec<String>,
    pub seed: u64,
    pub seconds: f64,
    pub budget_seconds: f64,
    pub mutants: Counts,
    /// The killed, missed and undecided mutants, by solution and line.
    pub trials: Vec<MutantResult>,
    /// In the order in which they are tried on a mutant: the shortest first.
    pub tests: Vec<TestKills>,
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(flatten)]
    pub duplicates: Duplicates,
    pub guards: Vec<Robustness>,
    /// The inputs that `--fix` added.
    pub regressions: Vec<String>,
    pub warnings: Vec<Warning>,
}

pub fn run(harness: &Harness, problem: &Problem, request: &Request) -> Result<Audited> {
    let started = Instant::now();
    let is_zip = Path::new(&problem.given).is_file() && files::extension(Path::new(&problem.given)) == "zip";
    ensure!(!(request.fix && is_zip), "--fix cannot add tests to {}; unpack it first", problem.given);
    let reference =
        problem.reference().map(|listed| problem.locate(&listed.path)).or(request.solutions.first().cloned());
    let reference =
        reference.with_context(|| format!("{} lists no right solution; name one to mutate", problem.given))?;
    let sources = choose_sources(harness, problem, &request.solutions, &reference, request.all)?;
    let judge = Judge::new(harness, problem)?;
    let Suite { mut tests, summary, mut warnings } = Suite::load(&judge, problem, Mode::Reuse)?;
    let duplicates = Duplicates::of(&tests, judge.interactor.is_none())?;
    tests.sort_by_key(|test| test.input.len() + test.answer.len());

    let validation = Validation::new(harness, problem)?;
    let guards = try_damaged_files(&judge, &validation, &tests)?;
    if !summary.unreached.is_empty() {
        let message = format!("no test reaches these bounds: {}", summary.unreached.join(", "));
        warnings.push(WarningKind::UnreachedBounds.saying(message));
    }
    warnings.extend(duplicates.warnings().chain(guards.iter().flat_map(Robustness::warnings)));
    if validation.accepts_anything() {
        let message = "there is neither a format nor a validator, so nothing rejects a damaged input".to_owned();
        warnings.push(WarningKind::NoValidator.saying(message));
    }

    let originals = sources.into_iter().map(|source| Original::new(&judge, problem, source, &tests));
    let originals = originals.collect::<Result<Vec<_>>>()?;
    let generator = request.generator.as_ref();
    let reference = harness.build_needed("reference", &reference, &problem.recipe())?;
    let (hints, time) = (hints_from(&reference, None), Some(request.time));
    let new_maker = || Maker::new(harness, (problem, &validation), generator, hints, Bounds::NONE, time);
    let mut maker = has_fresh_cases(problem, generator).then(new_maker).transpose()?;
    let plan = maker.as_mut().map(|maker| Mutex::new(maker.plan_for_failures(Clock::Results, false, request.seed)));
    let (timeouts, slow_search_time) = missing_timeouts(&judge, problem, &tests, request)?;
    let (slow_warnings, slow_cases): (Vec<_>, Vec<_>) = timeouts.into_iter().unzip();
    let survivor_search = SurvivorSearch {
        judge: &judge,
        problem,
        tests: &tests,
        validation: &validation,
        fresh: maker.as_ref().zip(plan),
        reference: &Reference::new(&judge, reference, ReferenceLimits::Searching),
        cases: request.cases,
        deadline: Instant::now() + request.time - slow_search_time.min(request.time.mul_f64(SHARE_FOR_SLOW_SEARCH)),
        folder: harness.case_folder([b"audit", problem.folder.canonicalize()?.as_os_str().as_encoded_bytes()]),
    };
    let (mutants, trials) = test_mutants(&survivor_search, &originals, &mut warnings)?;
    warnings.extend(slow_warnings.into_iter().chain(judge.warnings()));
    Ok(Audited {
        name: problem.name.clone(),
        solutions: originals.iter().map(|original| original.unchanged.program.name.clone()).collect(),
        seed: request.seed,
        seconds: started.elapsed().as_secs_f64(),
        budget_seconds: request.time.as_secs_f64(),
        mutants,
        tests: tests.iter().map(|test| TestKills::of(&test.name, &trials)).collect(),
        regressions: if request.fix { add_missed_cases(problem, &trials, &slow_cases)? } else { Vec::new() },
        trials,
        summary,
        duplicates,
        guards,
        warnings,
    })
}

/// Inputs for the solutions that should be too slow, and pass every test; and how long the search took.
fn missing_timeouts(
    judge: &Judge,
    problem: &Problem,
    tests: &[Test],
    request: &Request,
) -> Result<(Vec<(Warning, Case)>, Duration)> {
    let listed =
        problem.manifest.solutions.iter().map(|listed| (problem.locate(&listed.path), Expectation::of(listed)));
    let too_slow: Vec<_> = listed.filter(|(_, expectation)| expectation.expects(Verdict::Tle)).collect();
    if too_slow.is_empty() {
        return Ok(Default::default());
    }
    let Some(slow_inputs) = SlowInputs::new(judge, problem, request.seed)? else { return Ok(Default::default()) };
    let submissions = build_submissions(judge.harness, problem, &too_slow)?.compiled;
    let (started, deadline) = (Instant::now(), Deadline::after(request.time).share(SHARE_FOR_SLOW_SEARCH));
    let mut timeouts = Vec::new();
    for (done, submission) in submissions.iter().enumerate().take_while(|_| !deadline.has_passed()) {
        let deadline = deadline.split(submissions.len() - done).at_most(MAX_SLOW_SEARCH);
        timeouts.extend(slow_inputs.missing_timeout(submission, tests, deadline)?);
    }
    Ok((timeouts, started.elapsed()))
}

fn add_missed_cases(problem: &Problem, results: &[MutantResult], slow_cases: &[Case]) -> Result<Vec<String>> {
    let mut added = slow_cases.iter().map(|case| add_regression(problem, case)).collect::<Result<BTreeSet<_>>>()?;
    for result in results {
        if let MutantStatus::Missed(miss) = &result.fate {
            added.insert(add_regression(problem, &miss.case)?);
        }
    }
    Ok(added.into_iter().collect())
}
