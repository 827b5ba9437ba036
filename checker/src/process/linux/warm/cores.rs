//! Keeps a worker and its fork servers on one core. They only ever take turns, and waking each
//! other across cores costs a quarter of a small case.

use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

/// One worker's. Processes and threads that the worker starts while it is pinned begin there too.
pub struct Core {
    own: CpuSet,
    allowed: CpuSet,
    is_pinned: bool,
}

/// The core for each of `workers`. With cores to spare there are none: the kernel knows better which are free.
pub fn assign(workers: usize) -> Vec<Core> {
    let allowed = sched_getaffinity(None).unwrap_or_default();
    let core = |number| {
        let mut own = CpuSet::new();
        own.set(number);
        Core { own, allowed, is_pinned: false }
    };
    let cores: Vec<_> = (0..CpuSet::MAX_CPU).filter(|&number| allowed.is_set(number)).map(core).collect();
    if cores.len() == workers { cores } else { Vec::new() }
}

impl Core {
    /// It lasts from one run to the next, since moving back and forth costs a twentieth of a small case.
    pub fn pin(&mut self) {
        self.is_pinned = self.is_pinned || sched_setaffinity(None, &self.own).is_ok();
    }

    /// Also frees a thread that was started by a pinned one.
    pub fn release(&mut self) {
        self.is_pinned = false;
        let _ = sched_setaffinity(None, &self.allowed);
    }
}
