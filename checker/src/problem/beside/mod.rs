//! Finds the statement, and the tests that a contestant's tools keep, beside a source file.

mod competitest;
mod cp_editor;
mod cph;
mod numbered;
mod page;

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};

use super::manifest::Manifest;
use super::stored::{Origin, StoredTest};
use super::{MANIFEST, Problem};
use crate::{files, tidy};

/// A tool's name, and how to find its tests of a source.
type Tool = (&'static str, fn(&Path) -> Result<Option<Problem>>);

/// Those that tie tests to one source come before those that tie them to its folder.
const TOOLS: [Tool; 5] = [
    ("cph", cph::find),
    ("CompetiTest", competitest::find),
    ("CP Editor", cp_editor::find),
    (MANIFEST, manifest),
    ("oj", oj),
];

/// `None` if there are neither tests nor a statement.
pub fn find(source: &Path) -> Result<Option<Problem>> {
    source.metadata().with_context(|| format!("cannot open {}", files::as_argument(source)))?;
    let page = page::find(source);
    // One `test/` cannot serve the several problems of a folder.
    let shares_folder = matches!(&page, Ok(Some(page)) if page.has_neighbours);
    let tools = TOOLS.iter().filter(|(tool, _)| !(shares_folder && *tool == "oj"));
    let mut found = tools.filter_map(|(tool, find)| Some((tool, find(source).transpose()?)));
    let Some((tool, problem)) = found.next() else {
        return Ok(page?.map(|page| Problem { is_beside_source: true, ..page.problem }));
    };
    let mut problem = Problem { is_beside_source: true, ..problem? };
    problem
        .notes
        .extend(found.map(|(other, _)| format!("these are the tests from {tool}; those from {other} are not run")));
    let page = page.inspect_err(|error| problem.notes.push(format!("{error:#}"))).unwrap_or_default();
    match page.filter(|_| !problem.is_set_by_setter()) {
        Some(page) => with_statement(problem, page.problem).map(Some),
        None => Ok(Some(problem)),
    }
}

/// The error for a source beside which nothing was found.
pub fn nothing_found(source: &Path) -> anyhow::Error {
    let (shown, stem) = (files::as_argument(source), source.file_stem().unwrap_or_default().display());
    anyhow!(
        "no tests found beside {shown}; sought the statement {stem}.html, {MANIFEST}, test/*.in (oj), .cph/*.prob (cph), \
         {stem}_input0.txt (CompetiTest) and {stem}_1.in (CP Editor). To name a statement or a folder of tests: \
         duipai judge TESTS {shown}"
    )
}

/// The statement gives the format, and whatever the tool that stored the tests has left unsaid.
fn with_statement(mut problem: Problem, mut stated: Problem) -> Result<Problem> {
    let (usual, theirs) = (Manifest::default(), &stated.manifest);
    let mut statement = stated.statement.take().unwrap_or_default();
    problem.adjust(|own| {
        match own.time_limit == usual.time_limit {
            true => own.time_limit = theirs.time_limit,
            false => statement.time_limit_seconds = Some(own.time_limit),
        }
        match own.memory_limit == usual.memory_limit {
            true => own.memory_limit = theirs.memory_limit,
            false => statement.memory_limit_mib = Some(own.memory_limit),
        }
        if own.comparison() == usual.comparison() && own.checker.is_none() {
            (own.abs_tolerance, own.rel_tolerance) = (theirs.abs_tolerance, theirs.rel_tolerance);
            own.ignore_case = theirs.ignore_case;
        }
        own.file_io = own.file_io.take().or(theirs.file_io.clone());
        own.input.clone_from(&theirs.input);
        Ok(())
    })?;
    let (format, statement) = (stated.format.take(), Some(statement));
    Ok(Problem { format, statement, page: Some(Box::new(stated)), ..problem })
}

/// The samples of `page` that are not among `tests`.
pub(super) fn missing_samples(page: &Problem, tests: &[StoredTest]) -> Result<Vec<StoredTest>> {
    const MAX_SAMPLE_BYTES: u64 = 1 << 16;
    let text = |test: &StoredTest| Ok(tidy::respace(&tidy::read_test_file(&test.input)?.head(MAX_SAMPLE_BYTES)?));
    let known = tests.iter().map(text).collect::<Result<HashSet<_>>>()?;
    let mut missing = Vec::new();
    for sample in page.stored_tests()? {
        if !known.contains(&text(&sample)?) {
            missing.push(StoredTest { name: format!("statement-{}", sample.name), origin: Origin::Sample, ..sample });
        }
    }
    Ok(missing)
}

fn manifest(source: &Path) -> Result<Option<Problem>> {
    let folder = files::folder_of(source);
    folder.join(MANIFEST).exists().then(|| Problem::load(folder)).transpose()
}

fn oj(source: &Path) -> Result<Option<Problem>> {
    let folder = source.with_file_name("test");
    let has_inputs = names_in(&folder)?.iter().any(|name| files::extension(Path::new(name)) == "in");
    let load = || Ok(Problem { name: file_name(source), ..Problem::load(&folder)? });
    has_inputs.then(load).transpose()
}

fn file_name(source: &Path) -> String {
    source.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Sorted; none if there is no such folder.
fn names_in(folder: &Path) -> Result<Vec<String>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let entries = fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let names = entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}
