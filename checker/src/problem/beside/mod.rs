//! Finds the tests that a contestant's tools keep beside a source file.

mod competitest;
mod cp_editor;
mod cph;
mod numbered;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::{MANIFEST, Problem};
use crate::files;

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

pub fn find(source: &Path) -> Result<Problem> {
    let shown = files::as_argument(source);
    source.metadata().with_context(|| format!("cannot open {shown}"))?;
    let holds_tests = source.is_dir() || source.ends_with(MANIFEST) || files::extension(source) == "zip";
    ensure!(!holds_tests, "name a solution to judge on the tests in {shown}");
    let mut found = TOOLS.iter().filter_map(|(tool, find)| Some((tool, find(source).transpose()?)));
    let Some((tool, problem)) = found.next() else {
        let stem = source.file_stem().unwrap_or_default().display();
        bail!(
            "no tests found beside {shown}; sought {MANIFEST}, test/*.in (oj), .cph/*.prob (cph), \
             {stem}_input0.txt (CompetiTest) and {stem}_1.in (CP Editor). To name a folder of tests: \
             duipai judge TESTS {shown}"
        );
    };
    let mut problem = Problem { is_beside_source: true, ..problem? };
    problem
        .notes
        .extend(found.map(|(other, _)| format!("these are the tests from {tool}; those from {other} are not run")));
    Ok(problem)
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
