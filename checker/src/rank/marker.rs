//! Builds and judges the sources of one problem, each alone in a folder of its own.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::marks::{Case, Marks};
use super::source::Source;
use super::store::{self, Run, Runs, Store};
use crate::harness::Harness;
use crate::judging::{Judge, RunOptions};
use crate::problem::Problem;
use crate::process::{self, FileNames, Runner};
use crate::program::{Built, Program, Recipe, Role, Unbuilt};
use crate::text;
use crate::trial::suite::{Mode, Suite, Test};
use crate::trial::{TestResult, file_call};
use crate::verdict::Verdict;
use crate::warning::Warning;

pub struct Marker<'a> {
    pub problem: &'a Problem,
    judge: Judge<'a>,
    suite: Suite,
    test_keys: Vec<String>,
    are_answers_gbk: bool,
    store: Store,
    /// What no source may import.
    withheld: Vec<PathBuf>,
    /// Whether to ignore what earlier runs have kept.
    afresh: bool,
    /// How many verdicts were given now, and how many were kept from before.
    new_runs: AtomicUsize,
    kept_runs: AtomicUsize,
}

/// The folder holds the copy that it was built from, which an interpreter goes on reading.
struct Staged {
    built: Built,
    _folder: TempDir,
}

impl<'a> Marker<'a> {
    pub fn new(harness: &'a Harness, problem: &'a Problem, submissions: &Path, afresh: bool) -> Result<Self> {
        let judge = Judge::new(harness, problem)?;
        let suite = Suite::load(&judge, problem, Mode::Reuse)?;
        let is_gbk = |test: &Test| {
            let head = test.answer.head(1 << 10).unwrap_or_default();
            str::from_utf8(&head).is_err_and(|error| error.error_len().is_some())
        };
        let solutions = problem.manifest.solutions.iter().map(|solution| problem.locate(&solution.path));
        Ok(Self {
            problem,
            test_keys: suite.tests.iter().map(store::key_of).collect::<Result<_>>()?,
            are_answers_gbk: suite.tests.iter().any(is_gbk),
            store: Store::open(&judge, problem)?,
            withheld: solutions.chain([submissions.to_owned()]).collect(),
            judge,
            suite,
            afresh,
            new_runs: AtomicUsize::new(0),
            kept_runs: AtomicUsize::new(0),
        })
    }

    pub fn test_names(&self) -> Vec<String> {
        self.suite.tests.iter().map(|test| test.name.clone()).collect()
    }

    pub fn warnings(&self) -> Vec<Warning> {
        self.suite.file_warnings().chain(self.judge.warnings()).collect()
    }

    /// The runs that were made now, and those that were kept from before.
    pub fn runs(&self) -> (usize, usize) {
        (self.new_runs.load(Relaxed), self.kept_runs.load(Relaxed))
    }

    /// By the key of each source. One that breaks a compiler or the checker does not hold up the others.
    pub fn mark(&self, mut sources: Vec<&Source>) -> Result<HashMap<String, Arc<Marks>>> {
        let (harness, name) = (self.judge.harness, &self.problem.name);
        sources.sort_by_key(|source| &source.key);
        sources.dedup_by_key(|source| &source.key);
        // All are built first, so that no compiler slows a timed run.
        let stage = |runner: &mut Runner, source: &&Source| contained(self.stage(runner, source));
        let staged = harness.map(&format!("building {name}"), &sources, stage)?;
        let pairs: Vec<_> = sources.into_iter().zip(&staged).collect();
        let marks = harness.map(&format!("judging {name}"), &pairs, |runner, (source, staged)| {
            let marks = match staged.as_ref().map(|staged| &staged.built) {
                Ok(Ok(program)) => contained(self.judge(runner, source, program))?.unwrap_or_else(Marks::unjudged),
                Ok(Err(Unbuilt::CompileError(message))) => Marks::uncompiled(message.clone()),
                Ok(Err(missing)) => Marks::unjudged(format!("it {missing}")),
                Err(error) => Marks::unjudged(error.clone()),
            };
            Ok((source.key.clone(), Arc::new(marks)))
        })?;
        Ok(marks.into_iter().collect())
    }

