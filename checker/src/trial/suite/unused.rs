//! Names the files that lie among a problem's tests and are not part of any.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Result;

use crate::harness::Harness;
use crate::problem::Problem;
use crate::problem::stored::{self, Listing};
use crate::warning::{Doubted, Warning, WarningKind};
use crate::{ledger, text};

/// Files that plainly are no tests get a note. The others, which may be tests under unknown names, get a warning,
/// which doubts a pass if they look like a test.
pub fn report(harness: &Harness, problem: &Problem, listing: &Listing) -> Option<Warning> {
    let listed = |paths| listed(problem, paths);
    if !listing.other_files.is_empty() {
        harness.note(&format!("not part of any test: {}", listed(&listing.other_files)));
    }
    let (count, names) = (text::counted(listing.unused.len(), "file"), listed(&listing.unused));
    let place = if problem.has_manifest { ", in samples/ or tests/" } else { "" };
    let message = format!("no test uses {count}: {names}. Tests are pairs such as 1.in and 1.ans{place}");
    match &listing.unused[..] {
        [] => None,
        unused if holds_a_test(unused) => Some(WarningKind::UnusedFiles.doubting(Doubted::Pass, message)),
        _ => Some(WarningKind::UnusedFiles.saying(message)),
    }
}

/// An input in the wrong place, or two files that go together, as `big.q` and `big.r` or `q1` and `r1` do.
fn holds_a_test(unused: &[PathBuf]) -> bool {
    let mut keys = HashSet::new();
    unused.iter().any(|path| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let number: String = stem.chars().filter(char::is_ascii_digit).collect();
        let key = if number.is_empty() { stem.into_owned() } else { number };
        path.file_name().is_some_and(|name| stored::is_input(name.as_ref())) || !keys.insert(key)
    })
}

/// For a plain folder that `gen` or `export` wrote.
pub fn edited_since_written(problem: &Problem) -> Result<Option<Warning>> {
    let edited = if problem.has_manifest { Vec::new() } else { ledger::edited_files(&problem.folder)? };
    let message = format!(
        "changed or gone since duipai wrote them: {}. Write them again, or vouch for them by deleting {}",
        listed(problem, &edited),
        ledger::LEDGER
    );
    Ok((!edited.is_empty()).then(|| WarningKind::EditedFiles.doubting(Doubted::Either, message)))
}

fn listed(problem: &Problem, paths: &[PathBuf]) -> String {
    text::listed(paths.iter().map(|path| path.strip_prefix(&problem.folder).unwrap_or(path).display().to_string()))
}
