//! Random numbers. Draws are stored by hash, so only the generator's raw words are used: the
//! ways in which `rand` turns them into ranges may change between its versions.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::range::Range;

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64, size: u64) -> Random {
        let mixed = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64() ^ size;
        Random(Xoshiro256PlusPlus::seed_from_u64(mixed))
    }

    /// Uniform in `0..=most`.
    #[inline]
    pub fn up_to(&mut self, max: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * (u128::from(max) + 1)) >> 64) as u64
    }

    /// In `0..=most`, with every number of bits about as likely.
    pub fn scaled(&mut self, max: u64) -> u64 {
        let bits = self.up_to(u64::from(u64::BITS - max.leading_zeros()));
        self.up_to(max.min(((1u128 << bits) - 1) as u64))
    }

    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        self.up_to(count as u64 - 1) as usize
    }

    /// Passes over so many words.
    pub fn skip(&mut self, count: usize) {
        (0..count).for_each(|_| _ = self.0.next_u64());
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    #[inline]
    pub fn within(&mut self, range: Range) -> i64 {
        range.lo.wrapping_add_unsigned(self.up_to(range.width()))
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
