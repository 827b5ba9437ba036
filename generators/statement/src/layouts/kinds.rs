//! Kinds of query, which a statement shows as `1 l r` and `2 x`.

use crate::claim::Reading;
use crate::layout::{Field, Line};
use crate::page::Sections;
use crate::sentence::Place;
use crate::{formula, math};

/// The word that a line starts with, and the fields after it.
pub fn kind(text: &str) -> Option<(String, Vec<Field>)> {
    let found = re!(r"^(\d|[-+?!*=<>]|[A-Za-z]+)((?: [A-Za-z]\w{0,2}(?:\[\w+\])?)*)$").captures(text.trim())?;
    Some((found[1].to_owned(), formula::symbols(&found[2]).iter().map(Field::of).collect()))
}

pub fn find(sections: &Sections, readings: &[Reading]) -> Option<Line> {
    let in_sentences = |place| {
        readings.iter().enumerate().filter(move |(_, it)| it.place == place).map(|(at, it)| (Some(at), it.text.clone()))
    };
    let in_diagrams = sections
        .legend
        .iter()
        .filter(|block| block.text().len() < 60)
        .map(|block| (None, format!("`{}`", math::plain(block.text()))));
    among(in_sentences(Place::Input))
        .or_else(|| among(in_sentences(Place::Legend).map(|(_, text)| (None, text))))
        .or_else(|| among(in_diagrams))
}

fn among(texts: impl Iterator<Item = (Option<usize>, String)>) -> Option<Line> {
    let mut kinds: Vec<(String, Vec<Field>)> = Vec::new();
    for (sentence, text) in texts {
        let text = rewrite!(&text, r"^`(\S+)`((?: @S)+)" => "`$1$2`", r"\b(?:integers|numbers):? (?:@S ?= ?)(\d),? (@L)" => |found: &regex_lite::Captures| {
            format!("`{} {}`", &found[1], rewrite!(&found[2], r",? and |, ?" => " "))
        });
        let shown =
            re!(r"`([^`]+ [^`]+)`|^(?:Type \d: )?`([^`]+)` ?(?::|--|-)|(?:^|: )([\d+?-](?: @S)*) ?(?::|--|\(|$)")
                .captures_iter(&text);
        for (tag, mut fields) in shown.filter_map(|found| kind(found.iter().skip(1).flatten().next()?.as_str())) {
            fields.iter_mut().for_each(|field| field.sentence = sentence);
            if kinds.iter().all(|(known, _)| *known != tag) {
                kinds.push((tag, fields));
            }
        }
    }
    (kinds.len() > 1 && kinds.iter().any(|(_, fields)| !fields.is_empty())).then_some(Line::Kinds(kinds))
}
