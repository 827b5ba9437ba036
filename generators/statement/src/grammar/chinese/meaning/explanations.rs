//! Clauses whose structure shows that they only tell what the values mean.

use duipai_generators::syntax::{Comparison, Expr};

use crate::claim::{Claim, Step};
use crate::grammar::meaning::{alarm, explains, explains_value, holds};
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::Sort;
use crate::terms;
use crate::text::Kind;

/// A clause that tells what the `told` values of a list stand for, as in "and its cost is c".
pub fn tells_role(reader: &mut Reader, found: &Match) -> Option<()> {
    let names: Vec<Expr> = found.terms("told").iter().flat_map(terms::references).collect();
    let is_item = |name: &Expr| reader.value(name).is_some_and(|value| value.is_list());
    (!names.is_empty() && names.iter().all(is_item) && reader.now.clause.is_none()).then(|| explains(reader, found))?
}

/// What some `value`s of the input stand for.
pub fn explains_code(reader: &mut Reader, found: &Match) -> Option<()> {
    (reader.now.place == Place::Input && !reader.now.is_promise).then_some(())?;
    reader.now.reading.literals.extend(found.literals("value"));
    reader.now.explanation.get_or_insert(reader.now.depth);
    Some(())
}

/// A `value` marks the start or the goal, of which a map has one.
pub fn marks_place(reader: &mut Reader, found: &Match) -> Option<()> {
    (!reader.has_kinds).then(|| explains_value(reader, found))??;
    match found.literals("value").first()?.parse::<char>() {
        Ok(letter) if !letter.is_ascii_digit() => {
            reader.claim(Claim::Occurs { letter, within: None, sign: Comparison::Equal, count: 1.into() });
        }
        _ => reader.leave(found.all()[0].span.clone()),
    }
    Some(())
}

/// A word for a text that has a syntax, which no alphabet says.
pub fn alarm_of_strings(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.now.reading.values.iter().any(|&id| reader.values[id].sort == Sort::Text).then(|| alarm(reader, found))?
}

/// Words that tie the values being explained to rules elsewhere, as the number of a subtask does.
pub fn alarm_of_values(reader: &mut Reader, found: &Match) -> Option<()> {
    (reader.now.place == Place::Input).then(|| alarm(reader, found))?
}

/// "Has" within an explanation, unless it only says what a thing holds, as in "there are n words in the list".
pub fn holds_more(reader: &mut Reader, found: &Match) -> Option<()> {
    let follows_place = found.tokens[..found.span.start].last().is_some_and(|last| last.word == "中");
    (!follows_place || reader.now.reading.values.is_empty()).then(|| holds(reader, found))?
}

/// Words that add nothing in the description of one kind of line.
pub fn in_operation(reader: &mut Reader, _: &Match) -> Option<()> {
    (reader.has_kinds && !reader.now.is_promise).then_some(())
}

/// An explanation of values by their places, which only values that are declared can have.
pub fn explains_declared(reader: &mut Reader, found: &Match) -> Option<()> {
    let last = reader.readings.iter().chain([&reader.now.reading]).flat_map(|reading| &reading.steps).next_back();
    let is_of_one_line =
        found.all().iter().any(|it| it.word == "行") && found.terms("term").iter().all(|it| it.name() != Some("i"));
    (matches!(last, Some(Step::Cells(_))) && !is_of_one_line).then(|| explains(reader, found))?
}

/// A guarantee that a parenthesis opens with ends with it, and the story or the explanation goes on.
pub fn ends_promise(reader: &mut Reader, found: &Match) -> Option<()> {
    let before = &found.tokens[..found.span.start];
    let opening = before.iter().rposition(|token| token.word == "(" || token.word == ")")?;
    let is_promised = before[opening].word == "(" && before[opening..].iter().take(5).any(|token| token.word == "保");
    let is_first = before[..opening].iter().all(|token| token.word != "保");
    (is_promised && is_first && reader.now.is_promise && reader.subtask.is_none()).then_some(())?;
    match reader.now.place {
        Place::Story | Place::Output => reader.now.is_story = true,
        Place::Input if !reader.now.reading.values.is_empty() => reader.now.is_declaring = true,
        _ => return None,
    }
    reader.now.is_promise = false;
    Some(())
}

/// After a guarantee in the story, the sentence goes on to the task.
pub fn returns_to_story(reader: &mut Reader, _: &Match) -> Option<()> {
    (!reader.now.reading.claims.is_empty() && reader.now.place != Place::Constraints).then_some(())?;
    (reader.now.is_story, reader.now.is_promise, reader.now.is_conditional) = (true, false, true);
    Some(())
}

/// A noun that follows the values and says what they are.
pub fn apposition(reader: &mut Reader, found: &Match) -> Option<()> {
    (reader.now.is_declaring && !reader.now.reading.values.is_empty()).then(|| explains(reader, found))?
}

/// A sentence that goes on about the kind of line before it.
pub fn explains_operation(reader: &mut Reader, found: &Match) -> Option<()> {
    (reader.has_kinds && found.span.start == 0).then(|| explains(reader, found))?
}

/// A sentence on scores, limits or files. One that describes lines is about the input all the same.
pub fn scoring(reader: &mut Reader, found: &Match) -> Option<()> {
    (reader.now.place != Place::Input || found.all().iter().all(|token| token.word != "行")).then_some(())
}

/// A `relation` such as l <= i < j <= r tells which positions are asked about, and bounds neither end.
pub fn spans_positions(reader: &mut Reader, found: &Match) -> Option<()> {
    let Kind::Relation(chain) = &found.each("relation").flatten().next()?.kind else { return None };
    let is_free = |name: &Expr| name.name().is_some() && reader.value(name).is_none();
    let has_free = |link: &Expr| terms::sides(link).is_some_and(|(lower, _, upper)| is_free(lower) || is_free(upper));
    (chain.len() > 2 && chain.iter().all(has_free)).then_some(())
}

/// A `range` between two values of the line is what they mean, and no bound.
pub fn explained_range_of_values(reader: &mut Reader, found: &Match) -> Option<()> {
    let (range, own) = (found.term("range")?, &reader.now.reading.values);
    let is_own = |end: &Expr| own.iter().any(|&id| reader.values[id].is_called(end));
    terms::ends(&range).filter(|(lo, hi)| is_own(lo) && is_own(hi)).map(drop)
}
