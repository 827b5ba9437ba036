//! Edits of an input's numbers.

use super::tape::Tape;
use crate::arithmetic::prime_up_to;
use crate::hints::Hints;
use crate::model::Id;
use crate::random::Random;
use crate::range::Range;
use crate::shrink::dimension::is_dimension;

/// Most proposals fall outside a narrow range, so several are made.
const PROPOSALS: usize = 12;

/// Gives one value of a field, some of them or all of them a value that is special in one way.
pub fn edit(tape: &mut Tape, hints: &Hints, rng: &mut Random) {
    let fields = tape.numbers();
    if fields.is_empty() {
        return;
    }
    // A new count only pads or cuts a list, so counts are edited less often.
    let first_choice = rng.pick(&fields);
    let id = if is_count(tape, first_choice) { rng.pick(&fields) } else { first_choice };
    let (range, places) = (tape.range(id), tape.places_of(id));
    let edited: Vec<_> = match rng.below(4) {
        0 if places.len() <= 1000 => places.clone(),
        1 if places.len() <= 1000 => places.iter().copied().filter(|_| rng.one_in(2)).collect(),
        _ => vec![rng.pick(&places)],
    };
    let kind = rng.below(11);
    // Written without spaces, as in a careless key, `1 11` and `11 1` are the same.
    if kind == 9 && places.len() > 1 && range.contains(1) && range.contains(11) && !is_count(tape, id) {
        return places.into_iter().for_each(|place| tape.entries[place].value = rng.pick(&[1, 11]));
    }
    if kind < 2 && places.len() > 1 && !hints.numbers.is_empty() {
        return move_to_constant(tape, &places, hints, rng);
    }
    if kind == 10 {
        let place = rng.pick(&places);
        // A single number that is tied to itself is tied to nothing.
        let other_fields: Vec<_> = fields.iter().copied().filter(|&other| other != id || places.len() > 1).collect();
        let factor_field = if other_fields.is_empty() { id } else { rng.pick(&other_fields) };
        let factor_place = rng.pick(&tape.places_of(factor_field));
        return make_multiple(tape, place, factor_place, rng);
    }
    let other_places = tape.places_of(rng.pick(&fields));
    for place in edited {
        let proposals = std::iter::repeat_with(|| {
            let value = match kind {
                0..3 if !hints.numbers.is_empty() => from_hints(tape.entries[place].value, hints, rng),
                3 | 4 => with_structure(range, rng),
                5 => from_whole_field(tape, &other_places, rng),
                _ => from_other_values(tape, place, rng),
            };
            i64::try_from(value + rng.pick(&[0, 0, 0, 0, 1, -1])).ok()
        });
        if let Some(value) = proposals.take(PROPOSALS).flatten().find(|&value| range.contains(value)) {
            tape.entries[place].value = value;
        }
    }
}

fn is_count(tape: &Tape, id: Id) -> bool {
    !tape.model.nodes[id].holds_magnitudes()
}

/// Moves the value that is nearest to a constant onto it. That tests a boundary and spoils little else, such as an order.
fn move_to_constant(tape: &mut Tape, places: &[usize], hints: &Hints, rng: &mut Random) {
    let range = tape.range(tape.entries[places[0]].id);
    let constants = std::iter::repeat_with(|| rng.pick(&hints.numbers).saturating_add(rng.pick(&[0, 0, 0, 1, -1])));
    let Some(constant) = constants.take(PROPOSALS).find(|&constant| range.contains(constant)) else { return };
    let others = places.iter().filter(|&&place| tape.entries[place].value != constant);
    if let Some(&nearest) = others.min_by_key(|&&place| tape.entries[place].value.abs_diff(constant)) {
        tape.entries[nearest].value = constant;
    }
}

/// Makes one value a square, a cube or a multiple of another, which is first lowered to leave room for that.
fn make_multiple(tape: &mut Tape, place: usize, factor_place: usize, rng: &mut Random) {
    let greatest = tape.range(tape.entries[place].id).hi.max(1);
    let exponent = rng.pick(&[1, 2, 2, 3]);
    let root = (greatest as f64).powf(1.0 / f64::from(exponent.max(2))) as u64;
    let (uniform, scaled) = (rng.up_to(root), rng.scaled(root));
    let factor = rng.pick(&[uniform, scaled]) as i64;
    let multiplier = if exponent == 1 { 1 + rng.scaled(root) as i64 } else { 1 };
    if !is_count(tape, tape.entries[factor_place].id) {
        tape.entries[factor_place].value = factor;
    }
    let power = tape.entries[factor_place].value.saturating_pow(exponent);
    tape.entries[place].value = power.saturating_mul(multiplier).saturating_add(rng.pick(&[0, 0, 0, 1, -1]));
}

/// A hint, its negative, or the multiple of it that is next to `current`.
fn from_hints(current: i64, hints: &Hints, rng: &mut Random) -> i128 {
    let hint = i128::from(rng.pick(&hints.numbers));
    match rng.below(8) {
        0 => -hint,
        1 | 2 if hint != 0 => i128::from(current) / hint * hint,
        3 => hint * rng.pick(&[2, 3, hint]),
        _ => hint,
    }
}

