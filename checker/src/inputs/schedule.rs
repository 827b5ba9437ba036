//! What case i of a run is. It depends on nothing but the run's seed and i.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// So many of the smallest inputs come first. The rest of them alternate with drawn ones, so that
/// even a slow program soon meets the upper bounds.
const OPENING: u64 = 2;
const RAMP: [u64; 17] = [2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32, 64, 256, 1 << 10, 1 << 12, 1 << 14, 1 << 16];
/// How many cases at the greatest size end the ramp.
const LARGEST_CASES: usize = 3;
/// One postponed size is drawn in so many cases.
const POSTPONED_PERIOD: u64 = 60;
/// These drawn cases after the ramp have the greatest size and large answers.
const LARGE_ANSWER_CASES: [u64; 4] = [49, 89, 149, 209];
/// Few programs are slow up to this size.
const ALWAYS_QUICK: u64 = 12;
/// Over so many drawn cases, the mix of all sizes takes over from the short inputs. A fast program is past
/// them in a moment, and a slow one gets as many cases as its time allows.
const SHORT_INPUTS_FADE: u64 = 2000;

/// What a greater size does to an input.
#[derive(Clone, Copy, PartialEq)]
pub enum Growth {
    /// Only its values grow.
    None,
    /// It grows, but stays short.
    Bounded,
    /// It grows long, so large sizes must be rare for the run to be quick.
    Long,
}

#[derive(Clone)]
pub struct Schedule {
    seed: u64,
    enumerated: u64,
    sizes: RangeInclusive<u64>,
    /// The least size that has inputs which were not enumerated.
    least_fresh: u64,
    ramp: Vec<u64>,
    postponed: Vec<u64>,
    growth: Growth,
}

/// What a few planned cases ask of their values, since chance seldom gives these.
#[derive(Clone, Copy)]
pub enum Values {
    Uniform,
    Greatest,
    /// Those that give the largest answer, or the next largest, and so on.
    LargeAnswer(usize),
}

pub enum Slot {
    Enumerated(usize),
    Drawn {
        size: u64,
        seed: u64,
        /// For choosing among generators.
        choice: u64,
        /// Its number among the drawn cases that follow the ramp, if it is one of those.
        after_ramp: Option<u64>,
        values: Option<Values>,
    },
}

impl Schedule {
    pub fn new(seed: u64, enumerated: usize, least_fresh: u64, sizes: RangeInclusive<u64>, growth: Growth) -> Self {
        let steps = RAMP.into_iter().filter(|size| (least_fresh + 1..*sizes.end()).contains(size));
        let mut ramp: Vec<_> = [least_fresh].into_iter().chain(steps).chain([*sizes.end(); LARGEST_CASES]).collect();
        // Bounds are set so that solutions barely manage them, so all but one case near the top are postponed.
        let max_quick_size = ALWAYS_QUICK.max(sizes.end() / 4).min(1 << 12);
        let first_slow = ramp.iter().position(|&size| growth != Growth::None && size > max_quick_size);
        let postponed = first_slow.map(|first| ramp.drain(first..ramp.len() - 1).rev().collect()).unwrap_or_default();
        let seed = Xoshiro256PlusPlus::seed_from_u64(seed).random();
        Self { seed, enumerated: enumerated as u64, sizes, least_fresh, ramp, postponed, growth }
    }

