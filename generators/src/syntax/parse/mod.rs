//! Turns text into a tree.
//!
//! No word is reserved: once a value is named `sum`, that is what `sum` means. So the parser keeps the names in scope.

mod blocks;
mod expressions;
mod items;
pub mod spellings;
mod structures;
mod tokens;
mod values;

use super::{At, Expr, Field, Head, Item, Order, Tree, Word};
use crate::error::{Diagnostic, FormatError};
use tokens::{Token, Tokens};

type Parsed<T> = Result<T, Diagnostic>;

impl Tree {
    /// Reads the text without asking what it means, so that unknown names and impossible bounds pass.
    pub fn parse(text: &str) -> Result<Tree, FormatError> {
        format(text).map_err(|diagnostic| FormatError::new(text, diagnostic))
    }
}

impl Expr {
    /// Reads an expression or a condition. Any name that is no function's is a value, so `n(n-1)` is a product.
    pub fn parse(text: &str) -> Result<Expr, FormatError> {
        let read = || {
            let mut parser = Parser::new(text, Vec::new())?;
            parser.knows_every_name = true;
            let expr = parser.enclosed_condition()?;
            if parser.tokens.peek(0) == Token::End { Ok(expr) } else { Err(parser.tokens.expected("the end")) }
        };
        read().map_err(|diagnostic| FormatError::new(text, diagnostic))
    }
}

pub fn format(text: &str) -> Parsed<Tree> {
    let mut parser = Parser::new(text, Vec::new())?;
    let statements = parser.block(blocks::Extent::Braces)?;
    if parser.tokens.peek(0) != Token::End {
        return Err(Diagnostic::new(parser.tokens.at(), "this `}` closes nothing"));
    }
    Ok(Tree { statements })
}

/// Reads bounds on the values of another format, as in `n: 1..20, len(s): 1..5, k = n`.
pub fn bounds(text: &str, names: Vec<Name>) -> Parsed<Vec<Bound>> {
    let (mut parser, mut bounds) = (Parser::new(text, names)?, Vec::new());
    loop {
        while parser.tokens.eat(",") || parser.tokens.eat(";") {}
        if parser.tokens.peek(0) == Token::End {
            return Ok(bounds);
        }
        bounds.push(parser.bound()?);
        if !parser.tokens.is(0, &[",", ";"]) && parser.tokens.peek(0) != Token::End {
            return Err(parser.tokens.expected("`,` or the end"));
        }
    }
}

/// One of a subtask's bounds.
pub enum Bound {
    /// New values for names that the format has.
    Values(Field),
    /// As in `a: sorted`, which leaves the range as it is.
    Arrangement {
        heads: Vec<Head>,
        order: Order,
        distinct: bool,
        at: At,
    },
    /// A word that stands alone, such as `path`.
    Shape(Word),
    Item(Item),
}

/// A value that has been declared.
pub struct Name {
    pub text: String,
    pub is_single: bool,
    pub is_in_scope: bool,
}

struct Parser<'t> {
    tokens: Tokens<'t>,
    names: Vec<Name>,
    knows_every_name: bool,
    /// The number of blocks that are open.
    depth: usize,
    /// The number of operands in the expression being read.
    operands: usize,
    is_in_condition: bool,
}

impl<'t> Parser<'t> {
    fn new(text: &'t str, names: Vec<Name>) -> Parsed<Self> {
        let tokens = Tokens::new(text)?;
        Ok(Parser { tokens, names, knows_every_name: false, depth: 0, operands: 0, is_in_condition: false })
    }

    fn at(&self) -> At {
        At(self.tokens.at())
    }

    fn declared(&self, name: &str) -> Option<&Name> {
        self.names.iter().rfind(|known| known.is_in_scope && known.text == name)
    }

    /// The keyword that lies `ahead`. It is empty where there is none, or a value has taken the word as its name.
    fn free_keyword(&self, ahead: usize) -> String {
        match self.tokens.peek(ahead) {
            Token::Name(name) if self.declared(name).is_none() => self.tokens.keyword(ahead),
            _ => String::new(),
        }
    }

    fn is_name(&self, ahead: usize) -> bool {
        matches!(self.tokens.peek(ahead), Token::Name(_))
    }

    fn at_line_end(&self) -> bool {
        self.tokens.is(0, &[";", "}", "|"]) || self.tokens.peek(0) == Token::End
    }

    fn name(&mut self) -> Parsed<Word> {
        let (at, Token::Name(name)) = (self.at(), self.tokens.peek(0)) else {
            return Err(self.tokens.expected("a name"));
        };
        self.tokens.skip(1);
        Ok(Word { text: name.into(), at })
    }

    /// Reads one or more, with commas between them.
    fn several<T>(&mut self, mut read: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut all = vec![read(self)?];
        while self.tokens.eat(",") {
            all.push(read(self)?);
        }
        Ok(all)
    }

    /// The names that `contents` declares go out of scope after it.
    fn scoped<T>(&mut self, contents: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let first = self.names.len();
        let read = contents(self)?;
        self.names[first..].iter_mut().for_each(|name| name.is_in_scope = false);
        Ok(read)
    }
}
