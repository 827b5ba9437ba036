//! The formats that a problem can be exported in, and how each is packed and laid out.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::kattis::{self, Dialect};
use super::names::legal_name;
use super::packer::Packer;
use super::writer::{self, Writer};
use super::{handout, hydro, luogu, plain, qduoj};
use crate::judging::Judge;
use crate::ledger;
use crate::package::contents::Contents;
use crate::package::original;
use crate::package::remarks::Remarks;
use crate::problem::Problem;
use crate::trial::suite::{Suite, Test};

#[derive(Clone, Copy, PartialEq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// The problem package format, version 2025-09
    Kattis,
    /// The same, in its legacy version
    KattisLegacy,
    /// A zip for DOMjudge's import
    Domjudge,
    /// A zip for Hydro's import
    Hydro,
    /// Luogu's test data
    Luogu,
    /// QDUOJ's test data
    Qduoj,
    /// test/NAME.in and test/NAME.out
    Plain,
    /// For contestants: the statement, the samples, and the problem's folder `handout`
    Handout,
}

impl Format {
    fn is_kattis(self) -> bool {
        matches!(self, Self::Kattis | Self::KattisLegacy | Self::Domjudge)
    }

    /// Whether its zip holds one folder, named after the problem.
    fn has_top_folder(self) -> bool {
        matches!(self, Self::Kattis | Self::KattisLegacy | Self::Hydro)
    }
}

/// A package that is complete, and not yet written.
pub struct Packed<'a> {
    pub(super) format: Format,
    tests: &'a [Test],
    /// How many of them it holds.
    pub count: usize,
    /// As the format spells it.
    pub name: String,
    pub contents: Contents,
    pub remarks: Remarks,
}

/// With `scoring`, a 2025-09 package gets the groups' points.
pub fn pack<'a>(
    judge: &'a Judge<'a>,
    problem: &'a Problem,
    suite: &'a Suite,
    format: Format,
    scoring: bool,
) -> Result<Packed<'a>> {
    let remarks = Remarks { warnings: suite.warnings.clone(), ..Remarks::default() };
    let mut packer = Packer { judge, problem, tests: &suite.tests, contents: Contents::default(), remarks };
    match format {
        Format::Kattis => kattis::pack(&mut packer, Dialect::Current { scoring })?,
        Format::KattisLegacy => kattis::pack(&mut packer, Dialect::Legacy)?,
        Format::Domjudge => kattis::pack(&mut packer, Dialect::Domjudge)?,
        Format::Hydro => hydro::pack(&mut packer)?,
        Format::Luogu => luogu::pack(&mut packer)?,
        Format::Qduoj => qduoj::pack(&mut packer)?,
        Format::Plain => plain::pack(&mut packer)?,
        Format::Handout => handout::pack(&mut packer)?,
    }
    let name = match format {
        _ if format.is_kattis() => kattis::short_name(&problem.name),
        Format::Handout => problem.name.replace(['/', '\\'], "_"),
        _ => legal_name(&problem.name),
    };
    let count = if format == Format::Handout { handout::samples(&packer).len() } else { suite.tests.len() };
    Ok(Packed { format, tests: &suite.tests, count, name, contents: packer.contents, remarks: packer.remarks })
}

impl Packed<'_> {
    /// As a zip if `out` ends in .zip, and as a folder otherwise.
    pub fn write(&mut self, out: &Path) -> Result<()> {
        let Self { format, tests, name, contents, remarks, .. } = self;
        let writer = Writer {
            contents,
            tests,
            top_folder: format.has_top_folder().then_some(name.as_str()),
            ledger: if format.is_kattis() { original::LEDGER } else { ledger::LEDGER },
            size_limits: (*format == Format::Luogu).then_some(luogu::SIZE_LIMITS),
        };
        writer.write(out)?;
        if matches!(format, Format::Kattis | Format::KattisLegacy) && !writer::is_zip(out) {
            let folder = out.canonicalize()?.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if kattis::short_name(&folder) != folder {
                remarks.note(format!(
                    "a Kattis package's folder has only a-z and 0-9 in its name: rename {folder} to {name}"
                ));
            }
        }
        Ok(())
    }
}
