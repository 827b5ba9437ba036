//! Which values the nouns of a story stand for.
//!
//! A noun is tied to a value by the words that explain it. It may be an `attribute` of things ("the heights"), their
//! `amount` ("the number of coins"), or the things themselves, which some value counts ("the towers").

use duipai_generators::syntax::{Comparison, Expr, Function, Term};

use crate::claim::{Claim, Force, Step};
use crate::grammar::glossary::{AMOUNTS, singular};
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::{Length, Sort, Value};
use crate::terms;

pub(super) const LISTS: [&str; 5] = ["array", "sequence", "list", "set", "permutation"];
pub(super) const ITEMS: [&str; 5] = ["element", "value", "number", "integer", "digit"];
const IN_TURN: [&str; 3] = ["respectively", "correspondingly", "accordingly"];
const INDICES: [&str; 6] = ["index", "indices", "indexes", "numbers", "ids", "labels"];
const AFTER_NOUNS: [&str; 10] = ["of", "in", "on", "for", "with", "where", "that", "which", "and", "."];
pub(super) const LETTERS: [&str; 4] = ["letter", "character", "symbol", "empty"];
/// Beside a noun, they do not choose some of its things.
pub(super) const NEUTRAL: [&str; 6] = ["given", "input", "initial", "starting", "described", "integer"];

pub(super) fn words<'a>(found: &Match<'a>, label: &str) -> Vec<&'a str> {
    found.each(label).flatten().map(|token| singular(&token.word)).collect()
}

pub(super) fn has(words: &[String], noun: &str) -> bool {
    words.iter().any(|word| singular(word) == noun)
}

fn some<T>(all: Vec<T>) -> Option<Vec<T>> {
    (!all.is_empty()).then_some(all)
}

pub(super) fn is_text(value: &Value) -> bool {
    matches!(value.sort, Sort::Text | Sort::Letter)
}

pub(super) fn is_axis(value: &Value) -> bool {
    ["x", "y", "z"].iter().any(|axis| value.base().eq_ignore_ascii_case(axis))
}

/// One list, or the columns of one line together.
pub(super) fn rows(values: &[&Value]) -> Option<Expr> {
    let is_column = |it: &&Value| it.is_repeated && it.length.is_none() && it.sentence == values[0].sentence;
    // Of more than two columns, some may be no part of the thing itself, as its weight is not.
    let are_alike = values[0].description.iter().any(|it| it == "coordinates") && !has(&values[0].description, "and");
    let are_alike = are_alike || values.iter().all(|it| it.description.is_empty() && !is_axis(it));
    match values {
        [only] => Some(only.name.clone()),
        [_, _, ..] if values.iter().all(is_column) && (values.len() == 2 || are_alike) => {
            Some(Term::Tuple(values.iter().map(|it| it.name.clone()).collect()).into())
        }
        _ => None,
    }
}

impl Reader {
    pub(super) fn values_where(&self, belongs: impl Fn(&Value) -> bool) -> Option<Vec<&Value>> {
        some(self.values.iter().filter(|value| belongs(value)).collect())
    }

