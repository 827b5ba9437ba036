//! Tries a list of attacks in turn.

use duipai_generators::Hack;

use crate::search::knowledge::Knowledge;
use crate::search::proposal::{Fit, Origin, Proposal};
use crate::search::space::Formatted;
use crate::search::strategy::{Random, Strategy};

pub struct Hacks(Box<dyn Iterator<Item = Hack> + Send>);

impl Hacks {
    /// Those that the programs' own constants and containers suggest.
    pub fn of_sources(formatted: &Formatted, seed: u64) -> Self {
        Self(Box::new(formatted.attacks.hacks(seed).into_iter()))
    }

    pub fn staples(formatted: &Formatted, seed: u64) -> Self {
        Self(Box::new(formatted.attacks.staples(seed).into_iter()))
    }

    /// The same without end, at other sizes, since whether an overflow changes an answer depends on how it wraps.
    pub fn further_staples(formatted: &Formatted, seed: u64) -> Self {
        let attacks = formatted.attacks.clone();
        let rounds = (1..).map(move |round| attacks.staples(seed.wrapping_add(round)));
        // The later ones come first, since the first round may not get to them.
        Self(Box::new(rounds.take_while(|hacks| !hacks.is_empty()).flat_map(|hacks| hacks.into_iter().rev())))
    }
}

impl Strategy for Hacks {
    fn propose(&mut self, knowledge: &Knowledge, _: &mut Random) -> Option<Proposal> {
        if knowledge.costs.is_probing() {
            return None;
        }
        let Hack { attack, size } = self.0.next()?;
        Some(Proposal::new(Origin::Attack(attack), knowledge.space.nearest(size), Fit::Exact))
    }
}
