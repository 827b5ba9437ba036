//! Regular expressions, with shorthands for the parts of mathematical text.

use regex_lite::Regex;

const SHORTHANDS: [(&str, &str); 5] = [
    // A list of symbols, which may have an ellipsis in it.
    ("@L", r"\(?@S(?:(?: ?, ?(?:and )?| and | ?,? ?\.\.\.,? ?)@S)*\)?"),
    // A symbol, such as `n`, `|S|` or `a[i]`.
    (
        "@S",
        r"(?:\|[A-Za-z]\w?(?:\[[^\] ]*\])?\||\b[A-Za-z]\w*\[[^\] ]*\]|\b(?:[A-Za-z]|[A-Za-z]\d|(?-i:[A-Z]{2}|[STA-D]p)|it)\b)",
    ),
    // An expression, which has no spaces in it.
    (
        "@E",
        r"(?:-?(?:\b\d|\B\(|\B\||\bmin\(|\bmax\(|\b[A-Za-z]\b|\b[nmNMHW]{2}\b)(?:\([^() ]*\)|\[[^\] ]*\]|\.\d|[\w|*/^+-]|\b\))*)",
    ),
    // A number.
    ("@N", r"(?:-?\b\d(?:[\d*^+-]|\.\d|\(\d+\))*)"),
    // A word for values.
    ("@V", r"(?:integers?|numbers?|values?|elements?)"),
];

pub fn compile(pattern: &str) -> Regex {
    let expanded = SHORTHANDS.iter().fold(pattern.to_owned(), |text, (short, long)| text.replace(short, long));
    Regex::new(&expanded).expect("the pattern is valid")
}

/// A pattern, compiled when it is first used. Of several, any may match.
macro_rules! re {
    ($first:literal $(, $other:literal)+ $(,)?) => {
        re!(concat!($first $(, "|", $other)+))
    };
    ($pattern:expr) => {{
        static COMPILED: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| $crate::pattern::compile($pattern));
        &*COMPILED
    }};
}

/// The text with each pattern replaced in turn.
macro_rules! rewrite {
    ($text:expr, $($pattern:expr => $replacement:expr),+ $(,)?) => {{
        let text: &str = $text;
        $(let text = re!($pattern).replace_all(&text, $replacement);)+
        text.into_owned()
    }};
}
