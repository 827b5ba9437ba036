//! Expressions: bounds and counts.

use super::{Lowered, Lowering, Scope};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::model::{Id, Kind, Symbols};
use crate::syntax::{self, Function, Operator, Term};

/// A chain and a set repeat their operands, so nesting them multiplies the parts.
const MAX_PARTS: usize = 4000;

impl Lowering {
    /// Lowers a whole bound, count or side of a comparison.
    pub fn number(&mut self, said: &syntax::Expr) -> Lowered<Expr> {
        match self.term(said)? {
            Expr::Const(value) if i64::try_from(value).is_err() => {
                Err(Diagnostic::new(said.at.0, "this is too large; values are 64-bit integers"))
            }
            expr if expr.parts().len() > MAX_PARTS => Err(Diagnostic::new(said.at.0, "this has too many parts")),
            expr => Ok(expr),
        }
    }

    pub(super) fn term(&mut self, said: &syntax::Expr) -> Lowered<Expr> {
        let at = said.at.0;
        match &*said.term {
            Term::Number(value) => Ok(Expr::Const(*value)),
            Term::Text(letter) if letter.len() == 1 && self.mentions_items => {
                Ok(Expr::Const(letter.as_bytes()[0].into()))
            }
            Term::Name(name) => self.position(name).map_or_else(|| self.variable(name, at), Ok),
            Term::Item(name, indices) => self.item_mention(name, indices, at),
            Term::Negative(value) => Ok(Expr::Const(0).op(Op::Sub, self.term(value)?)),
            Term::Binary(operator, a, b) => self.binary(*operator, a, b),
            Term::Call(function, arguments) => self.call(*function, arguments, at),
            Term::Compare(first, links) => self.chain(first, links),
            Term::Within { value, is_negated, domain } => self.within(value, *is_negated, domain),
            Term::Member { value, is_negated, collection } => {
                let only = Term::Name(collection.clone()).at(said.at);
                self.within(value, *is_negated, &syntax::Domain::Range(only.clone(), only))
            }
            Term::If(premise, conclusion) => Ok(self.truth(premise)?.negated().op(Op::Or, self.truth(conclusion)?)),
            Term::Decimal(..) => {
                Err(Diagnostic::new(at, "only integers are supported here; for a decimal write `x: decimal(2) 0..0.5`"))
            }
            Term::Text(_) | Term::Tuple(_) | Term::Pair(..) | Term::Each(_) => {
                Err(Diagnostic::new(at, format!("expected a number or a name, found `{said}`")))
            }
        }
    }

    fn binary(&mut self, operator: Operator, a: &syntax::Expr, b: &syntax::Expr) -> Lowered<Expr> {
        let (left, right) = match operator {
            Operator::And | Operator::Or => (self.truth(a)?, self.truth(b)?),
            Operator::Div | Operator::Rem => (self.term(a)?, self.at_least(b, 1, "a divisor must always be positive")?),
            Operator::Pow => (self.term(a)?, self.at_least(b, 0, "an exponent must never be negative")?),
            _ => (self.term(a)?, self.term(b)?),
        };
        Ok(left.op(operator.into(), right))
    }

    fn at_least(&mut self, said: &syntax::Expr, least: i128, complaint: &str) -> Lowered<Expr> {
        let expr = self.term(said)?;
        if expr.eval(&self.model.declared_spans()).lo < least {
            return Err(Diagnostic::new(said.at.0, complaint));
        }
        Ok(expr)
    }

    /// Where no value has the name, `i` and `j` are an item's position, or else `i` counts the repetitions.
    fn position(&mut self, name: &str) -> Option<Expr> {
        let axis = ["i", "j"].iter().position(|known| *known == name).filter(|_| self.named(name).is_empty())?;
        if self.mentions_items {
            return Some(Expr::Position(axis));
        }
        let id = self.innermost_repeat().filter(|_| axis == 0)?;
        let node = &mut self.model.nodes[id];
        if let Kind::Repeat(repeat) = &mut node.kind {
            (repeat.is_counted, node.name) = (true, name.into());
        }
        Some(Expr::Var(id))
    }

    fn call(&mut self, function: Function, arguments: &[syntax::Expr], at: usize) -> Lowered<Expr> {
        match (function, function.fold(), arguments) {
            (Function::Abs, _, [value]) => Ok(self.term(value)?.op(Op::AbsDiff, 0)),
            (Function::Prime, _, [value]) => Ok(self.term(value)?.op(Op::Prime, 0)),
            (Function::Len, _, [list]) => {
                let name =
                    list.name().ok_or_else(|| Diagnostic::new(at, "expected the name of a string or an array"))?;
                let count = self.model.nodes[self.resolve(name, list.at.0)?].count().cloned();
                count.ok_or_else(|| Diagnostic::new(at, format!("{name} has no length")))
            }
            (_, Some(op), [first, rest @ ..]) => {
                rest.iter().try_fold(self.term(first)?, |all, next| Ok(all.op(op, self.term(next)?)))
            }
            _ => Err(Diagnostic::new(at, format!("`{}` cannot be used in this way", function.name()))),
        }
    }

    fn variable(&self, name: &str, at: usize) -> Lowered<Expr> {
        let id = self.resolve(name, at)?;
        match &self.model.nodes[id].kind {
            Kind::Scalar(field) if field.values.places.is_some() => {
                Err(Diagnostic::new(at, format!("{name} is a decimal, so it cannot be used here")))
            }
            Kind::Scalar(field) if field.values.symbols.is_none() => Ok(Expr::Var(id)),
            // `sum s` can only mean the lengths.
            Kind::List { count, field }
                if matches!((self.scope, &field.values.symbols), (Scope::Anywhere, Some(Symbols::Letters(_)))) =>
            {
                Ok(count.clone())
            }
            _ => {
                let message = format!("{name} is not a single number from a range, so it cannot be used here");
                Err(Diagnostic::new(at, message))
            }
        }
    }

    fn resolve(&self, name: &str, at: usize) -> Lowered<Id> {
        let like = |other: &str| other.to_lowercase() == name.to_lowercase();
        let message = match self.named(name)[..] {
            [id] => return Ok(id),
            [_, ..] => format!("several values are named {name}; rename one"),
            [] => match self.model.nodes.iter().find(|node| like(&node.name)) {
                Some(node) if node.name != name => format!("unknown name {name}; did you mean {}?", node.name),
                Some(_) => format!("{name} is not known here: it comes later, or in another block"),
                None => format!("unknown name {name}; declare it first, as in `{name}: 1..100`"),
            },
        };
        Err(Diagnostic::new(at, message))
    }
}
