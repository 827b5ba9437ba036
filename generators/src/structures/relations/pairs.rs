//! Conditions on all pairs of items, such as `gcd(a[i], a[j]) = 1`.

use super::draw::Sweeps;
use super::sheet::{Sheet, View};
use crate::cpp::expression;
use crate::expr::Expr;
use crate::formula::Position;
use crate::model::Id;

/// How many spots one place tries.
const SPOTS: u32 = 256;

#[derive(Clone, Debug)]
pub struct Pairs {
    /// The nodes that `i` indexes, and those that `j` does.
    sides: [Vec<Id>; 2],
    /// Where both index one node, an item is not paired with itself.
    must_differ: bool,
}

impl Pairs {
    /// Checking is quadratic.
    pub const MAX_ITEMS: i128 = 5000;

    /// If some items have the index `i`, and all others `j`.
    pub fn of(condition: &Expr) -> Option<Pairs> {
        let mut sides: [Vec<Id>; 2] = Default::default();
        for leaf in condition.leaves() {
            match leaf {
                Expr::Item(id, indices) => {
                    let [Expr::Position(axis)] = indices[..] else { return None };
                    sides[axis].push(*id);
                }
                Expr::Fold(..) => return None,
                _ => {}
            }
        }
        let must_differ = sides[0].iter().any(|id| sides[1].contains(id));
        sides.iter().all(|side| !side.is_empty()).then_some(Pairs { sides, must_differ })
    }

    /// Those that pair the cell with another that the view may have.
    pub(super) fn positions(
        &self,
        sheet: &Sheet,
        place: usize,
        column: usize,
        view: &View,
    ) -> impl Iterator<Item = Position> {
        let axes = (0..2).filter(move |&axis| self.sides[axis].contains(&sheet.members[column]));
        axes.flat_map(move |axis| {
            let others = match self.sides[1 - axis].iter().any(|id| sheet.members.contains(id)) {
                true => sheet.place(view.from)..sheet.place(view.to) + 1,
                false => 0..sheet.earlier_count(self.sides[1 - axis][0]),
            };
            // A place most often clashes with the latest ones.
            let others = others.rev().filter(move |&other| other != place || !self.must_differ);
            others.map(move |other| if axis == 0 { [place, other] } else { [other, place] }.map(|it| it as i128 + 1))
        })
    }

    /// A C++ statement that runs `then` with the `value` of the condition for each pair.
    pub(super) fn cpp(&self, condition: &Expr, then: &str) -> String {
        format!(
            "table{}.each([&](Int i, Int) {{ table{}.each([&](Int j, Int) {{ missing = {}; Int value = {}; \
             if (!missing) {then}; }}); }});",
            self.sides[0][0],
            self.sides[1][0],
            if self.must_differ { "i == j" } else { "false" },
            expression(condition)
        )
    }
}

impl Sweeps<'_, '_> {
    /// Moves the place at random until it fits those passed, and says whether it does. A repair tries near spots first.
    /// Searching cell by cell would step over each of the other places in turn.
    pub fn find_spot(&mut self, place: usize) -> bool {
        let stride = self.sheet.members.len();
        let cells = place * stride..(place + 1) * stride;
        let wanted = self.sheet.cells[cells.clone()].to_vec();
        (0..SPOTS).any(|attempt| {
            // What suited the place before, such as a small radius, often suits this one.
            let (follows, mover) = (self.is_drawing && self.rng.one_in(2), self.rng.below(stride));
            let bits = if self.is_drawing { self.rng.up_to(u64::MAX) } else { 0 };
            for (cell, &wanted) in cells.clone().zip(&wanted).filter(|_| attempt > 0) {
                let range = self.sheet.range(cell);
                let centre = self.behind(cell, stride).filter(|_| follows).unwrap_or(wanted);
                let scale =
                    if self.is_drawing { (bits % u64::from(range.width().max(1).ilog2() + 2)) as u32 } else { attempt };
                let radius = 1i128 << scale.min(64);
                let near = range.within(i128::from(centre) - radius, i128::from(centre) + radius);
                let moves = cell == cells.start + mover || self.rng.one_in(2);
                let value = if moves { self.rng.within(near) } else { centre };
                if self.is_unused(cell, value, self.passed(cells.clone())) {
                    self.set(cell, value);
                }
            }
            cells.clone().all(|cell| self.fits(cell, self.sheet.cells[cell], self.passed(cell..cell + 1)))
        })
    }
}
