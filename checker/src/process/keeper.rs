//! The keeper process: starts one program at a time for the harness, and ends all that it leaves.
//!
//! It also does so when the harness dies, which it sees as the end of its socket.

use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Pid, Signal};

use super::backend::Backend;
use super::interrupt;
use super::known_start::{self, ResourceLimits};
use super::protocol::{self, Ended, Reply, Request, Spawn};

/// The first argument that makes the harness's executable a keeper.
pub const ARGUMENT: &str = "--keeper";
/// The unit of `ru_maxrss`, by each system's getrusage(2).
const MAXRSS_UNIT_BYTES: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

/// Serves the socket on stdin until it closes.
pub fn serve(backend: &dyn Backend) -> io::Result<()> {
    backend.become_keeper()?;
    known_start::reset_keeper()?;
    interrupt::catch_signals()?;
    let socket = io::stdin();
    let mut is_confined = false;
    loop {
        if let (Request::Start(spawn), fds) = protocol::receive(&socket)? {
            if let Some(confinement) = spawn.confinement.filter(|_| !is_confined) {
                backend.confine_keeper(confinement.allows_sockets)?;
                is_confined = true;
            }
            let reply: Reply = run_to_end(backend, &spawn, fds, socket.as_fd()).map_err(|error| error.to_string());
            protocol::send(&socket, &reply, &[])?;
        }
    }
}

fn run_to_end(backend: &dyn Backend, spawn: &Spawn, fds: Vec<OwnedFd>, socket: BorrowedFd) -> io::Result<Ended> {
    let started = Instant::now();
    let child = start(backend, spawn, fds)?;
    // Anything on the socket means stop; `serve` reads it afterwards.
    let waited = backend.exit_notice(child).and_then(|exit| {
        let mut events = [PollFd::new(&exit, PollFlags::IN), PollFd::new(&socket, PollFlags::IN)];
        Ok(rustix::io::retry_on_intr(|| poll(&mut events, None))?)
    });
    let wall = started.elapsed();
    let ended = kill_and_reap_all(backend, child);
    waited?;
    Ok(Ended { wall, ..ended })
}

fn start(backend: &dyn Backend, spawn: &Spawn, fds: Vec<OwnedFd>) -> io::Result<Pid> {
    let mut fds = fds.into_iter();
    let mut next_fd = || fds.next().ok_or(io::ErrorKind::InvalidInput);
    let (program, args) = spawn.argv.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let mut command = Command::new(program);
    command.args(args).env_clear().envs(spawn.env.iter().cloned()).current_dir(&spawn.folder);
    command.stdin(next_fd()?).stdout(next_fd()?).stderr(next_fd()?);
    let ruleset = spawn.confinement.is_some_and(|it| it.has_ruleset).then(&mut next_fd).transpose()?;
    let server_socket = next_fd().ok();
    let (limits, mut backend_setup) = (ResourceLimits::of(spawn), backend.child_setup(spawn, ruleset)?);
    let prepare = move || {
        process::setsid()?;
        limits.apply()?;
        if let Some(socket) = &server_socket {
            // SAFETY: both are plain descriptor numbers, and nothing here owns the second.
            if unsafe { libc::dup2(socket.as_raw_fd(), protocol::SERVER_FD) } < 0 {
                return Err(io::Error::last_os_error());
            }
        }
        backend_setup()
    };
    // SAFETY: `prepare` only makes system calls.
    unsafe { command.pre_exec(prepare) };
    Ok(Pid::from_child(&command.spawn()?))
}

/// Kills and reaps `child` and every orphan that falls to us, and sums what they used.
fn kill_and_reap_all(backend: &dyn Backend, child: Pid) -> Ended {
    let mut ended = Ended::default();
    let mut unreaped = vec![child];
    while !unreaped.is_empty() {
        // Only unreaped children are signalled, so their ids cannot belong to anyone else.
        for &pid in &unreaped {
            let _ = process::kill_process_group(pid, Signal::KILL);
            let _ = process::kill_process(pid, Signal::KILL);
        }
        for &pid in &unreaped {
            let (status, usage) = reap(pid);
            let time = |t: libc::timeval| Duration::new(t.tv_sec as u64, t.tv_usec as u32 * 1000);
            ended.cpu += time(usage.ru_utime) + time(usage.ru_stime);
            ended.memory_kib = ended.memory_kib.max(usage.ru_maxrss as u64 * MAXRSS_UNIT_BYTES / 1024);
            if pid == child {
                ended.status = status;
            }
        }
        unreaped = backend.orphans();
    }
    ended
}

fn reap(pid: Pid) -> (i32, libc::rusage) {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, and `wait4` writes only through the two pointers.
    unsafe {
        let mut usage = std::mem::zeroed();
        libc::wait4(pid.as_raw_pid(), &mut status, 0, &mut usage);
        (status, usage)
    }
}
