//! Where the test cases of one input are.

use std::ops::Range;

/// Byte ranges in one input.
#[derive(Clone, Debug)]
pub struct CaseSplit {
    /// Of the number that says how many there are, unless they run up to an end.
    pub(super) count: Option<Range<usize>>,
    /// Never empty.
    pub(super) cases: Vec<Range<usize>>,
}

impl CaseSplit {
    pub fn count(&self) -> usize {
        self.cases.len()
    }

    /// The lines of one test case. They count from 0.
    pub fn lines<'a>(&self, input: &'a str, case: usize) -> &'a str {
        &input[self.cases[case].clone()]
    }

    /// The input with only these test cases, of which there must be one at least.
    pub fn select(&self, input: &str, cases: Range<usize>) -> String {
        let mut header = input[..self.cases[0].start].to_owned();
        if let Some(count) = self.count.clone() {
            header.replace_range(count, &cases.len().to_string());
        }
        let footer = &input[self.cases[self.count() - 1].end..];
        [&header, &input[self.cases[cases.start].start..self.cases[cases.end - 1].end], footer].concat()
    }
}
