//! Finds the user's other files that a program is made of, by reading its sources.
//!
//! It has to be known before a compiler starts, since those files are all that the compiler may read. Conditions
//! are not evaluated, so it may find more than is used. It takes only what looks like source, and never a test.

mod c;
mod modules;
pub mod python;
mod shell;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::installation::interpreter_of;
use crate::files;

/// Past this, the rest of a library has to be named with `--allow-read`.
const MAX_FILES: usize = 5000;

#[derive(Default)]
pub struct Imports {
    /// Absolute, in the order in which they were found.
    pub sources: Vec<PathBuf>,
    /// Files that are named and are no sources. That they are there can still change a build.
    pub others: Vec<PathBuf>,
    /// Folders that the runtime must list to find the sources.
    pub listed: Vec<PathBuf>,
    /// Folders of installed packages.
    pub packages: Vec<PathBuf>,
}

/// One source that is being read.
struct Importer<'a> {
    path: &'a Path,
    text: &'a str,
    folder: &'a Path,
    /// The folder of the program's first source.
    root: &'a Path,
    /// The folders of headers or modules.
    search: &'a [PathBuf],
}

type Reader = fn(&Importer) -> Imports;

impl Imports {
    /// Of these sources, and of all that they import in turn, unless it is withheld.
    pub fn of(starts: &[PathBuf], search: &[PathBuf], is_withheld: impl Fn(&Path) -> bool) -> Self {
        let real = |path: &Path| path.canonicalize().ok().filter(|path| path.is_file() && !is_withheld(path));
        let mut seen: HashSet<_> = starts.iter().map(PathBuf::as_path).filter_map(real).collect();
        let mut pending: Vec<_> = starts.iter().rev().map(|path| (path.clone(), reader_for(path))).collect();
        let mut all = Self::default();
        while let Some((path, reader)) = pending.pop().filter(|_| seen.len() < MAX_FILES) {
            let Ok(text) = files::read_text(&path) else { continue };
            let (folder, root) = (files::folder_of(&path), files::folder_of(&starts[0]));
            let found = reader(&Importer { path: &path, text: &text, folder, root, search });
            for source in found.sources.into_iter().filter(|file| real(file).is_some_and(|it| seen.insert(it))) {
                // A header may have any name, and a script may start a program in any language.
                let is_header =
                    c::is_source(&path) || files::extension(&source).is_empty() && !shell::is_program(&source);
                pending.push((source.clone(), if is_header { reader } else { reader_for(&source) }));
                all.sources.push(source);
            }
            all.others.extend(found.others);
            all.listed.extend(found.listed);
            all.packages.extend(found.packages);
        }
        all
    }

    fn from_sources(sources: impl IntoIterator<Item = PathBuf>) -> Self {
        Self { sources: sources.into_iter().collect(), ..Self::default() }
    }
}

fn reader_for(path: &Path) -> Reader {
    let interpreter = || interpreter_of(path).and_then(|tool| Some(tool.file_name()?.to_string_lossy().into_owned()));
    match files::extension(path).as_str() {
        _ if c::is_source(path) => c::read,
        "py" | "py2" | "py3" => python::read,
        "rs" => modules::rust,
        "js" | "mjs" | "cjs" => modules::javascript,
        "sh" => shell::read,
        "" => match interpreter() {
            Some(name) if name.starts_with("py") => python::read,
            Some(name) if name == "node" => modules::javascript,
            Some(_) => shell::read,
            None => |_| Imports::default(),
        },
        "a" | "dll" | "jar" | "json" | "o" | "rlib" | "so" => |_| Imports::default(),
        _ => modules::by_name,
    }
}

/// The files beside a source, or below there, whose names it mentions.
pub fn named_beside(source: &Path) -> Vec<PathBuf> {
    let text = files::read_text(source).unwrap_or_default();
    let names: HashSet<_> = path_words(&text).chain(quoted(&text)).map(|name| name.trim_start_matches('/')).collect();
    let paths = names.into_iter().filter(|name| is_plainly_below(name)).map(|name| source.with_file_name(name));
    // A link could lead anywhere.
    paths.filter(|path| path.symlink_metadata().is_ok_and(|metadata| metadata.is_file())).collect()
}

/// Whether a name stays below its folder, and out of hidden files.
fn is_plainly_below(name: &str) -> bool {
    !name.starts_with('/') && name.split('/').all(|part| part == "." || !part.starts_with('.'))
}

/// The texts between quotes, line by line.
pub fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| ['"', '\'', '`'].into_iter().flat_map(|quote| line.split(quote).skip(1).step_by(2)))
}

/// The runs of those characters that are usual in paths.
pub fn path_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !"/._-+".contains(c)).filter(|word| !word.is_empty())
}

/// Such as `lib.graph.flow`.
fn dotted_names(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && !"._".contains(c)).filter(|name| !name.is_empty())
}

fn has_extension(path: &Path, extensions: &str) -> bool {
    let extension = files::extension(path);
    extensions.split_whitespace().any(|known| known == extension)
}
