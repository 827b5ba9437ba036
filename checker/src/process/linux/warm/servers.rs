//! The warm servers of one worker.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use super::cores::{self, Core};
use super::server::{Served, Server};
use crate::process::backend::{Backend, WarmServers};
use crate::process::job::{Job, Launch};
use crate::process::outcome::Outcome;

const MAX_SERVERS: usize = 12;

/// Jobs that agree in these can be run by the same server.
#[derive(PartialEq)]
struct Settings {
    argument_count: usize,
    memory_mib: u64,
    output_mib: u64,
    exposed: Option<Arc<Path>>,
}

struct Entry {
    launch: Arc<Launch>,
    settings: Settings,
    /// `Err` completes "it runs cold because".
    server: Result<Server, String>,
}

pub struct Servers {
    backend: &'static dyn Backend,
    /// The last one used comes first.
    entries: Vec<Entry>,
    core: Option<Core>,
}

impl Servers {
    /// One for each worker.
    pub fn team(backend: &'static dyn Backend, workers: usize) -> impl Iterator<Item = Self> {
        let mut cores = cores::assign(workers).into_iter();
        (0..workers).map(move |_| Self { backend, entries: Vec::new(), core: cores.next() })
    }

    fn entry_for(&mut self, job: &Job) -> Result<&mut Entry> {
        let (launch, limits) = (&job.launch, job.limits);
        let settings = Settings {
            argument_count: job.args.len(),
            memory_mib: limits.memory_mib,
            output_mib: limits.output_mib,
            exposed: job.exposed.clone(),
        };
        let is_same = |other: &Arc<Launch>| {
            Arc::ptr_eq(other, launch) || (other.server_argv == launch.server_argv && other.access == launch.access)
        };
        match self.entries.iter().position(|entry| is_same(&entry.launch) && entry.settings == settings) {
            Some(index) => self.entries[..=index].rotate_right(1),
            None => {
                self.entries.truncate(MAX_SERVERS - 1);
                self.entries
                    .insert(0, Entry { launch: launch.clone(), settings, server: Ok(Server::new(self.backend)?) });
            }
        }
        Ok(&mut self.entries[0])
    }
}

impl WarmServers for Servers {
    fn run(&mut self, job: &Job) -> Result<Option<Outcome>> {
        if job.launch.server_argv.is_empty() {
            return Ok(None);
        }
        self.core.iter_mut().for_each(Core::pin);
        let entry = self.entry_for(job)?;
        let Ok(server) = &mut entry.server else { return Ok(None) };
        match server.run(job)? {
            Served::Ran(outcome) => return Ok(Some(*outcome)),
            Served::NotThisJob => {}
            Served::GaveUp(reason) => entry.server = Err(reason),
        }
        Ok(None)
    }

    fn release_core(&mut self) {
        self.core.iter_mut().for_each(Core::release);
    }

    fn cold_because(&self, launch: &Launch) -> Option<String> {
        let mut entries = self.entries.iter().filter(|entry| entry.launch.server_argv == launch.server_argv);
        entries.find_map(|entry| entry.server.as_ref().err().cloned())
    }
}
