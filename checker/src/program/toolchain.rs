//! The compilers on this machine, and the files that builds share.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result};

use super::cache::Cache;
use super::confinement::Confinement;
use super::language::{Config, Language};
use super::options::CompilerOptions;
use super::placeholders::Placeholders;
use super::room::{self, Claim};
use super::{dotnet, java, sources};
use crate::blob::{Blob, digest};
use crate::files;
use crate::process::{Job, Launch, Limits, Outcome, Runner};

const GCC_VERSIONS: std::ops::Range<u32> = 9..40;
const LIMITS: Limits =
    Limits { cpu: Duration::from_secs(120), idle: Duration::from_secs(60), memory_mib: 4096, output_mib: 2048 };

#[derive(Clone, Default)]
pub struct Tool {
    pub path: PathBuf,
    pub version: String,
    pub is_clang: bool,
    /// The folders that it is installed in, and that it takes libraries from.
    pub installation: Vec<PathBuf>,
    /// Folders of its libraries that are too personal to be opened whole.
    pub search: Vec<PathBuf>,
    pub dotnet_sdk: Option<PathBuf>,
}

/// Computes each key's value once, while other keys go on.
struct Memo<T>(Mutex<HashMap<String, Arc<Mutex<Option<T>>>>>);

impl<T: Clone> Memo<T> {
    fn new() -> Self {
        Self(Mutex::default())
    }

    fn get(&self, key: &str, compute: impl FnOnce() -> Result<T>) -> Result<T> {
        let slot = self.0.lock().unwrap().entry(key.to_owned()).or_default().clone();
        let mut value = slot.lock().unwrap();
        match &*value {
            Some(known) => Ok(known.clone()),
            None => Ok(value.insert(compute()?).clone()),
        }
    }
}

pub struct Toolchain {
    pub config: Config,
    pub options: CompilerOptions,
    /// The root of all that duipai keeps between runs.
    pub home: PathBuf,
    pub confinement: Confinement,
    /// Otherwise a compile error is cut down to the first.
    pub shows_all_errors: bool,
    claim: OnceLock<Claim>,
    pub(super) cache: Cache,
    /// Precompiled heads of C++ sources.
    pub(super) heads: Cache,
    tools: Memo<Option<Tool>>,
    shared_folders: Memo<Option<PathBuf>>,
    done: Memo<()>,
}

impl Toolchain {
    pub fn new(config: Config, options: CompilerOptions, home: PathBuf) -> Result<Self> {
        let (cache, heads) = (Cache::open(home.join(room::BUILDS))?, Cache::open(home.join(room::HEADS))?);
        let (tools, shared_folders, done) = (Memo::new(), Memo::new(), Memo::new());
        let confinement = Confinement::new(config.allowed.clone(), &home);
        Ok(Self {
            config,
            options,
            home,
            confinement,
            shows_all_errors: false,
            claim: OnceLock::new(),
            cache,
            heads,
            tools,
            shared_folders,
            done,
        })
    }

    /// From now on, no other duipai drops a build that this one uses.
    pub(super) fn claim_cache(&self) {
        self.claim.get_or_init(|| Claim::new(&self.home));
    }

    /// `None` when it is not installed.
    pub(super) fn tool(&self, runner: &mut Runner, language: &Language) -> Result<Option<Tool>> {
        self.tools.get(&format!("{} {}", language.name, language.tool), || {
            let tool = self.identify(runner, language, sources::on_path(Path::new(&language.tool)))?;
            // On macOS `g++` is Clang, and Homebrew's GCC, which is what judges use, has a name such as `g++-14`.
            if language.tool == "g++" && tool.as_ref().is_none_or(|tool| tool.is_clang) {
                let newest = GCC_VERSIONS.rev().find_map(|version| sources::on_path(format!("g++-{version}").as_ref()));
                return Ok(self.identify(runner, language, newest)?.or(tool));
            }
            Ok(tool)
        })
    }

    /// Asks for the tool of this program ahead of its build, which reports whatever is wrong.
    pub fn look_up_tool(&self, runner: &mut Runner, path: &Path) {
        if let Some(language) = self.config.language_of(path) {
            let _ = self.tool(runner, language);
        }
    }

