//! Arithmetic on decimals, which is done on whole numbers of their last place.

use super::{Lowered, Lowering, Reading};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::syntax::{self, Function, Operator, Term};

/// Twice those of one decimal, so that two can be multiplied.
const MAX_PLACES: u32 = 36;

impl Lowering {
    /// How many places the value has.
    pub(super) fn places(&self, said: &syntax::Expr) -> u32 {
        match &*said.term {
            Term::Decimal(_, places) => *places,
            Term::Name(name) | Term::Item(name, _) => {
                let id = self.named(name).first().copied().or_else(|| self.holder_of_items(name, 0).ok());
                id.and_then(|id| self.model.nodes[id].values()?.places).map_or(0, |places| places.most)
            }
            Term::Negative(value) => self.places(value),
            Term::Binary(Operator::Mul, a, b) => self.places(a).saturating_add(self.places(b)),
            Term::Binary(Operator::Pow, base, exponent) => {
                self.places(base).saturating_mul(exponent.constant().and_then(|it| it.try_into().ok()).unwrap_or(0))
            }
            Term::Binary(Operator::Add | Operator::Sub | Operator::Rem, a, b) => self.places(a).max(self.places(b)),
            Term::Call(Function::Min | Function::Max | Function::Abs | Function::Sum, arguments) => {
                arguments.iter().map(|argument| self.places(argument)).max().unwrap_or(0)
            }
            _ => 0,
        }
    }

    /// The value in units of this many places, which are at least its own.
    pub(super) fn fixed_point(&mut self, said: &syntax::Expr, places: u32) -> Lowered<Expr> {
        if places > MAX_PLACES {
            return Err(Diagnostic::new(said.at.0, "this has too many places"));
        }
        let own = self.places(said);
        let is_of_all = |arguments: &[syntax::Expr]| matches!(arguments, [only] if only.name().is_some());
        let value = match &*said.term {
            _ if own == 0 => self.number(said)?,
            Term::Decimal(digits, _) => Expr::Const(*digits),
            Term::Negative(value) => Expr::Const(0).op(Op::Sub, self.fixed_point(value, own)?),
            Term::Binary(Operator::Mul, a, b) => {
                self.fixed_point(a, self.places(a))?.op(Op::Mul, self.fixed_point(b, self.places(b))?)
            }
            Term::Binary(Operator::Pow, base, exponent) => {
                let (base, exponent) = (self.fixed_point(base, self.places(base))?, self.number(exponent)?);
                // Intervals say more about a power whose base is never negative.
                let is_even = exponent.op(Op::Rem, 2) == Expr::Const(0);
                if is_even { base.op(Op::AbsDiff, 0) } else { base }.op(Op::Pow, exponent)
            }
            Term::Binary(Operator::Rem, a, b) => {
                let (value, divisor) = (self.fixed_point(a, own)?, self.fixed_point(b, own)?);
                if self.declared(&divisor).lo < 1 {
                    return Err(Diagnostic::new(b.at.0, "a divisor must always be positive"));
                }
                value.op(Op::Rem, divisor)
            }
            Term::Binary(operator, a, b) => self.fixed_point(a, own)?.op((*operator).into(), self.fixed_point(b, own)?),
            Term::Call(Function::Abs, arguments) if arguments.len() == 1 => {
                self.fixed_point(&arguments[0], own)?.op(Op::AbsDiff, 0)
            }
            Term::Call(function, arguments) if !is_of_all(arguments) => {
                let refusal = || Diagnostic::new(said.at.0, "of decimals, this takes the name of an array");
                let op = function.fold().filter(|_| arguments.len() > 1).ok_or_else(refusal)?;
                let first = self.fixed_point(&arguments[0], own)?;
                arguments[1..].iter().try_fold(first, |all, next| Ok(all.op(op, self.fixed_point(next, own)?)))?
            }
            _ => self.read_as(Reading { takes_decimals: true, ..self.reading }, |lowering| lowering.term(said))?,
        };
        Ok(if own == places { value } else { value.op(Op::Mul, 10i128.pow(places - own)) })
    }
}
