//! Draws random inputs in one band of sizes.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::packing::Packing;
use crate::search::knowledge::Knowledge;
use crate::search::proposal::{Fit, Origin, Pack, Proposal, Style};
use crate::search::space::Space;
use crate::search::strategy::{Observation, Random, Seen, Strategy};

/// After so many more repeated inputs than new ones, a band has been used up, and moves on by one size.
const USED_UP: u32 = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Band {
    Tiny,
    /// As few items, with any values. Those can be slow, so they have a share of their own.
    Few,
    Short,
    /// Short, with values at the ends of their ranges. They stay there even if that is slow.
    Extreme,
    Any,
}

pub struct Draws {
    band: Band,
    packing: Packing,
    /// How far the band has moved.
    shift: u64,
    repeats: u32,
    has_proposed: bool,
}

impl Draws {
    pub fn new(band: Band) -> Self {
        Self { band, packing: Packing::default(), shift: 0, repeats: 0, has_proposed: false }
    }

    fn size(&self, space: &Space, random: &mut Random) -> u64 {
        let above_least = match self.band {
            Band::Tiny | Band::Few => *[1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7].choose(random).unwrap_or(&0),
            Band::Short => {
                let most = *[8, 8, 12, 20, 40, 100].choose(random).unwrap_or(&0);
                random.random_range(0..=most)
            }
            Band::Extreme => *[1, 1, 2, 3, 5, 8, 13, 20, 30].choose(random).unwrap_or(&0),
            Band::Any => return any_size(space, random),
        };
        let size = space.least() + random.random_range(0..=self.shift) + above_least;
        if size <= space.greatest() { size } else { random.random_range(space.sizes.clone()) }
    }

    fn style(&self, random: &mut Random) -> Style {
        use Style::*;
        let weights: &[(Style, u32)] = match self.band {
            Band::Tiny => &[(Tiny, 1)],
            Band::Few => &[(Styled, 2), (Uniform, 1)],
            Band::Extreme => &[(Extreme, 1)],
            // Overflow often shows in a short input.
            Band::Short if !self.has_proposed => &[(Greatest, 1)],
            Band::Short => &[(Styled, 12), (Edited, 9), (Tiny, 6), (Patterned, 3), (Greatest, 1)],
            Band::Any => &[(Styled, 4), (Edited, 2), (Uniform, 1), (Tiny, 1), (Patterned, 2)],
        };
        weights.choose_weighted(random, |(_, weight)| *weight).map_or(Styled, |(style, _)| *style)
    }
}

impl Strategy for Draws {
    fn propose(&mut self, knowledge: &Knowledge, random: &mut Random) -> Option<Proposal> {
        let (size, style) = (self.size(&knowledge.space, random), self.style(random));
        self.has_proposed = true;
        // Single test cases are what the corpus keeps.
        let sixths_packed = (1 + 2 * knowledge.costs.slowness_of_start()).min(5);
        let may_pack = self.band != Band::Any
            && !matches!(style, Style::Patterned | Style::Greatest)
            && random.random_ratio(sixths_packed, 6);
        let origin = match may_pack.then(|| self.packing.next_count(knowledge)).flatten() {
            Some(count) => Origin::Packed(Pack::Drawn { style, count }),
            None => Origin::Drawn(style),
        };
        Some(Proposal::new(origin, size, if self.band == Band::Extreme { Fit::Answered } else { Fit::Quick }))
    }

    fn observe(&mut self, knowledge: &mut Knowledge, observation: &Observation) -> bool {
        self.packing.observe(knowledge, observation);
        self.repeats = match observation.seen {
            Seen::Repeated => self.repeats + 1,
            _ => self.repeats.saturating_sub(1),
        };
        if self.repeats >= USED_UP {
            (self.shift, self.repeats) = ((self.shift + 1).min(knowledge.space.greatest()), 0);
        }
        false
    }
}

/// Every number of digits is as likely, and so are the sizes next to those at which programs change their ways.
fn any_size(space: &Space, random: &mut Random) -> u64 {
    let span = space.greatest() - space.least();
    let scaled = space.least() + ((span as f64 + 2.0).powf(random.random()) as u64 - 1).min(span);
    let uniform = random.random_range(space.sizes.clone());
    let constants = space.formatted.as_ref().map_or(&[][..], |formatted| &formatted.hints.numbers);
    let constant = constants.choose(random).map(|constant| constant.unsigned_abs());
    let special = match (random.random_range(0..12), space.size_is_length) {
        (0, _) => Some((scaled / 2 + 1).next_power_of_two()),
        (1, _) => constant.filter(|constant| space.sizes.contains(constant)),
        // Roots and logarithms go wrong next to squares and powers.
        (2, false) => Some(uniform.isqrt().pow(2)),
        (3, false) => [3u64, 10].choose(random).map(|base| base.pow(scaled.max(1).ilog(*base))),
        (4..8, false) => Some(uniform),
        _ => None,
    };
    special.map_or(scaled, |size| space.nearest((size + random.random_range(0..3)).saturating_sub(1)))
}
