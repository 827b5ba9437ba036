//! Finds the contestants' sources, judges each once, and ranks the names.

mod collection;
mod hand_in;
mod marker;
mod marks;
mod source;
mod standings;
mod store;

pub use collection::collect;
pub use marker::Marker;
pub use standings::{Contestant, Entry, Standings};
