//! Two strings or arrays that differ: `s != t`.

use crate::expr::{Expr, Op, Relation};
use crate::lower::{Claim, Lowered, Lowering};
use crate::model::Id;
use crate::rule::{NEXT, Progress, Rule};
use crate::syntax;

#[derive(Debug)]
struct Differing {
    own: Id,
    earlier: Id,
    /// An item of the earlier one, so that its items are kept.
    mention: Expr,
}

impl Lowering {
    /// Lowers `left != right` if both are lists, and says whether they are.
    pub fn differing(&mut self, left: &syntax::Expr, right: &syntax::Expr, claim: &Claim) -> Lowered<bool> {
        let list = |side: &syntax::Expr| {
            self.named(side.name()?).into_iter().find(|&id| self.model.nodes[id].count().is_some())
        };
        let Some((a, b)) = list(left).zip(list(right)).filter(|(a, b)| a != b) else { return Ok(false) };
        let (own, earlier) = (a.max(b), a.min(b));
        self.add_rule(own, Differing { own, earlier, mention: Expr::Item(earlier, vec![Expr::Const(1)]) }, claim)?;
        let lengths = [a, b].map(|id| self.model.nodes[id].count().cloned().unwrap_or(Expr::Const(0)));
        self.require(own, Expr::Const(1), lengths[0].op(Op::Add, &lengths[1]), "both are empty".into());
        Ok(true)
    }
}

impl Rule for Differing {
    fn expressions(&self) -> Vec<&Expr> {
        vec![&self.mention]
    }

    fn demand(&self, progress: &Progress, _: i128) -> Expr {
        let (placed, earlier) = (&progress.placed.codes, progress.tables[self.earlier].as_deref());
        match earlier.and_then(|earlier| earlier.codes.split_last()) {
            Some((&last, rest)) if placed.len() + 1 == progress.len && placed == rest => {
                NEXT.compare(Relation::Unequal, i128::from(last))
            }
            _ => Expr::Const(1),
        }
    }

    fn cpp(&self, cause: &str) -> String {
        format!("require(table{}.codes != table{}.codes, {cause});", self.own, self.earlier)
    }
}
