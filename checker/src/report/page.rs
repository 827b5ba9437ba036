//! Text for a terminal. Everything that is put on a page is escaped, so only its styles can drive one.

use std::fmt::{Display, Write};

use anstyle::{AnsiColor, Style};

use super::drawing;
use crate::inputs::Summary;
use crate::judging::{Evidence, Section};
use crate::text::{self, counted};
use crate::verdict::Verdict;
use crate::warning::Warning;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default();
const FIGURE: Style = AnsiColor::Cyan.on_default();

pub fn style_of(verdict: Verdict) -> Style {
    if verdict == Verdict::Ac { GOOD } else { BAD }
}

#[derive(Default)]
pub struct Page(String);

impl Page {
    pub fn put(&mut self, style: Style, text: impl Display) -> &mut Self {
        let _ = write!(self.0, "{style}{}{style:#}", text::visible(text.to_string()));
        self
    }

    pub fn line(&mut self, style: Style, text: impl Display) -> &mut Self {
        self.put(style, text).end()
    }

    pub fn end(&mut self) -> &mut Self {
        self.0.push('\n');
        self
    }

    pub fn rules(&mut self, rules: Option<&str>) -> &mut Self {
        rules.iter().for_each(|rules| _ = self.line(DIM, format!("  rules: {rules}")));
        self
    }

    /// A title, and text indented below it.
    pub fn block(&mut self, title: &str, body: &str) -> &mut Self {
        self.line(DIM, format!("  {title}:"));
        match body {
            "" => self.line(DIM, "    (empty)"),
            _ => self.line(PLAIN, format!("    {}", body.replace('\n', "\n    "))),
        }
    }

    pub fn evidence(&mut self, evidence: &Evidence) -> &mut Self {
        let drawings: Vec<_> = evidence.figures.iter().filter_map(drawing::lines).collect();
        let drawing = drawings.join(&String::new());
        for section in evidence.sections() {
            match section {
                Section { has_figures: true, .. } if !drawing.is_empty() => self.drawn(&section, &drawing),
                Section { ref marked, ref body, .. } if !marked.is_empty() && !body.is_empty() => self.marked(&section),
                _ => self.block(&section.title, &section.body),
            };
        }
        self
    }

    /// A single line needs no pointer.
    fn marked(&mut self, section: &Section) -> &mut Self {
        let has_several = section.body.contains('\n') || section.marked != [0];
        let pointer = if has_several { "  > " } else { "    " };
        self.line(DIM, format!("  {}:", section.title));
        for (index, line) in section.body.lines().enumerate() {
            match section.marked.contains(&index) {
                true => self.line(DOUBTFUL, format!("{pointer}{line}")),
                false => self.line(PLAIN, format!("    {line}")),
            };
        }
        self
    }

    /// The drawing stands beside the numbers, or below them if they are too wide.
    fn drawn(&mut self, section: &Section, drawing: &[String]) -> &mut Self {
        const MAX_WIDTH: usize = 70;
        let lines: Vec<_> = section.body.lines().collect();
        let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        if drawing.iter().any(|line| width + line.chars().count() > MAX_WIDTH) {
            return self.block(&section.title, &section.body).block("drawn", &drawing.join("\n"));
        }
        self.line(DIM, format!("  {}:", section.title));
        for index in 0..lines.len().max(drawing.len()) {
            let numbers = lines.get(index).copied().unwrap_or_default();
            match drawing.get(index).filter(|drawn| !drawn.is_empty()) {
                Some(drawn) => self.put(PLAIN, format!("    {numbers:width$}      ")).line(FIGURE, drawn),
                None => self.line(PLAIN, format!("    {numbers}")),
            };
        }
        self
    }

    pub fn warnings<'a>(&mut self, warnings: impl IntoIterator<Item = &'a Warning>) -> &mut Self {
        for Warning { kind, message, .. } in warnings {
            self.put(DOUBTFUL, format!("warning ({kind}): ")).line(PLAIN, message);
        }
        self
    }

    pub fn summary(&mut self, summary: &Summary) -> &mut Self {
        let about = if summary.estimated { "about " } else { "" };
        let inputs = counted(summary.distinct_inputs, "distinct input");
        let answers = match summary.distinct_answers {
            // An interactive problem has none.
            0 => String::new(),
            count => format!(", {}", counted(count, "distinct answer")),
        };
        let sizes = summary.sizes.map(|(least, most)| format!(", sizes {least} to {most}")).unwrap_or_default();
        self.line(DIM, format!("  {about}{inputs}{answers}{sizes}"));
        if !summary.unreached.is_empty() {
            self.line(DIM, format!("  bounds never reached: {}", summary.unreached.join(", ")));
        }
        self
    }

    /// With its styles as ANSI codes.
    pub fn styled(&self) -> &str {
        &self.0
    }
}

pub fn milliseconds(ms: f64) -> String {
    if ms < 100.0 { format!("{ms:.1} ms") } else { format!("{ms:.0} ms") }
}

pub fn mebibytes(kib: u64) -> String {
    format!("{:.1} MiB", kib as f64 / 1024.0)
}

/// Each name without the folders that they all share.
pub fn short_names<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Vec<&'a str> {
    let first = names.clone().next().unwrap_or_default();
    let is_shared = |length: &usize| names.clone().all(|name| name.starts_with(&first[..*length]));
    let shared = first.rmatch_indices('/').map(|(slash, _)| slash + 1).find(is_shared).unwrap_or(0);
    names.map(|name| &name[shared..]).collect()
}
