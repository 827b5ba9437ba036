//! The options that say how programs are built and run.

use std::env;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::harness::{Harness, Observer};
use crate::program::{CompilerOptions, Config, Toolchain};
use crate::report::Terminal;

/// How programs are built and run.
#[derive(Args)]
#[command(next_help_heading = "Running")]
pub struct Setup {
    /// Programs to run at once [default: the number of cores]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Build C and C++ solutions with AddressSanitizer and UBSan, and Rust with overflow checks
    #[arg(long)]
    sanitize: bool,
    /// Define a macro in C and C++, as NAME or NAME=VALUE
    #[arg(short = 'D', long, value_name = "NAME")]
    define: Vec<String>,
    /// The standard of C or C++, such as c++17 or c11
    #[arg(long, value_name = "NAME")]
    std: Vec<String>,
    /// Prefer this language for its extension, such as pypy
    #[arg(long, value_name = "NAME")]
    language: Vec<String>,
    /// A folder of C and C++ headers, such as testlib.h
    #[arg(short = 'I', long, value_name = "DIR")]
    include: Vec<PathBuf>,
    /// Languages and include folders [default: $DUIPAI_CONFIG, or ~/.config/duipai/config.toml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Let programs and compilers read this file or folder
    #[arg(long, value_name = "PATH", value_parser = existing_path)]
    allow_read: Vec<PathBuf>,
    /// Let them read and write it
    #[arg(long, value_name = "PATH", value_parser = existing_path)]
    allow_write: Vec<PathBuf>,
    /// Pass this environment variable on to them
    #[arg(long, value_name = "NAME", value_parser = variable_name)]
    allow_env: Vec<String>,
    /// Let them open sockets
    #[arg(long)]
    allow_network: bool,
    /// Let them read and write anywhere, and open sockets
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
        let allowed = &mut config.allowed;
        allowed.read.extend_from_slice(&self.allow_read);
        allowed.write.extend_from_slice(&self.allow_write);
        allowed.env.extend_from_slice(&self.allow_env);
        allowed.network |= self.allow_network;
        allowed.everything = self.no_sandbox;
        let terminal = Terminal::default();
        let options = CompilerOptions::new(self.define.clone(), &self.std)?;
        let toolchain = Toolchain::new(config, options, cache_folder(&terminal)?)?;
        let jobs = self.jobs.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
        let mut harness = Harness::new(toolchain, jobs, Box::new(terminal));
        (harness.fork_server, harness.sanitize) = (!self.no_fork_server, self.sanitize);
        harness.invocation = (env::args_os().next().unwrap_or_default().to_string_lossy().into_owned(), carried);
        Ok(harness)
    }
}

/// The kernel can give access only to what is there.
fn existing_path(text: &str) -> std::io::Result<PathBuf> {
    std::fs::canonicalize(text)
}

fn variable_name(text: &str) -> Result<String> {
    anyhow::ensure!(!text.contains('='), "give the name alone, and set the variable in your shell");
    Ok(text.to_owned())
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
