//! Finds the test cases of an input that has no format.

use std::ops::Range;

use super::cases::CaseSplit;

const MAX_FIXED_LINES: usize = 4;

impl CaseSplit {
    /// The first line must hold only their number. Each case is taken to have the same number of lines, apart from as
    /// many as one of the numbers on its first line says. `None` unless just one such split uses up the input.
    pub fn guess(input: &str) -> Option<CaseSplit> {
        let mut offset = 0;
        let mut lines: Vec<Range<usize>> = Vec::new();
        for line in input.split_inclusive('\n') {
            lines.extend((!line.trim().is_empty()).then_some(offset..offset + line.len()));
            offset += line.len();
        }
        let (first, rest) = lines.split_first()?;
        let count: usize = input[first.clone()].trim().parse().ok().filter(|count| (2..=rest.len()).contains(count))?;
        let number = |line: &Range<usize>, place: usize| {
            input[line.clone()].split_whitespace().nth(place)?.parse::<usize>().ok()
        };

        let mut splits = Vec::from_iter(split(rest, count, |_| Some(rest.len() / count)));
        for (place, fixed) in (0..3).flat_map(|place| (0..=MAX_FIXED_LINES).map(move |fixed| (place, fixed))) {
            splits.extend(split(rest, count, |line| number(line, place)?.checked_add(fixed)));
        }
        splits.dedup();
        let [cases] = <[_; 1]>::try_from(splits).ok()?;
        let digits = first.start..first.start + input[first.clone()].trim_end().len();
        Some(CaseSplit { count: Some(digits), cases })
    }
}

/// `length` gives the number of lines of the case that starts with a line.
fn split(
    mut lines: &[Range<usize>],
    count: usize,
    length: impl Fn(&Range<usize>) -> Option<usize>,
) -> Option<Vec<Range<usize>>> {
    let mut cases = Vec::new();
    for _ in 0..count {
        let case;
        (case, lines) = lines.split_at_checked(length(lines.first()?)?)?;
        cases.push(case.first()?.start..case.last()?.end);
    }
    lines.is_empty().then_some(cases)
}
