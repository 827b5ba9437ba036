//! What to run, and under which limits.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::access::Access;
use super::environment::Variables;
use crate::blob::Blob;

/// How to start a program.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub argv: Vec<OsString>,
    /// All of its variables, but for `HOME` and `TMPDIR`, which name its scratch folder. Of two with one name, the later counts.
    pub env: Variables,
    /// `None` if it is not confined.
    pub access: Option<Access>,
    /// Where it starts, if not in its scratch folder. That gives it no access there.
    pub starts_in: Option<PathBuf>,
    /// The command that starts it as a warm server. It is empty if there is none.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    pub server_argv: Vec<OsString>,
    /// It maps far more memory than it uses, as sanitizers do, so the kernel must not limit that.
    pub maps_without_limit: bool,
}

impl Launch {
    pub fn reading(mut self, paths: impl IntoIterator<Item = PathBuf>) -> Self {
        if let Some(access) = &mut self.access {
            access.read.extend(paths);
        }
        self
    }

    pub fn writing(mut self, paths: impl IntoIterator<Item = PathBuf>) -> Self {
        if let Some(access) = &mut self.access {
            access.write.extend(paths);
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub cpu: Duration,
    /// The backstop for a program that waits: wall time in which none of its threads wants a core.
    pub idle: Duration,
    pub memory_mib: u64,
    pub output_mib: u64,
}

impl Limits {
    /// The CPU time at which the kernel ends a program that the harness has failed to stop.
    pub fn backstop_seconds(self) -> u64 {
        self.cpu.as_secs() + 3
    }

    /// The backstop for a program that seems busy and gets nowhere. It leaves room for a very crowded machine.
    pub fn wall(self) -> Duration {
        10 * (self.cpu + self.idle)
    }

    /// The writable memory past which the kernel refuses more. Every thread's stack counts, and is as large as the limit.
    pub fn ceiling_bytes(self) -> u64 {
        (16 * self.memory_mib + 1024) << 20
    }

    #[cfg(target_os = "linux")]
    pub fn with_time_of_at_least(self, time: Duration) -> Self {
        Self { cpu: self.cpu.max(time), idle: self.idle.max(time), ..self }
    }
}

/// The files that a solution opens in place of stdin and stdout.
#[derive(Clone)]
pub struct FileNames {
    pub input: String,
    pub output: String,
}

impl FileNames {
    /// The text is `INPUT,OUTPUT`, or else `NAME` for NAME.in and NAME.out.
    pub fn parse(text: &str) -> Self {
        match text.split_once(',') {
            Some((input, output)) => Self { input: input.trim().to_owned(), output: output.trim().to_owned() },
            None => Self { input: format!("{text}.in"), output: format!("{text}.out") },
        }
    }

    /// The NAME of NAME.in and NAME.out.
    pub fn stem(&self) -> Option<&str> {
        self.input.strip_suffix(".in").filter(|&stem| self.output.strip_suffix(".out") == Some(stem))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    /// A new process, as a judge starts it.
    Cold,
    /// Run by a started copy where that is possible. Its time and memory read low.
    Warm,
}

/// One run of a program.
#[derive(Clone)]
pub struct Job<'a> {
    pub launch: Arc<Launch>,
    pub args: Vec<OsString>,
    pub input: Blob,
    pub limits: Limits,
    pub start: Start,
    /// A folder of its own to run in, in place of an empty scratch folder.
    pub folder: Option<&'a Path>,
    pub file_io: Option<&'a FileNames>,
    /// The runner sets it to the folder of its exposed files, if an argument names one of them.
    pub exposed: Option<Arc<Path>>,
}

impl Job<'_> {
    pub fn new(launch: impl Into<Arc<Launch>>, limits: Limits) -> Self {
        Self {
            launch: launch.into(),
            args: Vec::new(),
            input: Blob::default(),
            limits,
            start: Start::Cold,
            folder: None,
            file_io: None,
            exposed: None,
        }
    }
}

/// The stack that a program with this memory limit gets: as much, if the hard limit allows.
pub fn stack_mib(memory_mib: u64) -> u64 {
    let hard = rustix::process::getrlimit(rustix::process::Resource::Stack).maximum;
    hard.map_or(memory_mib, |bytes| memory_mib.min(bytes >> 20))
}
