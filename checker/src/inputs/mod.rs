//! Cases, their size, and the programs and formats that they come from.

mod bucket_counts;
mod case;
mod drawing;
mod edits;
mod families;
mod generator;
mod habits;
mod hints;
mod shard;
mod size;
mod survey;
mod validation;

pub use bucket_counts::bucket_counts;
pub use case::Case;
pub use drawing::Drawing;
pub use edits::{Edited, Edits};
pub use families::{Families, varying_families};
pub use generator::{Generator, GeneratorCommand};
pub use habits::Habits;
pub use hints::{hints_from, read_source};
pub use shard::Shard;
pub use survey::{CaseDigest, Summary, Survey, quote_briefly};
pub use validation::Validation;
