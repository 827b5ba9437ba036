//! Looks past a failure whose answer came from undefined behaviour in the reference, for one whose answer is sound.

use std::ops::ControlFlow;

use anyhow::Result;

use super::finding::Finding;
use super::in_order::{Workers, run_in_order, unless_interrupted};
use super::pair::{CaseResult, Trial};
use super::sanitizers::Fault;
use crate::deadline::Deadline;
use crate::inputs::Case;
use crate::judging::Expect;
use crate::process::Runner;
use crate::program::Program;
use crate::search::Further;

impl Trial<'_> {
    /// What the `sanitized` build of the reference reports on this case.
    pub fn fault_of_reference(&self, runner: &mut Runner, sanitized: &Program, case: &Case) -> Result<Option<Fault>> {
        let options = self.reference.map_or(self.options, |reference| reference.options).without_rechecks();
        Ok(Fault::of(&self.judge.run(runner, sanitized, &case.input, Expect::Anything, options)?, sanitized))
    }

    /// The first that `further` leads to, in about the size of the doubted one.
    pub fn failure_with_sound_answer(
        &self,
        sanitized: &Program,
        further: &Further,
        doubted: &Finding,
        deadline: Deadline,
    ) -> Result<Option<Finding>> {
        let proposals = further.near(doubted.case.size).take_while(|_| !deadline.has_passed());
        let try_proposal = |runner: &mut Runner, proposal| -> Result<_> {
            let Some(case) = further.case(runner, &proposal)? else { return Ok(None) };
            let CaseResult::Failed(finding) = self.run_like(runner, &case, doubted)? else { return Ok(None) };
            let is_sound = self.doubt_about_output(&finding)?.is_none()
                && self.fault_of_reference(runner, sanitized, &case)?.is_none();
            Ok(if is_sound { self.run_cold(runner, &finding.case)? } else { None })
        };
        let mut found = None;
        let ending = run_in_order(self.judge.harness, Workers::All, proposals, try_proposal, |finding| {
            found = finding?;
            Ok(if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        });
        unless_interrupted(ending)?;
        Ok(found)
    }
}
