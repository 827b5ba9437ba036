//! How many items relations have room for. The solver then avoids other counts, and refuses a format that has none.

use super::arrangements::choices;
use super::linear::Linear;
use super::{Claim, Lowering};
use crate::expr::{Expr, Op, Relation};
use crate::formula::Anchor;
use crate::model::{Id, Kind};
use crate::structures::frequencies::FREQUENCY;

/// The least and the most that something may be, where that is known.
type Limits = (Option<Expr>, Option<Expr>);

/// Those that a condition plainly sets to `part`.
fn limits(condition: &Expr, part: &Expr) -> Limits {
    let Expr::Binary(op, pair) = condition else { return (None, None) };
    let (a, b) = &**pair;
    let is_single = |side: &Expr| side.leaves().iter().all(|leaf| matches!(leaf, Expr::Var(_)));
    let gap = i128::from(*op == Op::Compare(Relation::Less));
    match op {
        Op::And | Op::Or => {
            let ((a_least, a_most), (b_least, b_most)) = (limits(a, part), limits(b, part));
            let either = |a: Option<Expr>, b: Option<Expr>, wider: Op| match op {
                Op::And => a.or(b),
                _ => Some(a?.op(wider, b?)),
            };
            (either(a_least, b_least, Op::Min), either(a_most, b_most, Op::Max))
        }
        Op::Compare(Relation::Equal) if a == part && is_single(b) => (Some(b.clone()), Some(b.clone())),
        Op::Compare(Relation::Equal) if b == part && is_single(a) => (Some(a.clone()), Some(a.clone())),
        Op::Compare(Relation::Less | Relation::AtMost) if a == part && is_single(b) => (None, Some(b.op(Op::Sub, gap))),
        Op::Compare(Relation::Less | Relation::AtMost) if b == part && is_single(a) => (Some(a.op(Op::Add, gap)), None),
        _ => (None, None),
    }
}

/// The node and the code, if this counts the items that are one given value.
fn counted_value(each: &Expr) -> Option<(Id, i128)> {
    let Expr::Binary(Op::Compare(Relation::Equal), pair) = each else { return None };
    let (Expr::Item(id, indices), Expr::Const(code)) = &**pair else { return None };
    is_plain(indices).then_some((*id, *code))
}

fn is_plain(indices: &[Expr]) -> bool {
    indices.iter().enumerate().all(|(axis, index)| *index == Expr::Position(axis))
}

impl Lowering {
    fn require_at(&mut self, holder: Id, left: Expr, right: Expr, claim: &Claim, lack: &str) {
        let cause = format!("{}, as {lack}", claim.cause.replace("does not hold", "cannot hold"));
        self.require(holder, left, right, cause);
        self.model.nodes[holder].conditions.last_mut().into_iter().for_each(|condition| condition.at = claim.at);
    }

    fn bounds_before(&self, id: Id, holder: Id) -> (Expr, Expr) {
        let Some(values) = self.model.nodes[id].values() else { return (0.into(), 0.into()) };
        (self.widest(&values.lo, holder, Op::Min), self.widest(&values.hi, holder, Op::Max))
    }

    pub(super) fn require_room_for(&mut self, holder: Id, condition: &Expr, claim: &Claim) {
        self.require_chain_room(holder, condition, claim);
        for total in condition.leaves() {
            if let Expr::Fold(Op::Add, each) = total {
                self.require_total_room(holder, each, limits(condition, total), claim);
            }
        }
    }

    /// With the values of one line for the items at one position.
    fn on_one_line(&self, expr: &Expr, holder: Id) -> Expr {
        let is_column = |id: Id| id > holder && matches!(self.model.nodes[id].kind, Kind::Scalar(_));
        let scalar = |leaf: &Expr| match leaf {
            Expr::Item(id, indices) if is_plain(indices) && is_column(*id) => {
                Some(if self.model.nodes[*id].values()?.symbols.is_none() { Expr::Var(*id) } else { leaf.clone() })
            }
            _ => Some(leaf.clone()),
        };
        expr.substituted(&scalar).unwrap_or_else(|| expr.clone())
    }

    /// Where each line must be beyond the one before, as in `r[i] < l[i+1]`, the range has room for only so many.
    fn require_chain_room(&mut self, holder: Id, condition: &Expr, claim: &Claim) -> Option<()> {
        let Expr::Binary(Op::Compare(relation), pair) = condition else { return None };
        let slack = Linear::slack(&pair.0, *relation, &pair.1)?;
        let item = |sign: i128| match slack.terms.iter().find(|&&(_, factor)| factor == sign)? {
            (Expr::Item(id, indices), _) if *id >= holder && indices.len() == 1 => {
                let index = Linear::of(&indices[0]);
                let is_number = self.model.nodes[*id].values()?.symbols.is_none();
                (index.terms == [(Expr::Position(0), 1)] && is_number).then_some((*id, index.constant))
            }
            _ => None,
        };
        let ((high, high_row), (low, low_row)) = (item(1)?, item(-1)?);
        (slack.terms.len() == 2 && [(0, 1), (1, 0)].contains(&(low_row, high_row))).then_some(())?;
        let within_line = if low == high { 0 } else { self.least(&Expr::Var(low).op(Op::Sub, Expr::Var(high))) };
        let step = within_line.checked_sub(slack.constant).filter(|&step| step > 0)?;
        let count = self.model.nodes[holder].count()?;
        let needed = count.op(Op::Sub, 1).op(Op::Mul, step).op(Op::Add, within_line).op(Op::Mul, count.op(Op::Min, 1));
        let room = self.bounds_before(low, holder).1.op(Op::Sub, self.bounds_before(high, holder).0).op(Op::Max, 0);
        self.require_at(holder, needed, room, claim, "the range is too narrow for so many");
        Some(())
    }

