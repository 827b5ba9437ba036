//! Two words that have the same polynomial hashes. A letter is its index, which serves where letters are consecutive.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::arithmetic::is_prime;
use crate::random::Random;

const MAX_BASES: usize = 6;
const MAX_MODULI: usize = 3;
const LEAST_BASE: u64 = 26;
const LEAST_MODULUS: u64 = 100_000;
/// Thue-Morse words of this length collide modulo 2^64, for any odd base.
const THUE_MORSE_LENGTH: usize = 1024;
/// Up to this modulus, random words meet soon enough. They are far shorter than the tree attack's.
const MAX_BIRTHDAY_MODULUS: u64 = 1 << 32;
const BIRTHDAY_BITS: u32 = 40;
const MAX_BIRTHDAY_WORDS: usize = 1 << 19;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hashes {
    /// Each a base and a modulus. With none, it is any base modulo 2^64.
    polynomials: Vec<(u64, u64)>,
    /// Whether the first letter has the highest power.
    is_big_endian: bool,
}

type Words = [Vec<i64>; 2];

impl Hashes {
    /// Those that a program with these constants may use.
    pub fn suggested_by(constants: &BTreeSet<u64>) -> Vec<Hashes> {
        let moduli: Vec<_> =
            constants.range(LEAST_MODULUS..).rev().filter(|&&it| is_prime(it)).take(MAX_MODULI).collect();
        let mut bases: Vec<_> = constants.range(LEAST_BASE..).collect();
        bases.sort_by_key(|&&base| !is_prime(base));
        let singles = moduli.iter().flat_map(|&&modulus| {
            bases.iter().filter(move |&&&base| base < modulus).take(MAX_BASES).map(move |&&base| (base, modulus))
        });
        let singles: Vec<_> = singles.collect();
        let likely = || singles.iter().filter(|(base, _)| is_prime(*base) && !moduli.contains(&base));
        let doubles = likely().flat_map(|a| likely().filter(move |b| a < *b).map(move |b| vec![*a, *b]));
        let all = singles.iter().map(|single| vec![*single]).chain(doubles.take(MAX_BASES * MAX_BASES));
        let both_ways = |polynomials: Vec<_>| {
            [true, false].map(|is_big_endian| Hashes { polynomials: polynomials.clone(), is_big_endian })
        };
        [Hashes { polynomials: Vec::new(), is_big_endian: false }].into_iter().chain(all.flat_map(both_ways)).collect()
    }

    pub fn longest_word(&self) -> u64 {
        match self.polynomials[..] {
            [] => THUE_MORSE_LENGTH as u64,
            [(_, ..=MAX_BIRTHDAY_MODULUS)] => BIRTHDAY_BITS.into(),
            _ => 1 << self.tree_depth(),
        }
    }

    pub fn words(&self) -> String {
        let each: Vec<_> =
            self.polynomials.iter().map(|(base, modulus)| format!("base {base} modulo {modulus}")).collect();
        format!(
            "words that collide under {}",
            if each.is_empty() { "any base modulo 2^64".into() } else { each.join(" and ") }
        )
    }

    /// Of the first `letters` letters.
    pub fn colliding(&self, letters: u64, rng: &mut Random) -> Option<Words> {
        let mut words = match self.polynomials[..] {
            _ if letters < 2 => None,
            [] => Some(
                [0, 1].map(|flip| (0..THUE_MORSE_LENGTH).map(|at| i64::from(at.count_ones() % 2) ^ flip).collect()),
            ),
            [(base, modulus @ ..=MAX_BIRTHDAY_MODULUS)] => by_birthday(base, modulus, letters.min(26), rng),
            _ => (1..=self.tree_depth()).find_map(|depth| self.by_tree(depth)),
        }?;
        if self.is_big_endian {
            words.iter_mut().for_each(|word| word.reverse());
        }
        Some(words)
    }

