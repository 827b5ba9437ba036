//! Phrases about the letters of strings.

use std::collections::HashSet;

use duipai_generators::syntax::{Comparison, Domain, Expr, Function, Term};

use super::predicates::{compare_subject, sign};
use super::relation;
use super::subjects::{bare, inside};
use crate::claim::{Claim, Property};
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::{Sort, Value};
use crate::terms;
use crate::text::Token;

/// Each takes a condition of its own.
const MAX_PLACES: i128 = 10;

/// As `a-z` or `a~z`.
fn is_span(symbol: &str) -> bool {
    matches!(symbol.as_bytes(), [_, b'-' | b'~', _])
}

/// One quote may list several, as `a,b,c` does.
fn symbols(found: &Match) -> Vec<String> {
    let listed = |quote: String| {
        let parts: Vec<String> = quote.split(',').map(|part| part.trim().into()).collect();
        if parts.iter().all(|part| part.chars().count() == 1 || is_span(part)) { parts } else { vec![quote] }
    };
    found.literals("symbol").into_iter().flat_map(listed).collect()
}

/// A whole clause that is `stated` beside only one of several options is no `gloss` of that one.
pub(super) fn has_stray_clause(found: &Match) -> bool {
    found.has("stated") && found.each("gloss").count() == 1
}

/// Words are a choice, and no alphabet.
pub(super) fn are_letters(found: &Match) -> bool {
    symbols(found).iter().all(|symbol| symbol.chars().count() == 1 || is_span(symbol)) && !has_stray_clause(found)
}

/// The letters of the classes that are named, of each `span`, and of each `symbol`.
pub(in crate::grammar) fn alphabet(found: &Match) -> Option<String> {
    // In "uppercase letters `L` and `R`", the class only says what they are.
    let has = |class| found.has_outside(class, "narrowed");
    let (lower, upper) = (has("lower"), has("upper"));
    let either_case = has("latin") && !lower && !upper;
    let classes = [("a-z", lower || either_case), ("A-Z", upper || either_case), ("0-9", has("digits"))];
    let mut spans: String = classes.iter().filter(|(_, is_named)| *is_named).map(|(span, _)| *span).collect();
    spans.extend(found.chosen(&[
        ("binary", "01"),
        ("space", " "),
        ("dot", "."),
        ("parentheses", "()"),
        ("question", "?"),
        ("underscore", "_"),
        ("asterisk", "*"),
        ("plus", "+"),
        ("minus", "-"),
        ("comma", ","),
    ]));
    spans.extend(found.literals("span").chunks(2).map(|ends| ends.join("-")));
    let symbols = symbols(found);
    spans.extend(symbols.iter().filter(|it| is_span(it)).map(|it| format!("{}-{}", &it[..1], &it[2..])));
    let Domain::Letters(mut letters) = Domain::alphabet(&spans) else { return None };
    if let [first, last] =
        found.terms("code").iter().filter_map(|code| u8::try_from(code.constant()?).ok()).collect::<Vec<_>>()[..]
    {
        letters
            .extend((first..=last).filter(u8::is_ascii_graphic).map(char::from).chain((first == b' ').then_some(' ')));
    }
    letters.extend(symbols.iter().filter(|it| !is_span(it)).map(String::as_str));
    let mut seen = HashSet::new();
    letters.retain(|letter| seen.insert(letter));
    (!letters.is_empty()).then_some(letters)
}

