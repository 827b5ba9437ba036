//! Finds a package in a folder or a zip, and lists its files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use crate::files;
use crate::package::contents::{Contents, Entry};
use crate::package::remarks::{Remarks, first_few};
use crate::problem::archive::{self, MAX_BYTES, MAX_ENTRIES};

const PACKAGE_MARKERS: [&str; 4] = ["problem.xml", "problem.yaml", "domjudge-problem.ini", "data/secret"];

/// How the paths of tests and checkers start.
const DECIDE_VERDICTS: [&str; 5] = ["data/sample", "data/secret", "tests", "output_validator", "include"];

pub struct Listing {
    pub contents: Contents,
    /// Holds the files of a zip.
    pub unpacked: Option<TempDir>,
}

pub fn open(package: &Path, remarks: &mut Remarks) -> Result<Listing> {
    let metadata = package.metadata().with_context(|| format!("cannot open {}", package.display()))?;
    ensure!(metadata.is_dir() || metadata.is_file(), "{} is neither a folder nor a zip", package.display());
    let unpacked = metadata.is_file().then(|| archive::unpack(package)).transpose()?;
    let top = unpacked.as_ref().map_or(package, TempDir::path).canonicalize()?;
    let root = match &roots(&top)[..] {
        [root] => root.clone(),
        [] => bail!("{} is no Kattis or Polygon package: it has no problem.yaml or problem.xml", package.display()),
        several => {
            let names: Vec<_> =
                several.iter().map(|root| root.strip_prefix(&top).unwrap_or(root).to_string_lossy()).collect();
            bail!(
                "{} holds several problems ({}); import their folders one at a time",
                package.display(),
                first_few(&names)
            )
        }
    };
    Ok(Listing { contents: list(&root, remarks)?, unpacked })
}

fn is_wanted(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || name == ".timelimit" || !files::is_ignored(&name)
}

/// The packages at or a little below `top`.
fn roots(top: &Path) -> Vec<PathBuf> {
    const MAX_DEPTH: usize = 3;
    let mut found = Vec::new();
    let mut walk = WalkDir::new(top).max_depth(MAX_DEPTH).sort_by_file_name().into_iter().filter_entry(is_wanted);
    while let Some(entry) = walk.next() {
        let is_package = |entry: &DirEntry| PACKAGE_MARKERS.iter().any(|mark| entry.path().join(mark).exists());
        if let Some(entry) = entry.ok().filter(|entry| entry.file_type().is_dir()).filter(is_package) {
            found.push(entry.into_path());
            walk.skip_current_dir();
        }
    }
    found
}

/// A link is followed only within the package, which could otherwise name any of the user's files.
fn list(root: &Path, remarks: &mut Remarks) -> Result<Contents> {
    let (mut contents, mut escaping, mut broken) = (Contents::default(), Vec::new(), Vec::new());
    let name_of = |path: &Path| path.strip_prefix(root).unwrap_or(path).to_string_lossy().into_owned();
    let mut stays_inside = |entry: &DirEntry| {
        let stays = !entry.path_is_symlink() || entry.path().canonicalize().is_ok_and(|real| real.starts_with(root));
        escaping.extend((!stays).then(|| name_of(entry.path())));
        stays
    };
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    for (count, entry) in walk.filter_entry(|entry| is_wanted(entry) && stays_inside(entry)).enumerate() {
        ensure!(count <= MAX_ENTRIES, "the package has over {MAX_ENTRIES} entries");
        match entry {
            Ok(entry) if entry.file_type().is_file() => {
                _ = contents.0.insert(name_of(entry.path()), Entry::of_file(entry.path())?)
            }
            Ok(_) => {}
            // What a link to a folder above it holds is listed already.
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => {
                broken.push(name_of(error.path().filter(|path| path.is_symlink()).with_context(|| error.to_string())?))
            }
        }
    }
    ensure!(contents.bytes() <= MAX_BYTES, "the package is over {} GiB", MAX_BYTES >> 30);
    for (names, cause) in [(escaping, "out of the package"), (broken, "nowhere")] {
        let is_needed = |name: &&String| DECIDE_VERDICTS.iter().any(|start| name.starts_with(start));
        if let Some(name) = names.iter().find(is_needed) {
            bail!("the link {name} leads {cause}, and verdicts depend on it; put a copy of its target in its place");
        }
        if !names.is_empty() {
            remarks.left_out(format!("links that lead {cause}: {}", first_few(&names)));
        }
    }
    Ok(contents)
}
