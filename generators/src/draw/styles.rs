//! Which values a field favours, and in what pattern.

use crate::random::Random;
use crate::range::Range;
use crate::sequence::{Arrangement, Order};

/// Which values of a range are drawn.
#[derive(Clone, Copy)]
pub enum Spread {
    Uniform,
    /// At and next to the bounds and zero.
    Boundaries,
    /// Within this distance of the simplest value.
    Small(u64),
    /// Within this distance of the lower bound.
    Low(u64),
    /// Within this distance of the upper bound.
    High(u64),
    /// The simplest value, and now and then one beside it.
    Sparse,
    /// Every magnitude is as likely.
    Scaled,
    /// At and next to squares and powers.
    Round,
    /// A few values, fixed by `salt`: neighbours, or else scattered.
    Few {
        count: u64,
        salt: u64,
        adjacent: bool,
    },
}

impl Spread {
    pub fn random(rng: &mut Random, size: u64) -> Spread {
        match rng.below(20) {
            0..5 => Spread::Uniform,
            6..8 => Spread::Boundaries,
            8..12 => Spread::Small(rng.pick(&[1, 2, 4, 9, 20, 100, size.max(1)])),
            12 => Spread::Low(rng.pick(&[0, 1, 3])),
            13..15 => Spread::High(rng.pick(&[0, 0, 1, 9])),
            15..17 => Spread::Scaled,
            5 | 17 => Spread::Round,
            kind => Spread::Few { count: 2 + rng.scaled(size / 2), salt: rng.up_to(u64::MAX), adjacent: kind == 18 },
        }
    }

    /// The part of `range` from which this draws uniformly, if it does.
    fn window(self, range: Range) -> Option<Range> {
        let around = |centre: i64, radius: u64| {
            let (centre, radius) = (i128::from(centre), i128::from(radius));
            Some(range.within(centre - radius, centre + radius))
        };
        match self {
            Spread::Uniform => Some(range),
            Spread::Small(radius) => around(range.simplest(), radius),
            Spread::Low(radius) => around(range.lo, radius),
            Spread::High(radius) => around(range.hi, radius),
            Spread::Few { count, salt, adjacent: true } => around(part_way(range, salt), count / 2),
            _ => None,
        }
    }

    pub fn value(self, rng: &mut Random, range: Range) -> i64 {
        if let Some(window) = self.window(range) {
            return rng.within(window);
        }
        let origin = range.simplest();
        let downward = origin == range.hi || (origin > range.lo && rng.one_in(2));
        let room = origin.abs_diff(if downward { range.lo } else { range.hi });
        let value = match self {
            Spread::Boundaries => {
                let edge = rng.pick(&[range.lo, range.lo, range.hi, range.hi, origin]);
                edge.saturating_add(rng.pick(&[0, 0, 1, -1]))
            }
            Spread::Sparse => origin.saturating_add(if downward { -1 } else { 1 } * i64::from(rng.one_in(4))),
            Spread::Round => {
                let most = (room + origin.unsigned_abs()).max(1);
                let power = match rng.pick(&[2u64, 2, 10, 3, 0]) {
                    0 => rng.up_to(most.isqrt()).pow(2),
                    base => base.pow(rng.up_to(most.ilog(base).into()) as u32),
                };
                let power = i64::try_from(power).unwrap_or(i64::MAX);
                (if downward { -power } else { power }).saturating_add(rng.pick(&[0, 0, 1, -1]))
            }
            Spread::Few { count, salt, .. } => part_way(range, (salt | 1).wrapping_mul(1 + rng.up_to(count - 1))),
            _ if downward => origin.wrapping_sub_unsigned(rng.scaled(room)),
            _ => origin.wrapping_add_unsigned(rng.scaled(room)),
        };
        range.nearest(value)
    }

    fn fill(self, rng: &mut Random, range: Range, len: usize, items: &mut Vec<i64>) {
        match self.window(range) {
            Some(window) => items.extend((0..len).map(|_| rng.within(window))),
            None => items.extend((0..len).map(|_| self.value(rng, range))),
        }
    }
}

/// The value that lies `fraction / 2^64` of the way through `range`.
fn part_way(range: Range, fraction: u64) -> i64 {
    let offset = (u128::from(fraction) * (u128::from(range.width()) + 1)) >> 64;
    range.lo.wrapping_add_unsigned(offset as u64)
}

/// How the values of a field follow one another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pattern {
    Random,
    Rising,
    Falling,
    /// Rises, then falls.
    Peak,
    /// Repeats with this period, so 1 is constant.
    Cycle(usize),
    /// Runs of about this length.
    Runs(usize),
    Palindrome,
}

