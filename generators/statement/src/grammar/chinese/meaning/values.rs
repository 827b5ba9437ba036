//! Phrases that declare or name values.

use duipai_generators::syntax::Comparison;

use crate::claim::{Reading, Step};
use crate::grammar::meaning::{describe_subject, kind, named};
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::{Length, Sort, values_in_cells};
use crate::terms;
use crate::text::Kind;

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

/// A kind of line that the story shows, which counts if the input section left its last lines open.
pub fn story_kind(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_no_kind = |reading: &&Reading| !matches!(reading.steps.first(), Some(Step::Kind(_)));
    let is_vague = |id: &usize| reader.values[*id].is_unnamed() && reader.values[*id].is_repeated;
    let is_left_open = match reader.readings.iter().filter(is_no_kind).flat_map(|reading| &reading.steps).next_back()? {
        Step::Cells(cells) => cells.len() > 1 && values_in_cells(cells).iter().all(is_vague),
        step => matches!(step, Step::Lines(_) | Step::EachLine | Step::EachBlock { is_case: false }),
    };
    // A word or a number alone may be anything, unless it heads an item of the list.
    let is_headword =
        found.span.start == 0 && [":", ","].contains(&found.tokens.get(found.span.end).map_or("", |it| &it.word));
    let has_values = found.has("names") || found.literals("template").iter().any(|template| template.contains(' '));
    (reader.now.place == Place::Story && (has_values || is_headword)).then_some(())?;
    if !is_left_open {
        return Some(());
    }
    reader.now.place = Place::Input;
    let declared = kind(reader, found);
    (reader.now.place, reader.now.explanation, reader.now.is_declaring) = (Place::Story, None, false);
    // What an operation does to its values is no claim about them.
    reader.now.is_conditional |= declared.is_some();
    declared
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
