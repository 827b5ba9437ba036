//! One solution's results.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;

use crate::judge::{Evidence, Judge};
use crate::problem::Problem;
use crate::process::{Runner, Start};
use crate::program::Program;
use crate::suite::Test;
use crate::verdict::Verdict;

#[derive(Serialize)]
pub struct Case {
    pub name: String,
    pub verdict: Verdict,
    pub cpu_ms: f64,
    pub wall_ms: f64,
    pub memory_kib: u64,
    pub size: u64,
    /// For a failure.
    pub evidence: Option<Evidence>,
}

impl Case {
    pub fn run(judge: &Judge, runner: &mut Runner, program: &Program, test: &Test, start: Start) -> Result<Self> {
        let attempt = test.attempt(judge, runner, program, start).with_context(|| format!("on test {}", test.name))?;
        let milliseconds = |time: Duration| time.as_micros() as f64 / 1000.0;
        Ok(Self {
            name: test.name.clone(),
            verdict: attempt.verdict,
            cpu_ms: milliseconds(attempt.outcome.cpu),
            wall_ms: milliseconds(attempt.outcome.wall),
            memory_kib: attempt.outcome.memory_kib,
            size: test.size,
            evidence: (!attempt.passed()).then(|| Evidence::of(&attempt, &test.input, Some(&test.answer))),
        })
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Ac
    }
}

#[derive(Serialize)]
pub struct Sheet {
    pub name: String,
    /// That of the first failing test.
    pub verdict: Verdict,
    /// The tests that were run, in order.
    pub cases: Vec<Case>,
    pub failure: Option<Failure>,
    pub compiler_message: Option<String>,
    /// Set where the problem has points, and enough tests were run to tell.
    pub score: Option<f64>,
    pub max_score: Option<f64>,
    pub groups: Vec<GroupScore>,
    /// The verdicts that would be no surprise.
    pub expected: Vec<Verdict>,
    /// How it fell short of what was expected, if it did.
    pub complaint: Option<String>,
}

#[derive(Serialize)]
pub struct Failure {
    pub test: String,
    pub evidence: Evidence,
    /// A command line that shows it again.
    pub repeat: String,
}

#[derive(Serialize)]
pub struct GroupScore {
    pub name: String,
    /// `None` when tests that were not run could change it.
    pub score: Option<f64>,
    pub points: f64,
}

impl Sheet {
    /// It is expected to pass.
    pub fn new(judge: &Judge, problem: &Problem, program: &Program, tests: &[Test], cases: Vec<Case>) -> Self {
        let failed = cases.iter().find(|case| !case.passed());
        let failure = failed.and_then(|case| {
            let input = &tests.iter().find(|test| test.name == case.name)?.input;
            Some(Failure {
                test: case.name.clone(),
                evidence: case.evidence.clone()?.illustrated(judge.harness, problem, input),
                repeat: judge.harness.command(["judge", &problem.given, &program.name, "--test", &case.name]),
            })
        });
        Self {
            verdict: failed.map_or(Verdict::Ac, |case| case.verdict),
            complaint: failed.map(|case| format!("{} on test {}", case.verdict, case.name)),
            failure,
            cases,
            ..Self::blank(program.name.clone())
        }
    }

    pub fn uncompiled(name: String, message: String) -> Self {
        Self {
            verdict: Verdict::Ce,
            complaint: Some("CE".to_owned()),
            compiler_message: Some(message),
            ..Self::blank(name)
        }
    }

    fn blank(name: String) -> Self {
        Self {
            name,
            verdict: Verdict::Ac,
            cases: Vec::new(),
            failure: None,
            compiler_message: None,
            score: None,
            max_score: None,
            groups: Vec::new(),
            expected: vec![Verdict::Ac],
            complaint: None,
        }
    }

    /// `tests` are all of the problem's, run or not.
    pub fn score(&mut self, problem: &Problem, tests: &[Test]) {
        let passed: HashMap<_, _> = self.cases.iter().map(|case| (&case.name, case.passed())).collect();
        for (index, group) in problem.manifest.groups.iter().enumerate() {
            let members = tests.iter().filter(|test| test.groups.contains(&index));
            let results: Vec<_> = members.map(|test| passed.get(&test.name).copied()).collect();
            let count = |wanted| results.iter().filter(|result| **result == wanted).count();
            let score = match (count(Some(false)), count(None)) {
                (1.., _) if !group.partial => Some(0.0),
                (0, 0) => Some(group.points),
                (_, 0) => Some(group.points * count(Some(true)) as f64 / results.len() as f64),
                _ => None,
            };
            self.groups.push(GroupScore { name: group.name.clone(), score, points: group.points });
        }
        self.max_score = Some(self.groups.iter().map(|group| group.points).sum()).filter(|&most| most > 0.0);
        self.score = self.max_score.and(self.groups.iter().map(|group| group.score).sum());
    }
}
