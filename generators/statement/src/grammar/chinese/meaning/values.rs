//! Phrases that declare or name values.

use crate::claim::Step;
use crate::grammar::Reader;
use crate::grammar::meaning::{describe_subject, named, that_line, values};
use crate::grammar::pattern::Match;
use crate::layout::{Length, Sort};
use crate::terms;

/// The last `count` values of a line, and the `names` of all, as in "two integers and a real: a, b, c".
pub fn last_values(reader: &mut Reader, found: &Match) -> Option<()> {
    let (earlier, names, count) = (reader.now.reading.values.clone(), found.terms("names"), found.term("count")?);
    let is_nameless = |id: &usize| reader.values[*id].is_unnamed() && reader.values[*id].length.is_none();
    let is_all = count.constant()? == names.len() as i128 - earlier.len() as i128 && earlier.len() < names.len();
    (is_all && !earlier.is_empty() && earlier.iter().all(is_nameless)).then_some(())?;
    names.iter().all(|name| terms::base(name).is_some() && !terms::is_run(name)).then_some(())?;
    reader.declare(names[earlier.len()..].into(), Some(Length::Of(count)), 1, Sort::Unknown)?;
    for (&id, name) in earlier.iter().zip(names) {
        let old = std::mem::replace(&mut reader.values[id].name, name);
        reader.values[id].aliases.push(old);
    }
    describe_subject(reader, found)?;
    reader.latest = reader.now.reading.values.clone();
    Some(())
}

/// A value for each of the `names`, where so many lines have one each.
pub fn one_on_each_line(reader: &mut Reader, found: &Match) -> Option<()> {
    let (names, count) = (found.terms("names"), found.term("count")?);
    let mut steps = reader.readings.iter().flat_map(|it| &it.steps).chain(&reader.now.reading.steps).rev();
    let lines = Step::Lines(Some((names.len() as i128).into()));
    (steps.next() == Some(&Step::EachLine) && steps.next() == Some(&lines) && names.len() > 1).then_some(())?;
    let mut cells = Vec::new();
    for name in &names {
        reader.declare(vec![name.clone()], Some(Length::Of(count.clone())), 1, Sort::Unknown)?;
        let Some(Step::Cells(own)) = reader.now.reading.steps.pop() else { return None };
        cells.extend(own);
    }
    reader.step(Step::Cells(cells));
    reader.latest = reader.now.reading.values.clone();
    reader.speak_of(names);
    describe_subject(reader, found)
}

/// The `names` within the description of repeated lines, if nothing after them says what the lines hold.
pub fn named_in_description(reader: &mut Reader, found: &Match) -> Option<()> {
    let names: Vec<_> = found.terms("names").iter().flat_map(terms::references).collect();
    let says_more =
        found.tokens[found.span.end..].iter().any(|token| ["行", "整", "串"].contains(&token.word.as_str()));
    let awaits_values =
        reader.now.reading.values.is_empty() && !reader.now.reading.steps.is_empty() && reader.is_repeating;
    let are_singles = names.len() > 1 && !names.iter().any(terms::is_run);
    (awaits_values && are_singles && !says_more && !reader.has_kinds).then(|| named(reader, found))??;
    reader.now.explanation = Some(reader.now.depth);
    Some(())
}

/// The `nth` value of a line that is described one value at a time.
pub fn next_value(reader: &mut Reader, found: &Match) -> Option<()> {
    let own = &reader.now.reading.values;
    let are_singles = own.iter().all(|&id| reader.values[id].length.is_none());
    let is_next = found.term("nth")?.constant() == Some(own.len() as i128 + 1);
    let steps = &reader.now.reading.steps;
    let is_new_line = steps.iter().any(|step| matches!(step, Step::Lines(_) | Step::Line { .. }));
    let follows_pause =
        found.tokens[..found.span.start].last().is_some_and(|it| [",", ";"].contains(&it.word.as_str()));
    (are_singles && is_next && if own.is_empty() { is_new_line } else { follows_pause }).then_some(())?;
    let names = found.terms("name");
    reader.declare(names, Some(Length::Of(1.into())), 1, Sort::Unknown)?;
    reader.now.explanation = None;
    describe_subject(reader, found)
}

/// A name after the noun that explains it, in the description of a single line: "the rows r and the columns c".
pub fn named_after_noun(reader: &mut Reader, found: &Match) -> Option<()> {
    let mut own = reader.now.reading.values.iter().map(|&id| &reader.values[id]);
    let is_one_line = !reader.is_repeating && !reader.now.reading.steps.is_empty();
    let are_named_so = own.all(|it| it.sort == Sort::Unknown && !it.is_unnamed() && it.length.is_none());
    let follows_noun =
        found.tokens[..found.span.start].last().is_some_and(|it| ["数", "量", "度", "目"].contains(&it.word.as_str()));
    let has_counted = found
        .tokens
        .iter()
        .zip(&found.tokens[1..])
        .any(|(count, next)| count.term().is_some_and(|it| it.constant().is_some()) && next.word == "个");
    (is_one_line && are_named_so && follows_noun && !has_counted).then(|| named(reader, found))??;
    reader.now.explanation = Some(reader.now.depth);
    Some(())
}

/// Values at the start of a sentence, which are those of the lines that the one before it left open.
pub fn values_of_open_line(reader: &mut Reader, found: &Match) -> Option<()> {
    (found.span.start == 0).then(|| that_line(reader, found))??;
    values(reader, found)
}

/// The `count` of the list that the sentence has just named.
pub fn recounts(reader: &mut Reader, found: &Match) -> Option<()> {
    let [id] = reader.now.reading.values[..] else { return None };
    let (length, stated) = (reader.values[id].length.as_mut()?, Length::Of(found.term("count")?));
    (*length == Length::Unstated || *length == stated).then(|| *length = stated)?;
    describe_subject(reader, found)
}
