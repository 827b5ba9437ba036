//! Decides how many test cases go into one input: enough that the programs' start counts for little.

use std::time::Duration;

use crate::search::knowledge::Knowledge;
use crate::search::strategy::{Observation, Seen};

const FIRST_COUNT: usize = 4;
/// Programs that start slowly have time for few runs, so their first packs are larger.
const MAX_FIRST_DOUBLINGS: u32 = 8;
const GROWTH: usize = 4;
/// A packed case may take this long, or this many times as long as the smallest one.
const TIME: Duration = Duration::from_millis(20);
const TIMES_THE_LEAST: u32 = 8;

pub struct Packing {
    next: usize,
    /// What the latest result says that a pack may hold.
    most: usize,
}

impl Default for Packing {
    fn default() -> Self {
        Self { next: FIRST_COUNT, most: usize::MAX }
    }
}

impl Packing {
    /// `None` for a format without test cases.
    pub fn next_count(&mut self, knowledge: &Knowledge) -> Option<usize> {
        let test_cases = knowledge.space.formatted.as_ref()?.test_cases.as_ref()?;
        let least = FIRST_COUNT << (2 * knowledge.costs.slowness_of_start()).min(MAX_FIRST_DOUBLINGS);
        let count = self.next.max(least).min(self.most).min(test_cases.max_count()).max(2);
        self.next = count * GROWTH;
        Some(count)
    }

    pub fn observe(&mut self, knowledge: &Knowledge, Observation { proposal, seen, time }: &Observation) {
        let (count, wanted) = (proposal.test_cases(), TIME.max(knowledge.costs.least() * TIMES_THE_LEAST));
        self.most = match (seen, time) {
            _ if !proposal.is_packed() => self.most,
            // One test case that is not valid spoils the whole input.
            (Seen::Refused | Seen::Unanswered, _) => count / GROWTH,
            (_, Some(time)) => (count as f64 * wanted.div_duration_f64(*time)) as usize,
            (_, None) => count * GROWTH,
        };
    }
}
