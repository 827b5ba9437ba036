//! The warnings and notes of an export or an import.

use serde::Serialize;

use crate::warning::{Warning, WarningKind};

/// What the user has to know about a translation between formats.
#[derive(Default, Serialize)]
pub struct Remarks {
    /// What did not survive it.
    pub warnings: Vec<Warning>,
    /// What was decided for the user, or is left for them to do.
    pub notes: Vec<String>,
}

impl Remarks {
    pub(super) fn left_out(&mut self, message: impl Into<String>) {
        self.warn(WarningKind::LeftOut, message.into());
    }

    pub(super) fn warn(&mut self, kind: WarningKind, message: String) {
        if self.warnings.iter().all(|warning| warning.message != message) {
            self.warnings.push(kind.saying(message));
        }
    }

    pub(super) fn note(&mut self, message: impl Into<String>) {
        self.notes.push(message.into());
    }
}

/// The first few of what may be many names.
pub fn first_few<S: AsRef<str>>(names: &[S]) -> String {
    const MAX_SHOWN: usize = 5;
    let shown: Vec<_> = names.iter().take(MAX_SHOWN).map(AsRef::as_ref).collect();
    let more = if names.len() > MAX_SHOWN { format!(" and {} more", names.len() - MAX_SHOWN) } else { String::new() };
    shown.join(", ") + &more
}
