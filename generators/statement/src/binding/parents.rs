//! Finds the lists that give the parents of a tree's vertices.

use duipai_generators::syntax::{Comparison, Expr};

use super::ranges::{Quantity, Ranges, quantity};
use super::slots::Slots;
use crate::claim::Claim;
use crate::terms;

const PARENTS: [&str; 2] = ["父", "parent"];

/// Whether the claims have `1 <= p_i < i` of n - 1 values, which no `p_1` could meet.
pub fn start_at_two(slots: &Slots, slot: usize, claims: &[&Claim]) -> bool {
    let own = &slots[slot];
    let count = own.length().or_else(|| own.rows()?.count.as_ref());
    let has = |is_wanted: &dyn Fn(&Expr, Comparison, &Expr) -> bool| {
        let conditions = claims.iter().filter_map(|it| if let Claim::Holds(it) = it { terms::sides(it) } else { None });
        conditions.into_iter().any(|(left, sign, right)| is_wanted(left, sign, right))
    };
    let is_item = |side: &Expr| *side == Expr::item(own.value.base(), "i");
    count.is_some_and(|count| terms::offset(count).1 == -1)
        && !terms::is_run(&own.value.name)
        && has(&|left, sign, right| is_item(left) && sign == Comparison::Less && right.name() == Some("i"))
        && has(&|left, sign, right| *left == 1.into() && sign == Comparison::AtMost && is_item(right))
}

/// The array and its root, if the condition makes each item an earlier vertex: `p[i] <= i`, from 1.
pub fn ordered(condition: &Expr, slots: &Slots, ranges: &Ranges) -> Option<(usize, i64)> {
    let (item, sign @ (Comparison::Less | Comparison::AtMost), position) = terms::sides(condition)? else {
        return None;
    };
    let own =
        quantity(item).filter(|it| !it.is_length && slots[it.slot].is_array() && slots[it.slot].rows().is_none())?;
    let (position, offset) = terms::offset(position);
    let root = ranges.lower(own).map_or(Some(1), |lo| lo.constant())?;
    let is_exact = position?.name() == Some("i") && offset - i128::from(sign == Comparison::Less) == root - 1;
    (is_exact && (0..=1).contains(&root)).then_some((own.slot, root as i64))
}

/// The only array that can give the parents of vertices 2 to n, where any vertex may be a parent, and that n.
pub fn unordered(slots: &Slots, ranges: &Ranges) -> Option<(usize, Expr)> {
    let with_vertices = |slot: usize| {
        let (own, items) = (&slots[slot], Quantity { slot, is_length: false });
        let vertices = terms::plus(&slots.count(own.length()?, slot)?, 1);
        let has_vertices = match ranges.upper(items) {
            Some(last) => terms::are_equal(&slots.spelled(&last), &vertices),
            None => PARENTS.iter().any(|word| own.value.description.concat().contains(word)),
        };
        let is_from_one = ranges.lower(items).is_none_or(|first| first == 1.into());
        (own.is_plain_array() && is_from_one && has_vertices && vertices.name().is_some()).then_some((slot, vertices))
    };
    let mut arrays = (0..slots.all.len()).filter_map(with_vertices);
    arrays.next().filter(|_| arrays.next().is_none())
}

/// The only array or column that can give the parents of all n vertices, with 0 for a root.
pub fn with_roots(slots: &Slots, ranges: &Ranges) -> Option<usize> {
    let has_parents = |slot: usize| {
        let (own, items) = (&slots[slot], Quantity { slot, is_length: false });
        let count =
            if own.is_plain_array() { own.length() } else { own.rows().filter(|_| own.is_single())?.count.as_ref() };
        let vertices = slots.count(count?, slot).filter(|it| it.name().is_some())?;
        let has_vertices = ranges.upper(items).is_some_and(|last| terms::are_equal(&slots.spelled(&last), &vertices));
        let is_from_zero = ranges.lower(items) == Some(0.into());
        (has_vertices && is_from_zero && own.kind().is_none()).then_some(slot)
    };
    let mut lists = (0..slots.all.len()).filter_map(has_parents);
    lists.next().filter(|_| lists.next().is_none())
}
