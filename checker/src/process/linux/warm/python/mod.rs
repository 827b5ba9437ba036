//! The server for CPython and PyPy. It imports the program's libraries and runs its prelude once, and forks for each run.

use std::time::Duration;

use super::runtime::{Runtime, Service};

/// The time to spend on new hash seeds at the start, and the share of the runs' time after that.
const FIRST_RESTARTS: Duration = Duration::from_millis(150);
const SHARE_FOR_RESTARTS: f64 = 0.1;
const SHARE_WITHOUT_HASHING: f64 = 0.01;

/// A fork keeps its server's hash seed, so only a new server orders a set of strings in another way.
pub struct Python {
    credit: Duration,
    share: f64,
}

impl Python {
    pub fn new(may_hash_strings: bool) -> Self {
        match may_hash_strings {
            true => Self { credit: FIRST_RESTARTS, share: SHARE_FOR_RESTARTS },
            false => Self { credit: Duration::ZERO, share: SHARE_WITHOUT_HASHING },
        }
    }
}

impl Runtime for Python {
    fn is_resident(&self) -> bool {
        false
    }

    fn is_due_for_restart(&mut self, service: &Service) -> bool {
        let unpaid = service.start_time.saturating_sub(service.run_time.mul_f64(self.share));
        self.credit.checked_sub(unpaid).map(|left| self.credit = left).is_some()
    }

    fn after_loss(&mut self, _: &Service) -> Option<&'static str> {
        Some("it does not run as a fork server")
    }
}
