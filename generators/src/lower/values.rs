//! What a value may be: a range of numbers, an alphabet or a set of words.

use super::{Lowered, Lowering};
use crate::decimal::Places;
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::model::{Symbols, Values};
use crate::syntax::{self, Domain, Operator, Term};

const MAX_WORDS: usize = 256;

impl Lowering {
    pub fn domain(&mut self, domain: &Domain, at: usize) -> Lowered<Values> {
        let symbols = match domain {
            Domain::Range(lo, hi) => return self.range(lo, hi),
            Domain::Decimal { places: (least, most), lo, hi } => {
                let places = Places { least: *least, most: *most };
                let range = Values::numbers(self.decimal_bound(lo, places)?, self.decimal_bound(hi, places)?);
                return Ok(Values { places: Some(places), ..range });
            }
            Domain::Letters(letters) => {
                printable(&letters.replace(' ', "_"), at)?;
                Symbols::Letters(letters.clone().into_bytes())
            }
            Domain::Words(words) => {
                Symbols::Words(words.iter().map(|word| printable(word, at)).collect::<Lowered<_>>()?)
            }
            _ => return Err(Diagnostic::new(at, "expected a range, an alphabet or a set of words")),
        };
        let words = symbols.words();
        if words.len() > MAX_WORDS {
            return Err(Diagnostic::new(at, format!("a set may have at most {MAX_WORDS} members")));
        }
        match (1..words.len()).find(|&i| words[..i].contains(&words[i])) {
            Some(i) => Err(Diagnostic::new(at, format!("`{}` is listed twice", words[i]))),
            None => Ok(Values::of(symbols)),
        }
    }

    fn range(&mut self, lo: &syntax::Expr, hi: &syntax::Expr) -> Lowered<Values> {
        let values = Values::numbers(self.number(lo)?, self.number(hi)?);
        // `1-100` and `1-n` are meant as ranges, whereas the `1-a` of a bit can be positive.
        let is_dashed =
            matches!(&*lo.term, Term::Binary(Operator::Sub, first, _) if matches!(*first.term, Term::Number(0..)));
        if is_dashed && lo.at.0 == hi.at.0 && self.declared(&values.lo).hi <= 0 {
            return Err(Diagnostic::new(lo.at.0, "a range is written with two dots, as in `1..100`"));
        }
        if matches!((&values.lo, &values.hi), (Expr::Const(lo), Expr::Const(hi)) if lo > hi) {
            return Err(Diagnostic::new(lo.at.0, "this range is empty; the lower bound comes first"));
        }
        Ok(values)
    }

    fn decimal_bound(&mut self, bound: &syntax::Expr, places: Places) -> Lowered<Expr> {
        let at = bound.at.0;
        if self.places(bound) > places.most {
            return Err(Diagnostic::new(at, "this bound has too many places"));
        }
        let bound = self.fixed_point(bound, places.most)?;
        if bound.op(Op::AbsDiff, 0).eval(&self.model.declared_spans()).hi > i64::MAX.into() {
            return Err(Diagnostic::new(at, "a decimal may have at most 18 digits in all"));
        }
        Ok(bound)
    }
}

pub fn printable(text: &str, at: usize) -> Lowered<String> {
    if text.is_empty() || !text.bytes().all(|c| c.is_ascii_graphic()) {
        return Err(Diagnostic::new(at, "expected visible ASCII characters, without spaces"));
    }
    Ok(text.into())
}
