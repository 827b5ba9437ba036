//! Learns which inputs a reference can answer, by their size and by the magnitude of their values.

use super::bounds::Bounds;

/// No brute force has an excuse for failing an input of at most this size, unless its values are large.
const SMALL: Bounds = Bounds { size: 8, magnitude: 20 };
/// A reference that is too slow this often before its first answer is broken.
const MAX_FAILURES_BEFORE_AN_ANSWER: usize = 3;
const MAX_EXCEPTIONS: usize = 2;

#[derive(Clone, Default)]
pub struct Reach {
    /// Those that no other answered input exceeds in both ways.
    answered: Vec<Bounds>,
    /// An input that is at least one of these in both ways is out of reach.
    excluded: Vec<Bounds>,
    failures: usize,
}

impl Reach {
    pub fn covers(&self, bounds: Bounds) -> bool {
        !self.excluded.iter().any(|&excluded| bounds.holds(excluded))
    }

    /// Lowers the size only where no values would do at it.
    pub fn fitted(&self, wanted: Bounds) -> Bounds {
        let too_large = self.excluded.iter().filter(|excluded| excluded.magnitude == 0);
        let size = too_large.map(|excluded| excluded.size.saturating_sub(1)).fold(wanted.size, u64::min);
        let applying = self.excluded.iter().filter(|excluded| size >= excluded.size);
        let magnitude = applying.map(|excluded| excluded.magnitude.saturating_sub(1)).fold(wanted.magnitude, u64::min);
        Bounds { size, magnitude }
    }

    pub fn record_answer(&mut self, bounds: Bounds) {
        if !self.answered.iter().any(|answered| answered.holds(bounds)) {
            self.answered.retain(|&answered| !bounds.holds(answered));
            self.answered.push(bounds);
        }
    }

    /// Narrows the reach after a timeout or a lack of memory. Says whether its size or its values excuse that.
    pub fn record_too_costly(&mut self, failed: Bounds) -> bool {
        let may_be_broken = self.answered.is_empty() && self.failures + 1 >= MAX_FAILURES_BEFORE_AN_ANSWER;
        if SMALL.holds(failed) || may_be_broken {
            return false;
        }
        self.failures += 1;
        // An input that was built to be slow says little of the others of its size.
        let is_exception =
            self.answered.iter().any(|answered| answered.holds(failed)) && self.failures <= MAX_EXCEPTIONS;
        if !self.answered.is_empty() && self.covers(failed) && !is_exception {
            self.exclude(self.too_costly_from(failed));
        }
        true
    }

    /// The same after a crash, which only a size above all that it has answered excuses.
    pub fn record_crash(&mut self, failed: Bounds) -> bool {
        let is_excused = failed.size > SMALL.size && self.max_size(0).is_some_and(|most| failed.size > most);
        if is_excused {
            self.exclude(Bounds { size: failed.size, magnitude: 0 });
        }
        is_excused
    }

    pub fn is_small(bounds: Bounds) -> bool {
        bounds.size <= SMALL.size
    }

    pub fn exclude(&mut self, from: Bounds) {
        if self.covers(from) {
            self.excluded.retain(|excluded| !excluded.holds(from));
            self.excluded.push(from);
        }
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
    fn too_costly_from(&self, failed: Bounds) -> Bounds {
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
        Bounds { size, magnitude }
    }

    /// The greatest size and the greatest magnitude that were answered, if some input was out of reach.
    pub fn limit(&self) -> Option<Bounds> {
        Some(Bounds { size: self.max_size(0)?, magnitude: self.max_magnitude(0)? })
            .filter(|_| !self.excluded.is_empty())
    }
}

/// Each failure costs a whole time limit, so the step is geometric and stays nearer to what was answered.
fn between(answered: u64, failed: u64) -> u64 {
    let answered = answered.max(1) as f64;
    let part_way = answered * (failed as f64 / answered).powf(0.4);
    (part_way as u64).saturating_add(1).min(failed)
}
