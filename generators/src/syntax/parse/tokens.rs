//! Splits format text into tokens.

use super::spellings::{SIGNS, canonical};
use crate::error::Diagnostic;

const MAX_TEXT: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'t> {
    Name(&'t str),
    Number(i128),
    /// Its digits, and how many of them follow the point.
    Decimal(i128, u32),
    /// What stood in quotes, or in brackets as in `s[n]: [a-z]`.
    Quoted(&'t str),
    /// A name between bars, as in `|s|`.
    Magnitude(&'t str),
    /// What stood between slashes, after a colon.
    Pattern(&'t str),
    Sign(&'static str),
    End,
}

/// A cursor over the tokens of a text.
pub struct Tokens<'t> {
    text: &'t str,
    /// Each token with its start and end.
    list: Vec<(Token<'t>, usize, usize)>,
    pub position: usize,
}

impl<'t> Tokens<'t> {
    pub fn new(text: &'t str) -> Result<Self, Diagnostic> {
        if text.len() > MAX_TEXT {
            let message = format!("a format may be at most {MAX_TEXT} bytes long");
            return Err(Diagnostic::new(0, message));
        }
        let mut list: Vec<(Token, usize, usize)> = Vec::new();
        let mut at = 0;
        while let Some(c) = text[at..].chars().next() {
            let rest = &text[at..];
            if c == '#' {
                at += rest.find(['\n', '\r']).unwrap_or(rest.len());
            } else if c == '\u{feff}' || (c.is_whitespace() && c != '\n' && c != '\r') {
                at += c.len_utf8();
            } else {
                let previous = list.last().map_or(Token::End, |last| last.0);
                let (token, len) = scan(rest, c, previous).map_err(|m| Diagnostic::new(at, m))?;
                list.push((token, at, at + len));
                at += len;
            }
        }
        let end = text.trim_end().len();
        list.push((Token::End, end, end));
        let position = 0;
        Ok(Tokens { text, list, position })
    }

    fn entry(&self, ahead: usize) -> (Token<'t>, usize, usize) {
        self.list[(self.position + ahead).min(self.list.len() - 1)]
    }

    pub fn peek(&self, ahead: usize) -> Token<'t> {
        self.entry(ahead).0
    }

    /// The offset of the next token.
    pub fn at(&self) -> usize {
        self.offset(0)
    }

    pub fn offset(&self, ahead: usize) -> usize {
        self.entry(ahead).1
    }

    /// Whether the next token follows the last without a gap.
    pub fn touches(&self) -> bool {
        self.position > 0 && self.list[self.position - 1].2 == self.at()
    }

    /// The same for the next two tokens.
    pub fn touches_next(&self) -> bool {
        self.entry(0).2 == self.offset(1)
    }

    pub fn skip(&mut self, count: usize) {
        self.position = (self.position + count).min(self.list.len() - 1);
    }

    pub fn is(&self, ahead: usize, signs: &[&str]) -> bool {
        matches!(self.peek(ahead), Token::Sign(sign) if signs.contains(&sign))
    }

    /// How far ahead the token is that follows the bracket which opens at `ahead`, and all within it.
    pub fn after_brackets(&self, mut ahead: usize) -> usize {
        let mut depth = 0;
        loop {
            depth += i32::from(self.is(ahead, &["(", "[", "{"])) - i32::from(self.is(ahead, &[")", "]", "}"]));
            ahead += 1;
            if depth <= 0 || self.peek(ahead) == Token::End {
                return ahead;
            }
        }
    }

    pub fn eat(&mut self, sign: &str) -> bool {
        let found = self.is(0, &[sign]);
        self.skip(found.into());
        found
    }

    /// The name that comes next, in its canonical spelling, or an empty string.
    pub fn keyword(&self, ahead: usize) -> String {
        match self.peek(ahead) {
            Token::Name(name) => canonical(name),
            _ => String::new(),
        }
    }

    pub fn eat_keyword(&mut self, keywords: &[&str]) -> bool {
        let found = keywords.contains(&self.keyword(0).as_str());
        self.skip(found.into());
        found
    }

    pub fn expect(&mut self, sign: &str) -> Result<(), Diagnostic> {
        match self.eat(sign) {
            true => Ok(()),
            false => Err(self.expected(&format!("`{sign}`"))),
        }
    }

    pub fn expected(&self, what: &str) -> Diagnostic {
        let (_, start, end) = self.entry(0);
        let found = match &self.text[start..end] {
            "" => "the end".into(),
            "\n" | "\r" => "the end of the line".into(),
            text => format!("`{}`", text.replace(char::is_control, " ")),
        };
        Diagnostic::new(start, format!("expected {what}, found {found}"))
    }
}

fn in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The token that `rest` starts with, and its length.
fn scan<'t>(rest: &'t str, first: char, previous: Token) -> Result<(Token<'t>, usize), String> {
    let enclosed = |close: char| {
        let inside = rest[first.len_utf8()..].split(['\n', '\r']).next()?;
        let inside = &inside[..inside.find(close)?];
        Some((inside, first.len_utf8() + inside.len() + close.len_utf8()))
    };
    // Elsewhere a bar separates kinds of line.
    let operand_is_due = match previous {
        Token::Name(name) => ["sum", "of", "repeat"].contains(&name.to_lowercase().as_str()),
        Token::Sign(sign) => !["{", "}", ";", ")", "]", "|"].contains(&sign),
        _ => false,
    };
    match first {
        '0'..='9' => return number(rest),
        '"' | '\'' | '“' => {
            let close = if first == '“' { '”' } else { first };
            let (inside, len) = enclosed(close).ok_or("this quote is never closed")?;
            return Ok((Token::Quoted(inside), len));
        }
        '[' if previous == Token::Sign(":") => {
            let is_class = |inside: &str| !inside.contains(',') && !inside.contains("..");
            if let Some((inside, len)) = enclosed(']').filter(|(inside, _)| is_class(inside)) {
                return Ok((Token::Quoted(inside), len));
            }
        }
        '/' if previous == Token::Sign(":") => {
            let pattern = pattern(&rest[1..]).ok_or("this pattern is never closed")?;
            return Ok((Token::Pattern(pattern), pattern.len() + 2));
        }
        '|' if operand_is_due => {
            if let Some((name, len)) = enclosed('|').filter(|(name, _)| name.chars().all(in_name)) {
                return Ok((Token::Magnitude(name), len));
            }
        }
        _ if in_name(first) => {
            let len = rest.find(|c| !in_name(c)).unwrap_or(rest.len());
            return Ok((Token::Name(&rest[..len]), len));
        }
        _ => {}
    }
    match SIGNS.iter().find(|(typed, _)| rest.starts_with(typed)) {
        Some((typed, sign)) => Ok((Token::Sign(sign), typed.len())),
        None => Err(format!("unexpected `{}`; letters and symbols of the input go in quotes", first.escape_debug())),
    }
}

/// The text up to the first slash that has no backslash before it.
fn pattern(text: &str) -> Option<&str> {
    let mut is_escaped = false;
    let closes = |c: char| {
        let closes = c == '/' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        closes
    };
    let end = text.split(['\n', '\r']).next()?.find(closes)?;
    Some(&text[..end])
}

/// Reads `200000`, `200_000`, `2e5` or `2.5e5`.
fn number(text: &str) -> Result<(Token<'static>, usize), String> {
    let mut len = 0;
    let mut digits_after = |prefixes: &[&str]| {
        let starts = |rest: &&str| rest.starts_with(|c: char| c.is_ascii_digit());
        let Some(rest) = prefixes.iter().find_map(|p| text[len..].strip_prefix(p).filter(starts)) else {
            return String::new();
        };
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '_');
        len = text.len() - after.len();
        rest[..rest.len() - after.len()].replace('_', "")
    };
    let (whole, fraction) = (digits_after(&[""]), digits_after(&["."]));
    if whole.len() > 1 && whole.starts_with('0') {
        return Err("a number has no separators or leading zeros; digits as letters go in quotes".into());
    }
    let exponent = format!("0{}", digits_after(&["e", "E", "e+", "E+"]));
    let too_large = "this number is too large; values are 64-bit integers";
    let exponent: u32 = exponent.parse().map_err(|_| too_large)?;
    let digits: Option<i128> = (whole + &fraction).parse().ok();
    let Some(scale) = exponent.checked_sub(fraction.len() as u32) else {
        return Ok((Token::Decimal(digits.ok_or(too_large)?, fraction.len() as u32 - exponent), len));
    };
    let value = digits.and_then(|digits| digits.checked_mul(10i128.checked_pow(scale)?));
    Ok((Token::Number(value.ok_or(too_large)?), len))
}
