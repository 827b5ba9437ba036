//! Phrases that say what a sentence is about.

use duipai_generators::syntax::{Comparison, Expr, Function, Operator, Term};

use super::describe_subject;
use super::nouns::{has, is_axis, rows};
use crate::claim::{Claim, Step};
use crate::grammar::Reader;
use crate::grammar::glossary::singular;
use crate::grammar::pattern::Match;
use crate::layout::{Sort, Value};
use crate::terms;
use crate::text::Token;

/// A longer run would take a condition that nobody could read.
const MAX_RUN: i128 = 5;
pub(super) const UNLIKE: [&str; 3] = ["distinct", "different", "unique"];

/// Without a length, a total or an absolute value around it.
pub(super) fn bare(subject: &Expr) -> Expr {
    match &*subject.term {
        Term::Call(Function::Len | Function::Sum | Function::Abs, inner) if inner.len() == 1 => bare(&inner[0]),
        _ => subject.clone(),
    }
}

/// The item or letter of a value at a position.
pub(super) fn inside(value: &Expr, position: Expr) -> Option<Expr> {
    let indices = terms::indices(value).iter().cloned().chain([position]);
    Some(Term::Item(terms::base(value)?.into(), indices.collect()).into())
}

impl Reader {
    fn names_of(&self, belongs: impl Fn(&Value) -> bool) -> Option<Vec<Expr>> {
        let names: Vec<_> = self.values.iter().filter(|value| belongs(value)).map(|value| value.name.clone()).collect();
        (!names.is_empty()).then_some(names)
    }

    /// Those that earlier sentences claim.
    pub(super) fn comparisons(&self) -> impl Iterator<Item = (&Expr, Comparison, &Expr)> {
        let claims = self.readings.iter().flat_map(|reading| &reading.claims);
        claims.filter_map(|(claim, _)| if let Claim::Holds(condition) = claim { terms::sides(condition) } else { None })
    }

    /// Whether an earlier sentence compares the value with anything.
    pub(super) fn is_bounded(&self, value: &Value) -> bool {
        self.comparisons().any(|(lower, ..)| terms::base(&bare(lower)).is_some_and(|name| value.answers_to(name)))
    }

    /// Whether the sentences so far give the list just these bounds.
    pub(super) fn has_range(&self, list: &Expr, range: &Expr) -> bool {
        let claims = self.readings.iter().chain([&self.now.reading]).flat_map(|reading| &reading.claims);
        let bounds: Vec<_> = claims
            .filter_map(|(claim, _)| if let Claim::Holds(condition) = claim { terms::sides(condition) } else { None })
            .filter(|(_, sign, _)| *sign == Comparison::AtMost)
            .collect();
        let is_item = |side: &Expr| terms::base(side) == terms::base(list);
        terms::ends(range).is_some_and(|(lo, hi)| {
            bounds.iter().any(|it| it.0 == lo && is_item(it.2)) && bounds.iter().any(|it| is_item(it.0) && it.2 == hi)
        })
    }

    /// The lists that the last line to have any declares.
    pub(super) fn last_lists(&self) -> Option<Vec<Expr>> {
        let last = self.values.iter().rev().find(|value| value.is_list())?;
        self.names_of(|value| value.is_list() && value.sentence == last.sentence)
    }

    fn strings(&self, is_plural: bool) -> Option<Vec<Expr>> {
        let has_strings = self.values.iter().any(|value| value.sort == Sort::Text);
        let is_text =
            |it: &Value| it.sort == Sort::Text || (it.sort == Sort::Letter && (it.length.is_some() || !has_strings));
        let last = self.values.iter().rev().find(|value| is_text(value));
        let own =
            self.names_of(|value| is_text(value) && (is_plural || value.sentence == last.and_then(|it| it.sentence)));
        own.or_else(|| self.names_of(|value| value.sort == Sort::Unknown && !self.is_bounded(value)))
    }

    /// An array without the indices that its declaration gave it.
    fn whole(&self, name: &Expr) -> Expr {
        let array = self.value(name).filter(|it| it.length.is_some() && !it.is_repeated && it.name == *name);
        array.map_or(name.clone(), |array| array.base().into())
    }

