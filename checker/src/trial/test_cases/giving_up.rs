//! However many right answers a problem has, a solution is wrong if it says that there is none where there is one.

use super::printed::Printed;
use super::splitter::Splitter;
use crate::blob::Blob;
use crate::text;
use crate::trial::Trial;

/// Without a reference, every case needs a run of its own.
const MAX_CASES_WITHOUT_REFERENCE: usize = 100;

/// Where the solution has printed the statement's word for "no answer", and the answer has not. Cases count from 0.
pub enum GivenUp {
    In(usize),
    /// The answer says so fewer times, and nothing tells in which cases.
    InOneOf(Vec<usize>),
}

impl GivenUp {
    pub fn case(&self) -> Option<usize> {
        if let Self::In(case) = self { Some(*case) } else { None }
    }

    pub fn reason(&self) -> String {
        let Self::InOneOf(cases) = self else { return "it says that there is no answer, and there is one".to_owned() };
        let numbers = text::listed(cases.iter().map(|case| (case + 1).to_string()));
        format!("it says that there is no answer in the test cases {numbers}, and one of them at least has an answer")
    }
}

impl Trial<'_> {
    pub fn given_up(&self, input: &Blob, answer: &Blob, output: &Blob) -> Option<GivenUp> {
        let output = Printed::of(output).filter(|output| self.refusals_in(output) > 0)?;
        let answer = Printed::of(answer).filter(|answer| answer.len() > 0)?;
        if self.is_refusal(&output.text) {
            return (self.refusals_in(&answer) == 0).then_some(GivenUp::In(0));
        }
        // Elsewhere such a line may be a part of an answer, like a -1 among other numbers.
        let splitter = Splitter::new(self, input)?;
        if !splitter.is_guess && [&output, &answer].iter().all(|printed| printed.lines.len() == splitter.count()) {
            let is_refused =
                |printed: &Printed, case: usize| self.is_refusal(printed.text_of(printed.lines[case].clone()));
            let case = (0..splitter.count()).find(|&case| is_refused(&output, case) && !is_refused(&answer, case))?;
            return Some(GivenUp::In(case));
        }
        if self.refusals_in(&output) <= self.refusals_in(&answer) {
            return None;
        }
        match self.reference {
            Some(_) => self.given_up_against_reference(&splitter, &answer, &output),
            None => self.given_up_too_often(&splitter, &answer, &output),
        }
    }

    fn given_up_against_reference(&self, splitter: &Splitter, answer: &Printed, output: &Printed) -> Option<GivenUp> {
        let case = splitter.first_case(|count| {
            Some(
                self.refusals_in(&splitter.output(0..count)?)
                    > self.refusals_in(&Printed::of(&splitter.answer(count)?)?),
            )
        })?;
        let found = output.text_of(splitter.words_in_output(output, case)?);
        let expected = answer.text_of(splitter.words_in_answer(answer, case)?);
        (self.is_refusal(found) && !self.is_refusal(expected)).then_some(GivenUp::In(case))
    }

    /// The answer cannot have more cases without an answer than lines that say so.
    fn given_up_too_often(&self, splitter: &Splitter, answer: &Printed, output: &Printed) -> Option<GivenUp> {
        let (mut start, mut refused) = (0, Vec::new());
        for case in 0..splitter.count().min(MAX_CASES_WITHOUT_REFERENCE) {
            let end = splitter.output(0..case + 1).filter(|so_far| output.starts_with(so_far))?.len();
            refused.extend(self.is_refusal(output.text_of(start..end)).then_some(case));
            start = end;
        }
        let allowed = self.refusals_in(answer);
        (refused.len() > allowed)
            .then(|| if allowed == 0 { GivenUp::In(refused[0]) } else { GivenUp::InOneOf(refused) })
    }

    fn is_refusal(&self, text: &str) -> bool {
        self.unsettled.no_answer.iter().any(|word| word.eq_ignore_ascii_case(text.trim()))
    }

    fn refusals_in(&self, printed: &Printed) -> usize {
        printed.text.lines().filter(|line| self.is_refusal(line)).count()
    }
}
