//! Statements: lines, repeats and kinds of line.

use super::tokens::Token;
use super::{Parsed, Parser};
use crate::error::Diagnostic;
use crate::syntax::{Count, LineKind, Repeat, Statement, Word};

pub const MAX_DEPTH: usize = 8;

/// How far a block goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Braces,
    Line,
}

impl Parser<'_> {
    pub(super) fn nested<T>(&mut self, contents: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth > MAX_DEPTH {
            return Err(Diagnostic::new(self.tokens.at(), format!("blocks may be nested at most {MAX_DEPTH} deep")));
        }
        self.depth += 1;
        let read = contents(self)?;
        self.depth -= 1;
        Ok(read)
    }

    pub(super) fn block(&mut self, extent: Extent) -> Parsed<Vec<Statement>> {
        let statements = self.nested(|parser| match parser.first_bar(extent) {
            Some(bar) => Ok(vec![Statement::Kinds(parser.kinds(extent, bar)?)]),
            None => parser.statements(extent),
        })?;
        if statements.is_empty() {
            return Err(self.tokens.expected("a value such as `n: 1..100`"));
        }
        Ok(statements)
    }

    /// The offset of this block's first `|`, if it has one.
    fn first_bar(&self, extent: Extent) -> Option<usize> {
        let mut depth = 0;
        // A `|` after `lines:` belongs to that one-line block.
        let mut in_line_block = false;
        for ahead in 0.. {
            match self.tokens.peek(ahead) {
                Token::Sign("{") => depth += 1,
                Token::Sign("}") if depth > 0 => depth -= 1,
                Token::Sign("|") if depth == 0 && !in_line_block => return Some(self.tokens.offset(ahead)),
                Token::Sign(";") if depth == 0 && extent == Extent::Line => break,
                Token::Sign(";") => in_line_block = false,
                Token::Sign("}") | Token::End => break,
                Token::Name(_) if depth == 0 => in_line_block |= self.opens_repeat(ahead),
                _ => {}
            }
        }
        None
    }

    pub(super) fn opens_repeat(&self, ahead: usize) -> bool {
        match self.tokens.keyword(ahead).as_str() {
            "repeat" => !self.tokens.is(ahead + 1, &[":", "[", ","]),
            "lines" | "cases" => ahead > 0 && !self.tokens.is(ahead - 1, &[",", ";"]),
            _ => false,
        }
    }

    fn statements(&mut self, extent: Extent) -> Parsed<Vec<Statement>> {
        let mut statements = Vec::new();
        loop {
            while extent == Extent::Braces && self.tokens.eat(";") {}
            if self.at_line_end() {
                return Ok(statements);
            }
            if !self.at_pair() && self.tokens.eat("{") {
                statements.extend(self.rest_of_braces()?);
            } else {
                statements.push(self.statement()?);
            }
        }
    }

    fn kinds(&mut self, extent: Extent, mut bar: usize) -> Parsed<Vec<LineKind>> {
        let mut kinds = Vec::new();
        while extent == Extent::Braces && self.tokens.eat(";") {}
        self.tokens.eat("|");
        loop {
            while self.tokens.eat(";") {}
            let tag = self.tag(bar)?;
            kinds.push(self.scoped(|parser| {
                parser.tokens.eat(",");
                let items = if parser.at_line_end() { Vec::new() } else { parser.items()? };
                Ok(LineKind { tag, items, below: parser.statements(extent)? })
            })?);
            bar = self.tokens.at();
            if !self.tokens.eat("|") {
                return Ok(kinds);
            }
        }
    }

    /// Reads the kinds that a line goes on with, after their `{`.
    pub(super) fn rest_of_kinds(&mut self, brace: usize) -> Parsed<Vec<LineKind>> {
        let Some(bar) = self.first_bar(Extent::Braces) else {
            return Err(Diagnostic::new(brace, "within a line, braces hold its kinds, as in `{ 1, x: 1..9 | 2 }`"));
        };
        let kinds = self.nested(|parser| parser.kinds(Extent::Braces, bar))?;
        self.tokens.expect("}").map(|()| kinds)
    }

    /// Reads what a kind of line starts with: `1`, `"add"`, `add` or `type: 1`.
    fn tag(&mut self, bar: usize) -> Parsed<Word> {
        let at = self.at();
        if self.is_name(0) && self.tokens.is(1, &[":"]) {
            self.tokens.skip(2);
        }
        match self.word() {
            Ok(text) if !self.tokens.is(0, &["..", "["]) => Ok(Word { text, at }),
            _ => Err(Diagnostic::new(
                bar,
                "`|` separates kinds of line, which each start with a fixed number or word, as in \
                 `repeat q { 1, x: 1..9 | 2 }`; a set of values is written `{0, 1}`",
            )),
        }
    }

    fn statement(&mut self) -> Parsed<Statement> {
        let at = self.at();
        if self.tokens.peek(0) == Token::Quoted("") {
            self.tokens.skip(1);
            return if self.at_line_end() { Ok(Statement::Blank(at)) } else { Err(self.tokens.expected("`;`")) };
        }
        let Some(mut repeat) = self.repeat_header()? else { return self.items().map(Statement::Line) };
        repeat.body = self.scoped(Self::repeat_body)?;
        self.tokens.eat(",");
        self.tokens.eat_keyword(&["with"]);
        Ok(Statement::Repeat(repeat))
    }

    /// Reads `repeat n`, `cases t`, `n lines` or the like, if that comes next.
    fn repeat_header(&mut self) -> Parsed<Option<Repeat>> {
        let (at, start) = (self.at(), self.tokens.position);
        let says_cases = self.free_keyword(0) == "cases" && !self.at_field();
        let announced = says_cases || (self.tokens.keyword(0) == "repeat" && self.opens_repeat(0));
        let is_quoted = matches!(self.tokens.peek(0), Token::Quoted(_));
        if !announced && (self.at_field() || self.at_sum() || self.at_structure() || self.at_change() || is_quoted) {
            return Ok(None);
        }
        self.tokens.skip(announced.into());
        let count = match self.count() {
            // It is a condition, or else its mistake is found again when it is read as one.
            Err(_) if !announced => {
                self.tokens.position = start;
                return Ok(None);
            }
            count => count?,
        };
        let distinct = self.tokens.eat_keyword(&["distinct"]).then(|| self.key()).transpose()?;
        let is_cases = self.tokens.keyword(0) == "cases";
        // In `1 x: 1..9`, x is a value.
        let says_times = self.tokens.is(0, &["*"]) || (self.tokens.keyword(0) == "x" && self.tokens.is(1, &["{"]));
        let worded = says_times || is_cases || self.tokens.keyword(0) == "lines";
        self.tokens.skip(worded.into());
        if announced || worded || (self.tokens.is(0, &["{"]) && !self.at_pair()) {
            self.tokens.eat_keyword(&["of"]);
            return Ok(Some(Repeat { count, is_cases: is_cases || says_cases, distinct, body: Vec::new(), at }));
        }
        self.tokens.position = start;
        Ok(None)
    }

    pub(super) fn count(&mut self) -> Parsed<Count> {
        let first = self.expression()?;
        Ok(if self.tokens.eat("..") { Count::Between(first, self.expression()?) } else { Count::Exactly(first) })
    }

    /// Reads the `(x, y)` after `distinct`, if it is there.
    fn key(&mut self) -> Parsed<Vec<String>> {
        if !self.tokens.eat("(") {
            return Ok(Vec::new());
        }
        let names = self.several(|parser| Ok(parser.name()?.text))?;
        self.tokens.expect(")").map(|()| names)
    }

    fn repeat_body(&mut self) -> Parsed<Vec<Statement>> {
        self.tokens.eat(":");
        let breaks = (0..).take_while(|&ahead| self.tokens.is(ahead, &[";"])).count();
        if self.tokens.is(breaks, &["{"]) {
            self.tokens.skip(breaks + 1);
            self.rest_of_braces()
        } else if breaks > 0 {
            Err(self.tokens.expected("`{`, or the repeated values on this line"))
        } else {
            self.block(Extent::Line)
        }
    }

    fn rest_of_braces(&mut self) -> Parsed<Vec<Statement>> {
        let statements = self.block(Extent::Braces)?;
        self.tokens.expect("}").map(|()| statements)
    }
}
