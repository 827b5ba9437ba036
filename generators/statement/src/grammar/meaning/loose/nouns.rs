//! Which values a noun phrase means, going by all the words that the statement uses of each.
//!
//! The last of its `heads` finds the values. The other words must be used of them too, since a new word may pick out
//! only some of their items, as "red" or "on the diagonal" would.

use duipai_generators::syntax::{Comparison, Expr, Function, Operator, Term};

use crate::claim::{Claim, Force};
use crate::grammar::glossary::singular;
use crate::grammar::meaning::nouns::{ITEMS, LETTERS, LISTS, NEUTRAL, has, is_axis, is_text, rows, words};
use crate::grammar::meaning::predicates::sign;
use crate::grammar::meaning::subjects::UNLIKE;
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::{Length, Value};
use crate::terms;
use crate::text::Kind;

/// Nouns for any string.
const STRINGS: [&str; 4] = ["string", "word", "line", "text"];
/// Nouns for all that the input describes.
const WHOLES: [&str; 12] =
    ["data", "test", "file", "problem", "grid", "table", "matrix", "board", "field", "plane", "map", "graph"];
/// Nouns for only some of it, or for what is made of it.
const PARTS: &str = "border boundary edge diagonal row column corner side half middle center end beginning top \
    bottom left right leaf leaves root path route cycle subtree component level segment range interval query group block \
    pair team position way type kind color colour day step move operation process future past sample example";
const PLACES: [&str; 5] = ["coordinate", "position", "location", "point", "place"];
const ENDS: [&str; 2] = ["end", "endpoint"];

fn is_general(noun: &str) -> bool {
    [&ITEMS[..4], &LISTS, &STRINGS].concat().contains(&noun)
}

fn are_on_one_line(values: &[&Value]) -> bool {
    values.iter().all(|it| it.sentence == values[0].sentence)
}

fn names(values: &[&Value]) -> Vec<Expr> {
    values.iter().map(|it| it.name.clone()).collect()
}

/// Those of one line.
fn items_of(row: &Value) -> Option<Expr> {
    let Some(Length::Of(length)) = &row.length else { return None };
    Some(Expr::item(row.base(), terms::run(1.into(), length.clone())))
}

impl Reader {
    /// Whether the word stands in the value's sentence, or in one before it that only announces its lines.
    fn is_declared_with(&self, value: &Value, word: &str) -> bool {
        let Some(at) = value.sentence else { return false };
        let before = self.readings[..at].last().filter(|it| it.values.is_empty() && !it.steps.is_empty());
        self.readings.get(at).into_iter().chain(before).any(|reading| has(&reading.words, word))
    }

    fn is_used_of(&self, value: &Value, word: &str) -> bool {
        let counter = self.size_of(value).and_then(|size| self.value(size));
        let is_glossed = |it: &Value| {
            has(&it.description, word)
                || self.glossary.is_role_of(it.base(), word)
                || self.glossary.is_amount_of(it.base(), word)
        };
        is_general(word)
            || NEUTRAL.contains(&word)
            || WHOLES.contains(&word)
            || self.is_declared_with(value, word)
            || [value].into_iter().chain(counter).any(is_glossed)
    }

