//! Puts every formula between single dollar signs, whatever marks the site uses.

/// `$$$n$$$`, `$$n$$`, `\(n\)` and `\[n\]` all become `$n$`.
pub fn single(text: &str) -> String {
    // Where three signs mark a formula, as on Codeforces, one alone is money.
    let fewest = if text.contains("$$$") { 2 } else { 1 };
    let (mut written, mut rest) = (String::new(), text);
    // A mark that once has no partner has none later either.
    let mut unpaired: Vec<&str> = Vec::new();
    let mut last_formula_end = None;
    while let Some(character) = rest.chars().next() {
        let marks = marks_at(rest, fewest).filter(|(_, closing)| !unpaired.contains(closing));
        let Some((opening, closing)) = marks else {
            let length = if rest.starts_with("\\$") { 2 } else { character.len_utf8() };
            written += &rest[..length];
            rest = &rest[length..];
            continue;
        };
        let Some((inside, after)) = split_at_mark(&rest[opening.len()..], closing) else {
            unpaired.push(closing);
            continue;
        };
        if opening == "`" {
            written += &format!("`{inside}`");
        } else if !inside.trim().is_empty() {
            open_formula(&mut written, last_formula_end);
            written += inside.trim();
            written.push('$');
            last_formula_end = Some(written.len());
        }
        rest = after;
    }
    written
}

fn marks_at(text: &str, fewest_dollars: usize) -> Option<(&'static str, &'static str)> {
    const MARKS: [(&str, &str); 7] =
        [("$$$$$$", "$$$$$$"), ("$$$", "$$$"), ("$$", "$$"), ("$", "$"), ("\\(", "\\)"), ("\\[", "\\]"), ("`", "`")];
    MARKS.into_iter().find(|(opening, _)| text.starts_with(opening) && (*opening != "$" || fewest_dollars == 1))
}

fn split_at_mark<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let is_escaped = |at: usize| mark == "$" && text[..at].ends_with('\\') && !text[..at].ends_with("\\\\");
    let (at, _) = text.match_indices(mark).find(|(at, _)| !is_escaped(*at))?;
    Some((&text[..at], &text[at + mark.len()..]))
}

/// Two formulas that touch are one, as in a row of a grid.
fn open_formula(written: &mut String, last_formula_end: Option<usize>) {
    if last_formula_end != Some(written.len()) {
        return written.push('$');
    }
    written.pop();
    let ends_in_command = written
        .rsplit(|c: char| !c.is_ascii_alphabetic())
        .next()
        .is_some_and(|word| !word.is_empty() && written[..written.len() - word.len()].ends_with('\\'));
    if ends_in_command {
        written.push(' ');
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn marks() {
        for (text, expected) in [
            (r"$$$n$$$ and $$$$$$a+b$$$$$$ for 5$ or 6$", r"$n$ and $a+b$ for 5$ or 6$"),
            (r"$$ x $$, \(y\), \[z\]", "$x$, $y$, $z$"),
            (r"$c_1$$\dots$$c_n$", r"$c_1\dots c_n$"),
            (r"`$` or `$$`, \$1, $a\$$ and $", r"`$` or `$$`, \$1, $a\$$ and $"),
        ] {
            assert_eq!(super::single(text), expected);
        }
    }
}
