//! Views of the commands' results. Nothing below this module prints.

mod audit;
mod grid;
mod html;
mod package;
mod page;
mod stress;
mod terminal;
mod test;
mod timing;

use serde::Serialize;

pub use html::{Html, HtmlFile};
pub use terminal::{Terminal, print, print_error};

use crate::generate::Generated;
use crate::text::counted;
use page::{PLAIN, Page};

/// The exit status. Of several, the greatest holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    AsExpected = 0,
    Failed = 1,
    Inconclusive = 2,
    Interrupted = 130,
}

impl Status {
    fn failed_if(failed: bool) -> Self {
        if failed { Self::Failed } else { Self::AsExpected }
    }
}

/// What a command returns.
pub trait Report: Serialize {
    fn write(&self, page: &mut Page);

    fn status(&self) -> Status {
        Status::AsExpected
    }

    fn has_warnings(&self) -> bool {
        false
    }

    /// Reasons why parts of it prove nothing. They go to stderr, like any error.
    fn errors(&self) -> Vec<String> {
        Vec::new()
    }
}

pub fn text(report: &impl Report) -> String {
    let mut page = Page::default();
    report.write(&mut page);
    page.styled().to_owned()
}

pub fn json(report: &impl Serialize) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Document<'a, T> {
        version: u32,
        #[serde(flatten)]
        report: &'a T,
    }
    let text = serde_json::to_string_pretty(&Document { version: 1, report })?;
    // JSON lets these control characters through, and a terminal would obey them.
    let is_control = |c: char| ('\u{7f}'..='\u{9f}').contains(&c);
    Ok(text.chars().fold(String::new(), |mut safe, c| {
        if is_control(c) {
            safe += &format!("\\u{:04x}", c as u32)
        } else {
            safe.push(c)
        }
        safe
    }) + "\n")
}

impl Report for Generated {
    fn write(&self, page: &mut Page) {
        let (tests, size) = (counted(self.tests.len(), "test"), page::mebibytes(self.bytes >> 10));
        page.line(PLAIN, format!("{}: {tests}, {size}, in {}", self.name, self.folder)).warnings(&self.warnings);
    }

    fn has_warnings(&self) -> bool {
        !self.warnings.is_empty()
    }
}
