//! Learns which inputs a reference can answer, by their size and by the magnitude of their values.

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::reference::NoAnswer;
use crate::verdict::Verdict;

/// No brute force has an excuse for failing an input of at most this size, unless its values are large.
const SMALL: Extent = Extent { size: 8, magnitude: 20 };
/// A reference that is too slow this often before its first answer is broken.
const MAX_FAILURES_BEFORE_AN_ANSWER: usize = 3;

/// What makes an input hard for a brute force.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Extent {
    pub size: u64,
    pub magnitude: u64,
}

impl Extent {
    fn is_at_least(self, other: Self) -> bool {
        self.size >= other.size && self.magnitude >= other.magnitude
    }
}

#[derive(Clone, Default)]
pub struct Reach {
    /// Those that no other answered input exceeds in both ways.
    answered: Vec<Extent>,
    /// An input that is at least one of these in both ways is out of reach.
    excluded: Vec<Extent>,
    failures: usize,
}

impl Reach {
    pub fn covers(&self, extent: Extent) -> bool {
        !self.excluded.iter().any(|&excluded| extent.is_at_least(excluded))
    }

    /// `None` if the size is out of reach whatever the values are.
    pub fn max_magnitude_at(&self, size: u64) -> Option<u64> {
        let applying = self.excluded.iter().filter(|excluded| size >= excluded.size);
        applying.map(|excluded| excluded.magnitude).min().unwrap_or(u64::MAX).checked_sub(1)
    }

    pub fn record_answer(&mut self, extent: Extent) {
        if !self.answered.iter().any(|answered| answered.is_at_least(extent)) {
            self.answered.retain(|&answered| !extent.is_at_least(answered));
            self.answered.push(extent);
        }
    }

    /// Narrows the reach. A failure that neither size nor magnitude excuses is an error.
    pub fn record_failure(&mut self, failure: NoAnswer, extent: Extent) -> Result<()> {
        let is_excused = match failure.verdict {
            _ if failure.is_too_costly() && self.answered.is_empty() => {
                !SMALL.is_at_least(extent) && self.failures + 1 < MAX_FAILURES_BEFORE_AN_ANSWER
            }
            _ if failure.is_too_costly() => !SMALL.is_at_least(extent),
            Verdict::Re => extent.size > SMALL.size && self.max_size(0).is_some_and(|most| extent.size > most),
            _ => false,
        };
        if !is_excused {
            return Err(broken_reference(failure, extent));
        }
        self.failures += 1;
        if !failure.is_too_costly() {
            self.exclude(Extent { size: extent.size, magnitude: 0 });
        } else if !self.answered.is_empty() {
            self.exclude(self.too_costly_from(extent));
        }
        Ok(())
    }

    /// For inputs that the search can do without, so that no failure on them is an error.
    pub fn record_optional_failure(&mut self, failure: NoAnswer, extent: Extent) {
        let may_answer_less = failure.is_too_costly() && self.max_size(0).is_some_and(|most| most < extent.size);
        self.exclude(Extent { size: if may_answer_less { extent.size } else { 0 }, magnitude: 0 });
    }

    fn exclude(&mut self, extent: Extent) {
        self.excluded.retain(|excluded| !excluded.is_at_least(extent));
        self.excluded.push(extent);
    }

    /// The greatest size answered with values of at least this magnitude.
    fn max_size(&self, magnitude: u64) -> Option<u64> {
        self.answered.iter().filter(|it| it.magnitude >= magnitude).map(|it| it.size).max()
    }

    /// The greatest magnitude answered at this size or more.
    fn max_magnitude(&self, size: u64) -> Option<u64> {
        self.answered.iter().filter(|it| it.size >= size).map(|it| it.magnitude).max()
    }

    /// Blames whichever of the size and the values is new, and gives up part of the way to it.
    fn too_costly_from(&self, failed: Extent) -> Extent {
        let size_from = |answered| between(answered, failed.size);
        let magnitude_from = |answered: u64| match answered < failed.magnitude / 2 {
            true => between(answered.max(SMALL.magnitude / 2), failed.magnitude),
            // The value that mattered was not the largest one, so what was answered tells nothing.
            false => between(SMALL.magnitude / 2, failed.magnitude),
        };
        let (size, magnitude) = match (self.max_size(failed.magnitude / 2), self.max_magnitude(failed.size)) {
            _ if failed.size <= SMALL.size => (0, magnitude_from(self.max_magnitude(0).unwrap_or(0))),
            (Some(size), None) => (size_from(size), 0),
            (None, Some(magnitude)) => (0, magnitude_from(magnitude)),
            (Some(size), Some(magnitude)) if size < failed.size => (size_from(size), magnitude_from(magnitude)),
            // It has answered a harder input by luck.
            (Some(_), Some(magnitude)) => (size_from(failed.size * 2 / 3), magnitude_from(magnitude)),
            (None, None) => {
                (size_from(self.max_size(0).unwrap_or(0)), magnitude_from(self.max_magnitude(0).unwrap_or(0)))
            }
        };
        Extent { size, magnitude }
    }

    /// The greatest size and the greatest magnitude that were answered, if some input was out of reach.
    pub fn limit(&self) -> Option<Extent> {
        Some(Extent { size: self.max_size(0)?, magnitude: self.max_magnitude(0)? }).filter(|_| self.failures > 0)
    }
}

/// Each failure costs a whole time limit, so the step is geometric and stays nearer to what was answered.
fn between(answered: u64, failed: u64) -> u64 {
    let answered = answered.max(1) as f64;
    let part_way = answered * (failed as f64 / answered).powf(0.4);
    (part_way as u64).saturating_add(1).min(failed)
}

pub fn broken_reference(failure: NoAnswer, extent: Extent) -> anyhow::Error {
    let error = failure.into_error(&format!("at size {}", extent.size));
    anyhow!(
        "{error}\n  If it is meant for smaller inputs, give --max-size or --max-value. \
         If this input is not valid, it can say so by exiting with status 77."
    )
}
