//! What follows a colon.

use super::tokens::Token;
use super::{Bound, Parsed, Parser};
use crate::error::Diagnostic;
use crate::syntax::alphabet::{expand, is_span};
use crate::syntax::{Domain, Field, Head, Order, Values};

const MAX_PLACES: i128 = 18;

/// Words that may stand before a range.
#[rustfmt::skip]
pub const ADJECTIVES: &[&str] = &[
    "sorted", "descending", "increasing", "decreasing", "distinct", "strictly", "permutation", "parents", "brackets",
    "number", "of", "in", "int",
];

#[derive(Default)]
struct Adjectives {
    order: Order,
    distinct: bool,
    permutation: bool,
    /// A word that is a domain in itself.
    domain: Option<Domain>,
}

impl Parser<'_> {
    pub(super) fn values(&mut self) -> Parsed<Values> {
        let (at, mut said) = (self.at(), Adjectives::default());
        self.adjectives(&mut said);
        let own = match said.domain.take() {
            Some(Domain::Parents { .. }) if self.tokens.eat_keyword(&["from"]) => {
                Some(Domain::Parents { root: self.first_vertex()? })
            }
            None if said.permutation && (self.tokens.is(0, &[","]) || self.at_line_end()) => None,
            None => Some(self.domain()?),
            named => named,
        };
        // As in `a[n]: 1..9, sorted`.
        let before = self.tokens.position;
        if self.tokens.eat(",") && !(self.at_late_adjective() && (self.adjectives(&mut said) || self.at_once())) {
            self.tokens.position = before;
        }
        self.adjectives(&mut said);
        let once = if self.at_once() { self.once()? } else { String::new() };
        let stands_alone = matches!(own, Some(Domain::Parents { .. } | Domain::Brackets | Domain::Number { .. }));
        let is_arranged = said.distinct || said.permutation || said.order != Order::Any;
        if said.domain.is_some() || (stands_alone && is_arranged) {
            let message = "`parents`, `brackets` and `number` stand alone, as in `p[n-1]: parents`";
            return Err(Diagnostic::new(at.0, message));
        }
        let domain = match own {
            Some(own) if !said.permutation => own,
            // As in `permutation(n)`.
            Some(Domain::Range(lo, hi)) if lo == hi => Domain::Permutation(Some(Box::new(Domain::Range(1.into(), hi)))),
            own => Domain::Permutation(own.map(Box::new)),
        };
        Ok(Values { domain, order: said.order, distinct: said.distinct && !said.permutation, once, at })
    }

    /// What follows a colon in a subtask's bounds, where the range may be left out.
    pub(super) fn tighter_values(&mut self, heads: Vec<Head>) -> Parsed<Bound> {
        let (start, at, mut said) = (self.tokens.position, self.at(), Adjectives::default());
        let has_no_range = self.adjectives(&mut said) && (self.tokens.is(0, &[","]) || self.at_line_end());
        if has_no_range && !said.permutation && said.domain.is_none() {
            return Ok(Bound::Arrangement { heads, order: said.order, distinct: said.distinct, at });
        }
        self.tokens.position = start;
        Ok(Bound::Values(Field { heads, values: self.values()? }))
    }

    fn at_late_adjective(&self) -> bool {
        !self.at_field() && !self.at_structure() && !self.tokens.is(1, &["("])
    }

    /// Says whether there were any.
    fn adjectives(&mut self, said: &mut Adjectives) -> bool {
        let start = self.tokens.position;
        loop {
            let (mut word, mut tokens) = (self.free_keyword(0), 1);
            if word == "non" && self.tokens.is(1, &["-"]) {
                (word, tokens) = (super::spellings::canonical(&(word + &self.tokens.keyword(2))), 3);
            }
            match word.as_str() {
                "sorted" => said.order = Order::Ascending,
                "descending" => said.order = Order::Descending,
                "increasing" => (said.order, said.distinct) = (Order::Ascending, true),
                "decreasing" => (said.order, said.distinct) = (Order::Descending, true),
                "distinct" | "strictly" => said.distinct = true,
                "permutation" => said.permutation = true,
                "parents" => said.domain = Some(Domain::Parents { root: 1 }),
                "brackets" => said.domain = Some(Domain::Brackets),
                "number" => said.domain = Some(Domain::Number { positive: false }),
                "positive" if self.tokens.keyword(1) == "number" => {
                    (said.domain, tokens) = (Some(Domain::Number { positive: true }), 2);
                }
                "of" | "in" | "int" => {}
                _ => return self.tokens.position > start,
            }
            self.tokens.skip(tokens);
        }
    }

    fn at_once(&self) -> bool {
        self.tokens.keyword(0) == "once" && matches!(self.tokens.peek(1), Token::Quoted(_))
    }

    fn once(&mut self) -> Parsed<String> {
        self.tokens.skip(1);
        let at = self.tokens.at();
        self.alphabet().filter(|letters| !letters.is_empty()).ok_or_else(|| Diagnostic::new(at, "expected letters"))
    }

    /// Reads the number after `from`.
    pub(super) fn first_vertex(&mut self) -> Parsed<i64> {
        let Token::Number(first @ (0 | 1)) = self.tokens.peek(0) else {
            return Err(Diagnostic::new(self.tokens.at(), "vertices count from 0 or from 1"));
        };
        self.tokens.skip(1);
        Ok(first as i64)
    }

    pub(super) fn domain(&mut self) -> Parsed<Domain> {
        if self.free_keyword(0) == "decimal" && self.tokens.is(1, &["("]) {
            return self.decimals();
        }
        if let Token::Pattern(pattern) = self.tokens.peek(0) {
            self.tokens.skip(1);
            return Ok(Domain::Pattern(pattern.into()));
        }
        if let Some(letters) = self.alphabet() {
            return Ok(Domain::Letters(letters));
        }
        if !self.tokens.eat("{") {
            return self.range();
        }
        let words = self.several(Self::word)?;
        self.tokens.expect("}").map(|()| Domain::Words(words))
    }

    /// Reads `decimal(2) 0..9.99`, or `decimal(0..2) 0..9.99` for at most two places.
    fn decimals(&mut self) -> Parsed<Domain> {
        let at = self.tokens.at();
        self.tokens.skip(2);
        let least = self.expression()?.constant();
        let most = if self.tokens.eat("..") { self.expression()?.constant() } else { least };
        self.tokens.expect(")")?;
        let places = match (least, most) {
            (Some(least @ 0..), Some(most @ 1..=MAX_PLACES)) if least <= most => (least as u32, most as u32),
            _ => return Err(Diagnostic::new(at, format!("a decimal has from 1 to {MAX_PLACES} places"))),
        };
        let lo = self.expression()?;
        self.tokens.expect("..")?;
        Ok(Domain::Decimal { places, lo, hi: self.expression()? })
    }

    /// Reads `1..n`, `[1, n]`, `(1..n)` or a single value.
    fn range(&mut self) -> Parsed<Domain> {
        let mut inside =
            (1..).take_while(|&i| !self.tokens.is(i, &[")", "(", ";"]) && self.tokens.peek(i) != Token::End);
        let close = match self.tokens.peek(0) {
            Token::Sign("[") => Some("]"),
            Token::Sign("(") if inside.any(|i| self.tokens.is(i, &[".."])) => Some(")"),
            _ => None,
        };
        self.tokens.skip(close.is_some().into());
        let lo = self.expression()?;
        let hi = if self.tokens.eat("..") || (close.is_some() && self.tokens.eat(",")) {
            self.expression()?
        } else {
            lo.clone()
        };
        close.map_or(Ok(()), |close| self.tokens.expect(close))?;
        Ok(Domain::Range(lo, hi))
    }

    /// Reads `"a-z"`, `a..z`, `'a'..'z'` or `lowercase`, if one comes next.
    fn alphabet(&mut self) -> Option<String> {
        let letter = |ahead| match self.tokens.peek(ahead) {
            Token::Quoted(text) if text.len() == 1 => text.chars().next(),
            Token::Name(name) if name.len() == 1 && !self.knows_every_name => {
                name.chars().next().filter(|_| !self.declared(name).is_some_and(|it| it.is_single))
            }
            _ => None,
        };
        let (spans, tokens) = match (letter(0), letter(2), self.tokens.peek(0)) {
            (Some(first), Some(last), _) if self.tokens.is(1, &["..", "-"]) && is_span(first, last) => {
                (format!("{first}-{last}"), 3)
            }
            (_, _, Token::Quoted(text)) => (text.into(), 1),
            _ => (self.free_keyword(0).strip_prefix('"')?.trim_end_matches('"').into(), 1),
        };
        self.tokens.skip(tokens);
        Some(expand(&spans))
    }

    /// Reads a word that stands in the input as it is written.
    pub(super) fn word(&mut self) -> Parsed<String> {
        let (word, tokens) = match (self.tokens.peek(0), self.tokens.peek(1)) {
            (Token::Name(text) | Token::Quoted(text), _) => (text.into(), 1),
            (Token::Number(number), _) => (number.to_string(), 1),
            (Token::Sign("-"), Token::Number(number)) => ((-number).to_string(), 2),
            _ => return Err(self.tokens.expected("a number or a word")),
        };
        self.tokens.skip(tokens);
        Ok(word)
    }
}
