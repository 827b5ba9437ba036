//! Asks the user's generator, with a new seed each time.

use crate::search::knowledge::Knowledge;
use crate::search::proposal::{Fit, Origin, Proposal};
use crate::search::strategy::{Random, Strategy};

pub struct Generator;

impl Strategy for Generator {
    fn propose(&mut self, _: &Knowledge, _: &mut Random) -> Option<Proposal> {
        Some(Proposal::new(Origin::Generator, 0, Fit::Exact))
    }
}
