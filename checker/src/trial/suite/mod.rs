//! A problem's tests, ready to run: valid, answered, in order and in their groups.

mod contradiction;
mod groups;
mod maker;
mod record;
mod test;
mod unused;
mod weak_groups;

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};

pub use maker::TestMaker;
pub use record::Mode;
pub use test::Test;

use crate::harness::Harness;
use crate::inputs::{CaseDigest, Summary, Survey};
use crate::judging::Judge;
use crate::problem::Problem;
use crate::problem::stored::StoredTest;
use crate::text;
use crate::warning::{Doubted, Warning, WarningKind};
use record::Record;

#[derive(Default)]
pub struct Suite {
    /// Never empty when it is loaded. Samples come first, then the rest in natural order.
    pub tests: Vec<Test>,
    pub summary: Summary,
    pub warnings: Vec<Warning>,
}

impl Suite {
    pub fn load(judge: &Judge, problem: &Problem, mode: Mode) -> Result<Self> {
        let (suite, drift) = Self::load_despite_drift(judge, problem, mode)?;
        drift.map_or(Ok(suite), Err)
    }

    /// Also returns the error to give if generated files no longer match their hashes.
    pub fn load_despite_drift(judge: &Judge, problem: &Problem, mode: Mode) -> Result<(Self, Option<anyhow::Error>)> {
        let harness: &Harness = judge.harness;
        let (stored, mut warnings) = stored_tests(judge, problem)?;
        let plans = maker::plans(problem, stored);
        if plans.is_empty() {
            let wanted =
                if problem.has_manifest { "[[tests]], samples/ or tests/" } else { "pairs such as 1.in and 1.ans" };
            let causes: String = warnings.iter().map(|warning| format!("\n  {}", warning.message)).collect();
            bail!("no tests found in {}; expected {wanted}{causes}", problem.given);
        }
        let mut names = HashSet::new();
        for plan in &plans {
            ensure!(names.insert(&plan.name), "two tests of {} are called {}", problem.given, plan.name);
        }
        let maker = TestMaker::new(judge, problem, &plans, mode)?;
        let fingerprint = (mode == Mode::Refresh).then(|| maker.fingerprint(&plans)).transpose()?;
        let record = Record::open(problem, maker.recipe(), fingerprint, mode)?;
        let survey = std::sync::Mutex::new(Survey::new(problem.format.as_ref()));
        let mut tests = harness.map("preparing tests", &plans, |runner, plan| {
            let (mut test, case) = maker.make(runner, plan, &record)?;
            test.groups = groups::of(problem, &test, plan.group())?;
            let answer = test.known_answer().filter(|_| judge.interactor.is_none());
            let digest = CaseDigest::of(&case, answer)?;
            survey.lock().unwrap().record(digest);
            Ok(test)
        })?;
        groups::require_tests(problem, &tests)?;
        groups::set_full_points(problem, &mut tests);
        contradiction::refuse(judge, &tests)?;

        let changes = record.compare(&tests)?;
        let unproven: Vec<_> = plans.iter().zip(&tests).filter(|(_, test)| changes.touches_input(test)).collect();
        maker.require_reproducible(&unproven)?;
        let drift = record.update(judge, &tests, &changes, &mut warnings)?;
        if mode.vouches_for_groups() && drift.is_none() {
            weak_groups::refuse(judge, problem, &tests)?;
        }

        let survey = survey.into_inner().unwrap();
        warnings.extend(survey.one_answer().into_iter().chain(survey.repeated_input()));
        Ok((Self { tests, summary: survey.summary(), warnings }, drift))
    }

    /// The warnings for somebody who only uses the tests, and cannot make them more varied.
    pub fn file_warnings(&self) -> impl Iterator<Item = Warning> {
        let is_about_variety = |kind| matches!(kind, WarningKind::OneAnswer | WarningKind::RepeatedInput);
        self.warnings.iter().filter(move |warning| !is_about_variety(warning.kind)).cloned()
    }
}

/// With warnings about whatever else is stored among them.
fn stored_tests(judge: &Judge, problem: &Problem) -> Result<(Vec<StoredTest>, Vec<Warning>)> {
    problem.notes.iter().for_each(|note| judge.harness.note(note));
    let listing = problem.listing()?;
    let mut warnings = Vec::from_iter(unused::report(judge.harness, problem, &listing));
    warnings.extend(unused::edited_since_written(problem)?);
    // Contestants' tools keep inputs that are only for a look at the output.
    let has_answerer = problem.reference().is_some() || judge.checker.is_some() || judge.interactor.is_some();
    let is_usable = |test: &StoredTest| test.answer.is_some() || has_answerer || !problem.is_beside_source;
    let (tests, unanswered): (Vec<_>, Vec<_>) = listing.tests.into_iter().partition(is_usable);
    if !unanswered.is_empty() {
        let names = text::listed(unanswered.into_iter().map(|test| test.name));
        let message =
            format!("these tests have no answer, and were not run: {names}. Write their answers, or remove them");
        warnings.push(WarningKind::NoAnswer.doubting(Doubted::Pass, message));
    }
    Ok((tests, warnings))
}
