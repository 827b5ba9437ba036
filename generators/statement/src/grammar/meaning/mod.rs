//! What phrases mean, in either language. Each function says which labels it looks for.

mod asides;
mod cells;
mod counts;
mod echoes;
mod formulas;
mod letters;
mod lines;
mod loose;
mod nouns;
mod predicates;
mod quantifiers;
mod remarks;
mod story;
mod structures;
mod subjects;
mod templates;
mod values;

pub use asides::*;
pub use cells::*;
pub use counts::*;
pub use echoes::*;
pub use formulas::*;
pub use letters::*;
pub use lines::*;
pub use loose::*;
pub use nouns::*;
pub use predicates::*;
pub use quantifiers::*;
pub use remarks::*;
pub use story::*;
pub use structures::*;
pub use subjects::*;
pub use templates::*;
pub use values::*;
