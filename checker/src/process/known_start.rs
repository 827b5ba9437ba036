//! The signals and resource limits that programs start with. None of them is inherited.

use std::io;

use anyhow::{Result, ensure};
use rustix::fs::Mode;
use rustix::process::{self, Resource, Rlimit};

use super::job::Limits;
use super::protocol::Spawn;

/// The usual soft limit, on which `select` depends.
const OPEN_FILES: u64 = 1024;
/// Past the last signal of any system.
const SIGNAL_COUNT: i32 = 65;

/// Lifts the soft limits that would end the harness itself. Past a hard limit on file sizes, a write then fails
/// with an error.
pub fn lift_own_limits() {
    for resource in [Resource::As, Resource::Cpu, Resource::Data, Resource::Fsize, Resource::Nofile, Resource::Nproc] {
        // macOS refuses to go as far as its hard limit on open files.
        let _ = set_limit(resource, None);
    }
    // SAFETY: it installs no handler. A keeper puts the default back.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

/// Fails if a program that wrote `output_bytes` and failed has met an inherited limit on file sizes, and not its own.
pub fn rule_out_file_limit(limits: &Limits, output_bytes: u64, signal: Option<i32>) -> Result<()> {
    let inherited = process::getrlimit(Resource::Fsize).maximum.filter(|&bytes| bytes <= limits.output_mib << 20);
    let has_met_it = inherited.is_some_and(|bytes| output_bytes >= bytes || signal == Some(libc::SIGXFSZ));
    ensure!(!has_met_it, "a program was stopped by this shell's hard limit on file sizes (ulimit -Hf)");
    Ok(())
}

/// Puts the keeper in the state that its children are to inherit.
pub fn reset_keeper() -> io::Result<()> {
    // SAFETY: the set is plain integers, and no handler is installed. Numbers that are no signal are refused.
    unsafe {
        // Rust ignores SIGPIPE here, and restores it in each child.
        for signal in (1..SIGNAL_COUNT).filter(|&signal| signal != libc::SIGPIPE) {
            libc::signal(signal, libc::SIG_DFL);
        }
    }
    unblock_signals();
    process::umask(Mode::WGRP | Mode::WOTH);
    for resource in [Resource::As, Resource::Nproc] {
        set_limit(resource, None)?;
    }
    set_limit(Resource::Nofile, Some(OPEN_FILES))
}

pub fn unblock_signals() {
    // SAFETY: the set is plain integers, which `sigemptyset` fills in.
    unsafe {
        let mut none = std::mem::zeroed();
        libc::sigemptyset(&mut none);
        libc::pthread_sigmask(libc::SIG_SETMASK, &none, std::ptr::null_mut());
    }
}

/// The limits of one run.
#[derive(Clone, Copy)]
pub struct ResourceLimits([(Resource, Option<u64>); 5]);

impl ResourceLimits {
    pub fn of(spawn: &Spawn) -> Self {
        // Elsewhere this limit either counts nothing but `brk`, or counts the system's own huge mappings.
        let data_bytes = spawn.data_bytes.filter(|_| cfg!(target_os = "linux"));
        Self([
            (Resource::Stack, Some(spawn.stack_bytes)),
            (Resource::Fsize, Some(spawn.file_bytes)),
            (Resource::Cpu, spawn.cpu_seconds),
            (Resource::Data, data_bytes),
            (Resource::Core, Some(0)),
        ])
    }

    /// Safe to call between `fork` and `exec`.
    pub fn apply(self) -> io::Result<()> {
        self.0.into_iter().try_for_each(|(resource, wanted)| set_limit(resource, wanted))
    }
}

/// `None` asks for as much as the hard limit allows.
fn set_limit(resource: Resource, wanted: Option<u64>) -> io::Result<()> {
    let hard = process::getrlimit(resource).maximum;
    let limit = wanted.into_iter().chain(hard).min();
    // Programs raise these two out of habit, and some check that it worked.
    let maximum = if matches!(resource, Resource::Stack | Resource::Nofile) { hard } else { limit };
    Ok(process::setrlimit(resource, Rlimit { current: limit, maximum })?)
}

/// The `ulimit` options whose hard limits duipai cannot lift, and which can fail a sound program.
pub fn inherited_hard_limits() -> Vec<&'static str> {
    let limits = [(Resource::As, "-Hv"), (Resource::Data, "-Hd"), (Resource::Cpu, "-Ht"), (Resource::Fsize, "-Hf")];
    let is_limited = |resource| process::getrlimit(resource).maximum.is_some();
    limits.into_iter().filter(|&(resource, _)| is_limited(resource)).map(|(_, option)| option).collect()
}
