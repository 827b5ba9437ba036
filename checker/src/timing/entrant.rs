//! A solution while it is being timed, and what is reported of it.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Serialize;

use super::growth::Growth;
use super::samples::{Samples, milliseconds};
use crate::files;
use crate::grade::Failure;
use crate::harness::{Harness, needed};
use crate::judge::{Attempt, Evidence, Judge};
use crate::problem::manifest::Solution;
use crate::problem::{Problem, stored};
use crate::process::{Ending, Limit, Runner, Start};
use crate::program::{Program, Unbuilt};
use crate::suite::Test;
use crate::survey::Warning;
use crate::verdict::Verdict;

/// The part that a solution plays in choosing a time limit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Right,
    TooSlow,
    BruteForce,
    Wrong,
}

#[derive(Serialize)]
pub struct Timing {
    pub name: String,
    pub role: Role,
    pub verdict: Verdict,
    /// `None` for a wrong solution, as are all the figures.
    pub slowest_test: Option<String>,
    pub size: Option<u64>,
    /// The median, least and greatest of its `runs` on the slowest test.
    pub cpu_ms: Option<f64>,
    pub min_ms: Option<f64>,
    pub max_ms: Option<f64>,
    pub runs: usize,
    /// It did not finish, so its true time is greater.
    pub stopped: bool,
    /// The peak over all tests.
    pub memory_kib: Option<u64>,
    /// To the fastest solution. A brute force has none, since it skips tests.
    pub ratio: Option<f64>,
    #[serde(flatten)]
    pub growth: Growth,
    pub failure: Option<Failure>,
    pub compiler_message: Option<String>,
    /// How it fell short of what was expected, if it did.
    pub complaint: Option<String>,
}

pub struct Entrant<'a> {
    pub problem: &'a Problem,
    pub program: Program,
    listed: Option<&'a Solution>,
    /// Each test that it has run, by index, with its time in the first run.
    pub screened: Vec<(usize, f64)>,
    /// The tests that may be its slowest.
    pub finalists: Vec<(usize, Samples)>,
    /// It was stopped on its one finalist.
    pub stopped: bool,
    pub growth: Growth,
    memory_kib: u64,
    failure: Option<(Verdict, Failure)>,
}

/// How one run went.
pub enum Lap {
    Finished(f64),
    Stopped(f64),
    Failed(Box<Attempt>),
}

/// Builds the solutions. Those that do not compile come second.
pub fn enter<'a>(
    harness: &Harness,
    problem: &'a Problem,
    named: &[PathBuf],
    warnings: &mut Vec<Warning>,
) -> Result<(Vec<Entrant<'a>>, Vec<Timing>)> {
    let listed = &problem.manifest.solutions;
    let worth_timing = listed.iter().filter(|solution| solution.is_right() || solution.expect.contains(&Verdict::Tle));
    let paths = match named {
        [] => worth_timing.map(|solution| problem.locate(&solution.path)).collect(),
        _ => named.to_vec(),
    };
    ensure!(!paths.is_empty(), "nothing to time: {} lists no right solution; name one after it", problem.given);
    let real = |path: &Path| path.canonicalize().ok();
    let (mut entrants, mut uncompiled) = (Vec::new(), Vec::new());
    for (path, built) in paths.iter().zip(harness.build_all(&paths, &problem.recipe())?) {
        match built {
            Err(Unbuilt::CompileError(message)) => uncompiled.push(Timing {
                compiler_message: Some(message),
                ..Timing::wrong(files::shown(path), Verdict::Ce, Some("CE".to_owned()))
            }),
            Err(missing) if named.is_empty() => {
                warnings.push(Warning { kind: "skipped", message: format!("{} {missing}", files::shown(path)) })
            }
            built => entrants.push(Entrant {
                problem,
                program: needed("solution", path, built)?,
                listed: listed.iter().find(|solution| real(&problem.locate(&solution.path)) == real(path)),
                screened: Vec::new(),
                finalists: Vec::new(),
                stopped: false,
                growth: Growth::default(),
                memory_kib: 0,
                failure: None,
            }),
        }
    }
    ensure!(entrants.len() + uncompiled.len() > 0, "nothing to time: {}", warnings[0].message);
    Ok((entrants, uncompiled))
}

