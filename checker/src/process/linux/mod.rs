//! The Linux back end: no descendant gets away, and programs are confined and can start warm.

mod sandbox;
mod sockets;
mod tree;
mod warm;

use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::{Path, PathBuf};

use rustix::fs::{MemfdFlags, memfd_create};
use rustix::process::{self, Pid, PidfdFlags, Signal, WaitId, WaitIdOptions};

use super::access::Access;
use super::backend::{Backend, ChildSetup, Meter, WarmServers};
use super::protocol::Spawn;
use tree::Tree;

const OWN_EXECUTABLE: &str = "/proc/self/exe";

pub struct Linux;

/// Whether the kernel has every call that this back end needs.
pub fn is_supported() -> bool {
    Path::new(OWN_EXECUTABLE).exists()
        && Linux.stream_file().is_ok()
        && Linux.exit_notice(process::getpid()).is_ok()
        && process::child_subreaper().is_ok()
        && close_from(u32::MAX).is_ok()
}

fn close_from(first: u32) -> io::Result<()> {
    // SAFETY: the callers own no descriptor from `first` on.
    match unsafe { libc::syscall(libc::SYS_close_range, first, u32::MAX, 0) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

impl Backend for Linux {
    fn name(&self) -> &'static str {
        "linux"
    }

    fn shortcomings(&self, confines: bool) -> Option<String> {
        let files =
            sandbox::missing_confinement().map(|gap| format!("the Landlock support to keep programs from {gap}"));
        let sockets =
            (!sockets::can_be_refused()).then(|| "the seccomp support to keep programs from connecting".into());
        let gaps: Vec<_> = files.into_iter().chain(sockets).collect();
        (confines && !gaps.is_empty()).then(|| format!("this kernel lacks {}", gaps.join(", and ")))
    }

    fn has_warm_servers(&self) -> bool {
        true
    }

    fn warm_servers(&'static self, workers: usize) -> Vec<Box<dyn WarmServers>> {
        warm::Servers::team(self, workers).map(|servers| Box::new(servers) as _).collect()
    }

    fn stream_file(&self) -> io::Result<File> {
        Ok(memfd_create("stream", MemfdFlags::CLOEXEC)?.into())
    }

    fn keeps_streams_on_disk(&self) -> bool {
        false
    }

    fn own_executable(&self) -> io::Result<PathBuf> {
        Ok(OWN_EXECUTABLE.into())
    }

    fn meter(&self, keeper: u32) -> Box<dyn Meter> {
        Box::new(Tree::below(keeper as i32))
    }

    fn become_keeper(&self) -> io::Result<()> {
        // What it inherited must not reach a solution.
        close_from(3)?;
        Ok(process::set_child_subreaper(Some(process::getpid()))?)
    }

    fn ruleset(&self, access: &Access) -> io::Result<Option<OwnedFd>> {
        sandbox::ruleset(access).map_err(io::Error::other)
    }

    fn confine_keeper(&self, allows_sockets: bool) -> io::Result<()> {
        sandbox::give_up_privileges()?;
        if allows_sockets || !sockets::can_be_refused() { Ok(()) } else { sockets::refuse() }
    }

    fn child_setup(&self, spawn: &Spawn, ruleset: Option<OwnedFd>) -> io::Result<ChildSetup> {
        let is_server = spawn.cpu_seconds.is_none();
        Ok(Box::new(move || {
            process::set_parent_process_death_signal(Some(Signal::KILL))?;
            if is_server {
                process::set_child_subreaper(Some(process::getpid()))?;
            }
            let _ = become_first_to_be_killed();
            ruleset.as_ref().map_or(Ok(()), |ruleset| sandbox::enter(ruleset.as_raw_fd()))
        }))
    }

    fn exit_notice(&self, child: Pid) -> io::Result<OwnedFd> {
        Ok(process::pidfd_open(child, PidfdFlags::empty())?)
    }

    fn orphans(&self) -> Vec<Pid> {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        while process::waitid(WaitId::All, peek).is_ok() {
            let orphans: Vec<_> = tree::children(std::process::id() as i32).filter_map(Pid::from_raw).collect();
            // One may have arrived too late for the listing.
            if !orphans.is_empty() {
                return orphans;
            }
        }
        Vec::new()
    }
}

/// When the machine runs out of memory, the kernel ends this process before any of the user's.
fn become_first_to_be_killed() -> rustix::io::Result<usize> {
    use rustix::fs::{Mode, OFlags, open};
    rustix::io::write(open(c"/proc/self/oom_score_adj", OFlags::WRONLY, Mode::empty())?, b"1000")
}
