//! Tells code from comments and literals.

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    /// C, C++ and Java.
    C,
    Rust,
    Python,
}

/// The source with every comment and string or character literal blanked out.
/// Byte offsets and line breaks stay where they were.
pub fn code_only(source: &str, syntax: Syntax) -> String {
    let mut code = String::with_capacity(source.len());
    while let Some(next) = source[code.len()..].chars().next() {
        let (before, rest) = source.split_at(code.len());
        match comment_length(rest, syntax).or_else(|| literal_length(before, rest, syntax)) {
            Some(length) => code.extend(rest[..length].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' })),
            None => code.push(next),
        }
    }
    code
}

fn comment_length(rest: &str, syntax: Syntax) -> Option<usize> {
    if rest.starts_with(if syntax == Syntax::Python { "#" } else { "//" }) {
        return Some(rest.find('\n').unwrap_or(rest.len()));
    }
    if syntax == Syntax::Python || !rest.starts_with("/*") {
        return None;
    }
    let (mut at, mut depth) = (2, 1);
    while depth > 0 && at < rest.len() {
        (at, depth) = match &rest.as_bytes()[at..] {
            [b'*', b'/', ..] => (at + 2, depth - 1),
            [b'/', b'*', ..] if syntax == Syntax::Rust => (at + 2, depth + 1),
            _ => (at + 1, depth),
        };
    }
    Some(at)
}

fn literal_length(before: &str, rest: &str, syntax: Syntax) -> Option<usize> {
    let raw_until = |end: &str| Some(rest[1..].find(end).map_or(rest.len(), |at| 1 + at + end.len()));
    let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| {
        rest.starts_with(quote)
            && (quote.len() == 1 || syntax == Syntax::Python || (syntax == Syntax::C && *quote != "'''"))
    })?;
    let unhashed = before.trim_end_matches('#');
    let word = &before[before.trim_end_matches(|c: char| c.is_ascii_alphanumeric()).len()..];
    match (syntax, quote) {
        (Syntax::Rust, "\"") if unhashed.ends_with('r') => {
            return raw_until(&format!("\"{}", &before[unhashed.len()..]));
        }
        (Syntax::C, "\"") if word.ends_with('R') => return raw_until(&format!("){}\"", &rest[1..rest.find('(')?])),
        // A lifetime, and a digit separator.
        (Syntax::Rust, "'") if !rest.starts_with("'\\") && rest.chars().nth(2) != Some('\'') => return None,
        (Syntax::C, "'") if word.starts_with(|c: char| c.is_ascii_digit()) => return None,
        _ => {}
    }
    let mut at = quote.len();
    while at < rest.len() && !rest.as_bytes()[at..].starts_with(quote.as_bytes()) {
        at += if rest.as_bytes()[at] == b'\\' { 2 } else { 1 };
    }
    Some((at + quote.len()).min(rest.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(source: &str, syntax: Syntax) -> String {
        let code = code_only(source, syntax);
        assert_eq!(code.len(), source.len());
        code.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn blanks_comments_and_literals() {
        assert_eq!(words("a /* 对 */ 1'000 '\"' b \"\\\"<\" R\"x(\")x\" c // d", Syntax::C), "a 1'000 b R c");
        assert_eq!(words("&'a x /* /* */ */ '<' r#\"\"<\"# y", Syntax::Rust), "&'a x r# y");
        assert_eq!(words("a // 2 '''it's''' \"#\" b # c", Syntax::Python), "a // 2 b");
    }
}
