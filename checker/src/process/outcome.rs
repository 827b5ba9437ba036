//! How a run ended, what it used and what it wrote.

use std::path::PathBuf;
use std::time::Duration;

use super::job::Start;
use crate::blob::Blob;

/// A run with more than this at once ends with [`Limit::Processes`].
pub const MAX_PROCESSES: usize = 500;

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
    /// What a warm run's server used before any run, and a new process would have to use too.
    pub spared_cpu: Duration,
    pub wall: Duration,
    pub memory_kib: u64,
    pub output: Blob,
    /// False when `file_io` asked for a file and `output` is stdout instead.
    pub output_as_asked: bool,
    /// Its start and its end, if it was long.
    pub stderr: Vec<u8>,
    /// How much it wrote there in all.
    pub stderr_bytes: u64,
    pub start: Start,
    /// Holds what it wrote until the runner's next job.
    pub scratch: PathBuf,
}

impl Outcome {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    pub fn said(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.stderr).contains(text)
    }

    /// Completes "the program ...".
    pub fn describe(&self) -> String {
        let stderr_mib = self.stderr_bytes >> 20;
        match self.ending {
            Ending::Exceeded(Limit::Cpu | Limit::Idle) if stderr_mib > 0 => {
                format!("passed the time limit, writing {stderr_mib} MiB to stderr")
            }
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
            Ending::Exceeded(Limit::Processes) => format!("started over {MAX_PROCESSES} processes"),
        }
    }
}
