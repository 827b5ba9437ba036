//! Finds the folders that a tool needs, and leaves out those that hold the user's own files.

use std::env;
use std::path::{Path, PathBuf};

use crate::blob::Blob;
use crate::process::{Access, environment};

/// A folder with one of these is all conda's, Homebrew's or a version manager's, whose tools use one another.
const MANAGER_MARKS: [&str; 3] = ["conda-meta", "Cellar", "shims"];
const VIRTUAL_ENVIRONMENT: &str = "pyvenv.cfg";
/// What is taken of a prefix that may hold more than tools.
const PARTS: [&str; 6] = ["bin", "include", "lib", "lib64", "libexec", VIRTUAL_ENVIRONMENT];
const MAX_WRAPPER_BYTES: u64 = 4096;

pub struct Installations {
    /// No folder that holds one of these is opened to a program unasked.
    private: Vec<PathBuf>,
}

impl Installations {
    pub fn new(cache: &Path) -> Self {
        let in_home = ["", ".cargo", ".local/share"].map(|name| Some(env::home_dir()?.join(name)));
        let others = [env::current_dir().ok(), Some(env::temp_dir()), Some(cache.to_owned())];
        let private = in_home.into_iter().chain(others).flatten();
        Self { private: private.map(|path| path.canonicalize().unwrap_or(path)).collect() }
    }

    /// Whether a folder on a search path can be opened whole. An empty entry, for one, names the working folder.
    pub fn is_impersonal(&self, folder: &Path) -> bool {
        folder.canonicalize().is_ok_and(|real| !self.private.iter().any(|private| private.starts_with(&real)))
    }

    /// For a compiler or an interpreter, and for the ones that it hands over to if it is a wrapper.
    pub fn of_tool(&self, tool: &Path) -> Vec<PathBuf> {
        let tools = [tool.to_owned()].into_iter().chain(wrapped_by(tool));
        let paths = tools.flat_map(|tool| [tool.canonicalize().ok(), Some(tool)]).flatten();
        let folders = paths.flat_map(|path| [self.around(path.parent().unwrap_or(&path), true), vec![path]].concat());
        folders.collect()
    }

    /// For a program that may start any command.
    pub fn on_path(&self) -> Vec<PathBuf> {
        let mut paths: Vec<_> =
            environment::folders_in("PATH").iter().flat_map(|bin| self.around(bin, false)).collect();
        paths.extend(environment::moved_from_home("RUSTUP_HOME"));
        paths.extend(environment::moved_from_home("PYTHONUSERBASE").map(|base| base.join("lib")));
        for command in ["cc", "g++", "go", "java", "node", "pypy3", "python3"] {
            paths.extend(super::sources::on_path(command.as_ref()).iter().flat_map(|tool| self.of_tool(tool)));
        }
        paths
    }

    /// The installation of which `bin` holds the commands.
    fn around(&self, bin: &Path, holds_a_tool: bool) -> Vec<PathBuf> {
        if bin.canonicalize().is_ok_and(|real| Access::is_system(&real)) {
            return Vec::new();
        }
        let is_managed = |folder: &&Path| MANAGER_MARKS.iter().any(|mark| folder.join(mark).is_dir());
        if let Some(root) = bin.ancestors().filter(is_managed).filter(|root| self.is_impersonal(root)).last() {
            return vec![root.to_owned()];
        }
        let mut paths = vec![bin.to_owned()];
        if let Some(prefix) = bin.parent().filter(|_| bin.ends_with("bin")) {
            // People make virtual environments in the very folder of their work.
            let is_whole = holds_a_tool && self.is_impersonal(prefix) && !prefix.join(VIRTUAL_ENVIRONMENT).exists();
            paths = if is_whole { vec![prefix.to_owned()] } else { PARTS.map(|part| prefix.join(part)).into() };
            paths.extend(base_of_environment(prefix).iter().flat_map(|base| self.around(base, true)));
        }
        paths.retain(|path| self.is_impersonal(path));
        paths
    }
}

/// The folder of the Python from which a virtual environment was made.
fn base_of_environment(prefix: &Path) -> Option<PathBuf> {
    let settings = std::fs::read_to_string(prefix.join(VIRTUAL_ENVIRONMENT)).ok()?;
    let base = PathBuf::from(settings.lines().find_map(|line| line.strip_prefix("home = "))?);
    (!base.with_file_name(VIRTUAL_ENVIRONMENT).exists()).then_some(base)
}

/// The commands that a short script names by their whole paths, that of its `#!` line among them.
fn wrapped_by(tool: &Path) -> Vec<PathBuf> {
    let head = Blob::of_file(tool).and_then(|file| file.head(MAX_WRAPPER_BYTES)).unwrap_or_default();
    let script = String::from_utf8_lossy(head.strip_prefix(b"#!").unwrap_or_default());
    let words = script.split(|c: char| c.is_whitespace() || "\"'".contains(c)).map(PathBuf::from);
    words.filter(|word| word.is_absolute() && super::sources::is_executable(word)).collect()
}

/// The interpreter that a script's `#!` line names.
pub fn interpreter_of(script: &Path) -> Option<PathBuf> {
    let head = Blob::of_file(script).ok()?.head(256).ok()?;
    let line = String::from_utf8_lossy(head.strip_prefix(b"#!")?).lines().next()?.to_owned();
    let name = line.split_whitespace().find(|word| !word.ends_with("/env") && !word.starts_with('-'))?;
    super::sources::on_path(name.as_ref())
}
