//! Cases from an input format: the smallest ones in order, and drawn ones of every size.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::Result;
use duipai_generators::{Format, Hints, Input, TestCases};

use super::case::Case;
use super::drawing::Drawing;
use super::large_answers::{Answering, LargeAnswers};
use super::schedule::{Growth, Schedule, Slot, Values};
use super::source::Source;
use super::validation::Validation;
use crate::process::{self, Runner};
use crate::warning::Warning;

/// Whole sizes are enumerated while their inputs number no more than this.
const MAX_ENUMERATED: usize = 1000;
const MAX_ENUMERATED_BYTES: usize = 1 << 20;
/// When even the least size has more, its simplest few still open the run.
const MIN_ENUMERATED: usize = 8;
/// Two in five drawn cases are varied after the ramp, if they are no larger than this.
const MAX_VARIED_BYTES: usize = 16 << 10;
/// One drawn case in so many is a variation of a sample.
const SAMPLE_PERIOD: u64 = 6;
/// The sizes of the test cases that fill an input.
const TEST_CASE_SIZES: [u64; 8] = [2, 3, 4, 5, 6, 8, 12, 30];
/// So many early cases have Thue-Morse words, and one in a thousand after them.
const EARLY_THUE_MORSE: u64 = 6;

/// The time for one step of drawing: this share of the search's time, within these bounds.
const SHARE_FOR_A_STEP: u32 = 5;
const STEP_TIME: RangeInclusive<Duration> = Duration::from_millis(250)..=Duration::from_secs(2);

/// What steers the drawing, besides the format.
#[derive(Default)]
pub struct Guidance<'a, 's> {
    pub hints: Hints,
    pub samples: &'s [Case],
    pub answering: Option<Answering<'a>>,
    /// That of the whole search, if it has one.
    pub time: Option<Duration>,
}

pub struct FormatSource<'a> {
    format: &'a Format,
    validation: &'a Validation,
    hints: Hints,
    /// Inputs that someone chose, which often have a structure that drawn ones lack.
    samples: Vec<Input>,
    large_answers: Option<LargeAnswers<'a>>,
    drawing: Drawing,
    test_cases: Option<TestCases>,
    enumerated: Vec<Input>,
    /// Whether the format has no other inputs.
    is_exhausted: bool,
    pub schedule: Schedule,
}

/// How a drawn case is made.
enum Method<'a> {
    Plain,
    Varied,
    VariedSample(&'a Input),
    Planned(Values),
    ThueMorse,
    /// Many test cases of at most this size: the simplest ones, or else drawn ones.
    Filled {
        test_cases: &'a TestCases,
        size: u64,
        is_simplest: bool,
    },
}

impl<'a> FormatSource<'a> {
    pub fn new(format: &'a Format, validation: &'a Validation, guidance: Guidance<'a, '_>, seed: u64) -> Self {
        let Guidance { hints, samples, answering, time } = guidance;
        let step_time = time.map_or(Duration::MAX, |time| time / SHARE_FOR_A_STEP);
        let step_time = step_time.clamp(*STEP_TIME.start(), *STEP_TIME.end());
        let (enumerated, least_fresh) = smallest_inputs(format, step_time);
        let (is_exhausted, least_fresh) = (least_fresh.is_none(), least_fresh.unwrap_or(*format.sizes().start()));
        let drawing = Drawing::new(step_time);
        let schedule = Schedule::new(seed, enumerated.len(), least_fresh, format.sizes(), growth(format, &drawing));
        let samples = samples.iter().filter_map(|case| case.parsed.clone()).filter(can_vary).collect();
        let large_answers = answering.map(|answering| LargeAnswers::new(format, answering, seed, step_time));
        Self {
            format,
            validation,
            hints,
            samples,
            large_answers,
            drawing,
            test_cases: TestCases::of(format),
            enumerated,
            is_exhausted,
            schedule,
        }
    }

