//! `duipai audit`: measures how strong the tests are, by the mistakes in a right solution that they catch.

mod census;
mod damage;
mod guards;
mod hunt;
mod mutant;
mod mutation;
mod result;
mod subject;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

pub use result::{Audited, Counts, Doubt, Fate, Miss, Trial};

use crate::blob::Blob;
use crate::files;
use crate::harness::Harness;
use crate::judge::{Judge, Validation};
use crate::problem::Problem;
use crate::problem::stored::{self, Origin};
use crate::program::Unbuilt;
use crate::stress::{Generator, Source};
use crate::suite::{Mode, Suite, Test};
use crate::survey::Warning;
use crate::text::counted;
use census::Census;
use hunt::Hunt;
use mutant::{Mutant, Ruling, Tried};
use result::Killer;
use subject::{Draft, Subject};

/// With fewer mutations than this in the reference, further right solutions are taken in.
const ENOUGH_MUTATIONS: usize = 30;
/// New mutants are started in this share of the time that is left. The rest is for their survivors.
const TESTING_SHARE: f64 = 0.7;
const LANGUAGES: &str = "C, C++, Rust, Java or Python";

pub struct Request {
    /// By default, the reference.
    pub solutions: Vec<PathBuf>,
    /// Mutate every right solution.
    pub all: bool,
    pub generator: Option<Generator>,
    pub seed: u64,
    /// The most that are drawn for a survivor.
    pub cases: u64,
    /// For the mutants, once the tests are ready.
    pub time: Duration,
    /// Add the inputs that the tests missed to the regressions.
    pub fix: bool,
}

pub fn run(harness: &Harness, problem: &Problem, request: &Request) -> Result<Audited> {
    let started = Instant::now();
    let is_zip = Path::new(&problem.given).is_file() && files::extension(Path::new(&problem.given)) == "zip";
    ensure!(!(request.fix && is_zip), "--fix cannot add tests to {}; unpack it first", problem.given);
    let reference =
        problem.reference().map(|listed| problem.locate(&listed.path)).or(request.solutions.first().cloned());
    let reference =
        reference.with_context(|| format!("{} lists no right solution; name one to mutate", problem.given))?;
    let drafts = drafts(harness, problem, request, &reference)?;
    let judge = Judge::new(harness, problem)?;
    let Suite { mut tests, summary, mut warnings } = Suite::load(&judge, problem, Mode::Reuse)?;
    let census = Census::of(&tests, judge.interactor.is_none())?;
    tests.sort_by_key(|test| test.input.len() + test.answer.len());

    let validation = Validation::new(harness, problem)?;
    let guards = guards::examine(&judge, &validation, &tests)?;
    if !summary.unreached.is_empty() {
        let message = format!("no test reaches these bounds: {}", summary.unreached.join(", "));
        warnings.push(Warning { kind: "unreached-bounds", message });
    }
    warnings.extend(census.warnings().chain(guards.iter().flat_map(guards::Guard::warnings)));
    if validation.accepts_anything() {
        let message = "there is neither a format nor a validator, so nothing rejects a damaged input".to_owned();
        warnings.push(Warning { kind: "no-validator", message });
    }

    let subjects = drafts.into_iter().map(|draft| Subject::new(&judge, problem, draft, &tests));
    let subjects = subjects.collect::<Result<Vec<_>>>()?;
    let source = Source::exists(problem, request.generator.as_ref())
        .then(|| Source::new(harness, problem, request.generator.as_ref(), request.seed))
        .transpose()?;
    let hunt = Hunt {
        judge: &judge,
        problem,
        tests: &tests,
        source: source.as_ref(),
        reference: &harness.build_needed("reference", &reference, &problem.recipe())?,
        cases: request.cases,
        deadline: Instant::now() + request.time,
        folder: harness.case_folder([b"audit", problem.folder.canonicalize()?.as_os_str().as_encoded_bytes()]),
    };
    let (mut mutants, ruled) = try_all(&hunt, in_turn(&subjects))?;
    let trials = tally(ruled, &mut mutants, &mut warnings);
    warnings.extend(shortfalls(&mutants, &trials, source.is_some()));
    Ok(Audited {
        name: problem.name.clone(),
        solutions: subjects.iter().map(|subject| subject.original.program.name.clone()).collect(),
        seed: request.seed,
        seconds: started.elapsed().as_secs_f64(),
        budget_seconds: request.time.as_secs_f64(),
        mutants,
        tests: tests.iter().map(|test| killer(test, &trials)).collect(),
        regressions: if request.fix { fix(problem, &trials)? } else { Vec::new() },
        trials,
        summary,
        census,
        guards,
        warnings,
    })
}

/// The solutions to mutate.
fn drafts(harness: &Harness, problem: &Problem, request: &Request, reference: &Path) -> Result<Vec<Draft>> {
    let mut drafts = Vec::new();
    for path in &request.solutions {
        // A name from the manifest works from any folder.
        let path =
            Some(problem.locate(path)).filter(|listed| !path.exists() && listed.exists()).unwrap_or(path.clone());
        drafts.push(Draft::read(harness, &path)?.with_context(|| format!("{} is not in {LANGUAGES}", path.display()))?);
    }
    if drafts.is_empty() {
        drafts.extend(Draft::read(harness, reference)?);
        let right = problem.manifest.solutions.iter().filter(|listed| listed.is_right() && listed.max_size.is_none());
        for path in right.map(|listed| problem.locate(&listed.path)).filter(|path| path != reference) {
            if !request.all && drafts.iter().map(|draft| draft.mutations.len()).sum::<usize>() >= ENOUGH_MUTATIONS {
                break;
            }
            match harness.with_runner(|runner| harness.toolchain.build(runner, &path, &problem.recipe()))? {
                Err(missing @ Unbuilt::MissingTool(_)) => harness.note(&format!("{} {missing}", files::shown(&path))),
                _ => drafts.extend(Draft::read(harness, &path)?),
            }
        }
    }
    ensure!(!drafts.is_empty(), "nothing to mutate: no right solution is in {LANGUAGES}");
    Ok(drafts)
}

