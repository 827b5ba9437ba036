//! The counterexamples that `stress` has found for a source, which `judge` tries again.

mod record;
mod retry;

pub use record::{Record, ReferenceVersion, VERSION, retain, rules_of, sample_marks};
pub use retry::Kept;
