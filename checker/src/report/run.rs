//! What `run` says after the program's own output.

use std::io::{self, IsTerminal};

use super::page::{BAD, DIM, PLAIN, Page, mebibytes, milliseconds};
use super::view::Report;
use crate::commands::run::Ran;

impl Report for Ran {
    fn write(&self, _: &mut Page) {}

    fn write_aside(&self, page: &mut Page) {
        if self.ends_in_a_line && io::stdout().is_terminal() {
            page.end();
        }
        if let Some(verdict) = self.verdict {
            page.put(PLAIN, format!("{}: ", self.name)).put(BAD, verdict).line(PLAIN, format!(", {}", self.reason));
        }
        // At the start of a line, where editors look for them.
        for place in self.compiler_message.iter().chain(&self.crash) {
            page.line(PLAIN, place);
        }
        if self.compiler_message.is_none() {
            page.line(DIM, format!("{}: {}, {}", self.name, milliseconds(self.cpu_ms), mebibytes(self.memory_kib)));
        }
    }

    fn has_failure(&self) -> bool {
        self.verdict.is_some()
    }
}
