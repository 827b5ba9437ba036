//! The views of `new`, `export`, `import` and `pdf`.

use super::page::{self, DIM, PLAIN, Page};
use super::view::Report;
use crate::commands::export::Exported;
use crate::commands::import::Imported;
use crate::commands::new::Created;
use crate::commands::pdf::Typeset;
use crate::package::Remarks;
use crate::package::export::Part;
use crate::text::{counted, shell_line};
use crate::warning::Warning;

impl Report for Created {
    fn write(&self, page: &mut Page) {
        page.line(PLAIN, format!("{}: {}", self.folder, self.files.join(", ")));
        suggest_test(page, &self.folder);
    }
}

impl Report for Exported {
    fn write(&self, page: &mut Page) {
        let (tests, size) = (counted(self.tests, "test"), page::mebibytes(self.bytes >> 10));
        page.line(PLAIN, format!("{}: {tests}, {size}, in {}", self.name, self.path));
        for Part { name, path, tests } in &self.problems {
            page.line(PLAIN, format!("  {name}: {}, in {path}", counted(*tests, "test")));
        }
        remarks(page, &self.remarks);
    }

    fn warnings(&self) -> Vec<&Warning> {
        self.remarks.warnings.iter().collect()
    }
}

impl Report for Imported {
    fn write(&self, page: &mut Page) {
        let (tests, solutions) = (counted(self.tests, "test"), counted(self.solutions, "solution"));
        page.line(PLAIN, format!("{} ({}): {tests}, {solutions}, {} s", self.folder, self.format, self.time_limit));
        remarks(page, &self.remarks);
        suggest_test(page, &self.folder);
    }

    fn warnings(&self) -> Vec<&Warning> {
        self.remarks.warnings.iter().collect()
    }
}

impl Report for Typeset {
    fn write(&self, page: &mut Page) {
        let (problems, languages) = (counted(self.problems.len(), "problem"), self.languages.join(", "));
        page.line(PLAIN, format!("{}: {problems} in {languages}, typeset by {}", self.path, self.engine));
        remarks(page, &self.remarks);
    }

    fn warnings(&self) -> Vec<&Warning> {
        self.remarks.warnings.iter().collect()
    }
}

fn remarks(page: &mut Page, remarks: &Remarks) {
    page.warnings(&remarks.warnings);
    for note in &remarks.notes {
        page.put(DIM, "note: ").line(PLAIN, note);
    }
}

fn suggest_test(page: &mut Page, folder: &str) {
    page.put(DIM, "next: ").line(PLAIN, shell_line(["duipai", "test", folder]));
}
