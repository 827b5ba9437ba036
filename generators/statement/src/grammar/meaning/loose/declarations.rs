//! Lines and values that no wording introduced. They fill a line that still lacks its values, or are names that have
//! bounds and no place. The samples then show whether they lie where they were put.

use duipai_generators::syntax::{Comparison, Expr};

use crate::claim::Step;
use crate::grammar::meaning::templates::template_tokens;
use crate::grammar::meaning::values::flattened;
use crate::grammar::meaning::{between, compare, consists, describe_subject, kind, line, lines, values};
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::{Length, Sort, Value, values_in_cells};
use crate::terms;
use crate::text::{Kind, Token};

impl Reader {
    /// Whether the input section ends on repeated lines and does not say what they hold.
    pub(in crate::grammar) fn leaves_lines_to_story(&self) -> bool {
        let described = self.readings.iter().filter(|reading| !reading.words.is_empty());
        let last = described.flat_map(|reading| &reading.steps).next_back();
        self.is_repeating
            && !self.has_diagram
            && matches!(last, Some(Step::Lines(_) | Step::EachLine | Step::EachBlock { .. }))
    }

    fn may_add_to_layout(&self) -> Option<()> {
        (self.now.place == Place::Input && !self.has_diagram && !self.now.is_promise).then_some(())
    }

    /// Goes on with the last line, unless that is the number of test cases.
    fn reopen_line(&mut self) {
        if matches!(&self.values[..], [only] if only.counts_cases) && !self.awaits_values() {
            self.step(Step::Line { is_first: true });
        }
        let now = &mut self.now;
        (now.is_declaring, now.explanation, now.clause) = (true, None, None);
        (now.is_conditional, now.reading.may_hide_values) = (false, true);
    }
}

/// `<values>` anywhere. Without `names`, they need a line that awaits them, or must be said to come `later`.
pub fn stray_values(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.may_add_to_layout()?;
    let (names, is_awaited) = (flattened(found.terms("names")), reader.awaits_values());
    let are_strays = names.iter().all(|name| reader.is_stray(name));
    let tokens: Vec<Token> = found.each("names").flatten().cloned().collect();
    if !names.is_empty() && are_strays && reader.name_latest(&tokens).is_some() {
        reader.reopen_line();
        reader.speak_of(names);
        return describe_subject(reader, found);
    }
    let is_counted = found.has("plural") && found.has("count");
    let is_due = match names.is_empty() {
        true if is_awaited => is_counted || (found.has("plural") && found.has("integer")),
        true => is_counted && found.has("later") && reader.now.depth == 0,
        false if is_awaited => are_strays || reader.has_kinds,
        false => are_strays && reader.now.depth == 0 && names.iter().any(|name| reader.is_ever_bounded(name)),
    };
    is_due.then(|| reader.reopen_line())?;
    values(reader, found)
}

/// Bare `names`, or those of a `template`.
pub fn stray_names(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.may_add_to_layout()?;
    let tokens = match found.literals("template").first() {
        Some(template) => template_tokens(template),
        None => found.each("names").flatten().filter(|token| token.term().is_some()).cloned().collect(),
    };
    let names = flattened(tokens.iter().map(|token| token.term().cloned()).collect::<Option<_>>()?);
    let is_bounded = |name: &Expr| reader.is_ever_bounded(name);
    let are_sure = names.iter().any(is_bounded) || (names.len() > 1 && !found.has("template"));
    let next = found.tokens.get(found.span.end).map_or("", |token| &token.word);
    let is_listed = found.all()[0].term().is_some() && found.span.start == 0 && [":", "--"].contains(&next);
    let is_one_more = (reader.now.is_declaring || is_listed) && reader.now.depth == 0 && names.iter().all(is_bounded);
    // A later line may use the names of an earlier one again, with bounds of its own.
    let are_reused = names.len() > 1 && next == "(" && reader.awaits_values();
    (are_reused || (are_sure && names.iter().all(|name| reader.is_stray(name)))).then_some(())?;
    let is_named = reader.name_latest(&tokens).is_some();
    (is_named || is_one_more || reader.awaits_values()).then(|| reader.reopen_line())?;
    if is_named {
        reader.speak_of(names);
        return Some(());
    }
    reader.declare(names, None, 1, Sort::Unknown)
}

/// A `count` of lines, in a sentence that has not spoken of any.
pub fn stray_lines(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.may_add_to_layout()?;
    let count = found.term("count").filter(|it| it.constant().is_none())?;
    let is_known = terms::references(&count).iter().all(|name| reader.value(name).is_some());
    (is_known && reader.now.was_unread && reader.now.reading.steps.is_empty()).then(|| lines(reader, found))?
}

/// A fixed `count` of lines, in the words that describe what seemed to be one line.
pub fn described_lines(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.may_add_to_layout()?;
    (reader.now.reading.values.is_empty() && matches!(reader.last_step(), Some(Step::Line { .. })))
        .then(|| lines(reader, found))?
}

/// One line, in a sentence that has not spoken of any.
pub fn stray_line(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.may_add_to_layout()?;
    (reader.now.was_unread && reader.now.reading.steps.is_empty()).then(|| line(reader, found))?
}

