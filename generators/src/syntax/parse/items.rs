//! What stands on one line.

use super::tokens::Token;
use super::{Bound, Name, Parsed, Parser};
use crate::error::Diagnostic;
use crate::syntax::{Action, Change, Count, Field, Head, Inline, Item, Term, Values, Word};

impl Parser<'_> {
    /// Reads the rest of a line.
    pub(super) fn items(&mut self) -> Parsed<Vec<Item>> {
        let mut items = Vec::new();
        loop {
            let item = match items.last() {
                Some(Item::Structure(_)) if self.at_weights() => self.weights()?,
                _ => self.item()?,
            };
            let separated = self.tokens.eat(",") || self.tokens.eat_keyword(&["and", "with"]);
            let (is_grid, needs_comma) = match &item {
                Item::Field(field) => (field.heads[0].lengths.len() > 1, true),
                Item::Fixed(_) => (false, false),
                Item::Structure(_) => (false, !self.at_field() && !self.at_weights()),
                _ => (false, true),
            };
            let expected = match item {
                Item::Structure(_) => "`connected`, `directed`, `loops`, `multi`, `from 0`, `u < v` or `, w: 1..9`",
                _ => "`,` or the end of the line",
            };
            items.push(item);
            // A grid fills its lines, so whatever follows starts afresh.
            if is_grid && (!separated || self.at_line_end() || !self.at_field()) {
                return Ok(items);
            }
            match (self.at_line_end(), separated) {
                // It could mean that the line goes on, or that it does not.
                (true, true) => return Err(self.tokens.expected("another value on this line")),
                (true, false) => return Ok(items),
                (false, false) if needs_comma => return Err(self.tokens.expected(expected)),
                (false, _) => {}
            }
        }
    }

    fn item(&mut self) -> Parsed<Item> {
        let at = self.at();
        if self.free_keyword(0) == "inline" && !self.at_field() {
            return self.inline().map(Item::Inline);
        }
        if !self.at_pair() && self.tokens.eat("{") {
            return self.rest_of_kinds(at.0).map(Item::Kinds);
        }
        if self.tokens.keyword(0) == "repeat" && self.opens_repeat(0) {
            return Err(Diagnostic::new(at.0, "this makes lines of its own, so put `;` before it"));
        }
        if self.at_structure() {
            return self.structure().map(Item::Structure);
        }
        if self.at_field() {
            return self.field().map(Item::Field);
        }
        if self.at_change() {
            return self.change().map(Item::Change);
        }
        if matches!(self.tokens.peek(0), Token::Quoted(_)) {
            return Ok(Item::Fixed(Word { text: self.word()?, at }));
        }
        let expr = self.whole_condition()?;
        match expr.constant() {
            _ if self.tokens.is(0, &[".."]) => {
                Err(Diagnostic::new(at.0, "expected a name and a range, as in `n: 1..100`"))
            }
            Some(number) if i64::try_from(number).is_ok() => Ok(Item::Fixed(Word { text: number.to_string(), at })),
            _ => Ok(Item::Condition(expr)),
        }
    }

    fn inline(&mut self) -> Parsed<Inline> {
        let at = self.at();
        self.tokens.skip(1);
        let (count, distinct) = (self.count()?, self.tokens.eat_keyword(&["distinct"]));
        self.tokens.expect("{")?;
        let items = self.nested(|parser| parser.scoped(Self::items))?;
        self.tokens.expect("}")?;
        Ok(Inline { count, distinct, items, at })
    }

    /// Whether `a:`, `a[` or `a, b:` comes next.
    pub(super) fn at_field(&self) -> bool {
        let mut ahead = 0;
        while self.is_name(ahead) && self.tokens.is(ahead + 1, &[","]) {
            ahead += 2;
        }
        self.is_name(ahead) && self.tokens.is(ahead + 1, &[":", "["]) && !self.at_item()
    }

    /// Whether an item such as `a[i]` comes next, and not a declaration.
    fn at_item(&self) -> bool {
        let Token::Name(name) = self.tokens.peek(0) else { return false };
        let mut ahead = 1;
        while self.tokens.is(ahead, &["["]) {
            ahead = self.tokens.after_brackets(ahead);
        }
        ahead > 1 && !self.tokens.is(ahead, &[":", ","]) && self.names.iter().any(|known| known.text == name)
    }

    fn field(&mut self) -> Parsed<Field> {
        let heads = self.several(Self::head)?;
        self.tokens.expect(":")?;
        let values = self.values()?;
        Ok(self.declare(Field { heads, values }))
    }

    fn declare(&mut self, field: Field) -> Field {
        let name =
            |head: &Head| Name { text: head.name.text.clone(), is_single: head.lengths.is_empty(), is_in_scope: true };
        self.names.extend(field.heads.iter().map(name));
        field
    }

    /// Reads `a`, `a[n]`, `s[1..9]`, `g[h][w]` or `g[h, w]`.
    fn head(&mut self) -> Parsed<Head> {
        let name = self.name()?;
        Ok(Head { name, lengths: self.in_brackets(Self::count)? })
    }

    /// Reads any number of `[a]` or `[a, b]`.
    pub(super) fn in_brackets<T>(&mut self, read: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut all = Vec::new();
        while self.tokens.eat("[") {
            all.extend(self.several(read)?);
            self.tokens.expect("]")?;
        }
        Ok(all)
    }

    fn at_weights(&self) -> bool {
        self.tokens.keyword(0) == "weights" && !self.at_field()
    }

    /// Reads `weights 1..9`, which is `w: 1..9`.
    fn weights(&mut self) -> Parsed<Item> {
        self.tokens.skip(1);
        let name = Word { text: "w".into(), at: self.at() };
        let values = self.plain_values()?;
        Ok(self.declare(Field { heads: vec![Head { name, lengths: Vec::new() }], values }).into())
    }

    fn plain_values(&mut self) -> Parsed<Values> {
        let at = self.at();
        Ok(Values { at, ..self.domain()?.into() })
    }

    pub(super) fn at_change(&self) -> bool {
        let is_free = !self.free_keyword(0).is_empty();
        match self.tokens.keyword(0).as_str() {
            "add" | "remove" if is_free => !self.tokens.is(1, &[":", "[", ","]),
            "add" | "remove" => self.is_name(1) && ["to", "from"].contains(&self.tokens.keyword(2).as_str()),
            "clear" | "save" => is_free && self.is_name(1),
            "replace" => is_free && !self.tokens.is(1, &[":", "[", ","]),
            "restore" => is_free && self.is_name(1) && self.tokens.keyword(2) == "to",
            "start" => is_free && self.is_name(1) && self.tokens.keyword(2) == "with",
            _ => false,
        }
    }

    fn expect_keyword(&mut self, word: &str) -> Parsed<()> {
        self.tokens.eat_keyword(&[word]).then_some(()).ok_or_else(|| self.tokens.expected(&format!("`{word}`")))
    }

    /// Reads `add x to s`, `remove last from s`, `clear s`, `start s with x` or the like.
    fn change(&mut self) -> Parsed<Change> {
        let (at, verb) = (self.at(), self.tokens.keyword(0));
        self.tokens.skip(1);
        if verb == "clear" || verb == "save" {
            let action = if verb == "save" { Action::Save } else { Action::Clear };
            return Ok(Change { action, collection: self.name()?, at });
        }
        if verb == "start" || verb == "restore" {
            let (collection, action) = (self.name()?, if verb == "start" { Action::Start } else { Action::Restore });
            self.tokens.skip(1);
            return Ok(Change { action: action(self.expression()?), collection, at });
        }
        if verb == "replace" {
            let old = self.expression()?;
            self.expect_keyword("with")?;
            let new = self.expression()?;
            self.expect_keyword("in")?;
            return Ok(Change { action: Action::Replace(old, new), collection: self.name()?, at });
        }
        let (end, value) = (self.free_keyword(0), self.expression()?);
        let action = match (verb.as_str(), end.as_str(), &*value.term) {
            ("add", ..) => Action::Add(value),
            (_, "first", Term::Name(_)) => Action::RemoveFirst,
            (_, "last", Term::Name(_)) => Action::RemoveLast,
            (_, "min", Term::Name(_)) => Action::RemoveMin,
            (_, "max", Term::Name(_)) => Action::RemoveMax,
            _ => Action::Remove(value),
        };
        self.expect_keyword(if verb == "add" { "to" } else { "from" })?;
        Ok(Change { action, collection: self.name()?, at })
    }

    /// Reads a condition, or new values for names that the format has. The length of `s` is named `len(s)`.
    pub(super) fn bound(&mut self) -> Parsed<Bound> {
        let stands_alone = self.tokens.is(1, &[",", ";"]) || self.tokens.peek(1) == Token::End;
        if stands_alone
            && !self.free_keyword(0).is_empty()
            && !self.names.iter().any(|it| self.tokens.is(0, &[&it.text]))
        {
            return self.name().map(Bound::Shape);
        }
        let names_length = self.tokens.keyword(0) == "len" && self.tokens.is(4, &[":"]);
        if self.at_change() || self.at_structure() {
            return self.item().map(Bound::Item);
        }
        if !self.at_field() && !names_length {
            return self.whole_condition().map(Item::Condition).map(Bound::Item);
        }
        let heads = self.several(|parser| {
            let mut name = parser.name()?;
            if name.text.eq_ignore_ascii_case("len") && parser.tokens.eat("(") {
                name.text = format!("len({})", parser.name()?.text);
                parser.tokens.expect(")")?;
            }
            Ok(Head { name, lengths: parser.in_brackets(|parser| parser.expression().map(Count::Exactly))? })
        })?;
        self.tokens.expect(":")?;
        self.tighter_values(heads)
    }
}
