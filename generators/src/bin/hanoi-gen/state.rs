//! Single states: patterns of pegs, states with a given answer, and states just off the optimal run.
//!
//! Of the three pegs on which all disks could be gathered, exactly one leaves a given disk in
//! place. Call it the disk's *home*. The distance to a peg has a 1 bit for each disk whose home is
//! elsewhere, and a state is on the optimal run when no home is peg 2. Any list of homes belongs
//! to one state, so a state can be built from its answer.

use num_bigint::BigUint;
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::number::{self, P, Rng};

/// A peg from 1 to 3 for each disk, largest first.
pub type State = Vec<u8>;

pub fn from_homes(homes: impl IntoIterator<Item = u8>) -> State {
    // Where the next disk has to go, for each peg on which to gather.
    let mut targets = [1, 2, 3];
    let place = |home: u8| {
        let home = usize::from(home - 1);
        targets.swap((home + 1) % 3, (home + 2) % 3);
        targets[home]
    };
    homes.into_iter().map(place).collect()
}

/// The fewest moves that gather the disks on `target`, mod P.
pub fn residue(state: &[u8], mut target: u8) -> u64 {
    state.iter().fold(0, |moves, &peg| {
        let is_off = peg != target;
        if is_off {
            target = 6 - target - peg;
        }
        (2 * moves + u64::from(is_off)) % u64::from(P)
    })
}

pub fn shuffled_pegs(rng: &mut Rng) -> [u8; 3] {
    let mut pegs = [1, 2, 3];
    pegs.shuffle(rng);
    pegs
}

fn other_peg(peg: u8, rng: &mut Rng) -> u8 {
    (peg + rng.random_range(0..2)) % 3 + 1
}

pub fn random(n: usize, rng: &mut Rng) -> State {
    (0..n).map(|_| rng.random_range(1..=3)).collect()
}

pub fn periodic(n: usize, period: usize, rng: &mut Rng) -> State {
    shuffled_pegs(rng)[..period].iter().copied().cycle().take(n).collect()
}

pub fn runs(n: usize, rng: &mut Rng) -> State {
    number::runs(n, 3, rng).into_iter().map(|digit| digit + 1).collect()
}

/// A tower on peg 3 with one disk elsewhere.
pub fn stray(n: usize, rng: &mut Rng) -> State {
    let mut state = vec![3; n];
    state[rng.random_range(0..n)] = other_peg(3, rng);
    state
}

/// One of the states that are exactly `moves` from a tower on `target`.
pub fn at_distance(n: usize, moves: &BigUint, target: u8, rng: &mut Rng) -> State {
    from_homes(number::bits(moves, n).map(|is_off| if is_off { other_peg(target, rng) } else { target }))
}

pub fn on_run(n: usize, moves: &BigUint) -> State {
    from_homes(number::bits(moves, n).map(|has_moved| if has_moved { 3 } else { 1 }))
}

/// A random state in which the disks at home on peg 2 are the bits of `excess`.
/// Its distances to pegs 1 and 3 add up to that much more than the whole run.
fn with_excess(n: usize, excess: &BigUint, rng: &mut Rng) -> State {
    from_homes(number::bits(excess, n).map(|is_off| if is_off { 2 } else { other_peg(2, rng) }))
}

/// Off the run by a single inner disk, for a solution that compares the bits of the two distances.
pub fn one_bit_off(n: usize, rng: &mut Rng) -> State {
    with_excess(n, &number::power_of_two(inner(n, rng)), rng)
}

/// Off the run, although the sum of the two distances says otherwise mod P. With enough disks it
/// also does under the other two moduli that people reach for.
pub fn false_residues(n: usize, rng: &mut Rng) -> State {
    let moduli = if n < 90 { P.into() } else { u128::from(P) * 1_000_000_009 * 998_244_353 };
    with_excess(n, &number::multiple(moduli, n, rng), rng)
}

/// The two pegs on which the run can have a disk.
#[derive(Clone, Copy)]
pub enum Legal {
    From = 1,
    To = 3,
}

/// A random state of the run, with the disk at `index` taken from a legal peg to the spare one.
pub fn off_run(n: usize, index: usize, legal: Legal, rng: &mut Rng) -> State {
    let mut homes: Vec<u8> = (0..n).map(|_| other_peg(2, rng)).collect();
    homes[index] = legal as u8;
    let mut state = from_homes(homes.iter().copied());
    homes[index] = 2;
    state[index] = from_homes(homes)[index];
    state
}

/// The index of a disk that is neither the largest nor the smallest.
pub fn inner(n: usize, rng: &mut Rng) -> usize {
    rng.random_range(1..n - 1)
}
