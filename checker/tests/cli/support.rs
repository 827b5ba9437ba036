//! Runs the real `duipai` in a folder of its own.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub const DUIPAI: &str = env!("CARGO_BIN_EXE_duipai");

pub const BACKENDS: [&str; 2] = ["linux", "portable"];

/// A user's working folder.
pub struct Desk(TempDir);

impl Desk {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, content)| desk.write(name, content));
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// Any program, started here. All tests share one cache of builds, and none sees the user's settings.
    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("DUIPAI_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command.env("XDG_CONFIG_HOME", self.path("config")).env_remove("DUIPAI_CONFIG").env_remove("CI");
        // As in CI, whether or not this machine has TeX.
        command.env("DUIPAI_TEX", "no-tex");
        command
    }

    /// `arguments` are split as a shell would split them.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(DUIPAI);
        command.args(shlex::split(arguments).unwrap());
        command
    }

    pub fn run_on(&self, backend: &str, arguments: &str) -> Run {
        Run::of(self.command(arguments).env("DUIPAI_BACKEND", backend))
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// Pastes into a shell the command that `run` printed after `label`.
    pub fn follow(&self, run: &Run, label: &str) -> Run {
        let said = format!("{}{}", run.stdout, run.stderr);
        let (_, rest) = said.split_once(label).unwrap_or_else(|| panic!("{label:?} is not in:\n{said}"));
        Run::of(self.program("sh").arg("-c").args(rest.trim_start().lines().next()))
    }
}

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// On stdout or on stderr.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let said = format!("{}\n{}", self.stdout, self.stderr);
        assert!(said.contains(text), "{text:?} is not in:\n{said}");
        self
    }

    /// Requires a warning of this kind, in a run without `--json`.
    #[track_caller]
    pub fn warns(self, kind: &str) -> Self {
        self.says(&format!("warning ({kind})"))
    }

    /// Requires that a warning of this kind makes the outcome inconclusive, in a run without `--json`.
    #[track_caller]
    pub fn doubts(self, kind: &str) -> Self {
        let conclusion = self.stdout.lines().last().unwrap_or_default();
        assert!(
            conclusion.starts_with("inconclusive") && conclusion.contains(kind),
            "{}\n{}",
            self.stdout,
            self.stderr
        );
        self.exits(2).warns(kind)
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}\n{}\n{}", self.stdout, self.stderr))
    }
}

/// Whether a test that needs these programs has to be skipped. In CI, that is a failure.
pub fn lacks(programs: &[&str]) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let is_missing = |name: &&&str| !std::env::split_paths(&path).any(|folder| folder.join(name).is_file());
    let Some(name) = programs.iter().find(is_missing) else { return false };
    assert!(std::env::var_os("CI").is_none(), "{name} is not installed");
    report_skip(&format!("{name} is not installed"));
    true
}

/// Says that the running test, or a part of it, is skipped. Cargo would hide an `eprintln!` from a test that passes.
pub fn report_skip(reason: &str) {
    let line = format!("skipped in {}: {reason}\n", std::thread::current().name().unwrap_or("a test"));
    io::stderr().write_all(line.as_bytes()).unwrap();
}

/// A path in this repository.
pub fn repository(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(name)
}
