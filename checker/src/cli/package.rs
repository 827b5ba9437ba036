//! The arguments of `new`, `export`, `import` and `pdf`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::options;
use super::rules::Rules;
use super::session::Session;
use super::setup::Setup;
use crate::commands::{export, import, new, pdf};
use crate::package::export::Format;
use crate::problem::contest::Contest;
use crate::report::Status;

/// Start a problem that already passes `duipai test`
#[derive(Args)]
#[command(after_help = "Example:\n  duipai new my-problem && duipai test my-problem")]
pub struct New {
    /// A folder that is empty or does not exist
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// With several right answers, and a checker
    #[arg(long, group = "kind")]
    checker: bool,
    /// With an interactor, which talks with the solution
    #[arg(long, group = "kind")]
    interactor: bool,
    /// With graders in C++, Java and Python, which call the solution
    #[arg(long, group = "kind")]
    grader: bool,
}

impl New {
    pub fn run(self, session: &Session) -> Result<Status> {
        let kinds = [(self.checker, new::CHECKER), (self.interactor, new::INTERACTOR), (self.grader, new::GRADER)];
        let starter = kinds.into_iter().find(|(is_asked, _)| *is_asked).map_or(new::PLAIN, |(_, starter)| starter);
        session.conclude(&new::run(&self.folder, starter)?)
    }
}

/// Write a problem or a contest as a judge's package, or as the contestants' handout
#[derive(Args)]
#[command(after_help = "Examples:
  duipai export testdata/distance --format kattis --out distance
  duipai export testdata/moves --format hydro --out moves.zip
  duipai export testdata --format handout --out handout.zip")]
pub struct Export {
    /// A problem, a folder of problems, or a plain folder or zip of tests
    problem: PathBuf,
    /// The judge or format to write for
    #[arg(short, long, ignore_case = true)]
    format: Format,
    /// A folder, or an archive if it ends in .zip
    #[arg(short, long, value_name = "PATH")]
    out: PathBuf,
    /// With --format kattis, keep the groups' points, which BAPCtools cannot read
    #[arg(long)]
    scoring: bool,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    setup: Setup,
}

impl Export {
    pub fn run(self, session: &Session) -> Result<Status> {
        let request = export::Request { format: self.format, out: &self.out, scoring: self.scoring };
        let contest = self.rules.apply_to_contest(Contest::load_or_problem(&self.problem)?)?;
        session.conclude(&export::run(&session.harness(&self.setup)?, &contest, &request)?)
    }
}

/// Turn a Kattis/ICPC or full Polygon package into a problem
#[derive(Args)]
#[command(after_help = "Example:\n  duipai import different.zip --out different && duipai test different")]
pub struct Import {
    /// A folder or a zip
    package: PathBuf,
    /// A folder that is empty or does not exist
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    /// CPU seconds a test [default: the package's, or else measured from its solutions]
    #[arg(short, long, value_name = "SECONDS", value_parser = options::seconds)]
    time_limit: Option<std::time::Duration>,
    #[command(flatten)]
    setup: Setup,
}

impl Import {
    pub fn run(self, session: &Session) -> Result<Status> {
        let time_limit = self.time_limit.map(|limit| limit.as_secs_f64());
        let request = import::Request { package: &self.package, out: &self.out, time_limit };
        session.conclude(&import::run(&session.harness(&self.setup)?, &request)?)
    }
}

/// Typeset a problem's statement or a contest's booklet, with the limits and samples
#[derive(Args)]
#[command(after_help = "Examples:
  duipai pdf testdata/distance --out distance.pdf
  duipai pdf testdata --lang zh --out booklet.pdf")]
pub struct Pdf {
    /// A problem, or a folder of problems
    #[arg(value_name = "PROBLEM|CONTEST")]
    contest: PathBuf,
    /// A new file, or one that this command wrote
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,
    /// Only the statements in this language, such as en or zh [default: all of them]
    #[arg(long, value_name = "CODE")]
    lang: Option<String>,
    #[command(flatten)]
    setup: Setup,
}

impl Pdf {
    pub fn run(self, session: &Session) -> Result<Status> {
        let contest = Contest::load_or_problem(&self.contest)?;
        session.conclude(&pdf::run(&session.harness(&self.setup)?, &contest, self.lang.as_deref(), &self.out)?)
    }
}
