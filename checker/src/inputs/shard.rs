//! One of several disjoint parts of a run.

use std::str::FromStr;

#[derive(Clone, Copy, Debug)]
pub struct Shard {
    /// From 0.
    index: u64,
    count: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    pub fn select<T>(self, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        items.skip(self.index as usize).step_by(self.count as usize)
    }

    /// Its own of the next items, which are one for each shard.
    pub fn pick<T>(self, mut next: impl FnMut() -> Option<T>) -> Option<T> {
        (0..self.count).fold(None, |own, index| next().filter(|_| index == self.index).or(own))
    }

    /// How many of `total` items [`select`](Self::select) takes.
    pub fn share(self, total: u64) -> u64 {
        total.saturating_sub(self.index).div_ceil(self.count)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const MAX_SHARDS: u64 = 100_000;
        let numbers = || text.split_once('/').and_then(|(i, n)| Some((i.trim().parse().ok()?, n.trim().parse().ok()?)));
        match numbers() {
            Some((number @ 1.., count @ ..=MAX_SHARDS)) if number <= count => Ok(Self { index: number - 1, count }),
            _ => Err(format!("expected I/N, such as 2/8, with I from 1 to N and N at most {MAX_SHARDS}")),
        }
    }
}
