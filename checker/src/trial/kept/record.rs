//! What is stored about a counterexample, besides its files.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::blob::digest;
use crate::harness::Harness;
use crate::problem::Problem;
use crate::problem::manifest::Manifest;
use crate::trial::Unsettled;
use crate::{files, tidy};

pub const VERSION: u32 = 1;
/// So many samples, and so much of each, tell one problem from another.
const MAX_MARKS: usize = 32;
const MARKED_BYTES: u64 = 4096;

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub version: u32,
    pub input_file: PathBuf,
    pub answer_file: Option<PathBuf>,
    pub is_suspect: bool,
    /// Why a failure on it proves nothing.
    pub doubts: Vec<String>,
    pub needs_sanitizers: bool,
    /// The [`sample_marks`] of its problem. Contestants write the next problem's solution into the same file.
    pub samples: Vec<String>,
    /// The program that gave the answer.
    pub reference: Option<ReferenceVersion>,
    pub unsettled: Unsettled,
    pub rules: Manifest,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct ReferenceVersion {
    pub path: PathBuf,
    digest: String,
}

impl ReferenceVersion {
    /// `None` unless it is a file that can be read.
    pub fn of(path: &Path) -> Option<Self> {
        Some(Self { path: path.canonicalize().ok()?, digest: digest([std::fs::read(path).ok()?]) })
    }
}

impl Record {
    pub fn write(&self, harness: &Harness, source: &Path) -> Result<()> {
        let name = self.input_file.with_extension("toml");
        let file = folder(harness, source)?.join(name.file_name().unwrap_or_default());
        files::write(&file, &toml::to_string(self)?.into())
    }

    /// With their files, the newest first. Those of a later release, or whose input is gone, are left alone.
    pub(super) fn all(harness: &Harness, source: &Path) -> Result<Vec<(PathBuf, Self)>> {
        let entries = std::fs::read_dir(folder(harness, source)?).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|metadata| metadata.modified()).ok()));
        let read = |path: &Path| toml::from_str::<Self>(&files::read_text(path).ok()?).ok();
        let records = paths.into_iter().filter_map(|path| read(&path).map(|record| (path, record)));
        Ok(records.filter(|(_, record)| record.version == VERSION && record.input_file.is_file()).collect())
    }
}

fn folder(harness: &Harness, source: &Path) -> Result<PathBuf> {
    let source = source.canonicalize().with_context(|| format!("cannot open {}", source.display()))?;
    Ok(harness.case_folder([b"tests of", source.as_os_str().as_encoded_bytes()]))
}

/// The others are no longer tests of the source. Their inputs and answers stay where they were saved.
pub fn retain(harness: &Harness, source: &Path, is_kept: impl Fn(&Record) -> bool) -> Result<()> {
    for (file, _) in Record::all(harness, source)?.iter().filter(|(_, record)| !is_kept(record)) {
        // Another search may have removed it just now.
        let _ = std::fs::remove_file(file);
    }
    Ok(())
}

/// The part of a problem's manifest that judges one run, with paths that hold in any folder.
pub fn rules_of(problem: &Problem) -> Result<Manifest> {
    let mut rules = Manifest {
        input: problem.format_text().map(String::from),
        validator: Vec::new(),
        picture: None,
        solutions: Vec::new(),
        tests: Vec::new(),
        groups: Vec::new(),
        overrides: Vec::new(),
        ..problem.manifest.clone()
    };
    let helpers = rules.checker.iter_mut().chain(&mut rules.interactor).map(|helper| &mut helper.path);
    for path in helpers.chain(&mut rules.include) {
        *path = std::path::absolute(problem.locate(path))?;
    }
    Ok(rules)
}

/// A hash of each sample's input, however it is spaced.
pub fn sample_marks(problem: &Problem) -> Result<Vec<String>> {
    let mark = |path: &Path| Ok(digest([tidy::respace(&tidy::read_test_file(path)?.head(MARKED_BYTES)?)]));
    problem.samples()?.iter().take(MAX_MARKS).map(|sample| mark(&sample.input)).collect()
}