    /// Those among the values that `may_be` meant, which the surest of several ways finds for the noun.
    fn meant(&self, found: &Match, noun: &str, may_be: impl Fn(&Value) -> bool) -> Option<Vec<&Value>> {
        // Things "in the city" are all of them, but those "on the border" are not.
        let is_setting =
            |word: &&str| words(found, "owner").len() == 1 && !PARTS.split(' ').any(|it| singular(it) == *word);
        let owners = words(found, "owner").into_iter().filter(|word| !is_setting(word) || !found.has("setting_of_all"));
        let mut others = [words(found, "heads"), words(found, "attribute"), owners.collect()].concat();
        others.retain(|word| *word != noun && !self.glossary.is_person_in_any_case(word));
        let fits = |value: &Value| may_be(value) && others.iter().all(|word| self.is_used_of(value, word));
        // "These numbers" are those that the sentence has named.
        let mut earlier = found.tokens[..found.span.start].iter().rev().filter_map(|token| token.term());
        let these = earlier.find(|it| !terms::indices(it).is_empty()).filter(|_| found.has("these"));
        if let Some(name) = found.term("name").or(these.cloned()) {
            let named = self.values_where(|it| terms::base(&name) == Some(it.base()) && !terms::is_run(&name))?;
            let is_meant = named.len() == 1 && fits(named[0]) && (found.has("apposed") || is_general(noun));
            return is_meant.then_some(named);
        }
        let noun = if noun == "moment" { "time" } else { noun };
        let is_own = |it: &Value| !is_general(noun) && !self.is_amount_of(it, noun);
        let ways: [&dyn Fn(&Value) -> bool; 5] = [
            &|it| is_own(it) && (self.is_attribute(it, noun) || (noun == "coordinate" && is_axis(it))),
            &|it| is_own(it) && has(self.own_words(it), noun),
            &|it| !ITEMS.contains(&noun) && self.is_list_of(it, noun),
            &|it| is_own(it) && (it.is_list() || is_text(it)) && self.is_declared_with(it, noun),
            &|_| is_general(noun),
        ];
        let all = ways.iter().find_map(|way| self.values_where(|it| way(it) && fits(it)))?;
        // Beside x and y, a third value of the line is no part of the place.
        let is_beside_axes = |it: &Value| all.iter().any(|other| is_axis(other) && other.sentence == it.sentence);
        Some(all.iter().copied().filter(|it| !PLACES.contains(&noun) || is_axis(it) || !is_beside_axes(it)).collect())
    }

    /// Those of the last line that has any.
    pub(in crate::grammar::meaning) fn last_strings(&mut self) -> Option<Vec<Expr>> {
        self.declare_described_line();
        let last = self.values.iter().rfind(|it| self.may_be_text(it))?;
        Some(names(&self.values_where(|it| self.may_be_text(it) && it.sentence == last.sentence)?))
    }

    /// Those that the last sentence to have any values declares, if it has no others.
    fn latest_strings(&mut self) -> Option<Vec<Expr>> {
        self.declare_described_line();
        let last = self.values.last()?.sentence;
        let all = self.values_where(|it| it.sentence == last)?;
        all.iter().all(|it| self.may_be_text(it)).then(|| names(&all))
    }

    /// The strings of a noun phrase. In the input section, any noun may mean the only line of strings.
    pub(super) fn spelled_by(&mut self, found: &Match) -> Option<Vec<Expr>> {
        let noun = words(found, "heads").pop().filter(|noun| !LETTERS.contains(noun))?;
        self.declare_described_line();
        let is_plain = words(found, "heads").len() == 1 && self.now.place.is_about_input() && !found.has("name");
        let only = || self.values_where(is_text).filter(|all| is_plain && are_on_one_line(all));
        let mut all = self.meant(found, noun, |it| self.may_be_text(it)).or_else(only)?;
        // "The string" is the last one.
        let is_plural = found.has("every") || found.each("heads").flatten().last()?.word.ends_with('s');
        let last = all.last()?.sentence;
        all.retain(|it| is_plural || it.sentence == last);
        found.term("counted").and_then(|it| it.constant()).is_none_or(|it| it == all.len() as i128).then(|| names(&all))
    }

    /// The numbers of a noun phrase that still lack bounds, or else the one list that it can mean.
    fn bounded_by(&self, found: &Match) -> Option<Vec<Expr>> {
        let noun = words(found, "heads").pop().filter(|_| !found.has("group"))?;
        let open = self.meant(found, noun, |it| !is_text(it) && !self.is_bounded(it));
        let is_clear = |all: &Vec<&Value>| {
            let is_compound = all.len() > 1 && has(&all[0].description, "and");
            noun == "coordinate" || is_general(noun) || (are_on_one_line(all) && !is_compound)
        };
        let only = || self.meant(found, noun, |it| !is_text(it) && it.is_list()).filter(|all| all.len() == 1);
        let is_sure = |all: &Vec<&Value>| ITEMS.contains(&noun) || found.has("name") || self.is_attribute(all[0], noun);
        open.filter(is_clear).or_else(|| only().filter(is_sure)).map(|all| names(&all))
    }