    /// The words that explain this value alone. "The height and the width" explains two values in turn.
    pub(super) fn own_words<'a>(&self, value: &'a Value) -> &'a [String] {
        let peers =
            self.values.iter().filter(|it| it.sentence == value.sentence && it.description == value.description);
        let is_said = |part: &&[String]| part.iter().any(|it| it.len() > 2 && !IN_TURN.contains(&it.as_str()));
        let parts: Vec<_> = value.description.split(|word| word == "," || word == "and").filter(is_said).collect();
        // In "the results of the first and second rounds", the noun is that of both.
        let is_cut = |part: &&[String]| part.last().is_some_and(|it| ["the", "of"].contains(&it.as_str()));
        match peers.clone().position(|peer| peer == value) {
            Some(at) if parts.len() == peers.count() && !parts.iter().any(is_cut) => parts[at],
            _ => &value.description,
        }
    }

    /// How many items or lines a list has.
    pub(super) fn size_of<'a>(&'a self, list: &'a Value) -> Option<&'a Expr> {
        if let (Some(Length::Of(length)), false) = (&list.length, list.is_repeated) {
            return Some(length);
        }
        let steps = self.readings.iter().take(list.sentence? + 1).flat_map(|reading| &reading.steps);
        let mut count = steps.filter_map(|step| if let Step::Lines(count) = step { count.as_ref() } else { None });
        count.next_back().filter(|_| list.is_repeated)
    }

    /// How many letters or items each of its lines has.
    pub(super) fn width_of(&self, grid: &Value) -> Option<Expr> {
        let length = Expr::call(Function::Len, [grid.name.clone()]);
        let stated = self.comparisons().find(|it| *it.0 == length && it.1 == Comparison::Equal).map(|it| it.2);
        if let Some(Length::Of(width)) = &grid.length { Some(width) } else { stated }.cloned()
    }

    /// Whether the value is the number of these things.
    pub(super) fn is_amount_of(&self, value: &Value, noun: &str) -> bool {
        let own = self.own_words(value);
        let counted = own.iter().position(|word| AMOUNTS.contains(&word.as_str())).and_then(|at| own.get(at + 2..));
        // In "the number of towns and roads", the roads are counted too.
        let is_amount = |word: &String| AMOUNTS.contains(&word.as_str());
        let is_bare = own.first().is_some_and(|first| first != "the") && own.len() < value.description.len();
        let counted = counted.or((is_bare && value.description.iter().take(2).any(is_amount)).then_some(own));
        let is_over = |word: &String| ["in", "of", "on", "that", "which", "for", "with"].contains(&word.as_str());
        match counted.and_then(|words| words.split(is_over).next()) {
            Some(words) => has(words, noun),
            None => self.glossary.is_amount_of(value.base(), noun),
        }
    }

    /// Whether the list has an item for each of these things.
    pub(super) fn is_list_of(&self, list: &Value, noun: &str) -> bool {
        let counter = self.size_of(list).and_then(|size| self.value(size));
        counter.is_some_and(|counter| self.is_amount_of(counter, noun))
    }

    /// Whether the input has an item or a letter for each of these things, or lists them as an attribute.
    pub(super) fn lists(&self, noun: &str) -> bool {
        // Chinese has no spaces to tell where a noun ends, and one character is part of many.
        let is_spelled_in =
            |it: &Value| !noun.is_ascii() && noun.chars().count() > 1 && it.description.concat().contains(noun);
        let counts_them = |it: &Value| self.is_amount_of(it, noun) || is_spelled_in(it);
        let is_counter = |it: &Value| it.length.is_none() && !it.counts_cases && counts_them(it);
        let is_counted = self.values.iter().any(is_counter);
        self.values.iter().any(|it| (it.is_list() || is_text(it)) && (is_counted || self.is_attribute(it, noun)))
    }

    /// Whether the value is explained as "the height of" something.
    pub(super) fn is_attribute(&self, value: &Value, noun: &str) -> bool {
        let own = self.own_words(value);
        let head = own.split(|word| ["of", "that", "which", "in", "for"].contains(&word.as_str())).next();
        let is_named_so = value.base() == noun || (value.base(), noun) == ("cost", "price");
        is_named_so || head.is_some_and(|head| has(head, noun)) || self.glossary.is_role_of(value.base(), noun)
    }

    /// A function of a value. The length of a number that is explained as a length is that number.
    pub(super) fn measure(&self, function: Function, value: Expr) -> Expr {
        let is_length = |it: &Value| it.sort == Sort::Integer && self.is_attribute(it, "length");
        match function == Function::Len && self.value(&value).is_some_and(is_length) {
            true => value,
            false => Expr::call(function, [value]),
        }
    }

    /// Whether the words around a noun leave all of its things meant, as "the last" or "the red" would not.
    fn means_all(&self, value: &Value, found: &Match, label: &str) -> bool {
        let is_known = |word: &&str| {
            NEUTRAL.contains(word)
                || LISTS.contains(word)
                || has(&value.description, word)
                || self.is_list_of(value, word)
                || self.glossary.is_role_of(value.base(), word)
        };
        let mut phrases = found.each(label).chain(found.each("owner"));
        phrases.all(|phrase| phrase.iter().rev().skip(1).map(|token| singular(&token.word)).all(|it| is_known(&it)))
    }

    fn attribute(&self, noun: &str) -> Option<Vec<&Value>> {
        let is_item = ITEMS.contains(&noun);
        self.values_where(|value| value.is_list() && !is_item && self.is_attribute(value, noun))
    }

    pub(super) fn things(&self, noun: &str) -> Option<Vec<&Value>> {
        self.values_where(|value| self.is_list_of(value, noun))
    }

    /// The items of the only list, or of the only one that still lacks its bounds.
    fn items(&self, is_bound: bool) -> Option<Vec<&Value>> {
        let lists = self.values_where(|value| value.is_list() && !is_text(value))?;
        let open: Vec<_> = lists.iter().copied().filter(|list| is_bound && !self.is_bounded(list)).collect();
        [lists, open].into_iter().find(|all| all.len() == 1)
    }

    pub(super) fn only_list(&self) -> Option<Vec<Expr>> {
        Some(vec![self.items(false)?[0].name.clone()])
    }

    pub(super) fn may_be_text(&self, value: &Value) -> bool {
        is_text(value) || (value.sort == Sort::Unknown && !self.is_bounded(value))
    }

    /// The string with this name, or else the only one, unless it is on repeated lines.
    pub(super) fn lone_string(&self, name: Option<Expr>) -> Option<&Value> {
        let is_lone = |it: &Value| self.values.len() == 1 && it.sort == Sort::Unknown;
        let is_meant = |it: &Value| name.as_ref().map_or(is_text(it) || is_lone(it), |name| it.is_called(name));
        let [only] = self.values_where(is_meant)?[..] else { return None };
        let is_string =
            (only.sort == Sort::Letter) == only.length.is_some() && (is_lone(only) || self.may_be_text(only));
        (is_string && !only.is_repeated).then_some(only)
    }

    fn texts(&self, noun: &str) -> Option<Vec<&Value>> {
        let described = |value: &Value| has(self.own_words(value), noun) || self.is_list_of(value, noun);
        self.values_where(|value| is_text(value) && described(value))
            .or_else(|| self.values_where(is_text).filter(|_| ["string", "line"].contains(&noun)))
            .or_else(|| self.values_where(is_text).filter(|all| all.len() == 1))
    }

    /// Makes a string of the line that was only described in words, as in "the next line has the password".
    pub(super) fn declare_described_line(&mut self) -> Option<()> {
        let last = self.readings.iter().rev().take(2).find_map(|reading| reading.steps.last())?;
        let is_open = matches!(last, Step::Line { .. } | Step::Lines(_) | Step::EachLine);
        (is_open && self.now.place == Place::Input && self.now.reading.steps.is_empty()).then_some(())?;
        self.now.is_declaring = true;
        let declared = self.declare(Vec::new(), None, 1, Sort::Text);
        self.now.is_declaring = false;
        declared
    }

    /// The values of a noun phrase. What is said of them after it helps to tell which.
    fn named_by(&self, found: &Match, is_spelled: bool) -> Option<Vec<&Value>> {
        if let Some(noun) = words(found, "amount_of").pop() {
            // "The number of coins" alone may be that of each pile or of all.
            let is_clear = |value: &Value| !value.is_list() || found.has("total") || found.has("every");
            let open = || self.items(true).filter(|it| found.has("every") && !self.is_bounded(it[0]));
            return self.values_where(|value| self.is_amount_of(value, noun) && is_clear(value)).or_else(open);
        }
        let noun = words(found, "attribute").pop()?;
        if is_spelled {
            return self.texts(noun).filter(|_| !LETTERS.contains(&noun));
        }
        let is_bound = found.tokens[found.span.end..].iter().any(|token| token.term().is_some());
        let is_plural = found.each("attribute").flatten().last()?.word.ends_with('s') || found.has("every");
        let is_of_items = is_plural && (ITEMS.contains(&noun) || is_bound && self.now.place == Place::Input);
        let open =
            || self.items(is_bound).filter(|it| is_of_items && (ITEMS.contains(&noun) || !self.is_bounded(it[0])));
        let strings = || self.texts(noun).filter(|all| is_plural && !is_bound && all.len() == 1 && all[0].is_list());
        let named = || strings().filter(|all| has(&all[0].description, noun) || ["string", "word"].contains(&noun));
        self.attribute(noun)
            .or_else(|| self.things(noun).filter(|_| is_plural && !is_bound))
            .or_else(named)
            .or_else(open)
    }
}

