//! What may differ from one run to the next under the same judge.

use std::time::Duration;

use crate::problem::manifest::Override;
use crate::process::{FileNames, Limits, Start};

#[derive(Clone, Copy)]
pub struct RunOptions<'a> {
    pub limits: Limits,
    pub start: Start,
    /// A test's own rules, where they differ from the problem's.
    pub rules: Option<&'a Override>,
    /// Files that the solution may use in place of the streams, where the problem names none.
    pub offered_files: Option<&'a FileNames>,
    /// Whether a forked run that fails, or a run near a limit, is repeated as a judge would run it.
    pub rechecks: bool,
    /// False where a timeout is no verdict, so that it is not worth waiting for a second one.
    pub rechecks_limits: bool,
    /// Whether the result holds the solution's stderr, even after a pass.
    pub keeps_stderr: bool,
    /// An exit status that is no crash, so that a warm run which ends with it need not be repeated.
    pub meant_status: Option<i32>,
}

impl RunOptions<'_> {
    /// As on a judge: a new process.
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            start: Start::Cold,
            rules: None,
            offered_files: None,
            rechecks: true,
            rechecks_limits: true,
            keeps_stderr: false,
            meant_status: None,
        }
    }

    pub fn starting(self, start: Start) -> Self {
        Self { start, ..self }
    }

    pub fn with_cpu_limit(self, cpu: Duration) -> Self {
        Self { limits: Limits { cpu, ..self.limits }, ..self }
    }

    pub fn with_cpu_limit_times(self, factor: f64) -> Self {
        self.with_cpu_limit(self.limits.cpu.mul_f64(factor))
    }

    /// For searches that confirm what they find.
    pub fn without_rechecks(self) -> Self {
        Self { rechecks: false, ..self }
    }
}
