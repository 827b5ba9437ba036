//! Arrays and strings that depend on those before them, which the notation keeps in a collection.

use duipai_generators::syntax::{Action, Change, Comparison, Expr, Inline, Item, Operator, Term};

use super::facts::Fact;
use super::slots::Slots;
use crate::claim::Property;
use crate::terms;

fn collection(slots: &Slots, slot: usize) -> String {
    format!("pool{}", slots[slot].name)
}

pub fn change(action: Action, collection: &str) -> Item {
    Item::Change(Change { action, collection: collection.into(), at: Default::default() })
}

fn properties<'a>(facts: &'a [&Fact], slot: usize) -> impl Iterator<Item = &'a Property> {
    facts
        .iter()
        .filter_map(move |it| if let Fact::Has(own, property) = it { (*own == slot).then_some(property) } else { None })
}

/// What fills the slot's collection before its line.
pub fn filling(slots: &Slots, facts: &[&Fact], slot: usize) -> Option<Item> {
    let other =
        properties(facts, slot).find_map(|it| if let Property::Rearranges(other) = it { Some(other) } else { None })?;
    Some(change(Action::Add(slots.spelled(other)), &collection(slots, slot)))
}

/// The slot's array, one item at a time if it needs a collection. `None` if it would need two.
pub fn tracked(slots: &Slots, facts: &[&Fact], slot: usize, array: Item) -> Option<Item> {
    let (item, collection) = (Expr::from(slots[slot].name.as_str()), collection(slots, slot));
    let mut steps = properties(facts, slot).filter_map(|property| match property {
        Property::Rearranges(_) => Some(vec![change(Action::Remove(item.clone()), &collection)]),
        Property::DistinctBut(exempt) => {
            let is_new = Term::Member { value: item.clone(), is_negated: true, collection: collection.clone() };
            let condition =
                item.clone().compare(Comparison::Equal, exempt.clone()).binary(Operator::Or, Expr::from(is_new));
            Some(vec![Item::Condition(condition), change(Action::Add(item.clone()), &collection)])
        }
        _ => None,
    });
    let Some(step) = steps.next() else { return Some(array) };
    let (Item::Field(mut field), None) = (array, steps.next()) else { return None };
    let count = field.heads[0].lengths.pop()?;
    let items = [vec![field.into()], step].concat();
    Some(Item::Inline(Inline { count, distinct: false, items, at: Default::default() }))
}

/// What follows the slot's string, if it must be as long as those on the lines before it.
pub fn same_length(slots: &Slots, facts: &[&Fact], slot: usize) -> Vec<Item> {
    if properties(facts, slot).all(|it| *it != Property::SameLength) {
        return Vec::new();
    }
    let (length, collection) =
        (terms::length(&slots[slot].name.as_str().into()), format!("length{}", slots[slot].name));
    let is_known = Term::Member { value: length.clone(), is_negated: false, collection: collection.clone() };
    let condition = Expr::from("i").compare(Comparison::Equal, 1).binary(Operator::Or, Expr::from(is_known));
    vec![Item::Condition(condition), change(Action::Add(length), &collection)]
}
