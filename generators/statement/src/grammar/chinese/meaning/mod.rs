//! What phrases mean that only Chinese has.

mod explanations;
mod facts;
mod kinds;
mod lines;
mod nouns;
mod remarks;
mod story;
mod values;

pub use explanations::*;
pub use facts::*;
pub use kinds::*;
pub use lines::*;
pub use nouns::*;
pub use remarks::*;
pub use story::*;
pub use values::*;
