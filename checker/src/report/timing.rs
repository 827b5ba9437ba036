//! The view of `duipai time`.

use super::grid;
use super::page::{self, BAD, BOLD, DIM, DOUBTFUL, GOOD, PLAIN, Page, mebibytes, milliseconds};
use super::view::Report;
use crate::commands::time::Timed;
use crate::text::counted;
use crate::timing::{Advice, Extreme, Role, Timing};
use crate::verdict::Verdict;
use crate::warning::Warning;

pub const COLUMNS: [&str; 7] = ["median", "spread", "runs", "memory", "ratio", "exponent", "slowest test"];

impl Report for Timed {
    fn write(&self, page: &mut Page) {
        let size = self.size.map(|size| format!(" of size {size}")).unwrap_or_default();
        let tests = counted(self.tests.len(), "test") + &size;
        page.put(BOLD, &self.name).line(PLAIN, format!(": {tests}, {} s, {} MiB", self.time_limit, self.memory_limit));
        let names = self.short_names();
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        let rows: Vec<_> = self.solutions.iter().map(figures).collect();
        let aligned = |cells: &[String; 7]| {
            let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
            let pad = |column: usize| format!("  {:>1$}", cells[column], width(column).max(COLUMNS[column].len()));
            format!("{}  {}", (0..6).map(pad).collect::<String>(), cells[6]).trim_end().to_owned()
        };
        page.line(DIM, format!("  {:width$}     {}", "", aligned(&COLUMNS.map(str::to_owned))));
        for ((timing, name), row) in self.solutions.iter().zip(&names).zip(&rows) {
            let style = match (&timing.complaint, timing.verdict) {
                (Some(_), _) => BAD,
                (None, Verdict::Ac) => GOOD,
                (None, _) => DOUBTFUL,
            };
            page.put(PLAIN, format!("  {name:width$}  ")).put(style, format!("{:3}", timing.verdict));
            page.line(PLAIN, aligned(row));
        }
        for (timing, name) in self.solutions.iter().zip(&names) {
            remarks(timing).iter().for_each(|remark| _ = page.line(DIM, format!("  {name}: {remark}")));
        }
        if let Some(advice) = &self.limit {
            page.end().line(BOLD, suggestion(advice));
            grounds(advice).iter().for_each(|ground| _ = page.line(PLAIN, format!("  {ground}")));
        }
        page.warnings(&self.warnings);
        for Timing { name, complaint, compiler_message, failure, .. } in &self.solutions {
            grid::shortfall(page, name, complaint, compiler_message, failure);
        }
    }

    fn has_failure(&self) -> bool {
        self.solutions.iter().any(|timing| timing.complaint.is_some())
    }

    fn warnings(&self) -> Vec<&Warning> {
        self.warnings.iter().collect()
    }
}

impl Timed {
    pub(super) fn short_names(&self) -> Vec<&str> {
        page::short_names(self.solutions.iter().map(|timing| timing.name.as_str()))
    }
}

/// A solution's cells under [`COLUMNS`].
pub fn figures(timing: &Timing) -> [String; 7] {
    let over = if timing.stopped { "> " } else { "" };
    let spread = timing.min_ms.zip(timing.max_ms).filter(|_| timing.runs > 1);
    let cells = [
        timing.cpu_ms.map(|ms| format!("{over}{}", milliseconds(ms))),
        spread.map(|(least, most)| format!("{}-{}", milliseconds(least).trim_end_matches(" ms"), milliseconds(most))),
        timing.cpu_ms.map(|_| timing.runs.to_string()),
        timing.memory_kib.map(mebibytes),
        timing.ratio.map(|ratio| format!("{over}{ratio:.*}", if ratio < 100.0 { 1 } else { 0 })),
        timing.growth.exponent.map(|exponent| format!("{exponent:.1}")),
        timing.slowest_test.clone(),
    ];
    cells.map(|cell| cell.unwrap_or("-".to_owned()))
}

/// What its figures do not say.
pub fn remarks(timing: &Timing) -> Vec<String> {
    let reach = (timing.role == Role::BruteForce).then(|| "a brute force, run only up to its max_size".to_owned());
    let note = timing.growth.exponent_note.as_ref().map(|note| match (timing.cpu_ms, timing.growth.exponent) {
        (None, _) => format!("not timed, because {note}"),
        (_, None) => format!("no exponent, because {note}"),
        (_, Some(_)) => format!("exponent {note}"),
    });
    reach.into_iter().chain(note).collect()
}

pub fn suggestion(advice: &Advice) -> String {
    match advice.suggested_seconds {
        Some(seconds) => format!("suggested time limit: {seconds} s"),
        None => "no time limit can be suggested".to_owned(),
    }
}

pub fn grounds(advice: &Advice) -> [String; 2] {
    let took = |Extreme { name, cpu_ms, stopped }: &Extreme| {
        format!("{name}, {}{}", if *stopped { "over " } else { "" }, milliseconds(*cpu_ms))
    };
    let slow = advice.fastest_too_slow.as_ref().map_or("none was timed".to_owned(), took);
    [format!("slowest right solution: {}", took(&advice.slowest_right)), format!("fastest too-slow solution: {slow}")]
}
