//! A solution while it is being timed.

use anyhow::Result;

use super::result::{Growth, Role, Timing};
use super::samples::Samples;
use crate::harness::Harness;
use crate::problem::Problem;
use crate::program::Program;
use crate::trial::suite::Test;
use crate::trial::{Expectation, Failure, Submission, TestResult};
use crate::verdict::Verdict;

pub struct TimedSolution<'a> {
    pub problem: &'a Problem,
    pub program: Program,
    pub expectation: Expectation<'a>,
    /// Each test that it has finished with its time in the first run, the slowest first.
    pub first_times: Vec<(&'a Test, f64)>,
    /// The tests that may be its slowest.
    pub candidates: Vec<(&'a Test, Samples)>,
    /// It was stopped on its one candidate.
    pub stopped: bool,
    /// The time ran out before it had run every test.
    pub is_cut_short: bool,
    /// It runs on inputs of one size, which need not be those that catch it.
    pub runs_one_size: bool,
    pub growth: Growth,
    memory_kib: u64,
    failure: Option<(Verdict, Failure)>,
    /// The first test on which it got a verdict that the manifest only allows.
    allowed_failure: Option<(Verdict, Failure)>,
}

/// How one run went, with its CPU milliseconds.
#[derive(Clone, Copy)]
pub enum Measurement {
    Finished(f64),
    Stopped(f64),
    /// It failed in a way that the manifest allows, so the test is passed over.
    Allowed,
    Failed,
}

impl<'a> TimedSolution<'a> {
    pub fn new(problem: &'a Problem, Submission { program, expectation }: Submission<'a>) -> Self {
        Self {
            problem,
            program,
            expectation,
            first_times: Vec::new(),
            candidates: Vec::new(),
            stopped: false,
            is_cut_short: false,
            runs_one_size: false,
            growth: Growth::default(),
            memory_kib: 0,
            failure: None,
            allowed_failure: None,
        }
    }

    pub fn is_timed(&self) -> bool {
        self.failure.is_none()
    }

    pub fn limit_ms(&self) -> f64 {
        self.problem.manifest.time_limit * 1000.0
    }

    pub fn measurement(&self, result: &TestResult) -> Measurement {
        // A judge would have stopped it before it could crash.
        let crashed_late = result.verdict != Verdict::Wa && result.cpu_ms > self.limit_ms();
        match result.verdict {
            Verdict::Ac => Measurement::Finished(result.cpu_ms),
            _ if crashed_late || result.used_all_cpu_time => Measurement::Stopped(result.cpu_ms),
            verdict if self.expectation.allows(verdict) => Measurement::Allowed,
            _ => Measurement::Failed,
        }
    }

    /// Takes in a run on one of the problem's tests, and returns its time if it finished.
    pub fn record(&mut self, harness: &Harness, test: &'a Test, result: &TestResult) -> Result<Option<f64>> {
        self.memory_kib = self.memory_kib.max(result.memory_kib);
        match self.measurement(result) {
            Measurement::Finished(ms) => return Ok(Some(ms)),
            Measurement::Stopped(ms) => {
                self.stopped = true;
                self.candidates = vec![(test, Samples::from_iter([ms]))];
            }
            Measurement::Allowed if self.allowed_failure.is_some() => {}
            Measurement::Allowed => self.allowed_failure = Some(self.failure_on(harness, test, result)?),
            Measurement::Failed => self.fail(harness, test, result)?,
        }
        Ok(None)
    }

    pub fn fail(&mut self, harness: &Harness, test: &Test, result: &TestResult) -> Result<()> {
        self.failure = Some(self.failure_on(harness, test, result)?);
        Ok(())
    }

    fn failure_on(&self, harness: &Harness, test: &Test, result: &TestResult) -> Result<(Verdict, Failure)> {
        Ok((result.verdict, Failure::on_test(harness, self.problem, &self.program, test, result)?))
    }

    /// For the candidates that there was no time to run again.
    pub fn fall_back_on_first_times(&mut self) {
        for (test, samples) in self.candidates.iter_mut().filter(|(_, samples)| samples.count() == 0) {
            *samples = self.first_times.iter().filter(|(it, _)| it.name == test.name).map(|(_, ms)| *ms).collect();
        }
    }

    pub fn slowest(&self) -> Option<&(&'a Test, Samples)> {
        self.candidates.iter().max_by(|a, b| a.1.median().total_cmp(&b.1.median()))
    }

    pub fn into_timing(self) -> Timing {
        let (name, expectation) = (self.program.name.clone(), self.expectation);
        let complaint = |verdict: Verdict, test: &str| match verdict {
            // A test that it did not run may catch it.
            _ if (self.is_cut_short || self.runs_one_size)
                && (verdict == Verdict::Ac || expectation.allows(verdict)) =>
            {
                None
            }
            Verdict::Ac => expectation.complaint_about_surviving(self.allowed_failure.is_none()),
            _ if expectation.allows(verdict) => expectation.complaint_about_surviving(false),
            _ => expectation.complaint_about_failure(verdict, test),
        };
        let Some((test, samples)) = self.slowest().filter(|_| self.is_timed()) else {
            let failure = self.failure.clone().or(self.allowed_failure.clone());
            let (verdict, failure) = failure.expect("a solution that has not failed has a slowest test");
            let complaint = complaint(verdict, &failure.test);
            return Timing { failure: Some(failure), ..Timing::untimed(name, verdict, complaint) };
        };
        let verdict = if self.stopped || samples.median() > self.limit_ms() { Verdict::Tle } else { Verdict::Ac };
        let role = match expectation.listed {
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
            ..Timing::untimed(name, verdict, complaint(verdict, &test.name))
        }
    }
}