    /// Lengths, and values that stand once in the input, are added up. Each of any others has a total of its own.
    pub(super) fn totals(&self, subject: Vec<Expr>, found: &Match) -> Vec<Expr> {
        let is_once = |it: &Expr| self.value(&bare(it)).is_some_and(|value| !value.is_list());
        let has_cases = found.has("over_cases")
            || self.values.iter().any(|it| it.counts_cases)
            || (self.has_diagram && self.values.iter().any(|it| it.base().len() > 3 || it.base() == "T"))
            || self.readings.iter().flat_map(|it| &it.steps).any(|step| matches!(step, Step::EachBlock { .. }));
        let (is_several, are_once) = (subject.len() > 1, subject.iter().all(is_once));
        let total = |value: Expr| match *value.term {
            Term::Call(Function::Sum, _) => value,
            _ => Expr::call(Function::Sum, [value]),
        };
        let added = |values: Vec<Expr>| values.into_iter().reduce(|a, b| a + b);
        match (is_several, are_once) {
            (true, true) if !has_cases => added(subject).into_iter().collect(),
            (true, true) if found.has("length") => added(subject).map(total).into_iter().collect(),
            (true, false) if found.has("length") => {
                let own = |value: Expr| if is_once(&value) { value } else { total(value) };
                // Each part has the bound too, which keeps the format small enough.
                let parts: Vec<Expr> = subject.into_iter().map(own).collect();
                parts.clone().into_iter().chain(added(parts)).collect()
            }
            _ => subject.into_iter().map(total).collect(),
        }
    }

    /// A sentence on a total over all test cases is not understood if it has claimed none.
    pub(in crate::grammar) fn settle_total(&mut self, tokens: &[Token]) {
        let is_total = |part: &&Expr| matches!(*part.term, Term::Call(Function::Sum, _));
        let has_total = |claim: &Claim| matches!(claim, Claim::Holds(it) if it.parts().iter().any(is_total));
        let reading = &self.now.reading;
        if let Some(sum) =
            tokens.iter().find(|it| ["sum", "sums", "total", "number", "length"].contains(&it.word.as_str()))
            && (reading.spans_cases && reading.values.is_empty() && !reading.claims.is_empty())
            && !reading.claims.iter().any(|(claim, _)| has_total(claim))
        {
            self.leave(sum.span.clone());
        }
    }

    /// The x and y of the one line that has coordinates, where the other repeated lines are the edges of a tree.
    fn only_points(&self) -> Option<Expr> {
        let columns = self.values_where(|it| it.is_repeated)?;
        let (points, others): (Vec<_>, Vec<_>) = columns.into_iter().partition(|it| has(&it.description, "coordinate"));
        let is_of_tree = |it: &&Value| self.size_of(it).is_some_and(|size| terms::offset(size).1 == -1);
        (points.len() == 2
            && points.iter().all(|it| is_axis(it))
            && !others.is_empty()
            && others.iter().all(is_of_tree))
        .then(|| rows(&points))?
    }

    /// The one value that has a length, if it is a string.
    fn only_string(&self) -> Option<&Value> {
        let mut long = self.values.iter().filter(|value| value.sort == Sort::Text || value.length.is_some());
        long.next().filter(|first| first.sort == Sort::Text && long.next().is_none())
    }