    fn stage(&self, runner: &mut Runner, source: &Source) -> Result<Staged> {
        let harness = self.judge.harness;
        let recipe = Recipe {
            role: Role::Contestant(self.withheld.clone()),
            sanitize: harness.sanitize,
            precompile: true,
            recalls_errors: !self.afresh,
            ..self.problem.recipe()
        };
        let (folder, mut best) = (TempDir::with_prefix("duipai-")?, None::<Built>);
        for name in source.file_names() {
            let path = folder.path().join(name);
            std::fs::write(&path, source.bytes(self.are_answers_gbk))?;
            match harness.toolchain.build(runner, &path, &recipe)? {
                Ok(program) => return Ok(Staged { built: Ok(program), _folder: folder }),
                unbuilt => best = best.or(Some(unbuilt)),
            }
        }
        Ok(Staged { built: best.context("a source has no name")?, _folder: folder })
    }

    fn judge(&self, runner: &mut Runner, source: &Source, program: &Program) -> Result<Marks> {
        let uses_streams = self.judge.file_io.is_none() && self.judge.interactor.is_none();
        let names = [vec![self.problem.name.clone()], self.problem.other_names()].concat();
        let offered = source.own_files(&names).filter(|_| uses_streams);
        let kept = if self.afresh { Runs::new() } else { self.store.runs_of(program) };
        let mut runs = kept.clone();
        let cases = self.run_tests(runner, program, offered.as_ref(), &mut runs);
        // The next run must meet a doubt about the checker again, to warn again.
        if runs.len() > kept.len() && self.judge.warnings().is_empty() {
            self.store.keep(program, &runs)?;
        }
        let marks = Marks::of(self.problem, &self.suite.tests, cases?);
        let fails_all = marks.cases.iter().all(|case| case.run.verdict != Verdict::Ac);
        let may_miss_its_files = fails_all && uses_streams && !source.mentions(offered.as_ref());
        Ok(Marks { file_call: may_miss_its_files.then(|| file_call(program)).flatten(), ..marks })
    }

    /// Takes what it can from `runs`, and adds the rest. After a timeout, it skips the tests that can earn nothing.
    fn run_tests(
        &self,
        runner: &mut Runner,
        program: &Program,
        offered_files: Option<&FileNames>,
        runs: &mut Runs,
    ) -> Result<Vec<Case>> {
        let groups = &self.problem.manifest.groups;
        let mut is_open: Vec<_> = groups.iter().map(|group| group.points > 0.0).collect();
        let (mut cases, mut is_slow) = (Vec::new(), false);
        for (test, key) in self.suite.tests.iter().zip(&self.test_keys) {
            let can_earn = !self.problem.manifest.has_points() || test.groups.iter().any(|&group| is_open[group]);
            if is_slow && !can_earn {
                continue;
            }
            let run = match runs.get(key) {
                Some(run) => {
                    self.kept_runs.fetch_add(1, Relaxed);
                    run.clone()
                }
                None => {
                    let options = RunOptions { offered_files, ..self.judge.options() };
                    let run = Run::from(TestResult::of_run(&self.judge, runner, program, test, options)?);
                    // Ctrl-C may have ended the program before duipai heard of it.
                    process::check_interrupt()?;
                    self.new_runs.fetch_add(1, Relaxed);
                    runs.entry(key.clone()).or_insert(run).clone()
                }
            };
            is_slow |= run.verdict == Verdict::Tle;
            for &group in test.groups.iter().filter(|_| run.share == 0.0) {
                is_open[group] &= groups[group].partial;
            }
            cases.push(Case { name: test.name.clone(), run });
        }
        Ok(cases)
    }
}

/// Makes an error a value, unless it is an interrupt.
fn contained<T>(result: Result<T>) -> Result<Result<T, String>> {
    process::check_interrupt()?;
    Ok(result.map_err(|error| format!("{error:#}")))
}

impl From<TestResult> for Run {
    fn from(TestResult { verdict, share, cpu_ms, memory_kib, evidence, .. }: TestResult) -> Self {
        let reason = evidence.map(|evidence| text::first_lines(evidence.reason.as_bytes(), 1)).unwrap_or_default();
        Self { verdict, share, cpu_ms, memory_kib, reason }
    }
}
