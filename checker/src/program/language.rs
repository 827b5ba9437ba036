//! The table of languages: the built-in one, with the user's config file laid over it.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::confinement::Allowed;
use crate::files;

const BUILT_IN: &str = include_str!("languages.toml");
const USUAL_CACHE_MB: u64 = 1000;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Language {
    #[serde(skip)]
    pub name: String,
    /// Another language, whose keys are this one's defaults.
    pub like: Option<String>,
    pub extensions: Vec<String>,
    /// The compiler or interpreter.
    pub tool: String,
    /// Arguments that make the tool print its version.
    pub version: Option<Vec<String>>,
    /// Arguments that make the tool print where it really is, and that path given `{found}`. Any further lines
    /// that it prints are the folders of its libraries.
    pub locate: Vec<String>,
    pub located: Option<String>,
    pub flags: Vec<String>,
    /// Whether `flags` are the user's, whose standard then holds.
    #[serde(skip)]
    pub has_own_flags: bool,
    /// The words of its commands that the user wrote. They may name files.
    #[serde(skip)]
    pub own_words: Vec<String>,
    /// Flags that replace the standard in `flags` when a build fails. The first that the tool knows is tried.
    pub newer_standards: Vec<String>,
    /// The same, only for a hint.
    pub older_standards: Vec<String>,
    pub build: Vec<String>,
    /// Folders that its builds share, and may write in.
    pub build_folders: Vec<String>,
    pub run: Vec<String>,
    pub env: BTreeMap<String, String>,
    /// For compilers that care what a file is called: build a copy under this name.
    pub copy_as: Option<String>,
    /// Build arguments to add when the build has failed without them.
    pub retry_with: Vec<String>,
    /// Its interpreter cannot read a BOM or CRLF line ends, so a source that has them runs as a copy without.
    pub needs_lf: bool,
    pub sanitize: Vec<String>,
    /// The compiler for that, if `tool` lacks the sanitizers' libraries.
    pub sanitize_tool: Option<String>,
    /// The user asked for it by name, or configured it.
    #[serde(skip)]
    pub is_chosen: bool,
    /// A language that takes this one's sources where its tool is installed, unless the user chose this one.
    pub yields_to: Option<String>,
    /// Build arguments that make a static program with the fork server's stub in it.
    pub static_link: Vec<String>,
    /// The command that starts a runtime as a warm server.
    pub serve: Vec<String>,
    /// Arguments, put first in `run`, that turn off the runtime's just-in-time compiler.
    pub no_jit: Vec<String>,
    pub precompile: Option<String>,
    /// Text on stderr by which the runtime reports an exhausted heap, or any uncaught error.
    pub out_of_memory_marks: Vec<String>,
    pub crash_marks: Vec<String>,
    /// The statement that flushes its output, for advice.
    pub flush: Option<String>,
}

impl Language {
    pub fn has_extension(&self, extension: &str) -> bool {
        self.extensions.iter().any(|known| known.trim_start_matches('.').eq_ignore_ascii_case(extension))
    }

    pub fn is_c_family(&self) -> bool {
        self.has_extension("c") || self.has_extension("cpp")
    }
}

/// A built-in server would ignore what the user has put in `run`.
fn lay_over(base: &mut toml::Table, keys: &toml::Table) {
    if keys.contains_key("run") {
        base.remove("serve");
    }
    base.extend(keys.clone());
}

fn command_words(keys: &toml::Table) -> impl Iterator<Item = String> {
    let lists = ["flags", "build", "run", "sanitize"].into_iter().filter_map(|key| keys.get(key)?.as_array()).flatten();
    let variables = keys.get("env").and_then(toml::Value::as_table).into_iter().flat_map(toml::Table::values);
    lists.chain(variables).filter_map(|word| Some(word.as_str()?.to_owned()))
}

