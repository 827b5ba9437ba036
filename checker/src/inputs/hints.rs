//! The numbers and words in the programs' sources, which are where their behaviour changes.

use std::collections::BTreeSet;
use std::path::Path;

use duipai_generators::{Hints, Table};

use crate::files;
use crate::program::Program;
use crate::program::lexer::{Syntax, Token, TokenKind, tokens};

const MAX_WORD_BYTES: usize = 40;
/// A value that only some of the sources have is where they differ, so it is used this many times as often.
const WEIGHT_OF_DIFFERENCE: usize = 4;

/// An executable gives no hints. Only the solution is attacked, so only its tables count.
pub fn hints_from(solution: &Program, reference: Option<&Program>) -> Hints {
    let (mut numbers, mut words) = (Vec::new(), Vec::new());
    for (source, syntax) in [solution].into_iter().chain(reference).filter_map(|program| read_source(program.source()))
    {
        let tokens = tokens(&source, syntax);
        numbers.push(numbers_in(&tokens));
        words.push(tokens.iter().filter(|token| token.kind == TokenKind::Literal).flat_map(words_in).collect());
    }
    let headers = solution.dependencies.iter().filter_map(|path| read_source(path));
    let sources = read_source(solution.source()).map(|source| headers.chain([source]));
    let tables = sources
        .map(|sources| sources.flat_map(|(source, syntax)| tables_in(&tokens(&source, syntax), syntax)).collect());
    Hints { numbers: weighted(&numbers), words: weighted(&words), tables }
}

fn tables_in(tokens: &[Token], syntax: Syntax) -> Vec<Table> {
    let table = |token: &Token| match (syntax, token.text) {
        (Syntax::Python, "{" | "dict" | "set" | "frozenset" | "Counter" | "defaultdict" | "OrderedDict") => {
            Some(Table::Python)
        }
        (Syntax::C, "tr1") => Some(Table::Tr1),
        (Syntax::C, "gp_hash_table" | "cc_hash_table") => Some(Table::PolicyBased),
        (Syntax::C, word) if word.starts_with("unordered_") => Some(Table::Standard),
        _ => None,
    };
    tokens.iter().filter_map(table).collect()
}

/// The text of a source file, and the rules for its comments and literals.
pub fn read_source(path: &Path) -> Option<(String, Syntax)> {
    let syntax = match files::extension(path).as_str() {
        "" | "exe" | "out" => return None,
        "py" | "rb" | "sh" => Syntax::Python,
        "rs" => Syntax::Rust,
        _ => Syntax::C,
    };
    // A comment in another encoding should not cost the hints.
    Some((String::from_utf8_lossy(&std::fs::read(path).ok()?).into_owned(), syntax))
}

fn weighted<T: Clone + Ord>(sets: &[BTreeSet<T>]) -> Vec<T> {
    let all: BTreeSet<_> = sets.iter().flatten().collect();
    let weight = |value: &T| if sets.iter().all(|set| set.contains(value)) { 1 } else { WEIGHT_OF_DIFFERENCE };
    all.into_iter().flat_map(|value| std::iter::repeat_n(value.clone(), weight(value))).collect()
}

/// Each literal, and the value of each operation on two literals, such as `1 << 20` or `1e9 + 7`.
fn numbers_in(tokens: &[Token]) -> BTreeSet<i64> {
    let mut numbers: BTreeSet<_> = tokens.iter().filter_map(number).collect();
    for window in tokens.windows(3) {
        let (Some(left), Some(right)) = (number(&window[0]), number(&window[2])) else { continue };
        let exponent = u32::try_from(right).unwrap_or(u32::MAX);
        numbers.extend(match window[1].text {
            "+" => left.checked_add(right),
            "*" => left.checked_mul(right),
            "**" => left.checked_pow(exponent),
            "<<" => 2i64.checked_pow(exponent).and_then(|power| power.checked_mul(left)),
            _ => None,
        });
    }
    numbers
}

fn number(token: &Token) -> Option<i64> {
    if token.kind != TokenKind::Number {
        return None;
    }
    let text = token.text.to_lowercase().replace(['_', '\''], "");
    let digits = text.split(['l', 'u', 'i']).next()?;
    match digits.strip_prefix("0x") {
        Some(hexadecimal) => i64::from_str_radix(hexadecimal, 16).ok(),
        None => digits.parse().ok().or_else(|| Some(digits.parse::<f64>().ok().filter(|value| *value < 9e18)? as i64)),
    }
}

/// The literal's text, and its words, without escapes and `printf` fields.
fn words_in(token: &Token) -> Vec<String> {
    let text = token.text.trim_matches(['"', '\'']);
    let is_plain = |word: &&str| (1..=MAX_WORD_BYTES).contains(&word.len()) && !word.contains(['\\', '%']);
    let words = text.split("\\n").flat_map(str::split_whitespace);
    words.chain([text]).filter(is_plain).map(str::to_owned).collect()
}
