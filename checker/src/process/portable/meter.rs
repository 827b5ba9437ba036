//! Measures a running program's processes through `sysinfo`.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::process::backend::{Meter, Sample};

/// Listing every process is slow, so in between only the known ones are measured.
const LISTING_INTERVAL: Duration = Duration::from_millis(100);
/// On macOS a sleeping process is reported as running, so only CPU time tells. A program counts as running
/// while it gains so much of it in every such span, which it does even on a crowded machine.
const PROGRESS: Duration = Duration::from_millis(10);
const PROGRESS_SPAN: Duration = Duration::from_millis(200);
const MAX_DEPTH: usize = 4096;

pub struct GroupMeter {
    keeper: Pid,
    /// Made at the first sample, which most runs never reach.
    system: Option<System>,
    members: Vec<Pid>,
    last_listing: Instant,
    /// When it last made progress, and its CPU time then.
    progress: (Instant, Duration),
}

impl GroupMeter {
    pub fn new(keeper: u32) -> Self {
        let (keeper, now) = (Pid::from_u32(keeper), Instant::now());
        Self { keeper, system: None, members: Vec::new(), last_listing: now, progress: (now, Duration::ZERO) }
    }
}

impl Meter for GroupMeter {
    /// There are no servers here, so the program is always the keeper's child.
    fn sample(&mut self, _depth: u32) -> Sample {
        let system = self.system.get_or_insert_with(|| {
            sysinfo::set_open_files_limit(0);
            System::new()
        });
        let bare = ProcessRefreshKind::nothing().without_tasks();
        let measure = |system: &mut System, members: &[Pid]| {
            system.refresh_processes_specifics(ProcessesToUpdate::Some(members), true, bare.with_cpu().with_memory())
        };
        let is_new_run = measure(system, &self.members) == 0;
        if is_new_run || self.last_listing.elapsed() > LISTING_INTERVAL {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, bare);
            self.members = members(system, self.keeper);
            self.last_listing = Instant::now();
            measure(system, &self.members);
        }
        let mut sample = Sample::default();
        for process in self.members.iter().filter_map(|&pid| system.process(pid)) {
            sample.processes += 1;
            sample.cpu += Duration::from_millis(process.accumulated_cpu_time());
            // Nothing here tells which pages processes share, and a sum would count those twice.
            sample.memory_kib = sample.memory_kib.max(process.memory() >> 10);
        }
        if is_new_run || sample.cpu.abs_diff(self.progress.1) >= PROGRESS {
            self.progress = (Instant::now(), sample.cpu);
        }
        sample.runnable = self.progress.0.elapsed() < PROGRESS_SPAN;
        sample
    }
}

/// The keeper's descendants, and the orphans that are still in its child's session.
fn members(system: &System, keeper: Pid) -> Vec<Pid> {
    let processes = || system.processes().values();
    let leaders: HashSet<_> =
        processes().filter(|process| process.parent() == Some(keeper)).map(Process::pid).collect();
    let is_member = |process: &&Process| {
        let mut lineage = std::iter::successors(Some(process.pid()), |&pid| system.process(pid)?.parent());
        process.session_id().is_some_and(|session| leaders.contains(&session))
            || lineage.by_ref().take(MAX_DEPTH).any(|pid| leaders.contains(&pid))
    };
    processes().filter(is_member).map(Process::pid).collect()
}
