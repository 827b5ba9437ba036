//! How often each member is in a collection, in the order of the members.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::Key;
use super::history::{History, Version};

/// A key that is much quicker to compare.
type Triple = (i64, i64, i64);

enum Counts {
    /// For as long as the members fit one word each, which makes a large collection twice as quick.
    Packed(Packing, BTreeMap<i64, u32>),
    Plain(BTreeMap<Triple, u32>),
    Versioned(History),
}

/// How many of a word's low bits hold the second part of a member.
#[derive(Clone, Copy)]
struct Packing(u32);

impl Packing {
    /// The least word whose member is not before the key, or one past all words.
    fn ceiling(self, [first, second, third]: Key) -> i128 {
        let low = (i128::from(second) + i128::from(third > 0)).clamp(0, 1 << self.0);
        ((i128::from(first) << self.0) + low).max(i64::MIN.into())
    }

    fn pack(self, key: Key) -> Option<i64> {
        Some(key[0] << self.0 | key[1]).filter(|&word| Triple::from(self.unpack(word)) == key.into())
    }

    fn unpack(self, word: i64) -> Key {
        [word >> self.0, word & ((1 << self.0) - 1), 0]
    }
}

/// Returns the count that the key had.
fn update<K: Ord>(counts: &mut BTreeMap<K, u32>, key: K, change: impl FnOnce(usize) -> usize) -> usize {
    match counts.entry(key) {
        Entry::Occupied(mut entry) => match change(*entry.get() as usize) {
            0 => entry.remove() as usize,
            count => entry.insert(count as u32) as usize,
        },
        Entry::Vacant(entry) => {
            if let count @ 1.. = change(0) {
                entry.insert(count as u32);
            }
            0
        }
    }
}

pub struct Bag {
    counts: Counts,
    /// The key last looked for, and the first member from it on. A draw asks about the same stretch several times.
    gap: Cell<Option<(Triple, Option<Triple>)>>,
}

impl Bag {
    pub fn new(has_tuples: bool, has_versions: bool) -> Bag {
        let counts = match has_versions {
            true => Counts::Versioned(History::new()),
            false => Counts::Packed(Packing(if has_tuples { 32 } else { 0 }), BTreeMap::new()),
        };
        Bag { counts, gap: Cell::default() }
    }

    pub fn has(&self, key: Key) -> bool {
        self.at_or_after(key).map(Triple::from) == Some(key.into())
    }

    pub fn different(&self) -> usize {
        match &self.counts {
            Counts::Packed(_, counts) => counts.len(),
            Counts::Plain(counts) => counts.len(),
            Counts::Versioned(history) => history.now.different,
        }
    }

    #[inline]
    pub fn at_or_after(&self, key: Key) -> Option<Key> {
        let own = Triple::from(key);
        match self.gap.get() {
            Some((from, next)) if from <= own && next.is_none_or(|next| own <= next) => next.map(Key::from),
            _ => self.seek(key),
        }
    }

    fn seek(&self, key: Key) -> Option<Key> {
        let next = match &self.counts {
            Counts::Packed(packing, counts) => {
                let word = i64::try_from(packing.ceiling(key)).ok();
                word.and_then(|word| counts.range(word..).next()).map(|(&own, _)| packing.unpack(own))
            }
            Counts::Plain(counts) => counts.range(Triple::from(key)..).next().map(|(&own, _)| own.into()),
            Counts::Versioned(history) => history.path(key).map(|(own, _)| own).filter(|&own| own >= key).last(),
        };
        self.gap.set(Some((key.into(), next.map(Triple::from))));
        next
    }

    pub fn after(&self, mut key: Key) -> Option<Key> {
        let last = key.iter().rposition(|&part| part < i64::MAX)?;
        key[last] += 1;
        key[last + 1..].fill(i64::MIN);
        self.at_or_after(key)
    }

    pub fn before(&self, key: Key) -> Option<Key> {
        let found: Key = match &self.counts {
            Counts::Packed(packing, counts) => {
                let word = i64::try_from((packing.ceiling(key) - 1).min(i64::MAX.into())).ok()?;
                packing.unpack(*counts.range(..=word).next_back()?.0)
            }
            Counts::Plain(counts) => (*counts.range(..Triple::from(key)).next_back()?.0).into(),
            Counts::Versioned(history) => history.path(key).map(|(own, _)| own).filter(|&own| own < key).last()?,
        };
        self.gap.set(Some((found.into(), Some(found.into()))));
        Some(found)
    }

    /// Returns the count that the key had.
    pub fn update(&mut self, key: Key, change: impl FnOnce(usize) -> usize) -> usize {
        self.gap.take();
        match &mut self.counts {
            Counts::Packed(packing, counts) => match packing.pack(key) {
                Some(word) => update(counts, word, change),
                None => {
                    let mut plain = counts.iter().map(|(&word, &count)| (packing.unpack(word).into(), count)).collect();
                    update(&mut plain, key.into(), change);
                    self.counts = Counts::Plain(plain);
                    0
                }
            },
            Counts::Plain(counts) => update(counts, key.into(), change),
            Counts::Versioned(history) => history.update(key, change),
        }
    }

    pub fn version(&self) -> Version {
        if let Counts::Versioned(history) = &self.counts { history.now } else { Version::default() }
    }

    /// A bag without versions has only the default one, which is empty.
    pub fn restore(&mut self, version: Version) {
        self.gap.take();
        match &mut self.counts {
            Counts::Packed(_, counts) => counts.clear(),
            Counts::Plain(counts) => counts.clear(),
            Counts::Versioned(history) => history.now = version,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn every_kind_agrees_with_a_sorted_list() {
        const PARTS: [i64; 8] = [0, 1, 2, 7, -1, 1 << 32, i64::MIN, i64::MAX];
        for seed in 0..60 {
            let mut rng = Random::new(seed, 0);
            let (arity, variety) = (1 + rng.below(3), rng.pick(&[4, 4, 8]));
            let (mut bag, mut keys) = (Bag::new(arity > 1, rng.one_in(3)), Vec::<Key>::new());
            for _ in 0..100 {
                let key = std::array::from_fn(|part| if part < arity { rng.pick(&PARTS[..variety]) } else { 0 });
                let count = rng.below(2);
                assert_eq!(bag.update(key, |_| count), usize::from(keys.contains(&key)));
                keys.retain(|&own| own != key);
                keys.extend((count > 0).then_some(key));
                keys.sort_unstable();
                for _ in 0..3 {
                    let asked = [(); 3].map(|()| rng.pick(&PARTS));
                    assert_eq!(bag.at_or_after(asked), keys.iter().copied().find(|&own| own >= asked));
                    assert_eq!(bag.before(asked), keys.iter().copied().rfind(|&own| own < asked));
                }
                assert_eq!(bag.different(), keys.len());
            }
        }
    }
}
