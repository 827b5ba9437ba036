//! Looks for slow inputs that a problem's tests lack.

use anyhow::Result;

use super::counting::Counting;
use super::finding::SavedCase;
use super::in_order::Workers;
use super::reference::{Reference, ReferenceLimits};
use super::slowest::{Slowest, SlowestSearch};
use super::submission::Submission;
use super::suite::Test;
use crate::deadline::Deadline;
use crate::inputs::{Case, Validation, hints_from};
use crate::judging::Judge;
use crate::problem::Problem;
use crate::problem::manifest::Solution;
use crate::program::Program;
use crate::search::{Bounds, Maker};
use crate::text;
use crate::verdict::Verdict;
use crate::warning::{Warning, WarningKind};

/// An input is much slower than a test at this factor, and this share of the time limit more.
const MUCH_SLOWER: f64 = 2.0;
const SHARE_OF_LIMIT: f64 = 0.05;

pub struct SlowInputs<'a> {
    judge: &'a Judge<'a>,
    problem: &'a Problem,
    validation: Validation,
    reference: Option<Reference<'a>>,
    seed: u64,
}

impl<'a> SlowInputs<'a> {
    /// `None` for a problem without a format.
    pub fn new(judge: &'a Judge<'a>, problem: &'a Problem, seed: u64) -> Result<Option<Self>> {
        if problem.format.is_none() {
            return Ok(None);
        }
        let validation = Validation::new(judge.harness, problem)?;
        let build = |listed: &Solution| {
            judge.harness.build_needed("reference", &problem.locate(&listed.path), &problem.recipe())
        };
        let reference = problem.reference().map(build).transpose()?;
        let reference = reference.map(|program| Reference::new(judge, program, ReferenceLimits::Searching));
        Ok(Some(Self { judge, problem, validation, reference, seed }))
    }

    /// For a right solution, whose slowest test took `test_ms`.
    pub fn slower_than_tests(&self, program: &Program, test_ms: f64, deadline: Deadline) -> Result<Option<Warning>> {
        let Some(slowest) = self.search(program, deadline)? else { return Ok(None) };
        let found_ms = slowest.finding.attempt.outcome.cpu.as_secs_f64() * 1000.0;
        let is_much_slower =
            found_ms > MUCH_SLOWER * test_ms + SHARE_OF_LIMIT * 1000.0 * self.problem.manifest.time_limit;
        let over = if slowest.finding.attempt.passed() { "" } else { "over " };
        let news = format!(
            "takes {over}{found_ms:.0} ms on an input that is no test, against {test_ms:.0} ms on its slowest test"
        );
        is_much_slower.then(|| self.warning(program, &slowest, &news)).transpose()
    }

    /// For a solution that should be too slow: if no test shows that, an input that does.
    pub fn missing_timeout(
        &self,
        submission: &Submission,
        tests: &[Test],
        deadline: Deadline,
    ) -> Result<Option<(Warning, Case)>> {
        let results = submission.run_until_failure(self.judge, Workers::All, &submission.own_tests(tests), tests)?;
        if results.iter().any(|result| !result.passed()) {
            return Ok(None);
        }
        let timeout =
            self.search(&submission.program, deadline)?.filter(|it| it.finding.attempt.verdict == Verdict::Tle);
        let Some(slowest) = timeout else { return Ok(None) };
        let warning =
            self.warning(&submission.program, &slowest, "passes every test, but gets TLE on another input")?;
        Ok(Some((warning, slowest.finding.case)))
    }

    /// `None` where the validators accept none of the format's largest inputs, or no time is left.
    fn search(&self, program: &Program, deadline: Deadline) -> Result<Option<Slowest>> {
        if deadline.has_passed() {
            return Ok(None);
        }
        let (judge, problem, reference) = (self.judge, self.problem, self.reference.as_ref());
        let hints = hints_from(program, None);
        let maker = Maker::new(judge.harness, (problem, &self.validation), None, hints, Bounds::NONE, deadline.left())?;
        let counting = Counting::of(judge, program).filter(|_| Counting::is_worth(deadline.left()));
        let (maker, counting, seed) = (&maker, counting.as_ref(), self.seed);
        SlowestSearch { judge, program, maker, reference, counting, seed, deadline, max_runs: u64::MAX }.run()
    }

    fn warning(&self, program: &Program, slowest: &Slowest, news: &str) -> Result<Warning> {
        let folder = self.judge.harness.case_folder(["slow", &self.problem.name, &program.name]);
        let saved = SavedCase::write(&folder, &slowest.finding.case.input, None)?;
        let (input, file) = (text::block("input", &slowest.family), text::block("saved", &saved.input_file));
        Ok(WarningKind::SlowInput.saying(format!("{} {news}{input}{file}", program.name)))
    }
}
