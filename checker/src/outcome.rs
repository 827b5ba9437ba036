//! What a command concludes: the one place where a finding and the reasons for doubt are weighed.

use serde::Serialize;

use crate::warning::Warning;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Passed,
    Failed,
    Inconclusive,
}

impl Outcome {
    /// A finding stands unless a warning doubts that very finding: a handful of cases is too few for a pass,
    /// and enough for a failure.
    pub fn of<'a>(has_failure: bool, warnings: impl IntoIterator<Item = &'a Warning>) -> Self {
        match warnings.into_iter().any(|warning| warning.casts_doubt(has_failure)) {
            true => Self::Inconclusive,
            false if has_failure => Self::Failed,
            false => Self::Passed,
        }
    }
}
