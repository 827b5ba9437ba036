//! Fills one input with many small test cases, so that one run of a program tries them all.

use rustc_hash::FxHashSet;

use super::tape::Tape;
use crate::format::Format;
use crate::input::Input;
use crate::model::Id;
use crate::shrink::replay::replay;
use crate::walk::Entry;

/// An input stops growing at about this many values, so that its run stays short.
const MAX_ENTRIES: usize = 40_000;
/// After this many repeats in a row, the test cases on offer are taken to have run out.
const MAX_REPEATS: usize = 200;

/// A format whose input is a number of test cases, and then those cases.
#[derive(Clone, Debug)]
pub struct TestCases {
    whole: Format,
    single: Format,
    repeat: Id,
    max_count: usize,
}

impl TestCases {
    /// `None` unless the format is a count and its `cases`.
    pub fn of(format: &Format) -> Option<TestCases> {
        let model = &format.model;
        let [count, _line_end, repeat] = model.siblings(0, model.nodes.len()).collect::<Vec<_>>()[..] else {
            return None;
        };
        model.nodes[repeat].repeat().filter(|block| block.is_cases && block.count.variables() == [count])?;
        let single = format.narrowed(&format!("{}: 1..1", model.nodes[count].name)).ok()?;
        let max_count = usize::try_from(model.declared_spans()[count].hi).ok().filter(|&most| most > 1)?;
        Some(TestCases { whole: format.clone(), single, repeat, max_count })
    }

    /// The format of the inputs that hold one test case.
    pub fn single(&self) -> &Format {
        &self.single
    }

    pub fn max_count(&self) -> usize {
        self.max_count
    }

    /// One input with as many of the distinct `singles` as fit.
    pub fn join(&self, singles: impl Iterator<Item = Input>) -> Option<Input> {
        let model = &self.whole.model;
        let mut entries = vec![Entry { id: 0, value: 0 }];
        // Where each test case ends.
        let mut ends = Vec::new();
        let (mut seen, mut repeats) = (FxHashSet::default(), 0);
        for single in singles {
            let tape = Tape::of(model, &single)?;
            repeats = if seen.insert(single.into_text()) { 0 } else { repeats + 1 };
            if repeats == 0 {
                entries.extend(tape.entries.iter().skip_while(|entry| entry.id != self.repeat));
                ends.push(entries.len());
            }
            if ends.len() == self.max_count || entries.len() > MAX_ENTRIES || repeats > MAX_REPEATS {
                break;
            }
        }
        // A bound on a sum makes the replay change the last ones, which are then left out.
        let mut count = ends.len();
        while count > 0 {
            entries.truncate(ends[count - 1]);
            entries[0].value = count as i64;
            count = match replay(model, &entries, u64::MAX) {
                Some((input, replayed)) if replayed == entries => return Some(input),
                _ => count * 3 / 4,
            };
        }
        None
    }
}
