//! Conditions between values, and bounds on sums.

use super::{Claim, Lowered, Lowering, OPEN, Scope};
use crate::error::Diagnostic;
use crate::expr::{Condition, Expr, Op, Relation};
use crate::model::{Id, Kind, Sum};
use crate::sequence::Arrangement;
use crate::structures::collection::Action;
use crate::syntax::{self, Comparison, Function, Term};

const MAX_CONDITIONS: usize = 32;

impl Lowering {
    pub(super) fn condition(&mut self, said: &syntax::Expr) -> Lowered<()> {
        let claim = Claim { at: said.at.0, cause: format!("{} does not hold", syntax::Item::from(said.clone())) };
        self.mentions_items = said.parts().iter().any(|part| matches!(*part.term, Term::Item(..)));
        let lowered = self.claim(said, &claim);
        self.mentions_items = false;
        lowered
    }

    fn claim(&mut self, said: &syntax::Expr, claim: &Claim) -> Lowered<()> {
        match &*said.term {
            Term::Member { value, is_negated, collection } if value.name().is_some() => {
                let action = if *is_negated { Action::NotIn } else { Action::In };
                return self.use_collection(collection, action, value, claim.at);
            }
            Term::Compare(left, links) if links.len() == 1 => match (&*left.term, &links[0]) {
                (Term::Call(Function::Sum, summed), (sign @ (Comparison::Less | Comparison::AtMost), limit)) => {
                    return self.sum(&summed[0], *sign, limit, claim.at);
                }
                (Term::Call(Function::Sum | Function::Count, _), (sign, bound)) => {
                    return self.total(left, *sign, bound, claim);
                }
                (_, (Comparison::Unequal, right)) if self.differing(left, right, claim)? => return Ok(()),
                _ => {}
            },
            _ => {}
        }
        let condition = self.number(said)?;
        if !condition.is_truth() && !said.parts().iter().any(|part| matches!(*part.term, Term::Compare(..))) {
            return Err(Diagnostic::new(claim.at, "expected a name and a range, as in `n: 1..100`"));
        }
        self.impose(condition, claim)
    }

    /// Each part of a chain stands alone, so that it is checked as early as it can be.
    fn impose(&mut self, condition: Expr, claim: &Claim) -> Lowered<()> {
        let at = claim.at;
        match condition {
            Expr::Binary(Op::And, pair) => {
                self.impose(pair.0, claim)?;
                self.impose(pair.1, claim)
            }
            _ if condition.items().next().is_some() => self.item_condition(condition, claim),
            _ if condition.parts().iter().any(|part| matches!(part, Expr::Position(_))) => {
                Err(Diagnostic::new(at, "put `,` between this and the condition on items"))
            }
            Expr::Binary(Op::Compare(relation), pair) => self.relate(&pair.0, relation, &pair.1, at),
            _ => self.add_condition(Condition {
                left: Expr::Const(1),
                relation: Relation::AtMost,
                right: condition,
                cause: claim.cause.clone(),
                at,
            }),
        }
    }

    pub fn relate(&mut self, left: &Expr, relation: Relation, right: &Expr, at: usize) -> Lowered<()> {
        let cause = format!("{} {} {} does not hold", self.model.show(left), relation.sign(), self.model.show(right));
        self.add_condition(Condition { left: left.clone(), relation, right: right.clone(), cause, at })
    }

    /// Adds it to the last scalar that it mentions.
    fn add_condition(&mut self, condition: Condition) -> Lowered<()> {
        let id = self.last_variable(&[&condition.left, &condition.right], condition.at)?;
        let conditions = &mut self.model.nodes[id].conditions;
        if conditions.len() == MAX_CONDITIONS {
            let message = format!("a value may have at most {MAX_CONDITIONS} conditions");
            return Err(Diagnostic::new(condition.at, message));
        }
        conditions.push(condition);
        Ok(())
    }

    fn last_variable(&self, exprs: &[&Expr], at: usize) -> Lowered<Id> {
        let ids: Vec<Id> = exprs.iter().flat_map(|expr| expr.variables()).collect();
        let Some(&last) = ids.iter().max().filter(|&&id| !self.is_repeat(id)) else {
            return Err(Diagnostic::new(at, "this mentions no value of the input"));
        };
        if ids.iter().any(|&id| self.model.nodes[id].scope_end <= last) {
            return Err(Diagnostic::new(at, "these values are in different blocks"));
        }
        Ok(last)
    }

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

    /// Lowers `sum n <= 2e5`.
    fn sum(&mut self, summed: &syntax::Expr, sign: Comparison, limit: &syntax::Expr, at: usize) -> Lowered<()> {
        let outer = std::mem::replace(&mut self.scope, Scope::Anywhere);
        let (node, name, term) = self.summed(summed, at)?;
        let (limit_at, limit) = (limit.at.0, self.number(limit)?.op(Op::Sub, i128::from(sign == Comparison::Less)));
        self.scope = outer;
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
        if term.eval(&env).lo < 0 {
            return Err(Diagnostic::new(at, "what is summed must never be negative"));
        }
        if model.sums.len() == MAX_CONDITIONS {
            return Err(Diagnostic::new(at, format!("a format may have at most {MAX_CONDITIONS} sums")));
        }
        let least = 0;
        self.model.sums.push(Sum { node, within, name, term, limit, least, at });
        Ok(())
    }
}
