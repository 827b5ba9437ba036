//! Finds the statement that a contestant has saved beside a source.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::names_in;
use crate::files;
use crate::problem::Problem;

const EXTENSIONS: [&str; 7] = ["html", "htm", "mhtml", "mht", "md", "tex", "txt"];
/// Names that say what a file is, and not whose.
const COMMON_NAMES: [&str; 4] = ["statement", "problem", "task", "题面"];

/// How closely a page's name ties it to a source. The closest comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tie {
    /// `a.html` beside `a.cpp`.
    SameName,
    /// `Problem - A - Codeforces.html` beside `a.cpp` or `a_slow.cpp`.
    SameLabel,
    /// `statement.md`.
    CommonName,
    /// A saved page that is nobody else's.
    None,
}

pub struct Page {
    pub problem: Problem,
    /// Whether the folder holds pages of other problems too.
    pub has_neighbours: bool,
}

/// It is an error if the only page that is surely the source's cannot be read.
pub fn find(source: &Path) -> Result<Option<Page>> {
    let paths: Vec<_> = names_in(files::folder_of(source))?.iter().map(|name| source.with_file_name(name)).collect();
    let is_page = |path: &&PathBuf| EXTENSIONS.contains(&files::extension(path).as_str());
    let mut tied: Vec<_> =
        paths.iter().filter(is_page).filter_map(|page| Some((tie(page, source, &paths)?, page))).collect();
    tied.sort();
    for equals in tied.chunk_by(|a, b| a.0 == b.0) {
        let mut readable = equals.iter().filter_map(|(_, page)| read(page, source));
        let Some(mut page) = readable.next() else { continue };
        // A translation has the same samples. Pages of different problems leave it open which is meant.
        if readable.any(|other| sample_inputs(&other.problem) != sample_inputs(&page.problem)) {
            return Ok(None);
        }
        let is_another_problem = |page: &PathBuf| label(page).is_some() && label(page) != label(source);
        page.has_neighbours |= paths.iter().filter(is_page).any(is_another_problem);
        return Ok(Some(page));
    }
    match tied.first().filter(|(tie, page)| *tie <= Tie::SameLabel && is_saved_page(page)) {
        Some((_, page)) => Problem::of_statement(page).map(|_| None),
        None => Ok(None),
    }
}

/// Of a page with a whole contest, it takes the problem with the source's letter.
fn read(page: &Path, source: &Path) -> Option<Page> {
    if let Ok(problem) = Problem::of_statement(page) {
        return Some(Page { problem, has_neighbours: false });
    }
    let letter = label(source)?.trim_start_matches(|c: char| c.is_ascii_digit()).to_uppercase();
    let problem = Problem::of_statement(Path::new(&format!("{}#{letter}", page.display()))).ok()?;
    Some(Page { problem, has_neighbours: true })
}

fn is_saved_page(path: &Path) -> bool {
    files::extension(path).contains("ht")
}

fn sample_inputs(problem: &Problem) -> Vec<&str> {
    problem.statement.iter().flat_map(|statement| &statement.samples).map(|sample| sample.input.trim()).collect()
}

fn tie(page: &Path, source: &Path, neighbours: &[PathBuf]) -> Option<Tie> {
    let is_anothers = || {
        let is_source = |path: &&PathBuf| path.is_file() && !EXTENSIONS.contains(&files::extension(path).as_str());
        label(page).is_some() && label(source).is_some()
            || neighbours.iter().filter(is_source).any(|other| words(other) == words(page))
    };
    if words(page) == words(source) {
        Some(Tie::SameName)
    } else if label(page).is_some() && label(page) == label(source) {
        Some(Tie::SameLabel)
    } else if is_anothers() {
        None
    } else if words(page).first().is_some_and(|word| COMMON_NAMES.contains(&word.as_str())) {
        Some(Tie::CommonName)
    } else {
        is_saved_page(page).then_some(Tie::None)
    }
}

/// Of the file's name, up to its extension and in lower case.
fn words(path: &Path) -> Vec<String> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The first word that names a problem within a contest or an archive, such as `a`, `e2`, `1850c` or `p1001`.
fn label(path: &Path) -> Option<String> {
    words(path).into_iter().find(|word| word.is_ascii() && word.chars().filter(char::is_ascii_alphabetic).count() == 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_never_taken_from_another_problem() {
        let neighbours = ["sum.py".into(), "Cargo.toml".into()];
        let ties = |page: &str, source: &str| tie(page.as_ref(), source.as_ref(), &neighbours).is_some();
        assert!(ties("A.html", "a.cpp") && ties("Problem - E2 - Codeforces.html", "e2_slow.cpp"));
        assert!(ties("statement.en.md", "a.cpp") && ties("Problem - A - Codeforces.html", "main.cpp"));
        assert!(!ties("a.html", "b.cpp") && !ties("Problem - E1 - Codeforces.html", "e2.cpp"));
        assert!(!ties("notes.md", "a.cpp") && !ties("cargo.html", "main.cpp"));
    }
}
