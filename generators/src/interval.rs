//! Arithmetic on intervals.
//!
//! It saturates at 128 bits, so nothing overflows. A known value is an interval of one.

use crate::arithmetic::{gcd, is_prime};
use crate::range::Range;

/// Everything that an expression may come to: `lo..=hi`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub lo: i128,
    pub hi: i128,
}

impl Span {
    pub fn new(lo: i128, hi: i128) -> Span {
        Span { lo, hi }
    }

    pub fn point(value: impl Into<i128>) -> Span {
        let value = value.into();
        Span::new(value, value)
    }

    pub fn is_point(self) -> bool {
        self.lo == self.hi
    }

    pub fn meets(self, other: Span) -> bool {
        self.lo <= other.hi && other.lo <= self.hi
    }

    pub fn hull(self, other: Span) -> Span {
        Span::new(self.lo.min(other.lo), self.hi.max(other.hi))
    }

    pub fn at_least(lo: i128) -> Span {
        Span::new(lo, i128::MAX)
    }

    pub fn at_most(hi: i128) -> Span {
        Span::new(i128::MIN, hi)
    }

    /// The hull of a function that is monotone in each argument.
    fn corners(self, other: Span, f: impl Fn(i128, i128) -> i128) -> Span {
        let a = f(self.lo, other.lo);
        if self.lo == self.hi && other.lo == other.hi {
            return Span::point(a);
        }
        let rest = [(self.lo, other.hi), (self.hi, other.lo), (self.hi, other.hi)];
        rest.into_iter().fold(Span::point(a), |hull, (x, y)| {
            let value = f(x, y);
            Span::new(hull.lo.min(value), hull.hi.max(value))
        })
    }
}

impl From<Range> for Span {
    fn from(range: Range) -> Span {
        Span::new(range.lo.into(), range.hi.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Sub,
    Mul,
    /// Rounds down. Lowering ensures a positive divisor, as it does for `Rem`.
    Div,
    Rem,
    Pow,
    Min,
    Max,
    /// The absolute difference.
    AbsDiff,
    Gcd,
    // The rest come to 1 for true and 0 for false.
    Compare(Relation),
    And,
    Or,
    /// Whether the first operand is a prime.
    Prime,
    /// Whether the first operand is a square.
    Square,
}

impl Op {
    /// The cheap operations are inlined, since a call would cost more than they do.
    #[inline(always)]
    pub fn apply(self, a: Span, b: Span) -> Span {
        match self {
            Op::Add => Span::new(a.lo.saturating_add(b.lo), a.hi.saturating_add(b.hi)),
            Op::Sub => Span::new(a.lo.saturating_sub(b.hi), a.hi.saturating_sub(b.lo)),
            Op::Min | Op::And => Span::new(a.lo.min(b.lo), a.hi.min(b.hi)),
            Op::Max | Op::Or => Span::new(a.lo.max(b.lo), a.hi.max(b.hi)),
            Op::Compare(relation) => relation.truth(a, b),
            _ => self.apply_costly(a, b),
        }
    }

    fn apply_costly(self, a: Span, b: Span) -> Span {
        match self {
            Op::Add | Op::Sub | Op::Min | Op::And | Op::Max | Op::Or | Op::Compare(_) => self.apply(a, b),
            Op::Mul => a.corners(b, i128::saturating_mul),
            Op::Div => a.corners(b, |x, y| x.div_euclid(y.max(1))),
            Op::Rem => {
                let divisor = b.hi.max(1);
                if b.lo == b.hi && a.lo.div_euclid(divisor) == a.hi.div_euclid(divisor) {
                    Span::new(a.lo.rem_euclid(divisor), a.hi.rem_euclid(divisor))
                } else {
                    Span::new(0, divisor - 1)
                }
            }
            Op::Pow if a.lo >= 0 || (a.lo == a.hi && b.lo == b.hi) => a.corners(b, power),
            Op::Pow => {
                let most = power(Op::AbsDiff.apply(a, Span::point(0)).hi, b.hi);
                Span::new(-most - 1, most)
            }
            Op::Gcd if a.is_point() && b.is_point() => {
                Span::point(gcd(a.lo.unsigned_abs(), b.lo.unsigned_abs()).min(i128::MAX as u128) as i128)
            }
            Op::Gcd => Span::at_least(0),
            Op::Prime if a.is_point() => Span::point(u64::try_from(a.lo).is_ok_and(is_prime)),
            Op::Prime => Span::new(0, (a.hi >= 2).into()),
            Op::Square => {
                let may = a.hi >= 0 && a.hi.isqrt().pow(2) >= a.lo;
                Span::new((may && a.is_point()).into(), may.into())
            }
            Op::AbsDiff => {
                let Span { lo, hi } = Op::Sub.apply(a, b);
                Span::new(lo.max(hi.saturating_neg()).max(0), hi.max(lo.saturating_neg()))
            }
        }
    }

    /// What `a` must be within, for `a op b` to be within `result`.
    pub fn left_operand(self, result: Span, b: Span) -> Span {
        match self {
            Op::Add => Op::Sub.apply(result, b),
            Op::Sub => Op::Add.apply(result, b),
            Op::Mul if b.lo > 0 => Op::Div.apply(result, b),
            Op::Min => Span::new(result.lo, if b.lo > result.hi { result.hi } else { i128::MAX }),
            Op::Max => Span::new(if b.hi < result.lo { result.lo } else { i128::MIN }, result.hi),
            Op::AbsDiff => Op::Add.apply(b, Span::new(-result.hi, result.hi)),
            _ => Span::at_least(i128::MIN),
        }
    }

    /// The same for `b`.
    pub fn right_operand(self, result: Span, a: Span) -> Span {
        match self {
            Op::Sub => Op::Sub.apply(a, result),
            // Each of the others is either symmetric or tells nothing.
            _ => self.left_operand(result, a),
        }
    }
}

fn power(base: i128, exponent: i128) -> i128 {
    // Past 128, only the parity of the exponent still matters.
    base.saturating_pow(exponent.clamp(0, 128 + (exponent & 1)) as u32)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
}

impl Relation {
    /// From whether it must hold to whether it may.
    #[inline]
    pub fn truth(self, a: Span, b: Span) -> Span {
        let are_same = a.is_point() && a == b;
        let (must, may) = match self {
            Relation::Less => (a.hi < b.lo, a.lo < b.hi),
            Relation::AtMost => (a.hi <= b.lo, a.lo <= b.hi),
            Relation::Equal => (are_same, a.meets(b)),
            Relation::Unequal => (!a.meets(b), !are_same),
        };
        Span::new(must.into(), may.into())
    }

    pub fn sign(self) -> &'static str {
        match self {
            Relation::Less => "<",
            Relation::AtMost => "<=",
            Relation::Equal => "==",
            Relation::Unequal => "!=",
        }
    }
}
