//! What phrases mean, in either language. Each function says which labels it looks for.

mod asides;
mod counts;
mod formulas;
mod letters;
mod lines;
mod predicates;
mod story;
mod structures;
mod subjects;
mod values;

pub use asides::*;
pub use counts::*;
pub use formulas::*;
pub use letters::*;
pub use lines::*;
pub use predicates::*;
pub use story::*;
pub use structures::*;
pub use subjects::*;
pub use values::*;
