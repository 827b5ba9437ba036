//! Runs programs under limits, measures them, and leaves no process behind.
//!
//! Programs are children of a [`keeper`], a small copy of the harness. Because it is small, their
//! peak memory is their own; because it is a subreaper, none of their descendants can get away.

mod cell;
mod cores;
mod dialogue;
mod fork_server;
mod interrupt;
pub mod keeper;
mod runner;
mod sandbox;
mod tree;
mod wire;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use fork_server::{NATIVE_STUB, PYTHON_SERVER};
pub use interrupt::{catch_signals, check_interrupt, is_interrupted};
pub use runner::Runner;
pub use sandbox::missing_confinement;

use crate::blob::Blob;

/// How to start a program.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub argv: Vec<OsString>,
    pub env: Vec<(OsString, OsString)>,
    /// The command that starts it as a fork server, if it can be one.
    pub server_argv: Option<Vec<OsString>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub cpu: Duration,
    /// The backstop for a program that waits: wall time in which none of its threads wants a core.
    pub idle: Duration,
    pub memory_mib: u64,
    pub output_mib: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    /// A new process, as a judge starts it.
    Cold,
    /// Forked from a started copy where that is possible. Its time and memory read low.
    Warm,
}

/// One run of a program.
#[derive(Clone)]
pub struct Job<'a> {
    pub launch: Launch,
    pub args: Vec<OsString>,
    pub input: Blob,
    pub limits: Limits,
    pub start: Start,
    /// Whether it is kept from writing outside its scratch folder, and from TCP.
    pub confined: bool,
    /// Where it runs, if not in an empty scratch folder.
    pub folder: Option<&'a Path>,
    /// It reads NAME.in and writes NAME.out.
    pub file_io: Option<&'a str>,
}

impl Job<'_> {
    pub fn new(launch: Launch, limits: Limits) -> Self {
        Self {
            launch,
            args: Vec::new(),
            input: Blob::default(),
            limits,
            start: Start::Cold,
            confined: false,
            folder: None,
            file_io: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    Exceeded(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Cpu,
    Idle,
    Memory,
    Output,
    Processes,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub ending: Ending,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_kib: u64,
    pub output: Blob,
    /// False when `file_io` asked for a file and `output` is stdout instead.
    pub output_as_asked: bool,
    /// Its start and its end, if it was long.
    pub stderr: Vec<u8>,
    pub start: Start,
    /// Holds what it wrote until the runner's next job.
    pub scratch: PathBuf,
}

impl Outcome {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    /// Completes "the program ...".
    pub fn describe(&self) -> String {
        match self.ending {
            Ending::Exited(status) => format!("exited with status {status}"),
            Ending::Signalled(signal) => match signal_hook::low_level::signal_name(signal) {
                Some(name) => format!("was killed by {name}"),
                None => format!("was killed by signal {signal}"),
            },
            Ending::Exceeded(Limit::Cpu) => {
                format!("passed the time limit, using {:.2} s of CPU", self.cpu.as_secs_f64())
            }
            Ending::Exceeded(Limit::Idle) => {
                format!("was idle, asleep or waiting, and stopped after {:.1} s", self.wall.as_secs_f64())
            }
            Ending::Exceeded(Limit::Memory) => {
                format!("passed the memory limit, holding {} MiB", self.memory_kib >> 10)
            }
            Ending::Exceeded(Limit::Output) => "passed the output limit".to_owned(),
            Ending::Exceeded(Limit::Processes) => format!("started over {} processes", cell::MOST_PROCESSES),
        }
    }
}

/// The stack that a program with this memory limit gets: as much, if the hard limit allows.
pub fn stack_mib(memory_mib: u64) -> u64 {
    let hard = rustix::process::getrlimit(rustix::process::Resource::Stack).maximum;
    hard.map_or(memory_mib, |bytes| memory_mib.min(bytes >> 20))
}
