//! `--watch`: runs the command again whenever one of its files is saved.
//!
//! Each run is a duipai process of its own, so it reads everything afresh, and killing it cancels all that it started.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use rustix::process::{Pid, Signal, kill_process};

use super::piped::{is_stream, lasting};
use crate::harness::Harness;
use crate::problem::beside;
use crate::program::Recipe;
use crate::report::{self, Status};
use crate::{files, process, text};

/// Editors save in several steps, which follow one another sooner than this.
const SETTLING_TIME: Duration = Duration::from_millis(40);
const TICK: Duration = Duration::from_millis(50);

#[derive(Args)]
pub struct WatchOption {
    /// Do it again whenever a source or one of its headers is saved
    #[arg(long)]
    watch: bool,
}

impl WatchOption {
    pub fn is_on(&self) -> bool {
        self.watch
    }
}

/// `paths` are the solution, and then the other programs and files that the command reads. `further` is one more
/// argument for it.
pub fn run(harness: &Harness, paths: Vec<PathBuf>, further: Option<PathBuf>) -> Result<Status> {
    ensure!(paths[0].exists() && !is_stream(&paths[0]), "cannot find the program {}", paths[0].display());
    let mut command = own_command(harness, &paths)?;
    command.args(further);
    let mut files = Files::new(harness, paths.into_iter().filter(|path| !is_stream(path)).collect())?;
    loop {
        let mut run = Running(command.spawn().context("cannot start duipai again")?);
        let mut is_over = false;
        let saved = loop {
            if process::is_interrupted() {
                run.interrupt();
                return Ok(Status::Interrupted);
            }
            if let Some(saved) = files.wait_for_save()? {
                break saved;
            }
            if !is_over && run.0.try_wait()?.is_some() {
                is_over = true;
                report::print_rule(&format!("watching {}; Ctrl-C ends", files.names()));
            }
        };
        drop(run);
        let fate = if is_over { "" } else { ", so that run is cancelled" };
        report::print_rule(&format!("{} was saved{fate}", files::shown(&saved)));
    }
}

/// This command without `--watch`, and with a file in place of each pipe, which could be read only once.
fn own_command(harness: &Harness, paths: &[PathBuf]) -> Result<Command> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    if let Some(place) = words.iter().position(|word| word == "--watch") {
        words.remove(place);
    }
    for word in words.iter_mut().filter(|word| paths.iter().any(|path| path.as_os_str() == word.as_os_str())) {
        *word = lasting(harness, Path::new(word))?.into();
    }
    let mut command = Command::new(std::env::current_exe()?);
    command.arg0(&words[0]).args(&words[1..]);
    Ok(command)
}

/// Dropping it cancels the run.
struct Running(Child);

impl Running {
    /// It gets to show what it has found.
    fn interrupt(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = kill_process(Pid::from_child(&self.0), Signal::INT);
            let _ = self.0.wait();
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// What tells one save of a file from the next: its inode, its length and its time.
type Stamp = (u64, u64, i64, i64);

/// The files of a command, with all that they import.
struct Files<'a> {
    harness: &'a Harness,
    paths: Vec<PathBuf>,
    recipe: Recipe,
    stamps: BTreeMap<PathBuf, Stamp>,
    /// Editors replace a file when they save it, so it is the folders that are watched.
    folders: BTreeSet<PathBuf>,
    watcher: RecommendedWatcher,
    events: Receiver<()>,
}

impl<'a> Files<'a> {
    fn new(harness: &'a Harness, paths: Vec<PathBuf>) -> Result<Self> {
        let (sender, events) = mpsc::channel();
        let on_event = move |event: notify::Result<Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                let _ = sender.send(());
            }
        };
        let watcher = notify::recommended_watcher(on_event).context("cannot watch files")?;
        let recipe = beside::find(&paths[0]).ok().flatten().unwrap_or_default().recipe();
        let mut files =
            Self { harness, paths, recipe, stamps: BTreeMap::new(), folders: BTreeSet::new(), watcher, events };
        files.look_again()?;
        Ok(files)
    }

    /// Waits for one tick at most.
    fn wait_for_save(&mut self) -> Result<Option<PathBuf>> {
        if self.events.recv_timeout(TICK).is_err() {
            return Ok(None);
        }
        // Another file in the folder may be written without a pause.
        let started = Instant::now();
        while self.events.recv_timeout(SETTLING_TIME).is_ok() && started.elapsed() < 10 * SETTLING_TIME {}
        self.look_again()
    }

    /// Returns a file that has changed, come or gone.
    fn look_again(&mut self) -> Result<Option<PathBuf>> {
        let toolchain = &self.harness.toolchain;
        let found: Vec<_> = self.paths.iter().flat_map(|path| toolchain.files_of(path, &self.recipe)).collect();
        let real = found.iter().filter_map(|file| file.canonicalize().ok());
        let folders = found.iter().cloned().chain(real).map(|file| files::folder_of(&file).to_owned());
        for folder in folders.filter_map(|folder| folder.canonicalize().ok()) {
            if self.folders.insert(folder.clone()) {
                let failure = || format!("cannot watch {}", folder.display());
                self.watcher.watch(&folder, RecursiveMode::NonRecursive).with_context(failure)?;
            }
        }
        let stamps = found.into_iter().filter_map(|file| Some((file.clone(), stamp_of(&file)?))).collect();
        let before = std::mem::replace(&mut self.stamps, stamps);
        let mut files = self.stamps.keys().chain(before.keys());
        Ok(files.find(|file| before.get(*file) != self.stamps.get(*file)).cloned())
    }

    fn names(&self) -> String {
        const MAX_NAMED: usize = 4;
        match self.stamps.len() {
            0..=MAX_NAMED => text::listed(self.stamps.keys().map(|file| files::shown(file))),
            count => format!("{} and {} more files", files::shown(&self.paths[0]), count - 1),
        }
    }
}

fn stamp_of(file: &Path) -> Option<Stamp> {
    let metadata = file.metadata().ok().filter(|metadata| metadata.is_file())?;
    Some((metadata.ino(), metadata.len(), metadata.mtime(), metadata.mtime_nsec()))
}
