//! Phrases that show the kinds of a repeated line.

use duipai_generators::syntax::{Comparison, Domain, Expr, Term};

use crate::claim::Step;
use crate::grammar::meaning::{describe_subject, kind};
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::{Length, Sort, Value, values_in_cells};
use crate::terms;
use crate::text::Kind;

/// A kind of line that the story shows, which counts if the input section left some lines open.
pub fn story_kind(reader: &mut Reader, found: &Match) -> Option<()> {
    // A word or a number alone may be anything, unless it heads an item of the list.
    let is_headword =
        found.span.start == 0 && [":", ","].contains(&found.tokens.get(found.span.end).map_or("", |it| &it.word));
    let has_values = found.has("names") || found.literals("template").iter().any(|template| template.contains(' '));
    (reader.now.place == Place::Story && (has_values || is_headword)).then_some(())?;
    if reader.open_repeat().is_none() {
        return Some(());
    }
    (reader.now.place, reader.is_repeating) = (Place::Input, true);
    let declared = kind(reader, found);
    (reader.now.place, reader.now.explanation, reader.now.is_declaring) = (Place::Story, None, false);
    // What an operation does to its values is no claim about them.
    reader.now.is_conditional |= declared.is_some();
    declared
}

/// What every repeated line was said to start with, before any kinds.
fn common_start(reader: &Reader) -> Vec<Value> {
    let steps = reader.readings.iter().chain([&reader.now.reading]).flat_map(|reading| &reading.steps);
    let mut start = Vec::new();
    for step in steps.take_while(|step| !matches!(step, Step::Kind(_))) {
        match step {
            Step::Cells(cells) => start.extend(values_in_cells(cells).iter().map(|&id| reader.values[id].clone())),
            _ => start.clear(),
        }
    }
    start
}

/// The value that an equation is about, and the numbers that it may equal.
fn chosen(comparisons: &[Expr]) -> Option<(&Expr, Vec<String>)> {
    let [only] = comparisons else { return None };
    match (&*only.term, terms::sides(only)) {
        (Term::Within { value, domain: Domain::Words(tags), .. }, _) => Some((value, tags.clone())),
        (_, Some((name, Comparison::Equal, tag))) if terms::bases(tag).is_empty() => {
            Some((name, vec![terms::literal(tag)]))
        }
        _ => None,
    }
}

/// "If the first number is 1, `count` more follow": a kind for each of the `tags`. A `bare` one has no more.
pub fn kinds_by_first(reader: &mut Reader, found: &Match) -> Option<()> {
    (reader.now.place == Place::Input && reader.is_repeating && !reader.has_diagram).then_some(())?;
    let (name, mut tags) = match found.each("chooser").flatten().next().map(|it| &it.kind) {
        Some(Kind::Relation(all)) => chosen(all).map(|(name, tags)| (Some(name.clone()), tags))?,
        _ => (
            found.each("when_kind").flatten().find_map(|it| it.term().filter(|it| terms::base(it).is_some()).cloned()),
            Vec::new(),
        ),
    };
    tags.extend(
        found
            .literals("tags")
            .into_iter()
            .filter(|it| !it.is_empty() && it.is_ascii() && ![",", "/"].contains(&it.as_str())),
    );
    let start = common_start(reader);
    let is_first =
        |name: &Expr| start.first().map_or(reader.value(name).is_none(), |it| it.is_called(name) || it.is_unnamed());
    let are_singles = start.iter().all(|it| it.is_repeated && it.length.is_none());
    let names = found.terms("names");
    let are_new = names.iter().all(|name| start.iter().all(|it| !it.is_called(name)));
    let is_known =
        |tag: &String| reader.readings.iter().flat_map(|it| &it.steps).any(|step| *step == Step::Kind(tag.clone()));
    (name.as_ref().is_none_or(is_first) && are_singles && are_new && !tags.is_empty() && !tags.iter().any(is_known))
        .then_some(())?;
    (!found.has("bare") || reader.has_kinds).then_some(())?;
    (reader.now.is_declaring, reader.now.is_conditional, reader.now.is_promise, reader.now.clause) =
        (true, false, false, None);
    reader.has_kinds = true;
    for tag in tags {
        reader.step(Step::Kind(tag));
        for value in start.iter().skip(1) {
            reader.declare(Vec::from_iter((!value.is_unnamed()).then(|| value.name.clone())), None, 1, value.sort)?;
        }
        if !found.has("bare") {
            reader.declare(names.clone(), found.term("count").map(Length::Of), 1, Sort::Unknown)?;
            describe_subject(reader, found)?;
        }
    }
    reader.now.explanation = found.has("bare").then_some(reader.now.depth);
    Some(())
}