/// The manner in which one field of one input is drawn.
#[derive(Clone, Copy)]
pub struct Style {
    spread: Spread,
    pattern: Pattern,
    /// One item of each list breaks the pattern.
    has_outlier: bool,
    /// A scalar's latest values, the last one first.
    recent: [Option<i64>; 3],
}

impl Style {
    pub fn random(rng: &mut Random, spread: Spread, size: u64) -> Style {
        let pattern = match rng.below(20) {
            0..11 => Pattern::Random,
            11 | 12 => Pattern::Rising,
            13 => Pattern::Falling,
            14 => rng.pick(&[Pattern::Falling, Pattern::Peak]),
            15 | 16 => Pattern::Cycle(1),
            17 => Pattern::Cycle(rng.pick(&[2, 2, 3])),
            18 => Pattern::Runs(2 + rng.scaled(size.min(1 << 20) / 2) as usize),
            _ => rng.pick(&[Pattern::Palindrome, Pattern::Runs(3)]),
        };
        Style { spread, pattern, has_outlier: rng.one_in(4), recent: [None; 3] }
    }

    /// Values without a pattern.
    pub fn scattered(spread: Spread) -> Style {
        Style { spread, pattern: Pattern::Random, has_outlier: false, recent: [None; 3] }
    }

    /// The value of a scalar in repetition `index` of `count`.
    pub fn scalar(&mut self, rng: &mut Random, range: Range, (index, count): (usize, usize)) -> i64 {
        let slope = |step: usize| part_way(range, u64::MAX / (count as u64 - 1) * step as u64);
        let planned = match self.pattern {
            Pattern::Rising if count > 3 => Some(slope(index)),
            Pattern::Falling if count > 3 => Some(slope(count - 1 - index)),
            Pattern::Cycle(period) => self.recent[period - 1],
            Pattern::Runs(length) if !rng.one_in(length) => self.recent[0],
            _ => None,
        };
        let value = planned.map_or_else(|| self.spread.value(rng, range), |v| range.nearest(v));
        self.recent = [Some(value), self.recent[0], self.recent[1]];
        value
    }

    /// Fills a list of `len` items, which is not empty. It is sorted and distinct if it should be.
    pub fn list(&self, rng: &mut Random, list: Arrangement, len: usize, range: Range, items: &mut Vec<i64>) {
        if list.distinct {
            // Sorted values with room to spare become distinct when each gains its index.
            let lowered = range.hi.wrapping_sub_unsigned(len as u64 - 1);
            self.spread.fill(rng, Range::new(range.lo, lowered), len, items);
            items.sort_unstable();
            items.iter_mut().zip(0..).for_each(|(item, index)| *item += index);
        } else {
            self.repeating(rng, range, len, items);
        }
        match (list.order, self.pattern) {
            (Order::Ascending, _) | (Order::Any, Pattern::Rising) => items.sort_unstable(),
            (Order::Descending, _) | (_, Pattern::Falling) => items.sort_unstable_by(|a, b| b.cmp(a)),
            (_, Pattern::Peak) => {
                items.sort_unstable();
                let (up, down) = (items.iter().step_by(2), items[1..].iter().step_by(2));
                *items = up.chain(down.rev()).copied().collect();
            }
            (_, Pattern::Cycle(2)) if list.distinct => items.rotate_left(rng.below(len)),
            _ if list.distinct => rng.shuffle(items),
            _ => {}
        }
        if self.has_outlier && list.order == Order::Any && self.pattern != Pattern::Random {
            let anywhere = rng.below(len);
            let outlier = rng.pick(&[0, len - 1, anywhere]);
            match list.distinct {
                true => items.swap(outlier, rng.below(len)),
                false => items[outlier] = Spread::Boundaries.value(rng, range),
            }
        }
    }

    fn repeating(&self, rng: &mut Random, range: Range, len: usize, items: &mut Vec<i64>) {
        match self.pattern {
            Pattern::Cycle(period) => {
                self.spread.fill(rng, range, period.min(len), items);
                while items.len() < len {
                    items.extend_from_within(..items.len().min(len - items.len()));
                }
            }
            Pattern::Runs(length) => {
                while items.len() < len {
                    let end = len.min(items.len() + 1 + rng.below(2 * length));
                    items.resize(end, self.spread.value(rng, range));
                }
            }
            Pattern::Palindrome => {
                self.spread.fill(rng, range, len.div_ceil(2), items);
                items.extend_from_within(..len / 2);
                items[len.div_ceil(2)..].reverse();
            }
            _ => self.spread.fill(rng, range, len, items),
        }
    }
}
