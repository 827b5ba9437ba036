//! What every command returns, and its text and JSON views.

use std::collections::BTreeSet;

use serde::Serialize;

use super::page::{DOUBTFUL, PLAIN, Page};
use crate::outcome::Outcome;
use crate::process;
use crate::warning::Warning;

/// The exit status. Of several, the greatest holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    AsExpected = 0,
    Failed = 1,
    Inconclusive = 2,
    Interrupted = 130,
}

impl From<Outcome> for Status {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Passed => Self::AsExpected,
            Outcome::Failed => Self::Failed,
            Outcome::Inconclusive => Self::Inconclusive,
        }
    }
}

/// What a command returns.
pub trait Report: Serialize {
    fn write(&self, page: &mut Page);

    /// What `--verbose` adds.
    fn write_details(&self, _: &mut Page) {}

    /// What goes to stderr, because stdout is meant to be saved.
    fn write_aside(&self, _: &mut Page) {}

    /// Whether it shows something that fell short, in doubt or not.
    fn has_failure(&self) -> bool {
        false
    }

    /// Whether it is worth showing although the command was interrupted.
    fn has_finding(&self) -> bool {
        self.has_failure()
    }

    fn warnings(&self) -> Vec<&Warning> {
        Vec::new()
    }

    /// Reasons why parts of it prove nothing. They go to stderr, like any error.
    fn errors(&self) -> Vec<String> {
        Vec::new()
    }

    fn outcome(&self) -> Outcome {
        let is_cut_short = process::is_interrupted() && !self.has_failure();
        if self.errors().is_empty() && !is_cut_short {
            Outcome::of(self.has_failure(), self.warnings())
        } else {
            Outcome::Inconclusive
        }
    }
}

pub fn text(report: &impl Report, verbose: bool) -> String {
    let mut page = Page::default();
    report.write(&mut page);
    if verbose {
        report.write_details(&mut page);
    }
    let doubts = report.warnings().into_iter().filter(|warning| warning.casts_doubt(report.has_failure()));
    let kinds = Vec::from_iter(BTreeSet::from_iter(doubts.map(|warning| warning.kind.to_string())));
    if !kinds.is_empty() {
        let finding = if report.has_failure() { "failure" } else { "pass" };
        page.put(DOUBTFUL, "inconclusive").line(PLAIN, format!(": this {finding} is in doubt ({})", kinds.join(", ")));
    }
    page.styled().to_owned()
}

pub fn json(report: &impl Serialize, outcome: Outcome) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Document<'a, T> {
        version: u32,
        outcome: Outcome,
        #[serde(flatten)]
        report: &'a T,
    }
    let text = serde_json::to_string_pretty(&Document { version: 1, outcome, report })?;
    // JSON lets these control characters through, and a terminal would obey them.
    let mut safe = String::new();
    for character in text.chars() {
        match character {
            '\u{7f}'..='\u{9f}' => safe += &format!("\\u{:04x}", character as u32),
            _ => safe.push(character),
        }
    }
    Ok(safe + "\n")
}
