//! The pages of `duipai judge` and `duipai test`.

use std::collections::{BTreeMap, HashMap};

use minijinja::{Value, context};

use super::chart::{Chart, Point, Series};
use super::render::{Html, evidence};
use crate::commands::judge::Judged;
use crate::commands::test::Tested;
use crate::report::page::short_names;
use crate::text::counted;
use crate::trial::{Results, SolutionResult};
use crate::verdict::Verdict;

/// With more tests than this, a cell stands for several.
const MAX_CELLS: usize = 160;
/// Further failures of a solution show their difference alone, to keep the page small.
const MAX_IN_FULL: usize = 20;

impl Html for Judged {
    const COMMAND: &str = "judge";
    const TEMPLATE: &str = "grid";

    fn title(&self) -> String {
        self.results.name.clone()
    }

    fn view(&self) -> Value {
        context! { problems => [context! { warnings => self.warnings, ..grid(&self.results) }] }
    }
}

impl Html for Tested {
    const COMMAND: &str = "test";
    const TEMPLATE: &str = "grid";

    fn title(&self) -> String {
        match &self.problems[..] {
            [only] => only.results.name.clone(),
            several => counted(several.len(), "problem"),
        }
    }

    fn view(&self) -> Value {
        let problems = self.problems.iter().map(|problem| {
            context! {
                summary => problem.summary,
                exhaustive => problem.exhaustive.as_ref().map(|exhaustive| exhaustive.describe()),
                groups => problem.groups,
                warnings => problem.warnings,
                skipped => problem.skipped,
                ..grid(&problem.results)
            }
        });
        context! { problems => Value::from_iter(problems) }
    }
}

fn grid(grid: &Results) -> Value {
    let names = short_names(grid.solutions.iter().map(|solution| solution.name.as_str()));
    let named = || grid.solutions.iter().zip(names.iter().copied());
    let timed = named().filter(|(solution, _)| matches!(solution.verdict, Verdict::Ac | Verdict::Tle));
    let series: Vec<_> =
        timed.map(|(solution, name)| Series { name, line: slowest_by_size(solution), apart: None }).collect();
    context! {
        name => grid.name,
        time_limit => grid.time_limit,
        memory_limit => grid.memory_limit,
        rules => grid.rules,
        tests => grid.tests.len(),
        rows => Value::from_iter(named().map(|(solution, name)| row(grid, solution, name))),
        chart => Chart::new(&series, grid.time_limit),
    }
}

fn row(grid: &Results, solution: &SolutionResult, name: &str) -> Value {
    let cases: HashMap<_, _> = solution.cases.iter().map(|case| (&case.name, case)).collect();
    let worst = |tests: &[String]| {
        let case = tests.iter().filter_map(|test| cases.get(test)).max_by_key(|case| case.verdict);
        match case {
            Some(case) => context! { name => case.name, verdict => case.verdict, cpu_ms => case.shown.cpu_ms },
            None => context! { name => tests[0], verdict => () },
        }
    };
    let first = solution.failure.as_ref();
    let later = solution.cases.iter().filter(|case| first.is_none_or(|first| first.test != case.name));
    let later =
        later.filter_map(|case| Some((case, case.evidence.as_ref()?))).enumerate().map(|(place, (case, shown))| {
            context! { test => case.name, verdict => case.verdict, in_full => place < MAX_IN_FULL, ..evidence(shown) }
        });
    context! {
        name,
        solution,
        cells => Value::from_iter(grid.tests.chunks(grid.tests.len().div_ceil(MAX_CELLS).max(1)).map(worst)),
        cpu_ms => solution.cpu_ms(),
        memory_kib => solution.memory_kib(),
        evidence => first.map(|failure| evidence(&failure.evidence)),
        later => Value::from_iter(later),
    }
}

/// The slowest new process for each doubling of the size.
fn slowest_by_size(solution: &SolutionResult) -> Vec<Point> {
    let mut slowest = BTreeMap::new();
    for case in solution.cases.iter().filter(|case| matches!(case.verdict, Verdict::Ac | Verdict::Tle)) {
        let Some(ms) = case.shown.cpu_ms else { continue };
        let point = Point { size: case.size, ms, stopped: !case.passed() };
        let known = slowest.entry(case.size.max(1).ilog2()).or_insert(point);
        if ms > known.ms {
            *known = point;
        }
    }
    slowest.into_values().collect()
}