    /// What a noun stands for: `strings`, `numbers`, `items`, `rows`, `it`, or a `noun` from an explanation.
    pub(super) fn referent(&self, found: &Match) -> Option<Vec<Expr>> {
        let is_number = |value: &Value| !matches!(value.sort, Sort::Text | Sort::Letter);
        if found.has("names") {
            Some(found.terms("names"))
        } else if found.has("strings") {
            // "The q strings" are those of one line, and not all that there are.
            let is_all = |count: Expr| self.strings(true).is_some_and(|all| count == (all.len() as i128).into());
            self.strings((found.has("every") || found.has("plural")) && found.term("counted").is_none_or(is_all))
        } else if found.has("all_numbers") {
            self.names_of(is_number)
        } else if found.has("numbers") && found.has("these") {
            self.names_of(|value| self.latest.iter().any(|&id| self.values[id] == *value) && is_number(value))
        } else if found.has("numbers") {
            let unbounded = self.names_of(|value| is_number(value) && !self.is_bounded(value));
            let is_one_line = self.values.iter().all(|it| it.sentence == self.values[0].sentence && !it.is_list());
            let lists = || self.names_of(Value::is_list).filter(|lists| lists.len() == 1);
            unbounded.or_else(lists).or_else(|| self.names_of(is_number).filter(|all| is_one_line && all.len() > 1))
        } else if found.has("items") {
            // The elements of a table of several columns are its lines.
            let lists = self.last_lists()?;
            let is_table =
                lists.len() > 1 && lists.iter().all(|it| self.value(it).is_some_and(|it| it.length.is_none()));
            let is_of_lines = is_table && found.tokens[found.span.end..].iter().all(|it| it.term().is_none());
            Some(if is_of_lines { vec![Term::Tuple(lists).into()] } else { lists })
        } else if found.has("rows") {
            let Some(columns) = self.names_of(|value| value.is_repeated) else {
                return self.names_of(Value::is_list).filter(|lists| lists.len() == 1 && found.has("points"));
            };
            if let Some(points) = self.only_points().filter(|_| found.has("points") && columns.len() > 2) {
                return Some(vec![points]);
            }
            // "The positions" may be just one of the columns.
            let is_position = |it: &Value| it.is_repeated && !is_axis(it) && self.is_attribute(it, "position");
            let says_positions = found.each("points").flatten().any(|it| singular(&it.word) == "position");
            if let Some(only) = self.names_of(is_position).filter(|all| says_positions && all.len() == 1) {
                return Some(only);
            }
            let is_one_block = self.last_lists().is_some_and(|last| last == columns);
            let is_on_axis =
                |(column, axis): &(&Expr, &str)| terms::base(column).is_some_and(|it| it.eq_ignore_ascii_case(axis));
            let axes = columns.iter().zip(["x", "y", "z"]).take_while(is_on_axis).count();
            let width = if axes >= 2 && found.has("points") { axes } else { columns.len() };
            // An x without a y is a point of a line, and the value beside it no coordinate.
            let is_point = width <= axes.max(2) && (axes != 1 || width == 1) && (axes >= 2 || !found.has("on_axes"));
            // Beside a list of "the points", the pairs on the lines are something else.
            let is_place = |word: &str| word == "point" || (word == "coordinate" && axes < 2);
            let are_points = |value: &Value| value.description.iter().any(|word| is_place(singular(word)));
            let is_elsewhere = self.values.iter().any(|it| it.is_list() && !it.is_repeated && are_points(it));
            (is_one_block && ((is_point && !is_elsewhere) || !found.has("points")))
                .then(|| vec![Term::Tuple(columns[..width].into()).into()])
        } else if found.has("noun") {
            let words: Vec<_> = found.each("noun").flatten().map(|token| token.word.trim_end_matches('s')).collect();
            let describes = |value: &Value| {
                self.own_words(value)
                    .windows(words.len())
                    .any(|own| own.iter().map(|it| it.trim_end_matches('s')).eq(words.iter().copied()))
            };
            // Of a line with an x and a y, just those are its coordinates.
            let has_axes = |value: &Value| {
                let line = self.values.iter().filter(|it| it.sentence == value.sentence && it.sentence.is_some());
                found.has("coordinates") && line.filter(|it| is_axis(it)).count() > 1
            };
            let describes = |value: &Value| if has_axes(value) { is_axis(value) } else { describes(value) };
            // "The number of boxes" does not make n a box.
            let Some(described) = self.names_of(|value| {
                describes(value) && (value.is_list() || found.has("over_cases") || !self.is_bounded(value))
            }) else {
                // Whatever consists of letters, or has a length, is the last string.
                words.iter().all(|word| !["answer", "result", "output"].contains(word)).then_some(())?;
                let is_text = (found.has("length") && !words.iter().any(|word| ["array", "sequence"].contains(word)))
                    || found.tokens.get(found.span.end).is_some_and(|it| it.word.starts_with("consist"));
                let last = self.values.last().filter(|last| last.sort == Sort::Text).or(self.only_string());
                let is_spelled =
                    found.tokens.get(found.span.end).is_some_and(|it| ["仅", "只", "由"].contains(&&*it.word));
                let last = last.filter(|_| is_text).or(self.only_string().filter(|_| is_spelled));
                // "Each genome" is every string, whatever they are called.
                if last.is_some() && found.has("every") && is_text {
                    return self.strings(true);
                }
                let is_of_places = found.tokens[found.span.end..].iter().any(|it| it.word.starts_with("decimal"));
                if is_of_places {
                    return self.names_of(|value| value.sort == Sort::Decimal);
                }
                let is_bound = found.tokens[found.span.end..].iter().any(|it| it.term().is_some());
                let coordinates =
                    || self.last_lists().filter(|all| found.has("coordinates") && is_bound && all.len() == 2);
                return last.map(|value| vec![value.name.clone()]).or_else(coordinates);
            };
            let are_compared = found.tokens[found.span.end..].iter().any(|it| UNLIKE.contains(&it.word.as_str()));
            match described.len() {
                1 => Some(described),
                _ if !found.has("coordinates") => None,
                _ => Some(if are_compared { vec![Term::Tuple(described).into()] } else { described }),
            }
        } else {
            (!self.subject.is_empty()).then(|| self.subject.iter().map(bare).collect())
        }
    }
}

