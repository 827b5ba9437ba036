//! Tries a list of attacks, each once.

use duipai_generators::Hack;

use crate::search::knowledge::Knowledge;
use crate::search::proposal::{Fit, Origin, Proposal};
use crate::search::space::Formatted;
use crate::search::strategy::{Random, Strategy};

pub struct Hacks(std::vec::IntoIter<Hack>);

impl Hacks {
    /// Those that the programs' own constants and containers suggest.
    pub fn of_sources(formatted: &Formatted, seed: u64) -> Self {
        Self(formatted.attacks.hacks(seed).into_iter())
    }

    pub fn staples(formatted: &Formatted, seed: u64) -> Self {
        Self(formatted.attacks.staples(seed).into_iter())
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
