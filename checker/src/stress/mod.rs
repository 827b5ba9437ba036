//! `duipai stress`: looks for an input that breaks a solution, and shrinks it.

mod duel;
mod reduce;
mod schedule;
mod search;
mod source;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::Serialize;

pub use duel::{Counterexample, Duel};
pub use reduce::{Reduced, reduce};
pub use search::{Budget, Search, search};
pub use source::{Generator, Source};

use crate::harness::{Harness, needed};
use crate::judge::{Evidence, Judge, Valid, Validation};
use crate::problem::Problem;
use crate::problem::stored::{self, Origin};
use crate::program::{Built, Program, Recipe, Unbuilt};
use crate::survey::{Summary, Warning};
use crate::verdict::Verdict;
use crate::{files, tidy};

/// A brute force can be trusted up to about here.
const SMALL: u64 = 16;

pub struct Request {
    pub solution: PathBuf,
    /// By default, the problem's.
    pub reference: Option<PathBuf>,
    pub generator: Option<Generator>,
    /// Try this input alone.
    pub replay: Option<PathBuf>,
    pub seed: u64,
    pub budget: Budget,
    /// Add a counterexample to the problem's regressions.
    pub save: bool,
}

#[derive(Default, Serialize)]
pub struct Stressed {
    pub solution: String,
    pub reference: Option<String>,
    pub seed: u64,
    pub cases: u64,
    pub seconds: f64,
    #[serde(flatten)]
    pub summary: Summary,
    pub programs: Vec<StartPath>,
    pub warnings: Vec<Warning>,
    pub failure: Option<Failure>,
}

/// How a program was started for each case.
#[derive(Serialize)]
pub struct StartPath {
    pub name: String,
    pub fork_server: bool,
    pub cold_because: Option<String>,
}

#[derive(Serialize)]
pub struct Failure {
    pub verdict: Verdict,
    /// The files and figures are missing only for CE.
    pub input_file: Option<String>,
    pub answer_file: Option<String>,
    pub regression_file: Option<String>,
    pub size: Option<u64>,
    pub original_size: Option<u64>,
    pub is_minimal: bool,
    pub evidence: Evidence,
    pub repeat: Option<String>,
}

pub fn run(harness: &Harness, problem: &Problem, request: &Request) -> Result<Stressed> {
    let reference_path = request.reference.clone().or_else(|| Some(problem.locate(&problem.reference()?.path)));
    let (solution, reference) = build(harness, problem, request, reference_path.as_deref())?;
    let mut stressed = Stressed {
        solution: files::shown(&request.solution),
        reference: reference.as_ref().map(|reference| reference.name.clone()),
        seed: request.seed,
        ..Stressed::default()
    };
    if let Err(Unbuilt::CompileError(message)) = solution {
        return Ok(Stressed { failure: Some(Failure::uncompiled(message)), ..stressed });
    }
    let solution = needed("solution", &request.solution, solution)?;
    if let Some(reference) = reference.as_ref().filter(|reference| reference.identity == solution.identity) {
        return Err(anyhow!(
            "{} and the reference {} have the same source, so comparing them checks nothing",
            solution.name,
            reference.name
        ));
    }

    let judge = Judge::new(harness, problem)?;
    let duel = Duel::new(&judge, &solution, reference.as_ref());
    let folder = case_folder(harness, problem, request)?;
    let (source, saved) = inputs(harness, problem, request, &folder)?;
    let found = search(&duel, source.as_ref(), &saved, request.budget)?;
    ensure!(found.survey.cases() > 0, "no case ran: there is none within --max-size, or none in this shard");

    stressed.cases = found.survey.cases();
    stressed.seconds = found.elapsed.as_secs_f64();
    stressed.summary = found.survey.summary();
    stressed.warnings = doubts(&duel, source.as_ref(), &found);
    let generators = source.iter().flat_map(Source::generators).map(|generator| (&generator.program, false));
    for (program, is_judged) in
        [&solution].into_iter().chain(&reference).map(|program| (program, true)).chain(generators)
    {
        if stressed.programs.iter().all(|known| known.name != program.name) {
            stressed.programs.push(StartPath::of(&judge, program, is_judged));
        }
    }
    if let Some(counterexample) = found.failure {
        let time = reduce::usual_time(counterexample.attempt.verdict);
        let reduced = reduce(&duel, source.as_ref(), counterexample, found.next_index, time)?;
        stressed.warnings.extend(caveats(request, &reduced));
        stressed.failure = Some(Failure::keep(harness, problem, request, &folder, &reduced)?);
    }
    Ok(stressed)
}

/// Builds everything at once; the generator is then found in the cache.
fn build(
    harness: &Harness,
    problem: &Problem,
    request: &Request,
    reference: Option<&Path>,
) -> Result<(Built, Option<Program>)> {
    let recipe = |sanitize| Recipe { sanitize, precompile: true, ..problem.recipe() };
    let others = reference.into_iter().chain(request.generator.as_ref().map(|generator| generator.path.as_path()));
    let wanted: Vec<_> =
        [(request.solution.as_path(), harness.sanitize)].into_iter().chain(others.map(|path| (path, false))).collect();
    let mut built = harness.map("building", &wanted, |runner, &(path, sanitize)| {
        harness.toolchain.build(runner, path, &recipe(sanitize))
    })?;
    let reference = reference.map(|path| needed("reference", path, built.remove(1))).transpose()?;
    Ok((built.remove(0), reference))
}