/// Values, or their `characters`, the `nth`, `later` or `last` of those, their `length`, `absolute` value or `total`.
pub fn subject(reader: &mut Reader, found: &Match) -> Option<()> {
    let mut subject = reader.referent(found)?;
    // In "contains n and m", new names are being declared.
    let is_new = subject.iter().any(|name| terms::base(name).is_some() && reader.value(name).is_none());
    (!is_new || !reader.now.is_declaring || reader.now.explanation.is_some()).then_some(())?;
    // So are values without names, and names that an earlier line has too, if the line has nothing else.
    let is_awaited = reader.now.is_declaring && reader.awaits_values() && !reader.has_diagram;
    (!is_awaited || !(found.has("numbers") || (found.has("plural") && found.has("integer")))).then_some(())?;
    // In "s is a string consisting of", the string is what s is.
    let follows_link =
        found.tokens[..found.span.start].last().is_some_and(|it| ["a", "is", "are"].contains(&&*it.word));
    (!follows_link || !reader.now.has_subject || !found.has("strings") || found.has("characters")).then_some(())?;
    let position = |value: &Expr| match found.term("nth") {
        _ if found.has("later") => Some(Expr::from(terms::POSITION) + 1),
        _ if found.has("last") => Some(Expr::call(Function::Len, [value.clone()])),
        None if found.has("characters") => Some(terms::POSITION.into()),
        nth => nth,
    };
    subject = subject
        .into_iter()
        .map(|it| position(&reader.whole(&it)).map_or(Some(it.clone()), |at| inside(&reader.whole(&it), at)))
        .collect::<Option<_>>()?;
    reader.speak_of(subject.clone());
    reader.now.is_of_all = found.has("every");
    reader.now.needs_predicate = found.has("total")
        || found.has("last")
        || found.has("points")
        || found.term("nth").is_some_and(|it| it.constant().is_some());
    describe_subject(reader, found)?;
    for function in found.chosen(&[("length", Function::Len), ("absolute", Function::Abs)]) {
        subject = subject.into_iter().map(|value| reader.measure(function, value)).collect();
    }
    if found.has("total") {
        subject = reader.totals(subject, found);
    }
    reader.speak_of(subject);
    reader.now.clause = Some(reader.now.depth);
    reader.now.reading.spans_cases |= found.has("over_cases") || (found.has("total") && found.has("input"));
    super::in_kinds(reader, found)
}

/// No letter of the subject equals the next.
pub fn neighbours_differ(reader: &mut Reader, found: &Match) -> Option<()> {
    for string in reader.referent(found)? {
        let string = reader.whole(&string);
        let at = Expr::from(terms::POSITION);
        reader.claim(Claim::Holds(inside(&string, at.clone())?.compare(Comparison::Unequal, inside(&string, at + 1)?)));
    }
    Some(())
}

