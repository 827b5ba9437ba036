//! Phrases about the items of a list, taken together.

use duipai_generators::syntax::{Comparison, Expr, Function, Operator, Term};

use crate::claim::{Claim, Property};
use crate::grammar::Reader;
use crate::grammar::pattern::Match;
use crate::layout::Value;
use crate::terms;
use crate::text::Kind;

impl Reader {
    /// The `-1` of an earlier "`a_i = -1` or `1 <= a_i <= n`", where that is the range.
    pub(super) fn sole_exception(&self, list: &Expr, range: &Expr) -> Option<Expr> {
        let (lo, hi) = terms::ends(range)?;
        let is_item = |side: &Expr| terms::base(side) == terms::base(list);
        self.readings.iter().flat_map(|reading| &reading.claims).find_map(|(claim, _)| {
            let Claim::Holds(choice) = claim else { return None };
            let mut parts: Vec<_> = choice.parts().into_iter().filter_map(terms::sides).collect();
            (matches!(*choice.term, Term::Binary(Operator::Or, ..)) && parts.len() == 3).then_some(())?;
            parts.retain(|&(a, sign, b)| {
                sign != Comparison::AtMost || !((a == lo && is_item(b)) || (is_item(a) && b == hi))
            });
            let [(item, Comparison::Equal, exempt)] = parts[..] else { return None };
            (is_item(item) && exempt.constant().is_some()).then(|| exempt.clone())
        })
    }
}

/// The `relation` `(p_1, ..., p_n) != (1, ..., n)`.
pub fn is_no_identity(reader: &mut Reader, found: &Match) -> Option<()> {
    let Kind::Relation(all) = &found.all()[0].kind else { return None };
    let (items, Comparison::Unequal, run) = terms::sides(all.first().filter(|_| all.len() == 1)?)? else { return None };
    let list = reader.value(items).filter(|it| !it.is_repeated)?;
    let is_whole = terms::ends(run)?.0 == &Expr::from(1) && reader.size_of(list) == terms::run_length(run).as_ref();
    (is_whole && terms::indices(items) == std::slice::from_ref(run) && !reader.now.is_conditional).then_some(())?;
    let is_moved = Expr::item(list.base(), "i").compare(Comparison::Unequal, "i");
    reader.claim(Claim::Holds(Expr::call(Function::Count, [is_moved]).compare(Comparison::AtLeast, 1)));
    Some(())
}

/// The subject has the items of the `other` list, in any order.
pub fn rearranges(reader: &mut Reader, found: &Match) -> Option<()> {
    let other = found.term("other")?;
    reader.value(&other).filter(|it| it.length.is_some() && !it.is_repeated && other.name().is_some())?;
    reader.describe(Property::Rearranges(other))
}

/// The items of the list that it is `within`, or else of the last one, differ unless they are `exempt`, or else 0.
pub fn differ_but_for(reader: &mut Reader, found: &Match) -> Option<()> {
    let lists = found.term("within").map(|it| vec![it]).or_else(|| reader.last_lists())?;
    let [list] = &lists[..] else { return None };
    reader.claim(Claim::Is(list.clone(), Property::DistinctBut(found.term("exempt").unwrap_or(0.into()))));
    Some(())
}

/// The `relation` says that the items of one list at the two `names` differ.
pub fn some_pair_differs(reader: &mut Reader, found: &Match) -> Option<()> {
    let Kind::Relation(all) = &found.each("relation").flatten().next()?.kind else { return None };
    let (own, Comparison::Unequal, other) = terms::sides(all.first().filter(|_| all.len() == 1)?)? else { return None };
    let positions: Vec<Expr> = found.terms("names").iter().flat_map(terms::references).collect();
    (terms::base(own)? == terms::base(other)? && [terms::indices(own), terms::indices(other)].concat() == positions)
        .then(|| reader.speak_of(vec![own.clone()]))?;
    super::varies(reader, found)
}

/// So many values differ, and the `count` is that of all the repeated lines' values together.
pub fn all_columns_differ(reader: &mut Reader, found: &Match) -> Option<()> {
    let columns = reader.values_where(|it| it.is_repeated).filter(|all| all.len() > 1)?;
    let rows = reader.size_of(columns[0])?.clone();
    let is_column = |it: &&Value| it.length.is_none() && it.suffix().is_empty() && it.sentence == columns[0].sentence;
    let is_all = terms::are_equal(&found.term("count")?, &(rows.clone() * columns.len() as i128));
    let run = |it: &&Value| Expr::item(it.base(), terms::run(1.into(), rows.clone()));
    let runs = (is_all && columns.iter().all(is_column)).then(|| columns.iter().map(run).collect())?;
    reader.claim(Claim::Distinct(runs));
    Some(())
}