impl Reader {
    /// The first value that counts the things of which this one is "the index", or which it is said to be.
    fn counter_of_picked(&self, value: &Value) -> Option<&Value> {
        let own = self.own_words(value);
        let is_index = |pair: &[String]| INDICES.contains(&pair[0].as_str()) && pair[1] == "of";
        let index = own.windows(2).position(is_index);
        let phrase = own[index.map_or(0, |at| at + 2)..].split(|word| AFTER_NOUNS.contains(&word.as_str())).next()?;
        let counts = |it: &&Value| {
            // As many values as there are things describe those things, and do not pick them.
            let picks = index.is_some() || (value.is_list() && self.size_of(value) != Some(&it.name));
            let mut nouns = phrase.iter().map(|word| singular(word)).filter(|word| !["the", "a", "an"].contains(word));
            let noun = if index.is_some() { nouns.find(|word| *word != "two") } else { nouns.next_back() };
            let is_thing = |noun| !ITEMS.contains(&noun) && self.is_amount_of(it, noun);
            picks && !it.is_list() && it.sentence <= value.sentence && *it != value && noun.is_some_and(is_thing)
        };
        self.values.iter().find(counts)
    }

    /// Suggests a range for each value that picks one of the things which another value counts.
    pub(in crate::grammar) fn suggest_indices(&mut self) {
        let mut hints = Vec::new();
        for value in self.values.iter().filter(|it| !is_text(it) && !self.is_bounded(it)) {
            if let Some(counter) = self.counter_of_picked(value) {
                let range = terms::between(&value.name, &terms::run(1.into(), counter.name.clone()));
                hints.extend(range.into_iter().flatten().zip(std::iter::repeat(value.sentence)));
            }
        }
        for (bound, sentence) in hints.into_iter().filter_map(|(bound, sentence)| Some((bound, sentence?))) {
            self.readings[sentence].claims.push((Claim::Holds(bound), Force::Hint));
        }
    }
}

