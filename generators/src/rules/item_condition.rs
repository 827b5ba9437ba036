//! A condition on single items and their neighbours, such as `a[i] != a[i+1]` or `g[1][1] = "."`.
//!
//! It must hold for every `i` and `j` at which all of its items exist.

use crate::cpp::expression;
use crate::error::Diagnostic;
use crate::expr::{Expr, Op, Span};
use crate::lower::{Claim, Lowered, Lowering};
use crate::model::Id;
use crate::rule::{NEXT, Progress, Rule, Table};

#[derive(Debug)]
struct ItemCondition {
    /// The last node whose items it mentions.
    own: Id,
    condition: Expr,
    /// The indices of each mention of that node's items.
    mentions: Vec<Vec<Index>>,
}

/// An index, as `offset` alone or with a position added or taken away.
#[derive(Debug, PartialEq)]
struct Index {
    offset: Expr,
    axis: Option<usize>,
    is_reversed: bool,
}

impl Index {
    fn of(expr: &Expr) -> Option<Index> {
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

impl Lowering {
    /// For a condition that mentions items.
    pub fn item_condition(&mut self, condition: Expr, claim: &Claim) -> Lowered<()> {
        let own = condition.items().map(|(id, _)| id).max().unwrap_or_default();
        let mut mentions = Vec::new();
        for (_, indices) in condition.items().filter(|&(id, _)| id == own) {
            let indices: Option<Vec<Index>> = indices.iter().map(Index::of).collect();
            let fixes = |indices: &[Index], axis| indices.iter().any(|index| index.axis == Some(axis));
            let Some(indices) = indices.filter(|it| axes(&condition).into_iter().all(|axis| fixes(it, axis))) else {
                let name = &self.model.nodes[own].name;
                let message =
                    format!("each item of {name} here needs indices such as i, i+1 or n-i, or all need fixed ones");
                return Err(Diagnostic::new(claim.at, message));
            };
            if !mentions.contains(&indices) {
                mentions.push(indices);
            }
        }
        self.add_rule(own, ItemCondition { own, condition, mentions }, claim)
    }
}

impl ItemCondition {
    /// The `i` and `j` at which this mention is the next item.
    fn positions(indices: &[Index], progress: &Progress) -> Option<[i128; 2]> {
        let Table { codes, width } = &progress.placed;
        let mut positions = [None; 2];
        for (index, place) in indices.iter().zip([codes.len() / width + 1, codes.len() % width + 1]) {
            let gap = (place as i128).saturating_sub(index.offset.eval(&progress.env).lo);
            let position = if index.is_reversed { gap.saturating_neg() } else { gap };
            let fits = match index.axis {
                Some(axis) => position >= 1 && *positions[axis].get_or_insert(position) == position,
                None => gap == 0,
            };
            fits.then_some(())?;
        }
        Some(positions.map(Option::unwrap_or_default))
    }

    /// `None` if it mentions an item that does not exist, or not yet.
    fn instance(&self, expr: &Expr, positions: [i128; 2], progress: &Progress) -> Option<Expr> {
        expr.substituted(&|part| match part {
            Expr::Position(axis) => Some(Expr::Const(positions[*axis])),
            Expr::Item(id, indices) => {
                let table = if *id == self.own { &progress.placed } else { progress.tables[*id].as_deref()? };
                let index = |axis: usize| {
                    let Some(index) = indices.get(axis) else { return Some(0) };
                    let Span { lo, .. } = self.instance(index, positions, progress)?.eval(&[Span::point(0)]);
                    usize::try_from(lo).ok()?.checked_sub(1)
                };
                let column = index(1).filter(|&column| column < table.width)?;
                let place = index(0)?.checked_mul(table.width)?.checked_add(column)?;
                match table.codes.get(place) {
                    Some(&code) => Some(Expr::Const(code.into())),
                    None => (*id == self.own && place == table.codes.len()).then_some(NEXT),
                }
            }
            _ => Some(Expr::Const(part.eval(&progress.env).lo)),
        })
    }
}

impl Rule for ItemCondition {
    fn expressions(&self) -> Vec<&Expr> {
        vec![&self.condition]
    }

    fn demand(&self, progress: &Progress, _: i128) -> Expr {
        let positions = self.mentions.iter().filter_map(|indices| Self::positions(indices, progress));
        let instances = positions.filter_map(|positions| self.instance(&self.condition, positions, progress));
        instances.reduce(|all, instance| all.op(Op::And, instance)).unwrap_or(Expr::Const(1))
    }

    fn cpp(&self, cause: &str) -> String {
        let mut statement = format!("table{}.each([&](Int row, Int column) {{ Int i = 1, j = 1; ", self.own);
        for (index, place) in self.mentions[0].iter().zip(["row", "column"]) {
            if let Some(axis) = index.axis {
                let (name, sign) = (["i", "j"][axis], if index.is_reversed { "-" } else { "" });
                statement += &format!("{name} = {sign}sub({place}, {}); ", expression(&index.offset));
            }
        }
        let condition = expression(&self.condition);
        statement
            + &format!(
                "(void)row, (void)column; missing = i < 1 || j < 1; bool holds = {condition}; require(holds || missing, {cause}); }});"
            )
    }
}
