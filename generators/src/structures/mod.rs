//! The structures. Each file lowers one, checks, draws and repairs it, and writes its C++.

mod apart;
pub mod collection;
mod disjoint;
mod factors;
pub mod frequencies;
pub mod graph;
mod lcm;
mod margins;
mod named;
mod occurs;
mod points;
pub mod relations;
mod rooted;
mod rows;
pub mod shape;
pub mod strings;

use crate::lower::{Lowered, Lowering};
use crate::syntax;

type Lower = fn(&mut Lowering, &syntax::Structure) -> Lowered<()>;

/// What each noun of the notation means.
pub const NOUNS: &[(&str, Lower)] = &[
    ("tree", graph::lower),
    ("graph", graph::lower),
    ("dag", graph::lower),
    ("forest", graph::forest::lower),
    ("cactus", graph::cactus::lower),
    ("degrees", graph::degrees::lower),
    ("indegrees", graph::degrees::lower),
    ("outdegrees", graph::degrees::lower),
    ("size", graph::component_size::lower),
    ("reaches", graph::reach::lower),
    ("named", named::lower),
    ("rooted", rooted::lower),
    ("polygon", points::lower_polygon),
    ("noncollinear", points::noncollinear::lower),
    ("disjoint", disjoint::lower),
    ("apart", apart::lower),
    ("occurs", occurs::lower),
    ("lcm", lcm::lower),
    ("factor", factors::lower),
    ("row", margins::lower),
    ("column", margins::lower),
    ("big", strings::big::lower),
    ("expression", strings::expression::lower),
];
