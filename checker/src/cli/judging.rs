//! The arguments of `test`, `gen` and `judge`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::html::HtmlOption;
use super::piped::lasting;
use super::rules::Rules;
use super::session::Session;
use super::setup::Setup;
use super::watch::{self, WatchOption};
use crate::commands::judge::{self, Selection};
use crate::commands::{r#gen, test};
use crate::files;
use crate::harness::Harness;
use crate::inputs::Shard;
use crate::problem::page::file_and_problem;
use crate::problem::{MANIFEST, Problem, beside};
use crate::report::Status;
use crate::trial::Unsettled;
use crate::trial::kept::{self, Kept};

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
    /// A problem, its statement, or a plain folder or zip of tests. A source file alone is judged on the statement and tests beside it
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
    /// Drop the counterexamples that `stress` has made tests of these sources
    #[arg(long)]
    forget: bool,
    /// Run only part I of N disjoint parts of the tests
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    watch: WatchOption,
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
        if self.watch.is_on() {
            let tests = Some(self.problem.clone()).filter(|path| self.solutions.is_empty() || !path.is_dir());
            let paths = self.solutions.iter().cloned().chain(tests).chain(self.rules.helpers());
            return watch::run(&harness, paths.collect(), None);
        }
        let (problem, solutions) = self.problem_and_solutions(&harness)?;
        let problem = self.rules.apply(problem)?;
        for source in solutions.iter().filter(|_| self.forget) {
            kept::retain(&harness, source, |_| false)?;
        }
        // Tests that are named are a judge's data: nothing is added to them, and the default comparison is their rule.
        let has_only_samples = problem.statement.is_some() || problem.is_beside_source;
        let kept = if has_only_samples { self.counterexamples(&harness, &problem, &solutions)? } else { Vec::new() };
        if !problem.has_files() && kept.is_empty() {
            return Err(beside::nothing_found(&self.problem));
        }
        ensure!(
            !problem.has_transcripts() || !kept.is_empty(),
            "the samples of an interactive problem are no tests; use `duipai stress` with --interactor and --input"
        );
        let selection = Selection {
            patterns: self.test,
            shard: self.shard.unwrap_or(Shard::WHOLE),
            fail_fast: self.fail_fast,
            keeps_stderr: self.show_stderr,
        };
        let unsettled = if has_only_samples { self.rules.unsettled_in(&problem) } else { Unsettled::default() };
        self.html.conclude(session, || judge::run(&harness, &problem, &solutions, &selection, &unsettled, &kept))
    }

    fn problem_and_solutions(&self, harness: &Harness) -> Result<(Problem, Vec<PathBuf>)> {
        let holds_tests = self.problem.ends_with(MANIFEST) || files::extension(&self.problem) == "zip";
        let page = lasting(harness, &self.problem)?;
        match self.solutions.is_empty() {
            true if holds_tests || page.is_dir() => {
                bail!("name a solution to judge on the tests in {}", files::as_argument(&self.problem))
            }
            true => Ok((problem_beside(&self.problem)?, vec![self.problem.clone()])),
            false if file_and_problem(&page).0.is_file() && !holds_tests => {
                Ok((Problem::of_statement(&page)?, self.solutions.clone()))
            }
            false => Ok((Problem::load(&self.problem)?, self.solutions.clone())),
        }
    }

    /// What `stress` has found for these sources. The options of this command override those of the search.
    fn counterexamples(&self, harness: &Harness, problem: &Problem, sources: &[PathBuf]) -> Result<Vec<Kept>> {
        let mut all = Vec::new();
        for source in sources {
            for mut kept in Kept::of(harness, source)? {
                kept.relax_to(problem)?;
                kept.problem = self.rules.adjust(std::mem::take(&mut kept.problem))?;
                kept.unsettled = self.rules.settle(kept.unsettled.clone());
                all.push(kept);
            }
        }
        Ok(all)
    }
}

fn problem_beside(source: &Path) -> Result<Problem> {
    let mut problem = beside::find(source)?.unwrap_or_default();
    if !problem.has_files() {
        (problem.name, problem.is_beside_source) = (files::shown(source), true);
    }
    // The user's own tests need not fit a format that was read in a statement.
    problem.format.take_if(|_| problem.statement.is_some());
    Ok(problem)
}
