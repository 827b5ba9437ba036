//! Decides which warm runs are repeated in a new process, and remembers the programs whose two runs differed.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use crate::deadline::Deadline;
use crate::program::Program;

/// So many of a program's first runs are repeated, whatever that costs.
const FIRST_RUNS: u64 = 3;
/// Further repeats may take this long, and this share of the time of its warm runs.
const FIRST_TIME: Duration = Duration::from_millis(30);
const SHARE_OF_TIME: f64 = 0.03;
/// An input that is far longer than any repeated so far may go this many times past that allowance.
const FACTOR_FOR_LONGER_INPUTS: u32 = 3;
/// A new process is taken to grow at most this many times as much as a warm run does.
const GROWTH_MARGIN: u64 = 3;

#[derive(Default)]
pub struct WarmAudit {
    records: Mutex<HashMap<String, Record>>,
    begins: OnceLock<Deadline>,
}

#[derive(Default)]
struct Record {
    warm_time: Duration,
    repeats: u64,
    repeat_time: Duration,
    longest_repeated_bytes: u64,
    /// The peaks of a warm run and of its repeat in a new process.
    peaks_kib: Option<(u64, u64)>,
    /// Completes "it runs cold because".
    distrusted_because: Option<String>,
}

impl WarmAudit {
    /// Most failures come at once, and are confirmed in new processes anyway. The caller must check a pass itself.
    pub fn put_off(&self, time: Duration) {
        _ = self.begins.set(Deadline::after(time));
    }

    /// Counts a warm run that passed, and says whether to repeat it.
    pub fn is_due(&self, program: &Program, input_bytes: u64, time: Duration) -> bool {
        if self.begins.get().is_some_and(|begins| !begins.has_passed()) {
            return false;
        }
        self.with_record(program, |record| {
            record.warm_time += time;
            let allowance = FIRST_TIME + record.warm_time.mul_f64(SHARE_OF_TIME);
            let is_longer = input_bytes > 4 * record.longest_repeated_bytes;
            let allowance = if is_longer { allowance * FACTOR_FOR_LONGER_INPUTS } else { allowance };
            let is_due = record.repeats < FIRST_RUNS || record.repeat_time < allowance;
            if is_due {
                record.repeats += 1;
                record.longest_repeated_bytes = record.longest_repeated_bytes.max(input_bytes);
            }
            is_due
        })
    }

    pub fn count_repeat(&self, program: &Program, time: Duration) {
        self.with_record(program, |record| record.repeat_time += time);
    }

    pub fn record_peaks(&self, program: &Program, warm_kib: u64, cold_kib: u64) {
        self.with_record(program, |record| record.peaks_kib = record.peaks_kib.max(Some((warm_kib, cold_kib))));
    }

    /// Whether an earlier repeat shows that a warm run with this peak fits the limit in a new process too.
    /// Global arrays alone may fill most of it, in every run.
    pub fn vouches_for_peak(&self, program: &Program, warm_kib: u64, limit_kib: u64) -> bool {
        let peaks = self.with_record(program, |record| record.peaks_kib);
        peaks.is_some_and(|(warm, cold)| cold + GROWTH_MARGIN * warm_kib.saturating_sub(warm) < limit_kib)
    }

    /// From now on the program runs cold.
    pub fn distrust(&self, program: &Program, reason: String) {
        self.with_record(program, |record| _ = record.distrusted_because.get_or_insert(reason));
    }

    pub fn distrusted_because(&self, program: &Program) -> Option<String> {
        self.with_record(program, |record| record.distrusted_because.clone())
    }

    fn with_record<T>(&self, program: &Program, work: impl FnOnce(&mut Record) -> T) -> T {
        let mut records = self.records.lock().unwrap();
        match records.get_mut(&program.identity) {
            Some(record) => work(record),
            None => work(records.entry(program.identity.clone()).or_default()),
        }
    }
}
