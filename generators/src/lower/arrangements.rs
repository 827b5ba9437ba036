//! The room that `sorted`, `distinct` and the like need.

use super::{Lowered, Lowering};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::model::{Field, Id, Kind};
use crate::sequence::Order;

impl Lowering {
    /// The number of items in a list of `count`, or else a scalar, over the lines of a repeat.
    pub fn total_items(&self, count: Option<&Expr>, across: Option<Id>) -> Expr {
        let lines = across.and_then(|repeat| self.model.nodes[repeat].count());
        count.into_iter().chain(lines).cloned().reduce(|a, b| a.op(Op::Mul, b)).unwrap_or(Expr::Const(1))
    }

    /// Requires the range and the length of the node `id` to have room for its arrangement.
    pub(super) fn require_room(&mut self, id: Id) -> Lowered<()> {
        let node = self.model.nodes[id].clone();
        let name = &node.name;
        let Some(Field { values, arrangement, across, .. }) =
            node.field().filter(|field| node.count().is_some() || field.across.is_some())
        else {
            return Ok(());
        };
        let (holder, total) = (across.unwrap_or(id), self.total_items(node.count(), *across));
        if [&values.lo, &values.hi, &total].iter().any(|expr| expr.variables().iter().any(|&used| used > holder)) {
            let message = format!("{name} is arranged across lines, so its bounds must be the same on all of them");
            return Err(Diagnostic::new(node.at, message));
        }
        let (needed, cause) = match arrangement.distinct {
            true => (total.clone(), format!("the range of {name} has too few distinct values")),
            false => (total.op(Op::Min, 1), format!("the range of {name} is empty")),
        };
        self.require(holder, needed, choices(&values.lo, &values.hi), cause);
        if arrangement.order == Order::Balanced {
            self.require(holder, total.op(Op::Rem, 2), Expr::Const(0), format!("the length of {name} is odd"));
        }
        let min_len = arrangement.once.max(matches!(arrangement.order, Order::Numeral { .. }).into());
        if min_len > 0 {
            self.require(holder, Expr::Const(min_len as i128), total, format!("{name} is too short"));
        }
        Ok(())
    }

    /// Makes the lines of a repeat differ in the named values, or in any, and requires no more lines than could.
    pub(super) fn distinct_lines(&mut self, id: Id, names: &[String]) -> Lowered<()> {
        let model = &self.model;
        let (at, line) = (model.nodes[id].at, id + 1..model.end_of_values(id));
        if let Some(unknown) = names.iter().find(|name| line.clone().all(|inner| model.nodes[inner].name != **name)) {
            return Err(Diagnostic::new(at, format!("the repeated line has no value named {unknown}")));
        }
        let (mut key, mut max_lines) = (Vec::new(), Expr::Const(1));
        for (inner, node) in line.map(|inner| (inner, &model.nodes[inner])) {
            if node.origin().is_some() && node.structures().is_empty() {
                continue;
            }
            let outlasts_line = |&index: &usize| model.structures[index].life.first() <= id;
            let is_plain = node.across().is_none() && !node.structures().iter().any(outlasts_line);
            let Some(values) = node.values().filter(|_| is_plain) else {
                let message = "`distinct` repeats one line, without kinds of line, sets or sorted or distinct columns";
                return Err(Diagnostic::new(at, message));
            };
            let is_named = |name: &String| node.name == *name || node.name == format!("len({name})");
            if !names.is_empty() && !names.iter().any(is_named) {
                continue;
            }
            key.push(inner);
            let each = choices(&self.widest(&values.lo, id, Op::Min), &self.widest(&values.hi, id, Op::Max));
            let combinations = match node.count() {
                Some(len) => {
                    let max_len = self.widest(len, id, Op::Max).op(Op::Max, 0);
                    each.op(Op::Max, 1).op(Op::Pow, max_len)
                }
                None => each,
            };
            max_lines = max_lines.op(Op::Mul, combinations);
        }
        let Kind::Repeat(repeat) = &mut self.model.nodes[id].kind else { return Ok(()) };
        let count = repeat.count.clone();
        repeat.key = key;
        let cause = format!("there are fewer than {} different lines", self.model.show(&count));
        self.require(id, count, max_lines, cause);
        Ok(())
    }

    /// The `Min` or `Max` that `expr` could be, in terms of the values before the node `first`.
    pub fn widest(&self, expr: &Expr, first: Id, side: Op) -> Expr {
        let inner = match expr {
            _ if expr.variables().iter().all(|&id| id < first) => return expr.clone(),
            Expr::Var(id) => self.model.nodes[*id].values(),
            Expr::Binary(op @ (Op::Add | Op::Sub), pair) if pair.1.variables().is_empty() => {
                return self.widest(&pair.0, first, side).op(*op, &pair.1);
            }
            _ => None,
        };
        match (inner, expr.eval(&self.model.declared_spans())) {
            (Some(values), _) => self.widest(if side == Op::Min { &values.lo } else { &values.hi }, first, side),
            (None, span) => Expr::Const(if side == Op::Min { span.lo } else { span.hi }),
        }
    }
}

/// The number of 64-bit values in `lo..=hi`.
pub fn choices(lo: &Expr, hi: &Expr) -> Expr {
    let width = hi.op(Op::Min, i128::from(i64::MAX)).op(Op::Sub, lo.op(Op::Max, i128::from(i64::MIN)));
    width.op(Op::Add, 1).op(Op::Max, 0)
}
