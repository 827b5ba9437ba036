//! A program's sources, made independent of where they lay.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::names::legal_name;
use super::packer::Packer;
use crate::blob::digest;
use crate::files;
use crate::package::contents::{Contents, Entry};
use crate::program::{Sources, java};

pub struct Bundle {
    /// The name in the table of languages, with `pypy` as `python`.
    pub language: String,
    /// The files to compile, with the entry point first.
    pub sources: Vec<String>,
    pub contents: Contents,
}

/// Who provides `testlib.h`.
#[derive(Clone, Copy, PartialEq)]
pub enum Testlib {
    Package,
    Judge,
}

impl Bundle {
    /// `None` for an executable, which no judge builds.
    pub fn of(packer: &Packer, listed: &Path, testlib: Testlib) -> Result<Option<Self>> {
        let (path, config) = (packer.problem.locate(listed), &packer.judge.harness.toolchain.config);
        let Some(Sources { folder, files: sources, language }) = Sources::find(&path, config)? else { return Ok(None) };
        let language = language.like.filter(|_| language.name != "python2").unwrap_or(language.name);
        let search = [packer.problem.recipe().include, config.include.clone()].concat();
        let headers = Headers { search, testlib };
        let sources = sources.iter().map(|file| file.to_string_lossy().into_owned()).collect();
        let mut bundle = Self { language, sources, contents: Contents::default() };
        if !path.is_dir() {
            bundle.add_single_file(&folder, &headers)?;
            return Ok(Some(bundle));
        }
        for file in files::list(&folder)? {
            let (name, path) = (file.to_string_lossy().into_owned(), folder.join(&file));
            if !bundle.is_c() {
                bundle.contents.0.insert(name, Entry::of_file(&path)?);
            } else if bundle.sources.contains(&name) {
                bundle.contents.add(name, headers.standalone(&path)?);
            }
        }
        if bundle.language == "scripts" {
            for (_, script) in
                bundle.contents.0.iter_mut().filter(|(name, _)| ["build", "run"].contains(&name.as_str()))
            {
                script.is_executable = true;
            }
        }
        Ok(Some(bundle))
    }

    pub fn of_cpp(name: &str, source: String) -> Self {
        let mut contents = Contents::default();
        contents.add(name, source);
        Self { language: "cpp".to_owned(), sources: vec![name.to_owned()], contents }
    }

    pub fn has_subfolders(&self) -> bool {
        self.contents.0.keys().any(|name| name.contains('/'))
    }

    fn is_c(&self) -> bool {
        ["c", "cpp"].contains(&self.language.as_str())
    }

    /// Adds a program that was named by one file, with the modules beside it that it uses.
    fn add_single_file(&mut self, folder: &Path, headers: &Headers) -> Result<()> {
        let path = folder.join(&self.sources[0]);
        let text = if self.is_c() { headers.standalone(&path)? } else { files::read_text(&path)? };
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let mut waiting = modules(&text, &self.language);
        while let Some(name) = waiting.pop() {
            let name = format!("{name}.{extension}");
            if name != self.sources[0] && !self.contents.has(&name) && folder.join(&name).is_file() {
                let module = files::read_text(&folder.join(&name))?;
                waiting.extend(modules(&module, &self.language));
                self.contents.add(name, module);
            }
        }
        self.sources[0] = match self.language.as_str() {
            "java" => {
                let classes = java::classes(&text);
                legal_name(&format!("{}.java", classes.public.or(classes.main).as_deref().unwrap_or("Solution")))
            }
            _ if self.contents.0.is_empty() => legal_name(&self.sources[0]),
            _ => format!("main.{extension}"),
        };
        self.contents.add(&self.sources[0], text);
        Ok(())
    }

    /// The whole program, if it is one C++ file.
    pub fn single_cpp_file(&self) -> Result<Option<String>> {
        if self.language == "cpp" && self.contents.0.len() == 1 {
            self.contents.text(&self.sources[0])
        } else {
            Ok(None)
        }
    }
}

/// The names that a Python or Rust source may look for beside itself.
fn modules(text: &str, language: &str) -> Vec<String> {
    let keywords: &[&str] = match language {
        "python" | "python2" => &["import ", "from "],
        "rust" => &["mod ", "pub mod "],
        _ => &[],
    };
    let named = text.lines().filter_map(|line| keywords.iter().find_map(|word| line.trim_start().strip_prefix(word)));
    let first_word = |part: &str| part.trim().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    named.flat_map(|rest| rest.split(',').map(first_word)).collect()
}

struct Headers {
    search: Vec<PathBuf>,
    testlib: Testlib,
}

impl Headers {
    /// duipai defines `ONLINE_JUDGE` and most judges do not, so a source that asks for it defines it itself.
    fn standalone(&self, path: &Path) -> Result<String> {
        const DEFINITION: &str = "#ifndef ONLINE_JUDGE\n#define ONLINE_JUDGE 1\n#endif\n";
        let text = self.inline(path, &mut Vec::new())?;
        let asks = text.contains("ONLINE_JUDGE") && !text.contains(DEFINITION);
        Ok(if asks { format!("{DEFINITION}{text}") } else { text })
    }

    /// A C or C++ file with the user's own headers written into it. `open` are the files that include it.
    fn inline(&self, path: &Path, open: &mut Vec<PathBuf>) -> Result<String> {
        const MAX_BYTES: usize = 16 << 20;
        const MAX_DEPTH: usize = 32;
        ensure!(open.len() < MAX_DEPTH, "{} is included over {MAX_DEPTH} deep", path.display());
        open.push(path.canonicalize()?);
        let source = files::read_text(path)?;
        let (mut text, mut is_once) = (String::new(), false);
        for line in source.lines() {
            let directive = line.trim().strip_prefix('#').unwrap_or_default().trim_start();
            match directive.strip_prefix("include").and_then(|named| self.find(path, named.trim())) {
                Some(header) if open.contains(&header) => {}
                Some(header) => text += &self.inline(&header, open)?,
                None if directive.split_whitespace().take(2).eq(["pragma", "once"]) => is_once = true,
                None => text.extend([line, "\n"]),
            }
            ensure!(text.len() <= MAX_BYTES, "{} is over {} MiB with its headers", path.display(), MAX_BYTES >> 20);
        }
        open.pop();
        let guard = format!("ONCE_{}", &digest([source])[..16]);
        Ok(if is_once { format!("#ifndef {guard}\n#define {guard}\n{text}#endif\n") } else { text })
    }

    /// `named` is such as `"util.h"` or `<vector>`.
    fn find(&self, from: &Path, named: &str) -> Option<PathBuf> {
        let name = named.strip_prefix(['"', '<'])?.split(['"', '>']).next()?;
        let is_testlib = name == "testlib.h";
        let beside = (named.starts_with('"') || is_testlib).then(|| files::folder_of(from));
        let folders = beside.into_iter().chain(self.search.iter().map(PathBuf::as_path));
        let found = folders.map(|folder| folder.join(name)).find(|path| path.is_file());
        found.filter(|_| !is_testlib || self.testlib == Testlib::Package)?.canonicalize().ok()
    }
}
