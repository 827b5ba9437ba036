//! What a person needs to see of a failure: short, and safe to print.

use serde::Serialize;

use super::attempt::Attempt;
use super::helper::Helper;
use crate::blob::Blob;
use crate::compare::{Context, Difference};
use crate::harness::Harness;
use crate::problem::Problem;
use crate::process::{Ending, Start};
use crate::text;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Evidence {
    pub reason: String,
    /// The line of the source at which it crashed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crash: Option<String>,
    #[serde(skip)]
    pub ending: Option<Ending>,
    pub difference: Option<QuotedDifference>,
    pub input: String,
    /// The problem's own drawing of a small input.
    pub picture: String,
    pub answer: Option<String>,
    pub output: String,
    pub stderr: String,
    pub transcript: String,
}

/// The two sides of the first difference, quoted.
#[derive(Clone, Debug, Serialize)]
pub struct QuotedDifference {
    pub line: u64,
    pub token: u64,
    pub expected: String,
    pub found: String,
}

impl Evidence {
    pub fn of(attempt: &Attempt, input: &Blob, answer: Option<&Blob>) -> Self {
        let place = |difference: &Difference| {
            let what = if difference.in_whitespace { "the whitespace differs" } else { "first difference" };
            format!("{what} at line {}, token {}", difference.line, difference.token)
        };
        Self {
            reason: attempt.difference.as_ref().map_or(attempt.reason.clone(), place),
            difference: attempt.difference.as_ref().map(|difference| QuotedDifference {
                line: difference.line,
                token: difference.token,
                expected: quote(&difference.expected),
                found: quote(&difference.found),
            }),
            crash: None,
            ending: Some(attempt.outcome.ending),
            input: text::excerpt(input),
            picture: String::new(),
            answer: answer.map(text::excerpt),
            output: text::excerpt(&attempt.outcome.output),
            stderr: stderr_excerpt(&attempt.outcome.stderr),
            transcript: text::last_lines(&attempt.transcript, 20),
        }
    }

    /// Adds a picture, if the problem can draw one. The failure stands without it.
    pub fn illustrated(mut self, harness: &Harness, problem: &Problem, input: &Blob) -> Self {
        const MAX_BYTES: u64 = 1 << 10;
        let Some(listed) = problem.manifest.picture.as_ref().filter(|_| input.len() <= MAX_BYTES) else { return self };
        let draw = |helper: Helper| harness.with_runner(|runner| helper.produce(runner, &[], input, Start::Cold));
        match Helper::build(harness, problem, "picture program", listed).and_then(draw) {
            Ok(picture) => self.picture = text::first_lines(&picture.head(1 << 16).unwrap_or_default(), 80),
            Err(error) => harness.note(&format!("no picture: {error:#}")),
        }
        self
    }

    /// The titled parts that have something to show, in the order to show them.
    pub fn sections(&self) -> Vec<(&'static str, String)> {
        let is_dialogue = !self.transcript.is_empty();
        let contrast = self.difference.as_ref().map(|d| format!("expected {}\nfound    {}", d.expected, d.found));
        let unless_empty = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
        let sections = [
            ("crash", self.crash.clone()),
            ("difference", contrast),
            ("input", Some(self.input.clone())),
            ("picture", unless_empty(&self.picture)),
            ("expected", self.answer.clone().filter(|_| !is_dialogue)),
            ("output", Some(self.output.clone()).filter(|_| !is_dialogue)),
            ("transcript (> solution, < interactor)", unless_empty(&self.transcript)),
            ("stderr", unless_empty(&self.stderr)),
        ];
        sections.into_iter().filter_map(|(title, body)| Some((title, body?))).collect()
    }
}

impl std::fmt::Display for Evidence {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.reason)?;
        self.sections().iter().try_for_each(|(title, body)| formatter.write_str(&text::block(title, body)))
    }
}

fn quote(context: &Context) -> String {
    let mark = |cut| if cut { "…" } else { "" };
    match context.bytes.is_empty() {
        true => "the end of the output".to_owned(),
        false => format!("{}{}{}", mark(context.cut_before), text::quoted(&context.bytes), mark(context.cut_after)),
    }
}

/// The end of stderr, except that AddressSanitizer's report says the most at its start.
fn stderr_excerpt(stderr: &[u8]) -> String {
    const REPORT: &[u8] = b"ERROR: AddressSanitizer";
    match stderr.windows(REPORT.len()).position(|window| window == REPORT) {
        Some(start) => text::first_lines(&stderr[start..], 20),
        None => text::last_lines(stderr, 12),
    }
}
