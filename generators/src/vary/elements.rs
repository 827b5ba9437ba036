//! Edits of the things that a count counts, such as items, lines or vertices, wherever they appear in the input.

use super::tape::Tape;
use crate::random::Random;
use crate::shrink::dimension::{References, is_dimension, rearrange};

const MAX_ELEMENTS: i64 = 2000;

/// Drops, repeats or moves one or a stretch of them.
pub fn edit(tape: &mut Tape, rng: &mut Random) {
    let dimensions: Vec<_> = (0..tape.model.nodes.len()).map(|id| is_dimension(tape.model, id)).collect();
    let counts = |&at: &usize| dimensions[tape.entries[at].id] && (1..=MAX_ELEMENTS).contains(&tape.entries[at].value);
    let places: Vec<_> = (0..tape.entries.len()).filter(counts).filter(|&at| tape.is_scalar(at)).collect();
    if places.is_empty() {
        return;
    }
    let at = rng.pick(&places);
    let mut order: Vec<_> = (0..tape.entries[at].value as usize).collect();
    let (one, other) = (rng.below(order.len()), rng.below(order.len()));
    match rng.below(8) {
        0 | 1 if order.len() > 1 => _ = order.remove(one),
        2 => order.swap(one, other),
        3 => order[one.min(other)..=one.max(other)].rotate_left(1),
        4 => order.extend_from_within(one.min(other)..=one.max(other)),
        5 => order.push(one),
        _ => order.insert(other, one),
    }
    let references = rng.pick(&[References::Updated, References::Unchanged]);
    tape.entries = rearrange(tape.model, &tape.entries, at, &order, references);
}