/// "Consists of" some letters, perhaps `count` of them.
pub fn consists(reader: &mut Reader, found: &Match) -> Option<()> {
    let subject: Vec<_> = reader.said_of()?.iter().map(bare).collect();
    (found.has("anagram") || found.has("together") || are_letters(found)).then_some(())?;
    reader.speak_of(subject.clone());
    let lengths: Vec<_> = subject.iter().map(|it| Expr::call(Function::Len, [it.clone()])).collect();
    if let Some(count) = found.term("count") {
        compare_subject(reader, lengths.clone(), sign(found), &count);
    }
    if let Some(least) = found.term("least") {
        compare_subject(reader, lengths.clone(), Comparison::AtLeast, &least);
        compare_subject(reader, lengths.clone(), Comparison::AtMost, &found.term("most")?);
    }
    if found.has("anagram") {
        let letters = found.literals("symbol").concat();
        (alphabet(found)?.len() == letters.len()).then_some(())?;
        compare_subject(reader, lengths, Comparison::Equal, &(letters.len() as i128).into());
        reader.claim(Claim::Distinct(
            subject.iter().map(|it| Expr::item(terms::base(it).unwrap_or_default(), terms::POSITION)).collect(),
        ));
    }
    if found.has("distinct") {
        return None;
    }
    // "Contains at least one character `a`" counts that letter, and gives no alphabet.
    let is_number = found.each("symbol").flatten().any(|token| token.term().is_some());
    // So does "exactly one `a` and one `b`", where "one" is no digit.
    found.each("symbol").flatten().all(|token| token.word != "one").then_some(())?;
    let is_counted = is_number || (found.has("symbol") && found.term("count").and_then(|it| it.constant()).is_some());
    (!is_counted || alphabet(found)?.chars().count() > 1).then_some(())?;
    relation(reader, found)?;
    alphabet(found).map_or(Some(()), |letters| reader.describe(Property::Letters(letters)))
}

/// The same of each letter. Of a whole string, or with separators, the quote lists words.
pub fn letter_is_among(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_letter = |subject: &Expr| terms::indices(subject).last() == Some(&terms::POSITION.into());
    let has_separator = found.literals("symbol").concat().contains([' ', ',']);
    (reader.said_of()?.iter().all(is_letter) && !has_separator).then(|| consists(reader, found))?
}

/// The number that the phrase refers to, or else the subject, has no digit 0.
pub fn no_zeros(reader: &mut Reader, found: &Match) -> Option<()> {
    found.term("digit").is_none_or(|digit| digit == 0.into()).then_some(())?;
    if found.has("referent") {
        reader.speak_of(reader.referent(found)?);
    }
    // A list that "has no zeros" may well have a 10.
    let is_list = |name: &Expr| reader.value(name).is_none_or(Value::is_list);
    (!found.has("bare") || !reader.subject.iter().any(is_list)).then_some(())?;
    reader.describe(Property::Sort(Sort::Integer))?;
    reader.describe(Property::Letters("123456789".into()))
}

/// An alphabet that the story mentions. It may be that of any string which has none.
pub fn told_letters(reader: &mut Reader, found: &Match) -> Option<()> {
    let letters = alphabet(found).filter(|it| it.len() > 1 && symbols(found).iter().all(|it| it.len() == 1))?;
    let is_spelled = |it: &&Value| matches!(it.sort, Sort::Text | Sort::Letter) && reader.now.place == Place::Story;
    let strings: Vec<Expr> = reader.values.iter().filter(is_spelled).map(|it| it.name.clone()).collect();
    strings.into_iter().for_each(|it| reader.hint(Claim::Is(it, Property::Letters(letters.clone()))));
    Some(())
}

/// An alphabet that the explanation of some strings mentions.
pub fn explained_letters(reader: &mut Reader, found: &Match) -> Option<()> {
    let letters = alphabet(found).filter(|_| are_letters(found))?;
    let own = reader.now.reading.values.iter().map(|&id| &reader.values[id]);
    let strings: Vec<Expr> = own.filter(|it| it.sort == Sort::Text).map(|it| it.name.clone()).collect();
    strings.first()?;
    strings.into_iter().for_each(|it| reader.hint(Claim::Is(it, Property::Letters(letters.clone()))));
    Some(())
}

/// The same, of the strings with these `names`.
pub fn named_consists(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.speak_of(found.terms("names"));
    consists(reader, found)
}

/// The same, of what the phrase itself refers to.
pub fn subject_consists(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.speak_of(reader.referent(found)?);
    consists(reader, found)
}

