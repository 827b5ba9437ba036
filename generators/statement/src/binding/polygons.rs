//! Finds the repeated lines that are the vertices of a convex polygon.

use duipai_generators::syntax::{Domain, Structure};

use super::domains::Description;
use super::slots::{Form, Key, Slots};
use crate::claim::Shape;

pub const SHAPES: [Shape; 4] = [Shape::Convex, Shape::NoStraightAngles, Shape::Clockwise, Shape::Anticlockwise];

/// The slots that start a repeated line of just two numbers.
fn point_blocks(slots: &Slots) -> Vec<usize> {
    let starts_point = |at: &usize| {
        let Some(rows) = slots[*at].rows().filter(|rows| rows.key.0 == slots[*at].id) else { return false };
        let columns = slots.all.iter().filter(|slot| slot.scopes.contains(rows));
        columns.clone().count() == 2 && columns.into_iter().all(|it| it.is_single() && it.form != Form::Text)
    };
    (0..slots.all.len()).filter(starts_point).collect()
}

/// Whether the structure is exactly what the shapes say.
pub fn is_certain(slots: &Slots, shapes: &[Shape]) -> bool {
    shapes.contains(&Shape::NoStraightAngles) && point_blocks(slots).len() == 1
}

/// The block and its structure. The statement must give the direction. It has no straight angles, even if the statement may allow them.
pub fn structure(slots: &Slots, descriptions: &[Description], shapes: &[Shape]) -> Option<(Key, Structure)> {
    let words = match SHAPES.map(|shape| shapes.contains(&shape)) {
        [true, _, true, true] => "unoriented convex polygon",
        [true, _, true, false] => "clockwise convex polygon",
        [true, _, false, true] => "convex polygon",
        _ => return None,
    };
    // Any later points are likely to be queries.
    let x = *point_blocks(slots).first()?;
    let (rows, values) = (slots[x].rows()?, &descriptions[x].values);
    let is_plain = *values == values.domain.clone().into() && *values == descriptions[x + 1].values;
    (is_plain && matches!(values.domain, Domain::Range(..) | Domain::Decimal { .. })).then_some(())?;
    let structure = Structure::new(words, [slots.count(rows.count.as_ref()?, x)?]);
    Some((rows.key, Structure { domain: Some(values.domain.clone()), ..structure }))
}