/// A noun phrase, or its `length`, `absolute` value or `total`.
pub fn noun_subject(reader: &mut Reader, found: &Match) -> Option<()> {
    (!reader.now.is_declaring || reader.now.is_promise).then_some(())?;
    // In "s is a string consisting of", the string is what s is.
    let follows_link = found.tokens[..found.span.start].last().is_some_and(|it| ["is", "are"].contains(&&*it.word));
    (!follows_link || !reader.now.has_subject).then_some(())?;
    let noun = words(found, "attribute").pop().unwrap_or_default();
    let speaks_of_letters = found.tokens[found.span.end..].iter().any(|it| LETTERS.contains(&singular(&it.word)));
    let is_spelled = found.has("length") || speaks_of_letters;
    let mut functions =
        found.chosen(&[("length", Function::Len), ("absolute", Function::Abs), ("total", Function::Sum)]);
    let arrays = reader.values_where(|value| value.length.is_some() && !is_text(value));
    let subject = if let Some(arrays) = arrays.filter(|_| found.has("length") && LISTS.contains(&noun)) {
        functions.remove(0);
        let Some(Length::Of(length)) = &arrays[0].length else { return None };
        arrays.iter().all(|it| it.length == arrays[0].length).then(|| vec![length.clone()])?
    } else {
        if is_spelled && !found.has("amount_of") && !LETTERS.contains(&noun) {
            reader.declare_described_line();
        }
        let values = reader.named_by(found, is_spelled)?;
        let label = if found.has("amount_of") { "amount_of" } else { "attribute" };
        values.iter().all(|value| reader.means_all(value, found, label)).then_some(())?;
        let is_bound = found.tokens[found.span.end..].iter().any(|token| token.term().is_some());
        let are_apart = !found.has("total") && (is_spelled || (is_bound && noun == "coordinate"));
        if are_apart { values.iter().map(|it| it.name.clone()).collect() } else { vec![rows(&values)?] }
    };
    let measured = |value: Expr| functions.iter().fold(value, |inner, function| reader.measure(*function, inner));
    reader.speak_of(subject.into_iter().map(measured).collect());
    (reader.now.clause, reader.now.is_of_all) = (Some(reader.now.depth), false);
    reader.now.needs_predicate = true;
    reader.now.reading.spans_cases |= found.has("over_cases");
    Some(())
}

/// No two things of an `owner` noun are equal, or have the same `attribute`.
pub fn things_differ(reader: &mut Reader, found: &Match) -> Option<()> {
    let owner = words(found, "owner").pop()?;
    let is_item = ITEMS.contains(&owner);
    let lists = match words(found, "attribute").pop() {
        _ if found.has("axis") => vec![reader.value(&found.term("axis")?).filter(|it| it.is_list())?],
        Some(noun) => reader.attribute(noun)?,
        None if is_item => reader.items(false)?,
        None => reader.attribute(owner).or_else(|| reader.things(owner))?,
    };
    lists.iter().all(|list| reader.means_all(list, found, "attribute")).then_some(())?;
    reader.claim(Claim::Distinct(vec![rows(&lists)?]));
    Some(())
}

/// The lines or items are in an order of a `key_name` or an `attribute`.
pub fn ordered_by(reader: &mut Reader, found: &Match) -> Option<()> {
    let lists = match found.term("key_name") {
        Some(name) => vec![reader.value(&name).filter(|it| it.is_list())?],
        None => reader.attribute(words(found, "attribute").pop()?)?,
    };
    let [list] = lists[..] else { return None };
    reader.speak_of(vec![list.name.clone()]);
    super::describe_subject(reader, found)
}
