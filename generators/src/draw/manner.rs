//! The ways to draw an input, and which values each gives a field.

use super::styles::Spread;
use crate::model::{Id, Model};
use crate::random::Random;

const EXTREMES: [Spread; 6] =
    [Spread::High(0), Spread::High(0), Spread::High(1), Spread::Low(1), Spread::Sparse, Spread::Small(1)];

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// Each field has a random style. Manifests store what this draws.
    Styled,
    Uniform,
    /// Uniform among a few values near the simplest, but for one node whose values are great.
    Tiny {
        great: Option<Id>,
    },
    /// Each field keeps to one end of its range.
    Extreme,
}

impl Manner {
    /// One for each node.
    pub fn spreads(self, model: &Model, size: u64, rng: &mut Random) -> Vec<Spread> {
        let radii = [1, 1, 2, 2, 3, 4, size, size, 2 * size.min(1 << 20), 9];
        let shared = Some(rng.pick(&radii)).filter(|_| rng.one_in(2));
        let has_lists = model.nodes.iter().any(|node| node.count().is_some());
        let is_repeated = |id: Id| model.repeats_around(id).next().is_some();
        let spread = |id: Id| {
            let node = &model.nodes[id];
            let radius = shared.unwrap_or_else(|| rng.pick(&radii));
            let is_index = node.values().is_some_and(|values| !values.hi.variables().is_empty());
            let ends_a_stretch = node.values().is_some_and(|it| it.lo.variables().into_iter().any(is_repeated));
            let is_parameter = has_lists && !is_repeated(id) && node.count().is_none();
            match self {
                Manner::Uniform => Spread::Uniform,
                Manner::Extreme => rng.pick(&EXTREMES),
                Manner::Tiny { great } if great == Some(id) => rng.pick(&[Spread::Uniform, Spread::High(radius)]),
                // Long stretches cover one another, and short ones meet in more ways.
                _ if ends_a_stretch && rng.one_in(2) => Spread::Low(rng.pick(&[1, 2, 4])),
                _ if is_index => Spread::Uniform,
                // A budget or a limit matters where it is about as great as a sum of the items.
                _ if is_parameter && rng.one_in(2) => Spread::Small(radius.saturating_mul(size)),
                _ => Spread::Small(radius),
            }
        };
        (0..model.nodes.len()).map(spread).collect()
    }
}
