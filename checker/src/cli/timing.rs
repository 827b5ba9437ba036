//! The arguments of `time`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Args;

use super::html::HtmlOption;
use super::options::seconds;
use super::rules::Rules;
use super::session::Session;
use super::setup::Setup;
use crate::commands::time::{self, Request};
use crate::report::Status;

/// Time solutions on their slowest tests and on growing sizes, and suggest a time limit
#[derive(Args)]
#[command(
    after_help = "Examples:\n  duipai time testdata/distance\n  duipai time testdata/distance --size 50000\n  duipai time tests/ fast.cpp slow.py"
)]
pub struct Time {
    /// A problem, or a plain folder or zip of tests
    problem: PathBuf,
    /// Source files or executables [default: the problem's right and too-slow solutions]
    #[arg(value_name = "SOLUTION")]
    solutions: Vec<PathBuf>,
    /// Stop after this long; more gives steadier figures [default: run every test, and repeat for 4 s a solution]
    #[arg(short, long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Time them on inputs of this size alone, such as 200000 or 2e5
    #[arg(long, value_name = "N", value_parser = size)]
    size: Option<u64>,
    /// Draw other inputs for the growing sizes
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Skip, and name, the solutions whose compiler is not installed
    #[arg(long)]
    skip_missing: bool,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    html: HtmlOption,
}

impl Time {
    pub fn run(self, session: &Session) -> Result<Status> {
        let problem = self.rules.load(&self.problem)?;
        let request = Request {
            solutions: self.solutions,
            time: self.seconds,
            size: self.size,
            seed: self.seed,
            skips_missing: self.skip_missing,
        };
        self.html.conclude(session, || time::run(&session.harness(&self.setup)?, &problem, &request))
    }
}

fn size(text: &str) -> Result<u64, String> {
    let digits = text.trim().replace('_', "");
    let is_whole = |size: &f64| *size >= 0.0 && size.fract() == 0.0;
    let size = digits.parse().ok().or(digits.parse().ok().filter(is_whole).map(|size| size as u64));
    size.ok_or("expected a whole number, such as 200000 or 2e5".to_owned())
}
