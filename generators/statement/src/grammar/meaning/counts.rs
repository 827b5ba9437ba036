//! Phrases that say how many items or letters are of some kind.

use duipai_generators::syntax::{Comparison, Expr, Function, Operator, Term};

use super::formulas::{comparisons, counted_condition};
use super::nouns::{has, is_text, words};
use super::predicates::sign;
use crate::claim::{Claim, Force};
use crate::grammar::Reader;
use crate::grammar::pattern::Match;
use crate::layout::Value;
use crate::terms;

/// The `count`, or `twice`, or else one.
pub(super) fn amount(found: &Match) -> Expr {
    found.term("count").unwrap_or((1 + i128::from(found.has("twice"))).into())
}

fn claim_count(reader: &mut Reader, found: &Match, condition: Expr) {
    reader.claim(Claim::Holds(Expr::call(Function::Count, [condition]).compare(sign(found), amount(found))));
}

/// So many of the `positions` meet the `condition`.
pub fn so_many_positions(reader: &mut Reader, found: &Match) -> Option<()> {
    claim_count(reader, found, counted_condition(reader, found)?);
    comparisons(found, "positions").into_iter().for_each(|range| reader.claim(Claim::Holds(range)));
    Some(())
}

/// So many items of the list that it is `within` equal the `value`.
pub fn appears(reader: &mut Reader, found: &Match) -> Option<()> {
    let list = found.term("within").filter(|name| reader.value(name).is_some_and(|it| it.is_list()))?;
    let item = Expr::item(terms::base(&list)?, terms::POSITION);
    claim_count(reader, found, item.compare(Comparison::Equal, found.term("value")?));
    Some(())
}

/// So many of the values, or of the items of a list, are `even`, `odd`, `positive`, or compared with a `bound`.
pub fn some_of(reader: &mut Reader, found: &Match) -> Option<()> {
    let test = |value: Expr| match found.chosen(&[("even", 0), ("odd", 1)]).pop() {
        Some(remainder) => Some((value % 2).compare(Comparison::Equal, remainder)),
        None if found.has("positive") => Some(value.compare(Comparison::Greater, 0)),
        None => {
            let own = [("differs", Comparison::Unequal), ("exceeds", Comparison::Greater)];
            Some(value.compare(found.chosen(&own).pop().unwrap_or(Comparison::Equal), found.term("bound")?))
        }
    };
    let values = reader.referent(found)?;
    let lists: Vec<bool> = values.iter().map(|it| Some(reader.value(it)?.is_list())).collect::<Option<_>>()?;
    if let ([list], [true]) = (&values[..], &lists[..]) {
        let is_flat = terms::indices(list).len() <= 1;
        claim_count(reader, found, test(Expr::item(terms::base(list).filter(|_| is_flat)?, "i"))?);
    } else {
        let is_any = sign(found) == Comparison::AtLeast && amount(found) == 1.into() && values.len() > 1;
        let options: Vec<Expr> = values.into_iter().map(test).collect::<Option<_>>().filter(|_| is_any)?;
        reader.claim(Claim::Holds(options.into_iter().reduce(|a, b| a.binary(Operator::Or, b))?));
    }
    Some(())
}

/// So many letters of the string that they are `within`, or of the only one, are the `symbol` or `differs` from it.
pub fn some_letters(reader: &mut Reader, found: &Match) -> Option<()> {
    let letter = Expr::item(reader.lone_string(found.term("within"))?.base(), terms::POSITION);
    let symbol = found.literals("symbol").pop().filter(|it| it.len() == 1)?;
    let sign = if found.has("differs") { Comparison::Unequal } else { Comparison::Equal };
    claim_count(reader, found, letter.compare(sign, Term::Text(symbol)));
    Some(())
}

