//! Keeps, for each thing that is measured, whatever has scored most on it, as PerfFuzz does for each branch.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::search::strategy::Random;

/// A champion is worth trying at the greatest size when it scores this many times what the last one tried did.
const WORTH_GROWING: f64 = 1.5;

pub struct Champions<T> {
    /// By what is measured: a branch, or else 0.
    records: BTreeMap<u32, Record<T>>,
}

struct Record<T> {
    holder: T,
    score: f64,
    /// The score of the first input, or of the latest champion that was grown.
    grown: f64,
}

impl<T> Default for Champions<T> {
    fn default() -> Self {
        Self { records: BTreeMap::new() }
    }
}

impl<T: Clone> Champions<T> {
    /// Says whether it set a record, which takes a score that `beats` the one before.
    pub fn offer(
        &mut self,
        holder: &T,
        scores: impl Iterator<Item = (u32, f64)>,
        beats: impl Fn(f64, f64) -> bool,
    ) -> bool {
        let (is_first, mut has_set_one) = (self.records.is_empty(), false);
        for (measured, score) in scores {
            let old = self.records.get(&measured);
            if old.is_none_or(|old| beats(score, old.score)) {
                let grown = old.map_or(if is_first { score } else { 0.0 }, |old| old.grown);
                self.records.insert(measured, Record { holder: holder.clone(), score, grown });
                has_set_one = true;
            }
        }
        has_set_one
    }

    pub fn score(&self, measured: u32) -> f64 {
        self.records.get(&measured).map_or(0.0, |record| record.score)
    }

    /// The one that has gained most since it was last grown, if that is worth growing and above `least_gain`.
    pub fn next_to_grow(&mut self, least_gain: f64) -> Option<T>
    where
        T: PartialEq,
    {
        let gain = |record: &Record<T>| record.score - record.grown;
        let worthy = self.records.values().filter(|it| it.score > WORTH_GROWING * it.grown && gain(it) > least_gain);
        let holder = worthy.max_by(|a, b| gain(a).total_cmp(&gain(b)))?.holder.clone();
        self.records.values_mut().filter(|it| it.holder == holder).for_each(|it| it.grown = it.score);
        Some(holder)
    }

    /// Half of the time any of them, and otherwise one in proportion to its score.
    pub fn pick(&self, random: &mut Random) -> Option<&T> {
        let records: Vec<_> = self.records.values().collect();
        let weighted = records.choose_weighted(random, |record| record.score).ok().filter(|_| random.random());
        weighted.or(records.choose(random)).map(|record| &record.holder)
    }
}