/// No `count` neighbours are all equal, in the list or string with these `names` or else in the only one.
pub fn no_long_run(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_meant = |it: &Value| found.term("names").is_none_or(|name| it.is_called(&name));
    let [list] = reader.values_where(|it| (it.is_list() || it.sort == Sort::Text) && is_meant(it))?[..] else {
        return None;
    };
    let length = found.term("count")?.constant().filter(|it| (2..=MAX_RUN).contains(it) && !list.is_repeated)?;
    let item = |more| Expr::item(list.base(), terms::plus(&terms::POSITION.into(), more));
    let changes = (1..length).map(|at| item(at - 1).compare(Comparison::Unequal, item(at)));
    reader.claim(Claim::Holds(changes.reduce(|a, b| a.binary(Operator::Or, b))?));
    Some(())
}

/// A phrase that only joins a subject to what is said of it, such as "is" or "which".
pub fn link(reader: &mut Reader, _: &Match) -> Option<()> {
    reader.now.has_subject.then_some(())
}

pub fn over_cases(reader: &mut Reader, _: &Match) -> Option<()> {
    reader.now.reading.spans_cases = true;
    Some(())
}

/// "For each i", where the `names` are no values. Their `range`, or `lo` and `hi`, is claimed, and must be the whole.
pub fn for_each(reader: &mut Reader, found: &Match) -> Option<()> {
    let names = found.terms("names");
    names.iter().all(|name| terms::indices(name).is_empty()).then_some(())?;
    let range = found.run();
    for condition in names.iter().filter_map(|name| terms::between(name, range.as_ref()?)).flatten() {
        reader.claim(Claim::Holds(condition));
    }
    Some(())
}

/// The same, with any `relation` that stands in parentheses after it.
pub fn bounded_subject(reader: &mut Reader, found: &Match) -> Option<()> {
    subject(reader, found)?;
    super::relation(reader, found)
}

/// The same, with a sign and a `bound`.
pub fn compared_subject(reader: &mut Reader, found: &Match) -> Option<()> {
    subject(reader, found)?;
    super::compare(reader, found)
}

/// The same, between `lo` and `hi`.
pub fn enclosed_subject(reader: &mut Reader, found: &Match) -> Option<()> {
    subject(reader, found)?;
    super::between(reader, found)
}

/// The `product` of some values, their `greatest`, their `least`, or else their greatest common divisor.
pub fn combined_subject(reader: &mut Reader, found: &Match) -> Option<()> {
    let values = reader.referent(found)?;
    let combined = match found.has("product") {
        true => values.into_iter().reduce(|a, b| a * b).filter(|it| terms::base(it).is_none())?,
        false => {
            let extremes = found.chosen(&[("greatest", Function::Max), ("least", Function::Min)]);
            Expr::call(extremes.first().copied().unwrap_or(Function::Gcd), values)
        }
    };
    reader.speak_of(vec![combined]);
    Some(())
}

/// All that the sentence says of the total of one value holds of the `name` too.
pub fn same_total(reader: &mut Reader, found: &Match) -> Option<()> {
    // A sentence of its own goes on from the one before it.
    if let Some(last) = reader.readings.last().filter(|last| found.span.start == 0 && last.leftover.is_none()) {
        (!last.claims.is_empty() && last.values.is_empty()).then_some(())?;
        (reader.now.reading.claims, reader.now.reading.spans_cases) = (last.claims.clone(), last.spans_cases);
        reader.now.has_subject = true;
    }
    reader.speak_of(reader.said_of()?.iter().map(bare).collect());
    super::likewise(reader, found)
}

/// The same as `subject`, if the `names` are lists.
pub fn listed_subject(reader: &mut Reader, found: &Match) -> Option<()> {
    found
        .terms("names")
        .iter()
        .all(|it| reader.value(it).is_some_and(Value::is_list))
        .then(|| subject(reader, found))?
}

/// The greatest common divisor of the items from the `first` to the `last`.
pub fn run_divisor(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.speak_of(vec![Expr::call(Function::Gcd, [terms::spanning(&found.term("first")?, &found.term("last")?)?])]);
    Some(())
}
