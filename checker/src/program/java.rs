//! What Java needs beyond its commands: the JVM's options, its class names, and the sources that it found itself.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::lexer::{Syntax, code_only};
use crate::files;

/// The JVM's options under a memory limit. The heap is as large as the limit and has a small young part, so
/// one array can fill it, and garbage does not.
pub fn jvm_options(memory_mib: u64, stack_mib: u64) -> Vec<String> {
    let options = format!(
        "-Xss{stack_mib}m -Xmx{memory_mib}m -XX:MaxRAM={memory_mib}m -XX:InitialRAMPercentage=40 -XX:NewRatio=7 \
         -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US \
         -Djava.io.tmpdir=. -DONLINE_JUDGE=true"
    );
    options.split_whitespace().map(str::to_owned).collect()
}

/// A compiler's short run gains nothing from the optimising JIT. A JVM that lacks an option ignores it.
pub const JAVAC_OPTIONS: [&str; 3] =
    ["-J-XX:+IgnoreUnrecognizedVMOptions", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"];

/// The JVM does without an `archive` that it cannot use, and must not say so among the compiler's errors.
pub fn javac_options(archive: Option<&Path>) -> Vec<String> {
    let mapping = archive.map(|path| [format!("-J-XX:SharedArchiveFile={}", path.display()), "-J-Xlog:disable".into()]);
    JAVAC_OPTIONS.map(str::to_owned).into_iter().chain(mapping.into_iter().flatten()).collect()
}

/// What a JDK records of its version, which spares the start of a JVM. A wrapper of `javac` has no such file.
pub fn release_of(tool: &Path) -> Option<String> {
    let javac = tool.canonicalize().ok().filter(|path| path.ends_with("bin/javac"))?;
    files::read_text(&javac.ancestors().nth(2)?.join("release")).ok().filter(|text| text.contains("JAVA_VERSION="))
}

/// The sources in `folder` that have a class in `out`.
pub fn sources_found_by_compiler(out: &Path, folder: &Path) -> Result<Vec<PathBuf>> {
    let classes = files::list(out)?.into_iter().filter(|file| files::extension(file) == "class");
    Ok(classes.map(|class| class.with_extension("java")).filter(|source| folder.join(source).is_file()).collect())
}

#[derive(Default)]
pub struct Classes {
    /// The file must be named after it.
    pub public: Option<String>,
    /// The one with `main`, with its package.
    pub main: Option<String>,
    /// Its `main` lies outside any class, so its class is named after the file.
    is_compact: bool,
}

impl Classes {
    /// The class to start, if this is the source with that index.
    pub fn main_in(self, index: usize) -> Option<String> {
        if self.is_compact { Some(file_class(index)) } else { self.main }
    }
}

/// What a source without a public class is called. Methods outside any class become a class of that name.
pub fn file_class(index: usize) -> String {
    format!("Source{index}")
}

pub fn classes(source: &str) -> Classes {
    let mut code = code_only(source, Syntax::C);
    for mark in ["{", "}", "(", ")", ";", "<"] {
        code = code.replace(mark, &format!(" {mark} "));
    }
    let words: Vec<_> = code.split_whitespace().collect();
    let mut found = Classes::default();
    let (mut package, mut is_public) = (String::new(), false);
    // The class that each open brace belongs to, if it is a class's own.
    let (mut open, mut declared): (Vec<Option<&str>>, _) = (Vec::new(), None);
    for pair in words.windows(2) {
        match (pair[0], pair[1]) {
            ("package", name) => package = format!("{name}."),
            ("public", _) if open.is_empty() => is_public = true,
            ("class" | "interface" | "enum" | "record", name) => {
                declared = Some(name);
                if std::mem::take(&mut is_public) {
                    found.public = Some(name.to_owned());
                }
            }
            ("{", _) => open.push(declared.take()),
            ("}", _) => drop(open.pop()),
            (";", _) => declared = None,
            ("void", "main") if open.is_empty() => return Classes { is_compact: true, ..Classes::default() },
            ("void", "main") => {
                let name = open.iter().flatten().copied().collect::<Vec<_>>().join("$");
                if found.main.is_none() || name == "Main" || Some(&name) == found.public.as_ref() {
                    found.main = Some(format!("{package}{name}"));
                }
            }
            _ => {}
        }
    }
    found
}