/// A line that has letters, or a length that is the `bound`, is a string.
pub fn spelled_line(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.may_add_to_layout()?;
    let is_measured = ["bound", "count", "least", "called"].iter().any(|label| found.has(label))
        || found.all()[0].word.starts_with("consist");
    (reader.now.is_declaring && reader.awaits_values() && is_measured).then(|| reader.reopen_line())?;
    reader.declare(Vec::new(), None, 1, Sort::Text)?;
    if !found.has("bound") {
        return consists(reader, found);
    }
    reader.speak_of(reader.subject.iter().map(terms::length).collect());
    compare(reader, found)
}

/// A line that is only described, with a range, has numbers. The samples show how many.
pub fn ranged_line(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.may_add_to_layout()?;
    (reader.now.is_declaring && reader.awaits_values()).then(|| reader.reopen_line())?;
    reader.declare(Vec::new(), Some(Length::Unstated), 1, Sort::Unknown)?;
    between(reader, found)
}

/// Each of some things has several lines. They are test cases if the input has only their number so far.
pub fn block_of_lines(reader: &mut Reader, _: &Match) -> Option<()> {
    reader.may_add_to_layout()?;
    let is_case = reader.values.len() == 1;
    (is_case || matches!(reader.last_step(), Some(Step::Lines(_))))
        .then(|| reader.step(Step::EachBlock { is_case }))?;
    reader.is_repeating = false;
    Some(())
}

/// A kind of line that has values, where repeated lines await theirs or have kinds.
pub fn stray_kind(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.may_add_to_layout()?;
    let has_values = found.literals("template").first().is_none_or(|it| template_tokens(it).len() > 1);
    let are_repeated = matches!(reader.last_step(), Some(Step::Lines(_) | Step::EachLine));
    (has_values && reader.now.depth == 0 && (reader.has_kinds || are_repeated)).then(|| kind(reader, found))?
}

/// The same, of a kind that only the story gives.
pub fn told_kind(reader: &mut Reader, found: &Match) -> Option<()> {
    let has_values = found.literals("template").first().is_none_or(|it| template_tokens(it).len() > 1);
    (has_values && reader.leaves_lines_to_story()).then(|| kind(reader, found))??;
    (reader.now.explanation, reader.now.reading.may_hide_values) = (None, true);
    Some(())
}

/// Words that pick the kind of line with a `tag`, or with the number of a `relation` such as `t = 1`. Its `names` may
/// follow at once, or its values only in a later sentence.
pub fn opens_kind(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.may_add_to_layout()?;
    let steps = reader.readings.iter().flat_map(|reading| &reading.steps);
    let block: Vec<&Step> = steps.rev().take_while(|it| !matches!(it, Step::Lines(_) | Step::Line { .. })).collect();
    let ids = block.iter().flat_map(|it| if let Step::Cells(cells) = it { values_in_cells(cells) } else { Vec::new() });
    let named: Vec<&Value> = ids.map(|id| &reader.values[id]).filter(|it| !it.is_unnamed()).collect();
    // The lines must so far have nothing but the value that chooses among them.
    let is_open = reader.is_repeating && named.len() <= 1 && named.iter().all(|it| it.length.is_none());
    let tag = match found.each("relation").flatten().next().map(|token| &token.kind) {
        Some(Kind::Relation(all)) => match terms::sides(all.first()?)? {
            (_, Comparison::Equal, tag) if all.len() == 1 => tag.constant()?.to_string(),
            _ => return None,
        },
        _ => found.term("tag").map(|tag| terms::literal(&tag)).or(found.literals("tag").pop())?,
    };
    let is_first = reader.now.reading.steps.is_empty() && !tag.contains(' ');
    ((reader.has_kinds || is_open) && is_first).then(|| reader.reopen_line())?;
    reader.step(Step::Kind(tag));
    reader.has_kinds = true;
    if found.has("names") {
        return reader.declare(found.terms("names"), None, 1, Sort::Unknown);
    }
    reader.now.explanation = Some(reader.now.depth);
    Some(())
}

/// "A line" or "a sequence", said of strings.
pub fn calls_string(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_string = |name: &Expr| reader.value(name).is_some_and(|it| it.sort == Sort::Text);
    reader.said_of()?.iter().all(is_string).then(|| describe_subject(reader, found))?
}

/// Any calm words after the values of a line, or after bounds that start a sentence.
pub fn explains_rest(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_new_clause = found.tokens[..found.span.start].last().is_some_and(|it| ["and", "but"].contains(&&*it.word));
    let has_verb = found.tokens[found.span.end..].first().is_some_and(|it| ["is", "are"].contains(&&*it.word));
    let is_bounded = matches!(found.tokens[..found.span.start], [Token { kind: Kind::Relation(_), .. }]);
    let is_declared = (reader.now.is_declaring && !reader.now.reading.values.is_empty() && !reader.awaits_values())
        || (is_bounded && reader.now.place == Place::Input);
    (is_declared && !is_new_clause && !has_verb && reader.now.was_unread && reader.now.quantifier.is_none())
        .then_some(())?;
    (reader.now.explanation, reader.now.restart) = (Some(reader.now.depth), Some(found.span.start));
    Some(())
}

/// A word that can only say where values stand, which the samples show. After a subject it might start a rule.
pub fn tells_lines(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.may_add_to_layout()?;
    let now = &mut reader.now;
    (now.was_unread && now.quantifier.is_none() && (now.is_declaring || !now.has_subject)).then_some(())?;
    now.reading.may_hide_values = true;
    if found.has("which") { line(reader, found) } else { Some(()) }
}
