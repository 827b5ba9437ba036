//! What a person needs to see of a failure: short, and safe to print.

use std::io::Cursor;

use duipai_generators::layout::Figure;
use serde::Serialize;

use super::attempt::Attempt;
use super::helper::Helper;
use crate::blob::Blob;
use crate::compare::{Comparison, Context, Difference};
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
    /// The one that fails, where the input holds several.
    pub test_case: Option<TestCase>,
    /// Those of that test case, or else of the input.
    #[serde(skip)]
    pub figures: Vec<Figure>,
    /// The one that found the difference, by which lines are marked.
    #[serde(skip)]
    pub comparison: Option<Comparison>,
}

#[derive(Clone, Debug, Serialize)]
pub struct TestCase {
    /// From 1.
    pub number: usize,
    pub count: usize,
    pub input: String,
    /// Its own part of each, where that can be told.
    pub answer: Option<String>,
    pub output: Option<String>,
    /// Whether the solution does something else when the case is the only one.
    pub depends_on_earlier_cases: bool,
    /// Whether the answer may end on another line.
    pub is_end_guessed: bool,
}

#[derive(Serialize)]
pub struct Section {
    pub title: String,
    pub body: String,
    /// The lines that differ, counted from 0.
    pub marked: Vec<usize>,
    pub has_figures: bool,
}

impl Section {
    fn new(title: &str, body: &str) -> Self {
        Self { title: title.to_owned(), body: body.to_owned(), marked: Vec::new(), has_figures: false }
    }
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
            answer: answer.map(text::excerpt),
            output: text::excerpt(&attempt.outcome.output),
            stderr: stderr_excerpt(&attempt.outcome.stderr),
            transcript: text::last_lines(&attempt.transcript, 20),
            ..Self::default()
        }
    }

    /// Adds a picture, if the problem can draw one. The failure stands without it.
    pub fn illustrated(mut self, harness: &Harness, problem: &Problem, input: &Blob) -> Self {
        const MAX_BYTES: u64 = 1 << 10;
        self.comparison = self.comparison.or(self.difference.is_some().then(|| problem.manifest.comparison()));
        let Some(listed) = problem.manifest.picture.as_ref().filter(|_| input.len() <= MAX_BYTES) else { return self };
        let draw = |helper: Helper| harness.with_runner(|runner| helper.produce(runner, &[], input, Start::Cold));
        match Helper::build(harness, problem, "picture program", listed).and_then(draw) {
            Ok(picture) => self.picture = text::first_lines(&picture.head(1 << 16).unwrap_or_default(), 80),
            Err(error) => harness.note(&format!("no picture: {error:#}")),
        }
        self
    }

    /// The parts that have something to show, in the order to show them.
    pub fn sections(&self) -> Vec<Section> {
        let is_dialogue = !self.transcript.is_empty();
        let contrast = self.difference.as_ref().map(|d| format!("expected {}\nfound    {}", d.expected, d.found));
        let unless_empty = |title: &str, text: &String| (!text.is_empty()).then(|| Section::new(title, text));
        let (input, answer, output) = match &self.test_case {
            Some(case) => (
                Section::new(&format!("test case {} of {}", case.number, case.count), &case.input),
                &case.answer,
                case.output.as_ref(),
            ),
            None => (Section::new("input", &self.input), &self.answer, Some(&self.output)),
        };
        let marked = answer
            .as_ref()
            .zip(output)
            .map(|(answer, output)| self.differing_lines(answer, output))
            .unwrap_or_default();
        let side = |title: &str, text: Option<&String>| {
            text.filter(|_| !is_dialogue).map(|text| Section { marked: marked.clone(), ..Section::new(title, text) })
        };
        let whole = self.test_case.as_ref().filter(|case| case.depends_on_earlier_cases).map(|_| {
            Section::new(
                "whole input (alone, that case comes out otherwise, so an earlier one leaves something behind)",
                &self.input,
            )
        });
        let is_end_guessed = self.test_case.as_ref().is_some_and(|case| case.is_end_guessed);
        let sections = [
            self.crash.as_ref().map(|crash| Section::new("crash", crash)),
            contrast.map(|contrast| Section::new("difference", &contrast)),
            Some(Section { has_figures: true, ..input }),
            unless_empty("picture", &self.picture),
            side(if is_end_guessed { "expected (where it ends is a guess)" } else { "expected" }, answer.as_ref()),
            side("output", output),
            whole,
            unless_empty("transcript (> solution, < interactor)", &self.transcript),
            unless_empty("stderr", &self.stderr),
        ];
        sections.into_iter().flatten().collect()
    }

    /// Of two excerpts, up to where either is cut.
    fn differing_lines(&self, answer: &str, output: &str) -> Vec<usize> {
        let Some(comparison) = self.comparison else { return Vec::new() };
        let (answer, output): (Vec<_>, Vec<_>) = (answer.lines().collect(), output.lines().collect());
        let pair = |index: usize| [&answer, &output].map(|lines| lines.get(index).copied().unwrap_or_default());
        let is_note = |line: &&str| *line == "…" || (line.starts_with('(') && line.ends_with(" bytes in all)"));
        let differs = |&index: &usize| {
            let [expected, found] = pair(index).map(Cursor::new);
            matches!(comparison.first_difference(expected, found), Ok(Some(_)))
        };
        (0..answer.len().max(output.len()))
            .take_while(|&index| !pair(index).iter().any(is_note))
            .filter(differs)
            .collect()
    }
}

impl std::fmt::Display for Evidence {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.reason)?;
        self.sections().iter().try_for_each(|section| formatter.write_str(&text::block(&section.title, &section.body)))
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
