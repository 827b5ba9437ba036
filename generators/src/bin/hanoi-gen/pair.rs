//! A start and a goal for `between`, built from the costs of the two routes.
//!
//! The largest disk goes from `FROM` to `TO`, with k smaller ones. With d for the distance to a tower:
//!
//! - once = d(start, `SPARE`) + 1 + d(goal, `SPARE`)
//! - twice = d(start, `TO`) + 2^k + 1 + d(goal, `FROM`)

use num_bigint::BigUint;
use rand::RngExt;

use crate::number::{self, P, Rng, power_of_two};
use crate::state::{self, State};

pub type Pair = [State; 2];

const FROM: u8 = 1;
const SPARE: u8 = 2;
const TO: u8 = 3;

/// How often the largest disk that differs moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Once,
    Twice,
}

/// Adds the largest disk, and renames the pegs at random.
fn complete([start, goal]: Pair, rng: &mut Rng) -> Pair {
    let names = state::shuffled_pegs(rng);
    let rename = |peg: u8| names[usize::from(peg - 1)];
    [(FROM, start), (TO, goal)].map(|(largest, smaller)| [largest].into_iter().chain(smaller).map(rename).collect())
}

pub fn towers(n: usize, rng: &mut Rng) -> Pair {
    complete([vec![FROM; n - 1], vec![TO; n - 1]], rng)
}

/// Two states that are exactly `moves` apart.
pub fn at_distance(n: usize, moves: &BigUint, rng: &mut Rng) -> Pair {
    if *moves == BigUint::ZERO {
        let state = state::random(n, rng);
        return [state.clone(), state];
    }
    let k = n - 1;
    let (gathering, half) = (moves - 1u8, power_of_two(k));
    let (gathering, targets) = if gathering < half {
        // Moving twice always costs more than 2^k.
        (gathering, [SPARE, SPARE])
    } else if &gathering - &half < &half >> 2 {
        // The next two disks stay in place at both ends, so moving once costs over 1.5 * 2^k.
        (gathering - half, [TO, FROM])
    } else {
        let [peg, ..] = state::shuffled_pegs(rng);
        let mut pair = [vec![peg; n], state::at_distance(n, moves, peg, rng)];
        pair.rotate_left(rng.random_range(0..2));
        return pair;
    };
    let before = number::below(&(&gathering + 1u8), rng);
    let start = state::at_distance(k, &before, targets[0], rng);
    let goal = state::at_distance(k, &(gathering - before), targets[1], rng);
    complete([start, goal], rng)
}

/// The k smaller disks of a pair with once - twice = `saving` - 2^k, for a saving up to 2^(k+1) - 2.
///
/// A disk's two homes save the second route from -2 to 2 times its weight. They are drawn from all
/// that can still reach the total, so no leading part of the input need settle which route wins.
fn with_saving(k: usize, saving: &BigUint, rng: &mut Rng) -> Pair {
    let saves = |home: u8, target: u8| i8::from(home == target) - i8::from(home == SPARE);
    let mut homes = [Vec::new(), Vec::new()];
    // What the disks so far fall short of the saving's leading bits, in units of the last one's weight.
    let mut owed = i8::from(saving.bit(k as u64));
    let trailing_ones = saving.trailing_ones();
    for bit in (0..k as u64).rev() {
        let due = 2 * owed + i8::from(saving.bit(bit));
        // The smaller disks cannot make up a unit on top of bits that are all ones.
        let may_owe = -i8::from(bit > 0)..=i8::from(bit > trailing_ones);
        loop {
            let [start, goal] = [(); 2].map(|()| rng.random_range(1..=3));
            owed = due - saves(start, TO) - saves(goal, FROM);
            if may_owe.contains(&owed) {
                homes[0].push(start);
                homes[1].push(goal);
                break;
            }
        }
    }
    homes.map(state::from_homes)
}

pub fn tie(n: usize, rng: &mut Rng) -> Pair {
    complete(with_saving(n - 1, &power_of_two(n - 1), rng), rng)
}

/// The k smaller disks of a pair in which `route` wins by 1 to 2^`margin_bits` moves.
fn with_margin(k: usize, route: Route, margin_bits: usize, rng: &mut Rng) -> Pair {
    let margin = number::random(margin_bits, rng) + 1u8;
    let saving = match route {
        Route::Once => power_of_two(k) - margin,
        Route::Twice => power_of_two(k) + margin,
    };
    with_saving(k, &saving, rng)
}

/// `route` wins by 1 to 2^`margin_bits` moves. Moving twice cannot win by as much as 2^(n-1).
pub fn won_by(n: usize, route: Route, margin_bits: usize, rng: &mut Rng) -> Pair {
    complete(with_margin(n - 1, route, margin_bits, rng), rng)
}

/// `route` wins, but has the greater cost mod P.
pub fn flipped(n: usize, route: Route, rng: &mut Rng) -> Pair {
    let (k, p) = (n - 1, u64::from(P));
    let half = (0..k).fold(1, |power, _| 2 * power % p);
    loop {
        let [start, goal] = with_margin(k, route, k - 1, rng);
        let once = (state::residue(&start, SPARE) + 1 + state::residue(&goal, SPARE)) % p;
        let twice = (state::residue(&start, TO) + half + 1 + state::residue(&goal, FROM)) % p;
        if once != twice && (once > twice) == (route == Route::Once) {
            return complete([start, goal], rng);
        }
    }
}

/// Brings a pair to `n` disks with larger ones on which both states agree.
pub fn with_prefix(n: usize, pair: Pair, rng: &mut Rng) -> Pair {
    let prefix = state::random(n - pair[0].len(), rng);
    pair.map(|state| [&prefix[..], &state].concat())
}

/// At least half of the disks agree, and below them `route` wins.
pub fn prefixed(n: usize, route: Route, rng: &mut Rng) -> Pair {
    let tail = rng.random_range(3..=n / 2);
    with_prefix(n, won_by(tail, route, tail - 2, rng), rng)
}
