//! The view of `duipai audit`.

use super::page::{self, BAD, BOLD, DIM, DOUBTFUL, GOOD, PLAIN, Page};
use super::view::Report;
use crate::commands::audit::Audited;
use crate::mutation::{Counts, Miss, MutantResult, MutantStatus, UndecidedReason};
use crate::outcome::Outcome;
use crate::text::counted;
use crate::warning::Warning;

/// Of the lines whose mutants a test kills, so many are named.
const MAX_PLACES: usize = 8;

impl Report for Audited {
    fn write(&self, page: &mut Page) {
        let tests = counted(self.tests.len(), "test");
        page.put(BOLD, &self.name).line(PLAIN, format!(": {tests} against mutants of {}", self.solutions.join(", ")));
        self.write_tests(page);
        self.write_kills(page);
        self.write_undecided(page);
        self.write_missed(page);
        page.end().warnings(&self.warnings);
        self.write_conclusion(page);
    }

    fn has_failure(&self) -> bool {
        self.mutants.missed > 0
    }

    fn warnings(&self) -> Vec<&Warning> {
        self.warnings.iter().collect()
    }

    fn errors(&self) -> Vec<String> {
        let blind = self.guards.iter().filter(|guard| guard.is_blind_checker());
        let mut errors: Vec<_> = blind.map(|guard| format!("{} accepts every damaged output", guard.title())).collect();
        if self.mutants.killed + self.mutants.missed == 0 {
            errors.push("nothing can be concluded: no mutant was killed or missed".to_owned());
        }
        errors
    }
}

impl Audited {
    /// Such as `loop.rs:12`.
    pub(super) fn place(&self, trial: &MutantResult) -> String {
        let names = page::short_names(self.solutions.iter().map(String::as_str));
        let name = self.solutions.iter().position(|name| *name == trial.solution).map_or("", |index| names[index]);
        format!("{name}:{}", trial.change.line)
    }

    fn write_tests(&self, page: &mut Page) {
        page.summary(&self.summary);
        if let Some(common) = &self.duplicates.commonest_answer {
            let percent = 100 * common.tests / self.tests.len();
            page.line(
                DIM,
                format!("  the commonest answer is {}, in {} tests ({percent}%)", common.answer, common.tests),
            );
        }
        for guard in &self.guards {
            let tried: usize = guard.probes.iter().map(|probe| probe.tried).sum();
            let spared: usize =
                guard.probes.iter().map(|probe| probe.accepted + usize::from(probe.error.is_some())).sum();
            let damaged = counted(tried, &format!("damaged {}", guard.guarded()));
            page.line(DIM, format!("  {} rejects {} of {damaged}", guard.title(), tried - spared));
        }
    }

    fn write_kills(&self, page: &mut Page) {
        let killers: Vec<_> = self.tests.iter().filter(|test| !test.kills.is_empty()).collect();
        let Some(width) = killers.iter().map(|test| test.name.chars().count()).max() else { return };
        page.end().put(GOOD, "killed").line(PLAIN, ", each by the shortest test that can:");
        for test in killers {
            let mut places: Vec<_> = test.kills.iter().map(|&index| self.place(&self.trials[index])).collect();
            places.dedup();
            if places.len() > MAX_PLACES {
                places.splice(MAX_PLACES.., ["…".to_owned()]);
            }
            page.put(PLAIN, format!("  {:width$} {:>4}  ", test.name, test.kills.len())).line(DIM, places.join(" "));
        }
    }

    fn write_undecided(&self, page: &mut Page) {
        if self.mutants.undecided > 0 {
            page.end().put(DOUBTFUL, "undecided").line(PLAIN, ", which may be harmless or may hide a gap:");
        }
        for trial in &self.trials {
            let MutantStatus::Undecided { doubt, cases } = trial.fate else { continue };
            self.write_change(page, trial, &doubt_in_words(doubt, cases));
        }
    }

    /// Mutants that the same input breaks are shown together, with the failure of the last.
    fn write_missed(&self, page: &mut Page) {
        let mut missed: Vec<(&MutantResult, &Miss)> = Vec::new();
        for trial in &self.trials {
            if let MutantStatus::Missed(miss) = &trial.fate {
                missed.push((trial, miss));
            }
        }
        missed.sort_by_key(|(_, miss)| (miss.size, &miss.input_file));
        for alike in missed.chunk_by(|a, b| a.1.input_file == b.1.input_file) {
            let (last, miss) = alike[alike.len() - 1];
            let mutants = counted(alike.len(), "mutant");
            page.end()
                .put(BAD, "missed")
                .line(PLAIN, format!(": an input of size {} breaks {mutants} that the tests pass", miss.size));
            alike.iter().for_each(|(trial, miss)| self.write_change(page, trial, &miss.verdict.to_string()));
            let which = if alike.len() > 1 { format!("the last, at {}: ", self.place(last)) } else { String::new() };
            page.line(PLAIN, format!("  {which}{}", miss.evidence.reason))
                .evidence(&miss.evidence)
                .block("saved", &miss.input_file);
        }
    }

    fn write_change(&self, page: &mut Page, trial: &MutantResult, remark: &str) {
        let change = &trial.change;
        let kind = format!("{:?}", change.kind).to_lowercase();
        let places = if change.places > 1 { format!(" in {} places", change.places) } else { String::new() };
        page.put(BOLD, format!("  {}", self.place(trial))).line(DIM, format!(" ({kind}{places}) {remark}"));
        page.line(DIM, format!("    - {}", change.before)).line(PLAIN, format!("    + {}", change.after));
    }

    fn write_conclusion(&self, page: &mut Page) {
        let Counts { killed, missed, undecided, uncompiled, untried } = self.mutants;
        if let Some(first) = self.regressions.first() {
            let folder = crate::files::folder_of(first.as_ref()).display();
            page.line(
                PLAIN,
                format!("added {} to {folder}; audit again to confirm", counted(self.regressions.len(), "test")),
            );
        } else if missed > 0 {
            page.line(PLAIN, "--fix adds these inputs to the tests");
        }
        match self.outcome() {
            Outcome::Passed => page.put(GOOD, "passed"),
            Outcome::Failed => page.put(BAD, "FAILED"),
            // The line that says why comes last.
            _ => page.put(PLAIN, "mutants"),
        };
        let untried = if untried > 0 { format!(", {untried} untried") } else { String::new() };
        page.put(PLAIN, format!(": {killed} killed, {missed} missed, {undecided} undecided{untried}"));
        page.line(DIM, format!(" ({uncompiled} did not compile, {:.1} s, seed {})", self.seconds, self.seed));
    }
}

pub fn doubt_in_words(doubt: UndecidedReason, cases: u64) -> String {
    match doubt {
        UndecidedReason::Unbroken if cases == 0 => "every input drawn is a test already".to_owned(),
        UndecidedReason::Unbroken => format!("passes {} too", counted(cases, "other input")),
        UndecidedReason::Unstressed => "met no other input".to_owned(),
        UndecidedReason::SameProgram => "compiles to the same program".to_owned(),
        UndecidedReason::Varies => "its verdict varies between runs".to_owned(),
        UndecidedReason::Disputed => "the right solutions disagree where it fails".to_owned(),
        UndecidedReason::Unjudged => "the checker or interactor broke on it".to_owned(),
    }
}