    pub fn slot(&self, index: u64) -> Slot {
        let past_opening = index.saturating_sub(OPENING);
        let enumerated_before = (index - past_opening + past_opening / 2).min(self.enumerated);
        if enumerated_before < self.enumerated && (index < OPENING || past_opening % 2 == 1) {
            return Slot::Enumerated(enumerated_before as usize);
        }
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.seed.wrapping_add(index));
        let drawn_before = index - enumerated_before;
        let after_ramp = drawn_before.checked_sub(self.ramp.len() as u64);
        let rank = LARGE_ANSWER_CASES.iter().position(|&it| Some(it) == after_ramp && self.growth == Growth::Long);
        let planned = match after_ramp {
            _ if rank.is_some() => Some(self.sizes.end()),
            None => self.ramp.get(drawn_before as usize),
            Some(number) if number % POSTPONED_PERIOD == POSTPONED_PERIOD - 1 => {
                self.postponed.get((number / POSTPONED_PERIOD) as usize)
            }
            Some(_) => None,
        };
        let is_short = self.growth != Growth::None && random.random_range(0..SHORT_INPUTS_FADE) > drawn_before;
        let size = match planned {
            Some(&size) => size,
            None if is_short => self.short_size(&mut random),
            None => self.mixed_size(&mut random),
        };
        let values = match after_ramp.map(|number| number + 1) {
            Some(POSTPONED_PERIOD) => Some(Values::Uniform),
            Some(count) if count == 2 * POSTPONED_PERIOD => Some(Values::Greatest),
            _ if drawn_before == 1 => Some(Values::Greatest),
            _ => rank.map(Values::LargeAnswer),
        };
        Slot::Drawn { size, seed: self.seed(index), choice: random.random(), after_ramp, values }
    }

    /// It fits a 32-bit int, and no other case of the run has it.
    pub fn seed(&self, index: u64) -> u64 {
        scramble(index, self.seed)
    }

    fn short_size(&self, random: &mut Xoshiro256PlusPlus) -> u64 {
        let greatest = *self.sizes.end();
        let most = self.least_fresh + [3, 5, 8, 8, 16, 40].choose(random).unwrap_or(&0);
        let most = most.min(ALWAYS_QUICK.max(greatest / 2)).clamp(self.least_fresh, greatest);
        random.random_range(self.least_fresh..=most)
    }

    fn mixed_size(&self, random: &mut Xoshiro256PlusPlus) -> u64 {
        // Enumerated sizes can only repeat themselves, but a cap may leave no others.
        let least = if random.random_ratio(1, 32) { *self.sizes.start() } else { self.least_fresh };
        let span = self.sizes.end() - least;
        let magnitude = random.random::<f64>();
        let logarithmic = |most: u64| ((span.min(most) as f64 + 2.0).powf(magnitude) as u64 - 1).min(span);
        let next_to = |size: u64, random: &mut Xoshiro256PlusPlus| {
            (size + random.random_range(0..3)).saturating_sub(least + 1).min(span)
        };
        let slow = self.growth == Growth::Long;
        let above_least = match random.random_range(0..1000) {
            0..250 => random.random_range(0..=span.min(8)),
            250..450 if slow => random.random_range(0..=span.min(16)),
            450..750 if slow => random.random_range(0..=span.min(100)),
            750..930 if slow => logarithmic(2000),
            // Sizes next to a power of two, where words and buffers end.
            930..970 => {
                let rough_size = logarithmic(if slow { 2048 } else { span });
                next_to((rough_size / 2 + 1).next_power_of_two(), random)
            }
            // Here the size is a value, and roots and logarithms go wrong next to squares and powers.
            450..600 if !slow => {
                let rough_size = (least + random.random_range(0..=span)).max(1);
                next_to(square_or_power_below(rough_size, random), random)
            }
            250..550 | 970..988 => logarithmic(span),
            550..800 | 988..992 => random.random_range(0..=span),
            992..994 => span.saturating_sub(1),
            _ => span,
        };
        least + above_least
    }
}

fn square_or_power_below(bound: u64, random: &mut Xoshiro256PlusPlus) -> u64 {
    let base: u64 = match random.random_range(0..4usize) {
        0 | 1 => return bound.isqrt().pow(2),
        2 => 3,
        _ => 10,
    };
    base.pow(random.random_range(0..=bound.ilog(base)))
}

/// A permutation of the 31-bit numbers for each key: every step can be undone.
fn scramble(index: u64, key: u64) -> u64 {
    const MASK: u64 = (1 << 31) - 1;
    let round = |value: u64, key: u64| {
        let value = (value ^ key).wrapping_mul(0x2c1b_3c6d) & MASK;
        value ^ value >> 15
    };
    [key, key >> 16, key >> 32].into_iter().fold(index, round)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn offers_each_small_input_once_and_soon_reaches_the_top() {
        let schedule = Schedule::new(1, 120, 5, 1..=200_000, Growth::Long);
        let (mut enumerated, mut seeds, mut first_at_top) = (Vec::new(), HashSet::new(), None);
        for index in 0..200_000 {
            match schedule.slot(index) {
                Slot::Enumerated(position) => enumerated.push(position),
                Slot::Drawn { size, seed, .. } => {
                    assert!((1..=200_000).contains(&size) && seed < 1 << 31 && seeds.insert(seed));
                    first_at_top = first_at_top.or((size == 200_000).then_some(index));
                }
            }
        }
        assert_eq!(enumerated, Vec::from_iter(0..120));
        assert!(first_at_top.unwrap() < 60);
    }

    #[test]
    fn small_cases_do_not_wait_for_many_long_ones() {
        let schedule = Schedule::new(1, 8, 2, 2..=200_000, Growth::Long);
        let at_top =
            |cases| (0..cases).filter(|&index| matches!(schedule.slot(index), Slot::Drawn { size: 200_000, .. }));
        assert_eq!(at_top(40).count(), 1);
        assert_eq!(at_top(250).count(), LARGEST_CASES + LARGE_ANSWER_CASES.len());
        assert!(at_top(20_000).count() > 50);
    }
}
