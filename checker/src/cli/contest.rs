//! The arguments of `format`, `template` and `listen`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use duipai_generators::template::{Kind, Language};

use super::session::Session;
use crate::commands::{format, listen, template};
use crate::report::{Status, Terminal};

/// Show the input format of a statement, draw inputs from it, or validate files
#[derive(Args)]
#[command(after_help = "Examples:
  duipai format problem.html > format.txt
  duipai format 'n: 1..9; p[n]: permutation' --draw 3
  duipai format problem.html --check tests/*.in")]
pub struct Format {
    /// A statement or a format: a file, - for stdin, or the format's own text
    source: String,
    /// Show this many inputs
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=100_000))]
    draw: Option<u64>,
    /// Draw inputs of this size [default: small ones]
    #[arg(long, value_name = "N", requires = "draw")]
    size: Option<u64>,
    /// Another seed gives other inputs [default: 1]
    #[arg(long, value_name = "N", requires = "draw")]
    seed: Option<u64>,
    /// Say whether these files are valid inputs
    #[arg(long, value_name = "FILE", num_args = 1..)]
    check: Vec<PathBuf>,
}

impl Format {
    pub fn run(self, session: &Session) -> Result<Status> {
        let Self { source, draw, size, seed, check } = self;
        let request = format::Request { source, draws: draw.unwrap_or(0), seed: seed.unwrap_or(1), size, files: check };
        session.conclude(&format::run(&request)?)
    }
}

/// Print a solution, checker, validator or interactor that already reads the input
#[derive(Args)]
#[command(after_help = "Examples:
  duipai template solution a.html > a.cpp
  duipai template checker a.html --language python > check.py
  duipai template interactor 'n: 1..1000, x: 1..n' --language python > interact.py")]
pub struct Template {
    /// The program to print
    #[arg(ignore_case = true)]
    kind: Kind,
    /// A statement or a format: a file, - for stdin, or the format's own text
    source: String,
    /// The language to print it in
    #[arg(short, long, default_value = "cpp", ignore_case = true)]
    language: Language,
}

impl Template {
    pub fn run(self, session: &Session) -> Result<Status> {
        session.conclude(&template::run(self.kind, self.language, &self.source)?)
    }
}

/// Take problems and contests from the Competitive Companion browser extension
#[derive(Args)]
#[command(after_help = "Example:\n  duipai listen --out contest --once")]
pub struct Listen {
    /// Where to make a folder for each problem
    #[arg(short, long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
    /// The port on 127.0.0.1; 0 takes any free one [default: the first free one that the extension tries]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Stop after one problem, or one whole contest
    #[arg(long)]
    once: bool,
}

impl Listen {
    pub fn run(self, session: &Session) -> Result<Status> {
        let request = listen::Request { out: self.out, port: self.port, stops_after_batch: self.once };
        session.conclude(&listen::run(&Terminal::default(), &request)?)
    }
}
