//! Solutions against tests, and the failures among them.

use std::collections::HashMap;

use super::page::{self, BAD, BOLD, DIM, DOUBTFUL, GOOD, PLAIN, Page, mebibytes, milliseconds, style_of};
use super::view::Report;
use crate::commands::judge::Judged;
use crate::text::{counted, points};
use crate::trial::{Failure, Results, SolutionResult, TestResult};
use crate::verdict::Verdict;
use crate::warning::Warning;

/// With more tests than this, a column stands for several.
const MAX_COLUMNS: usize = 40;

impl Report for Judged {
    fn write(&self, page: &mut Page) {
        heading(page, &self.results);
        for solution in &self.results.solutions {
            page.end().line(BOLD, &solution.name);
            cases(page, &solution.cases);
            for group in &solution.groups {
                let score = group.score.map_or("?".to_owned(), points);
                page.line(DIM, format!("  group {}: {score} of {}", group.name, points(group.points)));
            }
            complaint(page, solution);
        }
        page.end();
        rows(page, &self.results);
        page.warnings(&self.warnings);
    }

    fn has_failure(&self) -> bool {
        self.results.solutions.iter().any(|solution| solution.complaint.is_some())
    }

    fn warnings(&self) -> Vec<&Warning> {
        self.warnings.iter().collect()
    }
}

pub fn heading(page: &mut Page, grid: &Results) {
    let tests = counted(grid.tests.len(), "test");
    page.put(BOLD, &grid.name).line(PLAIN, format!(": {tests}, {} s, {} MiB", grid.time_limit, grid.memory_limit));
    page.rules(grid.rules.as_deref());
}

fn cases(page: &mut Page, cases: &[TestResult]) {
    let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    for case in cases {
        let (time, memory) = (milliseconds(case.cpu_ms), mebibytes(case.memory_kib));
        page.put(PLAIN, format!("  {:width$}  ", case.name)).put(style_of(case.verdict), format!("{:3}", case.verdict));
        let is_partial = case.share != f64::from(case.passed());
        let share = if is_partial { format!("  {}% of the points", points(100.0 * case.share)) } else { String::new() };
        page.line(PLAIN, format!(" {time:>9} {memory:>10}{share}"));
        if let Some(stderr) = case.stderr.as_ref().filter(|stderr| !stderr.is_empty()) {
            page.block("stderr", stderr.trim_end_matches('\n'));
        }
    }
}

/// A line for each solution: a mark for each test, then its verdict and its greatest time and memory.
pub fn rows(page: &mut Page, grid: &Results) {
    let names = page::short_names(grid.solutions.iter().map(|solution| solution.name.as_str()));
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    for (solution, name) in grid.solutions.iter().zip(names) {
        let style = match (&solution.complaint, solution.verdict) {
            (Some(_), _) => BAD,
            (None, Verdict::Ac) => GOOD,
            (None, _) => DOUBTFUL,
        };
        page.put(PLAIN, format!("  {name:width$}  "));
        let verdicts: HashMap<_, _> = solution.cases.iter().map(|case| (&case.name, case.verdict)).collect();
        for column in grid.tests.chunks(grid.tests.len().div_ceil(MAX_COLUMNS).max(1)) {
            match column.iter().filter_map(|test| verdicts.get(test)).max() {
                None => page.put(PLAIN, ' '),
                Some(Verdict::Ac) => page.put(GOOD, '.'),
                Some(verdict) => page.put(style, &verdict.to_string()[..1]),
            };
        }
        let time = solution.cpu_ms().map_or("-".to_owned(), milliseconds);
        let memory = solution.memory_kib().map_or("-".to_owned(), mebibytes);
        page.put(style, format!("  {:3}", solution.verdict)).put(PLAIN, format!(" {time:>8} {memory:>9}"));
        if let (Some(score), Some(most)) = (solution.score, solution.max_score) {
            page.put(PLAIN, format!("  {:>3}/{}", points(score), points(most)));
        }
        match (&solution.complaint, solution.expected == [Verdict::Ac]) {
            (None, false) => page.line(DIM, "  as expected"),
            (Some(_), false) => page.line(BAD, "  not as expected"),
            (_, true) => page.end(),
        };
    }
}

/// All about a solution that fell short.
pub fn complaint(page: &mut Page, solution: &SolutionResult) {
    shortfall(page, &solution.name, &solution.complaint, &solution.compiler_message, &solution.failure);
}

pub fn shortfall(
    page: &mut Page,
    name: &str,
    complaint: &Option<String>,
    compiler_message: &Option<String>,
    failure: &Option<Failure>,
) {
    let Some(complaint) = complaint else { return };
    page.end().line(BAD, format!("{name}: {complaint}"));
    if let Some(message) = compiler_message {
        page.block("compiler", message);
    }
    if let Some(failure) = failure {
        page.line(PLAIN, format!("  {}", failure.evidence.reason))
            .evidence(&failure.evidence)
            .block("repeat", &failure.repeat);
    }
}
