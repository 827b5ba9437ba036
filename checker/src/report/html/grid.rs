//! The pages of `duipai judge` and `duipai test`.

use std::collections::{BTreeMap, HashMap};

use minijinja::{Value, context};

use super::chart::{Chart, Series, Spot};
use super::{Html, evidence};
use crate::grade::{Case, Grid, Sheet};
use crate::report::page::short_names;
use crate::test::Tested;
use crate::text::counted;
use crate::verdict::Verdict;

/// With more tests than this, a cell stands for several.
const MOST_CELLS: usize = 160;
/// Further failures of a solution show their difference alone, to keep the page small.
const MOST_IN_FULL: usize = 20;

impl Html for Grid {
    const COMMAND: &str = "judge";
    const TEMPLATE: &str = "grid";

    fn title(&self) -> String {
        self.name.clone()
    }

    fn view(&self) -> Value {
        context! { problems => [grid(self)] }
    }
}

impl Html for Tested {
    const COMMAND: &str = "test";
    const TEMPLATE: &str = "grid";

    fn title(&self) -> String {
        match &self.problems[..] {
            [only] => only.grid.name.clone(),
            several => counted(several.len(), "problem"),
        }
    }

    fn view(&self) -> Value {
        let problems = self.problems.iter().map(|problem| {
            context! {
                summary => problem.summary,
                exhaustive => problem.exhaustive,
                warnings => problem.warnings,
                skipped => problem.skipped,
                ..grid(&problem.grid)
            }
        });
        context! { problems => Value::from_iter(problems) }
    }
}

fn grid(grid: &Grid) -> Value {
    let names = short_names(grid.solutions.iter().map(|sheet| sheet.name.as_str()));
    let named = || grid.solutions.iter().zip(names.iter().copied());
    let timed = named().filter(|(sheet, _)| matches!(sheet.verdict, Verdict::Ac | Verdict::Tle));
    let series: Vec<_> =
        timed.map(|(sheet, name)| Series { name, line: slowest_by_size(sheet), apart: None }).collect();
    context! {
        name => grid.name,
        time_limit => grid.time_limit,
        memory_limit => grid.memory_limit,
        tests => grid.tests.len(),
        rows => Value::from_iter(named().map(|(sheet, name)| row(grid, sheet, name))),
        chart => Chart::new(&series, grid.time_limit),
    }
}

fn row(grid: &Grid, sheet: &Sheet, name: &str) -> Value {
    let cases: HashMap<_, _> = sheet.cases.iter().map(|case| (&case.name, case)).collect();
    let worst = |tests: &[String]| {
        let case = tests.iter().filter_map(|test| cases.get(test)).max_by_key(|case| case.verdict);
        match case {
            Some(case) => context! { name => case.name, verdict => case.verdict, cpu_ms => case.cpu_ms },
            None => context! { name => tests[0], verdict => () },
        }
    };
    let first = sheet.failure.as_ref();
    let later = sheet.cases.iter().filter(|case| first.is_none_or(|first| first.test != case.name));
    let later =
        later.filter_map(|case| Some((case, case.evidence.as_ref()?))).enumerate().map(|(place, (case, shown))| {
            context! { test => case.name, verdict => case.verdict, in_full => place < MOST_IN_FULL, ..evidence(shown) }
        });
    context! {
        name,
        sheet,
        cells => Value::from_iter(grid.tests.chunks(grid.tests.len().div_ceil(MOST_CELLS).max(1)).map(worst)),
        cpu_ms => sheet.cases.iter().map(|case| case.cpu_ms).reduce(f64::max),
        memory_kib => sheet.cases.iter().map(|case| case.memory_kib).max(),
        evidence => first.map(|failure| evidence(&failure.evidence)),
        later => Value::from_iter(later),
    }
}

/// The slowest test for each doubling of the size.
fn slowest_by_size(sheet: &Sheet) -> Vec<Spot> {
    let mut slowest = BTreeMap::<_, &Case>::new();
    for case in sheet.cases.iter().filter(|case| matches!(case.verdict, Verdict::Ac | Verdict::Tle)) {
        let known = slowest.entry(case.size.max(1).ilog2()).or_insert(case);
        if case.cpu_ms > known.cpu_ms {
            *known = case;
        }
    }
    slowest.values().map(|case| Spot { size: case.size, ms: case.cpu_ms, stopped: !case.passed() }).collect()
}
