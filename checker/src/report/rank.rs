//! The table of `duipai rank`.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::page::{BAD, BOLD, DIM, DOUBTFUL, GOOD, PLAIN, Page};
use super::view::Report;
use crate::commands::rank::Ranked;
use crate::rank::{Contestant, Entry};
use crate::text::{self, counted, points};
use crate::verdict::Verdict;
use crate::warning::Warning;

/// The only column that is aligned on the left.
const NAME_COLUMN: usize = 1;

type Row = Vec<(Style, String)>;

impl Report for Ranked {
    fn write(&self, page: &mut Page) {
        let contestants = &self.standings.contestants;
        let counts = [counted(contestants.len(), "contestant"), counted(self.problems.len(), "problem")];
        page.put(BOLD, &self.title).line(PLAIN, format!(": {}", counts.join(", ")));
        let names = self.problems.iter().map(|problem| problem.name.as_str());
        let header = ["rank", "name", "total"].into_iter().chain(names).map(|title| (DIM, on_one_line(title)));
        table(page, &[header.collect()].into_iter().chain(contestants.iter().map(row)).collect::<Vec<_>>());
        page.line(DIM, format!("  {} now, and {} kept from before", counted(self.new_runs, "run"), self.kept_runs));
        page.warnings(&self.warnings);
    }

    fn warnings(&self) -> Vec<&Warning> {
        self.warnings.iter().collect()
    }
}

fn row(contestant: &Contestant) -> Row {
    let start = [
        (PLAIN, contestant.rank.to_string()),
        (PLAIN, on_one_line(&contestant.name)),
        (BOLD, points(contestant.score)),
    ];
    start.into_iter().chain(contestant.problems.iter().map(cell)).collect()
}

fn cell(Entry { marks, .. }: &Entry) -> (Style, String) {
    match marks.verdict {
        None if marks.error.is_some() => (DOUBTFUL, "?".to_owned()),
        None => (DIM, "-".to_owned()),
        Some(Verdict::Ac) => (GOOD, points(marks.score)),
        Some(verdict) => {
            (if marks.score > 0.0 { DOUBTFUL } else { BAD }, format!("{verdict} {:>3}", points(marks.score)))
        }
    }
}

/// As the page will show it, so that its width is known.
fn on_one_line(name: &str) -> String {
    text::visible(name.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn table(page: &mut Page, rows: &[Row]) {
    let widest = |column: usize| rows.iter().map(|row| row[column].1.width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(widest).collect();
    for row in rows {
        for (column, (style, text)) in row.iter().enumerate() {
            let padding = " ".repeat(widths[column] - text.width());
            let (before, after) = if column == NAME_COLUMN { ("", &*padding) } else { (&*padding, "") };
            page.put(PLAIN, format!("  {before}")).put(*style, text).put(PLAIN, after);
        }
        page.end();
    }
}
