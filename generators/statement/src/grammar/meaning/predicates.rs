//! Phrases that say something of the subject.

use duipai_generators::syntax::{Comparison, Expr, Function, Operator, Order, Term};

use super::counts::amount;
use super::letters::{alphabet, has_stray_clause};
use super::subjects::bare;
use super::values::sort;
use crate::claim::{Claim, Force, Property};
use crate::grammar::Reader;
use crate::grammar::pattern::Match;
use crate::layout::Sort;
use crate::terms;
use crate::text::{Kind, Token};

const SIGNS: [(&str, Comparison); 6] = [
    ("at_most", Comparison::AtMost),
    ("at_least", Comparison::AtLeast),
    ("less", Comparison::Less),
    ("greater", Comparison::Greater),
    ("unequal", Comparison::Unequal),
    ("equal", Comparison::Equal),
];

pub(super) fn sign(found: &Match) -> Comparison {
    found.chosen(&SIGNS).first().copied().unwrap_or(Comparison::Equal)
}

impl Reader {
    pub(super) fn said_of(&self) -> Option<Vec<Expr>> {
        self.now.has_subject.then(|| self.subject.clone())
    }

    pub(super) fn describe(&mut self, property: Property) -> Option<()> {
        self.said_of()?.iter().for_each(|value| self.claim(Claim::Is(bare(value), property.clone())));
        Some(())
    }

    /// The subject, or its `length` or `absolute` value.
    fn measured(&mut self, found: &Match) -> Option<Vec<Expr>> {
        let function = found.chosen(&[("length", Function::Len), ("absolute", Function::Abs)]).first().copied();
        let is_total = |it: &Expr| it.parts().iter().any(|part| matches!(*part.term, Term::Call(Function::Len, _)));
        let measure = |value: Expr| match function {
            Some(function) if bare(&value) == value && !is_total(&value) => Expr::call(function, [value]),
            _ => value,
        };
        Some(self.said_of()?.into_iter().map(measure).collect())
    }
}

pub(super) fn compare_subject(reader: &mut Reader, subject: Vec<Expr>, sign: Comparison, other: &Expr) {
    subject.into_iter().for_each(|value| reader.claim(Claim::Holds(value.compare(sign, other.clone()))));
}

/// A sign and a `bound`. One that is `of_string` names a string, or else its length.
pub fn compare(reader: &mut Reader, found: &Match) -> Option<()> {
    let subject = reader.measured(found)?;
    let bound = found.term("bound")?;
    let is_string = found.has("of_string") && reader.value(&bound).is_some_and(|it| it.sort == Sort::Text);
    let bound = if is_string { Expr::call(Function::Len, [bound]) } else { bound };
    compare_subject(reader, subject.clone(), sign(found), &bound);
    reader.speak_of(subject);
    describe_unit(reader, found)
}

/// The same where the bound is the length or the total of an `other` value, whichever the subject is.
pub fn compare_alike(reader: &mut Reader, found: &Match) -> Option<()> {
    let [own] = &reader.said_of()?[..] else { return None };
    let Term::Call(function, _) = &*own.term else { return None };
    (!found.has("of_total") || *function == Function::Sum).then_some(())?;
    reader.claim(Claim::Holds(own.clone().compare(sign(found), Expr::call(*function, [found.term("other")?]))));
    Some(())
}

