//! Phrases that say something of the subject.

use duipai_generators::syntax::{Comparison, Domain, Expr, Function, Operator, Order, Term};

use super::subjects::{bare, inside};
use super::values::sort;
use crate::claim::{Claim, Property, Shape};
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::Sort;
use crate::terms;
use crate::text::Kind;

const SIGNS: [(&str, Comparison); 6] = [
    ("at_most", Comparison::AtMost),
    ("at_least", Comparison::AtLeast),
    ("less", Comparison::Less),
    ("greater", Comparison::Greater),
    ("unequal", Comparison::Unequal),
    ("equal", Comparison::Equal),
];
const SHAPES: [(&str, Shape); 18] = [
    ("tree", Shape::Tree),
    ("forest", Shape::Forest),
    ("connectivity", Shape::Reachable),
    ("unclear", Shape::Unclear),
    ("rooted", Shape::Rooted),
    ("connected", Shape::Connected),
    ("disconnected", Shape::Disconnected),
    ("acyclic", Shape::Acyclic),
    ("bipartite", Shape::Bipartite),
    ("directed", Shape::Directed),
    ("undirected", Shape::Undirected),
    ("simple", Shape::NoLoops),
    ("simple", Shape::NoRepeatedEdges),
    ("no_loops", Shape::NoLoops),
    ("listed_once", Shape::NoRepeatedEdges),
    ("dag", Shape::Directed),
    ("dag", Shape::Acyclic),
    ("some_permutation", Shape::Permutation),
];

fn sign(found: &Match) -> Comparison {
    found.chosen(&SIGNS).first().copied().unwrap_or(Comparison::Equal)
}

impl Reader {
    fn said_of(&self) -> Option<Vec<Expr>> {
        self.now.has_subject.then(|| self.subject.clone())
    }

    fn describe(&mut self, property: Property) -> Option<()> {
        self.said_of()?.iter().for_each(|value| self.claim(Claim::Is(bare(value), property.clone())));
        Some(())
    }

    /// The subject, or its `length` or `absolute` value.
    fn measured(&mut self, found: &Match) -> Option<Vec<Expr>> {
        let function = found.chosen(&[("length", Function::Len), ("absolute", Function::Abs)]).first().copied();
        let measure = |value: Expr| match function {
            Some(function) if bare(&value) == value => Expr::call(function, [value]),
            _ => value,
        };
        Some(self.said_of()?.into_iter().map(measure).collect())
    }
}

pub(super) fn compare_subject(reader: &mut Reader, subject: Vec<Expr>, sign: Comparison, other: &Expr) {
    subject.into_iter().for_each(|value| reader.claim(Claim::Holds(value.compare(sign, other.clone()))));
}

/// A formula with a comparison in it.
pub fn relation(reader: &mut Reader, found: &Match) -> Option<()> {
    let tokens: Vec<_> = found.each("relation").flatten().cloned().collect();
    if reader.now.place == Place::Input {
        reader.name_latest(&tokens);
    }
    let comparisons =
        tokens.iter().flat_map(|it| if let Kind::Relation(all) = &it.kind { all.clone() } else { Vec::new() });
    let comparisons: Vec<Expr> = comparisons.collect();
    let is_about_values = comparisons.iter().flat_map(terms::references).any(|name| reader.value(&name).is_some());
    let is_equation = comparisons.iter().all(|it| matches!(terms::sides(it), Some((_, Comparison::Equal, _))));
    let is_gcd = |part: &Expr| matches!(*part.term, Term::Call(Function::Gcd, _));
    let is_symmetry = |(a, _, b): (&Expr, Comparison, &Expr)| {
        let (own, other) = (terms::indices(a), terms::indices(b));
        own.len() == 2 && terms::base(a) == terms::base(b) && own.iter().rev().eq(other)
    };
    let is_rule = comparisons.iter().flat_map(Expr::parts).any(is_gcd)
        || comparisons.iter().filter_map(terms::sides).any(is_symmetry);
    // Within an explanation, most equations tell what a value means.
    if is_equation
        && !is_rule
        && (reader.now.explanation.is_some() || reader.now.is_story)
        && (reader.now.depth == 0 || !is_about_values || reader.now.is_story)
    {
        return Some(());
    }
    if reader.now.is_conditional
        && !reader.now.is_story
        && comparisons.iter().filter_map(terms::sides).any(|(lower, ..)| reader.value(&bare(lower)).is_some())
    {
        reader.leave(tokens[0].span.clone());
    }
    comparisons.into_iter().for_each(|comparison| reader.claim(Claim::Holds(comparison)));
    Some(())
}