/// A value that is equal to another, or is a sum, a product, a square, a multiple or a part of others.
fn from_other_values(tape: &Tape, place: usize, rng: &mut Random) -> i128 {
    let mut other = || {
        let near = (place + rng.below(9)).saturating_sub(5).min(tape.entries.len() - 1);
        let anywhere = rng.below(tape.entries.len());
        i128::from(tape.entries[rng.pick(&[near, near, anywhere])].value)
    };
    let (a, b, c) = (other(), other(), other());
    let current = i128::from(tape.entries[place].value);
    let factor = 2 + rng.scaled(30) as i128;
    match rng.below(16) {
        0..4 => a,
        4 | 5 => a + b,
        6 => a - b,
        7 => a + b - c,
        8 => a * b,
        9 => a * a,
        10 => a * factor,
        11 => a / rng.pick(&[2, 2, factor]),
        12 if a != 0 => current / a * a,
        13 => a.saturating_pow(rng.pick(&[3, factor as u32])),
        14 => -a,
        _ => 2 * a - b,
    }
    .clamp(i128::MIN / 2, i128::MAX / 2)
}

/// The total, a partial total, the mean or an extreme of a field.
fn from_whole_field(tape: &Tape, places: &[usize], rng: &mut Random) -> i128 {
    let values = || places.iter().map(|&place| i128::from(tape.entries[place].value));
    match rng.below(7) {
        0 | 1 => values().sum(),
        2 => values().take(1 + rng.below(places.len())).sum(),
        3 => values().take(64).filter(|_| rng.one_in(2)).sum(),
        4 => values().sum::<i128>() / rng.pick(&[2, places.len() as i128]),
        5 => values().max().unwrap_or(0),
        _ => values().min().unwrap_or(0),
    }
}

/// A number of about any length in the range, with special factors or digits.
fn with_structure(range: Range, rng: &mut Random) -> i128 {
    let greatest = range.hi.unsigned_abs().max(range.lo.unsigned_abs()).max(1);
    let bound = if rng.one_in(2) { greatest } else { 1 + rng.scaled(greatest - 1) };
    let root = 1 + rng.up_to(bound.isqrt() - 1);
    let value = match rng.below(9) {
        0 => i128::from(root).pow(2),
        1 => i128::from(root) * i128::from(root + 1) / 2,
        2 => i128::from(1 + rng.up_to((bound as f64).cbrt() as u64)).pow(3),
        3 => i128::from(prime_up_to(root)) * i128::from(prime_up_to(rng.pick(&[root, bound.isqrt(), bound / root]))),
        4 => i128::from(prime_up_to(bound)),
        5 => product_of_small_primes(bound, rng),
        _ => with_few_digits(bound, rng),
    };
    if range.lo < 0 && rng.one_in(2) { -value } else { value }
}

fn product_of_small_primes(bound: u64, rng: &mut Random) -> i128 {
    let primes = &[2, 3, 2, 5, 7, 11, 13, 17, 19][..1 + rng.below(9)];
    let products = std::iter::successors(Some(1i128), |product| Some(product * rng.pick(primes)));
    products.take_while(|&product| product <= i128::from(bound)).last().unwrap_or(1)
}

/// Its digits are of one, two or three kinds, or it is a palindrome.
fn with_few_digits(bound: u64, rng: &mut Random) -> i128 {
    let any = [rng.below(10), rng.below(10)];
    let kinds = [rng.pick(&[0, 0, 9, 9, 1, any[0]]), any[0], any[1]];
    let kinds = &kinds[..1 + rng.below(3)];
    let length = bound.ilog10() as usize + rng.below(2);
    let mut digits: Vec<_> = (0..length.max(1)).map(|_| rng.pick(kinds)).collect();
    if digits[0] == 0 || rng.one_in(3) {
        digits[0] = 1 + rng.below(9);
    }
    if rng.one_in(4) {
        let length = digits.len();
        (0..length / 2).for_each(|place| digits[length - 1 - place] = digits[place]);
    }
    digits.into_iter().fold(0, |number, digit| number * 10 + digit as i128)
}

/// Scales down each field that has a value past `max_value`, so that its values keep their order.
pub fn scale_down(tape: &mut Tape, max_value: u64) {
    // The n of `m: 1..n*n` counts nothing, so no cap on the size would lower it.
    for id in tape.numbers() {
        if is_count(tape, id) && !is_dimension(tape.model, id) {
            let most = i64::try_from(max_value).unwrap_or(i64::MAX);
            tape.entries.iter_mut().filter(|it| it.id == id).for_each(|it| it.value = it.value.min(most));
        }
    }
    let fields: Vec<_> = tape.numbers().into_iter().filter(|&id| !is_count(tape, id)).collect();
    for id in fields {
        let places = tape.places_of(id);
        let greatest = places.iter().map(|&place| tape.entries[place].value.unsigned_abs()).max().unwrap_or(0);
        if greatest <= max_value {
            continue;
        }
        // Scaling to the field's own bound keeps a lone value from always landing on the cap.
        let range = tape.range(id);
        let bound = range.hi.unsigned_abs().max(range.lo.unsigned_abs());
        let full = if places.len() == 1 { bound.min(greatest.saturating_mul(1 + greatest % 4)) } else { greatest };
        for place in places {
            let value = &mut tape.entries[place].value;
            *value = (i128::from(*value) * i128::from(max_value) / i128::from(full.max(greatest))) as i64;
        }
    }
}
