//! Expressions: bounds, counts and conditions.

use super::tree::{At, Domain};
use crate::interval::{Op, Span};

/// Build one with `Expr::from(5)`, `Expr::from("n")`, `Term::...into()`, the arithmetic operators and the methods here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expr {
    pub term: Box<Term>,
    pub at: At,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Number(i128),
    /// Its digits, and how many of them follow the point. It can only bound a decimal.
    Decimal(i128, u32),
    /// A letter or a word in quotes.
    Text(String),
    /// A value, or else the position `i` or `j`.
    Name(String),
    /// `a[i]` or `g[i][j]`.
    Item(String, Vec<Expr>),
    Negative(Expr),
    Binary(Operator, Expr, Expr),
    Call(Function, Vec<Expr>),
    /// A chain such as `1 <= l < r`.
    Compare(Expr, Vec<(Comparison, Expr)>),
    /// `(a, b)`
    Tuple(Vec<Expr>),
    /// `{u, v}`, in either order.
    Pair(Expr, Expr),
    /// `x in {1, 3}` or `s[1] not in "0"`.
    Within {
        value: Expr,
        is_negated: bool,
        domain: Domain,
    },
    /// `x in s`, of an array or a collection.
    Member {
        value: Expr,
        is_negated: bool,
        collection: String,
    },
    /// `if a then b`
    If(Expr, Expr),
    /// The `each s` of `count(each s) <= 2`.
    Each(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Sub,
    Mul,
    /// It rounds down.
    Div,
    Rem,
    Pow,
    And,
    Or,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    /// Of several numbers, or of one array or collection.
    Min,
    Max,
    Gcd,
    Abs,
    Prime,
    /// Whether it is the square of an integer.
    Square,
    Len,
    /// Of an array, or of an expression over all items, lines or test cases.
    Sum,
    /// Of the positions at which a condition on items holds.
    Count,
    /// No value appears twice in these values, arrays and columns.
    Distinct,
    /// The oldest member of a collection.
    First,
    /// The newest.
    Last,
}

impl Function {
    pub(crate) const NAMES: [(Function, &str); 12] = [
        (Function::Min, "min"),
        (Function::Max, "max"),
        (Function::Gcd, "gcd"),
        (Function::Abs, "abs"),
        (Function::Prime, "prime"),
        (Function::Square, "square"),
        (Function::Len, "len"),
        (Function::Sum, "sum"),
        (Function::Count, "count"),
        (Function::Distinct, "distinct"),
        (Function::First, "first"),
        (Function::Last, "last"),
    ];

    pub fn named(name: &str) -> Option<Function> {
        Self::NAMES.iter().find(|(_, own)| *own == name).map(|&(function, _)| function)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    /// The operation that folds its arguments, if it takes any number of them.
    pub(crate) fn fold(self) -> Option<Op> {
        match self {
            Function::Min => Some(Op::Min),
            Function::Max => Some(Op::Max),
            Function::Gcd => Some(Op::Gcd),
            _ => None,
        }
    }
}

impl Comparison {
    pub(crate) const SIGNS: [(Comparison, &str); 6] = [
        (Comparison::Less, "<"),
        (Comparison::AtMost, "<="),
        (Comparison::Greater, ">"),
        (Comparison::AtLeast, ">="),
        (Comparison::Equal, "="),
        (Comparison::Unequal, "!="),
    ];

    pub fn sign(self) -> &'static str {
        Self::SIGNS[self as usize].1
    }

    /// The same with its sides exchanged.
    pub fn mirrored(self) -> Comparison {
        match self {
            Comparison::Less => Comparison::Greater,
            Comparison::AtMost => Comparison::AtLeast,
            Comparison::Greater => Comparison::Less,
            Comparison::AtLeast => Comparison::AtMost,
            symmetric => symmetric,
        }
    }
}

impl From<Operator> for Op {
    fn from(operator: Operator) -> Op {
        match operator {
            Operator::Add => Op::Add,
            Operator::Sub => Op::Sub,
            Operator::Mul => Op::Mul,
            Operator::Div => Op::Div,
            Operator::Rem => Op::Rem,
            Operator::Pow => Op::Pow,
            Operator::And => Op::And,
            Operator::Or => Op::Or,
        }
    }
}

