//! What every command needs of the command line besides its own arguments.

use anyhow::{Result, ensure};

use super::setup::Setup;
use crate::harness::Harness;
use crate::process;
use crate::report::{self, Report, Status};

pub struct Session {
    pub json: bool,
    pub deny_warnings: bool,
    pub verbose: bool,
    /// The options given that can change a verdict.
    pub carried: Vec<String>,
}

impl Session {
    pub fn harness(&self, setup: &Setup) -> Result<Harness> {
        let mut harness = setup.harness(self.carried.clone())?;
        harness.toolchain.shows_all_errors = self.verbose;
        Ok(harness)
    }

    pub fn conclude(&self, result: &impl Report) -> Result<Status> {
        // What an interrupted command has found is worth showing. That it has found nothing is not.
        let is_interrupted = process::is_interrupted();
        ensure!(!is_interrupted || result.has_finding(), "interrupted");
        report::print(&if self.json {
            report::json(result, result.outcome())?
        } else {
            report::text(result, self.verbose)
        })?;
        if !self.json {
            report::print_aside(result);
        }
        result.errors().iter().for_each(|error| report::print_error(error));
        if is_interrupted {
            report::print_error("interrupted");
            return Ok(Status::Interrupted);
        }
        let is_denied = self.deny_warnings && !result.warnings().is_empty();
        Ok(Status::from(result.outcome()).max(if is_denied { Status::Failed } else { Status::AsExpected }))
    }
}
