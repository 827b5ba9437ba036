//! Arithmetic, and what can be true or false.

use super::tokens::Token;
use super::{Parsed, Parser};
use crate::error::Diagnostic;
use crate::syntax::{Comparison, Expr, Function, Operator, Term};

const MAX_OPERANDS: usize = 200;

type Reader<'t> = fn(&mut Parser<'t>) -> Parsed<Expr>;

impl<'t> Parser<'t> {
    /// Reads a bound or a count.
    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        if !self.is_in_condition {
            self.operands = 0;
        }
        self.terms()
    }

    /// Reads a condition that is an item of a line, and so ends before any `and`.
    pub(super) fn whole_condition(&mut self) -> Parsed<Expr> {
        self.operands = 0;
        self.in_condition(|parser| {
            if !parser.at_sum() {
                return parser.alternatives(Self::comparison);
            }
            let at = parser.at();
            parser.tokens.skip(1);
            parser.tokens.eat_keyword(&["of"]);
            let sum = Term::Call(Function::Sum, vec![parser.terms()?]).at(at);
            if parser.next_comparison().is_none() {
                return Err(parser.tokens.expected("`<=`"));
            }
            parser.chain(sum)
        })
    }

    pub(super) fn argument(&mut self) -> Parsed<Expr> {
        self.operands = 0;
        self.enclosed_condition()
    }

    /// Within parentheses, `and` does not separate the items of a line.
    pub(super) fn enclosed_condition(&mut self) -> Parsed<Expr> {
        self.in_condition(|parser| parser.alternatives(|parser| parser.joined("and", Operator::And, Self::comparison)))
    }

    fn in_condition(&mut self, read: Reader<'t>) -> Parsed<Expr> {
        let outer = std::mem::replace(&mut self.is_in_condition, true);
        let condition = read(self);
        self.is_in_condition = outer;
        condition
    }

    /// Whether `sum` comes next and takes all up to the comparison. Of an array, `sum(a)` is a number like any other.
    pub(super) fn at_sum(&self) -> bool {
        let is_array =
            matches!(self.tokens.peek(2), Token::Name(name) if self.declared(name).is_some_and(|it| !it.is_single));
        let is_call = self.tokens.is(1, &["("]) && self.tokens.touches_next() && is_array && self.tokens.is(3, &[")"]);
        self.free_keyword(0) == "sum" && !self.tokens.is(1, &[":", "[", ","]) && !is_call
    }

    fn alternatives(&mut self, part: Reader<'t>) -> Parsed<Expr> {
        if self.free_keyword(0) != "if" {
            return self.joined("or", Operator::Or, part);
        }
        let at = self.at();
        self.tokens.skip(1);
        self.count_operand()?;
        let premise = self.enclosed_condition()?;
        if !self.tokens.eat_keyword(&["then"]) {
            return Err(self.tokens.expected("`then`"));
        }
        Ok(Term::If(premise, self.joined("or", Operator::Or, part)?).at(at))
    }

    fn joined(&mut self, word: &str, operator: Operator, part: Reader<'t>) -> Parsed<Expr> {
        let mut all = part(self)?;
        while self.tokens.eat_keyword(&[word]) {
            all = all.binary(operator, part(self)?);
        }
        Ok(all)
    }

    fn comparison(&mut self) -> Parsed<Expr> {
        let first = self.terms()?;
        if self.tokens.keyword(0) == "in" || (self.tokens.keyword(0) == "not" && self.tokens.keyword(1) == "in") {
            return self.membership(first);
        }
        self.chain(first)
    }

    fn next_comparison(&self) -> Option<Comparison> {
        Comparison::SIGNS.iter().find(|(_, sign)| self.tokens.is(0, &[sign])).map(|&(comparison, _)| comparison)
    }

    /// Reads the rest of `1 <= l < r`.
    fn chain(&mut self, first: Expr) -> Parsed<Expr> {
        let (at, mut links) = (first.at, Vec::new());
        while let Some(comparison) = self.next_comparison() {
            self.tokens.skip(1);
            links.push((comparison, self.terms()?));
        }
        Ok(if links.is_empty() { first } else { Term::Compare(first, links).at(at) })
    }

    /// Reads `in {1, 2}`, `in "aeiou"`, `not in 1..9` or `in s`.
    fn membership(&mut self, value: Expr) -> Parsed<Expr> {
        let (at, is_negated) = (value.at, self.tokens.eat_keyword(&["not"]));
        self.tokens.skip(1);
        let goes_on = self.tokens.is(1, &["..", "+", "-", "*", "/", "%", "^", "(", "["]);
        let is_alphabet = self.free_keyword(0).starts_with('"') && value.name().is_none();
        let term = match self.is_name(0) && !goes_on && !is_alphabet {
            true => Term::Member { value, is_negated, collection: self.name()?.text },
            false => Term::Within { value, is_negated, domain: self.domain()? },
        };
        Ok(term.at(at))
    }

    fn terms(&mut self) -> Parsed<Expr> {
        let mut left = self.factors()?;
        loop {
            let operator = match self.tokens.peek(0) {
                Token::Sign("+") => Operator::Add,
                Token::Sign("-") => Operator::Sub,
                _ => return Ok(left),
            };
            self.tokens.skip(1);
            left = left.binary(operator, self.factors()?);
        }
    }

    fn factors(&mut self) -> Parsed<Expr> {
        let mut left = self.signed()?;
        loop {
            let (operator, is_written) = match self.tokens.peek(0) {
                // `n * { ... }` is a repeat.
                Token::Sign("*") if !self.tokens.is(1, &["{"]) => (Operator::Mul, true),
                Token::Sign("/") => (Operator::Div, true),
                Token::Sign("%") => (Operator::Rem, true),
                // As in `2n` and `n(n-1)`.
                Token::Name(_) | Token::Sign("(") if self.tokens.touches() => (Operator::Mul, false),
                _ => return Ok(left),
            };
            self.tokens.skip(is_written.into());
            left = left.binary(operator, self.signed()?);
        }
    }

    fn count_operand(&mut self) -> Parsed<()> {
        self.operands += 1;
        if self.operands > MAX_OPERANDS {
            let message = format!("an expression may have at most {MAX_OPERANDS} parts");
            return Err(Diagnostic::new(self.tokens.at(), message));
        }
        Ok(())
    }

    fn signed(&mut self) -> Parsed<Expr> {
        self.count_operand()?;
        let at = self.at();
        if self.tokens.eat("-") {
            return Ok(Expr { at, ..-self.signed()? });
        }
        self.tokens.eat("+");
        let base = self.atom()?.at(at);
        Ok(if self.tokens.eat("^") { base.binary(Operator::Pow, self.signed()?) } else { base })
    }

    fn atom(&mut self) -> Parsed<Term> {
        let term = match self.tokens.peek(0) {
            Token::Sign("(") => return self.parentheses(),
            Token::Sign("{") if self.at_pair() => return self.pair(),
            Token::Name(name) if self.tokens.is(1, &["("]) && self.is_function(name) => return self.call(),
            Token::Name(name) if self.tokens.is(1, &["["]) => {
                self.tokens.skip(1);
                return Ok(Term::Item(name.into(), self.in_brackets(Self::terms)?));
            }
            Token::Name(name) => Term::Name(name.into()),
            Token::Number(value) => Term::Number(value),
            Token::Decimal(digits, places) => Term::Decimal(digits, places),
            Token::Quoted(text) => Term::Text(text.into()),
            Token::Magnitude(name) if !name.is_empty() => {
                let is_single = self.names.iter().rfind(|known| known.text == name).is_none_or(|it| it.is_single);
                let function = if is_single { Function::Abs } else { Function::Len };
                Term::Call(function, vec![Term::Name(name.into()).at(self.at())])
            }
            _ => return Err(self.tokens.expected("a number or a name")),
        };
        self.tokens.skip(1);
        Ok(term)
    }

    fn is_function(&self, name: &str) -> bool {
        let is_value = self.knows_every_name && Function::named(&self.tokens.keyword(0)).is_none();
        self.declared(name).is_none() && !is_value && name != "i" && name != "j"
    }

    fn parentheses(&mut self) -> Parsed<Term> {
        self.tokens.skip(1);
        let mut parts = self.several(Self::enclosed_condition)?;
        self.tokens.expect(")")?;
        Ok(if parts.len() == 1 { *parts.remove(0).term } else { Term::Tuple(parts) })
    }

    /// Whether `{u, v}` comes next.
    pub(super) fn at_pair(&self) -> bool {
        let has_signs = [(0, "{"), (2, ","), (4, "}")].iter().all(|&(ahead, sign)| self.tokens.is(ahead, &[sign]));
        has_signs && self.is_name(1) && self.is_name(3)
    }

    fn pair(&mut self) -> Parsed<Term> {
        let mut end = || {
            self.tokens.skip(1);
            self.name().map(|name| Term::Name(name.text).at(name.at))
        };
        let pair = Term::Pair(end()?, end()?);
        self.tokens.expect("}").map(|()| pair)
    }

    fn call(&mut self) -> Parsed<Term> {
        let Some(function) = Function::named(&self.tokens.keyword(0)) else {
            let known = Function::NAMES.map(|(_, name)| name).join(", ");
            return Err(Diagnostic::new(self.tokens.at(), format!("unknown function; there are {known}")));
        };
        self.tokens.skip(2);
        let arguments = if function == Function::Count && self.free_keyword(0) == "each" && self.is_name(1) {
            let at = self.at();
            self.tokens.skip(1);
            vec![Term::Each(self.name()?.text).at(at)]
        } else {
            self.several(Self::enclosed_condition)?
        };
        self.tokens.expect(")").map(|()| Term::Call(function, arguments))
    }
}
