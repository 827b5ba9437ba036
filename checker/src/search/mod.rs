//! Decides which inputs to try. Strategies propose cases and observe the results, and a scheduler shares out the time.

mod bounds;
mod corpus;
mod costs;
mod further;
mod knowledge;
mod maker;
mod plan;
mod proposal;
mod reach;
mod scheduler;
mod space;
mod strategies;
mod strategy;

pub use bounds::Bounds;
pub use further::Further;
pub use maker::{Made, Maker, Miss, has_fresh_cases};
pub use plan::{Clock, Plan};
pub use proposal::{Origin, Proposal};
pub use reach::Reach;
pub use strategy::{Ran, Seen};