    /// Level i of the tree takes about depth - i bits off the values.
    fn tree_depth(&self) -> u32 {
        let bits: u32 = self.polynomials.iter().map(|(_, modulus)| modulus.ilog2() + 1).sum();
        (2 * bits).isqrt() + 3
    }

    /// Sorts the powers of the bases, and replaces each two neighbours by their difference, until one is zero.
    fn by_tree(&self, depth: u32) -> Option<Words> {
        let len = 1usize << depth;
        // The hashes are digits of one number, so far apart that a sum is zero only where each digit's is.
        let mut values = vec![0i128; len];
        for &(base, modulus) in &self.polynomials {
            let powers =
                std::iter::successors(Some(1u128), |power| Some(power * u128::from(base) % u128::from(modulus)));
            for (value, power) in values.iter_mut().zip(powers) {
                *value = value.checked_mul(len as i128 * i128::from(modulus))?.checked_add(power as i128)?;
            }
        }
        // Each value is a sum of powers, with their places and signs.
        let mut sums: Vec<(i128, Vec<(usize, bool)>)> = (0..len).map(|at| (values[at], vec![(at, true)])).collect();
        while sums.len() > 1 {
            sums.sort_by_key(|(value, _)| *value);
            let difference = |pair: &[(i128, Vec<(usize, bool)>)]| {
                let negated = pair[0].1.iter().map(|&(at, is_added)| (at, !is_added));
                (pair[1].0 - pair[0].0, negated.chain(pair[1].1.iter().copied()).collect::<Vec<_>>())
            };
            sums = sums.chunks_exact(2).map(difference).collect();
            if let Some((_, terms)) = sums.iter().find(|(value, _)| *value == 0) {
                let mut words = [vec![0; len], vec![0; len]];
                terms.iter().for_each(|&(at, is_added)| words[usize::from(is_added)][at] = 1);
                return Some(words)
                    .filter(|words| self.polynomials.iter().all(|&it| hash(&words[0], it) == hash(&words[1], it)));
            }
        }
        None
    }
}

fn hash(word: &[i64], (base, modulus): (u64, u64)) -> u64 {
    let step = |hash: u128, &letter: &i64| (hash * u128::from(base) + letter as u128) % u128::from(modulus);
    word.iter().rev().fold(0, step) as u64
}

fn by_birthday(base: u64, modulus: u64, letters: u64, rng: &mut Random) -> Option<Words> {
    let len = BIRTHDAY_BITS.div_ceil(letters.ilog2());
    let spell = |number: u64| (0..len).map(|place| (number / letters.pow(place) % letters) as i64).collect::<Vec<_>>();
    let mut seen = FxHashMap::default();
    (0..MAX_BIRTHDAY_WORDS).find_map(|_| {
        let number = rng.up_to(letters.pow(len) - 1);
        let other = seen.insert(hash(&spell(number), (base, modulus)), number).filter(|&other| other != number)?;
        Some([spell(number), spell(other)])
    })
}

/// The string with this number among an input's: the two words in its halves, or else the one whose turn it is.
pub fn string_of(words: &Words, number: usize, len: usize) -> Vec<i64> {
    let padded = |word: usize, len: usize| words[word % 2].iter().copied().chain(std::iter::repeat(0)).take(len);
    let half = if len >= 2 * words[0].len() { len / 2 } else { len };
    padded(number, half).chain(padded(number + 1, len - half)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_differ_and_collide_under_one_modulus_or_two() {
        let sets =
            [vec![(131, 1_000_000_007)], vec![(233, (1 << 61) - 1)], vec![(131, 998_244_353), (13331, 1_000_000_009)]];
        for (polynomials, letters) in sets.into_iter().zip([26, 2, 2]) {
            let hashes = Hashes { polynomials, is_big_endian: false };
            let [first, second] = hashes.colliding(letters, &mut Random::new(1, 0)).unwrap();
            assert!(first != second && first.len() as u64 <= hashes.longest_word());
            assert!(hashes.polynomials.iter().all(|&it| hash(&first, it) == hash(&second, it)));
        }
    }
}
