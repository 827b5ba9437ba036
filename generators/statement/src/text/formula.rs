//! Parses arithmetic, in LaTeX or bare.

use duipai_generators::syntax::{Expr, Function, Operator, Term};

use super::atoms::{Atom, CLOSE, GREEK, OPEN, Shape};
use crate::terms::{self, run};

const MAX_DEPTH: usize = 8;
/// Of one formula, so that no expression is deep.
const MAX_ATOMS: usize = 120;
const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "=", "!="];
/// They are words even inside a formula.
const WORDS: &str =
    "and or if is are for all of the to in on an as at by be it no so we such that where even odd not then subtask pts";

pub struct Parser<'a> {
    atoms: &'a [Atom],
    at: usize,
    end: usize,
    depth: usize,
    /// Whether `2 n` is a product. Elsewhere than in a comparison or in brackets, it is two values on a line.
    is_eager: bool,
}

impl<'a> Parser<'a> {
    pub fn new(atoms: &'a [Atom], at: usize, is_eager: bool) -> Self {
        Parser { atoms, at, end: atoms.len().min(at + MAX_ATOMS), depth: 0, is_eager }
    }

    /// The longest formula here, and where it ends.
    pub fn whole(mut self) -> Option<(Expr, usize)> {
        let is_dash = self.peek()?.is("-") && self.peek()?.formula.is_none() && {
            let follows_word = self.at > 0 && self.peek()?.is_glued && self.atoms[self.at - 1].shape == Shape::Letters;
            follows_word || !(self.is_eager || self.atoms.get(self.at + 1)?.is_glued)
        };
        let term = (!is_dash).then(|| self.sum())??;
        Some((term, self.at))
    }

