//! `duipai import`: turns a judge's package into a problem.

mod draft;
mod kattis;
mod opening;
mod polygon;
mod trial;

use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;

use super::Remarks;
use crate::harness::Harness;
use crate::problem::{MANIFEST, Problem};
use crate::{files, text};
use draft::Draft;
use opening::Opened;

#[derive(Serialize)]
pub struct Imported {
    pub name: String,
    /// Such as `kattis 2025-09` or `polygon`.
    pub format: String,
    pub folder: String,
    pub tests: usize,
    pub solutions: usize,
    pub time_limit: f64,
    #[serde(flatten)]
    pub remarks: Remarks,
}

/// `time_limit` replaces the package's.
pub fn run(harness: &Harness, package: &Path, out: &Path, time_limit: Option<f64>) -> Result<Imported> {
    let mut draft = Draft::default();
    let Opened { contents, _unpacked } = opening::open(package, &mut draft.remarks)?;
    let read = if contents.has(polygon::DESCRIPTOR) { polygon::read } else { kattis::read };
    let format = read(contents, &mut draft).with_context(|| format!("cannot import {}", package.display()))?;
    if let Some(seconds) = time_limit {
        (draft.manifest.time_limit, draft.timing) = (seconds, None);
    }
    let problem = files::fill_new_folder(out, || {
        draft.contents.write(out)?;
        trial::build_programs(harness, &mut draft, out)?;
        if let Some(timing) = draft.timing.take() {
            let problem = save(&draft, out)?;
            trial::derive_time_limit(harness, &mut draft, problem, &timing)?;
        }
        save(&draft, out)
    })?;
    Ok(Imported {
        name: problem.name,
        format,
        folder: files::shown(out),
        tests: draft.names.len(),
        solutions: draft.manifest.solutions.len(),
        time_limit: draft.manifest.time_limit,
        remarks: draft.remarks,
    })
}

/// The manifest starts with the remarks, so that they outlast the terminal.
fn save(draft: &Draft, folder: &Path) -> Result<Problem> {
    let warnings = draft.remarks.warnings.iter().map(|warning| format!("{}: {}", warning.kind, warning.message));
    let remarks = warnings.chain(draft.remarks.notes.iter().map(|note| format!("note: {note}")));
    let comment = |remark: String| format!("# {}\n", text::visible(remark).replace('\n', "\n#   "));
    let (comments, keys) = (remarks.map(comment).collect::<String>(), toml::to_string(&draft.manifest)?);
    files::write(&folder.join(MANIFEST), &format!("# Written by `duipai import`.\n{comments}\n{keys}").into())?;
    Problem::load(folder).context("the package's settings make no valid problem")
}
