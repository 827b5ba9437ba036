//! Works out what a path is: an executable, or sources in some language.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use rustix::fs::Access;

use super::language::{Config, Language};
use crate::blob::Blob;
use crate::files;

#[derive(Clone)]
pub struct Sources {
    /// Absolute.
    pub folder: PathBuf,
    /// Relative to `folder`, with the entry point first.
    pub files: Vec<PathBuf>,
    pub language: Language,
}

impl Sources {
    /// `None` for an executable.
    pub fn find(path: &Path, config: &Config) -> Result<Option<Self>> {
        let metadata = path.metadata().with_context(|| format!("cannot find the program {}", path.display()))?;
        if metadata.is_dir() {
            return Self::in_folder(&path.canonicalize()?, config).map(Some);
        }
        match (config.language_of(path), path.file_name()) {
            (Some(language), Some(name)) => Ok(Some(Self {
                folder: files::folder_of(path).canonicalize()?,
                files: vec![name.into()],
                language: language.clone(),
            })),
            _ if is_executable(path) => require_runnable(path).map(|()| None),
            _ => bail!("{} is not executable, and no known language has its extension", path.display()),
        }
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.files.iter().map(|file| self.folder.join(file)).collect()
    }

    /// None for a folder with its own scripts, which may hold any files.
    pub(super) fn texts(&self) -> Result<Vec<String>> {
        let paths = if self.language.tool.is_empty() { Vec::new() } else { self.paths() };
        paths.iter().map(|path| files::read_text(path)).collect()
    }

    /// Only a source that asks for <testlib.h> gets its own folder searched for headers, since an executable
    /// there that is called `queue` or `map` would hide the standard header.
    pub(super) fn searched_folder(&self, texts: &[String]) -> Option<&PathBuf> {
        texts.iter().any(|text| text.contains("<testlib.h>")).then_some(&self.folder)
    }

    fn in_folder(folder: &Path, config: &Config) -> Result<Self> {
        let mut files = files::list(folder)?;
        let has = |name: &str| files.iter().any(|file| file == Path::new(name));
        if has("build") || has("run") {
            return Ok(Self { folder: folder.to_owned(), language: scripts_language(has("build")), files });
        }
        let name_of = |file: &Path| config.language_of(file).map(|language| &language.name);
        // Stable, so the entry point is the first by name where nothing marks one.
        files.sort_by_cached_key(|file| {
            (name_of(file).is_none_or(|name| name == "shell"), entry_rank(&folder.join(file)))
        });
        let language = files.first().and_then(|file| config.language_of(file));
        let language = language.with_context(|| format!("{} holds no source in a known language", folder.display()))?;
        files.retain(|file| name_of(file) == Some(&language.name));
        Ok(Self { folder: folder.to_owned(), files, language: language.clone() })
    }
}

fn entry_rank(file: &Path) -> u8 {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let text = files::read_text(file).unwrap_or_default();
    match stem.as_str() {
        "__main__" => 0,
        "main" => 1,
        _ if text.contains("__main__") || text.contains(" main(") => 2,
        "__init__" => 4,
        _ => 3,
    }
}

/// A folder that brings its own `build` and `run` scripts, as in Kattis packages.
fn scripts_language(has_build: bool) -> Language {
    Language {
        name: "scripts".to_owned(),
        build: if has_build { vec!["{out}/build".to_owned()] } else { Vec::new() },
        run: vec!["{out}/run".to_owned()],
        ..Language::default()
    }
}

/// A text file with its run bit set would be handed to the shell, whatever language it is in.
fn require_runnable(path: &Path) -> Result<()> {
    let head = Blob::of_file(path)?.head(256)?;
    let first_line = head.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let (name, extension) = (path.display(), files::extension(path));
    let has_interpreter = first_line.starts_with(b"#!");
    let is_mangled = first_line.strip_prefix(files::BOM).is_some_and(|rest| rest.starts_with(b"#!"))
        || (has_interpreter && first_line.ends_with(b"\r"));
    ensure!(
        !is_mangled,
        "{name} has a BOM or CRLF line ends, which break its #! line; save it without, or give it its language's extension"
    );
    ensure!(
        has_interpreter || head.contains(&0) || extension.is_empty(),
        "{name} is a source file, but no known language has the extension .{extension}; add one in the config file"
    );
    Ok(())
}

/// A script loses its BOM and its CRLF line ends. `is_script` says that it is one even without a `#!` line.
pub fn runnable_content(path: &Path, is_script: bool) -> Result<Blob> {
    let content = Blob::of_file(path)?;
    let head = content.head(5)?;
    if !is_script && !head.strip_prefix(files::BOM).unwrap_or(&head).starts_with(b"#!") {
        return Ok(content);
    }
    let bytes = files::read_bytes(path)?;
    let lines: Vec<_> =
        bytes.split(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\r").unwrap_or(line)).collect();
    Ok(lines.join(&b'\n').into())
}

pub fn is_executable(path: &Path) -> bool {
    path.is_file() && rustix::fs::access(path, Access::EXEC_OK).is_ok()
}

pub fn on_path(name: &Path) -> Option<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    let found = env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| is_executable(path));
    std::path::absolute(found?).ok()
}

/// `name` within `folder`. A bare name that is not there is looked up beside duipai, then on PATH.
pub fn locate(folder: &Path, name: &Path) -> PathBuf {
    let local = folder.join(name);
    if local.exists() || name.components().count() > 1 {
        return local;
    }
    let beside = env::current_exe().map(|duipai| duipai.with_file_name(name));
    beside.ok().filter(|path| is_executable(path)).or_else(|| on_path(name)).unwrap_or(local)
}
