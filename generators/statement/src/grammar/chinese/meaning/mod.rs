//! What phrases mean that only Chinese has.

mod explanations;
mod nouns;
mod values;

pub use explanations::*;
pub use nouns::*;
pub use values::*;
