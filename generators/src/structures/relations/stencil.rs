//! A sum of nearby cells, or a comparison of two, as in `r[i] < l[i+1]`. Most formulas are such, and a sweep works one
//! out several times for each cell, so this goes straight to the cells.

use super::sheet::View;
use crate::expr::{Op, Relation, Span};
use crate::formula::Quick;
use crate::model::Id;

pub struct Stencil {
    terms: Vec<Term>,
    constant: i128,
    /// How the sum is compared with 0, if it is.
    relation: Option<Relation>,
    /// How far from `i` its items are, each distance once.
    offsets: Vec<i64>,
    stride: i64,
}

struct Term {
    /// How far from `i` the item is.
    offset: i64,
    column: usize,
    is_negated: bool,
}

impl Stencil {
    /// `column` gives that of a member which holds numbers, and there are `stride` members.
    pub fn of(quick: &Quick, env: &[Span], stride: usize, column: &dyn Fn(Id) -> Option<usize>) -> Option<Stencil> {
        let (terms, offsets) = Default::default();
        let mut stencil = Stencil { terms, constant: 0, relation: None, offsets, stride: stride as i64 };
        let mut parts = vec![(quick, false)];
        if let Quick::Binary(Op::Compare(relation), sides) = quick {
            (stencil.relation, parts) = (Some(*relation), vec![(&sides.1, true), (&sides.0, false)]);
        }
        while let Some((part, is_negated)) = parts.pop() {
            let sign = if is_negated { -1 } else { 1 };
            match part {
                &Quick::Const(value) => stencil.constant += sign * i128::from(value),
                &Quick::Var(id) => stencil.constant += sign * env[id].lo,
                &Quick::Item(id, offset) => {
                    stencil.terms.push(Term { offset, column: column(id)?, is_negated });
                    stencil.offsets.extend(Some(offset).filter(|offset| !stencil.offsets.contains(offset)));
                }
                Quick::Binary(op @ (Op::Add | Op::Sub), pair) => {
                    parts.extend([(&pair.1, is_negated != (*op == Op::Sub)), (&pair.0, is_negated)]);
                }
                Quick::Binary(..) | Quick::Position => return None,
            }
        }
        Some(stencil)
    }

    /// The sum where `i` is one more than `row`. `None` if the view lacks one of its cells.
    #[inline(always)]
    fn sum(&self, cells: &[i64], row: i64, view: &View) -> Option<Span> {
        let mut sum = (row >= 0).then_some(Span::point(self.constant))?;
        for term in &self.terms {
            let cell = usize::try_from((row + term.offset) * self.stride + term.column as i64).ok()?;
            let Span { lo, hi } = match view.trial {
                Some((tried, values)) if tried == cell => values,
                _ if (view.from..view.to).contains(&cell) => Span::point(cells[cell]),
                _ => return None,
            };
            sum =
                if term.is_negated { Span::new(sum.lo - hi, sum.hi - lo) } else { Span::new(sum.lo + lo, sum.hi + hi) };
        }
        Some(sum)
    }

    #[inline(always)]
    fn value(&self, sum: Span) -> Span {
        self.relation.map_or(sum, |relation| relation.truth(sum, Span::point(0)))
    }

    /// An `i` at which it mentions the cell and cannot hold, and the least of the sum there.
    #[inline]
    pub fn broken(&self, cells: &[i64], place: usize, column: usize, view: &View) -> Option<(i64, i128)> {
        self.terms.iter().filter(|term| term.column == column).find_map(|term| {
            let row = place as i64 - term.offset;
            self.sum(cells, row, view).filter(|&sum| self.value(sum).hi <= 0).map(|sum| (row + 1, sum.lo))
        })
    }

    /// What the positions that mention the place come to in all.
    #[inline]
    pub fn weight(&self, cells: &[i64], place: usize, view: &View) -> Span {
        let sums = self.offsets.iter().filter_map(|offset| self.sum(cells, place as i64 - offset, view));
        sums.map(|sum| self.value(sum)).fold(Span::point(0), |all, own| Span::new(all.lo + own.lo, all.hi + own.hi))
    }
}
