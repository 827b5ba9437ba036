//! The views of `duipai format` and `duipai listen`.

use super::page::{BAD, DIM, GOOD, PLAIN, Page};
use super::view::Report;
use crate::commands::format::Described;
use crate::commands::listen::Received;
use crate::text::counted;
use crate::warning::Warning;

impl Report for Described {
    /// Without drawn inputs or checked files, it is itself a format.
    fn write(&self, page: &mut Page) {
        if self.drawn.is_empty() && self.checked.is_empty() {
            self.annotated.lines().for_each(|line| _ = page.line(PLAIN, line));
            self.remarks().iter().for_each(|remark| _ = page.line(DIM, format!("# {remark}")));
        }
        if !self.drawn.is_empty() {
            page.put(PLAIN, self.drawn.join("\n"));
        }
        for checked in &self.checked {
            match &checked.cause {
                None => page.line(GOOD, format!("{}: valid", checked.file)),
                Some(cause) => page.put(BAD, format!("{}: not valid: ", checked.file)).line(PLAIN, cause),
            };
        }
    }

    fn has_failure(&self) -> bool {
        self.checked.iter().any(|checked| !checked.valid)
    }

    fn warnings(&self) -> Vec<&Warning> {
        self.warnings.iter().collect()
    }

    fn write_aside(&self, page: &mut Page) {
        page.warnings(&self.warnings);
    }

    fn errors(&self) -> Vec<String> {
        let cause = if self.interactive {
            "the problem is interactive, so its input has no format"
        } else if self.draft.is_some() {
            "no format that fits the samples could be read; complete the draft, and give it as --input"
        } else {
            "no format that fits the samples could be read"
        };
        self.format.is_none().then(|| cause.to_owned()).into_iter().collect()
    }
}

impl Described {
    fn remarks(&self) -> Vec<String> {
        let guessed = (!self.guessed.is_empty()).then(|| format!("guessed: {}", self.guessed.join(", ")));
        let samples = (self.samples > 0).then(|| counted(self.samples, "sample"));
        let facts: Vec<_> = samples.into_iter().chain(self.rules.iter().cloned()).collect();
        guessed.into_iter().chain((!facts.is_empty()).then(|| facts.join(", "))).collect()
    }
}

impl Report for Received {
    fn write(&self, page: &mut Page) {
        self.folders.iter().for_each(|folder| _ = page.line(PLAIN, folder));
    }
}
