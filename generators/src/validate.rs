//! Reads input text strictly.

use crate::error::InputError;
use crate::input::Input;
use crate::model::{Id, Kind, Model, Symbols, Values};
use crate::range::Range;
use crate::solver::Solver;
use crate::source::{Context, Run, Source, Step};
use crate::walk::{Entry, walk};

pub fn validate(model: &Model, text: &[u8]) -> Result<Input, InputError> {
    read(model, text, None)
}

/// Validates `text`, and appends its entries to `tape` if there is one.
pub fn read(model: &Model, text: &[u8], tape: Option<&mut Vec<Entry>>) -> Result<Input, InputError> {
    let start = |counts, is_first| Reader { model, rest: text, line: 1, mid_line: false, counts, is_first };
    let mut first = start(Vec::new(), true);
    if model.nodes.iter().any(|node| node.ending().is_some()) {
        let outcome = walk(Solver::new(model, u64::MAX, 0), &mut first, None);
        outcome.map_err(|cause| InputError { line: first.line, cause })?;
    }
    first.counts.reverse();
    let mut reader = start(first.counts, false);
    let cause = match walk(Solver::new(model, u64::MAX, 0), &mut reader, tape) {
        Ok(input) if reader.rest.is_empty() => {
            let text = text.to_vec();
            return Ok(Input { text, ..input });
        }
        Ok(_) if reader.rest[0] == b'\n' => "expected the end of the input, found an empty line".into(),
        Ok(_) => reader.expected("the end of the input"),
        Err(cause) => cause,
    };
    let line = reader.line;
    Err(InputError { line, cause })
}

struct Reader<'a> {
    model: &'a Model,
    rest: &'a [u8],
    line: usize,
    /// A space is due before the next value.
    mid_line: bool,
    /// The counts of the repeats that have an ending. The first reading finds them, and the second has them last first.
    counts: Vec<i64>,
    is_first: bool,
}

/// The word that `text` starts with.
fn word(text: &[u8]) -> &[u8] {
    let end = text.iter().position(u8::is_ascii_whitespace);
    &text[..end.unwrap_or(text.len())]
}

/// The string that `text` starts with: a word, or the rest of the line if it may have spaces.
fn string(text: &[u8], has_space: bool) -> &[u8] {
    if has_space { text.split(|&byte| byte == b'\n').next().unwrap_or_default() } else { word(text) }
}

/// The canonical number that `text` starts with, and the text after it.
#[inline]
fn number(text: &[u8]) -> Option<(i64, &[u8])> {
    let negative = text.first() == Some(&b'-');
    let digits = &text[usize::from(negative)..];
    let (mut magnitude, mut len) = (0u64, 0);
    while let Some(digit @ b'0'..=b'9') = digits.get(len) {
        magnitude = magnitude.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
        len += 1;
    }
    let rest = &digits[len..];
    let canonical = (1..=19).contains(&len) && (digits[0] != b'0' || (len == 1 && !negative));
    if !canonical || !rest.first().is_none_or(u8::is_ascii_whitespace) {
        return None;
    }
    let value = match negative {
        true => 0i64.checked_sub_unsigned(magnitude)?,
        false => i64::try_from(magnitude).ok()?,
    };
    Some((value, rest))
}

