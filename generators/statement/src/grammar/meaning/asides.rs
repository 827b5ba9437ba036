//! Phrases that claim nothing themselves, but say how the words around them are to be taken.

use duipai_generators::syntax::{Comparison, Expr, Function, Term};

use crate::claim::{Claim, Force, Reading, Step};
use crate::grammar::glossary::AMOUNTS;
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::Sort;
use crate::terms;
use crate::text::{Kind, Token};

const MEANING: [&str; 5] = ["mean", "denot", "indicat", "represent", "say"];

/// Words that add nothing.
pub fn nothing(_: &mut Reader, _: &Match) -> Option<()> {
    Some(())
}

/// "It is guaranteed that". What follows is about the input wherever it stands, and is no explanation.
pub fn promise(reader: &mut Reader, found: &Match) -> Option<()> {
    (!reader.now.is_example).then_some(())?;
    reader.now.is_conditional = reader.now.has_premise;
    let now = &mut reader.now;
    (now.is_story, now.is_promise, now.is_declaring, now.explanation) = (false, true, false, None);
    if reader.now.has_premise {
        reader.leave(found.all()[0].span.clone());
    }
    if found.has("all_tests") || found.term("share") == Some(100.into()) {
        // The tests that are in no subtask are like one without bounds. Numbered subtasks leave none over.
        if reader.has_loose_subtasks {
            reader.start_subtask(false);
        }
        reader.end_subtask();
    }
    Some(())
}

/// "In queries of type 1", with the `tags` as numbers or ordinals.
pub fn in_kinds(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.now.reading.tags.extend(found.terms("tags").iter().map(terms::literal));
    Some(())
}

/// A description in words of what a line holds, before any values.
pub fn describes_line(reader: &mut Reader, found: &Match) -> Option<()> {
    // Of rows that have their values, "each row contains a star" is a rule.
    let steps = reader.readings.iter().chain([&reader.now.reading]).flat_map(|it| &it.steps);
    let is_filled = match steps.rev().take(2).collect::<Vec<_>>()[..] {
        [Step::EachLine, Step::Cells(_)] => true,
        [Step::EachLine, ..] => reader.has_diagram,
        _ => false,
    };
    let is_rule = is_filled && ["a", "an"].contains(&&*found.all()[0].word);
    (reader.now.is_declaring && reader.now.reading.values.is_empty() && !is_rule).then(|| explains(reader, found))?
}

/// The start of an explanation of the latest values. It may give them their names.
pub fn explains(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_expected = reader.now.place == Place::Input || found.has("anywhere");
    (is_expected && (!reader.now.is_promise || found.has("notation"))).then_some(())?;
    let is_of_subject = reader.now.has_subject && !found.has("holds");
    let is_of_line = reader.now.is_declaring && (reader.now.clause.is_none() || !found.has("holds"));
    (!found.has("attached") || is_of_line || is_of_subject).then_some(())?;
    (!found.has("attached") || !reader.now.needs_predicate || !reader.now.reading.claims.is_empty()).then_some(())?;
    // "The points describe a polygon" is a rule.
    let is_vague = found.has("attached")
        && found.tokens[found.span.start..].iter().skip(1).take(1).any(|it| ["a", "an"].contains(&it.word.as_str()));
    let is_gloss = found.all()[0].word == "--" && reader.now.claimed_to == Some(found.span.start);
    (!is_vague || is_gloss || (reader.now.is_declaring && reader.now.clause.is_none())).then_some(())?;
    // In "an integer 1 <= k <= 9, meaning the size", the relation is a bound and not one `case`.
    let is_range = |token: &Token| matches!(&token.kind, Kind::Relation(comparisons) if comparisons.len() > 1);
    (reader.now.reading.values.is_empty() || !found.each("case").flatten().any(is_range)).then_some(())?;
    // After these, a new clause starts.
    let starts_clause =
        found.tokens[..found.span.start].last().is_some_and(|it| ["and", ";", "where"].contains(&&*it.word));
    let awaits_values = reader.now.is_declaring && reader.now.reading.values.is_empty();
    (!found.has("attached") || !starts_clause || awaits_values).then_some(())?;
    if !reader.now.reading.values.is_empty() || found.has("naming") {
        let rest = found.tokens[found.span.start..].iter().filter(|token| token.term().is_some());
        reader.name_latest(&rest.cloned().collect::<Vec<_>>());
    }
    // "The j-th character of the i-th line" shows that lines which were only described in words are strings.
    if let [_, Token { kind: Kind::Ordinal(_), .. }, noun, ..] | [Token { kind: Kind::Ordinal(_), .. }, noun, ..] =
        found.all()
        && ["character", "symbol", "letter"].contains(&noun.word.as_str())
    {
        reader.declare_described_line();
    }
    // An explanation that a parenthesis opens ends with it.
    let opened = found.all().iter().filter(|token| token.word == "(").count();
    let closed = found.all().iter().filter(|token| token.word == ")").count();
    reader.now.explanation = Some(reader.now.depth + opened.saturating_sub(closed));
    reader.now.is_conditional |= found.has("if") || found.has("literal");
    Some(())
}