    fn require_total_room(&mut self, holder: Id, each: &Expr, limits: Limits, claim: &Claim) {
        let Some(anchor) = Anchor::all(each).pop().filter(|anchor| anchor.id >= holder) else { return };
        let all = self.item_count(anchor.id);
        let is_at_each = each.items().all(|(id, indices)| id >= holder && is_plain(indices));
        let is_of_neighbours =
            each.items().any(|(id, indices)| id == anchor.id && indices == [Expr::Position(0).op(Op::Add, 1)]);
        let count = if is_of_neighbours { all.op(Op::Sub, 1).op(Op::Max, 0) } else { all.clone() };
        let line = self.on_one_line(each, holder);
        let (mut lightest, mut heaviest) = match each {
            Expr::Item(id, _) if self.model.nodes[*id].values().is_some_and(|it| it.symbols.is_none()) => {
                self.bounds_before(*id, holder)
            }
            _ => (self.least(&line).into(), self.least(&Expr::Const(0).op(Op::Sub, &line)).saturating_neg().into()),
        };
        // Some positions may lack an item, and so add nothing.
        if !is_at_each {
            (lightest, heaviest) = (lightest.op(Op::Min, 0), heaviest.op(Op::Max, 0));
        }
        if let Some(most) = limits.1 {
            if let Some(room) =
                counted_value(each).and_then(|(id, code)| self.room_of_counts(holder, id, (code, &most)))
            {
                self.require_at(holder, all, room, claim, "there are too many items");
            }
            self.require_at(holder, count.op(Op::Mul, lightest), most, claim, "the total is always greater");
        }
        let Some(mut least) = limits.0 else { return };
        if let Some((id, code)) = counted_value(each) {
            let others = self.other_counts(holder, id, code, |limits| limits.0);
            least = others.iter().fold(least.op(Op::Max, 0), |all, (_, own)| all.op(Op::Add, own.op(Op::Max, 0)));
        }
        self.require_at(holder, least, count.op(Op::Mul, heaviest), claim, "there are too few items");
    }

    /// Each other value of the node to whose count an earlier condition sets the `wanted` limit, with that limit.
    fn other_counts(&self, holder: Id, id: Id, code: i128, wanted: fn(Limits) -> Option<Expr>) -> Vec<(i128, Expr)> {
        let mut counts: Vec<(i128, Expr)> = Vec::new();
        for constraint in self.relations_of(holder).into_iter().flat_map(|(_, relations)| &relations.constraints) {
            for total in constraint.condition.leaves() {
                if let Expr::Fold(Op::Add, each) = total
                    && let Some((_, other)) = counted_value(each).filter(|it| it.0 == id && it.1 != code)
                    && counts.iter().all(|&(known, _)| known != other)
                {
                    counts.extend(wanted(limits(&constraint.condition, total)).map(|limit| (other, limit)));
                }
            }
        }
        counts
    }

    /// How many items there can be, if with this one the counts of all the node's values have a limit.
    fn room_of_counts(&self, holder: Id, id: Id, (code, most): (i128, &Expr)) -> Option<Expr> {
        let others = self.other_counts(holder, id, code, |limits| limits.1);
        let (mut codes, span) = (self.model.nodes[id].values()?.codes()?, self.model.declared_spans()[id]);
        if codes.is_empty() {
            codes = (span.lo as i64..=span.hi as i64).take(others.len() + 2).collect();
        }
        let mut rest = codes.into_iter().map(i128::from).filter(|&other| other != code);
        rest.try_fold(most.clone(), |all, other| Some(all.op(Op::Add, &others.iter().find(|it| it.0 == other)?.1)))
    }

    pub(super) fn require_distinct_room(&mut self, holder: Id, lists: &[Id], claim: &Claim) {
        let bounds = lists.iter().map(|&id| self.bounds_before(id, self.holder(id)));
        let hull = bounds.reduce(|(lo, hi), (own_lo, own_hi)| (lo.op(Op::Min, own_lo), hi.op(Op::Max, own_hi)));
        let count = lists.iter().fold(Expr::Const(0), |all, &id| all.op(Op::Add, self.item_count(id)));
        let room = hull.map_or(0.into(), |(lo, hi)| choices(&lo, &hi));
        self.require_at(holder, count, room, claim, "there are too few different values");
        for &id in lists.iter().filter(|&&id| id >= holder) {
            let (lo, hi) = self.bounds_before(id, holder);
            self.require_at(
                holder,
                self.item_count(id),
                choices(&lo, &hi),
                claim,
                "there are too few different values",
            );
        }
    }

    pub(super) fn require_frequency_room(&mut self, holder: Id, id: Id, condition: &Expr, claim: &Claim) {
        let ((lo, hi), count) = (self.bounds_before(id, holder), self.item_count(id));
        let (least, most) = limits(condition, &FREQUENCY);
        if let Some(least) = least {
            self.require_at(
                holder,
                choices(&lo, &hi).op(Op::Mul, least),
                count.clone(),
                claim,
                "there are too few items",
            );
        }
        if let Some(most) = most {
            self.require_at(holder, count, choices(&lo, &hi).op(Op::Mul, most), claim, "there are too many items");
        }
    }
}
