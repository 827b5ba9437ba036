//! Subjects that are described and not named.

use duipai_generators::syntax::{Comparison, Expr, Function, Term};

use crate::claim::{Claim, Force, Property};
use crate::grammar::implied::placeholder;
use crate::grammar::meaning::{alphabet, compare, describe_subject, promise, relation, story_rule, subject};
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::{Length, Sort, Value};
use crate::terms;
use crate::text::Kind;

pub(super) fn described(found: &Match) -> Expr {
    let words: String = found.each("described").flatten().map(|token| token.word.as_str()).collect();
    placeholder(&words)
}

/// Whatever the `described` words mean, which is settled when all is read.
pub fn described_subject(reader: &mut Reader, found: &Match) -> Option<()> {
    let awaits_values = reader.now.is_declaring && reader.now.reading.values.is_empty();
    // In the output section, they would describe the answer.
    (!awaits_values && !reader.now.is_conditional && !reader.values.is_empty() && reader.now.place != Place::Output)
        .then_some(())?;
    reader.speak_of(vec![described(found)]);
    (reader.now.explanation, reader.now.clause) = (None, Some(reader.now.depth));
    Some(())
}

/// The same, between `lo` and `hi`, which it may have to stay `above` or `below`.
pub fn enclosed_described(reader: &mut Reader, found: &Match) -> Option<()> {
    (!reader.now.is_conditional).then_some(())?;
    let sign = |strict| if found.has(strict) { Comparison::Less } else { Comparison::AtMost };
    reader.speak_of(vec![described(found)]);
    reader.claim(Claim::Holds(found.term("lo")?.compare(sign("above"), described(found))));
    reader.claim(Claim::Holds(described(found).compare(sign("below"), found.term("hi")?)));
    Some(())
}

/// The same in the story, with a number for its `bound` or with an `interval`.
pub fn described_in_passing(reader: &mut Reader, found: &Match) -> Option<()> {
    (!reader.now.is_conditional).then_some(())?;
    reader.speak_of(vec![described(found)]);
    if found.has("bound") {
        compare(reader, found)?
    }
    describe_subject(reader, found)
}

/// The values that are being explained, if there is one or the words speak of `all`.
pub fn explained_subject(reader: &mut Reader, found: &Match) -> Option<()> {
    let awaits_values = reader.now.is_declaring && reader.now.reading.values.is_empty();
    // "Each number is ..." may be all that is said of the lines that were described.
    if awaits_values && found.has("all") && found.has("sort") && reader.is_repeating {
        reader.declare(Vec::new(), Some(Length::Unstated), 1, Sort::Unknown)?;
    }
    let own = &reader.now.reading.values;
    let is_clear = own.len() == 1 || (found.has("all") && !own.is_empty());
    (is_clear && !reader.now.is_conditional && !reader.has_kinds).then_some(())?;
    let measured = |id: &usize| {
        let functions = found.chosen(&[("length", Function::Len), ("absolute", Function::Abs)]);
        functions.into_iter().fold(reader.values[*id].name.clone(), |name, function| Expr::call(function, [name]))
    };
    let is_text = |id: &usize| reader.values[*id].sort == Sort::Text;
    (!found.has("length") || own.iter().all(is_text)).then_some(())?;
    reader.speak_of(own.iter().map(measured).collect());
    let depth = reader.now.depth + usize::from(found.all()[0].word == "(");
    (reader.now.explanation, reader.now.clause) = (None, Some(depth));
    Some(())
}

/// Of several values that are being explained, the one that the noun before the parenthesis means.
pub fn noun_before(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_noun = |word: &&str| !word.is_ascii() && !["示", "表", "和", "与", "及", "为", "是"].contains(word);
    let before = found.tokens[..found.span.start].iter().rev().map(|token| token.word.as_str());
    let mut noun: Vec<&str> = before.clone().take_while(is_noun).collect();
    // After a comma, the words may be about all that the sentence has listed.
    let is_aside = found.all()[0].word == "(";
    let is_alone = before.take_while(|word| *word != ",").all(|word| !["和", "与", "及"].contains(&word));
    (noun.len() > 1 && is_alone | is_aside && reader.now.reading.values.len() > 1 && !reader.now.is_conditional)
        .then_some(())?;
    (is_aside || noun.starts_with(&["标", "坐"])).then_some(())?;
    noun.reverse();
    reader.speak_of(vec![placeholder(&noun.concat())]);
    (reader.now.explanation, reader.now.clause) = (None, Some(reader.now.depth + usize::from(is_aside)));
    Some(())
}

