//! Splits a statement's blocks into sentences.

use crate::page::Block;
use crate::page::Sections;

/// More than any statement has about its input.
const MAX_SENTENCES: usize = 300;
const MAX_BYTES: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Input,
    Constraints,
    Legend,
}

#[derive(Clone, Debug)]
pub struct Sentence {
    /// Word for word.
    pub original: String,
    pub place: Place,
}

/// Those of the input come first, then the constraints, then the legend.
pub fn sentences(sections: &Sections) -> Vec<Sentence> {
    let mut sentences: Vec<Sentence> = Vec::new();
    let gives_bounds = |block: &&Block| re!(r"数据|保证|测试点|^\$[^$]*(\\le|≤)[^$]*\$[。；，]").is_match(block.text());
    let notes: Vec<_> = sections.notes.iter().filter(gives_bounds).cloned().collect();
    let places = [
        (Place::Input, &sections.input),
        (Place::Constraints, &sections.constraints),
        (Place::Constraints, &notes),
        (Place::Legend, &sections.legend),
    ];
    for (place, blocks) in places {
        let texts = blocks.iter().filter(|block| matches!(block, Block::Text(_)) || place == Place::Constraints);
        for original in texts.flat_map(|block| split(block.text())) {
            // Some copies of a page repeat the input section in the legend.
            let is_repeated = place == Place::Legend && sentences.iter().any(|earlier| earlier.original == original);
            if !is_repeated && sentences.len() < MAX_SENTENCES {
                sentences.push(Sentence { original, place });
            }
        }
    }
    sentences
}

fn split(text: &str) -> Vec<String> {
    let (mut sentences, mut start) = (Vec::new(), 0);
    let (mut is_formula, mut is_quoted) = (false, false);
    for (at, character) in text.char_indices() {
        let end = at + character.len_utf8();
        is_formula ^= character == '$' && !is_quoted && !text[..at].ends_with('$');
        is_quoted ^= character == '`';
        let is_abbreviation = || {
            ["i.e", "e.g", "i. e", " i", " e", "..", "etc"]
                .iter()
                .any(|it| text[..at].ends_with(it) && (it.len() > 2 || !text[end..].starts_with(" T")))
                || text[..at].ends_with("(i")
        };
        let is_stop = character == '.' && text[end..].starts_with(' ') && !is_abbreviation();
        if ((is_stop || "。\n".contains(character)) && !is_formula && !is_quoted)
            || end - start > MAX_BYTES
            || end == text.len()
        {
            sentences.push(text[start..end].trim().to_owned());
            start = end;
        }
    }
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}
