//! Phrases that are made of formulas.

use duipai_generators::syntax::{Comparison, Domain, Expr, Function, Operator, Term};

use super::subjects::bare;
use crate::claim::Claim;
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::terms;
use crate::text::{Kind, Token};

const CLAUSE_STARTS: [&str; 6] = [",", "and", "where", "with", "且", "中"];

pub(super) fn comparisons(found: &Match, label: &str) -> Vec<Expr> {
    let own = |token: &Token| if let Kind::Relation(all) = &token.kind { all.clone() } else { Vec::new() };
    found.each(label).flatten().flat_map(own).collect()
}

/// Whether the last clause of the sentence says no more than `a_1 = 0`, of a list.
fn fixes_item(reader: &Reader, found: &Match, comparisons: &[Expr]) -> bool {
    let is_item = |name: &Expr| !terms::indices(name).is_empty() && reader.value(name).is_none_or(|it| it.is_list());
    let is_fixed = |name: &Expr| {
        is_item(name) && !terms::indices(name).iter().flat_map(terms::bases).any(|it| it == "i" || it == "j")
    };
    let is_on_items =
        comparisons.iter().flat_map(terms::references).all(|name| is_fixed(&name) && !terms::is_run(&name));
    let opens = found.tokens[..found.span.start].last().is_some_and(|it| CLAUSE_STARTS.contains(&it.word.as_str()));
    let ends = found.tokens[found.span.end..].iter().all(|it| it.word == ".");
    is_on_items && opens && ends && reader.now.place.is_about_input() && !reader.now.is_conditional
}

/// A formula with a comparison in it.
pub fn relation(reader: &mut Reader, found: &Match) -> Option<()> {
    let tokens: Vec<_> = found.each("relation").flatten().cloned().collect();
    if reader.now.place == Place::Input {
        reader.name_latest(&tokens);
    }
    let comparisons = comparisons(found, "relation");
    let is_about_values = comparisons.iter().flat_map(terms::references).any(|name| reader.value(&name).is_some());
    let is_equation = comparisons.iter().all(|it| matches!(terms::sides(it), Some((_, Comparison::Equal, _))));
    let is_gcd = |part: &Expr| matches!(*part.term, Term::Call(Function::Gcd, _));
    let is_symmetry = |(a, _, b): (&Expr, Comparison, &Expr)| {
        let (own, other) = (terms::indices(a), terms::indices(b));
        own.len() == 2 && terms::base(a) == terms::base(b) && own.iter().rev().eq(other)
    };
    let is_rule = comparisons.iter().flat_map(Expr::parts).any(is_gcd)
        || fixes_item(reader, found, &comparisons)
        || comparisons.iter().filter_map(terms::sides).any(is_symmetry);
    let is_other_case = found.tokens[..found.span.start].last().is_some_and(|it| it.word == "otherwise");
    // Within an explanation, most equations tell what a value means.
    if is_equation
        && !is_rule
        && (reader.now.explanation.is_some() || reader.now.is_story)
        && (reader.now.depth == 0 || is_other_case || !is_about_values || reader.now.is_story)
    {
        return Some(());
    }
    // In "`p_i > 0` means a number", it is one of the cases.
    let mut after = found.tokens[found.span.end..].iter().filter(|it| it.word != ",").take(1);
    let is_case = after.any(|it| {
        ["mean", "denot", "indicat"].iter().any(|stem| it.word.starts_with(stem))
            || (it.word == "if" && is_equation && reader.now.explanation.is_some())
    });
    if is_case && comparisons.len() == 1 && (is_equation || reader.now.explanation.is_some()) && found.all().len() == 1
    {
        return Some(());
    }
    // In "all cells j with l <= j <= r", it tells what the values mean.
    let is_free = |name: &Expr| name.name().is_some() && reader.value(name).is_none();
    let is_row = |name: &Expr| reader.value(name).is_some_and(|value| value.is_repeated && value.length.is_none());
    if let [(lo, _, position), (again, _, hi)] = comparisons.iter().filter_map(terms::sides).collect::<Vec<_>>()[..]
        && reader.now.explanation.is_some()
        && reader.now.depth == 0
        && (position == again && is_free(position) && is_row(lo) && is_row(hi))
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

pub(super) fn joined(found: &Match, label: &str, operator: Operator) -> Option<Expr> {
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

/// The `a_{i,j}` of "if (i, j) != (k, l), then a_{i,j} != a_{k,l}".
fn unequal_cells<'a>(premise: &Expr, conclusion: &'a Expr) -> Option<&'a Expr> {
    let ((here, Comparison::Unequal, there), (cell, Comparison::Unequal, other)) =
        (terms::sides(premise)?, terms::sides(conclusion)?)
    else {
        return None;
    };
    let is_at = |cell: &Expr, place: &Expr| *place == Term::Tuple(terms::indices(cell).into()).into();
    (terms::base(cell) == terms::base(other) && is_at(cell, here) && is_at(other, there)).then_some(cell)
}

