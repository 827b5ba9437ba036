//! The packages of a contest's problems, side by side in one folder or zip.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use tempfile::TempDir;

use super::format::{Format, Packed};
use super::writer::Writer;
use super::yaml;
use crate::blob::Blob;
use crate::ledger;
use crate::package::contents::Contents;
use crate::package::remarks::Remarks;
use crate::problem::{Problem, contest};
use crate::warning::Warning;

pub struct PackedContest {
    pub parts: Vec<Part>,
    pub contents: Contents,
    pub remarks: Remarks,
    /// Holds the packages that are zips themselves.
    zips: TempDir,
    /// DOMjudge's problems.yaml, which gives their order.
    listing: String,
}

/// One problem's package.
#[derive(Serialize)]
pub struct Part {
    pub name: String,
    /// Within the contest's folder or zip.
    pub path: String,
    pub tests: usize,
}

impl PackedContest {
    pub fn new(warnings: Vec<Warning>) -> Result<Self> {
        let (remarks, zips) = (Remarks { warnings, ..Remarks::default() }, TempDir::with_prefix("duipai-")?);
        Ok(Self { parts: Vec::new(), contents: Contents::default(), remarks, zips, listing: String::new() })
    }

    pub fn add(&mut self, problem: &Problem, mut package: Packed) -> Result<()> {
        let label = contest::label(self.parts.len());
        // A format that has few letters may spell two names alike.
        let is_taken = |name: &str| self.parts.iter().any(|part| part.path.trim_end_matches(".zip") == name);
        let mut name = package.name.clone();
        while is_taken(&name) {
            name += &label.to_lowercase();
        }
        // These judges take one problem at a time, as a zip.
        let path = if matches!(package.format, Format::Domjudge | Format::Luogu | Format::Qduoj) {
            let path = format!("{name}.zip");
            package.write(&self.zips.path().join(&path))?;
            self.contents.add(&path, Blob::of_file(&self.zips.path().join(&path))?);
            path
        } else {
            self.contents.add_folder(&name, package.contents);
            name.clone()
        };
        if package.format == Format::Domjudge {
            let [id, label, title] = [&name, &label, &problem.title("en")].map(|text| yaml::text(text));
            self.listing += &format!("- id: {id}\n  label: {label}\n  name: {title}\n");
            self.contents.add("problems.yaml", self.listing.clone());
        }
        let named = |message: &str| format!("{}: {message}", problem.name);
        let Remarks { warnings, notes } = package.remarks;
        self.remarks.warnings.extend(warnings.into_iter().map(|it| Warning { message: named(&it.message), ..it }));
        self.remarks.notes.extend(notes.iter().map(|note| named(note)));
        self.parts.push(Part { name: problem.name.clone(), path, tests: package.count });
        Ok(())
    }

    /// As a zip if `out` ends in .zip, and as a folder otherwise.
    pub fn write(&self, out: &Path) -> Result<()> {
        Writer { contents: &self.contents, tests: &[], top_folder: None, ledger: ledger::LEDGER, size_limits: None }
            .write(out)
    }
}
