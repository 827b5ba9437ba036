//! Finds the code that has no part in the answer: imports, debugging, and the unused half of a
//! contestant's template. Its mutants would spend the budget and say nothing about the tests.

use std::collections::HashMap;

use super::code::{Code, Dialect, among};
use crate::program::lexer::is_in_word;

/// Calls that set up, check or debug.
const ASIDES: &str = "sync_with_stdio setrecursionlimit stack_size exit assert assert_eq assert_ne static_assert \
    debug_assert debug_assert_eq eprintln eprint dbg panic unreachable reserve with_capacity";
/// Functions that are called without being named.
const IMPLICIT: &str = "main run call compare compareTo equals hashCode toString iterator hasNext next begin end";

/// For each token, whether to leave it alone.
pub fn tokens(code: &Code) -> Vec<bool> {
    // Counted in the whole text, since a formatted string may hold a call.
    let mut mentions = HashMap::new();
    for word in code.source.split(|c| !is_in_word(c)) {
        *mentions.entry(word).or_insert(0) += 1;
    }
    let is_unused = |at| {
        let name = code.text(at);
        code.is_name(at) && mentions.get(name) == Some(&1) && !among(IMPLICIT, name) && !name.starts_with("__")
    };
    let (mut inert, mut at) = (vec![false; code.tokens.len()], 0);
    while at < inert.len() {
        let end = directive(code, at, is_unused)
            .or_else(|| aside(code, at))
            .or_else(|| function(code, at).filter(|_| is_unused(at)))
            .or_else(|| definition(code, at, is_unused));
        inert[at..end.unwrap_or(at).min(code.tokens.len())].fill(true);
        at = end.unwrap_or(at).max(at + 1);
    }
    inert
}

/// This and the next three return the end of what starts at `at`, if that is of their kind.
fn directive(code: &Code, at: usize, is_unused: impl Fn(usize) -> bool) -> Option<usize> {
    match (code.dialect, code.text(at), code.text(at + 1)) {
        (Dialect::C, "#", "define") => is_unused(at + 2).then(|| code.line_end(at)),
        (Dialect::C, "#", _) if is_for_home_use(code.quote(at..code.line_end(at))) => {
            (at + 1..code.tokens.len()).find(|&next| code.text(next) == "#" && among("else endif", code.text(next + 1)))
        }
        (Dialect::C, "#", _) if code.starts_line(at) => Some(code.line_end(at)),
        (Dialect::Rust, "#", "[") => {
            let end = code.partner(at + 1)? + 1;
            if code.quote(at..end) == "#[cfg(test)]" { block_end(code, end) } else { Some(end) }
        }
        (Dialect::Python, "if", "__name__") => Some(at + 4),
        _ => None,
    }
}

fn is_for_home_use(directive: &str) -> bool {
    let directive: String = directive.split_whitespace().collect();
    among("#if0 #ifndefONLINE_JUDGE #ifdefLOCAL #ifdefDEBUG", &directive)
}

fn aside(code: &Code, at: usize) -> Option<usize> {
    let open = at + 1 + usize::from(code.text(at + 1) == "!");
    match code.text(at) {
        "cerr" | "clog" | "assert" if code.text(open) != "(" => Some(code.clause_end(at).min(code.line_end(at))),
        "err" if code.before(at, 2) == "System" => Some(code.clause_end(at)),
        // The end of `main`, whose mutant any test kills.
        "return"
            if code.text(at + 1) == "0"
                && code.before(code.partner(code.parent(at)?.checked_sub(1)?)?, 1) == "main" =>
        {
            Some(at + 2)
        }
        "tie" if among(". ->", code.before(at, 1)) => Some(code.partner(open)? + 1),
        name if code.text(open) == "(" && among(ASIDES, name) => Some(code.partner(open)? + 1),
        _ => None,
    }
}

/// `at` is its name.
fn function(code: &Code, at: usize) -> Option<usize> {
    match (code.dialect, code.before(at, 1)) {
        (Dialect::Python, "def") if code.starts_line(at - 1) => {
            let is_outside = |&next: &usize| {
                code.starts_line(next) && code.parent(next).is_none() && code.indent(next) <= code.indent(at - 1)
            };
            Some((at..code.tokens.len()).find(is_outside).unwrap_or(code.tokens.len()))
        }
        // Within a block it may be a trait's.
        (Dialect::Rust, "fn") if code.parent(at).is_none() => block_end(code, at),
        (Dialect::C | Dialect::Java, before) if code.text(at + 1) == "(" && !among("; { } ) , : else new", before) => {
            let after = code.partner(at + 1)? + 1;
            among("{ const throws", code.text(after)).then(|| block_end(code, after))?
        }
        _ => None,
    }
}

/// Of a constant or of another name for a type.
fn definition(code: &Code, at: usize, is_unused: impl Fn(usize) -> bool) -> Option<usize> {
    let keyword = code.text(at);
    if !among("typedef using type const constexpr final", keyword) || code.dialect == Dialect::Python {
        return None;
    }
    let end = (at..code.line_end(at)).find(|&next| among("; {", code.text(next)))?;
    let sign = (at..end).find(|&next| among("= :", code.text(next))).unwrap_or(end);
    let is_plain = !(at..end).any(|next| code.text(next) == "(" || (next > sign && code.text(next) == ","));
    (is_plain && code.text(end) == ";" && is_unused(sign - 1)).then_some(end)
}

fn block_end(code: &Code, from: usize) -> Option<usize> {
    let open =
        (from..code.tokens.len()).find(|&at| code.parent(at) == code.parent(from) && among("{ ;", code.text(at)))?;
    Some(code.partner(open)? + 1)
}
