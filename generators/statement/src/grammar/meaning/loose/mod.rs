//! What the loose rules mean. Their patterns take much, so each function first checks it against the whole statement.

mod asides;
mod clauses;
mod declarations;
mod nouns;

pub use asides::*;
pub use clauses::*;
pub use declarations::*;
pub use nouns::*;