/// One for each solution and source of inputs.
fn case_folder(harness: &Harness, problem: &Problem, request: &Request) -> Result<PathBuf> {
    let real = |path: &Path| path.canonicalize().map(|path| path.display().to_string());
    let mut key = vec![real(&request.solution)?];
    key.push(if problem.has_manifest { real(Path::new(&problem.given))? } else { String::new() });
    key.push(problem.manifest.input.iter().flat_map(|format| format.split_whitespace()).collect());
    if let Some(generator) = &request.generator {
        key.extend([real(&generator.path)?].into_iter().chain(generator.args.clone()));
    }
    Ok(harness.case_folder(key))
}

/// The source of new cases, and the inputs to try before them.
fn inputs(
    harness: &Harness,
    problem: &Problem,
    request: &Request,
    folder: &Path,
) -> Result<(Option<Source>, Vec<Valid>)> {
    harness.with_runner(|runner| {
        if let Some(path) = &request.replay {
            let validity = Validation::new(harness, problem)?.lenient(runner, tidy::read_test_file(path)?)?;
            return Ok((
                None,
                vec![validity.map_err(|cause| anyhow!("{} is not a valid input: {cause}", path.display()))?],
            ));
        }
        let source = Source::new(harness, problem, request.generator.as_ref(), request.seed)?;
        let mut saved = Vec::new();
        for test in if folder.is_dir() { stored::find(folder, Origin::Regression)? } else { Vec::new() } {
            saved.extend(source.validation.lenient(runner, tidy::read_test_file(&test.input)?)?);
        }
        saved.sort_by_key(|input| input.text.len());
        Ok((Some(source), saved))
    })
}

/// Reasons to think less of a search.
fn doubts(duel: &Duel, source: Option<&Source>, found: &Search) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if let Some(cap) = found.cap {
        let (verdict, size) = cap.cause;
        let message = format!(
            "the reference got {verdict} at size {size}, so nothing above size {} was tried from then on",
            cap.size
        );
        warnings.push(Warning { kind: "size-capped", message });
    }
    if found.failure.is_none() {
        warnings.extend(found.survey.one_answer());
        warnings.extend(found.survey.repeated_input().filter(|_| source.is_some_and(|source| !source.format_draws)));
        if duel.wavered() {
            let message =
                "the solution failed once and then passed the same input: its answer varies between runs".to_owned();
            warnings.push(Warning { kind: "varies", message });
        }
    }
    warnings
}

/// What to bear in mind about a counterexample.
fn caveats(request: &Request, reduced: &Reduced) -> Vec<Warning> {
    let (size, verdict) = (reduced.counterexample.input.size, reduced.counterexample.attempt.verdict);
    let mut warnings = Vec::new();
    if reduced.varies {
        let message = match verdict {
            Verdict::Tle | Verdict::Mle => "the solution is near the limit: its verdict varies between runs",
            _ => {
                "the solution's answer varies between runs on this input; look for uninitialised memory or unseeded randomness"
            }
        };
        warnings.push(Warning { kind: "varies", message: message.to_owned() });
    }
    if size > SMALL && verdict == Verdict::Wa && request.reference.is_some() && request.replay.is_none() {
        let message = format!(
            "no failure was seen below size {size}, so the reference may be the one at fault; \
             if it is meant for small inputs, give --max-size"
        );
        warnings.push(Warning { kind: "large-only", message });
    }
    warnings
}

impl StartPath {
    fn of(judge: &Judge, program: &Program, is_judged: bool) -> Self {
        let launch = program.launch(judge.limits.memory_mib);
        let cold_because = match &program.cold_because {
            _ if !judge.harness.fork_server => Some("of --no-fork-server".to_owned()),
            _ if is_judged && judge.interactor.is_some() => Some("the problem is interactive".to_owned()),
            None if judge.harness.with_runner(|runner| runner.gave_up_forking(&launch)) => {
                Some("it does not run as a fork server".to_owned())
            }
            reason => reason.clone(),
        };
        Self { name: program.name.clone(), fork_server: cold_because.is_none(), cold_because }
    }
}

impl Failure {
    fn uncompiled(message: String) -> Self {
        Self {
            verdict: Verdict::Ce,
            input_file: None,
            answer_file: None,
            regression_file: None,
            size: None,
            original_size: None,
            is_minimal: false,
            evidence: Evidence { reason: message, ..Evidence::default() },
            repeat: None,
        }
    }

    /// Saves the counterexample, and describes it.
    fn keep(harness: &Harness, problem: &Problem, request: &Request, folder: &Path, reduced: &Reduced) -> Result<Self> {
        let found = &reduced.counterexample;
        let (input, answer) = (&found.input.text, found.answer.as_ref());
        let file = stored::save(folder, input, None)?;
        // The reference may have been mended since this input was first saved.
        let answer_file =
            answer.map(|answer| files::write(&file.with_extension("ans"), answer).map(|()| file.with_extension("ans")));
        let regression =
            request.save.then(|| stored::save(&problem.folder.join(Origin::Regression.folder()), input, answer));

        let shown = |path: &PathBuf| path.display().to_string();
        let mut words = vec!["stress".to_owned(), shown(&request.solution)];
        words.extend(request.reference.iter().map(shown));
        if problem.has_manifest {
            words.extend(["--problem".to_owned(), problem.given.clone()]);
        }
        words.extend(["--replay".to_owned(), shown(&file)]);
        Ok(Self {
            verdict: found.attempt.verdict,
            input_file: Some(shown(&file)),
            answer_file: answer_file.transpose()?.as_ref().map(shown),
            regression_file: regression.transpose().context("cannot add the regression")?.as_deref().map(files::shown),
            size: Some(found.input.size),
            original_size: Some(reduced.original_size),
            is_minimal: reduced.is_minimal,
            evidence: Evidence::of(&found.attempt, input, answer).illustrated(harness, problem, input),
            repeat: Some(harness.command(words.iter().map(String::as_str))),
        })
    }
}