    /// What `Claim::Distinct` takes, for the items, the rows or the `attribute` of a noun phrase.
    fn differing(&mut self, found: &Match) -> Option<Vec<Expr>> {
        let noun = words(found, "attribute").pop().or(words(found, "heads").pop())?;
        if STRINGS[..2].contains(&noun) || noun == "name" {
            self.declare_described_line();
        }
        self.known_to_differ(noun).or_else(|| self.differing_lists(found, noun))
    }

    fn differing_lists(&self, found: &Match, noun: &str) -> Option<Vec<Expr>> {
        let is_point = |it: &Value| it.is_repeated && is_axis(it) && PLACES.contains(&noun);
        let owner = words(found, "heads").pop().filter(|_| found.has("attribute"));
        let ends = || self.values_where(Value::is_list).filter(|all| all.len() == 2 && ENDS.contains(&noun));
        let points = || self.values_where(|it| is_point(it) && owner.is_some_and(|owner| self.is_used_of(it, owner)));
        // Where the input has just one list, things that it counts can differ in nothing else.
        let is_plain = words(found, "heads").len() == 1 && !found.has("owner") && !found.has("name");
        let is_of_list =
            |all: &Vec<&Value>| owner.is_none() && self.now.place.is_about_input() && self.is_used_of(all[0], noun);
        let only = || self.values_where(Value::is_list).filter(|all| all.len() == 1 && is_plain && is_of_list(all));
        let both_ends = ends().filter(|_| words(found, "heads").len() == 1);
        let lists = both_ends.or_else(|| self.meant(found, noun, Value::is_list)).or_else(points).or_else(only)?;
        let is_row = |it: &Value| it.is_repeated && it.length.is_some();
        if found.has("group") || lists.iter().any(|it| is_row(it) && !is_text(it)) {
            let is_alone = lists.len() == 1;
            let [row] = lists.into_iter().filter(|it| is_row(it)).collect::<Vec<_>>()[..] else { return None };
            if !found.has("group") {
                return is_alone.then(|| vec![Term::Item(row.base().into(), vec!["i".into(), "j".into()]).into()]);
            }
            return Some(vec![items_of(row)?]);
        }
        // The 2n numbers of n lines differ across the columns too.
        let size = self.size_of(lists[0]);
        let is_total =
            |count: Expr| size.is_some_and(|it| terms::are_equal(&count, &(it.clone() * lists.len() as i128)));
        if lists.len() > 1 && (ENDS.contains(&noun) || found.term("counted").is_some_and(is_total)) {
            let column = |it: &&Value| Some(Expr::item(it.base(), terms::run(1.into(), size?.clone())));
            return lists.iter().map(column).collect::<Option<_>>().filter(|_| are_on_one_line(&lists));
        }
        // "All the cards" are those of both arrays that are said to hold cards.
        let are_arrays = lists.len() > 1 && lists.iter().all(|it| !it.is_repeated && !is_text(it));
        let is_of_all = found.all().iter().any(|it| it.word == "all") || found.all()[0].word == "no";
        if are_arrays
            && is_of_all
            && words(found, "heads").iter().chain(&words(found, "owner")).any(|it| !is_general(it))
        {
            return lists.into_iter().map(items_of).collect();
        }
        (lists.len() == 1 || !is_general(noun)).then(|| Some(vec![rows(&lists)?]))?
    }