/// The same within an explanation, where it is clear only of one value, or of `all`.
pub fn compare_explained(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_clear = reader.now.reading.values.len() == 1 || found.has("all");
    (is_clear && !reader.now.is_conditional).then(|| compare(reader, found))?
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

/// The subjects, their `length`s or their `parity`, are equal.
pub fn alike(reader: &mut Reader, found: &Match) -> Option<()> {
    let subject = reader.measured(found)?;
    if let [only] = &subject[..] {
        let is_of_lines = *only == terms::length(&bare(only)) && reader.value(&bare(only))?.is_repeated;
        reader.speak_of(subject.clone());
        return (is_of_lines && !found.has("parity")).then(|| reader.describe(Property::SameLength))?;
    }
    let compared = |it: &Expr| if found.has("parity") { it.clone() % 2 } else { it.clone() };
    for pair in subject.windows(2) {
        reader.claim(Claim::Holds(compared(&pair[0]).compare(Comparison::Equal, compared(&pair[1]))));
    }
    reader.speak_of(subject);
    Some(())
}

/// From `lo` to `hi`, or in a `range`.
pub fn between(reader: &mut Reader, found: &Match) -> Option<()> {
    let range = found.run()?;
    for value in reader.measured(found)? {
        terms::between(&value, &range)?.into_iter().for_each(|condition| reader.claim(Claim::Holds(condition)));
    }
    describe_unit(reader, found)
}

/// A range in the explanation of a line's one value. It may be of something else, so it only fills a gap.
pub fn explained_range(reader: &mut Reader, found: &Match) -> Option<()> {
    let [id] = reader.now.reading.values[..] else { return None };
    let number = Some(&reader.values[id]).filter(|it| !matches!(it.sort, Sort::Text | Sort::Letter))?;
    terms::between(&number.name, &found.run()?)?.into_iter().for_each(|it| reader.hint(Claim::Holds(it)));
    Some(())
}

/// "Zeros or ones".
pub fn bits(reader: &mut Reader, _: &Match) -> Option<()> {
    reader.describe(Property::OneOf(vec!["0".into(), "1".into()]))
}

/// The alphabet that the `unit` of a length names, as "lowercase letters" does.
fn describe_unit(reader: &mut Reader, found: &Match) -> Option<()> {
    alphabet(found).filter(|_| found.has("unit")).map_or(Some(()), |it| reader.describe(Property::Letters(it)))
}

/// A sort and qualities, said of the subject.
pub fn qualities(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.said_of()?;
    describe_subject(reader, found)
}

/// Claims whatever adjectives and sort the phrase has.
pub(in crate::grammar) fn describe_subject(reader: &mut Reader, found: &Match) -> Option<()> {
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
        // Of "positive integers" and `0 <= k`, the formula is the one that tests are made by.
        let open = subject.iter().filter(|it| bound != 1 || !is_said_to_reach_zero(it, found));
        compare_subject(reader, open.cloned().collect(), sign, &bound.into());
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
        let measured =
            |it: &Expr| if found.has("of_length") { Expr::call(Function::Len, [bare(it)]) } else { it.clone() };
        compare_subject(reader, subject.iter().map(measured).collect(), sign(found), &ceiling);
    }
    if found.has("option") {
        reader.describe(Property::OneOf(found.literals("option")))?;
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
    if found.has("composite") {
        let primes = subject.iter().map(|it| Expr::call(Function::Prime, [it.clone()])).collect();
        compare_subject(reader, primes, Comparison::Equal, &0.into());
        compare_subject(reader, subject.clone(), Comparison::AtLeast, &4.into());
    }
    if found.has("power_of_two") {
        (found.term("base")? == 2.into()).then_some(())?;
        reader.describe(Property::OneOf((0..i64::BITS - 1).map(|bits| (1i64 << bits).to_string()).collect()))?;
    }
    if found.has("square") {
        subject.iter().for_each(|it| reader.claim(Claim::Holds(Expr::call(Function::Square, [it.clone()]))));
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
        // "All the numbers are distinct" of several arrays is more than each of them.
        let is_row = |name: &Expr| reader.value(name).is_some_and(|it| it.is_repeated && it.length.is_some());
        let is_named = |token: &Token| token.term().and_then(terms::base).is_some();
        if reader.now.is_of_all && subject.iter().any(is_row) && !found.tokens.iter().any(is_named) {
            let is_of_strings = |name: &Expr| reader.value(name).is_some_and(|it| it.sort == Sort::Letter);
            subject.iter().all(is_of_strings).then_some(())?;
        }
        reader.claim(Claim::Distinct(subject));
    }
    let orders = [
        ("increasing", Property::Ordered(Order::Ascending, true)),
        ("decreasing", Property::Ordered(Order::Descending, true)),
        ("ascending", Property::Ordered(Order::Ascending, false)),
        ("descending", Property::Ordered(Order::Descending, false)),
        ("permutation", Property::Permutation(found.run())),
        ("base_two", Property::Binary),
        ("brackets", Property::Brackets),
        ("palindrome", Property::Palindrome),
        ("no_leading_zero", Property::NoLeadingZero),
    ];
    let letters = alphabet(found).map(Property::Letters);
    found.chosen(&orders).into_iter().chain(letters).try_for_each(|property| reader.describe(property))
}

fn is_said_to_reach_zero(value: &Expr, found: &Match) -> bool {
    let relations = found.tokens.iter().flat_map(|it| if let Kind::Relation(all) = &it.kind { &all[..] } else { &[] });
    relations.filter_map(terms::sides).any(|(least, sign, own)| {
        *least == 0.into()
            && sign == Comparison::AtMost
            && terms::base(own).is_some_and(|it| Some(it) == terms::base(value))
    })
}

/// One of some `values`.
pub fn one_of(reader: &mut Reader, found: &Match) -> Option<()> {
    let subject = reader.said_of().filter(|_| !has_stray_clause(found))?;
    if subject.iter().all(|it| terms::base(it).is_some()) {
        return reader.describe(Property::OneOf(found.literals("values")));
    }
    let ([formula], numbers) = (&subject[..], found.terms("values")) else { return None };
    (numbers.len() == found.literals("values").len()).then_some(())?;
    let options = numbers.into_iter().map(|number| formula.clone().compare(Comparison::Equal, number));
    reader.claim(Claim::Holds(options.reduce(|a, b| a.binary(Operator::Or, b))?));
    Some(())
}

/// The value with these `names` is the `bound` or its negative.
pub fn either_sign(reader: &mut Reader, found: &Match) -> Option<()> {
    let bound = found.term("bound")?.constant()?;
    reader.claim(Claim::Is(found.term("names")?, Property::OneOf(vec![(-bound).to_string(), bound.to_string()])));
    Some(())
}

/// The subject is a `power` of two, whose exponent is any that the `relation` allows.
pub fn power_of_two(reader: &mut Reader, found: &Match) -> Option<()> {
    let exponent = found.term("exponent").filter(|name| reader.value(name).is_none())?;
    (found.term("power")? == Expr::from(2).binary(Operator::Pow, exponent.clone())).then_some(())?;
    let mut exponents = i128::from(found.has("positive"))..=62;
    for bound in super::formulas::comparisons(found, "relation") {
        let (lower, Comparison::AtMost, upper) = terms::sides(&bound)? else { return None };
        exponents = match *lower == exponent {
            true => *exponents.start()..=upper.constant()?.min(*exponents.end()),
            false => lower.constant().filter(|_| *upper == exponent)?.max(*exponents.start())..=*exponents.end(),
        };
    }
    reader.describe(Property::OneOf(exponents.map(|bits| (1i64 << bits).to_string()).collect()))
}

/// A multiple of each `bound`, or with `divides` a divisor of it.
pub fn divisible(reader: &mut Reader, found: &Match) -> Option<()> {
    let (subject, others) = (reader.said_of()?, found.terms("bound"));
    let pairs = subject.iter().flat_map(|value| others.iter().map(|other| (value.clone(), other.clone())));
    let remainders =
        pairs.map(|(value, other)| if found.has("divides") { other % value } else { value % other }).collect();
    compare_subject(
        reader,
        remainders,
        if found.has("not") { Comparison::Unequal } else { Comparison::Equal },
        &0.into(),
    );
    Some(())
}

/// The last digits of a number are, or are `unequal` to, the `ending`.
pub fn ends_in(reader: &mut Reader, found: &Match) -> Option<()> {
    let subject = reader.said_of()?;
    subject.iter().all(|it| reader.value(it).is_some_and(|value| value.sort == Sort::Integer)).then_some(())?;
    let written = found.each("ending").flatten().next()?;
    let ending = found.term("ending").filter(|it| it.to_string() == written.written)?;
    let modulus = 10i128.checked_pow(written.written.len() as u32)?;
    compare_subject(reader, subject.into_iter().map(|it| it % modulus).collect(), sign(found), &ending);
    Some(())
}

/// From `lo` to `hi`, or else the `exception`.
pub fn between_or(reader: &mut Reader, found: &Match) -> Option<()> {
    let (range, exception) = (found.run()?, found.term("exception")?);
    for value in reader.said_of()? {
        let [lower, upper] = terms::between(&value, &range)?;
        let is_excepted = value.compare(Comparison::Equal, exception.clone());
        reader.claim(Claim::Holds(lower.binary(Operator::And, upper).binary(Operator::Or, is_excepted)));
    }
    Some(())
}

/// All that the sentence says of its subject holds of the `name` too.
pub fn likewise(reader: &mut Reader, found: &Match) -> Option<()> {
    let ([subject], other) = (&reader.said_of()?[..], found.term("name")?) else { return None };
    let swapped = |expr: &Expr| terms::replaced(expr, &mut |part| (part == subject).then(|| other.clone()));
    let copy = |(claim, _): &(Claim, Force)| match claim {
        Claim::Holds(condition) => Some(Claim::Holds(swapped(condition))),
        Claim::Is(value, property) => Some(Claim::Is(swapped(value), property.clone())),
        _ => None,
    };
    let copies: Vec<Claim> = reader.now.reading.claims.iter().map(copy).collect::<Option<_>>()?;
    copies.into_iter().for_each(|claim| reader.claim(claim));
    Some(())
}

/// `count` decimal places, exactly or `at_most`.
pub fn places(reader: &mut Reader, found: &Match) -> Option<()> {
    let count = u32::try_from(found.term("count")?.constant()?).ok().filter(|count| *count <= 18)?;
    reader.describe(Property::Places(if found.has("at_most") { 0 } else { count }, count))
}

/// The items or letters of the subject, or of the list that they are `within`, are not all equal, or are `unsorted`.
pub fn varies(reader: &mut Reader, found: &Match) -> Option<()> {
    let list = found.term("within").or_else(|| reader.said_of()?.pop()).or_else(|| reader.only_list()?.pop())?;
    let value = reader.value(&list).filter(|it| it.is_repeated != (it.length.is_some() || it.sort == Sort::Text))?;
    let item = |index: Expr| Expr::item(value.base(), index);
    // Outside a guarantee, "not sorted" may mean that it need not be.
    (!found.has("unsorted") || reader.now.is_promise).then_some(())?;
    let sign = if found.has("unsorted") { Comparison::Greater } else { Comparison::Unequal };
    let differs = item(terms::POSITION.into()).compare(sign, item(Expr::from(terms::POSITION) + 1));
    reader.claim(Claim::Holds(Expr::call(Function::Count, [differs]).compare(Comparison::AtLeast, 1)));
    Some(())
}

/// Two totals, each with its own `bound`.
pub fn compare_each(reader: &mut Reader, found: &Match) -> Option<()> {
    let (subject, bounds) = (reader.said_of()?, found.terms("bound"));
    (subject.len() == bounds.len()).then_some(())?;
    subject.into_iter().zip(bounds).for_each(|(it, bound)| reader.claim(Claim::Holds(it.compare(sign(found), bound))));
    Some(())
}

/// Each number appears `count` times, `twice` or once in the list that it is `within`, or else in the last one.
pub fn frequency(reader: &mut Reader, found: &Match) -> Option<()> {
    let implied = || if found.has("strings") { reader.referent(found) } else { reader.last_lists() };
    let lists = found.term("within").map(|name| vec![name]).or_else(implied)?;
    let [list] = &lists[..] else { return None };
    let list = &if found.has("in_each") { Expr::item(terms::base(list)?, terms::POSITION) } else { list.clone() };
    // The notation counts the numbers of the list's own range.
    let is_of_own_range = found.run().map(|range| reader.has_range(list, &range));
    if is_of_own_range.is_none()
        && sign(found) == Comparison::Equal
        && amount(found) == 1.into()
        && !found.has("strings")
    {
        reader.claim(Claim::Distinct(lists));
        return Some(());
    }
    if let Some(exempt) = found.run().and_then(|range| reader.sole_exception(list, &range)) {
        let is_once = sign(found) == Comparison::AtMost && amount(found) == 1.into();
        return is_once.then(|| reader.claim(Claim::Is(list.clone(), Property::DistinctBut(exempt))));
    }
    is_of_own_range.unwrap_or(sign(found) == Comparison::AtMost).then_some(())?;
    reader.claim(Claim::Frequency { list: list.clone(), sign: sign(found), count: amount(found) });
    Some(())
}

/// A quality that only a list can have.
pub fn list_quality(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_list = |name: &Expr| reader.value(name).is_some_and(|value| value.is_list());
    let subject = reader.said_of()?;
    (subject.iter().all(is_list) && (subject.len() == 1 || reader.now.clause.is_some()))
        .then(|| describe_subject(reader, found))?
}
