//! Lists every input in order of size: of the whole format, and of the format with only a few values in each field.

use std::time::{Duration, Instant};

use duipai_generators::{Format, Input, Inputs};

use super::packing::Packing;
use crate::search::bounds::Bounds;
use crate::search::knowledge::Knowledge;
use crate::search::proposal::{Fit, Origin, Pack, Proposal};
use crate::search::space::Formatted;
use crate::search::strategy::{Observation, Random, Seen, Strategy};

/// With wide values the whole format never gets past its least size, so these many values are listed apart.
const FEW_VALUES: [u64; 3] = [2, 3, 5];
/// The simplest inputs run one at a time, so that the first failure needs no shrinking.
const FIRST_UNPACKED: u64 = 16;
/// Listing holds up every worker, so a pack has at most so many inputs, and may take this long.
const MAX_PACK: usize = 1000;
const TOO_SLOW: Duration = Duration::from_millis(500);

pub struct Exhaustive {
    /// The first is of the whole format, if it still has inputs.
    lists: Vec<List>,
    packing: Packing,
    proposed: u64,
    /// Proposals whose results are still to come.
    under_way: u64,
    has_listed_all: bool,
    has_skipped: bool,
}

struct List {
    /// `None` until it is first needed, since narrowing a format takes time.
    rest: Option<Inputs>,
    next: Option<Input>,
    format: Format,
    few_values: Option<u64>,
}

impl Exhaustive {
    pub fn new(formatted: &Formatted) -> Self {
        let single = formatted.test_cases.as_ref().map_or(&formatted.format, |test_cases| test_cases.single());
        let list = |format: &Format, few_values| List { rest: None, next: None, format: format.clone(), few_values };
        let narrowed = FEW_VALUES.into_iter().map(|count| list(single, Some(count)));
        let lists = [list(single, None)].into_iter().chain(narrowed).collect();
        // Inputs of several test cases are not listed.
        let has_skipped = formatted.test_cases.is_some();
        Self { lists, packing: Packing::default(), proposed: 0, under_way: 0, has_listed_all: false, has_skipped }
    }

    /// Up to `count` inputs of the list at `place`. It is dropped when it ends, or if its inputs are hard to find.
    fn take(&mut self, place: usize, count: usize, knowledge: &Knowledge) -> Vec<Input> {
        let (list, mut inputs, started) = (&mut self.lists[place], Vec::new(), Instant::now());
        loop {
            if started.elapsed() > TOO_SLOW {
                self.lists.remove(place);
                break;
            } else if inputs.len() == count {
                break;
            }
            let Some(next) = list.peek(knowledge.space.greatest()) else {
                self.has_listed_all |= list.is_whole();
                self.lists.remove(place);
                break;
            };
            let bounds = Bounds { size: next.size(), magnitude: next.magnitude() };
            if !knowledge.costs.is_known(bounds) {
                break;
            }
            inputs.extend(list.next.take());
        }
        inputs
    }
}

impl List {
    fn peek(&mut self, max_size: u64) -> Option<&Input> {
        if self.rest.is_none() {
            let format =
                self.few_values.map_or(Some(self.format.clone()), |count| self.format.with_few_values(count))?;
            self.rest = Some(format.enumerate(max_size));
        }
        if self.next.is_none() {
            self.next = self.rest.as_mut()?.next();
        }
        self.next.as_ref()
    }

    fn is_whole(&self) -> bool {
        self.few_values.is_none() && self.rest.as_ref().is_some_and(Inputs::is_complete)
    }
}

impl Strategy for Exhaustive {
    fn propose(&mut self, knowledge: &Knowledge, _: &mut Random) -> Option<Proposal> {
        let count = (self.proposed >= FIRST_UNPACKED).then(|| self.packing.next_count(knowledge)).flatten();
        let mut inputs = Vec::new();
        for turn in self.proposed as usize..self.proposed as usize + self.lists.len() {
            if inputs.is_empty() && !self.lists.is_empty() {
                inputs = self.take(turn % self.lists.len(), count.map_or(1, |count| count.min(MAX_PACK)), knowledge);
            }
        }
        let size = inputs.last()?.size();
        (self.proposed, self.under_way) = (self.proposed + 1, self.under_way + 1);
        let origin = match inputs.len() {
            1 => Origin::Listed(Box::new(inputs.remove(0))),
            _ => Origin::Packed(Pack::Listed(inputs)),
        };
        Some(Proposal::new(origin, size, Fit::Exact))
    }

    fn observe(&mut self, knowledge: &mut Knowledge, observation: &Observation) -> bool {
        self.packing.observe(knowledge, observation);
        self.under_way -= 1;
        self.has_skipped |= matches!(observation.seen, Seen::Nothing | Seen::Unanswered);
        false
    }

    fn has_tried_everything(&self) -> bool {
        self.has_listed_all && self.under_way == 0 && !self.has_skipped
    }
}