fn joined(found: &Match, label: &str, operator: Operator) -> Option<Expr> {
    let relations = found.each(label).flatten().filter_map(|token| match &token.kind {
        Kind::Relation(all) => all.iter().cloned().reduce(|a, b| a.binary(Operator::And, b)),
        _ => None,
    });
    relations.reduce(|a, b| a.binary(operator, b))
}

/// Relations of which one holds, or `x = 1 or 2` with further `values`.
pub fn either(reader: &mut Reader, found: &Match) -> Option<()> {
    let mut condition = joined(found, "relation", Operator::Or)?;
    let options: Vec<_> = condition.parts().into_iter().filter_map(terms::sides).collect();
    let is_choice = options.iter().all(|(value, sign, other)| {
        *value == options[0].0 && *sign == Comparison::Equal && terms::bases(other).is_empty()
    });
    if is_choice && options.len() > 1 && options.len() == found.each("relation").count() {
        condition = terms::within(options[0].0, Domain::Words(options.iter().map(|it| terms::literal(it.2)).collect()));
    } else if found.has("values") {
        let (value, first) = match (&*condition.term, terms::sides(&condition)) {
            (Term::Within { value, domain: Domain::Words(words), .. }, _) => (value, words.clone()),
            (_, Some((value, Comparison::Equal, first))) if terms::bases(first).is_empty() => {
                (value, vec![terms::literal(first)])
            }
            _ => return None,
        };
        condition = terms::within(value, Domain::Words([first, found.literals("values")].concat()));
    }
    reader.claim(Claim::Holds(condition));
    Some(())
}

/// A `conclusion` under a `premise`.
pub fn implication(reader: &mut Reader, found: &Match) -> Option<()> {
    let premise = joined(found, "premise", Operator::And)?;
    let conclusion = joined(found, "conclusion", if found.has("or") { Operator::Or } else { Operator::And })?;
    // `i != j` only says which pairs of positions are meant.
    let is_about_positions = terms::references(&premise).iter().any(|name| matches!(name.name(), Some("i" | "j")));
    if is_about_positions && terms::references(&premise).iter().all(|name| terms::indices(name).is_empty()) {
        reader.claim(Claim::Holds(premise));
        reader.claim(Claim::Holds(conclusion));
    } else {
        reader.claim(Claim::Holds(Term::If(premise, conclusion).into()));
    }
    Some(())
}

/// Some position meets the `condition`, or only one if that is `unique`.
pub fn exists(reader: &mut Reader, found: &Match) -> Option<()> {
    let count = Expr::call(Function::Count, [joined(found, "condition", Operator::And)?]);
    reader.claim(Claim::Holds(
        count.compare(if found.has("unique") { Comparison::Equal } else { Comparison::AtLeast }, 1),
    ));
    joined(found, "positions", Operator::And).into_iter().for_each(|range| reader.claim(Claim::Holds(range)));
    Some(())
}

/// A sign and a `bound`.
pub fn compare(reader: &mut Reader, found: &Match) -> Option<()> {
    let subject = reader.measured(found)?;
    let bound = found.term("bound")?;
    compare_subject(reader, subject.clone(), sign(found), &bound);
    reader.speak_of(subject);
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
    let subject = reader.said_of()?.into_iter().map(end).collect::<Option<_>>()?;
    compare_subject(reader, subject, sign(found), &Term::Text(symbol).into());
    Some(())
}

