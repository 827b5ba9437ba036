//! The arguments of `run`.

use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use super::piped::{is_stream, lasting, read_whole};
use super::session::Session;
use super::setup::Setup;
use super::watch::{self, WatchOption};
use crate::blob::Blob;
use crate::commands::run;
use crate::harness::Harness;
use crate::problem::{Problem, beside};
use crate::process::Streams;
use crate::report::Status;
use crate::tidy;

/// Build a program and run it on a file, a pipe or the keyboard
#[derive(Args)]
#[command(after_help = "Examples:
  duipai run mine.cpp
  duipai run mine.cpp 1.in --watch
  python3 gen.py | duipai run mine.cpp > out.txt")]
pub struct Run {
    /// A source file or an executable
    solution: PathBuf,
    /// The file that it reads [default: stdin]
    input: Option<PathBuf>,
    /// CPU seconds [default: those of the problem beside it, or 10]
    #[arg(short, long, value_name = "SECONDS")]
    time_limit: Option<f64>,
    /// MiB of resident memory [default: those of the problem beside it, or 1024]
    #[arg(short, long, value_name = "MIB")]
    memory_limit: Option<u64>,
    /// MiB of output [default: 1024]
    #[arg(long, value_name = "MIB")]
    output_limit: Option<u64>,
    /// It opens NAME.in and NAME.out, or two files such as input.txt,output.txt
    #[arg(long, value_name = "NAME")]
    file_io: Option<String>,
    #[command(flatten)]
    watch: WatchOption,
    #[command(flatten)]
    setup: Setup,
}

/// Brute forces and generators are run this way too.
const USUAL_SECONDS: f64 = 10.0;
const USUAL_MIB: u64 = 1024;

impl Run {
    pub fn run(self, session: &Session) -> Result<Status> {
        let harness = session.harness(&self.setup)?;
        let named = self.input.as_deref().filter(|path| path.as_os_str() != "-");
        if self.watch.is_on() {
            let is_piped = self.input.is_none() && !io::stdin().is_terminal();
            let piped = is_piped.then(|| lasting(&harness, "-".as_ref())).transpose()?;
            return watch::run(&harness, [&self.solution].into_iter().chain(&self.input).cloned().collect(), piped);
        }
        let problem = self.problem()?;
        let (input, stream) = input(&harness, named, problem.manifest.file_io.is_some())?;
        let kept = session.json.then(tempfile::NamedTempFile::new).transpose()?;
        let output: Box<dyn Write + Send> = match &kept {
            Some(file) => Box::new(file.reopen()?),
            None => Box::new(io::stdout()),
        };
        let streams = Streams { input: stream, output, errors: Box::new(io::stderr()) };
        let mut ran = run::run(&harness, &problem, &self.solution, input, streams, || prompt(&harness, named))?;
        ran.output = kept.map(std::fs::read).transpose()?.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        session.conclude(&ran)
    }

    fn problem(&self) -> Result<Problem> {
        let found = beside::find(&self.solution).ok().flatten();
        let is_found = found.is_some();
        let mut problem = found.unwrap_or_default();
        problem.adjust(|manifest| {
            if !is_found {
                (manifest.time_limit, manifest.memory_limit) = (USUAL_SECONDS, USUAL_MIB);
            }
            manifest.time_limit = self.time_limit.unwrap_or(manifest.time_limit);
            manifest.memory_limit = self.memory_limit.unwrap_or(manifest.memory_limit);
            manifest.output_limit = self.output_limit.unwrap_or(USUAL_MIB);
            manifest.file_io = self.file_io.clone().or(manifest.file_io.take());
            // Whoever gives the input plays the interactor.
            (manifest.checker, manifest.interactor) = (None, None);
            Ok(())
        })?;
        Ok(problem)
    }
}

fn prompt(harness: &Harness, named: Option<&Path>) {
    if named.is_none() && io::stdin().is_terminal() {
        harness.note("type the input; Ctrl-D ends it");
    }
}

/// The whole input, or else the stream that it comes from.
fn input(harness: &Harness, named: Option<&Path>, needs_whole: bool) -> Result<(Blob, Option<Box<dyn Read + Send>>)> {
    let is_live = named.is_none() && !needs_whole && !Path::new("/dev/stdin").is_file();
    if needs_whole {
        prompt(harness, named);
    }
    Ok(match named {
        _ if is_live => (Blob::default(), Some(Box::new(io::stdin()))),
        Some(file) if !is_stream(file) => (tidy::read_test_file(file)?, None),
        _ => (tidy::test_of(read_whole(named.unwrap_or("-".as_ref()))?)?, None),
    })
}