    /// In the story, what the input section has said to differ, if the noun is used of it or there is no other list.
    fn known_to_differ(&self, noun: &str) -> Option<Vec<Expr>> {
        let lists = self.values_where(Value::is_list).filter(|_| self.now.place == Place::Story)?;
        let is_meant = |own: &Expr| {
            let names = terms::references(own);
            let is_called_so = |it: &Value| !is_general(noun) && self.is_declared_with(it, noun);
            names.len() == lists.len() || names.iter().all(|name| self.value(name).is_some_and(is_called_so))
        };
        self.readings.iter().flat_map(|reading| &reading.claims).find_map(|claim| match claim {
            (Claim::Distinct(own), Force::Firm) if own.iter().all(is_meant) => Some(own.clone()),
            (Claim::Holds(condition), Force::Firm) => {
                let (own, sign @ (Comparison::Unequal | Comparison::Less), other) = terms::sides(condition)? else {
                    return None;
                };
                let are_any_two = terms::indices(own) == ["i".into()] && terms::indices(other) == ["j".into()];
                let is_of_all = if sign == Comparison::Less { own != other } else { are_any_two };
                (is_of_all && terms::base(own) == terms::base(other) && is_meant(own)).then(|| vec![own.clone()])
            }
            _ => None,
        })
    }

    /// What is added up in the total of a noun phrase: its `length`s, its `amount_of` things, or its values.
    fn summed(&mut self, found: &Match) -> Option<Vec<Expr>> {
        let noun = words(found, "heads").pop()?;
        if found.has("length") && self.values.iter().any(is_text) && !LISTS.contains(&noun) {
            return Some(self.spelled_by(found)?.iter().map(terms::length).collect());
        }
        let is_size = found.has("length") || (found.has("amount_of") && ITEMS.contains(&noun));
        let mut others = words(found, "heads").into_iter().chain(words(found, "owner"));
        let all = match found.has("amount_of") && !is_size {
            true => self.values_where(|it| self.is_amount_of(it, noun) && !it.counts_cases)?,
            false if is_size => self.values_where(|it| it.length.is_some())?,
            false => self.meant(found, noun, |it| !is_text(it)).filter(|all| self.is_attribute(all[0], noun))?,
        };
        let is_alike = |it: &&Value| is_size && it.length == all[0].length;
        (all[1..].iter().all(is_alike) && others.all(|word| self.is_used_of(all[0], word))).then_some(())?;
        match &all[0].length {
            Some(Length::Of(length)) if is_size => Some(vec![length.clone()]),
            _ => (!is_size).then(|| names(&all)),
        }
    }

    fn speak_of_noun(&mut self, subject: Vec<Expr>) {
        self.speak_of(subject);
        (self.now.clause, self.now.is_of_all, self.now.needs_predicate) = (Some(self.now.depth), false, true);
    }
}

/// A noun phrase, or its `length` or `absolute` value. What is said of it tells which values it may mean.
pub fn free_subject(reader: &mut Reader, found: &Match) -> Option<()> {
    (!reader.now.is_declaring && reader.now.was_unread).then_some(())?;
    let said = &found.tokens[found.span.end..];
    let has_word = |wanted: &[&str]| said.iter().any(|it| wanted.contains(&singular(&it.word)));
    let is_spelled = has_word(&LETTERS)
        || has_word(&["length", "consist"])
        || said.iter().any(|it| matches!(it.kind, Kind::Quote(_)));
    let subject = if found.has("two_strings") {
        reader.last_strings().filter(|all| all.len() == 2 && is_spelled && !found.has("length"))?
    } else if found.has("pronoun") {
        (is_spelled && !found.has("length") && found.span.start == 0).then(|| reader.latest_strings())??
    } else if found.has("length") {
        reader.spelled_by(found)?.iter().map(terms::length).collect()
    } else if has_word(&UNLIKE) {
        // Several columns are one subject only for that word.
        reader.differing(found).filter(|all| all.len() == 1 || said.iter().all(|it| it.term().is_none()))?
    } else if is_spelled {
        reader.spelled_by(found)?
    } else {
        let measured = |it: Expr| if found.has("absolute") { Expr::call(Function::Abs, [it]) } else { it };
        reader.bounded_by(found)?.into_iter().map(measured).collect()
    };
    reader.speak_of_noun(subject);
    Some(())
}

