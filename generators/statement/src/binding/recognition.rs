//! Conditions that the notation has a word for, such as `sorted` or `distinct`.

use duipai_generators::syntax::{Comparison, Expr, Operator, Order, Term};

use super::conditions::Context;
use super::facts::Fact;
use super::slots::slot_of;
use crate::claim::{Property, Shape};
use crate::terms;

impl Context<'_> {
    /// The facts for `a[i] < a[i+1]`, and `a[i] != a[j]` alone or in tuples.
    pub(super) fn recognised(&self, condition: &Expr) -> Option<Vec<Fact>> {
        let (premise, conclusion) = match &*condition.term {
            Term::If(premise, conclusion) if self.slots.within(premise).is_empty() => {
                (terms::sides(premise).map(|it| it.1), conclusion)
            }
            _ => (None, condition),
        };
        if let Some(pairs) = unequal_pairs(conclusion) {
            let columns = |side: fn(&(Expr, Expr)) -> &Expr| {
                pairs.iter().map(|pair| item(side(pair))).collect::<Option<Vec<_>>>()
            };
            let (left, right) = (columns(|pair| &pair.0)?, columns(|pair| &pair.1)?);
            let is_at = |items: &[(usize, &Expr)], position: &Expr| {
                position.name().is_some() && items.iter().all(|it| it.1 == position)
            };
            (is_at(&left, left[0].1) && is_at(&right, right[0].1) && left[0].1 != right[0].1).then_some(())?;
            let (left, right): (Vec<_>, Vec<_>) = left.iter().zip(&right).map(|(a, b)| (a.0, b.0)).unzip();
            return match left[..] {
                [only]
                    if right == left
                        && self.slots[only].is_string()
                        && self.slots[only].rows().is_some()
                        && terms::indices(&pairs[0].0).len() == 1 =>
                {
                    Some(vec![Fact::DistinctRows(self.slots[only].rows()?.key, left)])
                }
                [only] if right == left => Some(vec![Fact::Distinct(only)]),
                _ if right == left => Some(vec![Fact::DistinctRows(self.slots[left[0]].rows()?.key, left)]),
                [u, v] if right == [v, u] => {
                    Some([Shape::NoRepeatedEdges, Shape::NoOppositeEdges].map(Fact::Shape).into())
                }
                _ => None,
            };
        }
        let (lower, sign, upper) = terms::sides(conclusion)?;
        let ((slot, low), (other, high)) = (item(lower)?, item(upper)?);
        let ((low_position, low_offset), (high_position, high_offset)) = (terms::offset(low), terms::offset(high));
        let order = match high_offset - low_offset {
            _ if slot != other || !matches!(sign, Comparison::Less | Comparison::AtMost) => return None,
            _ if low_position.and_then(Expr::name).is_none_or(|it| slot_of(it).is_some()) => return None,
            1 if low_position == high_position => Order::Ascending,
            -1 if low_position == high_position => Order::Descending,
            0 if premise == Some(Comparison::Less) && terms::indices(lower).len() == 1 => {
                let Term::If(premise, _) = &*condition.term else { return None };
                if terms::sides(premise)?.0 == low { Order::Ascending } else { Order::Descending }
            }
            _ => return None,
        };
        let is_one_row = terms::indices(lower).len() == 1 || terms::indices(lower)[0] == terms::indices(upper)[0];
        is_one_row.then(|| vec![Fact::Has(slot, Property::Ordered(order, sign == Comparison::Less))])
    }
}

/// The slot of an item, and its last index.
fn item(expr: &Expr) -> Option<(usize, &Expr)> {
    slot_of(terms::base(expr)?).zip(terms::indices(expr).last())
}

/// The pairs of which at least one differs: `(a, b) != (c, d)`, or `a != c or b != d`.
fn unequal_pairs(condition: &Expr) -> Option<Vec<(Expr, Expr)>> {
    if let Term::Binary(Operator::Or, a, b) = &*condition.term {
        return Some([unequal_pairs(a)?, unequal_pairs(b)?].concat());
    }
    let (left, Comparison::Unequal, right) = terms::sides(condition)? else { return None };
    match (&*left.term, &*right.term) {
        (Term::Tuple(left), Term::Tuple(right)) => Some(left.iter().cloned().zip(right.iter().cloned()).collect()),
        _ => (terms::indices(left).split_last().map(|it| it.1) == terms::indices(right).split_last().map(|it| it.1))
            .then(|| vec![(left.clone(), right.clone())]),
    }
}
