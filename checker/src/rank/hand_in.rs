//! Picks one contestant's source for each problem from among all their files.

use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::source::Source;
use crate::files;
use crate::problem::{Problem, archive};
use crate::program::Config;

const MAX_FILES: usize = 50_000;
const MAX_DEPTH: usize = 8;
const MAX_CANDIDATES: usize = 20;
const MAX_ZIP_BYTES: u64 = 512 << 20;
/// What trying out a solution leaves under the problem's name.
const BY_PRODUCTS: [&str; 8] = ["", "ans", "class", "exe", "in", "o", "obj", "out"];

/// What the sources of each problem may be called, in lower case.
pub struct Names<'a> {
    of_problems: Vec<Vec<String>>,
    config: &'a Config,
}

pub struct HandIn {
    pub name: String,
    /// For each problem. More than one means that nothing tells which is meant.
    pub candidates: Vec<Vec<Source>>,
    /// Files that may have been meant as sources, and are not taken.
    pub passed_over: Vec<String>,
    /// Why some of their files could not be read.
    pub errors: Vec<String>,
}

struct File {
    /// From the contestant's name on.
    shown: String,
    path: PathBuf,
    is_link: bool,
}

#[derive(Default)]
struct Files {
    all: Vec<File>,
    unpacked: Vec<TempDir>,
}

/// How well a file's path fits a problem. The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    /// It is only in the problem's folder, as `Main.java` may be.
    has_other_name: bool,
    /// Those on its path besides the problem's own.
    other_folders: usize,
}

impl<'a> Names<'a> {
    pub fn new(problems: &[Problem], config: &'a Config) -> Self {
        let mut of_problems: Vec<_> = problems.iter().map(|problem| vec![plain(&problem.name)]).collect();
        let others: Vec<_> = problems.iter().map(|problem| problem.other_names()).collect();
        for (index, names) in others.iter().enumerate() {
            let is_taken = |name: &String| {
                let shares = |other: usize| others[other].contains(name) || plain(&problems[other].name) == *name;
                (0..problems.len()).any(|other| other != index && shares(other))
            };
            of_problems[index].extend(names.iter().filter(|name| !is_taken(name)).cloned());
        }
        Self { of_problems, config }
    }

    pub fn is_problem(&self, name: &str) -> bool {
        self.of_problems.iter().flatten().any(|known| *known == plain(name))
    }

    /// Whether it has a problem's name and a language's extension.
    pub fn is_source(&self, file: &Path) -> bool {
        self.config.language_of(file).is_some()
            && self.is_problem(&file.file_stem().unwrap_or_default().to_string_lossy())
    }

    fn misfit(&self, problem: usize, file: &File) -> Option<Misfit> {
        self.config.language_of(&file.path).filter(|_| !file.is_link)?;
        let is_own = |name: &str| self.of_problems[problem].contains(&plain(name));
        let folders: Vec<_> = file.shown.rsplit_once('/')?.0.split('/').skip(1).collect();
        let stem = file.name().rsplit_once('.')?.0;
        let is_in_own_folder = folders.last().is_some_and(|folder| is_own(folder));
        let other_folders = folders.iter().filter(|folder| !is_own(folder)).count();
        let fits = is_own(stem) || (is_in_own_folder && !self.is_problem(stem));
        fits.then_some(Misfit { has_other_name: !is_own(stem), other_folders })
    }
}

fn plain(name: &str) -> String {
    name.trim().to_lowercase()
}