/// A noun that stands before the `names` of values and only says what they are.
pub fn titles_names(reader: &mut Reader, found: &Match) -> Option<()> {
    let names = found.tokens.get(found.span.end)?.term()?;
    (reader.value(names).is_some() && !reader.now.is_declaring && found.all().last()?.word != "的").then_some(())
}

/// A new `name` for the `length` of some strings, or else for the total of the `summed` value.
pub fn defines(reader: &mut Reader, found: &Match) -> Option<()> {
    let name = found.term("defined").filter(|name| reader.value(name).is_none())?;
    let meaning = match found.term("summed").filter(|it| reader.value(it).is_some()) {
        Some(summed) if found.has("length") => Expr::call(Function::Len, [summed]),
        Some(summed) => Expr::call(Function::Sum, [summed]),
        None => {
            let mut strings = reader.values.iter().filter(|value| value.sort == Sort::Text);
            let only = strings.next().filter(|_| strings.next().is_none() && found.has("length"))?;
            Expr::call(Function::Len, [only.name.clone()])
        }
    };
    reader.now.reading.spans_cases |= found.has("over_cases");
    reader.hint(Claim::Holds(name.compare(Comparison::Equal, meaning)));
    Some(())
}

/// The story's strings, or the one with this `name`, have an alphabet or are `brackets`.
pub fn spelled_in_passing(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_named = found.terms("names").iter().any(|name| reader.value(name).is_some());
    ((!reader.now.is_conditional || is_named) && reader.now.place == Place::Story).then_some(())?;
    let property = if found.has("brackets") { Property::Brackets } else { Property::Letters(alphabet(found)?) };
    let is_meant = |base: &str| {
        found.terms("names").iter().all(|name| reader.value(name).is_none())
            || found.terms("names").iter().any(|it| terms::base(it) == Some(base))
    };
    let strings = reader.values.iter().filter(|it| matches!(it.sort, Sort::Text | Sort::Letter) && is_meant(it.base()));
    let strings: Vec<Expr> = strings.map(|it| it.name.clone()).collect();
    strings.into_iter().for_each(|string| reader.hint(Claim::Is(string, property.clone())));
    Some(())
}

/// What is `described` differs from line to line or from item to item. Even in the story, that is no mere hint.
pub fn described_differ(reader: &mut Reader, found: &Match) -> Option<()> {
    (!reader.now.is_conditional).then_some(())?;
    let claim = Claim::Distinct(vec![described(found)]);
    if reader.now.is_story {
        reader.now.reading.claims.push((claim, Force::Firm))
    } else {
        reader.claim(claim)
    }
    Some(())
}

/// Words that only say what the next formula bounds. They might limit it to one kind of line.
pub fn names_bounded(reader: &mut Reader, found: &Match) -> Option<()> {
    let formulas = found.tokens.iter().flat_map(|it| if let Kind::Relation(all) = &it.kind { &all[..] } else { &[] });
    // "For each player" would say over which lines a total goes.
    let has_total = formulas.flat_map(Expr::parts).any(|part| matches!(*part.term, Term::Call(Function::Sum, _)));
    let may_limit = reader.has_kinds || (has_total && found.has("for"));
    (!may_limit && !reader.now.is_declaring && !reader.values.is_empty()).then_some(())
}

/// The story's strings have the length that is `defined`. If the input lacks that name, there must be just one.
pub fn names_length(reader: &mut Reader, found: &Match) -> Option<()> {
    let name = found.term("defined").filter(|_| !reader.now.is_conditional)?;
    let mut strings = reader.values.iter().filter(|value| value.sort == Sort::Text);
    let only = strings.next().filter(|_| strings.next().is_none())?;
    reader.hint(Claim::Holds(name.compare(Comparison::Equal, Expr::call(Function::Len, [only.name.clone()]))));
    Some(())
}

/// The `relation` gives a new name to a total or a length.
pub fn defines_by_formula(reader: &mut Reader, found: &Match) -> Option<()> {
    let Kind::Relation(all) = &found.each("relation").flatten().next()?.kind else { return None };
    let [equation] = &all[..] else { return None };
    let (name, Comparison::Equal, meaning) = terms::sides(equation)? else { return None };
    let is_measure = matches!(*meaning.term, Term::Call(Function::Sum | Function::Len | Function::Abs, _));
    let is_of_values = !reader.now.is_story || terms::references(meaning).iter().all(|it| reader.value(it).is_some());
    (name.name().is_some() && reader.value(name).is_none() && is_measure && is_of_values).then_some(())?;
    reader.hint(Claim::Holds(equation.clone()));
    Some(())
}

