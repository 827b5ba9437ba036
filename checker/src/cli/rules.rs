//! The options that say how solutions are judged.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::options::find_program;
use crate::compare::{Comparison, Mode};
use crate::problem::Problem;
use crate::problem::contest::Contest;
use crate::problem::manifest::{Helper, Manifest, Protocol};
use crate::trial::Unsettled;

/// How solutions are judged. Each overrides problem.toml.
#[derive(Args)]
#[command(next_help_heading = "Judging")]
pub struct Rules {
    /// CPU seconds a test [default: 1]
    #[arg(short, long, value_name = "SECONDS")]
    time_limit: Option<f64>,
    /// MiB of resident memory [default: 256]
    #[arg(short, long, value_name = "MIB")]
    memory_limit: Option<u64>,
    /// MiB of output [default: 64]
    #[arg(long, value_name = "MIB")]
    pub output_limit: Option<u64>,
    /// How outputs are compared [default: tokens]
    #[arg(long, value_name = "MODE", ignore_case = true)]
    compare: Option<Mode>,
    /// Let upper and lower case match
    #[arg(long)]
    ignore_case: bool,
    /// Let numbers differ by this much
    #[arg(long, value_name = "E")]
    abs_tolerance: Option<f64>,
    /// Let numbers differ by this share of the answer
    #[arg(long, value_name = "E")]
    rel_tolerance: Option<f64>,
    /// A program that judges each output
    #[arg(long, value_name = "PROGRAM")]
    checker: Option<PathBuf>,
    /// A program that talks with the solution
    #[arg(long, value_name = "PROGRAM")]
    interactor: Option<PathBuf>,
    /// A program that checks each input
    #[arg(long, value_name = "PROGRAM")]
    validator: Option<PathBuf>,
    /// A source that calls the solutions, which are then only functions; repeat it for each language
    #[arg(long, value_name = "FILE")]
    grader: Vec<PathBuf>,
    /// The protocol of --checker, --interactor and --validator, or else of the problem's own [default: testlib]
    #[arg(long, ignore_case = true)]
    protocol: Option<Protocol>,
    /// Solutions open NAME.in and NAME.out, or two files such as input.txt,output.txt
    #[arg(long, value_name = "NAME")]
    file_io: Option<String>,
}

impl Rules {
    pub fn load(&self, path: &Path) -> Result<Problem> {
        self.apply(Problem::load(path)?)
    }

    /// An option need only have an effect on one of them.
    pub fn load_all(&self, paths: &[PathBuf]) -> Result<Vec<Problem>> {
        let problems = paths.iter().map(|path| self.adjust(Problem::load(path)?)).collect::<Result<Vec<_>>>()?;
        self.refuse_idle_options(&problems)?;
        Ok(problems)
    }

    pub fn apply_to_contest(&self, contest: Contest) -> Result<Contest> {
        let problems = contest.problems.into_iter().map(|problem| self.adjust(problem)).collect::<Result<Vec<_>>>()?;
        self.refuse_idle_options(&problems)?;
        Ok(Contest { problems, ..contest })
    }

    pub fn apply(&self, problem: Problem) -> Result<Problem> {
        let problem = self.adjust(problem)?;
        self.refuse_idle_options(std::slice::from_ref(&problem))?;
        Ok(problem)
    }

