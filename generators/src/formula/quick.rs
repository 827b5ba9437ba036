//! The commonest formulas, on 64-bit values instead of 128-bit intervals. A draw works one out several times for each item.

use super::Position;
use crate::expr::{Expr, Op, Relation, Span};
use crate::model::Id;

/// A formula whose items all have an index such as `i`, `i+1` or `j`.
#[derive(Clone, Debug)]
pub enum Quick {
    Const(i64),
    Var(Id),
    Position(usize),
    /// The node, the axis, and how far from the position the item is.
    Item(Id, usize, i64),
    Binary(Op, Box<(Quick, Quick)>),
}

struct Reading<'a, F> {
    position: [i64; 2],
    env: &'a [Span],
    item: F,
    lacks_item: bool,
    overflows: bool,
}

impl Quick {
    pub fn of(expr: &Expr) -> Option<Quick> {
        match expr {
            Expr::Const(value) => i64::try_from(*value).ok().map(Quick::Const),
            Expr::Var(id) => Some(Quick::Var(*id)),
            Expr::Position(axis) => Some(Quick::Position(*axis)),
            Expr::Item(id, indices) => match &indices[..] {
                [Expr::Position(axis)] => Some(Quick::Item(*id, *axis, 0)),
                [Expr::Binary(op @ (Op::Add | Op::Sub), pair)] => {
                    let (Expr::Position(0), Expr::Const(offset)) = **pair else { return None };
                    let offset = i64::from(i32::try_from(offset).ok()?);
                    Some(Quick::Item(*id, 0, if *op == Op::Add { offset } else { -offset }))
                }
                _ => None,
            },
            Expr::Binary(op, pair) => Some(Quick::Binary(*op, Box::new((Quick::of(&pair.0)?, Quick::of(&pair.1)?)))),
            Expr::Fold(..) => None,
        }
    }

    /// Its value, or `Some(None)` if `item` has no code for a node and a place. `None` if 64 bits are too few.
    #[inline]
    pub fn value(
        &self,
        [i, j]: Position,
        env: &[Span],
        item: impl Fn(Id, usize) -> Option<i64>,
    ) -> Option<Option<i64>> {
        let position = [i64::try_from(i).ok()?, i64::try_from(j).ok()?];
        let mut reading = Reading { position, env, item, lacks_item: false, overflows: false };
        let value = reading.value(self);
        if reading.lacks_item { Some(None) } else { (!reading.overflows).then_some(Some(value)) }
    }
}

impl<F: Fn(Id, usize) -> Option<i64>> Reading<'_, F> {
    #[inline(always)]
    fn value(&mut self, quick: &Quick) -> i64 {
        match quick {
            Quick::Const(value) => *value,
            Quick::Var(id) => self.fitted(i64::try_from(self.env[*id].lo).ok()),
            Quick::Position(axis) => self.position[*axis],
            Quick::Item(id, axis, offset) => {
                let place = usize::try_from(self.position[*axis] + offset - 1).ok();
                let code = place.and_then(|place| (self.item)(*id, place));
                self.lacks_item |= code.is_none();
                code.unwrap_or(0)
            }
            Quick::Binary(op, pair) => self.operation(*op, pair),
        }
    }

    fn operation(&mut self, op: Op, (a, b): &(Quick, Quick)) -> i64 {
        let (a, b) = (self.value(a), self.value(b));
        self.fitted(match op {
            Op::Add => a.checked_add(b),
            Op::Sub => a.checked_sub(b),
            Op::Mul => a.checked_mul(b),
            Op::Pow if b == 2 => a.checked_mul(a),
            Op::AbsDiff => a.checked_sub(b).and_then(i64::checked_abs),
            Op::Min | Op::And => Some(a.min(b)),
            Op::Max | Op::Or => Some(a.max(b)),
            Op::Compare(Relation::Less) => Some((a < b).into()),
            Op::Compare(Relation::AtMost) => Some((a <= b).into()),
            Op::Compare(Relation::Equal) => Some((a == b).into()),
            Op::Compare(Relation::Unequal) => Some((a != b).into()),
            _ => i64::try_from(op.apply(Span::point(a), Span::point(b)).lo).ok(),
        })
    }

    #[inline]
    fn fitted(&mut self, value: Option<i64>) -> i64 {
        self.overflows |= value.is_none();
        value.unwrap_or(0)
    }
}
