//! Ties claims to the values of one layout, and writes the format.
//!
//! `slots` gives each value its name and form. `facts`, `conditions`, `recognition` and `repeats` turn a claim into
//! facts in the notation's own terms. `ranges`, `domains`, `graphs`, `parents` and `polygons` work out what some facts
//! come to, and `write` builds the syntax tree.

mod collections;
mod conditions;
mod digits;
mod domains;
mod facts;
mod graphs;
mod meanings;
mod parents;
mod polygons;
mod positions;
mod ranges;
mod recognition;
mod repeats;
mod slots;
mod subtasks;
mod write;

pub use facts::{Fact, Finding, findings, supposed_totals};
pub use meanings::Literals;
pub use slots::Slots;
pub use subtasks::{doubt_tighter_bounds, widest};
pub use write::{Written, write};
