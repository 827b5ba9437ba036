//! Cases, their size, and whatever yields them.

mod attacks;
mod case;
mod drawing;
mod families;
mod format;
mod fresh;
mod generator;
mod habits;
mod hints;
mod large_answers;
mod schedule;
mod shard;
mod size;
mod source;
mod survey;
mod validation;

pub use attacks::attacks_on;
pub use case::Case;
pub use format::Guidance;
pub use fresh::{fresh_cases, has_fresh_cases};
pub use generator::GeneratorCommand;
pub use habits::Habits;
pub use hints::{hints_from, read_source};
pub use large_answers::Answering;
pub use shard::Shard;
pub use source::Source;
pub use survey::{CaseDigest, Summary, Survey, quote_briefly};
pub use validation::Validation;
