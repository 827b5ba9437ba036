//! A folder of problems. Its contest.toml, if it has one, gives their title and their order.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;

use super::manifest::titles;
use super::{MANIFEST, Problem, check};
use crate::warning::{Warning, WarningKind};
use crate::{files, ledger};

const CONTEST_MANIFEST: &str = "contest.toml";
const VERSION: u32 = 1;
const MAX_PROBLEMS: usize = 500;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Manifest {
    version: Option<u32>,
    #[serde(deserialize_with = "titles")]
    title: BTreeMap<String, String>,
    problems: Option<Vec<PathBuf>>,
}

pub struct Contest {
    pub name: String,
    /// By language.
    pub title: BTreeMap<String, String>,
    /// Never empty.
    pub problems: Vec<Problem>,
    /// Whether it is one problem that was named in a contest's place.
    pub is_lone_problem: bool,
    /// About the folders that may be problems and were not taken.
    pub warnings: Vec<Warning>,
}

impl Contest {
    /// For commands that take a problem too. The subfolders of a plain folder of tests are its subtasks.
    pub fn load_or_problem(path: &Path) -> Result<Self> {
        let holds_problems = || subfolders(path).is_ok_and(|all| all.iter().any(|it| it.join(MANIFEST).exists()));
        let has_manifest = is_manifest(path) || manifest_in(path).exists();
        if has_manifest || holds_problems() { Self::load(path, None) } else { Self::of_problem(path) }
    }

    /// The folder `besides` is no problem, though it may lie among them.
    pub fn load(path: &Path, besides: Option<&Path>) -> Result<Self> {
        path.metadata().with_context(|| format!("cannot open {}", path.display()))?;
        let folder = if is_manifest(path) { files::folder_of(path) } else { path };
        if !folder.is_dir() || (folder.join(MANIFEST).exists() && !manifest_in(folder).exists()) {
            return Self::of_problem(path);
        }
        let manifest = read_manifest(&manifest_in(folder))?;
        let mut others = subfolders(folder)?;
        others.retain(|other| besides.is_none_or(|besides| !is_same(other, besides)));
        let mut warnings = Vec::new();
        let problems = match &manifest.problems {
            Some(names) => listed(folder, names, &others, &mut warnings)?,
            None => found(&others, &mut warnings)?,
        };
        if problems.is_empty() {
            let lone = Self::of_problem(folder)?;
            ensure!(
                !lone.problems[0].stored_tests()?.is_empty(),
                "{} holds no problems; each is a folder with a {MANIFEST}, or with tests such as 1.in and 1.ans",
                folder.display()
            );
            return Ok(lone);
        }
        let mut names = HashSet::new();
        for problem in &problems {
            let name = &problem.name;
            ensure!(names.insert(name.to_lowercase()), "two problems of {} are called {name}", folder.display());
        }
        let name = folder.canonicalize()?.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, title: manifest.title, problems, is_lone_problem: false, warnings })
    }

    fn of_problem(path: &Path) -> Result<Self> {
        let problem = Problem::load(path)?;
        let (name, title) = (problem.name.clone(), problem.manifest.title.clone());
        Ok(Self { name, title, problems: vec![problem], is_lone_problem: true, warnings: Vec::new() })
    }

    pub fn title(&self, language: &str) -> String {
        super::best_title(&self.title, language, &self.name)
    }
}

/// A to Z, and then AA, AB and so on.
pub fn label(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    if index < 26 { letter.to_string() } else { format!("{}{letter}", label(index / 26 - 1)) }
}

fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(CONTEST_MANIFEST))
}

/// It need not exist.
fn manifest_in(folder: &Path) -> PathBuf {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| is_manifest(path)).max().unwrap_or(folder.join(CONTEST_MANIFEST))
}

fn read_manifest(path: &Path) -> Result<Manifest> {
    if !path.exists() {
        return Ok(Manifest::default());
    }
    let text = files::read_utf8(path)?;
    let failure = |error: toml::de::Error| {
        let line = check::line_at(&text, error.span().unwrap_or_default().start);
        anyhow!("{}:{line}: {}", path.display(), error.message())
    };
    // A later version may have keys that this one does not know.
    let keys: toml::Table = toml::from_str(&text).map_err(failure)?;
    if let Some(version) = keys.get("version").and_then(toml::Value::as_integer).filter(|&it| it > VERSION.into()) {
        bail!("{}: version {version} needs a newer duipai", path.display());
    }
    let manifest: Manifest = toml::from_str(&text).map_err(failure)?;
    ensure!(manifest.version != Some(0), "{}: the first version is 1", path.display());
    ensure!(manifest.problems.as_ref().is_none_or(|it| !it.is_empty()), "{}: `problems` is empty", path.display());
    Ok(manifest)
}

/// In natural order.
fn subfolders(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?.flatten();
    let visible = entries.filter(|entry| !files::is_ignored(&entry.file_name().to_string_lossy()));
    let mut paths: Vec<_> = visible.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
    paths.sort();
    paths.sort_by(|a, b| natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()));
    Ok(paths)
}

fn is_same(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

fn listed(folder: &Path, names: &[PathBuf], others: &[PathBuf], warnings: &mut Vec<Warning>) -> Result<Vec<Problem>> {
    let manifest = files::shown(&manifest_in(folder));
    ensure!(names.len() <= MAX_PROBLEMS, "{manifest} lists over {MAX_PROBLEMS} problems");
    let paths: Vec<_> = names.iter().map(|name| folder.join(name)).collect();
    if let Some(missing) = paths.iter().find(|path| !path.exists()) {
        bail!("{manifest} lists {}, which does not exist", missing.display());
    }
    let is_unlisted = |other: &&PathBuf| other.join(MANIFEST).exists() && !paths.iter().any(|it| is_same(it, other));
    for other in others.iter().filter(is_unlisted) {
        let message = format!("the problem {} is not listed in {manifest}", files::shown(other));
        warnings.push(WarningKind::LeftOut.saying(message));
    }
    paths.iter().map(|path| Problem::load(path)).collect()
}

/// The folders with a problem.toml, and those that hold the tests of one problem, unless duipai wrote them.
fn found(folders: &[PathBuf], warnings: &mut Vec<Warning>) -> Result<Vec<Problem>> {
    let has_manifests = folders.iter().any(|folder| folder.join(MANIFEST).exists());
    let mut problems = Vec::new();
    for folder in folders {
        let problem = Problem::load(folder)?;
        let is_export = || has_manifests && [ledger::LEDGER, "duipai"].iter().any(|mark| folder.join(mark).exists());
        let has_tests = || Ok(!is_export() && problem.stored_tests()?.iter().any(|test| test.answer.is_some()));
        match if problem.has_manifest { Ok(true) } else { has_tests() } {
            Ok(true) => problems.push(problem),
            Ok(false) => {}
            Err(error) if has_manifests => {
                warnings.push(WarningKind::LeftOut.saying(format!("{} is no problem: {error:#}", problem.given)))
            }
            Err(error) => return Err(error),
        }
        ensure!(problems.len() <= MAX_PROBLEMS, "a contest has at most {MAX_PROBLEMS} problems");
    }
    Ok(problems)
}

#[cfg(test)]
mod tests {
    #[test]
    fn labels_go_on_after_z() {
        assert_eq!([0, 25, 26, 27, 52].map(super::label), ["A", "Z", "AA", "AB", "BA"]);
    }
}
