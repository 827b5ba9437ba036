//! Bounds on sums, which may span test cases.

use super::conditions::MAX_CONDITIONS;
use super::{Lowered, Lowering, OPEN, Scope};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::model::{Id, Items, Kind, Sum};
use crate::sequence::Arrangement;
use crate::syntax::{self, Comparison};

impl Lowering {
    /// What is summed, as the first fields of a [`Sum`].
    fn summed(&mut self, summed: &syntax::Expr, at: usize) -> Lowered<(Id, String, Expr)> {
        if let Some(name) = summed.name()
            && let [id] = self.named(name)[..]
            && let Kind::List { count, field } = &self.model.nodes[id].kind
            && field.values.symbols.is_none()
            && field.values.places.is_none()
        {
            if field.arrangement != Arrangement::default() {
                return Err(Diagnostic::new(at, "a sorted or distinct array cannot have a sum"));
            }
            return Ok((id, name.into(), count.op(Op::Mul, &field.values.lo)));
        }
        let term = self.number(summed)?;
        Ok((self.last_variable(&[&term], at)?, self.model.show(&term), term))
    }

    /// Lowers `sum n <= 2e5`, unless it is better left to a relation. Says whether it did.
    pub(super) fn sum(
        &mut self,
        summed: &syntax::Expr,
        sign: Comparison,
        limit: &syntax::Expr,
        at: usize,
    ) -> Lowered<bool> {
        let outer = std::mem::replace(&mut self.scope, Scope::Anywhere);
        let (summed, limit_at, limit) = (self.summed(summed, at), limit.at.0, self.number(limit));
        self.scope = outer;
        let ((node, name, term), limit) = (summed?, limit?.op(Op::Sub, i128::from(sign == Comparison::Less)));
        if [&term, &limit].iter().any(|expr| expr.items().next().is_some()) {
            return Err(Diagnostic::new(at, "this sum of items cannot have this bound"));
        }
        let model = &self.model;
        let env = model.declared_spans();
        // A single value is no sum, so next to its declaration the whole input is meant.
        let is_single = model.nodes[node].scalar().is_some() && model.nodes[node].scope_end == OPEN;
        let within = self.open.iter().copied().rfind(|&id| self.is_repeat(id) && id < node && !is_single);
        let varies = |id: Id| {
            let is_open = |outer: &Id| *outer < id && Some(*outer) > within;
            self.open.iter().any(is_open) || (0..id).any(|outer| model.encloses(outer, id))
        };
        if limit.variables().into_iter().any(|id| id >= node || varies(id)) || limit.eval(&env).hi > i64::MAX.into() {
            let message = "a sum's bound must fit 64 bits, and be known before anything is summed";
            return Err(Diagnostic::new(limit_at, message));
        }
        // A relation draws better, but cannot span test cases.
        let is_for_relation = model.items == Items::Rules || self.items_named(&model.nodes[node].name) == Some(node);
        if term.eval(&env).lo < 0 && is_for_relation {
            return Ok(false);
        }
        let least = if term.eval(&env).lo >= 0 { 0 } else { self.least(&term) };
        if least < 0 {
            return Err(Diagnostic::new(at, "what is summed across blocks must never be negative"));
        }
        if model.sums.len() == MAX_CONDITIONS {
            return Err(Diagnostic::new(at, format!("a format may have at most {MAX_CONDITIONS} sums")));
        }
        self.model.sums.push(Sum { node, within, name, term, limit, least, at });
        Ok(true)
    }
}