impl Expr {
    pub fn binary(self, operator: Operator, right: impl Into<Expr>) -> Expr {
        let at = self.at;
        Term::Binary(operator, self, right.into()).at(at)
    }

    pub fn compare(self, comparison: Comparison, right: impl Into<Expr>) -> Expr {
        let at = self.at;
        Term::Compare(self, vec![(comparison, right.into())]).at(at)
    }

    pub fn call(function: Function, arguments: impl IntoIterator<Item = impl Into<Expr>>) -> Expr {
        Term::Call(function, arguments.into_iter().map(Into::into).collect()).into()
    }

    pub fn item(name: &str, index: impl Into<Expr>) -> Expr {
        Term::Item(name.into(), vec![index.into()]).into()
    }

    /// The name, if it is no more than one.
    pub fn name(&self) -> Option<&str> {
        match &*self.term {
            Term::Name(name) => Some(name),
            _ => None,
        }
    }

    /// The expression itself, and every part of it.
    pub fn parts(&self) -> Vec<&Expr> {
        let inner: Vec<&Expr> = match &*self.term {
            Term::Number(_) | Term::Decimal(..) | Term::Text(_) | Term::Name(_) | Term::Each(_) => Vec::new(),
            Term::Item(_, parts) | Term::Call(_, parts) | Term::Tuple(parts) => parts.iter().collect(),
            Term::Within { value, domain: Domain::Range(lo, hi), .. } => vec![value, lo, hi],
            Term::Negative(value) | Term::Within { value, .. } | Term::Member { value, .. } => vec![value],
            Term::Binary(_, a, b) | Term::Pair(a, b) | Term::If(a, b) => vec![a, b],
            Term::Compare(first, links) => [first].into_iter().chain(links.iter().map(|(_, next)| next)).collect(),
        };
        [self].into_iter().chain(inner.into_iter().flat_map(Expr::parts)).collect()
    }

    /// All that the number may come to. `known` is asked about each part that is not plain arithmetic, such as a name,
    /// an item or a length. `None` if it does not know one.
    pub fn span(&self, known: &dyn Fn(&Expr) -> Option<Span>) -> Option<Span> {
        let zero = Span::point(0);
        match &*self.term {
            Term::Number(value) => Some(Span::point(*value)),
            Term::Negative(value) => Some(Op::Sub.apply(zero, value.span(known)?)),
            Term::Binary(operator, a, b) => Some(Op::from(*operator).apply(a.span(known)?, b.span(known)?)),
            Term::Call(Function::Abs, arguments) => Some(Op::AbsDiff.apply(arguments.first()?.span(known)?, zero)),
            Term::Call(function, arguments) if arguments.len() > 1 => {
                let (op, mut spans) = (function.fold()?, arguments.iter().map(|argument| argument.span(known)));
                let first = spans.next()??;
                spans.try_fold(first, |all, next| Some(op.apply(all, next?)))
            }
            _ => known(self),
        }
    }

    /// Its value, if it is arithmetic on numbers alone.
    pub fn constant(&self) -> Option<i128> {
        self.span(&|_| None).map(|span| span.lo)
    }
}

impl Term {
    pub fn at(self, at: At) -> Expr {
        Expr { term: Box::new(self), at }
    }
}

impl From<Term> for Expr {
    fn from(term: Term) -> Expr {
        term.at(At::default())
    }
}

impl From<i128> for Expr {
    fn from(number: i128) -> Expr {
        Term::Number(number).into()
    }
}

impl From<&str> for Expr {
    fn from(name: &str) -> Expr {
        Term::Name(name.into()).into()
    }
}

macro_rules! arithmetic {
    ($($operator:ident $method:ident),*) => {$(
        impl<T: Into<Expr>> std::ops::$operator<T> for Expr {
            type Output = Expr;

            fn $method(self, right: T) -> Expr {
                self.binary(Operator::$operator, right)
            }
        }
    )*};
}

arithmetic!(Add add, Sub sub, Mul mul, Div div, Rem rem);

impl std::ops::Neg for Expr {
    type Output = Expr;

    fn neg(self) -> Expr {
        let at = self.at;
        match *self.term {
            Term::Number(value @ 1..) => Term::Number(-value).at(at),
            Term::Decimal(digits @ 1.., places) => Term::Decimal(-digits, places).at(at),
            _ => Term::Negative(self).at(at),
        }
    }
}
