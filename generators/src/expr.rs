//! Expressions whose names have been resolved to nodes, evaluated on intervals.

pub use crate::interval::{Op, Relation, Span};
use crate::model::MAX_VALUES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Const(i128),
    /// The value of the scalar node with this id.
    Var(usize),
    Binary(Op, Box<(Expr, Expr)>),
    /// In a rule, an item of the node with this id. It has one index, or two in a grid.
    Item(usize, Vec<Expr>),
    /// In a rule, `i` for 0 and `j` for 1.
    Position(usize),
    /// The sum, or the like, of an expression over every position at which its items exist. It is 0 if there is none.
    Fold(Op, Box<Expr>),
}

impl From<i128> for Expr {
    fn from(value: i128) -> Expr {
        Expr::Const(value)
    }
}

impl From<&Expr> for Expr {
    fn from(expr: &Expr) -> Expr {
        expr.clone()
    }
}

impl Expr {
    /// `self op other`, folded where that is plain.
    pub fn op(&self, op: Op, other: impl Into<Expr>) -> Expr {
        match (self, op, other.into()) {
            (&Expr::Const(a), _, Expr::Const(b)) => Expr::Const(op.apply(Span::point(a), Span::point(b)).lo),
            (_, Op::Add | Op::Sub, Expr::Const(0)) => self.clone(),
            (_, Op::Min | Op::Max, other) if other == *self => other,
            (_, _, other) => Expr::Binary(op, Box::new((self.clone(), other))),
        }
    }

    #[inline(always)]
    pub fn eval(&self, env: &[Span]) -> Span {
        match self {
            Expr::Const(value) => Span::point(*value),
            Expr::Var(id) | Expr::Item(id, _) => env[*id],
            Expr::Position(_) => Span::new(1, i64::MAX.into()),
            Expr::Binary(op, operands) => Self::eval_binary(*op, operands, env),
            Expr::Fold(op, each) => Self::eval_fold(*op, each, env),
        }
    }

    /// As [`eval`](Self::eval), where every value is known. It takes half the time.
    #[inline(always)]
    pub fn value(&self, env: &[Span]) -> i128 {
        match self {
            Expr::Const(value) => *value,
            Expr::Var(id) => env[*id].lo,
            _ => self.value_of_other(env),
        }
    }

    #[inline(never)]
    fn value_of_other(&self, env: &[Span]) -> i128 {
        let Expr::Binary(op, pair) = self else { return self.eval(env).lo };
        op.apply(Span::point(pair.0.value(env)), Span::point(pair.1.value(env))).lo
    }

    #[inline(never)]
    fn eval_fold(op: Op, each: &Expr, env: &[Span]) -> Span {
        let each = each.eval(env).hull(Span::point(0));
        match op {
            Op::Add => Op::Mul.apply(each, Span::point(MAX_VALUES)),
            Op::Gcd => each.hull(Op::AbsDiff.apply(each, Span::point(0))),
            _ => each,
        }
    }

    /// As [`eval`](Self::eval), with `leaf` for each part that is no constant and no operation.
    #[inline]
    pub fn eval_with(&self, leaf: &impl Fn(&Expr) -> Option<Span>) -> Option<Span> {
        match self {
            Expr::Const(value) => Some(Span::point(*value)),
            Expr::Binary(op, pair) => Self::eval_binary_with(*op, pair, leaf),
            _ => leaf(self),
        }
    }

    fn eval_binary_with(op: Op, (a, b): &(Expr, Expr), leaf: &impl Fn(&Expr) -> Option<Span>) -> Option<Span> {
        Some(op.apply(a.eval_with(leaf)?, b.eval_with(leaf)?))
    }

    #[inline(never)]
    fn eval_binary(op: Op, (a, b): &(Expr, Expr), env: &[Span]) -> Span {
        op.apply(a.eval(env), b.eval(env))
    }

    /// Narrows the variables' spans to what could put this `within` a span, and says whether that
    /// took any narrowing. `None` if nothing could.
    #[inline]
    pub fn confine(&self, env: &mut [Span], within: Span) -> Option<bool> {
        let value = self.eval(env);
        let result = Span::new(value.lo.max(within.lo), value.hi.min(within.hi));
        if result.lo > result.hi {
            return None;
        }
        if result != value {
            self.narrow(env, value, result)?;
        }
        Some(result != value)
    }

    fn narrow(&self, env: &mut [Span], value: Span, result: Span) -> Option<()> {
        match self {
            Expr::Var(id) => env[*id] = result,
            // Arithmetic that has saturated cannot be undone.
            Expr::Binary(op, pair) if i128::MIN < value.lo && value.hi < i128::MAX => {
                let (a, b) = &**pair;
                a.confine(env, op.left_operand(result, b.eval(env)))?;
                b.confine(env, op.right_operand(result, a.eval(env)))?;
            }
            _ => {}
        }
        Some(())
    }

    pub fn variables(&self) -> Vec<usize> {
        match self {
            Expr::Const(_) | Expr::Position(_) => Vec::new(),
            Expr::Item(_, indices) => indices.iter().flat_map(Expr::variables).collect(),
            Expr::Var(id) => vec![*id],
            Expr::Fold(_, each) => each.variables(),
            Expr::Binary(_, pair) => [pair.0.variables(), pair.1.variables()].concat(),
        }
    }

    pub fn compare(&self, relation: Relation, other: impl Into<Expr>) -> Expr {
        self.op(Op::Compare(relation), other)
    }

    pub fn negated(&self) -> Expr {
        self.compare(Relation::Equal, 0)
    }

    pub fn is_truth(&self) -> bool {
        matches!(self, Expr::Binary(Op::Compare(_) | Op::And | Op::Or | Op::Prime | Op::Square, _))
    }

