//! Mends slips of the pen in the words on which a layout depends.

use crate::text::{self, Token};

/// They are long enough that no other word of a statement is one letter away.
const WORDS: [&str; 24] = [
    "characters",
    "consisting",
    "consists",
    "constraints",
    "containing",
    "contains",
    "description",
    "following",
    "guaranteed",
    "integer",
    "integers",
    "lowercase",
    "separated",
    "uppercase",
    "alphabet",
    "coordinates",
    "describing",
    "different",
    "distinct",
    "inclusive",
    "positive",
    "representing",
    "respectively",
    "vertices",
];

const ORDINALS: [&str; 4] = ["first", "second", "third", "fourth"];

/// Each pair of words, and what its first is meant to be.
const PAIRS: [([&str; 2], &str); 2] = [(["in", "not"], "is"), (["in", "is"], "it")];

pub fn mended(mut tokens: Vec<Token>) -> Vec<Token> {
    for token in tokens.iter_mut().filter(|token| !WORDS.contains(&token.word.as_str())) {
        if let Some(word) = WORDS.iter().find(|word| is_slip(token.word.as_bytes(), word.as_bytes())) {
            token.word = (*word).into();
        }
    }
    // Short words have many neighbours, so they are mended only in "the first line".
    for at in 1..tokens.len() {
        let (before, noun) = (&tokens[at - 1], &tokens[at]);
        let ordinal = ORDINALS.iter().find(|word| is_slip(before.word.as_bytes(), word.as_bytes()));
        if let Some(word) = ordinal.filter(|word| noun.word == "line" && **word != before.word) {
            let mended = text::tokens(word).remove(0);
            (tokens[at - 1].kind, tokens[at - 1].word) = (mended.kind, mended.word);
        } else if ORDINALS.contains(&before.word.as_str())
            && is_slip(noun.word.as_bytes(), b"line")
            && tokens.get(at + 1).is_some_and(|verb| verb.word == "contains")
        {
            tokens[at].word = "line".into();
        } else if let Some((_, word)) = PAIRS.iter().find(|(pair, _)| *pair == [&before.word, &noun.word]) {
            tokens[at - 1].word = (*word).into();
        }
    }
    tokens
}

/// Whether one letter is added, dropped, changed or swapped. The last letter may be grammar, so it must stay.
fn is_slip(written: &[u8], word: &[u8]) -> bool {
    let same = written.iter().zip(word).take_while(|(a, b)| a == b).count();
    let (written, word) = (&written[same..], &word[same..]);
    match (written, word) {
        _ if same == 0 || written.last() != word.last() => false,
        ([a, b, rest @ ..], [c, d, other @ ..]) if (a, b) == (d, c) && rest == other => true,
        ([_, rest @ ..], [_, other @ ..]) => rest == other || rest == word || written == other,
        _ => false,
    }
}
