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
    sign: i64,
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
                &Quick::Item(id, 0, offset) => {
                    stencil.terms.push(Term { offset, column: column(id)?, sign: sign as i64 });
                    stencil.offsets.extend(Some(offset).filter(|offset| !stencil.offsets.contains(offset)));
                }
                Quick::Binary(op @ (Op::Add | Op::Sub), pair) => {
                    parts.extend([(&pair.1, is_negated != (*op == Op::Sub)), (&pair.0, is_negated)]);
                }
                Quick::Binary(..) | Quick::Item(..) | Quick::Position(_) => return None,
            }
        }
        Some(stencil)
    }

    /// Where `i` is one more than `row`, the sum without the `tried` cell, and how often that is added. `None` if the view
    /// lacks one of the other cells.
    #[inline(always)]
    fn parts(&self, cells: &[i64], row: i64, view: &View, tried: Option<usize>) -> Option<(i128, i64)> {
        let (mut known, mut slope) = ((row >= 0).then_some(self.constant)?, 0);
        for term in &self.terms {
            match usize::try_from((row + term.offset) * self.stride + term.column as i64).ok()? {
                cell if Some(cell) == tried => slope += term.sign,
                cell if (view.from..view.to).contains(&cell) => {
                    known += i128::from(term.sign) * i128::from(cells[cell])
                }
                _ => return None,
            }
        }
        Some((known, slope))
    }

    #[inline(always)]
    fn sum(&self, cells: &[i64], row: i64, view: &View) -> Option<Span> {
        let (known, slope) = self.parts(cells, row, view, view.trial.map(|(tried, _)| tried))?;
        let Some((_, values)) = view.trial.filter(|_| slope != 0) else { return Some(Span::point(known)) };
        let (first, last) = (known + i128::from(slope) * values.lo, known + i128::from(slope) * values.hi);
        Some(if slope > 0 { Span::new(first, last) } else { Span::new(last, first) })
    }

    /// The part of `values` with which it holds wherever it mentions the cell. `None` if that may not be one stretch.
    #[inline]
    pub fn limits(&self, cells: &[i64], place: usize, column: usize, view: &View, mut values: Span) -> Option<Span> {
        let margin = match self.relation? {
            Relation::AtMost => 0,
            Relation::Less => 1,
            Relation::Equal | Relation::Unequal => return None,
        };
        let cell = place * self.stride as usize + column;
        for term in self.terms.iter().filter(|term| term.column == column) {
            match self.parts(cells, place as i64 - term.offset, view, Some(cell)) {
                Some((known, 1)) => values.hi = values.hi.min(-known - margin),
                Some((known, -1)) => values.lo = values.lo.max(known + margin),
                Some(_) => return None,
                None => {}
            }
        }
        Some(values)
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
