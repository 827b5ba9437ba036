//! The items of one list or column of an extreme input.

use super::Extreme;
use crate::arithmetic::prime_up_to;
use crate::attack::hashing::{Probing, against_gcc, against_python};
use crate::random::Random;
use crate::range::Range;

/// Those that GCC's hash tables pass through as they grow. The search asks the compiler, which tests may not do.
const BUCKET_COUNTS: [u64; 16] =
    [13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172_933, 351_061, 712_697];

/// They may still break the format's rules. `None` where any values will do.
pub fn special(extreme: Extreme, range: Range, len: usize, rng: &mut Random) -> Option<Vec<i64>> {
    let above = |offset: u64| range.lo.wrapping_add_unsigned(offset.min(range.width()));
    let mut sorted = || {
        // They all differ if the range has room for that.
        let step = u64::from(range.width() >= len as u64 - 1);
        let mut offsets: Vec<_> = (0..len).map(|_| rng.up_to(range.width() - step * (len as u64 - 1))).collect();
        offsets.sort_unstable();
        (0..).zip(offsets).map(|(at, offset)| above(offset + step * at)).collect::<Vec<_>>()
    };
    Some(match extreme {
        Extreme::Smallest | Extreme::AllMin => vec![range.lo; len],
        Extreme::AllMax => vec![range.hi; len],
        Extreme::Prime => vec![range.nearest(prime_up_to(range.hi.max(2) as u64) as i64); len],
        _ if len < 2 => return None,
        Extreme::Sorted => sorted(),
        Extreme::Reversed => sorted().into_iter().rev().collect(),
        Extreme::Alternating => (0..len).map(|at| if at % 2 == 0 { range.lo } else { range.hi }).collect(),
        Extreme::AntiQuicksort => {
            // The greatest of each prefix goes to its middle, where the pivot is taken.
            let mut values = sorted();
            (2..len).for_each(|last| values.swap(last, last / 2));
            values
        }
        Extreme::AntiHash => against_gcc(range, len, &BUCKET_COUNTS, 0)?.0,
        Extreme::AntiDict => against_python(range, len, Probing::Dict)?.0,
        Extreme::ThueMorse => (0..len).map(|at| above((at.count_ones() % 2).into())).collect(),
        _ => return None,
    })
}
