//! Adds to the evidence of a failure the test case that fails, and the figures in it.

use std::cmp::Reverse;
use std::ops::Range;

use super::printed::{Printed, text_of};
use super::splitter::Splitter;
use crate::blob::Blob;
use crate::judging::{Attempt, Evidence, Expect, TestCase};
use crate::text;
use crate::trial::Trial;
use crate::verdict::Verdict;

/// So many lines are tried as the end of a case's answer, and so many words after each are compared.
const MAX_ANSWER_LINES: usize = 200;
const MAX_COMPARED_WORDS: usize = 10_000;
const MAX_DRAWN_LINES: usize = 26;

impl Trial<'_> {
    /// The failure stands without it, so nothing here is an error.
    pub fn explain(&self, evidence: &mut Evidence, input: &Blob, answer: Option<&Blob>, attempt: &Attempt) {
        let differing_answer = answer.filter(|_| attempt.difference.is_some() && self.unsettled.has_several_answers);
        let given_up = differing_answer.and_then(|answer| self.given_up(input, answer, &attempt.outcome.output));
        if let Some(given_up) = &given_up {
            (evidence.reason, evidence.difference) = (given_up.reason(), None);
        }
        evidence.comparison = evidence.difference.is_some().then_some(self.judge.comparison);

        let mut drawn = input.clone();
        if let Some(splitter) = Splitter::new(self, input) {
            let failure = Failure { splitter: &splitter, attempt, answer: answer.and_then(Printed::of) };
            let case = given_up.map_or_else(|| failure.case(), |given_up| given_up.case());
            evidence.test_case = case.and_then(|case| failure.describe(case));
            if let Some(shown) = &evidence.test_case {
                drawn = splitter.input_of(shown.number - 1..shown.number);
            }
        }
        let outline = self.judge.layout.as_ref().zip(text_of(&drawn)).and_then(|(layout, text)| layout.outline(&text));
        let is_one_case = outline.as_ref().is_some_and(|it| it.cases.as_ref().is_none_or(|cases| cases.count() == 1));
        evidence.figures = outline.filter(|_| is_one_case).map(|outline| outline.figures).unwrap_or_default();
        // A figure is of little use without all of its numbers.
        let is_drawn_whole = evidence.test_case.is_none() && !evidence.figures.is_empty();
        if let Some(text) = text_of(input).filter(|text| is_drawn_whole && text.lines().count() <= MAX_DRAWN_LINES) {
            evidence.input = text::first_lines(text.as_bytes(), MAX_DRAWN_LINES);
        }
    }
}

struct Failure<'a> {
    splitter: &'a Splitter<'a>,
    attempt: &'a Attempt,
    answer: Option<Printed>,
}

impl Failure<'_> {
    fn case(&self) -> Option<usize> {
        let Self { splitter, attempt, .. } = self;
        match attempt.verdict {
            // A wrong guess makes an input on which any program may crash.
            Verdict::Re if splitter.is_guess => None,
            Verdict::Re => splitter.first_case(|count| Some(!splitter.run(0..count, Expect::Anything)?.passed())),
            Verdict::Wa if splitter.trial.reference.is_some() => splitter
                .first_case(|count| Some(!splitter.run(0..count, Expect::Answer(&splitter.answer(count)?))?.passed())),
            Verdict::Wa if attempt.difference.is_some() => {
                let word = self.start_of_differing_line()?;
                splitter.first_case(|count| Some(splitter.output(0..count)?.len() > word))
            }
            Verdict::Wa => case_named_in(&attempt.reason).filter(|&case| case < splitter.count()),
            _ => None,
        }
    }

    /// As a word of the answer. A case that prints too little shows its difference only in the next one's words.
    fn start_of_differing_line(&self) -> Option<usize> {
        let (difference, output) = (self.attempt.difference.as_ref()?, text_of(&self.attempt.outcome.output)?);
        let earlier_lines = output.split('\n').take(difference.line as usize - 1);
        let word = earlier_lines.flat_map(str::split_ascii_whitespace).count() + difference.token as usize - 1;
        Some(self.answer.as_ref()?.lines.iter().find(|line| line.contains(&word)).map_or(word, |line| line.start))
    }

    fn describe(&self, case: usize) -> Option<TestCase> {
        let Self { splitter, attempt, .. } = self;
        let excerpt = |text: &str| text::excerpt(&text.to_owned().into());
        let mut shown = TestCase {
            number: case + 1,
            count: splitter.count(),
            input: excerpt(splitter.cases.lines(&splitter.input, case).trim_start_matches('\n')),
            answer: None,
            output: None,
            depends_on_earlier_cases: false,
            is_end_guessed: false,
        };
        let may_depend = case > 0 && !splitter.is_guess;
        if attempt.verdict == Verdict::Re {
            shown.depends_on_earlier_cases = may_depend && splitter.output(case..case + 1).is_some();
            return Some(shown);
        }
        let output = Printed::of(&attempt.outcome.output)?;
        let words = splitter.words_in_output(&output, case).filter(|words| !splitter.is_guess || !words.is_empty())?;
        let found = output.text_of(words.clone());
        let differs = |alone: Printed| !alone.words_from(0).eq(found.split_ascii_whitespace());
        // "Case #2:" is "Case #1:" on its own.
        let is_numbered = found.to_lowercase().starts_with("case");
        shown.depends_on_earlier_cases =
            may_depend && !is_numbered && splitter.output(case..case + 1).is_some_and(differs);
        if let Some((expected, is_sure)) = self.expected(case, &output, words) {
            (shown.answer, shown.is_end_guessed) = (Some(excerpt(expected)), !is_sure);
        }
        shown.output = Some(excerpt(found));
        Some(shown)
    }

    /// `found` are the words of `output` for this case. Also says whether its end is sure.
    fn expected(&self, case: usize, output: &Printed, found: Range<usize>) -> Option<(&str, bool)> {
        let answer = self.answer.as_ref()?;
        let has_a_line_each = answer.lines.len() == self.splitter.count();
        let words =
            self.splitter.words_in_answer(answer, case).or_else(|| has_a_line_each.then(|| answer.lines[case].clone()));
        if let Some(words) = words {
            return Some((answer.text_of(words), true));
        }
        // It starts where the output does only if all before it is the same.
        self.start_of_differing_line().filter(|&word| word >= found.start)?;
        if case + 1 == self.splitter.count() {
            return Some((answer.text_of(found.start..answer.len()), true));
        }
        // It ends where the answer is most like the rest of the output again.
        let agreement = |end: usize| {
            let pairs = answer.words_from(end).zip(output.words_from(found.end)).take(MAX_COMPARED_WORDS);
            pairs.take_while(|(expected, found)| expected == found).count()
        };
        let is_whole_rest = |end: usize| answer.words_from(end).eq(output.words_from(found.end));
        let ends = answer.lines.iter().map(|line| line.end).filter(|&end| end > found.start).take(MAX_ANSWER_LINES);
        let end = ends.max_by_key(|&end| (is_whole_rest(end), agreement(end), Reverse(end.abs_diff(found.end))))?;
        Some((answer.text_of(found.start..end), is_whole_rest(end)))
    }
}

/// As in testlib's "(test case 3)" or a template's "test case 3:". The result counts from 0.
fn case_named_in(message: &str) -> Option<usize> {
    let message = message.to_lowercase();
    let after = message.split_once("case")?.1.trim_start_matches([' ', '#']);
    after.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok()?.checked_sub(1)
}
