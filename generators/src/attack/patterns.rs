//! The values of one field.

use super::hashing::{self, Probing};
use crate::arithmetic::prime_up_to;
use crate::hints::Table::{self, PolicyBased, Python, Standard, Tr1};
use crate::range::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    Random,
    Least,
    Greatest,
    SecondLeast,
    /// So far above the least value.
    Always(u64),
    /// The same, but for about the square root of the number of values, which are random.
    Mostly(u64),
    Middle,
    NearLeast,
    NearGreatest,
    TwoValues,
    Distinct,
    Rising,
    Falling,
    /// From so far above the least value, in steps of one.
    Counting(u64),
    /// With 0 and 1, the ends of the links of a chain through all values but the greatest.
    Chain(u64),
    /// Back along such a chain.
    ChainBackwards,
    /// Every value is then a corner of a convex hull.
    Convex,
    Concave,
    /// Every subset then has a sum of its own, and no sum is left out.
    Doubling,
    Peak,
    Valley,
    Extremes,
    Alternating,
    LastDiffers,
    FirstDiffers,
    MiddleDiffers,
    GreatestLast,
    /// The least value everywhere else.
    SpikeFirst,
    SpikeLast,
    Halves,
    Thirds,
    /// For the middle rounded down or up.
    AgainstMiddlePivot(usize),
    AgainstMedianOfThree,
    Prime,
    Primes,
    Semiprime,
    PrimeSquare,
    HighlyComposite,
    /// The others share none of its divisors.
    CompositeFirst,
    /// The greatest Fibonacci number, or so many before it.
    Fibonacci(usize),
    PowerOfTwo,
    BelowPowerOfTwo,
    FibonacciWord,
    ThueMorse,
    Multiples(u64),
    /// Each value occurs this often, or with 0 about as often as there are values.
    EachOccurs(u64),
    /// Multiples of one of the table's bucket counts, by how promising that is.
    Buckets(Table, usize),
    SameLowBits,
    PythonCollisions(Probing),
}

use Pattern::*;

impl Pattern {
    /// Whether its values differ, and each follows from its place.
    pub fn is_regular(self) -> bool {
        matches!(self, Rising | Falling | Counting(_) | Peak | Valley | Extremes | Alternating)
    }

    /// The hash table that it aims at.
    pub fn table(self) -> Option<Table> {
        match self {
            Buckets(table, _) => Some(table),
            SameLowBits => Some(PolicyBased),
            PythonCollisions(_) => Some(Python),
            _ => None,
        }
    }
}

#[rustfmt::skip]
pub const FOR_NUMBERS: &[Pattern] = &[
    Random, Greatest, Least, Rising, Falling, Buckets(Standard, 0), PythonCollisions(Probing::Dict),
    PythonCollisions(Probing::Set), PythonCollisions(Probing::PyPy), NearGreatest, TwoValues, Counting(0),
    AgainstMiddlePivot(0), AgainstMiddlePivot(1), AgainstMedianOfThree, Middle, Peak, Valley, Distinct, Extremes, Prime,
    Primes, Semiprime, HighlyComposite, Buckets(Standard, 1), Buckets(Standard, 2), Buckets(Standard, 3), Counting(1),
    NearLeast, SecondLeast, GreatestLast, LastDiffers, Halves, Thirds, Alternating, Fibonacci(0), Fibonacci(1),
    PowerOfTwo, BelowPowerOfTwo, SameLowBits, Multiples(1 << 10), EachOccurs(0), EachOccurs(2), Buckets(Tr1, 0),
    Buckets(Tr1, 1), Buckets(Tr1, 2), Convex, Concave, Doubling, SpikeFirst, SpikeLast, CompositeFirst,
];
#[rustfmt::skip]
pub const FOR_ONE_NUMBER: &[Pattern] = &[
    Random, Greatest, Least, SecondLeast, Middle, NearGreatest, Prime, Semiprime, HighlyComposite, Fibonacci(0),
    Fibonacci(1), PowerOfTwo, BelowPowerOfTwo, PrimeSquare,
];
#[rustfmt::skip]
pub const FOR_LETTERS: &[Pattern] = &[
    Random, Least, Greatest, SecondLeast, LastDiffers, FirstDiffers, MiddleDiffers, Alternating, Halves, Thirds, TwoValues,
    Rising, Falling, Counting(0), FibonacciWord, ThueMorse,
];
pub const FOR_KINDS: &[Pattern] =
    &[Random, Least, SecondLeast, Greatest, Rising, Falling, Counting(0), Mostly(0), Mostly(1)];

