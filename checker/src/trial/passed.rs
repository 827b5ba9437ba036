//! The few passed cases that are worth keeping after a search, in constant memory.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use crate::blob::Blob;
use crate::inputs::Case;
use crate::program::Counts;

const MAX_LARGEST: usize = 4;
const MAX_PIONEERS: usize = 24;
const MAX_SMALL: usize = 400;
const SMALL_BYTES: u64 = 4 << 10;

#[derive(Default)]
pub struct PassedCases {
    /// With the solution's CPU time on it.
    pub slowest: Option<(Case, Duration)>,
    /// The longest first.
    largest: Vec<Case>,
    /// The first ones of the search.
    small: Vec<Case>,
    /// The latest that ran some branch of the solution for the first time. Nobody has answered them.
    pioneers: VecDeque<Case>,
    branches: HashSet<u32>,
}

impl PassedCases {
    pub fn record(&mut self, mut case: Case, cpu: Duration) {
        // Only the text is needed, and that is cheap to clone.
        case.parsed = None;
        if self.slowest.as_ref().is_none_or(|(_, slowest)| cpu > *slowest) {
            self.slowest = Some((case.clone(), cpu));
        }
        let place = self.largest.partition_point(|kept| kept.input.len() >= case.input.len());
        if place < MAX_LARGEST {
            self.largest.insert(place, case.clone());
            self.largest.truncate(MAX_LARGEST);
        }
        let bytes = case.input.len() + case.answer.as_ref().map_or(0, Blob::len);
        if self.small.len() < MAX_SMALL && bytes <= SMALL_BYTES {
            self.small.push(case);
        }
    }

    pub fn record_counted(&mut self, case: Case, counts: &Counts) {
        let known = self.branches.len();
        self.branches.extend(counts.iter().map(|(branch, _)| branch));
        if self.branches.len() > known {
            self.pioneers.push_front(Case { parsed: None, ..case });
            self.pioneers.truncate(MAX_PIONEERS);
        }
    }

    /// Where only the reference can tell a valid input.
    pub fn forget_unanswered(&mut self) {
        self.slowest.take_if(|(case, _)| case.answer.is_none());
        self.largest.retain(|case| case.answer.is_some());
        self.small.retain(|case| case.answer.is_some());
        self.pioneers.clear();
    }

    /// Those that are nearest to the limits: the largest, the slowest, and the next largest.
    pub fn hardest(&self) -> impl Iterator<Item = &Case> {
        let slowest = self.slowest.iter().map(|(case, _)| case);
        self.largest.iter().take(1).chain(slowest).chain(self.largest.iter().skip(1))
    }

    /// Those that reach the rarest code come first.
    pub fn pioneers(&self) -> impl Iterator<Item = &Case> {
        self.pioneers.iter()
    }

    /// The small ones, in an order in which any first few are spread over them all.
    pub fn spread(&self) -> impl Iterator<Item = &Case> {
        const STRIDE: usize = 37;
        (0..STRIDE).flat_map(|start| self.small.iter().skip(start).step_by(STRIDE))
    }
}
