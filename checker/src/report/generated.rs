//! The view of `duipai gen`.

use super::page::{self, PLAIN, Page};
use super::view::Report;
use crate::commands::r#gen::Generated;
use crate::text::counted;
use crate::warning::Warning;

impl Report for Generated {
    fn write(&self, page: &mut Page) {
        let (tests, size) = (counted(self.tests.len(), "test"), page::mebibytes(self.bytes >> 10));
        page.line(PLAIN, format!("{}: {tests}, {size}, in {}", self.name, self.folder)).warnings(&self.warnings);
    }

    fn warnings(&self) -> Vec<&Warning> {
        self.warnings.iter().collect()
    }
}
