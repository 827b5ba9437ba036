//! What can be true or false: comparisons and `in`.

use super::{Lowered, Lowering};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op, Relation};
use crate::model::Symbols;
use crate::syntax::{self, Comparison, Domain, Term};

impl Lowering {
    pub fn truth(&mut self, said: &syntax::Expr) -> Lowered<Expr> {
        let truth = Some(self.term(said)?).filter(Expr::is_truth);
        truth.ok_or_else(|| Diagnostic::new(said.at.0, "expected a condition on values of the input"))
    }

    /// Lowers `1 <= l < r`.
    pub(super) fn chain(&mut self, first: &syntax::Expr, links: &[(Comparison, syntax::Expr)]) -> Lowered<Expr> {
        if let (Term::Tuple(left), [(sign, right)]) = (&*first.term, links) {
            return self.tuples(left, *sign, right);
        }
        if let [(sign @ (Comparison::Equal | Comparison::Unequal), word)] = links
            && let Term::Text(word) = &*word.term
            && let Some(is_word) = self.is_word(first, std::slice::from_ref(word))?
        {
            return Ok(if *sign == Comparison::Equal { is_word } else { is_word.negated() });
        }
        let places = links.iter().map(|(_, next)| self.places(next)).fold(self.places(first), u32::max);
        let (mut left, mut all) = (self.fixed_point(first, places)?, None::<Expr>);
        for (sign, right) in links {
            let right = self.fixed_point(right, places)?;
            let link = compared(&self.code_beside(&left, &right), *sign, &self.code_beside(&right, &left));
            (left, all) = (right, Some(all.map_or_else(|| link.clone(), |all| all.op(Op::And, &link))));
        }
        Ok(all.unwrap_or(left))
    }

    /// Lowers `in {1, 2}`, `in "aeiou"` or `not in 1..9`.
    pub(super) fn within(&mut self, value: &syntax::Expr, is_negated: bool, domain: &Domain) -> Lowered<Expr> {
        let at = value.at.0;
        if let Domain::Words(words) = domain
            && let Some(is_word) = self.is_word(value, words)?
        {
            return Ok(if is_negated { is_word.negated() } else { is_word });
        }
        let (value, mut values) = (&self.number(value)?, self.domain(domain, at)?);
        if let Some(Symbols::Words(words)) = &values.symbols
            && self.is_letter(value)
            && words.iter().all(|word| word.len() == 1)
        {
            values.symbols = Some(Symbols::Letters(words.concat().into_bytes()));
        }
        let (lo, hi) = (self.code_beside(&values.lo, value), self.code_beside(&values.hi, value));
        let codes = values.codes().ok_or_else(|| Diagnostic::new(at, "expected numbers or letters"))?;
        let equalities = codes.into_iter().map(|code| value.compare(Relation::Equal, i128::from(code)));
        let within = || lo.compare(Relation::AtMost, value).op(Op::And, value.compare(Relation::AtMost, &hi));
        let is_member = equalities.reduce(|any, equality| any.op(Op::Or, equality)).unwrap_or_else(within);
        Ok(if is_negated { is_member.negated() } else { is_member })
    }

    /// Whether the value is one of the `words`, if it is a single value from a set of words that are not all numbers.
    fn is_word(&self, value: &syntax::Expr, words: &[String]) -> Lowered<Option<Expr>> {
        let Some(&id) = self.named(value.name().unwrap_or_default()).first() else { return Ok(None) };
        let own = self.model.nodes[id].scalar().filter(|values| values.codes().is_none());
        let Some(own) = own.and_then(|values| values.symbols.as_ref()).map(Symbols::words) else { return Ok(None) };
        let equals = |word: &String| match own.iter().position(|known| known == word) {
            Some(index) => Ok(Expr::Var(id).compare(Relation::Equal, index as i128)),
            None => Err(Diagnostic::new(value.at.0, format!("{value} is never {word}"))),
        };
        let equalities: Vec<Expr> = words.iter().map(equals).collect::<Lowered<_>>()?;
        Ok(equalities.into_iter().reduce(|any, equality| any.op(Op::Or, equality)))
    }

    fn is_letter(&self, expr: &Expr) -> bool {
        let Expr::Item(id, _) = expr else { return self.letters.contains(expr) };
        self.model.nodes[*id].values().is_some_and(|values| matches!(values.symbols, Some(Symbols::Letters(_))))
    }

    /// In `s[1] != 0`, the 0 is a digit.
    fn code_beside(&self, expr: &Expr, other: &Expr) -> Expr {
        match expr {
            Expr::Const(digit @ 0..=9) if self.is_letter(other) => Expr::Const(i128::from(b'0') + digit),
            _ => expr.clone(),
        }
    }

    /// Lowers `(a, b) != (c, d)`.
    fn tuples(&mut self, left: &[syntax::Expr], sign: Comparison, right: &syntax::Expr) -> Lowered<Expr> {
        let (op, right) = match (sign, &*right.term) {
            (Comparison::Equal, Term::Tuple(right)) if right.len() == left.len() => (Op::And, right),
            (Comparison::Unequal, Term::Tuple(right)) if right.len() == left.len() => (Op::Or, right),
            _ => return Err(Diagnostic::new(right.at.0, "`=` or `!=` compares two sides with equally many values")),
        };
        let mut whole: Option<Expr> = None;
        for (a, b) in left.iter().zip(right) {
            let pair = compared(&self.term(a)?, sign, &self.term(b)?);
            whole = Some(whole.map_or_else(|| pair.clone(), |all| all.op(op, &pair)));
        }
        Ok(whole.unwrap_or(Expr::Const(1)))
    }
}

fn compared(left: &Expr, sign: Comparison, right: &Expr) -> Expr {
    match sign {
        Comparison::Less => left.compare(Relation::Less, right),
        Comparison::AtMost => left.compare(Relation::AtMost, right),
        Comparison::Equal => left.compare(Relation::Equal, right),
        Comparison::Unequal => left.compare(Relation::Unequal, right),
        Comparison::Greater | Comparison::AtLeast => compared(right, sign.mirrored(), left),
    }
}
