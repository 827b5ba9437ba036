//! What every step of a stress test works with.

use std::path::Path;

use anyhow::Result;

use super::request::Request;
use crate::files;
use crate::inputs::{Case, Validation};
use crate::problem::Problem;
use crate::trial::{Trial, add_regression, add_test_beside};

#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub problem: &'a Problem,
    pub request: &'a Request,
    pub trial: &'a Trial<'a>,
    pub validation: &'a Validation,
    /// Where its counterexamples are kept.
    pub folder: &'a Path,
}

impl Run<'_> {
    /// Does what `--save` asks, and returns the name of the input's file.
    pub fn add_test(self, case: &Case) -> Result<String> {
        // A zip's folder is gone when the command ends.
        match self.problem.has_manifest && files::extension(Path::new(&self.problem.given)) != "zip" {
            true => add_regression(self.problem, case),
            false => add_test_beside(&self.request.solution, case),
        }
    }
}
