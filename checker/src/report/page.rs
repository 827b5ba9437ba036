//! Text for a terminal. Everything that is put on a page is escaped, so only its styles can drive one.

use std::fmt::{Display, Write};

use anstyle::{AnsiColor, Style};

use crate::inputs::Summary;
use crate::judging::Evidence;
use crate::text::{self, counted};
use crate::verdict::Verdict;
use crate::warning::Warning;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default();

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
        evidence.sections().iter().fold(self, |page, (title, body)| page.block(title, body))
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
