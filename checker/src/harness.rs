//! What every command works with: compilers, worker threads with their runners, and a way to tell the user of progress.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, RwLock};

use anyhow::{Result, anyhow, bail, ensure};

use crate::blob::digest;
use crate::process::{self, Runner, Start};
use crate::program::{Built, Program, Recipe, Sources, Toolchain};
use crate::{files, text};

/// Hears what a command has to say while it runs.
pub trait Observer: Sync {
    fn note(&self, message: &str);
    /// A step is over when `done` reaches `total`.
    fn progress(&self, step: &str, done: u64, total: u64);
    /// What the step has found so far. It replaces the last preview, and goes when the step is over.
    fn preview(&self, text: &str);
}

pub struct Harness {
    pub toolchain: Toolchain,
    pub jobs: usize,
    pub fork_server: bool,
    /// Whether C and C++ solutions are built with sanitizers.
    pub sanitize: bool,
    /// How the user called duipai, and the options of theirs that can change a verdict.
    pub invocation: (String, Vec<String>),
    observer: Box<dyn Observer>,
    noted: Mutex<HashSet<String>>,
    /// By number. The lowest is the next to be used, since it has started its processes.
    spare_runners: Mutex<BTreeMap<usize, Runner>>,
    /// Held for writing by a run that needs the machine to itself.
    machine: RwLock<()>,
}

impl Harness {
    pub fn new(toolchain: Toolchain, jobs: usize, observer: Box<dyn Observer>) -> Self {
        Self {
            toolchain,
            jobs,
            fork_server: true,
            sanitize: false,
            invocation: Default::default(),
            observer,
            noted: Mutex::default(),
            spare_runners: Mutex::new(Runner::team(jobs).enumerate().collect()),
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

    pub fn preview(&self, text: &str) {
        self.observer.preview(text);
    }

    /// A command line that the user can paste, under the same options as this run.
    pub fn command<'a>(&'a self, words: impl IntoIterator<Item = &'a str>) -> String {
        let (program, options) = &self.invocation;
        text::shell_line([program.as_str()].into_iter().chain(words).chain(options.iter().map(String::as_str)))
    }

    /// Where counterexamples are kept between runs. The folder's name holds the format's version.
    pub fn case_folder<T: AsRef<[u8]>>(&self, key: impl IntoIterator<Item = T>) -> PathBuf {
        self.toolchain.home.join("cases-v1").join(&digest(key)[..16])
    }

    pub fn fastest_start(&self) -> Start {
        if self.fork_server { Start::Warm } else { Start::Cold }
    }

    pub fn with_runner<T>(&self, work: impl FnOnce(&mut Runner) -> T) -> T {
        let spare = self.spare_runners.lock().unwrap().pop_first();
        let (number, mut runner) = spare.unwrap_or((self.jobs, Runner::default()));
        let result = work(&mut runner);
        runner.release_core();
        self.spare_runners.lock().unwrap().insert(number, runner);
        result
    }

    /// Runs `work` while no other solution runs, if `alone`.
    pub fn sharing_machine<T>(&self, alone: bool, work: impl FnOnce() -> T) -> T {
        let _guards = (alone.then(|| self.machine.write()), (!alone).then(|| self.machine.read()));
        work()
    }

    pub fn on_every_job(&self, work: impl Fn(&mut Runner) + Sync) {
        std::thread::scope(|scope| {
            for _ in 0..self.jobs {
                scope.spawn(|| self.with_runner(&work));
            }
        });
    }

    /// Does `work` on every item, in parallel and started in order. The error is the first item's that has one.
    pub fn map<T: Sync, R: Send>(
        &self,
        step: &str,
        items: &[T],
        work: impl Fn(&mut Runner, &T) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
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
        self.on_every_job(worker);
        self.progress(step, 1, 1);
        let mut results = results.into_inner().unwrap();
        results.sort_by_key(|(index, _)| *index);
        results.into_iter().map(|(_, result)| result).collect()
    }

    /// A version manager takes long to say where the tool of `program` is, so it is asked during other `work`.
    pub fn while_finding_tool<T>(&self, program: &Path, work: impl FnOnce() -> T) -> T {
        std::thread::scope(|scope| {
            scope.spawn(|| self.with_runner(|runner| self.toolchain.look_up_tool(runner, program)));
            work()
        })
    }

    pub fn build_all(&self, paths: &[PathBuf], recipe: &Recipe) -> Result<Vec<Built>> {
        self.map("building", paths, |runner, path| self.toolchain.build(runner, path, recipe))
    }

    /// Refuses an option of the build that would change none of these programs.
    pub fn require_effect_on(&self, solutions: &[PathBuf], others: &[PathBuf]) -> Result<()> {
        let languages = |paths: &[PathBuf]| -> Result<Vec<_>> {
            let sources = paths.iter().map(|path| Sources::find(path, &self.toolchain.config));
            Ok(sources.collect::<Result<Vec<_>>>()?.into_iter().flatten().map(|sources| sources.language).collect())
        };
        let solutions = languages(solutions)?;
        ensure!(
            !self.sanitize || solutions.iter().any(|language| !language.sanitize.is_empty()),
            "--sanitize has no effect, because no solution is a C, C++ or Rust source; leave it out"
        );
        match self.toolchain.options.idle_among(&[solutions, languages(others)?].concat()) {
            Some((option, language)) => {
                bail!("{option} has no effect, because no source is in {language}; leave it out")
            }
            None => Ok(()),
        }
    }

    /// Builds a program without which nothing can be concluded. `role` is such as "checker".
    pub fn build_needed(&self, role: &str, path: &Path, recipe: &Recipe) -> Result<Program> {
        needed(role, path, self.with_runner(|runner| self.toolchain.build(runner, path, recipe))?)
    }
}

impl Drop for Harness {
    /// Each runner waits for its programs to end, which takes a virtual machine several milliseconds.
    fn drop(&mut self) {
        let runners = self.spare_runners.get_mut().map(std::mem::take).unwrap_or_default();
        std::thread::scope(|scope| runners.into_values().for_each(|runner| _ = scope.spawn(|| drop(runner))));
    }
}

/// The error can be downcast to [`crate::program::Unbuilt`].
pub fn needed(role: &str, path: &Path, built: Built) -> Result<Program> {
    built.map_err(|unbuilt| anyhow!(unbuilt).context(format!("the {role} {}", files::shown(path))))
}