/// The `length` of the subject is `odd`, or else even.
pub fn parity(reader: &mut Reader, found: &Match) -> Option<()> {
    let remainders = reader.measured(found)?.into_iter().map(|length| length % 2).collect();
    compare_subject(reader, remainders, Comparison::Equal, &i128::from(found.has("odd")).into());
    Some(())
}

/// No number of the input starts with a zero.
pub fn plain_numbers(reader: &mut Reader, _: &Match) -> Option<()> {
    reader.speak_of(reader.values.iter().map(|value| value.name.clone()).collect());
    reader.describe(Property::NoLeadingZero)
}

/// The two subjects, or their `length`s, are equal.
pub fn alike(reader: &mut Reader, found: &Match) -> Option<()> {
    let [first, second] = &reader.measured(found)?[..] else { return None };
    reader.claim(Claim::Holds(first.clone().compare(Comparison::Equal, second.clone())));
    Some(())
}

/// From `lo` to `hi`, or in a `range`.
pub fn between(reader: &mut Reader, found: &Match) -> Option<()> {
    let range = found.term("lo").zip(found.term("hi")).map(|(lo, hi)| terms::run(lo, hi)).or(found.term("range"))?;
    for value in reader.measured(found)? {
        terms::between(&value, &range)?.into_iter().for_each(|condition| reader.claim(Claim::Holds(condition)));
    }
    Some(())
}

/// A sort and qualities, said of the subject.
pub fn qualities(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.said_of()?;
    describe_subject(reader, found)
}

/// Claims whatever adjectives and sort the phrase has.
pub(super) fn describe_subject(reader: &mut Reader, found: &Match) -> Option<()> {
    let subject = reader.subject.clone();
    if sort(found) != Sort::Unknown && subject.iter().all(|it| terms::base(it).is_some()) {
        for value in reader
            .values
            .iter_mut()
            .filter(|it| it.sort == Sort::Unknown && subject.iter().any(|name| it.is_called(name)))
        {
            value.sort = sort(found);
        }
        if reader.has_diagram || !reader.now.is_declaring {
            reader.describe(Property::Sort(sort(found)))?;
        }
    }
    let bounds = [
        ("positive", (Comparison::AtLeast, 1)),
        ("non_negative", (Comparison::AtLeast, 0)),
        ("negative", (Comparison::AtMost, -1)),
        ("non_zero", (Comparison::Unequal, 0)),
    ];
    for (sign, bound) in found.chosen(&bounds) {
        let is_strict = sort(found) == Sort::Decimal && bound == 1;
        let (sign, bound) = if is_strict { (Comparison::Greater, 0) } else { (sign, bound) };
        compare_subject(reader, subject.clone(), sign, &bound.into());
    }
    for remainder in found.chosen(&[("even", 0), ("odd", 1)]) {
        compare_subject(
            reader,
            subject.iter().map(|it| it.clone() % 2).collect(),
            Comparison::Equal,
            &remainder.into(),
        );
    }
    if let Some(ceiling) = found.term("ceiling") {
        compare_subject(reader, subject.clone(), Comparison::AtMost, &ceiling);
    }
    if let Some(length) = found.term("stated_length") {
        let lengths = subject.iter().map(|it| Expr::call(Function::Len, [bare(it)])).collect();
        compare_subject(reader, lengths, Comparison::Equal, &length);
    }
    if found.has("interval") && !found.has("permutation") {
        between(reader, found)?;
    }
    if found.has("non_empty") {
        let lengths = subject.iter().map(|it| Expr::call(Function::Len, [bare(it)])).collect();
        compare_subject(reader, lengths, Comparison::AtLeast, &1.into());
    }
    if found.has("prime") {
        subject.iter().for_each(|it| reader.claim(Claim::Holds(Expr::call(Function::Prime, [it.clone()]))));
    }
    if found.has("coprime") {
        (subject.len() == 2).then_some(())?;
        reader.claim(Claim::Holds(Expr::call(Function::Gcd, subject.clone()).compare(Comparison::Equal, 1)));
    }
    if found.has("distinct") {
        // "All the x and y are distinct" may be about each line, about pairs, or about all of them together.
        let is_column = |name: &Expr| reader.value(name).is_some_and(|it| it.is_repeated) && !terms::is_run(name);
        if reader.now.is_of_all && subject.len() > 1 && subject.iter().all(is_column) {
            reader.leave(found.all()[0].span.clone());
        }
        reader.claim(Claim::Distinct(subject));
    }
    let orders = [
        ("increasing", Property::Ordered(Order::Ascending, true)),
        ("decreasing", Property::Ordered(Order::Descending, true)),
        ("ascending", Property::Ordered(Order::Ascending, false)),
        ("descending", Property::Ordered(Order::Descending, false)),
        ("permutation", Property::Permutation(permuted(found))),
        ("brackets", Property::Brackets),
        ("no_leading_zero", Property::NoLeadingZero),
    ];
    let letters = alphabet(found).map(Property::Letters);
    found.chosen(&orders).into_iter().chain(letters).try_for_each(|property| reader.describe(property))
}

