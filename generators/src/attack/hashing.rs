//! Keys that collide in hash tables whose hash of an integer is the integer itself.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use crate::range::Range;

/// GCC's tables chain the keys that agree modulo the bucket count. A table has each count only within a span of
/// sizes, so other keys first make it grow that far.
pub fn against_gcc(range: Range, len: usize, bucket_counts: &[u64], rank: usize) -> Option<(Vec<i64>, String)> {
    let len = len as u64;
    let plans = bucket_counts.iter().enumerate().filter_map(|(place, &buckets)| {
        // A count that is less than the one before it comes from `reserve`, and needs no growing.
        let least_size = place
            .checked_sub(1)
            .map(|before| bucket_counts[before])
            .filter(|&before| before < buckets)
            .map_or(0, |it| it + 1);
        let colliding = (range.width() / buckets).min(buckets).min(len);
        let others = least_size.saturating_sub(colliding);
        (colliding > 1 && others + colliding <= len)
            .then(|| (buckets, colliding, others, colliding * (len - others.max(least_size.min(len) * 3 / 4))))
    });
    let mut plans: Vec<_> = plans.collect();
    plans.sort_by_key(|&(.., steps)| Reverse(steps));
    let &(buckets, colliding, others, _) = plans.get(rank)?;
    let first = range.lo + (-i128::from(range.lo)).rem_euclid(buckets.into()) as i64;
    let padding = (range.lo..=range.hi).filter(|key| key % buckets as i64 != 0).take(others as usize);
    let keys = (0..colliding).map(|step| first.wrapping_add_unsigned(step * buckets)).cycle();
    Some((
        padding.chain(keys).take(len as usize).collect(),
        format!("multiples of {buckets}: collides in GCC's hash tables"),
    ))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Probing {
    /// Objects/dictobject.c in CPython.
    Dict,
    /// Objects/setobject.c, which tries nine more slots before each jump.
    Set,
    /// rpython/rtyper/lltypesystem/rordereddict.py, which adds the key before it shifts it.
    PyPy,
}

/// Small keys fill the slots that the key 1 tries in turn, and then that key comes again and again.
pub fn against_python(range: Range, len: usize, probing: Probing) -> Option<(Vec<i64>, String)> {
    // These tables grow fourfold, so one that is a third full has one of these sizes.
    let powers = if probing == Probing::PyPy { [16, 14, 12, 10] } else { [17, 15, 13, 11] };
    let fits = |&slots: &usize| slots / 3 < len * 2 / 3 && range.contains(slots as i64 + 1) && range.contains(1);
    let slots = powers.into_iter().map(|power| 1 << power).find(fits)?;
    let (mut keys, mut taken) = (vec![slots as i64 + 1], FxHashSet::from_iter([1]));
    let mut slot = 1;
    for step in 0..slots {
        let run = if probing == Probing::Set && slot + 9 < slots { 9 } else { 0 };
        let new = (slot..=slot + run).filter(|&slot| taken.insert(slot));
        keys.extend(new.map(|slot| if slot == 0 { slots } else { slot } as i64));
        if keys.len() > slots / 3 + 1 {
            break;
        }
        slot = (5 * slot + 1 + usize::from(step == 0 && probing == Probing::PyPy)) % slots;
    }
    keys.resize(len, 1);
    let table = match probing {
        Probing::Dict => "CPython's dict",
        Probing::Set => "CPython's set",
        Probing::PyPy => "PyPy's dict and set",
    };
    Some((keys, format!("keys that collide in {table}")))
}
