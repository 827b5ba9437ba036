//! The rules of a second reading. Each takes many wordings, and relies on the rest of the statement to be right.

pub mod asides;
pub mod clauses;
pub mod declarations;
pub mod nouns;
