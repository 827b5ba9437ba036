//! A case that a strategy asks for. It is cheap to make, and a worker turns it into an input.

use std::sync::Arc;

use duipai_generators::{Attack, Input};

use super::bounds::Bounds;
use super::reach::Reach;
use crate::inputs::Case;

#[derive(Clone)]
pub enum Origin {
    /// A sample, a test or a saved case, which is known to be valid.
    Stored(Box<Case>),
    /// The user's own generator.
    Generator,
    Listed(Box<Input>),
    Drawn(Style),
    Mutated(Arc<Input>),
    Attack(Attack),
    /// Many test cases in one input. The proposal's bounds are those of each.
    Packed(Pack),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Uniformly random among a few values, so that they often meet.
    Tiny,
    /// The same, but for this one of the wide fields, whose values are great.
    Lopsided(usize),
    /// Each field keeps to one end of its range.
    Extreme,
    /// Uniformly random, with every count as great as it can be.
    Uniform,
    /// As the tests of a manifest are drawn: by a family's generator, or in a random style for each field.
    Styled,
    /// Styled, and then mutated.
    Edited,
    /// With every value at its upper bound.
    Greatest,
    /// With a random pattern of the catalogue for each field.
    Patterned,
}

#[derive(Clone)]
pub enum Pack {
    Listed(Vec<Input>),
    Drawn { style: Style, count: usize },
}

/// What gives way when the programs are too slow for the size that was asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    /// The size or the values, until the case is about as quick as a small one.
    Quick,
    /// The same, but only until the reference can answer.
    Answered,
    /// The comparison: the solution runs alone.
    Exact,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// It is judged, unless that input has been already.
    Judge,
    /// It is judged in any case, because its time is wanted.
    Time,
    /// The solution's branches are counted, and nothing is judged.
    Count,
}

#[derive(Clone)]
pub struct Proposal {
    pub origin: Origin,
    pub bounds: Bounds,
    pub fit: Fit,
    pub purpose: Purpose,
    /// It fits a 32-bit int, and no other case of the run has it.
    pub seed: u64,
    /// Which strategy proposed it, and the seconds that this has paid for it in advance.
    pub(super) payer: Option<(usize, f64)>,
}

impl Proposal {
    pub(super) fn new(origin: Origin, size: u64, fit: Fit) -> Self {
        Self { origin, bounds: Bounds::of_size(size), fit, purpose: Purpose::Judge, seed: 0, payer: None }
    }

    pub fn stored(case: Case) -> Self {
        let size = case.size;
        Self::new(Origin::Stored(Box::new(case)), size, Fit::Exact)
    }

    pub(super) fn to(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
    }

    /// The same, for a reach that has narrowed since it was proposed.
    pub fn within(&self, reach: &Reach) -> Self {
        let bounds = if self.fit == Fit::Exact { self.bounds } else { reach.fitted(self.bounds) };
        Self { bounds, ..self.clone() }
    }

    pub fn is_stored(&self) -> bool {
        matches!(self.origin, Origin::Stored(_))
    }

    pub fn is_packed(&self) -> bool {
        matches!(self.origin, Origin::Packed(_))
    }

    pub fn is_counted(&self) -> bool {
        self.purpose == Purpose::Count
    }

    pub(super) fn test_cases(&self) -> usize {
        match &self.origin {
            Origin::Packed(Pack::Listed(inputs)) => inputs.len(),
            Origin::Packed(Pack::Drawn { count, .. }) => *count,
            _ => 1,
        }
    }
}