impl HandIn {
    /// `paths` are the contestant's folders and archives.
    pub fn read(name: String, paths: &[PathBuf], names: &Names) -> Self {
        let (mut files, mut errors) = (Files::default(), Vec::new());
        let mut add = |files: &mut Files, path: &Path, shown: &str| {
            errors.extend(files.add(path, shown).err().map(|error| format!("{error:#}")));
        };
        paths
            .iter()
            .for_each(|path| add(&mut files, path, &archive::decoded(path.file_name().unwrap_or_default().as_bytes())));
        // Some sites put each upload in a folder. Beside sources, a zip is more likely the handout.
        if !files.all.iter().any(|file| names.is_source(Path::new(file.name()))) {
            let zips: Vec<_> =
                files.all.extract_if(.., |file| !file.is_link && files::extension(&file.path) == "zip").collect();
            zips.iter().take(names.of_problems.len()).for_each(|zip| add(&mut files, &zip.path, &zip.shown));
        }

        let (mut candidates, mut taken) = (Vec::new(), Vec::new());
        for problem in 0..names.of_problems.len() {
            let best = files.all.iter().filter_map(|file| names.misfit(problem, file)).min();
            let mut sources = Vec::<Source>::new();
            let fitting = files.all.iter().filter(|file| best.is_some() && names.misfit(problem, file) == best);
            for file in fitting.take(MAX_CANDIDATES) {
                taken.push(&file.shown);
                match Source::read(&file.path, file.shown.clone()) {
                    Ok(source) if sources.iter().any(|other| other.key == source.key) => {}
                    Ok(source) => sources.push(source),
                    Err(error) => errors.push(format!("{}: {}", file.shown, error.root_cause())),
                }
            }
            candidates.push(sources);
        }
        let is_worth_naming = |file: &&File| !taken.contains(&&file.shown) && file.may_be_meant(names, &candidates);
        let passed_over = files.all.iter().filter(is_worth_naming).map(File::description).collect();
        Self { name, candidates, passed_over, errors }
    }

    pub fn has_sources(&self) -> bool {
        self.candidates.iter().any(|sources| !sources.is_empty())
    }
}

impl File {
    fn name(&self) -> &str {
        self.shown.rsplit('/').next().unwrap_or_default()
    }

    fn description(&self) -> String {
        format!("{}{}", self.shown, if self.is_link { " (a link)" } else { "" })
    }

    /// A second source of a problem's name; or, while a problem has none, any source or a file such as `sum.cpp.txt`.
    fn may_be_meant(&self, names: &Names, candidates: &[Vec<Source>]) -> bool {
        let start = plain(self.name().split('.').next().unwrap_or_default());
        let mut unsolved = names.of_problems.iter().zip(candidates).filter(|(_, sources)| sources.is_empty());
        match names.config.language_of(&self.path) {
            Some(_) => names.is_source(Path::new(self.name())) || unsolved.next().is_some(),
            None if BY_PRODUCTS.contains(&files::extension(&self.path).as_str()) => false,
            None => unsolved.any(|(own_names, _)| own_names.contains(&start)),
        }
    }
}

impl Files {
    /// Links are not followed, since one could lead to another contestant's source.
    fn add(&mut self, path: &Path, shown: &str) -> Result<()> {
        let mut folder = path.to_owned();
        if !path.is_dir() {
            ensure!(files::extension(path) == "zip", "{shown} is no zip; unpack it");
            let unpacked = archive::unpack_within(path, MAX_ZIP_BYTES);
            let unpacked =
                unpacked.map_err(|error| anyhow::anyhow!("cannot unpack {shown}: {}", error.root_cause()))?;
            folder = unpacked.path().to_owned();
            self.unpacked.push(unpacked);
        }
        let is_wanted =
            |it: &walkdir::DirEntry| it.depth() == 0 || !files::is_ignored(&it.file_name().to_string_lossy());
        let walk = walkdir::WalkDir::new(&folder).max_depth(MAX_DEPTH).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_wanted) {
            let entry = entry.with_context(|| format!("cannot list {shown}"))?;
            if entry.depth() > 0 && (entry.file_type().is_file() || entry.path_is_symlink()) {
                let inside = archive::decoded(entry.path().strip_prefix(&folder)?.as_os_str().as_bytes());
                let is_link = entry.path_is_symlink();
                self.all.push(File { shown: format!("{shown}/{inside}"), path: entry.into_path(), is_link });
            }
            ensure!(self.all.len() <= MAX_FILES, "{shown} holds over {MAX_FILES} files");
        }
        Ok(())
    }
}