/// Each `value` is an item of the last list.
pub fn are_among(reader: &mut Reader, found: &Match) -> Option<()> {
    let [list] = &reader.last_lists()?[..] else { return None };
    for value in found.terms("value") {
        let is_it = Expr::item(terms::base(list)?, terms::POSITION).compare(Comparison::Equal, value);
        reader.claim(Claim::Holds(Expr::call(Function::Count, [is_it]).compare(Comparison::AtLeast, 1)));
    }
    Some(())
}

/// So many `member`s are of each `kind`, where one list gives the kind of each member.
pub fn of_each_kind(reader: &mut Reader, found: &Match) -> Option<()> {
    let (kind, member) = (words(found, "kind").pop()?, words(found, "member").pop()?);
    let is_of_members = |it: &Value| reader.is_list_of(it, member) || has(&it.description, member);
    let gives_kind = |it: &Value| {
        let own = reader.own_words(it);
        let head = own.split(|word| ["of", "in", "that", "which"].contains(&word.as_str())).next();
        it.is_list()
            && is_of_members(it)
            && head.is_some_and(|head| has(head, kind))
            && !reader.is_amount_of(it, member)
    };
    let only_string =
        || reader.values_where(is_text).filter(|_| reader.values.len() == 1 && !reader.values[0].is_repeated);
    let is_said_of_letters = ["team", "type", "kind", "color", "colour"].contains(&kind);
    let [list] = reader.values_where(gives_kind).or_else(|| only_string().filter(|_| is_said_of_letters))?[..] else {
        return None;
    };
    found.run().is_none_or(|range| reader.has_range(&list.name, &range)).then_some(())?;
    // If some value counts the kinds, the list must run over just those.
    let counter = reader.values.iter().find(|it| !it.is_list() && reader.is_amount_of(it, kind));
    counter.is_none_or(|it| reader.has_range(&list.name, &terms::run(1.into(), it.name.clone()))).then_some(())?;
    reader.claim(Claim::Frequency { list: list.name.clone(), sign: sign(found), count: amount(found) });
    Some(())
}

impl Reader {
    /// Makes one claim of `count(a_i = k) <= 2` and `1 <= k <= n`, where k runs over all that an item may be.
    pub(in crate::grammar) fn gather_frequency(&mut self) -> Option<()> {
        let [_, _, _, ..] = self.now.reading.claims[..] else { return None };
        let comparisons = || {
            self.now.reading.claims.iter().enumerate().filter_map(|(at, claim)| match claim {
                (Claim::Holds(condition), Force::Firm) => Some((at, condition)),
                _ => None,
            })
        };
        let (at, (list, number, sign, count)) = comparisons().find_map(|(at, it)| Some((at, counted_equation(it)?)))?;
        self.value(number).is_none().then_some(())?;
        let bounds = || {
            comparisons().filter_map(|(at, it)| Some((at, terms::sides(it)?))).filter(|it| it.1.1 == Comparison::AtMost)
        };
        let (lower, (lo, ..)) = bounds().find(|(_, (.., upper))| *upper == number)?;
        let (upper, (.., hi)) = bounds().find(|(_, (lower, ..))| *lower == number)?;
        self.has_range(list, &terms::run(lo.clone(), hi.clone())).then_some(())?;
        let frequency = Claim::Frequency { list: list.clone(), sign, count: count.clone() };
        let claims = &mut self.now.reading.claims;
        claims[at].0 = frequency;
        claims.remove(lower.max(upper));
        claims.remove(lower.min(upper));
        Some(())
    }
}

/// The `a_i`, `k`, sign and `c` of `count(a_i = k) <= c`.
fn counted_equation(condition: &Expr) -> Option<(&Expr, &Expr, Comparison, &Expr)> {
    let Term::Compare(counted, links) = &*condition.term else { return None };
    let (Term::Call(Function::Count, inner), [(sign, count)]) = (&*counted.term, &links[..]) else { return None };
    let (a, Comparison::Equal, b) = terms::sides(inner.first()?)? else { return None };
    let (item, number) = if b.name().is_some() { (a, b) } else { (b, a) };
    (terms::indices(item).len() == 1 && number.name().is_some()).then_some((item, number, *sign, count))
}
