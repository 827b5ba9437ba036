//! The tests of cph, the Competitive Programming Helper for VS Code.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use md5::{Digest, Md5};
use serde::Deserialize;

use super::{file_name, names_in};
use crate::files;
use crate::problem::Problem;
use crate::problem::manifest::{Helper, Protocol};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stored {
    name: Option<String>,
    interactive: Option<bool>,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In MiB.
    memory_limit: Option<f64>,
    /// It is run as `python checker INPUT OUTPUT`, and accepts with status 0.
    custom_checker_path: Option<String>,
    tests: Vec<Test>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

pub fn find(source: &Path) -> Result<Option<Problem>> {
    let Some(file) = file_of(source)? else { return Ok(None) };
    let stored: Stored = serde_json::from_str(&files::read_utf8(&file)?)
        .with_context(|| format!("{} is not a problem as cph stores it", file.display()))?;
    // cph leaves a box empty until somebody fills it in.
    let filled = stored.tests.iter().filter(|test| !test.input.is_empty() || !test.output.is_empty());
    let texts: Vec<_> =
        filled.map(|test| (test.input.as_str(), Some(test.output.as_str()).filter(|text| !text.is_empty()))).collect();
    let name = stored.name.clone().unwrap_or_else(|| file_name(source));
    let mut problem = Problem::of_texts(name, file.display().to_string(), &texts)?;
    let set_rules = problem.adjust(|manifest| {
        manifest.set_stated_limits(stored.time_limit, stored.memory_limit);
        manifest.interactive = stored.interactive == Some(true);
        if let Some(path) = stored.custom_checker_path.as_deref().map(str::trim).filter(|path| !path.is_empty()) {
            let path = std::path::absolute(files::folder_of(source).join(path))?;
            manifest.checker = Some(Helper { path, protocol: Protocol::Oj, args: Vec::new() });
        }
        Ok(())
    });
    set_rules.with_context(|| format!("in {}", file.display()))?;
    Ok(Some(problem))
}

/// `.cph/.A.cpp_HASH.prob`. HASH is the MD5 of the source's path, which changes when the folder is moved.
fn file_of(source: &Path) -> Result<Option<PathBuf>> {
    let (folder, prefix) = (source.with_file_name(".cph"), format!(".{}_", file_name(source)));
    let hash_in = |name: &str| {
        let hash = name.strip_prefix(&prefix)?.strip_suffix(".prob")?;
        hash.chars().all(|c| c.is_ascii_hexdigit()).then(|| hash.to_owned())
    };
    let mut names = names_in(&folder)?;
    names.retain(|name| hash_in(name).is_some());
    let paths = [std::path::absolute(source)?, source.canonicalize()?];
    let own_hashes = paths.map(|path| Some(hex::encode(Md5::digest(path.as_os_str().as_encoded_bytes()))));
    let own = names.iter().find(|name| own_hashes.contains(&hash_in(name)));
    ensure!(
        own.is_some() || names.len() <= 1,
        "{} holds tests from several earlier places of {}; keep one of {}",
        folder.display(),
        file_name(source),
        names.join(", ")
    );
    Ok(own.or(names.first()).map(|name| folder.join(name)))
}
