//! `duipai export`: writes a problem or a contest as a judge's package.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

use crate::files;
use crate::harness::Harness;
use crate::judging::Judge;
use crate::package::Remarks;
use crate::package::export::{self, Format, Packed, PackedContest, Part};
use crate::problem::Problem;
use crate::problem::contest::Contest;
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
    /// For a contest.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub problems: Vec<Part>,
    #[serde(flatten)]
    pub remarks: Remarks,
}

/// Nothing is written unless every problem can be.
pub fn run(harness: &Harness, contest: &Contest, request: &Request) -> Result<Exported> {
    let Request { format, out, scoring } = *request;
    ensure!(!scoring || format == Format::Kattis, "--scoring is for --format kattis; other formats need no telling");
    let (name, tests, contents, problems, remarks) = if contest.is_lone_problem {
        with_package(harness, &contest.problems[0], request, |mut package| {
            package.write(out)?;
            Ok((package.name, package.count, package.contents, Vec::new(), package.remarks))
        })?
    } else {
        let mut all = PackedContest::new(contest.warnings.clone())?;
        for problem in &contest.problems {
            with_package(harness, problem, request, |package| all.add(problem, package))
                .with_context(|| format!("in {}", problem.given))?;
        }
        all.write(out)?;
        (contest.name.clone(), all.parts.iter().map(|part| part.tests).sum(), all.contents, all.parts, all.remarks)
    };
    let (path, files, bytes) = (files::shown(out), contents.0.len(), contents.bytes());
    Ok(Exported { name, format, path, tests, files, bytes, problems, remarks })
}

/// A package borrows the tests, which last only while `then` runs.
fn with_package<T>(
    harness: &Harness,
    problem: &Problem,
    &Request { format, scoring, .. }: &Request,
    then: impl FnOnce(Packed) -> Result<T>,
) -> Result<T> {
    let checker = problem.manifest.checker.as_ref().filter(|_| format != Format::Handout);
    if let Some(checker) = checker.filter(|checker| checker.protocol.is_for_checkers_only()) {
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
    then(package)
}
