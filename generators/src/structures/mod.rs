//! The structures. Each file lowers one, checks, draws and repairs it, and writes its C++.

pub mod collection;
pub mod graph;
pub mod shape;

use crate::lower::{Lowered, Lowering};
use crate::syntax;

type Lower = fn(&mut Lowering, &syntax::Structure) -> Lowered<()>;

/// What each noun of the notation means.
pub const NOUNS: &[(&str, Lower)] = &[("tree", graph::lower), ("graph", graph::lower), ("dag", graph::lower)];
