//! Finds a value that fits, skipping whole stretches in which none may.

use crate::expr::Span;
use crate::range::least_passing;

/// How many stretches one search tries. It is more than the gap between any two primes of 64 bits.
const MAX_TRIES: usize = 1600;

/// The first value on the way from `from` to `to` that `fits`. Any that does is in a span that `may` hold one.
pub fn first(from: i128, to: i128, may: impl Fn(Span) -> bool, fits: impl Fn(i128) -> bool) -> Option<i128> {
    let at = |steps: i128| if from <= to { from + steps } else { from - steps };
    let between = |a: i128, b: i128| Span::point(at(a)).hull(Span::point(at(b)));
    let (mut next, last) = (0, (from - to).abs());
    for _ in 0..MAX_TRIES {
        if next > last || !may(between(next, last)) {
            return None;
        }
        next = least_passing(next, last, |end| may(between(next, end)))?;
        if fits(at(next)) {
            return Some(at(next));
        }
        next += 1;
    }
    None
}

/// Such a value of `all`, as near to `value` as there is one.
pub fn nearest(all: Span, value: i128, may: impl Fn(Span) -> bool, fits: impl Fn(i128) -> bool) -> Option<i128> {
    let value = value.clamp(all.lo, all.hi);
    let below = first(value, all.lo, &may, &fits);
    let reach = below.map_or(all.hi, |below| all.hi.min(value + (value - below) - 1));
    (reach > value).then(|| first(value + 1, reach, &may, &fits)).flatten().or(below)
}
