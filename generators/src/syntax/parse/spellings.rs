//! Every other way in which stored formats may spell something. The rest of the parser sees only the canonical one.

/// Each sign as it may be typed, and as the parser knows it. Longer ones come first.
#[rustfmt::skip]
pub const SIGNS: &[(&str, &str)] = &[
    ("...", ".."), ("..=", ".."), ("..", ".."), ("…", ".."), ("**", "^"), ("//", "/"),
    ("<=", "<="), (">=", ">="), ("==", "="), ("!=", "!="), ("≤", "<="), ("≥", ">="), ("≠", "!="),
    ("<", "<"), (">", ">"), ("=", "="), ("+", "+"), ("-", "-"), ("−", "-"), ("*", "*"), ("×", "*"),
    ("·", "*"), ("⋅", "*"), ("/", "/"), ("%", "%"), ("^", "^"), ("(", "("), (")", ")"), ("[", "["),
    ("]", "]"), ("{", "{"), ("}", "}"), ("|", "|"), (":", ":"), ("：", ":"), (",", ","), ("，", ","),
    (";", ";"), ("；", ";"), ("\n", ";"), ("\r", ";"),
];

/// What a word means, and the words that mean it. Letter case never matters.
const WORDS: &[(&str, &[&str])] = &[
    ("sum", &["total"]),
    ("with", &["where"]),
    ("sorted", &["ascending", "nondecreasing"]),
    ("descending", &["nonincreasing"]),
    ("distinct", &["unique"]),
    ("permutation", &["perm"]),
    ("parents", &["parent"]),
    ("weights", &["weight"]),
    ("lines", &["line", "times", "rows", "queries"]),
    ("cases", &["tests"]),
    // These say nothing before a range or an alphabet.
    ("int", &["over", "string"]),
    // These are alphabets.
    ("\"a-z\"", &["lowercase"]),
    ("\"A-Z\"", &["uppercase"]),
    ("\"a-zA-Z\"", &["letters"]),
    ("\"0-9\"", &["digits"]),
    ("\"01\"", &["binary"]),
];

/// These nouns need no parentheses, and their adjectives may also follow them.
pub const GRAPH_NOUNS: &[&str] = &["tree", "graph", "dag"];
pub const GRAPH_ADJECTIVES: &[&str] = &["connected", "directed", "acyclic", "loops", "multi"];
/// These say nothing about a graph.
pub const IDLE_ADJECTIVES: &[&str] = &["simple", "undirected", "weighted"];

pub fn canonical(typed: &str) -> String {
    let typed = typed.to_lowercase();
    WORDS.iter().find(|(_, others)| others.contains(&typed.as_str())).map_or(typed, |(word, _)| (*word).into())
}

/// Whether `NAME: ...; repeat NAME { ... }`, as a whole format, is a way to spell `cases`.
pub fn counts_test_cases(name: &str) -> bool {
    let name = name.to_lowercase();
    ["t", "tt", "tc", "q"].contains(&name.as_str()) || name.contains("test") || name.contains("case")
}