    /// The path of a file in the cache that has this name and text.
    pub fn shared_text(&self, name: &str, text: &str) -> Result<PathBuf> {
        let fill = |folder: &Path| files::write(&folder.join(name), &text.to_owned().into()).map(|()| true);
        Ok(self.shared_folder(&digest([name, text]), fill)?.context("a shared file was not made")?.join(name))
    }

    /// `None` when `fill` says that it failed.
    pub(super) fn shared_folder(&self, key: &str, fill: impl FnOnce(&Path) -> Result<bool>) -> Result<Option<PathBuf>> {
        self.shared_folders.get(key, || self.cache.get_or_make(key, fill))
    }

    /// A second caller with the same key waits for the first.
    pub(super) fn once(&self, key: &str, work: impl FnOnce() -> Result<()>) -> Result<()> {
        self.done.get(key, work)
    }

    /// Keeps a fact for later commands, such as one about this machine's tools that took a failed build to learn.
    pub(super) fn remember(&self, fact: &str) -> Result<()> {
        self.cache.get_or_make(&digest([fact]), |_| Ok(true)).map(drop)
    }

    pub(super) fn recalls(&self, fact: &str) -> bool {
        self.cache.get(&digest([fact])).is_some()
    }

    /// Asks the tool where it really is, and which version.
    fn identify(&self, runner: &mut Runner, language: &Language, path: Option<PathBuf>) -> Result<Option<Tool>> {
        let Some(mut path) = path else { return Ok(None) };
        let mut ask = |path: &Path, args: &[String]| -> Result<Outcome> {
            let argv = [path.into()].into_iter().chain(args.iter().map(OsString::from)).collect();
            run_tool(
                runner,
                Launch { argv, ..self.confinement.for_question(&std::env::current_dir()?) },
                Blob::default(),
            )
        };
        let mut libraries = Vec::new();
        if !language.locate.is_empty() {
            let answer = ask(&path, &language.locate)?;
            let printed = String::from_utf8_lossy(&answer.output.bytes()?).into_owned();
            let mut values = Placeholders::default();
            values.set("found", printed.lines().next().unwrap_or_default().trim());
            libraries.extend(printed.lines().skip(1).map(PathBuf::from).filter(|path| path.is_absolute()));
            let located = PathBuf::from(values.word(language.located.as_deref().unwrap_or("{found}")));
            if !answer.succeeded() {
                return Ok(None);
            } else if located.is_file() {
                path = located;
            }
        }
        let version = match (java::release_of(&path), language.version.as_deref()) {
            (Some(release), _) => release,
            // For a tool that takes long to start, its file stands for its version.
            (None, Some([])) => format!("{:?}", (path.canonicalize()?, path.metadata()?.modified()?)),
            (None, arguments) => {
                let answer = ask(&path, arguments.unwrap_or(&["--version".to_owned()]))?;
                String::from_utf8_lossy(&[answer.output.bytes()?, answer.stderr].concat()).into_owned()
            }
        };
        let dotnet_sdk = dotnet::newest_sdk(&version);
        if dotnet_sdk.is_none() && language.build.iter().any(|word| word == "{csc}") {
            return Ok(None);
        }
        let installations = &self.confinement.installations;
        let (mut installation, search): (Vec<_>, _) =
            libraries.into_iter().partition(|it| installations.is_impersonal(it));
        // Java and Mono run a program with another command than the one that builds it.
        let runtime = language.run.first().and_then(|command| sources::on_path(command.as_ref()));
        installation.extend([&path].into_iter().chain(&runtime).flat_map(|tool| installations.of_tool(tool)));
        let is_clang = version.contains("clang version");
        Ok(Some(Tool { path, version: digest([version]), is_clang, installation, search, dotnet_sdk }))
    }
}

impl Drop for Toolchain {
    fn drop(&mut self) {
        drop(self.claim.take());
        let added = self.cache.added_bytes().into_iter().chain(self.heads.added_bytes()).reduce(u64::saturating_add);
        if let Some(added) = added {
            room::keep_under(&self.home, self.config.cache_bytes, added);
        }
    }
}

pub fn run_tool(runner: &mut Runner, launch: Launch, input: Blob) -> Result<Outcome> {
    runner.run(&Job { input, ..Job::new(launch, LIMITS) })
}
