//! Bounds that intervals alone miss, such as that `r-l` is never negative where `l <= r`.

use super::Lowering;
use crate::expr::{Expr, Op, Relation};
use crate::model::{Id, Kind};

/// How many values in a row are replaced by their bounds.
const MAX_DEPTH: usize = 4;

/// A constant, and other parts that each have a factor.
#[derive(Clone, Default)]
pub struct Linear {
    pub constant: i128,
    pub terms: Vec<(Expr, i128)>,
}

impl Linear {
    pub fn of(expr: &Expr) -> Linear {
        Linear::default().plus(expr, 1)
    }

    /// What is not negative just where the comparison holds.
    pub fn slack(left: &Expr, relation: Relation, right: &Expr) -> Option<Linear> {
        let slack = Linear::of(right).plus(left, -1);
        match relation {
            Relation::AtMost => Some(slack),
            Relation::Less => Some(slack.plus(&Expr::Const(1), -1)),
            Relation::Equal | Relation::Unequal => None,
        }
    }

    fn plus(mut self, expr: &Expr, factor: i128) -> Linear {
        match expr {
            Expr::Const(value) => self.constant = self.constant.saturating_add(value.saturating_mul(factor)),
            Expr::Binary(Op::Add, pair) => return self.plus(&pair.0, factor).plus(&pair.1, factor),
            Expr::Binary(Op::Sub, pair) => return self.plus(&pair.0, factor).plus(&pair.1, factor.saturating_neg()),
            _ => match self.terms.iter_mut().find(|(part, _)| part == expr) {
                Some((_, own)) => *own = own.saturating_add(factor),
                None => self.terms.push((expr.clone(), factor)),
            },
        }
        self.terms.retain(|&(_, factor)| factor != 0);
        self
    }

    fn expr(&self) -> Expr {
        let terms = self.terms.iter().map(|(part, factor)| part.op(Op::Mul, *factor));
        terms.fold(Expr::Const(self.constant), |all, term| all.op(Op::Add, term))
    }

    fn factor(&self, id: Id) -> i128 {
        self.terms.iter().find(|(part, _)| *part == Expr::Var(id)).map_or(0, |&(_, factor)| factor)
    }
}

impl Lowering {
    /// A number that the expression is never below.
    pub(super) fn least(&self, expr: &Expr) -> i128 {
        self.least_of(&Linear::of(expr), MAX_DEPTH)
    }

    /// Taking away what is not negative, so that the latest value drops out, leaves a lower bound.
    fn least_of(&self, linear: &Linear, depth: usize) -> i128 {
        let plain = self.declared(&linear.expr()).lo;
        let scalars =
            linear.terms.iter().filter_map(|(part, _)| if let Expr::Var(id) = part { Some(*id) } else { None });
        let Some(id) = scalars.max().filter(|_| depth > 0) else { return plain };
        let factor = linear.factor(id);
        let useful = self.slacks(id).into_iter().filter(|slack| slack.factor(id) == factor.signum()).take(3);
        let without = |slack: Linear| {
            let times = -factor.saturating_abs();
            let rest =
                slack.terms.iter().fold(linear.clone(), |all, (part, own)| all.plus(part, own.saturating_mul(times)));
            self.least_of(&rest.plus(&Expr::Const(slack.constant), times), depth - 1)
        };
        useful.map(without).fold(plain, i128::max)
    }

    /// What the bounds and conditions of the node say is not negative.
    fn slacks(&self, id: Id) -> Vec<Linear> {
        let (node, own, one) = (&self.model.nodes[id], Expr::Var(id), Expr::Const(1));
        let (lo, hi) = match (&node.kind, node.field()) {
            (Kind::Repeat(repeat), _) => (&one, &repeat.count),
            (_, Some(field)) => (&field.values.lo, &field.values.hi),
            _ => return Vec::new(),
        };
        let conditions = node.conditions.iter().map(|it| (&it.left, it.relation, &it.right));
        let all = [(lo, Relation::AtMost, &own), (&own, Relation::AtMost, hi)].into_iter().chain(conditions);
        all.filter_map(|(left, relation, right)| Linear::slack(left, relation, right)).collect()
    }
}
