//! All that differs between the Linux back end and the portable one.

use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use rustix::process::Pid;

use super::access::Access;
use super::job::{Job, Launch};
use super::outcome::Outcome;
use super::protocol::Spawn;

/// Runs in a new process between `fork` and `exec`, so it may only make system calls.
pub type ChildSetup = Box<dyn FnMut() -> io::Result<()> + Send + Sync>;

pub trait Backend: Sync {
    /// As in `DUIPAI_BACKEND` and in reports.
    fn name(&self) -> &'static str;

    /// A sentence about what it cannot do here, given whether programs are meant to be confined.
    fn shortcomings(&self, confines: bool) -> Option<String>;

    fn has_warm_servers(&self) -> bool {
        false
    }

    /// One for each worker, or none at all.
    fn warm_servers(&'static self, _workers: usize) -> Vec<Box<dyn WarmServers>> {
        Vec::new()
    }

    /// An empty file without a name, for a program's input or output.
    fn stream_file(&self) -> io::Result<File>;

    /// Whether such a file takes room on the disk.
    fn keeps_streams_on_disk(&self) -> bool;

    fn own_executable(&self) -> io::Result<PathBuf>;

    /// Measures the programs of the keeper with this id.
    fn meter(&self, keeper: u32) -> Box<dyn Meter>;

    /// Called once in a keeper, before it has opened anything.
    fn become_keeper(&self) -> io::Result<()>;

    /// The kernel's form of `access`, which a keeper puts on a program. `None` where there is no such thing.
    fn ruleset(&self, _: &Access) -> io::Result<Option<OwnedFd>> {
        Ok(None)
    }

    /// Called once in a keeper, before its first confined program. All later ones inherit what it does.
    fn confine_keeper(&self, _allows_sockets: bool) -> io::Result<()> {
        Ok(())
    }

    fn child_setup(&self, _: &Spawn, _ruleset: Option<OwnedFd>) -> io::Result<ChildSetup> {
        Ok(Box::new(|| Ok(())))
    }

    /// It can be read when the keeper's child has ended. The child stays unreaped.
    fn exit_notice(&self, child: Pid) -> io::Result<OwnedFd>;

    /// The descendants that have fallen to the keeper, once it has reaped its child.
    fn orphans(&self) -> Vec<Pid> {
        Vec::new()
    }
}

pub trait Meter: Send {
    /// Sums the keeper's descendants from `depth` down; its children are at 1.
    fn sample(&mut self, depth: u32) -> Sample;
}

#[derive(Default)]
pub struct Sample {
    pub cpu: Duration,
    pub memory_kib: u64,
    /// It is using a core, or waiting for one.
    pub runnable: bool,
    pub processes: usize,
}

/// The warm servers of one worker.
pub trait WarmServers: Send {
    /// `None` when the job must run cold.
    fn run(&mut self, job: &Job) -> Result<Option<Outcome>>;

    /// A run may keep the calling thread on one core until then.
    fn release_core(&mut self);

    /// Completes "it runs cold because", if the program was tried here and given up.
    fn cold_because(&self, launch: &Launch) -> Option<String>;
}
