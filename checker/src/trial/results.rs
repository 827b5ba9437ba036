//! How solutions did on tests.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;

use super::expectation::Expectation;
use super::finding::SavedCase;
use super::pair::Trial;
use super::suite::Test;
use crate::blob::Blob;
use crate::harness::Harness;
use crate::judging::{Attempt, Evidence, Judge, RunOptions};
use crate::problem::Problem;
use crate::problem::manifest::Group;
use crate::process::{Ending, Limit, Runner, Start};
use crate::program::Program;
use crate::verdict::Verdict;

/// Solutions against tests.
#[derive(Default, Serialize)]
pub struct Results {
    pub name: String,
    pub time_limit: f64,
    pub memory_limit: u64,
    /// The rules of judging in words, unless they are the default ones.
    pub rules: Option<String>,
    pub tests: Vec<String>,
    pub solutions: Vec<SolutionResult>,
}

impl Results {
    pub fn new(problem: &Problem, tests: &[Test], solutions: Vec<SolutionResult>) -> Self {
        Self {
            name: problem.name.clone(),
            time_limit: problem.manifest.time_limit,
            memory_limit: problem.manifest.memory_limit,
            rules: problem.rules_in_words(),
            tests: tests.iter().map(|test| test.name.clone()).collect(),
            solutions,
        }
    }
}

#[derive(Serialize)]
pub struct TestResult {
    pub name: String,
    pub verdict: Verdict,
    /// How much of the test's points it earned, from 0 to 1.
    pub share: f64,
    /// Of whichever run gave the verdict. Reports show `shown` instead.
    #[serde(skip)]
    pub cpu_ms: f64,
    #[serde(skip)]
    pub memory_kib: u64,
    #[serde(flatten)]
    pub shown: Usage,
    pub size: u64,
    /// For a failure.
    pub evidence: Option<Evidence>,
    /// Where it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stderr: Option<String>,
    /// Tells a TLE that was busy from one that was idle.
    #[serde(skip)]
    pub used_all_cpu_time: bool,
    /// Whether the failure may be none.
    #[serde(skip)]
    pub is_doubted: bool,
    /// The run, if it gave a wrong answer or crashed.
    #[serde(skip)]
    pub failed: Option<Box<Attempt>>,
}

/// What a new process used. A warm run reads low, so it has no figures.
#[derive(Serialize)]
pub struct Usage {
    pub cpu_ms: Option<f64>,
    pub wall_ms: Option<f64>,
    pub memory_kib: Option<u64>,
}

fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

impl TestResult {
    pub fn of_run(
        judge: &Judge,
        runner: &mut Runner,
        program: &Program,
        test: &Test,
        options: RunOptions,
    ) -> Result<Self> {
        let attempt = test.run(judge, runner, program, options).with_context(|| format!("on test {}", test.name))?;
        Ok(Self::of_attempt(&attempt, test, options))
    }

    pub fn of_attempt(attempt: &Attempt, test: &Test, options: RunOptions) -> Self {
        let cold = Some(&attempt.outcome).filter(|outcome| outcome.start == Start::Cold);
        Self {
            name: test.name.clone(),
            verdict: attempt.verdict,
            share: attempt.share(),
            cpu_ms: milliseconds(attempt.outcome.cpu),
            memory_kib: attempt.outcome.memory_kib,
            shown: Usage {
                cpu_ms: cold.map(|outcome| milliseconds(outcome.cpu)),
                wall_ms: cold.map(|outcome| milliseconds(outcome.wall)),
                memory_kib: cold.map(|outcome| outcome.memory_kib),
            },
            size: test.size,
            evidence: (!attempt.passed()).then(|| Evidence::of(attempt, &test.input, test.known_answer())),
            stderr: options.keeps_stderr.then(|| crate::text::visible(&attempt.outcome.stderr)),
            used_all_cpu_time: attempt.outcome.ending == Ending::Exceeded(Limit::Cpu),
            is_doubted: false,
            failed: attempt.verdict.is_wrong_or_crash().then(|| Box::new(attempt.clone())),
        }
    }

    /// The index of the one to show. A failure that is sure comes before any that is doubted.
    pub fn first_failure(results: &[Self]) -> Option<usize> {
        (0..results.len()).filter(|&index| !results[index].passed()).min_by_key(|&index| results[index].is_doubted)
    }

    /// An output that the comparison found to differ from the answer.
    pub fn differing_output(&self) -> Option<&Blob> {
        self.failed.as_ref().filter(|attempt| attempt.difference.is_some()).map(|attempt| &attempt.outcome.output)
    }

