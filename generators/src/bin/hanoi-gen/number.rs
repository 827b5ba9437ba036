//! Exact numbers of moves, from which states are built.

use num_bigint::BigUint;
use rand::RngExt;

/// A named generator, so that a seed gives the same input on every platform.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

pub const P: u32 = 1_000_000_007;

pub fn power_of_two(exponent: usize) -> BigUint {
    BigUint::from(1u8) << exponent
}

/// The greatest power of ten below 2^n.
pub fn power_of_ten(n: usize) -> BigUint {
    // log10(2), rounded down.
    BigUint::from(10u8).pow((n as u64 * 301_029_995_663 / 1_000_000_000_000) as u32)
}

/// The lowest `n` bits, highest first, as the disks of a state are.
pub fn bits(number: &BigUint, n: usize) -> impl Iterator<Item = bool> {
    (0..n as u64).rev().map(|index| number.bit(index))
}

/// Any number below 2^n.
pub fn random(n: usize, rng: &mut Rng) -> BigUint {
    let words = n.div_ceil(32);
    BigUint::new((0..words).map(|_| rng.random()).collect()) >> (32 * words - n)
}

pub fn below(bound: &BigUint, rng: &mut Rng) -> BigUint {
    random(bound.bits() as usize + 64, rng) % bound
}

/// A positive multiple of `factor` below 2^n.
pub fn multiple(factor: u128, n: usize, rng: &mut Rng) -> BigUint {
    (below(&((power_of_two(n) - 1u8) / factor), rng) + 1u8) * factor
}

/// A multiple of P above 2^(n-1) by at most a quarter, where `between` moves the largest disk twice.
pub fn high_multiple(n: usize, rng: &mut Rng) -> BigUint {
    power_of_two(n - 1) / P * P + multiple(P.into(), n - 3, rng)
}

/// `n` digits below `base`, in runs whose lengths are of every order of magnitude.
pub fn runs(n: usize, base: u8, rng: &mut Rng) -> Vec<u8> {
    let mut digits = Vec::with_capacity(n);
    let mut digit = rng.random_range(0..base);
    while digits.len() < n {
        let longest = (n / 3) >> rng.random_range(0..=n.ilog2());
        let length = rng.random_range(1..=longest + 1);
        digits.resize(n.min(digits.len() + length), digit);
        digit = (digit + rng.random_range(1..base)) % base;
    }
    digits
}

pub fn bit_runs(n: usize, rng: &mut Rng) -> BigUint {
    BigUint::from_radix_be(&runs(n, 2, rng), 2).expect("the digits are bits")
}
