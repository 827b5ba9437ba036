//! What a search has learnt so far, which all its strategies share.

use std::time::Duration;

use rand::RngExt;

use super::bounds::Bounds;
use super::corpus::Corpus;
use super::costs::Costs;
use super::proposal::Fit;
use super::reach::Reach;
use super::space::Space;
use super::strategy::Random;

pub struct Knowledge {
    pub space: Space,
    pub corpus: Corpus,
    pub costs: Costs,
    pub reach: Reach,
    /// Whether the solution can be built to count its branches, once that has been tried.
    pub can_count: Option<bool>,
}

impl Knowledge {
    pub fn new(space: Space, costs: Costs) -> Self {
        let (corpus, reach) = Default::default();
        Self { space, corpus, costs, reach, can_count: None }
    }

    /// The bounds that come nearest to those that are `wanted`.
    pub fn fitted(&self, wanted: Bounds, fit: Fit, random: &mut Random) -> Bounds {
        let bounds = match fit {
            Fit::Exact => wanted,
            Fit::Answered => self.reach.fitted(wanted),
            Fit::Quick => {
                let quick = self.costs.quick_bounds(wanted, random);
                let answered = self.reach.fitted(quick);
                // The edge of the reach is where the reference is slowest.
                let size = if answered.size < quick.size { random.random_range(0..=answered.size) } else { quick.size };
                Bounds { size, ..answered }
            }
        };
        Bounds { size: self.space.nearest(bounds.size), magnitude: bounds.magnitude.min(self.space.caps.magnitude) }
    }

    /// A large size at which many inputs can be timed.
    pub fn size_for_timing(&self) -> u64 {
        const QUICK_RUN: Duration = Duration::from_millis(25);
        // Below this, a quadratic program is hard to tell from a linear one.
        const LEAST_SIZE: u64 = 3000;
        let quick = self.costs.size_that_takes(QUICK_RUN).unwrap_or(u64::MAX);
        self.space.nearest(quick).max(self.space.size_for(LEAST_SIZE))
    }
}
