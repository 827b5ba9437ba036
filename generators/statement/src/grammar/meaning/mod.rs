//! What phrases mean, in either language. Each function says which labels it looks for.

mod asides;
mod lines;
mod predicates;
mod subjects;
mod values;

pub use asides::*;
pub use lines::*;
pub use predicates::*;
pub use subjects::*;
pub use values::*;
