//! What every command works with: compilers, worker threads with their runners, and the user's ear.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, RwLock};

use anyhow::{Result, anyhow};

use crate::process::{self, Runner};
use crate::program::{Built, Program, Recipe, Toolchain};

/// Hears what a command has to say while it runs.
pub trait Observer: Sync {
    fn note(&self, message: &str);
    /// A step is over when `done` reaches `total`.
    fn progress(&self, step: &str, done: u64, total: u64);
}

pub struct Harness {
    pub toolchain: Toolchain,
    pub jobs: usize,
    /// Whether solutions are confined.
    pub sandbox: bool,
    pub fork_server: bool,
    /// Whether C and C++ solutions are built with sanitizers.
    pub sanitize: bool,
    observer: Box<dyn Observer>,
    noted: Mutex<HashSet<String>>,
    spare_runners: Mutex<Vec<Runner>>,
    /// Held for writing by a run that needs the machine to itself.
    machine: RwLock<()>,
}

impl Harness {
    pub fn new(toolchain: Toolchain, jobs: usize, observer: Box<dyn Observer>) -> Self {
        Self {
            toolchain,
            jobs,
            sandbox: true,
            fork_server: true,
            sanitize: false,
            observer,
            noted: Mutex::default(),
            spare_runners: Mutex::default(),
            machine: RwLock::default(),
        }
    }

    /// Says it once, however often it is asked.
    pub fn note(&self, message: &str) {
        if self.noted.lock().unwrap().insert(message.to_owned()) {
            self.observer.note(message);
        }
    }

    pub fn progress(&self, step: &str, done: u64, total: u64) {
        self.observer.progress(step, done, total);
    }

    pub fn with_runner<T>(&self, work: impl FnOnce(&mut Runner) -> T) -> T {
        let mut runner = self.spare_runners.lock().unwrap().pop().unwrap_or_default();
        let result = work(&mut runner);
        self.spare_runners.lock().unwrap().push(runner);
        result
    }

    /// Runs `work` while no other solution runs, if `alone`.
    pub fn sharing_machine<T>(&self, alone: bool, work: impl FnOnce() -> T) -> T {
        let _guards = (alone.then(|| self.machine.write()), (!alone).then(|| self.machine.read()));
        work()
    }

    /// Does `work` on every item, in parallel and started in order. The error is the first item's that has one.
    pub fn map<T: Sync, R: Send>(&self, step: &str, items: &[T], work: impl Fn(&mut Runner, &T) -> Result<R> + Sync) -> Result<Vec<R>> {
        let (next, done, failed) = (AtomicUsize::new(0), AtomicUsize::new(0), AtomicBool::new(false));
        let results = Mutex::new(Vec::with_capacity(items.len()));
        let worker = |runner: &mut Runner| {
            while !failed.load(Relaxed) {
                let index = next.fetch_add(1, Relaxed);
                let Some(item) = items.get(index) else { break };
                self.progress(step, done.load(Relaxed) as u64, items.len() as u64);
                let result = process::check_interrupt().and_then(|()| work(runner, item));
                failed.fetch_or(result.is_err(), Relaxed);
                done.fetch_add(1, Relaxed);
                results.lock().unwrap().push((index, result));
            }
        };
        std::thread::scope(|scope| {
            for _ in 0..self.jobs.min(items.len()) {
                scope.spawn(|| self.with_runner(worker));
            }
        });
        self.progress(step, 1, 1);
        let mut results = results.into_inner().unwrap();
        results.sort_by_key(|(index, _)| *index);
        results.into_iter().map(|(_, result)| result).collect()
    }

    pub fn build_all(&self, paths: &[PathBuf], recipe: &Recipe) -> Result<Vec<Built>> {
        self.map("building", paths, |runner, path| self.toolchain.build(runner, path, recipe))
    }

    /// Builds a program without which nothing can be concluded. `role` is such as "checker".
    pub fn build_needed(&self, role: &str, path: &Path, recipe: &Recipe) -> Result<Program> {
        needed(role, path, self.with_runner(|runner| self.toolchain.build(runner, path, recipe))?)
    }
}

/// The error can be downcast to [`crate::program::Unbuilt`].
pub fn needed(role: &str, path: &Path, built: Built) -> Result<Program> {
    built.map_err(|unbuilt| anyhow!(unbuilt).context(format!("the {role} {}", crate::files::shown(path))))
}