/// The story compares the `names` of values with a `bound`, or puts them in an `interval`.
pub fn named_in_passing(reader: &mut Reader, found: &Match) -> Option<()> {
    let names = found.terms("names");
    (!reader.now.is_conditional && names.iter().all(|name| reader.value(name).is_some())).then_some(())?;
    reader.speak_of(names);
    if found.has("bound") {
        compare(reader, found)?
    }
    describe_subject(reader, found)
}

/// The story gives a `count` of numbers, and bounds them or says that they differ. They are the one list of that length.
pub fn counted_in_passing(reader: &mut Reader, found: &Match) -> Option<()> {
    let count = found.term("count").filter(|count| !reader.now.is_conditional && reader.value(count).is_some())?;
    let is_counted =
        |it: &&Value| it.length == Some(Length::Of(count.clone())) || (it.is_repeated && it.length.is_none());
    let [list] = reader.values.iter().filter(is_counted).collect::<Vec<_>>()[..] else { return None };
    reader.speak_of(vec![list.name.clone()]);
    describe_subject(reader, found)
}

/// The `length` or `absolute` value of what was last spoken of. In the output section that is the answer.
pub fn measured_subject(reader: &mut Reader, found: &Match) -> Option<()> {
    (reader.now.has_subject || reader.now.place != Place::Output).then(|| subject(reader, found))?
}

/// A sentence without a subject of its own speaks of the values that the one before it declared.
pub fn latest_subject(reader: &mut Reader, found: &Match) -> Option<()> {
    let declared = reader.readings.last()?.values.clone();
    let are_singles = found.all()[0].word == "(" && declared.iter().all(|&id| !reader.values[id].is_list());
    let is_clear = declared.len() == 1 || ((found.has("all") || are_singles) && !declared.is_empty());
    (is_clear && found.span.start == 0 && reader.now.place == Place::Input).then_some(())?;
    promise(reader, found)?;
    reader.speak_of(declared.iter().map(|&id| reader.values[id].name.clone()).collect());
    Some(())
}

/// Bounds in parentheses hold whatever the sentence asks for, if nothing else bounds those values.
pub fn bounds_in_passing(reader: &mut Reader, found: &Match) -> Option<()> {
    let stated = reader.readings.iter().flat_map(|reading| &reading.claims).filter(|(_, force)| *force == Force::Firm);
    let lower_sides =
        stated.filter_map(|(claim, _)| if let Claim::Holds(it) = claim { terms::sides(it) } else { None });
    let bounded: Vec<String> = lower_sides.flat_map(|(lower, ..)| terms::bases(lower)).collect();
    let is_missing = |comparison: &Expr| {
        terms::sides(comparison).is_some_and(|(value, sign, bound)| {
            let is_open = reader.value(value).is_some_and(|it| !bounded.iter().any(|name| name == it.base()));
            is_open && sign != Comparison::Equal && bound.constant().is_some_and(|it| it > 9)
        })
    };
    let has_missing =
        found.all().iter().any(|it| matches!(&it.kind, Kind::Relation(all) if all.iter().any(is_missing)));
    (has_missing && reader.now.place == Place::Story && !reader.now.has_premise && !reader.now.is_example)
        .then_some(())?;
    let was_conditional = std::mem::take(&mut reader.now.is_conditional);
    relation(reader, found)?;
    reader.now.is_conditional = was_conditional;
    Some(())
}

/// The story says something of the `names` of values that can only be a rule.
pub fn rule_on_values(reader: &mut Reader, found: &Match) -> Option<()> {
    let are_values = found.terms("names").iter().all(|name| reader.value(name).is_some());
    (are_values && reader.now.place == Place::Story).then(|| story_rule(reader, found))?
}

/// "Such that" after "given" describes the input, where elsewhere it describes what is sought.
pub fn of_the_given(reader: &mut Reader, found: &Match) -> Option<()> {
    let before = &found.tokens[..found.span.start];
    let is_question = found.tokens.iter().any(|token| ["多", "问", "找", "请"].contains(&token.word.as_str()));
    (before.first()?.word == "给" && before.last()?.word == "," && !is_question && !reader.now.is_conditional)
        .then_some(())
}
