//! The fast path: a program that has started, stopped before its own first instruction, and forks
//! a fresh copy of itself for each run.
//!
//! The server says one byte when ready. A request is a byte and then each argument with a NUL after
//! it. The reply is four native 64-bit integers: wait status, CPU microseconds, peak KiB, and
//! whether the run left processes behind.

use std::os::fd::{AsFd, OwnedFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::time::Duration;

use anyhow::Result;
use rustix::net::{RecvFlags, SendFlags, recv, send};

use super::cell::{Cell, Pace};
use super::wire::{self, Ended};
use super::{Job, Outcome, Start};

/// C source to link into a static program.
pub const NATIVE_STUB: &str = include_str!("fork_server.c");
/// A script that takes a Python program and its arguments.
pub const PYTHON_SERVER: &str = include_str!("fork_server.py");
/// Where both of them find their socket.
pub const SOCKET: RawFd = 198;
const MOST_REQUEST_BYTES: usize = 4096;

pub struct ForkServer {
    cell: Cell,
    /// Open while the server is up.
    socket: Option<OwnedFd>,
    runs: u64,
}

impl ForkServer {
    pub fn new() -> Result<Self> {
        Ok(Self { cell: Cell::new()?, socket: None, runs: 0 })
    }

    /// `None` when the server cannot serve this job, which must then run cold.
    pub fn run(&mut self, job: &Job) -> Result<Option<Outcome>> {
        let mut request = vec![0];
        for arg in &job.args {
            request.extend(arg.as_bytes().iter().chain(&[0]));
        }
        if request.len() > MOST_REQUEST_BYTES {
            return Ok(None);
        }
        self.cell.prepare(job)?;
        let socket = match self.socket.take() {
            Some(socket) => socket,
            None => match self.boot(job)? {
                Some(socket) => socket,
                None => return Ok(None),
            },
        };
        let _ = send(&socket, &request, SendFlags::NOSIGNAL);
        let watched = self.cell.watch(&job.limits, Some(socket.as_fd()), Pace::of)?;
        let reply = receive::<32>(&socket).map(|bytes| {
            let (words, _) = bytes.as_chunks();
            [0, 1, 2, 3].map(|index| u64::from_ne_bytes(words[index]))
        });

        // Copies share their server's addresses and Python's hash seed, so a new server now and
        // then lets bugs that depend on those show.
        self.runs += 1;
        let retires = self.runs.is_power_of_two() && self.runs.ilog2() % 3 == 2;
        if matches!(reply, Some([.., 0])) && !retires {
            self.socket = Some(socket);
        } else {
            let _ = self.cell.stop()?;
        }
        let ended = match reply {
            Some([status, cpu, memory_kib, 0]) => {
                Ended { status: status as i32, cpu: Duration::from_micros(cpu), wall: watched.wall, memory_kib }
            }
            None if watched.exceeded.is_some() => Ended { wall: watched.wall, ..Ended::default() },
            _ => return Ok(None),
        };
        self.cell.outcome(job, ended, watched, Start::Warm).map(Some)
    }

    fn boot(&mut self, job: &Job) -> Result<Option<OwnedFd>> {
        let Some(argv) = &job.launch.server_argv else { return Ok(None) };
        let (socket, theirs) = wire::socket_pair()?;
        self.cell.spawn(job, argv, self.cell.streams(), Some(theirs.as_fd()))?;
        drop(theirs);
        self.cell.watch(&job.limits, Some(socket.as_fd()), Pace::of)?;
        if receive::<1>(&socket).is_some() {
            return Ok(Some(socket));
        }
        let _ = self.cell.stop()?;
        Ok(None)
    }
}

fn receive<const N: usize>(socket: &OwnedFd) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    let (length, _) = recv(socket, &mut bytes, RecvFlags::DONTWAIT).ok()?;
    (length == N).then_some(bytes)
}