/// The solutions take turns, so that a short budget reaches each.
fn in_turn<'a>(subjects: &'a [Subject<'a>]) -> Vec<Mutant<'a>> {
    let of = |subject: &'a Subject| subject.draft.mutations.iter().map(move |mutation| Mutant { subject, mutation });
    let mut numbered: Vec<_> = subjects.iter().flat_map(|subject| of(subject).enumerate()).collect();
    numbered.sort_by_key(|(turn, _)| *turn);
    numbered.into_iter().map(|(_, mutant)| mutant).collect()
}

/// Tests mutants and stresses their survivors, in waves until either the mutants or the time run out.
fn try_all<'a>(hunt: &Hunt<'a>, mut waiting: Vec<Mutant<'a>>) -> Result<(Counts, Vec<(Mutant<'a>, Ruling)>)> {
    let harness = hunt.judge.harness;
    let (mut counts, mut ruled) = (Counts::default(), Vec::new());
    while !waiting.is_empty() && hunt.time_left() > Duration::ZERO {
        let (mutants, seconds) = (counted(waiting.len(), "mutant"), hunt.time_left().as_secs_f64());
        harness.note(&format!("testing {mutants}, with {seconds:.0} s left"));
        let last_start = Instant::now() + hunt.time_left().mul_f64(TESTING_SHARE);
        let tried = harness.map(&format!("testing {mutants}"), &waiting, |runner, mutant| {
            if Instant::now() < last_start {
                mutant.try_on(runner, hunt.tests, hunt.deadline)
            } else {
                Ok(Tried::OutOfTime)
            }
        })?;
        let mut survivors = Vec::new();
        for (mutant, tried) in std::mem::take(&mut waiting).into_iter().zip(tried) {
            match tried {
                Tried::Uncompiled => counts.uncompiled += 1,
                Tried::OutOfTime => waiting.push(mutant),
                Tried::Ruled(ruling) => ruled.push((mutant, ruling)),
                Tried::Survived(survivor) => survivors.push(*survivor),
            }
        }
        ruled.extend(hunt.run(survivors)?);
    }
    Ok((Counts { untried: waiting.len(), ..counts }, ruled))
}

fn tally(ruled: Vec<(Mutant, Ruling)>, counts: &mut Counts, warnings: &mut Vec<Warning>) -> Vec<Trial> {
    let mut trials = Vec::new();
    for (mutant, Ruling { fate, trouble }) in ruled {
        *match fate {
            Fate::Killed { .. } => &mut counts.killed,
            Fate::Missed(_) => &mut counts.missed,
            Fate::Undecided { .. } => &mut counts.undecided,
        } += 1;
        // One example of each kind is enough.
        warnings.extend(trouble.filter(|trouble| warnings.iter().all(|known| known.kind != trouble.kind)));
        trials.push(mutant.trial(fate));
    }
    trials.sort_by_cached_key(|Trial { solution, change, .. }| {
        (solution.clone(), change.line, change.column, change.after.clone())
    });
    trials
}

/// What the audit left open.
fn shortfalls(counts: &Counts, trials: &[Trial], has_source: bool) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if counts.untried > 0 {
        let message =
            format!("the time ran out with {} untried; give more --seconds", counted(counts.untried, "mutant"));
        warnings.push(Warning { kind: "untried", message });
    }
    let unstressed = trials.iter().filter(|trial| trial.is_unstressed()).count();
    if unstressed > 0 {
        let cause = match has_source {
            true => "the time ran out; give more --seconds",
            false => "nothing says what the inputs are; give --input FORMAT or --gen PROGRAM",
        };
        let message =
            format!("{} passed the tests and met no other input, because {cause}", counted(unstressed, "mutant"));
        warnings.push(Warning { kind: "unstressed", message });
    }
    warnings
}

fn killer(test: &Test, trials: &[Trial]) -> Killer {
    let is_its = |&index: &usize| matches!(&trials[index].fate, Fate::Killed { test: name, .. } if *name == test.name);
    Killer { name: test.name.clone(), kills: (0..trials.len()).filter(is_its).collect() }
}

fn fix(problem: &Problem, trials: &[Trial]) -> Result<Vec<String>> {
    let mut added = BTreeSet::new();
    for trial in trials {
        if let Fate::Missed(miss) = &trial.fate {
            let (input, answer) = (Blob::of_file(miss.input_file.as_ref())?, Blob::of_file(miss.answer_file.as_ref())?);
            let saved = stored::save(&problem.folder.join(Origin::Regression.folder()), &input, Some(&answer));
            added.insert(files::shown(&saved.context("cannot add a regression")?));
        }
    }
    Ok(added.into_iter().collect())
}
