//! The view of `duipai test`.

use super::grid;
use super::page::{BAD, DIM, DOUBTFUL, GOOD, PLAIN, Page};
use super::view::Report;
use crate::commands::test::{GroupSummary, Tested};
use crate::outcome::Outcome;
use crate::text::{self, counted};
use crate::trial::SolutionResult;
use crate::warning::Warning;

impl Tested {
    fn solutions(&self) -> impl Iterator<Item = &SolutionResult> {
        self.problems.iter().flat_map(|problem| &problem.results.solutions)
    }

    fn skipped(&self) -> impl Iterator<Item = &String> {
        self.problems.iter().flat_map(|problem| &problem.skipped)
    }
}

impl Report for Tested {
    fn write(&self, page: &mut Page) {
        for problem in self.problems.iter().filter(|problem| !problem.results.solutions.is_empty()) {
            grid::heading(page, &problem.results);
            grid::rows(page, &problem.results);
            page.summary(&problem.summary);
            for GroupSummary { name, points, tests, max_size } in &problem.groups {
                let (points, tests) = (text::points(*points), counted(*tests, "test"));
                page.line(DIM, format!("  group {name}: {points} points, {tests}, up to size {max_size}"));
            }
            if let Some(exhaustive) = &problem.exhaustive {
                page.line(DIM, format!("  {}", exhaustive.describe()));
            }
            page.warnings(&problem.warnings);
            problem.results.solutions.iter().for_each(|solution| grid::complaint(page, solution));
            page.end();
        }
        let untested = self.problems.iter().filter(|problem| problem.results.solutions.is_empty());
        page.warnings(untested.flat_map(|problem| &problem.warnings));
        for skipped in self.skipped().filter(|_| !self.requires_every_tool) {
            page.put(DOUBTFUL, "skipped: ").line(PLAIN, skipped);
        }
        let solutions = counted(self.solutions().count(), "solution");
        let problems =
            counted(self.problems.iter().filter(|problem| !problem.results.solutions.is_empty()).count(), "problem");
        let runs = counted(self.solutions().map(|solution| solution.cases.len()).sum::<usize>(), "run");
        let failed = self.solutions().filter(|solution| solution.complaint.is_some()).count();
        let skipped = Some(self.skipped().count())
            .filter(|&count| count > 0)
            .map(|count| format!("; {count} skipped"))
            .unwrap_or_default();
        match self.outcome() {
            Outcome::Failed => {
                page.put(BAD, "FAILED").line(PLAIN, format!(": {failed} of {solutions} not as expected{skipped}"))
            }
            Outcome::Passed => page
                .put(GOOD, "passed")
                .line(PLAIN, format!(": {problems}, {solutions}, {runs}, all as expected{skipped}")),
            Outcome::Inconclusive if failed > 0 => page.line(PLAIN, format!("{failed} of {solutions} not as expected")),
            Outcome::Inconclusive => page,
        };
    }

    fn has_failure(&self) -> bool {
        self.solutions().any(|solution| solution.complaint.is_some())
    }

    fn warnings(&self) -> Vec<&Warning> {
        self.problems.iter().flat_map(|problem| &problem.warnings).collect()
    }

    fn errors(&self) -> Vec<String> {
        let named = self
            .problems
            .iter()
            .filter_map(|problem| Some(format!("{}: {}", problem.results.name, problem.error.as_ref()?)));
        let mut errors: Vec<_> = named.collect();
        if errors.is_empty() && self.solutions().next().is_none() {
            errors.push("nothing to check: every problem was skipped".to_owned());
        }
        errors
    }
}