/// The subject has each `symbol` as often as the `amount` before it says, and no other letters.
pub fn consists_of_amounts(reader: &mut Reader, found: &Match) -> Option<()> {
    consists(reader, found)?;
    for (symbol, count) in found.literals("symbol").into_iter().zip(found.terms("amount")) {
        for within in reader.said_of()?.into_iter().map(Some) {
            let (letter, count) = (symbol.parse().ok()?, count.clone());
            reader.claim(Claim::Occurs { letter, within, sign: Comparison::Equal, count });
        }
    }
    Some(())
}

/// The subject, or its `first` or `last` letter, is the `symbol` or is `unequal` to it.
pub fn spelled(reader: &mut Reader, found: &Match) -> Option<()> {
    let symbol = found.literals("symbol").pop()?;
    let end = |value: Expr| match found
        .chosen(&[("first", 1.into()), ("last", Expr::call(Function::Len, [value.clone()]))])
        .pop()
    {
        Some(position) => inside(&value, position).filter(|_| symbol.chars().count() == 1),
        None => Some(value),
    };
    let subject: Vec<_> = reader.said_of()?.into_iter().map(end).collect::<Option<_>>()?;
    compare_subject(reader, subject, sign(found), &Term::Text(symbol).into());
    Some(())
}

/// The first and the last letter of a string are the two `symbol`s, or both the one.
pub fn both_ends(reader: &mut Reader, found: &Match) -> Option<()> {
    let string = found.term("name").or_else(|| reader.referent(found)?.pop())?;
    let symbols = found.literals("symbol").into_iter().cycle();
    for (position, symbol) in [1.into(), Expr::call(Function::Len, [string.clone()])].into_iter().zip(symbols) {
        reader.claim(Claim::Is(inside(&string, position)?, Property::OneOf(vec![symbol])));
    }
    Some(())
}

/// The `nth` letters of a string, its `last`, or the first or last `count`, have a `spelling` or are of an alphabet.
pub fn letters_at(reader: &mut Reader, found: &Match) -> Option<()> {
    let string = Expr::from(reader.lone_string(found.term("names"))?.base());
    let from_end = |before: i128| terms::plus(&terms::length(&string), -before);
    let places: Vec<Expr> = match found.term("count") {
        Some(count) => {
            let count = count.constant().filter(|it| *it <= MAX_PLACES)?;
            (1..=count).map(|at| if found.has("last") { from_end(count - at) } else { at.into() }).collect()
        }
        None => found.terms("nth").into_iter().chain(found.has("last").then(|| from_end(0))).collect(),
    };
    let alphabets = match found.literals("spelling").pop() {
        Some(word) if word.chars().count() == places.len() => word.chars().map(String::from).collect(),
        Some(letter) => vec![Some(letter).filter(|it| it.chars().count() == 1)?; places.len()],
        None => vec![alphabet(found).filter(|_| are_letters(found))?; places.len()],
    };
    (places.iter().all(|it| it.name().is_none()) && !reader.now.is_declaring).then_some(())?;
    for (place, letters) in places.into_iter().zip(alphabets) {
        let property = if letters.len() == 1 { Property::OneOf(vec![letters]) } else { Property::Letters(letters) };
        reader.claim(Claim::Is(inside(&string, place)?, property));
    }
    Some(())
}

/// The string of one line, if the sentence speaks of "each line" of a grid.
fn each_line(reader: &Reader, found: &Match, string: Expr) -> Expr {
    let is_each = |pair: &[Token]| {
        ["each", "every"].contains(&&*pair[0].word) && ["line", "row", "string"].contains(&&*pair[1].word)
    };
    let rows = reader.value(&string).filter(|it| it.is_repeated && found.tokens.windows(2).any(is_each));
    rows.map_or(string, |it| Expr::item(it.base(), "i"))
}

