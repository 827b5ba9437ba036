//! Puts back the subscripts and exponents that a browser loses when it copies a formula.

use std::collections::HashSet;

use regex_lite::Captures;
use unicode_normalization::UnicodeNormalization;

/// What the whole text shows about its formulas.
pub struct Scripts {
    /// The author typed them as `a_i` and `10^9`.
    are_typed: bool,
    is_katex: bool,
    /// The names that are seen with an index.
    indexed: HashSet<String>,
}

impl Scripts {
    pub fn of(text: &str) -> Self {
        let text = in_plain_letters(text);
        let uses = re!(r"\b([A-Za-z])1 ?, ?[A-Za-z]2\b|[≤<(,] ?([A-Za-z])[ij]{1,2} ?[≤<≠,)]|,([A-Za-z])i\b");
        let name = |found: Captures| Some(found.iter().skip(1).flatten().next()?.as_str().to_owned());
        let are_typed = re!(r"\b[A-Za-z]_[{\w]\b|\d\^[{\d]").is_match(&text);
        let is_katex = text.contains('\u{200b}');
        Scripts { are_typed, is_katex, indexed: uses.captures_iter(&text).filter_map(name).collect() }
    }

    /// U+2063 follows an exponent that may have been none.
    pub fn restored(&self, text: &str) -> String {
        // KaTeX puts each script on a line of its own, and a zero-width space after a subscript.
        let text = rewrite!(&in_plain_letters(text),
            r" ?\n([^\n]{1,12})\n\x{200b}\s*?\n ?" => "_{$1}",
            r"(\d) \n(-?[\dA-Za-z]{1,6}|−\d+)\n " => "$1^{$2}",
        );
        // It also breaks the line before a script that is neither, such as the parts of a fraction.
        let text =
            if self.is_katex || text.contains("^{") { rewrite!(&text, r"([^\n.:]) \n(\S)" => "$1 $2") } else { text };
        if self.are_typed || self.is_katex || text.contains("^{") {
            return text;
        }
        // MathJax runs a script into its base, as in `a1,a2,…,an` and `ai≤109`.
        let subscript = |found: &Captures| match self.indexed.contains(&found[1]) && !is_word(found, &text) {
            true => format!("{}_{{{}}}", &found[1], &found[2]),
            false => found[0].to_owned(),
        };
        let text = re!(r"\b([A-Za-z])(i,j|ij|[ijnmk](?:[−+]1)?|\d)\b").replace_all(&text, subscript);
        rewrite!(&text, r"([≤<⋅·×−(] ?|exceeds? |at most )10([3-9]|1[0-8])\b" => "${1}10^{$2}\u{2063}")
    }
}

fn in_plain_letters(text: &str) -> String {
    let is_math_letter = |c: char| ('\u{1d400}'..='\u{1d7ff}').contains(&c) || c == 'ℎ';
    text.chars().map(|c| if is_math_letter(c) { c.nfkc().next().unwrap_or(c) } else { c }).collect()
}

/// Tells the word "an" from the last item of `a`.
fn is_word(found: &Captures, text: &str) -> bool {
    let before = &text[..found.get(0).map_or(0, |whole| whole.start())];
    re!(r"^(?i:[aio]n|am)$").is_match(&found[0]) && !before.trim_end().ends_with([',', '…', '<', '≤'])
}