/// A path in the config file starts from the file's folder, or with `~` from the home folder.
fn resolve(folder: &Path, path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder.join(path),
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ConfigFile<L> {
    version: Option<u32>,
    include: Vec<PathBuf>,
    prefer: Vec<String>,
    allow_read: Vec<PathBuf>,
    allow_write: Vec<PathBuf>,
    allow_env: Vec<String>,
    allow_network: bool,
    cache_mb: Option<u64>,
    languages: BTreeMap<String, L>,
}

pub struct Config {
    /// Folders of C and C++ headers.
    pub include: Vec<PathBuf>,
    pub allowed: Allowed,
    pub cache_bytes: u64,
    /// The first to claim an extension wins.
    languages: Vec<Language>,
}

impl Config {
    /// `chosen` names languages that win their extensions, ahead of the file's `prefer`.
    pub fn load(path: Option<&Path>, chosen: &[String]) -> Result<Self> {
        let Some(path) = path else { return Self::parse("", Path::new(""), chosen) };
        let folder = std::path::absolute(files::folder_of(path))?;
        Self::parse(&files::read_text(path)?, &folder, chosen).with_context(|| format!("in {}", path.display()))
    }

    fn parse(text: &str, folder: &Path, chosen: &[String]) -> Result<Self> {
        // Read with types first, because only this pass knows the line of a mistake.
        toml::from_str::<ConfigFile<Language>>(text)?;
        let user: ConfigFile<toml::Table> = toml::from_str(text)?;
        ensure!(user.version.is_none_or(|version| version == 1), "this version needs a newer duipai");
        let mut tables: BTreeMap<String, toml::Table> = toml::from_str(BUILT_IN)?;
        for (name, keys) in &user.languages {
            lay_over(tables.entry(name.clone()).or_default(), keys);
        }
        let preferred: Vec<_> = chosen.iter().chain(&user.prefer).map(|name| name.to_lowercase()).collect();
        let mut languages = Vec::new();
        for (name, keys) in &tables {
            let mut merged = match keys.get("like").and_then(toml::Value::as_str) {
                Some(like) => {
                    tables.get(like).with_context(|| format!("{name} is like {like}, which is no language"))?.clone()
                }
                None => toml::Table::new(),
            };
            lay_over(&mut merged, keys);
            let own_keys = user.languages.get(name);
            let has_own_flags = own_keys.is_some_and(|keys| keys.contains_key("flags"));
            let mut language = Language { name: name.clone(), has_own_flags, ..merged.try_into()? };
            let like = language.like.as_ref().and_then(|like| user.languages.get(like));
            language.own_words = own_keys.into_iter().chain(like).flat_map(command_words).collect();
            language.is_chosen = own_keys.is_some() || preferred.contains(name);
            language.yields_to.take_if(|_| language.is_chosen);
            let is_complete = !(language.tool.is_empty() || language.run.is_empty() || language.extensions.is_empty());
            ensure!(is_complete, "the language {name} needs `extensions`, `tool` and `run`");
            languages.push(language);
        }
        for name in &preferred {
            let known = || tables.keys().cloned().collect::<Vec<_>>().join(", ");
            ensure!(tables.contains_key(name), "there is no language {name}; there are {}", known());
        }
        let built_in: toml::Table = toml::from_str(BUILT_IN)?;
        languages.sort_by_key(|language| {
            let preference = preferred.iter().position(|name| *name == language.name).unwrap_or(usize::MAX);
            let is_variant = language.like.is_some();
            let is_built_in = built_in.contains_key(&language.name);
            (preference, is_variant, is_built_in)
        });
        let resolve = |paths: &[PathBuf]| paths.iter().map(|path| resolve(folder, path)).collect();
        let allowed = Allowed {
            everything: false,
            read: resolve(&user.allow_read),
            write: resolve(&user.allow_write),
            env: user.allow_env,
            network: user.allow_network,
        };
        let cache_bytes = user.cache_mb.unwrap_or(USUAL_CACHE_MB).saturating_mul(1_000_000);
        Ok(Self { include: resolve(&user.include), allowed, cache_bytes, languages })
    }

    pub fn language(&self, name: &str) -> Result<&Language> {
        let found = self.languages.iter().find(|language| language.name.eq_ignore_ascii_case(name));
        found.with_context(|| format!("there is no language {name}"))
    }

    pub fn language_of(&self, file: &Path) -> Option<&Language> {
        // By an old convention a capital .C is C++.
        let extension =
            if file.extension() == Some(OsStr::new("C")) { "cpp".to_owned() } else { files::extension(file) };
        self.languages.iter().find(|language| language.has_extension(&extension))
    }
}