/// The total of a noun phrase, perhaps `also` with that of the one before it.
pub fn free_total(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_total = found.has("total") || (found.has("over_cases") && (found.has("amount_of") || found.has("length")));
    (is_total && !found.has("group")).then_some(())?;
    let summed = reader.summed(found)?;
    let is_joint = found.has("also") && reader.now.reading.claims.is_empty();
    let earlier = reader.said_of().filter(|_| is_joint).unwrap_or_default();
    reader.speak_of_noun([earlier, reader.totals(summed, found)].concat());
    reader.now.reading.spans_cases |= found.has("over_cases");
    Some(())
}

/// The same, with a sign and a `bound`.
pub fn bounded_total(reader: &mut Reader, found: &Match) -> Option<()> {
    free_total(reader, found)?;
    crate::grammar::meaning::compare(reader, found)
}

/// A `formula` of several values, after words that say what it is. Those of a `total` need a formula that adds.
pub fn apposed_formula(reader: &mut Reader, found: &Match) -> Option<()> {
    let formula = found.term("formula")?;
    let is_whole = match *formula.term {
        Term::Call(Function::Sum, _) | Term::Binary(Operator::Add, ..) => true,
        Term::Binary(..) => !found.has("total") && terms::references(&formula).len() > 1,
        _ => false,
    };
    (is_whole && !reader.now.is_declaring).then(|| reader.speak_of_noun(vec![formula]))
}

/// A new name that is `defined` as the total of what is `summed`.
pub fn defines_total(reader: &mut Reader, found: &Match) -> Option<()> {
    let name = found.term("defined").filter(|name| reader.value(name).is_none())?;
    reader.lengths.push((name, Expr::call(Function::Sum, [found.term("summed")?])));
    Some(())
}

/// No two things of a noun phrase are equal, or have the same `attribute`.
pub fn free_difference(reader: &mut Reader, found: &Match) -> Option<()> {
    let differing = reader.differing(found)?;
    reader.claim(Claim::Distinct(differing));
    Some(())
}

/// The only two points among the single values, such as `x_1, y_1, x_2, y_2` or `s_x, s_y, e_x, e_y`, differ.
pub fn two_points_differ(reader: &mut Reader, _: &Match) -> Option<()> {
    let are_points = |four: &&[Value]| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|at| &four[at]);
        let by_name = a.base() == c.base() && b.base() == d.base() && a.base() != b.base();
        let by_suffix = a.base() == b.base() && c.base() == d.base() && [a, c].iter().all(|it| it.suffix() == "x");
        (by_name || by_suffix) && four.iter().all(|it| !it.is_list() && !is_text(it))
    };
    let [four] = reader.values.windows(4).filter(are_points).collect::<Vec<_>>()[..] else { return None };
    reader.values.iter().all(|it| !it.is_repeated || is_text(it) || it.length.is_some()).then_some(())?;
    let point = |pair: &[Value]| Expr::from(Term::Tuple(pair.iter().map(|it| it.name.clone()).collect()));
    reader.claim(Claim::Holds(point(&four[..2]).compare(Comparison::Unequal, point(&four[2..]))));
    Some(())
}

/// The items of any one of the last lines.
pub fn each_row(reader: &mut Reader, _: &Match) -> Option<()> {
    let row = reader.values.last().filter(|it| it.is_repeated && !is_text(it))?;
    reader.speak_of_noun(vec![items_of(row)?]);
    Some(())
}

/// Each item of a noun phrase compares by a sign with the one before it.
pub fn follows_previous(reader: &mut Reader, found: &Match) -> Option<()> {
    let [list] = &reader.bounded_by(found)?[..] else { return None };
    let item = |more| Some(Expr::item(terms::base(list)?, terms::plus(&terms::POSITION.into(), more)));
    reader.claim(Claim::Holds(item(1)?.compare(sign(found), item(0)?)));
    Some(())
}