    /// Unlike [`apply`](Self::apply), it lets an option have no effect.
    pub fn adjust(&self, mut problem: Problem) -> Result<Problem> {
        let protocol = self.protocol.unwrap_or_default();
        // The other judges' validators, if they have any, accept with status 0 as testlib's do.
        let validators_protocol = if protocol.is_for_checkers_only() { Protocol::Testlib } else { protocol };
        let helper = |path: &Option<PathBuf>, protocol| -> Result<_> {
            let path = path.as_deref().map(|path| std::path::absolute(find_program(path))).transpose()?;
            Ok(path.map(|path| Helper { path, protocol, args: Vec::new() }))
        };
        problem.adjust(|manifest| {
            manifest.time_limit = self.time_limit.unwrap_or(manifest.time_limit);
            manifest.memory_limit = self.memory_limit.unwrap_or(manifest.memory_limit);
            manifest.output_limit = self.output_limit.unwrap_or(manifest.output_limit);
            Comparison {
                mode: manifest.compare,
                ignore_case: manifest.ignore_case,
                abs_tolerance: manifest.abs_tolerance,
                rel_tolerance: manifest.rel_tolerance,
            } = self.comparison_over(manifest.comparison());
            for rules in &mut manifest.overrides {
                rules.comparison = rules.comparison.map(|comparison| self.comparison_over(comparison));
            }
            manifest.checker = helper(&self.checker, protocol)?.or(manifest.checker.take());
            manifest.interactor = helper(&self.interactor, protocol)?.or(manifest.interactor.take());
            manifest.validator.extend(helper(&self.validator, validators_protocol)?);
            self.set_own_helpers_protocol(manifest);
            if !self.grader.is_empty() {
                manifest.grader = self.grader.iter().map(std::path::absolute).collect::<Result<_, _>>()?;
            }
            manifest.file_io = self.file_io.clone().or(manifest.file_io.take());
            Ok(())
        })?;
        if let Some(statement) = &mut problem.statement {
            statement.time_limit_seconds = self.time_limit.or(statement.time_limit_seconds);
            statement.memory_limit_mib = self.memory_limit.or(statement.memory_limit_mib);
        }
        Ok(problem)
    }

    pub fn unsettled_in(&self, problem: &Problem) -> Unsettled {
        self.settle(Unsettled::of(problem))
    }

    /// `--compare` says that every difference which it finds is one.
    pub fn settle(&self, unsettled: Unsettled) -> Unsettled {
        if self.compare.is_some() { Unsettled::default() } else { unsettled }
    }

    fn comparison_over(&self, stored: Comparison) -> Comparison {
        Comparison {
            mode: self.compare.unwrap_or(stored.mode),
            ignore_case: self.ignore_case || stored.ignore_case,
            abs_tolerance: self.abs_tolerance.or(stored.abs_tolerance),
            rel_tolerance: self.rel_tolerance.or(stored.rel_tolerance),
        }
    }

    pub fn helpers(&self) -> impl Iterator<Item = PathBuf> {
        self.checker.iter().chain(&self.interactor).chain(&self.validator).cloned()
    }

    fn names_helper(&self) -> bool {
        self.checker.is_some() || self.interactor.is_some() || self.validator.is_some()
    }

    fn set_own_helpers_protocol(&self, manifest: &mut Manifest) {
        let Some(protocol) = self.protocol.filter(|_| !self.names_helper()) else { return };
        for helper in manifest.checker.iter_mut().chain(&mut manifest.interactor) {
            helper.protocol = protocol;
        }
    }

    fn refuse_idle_options(&self, problems: &[Problem]) -> Result<()> {
        let has_own_judge =
            |problem: &Problem| problem.manifest.checker.is_some() || problem.manifest.interactor.is_some();
        let comparing = [
            ("--compare", self.compare.is_some()),
            ("--ignore-case", self.ignore_case),
            ("--abs-tolerance", self.abs_tolerance.is_some()),
            ("--rel-tolerance", self.rel_tolerance.is_some()),
        ];
        if let Some((option, _)) = comparing.iter().find(|(_, is_given)| *is_given)
            && problems.iter().all(has_own_judge)
        {
            bail!("{option} has no effect, because a checker or an interactor judges the outputs; leave it out");
        }
        let Some(protocol) = self.protocol else { return Ok(()) };
        let is_used = match self.names_helper() {
            true => self.checker.is_some() || !protocol.is_for_checkers_only(),
            false => problems.iter().any(has_own_judge),
        };
        ensure!(is_used, "--protocol {protocol} has no effect without a program that speaks it; give --checker");
        Ok(())
    }
}