/// "Otherwise", after the explanation of one case.
pub fn explains_other_case(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_explained = |it: &Reading| it.leftover.is_none() && it.claims.is_empty() && it.steps.is_empty();
    let goes_on = found.span.start == 0 && reader.was_conditional && reader.readings.last().is_some_and(is_explained);
    (goes_on || (reader.now.is_conditional && reader.now.explanation.is_some())).then(|| explains(reader, found))?
}

/// One more clause of the case in which a value is some number.
pub fn goes_on_with_case(reader: &mut Reader, found: &Match) -> Option<()> {
    (reader.now.is_conditional && found.tokens[0].term().is_some()).then_some(())
}

/// Words that add nothing once the sentence has declared values.
pub fn after_values(reader: &mut Reader, _: &Match) -> Option<()> {
    (!reader.now.reading.values.is_empty()).then_some(())
}

/// "At least k coins", where k is the `name` of a value that is being explained, and so is no bound.
pub fn explained_amount(reader: &mut Reader, found: &Match) -> Option<()> {
    let name = found.term("name")?;
    let is_own = reader.now.reading.values.iter().any(|&id| reader.values[id].is_called(&name));
    let before = found.tokens[..found.span.start].last()?;
    (is_own && reader.now.depth == 0 && !["is", "are", ","].contains(&before.word.as_str())).then_some(())
}

/// "That is", after a claim that was understood.
pub fn restates(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_firm = |last: &Reading| last.claims.iter().any(|(_, force)| *force == Force::Firm);
    let goes_on =
        found.span.start == 0 && reader.readings.last().is_some_and(|it| is_firm(it) && it.leftover.is_none());
    let now = &mut reader.now;
    let is_beside = now.claimed_to.is_some_and(|end| end + 1 >= found.span.start) && now.reading.leftover.is_none();
    let is_understood = goes_on || is_beside;
    is_understood.then(|| (now.explanation, now.is_restating) = (Some(now.depth), true))
}

/// The start of an explanation of one `value`, as in "0 means that the lamp is off" or "t = 1 means a query".
pub fn explains_value(reader: &mut Reader, found: &Match) -> Option<()> {
    let value = match &found.each("value").flatten().next()?.kind {
        Kind::Relation(comparisons) => match terms::sides(comparisons.first()?)? {
            (_, Comparison::Equal, value) if comparisons.len() == 1 => value.constant()?.to_string(),
            _ => return None,
        },
        _ => found.literals("value").first()?.clone(),
    };
    (reader.now.place == Place::Input && !reader.now.is_promise).then_some(())?;
    reader.now.reading.literals.push(value);
    reader.now.explanation.get_or_insert(reader.now.depth);
    Some(())
}

/// An explanation ends, and the sentence goes on.
pub fn resumes(reader: &mut Reader, _: &Match) -> Option<()> {
    let now = &mut reader.now;
    now.suspended = now.explanation.take().filter(|&depth| depth < now.depth).or(now.suspended);
    Some(())
}

/// The same where it goes on about the one value that it has declared, or about "the string" with which it starts.
pub fn resumes_subject(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_of_string = matches!(found.tokens, [the, noun, ..] if the.word == "the" && noun.word == "string");
    let subject = match reader.now.reading.values[..] {
        [id] => vec![reader.values[id].name.clone()],
        [] if is_of_string => reader.last_strings()?,
        _ => return None,
    };
    reader.speak_of(subject);
    resumes(reader, found)
}

/// Words for what a formula of the sentence has said: that items are `prime`, or else that each exceeds the one before.
pub fn repeats_claim(reader: &mut Reader, found: &Match) -> Option<()> {
    let offset = |item: &Expr| terms::indices(item).last().map(|index| terms::offset(index).1);
    let says_it = |condition: &Expr| match terms::sides(condition) {
        Some((lower, Comparison::Less, upper)) if !found.has("prime") => {
            offset(lower).zip(offset(upper)).is_some_and(|(lower, upper)| lower + 1 == upper)
        }
        _ => found.has("prime") && matches!(*condition.term, Term::Call(Function::Prime, _)),
    };
    reader
        .now
        .reading
        .claims
        .iter()
        .any(|it| matches!(it, (Claim::Holds(it), Force::Firm) if says_it(it)))
        .then_some(())
}

