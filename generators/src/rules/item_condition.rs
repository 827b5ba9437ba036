//! A condition on single items and their neighbours, such as `a[i] != a[i+1]` or `g[1][1] = "."`.
//!
//! It must hold for every `i` and `j` at which all of its items exist.

use crate::error::Diagnostic;
use crate::expr::{Expr, Op, Span};
use crate::formula::{Anchor, Position, Quick, Table, place};
use crate::lower::{Claim, Lowered, Lowering};
use crate::model::Id;
use crate::rule::{NEXT, Progress, Rule};

#[derive(Debug)]
struct ItemCondition {
    /// The last node whose items it mentions.
    own: Id,
    condition: Expr,
    quick: Option<Quick>,
    /// Each mention of that node's items.
    mentions: Vec<Anchor>,
}

impl Lowering {
    /// For a condition that mentions items.
    pub fn item_condition(&mut self, condition: Expr, claim: &Claim) -> Lowered<()> {
        let own = condition.items().map(|(id, _)| id).max().unwrap_or_default();
        if condition.items().any(|(id, indices)| id == own && Anchor::of(id, indices, &condition).is_none()) {
            let name = &self.model.nodes[own].name;
            let message =
                format!("each item of {name} here needs indices such as i, i+1 or n-i, or all need fixed ones");
            return Err(Diagnostic::new(claim.at, message));
        }
        let mentions = Anchor::all(&condition).into_iter().filter(|anchor| anchor.id == own).collect();
        self.add_rule(own, ItemCondition { own, quick: Quick::of(&condition), condition, mentions }, claim)
    }
}

impl ItemCondition {
    /// Those at which a mention is the next item.
    fn positions(&self, progress: &Progress) -> impl Iterator<Item = Position> {
        let Table { codes, width } = &progress.placed;
        self.mentions.iter().filter_map(|mention| mention.locator(&progress.env).position(codes.len(), *width))
    }

    /// The code of an item, or `Some(None)` for the next one. `None` if it does not exist, or not yet.
    fn item(&self, id: Id, indices: &[Expr], position: Position, progress: &Progress) -> Option<Option<i64>> {
        let table = if id == self.own { &progress.placed } else { progress.tables[id].as_deref()? };
        let place = place(indices, table.width, |index| self.value(index, position, progress, 0))?;
        let code = table.codes.get(place).copied();
        (code.is_some() || (id == self.own && place == table.codes.len())).then_some(code)
    }

    fn value(&self, expr: &Expr, position: Position, progress: &Progress, next: i64) -> Option<Span> {
        expr.eval_with(&|leaf| match leaf {
            Expr::Position(axis) => Some(Span::point(position[*axis])),
            Expr::Item(id, indices) => Some(Span::point(self.item(*id, indices, position, progress)?.unwrap_or(next))),
            _ => Some(Span::point(leaf.eval(&progress.env).lo)),
        })
    }

    /// What the condition at one position says of the next item.
    fn instance(&self, position: Position, progress: &Progress) -> Option<Expr> {
        self.condition.substituted(&|leaf| match leaf {
            Expr::Item(id, indices) if self.item(*id, indices, position, progress)?.is_none() => Some(NEXT),
            _ => Some(Expr::Const(self.value(leaf, position, progress, 0)?.lo)),
        })
    }
}

impl Rule for ItemCondition {
    fn expressions(&self) -> Vec<&Expr> {
        vec![&self.condition]
    }

    fn demand(&self, progress: &Progress, _: i128) -> Expr {
        let instances = self.positions(progress).filter_map(|position| self.instance(position, progress));
        instances.reduce(|all, instance| all.op(Op::And, instance)).unwrap_or(Expr::Const(1))
    }

    fn accepts(&self, progress: &Progress, _: i128, code: i64) -> bool {
        let placed = &progress.placed.codes;
        let item = |id: Id, place: usize| match id == self.own {
            true => placed.get(place).copied().or((place == placed.len()).then_some(code)),
            false => progress.tables[id].as_ref()?.codes.get(place).copied(),
        };
        self.positions(progress).all(|at| match self.quick.as_ref().and_then(|it| it.value(at, &progress.env, item)) {
            Some(truth) => truth.is_none_or(|truth| truth > 0),
            None => self.value(&self.condition, at, progress, code).is_none_or(|truth| truth.lo > 0),
        })
    }

    fn cpp(&self, cause: &str) -> String {
        self.mentions[0].cpp(&self.condition, &format!("require(value, {cause})"))
    }
}
