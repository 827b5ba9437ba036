//! Graders: the sources that call a solution which is only a function.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::imports::{Imports, python};
use super::java;
use crate::files;

const HEADER_EXTENSIONS: [&str; 4] = ["h", "hh", "hpp", "hxx"];
/// The module that a Python grader imports, unless it names another.
const USUAL_MODULE: &str = "solution";
/// A Python grader with one of these names is the program, whatever it imports.
const ENTRY_NAMES: [&str; 3] = ["__main__.py", "main.py", "grader.py"];
/// The modules that a grader may well import and that are not the solution.
const LIBRARIES: &str = "__future__ abc argparse array ast atexit base64 binascii bisect builtins cmath codecs \
    collections contextlib copy ctypes dataclasses datetime decimal enum faulthandler fileinput fractions functools gc \
    glob hashlib heapq hmac importlib inspect io itertools json logging math mmap multiprocessing numbers numpy \
    operator os pathlib pickle platform pprint queue random re resource runpy scipy secrets select shutil signal \
    statistics string struct subprocess sys tempfile textwrap threading time traceback types typing unittest uuid \
    warnings zlib";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GraderLanguage {
    C,
    Cpp,
    Java,
    Python,
}

impl GraderLanguage {
    const ALL: [Self; 4] = [Self::C, Self::Cpp, Self::Java, Self::Python];

    pub fn of(source: &Path) -> Option<Self> {
        match files::extension(source).as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" | "py3" => Some(Self::Python),
            _ => None,
        }
    }

    pub fn has_headers(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

/// All that is added to the solutions of one language.
pub struct Grader {
    pub language: GraderLanguage,
    /// The entry point, if there is one, comes first.
    pub sources: Vec<GraderFile>,
    pub headers: Vec<GraderFile>,
}

pub struct GraderFile {
    /// What it is called beside a solution.
    pub name: String,
    pub path: PathBuf,
}

impl Grader {
    /// Whether a file can be part of a grader.
    pub fn can_hold(path: &Path) -> bool {
        GraderLanguage::of(path).is_some() || is_header(path)
    }

    /// One for each language that has any of the `listed` files. `include` are the folders of headers.
    pub fn all(listed: &[PathBuf], include: &[PathBuf]) -> Result<Vec<Self>> {
        GraderLanguage::ALL.into_iter().filter_map(|it| Self::of(it, listed, include).transpose()).collect()
    }

    pub fn of(language: GraderLanguage, listed: &[PathBuf], include: &[PathBuf]) -> Result<Option<Self>> {
        let of_language = |wanted| listed.iter().filter(move |path| GraderLanguage::of(path) == Some(wanted));
        let sources: Vec<_> = of_language(language).cloned().collect();
        let mut headers: Vec<_> = listed.iter().filter(|it| is_header(it) && language.has_headers()).cloned().collect();
        // Headers alone are a library for C++, unless they belong to a grader in C.
        let takes_lone_headers = language == GraderLanguage::Cpp && of_language(GraderLanguage::C).next().is_none();
        let Some(first) = sources.first().or(headers.first().filter(|_| takes_lone_headers)).cloned() else {
            return Ok(None);
        };
        if language.has_headers() {
            headers.extend(Imports::of(&[&sources[..], &headers].concat(), include, |_| false).sources);
        }
        // Of two headers with one name, the grader's own comes last and so is kept.
        headers.sort_by_key(|header| header.starts_with(files::folder_of(&first)));
        if let Some(included) = headers.iter().find(|path| GraderLanguage::of(path).is_some()) {
            let (grader, included) = (files::shown(&first), files::shown(included));
            bail!("the grader {grader} includes the source {included}; declare the solution's functions in a header");
        }
        let named = |paths: Vec<PathBuf>| -> Result<Vec<_>> {
            paths
                .into_iter()
                .map(|path| Ok(GraderFile { name: name_of(&path, files::folder_of(&first))?, path }))
                .collect()
        };
        Ok(Some(Self { language, sources: named(sources)?, headers: named(headers)? }))
    }

    pub fn files(&self) -> impl Iterator<Item = &GraderFile> {
        self.sources.iter().chain(&self.headers)
    }

    pub fn has(&self, name: &str) -> bool {
        self.files().any(|file| file.name == name)
    }

    /// The class that starts a Java grader. A library that the solution calls has none.
    pub fn main_class(&self) -> Result<Option<String>> {
        Ok(self.texts()?.iter().find_map(|text| java::classes(text).main))
    }

    /// The name by which a Python grader imports the solution. `None` for a library that the solution imports.
    pub fn solution_module(&self) -> Result<Option<String>> {
        let texts = self.texts()?;
        let imported = texts.iter().flat_map(|text| python::imported_names(text));
        let mut unknown: Vec<_> = imported.filter_map(|name| Some(name.split('.').next()?.to_owned())).collect();
        unknown.retain(|name| {
            !name.is_empty() && !self.has(&format!("{name}.py")) && !LIBRARIES.split(' ').any(|known| known == name)
        });
        unknown.sort();
        unknown.dedup();
        let is_entry = ENTRY_NAMES.contains(&self.sources[0].name.as_str());
        if unknown.iter().any(|name| name == USUAL_MODULE) || (unknown.is_empty() && is_entry) {
            return Ok(Some(USUAL_MODULE.to_owned()));
        }
        ensure!(
            unknown.len() < 2,
            "the grader {} imports {}, and any of them could be the solution; import it as `{USUAL_MODULE}`, or list \
             the grader's other modules",
            files::shown(&self.sources[0].path),
            unknown.join(" and ")
        );
        Ok(unknown.pop())
    }

    pub(super) fn texts(&self) -> Result<Vec<String>> {
        self.sources.iter().map(|file| files::read_text(&file.path)).collect()
    }
}

fn is_header(path: &Path) -> bool {
    HEADER_EXTENSIONS.contains(&files::extension(path).as_str())
}

/// Its path below `folder`, or else its own name. Java wants a file to be named after its public class.
fn name_of(path: &Path, folder: &Path) -> Result<String> {
    if GraderLanguage::of(path) == Some(GraderLanguage::Java)
        && let Some(class) = java::classes(&files::read_text(path)?).public.filter(|name| !name.contains('/'))
    {
        return Ok(format!("{class}.java"));
    }
    let below = path.strip_prefix(folder).ok().filter(|below| below.iter().all(|part| part != ".."));
    Ok(below.map_or(path.file_name().unwrap_or_default(), Path::as_os_str).to_string_lossy().into_owned())
}