fn permuted(found: &Match) -> Option<Expr> {
    found.term("lo").zip(found.term("hi")).map(|(lo, hi)| terms::run(lo, hi)).or(found.term("range"))
}

/// As `a-z`.
fn is_span(symbol: &str) -> bool {
    matches!(symbol.as_bytes(), [_, b'-', _])
}

/// The letters of the classes that are named, of each `span`, and of each `symbol`.
fn alphabet(found: &Match) -> Option<String> {
    let (lower, upper) = (found.has("lower"), found.has("upper"));
    let either_case = found.has("latin") && !lower && !upper;
    let classes = [("a-z", lower || either_case), ("A-Z", upper || either_case), ("0-9", found.has("digits"))];
    let mut spans: String = classes.iter().filter(|(_, is_named)| *is_named).map(|(span, _)| *span).collect();
    // In "uppercase letters `L` and `R`", the class only says what they are.
    if found.has("namely") {
        spans.clear();
    }
    spans.extend(found.chosen(&[
        ("binary", "01"),
        ("space", " "),
        ("dot", "."),
        ("parentheses", "()"),
        ("question", "?"),
    ]));
    spans.extend(found.literals("span").chunks(2).map(|ends| ends.join("-")));
    let symbols = found.literals("symbol");
    spans.extend(symbols.iter().filter(|it| is_span(it)).cloned());
    let Domain::Letters(mut letters) = Domain::alphabet(&spans) else { return None };
    if let [first, last] =
        found.terms("code").iter().filter_map(|code| u8::try_from(code.constant()?).ok()).collect::<Vec<_>>()[..]
    {
        letters
            .extend((first..=last).filter(u8::is_ascii_graphic).map(char::from).chain((first == b' ').then_some(' ')));
    }
    for symbol in symbols.iter().filter(|it| !is_span(it)) {
        letters.extend(symbol.chars().filter(|letter| !letters.contains(*letter)).collect::<Vec<_>>());
    }
    (!letters.is_empty()).then_some(letters)
}

/// "Consists of" some letters, perhaps `count` of them.
pub fn consists(reader: &mut Reader, found: &Match) -> Option<()> {
    let subject: Vec<_> = reader.said_of()?.iter().map(bare).collect();
    // Words are a choice, and no alphabet.
    let is_letter = |symbol: &String| symbol.chars().count() == 1 || is_span(symbol);
    (found.has("anagram") || found.has("together") || found.literals("symbol").iter().all(is_letter)).then_some(())?;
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
    relation(reader, found)?;
    alphabet(found).map_or(Some(()), |letters| reader.describe(Property::Letters(letters)))
}

/// The same, of the strings with these `names`.
pub fn named_consists(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.speak_of(found.terms("names"));
    consists(reader, found)
}