impl Reader<'_> {
    #[cold]
    fn expected(&self, what: &str) -> String {
        let found = match self.rest {
            [] => "the end of the input".into(),
            [b'\n', ..] => "the end of the line".into(),
            [b'\r', ..] => "a carriage return".into(),
            [b'\t', ..] => "a tab".into(),
            [b' ', ..] => "an extra space".into(),
            [0xef, 0xbb, 0xbf, ..] => "a byte order mark".into(),
            _ => {
                let len = word(self.rest).len().max(1);
                let more = if len > 30 { "..." } else { "" };
                format!("`{}{more}`", self.rest[..len.min(30)].escape_ascii())
            }
        };
        format!("expected {what}, found {found}")
    }

    #[inline]
    fn separator(&mut self) -> Option<()> {
        if self.mid_line {
            self.rest = self.rest.strip_prefix(b" ")?;
        }
        self.mid_line = true;
        Some(())
    }

    #[inline]
    fn value(&mut self, symbols: Option<&Symbols>) -> Option<i64> {
        self.separator()?;
        let Some(symbols) = symbols else {
            let value;
            (value, self.rest) = number(self.rest)?;
            return Some(value);
        };
        let word = word(self.rest);
        let index = match symbols {
            Symbols::Letters(letters) => letters.iter().position(|&letter| word == [letter]),
            Symbols::Words(words) => words.iter().position(|known| known.as_bytes() == word),
        }?;
        self.rest = &self.rest[word.len()..];
        Some(index as i64)
    }

    fn value_of(&mut self, values: &Values, name: impl Fn() -> String) -> Step<i64> {
        let symbols = values.symbols.as_ref();
        let Some(places) = values.places else {
            return self.value(symbols).ok_or_else(|| self.no_value(&name(), symbols));
        };
        let value = self.separator().and_then(|()| places.read(word(self.rest)));
        let least = if places.least < places.most { format!("{} to ", places.least) } else { String::new() };
        let value = value.ok_or_else(|| self.expected(&format!("{} with {least}{} places", name(), places.most)))?;
        self.rest = &self.rest[word(self.rest).len()..];
        Ok(value)
    }

    /// The count of the node `id`, which comes next.
    fn length(&mut self, id: Id) -> i64 {
        let Some(values) = self.model.nodes[id].values() else { return self.counts.pop().unwrap_or(0) };
        if !values.is_letters() {
            let words = string(self.rest, true).split(|&byte| byte == b' ').filter(|word| !word.is_empty());
            return words.count().saturating_sub(self.model.values_after(id)) as i64;
        }
        let has_space = values.has_space();
        let rest = self.rest.strip_prefix(b" ").filter(|_| self.mid_line || !has_space).unwrap_or(self.rest);
        string(rest, has_space).len() as i64
    }

    /// Why `value` failed.
    #[cold]
    fn no_value(&self, name: &str, symbols: Option<&Symbols>) -> String {
        let word = word(self.rest);
        let digits = word.strip_prefix(b"-").unwrap_or(word);
        let numeric = !digits.is_empty() && digits.iter().all(u8::is_ascii_digit);
        self.expected(&match symbols.map(Symbols::words) {
            Some(words) if words == [name] => format!("`{name}`"),
            Some(words) => format!("{name} (one of {})", words.join(" ")),
            None if numeric && word == b"-0" => format!("{name} without a sign"),
            None if numeric && digits[0] == b'0' => format!("{name} without leading zeros"),
            None if numeric => format!("{name} within 64 bits"),
            None if word.is_empty() => name.into(),
            None => format!("an integer for {name}"),
        })
    }

    fn string(&mut self, name: &str, letters: &[u8], len: usize, items: &mut Vec<i64>) -> Step<()> {
        let word = self.separator().map(|()| string(self.rest, letters.contains(&b' ')));
        let word = word.filter(|word| !word.is_empty()).ok_or_else(|| self.expected(name))?;
        let mut indices = [u8::MAX; 256];
        for (index, &letter) in letters.iter().enumerate() {
            indices[usize::from(letter)] = index as u8;
        }
        let index = |letter: &u8| indices[usize::from(*letter)];
        if let Some(at) = word.iter().position(|letter| index(letter) == u8::MAX) {
            let (found, letters) = (word[at].escape_ascii(), letters.escape_ascii());
            return Err(format!("{name}[{}] is `{found}`, not one of {letters}", at + 1));
        }
        if word.len() != len {
            return Err(format!("{name} has length {}, not {len}", word.len()));
        }
        items.extend(word.iter().map(|letter| i64::from(index(letter))));
        self.rest = &self.rest[len..];
        Ok(())
    }
}

impl Source<'_> for Reader<'_> {
    const READS: bool = true;

    fn scalar(&mut self, context: &mut Context, id: Id, _: Range) -> Step<i64> {
        let node = &self.model.nodes[id];
        let (Kind::Scalar(field) | Kind::Vertex(field)) = &node.kind else {
            return Ok(self.length(id + 1));
        };
        let Some(speller) = context.speller(id) else { return self.value_of(&field.values, || node.name.clone()) };
        let value = self.separator().and_then(|()| speller.value_of(word(self.rest)));
        let value = value.ok_or_else(|| self.expected(&format!("one of the names for {}", node.name)))?;
        self.rest = &self.rest[word(self.rest).len()..];
        Ok(value)
    }

    fn list(&mut self, _: &mut Context, Run { id, len, .. }: Run, items: &mut Vec<i64>) -> Step<()> {
        let node = &self.model.nodes[id];
        let (name, Some(values)) = (&node.name, node.values()) else { unreachable!("a list has values") };
        if let (Some(Symbols::Letters(letters)), 1..) = (&values.symbols, len) {
            return self.string(name, letters, len, items);
        }
        for index in 1..len + 1 {
            items.push(self.value_of(values, || format!("{name}[{index}]"))?);
        }
        Ok(())
    }

    fn choice(&mut self, _: &mut Context, id: Id) -> Step<usize> {
        let Kind::Choice(tags) = &self.model.nodes[id].kind else {
            unreachable!("the walk asks only at a choice");
        };
        let index = self.value(Some(tags));
        Ok(index.ok_or_else(|| self.no_value("the line's kind", Some(tags)))? as usize)
    }

    fn unstated_counts(&mut self) -> Option<&mut Vec<i64>> {
        self.is_first.then_some(&mut self.counts)
    }

    fn is_at(&self, ending: &str) -> bool {
        let rest = self.rest.strip_prefix(b" ").filter(|_| self.mid_line).unwrap_or(self.rest);
        rest.is_empty() || (!ending.is_empty() && rest.starts_with(ending.as_bytes()))
    }

    fn end_line(&mut self) -> Step<()> {
        let Some(rest) = self.rest.strip_prefix(b"\n") else {
            if self.rest.starts_with(b" ") && !word(&self.rest[1..]).is_empty() {
                self.rest = &self.rest[1..];
            }
            return Err(self.expected("a line break"));
        };
        (self.rest, self.line, self.mid_line) = (rest, self.line + 1, false);
        Ok(())
    }
}
