//! Phrases that go back to a value: to say more exactly what it is, or that another is like it.

use duipai_generators::syntax::{Comparison, Expr, Function, Term};

use super::describe_subject;
use super::values::sort;
use crate::claim::{Claim, Force};
use crate::grammar::Reader;
use crate::grammar::pattern::Match;
use crate::layout::{Length, Sort};
use crate::terms;

/// The items of the one list or string that the sentence has declared: "the array a: n integers a_1, ..., a_n".
pub fn refines(reader: &mut Reader, found: &Match) -> Option<()> {
    let [id] = reader.now.reading.values[..] else { return None };
    let (old, name) = (reader.values[id].clone(), found.term("names"));
    let count = found.term("count").or_else(|| terms::run_length(name.as_ref()?)).filter(|it| *it != 1.into())?;
    let is_same = name.as_ref().is_some_and(|it| terms::base(it) == Some(old.base()));
    let is_open = old.sort == Sort::Text || (old.sort == Sort::Unknown && old.length == Some(Length::Unstated));
    let may_rename = name.is_none() || old.is_unnamed();
    (found.terms("names").len() <= 1 && (is_same || (is_open && may_rename && found.has("joint")))).then_some(())?;
    (!terms::bases(&count).contains(&old.base().into())).then_some(())?;
    let value = &mut reader.values[id];
    let is_string = old.sort == Sort::Text && old.length.is_none() && sort(found) != Sort::Integer;
    if let Some(name) = name.filter(|_| !is_string || old.is_unnamed()) {
        value.aliases.push(old.name);
        value.name = if is_string { terms::base(&name)?.into() } else { name };
    }
    if !is_string {
        value.length = Some(Length::Of(count.clone()));
        value.sort = Some(sort(found)).filter(|it| *it != Sort::Unknown).unwrap_or(old.sort);
    }
    let name = value.name.clone();
    if is_string {
        reader.claim(Claim::Holds(Expr::call(Function::Len, [name.clone()]).compare(Comparison::Equal, count)));
    }
    reader.now.explanation = None;
    reader.speak_of(vec![name]);
    describe_subject(reader, found)
}

/// "In the same format". The line's one value is as the one value of the line before, with all its bounds.
pub fn same_format(reader: &mut Reader, _: &Match) -> Option<()> {
    let model = reader.readings.iter().rev().find(|reading| !reading.values.is_empty())?;
    let ([id], true) = (&model.values[..], model.leftover.is_none()) else { return None };
    let model = reader.values[*id].clone();
    if reader.now.reading.values.is_empty() {
        reader.declare(Vec::new(), None, 1, model.sort)?;
    }
    let [id] = reader.now.reading.values[..] else { return None };
    let own = &mut reader.values[id];
    own.sort = model.sort;
    own.length = own.length.take().filter(|it| *it != Length::Unstated).or(model.length.clone());
    let base = own.base().to_owned();
    let renamed = |expr: &Expr| {
        terms::replaced(expr, &mut |part| match &*part.term {
            Term::Item(_, indices) if terms::base(part) == Some(model.base()) && !terms::is_run(part) => {
                Some(Term::Item(base.clone(), indices.clone()).into())
            }
            _ => terms::base(part).filter(|it| model.answers_to(it)).map(|_| base.as_str().into()),
        })
    };
    let copy = |(claim, _): &(Claim, Force)| match claim {
        Claim::Holds(condition) => Some(Claim::Holds(renamed(condition))),
        Claim::Is(value, property) => Some(Claim::Is(renamed(value), property.clone())),
        Claim::Distinct(values) => Some(Claim::Distinct(values.iter().map(renamed).collect())),
        _ => None,
    };
    let said = reader.readings[model.sentence?..].iter().flat_map(|reading| &reading.claims);
    let copies: Vec<Claim> = said.filter(|(_, force)| *force == Force::Firm).map(copy).collect::<Option<_>>()?;
    copies.into_iter().for_each(|claim| reader.claim(claim));
    Some(())
}
