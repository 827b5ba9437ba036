//! Phrases that say where on the lines we are, in ways that only Chinese has.

use duipai_generators::syntax::Comparison;

use crate::claim::Step;
use crate::grammar::Reader;
use crate::grammar::meaning::{explains, holds, line, same_line};
use crate::grammar::pattern::Match;
use crate::terms;
use crate::text::Kind;

/// A line for each of the `positions` from 1 on.
pub fn line_for_each(reader: &mut Reader, found: &Match) -> Option<()> {
    let Kind::Relation(both) = &found.each("positions").flatten().next()?.kind else { return None };
    let [(first, Comparison::AtMost, _), (_, Comparison::AtMost, count)] =
        both.iter().filter_map(terms::sides).collect::<Vec<_>>()[..]
    else {
        return None;
    };
    (*first == 1.into()).then(|| reader.start_declaring(found))??;
    reader.step(Step::Lines(Some(count.clone())));
    reader.is_repeating = true;
    Some(())
}

/// "On each line", of the one line that was just announced.
pub fn that_one_line(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_one = matches!(reader.now.reading.steps.last(), Some(Step::Line { is_first: false }));
    let follows_one = found.tokens[..found.span.start].iter().rev().take(3).any(|it| it.word == "一");
    (is_one && follows_one).then(|| holds(reader, found))?
}

/// "Then come `count` values", in a sentence of their own. They start a line, unless the repeated ones need them.
pub fn further_values(reader: &mut Reader, found: &Match) -> Option<()> {
    let count = found.tokens.get(found.span.end)?.term().map(terms::references).unwrap_or_default();
    let is_counted_in_row = count.iter().any(|name| reader.value(name).is_some_and(|it| it.is_repeated));
    let before = reader.readings.iter().rev().find(|it| !it.steps.is_empty());
    let is_row_full =
        before.is_some_and(|it| it.values.len() > 1 || it.values.iter().any(|&id| reader.values[id].length.is_some()));
    let starts_line = found.span.start == 0
        && reader.is_repeating
        && !is_counted_in_row
        && (is_row_full || reader.has_kinds || found.all()[0].word == "最");
    if starts_line { line(reader, found) } else { same_line(reader, found) }
}

/// "The j-th number of line i", once the sentence has declared those numbers.
pub fn explains_by_place(reader: &mut Reader, found: &Match) -> Option<()> {
    let has_list = reader.now.reading.values.iter().any(|&id| reader.values[id].length.is_some());
    let is_general = found.terms("place").iter().any(|it| it.constant().is_none());
    (has_list && is_general).then(|| explains(reader, found))?
}

/// "Two or three numbers" on a repeated line, which its kinds must tell.
pub fn open_count(reader: &mut Reader, found: &Match) -> Option<()> {
    (reader.is_repeating && reader.now.is_declaring && reader.now.reading.values.len() <= 1)
        .then(|| explains(reader, found))?
}
