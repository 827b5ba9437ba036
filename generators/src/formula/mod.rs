//! Expressions about items, such as `r[i] < l[i+1]`. One stands for every `i` and `j` at which all of its items exist.

mod quick;

use std::sync::Arc;

use crate::cpp::expression;
use crate::expr::{Expr, Op, Span};
use crate::model::Id;
pub use quick::Quick;

/// The values of `i` and `j`.
pub type Position = [i128; 2];

/// Items as formulas see them: a letter is its ASCII code, and a word that is a number is that number.
#[derive(Clone, Debug, Default)]
pub struct Table {
    pub codes: Vec<i64>,
    /// The length of a row, which is 1 outside grids.
    pub width: usize,
}

/// By node, the items that have been read in full.
pub type Tables = [Option<Arc<Table>>];

/// Where the item is that the indices name, among rows of `width`. It may lie past the last row.
#[inline]
pub fn place(indices: &[Expr], width: usize, value: impl Fn(&Expr) -> Option<Span>) -> Option<usize> {
    let from_zero = |index: &Expr| usize::try_from(value(index)?.lo).ok()?.checked_sub(1);
    let column = indices.get(1).map_or(Some(0), from_zero).filter(|&column| column < width)?;
    from_zero(&indices[0])?.checked_mul(width)?.checked_add(column)
}

/// The value at one position of an expression whose items have all been read. `None` if one does not exist.
pub fn value_at(expr: &Expr, position: Position, env: &[Span], tables: &Tables) -> Option<Span> {
    expr.eval_with(&|leaf| match leaf {
        Expr::Position(axis) => Some(Span::point(position[*axis])),
        Expr::Item(id, indices) => {
            let table = tables.get(*id)?.as_deref()?;
            let place = place(indices, table.width, |index| value_at(index, position, env, tables))?;
            table.codes.get(place).copied().map(Span::point)
        }
        Expr::Fold(op, each) => fold(*op, each, env, tables),
        _ => Some(leaf.eval(env)),
    })
}

fn fold(op: Op, each: &Expr, env: &[Span], tables: &Tables) -> Option<Span> {
    let anchor = Anchor::all(each).pop()?;
    let (table, locator) = (tables.get(anchor.id)?.as_deref()?, anchor.locator(env));
    let positions = (0..table.codes.len()).filter_map(|place| locator.position(place, table.width));
    Some(folded(op, positions.filter_map(|position| value_at(each, position, env, tables))))
}

pub fn folded(op: Op, mut values: impl Iterator<Item = Span>) -> Span {
    let first = values.next().unwrap_or(Span::point(0));
    let first = if op == Op::Gcd { op.apply(first, first) } else { first };
    values.fold(first, |all, value| op.apply(all, value))
}

/// A mention of an item whose place tells the position, as that of `a[n-i]` does and that of `a[i/2]` does not.
#[derive(Clone, Debug, PartialEq)]
pub struct Anchor {
    pub id: Id,
    pub indices: Vec<Index<Expr>>,
}

/// An index, as `offset` alone or with a position added or taken away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Index<T> {
    pub offset: T,
    pub axis: Option<usize>,
    pub is_reversed: bool,
}

impl Index<Expr> {
    fn of(expr: &Expr) -> Option<Self> {
        match expr {
            Expr::Position(axis) => Some(Index { offset: Expr::Const(0), axis: Some(*axis), is_reversed: false }),
            _ if axes(expr).is_empty() && expr.items().next().is_none() => {
                Some(Index { offset: expr.clone(), axis: None, is_reversed: false })
            }
            Expr::Binary(op @ (Op::Add | Op::Sub), pair) => {
                let (a, b) = (Index::of(&pair.0)?, Index::of(&pair.1)?);
                let is_reversed = a.is_reversed || (b.axis.is_some() && b.is_reversed != (*op == Op::Sub));
                Some(Index { offset: a.offset.op(*op, b.offset), axis: Some(a.axis.xor(b.axis)?), is_reversed })
            }
            _ => None,
        }
    }
}