/// Whether the word stands in a clause about something else, as "not" does in "the day on which he does not work".
fn is_subordinate(found: &Match) -> bool {
    let before = &found.tokens[..found.span.start];
    let clause =
        before.rsplit(|it| [",", ";", "--", "and", "("].contains(&it.word.as_str())).next().unwrap_or_default();
    let has_own_subject = |words: &[Token]| {
        ["that", "which", "whom"].contains(&words[0].word.as_str())
            && ["the", "he", "she", "it", "you", "we"].contains(&words[1].word.as_str())
    };
    clause.windows(2).any(has_own_subject)
}

/// Whether it stands in a relative clause of "the number of guests who do not dance", which only says what is counted.
fn is_deep_in_amount(reader: &Reader, found: &Match) -> bool {
    let is_amount = |id: &usize| reader.values[*id].description.iter().take(4).any(|it| AMOUNTS.contains(&it.as_str()));
    let clause = found.tokens[..found.span.start].rsplit(|it| [",", ";", "--", "and"].contains(&&*it.word)).next();
    let is_relative = |token: &Token| ["who", "which", "that", "when", "where"].contains(&token.word.as_str());
    reader.latest.iter().all(is_amount) && clause.is_some_and(|words| words.iter().skip(1).any(is_relative))
}

/// A word that may state a rule, within an explanation. A `mild` one is harmless in the explanation of single values,
/// as in "the number of boxes that are not empty".
pub fn alarm(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_of_singles = reader.now.is_declaring && reader.latest.iter().all(|&id| !reader.values[id].is_list());
    let is_of_singles = is_of_singles || reader.values.iter().all(|it| !it.is_list() && it.sort == Sort::Integer);
    // A string has more to it than a number, and "a valid program" is a rule.
    let is_judged = found.has("judged") && reader.latest.iter().any(|&id| reader.values[id].sort == Sort::Text);
    // What a value stands for may well be "that there is no road".
    let is_meant = found.tokens[..found.span.start]
        .windows(2)
        .any(|pair| MEANING.iter().any(|stem| pair[0].word.starts_with(stem)) && pair[1].word == "that");
    let is_harmless = (is_of_singles && !is_judged)
        || is_meant
        || is_subordinate(found)
        || (reader.now.is_loose && is_deep_in_amount(reader, found))
        || reader.has_kinds
        || reader.now.is_conditional;
    // The `subject` of "day i is not free" is no value.
    found.term("subject").is_none_or(|name| !matches!(name.name(), Some("i" | "j"))).then_some(())?;
    reader.now.has_alarm |= !found.has("mild");
    if reader.now.explanation.is_none() || !(reader.now.is_restating || (found.has("mild") && is_harmless)) {
        reader.leave(found.all()[0].span.clone());
    }
    Some(())
}

/// "If" or "not". What follows in the sentence need not hold.
pub fn doubt(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.now.is_conditional = true;
    reader.now.has_premise |= found.has("if");
    reader.now.is_example |= found.has("example");
    reader.is_in_walkthrough |= found.has("walkthrough") && reader.now.place == Place::Notes;
    if reader.now.explanation.is_none() && !reader.now.is_story {
        reader.leave(found.all()[0].span.clone());
    }
    Some(())
}

/// "For 30% of the tests". What follows holds only in that subtask, unless the `share` is all of them.
pub fn subtask(reader: &mut Reader, found: &Match) -> Option<()> {
    // In "Subtask 1 (20 points)", the score starts no second one.
    let is_score = reader.now.is_promise && reader.now.depth > 0 && reader.subtask.is_some();
    promise(reader, found)?;
    if found.has("property") {
        reader.subtask = Some(usize::MAX);
    } else if found.term("share") != Some(100.into()) && reader.now.place != Place::Table && !is_score {
        reader.start_subtask(false);
        reader.has_loose_subtasks |= !found.has("numbered");
    }
    Some(())
}

/// A word which shows that the sentence is about something else, such as thanks or advice. The sentence is then like an
/// explanation, in which only alarms and bounds count.
pub fn off_topic(reader: &mut Reader, _: &Match) -> Option<()> {
    let now = &mut reader.now;
    (!now.is_promise && !now.has_alarm && now.reading.claims.is_empty() && now.reading.values.is_empty())
        .then_some(())?;
    (now.reading.leftover, now.explanation, now.is_conditional) = (None, Some(0), true);
    Some(())
}

/// The same, with any `relation` that stands in parentheses before it.
pub fn explains_bounded(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_new = found.terms("names").iter().any(|name| reader.value(name).is_none());
    (!is_new || !reader.now.is_declaring || !reader.now.reading.values.is_empty()).then_some(())?;
    super::relation(reader, found)?;
    explains(reader, found)
}

/// An upper `bound` on something that was not understood. It may be on the latest values.
pub fn stray_bound(reader: &mut Reader, found: &Match) -> Option<()> {
    doubt(reader, found)?;
    super::compare_subject(reader, reader.subject.clone(), Comparison::AtMost, &found.term("bound")?);
    Some(())
}
