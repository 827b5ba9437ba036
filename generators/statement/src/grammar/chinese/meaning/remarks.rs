//! Clauses that rule out no input.

use duipai_generators::syntax::Comparison;

use super::scoring;
use crate::grammar::meaning::{off_topic, promise};
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::Value;
use crate::terms;
use crate::text::Kind;

/// An order of events restricts a list that one of these explains.
const TIMES_AND_PLACES: [&str; 7] = ["时", "日", "天", "年", "坐标", "位置", "距离"];
/// They are in the words for the problem, its tests and its solver.
const SIGNS_OF_THE_PROBLEM: &str = "题测据请你您注码读@";

/// A new name is `defined`. Any claim about it will be listed, unless a nameless value could take the name.
pub fn defines_name(reader: &mut Reader, found: &Match) -> Option<()> {
    let name = match &found.each("defined").flatten().next()?.kind {
        Kind::Relation(all) => terms::sides(all.first()?).filter(|it| it.1 == Comparison::Equal)?.0,
        Kind::Term(name) => name,
        _ => return None,
    };
    let is_new = terms::base(name).is_some() && reader.value(name).is_none();
    (is_new && !reader.now.is_declaring && !reader.values.iter().any(Value::is_unnamed)).then_some(())
}

/// A clause on how solutions are judged. One on subtasks may introduce their bounds, and is left to their rule.
pub fn of_judging(reader: &mut Reader, found: &Match) -> Option<()> {
    let has_formula = found.tokens[found.span.end..].iter().any(|it| matches!(it.kind, Kind::Relation(_)));
    (!has_formula).then(|| scoring(reader, found))??;
    off_topic(reader, found).or(Some(()))
}

/// A word such as "contest" or "score", which a story may have too. The sentence must also speak of the problem itself.
pub fn perhaps_off_topic(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_sign = |word: &str| SIGNS_OF_THE_PROBLEM.contains(word) || word.is_ascii() && word.len() > 1;
    found.tokens.iter().any(|it| !it.word.is_empty() && is_sign(&it.word)).then(|| off_topic(reader, found))?
}

/// The rest of the sentence is about the solver's program, and is read as the story is.
pub fn turns_to_solver(reader: &mut Reader, _: &Match) -> Option<()> {
    (!reader.now.is_declaring).then_some(())?;
    (reader.now.is_story, reader.now.is_promise, reader.now.is_conditional) = (true, false, true);
    Some(())
}

/// What follows holds only in some tests, or in those with the property that has this `label`.
pub fn some_tests(reader: &mut Reader, found: &Match) -> Option<()> {
    if let Some(label) = found.term("label") {
        let is_letter = label.name().is_some_and(|it| ["A", "B", "C", "D", "E"].contains(&it));
        (is_letter && found.span.start == 0 && reader.value(&label).is_none() && reader.now.place != Place::Input)
            .then_some(())?;
    }
    promise(reader, found)?;
    reader.subtask.get_or_insert(usize::MAX);
    Some(())
}

/// "That is", after the one clause that was not understood. The formula that follows takes its place.
pub fn rephrases_clause(reader: &mut Reader, found: &Match) -> Option<()> {
    let mark = found.tokens[..found.span.start].iter().rfind(|it| [",", ";", "且"].contains(&it.word.as_str()));
    let now = &mut reader.now;
    (!now.has_premise).then_some(())?;
    now.rephrased =
        Some(now.reading.leftover.take_if(|it| it.start >= mark.map_or(0, |mark| mark.span.end) && it.end > 0)?);
    (now.is_conditional, now.has_subject) = (false, false);
    Some(())
}

/// Things are given in the order in which they come, which says nothing unless they are times or places.
pub fn in_order_of_events(reader: &mut Reader, _: &Match) -> Option<()> {
    let is_free = |list: &Value| {
        !list.description.is_empty() && !TIMES_AND_PLACES.iter().any(|word| list.description.concat().contains(word))
    };
    let last = reader.values.last().filter(|it| it.is_list())?;
    let mut lists = reader.values.iter().filter(|it| it.sentence == last.sentence && it.is_list());
    (!reader.now.is_promise && lists.all(is_free)).then_some(())
}

/// A word that can only say where values stand, which the samples show.
pub fn tells_layout(reader: &mut Reader, _: &Match) -> Option<()> {
    (reader.now.place == Place::Input && !reader.now.is_promise).then(|| reader.now.reading.may_hide_values = true)
}
