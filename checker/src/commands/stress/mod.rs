//! `duipai stress`: looks for an input that breaks a solution, and shrinks it.

mod request;
mod result;
mod samples;
mod slowest;
mod start_path;
mod warnings;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};

pub use request::Request;
pub use result::{Counterexample, SlowestCase, Stressed};

use crate::harness::{Harness, needed};
use crate::inputs::{Case, Guidance, Source, Validation, fresh_cases, hints_from};
use crate::judging::Judge;
use crate::problem::Problem;
use crate::program::{Built, Program, Recipe, Unbuilt};
use crate::trial::{
    Reference, ReferenceLimits, Search, Shrinker, Trial, Workers, default_shrink_time, find_undefined_behaviour,
    load_saved_cases, search,
};
use crate::warning::{Warning, WarningKind};
use crate::{files, process, tidy};

use start_path::start_paths;

pub fn run(harness: &Harness, problem: &Problem, request: &Request) -> Result<Stressed> {
    // Where no format could be read, the samples may still show a failure.
    let has_only_samples = problem.lacks_format() && request.generator.is_none() && request.replay.is_none();
    let has_samples = problem.statement.as_ref().is_some_and(|statement| !statement.samples.is_empty());
    problem.require_usable_statement(has_only_samples && (request.seeks_slowest || !has_samples))?;
    let reference_path = request.reference.clone().or_else(|| Some(problem.locate(&problem.reference()?.path)));
    let reference_path = reference_path.filter(|_| !request.seeks_slowest);
    let (solution, reference) = build(harness, problem, request, reference_path.as_deref())?;
    let mut stressed = Stressed {
        solution: files::shown(&request.solution),
        reference: reference.as_ref().map(|reference| reference.name.clone()),
        backend: process::backend().name(),
        seed: request.seed,
        ..Stressed::default()
    };
    if let Err(Unbuilt::CompileError(message)) = solution {
        return Ok(Stressed { failure: Some(Counterexample::uncompiled(message)), ..stressed });
    }
    let solution = needed("solution", &request.solution, solution)?;
    if let Some(reference) = reference.as_ref().filter(|reference| reference.identity == solution.identity) {
        bail!(
            "{} and the reference {} have the same source, so comparing them checks nothing",
            solution.name,
            reference.name
        );
    }

    let judge = Judge::new(harness, problem)?;
    let reference = reference.map(|program| Reference::new(&judge, program, ReferenceLimits::Searching));
    let trial = Trial::new(&judge, &solution, reference.as_ref());
    let validation = Validation::new(harness, problem)?;
    let folder = case_folder(harness, problem, request)?;
    if request.seeks_slowest {
        slowest::search(&trial, problem, request, &folder, &mut stressed)?;
        stressed.warnings.extend(
            problem
                .statement_warnings(stressed.failure.is_some())
                .into_iter()
                .filter(|it| it.kind == WarningKind::Unread),
        );
        return Ok(stressed);
    }
    let (saved, source): (_, Box<dyn Source>) = match &request.replay {
        Some(path) => (Vec::new(), Box::new(vec![read_case(harness, &validation, path)?])),
        None if has_only_samples => (Vec::new(), Box::new(samples::checked_samples(&trial, problem, &validation)?)),
        None => {
            let hints = hints_from([request.solution.as_path()].into_iter().chain(reference_path.as_deref()));
            let samples = samples::checked_samples(&trial, problem, &validation)?;
            let generator = request.generator.as_ref();
            let answering = reference.as_ref().map(Reference::quick_answers);
            let guidance = Guidance { hints, samples: &samples, answering };
            let source = fresh_cases(harness, problem, &validation, generator, guidance, request.seed)?;
            ([samples, load_saved_cases(harness, &validation, &folder)?].concat(), source)
        }
    };
    let format = problem.format.as_ref().filter(|_| request.replay.is_none());
    let mut found = search(&trial, Workers::All, &saved, &*source, format, request.budget)?;
    problem.require_usable_statement(has_only_samples && found.finding.is_none())?;
    if found.survey.cases() == 0 && found.finding.is_none() {
        ensure!(found.skipped == 0, "no case ran: the reference or the validator refused every input");
        bail!("no case ran: there is none within --max-size and --max-value, or none in this shard");
    }

    (stressed.cases, stressed.skipped, stressed.ran_alone) = (found.survey.cases(), found.skipped, found.ran_alone);
    stressed.seconds = found.elapsed.as_secs_f64();
    stressed.summary = found.survey.summary();
    stressed.warnings.extend(found.reach_warning().into_iter().chain(source.warning()));
    stressed.programs = start_paths(&trial, &*source);
    if let Some(finding) = found.finding.take() {
        let usual_time =
            if request.replay.is_some() { Duration::ZERO } else { default_shrink_time(finding.attempt.verdict) };
        let time = request.shrink_time.unwrap_or(usual_time);
        let further = Some((&*source, found.next_index));
        let shrunk = Shrinker { trial: &trial, validation: &validation, further, time }.shrink(finding)?;
        stressed.warnings.extend(warnings::about_finding(&trial, &shrunk, stressed.cases)?);
        stressed.failure = Some(Counterexample::keep(&trial, problem, request, &folder, &shrunk));
    } else {
        stressed.warnings.extend(warnings::about_pass(&trial, &*source, request, &found));
        stressed.warnings.extend(try_sanitizers(&trial, problem, request, &found, &folder)?);
        let keep = |(case, cpu): &(Case, Duration)| SlowestCase::keep(case, *cpu, &folder.with_extension("slowest"));
        stressed.slowest = found.passed.slowest.as_ref().map(keep);
    }
    stressed.warnings.extend(problem.statement_warnings(stressed.failure.is_some()));
    stressed.warnings.extend(judge.warnings());
    Ok(stressed)
}

