//! The view of `duipai template`.

use super::page::{DIM, PLAIN, Page};
use super::view::Report;
use crate::commands::template::Template;

impl Report for Template {
    fn write(&self, page: &mut Page) {
        page.put(PLAIN, &self.source);
    }

    fn write_aside(&self, page: &mut Page) {
        if self.reads_nothing {
            let advice = "the problem is interactive, so the program reads nothing yet; \
                for an interactor, give the format of the hidden test instead of the statement";
            page.put(DIM, "note: ").line(PLAIN, advice);
        }
    }
}
