//! Operations in two phases: one kind builds a chain or a star, and then the others ask about it again and again.
//!
//! That breaks an unbalanced tree, a plain union-find, and a structure whose amortised bound a query does not pay for.

use super::choice::Choice;
use super::patterns::Pattern::{self, Counting, Greatest, Least, Middle, OneKindFirst, Random};
use super::site::Part;
use super::{Attack, Attacks};
use crate::model::Id;

const BUILDING: [[Pattern; 2]; 4] =
    [[Counting(0), Counting(1)], [Counting(1), Counting(0)], [Least, Counting(1)], [Counting(1), Least]];
const ASKING: [[Pattern; 2]; 5] =
    [[Least, Greatest], [Least, Least], [Middle, Greatest], [Greatest, Middle], [Random, Random]];
/// The first kinds are those that change the structure, in nearly every statement.
const MAX_BUILDERS: usize = 3;

impl Attacks {
    /// Each phase is quick alone, so no climb would come to them.
    pub(super) fn in_phases(&self, base: &Attack) -> Vec<Attack> {
        let mut attacks = Vec::new();
        for place in self.places(|site| site.part == Part::Kinds) {
            let kinds = self.fields_of_each_kind(place);
            for (builder, built) in kinds.iter().enumerate().filter(|(_, it)| !it.is_empty()).take(MAX_BUILDERS) {
                let phased = base.with(place, Choice::Pattern(OneKindFirst(builder as u64)));
                for asking in ASKING {
                    let asked = kinds.iter().fold(phased.clone(), |it, fields| self.themed(&it, fields, asking));
                    attacks.extend(BUILDING.map(|building| self.themed(&asked, built, building)));
                }
            }
        }
        attacks
    }

    fn fields_of_each_kind(&self, place: usize) -> Vec<Vec<usize>> {
        let model = &self.format.model;
        let fields_in =
            |kind: Id| self.places(|site| site.holds_data() && (kind..model.nodes[kind].end).contains(&site.node));
        model.children(self.sites[place].node).map(fields_in).collect()
    }
}
