//! Counts how often each branch of a C or C++ solution runs.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;

use crate::inputs::Case;
use crate::judging::{Expect, Judge};
use crate::process::{Runner, Start};
use crate::program::{Counts, Program, Recipe};

pub struct Counting<'a> {
    judge: &'a Judge<'a>,
    solution: &'a Program,
    /// It is built when it is first needed, so that it delays no early failure.
    program: OnceLock<Option<Program>>,
}

impl<'a> Counting<'a> {
    /// `None` for a solution in another language.
    pub fn of(judge: &'a Judge<'a>, solution: &'a Program) -> Option<Self> {
        solution.can_be_sanitized().then(|| Self { judge, solution, program: OnceLock::new() })
    }

    /// Whether a search of this length has time for the build.
    pub fn is_worth(time: Option<Duration>) -> bool {
        time.is_none_or(|time| time > Duration::from_secs(4))
    }

    pub fn prepare(&self, runner: &mut Runner) -> Option<&Program> {
        // Counts only steer the search, so it does without them whatever keeps them from it.
        let counting = |recipe| Recipe { counts_branches: true, sanitize: false, ..recipe };
        let build = || self.judge.harness.toolchain.rebuild(runner, self.solution, counting).ok()?.ok();
        self.program.get_or_init(build).as_ref()
    }

    /// `None` if it cannot be built so. A run that crashes or is stopped has no counts in it.
    pub fn counts(&self, runner: &mut Runner, case: &Case) -> Result<Option<Counts>> {
        let Some(program) = self.prepare(runner) else { return Ok(None) };
        let options = self.judge.options().starting(Start::Warm).without_rechecks();
        let attempt = self.judge.run(runner, program, &case.input, Expect::Anything, options)?;
        Ok(Some(Counts::left_in(&attempt.outcome.scratch)))
    }
}
