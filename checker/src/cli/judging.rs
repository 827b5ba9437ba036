//! The arguments of `test`, `gen` and `judge`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use super::html::HtmlOption;
use super::piped::lasting;
use super::rules::Rules;
use super::session::Session;
use super::setup::Setup;
use crate::commands::judge::{self, Selection};
use crate::commands::{r#gen, test};
use crate::files;
use crate::harness::Harness;
use crate::inputs::Shard;
use crate::problem::{MANIFEST, Problem, beside};
use crate::report::Status;
use crate::trial::Unsettled;

/// Hold every listed solution of a problem to its expected verdict
#[derive(Args)]
#[command(after_help = "Example:\n  duipai test testdata/distance")]
pub struct Test {
    /// Folders with a problem.toml in or below them
    #[arg(value_name = "PROBLEM", default_value = ".")]
    problems: Vec<PathBuf>,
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

impl Test {
    pub fn run(self, session: &Session) -> Result<Status> {
        let harness = session.harness(&self.setup)?;
        let problems = self.rules.load_all(&test::discover(&harness, &self.problems)?)?;
        self.html.conclude(session, || test::run(&harness, &problems, self.skip_missing))
    }
}

/// Write a problem's judge files, NAME.in and NAME.ans
#[derive(Args)]
#[command(after_help = "Example:\n  duipai gen testdata/distance --out distance-tests")]
pub struct Gen {
    /// A folder with a problem.toml
    problem: PathBuf,
    /// Where to write them [default: PROBLEM/generated]
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Make every file again, and record the hashes of those that changed instead of stopping
    #[arg(long)]
    accept: bool,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    setup: Setup,
}

impl Gen {
    pub fn run(self, session: &Session) -> Result<Status> {
        ensure!(self.rules.output_limit.is_none(), "--output-limit has no effect on gen, which judges no solution");
        let problem = self.rules.load(&self.problem)?;
        session.conclude(&r#gen::run(&session.harness(&self.setup)?, &problem, self.out.as_deref(), self.accept)?)
    }
}

/// Give solutions a verdict, time and memory on each test
#[derive(Args)]
#[command(
    after_help = "Examples:\n  duipai judge mine.cpp\n  duipai judge tests/ mine.cpp\n  duipai judge tests.zip mine.py --time-limit 2 --checker check.cpp"
)]
pub struct Judge {
    /// A problem, its statement, or a plain folder or zip of tests. A source file alone is judged on the tests beside it
    problem: PathBuf,
    /// Source files or executables
    #[arg(value_name = "SOLUTION")]
    solutions: Vec<PathBuf>,
    /// Run only the tests of this name; * and ? are wildcards
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    test: Vec<String>,
    /// Stop each solution at its first failure
    #[arg(long)]
    fail_fast: bool,
    /// Show what each run wrote to stderr, even if it passed
    #[arg(long)]
    show_stderr: bool,
    /// Run only part I of N disjoint parts of the tests
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    html: HtmlOption,
}

impl Judge {
    pub fn run(self, session: &Session) -> Result<Status> {
        let harness = session.harness(&self.setup)?;
        let (problem, solutions) = self.problem_and_solutions(&harness)?;
        let problem = self.rules.apply(problem)?;
        let has_transcripts = problem.statement.as_ref().is_some_and(|statement| statement.is_interactive);
        ensure!(
            !has_transcripts,
            "the samples of an interactive problem are no tests; use `duipai stress` with --interactor and --input"
        );
        let selection = Selection {
            patterns: self.test,
            shard: self.shard.unwrap_or(Shard::WHOLE),
            fail_fast: self.fail_fast,
            keeps_stderr: self.show_stderr,
        };
        // Tests that are named are a judge's data, and the default comparison is their rule.
        let has_only_samples = problem.statement.is_some() || problem.is_beside_source;
        let unsettled = if has_only_samples { self.rules.unsettled_in(&problem) } else { Unsettled::default() };
        self.html.conclude(session, || judge::run(&harness, &problem, &solutions, &selection, unsettled))
    }

    fn problem_and_solutions(&self, harness: &Harness) -> Result<(Problem, Vec<PathBuf>)> {
        let holds_tests = self.problem.ends_with(MANIFEST) || files::extension(&self.problem) == "zip";
        let page = lasting(harness, &self.problem)?;
        match self.solutions.is_empty() {
            true => Ok((beside::find(&self.problem)?, vec![self.problem.clone()])),
            false if page.is_file() && !holds_tests => Ok((Problem::of_statement(&page)?, self.solutions.clone())),
            false => Ok((Problem::load(&self.problem)?, self.solutions.clone())),
        }
    }
}