fn axes(expr: &Expr) -> Vec<usize> {
    (0..2).filter(|&axis| expr.parts().contains(&&Expr::Position(axis))).collect()
}

impl Anchor {
    /// For a mention within `formula`.
    pub fn of(id: Id, indices: &[Expr], formula: &Expr) -> Option<Anchor> {
        let indices: Vec<_> = indices.iter().map(Index::of).collect::<Option<_>>()?;
        let fixes = |axis| indices.iter().any(|index| index.axis == Some(axis));
        axes(formula).into_iter().all(fixes).then_some(Anchor { id, indices })
    }

    /// Each once, those of later nodes last.
    pub fn all(formula: &Expr) -> Vec<Anchor> {
        let mut anchors = Vec::new();
        for anchor in formula.items().filter_map(|(id, indices)| Anchor::of(id, indices, formula)) {
            if !anchors.contains(&anchor) {
                anchors.push(anchor);
            }
        }
        anchors.sort_by_key(|anchor| anchor.id);
        anchors
    }

    pub fn locator(&self, env: &[Span]) -> Locator {
        let known = |index: &Index<Expr>| {
            // No table is nearly so long.
            let offset = index.offset.eval(env).lo.clamp(-1 << 62, 1 << 62) as i64;
            Index { offset, axis: index.axis, is_reversed: index.is_reversed }
        };
        Locator(known(&self.indices[0]), self.indices.get(1).map(known))
    }

    /// A C++ statement that runs `then` with the `value` of the formula at each position.
    pub fn cpp(&self, formula: &Expr, then: &str) -> String {
        let mut positions = String::new();
        for (index, place) in self.indices.iter().zip(["row", "column"]) {
            if let Some(axis) = index.axis {
                let (name, sign) = (["i", "j"][axis], if index.is_reversed { "-" } else { "" });
                positions += &format!("{name} = {sign}sub({place}, {}); ", expression(&index.offset));
            }
        }
        let own = self.indices.iter().map(|index| {
            let position = index.axis.map_or(Expr::Const(0), Expr::Position);
            expression(&index.offset.op(if index.is_reversed { Op::Sub } else { Op::Add }, position))
        });
        let is_here: Vec<_> = own.zip(["row", "column"]).map(|(index, place)| format!("{index} != {place}")).collect();
        format!(
            "table{}.each([&](Int row, [[maybe_unused]] Int column) {{ Int i = 1, j = 1; {positions}\
             missing = i < 1 || j < 1 || {}; Int value = {}; if (!missing) {then}; }});",
            self.id,
            is_here.join(" || "),
            expression(formula)
        )
    }
}

/// An anchor's row and column, once their offsets are known.
#[derive(Clone, Copy, PartialEq)]
pub struct Locator(Index<i64>, Option<Index<i64>>);

impl Locator {
    /// The position at which the anchor is the item at `place`, among rows of `width`.
    #[inline]
    pub fn position(&self, place: usize, width: usize) -> Option<Position> {
        let Locator(Index { offset, axis: Some(0), is_reversed: false }, None) = *self else {
            return self.any_position(place, width);
        };
        let i = place as i64 + 1 - offset;
        (i >= 1).then_some([i.into(), 0])
    }

    fn any_position(&self, place: usize, width: usize) -> Option<Position> {
        let mut position = [0; 2];
        let mut fix = |index: Index<i64>, from_zero: usize| {
            let gap = from_zero as i64 + 1 - index.offset;
            let Some(axis) = index.axis else { return gap == 0 };
            let value = i128::from(if index.is_reversed { -gap } else { gap });
            let earlier = std::mem::replace(&mut position[axis], value);
            value >= 1 && (earlier == 0 || earlier == value)
        };
        let fits = match self.1 {
            None => fix(self.0, place),
            Some(column) => fix(self.0, place / width) && fix(column, place % width),
        };
        fits.then_some(position)
    }
}