/// Each `symbol` appears `count` times, once or `none`, in the subject or else in the grid.
pub fn occurs(reader: &mut Reader, found: &Match) -> Option<()> {
    let strings = match (found.term("within"), reader.said_of().filter(|own| found.has("own") && !own.is_empty())) {
        (None, Some(subject)) => subject.iter().map(|it| Some(each_line(reader, found, bare(it)))).collect(),
        (within, _) => vec![within],
    };
    let count = if found.has("none") { 0.into() } else { super::counts::amount(found) };
    let sign = if found.has("some") { Comparison::AtLeast } else { sign(found) };
    for symbol in found.literals("symbol") {
        let letter = symbol.parse().ok()?;
        for within in strings.iter().cloned() {
            reader.claim(Claim::Occurs { letter, within, sign, count: count.clone() });
        }
    }
    Some(())
}

/// The same as `no_zeros`, of a number that has as many digits as the `bound`.
pub fn has_digits(reader: &mut Reader, found: &Match) -> Option<()> {
    super::compare(reader, found)?;
    no_zeros(reader, found)
}

/// The subject is a number whose first `digit` is not 0.
pub fn starts_without_zero(reader: &mut Reader, found: &Match) -> Option<()> {
    (found.term("digit")? == 0.into()).then(|| reader.describe(Property::NoLeadingZero))??;
    reader.describe(Property::Letters("0123456789".into()))?;
    rule_out_first_zero(reader)
}

/// The same, of what the phrase itself refers to. A string is then not `0` either.
pub fn subject_starts_without_zero(reader: &mut Reader, found: &Match) -> Option<()> {
    super::subject(reader, found)?;
    let is_text = |name: &Expr| reader.value(name).is_some_and(|it| it.sort == Sort::Text);
    if reader.said_of()?.iter().all(is_text) { rule_out_first_zero(reader) } else { Some(()) }
}

fn rule_out_first_zero(reader: &mut Reader) -> Option<()> {
    let firsts = reader.said_of()?.iter().map(|it| inside(&bare(it), 1.into())).collect::<Option<_>>()?;
    compare_subject(reader, firsts, Comparison::Unequal, &Term::Text("0".into()).into());
    Some(())
}

/// The subject has an `odd` number of the `symbol`, or else an even one.
pub fn occurs_evenly(reader: &mut Reader, found: &Match) -> Option<()> {
    let [string] = &reader.said_of()?[..] else { return None };
    reader.value(string).filter(|it| !it.is_repeated)?;
    let letter = Term::Text(found.literals("symbol").pop().filter(|it| it.len() == 1)?);
    let is_it = Expr::item(terms::base(string)?, terms::POSITION).compare(Comparison::Equal, letter);
    let remainder = Expr::call(Function::Count, [is_it]) % 2;
    reader.claim(Claim::Holds(remainder.compare(Comparison::Equal, i128::from(found.has("odd")))));
    Some(())
}

/// The subject has each of the letters once, and a length that leaves room for no others.
pub fn each_once(reader: &mut Reader, found: &Match) -> Option<()> {
    let (letters, list) = (alphabet(found)?, bare(reader.said_of()?.first()?));
    let length = Expr::call(Function::Len, [list.clone()]).compare(Comparison::Equal, letters.len() as i128);
    reader.now.reading.claims.iter().any(|it| it.0 == Claim::Holds(length.clone())).then_some(())?;
    reader.describe(Property::Letters(letters))?;
    let list = Expr::item(terms::base(&list)?, terms::POSITION);
    reader.claim(Claim::Frequency { list, sign: Comparison::Equal, count: 1.into() });
    Some(())
}

/// The subjects are the `values`, in any order.
pub fn permutes_words(reader: &mut Reader, found: &Match) -> Option<()> {
    let (subject, words) = (reader.said_of()?, found.literals("values"));
    (subject.len() == words.len()).then(|| reader.describe(Property::OneOf(words)))??;
    reader.claim(Claim::Distinct(subject));
    Some(())
}
