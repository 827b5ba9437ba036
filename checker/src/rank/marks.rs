//! What one source earns on one problem.

use std::collections::HashMap;

use serde::Serialize;

use super::store::Run;
use crate::problem::Problem;
use crate::problem::stored::Origin;
use crate::trial::GroupScore;
use crate::trial::suite::Test;
use crate::verdict::Verdict;

#[derive(Default, Serialize)]
pub struct Marks {
    pub score: f64,
    /// That of the first failing test. `None` when nothing was judged.
    pub verdict: Option<Verdict>,
    pub groups: Vec<GroupScore>,
    /// The tests that were run, in order.
    pub cases: Vec<Case>,
    pub compiler_message: Option<String>,
    /// Why it has no verdict, although there is a source.
    pub error: Option<String>,
    /// The call with which it opens a file that it was not given, if it passed no test.
    #[serde(skip)]
    pub file_call: Option<&'static str>,
}

#[derive(Serialize)]
pub struct Case {
    pub name: String,
    #[serde(flatten)]
    pub run: Run,
}

impl Marks {
    pub fn of(problem: &Problem, tests: &[Test], cases: Vec<Case>) -> Self {
        let shares: HashMap<_, _> = cases.iter().map(|case| (&case.name, case.run.share)).collect();
        let share = |test: &Test| shares.get(&test.name).copied();
        let groups = GroupScore::all(problem, tests, share);
        let score = if problem.manifest.has_points() {
            groups.iter().filter_map(|group| group.score).fold(0.0, |sum, score| sum + score)
        } else {
            let scored = scored_tests(tests);
            problem.points() * scored.iter().map(|test| share(test).unwrap_or(0.0)).sum::<f64>() / scored.len() as f64
        };
        let failure = cases.iter().map(|case| case.run.verdict).find(|&verdict| verdict != Verdict::Ac);
        Self { score, verdict: failure.or(Some(Verdict::Ac)), groups, cases, ..Self::default() }
    }

    pub fn uncompiled(message: String) -> Self {
        Self { verdict: Some(Verdict::Ce), compiler_message: Some(message), ..Self::default() }
    }

    pub fn unjudged(error: String) -> Self {
        Self { error: Some(error), ..Self::default() }
    }
}

/// Where no group has points, all tests but the samples are worth the same.
fn scored_tests(tests: &[Test]) -> Vec<&Test> {
    let secret: Vec<_> = tests.iter().filter(|test| test.origin != Origin::Sample).collect();
    if secret.is_empty() { tests.iter().collect() } else { secret }
}
