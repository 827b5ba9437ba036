//! The user's files that one program needs: its sources, what they import, and what its commands name.

use std::path::{Path, PathBuf};

use super::confinement::{Confinement, Role};
use super::imports::{self, Imports};
use super::language::Language;
use crate::files;
use crate::process::{Access, environment};

/// Options that run into the path that follows them.
const PATH_OPTIONS: [&str; 8] = ["-idirafter", "-include", "-iquote", "-isystem", "-B", "-I", "-L", "@"];

#[derive(Default)]
pub struct Needs {
    /// The sources first, and then what they import.
    pub sources: Vec<PathBuf>,
    /// The files that flags name, such as a second source or a library.
    pub named: Vec<PathBuf>,
    /// Files that are named and stay closed.
    pub closed: Vec<PathBuf>,
    /// Folders of libraries, which are open unless they hold the program.
    pub libraries: Vec<PathBuf>,
    pub access: Access,
}

/// What is known of a program before its sources are read.
pub struct Survey<'a> {
    pub confinement: &'a Confinement,
    pub role: &'a Role,
    pub sources: Vec<PathBuf>,
    /// The path that the user gave, if it is a folder.
    pub whole_folder: Option<&'a Path>,
    /// Where imports are looked for, besides the search paths.
    pub search: Vec<PathBuf>,
    /// The words of its commands.
    pub words: Vec<String>,
}

impl Survey<'_> {
    pub fn needs(self, language: &Language) -> Needs {
        let folder = self.whole_folder.unwrap_or(files::folder_of(&self.sources[0]));
        let (named, mut libraries) = named_by(&self.words, folder);
        let mut search = [&self.search[..], &libraries].concat();
        if language.is_c_family() {
            search.extend(environment::folders_in("CPATH CPLUS_INCLUDE_PATH C_INCLUDE_PATH"));
        } else {
            search.extend(environment::folders_in("PYTHONPATH"));
            // What is open whole need not be searched.
            search.retain(|path| !self.confinement.installations.is_impersonal(path) || folder.starts_with(path));
        }
        libraries.retain(|path| self.confinement.installations.is_impersonal(path));

        let withheld = self.withheld(folder);
        let is_in = |place: &PathBuf, file: &Path| {
            file.starts_with(place) && !(folder.starts_with(place) && file.starts_with(folder))
        };
        let open: Vec<_> = search.iter().filter_map(|path| path.canonicalize().ok()).chain([folder.into()]).collect();
        let is_foreign =
            |file: &Path| matches!(self.role, Role::Contestant(_)) && !open.iter().any(|place| file.starts_with(place));
        let is_withheld = |file: &Path| is_foreign(file) || withheld.iter().any(|place| is_in(place, file));
        let imports = Imports::of(&[&self.sources[..], &named].concat(), &search, is_withheld);
        libraries.extend(imports.packages);
        let mut access = Access { list: imports.listed, ..Access::default() };
        if let Role::Helper { package } = self.role {
            access.read.extend(package.iter().cloned());
            access.read.extend(self.sources.iter().flat_map(|source| imports::named_beside(source)));
        }
        let sources = [self.sources, imports.sources].concat();
        access.read.extend(sources.iter().chain(&named).cloned().chain(self.whole_folder.map(Path::to_owned)));
        access.list.sort();
        access.list.dedup();
        Needs { sources, named, closed: imports.others, libraries, access }
    }

    fn withheld(&self, folder: &Path) -> Vec<PathBuf> {
        let (Role::Against(others) | Role::Contestant(others)) = self.role else { return Vec::new() };
        let others: Vec<_> = others.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let is_one_of_them = others.iter().any(|path| *path == self.sources[0] || path == folder);
        if is_one_of_them { Vec::new() } else { others }
    }
}

/// The files and the folders that the words of a command name, for a tool that starts in `folder`.
fn named_by(words: &[String], folder: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let from_file = |word: &String| shlex::split(&files::read_text(&folder.join(word.strip_prefix('@')?)).ok()?);
    let more: Vec<_> = words.iter().filter_map(from_file).flatten().collect();
    let words = || words.iter().chain(&more).map(String::as_str);
    let pieces = words().flat_map(|word| word.split([',', ':', '=']).chain([word]));
    let names = pieces.map(|it| PATH_OPTIONS.iter().find_map(|option| it.strip_prefix(option)).unwrap_or(it));
    // A class path may end in a star.
    let names = names.map(|name| name.trim_end_matches('*')).filter(|name| !name.is_empty());
    let mut paths: Vec<_> = names.map(|name| folder.join(name)).collect();
    let folders: Vec<_> = paths.iter().filter(|path| path.is_dir()).cloned().collect();
    for library in words().filter_map(|word| word.strip_prefix("-l")) {
        let places = folders.iter().cloned().chain(environment::folders_in("LIBRARY_PATH"));
        paths.extend(places.flat_map(|place| ["a", "so"].map(|kind| place.join(format!("lib{library}.{kind}")))));
    }
    paths.retain(|path| path.is_file());
    paths.sort();
    paths.dedup();
    (paths, folders)
}