    /// The expression itself, and every part of it.
    pub fn parts(&self) -> Vec<&Expr> {
        let inner = match self {
            Expr::Binary(_, pair) => [pair.0.parts(), pair.1.parts()].concat(),
            Expr::Item(_, indices) => indices.iter().flat_map(Expr::parts).collect(),
            Expr::Fold(_, each) => each.parts(),
            _ => Vec::new(),
        };
        [vec![self], inner].concat()
    }

    /// The parts that are no constants and no operations, without what is within them.
    pub fn leaves(&self) -> Vec<&Expr> {
        match self {
            Expr::Const(_) => Vec::new(),
            Expr::Binary(_, pair) => [pair.0.leaves(), pair.1.leaves()].concat(),
            _ => vec![self],
        }
    }

    /// Each item that it mentions, as its node and its indices.
    pub fn items(&self) -> impl Iterator<Item = (usize, &[Expr])> {
        self.parts().into_iter().filter_map(|part| match part {
            Expr::Item(id, indices) => Some((*id, &indices[..])),
            _ => None,
        })
    }

    /// With each part that is no constant and no operation replaced. `None` if one cannot be.
    pub fn substituted(&self, replace: &impl Fn(&Expr) -> Option<Expr>) -> Option<Expr> {
        match self {
            Expr::Const(_) => Some(self.clone()),
            Expr::Binary(op, pair) => Some(pair.0.substituted(replace)?.op(*op, pair.1.substituted(replace)?)),
            _ => replace(self),
        }
    }

    /// Whether this moves one for one with `variable`, as `n`, `n-1` and `min(n, 5)` do with `n`.
    pub fn follows(&self, variable: usize) -> bool {
        match self {
            Expr::Binary(Op::Sub, pair) => pair.0.follows(variable),
            Expr::Binary(Op::Add | Op::Min, pair) => pair.0.follows(variable) || pair.1.follows(variable),
            _ => *self == Expr::Var(variable),
        }
    }

    /// The expression in the notation.
    pub fn show(&self, name: &impl Fn(usize) -> String) -> String {
        self.show_within(0, name)
    }

    fn show_within(&self, outer: u8, name: &impl Fn(usize) -> String) -> String {
        let (op, (a, b)) = match self {
            Expr::Const(value) => return value.to_string(),
            Expr::Var(id) => return name(*id),
            Expr::Position(axis) => return ["i", "j"][*axis].into(),
            Expr::Item(id, indices) => {
                return indices.iter().fold(name(*id), |shown, index| format!("{shown}[{}]", index.show(name)));
            }
            Expr::Fold(op, each) => {
                let word = match op {
                    Op::Min => "min",
                    Op::Max => "max",
                    Op::Gcd => "gcd",
                    _ => "sum",
                };
                return format!("{word}({})", each.show(name));
            }
            Expr::Binary(op, pair) => (op, &**pair),
        };
        let (sign, level) = match op {
            Op::Min => return format!("min({}, {})", a.show(name), b.show(name)),
            Op::Max => return format!("max({}, {})", a.show(name), b.show(name)),
            Op::AbsDiff => return format!("abs({})", a.op(Op::Sub, b).show(name)),
            Op::Sub if *a == Expr::Const(0) && outer == 0 => {
                return format!("-{}", b.show_within(2, name));
            }
            Op::Gcd => return format!("gcd({}, {})", a.show(name), b.show(name)),
            Op::Prime => return format!("prime({})", a.show(name)),
            Op::Square => return format!("square({})", a.show(name)),
            Op::Compare(relation) => return format!("({} {} {})", a.show(name), relation.sign(), b.show(name)),
            Op::And => return format!("({} and {})", a.show(name), b.show(name)),
            Op::Or => return format!("({} or {})", a.show(name), b.show(name)),
            Op::Add => ('+', 1),
            Op::Sub => ('-', 1),
            Op::Mul => ('*', 2),
            Op::Div => ('/', 2),
            Op::Rem => ('%', 2),
            Op::Pow => ('^', 3),
        };
        let (a, b) = (a.show_within(level, name), b.show_within(level + 1, name));
        if level < outer { format!("({a}{sign}{b})") } else { format!("{a}{sign}{b}") }
    }
}

/// Something that must hold between values.
#[derive(Clone, Debug)]
pub struct Condition {
    pub left: Expr,
    pub relation: Relation,
    pub right: Expr,
    /// What is wrong when it does not hold.
    pub cause: String,
    /// Its offset in the format's text.
    pub at: usize,
}

impl Condition {
    /// Where every value is known.
    #[inline]
    pub fn holds(&self, env: &[Span]) -> bool {
        self.relation.truth(Span::point(self.left.value(env)), Span::point(self.right.value(env))).lo > 0
    }

    /// Whether it holds whatever the values are within their spans.
    pub fn must_hold(&self, env: &[Span]) -> bool {
        self.relation.truth(self.left.eval(env), self.right.eval(env)).lo > 0
    }

    /// As [`Expr::confine`], for the condition to hold. Exact when every value is known.
    pub fn confine(&self, env: &mut [Span]) -> Option<bool> {
        let (left, right) = (self.left.eval(env), self.right.eval(env));
        if left.is_point() && right.is_point() {
            return (self.relation.truth(left, right).lo > 0).then_some(false);
        }
        let (for_left, for_right) = match self.relation {
            Relation::Less if left.lo >= right.hi => return None,
            Relation::Less => (Span::at_most(right.hi - 1), Span::at_least(left.lo + 1)),
            Relation::AtMost => (Span::at_most(right.hi), Span::at_least(left.lo)),
            Relation::Equal => (right, left),
            Relation::Unequal => return Some(false),
        };
        Some(self.left.confine(env, for_left)? | self.right.confine(env, for_right)?)
    }
}