/// One of some `values`.
pub fn one_of(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.said_of()?.iter().all(|it| terms::base(it).is_some()).then_some(())?;
    reader.describe(Property::OneOf(found.literals("values")))
}

/// A multiple of the `bound`, or with `divides` a divisor of it.
pub fn divisible(reader: &mut Reader, found: &Match) -> Option<()> {
    let other = found.term("bound")?;
    let remainder = |value: Expr| if found.has("divides") { other.clone() % value } else { value % other.clone() };
    let remainders = reader.said_of()?.into_iter().map(remainder).collect();
    compare_subject(
        reader,
        remainders,
        if found.has("not") { Comparison::Unequal } else { Comparison::Equal },
        &0.into(),
    );
    Some(())
}

/// `count` decimal places, exactly or `at_most`.
pub fn places(reader: &mut Reader, found: &Match) -> Option<()> {
    let count = u32::try_from(found.term("count")?.constant()?).ok().filter(|count| *count <= 18)?;
    reader.describe(Property::Places(if found.has("at_most") { 0 } else { count }, count))
}

/// Each `symbol` appears `count` times, or once, in the subject or else in the grid.
pub fn occurs(reader: &mut Reader, found: &Match) -> Option<()> {
    let within = found.term("within").or_else(|| reader.said_of().filter(|_| found.has("own"))?.first().map(bare));
    let count = found.term("count").unwrap_or(1.into());
    let sign = if found.has("some") { Comparison::AtLeast } else { sign(found) };
    for symbol in found.literals("symbol") {
        let letter = symbol.parse().ok()?;
        reader.claim(Claim::Occurs { letter, within: within.clone(), sign, count: count.clone() });
    }
    Some(())
}

fn shapes(found: &Match) -> Vec<Shape> {
    let (loops, repeats) = match found.has("allowed") {
        true => (Shape::Loops, Shape::RepeatedEdges),
        false => (Shape::NoLoops, Shape::NoRepeatedEdges),
    };
    [found.chosen(&SHAPES), found.chosen(&[("loops", loops), ("repeats", repeats)])].concat()
}

/// What the graph is. `loops` and `repeats` are ruled out, unless they are `allowed`.
pub fn graph(reader: &mut Reader, found: &Match) -> Option<()> {
    (!reader.now.is_conditional).then_some(())?;
    if found.has("tree") && found.has("directed") {
        reader.claim(Claim::Shape(Shape::Rooted));
    }
    shapes(found).into_iter().for_each(|shape| reader.claim(Claim::Shape(shape)));
    Some(())
}

/// The same in passing, as in "the number of vertices of the tree".
pub fn passing_graph(reader: &mut Reader, found: &Match) -> Option<()> {
    shapes(found).into_iter().for_each(|shape| reader.hint(Claim::Shape(shape)));
    Some(())
}

/// A quality that only a list can have.
pub fn list_quality(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_list = |name: &Expr| reader.value(name).is_some_and(|value| value.is_list());
    let subject = reader.said_of()?;
    (subject.iter().all(is_list) && (subject.len() == 1 || reader.now.clause.is_some()))
        .then(|| describe_subject(reader, found))?
}

/// Some query has the `tag`, a number or an ordinal.
pub fn asked(reader: &mut Reader, found: &Match) -> Option<()> {
    let tag = found.term("tag").map(|tag| terms::literal(&tag)).or(found.literals("tag").pop())?;
    reader.claim(Claim::Asked(tag));
    Some(())
}

/// There is a path `from` one vertex `to` another.
pub fn reaches(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.claim(Claim::Reaches(found.term("from")?, found.term("to")?));
    Some(())
}

/// No three of the `points` lie on a line.
pub fn noncollinear(reader: &mut Reader, found: &Match) -> Option<()> {
    super::subject(reader, found)?;
    reader.claim(Claim::Noncollinear(reader.subject.first().filter(|it| terms::references(it).len() == 2)?.clone()));
    Some(())
}
