//! Edits that keep to the values which an input already has: of numbers, letters, vertices or kinds of line alike.

use super::tape::Tape;
use crate::attack::patterns::{self, FOR_LETTERS, FOR_NUMBERS};
use crate::random::Random;
use crate::range::Range;

/// Changes one value of a field, or a stretch of them.
pub fn edit(tape: &mut Tape, rng: &mut Random) {
    let Some(id) = tape.any_field(rng) else { return };
    let (places, range) = (tape.places_of(id), tape.range(id));
    let mut values: Vec<_> = places.iter().map(|&place| tape.entries[place].value).collect();
    let (one, other) = (rng.below(values.len()), rng.below(values.len()));
    let stretch = if rng.one_in(3) { 0..values.len() } else { one.min(other)..one.max(other) + 1 };
    let (least, greatest) = values.iter().fold((i64::MAX, i64::MIN), |(lo, hi), &it| (lo.min(it), hi.max(it)));
    let near = range.within(i128::from(least) - 1, i128::from(greatest) + 1);
    let near = if near.is_empty() { range } else { near };
    match rng.below(16) {
        0..3 => values[one] = rng.within(near),
        3 => values[one] = rng.within(range),
        4 | 5 => values[one] = values[one].saturating_add(rng.pick(&[1, -1])),
        6 => values[one] = values[other],
        7 | 8 => values.swap(one, other),
        9 => values[stretch].reverse(),
        10 if rng.one_in(2) => values[stretch].sort_unstable(),
        10 => values[stretch].sort_unstable_by(|a, b| b.cmp(a)),
        11 => values[stretch].rotate_left(1),
        12 | 13 => spread(&mut values, one, rng),
        14 => {
            let step = rng.pick(&[1, -1]);
            values[stretch].iter_mut().for_each(|value| *value = value.saturating_add(step));
        }
        _ => fill_by_pattern(&mut values[stretch], rng.pick(&[near, range]), rng),
    }
    places.into_iter().zip(values).for_each(|(place, value)| tape.entries[place].value = value);
}

/// The few values from `start` on are repeated over the whole or a part, as they are or in steps.
fn spread(values: &mut [i64], start: usize, rng: &mut Random) {
    let period = (1 + rng.scaled(7) as usize).min(values.len() - start);
    let (unit, step) = (values[start..start + period].to_vec(), rng.pick(&[0, 0, 0, 1, -1]));
    let end = start + 1 + rng.below(values.len() - start);
    let covered = if rng.one_in(2) { 0..values.len() } else { start..end };
    for at in covered {
        let offset = at as i64 - start as i64;
        values[at] =
            unit[offset.rem_euclid(period as i64) as usize].saturating_add(step * offset.div_euclid(period as i64));
    }
}

fn fill_by_pattern(values: &mut [i64], range: Range, rng: &mut Random) {
    let catalogue = rng.pick(&[FOR_NUMBERS, FOR_LETTERS]);
    values.copy_from_slice(&patterns::values(rng.pick(catalogue), range, values.len(), &[], rng).0);
}
