//! `duipai judge`: gives solutions a verdict, time and memory on each test.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use serde::Serialize;
use wildmatch::WildMatch;

use crate::harness::{Harness, needed};
use crate::inputs::Shard;
use crate::judging::{Judge, RunOptions};
use crate::problem::Problem;
use crate::program::{Recipe, Unbuilt};
use crate::trial::kept::Kept;
use crate::trial::suite::{Mode, Suite, Test};
use crate::trial::{
    Expectation, Failure, Results, SolutionResult, TestResult, Trial, Unsettled, Workers, locate_crash, run_tests_into,
    unless_interrupted,
};
use crate::warning::Warning;
use crate::{files, process};

/// Which tests to run, and what to keep of them.
pub struct Selection {
    /// Names, with wildcards. Empty means all.
    pub patterns: Vec<String>,
    pub shard: Shard,
    pub fail_fast: bool,
    pub keeps_stderr: bool,
}

#[derive(Serialize)]
pub struct Judged {
    pub backend: &'static str,
    #[serde(flatten)]
    pub results: Results,
    pub warnings: Vec<Warning>,
}

/// `kept` are the counterexamples of these sources, which each is tried on after the problem's tests.
pub fn run(
    harness: &Harness,
    problem: &Problem,
    paths: &[PathBuf],
    selection: &Selection,
    unsettled: &Unsettled,
    kept: &[Kept],
) -> Result<Judged> {
    let judge = Judge::new(harness, problem)?;
    let has_own_tests = problem.has_files() && !problem.has_transcripts();
    let suite = if has_own_tests { Suite::load(&judge, problem, Mode::Reuse)? } else { Suite::default() };
    let (mut tests, mut fitting) = (suite.tests.clone(), Vec::new());
    for kept in kept {
        if kept.adds_to(harness, problem, &suite.tests)? {
            tests.extend(tests.iter().all(|test| test.name != kept.test.name).then(|| kept.test.clone()));
            fitting.push(kept);
        }
    }
    let tests = select(&tests, selection)?;
    fitting.retain(|kept| tests.iter().any(|test| test.name == kept.test.name));
    let due: Vec<_> = tests.iter().filter(|test| fitting.iter().all(|kept| kept.test.name != test.name)).collect();

    harness.require_effect_on(paths, &problem.helper_paths())?;
    // A source with its tests beside it is being edited, and will be built again.
    let recipe =
        Recipe { sanitize: harness.sanitize, precompile: problem.is_beside_source, ..problem.recipe_against(None) };
    let built = harness.build_all(paths, &recipe)?;
    let (mut solutions, mut doubts, mut has_sure_failure) = (Vec::new(), Vec::<Warning>::new(), false);
    for (path, built) in paths.iter().zip(built).take_while(|_| !process::is_interrupted()) {
        if let Err(Unbuilt::CompileError(message)) = built {
            solutions.push(SolutionResult::uncompiled(files::shown(path), message, Expectation::default()));
            has_sure_failure = true;
            continue;
        }
        let program = needed("solution", path, built)?;
        let mut trial = Trial::new(&judge, &program, None);
        trial.unsettled = unsettled.clone();
        let own: Vec<_> = fitting.iter().copied().filter(|kept| kept.source == *path).collect();
        let mut runs = Runs::default();
        if unless_interrupted(runs.make(&trial, &due, &own, selection))?.is_none()
            && runs.results.iter().all(TestResult::passed)
        {
            break;
        }
        has_sure_failure |= runs.has_sure_failure;
        for doubt in runs.doubts {
            doubts.extend(doubts.iter().all(|known| known.kind != doubt.kind).then_some(doubt));
        }
        let mut solution = SolutionResult::new(harness, problem, &program, &tests, runs.results)?;
        if let Some(Failure { test, evidence, .. }) = &mut solution.failure
            && let (Some(test), Some(ending)) = (tests.iter().find(|it| it.name == *test), evidence.ending)
        {
            evidence.crash = locate_crash(&judge, &program, &test.input, ending);
        }
        solution.score(problem, &suite.tests);
        solutions.push(solution);
    }
    let doubts = doubts.into_iter().map(|doubt| if has_sure_failure { doubt.into_advice() } else { doubt });
    let warnings = suite.file_warnings().chain(doubts).chain(judge.warnings()).collect();
    Ok(Judged { backend: process::backend().name(), results: Results::new(problem, &tests, solutions), warnings })
}

/// How one solution did.
#[derive(Default)]
struct Runs {
    results: Vec<TestResult>,
    /// About its failures.
    doubts: Vec<Warning>,
    has_sure_failure: bool,
}

impl Runs {
    fn make(&mut self, trial: &Trial, tests: &[&Test], kept: &[&Kept], selection: &Selection) -> Result<()> {
        let Trial { judge, solution, .. } = *trial;
        let options = RunOptions { keeps_stderr: selection.keeps_stderr, ..judge.options() };
        let test_of = |result: &TestResult| tests.iter().find(|test| test.name == result.name);
        let mut doubted = Vec::new();
        let is_last = |result: &TestResult| {
            let doubt = result.differing_output().and_then(|output| {
                let test = test_of(result)?;
                trial.doubt_about_difference(&test.input, &test.answer, output).ok()?
            });
            doubted.push(doubt.is_some());
            self.has_sure_failure |= !result.passed() && doubt.is_none();
            self.doubts.extend(doubt);
            selection.fail_fast && self.has_sure_failure
        };
        run_tests_into(&mut self.results, judge, Workers::All, solution, tests, |_| options, is_last)?;
        self.results.iter_mut().zip(doubted).for_each(|(result, is_doubted)| result.is_doubted = is_doubted);
        if let Some(shown) = TestResult::first_failure(&self.results).map(|index| &mut self.results[index])
            && let Some(test) = test_of(shown)
        {
            shown.explain(trial, test);
        }
        for kept in kept {
            if selection.fail_fast && self.has_sure_failure {
                break;
            }
            let (result, doubts) = kept.retry(judge.harness, solution, selection.keeps_stderr)?;
            self.has_sure_failure |= !result.passed() && doubts.is_empty();
            self.results.push(TestResult { is_doubted: !doubts.is_empty(), ..result });
            self.doubts.extend(doubts);
        }
        Ok(())
    }
}

fn select(tests: &[Test], selection: &Selection) -> Result<Vec<Test>> {
    let matches = |pattern: &String, test: &Test| *pattern == test.name || WildMatch::new(pattern).matches(&test.name);
    if let Some(unmatched) = selection.patterns.iter().find(|pattern| !tests.iter().any(|test| matches(pattern, test)))
    {
        bail!("no test matches {unmatched}; they have names such as {}", tests[0].name);
    }
    let is_wanted =
        |test: &&Test| selection.patterns.is_empty() || selection.patterns.iter().any(|pattern| matches(pattern, test));
    let chosen: Vec<_> = selection.shard.select(tests.iter().filter(is_wanted)).cloned().collect();
    ensure!(!chosen.is_empty(), "this shard has no tests: there are fewer tests than shards");
    Ok(chosen)
}
