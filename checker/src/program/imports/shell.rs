//! The scripts and programs that a shell script reads in or starts.

use std::path::{Path, PathBuf};

use super::{Importer, Imports, has_extension, path_words};
use crate::blob::Blob;
use crate::process::Access;
use crate::program::sources::is_executable;

const SCRIPTS: &str = "awk bash cjs jar js mjs pl py rb sed sh";
/// The starts of the commands that take a script.
const RUNNERS: &str = ". awk bash java node perl py ruby sed sh source";

pub fn read(importer: &Importer) -> Imports {
    let mut sources: Vec<PathBuf> = Vec::new();
    for line in importer.text.lines().filter(|line| !line.trim_start().starts_with('#')) {
        let mut follows_runner = false;
        for word in path_words(line) {
            // What follows a variable, as in `$here/lib.sh`, is taken to be beside the script.
            let after_variable = word.split_once('/').map(|(_, rest)| rest);
            let paths = [word].into_iter().chain(after_variable).map(|name| importer.folder.join(name));
            sources.extend(paths.filter(|path| is_program(path) || follows_runner && has_extension(path, SCRIPTS)));
            let command = word.rsplit('/').next().unwrap_or(word);
            follows_runner |= RUNNERS.split_whitespace().any(|runner| command.starts_with(runner));
        }
    }
    sources.retain(|path| path.canonicalize().is_ok_and(|real| !Access::is_system(&real)));
    Imports::from_sources(sources)
}

/// The run bit alone does not tell, since every file on a Windows drive has it.
pub fn is_program(path: &Path) -> bool {
    let head = || Blob::of_file(path).and_then(|file| file.head(4)).unwrap_or_default();
    is_executable(path) && (head().starts_with(b"#!") || head() == b"\x7fELF")
}