impl Entrant<'_> {
    pub fn is_timed(&self) -> bool {
        self.failure.is_none()
    }

    /// The greatest size that it is meant for.
    pub fn reach(&self) -> u64 {
        self.listed.and_then(|listed| listed.max_size).unwrap_or(u64::MAX)
    }

    pub fn limit_ms(&self) -> f64 {
        self.problem.manifest.time_limit * 1000.0
    }

    /// One cold run, with its output checked.
    pub fn lap(&self, judge: &Judge, runner: &mut Runner, program: &Program, test: &Test) -> Result<(Lap, u64)> {
        let attempt = test.attempt(judge, runner, program, Start::Cold)?;
        let (ms, memory_kib) = (milliseconds(attempt.outcome.cpu), attempt.outcome.memory_kib);
        let lap = match attempt.verdict {
            Verdict::Ac => Lap::Finished(ms),
            // A judge would have stopped it before it could crash.
            verdict if verdict != Verdict::Wa && ms > self.limit_ms() => Lap::Stopped(ms),
            _ if attempt.outcome.ending == Ending::Exceeded(Limit::Cpu) => Lap::Stopped(ms),
            _ => Lap::Failed(Box::new(attempt)),
        };
        Ok((lap, memory_kib))
    }

    /// Its time on one of the problem's tests; `None` if that ended its part in the timing of them.
    pub fn time(&mut self, judge: &Judge, runner: &mut Runner, tests: &[Test], index: usize) -> Result<Option<f64>> {
        let (lap, memory_kib) = self.lap(judge, runner, &self.program, &tests[index])?;
        self.memory_kib = self.memory_kib.max(memory_kib);
        match lap {
            Lap::Finished(ms) => return Ok(Some(ms)),
            Lap::Stopped(ms) => {
                (self.stopped, self.finalists) = (true, vec![(index, Samples::from_iter([ms]))]);
            }
            Lap::Failed(attempt) => self.fail(judge.harness, &attempt, &tests[index])?,
        }
        Ok(None)
    }

    pub fn fail(&mut self, harness: &Harness, attempt: &Attempt, test: &Test) -> Result<()> {
        let (problem, name) = (self.problem, &self.program.name);
        let repeat = if super::ladder::is_extra(test) {
            let file = stored::save(&harness.case_folder([&problem.name, name]), &test.input, Some(&test.answer))?;
            harness.command(["stress", name, "--problem", &problem.given, "--replay", &file.to_string_lossy()])
        } else {
            harness.command(["judge", &problem.given, name, "--test", &test.name])
        };
        let evidence = Evidence::of(attempt, &test.input, Some(&test.answer));
        let evidence = evidence.illustrated(harness, problem, &test.input);
        self.failure = Some((attempt.verdict, Failure { test: test.name.clone(), evidence, repeat }));
        Ok(())
    }

    pub fn slowest(&self) -> Option<&(usize, Samples)> {
        self.finalists.iter().max_by(|a, b| a.1.median().total_cmp(&b.1.median()))
    }

    pub fn into_timing(self, tests: &[Test]) -> Timing {
        let name = self.program.name.clone();
        let expected = self.listed.filter(|listed| !listed.is_right()).map_or(&[Verdict::Ac][..], |it| &it.expect);
        let complaint = |verdict: Verdict, test: &str| match verdict {
            _ if expected.contains(&verdict) => None,
            Verdict::Ac => Some(format!("passes every test, but {} was expected", expected[0])),
            _ => Some(format!("{verdict} on test {test}")),
        };
        let Some((index, samples)) = self.slowest().filter(|_| self.is_timed()) else {
            let (verdict, failure) = self.failure.expect("a solution that has not failed has a slowest test");
            let complaint = complaint(verdict, &failure.test);
            return Timing { failure: Some(failure), ..Timing::wrong(name, verdict, complaint) };
        };
        let test = &tests[*index];
        let verdict = if self.stopped || samples.median() > self.limit_ms() { Verdict::Tle } else { Verdict::Ac };
        let role = match self.listed {
            Some(listed) if listed.max_size.is_some() => Role::BruteForce,
            Some(listed) if listed.is_right() => Role::Right,
            Some(listed) if listed.expect.contains(&Verdict::Tle) => Role::TooSlow,
            Some(_) => Role::Wrong,
            None if verdict == Verdict::Ac => Role::Right,
            None => Role::TooSlow,
        };
        Timing {
            role,
            slowest_test: Some(test.name.clone()),
            size: Some(test.size),
            cpu_ms: Some(samples.median()),
            min_ms: Some(samples.quantile(0.0)),
            max_ms: Some(samples.quantile(1.0)),
            runs: samples.count(),
            stopped: self.stopped,
            memory_kib: Some(self.memory_kib),
            growth: self.growth.clone(),
            ..Timing::wrong(name, verdict, complaint(verdict, &test.name))
        }
    }
}

impl Timing {
    fn wrong(name: String, verdict: Verdict, complaint: Option<String>) -> Self {
        Self {
            name,
            role: Role::Wrong,
            verdict,
            slowest_test: None,
            size: None,
            cpu_ms: None,
            min_ms: None,
            max_ms: None,
            runs: 0,
            stopped: false,
            memory_kib: None,
            ratio: None,
            growth: Growth::unknown(format!("it gets {verdict}")),
            failure: None,
            compiler_message: None,
            complaint,
        }
    }
}

/// Sets each ratio to the fastest.
pub fn rank(timings: &mut [Timing]) {
    let comparable = |timing: &Timing| timing.cpu_ms.filter(|_| timing.role != Role::BruteForce);
    let fastest = timings.iter().filter(|timing| !timing.stopped).filter_map(comparable).reduce(f64::min);
    for timing in timings {
        timing.ratio = comparable(timing).zip(fastest).map(|(ms, fastest)| ms / fastest);
    }
}
