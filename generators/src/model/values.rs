//! What a value may be.

use crate::decimal::Places;
use crate::expr::{Expr, Span};
use crate::range::Range;

/// Numbers in a range or, given symbols, the symbols with those indices.
#[derive(Clone, Debug)]
pub struct Values {
    pub lo: Expr,
    pub hi: Expr,
    pub symbols: Option<Symbols>,
    /// For decimals, whose bounds count in their last place.
    pub places: Option<Places>,
}

impl Values {
    pub fn numbers(lo: Expr, hi: Expr) -> Values {
        Values { lo, hi, symbols: None, places: None }
    }

    pub fn of(symbols: Symbols) -> Values {
        Values {
            lo: Expr::Const(0),
            hi: Expr::Const(symbols.words().len() as i128 - 1),
            symbols: Some(symbols),
            places: None,
        }
    }

    /// What each symbol is to a rule, if each is a letter or a number. Numbers from a range need none.
    pub fn codes(&self) -> Option<Vec<i64>> {
        match &self.symbols {
            None => Some(Vec::new()),
            Some(Symbols::Letters(letters)) => Some(letters.iter().copied().map(i64::from).collect()),
            Some(Symbols::Words(words)) => words.iter().map(|word| word.parse().ok()).collect(),
        }
    }

    pub fn is_letters(&self) -> bool {
        matches!(self.symbols, Some(Symbols::Letters(_)))
    }

    pub fn has_space(&self) -> bool {
        matches!(&self.symbols, Some(Symbols::Letters(letters)) if letters.contains(&b' '))
    }

    pub fn show(&self, value: i128) -> String {
        self.places.map_or_else(|| value.to_string(), |places| places.write(value))
    }

    #[inline]
    pub fn range(&self, env: &[Span]) -> Range {
        Range::clipped(self.lo.eval(env).lo, self.hi.eval(env).hi)
    }
}

/// All that a code can be, given those of the symbols or else the range of the numbers.
pub fn span_of_codes(codes: &[i64], range: Range) -> Span {
    codes.iter().copied().map(Span::point).reduce(Span::hull).unwrap_or(range.into())
}

#[derive(Clone, Debug, PartialEq)]
pub enum Symbols {
    /// A list of these is one word.
    Letters(Vec<u8>),
    Words(Vec<String>),
}

impl Symbols {
    pub fn words(&self) -> Vec<String> {
        match self {
            Symbols::Letters(letters) => letters.iter().map(|&c| char::from(c).into()).collect(),
            Symbols::Words(words) => words.clone(),
        }
    }
}
