//! Mutates the inputs of the corpus. That reaches rare answers, and inputs that a validator seldom accepts.

use crate::search::knowledge::Knowledge;
use crate::search::proposal::{Fit, Origin, Proposal};
use crate::search::strategy::{Random, Strategy};

pub struct Mutations;

impl Strategy for Mutations {
    fn propose(&mut self, knowledge: &Knowledge, random: &mut Random) -> Option<Proposal> {
        let parent = knowledge.corpus.pick(random)?;
        // A mutation may double a list, and where the size is a value, change it freely.
        let room = if knowledge.space.size_is_length { 2 * parent.size() + 2 } else { u64::MAX };
        Some(Proposal::new(Origin::Mutated(parent), room, Fit::Quick))
    }
}