    /// Adds the failing test case and its figures to the evidence.
    pub fn explain(&mut self, trial: &Trial, test: &Test) {
        if let (Some(evidence), Some(attempt)) = (&mut self.evidence, &self.failed) {
            trial.explain(evidence, &test.input, test.known_answer(), attempt);
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Ac
    }
}

#[derive(Serialize)]
pub struct SolutionResult {
    pub name: String,
    /// That of the first failing test.
    pub verdict: Verdict,
    /// The tests that were run, in order.
    pub cases: Vec<TestResult>,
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

#[derive(Clone, Serialize)]
pub struct Failure {
    pub test: String,
    pub evidence: Evidence,
    /// A command line that shows it again.
    pub repeat: String,
}

impl Failure {
    pub fn on_test(
        harness: &Harness,
        problem: &Problem,
        program: &Program,
        test: &Test,
        result: &TestResult,
    ) -> Result<Self> {
        let repeat = if test.is_extra {
            let folder = harness.case_folder([&problem.name, &program.name]);
            SavedCase::write(&folder, &test.input, Some(&test.answer))?.replay_command(
                harness,
                problem,
                &[&program.name],
            )
        } else {
            harness.command(problem.judging_words(&program.name, &test.name))
        };
        let evidence = result.evidence.clone().unwrap_or_default().illustrated(harness, problem, &test.input);
        Ok(Self { test: test.name.clone(), evidence, repeat })
    }
}

#[derive(Serialize)]
pub struct GroupScore {
    pub name: String,
    /// `None` when tests that were not run could change it.
    pub score: Option<f64>,
    pub points: f64,
}

impl GroupScore {
    /// `share` is how much of a test's points was earned, if the test was run.
    pub fn all(problem: &Problem, tests: &[Test], share: impl Fn(&Test) -> Option<f64>) -> Vec<Self> {
        let of_group = |(index, group): (usize, &Group)| {
            let members: Vec<_> = tests.iter().filter(|test| test.groups.contains(&index)).collect();
            let earned: Vec<_> = members.iter().filter_map(|test| share(test)).collect();
            let least = earned.iter().copied().fold(1.0, f64::min);
            let score = match (group.partial, earned.len() == members.len()) {
                (true, true) => Some(group.points * earned.iter().sum::<f64>() / members.len() as f64),
                (false, all_ran) if all_ran || least == 0.0 => Some(group.points * least),
                _ => None,
            };
            Self { name: group.name.clone(), score, points: group.points }
        };
        problem.manifest.groups.iter().enumerate().map(of_group).collect()
    }
}

impl SolutionResult {
    /// It is expected to pass.
    pub fn new(
        harness: &Harness,
        problem: &Problem,
        program: &Program,
        tests: &[Test],
        cases: Vec<TestResult>,
    ) -> Result<Self> {
        let mut result = Self::blank(program.name.clone());
        if let Some(failed) = TestResult::first_failure(&cases).map(|index| &cases[index]) {
            let test = tests.iter().find(|test| test.name == failed.name).context("a result belongs to no test")?;
            result.verdict = failed.verdict;
            result.complaint = Expectation::default().complaint_about_failure(failed.verdict, &test.name);
            result.failure = Some(Failure::on_test(harness, problem, program, test, failed)?);
        }
        Ok(Self { cases, ..result })
    }

    pub fn uncompiled(name: String, message: String, expectation: Expectation) -> Self {
        Self {
            verdict: Verdict::Ce,
            complaint: (!expectation.expects(Verdict::Ce)).then(|| "CE".to_owned()),
            expected: expectation.verdicts().to_vec(),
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

    /// The most CPU time that a new process took.
    pub fn cpu_ms(&self) -> Option<f64> {
        self.cases.iter().filter_map(|case| case.shown.cpu_ms).reduce(f64::max)
    }

    /// The same for memory.
    pub fn memory_kib(&self) -> Option<u64> {
        self.cases.iter().filter_map(|case| case.shown.memory_kib).max()
    }

    /// `tests` are all of the problem's, run or not.
    pub fn score(&mut self, problem: &Problem, tests: &[Test]) {
        let shares: HashMap<_, _> = self.cases.iter().map(|case| (&case.name, case.share)).collect();
        self.groups = GroupScore::all(problem, tests, |test| shares.get(&test.name).copied());
        let max_score: f64 = self.groups.iter().map(|group| group.points).sum();
        if max_score > 0.0 {
            self.max_score = Some(max_score);
            self.score = self.groups.iter().map(|group| group.score).sum();
        }
    }
}