/// A `conclusion` under a `premise`.
pub fn implication(reader: &mut Reader, found: &Match) -> Option<()> {
    let premise = joined(found, "premise", Operator::And)?;
    let conclusion = joined(found, "conclusion", if found.has("or") { Operator::Or } else { Operator::And })?;
    // `i != j` only says which pairs of positions are meant.
    let is_about_positions = terms::references(&premise).iter().any(|name| matches!(name.name(), Some("i" | "j")));
    if let Some(cell) = unequal_cells(&premise, &conclusion) {
        reader.claim(Claim::Distinct(vec![cell.clone()]));
    } else if is_about_positions && terms::references(&premise).iter().all(|name| terms::indices(name).is_empty()) {
        reader.claim(Claim::Holds(premise));
        reader.claim(Claim::Holds(conclusion));
    } else {
        reader.claim(Claim::Holds(Term::If(premise, conclusion).into()));
    }
    Some(())
}

/// The `condition`, if it has no positions but those that are counted. "For each i there is a j" is no count of all.
pub(super) fn counted_condition(reader: &Reader, found: &Match) -> Option<Expr> {
    let condition = joined(found, "condition", Operator::And)?;
    let counted: Vec<String> =
        [found.terms("name"), comparisons(found, "positions")].concat().iter().flat_map(terms::bases).collect();
    let is_known = |name: &String| counted.contains(name) || reader.value(&name.as_str().into()).is_some();
    let items = terms::references(&condition);
    let is_joined = |name: &String| name.chars().all(|letter| is_known(&letter.into()));
    items
        .iter()
        .flat_map(terms::indices)
        .flat_map(terms::bases)
        .all(|it| is_known(&it) || is_joined(&it))
        .then_some(condition)
}

/// Some position meets the `condition`, or else a `unique` one, `few` or `none`.
pub fn exists(reader: &mut Reader, found: &Match) -> Option<()> {
    let count = Expr::call(Function::Count, [counted_condition(reader, found)?]);
    let others =
        [("unique", (Comparison::Equal, 1)), ("few", (Comparison::AtMost, 1)), ("none", (Comparison::Equal, 0))];
    let (sign, number) = found.chosen(&others).pop().unwrap_or((Comparison::AtLeast, 1));
    reader.claim(Claim::Holds(count.compare(sign, number)));
    joined(found, "positions", Operator::And).into_iter().for_each(|range| reader.claim(Claim::Holds(range)));
    Some(())
}

/// The `value` is `congruent` to a number, whose modulus is part of it or stands apart as the `modulus`.
pub fn congruence(reader: &mut Reader, found: &Match) -> Option<()> {
    let congruent = found.term("congruent")?;
    let (remainder, modulus) = match &*congruent.term {
        Term::Binary(Operator::Rem, remainder, modulus) => (remainder.clone(), modulus.clone()),
        _ => (congruent.clone(), found.term("modulus")?),
    };
    let difference = terms::plus(&found.term("value")?, remainder.constant()?.checked_neg()?);
    let sign = if found.has("not") { Comparison::Unequal } else { Comparison::Equal };
    reader.claim(Claim::Holds((difference % modulus).compare(sign, 0)));
    Some(())
}

/// `2 | n`, of a `divisor` and a `value`.
pub fn divides(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.claim(Claim::Holds((found.term("value")? % found.term("divisor")?).compare(Comparison::Equal, 0)));
    Some(())
}

/// No two positions meet all the `equations`, each of the form `a_i = a_j`.
pub fn no_equal_rows(reader: &mut Reader, found: &Match) -> Option<()> {
    let positions: Vec<Expr> = found.terms("names").iter().flat_map(terms::references).collect();
    let column = |equation: &Expr| {
        let (left, Comparison::Equal, right) = terms::sides(equation)? else { return None };
        let is_alike = terms::base(left)? == terms::base(right)?;
        (is_alike && [terms::indices(left), terms::indices(right)].concat() == positions).then(|| left.clone())
    };
    let mut equations = comparisons(found, "equations");
    equations.retain(|it| !terms::references(it).iter().all(|name| positions.contains(name)));
    let columns: Vec<Expr> = equations.iter().map(column).collect::<Option<_>>()?;
    (!columns.is_empty()).then_some(())?;
    reader.claim(Claim::Distinct(if columns.len() > 1 { vec![Term::Tuple(columns).into()] } else { columns }));
    comparisons(found, "positions").into_iter().for_each(|range| reader.claim(Claim::Holds(range)));
    Some(())
}

/// A `relation` whose left side is a list, after `gcd`, `min` or `max`.
pub fn combined_list(reader: &mut Reader, found: &Match) -> Option<()> {
    let function = Function::named(&found.all()[0].written)?;
    matches!(function, Function::Gcd | Function::Min | Function::Max).then_some(())?;
    let [only] = &comparisons(found, "relation")[..] else { return None };
    let Term::Compare(list, links) = &*only.term else { return None };
    let combined = Expr::call(function, [list.clone()]);
    terms::is_run(list).then(|| reader.claim(Claim::Holds(Term::Compare(combined, links.clone()).into())))?;
    Some(())
}

/// The last matrix is `symmetric`, or has zeros on its diagonal.
pub fn matrix_rule(reader: &mut Reader, found: &Match) -> Option<()> {
    let (i, j) = (Expr::from("i"), Expr::from("j"));
    let condition = match found.has("symmetric") {
        true => reader.cell(i.clone(), j.clone())?.compare(Comparison::Equal, reader.cell(j, i)?),
        false => reader.cell(i.clone(), i)?.compare(Comparison::Equal, 0),
    };
    reader.claim(Claim::Holds(condition));
    Some(())
}
