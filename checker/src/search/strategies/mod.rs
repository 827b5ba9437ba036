//! The ways of searching, one to a file, and the parts that several of them share.

mod champions;
mod climb;
mod draws;
mod exhaustive;
mod generator;
mod hacks;
mod ladder;
mod largest;
mod lopsided;
mod mutations;
mod near_miss;
mod packing;
mod sprouts;
mod thresholds;

pub use climb::{Climb, Measure};
pub use draws::{Band, Draws};
pub use exhaustive::Exhaustive;
pub use generator::Generator;
pub use hacks::Hacks;
pub use largest::Largest;
pub use lopsided::Lopsided;
pub use mutations::Mutations;
pub use near_miss::NearMiss;
pub use sprouts::Sprouts;
pub use thresholds::Thresholds;