    fn peek(&self) -> Option<&'a Atom> {
        self.atoms[..self.end].get(self.at)
    }

    fn eat(&mut self, sign: &str) -> Option<()> {
        self.peek()?.is(sign).then(|| self.at += 1)
    }

    /// Takes nothing unless `parse` succeeds.
    fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let parsed = parse(self);
        if parsed.is_none() {
            self.at = start;
        }
        parsed
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.depth += 1;
        let parsed = if self.depth <= MAX_DEPTH { self.attempt(parse) } else { None };
        self.depth -= 1;
        parsed
    }

    fn sum(&mut self) -> Option<Expr> {
        let mut sum = self.product()?;
        loop {
            if let Some(total) = self.attempt(|this| this.rest_of_total(&sum)) {
                sum = total;
            } else if let Some(next) = self.attempt(|this| this.eat("+").and_then(|()| this.product())) {
                sum = terms::folded(sum + next);
            } else if let Some(next) = self.attempt(|this| this.minus().and_then(|()| this.product())) {
                sum = terms::folded(sum - next);
            } else {
                return Some(sum);
            }
        }
    }

    /// The dash in `$n$ - $m$ is ...` or in `$1$ -$1$` is no minus.
    fn minus(&mut self) -> Option<()> {
        let (before, sign) = (&self.atoms[self.at - 1], self.peek()?);
        let is_in_one_piece = before.formula == sign.formula || self.atoms.get(self.at + 1)?.shape == Shape::Digits;
        is_in_one_piece.then(|| self.eat("-"))?
    }

    /// The `+ ... + a_n` after `a_1 + a_2`.
    fn rest_of_total(&mut self, start: &Expr) -> Option<Expr> {
        let before = self.eat("+");
        self.eat("...")?;
        self.eat("+").or(before)?;
        let mut first = start;
        while let Term::Binary(Operator::Add, left, _) = &*first.term {
            first = left;
        }
        Some(Expr::call(Function::Sum, [terms::spanning(first, &self.product()?)?]))
    }

    fn product(&mut self) -> Option<Expr> {
        let mut product = self.power()?;
        loop {
            let signs = [("*", Operator::Mul), ("/", Operator::Div), ("mod", Operator::Rem)];
            let written = signs.into_iter().find_map(|(sign, operator)| {
                self.attempt(|this| this.eat(sign).and_then(|()| this.power())).map(|next| (operator, next))
            });
            let written = written.or_else(|| Some((Operator::Rem, self.attempt(Self::modulus)?)));
            let Some((operator, next)) = written.or_else(|| Some((Operator::Mul, self.factor_beside(&product)?)))
            else {
                return Some(product);
            };
            product = match (*product.term, operator) {
                // Division rounds down, so the 1/2 of `1/2 n` comes last.
                (Term::Binary(Operator::Div, one, parts), Operator::Mul) if one == 1.into() => next / parts,
                (Term::Binary(Operator::Div, a, b), Operator::Mul) if b.constant().is_some() => a * next / b,
                (left, _) => terms::folded(Expr::from(left).binary(operator, next)),
            };
        }
    }

    /// The `k` of `n % k`. After a number, the sign means per cent.
    fn modulus(&mut self) -> Option<Expr> {
        let follows_name = self.atoms[self.at - 1].shape != Shape::Digits && self.peek()?.formula.is_some();
        follows_name.then(|| self.eat("%"))??;
        let is_same_formula = self.peek()?.formula == self.atoms[self.at - 1].formula;
        is_same_formula.then(|| self.power())?
    }

    /// The `n` of `2n`, or the `(n-1)` of `n(n-1)`.
    fn factor_beside(&mut self, left: &Expr) -> Option<Expr> {
        let (last, next) = (&self.atoms[self.at - 1], self.peek()?);
        let is_eager =
            (self.is_eager || self.depth > 0) && (next.formula.is_some() || (self.depth > 0 && next.is("(")));
        let is_item = matches!(*left.term, Term::Item(..));
        let may_join = last.formula == next.formula && (is_eager || (next.is_glued && !is_item));
        if !may_join || !(next.shape == Shape::Letters || next.is("(") || next.is("frac")) {
            return None;
        }
        self.attempt(|this| {
            let factor = this.power()?;
            // `f(x)` is no product.
            (!next.is("(") || matches!(*factor.term, Term::Binary(..))).then_some(factor)
        })
    }

    fn power(&mut self) -> Option<Expr> {
        if self.peek()?.is("-") {
            return self.nested(|this| this.eat("-").and_then(|()| this.power())).map(|value| -value);
        }
        let base = self.attempt(Self::primary)?;
        match self.attempt(|this| this.eat("^").and_then(|()| this.argument())) {
            Some(exponent) => Some(terms::folded(base.binary(Operator::Pow, exponent))),
            None => Some(base),
        }
    }

    /// Of a power or a fraction.
    fn argument(&mut self) -> Option<Expr> {
        let next = self.peek()?;
        match next.shape {
            Shape::Letters if !next.is_ordinal_ending() => self.eat(&next.text).map(|()| next.text.as_str().into()),
            _ if next.is("-") => self.nested(Self::power),
            _ => self.nested(Self::primary),
        }
    }

    fn primary(&mut self) -> Option<Expr> {
        let next = self.peek()?;
        self.at += 1;
        match (next.shape, next.text.as_str()) {
            (Shape::Digits, digits) => terms::number(digits),
            (Shape::Quote, _) => None,
            (_, OPEN) => self.closed_by(CLOSE),
            (_, "⌊") => self.closed_by("⌋"),
            (_, "⌈") => match *self.closed_by("⌉")?.term {
                Term::Binary(Operator::Div, a, b) => Some(terms::plus(&(a + b.clone()), -1) / b),
                _ => None,
            },
            (_, "|") => Some(Expr::call(Function::Abs, [self.closed_by("|")?])),
            (_, "(" | "[") => self.brackets(next.is("[")),
            (_, "frac") => Some(terms::folded(self.argument()? / self.argument()?)),
            (_, "∑") => {
                self.skip_limits();
                Some(Expr::call(Function::Sum, [self.nested(Self::product)?]))
            }
            (Shape::Letters, name) => {
                self.call(name).or_else(|| self.is_name(self.at - 1).then(|| self.value(next))?)
            }
            _ => None,
        }
    }

    fn closed_by(&mut self, closing: &str) -> Option<Expr> {
        self.nested(|this| this.sum().filter(|_| this.eat(closing).is_some()))
    }

    fn list(&mut self) -> Option<Vec<Expr>> {
        self.nested(|this| {
            let mut parts = vec![this.sum()?];
            while this.eat(",").or_else(|| this.eat(";")).is_some() {
                parts.push(this.sum()?);
            }
            Some(parts)
        })
    }

    /// A group, a tuple, or an interval such as `[0, n)`.
    fn brackets(&mut self, is_square: bool) -> Option<Expr> {
        let parts = self.list()?;
        let ends_square = self.eat("]").is_some();
        if !ends_square {
            self.eat(")")?;
        }
        match (&parts[..], is_square, ends_square) {
            ([only], false, false) => Some(only.clone()),
            (_, false, false) => Some(Term::Tuple(parts).into()),
            ([lo, hi], ..) => {
                Some(run(terms::plus(lo, (!is_square).into()), terms::plus(hi, -i128::from(!ends_square))))
            }
            _ => None,
        }
    }

    /// What stands below and above a `∑`, `min` or `max`.
    fn skip_limits(&mut self) {
        while self.eat("_").or_else(|| self.eat("^")).is_some() {
            let mut depth = 0;
            while let Some(next) = self.peek() {
                self.at += 1;
                depth += i32::from(next.is(OPEN)) - i32::from(next.is(CLOSE));
                if depth <= 0 {
                    break;
                }
            }
        }
    }

    fn call(&mut self, name: &str) -> Option<Expr> {
        let function = match name.to_lowercase().as_str() {
            "length" => Function::Len,
            name @ ("min" | "max" | "gcd" | "abs" | "len") => Function::named(name)?,
            _ => return None,
        };
        self.attempt(|this| {
            if matches!(function, Function::Min | Function::Max) && this.peek()?.is("_") {
                this.skip_limits();
                return Some(Expr::call(function, [this.nested(Self::product)?]));
            }
            let closing = if this.eat("(").is_some() { ")" } else { this.eat("{").map(|()| "}")? };
            let arguments = this.list()?;
            this.eat(closing).map(|()| Expr::call(function, arguments))
        })
    }

    /// Outside a formula, only its neighbours tell a name from a word.
    fn is_name(&self, at: usize) -> bool {
        let atom = &self.atoms[at];
        let (before, after) = (at.checked_sub(1).map(|at| &self.atoms[at]), self.atoms.get(at + 1));
        let is_sign = |atom: Option<&Atom>, signs: &[&str]| atom.is_some_and(|it| signs.iter().any(|sign| it.is(sign)));
        let is_word = |word: &str| WORDS.split(' ').any(|known| known == word.to_lowercase());
        let ends_run = self.atoms[at.saturating_sub(2)..at].iter().any(|atom| atom.is("..."));
        if is_sign(after, &["_"]) || (ends_run && atom.text.len() <= 2 && atom.text.ends_with(['n', 'N'])) {
            return true;
        }
        let is_edge = |other: Option<&Atom>| {
            other.is_none_or(|it| it.formula != atom.formula) || is_sign(other, &[","]) || is_sign(other, &COMPARISONS)
        };
        let is_greek = GREEK.iter().any(|(_, name)| atom.is(name)) && atom.span.len() < atom.text.len();
        // Between Chinese words, a Latin one that follows "integer" or "string" can only be its name.
        let follows_sort = is_sign(before, &["数", "串"]) && !is_word(&atom.text) && atom.text.len() <= 5;
        if is_greek
            || follows_sort
            || ((atom.is("mod") || atom.is("to")) && atom.formula.is_some() && is_edge(before) && is_edge(after))
        {
            return true;
        }
        if is_word(&atom.text) || atom.is("mod") || (atom.is_ordinal_ending() && atom.is_glued && at > 0) {
            return false;
        }
        let next_word = after.filter(|it| it.shape == Shape::Letters && it.formula.is_none() && it.text.len() > 1);
        match atom.text.as_bytes() {
            _ if atom.formula.is_some() => true,
            [b'a' | b'A' | b'I'] => {
                let is_operand = is_sign(before, &COMPARISONS) || is_sign(after, &COMPARISONS);
                let starts_phrase =
                    after.is_some_and(|it| it.shape != Shape::Sign && it.text.len() == 1 && !it.is_glued);
                let precedes_formula = after.is_some_and(|it| it.formula.is_some() && !it.is("("));
                is_operand
                    || !(next_word.is_some_and(|it| !is_word(&it.text)) || precedes_formula || starts_phrase && at > 0)
            }
            // `i.e.` and `e.g.`
            [b'i' | b'e'] if is_sign(after, &["."]) && self.atoms.get(at + 2).is_some_and(|it| it.text.len() == 1) => {
                false
            }
            [b'e' | b'g'] if is_sign(before, &["."]) => false,
            // The `bi` of `bi-directional`.
            [_, _]
                if is_sign(after, &["-"])
                    && self
                        .atoms
                        .get(at + 2)
                        .is_some_and(|it| it.is_glued && it.shape == Shape::Letters && it.text.len() > 2) =>
            {
                false
            }
            [_] | [_, b'i' | b'j'] => true,
            [.., b'i'] if is_sign(before, &COMPARISONS) && is_sign(after, &COMPARISONS) => true,
            name => name.len() <= 4 && (is_sign(before, &COMPARISONS) || is_sign(after, &COMPARISONS)),
        }
    }

    /// A name with its indices: `a_{i,j}`, `a[i]`, `x1`, or the `ai` of copied text.
    fn value(&mut self, name: &Atom) -> Option<Expr> {
        let mut indices = Vec::new();
        while let Some(more) = self.attempt(Self::indices) {
            indices.extend(more);
        }
        let ends_run = self.atoms[self.at.saturating_sub(3)..self.at].iter().any(|atom| atom.is("..."));
        Some(match name.text.as_bytes() {
            _ if !indices.is_empty() => Term::Item(name.text.clone(), indices).into(),
            [_, b'i' | b'j'] => Expr::item(&name.text[..1], &name.text[1..]),
            [stem @ .., b'i'] if name.formula.is_none() && stem.len() > 3 => Expr::item(&name.text[..stem.len()], "i"),
            [_, _] if ends_run && name.formula.is_none() => Expr::item(&name.text[..1], &name.text[1..]),
            _ => name.text.as_str().into(),
        })
    }

    /// The `1, 2, ..., n` of `a_{1, 2, ..., n}`.
    fn listed_run(&mut self) -> Option<Expr> {
        self.eat("1")?;
        for next in ["2", "3"] {
            self.attempt(|this| this.eat(",").and_then(|()| this.eat(next)));
        }
        self.eat(",");
        self.eat("...")?;
        self.eat(",");
        Some(run(1.into(), self.nested(Self::sum)?))
    }

    /// The `(i, j)` of `g(i, j)`, where a list is written like a function.
    fn arguments(&mut self) -> Option<Vec<Expr>> {
        self.eat("(")?;
        let is_position =
            |it: &Expr| matches!(it.name(), Some("i" | "j" | "n" | "N")) || matches!(it.constant(), Some(1..=3));
        self.list().filter(|all| all.iter().all(is_position) && self.eat(")").is_some())
    }

    fn indices(&mut self) -> Option<Vec<Expr>> {
        let (last, next) = (&self.atoms[self.at - 1], self.peek()?);
        if next.is_glued && next.shape == Shape::Digits && last.shape == Shape::Letters && last.formula == next.formula
        {
            self.at += 1;
            return Some(vec![terms::number(&next.text)?]);
        }
        if next.is_glued && next.is("(") && last.shape == Shape::Letters && last.text.len() == 1 {
            return self.arguments();
        }
        let closing = if next.is_glued && self.eat("[").is_some() {
            "]"
        } else {
            self.eat("_")?;
            if self.eat(OPEN).is_none() {
                return Some(vec![self.argument()?]);
            }
            CLOSE
        };
        // Every word is a name here.
        if let [word, end, ..] = &self.atoms[self.at..self.end]
            && word.shape == Shape::Letters
            && end.is(closing)
        {
            self.at += 2;
            return Some(vec![word.text.as_str().into()]);
        }
        if let Some(run) = self.attempt(|this| this.listed_run().filter(|_| this.eat(closing).is_some())) {
            return Some(vec![run]);
        }
        let mut indices = self.list()?;
        if self.eat("...").or_else(|| self.eat("~")).is_some() {
            let first = indices.pop()?;
            indices.push(run(first, self.nested(Self::sum)?));
        }
        self.eat(closing).map(|()| indices)
    }
}
