//! `duipai export`: writes a problem as a judge's package.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use serde::Serialize;

use crate::files;
use crate::harness::Harness;
use crate::judging::Judge;
use crate::package::Remarks;
use crate::package::export::{self, Format};
use crate::problem::Problem;
use crate::trial::suite::{Mode, Suite};

pub struct Request<'a> {
    pub format: Format,
    pub out: &'a Path,
    /// Whether a 2025-09 package gets the groups' points.
    pub scoring: bool,
}

#[derive(Serialize)]
pub struct Exported {
    /// As the format spells it.
    pub name: String,
    pub format: Format,
    pub path: String,
    pub tests: usize,
    pub files: usize,
    /// Unpacked.
    pub bytes: u64,
    #[serde(flatten)]
    pub remarks: Remarks,
}

pub fn run(harness: &Harness, problem: &Problem, request: &Request) -> Result<Exported> {
    let Request { format, out, scoring } = *request;
    ensure!(!scoring || format == Format::Kattis, "--scoring is for --format kattis; other formats need no telling");
    if let Some(checker) = problem.manifest.checker.as_ref().filter(|checker| checker.protocol.is_for_checkers_only()) {
        let (path, protocol) = (checker.path.display(), checker.protocol);
        bail!("the checker {path} speaks the protocol {protocol}; only testlib's and Kattis's can be exported");
    }
    let judge = Judge::new(harness, problem)?;
    let suite = Suite::load(&judge, problem, Mode::Publish { accept: false })?;
    let mut package = export::pack(&judge, problem, &suite, format, scoring)?;
    package.remarks.warnings.extend(judge.warnings());
    if let Some(doubt) = package.remarks.warnings.iter().find(|warning| warning.doubts.is_some()) {
        bail!("nothing is exported, because its verdicts would be in doubt ({}): {}", doubt.kind, doubt.message);
    }
    package.write(out)?;
    Ok(Exported {
        name: package.name,
        format,
        path: files::shown(out),
        tests: suite.tests.len(),
        files: package.contents.0.len(),
        bytes: package.contents.bytes(),
        remarks: package.remarks,
    })
}
