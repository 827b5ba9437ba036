//! What `duipai stress` is asked to do.

use std::path::PathBuf;
use std::time::Duration;

use crate::inputs::GeneratorCommand;
use crate::trial::{Budget, Unsettled};

#[derive(Clone)]
pub struct Request {
    pub solution: PathBuf,
    /// By default, the problem's.
    pub reference: Option<PathBuf>,
    pub generator: Option<GeneratorCommand>,
    /// Try this input alone.
    pub replay: Option<PathBuf>,
    pub seed: u64,
    pub budget: Budget,
    /// By default, it depends on the verdict.
    pub shrink_time: Option<Duration>,
    /// Add a counterexample to the problem's regressions, or else to the tests beside the source.
    pub save: bool,
    /// Search for the greatest CPU time, and compare no answers.
    pub seeks_slowest: bool,
    pub unsettled: Unsettled,
    /// The options that a command which repeats a failure needs besides the problem's own.
    pub repeated: Vec<String>,
}
