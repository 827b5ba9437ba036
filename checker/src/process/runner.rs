//! The one interface for running programs, with the fast path behind it.

use std::borrow::Cow;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::TempDir;

use super::backend::WarmServers;
use super::choice::backend;
use super::dialogue::{self, Dialogue};
use super::job::{Job, Launch, Start};
use super::live::{self, Streams, Watched};
use super::outcome::{Ending, Outcome};
use super::run_slot::RunSlot;
use crate::blob::Blob;

/// How libraries and runtimes report that the kernel refused them memory, or a thread's stack.
const REFUSAL_MARKS: [&str; 8] = [
    "Cannot allocate memory",
    "MemoryError",
    "Resource temporarily unavailable",
    "Sanitizer failed to allocate",
    "bad_alloc",
    "can't start new thread",
    "memory allocation of",
    "unable to create native thread",
];

/// A file of this size is quicker to link than to copy.
const LINKED_BYTES: u64 = 64 << 10;

/// Runs one job at a time. Each worker thread has its own.
#[derive(Default)]
pub struct Runner {
    slots: Vec<RunSlot>,
    servers: Option<Box<dyn WarmServers>>,
    /// Holds the files that `expose` writes.
    exposed_folder: Option<TempDir>,
}

impl Runner {
    /// One for each worker. They start no process until they are used.
    pub fn team(workers: usize) -> impl Iterator<Item = Self> {
        let mut servers = backend().warm_servers(workers).into_iter();
        (0..workers).map(move |_| Self { servers: servers.next(), ..Self::default() })
    }

    pub fn run(&mut self, job: &Job) -> Result<Outcome> {
        let job = &*self.with_exposed(job);
        let warm = match &mut self.servers {
            Some(servers) if job.start == Start::Warm => servers.run(job)?,
            _ => None,
        };
        let outcome = match warm {
            Some(outcome) => outcome,
            None => self.slots(1)?[0].run(job)?,
        };
        if job.launch.maps_without_limit || !may_have_met_the_ceiling(&outcome) {
            return Ok(outcome);
        }
        // Only resident memory counts, and the ceiling is also met by memory that is never touched.
        let launch = Launch { maps_without_limit: true, ..Launch::clone(&job.launch) };
        self.slots(1)?[0].run(&Job { launch: launch.into(), ..job.clone() })
    }

    /// Runs both with each one's output as the other's input. The solution is stopped as soon as
    /// the interactor ends with any status but `accepting`.
    pub fn interact(&mut self, solution: &Job, interactor: &Job, accepting: i32) -> Result<Dialogue> {
        let interactor = &*self.with_exposed(interactor);
        let (first, second) = self.slots(2)?.split_at_mut(1);
        dialogue::run((&mut first[0], solution), (&mut second[0], interactor), accepting)
    }

    /// Runs it cold, on the user's own streams.
    pub fn run_live(&mut self, job: &Job, streams: Streams) -> Result<Watched> {
        live::run(&mut self.slots(1)?[0], job, streams)
    }

    /// For the thread that has used this runner, before it turns to other work.
    pub fn release_core(&mut self) {
        self.servers.iter_mut().for_each(|servers| servers.release_core());
    }

    /// Completes "it runs cold because", if the program's warm server was tried here and given up.
    pub fn cold_because(&self, launch: &Launch) -> Option<String> {
        self.servers.as_ref()?.cold_because(launch)
    }

    /// The path of a file with this content, good until `name` is used again. A job can read the exposed files if
    /// one of its arguments is such a path.
    pub fn expose(&mut self, name: &str, content: &Blob) -> Result<PathBuf> {
        // They all lie in one folder, since a warm server cannot be given access to more once it has started.
        let path = self.exposed_folder()?.join(name);
        // Truncating it instead would make ext4 flush it to disk.
        let _ = fs::remove_file(&path);
        let large = content.path().filter(|_| content.len() >= LINKED_BYTES);
        if large.is_none_or(|file| file.canonicalize().and_then(|file| fs::hard_link(file, &path)).is_err()) {
            content.write_to(&mut File::create_new(&path)?)?;
        }
        Ok(path)
    }

    fn with_exposed<'j, 'a>(&self, job: &'j Job<'a>) -> Cow<'j, Job<'a>> {
        let is_named = |folder: &&Path| job.args.iter().any(|arg| Path::new(arg).starts_with(folder));
        match self.exposed_folder.as_ref().map(TempDir::path).filter(is_named) {
            Some(folder) => Cow::Owned(Job { exposed: Some(folder.into()), ..job.clone() }),
            None => Cow::Borrowed(job),
        }
    }

    fn exposed_folder(&mut self) -> Result<&Path> {
        let folder = match self.exposed_folder.take() {
            Some(folder) => folder,
            None => TempDir::with_prefix("duipai-")?,
        };
        Ok(self.exposed_folder.insert(folder).path())
    }

    fn slots(&mut self, count: usize) -> Result<&mut [RunSlot]> {
        self.release_core();
        while self.slots.len() < count {
            self.slots.push(RunSlot::new(backend())?);
        }
        Ok(&mut self.slots)
    }
}

fn may_have_met_the_ceiling(outcome: &Outcome) -> bool {
    let has_crashed = !outcome.succeeded() && !matches!(outcome.ending, Ending::Exceeded(_));
    has_crashed && REFUSAL_MARKS.iter().any(|mark| outcome.said(mark))
}
