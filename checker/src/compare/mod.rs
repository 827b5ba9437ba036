//! Compares an output with an answer, in bounded memory.

mod scanner;

use std::io::{self, Read, Seek, SeekFrom};

use scanner::{Gap, Scanner};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Ignore how tokens are spaced
    #[default]
    #[serde(alias = "Tokens", alias = "TOKENS")]
    Tokens,
    /// Ignore only blanks at line ends and empty lines at the end
    #[serde(alias = "Lines", alias = "LINES")]
    Lines,
    /// Require the same whitespace too
    #[serde(alias = "Exact", alias = "EXACT")]
    Exact,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Comparison {
    pub mode: Mode,
    pub ignore_case: bool,
    pub abs_tolerance: Option<f64>,
    pub rel_tolerance: Option<f64>,
}

/// Where an output first departs from the answer.
#[derive(Debug)]
pub struct Difference {
    /// Both count from 1, in the output.
    pub line: u64,
    pub token: u64,
    pub in_whitespace: bool,
    pub expected: Context,
    pub found: Context,
}

/// A little of the line around a difference. No bytes means that the text ended before it.
#[derive(Debug, Default)]
pub struct Context {
    pub bytes: Vec<u8>,
    pub cut_before: bool,
    pub cut_after: bool,
}

impl Comparison {
    pub fn first_difference<S: Read + Seek>(&self, mut answer: S, mut output: S) -> io::Result<Option<Difference>> {
        if scanner::identical(&mut answer, &mut output)? {
            return Ok(None);
        }
        let (mut answer, mut output) = (Scanner::new(answer)?, Scanner::new(output)?);
        loop {
            let before = (answer.place(), output.place());
            let gaps = (answer.gap()?, output.gap()?);
            let starts = (answer.place(), output.place());
            let both_or_neither_ended = gaps.0.ends_text == gaps.1.ends_text;
            if both_or_neither_ended && !self.same_gap(&gaps.0, &gaps.1) {
                return Ok(Some(Difference {
                    line: before.1.line,
                    token: before.1.tokens_on_line.max(1),
                    in_whitespace: true,
                    expected: context(answer.into_source(), before.0.offset, starts.0.offset)?,
                    found: context(output.into_source(), before.1.offset, starts.1.offset)?,
                }));
            }
            if gaps.0.ends_text && gaps.1.ends_text {
                return Ok(None);
            }
            if let Some(agreed) = self.compare_tokens(&mut answer, &mut output)? {
                let around = |scanner: Scanner<S>, start: u64, gap: Gap| match gap.ends_text {
                    true => Ok(Context::default()),
                    false => context(scanner.into_source(), start + agreed, start + agreed),
                };
                return Ok(Some(Difference {
                    line: starts.1.line,
                    token: starts.1.tokens_on_line + 1,
                    in_whitespace: false,
                    expected: around(answer, starts.0.offset, gaps.0)?,
                    found: around(output, starts.1.offset, gaps.1)?,
                }));
            }
        }
    }

    fn same_gap(&self, answer: &Gap, output: &Gap) -> bool {
        match self.mode {
            Mode::Tokens => true,
            Mode::Lines => {
                answer.ends_text || (answer.line_breaks, answer.last_line) == (output.line_breaks, output.last_line)
            }
            Mode::Exact => answer.whole == output.whole,
        }
    }

    /// Reads a token from each. If they differ, returns how many of their bytes agree.
    fn compare_tokens<S: Read + Seek>(
        &self,
        answer: &mut Scanner<S>,
        output: &mut Scanner<S>,
    ) -> io::Result<Option<u64>> {
        let mut agreed = 0;
        loop {
            let (expected, found) = (answer.token_piece()?, output.token_piece()?);
            let is_last = expected.len() < scanner::PIECE && found.len() < scanner::PIECE;
            let same = |(a, b): &(&u8, &u8)| a == b || (self.ignore_case && a.eq_ignore_ascii_case(b));
            let common = expected.iter().zip(found).take_while(same).count();
            if common < expected.len().max(found.len()) {
                let close = agreed == 0 && is_last && self.within_tolerance(expected, found);
                return Ok((!close).then_some(agreed + common as u64));
            }
            if is_last {
                return Ok(None);
            }
            agreed += common as u64;
        }
    }

    fn within_tolerance(&self, expected: &[u8], found: &[u8]) -> bool {
        // Rust's syntax for finite floats is Kattis's; `inf` and `nan` stay text.
        let number = |token| str::from_utf8(token).ok()?.parse::<f64>().ok().filter(|value| value.is_finite());
        let (Some(expected), Some(found)) = (number(expected), number(found)) else { return false };
        let error = (found - expected).abs();
        self.abs_tolerance.is_some_and(|most| error <= most)
            || self.rel_tolerance.is_some_and(|most| error <= most * expected.abs())
    }
}

/// From a little before `from` on its line, to the end of the line that holds `to`.
fn context(mut source: impl Read + Seek, from: u64, to: u64) -> io::Result<Context> {
    const BEFORE: u64 = 24;
    const WIDTH: usize = 64;
    let start = from.saturating_sub(BEFORE);
    source.seek(SeekFrom::Start(start))?;
    let mut window = Vec::new();
    source.take(WIDTH as u64 + 1).read_to_end(&mut window)?;
    let index = |offset: u64| ((offset - start) as usize).min(window.len());
    let is_break = |&byte: &u8| byte == b'\n';
    let line_start = window[..index(from)].iter().rposition(is_break).map(|at| at + 1);
    let line_end = window[index(to)..].iter().position(is_break).map(|at| index(to) + at + 1);
    Ok(Context {
        bytes: window[line_start.unwrap_or(0)..line_end.unwrap_or(window.len())].to_vec(),
        cut_before: line_start.is_none() && start > 0,
        cut_after: line_end.is_none() && window.len() > WIDTH,
    })
}