/// It follows a pass, so that its slow build never delays a counterexample.
fn try_sanitizers(
    trial: &Trial,
    problem: &Problem,
    request: &Request,
    found: &Search,
    folder: &Path,
) -> Result<Option<Warning>> {
    let harness = trial.judge.harness;
    if !trial.solution.can_be_sanitized() || trial.solution.sanitized {
        return Ok(None);
    }
    let recipe = Recipe { sanitize: true, ..problem.recipe() };
    match harness.build_all(std::slice::from_ref(&request.solution), &recipe)?.remove(0) {
        Ok(sanitized) => find_undefined_behaviour(trial.judge, &sanitized, found, &folder.with_extension("undefined")),
        Err(_) => {
            harness.note("the solution does not build with sanitizers, so it was not checked for undefined behaviour");
            Ok(None)
        }
    }
}

/// Builds everything at once; the generator is then found in the cache.
fn build(
    harness: &Harness,
    problem: &Problem,
    request: &Request,
    reference: Option<&Path>,
) -> Result<(Built, Option<Program>)> {
    let others = reference.into_iter().chain(request.generator.as_ref().map(|generator| generator.path.as_path()));
    let others: Vec<_> = others.map(Path::to_owned).collect();
    let solution = std::slice::from_ref(&request.solution);
    harness.require_effect_on(solution, &[&others[..], &problem.helper_paths()].concat())?;
    // Only the solution is edited again and again.
    let for_solution = Recipe { sanitize: harness.sanitize, precompile: true, ..problem.recipe() };
    let mut wanted = vec![(&request.solution, for_solution)];
    wanted.extend(others.iter().map(|path| (path, problem.recipe())));
    let mut built =
        harness.map("building", &wanted, |runner, (path, recipe)| harness.toolchain.build(runner, path, recipe))?;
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

fn read_case(harness: &Harness, validation: &Validation, path: &Path) -> Result<Case> {
    let text = tidy::read_test_file(path)?;
    let validity = harness.with_runner(|runner| validation.lenient(runner, text))?;
    validity.map_err(|cause| anyhow!("{} is not a valid input: {cause}", path.display()))
}
