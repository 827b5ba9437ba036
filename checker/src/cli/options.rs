//! The options that several commands share.

use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use clap::Args;

use crate::compare::Mode;
use crate::harness::{Harness, Observer};
use crate::problem::Problem;
use crate::problem::manifest::{Helper, Protocol};
use crate::program::{self, Config, Toolchain};
use crate::report::Terminal;

/// How solutions are judged. Each overrides problem.toml.
#[derive(Args)]
#[command(next_help_heading = "Judging")]
pub struct Rules {
    /// CPU seconds a test [default: 1]
    #[arg(short, long, value_name = "SECONDS")]
    time_limit: Option<f64>,
    /// MiB of resident memory [default: 256]
    #[arg(short, long, value_name = "MIB")]
    memory_limit: Option<u64>,
    /// MiB of output [default: 64]
    #[arg(long, value_name = "MIB")]
    output_limit: Option<u64>,
    /// How outputs are compared [default: tokens]
    #[arg(long, value_name = "MODE", ignore_case = true)]
    compare: Option<Mode>,
    /// Let upper and lower case match
    #[arg(long)]
    ignore_case: bool,
    /// Let numbers differ by this much
    #[arg(long, value_name = "E")]
    abs_tolerance: Option<f64>,
    /// Let numbers differ by this share of the answer
    #[arg(long, value_name = "E")]
    rel_tolerance: Option<f64>,
    /// A program that judges each output
    #[arg(long, value_name = "PROGRAM")]
    checker: Option<PathBuf>,
    /// A program that talks with the solution
    #[arg(long, value_name = "PROGRAM")]
    interactor: Option<PathBuf>,
    /// A program that checks each input
    #[arg(long, value_name = "PROGRAM")]
    validator: Option<PathBuf>,
    /// The protocol of --checker, --interactor and --validator
    #[arg(long, default_value = "testlib", ignore_case = true)]
    protocol: Protocol,
    /// Solutions open NAME.in and NAME.out
    #[arg(long, value_name = "NAME")]
    file_io: Option<String>,
}

impl Rules {
    pub fn load(&self, path: &Path) -> Result<Problem> {
        self.apply(Problem::load(path)?)
    }

    pub fn apply(&self, mut problem: Problem) -> Result<Problem> {
        let helper = |path: &Option<PathBuf>| -> Result<_> {
            let path = path.as_deref().map(|path| std::path::absolute(find_program(path))).transpose()?;
            Ok(path.map(|path| Helper { path, protocol: self.protocol, args: Vec::new() }))
        };
        problem.adjust(|manifest| {
            manifest.time_limit = self.time_limit.unwrap_or(manifest.time_limit);
            manifest.memory_limit = self.memory_limit.unwrap_or(manifest.memory_limit);
            manifest.output_limit = self.output_limit.unwrap_or(manifest.output_limit);
            manifest.compare = self.compare.unwrap_or(manifest.compare);
            manifest.ignore_case |= self.ignore_case;
            manifest.abs_tolerance = self.abs_tolerance.or(manifest.abs_tolerance);
            manifest.rel_tolerance = self.rel_tolerance.or(manifest.rel_tolerance);
            manifest.checker = helper(&self.checker)?.or(manifest.checker.take());
            manifest.interactor = helper(&self.interactor)?.or(manifest.interactor.take());
            manifest.validator.extend(helper(&self.validator)?);
            manifest.file_io = self.file_io.clone().or(manifest.file_io.take());
            Ok(())
        })?;
        Ok(problem)
    }
}

/// How programs are built and run.
#[derive(Args)]
#[command(next_help_heading = "Running")]
pub struct Setup {
    /// Programs to run at once [default: the number of cores]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Build C and C++ solutions with AddressSanitizer and UBSan
    #[arg(long)]
    sanitize: bool,
    /// Prefer this language for its extension, such as pypy
    #[arg(long, value_name = "NAME")]
    language: Vec<String>,
    /// A folder of C and C++ headers, such as testlib.h
    #[arg(short = 'I', long, value_name = "DIR")]
    include: Vec<PathBuf>,
    /// Languages and include folders [default: $DUIPAI_CONFIG, or ~/.config/duipai/config.toml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Let solutions write anywhere and open connections
    #[arg(long)]
    no_sandbox: bool,
    /// Start a new process for every run
    #[arg(long)]
    no_fork_server: bool,
}

impl Setup {
    /// `carried` are the options to put in the commands that it suggests.
    pub fn harness(&self, carried: Vec<String>) -> Result<Harness> {
        let usual =
            || Some(user_folder("XDG_CONFIG_HOME", ".config")?.join("config.toml")).filter(|path| path.exists());
        let file = self.config.clone().or_else(|| path_from("DUIPAI_CONFIG")).or_else(usual);
        let mut config = Config::load(file.as_deref(), &self.language)?;
        config.include.splice(..0, self.include.clone());
        let terminal = Terminal::default();
        let toolchain = Toolchain::new(config, cache_folder(&terminal)?)?;
        let jobs = self.jobs.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
        let mut harness = Harness::new(toolchain, jobs, Box::new(terminal));
        (harness.sandbox, harness.fork_server, harness.sanitize) =
            (!self.no_sandbox, !self.no_fork_server, self.sanitize);
        harness.invocation = (env::args_os().next().unwrap_or_default().to_string_lossy().into_owned(), carried);
        Ok(harness)
    }
}

fn path_from(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn user_folder(variable: &str, in_home: &str) -> Option<PathBuf> {
    Some(path_from(variable).or_else(|| Some(env::home_dir()?.join(in_home)))?.join("duipai"))
}

/// Users without a home of their own, as on many servers, get a private folder among the temporary files.
fn cache_folder(terminal: &Terminal) -> Result<PathBuf> {
    use std::os::unix::fs::{DirBuilderExt, MetadataExt};
    if let Some(chosen) = path_from("DUIPAI_CACHE") {
        return Ok(std::path::absolute(chosen)?);
    }
    let is_usable = |folder: &PathBuf| {
        std::fs::create_dir_all(folder).is_ok() && rustix::fs::access(folder, rustix::fs::Access::WRITE_OK).is_ok()
    };
    if let Some(usual) = user_folder("XDG_CACHE_HOME", ".cache").filter(is_usable) {
        return Ok(std::path::absolute(usual)?);
    }
    let user = rustix::process::geteuid().as_raw();
    let folder = env::temp_dir().join(format!("duipai-cache-{user}"));
    let _ = std::fs::DirBuilder::new().mode(0o700).create(&folder);
    let is_ours = folder.symlink_metadata().is_ok_and(|metadata| metadata.is_dir() && metadata.uid() == user);
    anyhow::ensure!(is_ours, "there is no folder to keep builds in; set DUIPAI_CACHE to one");
    terminal.note(&format!("the usual cache folder cannot be written, so builds are kept in {}", folder.display()));
    Ok(folder)
}

/// A program named on the command line.
pub fn find_program(path: &Path) -> PathBuf {
    program::locate(Path::new(""), path)
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0".to_owned())
}
