//! A ranklist as CSV that Excel opens rightly.

use std::path::Path;

use anyhow::Result;

use crate::blob::Blob;
use crate::commands::rank::Ranked;
use crate::files::BOM;
use crate::own_file::OwnFile;
use crate::text::points;

const FIRST_COLUMNS: [&str; 3] = ["rank", "name", "total"];
const MONTHS: &str = "january february march april may june july august september october november december";

pub struct CsvFile(OwnFile);

impl CsvFile {
    pub fn claim(path: &Path) -> Result<Self> {
        let is_ranklist = |file: &Blob| file.starts_with(&[BOM, FIRST_COLUMNS.join(",").as_bytes()].concat());
        OwnFile::claim(path, "ranklist", is_ranklist).map(Self)
    }

    pub fn write(&self, ranked: &Ranked) -> Result<()> {
        // Without the BOM, Excel reads UTF-8 in the system's code page.
        let mut sheet = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(BOM.to_vec());
        let problems = ranked.problems.iter().map(|problem| as_text(&problem.name));
        sheet.write_record(FIRST_COLUMNS.map(str::to_owned).into_iter().chain(problems))?;
        for contestant in &ranked.standings.contestants {
            let start = [contestant.rank.to_string(), as_text(&contestant.name), points(contestant.score)];
            let scores = contestant.problems.iter().map(|entry| points(entry.marks.score));
            sheet.write_record(start.into_iter().chain(scores))?;
        }
        self.0.write(&sheet.into_inner()?.into())
    }
}

/// An apostrophe keeps a name from being a formula. A tab, which does not show, keeps it from being a number or a date.
fn as_text(name: &str) -> String {
    let name = name.replace(char::is_control, " ");
    // Where lists are written with semicolons, Excel starts a cell after each.
    let parts = name.split(';').map(|part| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    });
    let name = parts.collect::<Vec<_>>().join(";");
    if may_be_a_value(&name) { format!("\t{name}") } else { name }
}

/// Such as `007`, `1-2`, `1e5`, `Mar 3`, `2026年3月` and `TRUE`.
fn may_be_a_value(name: &str) -> bool {
    let name = name.trim().to_lowercase();
    let first_word = name.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_month = first_word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(first_word));
    let has_number = name.contains(char::is_numeric) && !name.starts_with('\'');
    (has_number && (first_word.is_empty() || is_month)) || ["true", "false"].contains(&&*name) || name.starts_with('#')
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn names_stay_text() {
        for name in ["Ann", "张三", "GD-0001", "mark2", "May"] {
            assert_eq!(as_text(name), name);
        }
        for name in ["007", "20260101123456789", "1-2", "1e5", "Mar 3", "SEPT2", "(5)", "2026年3月", "TRUE", "#N"] {
            assert_eq!(as_text(name), format!("\t{name}"));
        }
        for name in ["=1+1", "+86", "-x", "@SUM(A1)", " =1", "＝1"] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        assert_eq!(as_text("a;=1\n"), "a;'=1 ");
    }
}
