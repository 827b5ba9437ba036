//! Keeps the kernel's form of each program's [`Access`], since making one for every run would slow small cases.

use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::access::Access;
use super::backend::Backend;
use super::job::{Job, Launch};

const MAX_KEPT: usize = 8;

struct Entry {
    launch: Arc<Launch>,
    folder: Option<PathBuf>,
    exposed: Option<PathBuf>,
    /// A rule holds for an inode, and an editor that saves a source gives it a new one.
    files: Vec<(PathBuf, u64)>,
    ruleset: Option<OwnedFd>,
}

/// The last one used comes first.
#[derive(Default)]
pub struct Rulesets(Vec<Entry>);

impl Rulesets {
    /// `None` if the job is not confined, or cannot be.
    pub fn get(&mut self, backend: &dyn Backend, job: &Job, scratch: &Path) -> io::Result<Option<BorrowedFd<'_>>> {
        let Some(access) = &job.launch.access else { return Ok(None) };
        let exposed = job.exposed.as_deref();
        let fits = |entry: &Entry| {
            Arc::ptr_eq(&entry.launch, &job.launch)
                && (entry.folder.as_deref(), entry.exposed.as_deref()) == (job.folder, exposed)
                && entry.files.iter().all(|(file, inode)| inode_of(file) == Some(*inode))
        };
        if let Some(index) = self.0.iter().position(fits) {
            self.0[..=index].rotate_right(1);
        } else {
            let mut whole: Access = access.clone();
            whole.write.extend(job.folder.into_iter().chain([scratch]).map(Path::to_owned));
            whole.read.extend(exposed.map(Path::to_owned));
            let entry = Entry {
                launch: job.launch.clone(),
                folder: job.folder.map(Path::to_owned),
                exposed: exposed.map(Path::to_owned),
                files: access.read.iter().filter_map(|file| Some((file.clone(), inode_of(file)?))).collect(),
                ruleset: backend.ruleset(&whole)?,
            };
            self.0.truncate(MAX_KEPT - 1);
            self.0.insert(0, entry);
        }
        Ok(self.0[0].ruleset.as_ref().map(OwnedFd::as_fd))
    }
}

fn inode_of(file: &Path) -> Option<u64> {
    file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.ino())
}
