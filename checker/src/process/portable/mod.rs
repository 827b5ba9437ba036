//! The portable back end, which needs POSIX alone. A program is a process group, and its streams are temporary files.

mod meter;

use std::fs::File;
use std::io;
use std::os::fd::{OwnedFd, RawFd};
use std::path::PathBuf;

use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

use super::backend::{Backend, Meter};
use meter::GroupMeter;

pub struct Portable;

impl Backend for Portable {
    fn name(&self) -> &'static str {
        "portable"
    }

    fn shortcomings(&self, _: bool) -> Option<String> {
        Some(
            "the portable back end has no warm servers and no confinement: programs can read and write your files"
                .to_owned(),
        )
    }

    fn stream_file(&self) -> io::Result<File> {
        tempfile::tempfile()
    }

    fn keeps_streams_on_disk(&self) -> bool {
        true
    }

    fn own_executable(&self) -> io::Result<PathBuf> {
        std::env::current_exe()
    }

    fn meter(&self, keeper: u32) -> Box<dyn Meter> {
        Box::new(GroupMeter::new(keeper))
    }

    fn become_keeper(&self) -> io::Result<()> {
        const USUAL_DESCRIPTORS: RawFd = 1024;
        let listed = std::fs::read_dir("/dev/fd").into_iter().flatten().flatten();
        let listed: Vec<RawFd> = listed.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
        for descriptor in listed.into_iter().chain(0..USUAL_DESCRIPTORS).filter(|&descriptor| descriptor > 2) {
            // SAFETY: this process holds nothing open of its own. What it inherited must not reach a solution.
            unsafe { libc::close(descriptor) };
        }
        Ok(())
    }

    fn exit_notice(&self, child: Pid) -> io::Result<OwnedFd> {
        let (notice, held_open) = io::pipe()?;
        std::thread::Builder::new().spawn(move || {
            let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
            let _ = rustix::io::retry_on_intr(|| waitid(WaitId::Pid(child), options));
            drop(held_open);
        })?;
        Ok(notice.into())
    }
}
