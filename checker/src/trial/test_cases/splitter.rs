//! Runs programs on some of an input's test cases. Each method gives `None` where it cannot tell.

use std::ops::Range;
use std::time::Duration;

use duipai_generators::layout::CaseSplit;

use super::printed::{Printed, text_of};
use crate::blob::Blob;
use crate::deadline::Deadline;
use crate::judging::{Attempt, Expect};
use crate::trial::Trial;

/// No run is started after this long.
const TIME: Duration = Duration::from_secs(4);

pub struct Splitter<'a> {
    pub trial: &'a Trial<'a>,
    pub input: String,
    pub cases: CaseSplit,
    /// Whether there is no format, so that what look like test cases may be parts of one.
    pub is_guess: bool,
    deadline: Deadline,
}

impl<'a> Splitter<'a> {
    /// `None` unless the input has two test cases at least.
    pub fn new(trial: &'a Trial<'a>, input: &Blob) -> Option<Self> {
        let input = text_of(input).filter(|_| trial.judge.interactor.is_none())?;
        let outline = trial.judge.layout.as_ref().and_then(|layout| layout.outline(&input));
        let is_guess = outline.is_none();
        let cases = outline.map_or_else(|| CaseSplit::guess(&input), |outline| outline.cases)?;
        (cases.count() > 1).then(|| Self { trial, input, cases, is_guess, deadline: Deadline::after(TIME) })
    }

    pub fn count(&self) -> usize {
        self.cases.count()
    }

    pub fn input_of(&self, cases: Range<usize>) -> Blob {
        self.cases.select(&self.input, cases).into()
    }

    pub fn run(&self, cases: Range<usize>, expect: Expect) -> Option<Attempt> {
        let Trial { judge, solution, .. } = self.trial;
        let options = judge.options().without_rechecks().starting(judge.harness.fastest_start());
        let input = Some(self.input_of(cases)).filter(|_| !self.deadline.has_passed())?;
        judge.harness.with_runner(|runner| judge.run(runner, solution, &input, expect, options)).ok()
    }

    pub fn output(&self, cases: Range<usize>) -> Option<Printed> {
        if cases.is_empty() {
            return Printed::of(&Blob::default());
        }
        Printed::of(&self.run(cases, Expect::Anything).filter(Attempt::passed)?.outcome.output)
    }

    /// The reference's, for the first `count` cases.
    pub fn answer(&self, count: usize) -> Option<Blob> {
        let (reference, harness) = (self.trial.reference?, self.trial.judge.harness);
        if count == 0 {
            return Some(Blob::default());
        }
        let options = reference.options.without_rechecks().starting(harness.fastest_start());
        let input = Some(self.input_of(0..count)).filter(|_| !self.deadline.has_passed())?;
        harness.with_runner(|runner| reference.answer(runner, &input, Expect::Anything, options)).ok()?.ok()
    }

    /// Which words of the whole `output` are those of one case.
    pub fn words_in_output(&self, output: &Printed, case: usize) -> Option<Range<usize>> {
        let end = |count| self.output(0..count).filter(|start| output.starts_with(start)).map(|start| start.len());
        Some(end(case)?..end(case + 1)?)
    }

    /// The same for the reference's whole `answer`.
    pub fn words_in_answer(&self, answer: &Printed, case: usize) -> Option<Range<usize>> {
        let end = |count| {
            Printed::of(&self.answer(count)?).filter(|start| answer.starts_with(start)).map(|start| start.len())
        };
        Some(end(case)?..end(case + 1)?)
    }

    /// The case with which something begins to hold. `holds` is asked about a number of first cases, and is taken
    /// to be false of none and true of all.
    pub fn first_case(&self, holds: impl Fn(usize) -> Option<bool>) -> Option<usize> {
        let (mut without, mut with) = (0, self.count());
        while with - without > 1 {
            let middle = without.midpoint(with);
            *(if holds(middle)? { &mut with } else { &mut without }) = middle;
        }
        Some(without)
    }
}
