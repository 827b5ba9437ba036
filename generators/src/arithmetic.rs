//! Divisors and primes.

pub fn gcd(a: u128, b: u128) -> u128 {
    match (u64::try_from(a), u64::try_from(b)) {
        (_, Ok(0)) => a,
        // A division of 128 bits is several times as slow.
        (Ok(a), Ok(b)) => gcd(b.into(), (a % b).into()),
        _ => gcd(b, a % b),
    }
}

/// Miller and Rabin's test, with bases that make it exact for 64 bits.
pub fn is_prime(number: u64) -> bool {
    const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    if let Some(&base) = BASES.iter().find(|&&base| number.is_multiple_of(base)) {
        return number == base;
    }
    if number == 1 {
        return false;
    }
    let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(number)) as u64;
    let twos = (number - 1).trailing_zeros();
    let odd = (number - 1) >> twos;
    BASES.into_iter().all(|base| {
        let bits = (0..=odd.ilog2()).rev().map(|bit| odd >> bit & 1 == 1);
        let power = bits.fold(1, |power, is_set| times(times(power, power), if is_set { base } else { 1 }));
        let squares = std::iter::successors(Some(power), |&power| Some(times(power, power)));
        power == 1 || squares.take(twos as usize).any(|square| square == number - 1)
    })
}

/// The greatest prime up to the bound, or else 2.
pub fn prime_up_to(bound: u64) -> u64 {
    (2..=bound).rev().find(|&number| is_prime(number)).unwrap_or(2)
}

/// Whether every prime factor passes the test. Those that are not small are found by Pollard's rho method.
pub fn all_factors(mut number: u64, test: &impl Fn(u64) -> bool) -> bool {
    for small in [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37] {
        if number.is_multiple_of(small) && !test(small) {
            return false;
        }
        while number.is_multiple_of(small) {
            number /= small;
        }
    }
    if number == 1 || is_prime(number) {
        return number == 1 || test(number);
    }
    let divisor = (1..).map(|shift| rho(number, shift)).find(|&divisor| divisor < number).unwrap_or(number);
    all_factors(divisor, test) && all_factors(number / divisor, test)
}

/// A divisor above 1, which may be the number itself.
fn rho(number: u64, shift: u128) -> u64 {
    let number = u128::from(number);
    let (step, mut slow, mut fast) = (|x: u128| (x * x + shift) % number, 2, 2);
    loop {
        (slow, fast) = (step(slow), step(step(fast)));
        if let divisor @ 2.. = gcd(slow.abs_diff(fast), number) {
            return divisor as u64;
        }
    }
}
