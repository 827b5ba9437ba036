//! The view of `duipai stress`.

use anstyle::Style;

use super::page::{BAD, DIM, DOUBTFUL, GOOD, PLAIN, Page, milliseconds};
use super::view::Report;
use crate::commands::stress::{Counterexample, EditedFailure, SlowestCase, Stressed};
use crate::outcome::Outcome;
use crate::search::Bounds;
use crate::text::counted;
use crate::verdict::Verdict;
use crate::warning::Warning;

impl Report for Stressed {
    fn write(&self, page: &mut Page) {
        match (self.counterexample(), self.slowest.as_ref().filter(|slowest| slowest.family.is_some())) {
            (_, Some(slowest)) => self.write_slowest(page, slowest),
            (Some(failure), _) => self.write_failure(page, failure),
            (None, _) => self.write_pass(page),
        }
        page.rules(self.rules.as_deref()).warnings(&self.warnings);
    }

    fn write_details(&self, page: &mut Page) {
        let forked: Vec<_> =
            self.programs.iter().filter(|program| program.fork_server).map(|program| program.name.as_str()).collect();
        if !forked.is_empty() {
            page.line(DIM, format!("  fork server: {}", forked.join(", ")));
        }
        for (name, reason) in
            self.programs.iter().filter_map(|program| Some((&program.name, program.cold_because.as_ref()?)))
        {
            page.line(DIM, format!("  cold runs: {name}, because {reason}"));
        }
    }

    fn has_failure(&self) -> bool {
        self.counterexample().is_some()
    }

    fn has_finding(&self) -> bool {
        self.has_failure() || self.slowest.as_ref().is_some_and(|slowest| slowest.family.is_some())
    }

    fn warnings(&self) -> Vec<&Warning> {
        self.warnings.iter().collect()
    }
}

impl Stressed {
    pub(super) fn counterexample(&self) -> Option<&Counterexample> {
        self.failure.as_ref().or(self.suspect.as_ref())
    }

    fn write_verdict(&self, page: &mut Page, verdict: Verdict) {
        match self.suspect {
            Some(_) => page.put(DOUBTFUL, format!("{}: suspected {verdict}", self.solution)),
            None => page.put(BAD, format!("{}: {verdict}", self.solution)),
        };
    }

    fn pass_style(&self) -> Style {
        if self.outcome() == Outcome::Passed { GOOD } else { DOUBTFUL }
    }

    pub(super) fn pass_headline(&self) -> String {
        let claim = match &self.reference {
            Some(reference) => format!("{} agrees with {reference}", self.solution),
            None => format!("{} ran without a failure, and with no reference,", self.solution),
        };
        let reach =
            self.reach.map(|Bounds { size, magnitude }| format!(", up to size {size} and values up to {magnitude}"));
        format!("{claim} on {}{}", counted(self.cases, "case"), reach.unwrap_or_default())
    }

    /// `None` for a compile error, which has no input.
    pub(super) fn how_it_was_found(&self, failure: &Counterexample) -> Option<String> {
        let (size, original) = (failure.size?, failure.original_size?);
        let smaller = match (size < original, failure.is_shrunk) {
            (true, true) => format!("shrunk from size {original} to {size}"),
            (true, false) => format!("size {size}, the smallest seen, down from {original}"),
            (false, _) => format!("size {size}"),
        };
        let minimal = if failure.is_minimal { ", minimal" } else { "" };
        Some(format!("on case {} (seed {}), {smaller}{minimal}", self.cases, self.seed))
    }

    fn write_pass(&self, page: &mut Page) {
        let rate = self.cases as f64 / self.seconds;
        page.put(self.pass_style(), self.pass_headline());
        page.line(PLAIN, format!(" ({:.1} s, {rate:.0} a second, seed {})", self.seconds, self.seed))
            .summary(&self.summary);
        self.write_uncompared(page);
        if let Some(slowest) = &self.slowest {
            let file = slowest.input_file.as_ref().map(|file| format!(", {file}")).unwrap_or_default();
            page.line(DIM, format!("  slowest input: {} at size {}{file}", milliseconds(slowest.cpu_ms), slowest.size));
        }
    }

    fn write_slowest(&self, page: &mut Page, slowest: &SlowestCase) {
        match self.counterexample() {
            Some(failure) => self.write_verdict(page, failure.verdict),
            None => _ = page.put(self.pass_style(), format!("{} stayed within its limits", self.solution)),
        }
        page.line(PLAIN, format!(" ({} in {:.1} s, seed {})", counted(self.cases, "input"), self.seconds, self.seed));
        let (own, random) = (milliseconds(slowest.cpu_ms), milliseconds(slowest.random_cpu_ms.unwrap_or_default()));
        page.line(PLAIN, format!("  {own} at size {}, against {random} on a random input", slowest.size));
        page.line(PLAIN, format!("  {}", slowest.family.as_deref().unwrap_or_default()));
        match self.counterexample() {
            Some(failure) => {
                page.line(PLAIN, format!("  {}", failure.evidence.reason));
                write_files(page, failure);
            }
            None => {
                _ = page.block(
                    "saved",
                    slowest.regression_file.as_ref().or(slowest.input_file.as_ref()).map_or("", String::as_str),
                )
            }
        }
    }

    fn write_uncompared(&self, page: &mut Page) {
        if let Some(cause) = &self.limited_by {
            page.line(DIM, format!("  the rate was low, because {cause}"));
        }
        if self.skipped > 0 {
            page.line(DIM, format!("  {} skipped as not valid", counted(self.skipped, "input")));
        }
        if self.ran_alone > 0 {
            let inputs = counted(self.ran_alone, "more input");
            page.line(DIM, format!("  {inputs} past the reference's reach, checked only for crashes and limits"));
        }
    }

    fn write_failure(&self, page: &mut Page, failure: &Counterexample) {
        self.write_verdict(page, failure.verdict);
        let Some(story) = self.how_it_was_found(failure) else {
            page.end().block("compiler", &failure.evidence.reason);
            return;
        };
        page.line(PLAIN, format!(" {story}"));
        page.line(PLAIN, format!("  {}", failure.evidence.reason));
        if failure.ran_alone {
            page.line(PLAIN, "  the input is past the reference's reach, so the solution ran alone");
        }
        page.evidence(&failure.evidence);
        write_files(page, failure);
        if let Some(EditedFailure { sample, failure }) = &self.edited_sample {
            page.line(DOUBTFUL, format!("also suspected {} on sample {sample} with a few changes", failure.verdict));
            page.line(PLAIN, format!("  {}", failure.evidence.reason)).evidence(&failure.evidence);
            page.block("saved", failure.input_file.as_deref().unwrap_or_default());
        }
    }
}

fn write_files(page: &mut Page, failure: &Counterexample) {
    if let Some(file) = failure.regression_file.as_ref().or(failure.input_file.as_ref()) {
        page.block("saved", file);
    }
    if let Some(repeat) = &failure.repeat {
        page.block("repeat", repeat);
    }
}
