//! Tells a folder of problems from a plain folder of tests, whose subfolders may be subtasks.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::MANIFEST;
use crate::{files, text};

/// A problem has one of each, so the folder that holds one is a problem.
const OWN_FILES: [&str; 3] = ["problem", "statement", "domjudge-problem"];
const OWN_FOLDERS: [&str; 7] = ["test", "tests", "testcases", "testdata", "sample", "samples", "data"];
const SOURCE_EXTENSIONS: [&str; 13] = ["c", "cc", "cpp", "cxx", "rs", "py", "java", "kt", "cs", "go", "js", "rb", "sh"];

/// `all` are the files below the folder that the user has `given`, and `inputs` those of them that are inputs.
pub fn refuse(given: &str, all: &[PathBuf], inputs: &[&Path]) -> Result<()> {
    let folder_name = |folder: &Path| folder.display().to_string();
    let manifests = all.iter().filter(|file| file.ends_with(MANIFEST));
    let with_manifest: Vec<_> = manifests.map(|file| folder_name(files::folder_of(file))).collect();
    ensure!(
        with_manifest.is_empty(),
        "{given} is no problem itself, but holds {} ({}); name one problem's folder",
        text::counted(with_manifest.len(), "problem"),
        text::listed(with_manifest.into_iter())
    );
    let sources: Vec<_> = all.iter().map(PathBuf::as_path).filter(|file| is_solution(file)).collect();
    for problems in [problem_folders(all, &sources, inputs), sources_with_own_tests(&sources, inputs)] {
        ensure!(
            problems.len() < 2,
            "{given} holds the tests of {} problems ({}); name one problem's tests",
            problems.len(),
            text::listed(problems.into_iter().map(folder_name))
        );
    }
    Ok(())
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A subtask may have a generator of its own.
fn is_solution(file: &Path) -> bool {
    SOURCE_EXTENSIONS.contains(&files::extension(file).as_str()) && !stem(file).contains("gen")
}

/// The outermost subfolders that have tests, and a statement, a solution or a folder for those tests.
fn problem_folders<'a>(all: &'a [PathBuf], sources: &[&'a Path], inputs: &[&'a Path]) -> BTreeSet<&'a Path> {
    let with_tests: BTreeSet<_> = inputs.iter().flat_map(|input| input.ancestors().skip(1)).collect();
    // In `statement.en.md`, the language is part of the stem.
    let is_own_file = |file: &&Path| stem(file).split('.').next().is_some_and(|name| OWN_FILES.contains(&name));
    let own_files = all.iter().map(PathBuf::as_path).filter(is_own_file);
    let own_folders = with_tests.iter().copied().filter(|folder| OWN_FOLDERS.contains(&stem(folder).as_str()));
    let marked = own_files.chain(own_folders).chain(sources.iter().copied()).filter_map(Path::parent);
    let marked: BTreeSet<_> =
        marked.filter(|folder| with_tests.contains(folder) && folder.parent().is_some()).collect();
    let is_outermost = |folder: &&Path| folder.ancestors().skip(1).all(|outer| !marked.contains(outer));
    marked.iter().copied().filter(is_outermost).collect()
}

/// Editors name tests after the source beside them, as in `a_1.in` and `a_input1.txt` for `a.cpp`.
fn sources_with_own_tests<'a>(sources: &[&'a Path], inputs: &[&Path]) -> BTreeSet<&'a Path> {
    let owner = |input: &&Path| Some(input.with_file_name(stem(input).rsplit_once('_')?.0));
    let mut owners: BTreeSet<_> = inputs.iter().filter_map(owner).collect();
    // `a.cpp` and `a.py` solve one problem.
    sources.iter().copied().filter(|source| owners.remove(&source.with_file_name(stem(source)))).collect()
}
