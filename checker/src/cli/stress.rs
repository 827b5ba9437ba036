//! The arguments of `stress`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;

use super::html::HtmlOption;
use super::inputs::{generator, set_format};
use super::options;
use super::piped::{is_stream, lasting};
use super::rules::Rules;
use super::session::Session;
use super::setup::Setup;
use super::watch::{self, WatchOption};
use crate::commands::stress::{self, Request};
use crate::files;
use crate::harness::Harness;
use crate::inputs::Shard;
use crate::problem::{MANIFEST, Problem, beside};
use crate::report::Status;
use crate::search::{Bounds, has_fresh_cases};
use crate::trial::Budget;

const USUAL_TIME: Duration = Duration::from_secs(10);
const USUAL_TIME_FOR_SLOWEST: Duration = Duration::from_secs(30);

/// Find an input on which a solution is wrong, and shrink it
#[derive(Args)]
#[command(after_help = "Examples:
  duipai stress a.cpp brute.py                  (with a.html beside it)
  duipai stress mine.cpp brute.py --statement problem.html
  duipai stress mine.cpp --slowest --statement problem.html
  duipai stress mine.cpp brute.py --input 'n: 1..200000; a[n]: 1..3'
  duipai stress mine.cpp brute.py --gen gen.py -- 100
  duipai stress mine.cpp --problem testdata/distance")]
pub struct Stress {
    /// The solution in doubt
    solution: PathBuf,
    /// A solution that you trust. Without one, only crashes, limits and the checker can fail a case
    reference: Option<PathBuf>,
    /// The input format, or a file that holds it. It draws, validates and shrinks inputs
    #[arg(short, long, value_name = "FORMAT")]
    input: Option<String>,
    /// A program that prints an input, given a seed as its first argument
    #[arg(short, long = "gen", value_name = "PROGRAM")]
    generator: Option<PathBuf>,
    /// Further arguments for --gen
    #[arg(last = true, value_name = "ARGUMENT", requires = "generator")]
    arguments: Vec<String>,
    /// Use this problem's format, generators, reference, checker and limits
    #[arg(short, long)]
    problem: Option<PathBuf>,
    /// Take the format, limits, tolerance and samples from the problem's page; - reads it from stdin [default: the one beside the solution]
    #[arg(long, value_name = "FILE")]
    statement: Option<PathBuf>,
    /// Vouch that the statement's format is right, so that what is unread or guessed casts no doubt
    #[arg(long)]
    trust_format: bool,
    /// Search for the input on which the solution is slowest, for 30 seconds unless told otherwise
    #[arg(long, conflicts_with_all = ["reference", "generator", "replay", "shard", "max_value", "shrink_seconds"])]
    slowest: bool,
    /// Try this input file alone
    #[arg(long, value_name = "FILE", conflicts_with_all = ["generator", "shard", "max_value"])]
    replay: Option<PathBuf>,
    /// Stop after exactly this many cases
    #[arg(short = 'n', long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// Stop after this long [default: 10, without --cases]
    #[arg(short, long, value_name = "S", value_parser = options::seconds)]
    seconds: Option<Duration>,
    /// Another seed gives other cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Skip inputs of a greater size
    #[arg(long, value_name = "N")]
    max_size: Option<u64>,
    /// Keep the values in inputs, other than counts, within this far of 0
    #[arg(long, value_name = "N")]
    max_value: Option<u64>,
    /// Spend at most this long on shrinking; 0 turns it off [default: 60, or 8 for a TLE]
    #[arg(long, value_name = "S", value_parser = options::seconds_or_zero)]
    shrink_seconds: Option<Duration>,
    /// Run only part I of N disjoint parts of the cases
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Add a counterexample to the regressions of --problem, or else to test/ beside the solution
    #[arg(long)]
    save: bool,
    #[command(flatten)]
    watch: WatchOption,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    html: HtmlOption,
}