    /// `number` counts the drawn cases after the ramp.
    fn method(&self, number: Option<u64>, choice: u64) -> Method<'_> {
        let Some(number) = number else { return Method::Plain };
        // The lowest bits choose among generators.
        let choice = choice >> 32;
        match &self.test_cases {
            Some(test_cases) if number.is_multiple_of(4) => {
                let size = TEST_CASE_SIZES[choice as usize % TEST_CASE_SIZES.len()];
                Method::Filled { test_cases, size, is_simplest: number == 0 }
            }
            _ if (number % 8 == 7 && number / 8 < EARLY_THUE_MORSE) || number % 1000 == 999 => Method::ThueMorse,
            _ if number % SAMPLE_PERIOD == 1 && !self.samples.is_empty() => {
                Method::VariedSample(&self.samples[choice as usize % self.samples.len()])
            }
            _ if choice % 5 < 2 => Method::Varied,
            _ => Method::Plain,
        }
    }

    fn draw(&self, runner: &mut Runner, method: Method, seed: u64, size: u64) -> Input {
        let special = match method {
            Method::Plain => None,
            Method::Varied => return self.draw_varied(self.format, seed, size),
            Method::VariedSample(sample) => self.format.vary(sample, &self.hints, seed),
            Method::Planned(Values::Uniform) => self.drawing.draw_uniform(self.format, seed, size),
            Method::Planned(Values::Greatest) => {
                self.format.with_greatest_values(&self.drawing.draw(self.format, seed, size))
            }
            Method::Planned(Values::LargeAnswer(rank)) => {
                self.large_answers.as_ref().and_then(|large_answers| large_answers.input(runner, rank, size))
            }
            Method::ThueMorse => self.format.with_thue_morse_words(&self.format.draw(seed, 2 + seed % 4), seed),
            Method::Filled { test_cases, is_simplest: true, .. } => {
                test_cases.join(test_cases.single().enumerate(u64::MAX))
            }
            Method::Filled { test_cases, size, is_simplest: false } => {
                let single = test_cases.single();
                let singles = (0u64..).map(|number| (seed << 20) + number).map(|seed| match seed % 3 {
                    0 => self.draw_varied(single, seed, size),
                    _ => single.draw(seed, size - seed % 2),
                });
                test_cases.join(singles)
            }
        };
        special.unwrap_or_else(|| self.drawing.draw(self.format, seed, size))
    }

    fn draw_varied(&self, format: &Format, seed: u64, size: u64) -> Input {
        let input = self.drawing.draw(format, seed, size);
        if !can_vary(&input) {
            return input;
        }
        format.vary(&input, &self.hints, seed).unwrap_or(input)
    }
}

impl Source for FormatSource<'_> {
    fn case(&self, runner: &mut Runner, index: u64) -> Result<Option<Case>> {
        let input = match self.schedule.slot(index) {
            Slot::Enumerated(position) => self.enumerated[position].clone(),
            Slot::Drawn { size, seed, values: Some(values), .. } => {
                self.draw(runner, Method::Planned(values), seed, size)
            }
            Slot::Drawn { size, seed, choice, after_ramp, .. } => {
                self.draw(runner, self.method(after_ramp, choice), seed, size)
            }
        };
        Ok(self.validation.consult_validators(runner, input.into())?.ok())
    }

    fn planned_size(&self, index: u64) -> Option<u64> {
        match self.schedule.slot(index) {
            Slot::Enumerated(position) => Some(self.enumerated[position].size()),
            Slot::Drawn { size, .. } => self.size_of_test_cases(index).or(Some(size)),
        }
    }

    fn with_values_up_to(&self, runner: &mut Runner, case: &Case, max_value: u64) -> Result<Option<Case>> {
        let scaled = case.parsed.as_ref().and_then(|parsed| self.format.with_values_up_to(parsed, max_value));
        let Some(scaled) = scaled else { return Ok(None) };
        Ok(self.validation.consult_validators(runner, scaled.into())?.ok())
    }

    fn distinct_count(&self) -> Option<u64> {
        self.is_exhausted.then_some(self.enumerated.len() as u64)
    }

    fn warning(&self) -> Option<Warning> {
        self.drawing.warning()
    }

    fn size_of_test_cases(&self, index: u64) -> Option<u64> {
        self.test_cases.as_ref()?;
        let Slot::Drawn { choice, after_ramp, values: None, .. } = self.schedule.slot(index) else { return None };
        match self.method(after_ramp, choice) {
            Method::Filled { size, .. } => Some(size),
            _ => None,
        }
    }
}

/// Also returns the least size that has other inputs, if any has.
fn smallest_inputs(format: &Format, time: Duration) -> (Vec<Input>, Option<u64>) {
    let (mut inputs, mut bytes) = (Vec::<Input>::new(), 0);
    let started = Instant::now();
    let mut listing = format.enumerate(u64::MAX);
    for input in listing.by_ref() {
        let is_late = started.elapsed() > time || process::is_interrupted();
        bytes += input.text().len();
        if inputs.len() == MAX_ENUMERATED || bytes > MAX_ENUMERATED_BYTES || is_late {
            let whole_sizes = inputs.partition_point(|earlier| earlier.size() < input.size());
            inputs.truncate(whole_sizes.max(MIN_ENUMERATED));
            return (inputs, Some(input.size()));
        }
        inputs.push(input);
    }
    (inputs, (!listing.is_complete()).then(|| *format.sizes().start()))
}

fn can_vary(input: &Input) -> bool {
    input.text().len() <= MAX_VARIED_BYTES
}

fn growth(format: &Format, drawing: &Drawing) -> Growth {
    const MAX_SHORT_SIZE: u64 = 256;
    let greatest = *format.sizes().end();
    let tried_size = greatest.min(MAX_SHORT_SIZE);
    match drawing.draw(format, 0, tried_size).text().len() as u64 >= tried_size {
        false => Growth::None,
        true if greatest <= MAX_SHORT_SIZE => Growth::Bounded,
        true => Growth::Long,
    }
}