/// For two fields that hurt together: wide ranges, extreme ratios, a text and its pattern, chains and stars.
pub const PAIRS: &[[Pattern; 2]] = &[
    [Least, Greatest],
    [NearLeast, NearGreatest],
    [SecondLeast, Greatest],
    [Least, LastDiffers],
    [Least, MiddleDiffers],
    [Least, Least],
    [Counting(0), Counting(1)],
    [Least, Counting(1)],
    [Rising, Falling],
    [Fibonacci(0), Fibonacci(1)],
];

/// `len` values of `range`, and what they are in words.
pub fn values(
    pattern: Pattern,
    range: Range,
    len: usize,
    bucket_counts: &[Vec<u64>],
    rng: &mut crate::random::Random,
) -> (Vec<i64>, String) {
    let above = |offset: u64| range.lo.wrapping_add_unsigned(offset.min(range.width()));
    // The value of this rank, among `len` that are spread over the range. Fewer values than that get equal shares.
    let ranked = |rank: usize| {
        let (width, rank, len) = (u128::from(range.width()), rank as u128, len as u128);
        above(if width < len { (width + 1) * rank / len } else { width * rank / (len - 1).max(1) } as u64)
    };
    let each = |value: &dyn Fn(usize) -> i64, words: &str| ((0..len).map(value).collect(), words.to_owned());
    let all = |value: u64, words: &str| (vec![range.nearest(value.min(i64::MAX as u64) as i64); len], words.to_owned());
    let ranks = |ranks: Vec<usize>, words: &str| (ranks.into_iter().map(ranked).collect(), words.to_owned());
    let mut within = |window: Range, words: &str| ((0..len).map(|_| rng.within(window)).collect(), words.to_owned());
    let (most, slack) = (range.hi.max(1) as u64, range.width() / 100);
    let parabola = |at: usize| (range.width() as f64 * (at as f64 / len as f64).powi(2)) as u64;
    let link = |at: usize| at as u64 % range.width().saturating_sub(1).max(1);
    let from_centre = |at: usize| if 2 * at < len { 2 * at } else { 2 * (len - at) - 1 };
    match pattern {
        Random => within(range, "random"),
        Least => each(&|_| range.lo, "always the least value"),
        Greatest => each(&|_| range.hi, "always the greatest value"),
        SecondLeast => each(&|_| above(1), "always the second value"),
        Always(offset) => each(&|_| above(offset), &format!("always value number {}", offset + 1)),
        Mostly(offset) => {
            let one_in = len.isqrt().max(2);
            let value = |_| if rng.one_in(one_in) { rng.within(range) } else { above(offset) };
            ((0..len).map(value).collect(), format!("nearly always value number {}", offset + 1))
        }
        Middle => each(&|_| above(range.width() / 2), "always the middle value"),
        NearLeast => within(Range::new(range.lo, above(slack)), "near the least value"),
        NearGreatest => within(Range::new(above(range.width() - slack), range.hi), "near the greatest value"),
        TwoValues => within(Range::new(range.lo, above(1)), "only two values"),
        Distinct => {
            let mut order: Vec<_> = (0..len).collect();
            rng.shuffle(&mut order);
            ranks(order, "all distinct")
        }
        Rising => each(&ranked, "rising"),
        Falling => each(&|at| ranked(len - 1 - at), "falling"),
        Counting(start) => each(&|at| above((start + at as u64) % range.width().saturating_add(1)), "counting up"),
        Chain(start) => each(&|at| above(link(at) + start), "along a chain"),
        ChainBackwards => each(&|at| above(link(len - 1 - at)), "back along a chain"),
        Convex => each(&|at| above(parabola(at)), "rising ever faster"),
        Concave => each(&|at| above(parabola(len - 1) - parabola(len - 1 - at)), "rising ever more slowly"),
        Doubling => each(&|at| range.nearest(1 << at.min(62)), "doubling"),
        Peak => each(&|at| ranked(from_centre(at)), "rising and then falling"),
        Valley => each(&|at| ranked(len - 1 - from_centre(at)), "falling and then rising"),
        Extremes => each(&|at| if at % 2 == 0 { range.lo } else { range.hi }, "the two extremes in turn"),
        Alternating => each(&|at| above(at as u64 % 2), "two values in turn"),
        LastDiffers => each(&|at| above((at + 1 == len).into()), "one value, but for the last"),
        FirstDiffers => each(&|at| above((at == 0).into()), "one value, but for the first"),
        MiddleDiffers => each(&|at| above((at == len / 2).into()), "one value, but for the middle"),
        GreatestLast => each(&|at| ranked((2 * len - 2 - at) % len), "falling, with the greatest last"),
        SpikeFirst => each(&|at| if at == 0 { range.hi } else { range.lo }, "the least value, but the greatest first"),
        SpikeLast => {
            each(&|at| if at + 1 == len { range.hi } else { range.lo }, "the least value, but the greatest last")
        }
        Halves => each(&|at| above((2 * at >= len).into()), "one value and then another"),
        Thirds => each(&|at| above((3 * at / len == 1).into()), "one value, but for the middle third"),
        AgainstMiddlePivot(up) => {
            let mut order: Vec<_> = (0..len).collect();
            (2..len).for_each(|last| order.swap(last, (last + up) / 2));
            ranks(order, "an order that breaks quicksort with the middle pivot")
        }
        AgainstMedianOfThree => {
            ranks(median_of_three_killer(len), "an order that breaks quicksort with the median of three")
        }
        Prime => all(prime_up_to(most), "a large prime"),
        Primes => {
            const MAX_PRIMES: usize = 2000;
            let primes = std::iter::successors(Some(prime_up_to(most)), |&prime| Some(prime_up_to(prime - 1)));
            let primes: Vec<_> = primes.take(len.min(MAX_PRIMES)).collect();
            each(&|at| range.nearest(primes[at % primes.len()] as i64), "large primes")
        }
        Semiprime => {
            let factor = prime_up_to(most.isqrt());
            all(factor * prime_up_to(factor - 1), "a product of two large primes")
        }
        PrimeSquare => all(prime_up_to(most.isqrt()).pow(2), "the square of a large prime"),
        HighlyComposite => all(most_divisors(most, 0, u32::MAX).1, "a highly composite number"),
        CompositeFirst => {
            let [first, other] =
                [most_divisors(most, 0, u32::MAX).1, prime_up_to(most)].map(|it| range.nearest(it as i64));
            each(&|at| if at == 0 { first } else { other }, "a highly composite number, and then a large prime")
        }
        Fibonacci(back) => {
            let numbers =
                std::iter::successors(Some((1u64, 1u64)), |&(a, b)| Some((b, a.checked_add(b)?))).map(|(a, _)| a);
            let numbers: Vec<_> = numbers.take_while(|&number| number <= most).collect();
            all(numbers[numbers.len() - 1 - back], "a large Fibonacci number")
        }
        PowerOfTwo => all(1 << most.ilog2(), "a large power of two"),
        BelowPowerOfTwo => all((1 << (most + 1).ilog2()) - 1, "a number whose bits are all set"),
        SameLowBits => values(Multiples(1 << (most.ilog2() / 2 + 1)), range, len, bucket_counts, rng),
        Multiples(step) => {
            let multiple = |at: usize| (at as u64 % (most / step).max(1) + 1) * step;
            each(&|at| range.nearest(multiple(at) as i64), &format!("multiples of {step}"))
        }
        EachOccurs(times) => {
            let times = if times == 0 { len.isqrt() + 1 } else { times as usize };
            let mut order: Vec<_> = (0..len).map(|at| above((at / times) as u64)).collect();
            rng.shuffle(&mut order);
            (order, format!("each value {times} times"))
        }
        FibonacciWord => {
            let golden = |at: usize| (at as f64 * (5f64.sqrt() + 1.0) / 2.0) as u64;
            each(&|at| above(2 + golden(at + 1) - golden(at + 2)), "a Fibonacci word")
        }
        ThueMorse => each(&|at| above((at.count_ones() % 2).into()), "a Thue-Morse word"),
        Buckets(table, rank) => {
            let counts = bucket_counts.get(usize::from(table == Tr1)).map_or(&[][..], Vec::as_slice);
            hashing::against_gcc(range, len, counts, rank).unwrap_or_else(|| within(range, "random"))
        }
        PythonCollisions(probing) => {
            hashing::against_python(range, len, probing).unwrap_or_else(|| within(range, "random"))
        }
    }
}

/// Musser's sequence, as ranks. It needs a length that is a multiple of four, so a few greatest ranks follow it.
fn median_of_three_killer(len: usize) -> Vec<usize> {
    let half = len / 4 * 2;
    let first_half = (0..half).map(|at| if at % 2 == 0 { at } else { half + at - 1 });
    first_half.chain((0..half).map(|at| 2 * at + 1)).chain(2 * half..len).collect()
}

/// How many divisors, and the number, using the primes from this index on.
fn most_divisors(bound: u64, index: usize, max_exponent: u32) -> (u64, u64) {
    const PRIMES: [u64; 16] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];
    let Some(&prime) = PRIMES.get(index) else { return (1, 1) };
    let options = (1..=max_exponent.min(bound.ilog(prime))).map(|exponent| {
        let (divisors, number) = most_divisors(bound / prime.pow(exponent), index + 1, exponent);
        (divisors * u64::from(exponent + 1), number * prime.pow(exponent))
    });
    options.max().unwrap_or((1, 1))
}