impl Stress {
    pub fn run(mut self, session: &Session) -> Result<Status> {
        let harness = session.harness(&self.setup)?;
        if self.watch.is_on() {
            let format = self.input.as_ref().map(PathBuf::from).filter(|path| path.exists() || is_stream(path));
            // A saved case is written again by the run that replays it.
            let replay = self.replay.filter(|path| is_stream(path));
            let others = [self.reference, self.generator, self.statement, format, replay].into_iter().flatten();
            let paths = [self.solution].into_iter().chain(others).chain(self.rules.helpers());
            return watch::run(&harness, paths.collect(), None);
        }
        for path in self.statement.iter_mut().chain(&mut self.replay) {
            *path = lasting(&harness, path)?;
        }
        if let Some(input) = &mut self.input {
            *input = lasting(&harness, Path::new(input))?.display().to_string();
        }
        let (problem, repeated) = harness.while_finding_tool(&self.solution, || self.problem(&harness))?;
        let request = Request {
            solution: self.solution,
            reference: self.reference,
            generator: self.generator.map(|command| generator(&command, self.arguments)).transpose()?,
            replay: self.replay,
            seed: self.seed,
            budget: Budget {
                cases: self.cases,
                time: self.seconds.or(self.cases.is_none().then_some(if self.slowest {
                    USUAL_TIME_FOR_SLOWEST
                } else {
                    USUAL_TIME
                })),
                caps: Bounds { size: self.max_size.unwrap_or(u64::MAX), magnitude: self.max_value.unwrap_or(u64::MAX) },
                shard: self.shard,
            },
            shrink_time: self.shrink_seconds,
            save: self.save,
            seeks_slowest: self.slowest,
            unsettled: self.rules.unsettled_in(&problem),
            repeated,
        };
        self.html.conclude(session, || stress::run(&harness, &problem, &request))
    }

    /// Also returns the options that give this problem again, besides the one that names it.
    fn problem(&self, harness: &Harness) -> Result<(Problem, Vec<String>)> {
        let mut repeated = Vec::new();
        let mut problem = match (&self.problem, &self.statement) {
            (Some(folder), page) => {
                let mut problem = Problem::load(folder)?;
                ensure!(problem.has_manifest, "{} has no {MANIFEST}", problem.given);
                if page.is_some() || !(has_fresh_cases(&problem, None) || self.input.is_some()) {
                    problem.read_format_from(page.as_deref())?;
                }
                repeated.extend(page.iter().flat_map(|page| ["--statement".to_owned(), files::as_argument(page)]));
                problem
            }
            (None, Some(page)) => Problem::of_statement(page)?,
            (None, None) => self.problem_beside_solution(harness)?,
        };
        problem = self.rules.apply(problem)?;
        if let Some(input) = &self.input {
            let has_other_format = problem.format.is_some() || problem.statement.is_some();
            repeated.extend(has_other_format.then(|| format!("--input={input}")));
            set_format(&mut problem, input.clone())?;
        }
        if problem.has_partial_format() && self.vouch_for_inputs(harness, &mut problem) {
            repeated.push("--trust-format".to_owned());
        }
        Ok((problem, repeated))
    }

    fn problem_beside_solution(&self, harness: &Harness) -> Result<Problem> {
        let has_own_inputs = self.input.is_some() || self.generator.is_some() || self.replay.is_some();
        let mut problem = match beside::find(&self.solution) {
            Err(_) if has_own_inputs => return Ok(Problem::default()),
            found => found?.unwrap_or_default(),
        };
        if problem.is_set_by_setter() {
            // Its format and validators could refuse the user's own inputs, so then it has to be named.
            if has_own_inputs {
                return Ok(Problem::default());
            }
            problem.is_beside_source = false;
            if !has_fresh_cases(&problem, None) {
                problem.read_format_from(None)?;
            }
        }
        if problem.has_files() {
            harness.note(&format!("the problem is taken from {}", problem.origins().join(" and ")));
        }
        Ok(problem)
    }

    /// Says whether the user does. Inputs of their own are neither refused nor shrunk by a format that may be wrong.
    fn vouch_for_inputs(&self, harness: &Harness, problem: &mut Problem) -> bool {
        let saved_cases = files::folder_of(&harness.case_folder([""])).canonicalize().ok();
        let is_ours = |path: &Path| {
            path.canonicalize().ok().zip(saved_cases.as_ref()).is_some_and(|(path, saved)| path.starts_with(saved))
        };
        let has_own_inputs = self.generator.is_some() || self.replay.as_ref().is_some_and(|path| !is_ours(path));
        let only_replays = self.replay.is_some() && self.shrink_seconds.is_none();
        if !self.trust_format && !has_own_inputs {
            return false;
        }
        problem.trust_format();
        if !self.trust_format || only_replays {
            (problem.format, problem.manifest.input) = (None, None);
        }
        true
    }
}
