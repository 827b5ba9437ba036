//! The one loop over cases and tests. It works in parallel and mostly takes the results in order, so that
//! the number of jobs changes nothing.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex};

use anyhow::Result;

use crate::harness::Harness;
use crate::process::{Runner, check_interrupt, is_interrupted};

/// How far workers may get ahead of a slow item.
const MAX_UNDER_WAY: u64 = 256;

pub enum Workers<'a> {
    /// Every job of the harness.
    All,
    /// For work that is one of several under way already, or that must run alone.
    One(&'a mut Runner),
}

impl Workers<'_> {
    /// The same workers, for one of several loops.
    pub fn reborrow(&mut self) -> Workers<'_> {
        match self {
            Self::All => Workers::All,
            Self::One(runner) => Workers::One(runner),
        }
    }
}

struct Queue<I, R, F> {
    items: I,
    take: F,
    is_in_order: bool,
    issued: u64,
    taken: u64,
    finished: BTreeMap<u64, R>,
    ending: Option<Result<()>>,
}

/// Does `work` on the items until they run out or `take` breaks. Later results are dropped.
pub fn run_in_order<T, R: Send>(
    harness: &Harness,
    workers: Workers,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut Runner, T) -> R + Sync,
    take: impl FnMut(R) -> Result<ControlFlow<()>> + Send,
) -> Result<()> {
    run(harness, workers, Queue::new(items.fuse(), take, true), work)
}

/// The same, but each result is taken as soon as it is there, so that a slow item holds up no other.
pub fn run_in_any_order<T, R: Send>(
    harness: &Harness,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut Runner, T) -> R + Sync,
    take: impl FnMut(R) -> Result<ControlFlow<()>> + Send,
) -> Result<()> {
    run(harness, Workers::All, Queue::new(items.fuse(), take, false), work)
}

fn run<I: Iterator + Send, R: Send, F: FnMut(R) -> Result<ControlFlow<()>> + Send>(
    harness: &Harness,
    workers: Workers,
    queue: Queue<I, R, F>,
    work: impl Fn(&mut Runner, I::Item) -> R + Sync,
) -> Result<()> {
    let queue = Mutex::new(queue);
    let progressed = Condvar::new();
    let worker = |runner: &mut Runner| {
        let mut guard = queue.lock().unwrap();
        loop {
            guard = progressed.wait_while(guard, |queue| queue.is_full()).unwrap();
            let Some((number, item)) = guard.issue() else { return };
            drop(guard);
            let result = work(runner, item);
            guard = queue.lock().unwrap();
            let was_full = guard.is_full();
            guard.finish(number, result);
            if was_full {
                progressed.notify_all();
            }
        }
    };
    match workers {
        Workers::All => harness.on_every_job(worker),
        Workers::One(runner) => worker(runner),
    }
    check_interrupt()?;
    queue.into_inner().unwrap().ending.unwrap_or(Ok(()))
}

/// `None` for a step that the user cut short, so that what was found before it can still be shown.
pub fn unless_interrupted<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(_) if is_interrupted() => Ok(None),
        result => result.map(Some),
    }
}

impl<I: Iterator, R, F: FnMut(R) -> Result<ControlFlow<()>>> Queue<I, R, F> {
    fn new(items: I, take: F, is_in_order: bool) -> Self {
        Self { items, take, is_in_order, issued: 0, taken: 0, finished: BTreeMap::new(), ending: None }
    }

    fn is_full(&self) -> bool {
        self.ending.is_none() && self.issued - self.taken >= MAX_UNDER_WAY
    }

    fn issue(&mut self) -> Option<(u64, I::Item)> {
        if self.ending.is_some() {
            return None;
        }
        let item = self.items.next()?;
        self.issued += 1;
        Some((self.issued - 1, item))
    }

    fn finish(&mut self, number: u64, result: R) {
        self.finished.insert(if self.is_in_order { number } else { self.taken }, result);
        while self.ending.is_none()
            && let Some(result) = self.finished.remove(&self.taken)
        {
            self.taken += 1;
            self.ending = match check_interrupt().and_then(|()| (self.take)(result)) {
                Ok(ControlFlow::Continue(())) => None,
                Ok(ControlFlow::Break(())) => Some(Ok(())),
                Err(error) => Some(Err(error)),
            };
        }
    }
}
