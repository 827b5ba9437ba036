//! Named values: scalars, arrays, strings and grids.

use super::tokens::Token;
use super::{Parsed, Parser};
use crate::error::Mistake;
use crate::expr::{Expr, Op, Relation};
use crate::model::{Id, Kind, List, Order, Symbols, Values};

/// What stands in brackets after a name.
enum Length {
    Exactly(Expr),
    Between(Expr, Expr),
}

/// The words around a range, such as `sorted distinct`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Arrangement {
    order: Order,
    distinct: bool,
    permutation: bool,
}

impl Parser<'_> {
    /// Whether `a:`, `a[` or `a, b:` comes next.
    pub(super) fn at_field(&self) -> bool {
        let is_name = |ahead| matches!(self.tokens.peek(ahead), Token::Name(_));
        let mut ahead = 0;
        while is_name(ahead) && self.tokens.is(ahead + 1, &[","]) {
            ahead += 2;
        }
        is_name(ahead) && self.tokens.is(ahead + 1, &[":", "["])
    }

    /// Whether `g[n][` or `g[n,` comes next.
    pub(super) fn at_grid(&self) -> bool {
        let mut depth = 0;
        for ahead in (2..).take_while(|_| self.tokens.is(1, &["["])) {
            match self.tokens.peek(ahead) {
                Token::Sign("(") => depth += 1,
                Token::Sign(")") => depth -= 1,
                Token::Sign(",") if depth == 0 => return true,
                Token::Sign("]") => return self.tokens.is(ahead + 1, &["["]),
                Token::End => break,
                _ => {}
            }
        }
        false
    }

    /// A grid is a repeat of one row.
    pub(super) fn grid(&mut self) -> Parsed<()> {
        let (at, name) = (self.tokens.at(), self.name()?);
        self.tokens.skip(1);
        let rows = self.expression()?;
        if !self.tokens.eat(",") {
            self.tokens.expect("]")?;
            self.tokens.expect("[")?;
        }
        let columns = self.length()?;
        self.tokens.expect(":")?;
        let (values, arrangement) = self.description()?;
        let id = self.open_repeat(rows, at)?;
        self.declare(&name, at, Some(columns), values, arrangement)?;
        self.end_line()?;
        self.close(id);
        if self.tokens.eat(",") && self.at_field() {
            return Err(Mistake::new(self.tokens.at(), "a grid fills its lines, so put `;` after it"));
        }
        Ok(())
    }

    pub(super) fn name(&mut self) -> Parsed<String> {
        let Token::Name(name) = self.tokens.peek(0) else {
            return Err(self.tokens.expected("a name"));
        };
        self.tokens.skip(1);
        Ok(name.into())
    }

    /// Reads up to and including `]`.
    fn length(&mut self) -> Parsed<Length> {
        let first = self.expression()?;
        let length = match self.tokens.eat("..") {
            true => Length::Between(first, self.expression()?),
            false => Length::Exactly(first),
        };
        self.tokens.expect("]")?;
        Ok(length)
    }

    /// Reads `a, b: RANGE` or `a[n]: RANGE`.
    pub(super) fn fields(&mut self) -> Parsed<()> {
        let mut heads = Vec::new();
        while heads.is_empty() || self.tokens.eat(",") {
            if self.at_grid() {
                return Err(Mistake::new(self.tokens.at(), "a grid fills its lines, so put `;` before it"));
            }
            let (at, name) = (self.tokens.at(), self.name()?);
            let length = self.tokens.eat("[").then(|| self.length()).transpose()?;
            heads.push((name, at, length));
        }
        self.tokens.expect(":")?;
        let (values, arrangement) = self.description()?;
        let several = heads.len() > 1;
        let mut scalars: Vec<Expr> = Vec::new();
        for (name, at, length) in heads {
            let is_scalar = length.is_none();
            let is_number = values.as_ref().is_some_and(|values| values.symbols.is_none());
            if is_scalar && arrangement != Arrangement::default() && !(several && is_number) {
                return Err(Mistake::new(at, format!("this describes an array; write `{name}[n]`")));
            }
            let id = self.declare(&name, at, length, values.clone(), arrangement)?;
            if is_scalar {
                self.arrange(&scalars, &Expr::Var(id), arrangement, at)?;
                scalars.push(Expr::Var(id));
            }
        }
        Ok(())
    }

    /// Gives `l, r: sorted 1..n` and `u, v: distinct 1..n` their conditions.
    fn arrange(&mut self, earlier: &[Expr], next: &Expr, how: Arrangement, at: usize) -> Parsed<()> {
        let relation = if how.distinct { Relation::Less } else { Relation::AtMost };
        earlier.iter().try_for_each(|earlier| match how.order {
            Order::Ascending => self.relate(earlier, relation, next, at),
            Order::Descending => self.relate(next, relation, earlier, at),
            _ if how.distinct => self.relate(earlier, Relation::Unequal, next, at),
            _ => Ok(()),
        })
    }

    fn declare(
        &mut self,
        name: &str,
        at: usize,
        length: Option<Length>,
        values: Option<Values>,
        arrangement: Arrangement,
    ) -> Parsed<Id> {
        if !self.named(name).is_empty() {
            return Err(Mistake::new(at, format!("the name {name} is already taken")));
        }
        self.refuse_ambiguous_string(at)?;
        let is_string = matches!(values, Some(Values { symbols: Some(Symbols::Letters(_)), .. }));
        let count = match (length, &values) {
            (None, Some(values)) => return self.push(Kind::Scalar(values.clone()), name, at),
            (Some(Length::Exactly(count)), _) => count,
            (Some(Length::Between(lo, hi)), _) if is_string => {
                let length = Kind::Length(Values::numbers(lo, hi));
                Expr::Var(self.push(length, &format!("len({name})"), at)?)
            }
            _ => {
                let message = format!("only a string's length can be a range; for n numbers write `{name}[n]`");
                return Err(Mistake::new(at, message));
            }
        };
        let values = values.unwrap_or_else(|| Values::numbers(Expr::Const(1), count.clone()));
        let Arrangement { order, distinct, permutation } = arrangement;
        let list = List { count, values, order, distinct };
        let id = self.push(Kind::List(list.clone()), name, at)?;
        self.require_room(id, &list);
        if permutation {
            let choices = list.values.hi.op(Op::Sub, &list.values.lo).op(Op::Add, 1);
            let cause = format!("{name} is too short to hold every value of its range");
            self.require(id, choices, list.count, cause);
        }
        Ok(id)
    }

    /// Nothing could tell a missing string from the value after it.
    fn refuse_ambiguous_string(&self, at: usize) -> Parsed<()> {
        if let [.., length, _] = &self.model.nodes[..]
            && let Kind::Length(values) = &length.kind
            && values.range(&self.model.declared_spans()).lo < 1
        {
            return Err(Mistake::new(at, "a string that may be empty must end its line"));
        }
        Ok(())
    }

    /// Requires the range of a list to hold enough values.
    pub(super) fn require_room(&mut self, id: Id, list: &List) {
        let (name, Values { lo, hi, .. }) = (&self.model.nodes[id].name, &list.values);
        let choices = hi.op(Op::Min, i128::from(i64::MAX)).op(Op::Sub, lo.op(Op::Max, i128::from(i64::MIN)));
        let (needed, cause) = match list.distinct {
            true => (list.count.clone(), format!("the range of {name} has too few distinct values")),
            false => (list.count.op(Op::Min, 1), format!("the range of {name} is empty")),
        };
        self.require(id, needed, choices.op(Op::Add, 1).op(Op::Max, 0), cause);
    }

    /// Reads what follows the colon. A permutation or a parent array needs no range.
    fn description(&mut self) -> Parsed<(Option<Values>, Arrangement)> {
        let (at, mut arrangement) = (self.tokens.at(), Arrangement::default());
        self.adjectives(&mut arrangement);
        let implied = arrangement.permutation || arrangement.order == Order::Parents;
        let ends = self.tokens.is(0, &[","]) || self.at_line_end();
        let values = if implied && ends { None } else { Some(self.values()?) };
        // As in `a[n]: 1..9, sorted`.
        let before = self.tokens.position;
        if self.tokens.eat(",") && (self.at_field() || !self.adjectives(&mut arrangement)) {
            self.tokens.position = before;
        }
        self.adjectives(&mut arrangement);
        if arrangement.order == Order::Parents && (values.is_some() || arrangement.distinct) {
            return Err(Mistake::new(at, "`parents` stands alone, as in `p[n-1]: parents`"));
        }
        Ok((values, arrangement))
    }

    /// Says whether there were any.
    fn adjectives(&mut self, how: &mut Arrangement) -> bool {
        let start = self.tokens.position;
        while let Token::Name(name) = self.tokens.peek(0) {
            let mut word = name.to_lowercase();
            let hyphenated = word == "non" && self.tokens.is(1, &["-"]);
            if hyphenated {
                word += &self.tokens.keyword(2);
            }
            match word.as_str() {
                _ if !self.named(name).is_empty() => break,
                "sorted" | "ascending" | "nondecreasing" => how.order = Order::Ascending,
                "descending" | "nonincreasing" => how.order = Order::Descending,
                "increasing" => (how.order, how.distinct) = (Order::Ascending, true),
                "decreasing" => (how.order, how.distinct) = (Order::Descending, true),
                "distinct" | "unique" | "strictly" => how.distinct = true,
                "permutation" | "perm" => (how.permutation, how.distinct) = (true, true),
                "parents" | "parent" => how.order = Order::Parents,
                "of" | "over" | "in" | "int" | "string" => {}
                _ => break,
            }
            self.tokens.skip(if hyphenated { 3 } else { 1 });
        }
        self.tokens.position > start
    }
}
