//! Graphs without cycles: `forest(n, m)`.

use super::Graph;
use super::draw::parents;
use super::edges::{Components, Edge};
use super::property::{Frame, Property, Tracker};
use crate::expr::Op;
use crate::lower::{Lowered, Lowering};
use crate::random::Random;
use crate::syntax;

const NAME: &str = "forest";

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    lowering.known_adjectives(said, &[])?;
    let counts = lowering.arguments(said, "forest(n, m)")?;
    let subject = super::open(lowering, said, super::rules(said), counts)?;
    let most = subject.graph.vertices.op(Op::Sub, 1).op(Op::Max, 0);
    subject.require(lowering, subject.edges.clone(), most, "always have a cycle");
    let start = |frame: Frame, _: &[i64]| Box::new(Forest { frame, trees: Components::new(frame.vertices) }) as _;
    subject.give(lowering, Property { arguments: Vec::new(), start, cpp: (NAME, CPP) }, said.at.0).map(drop)
}

pub fn is_forest(graph: &Graph) -> bool {
    graph.properties.iter().any(|property| property.cpp.0 == NAME)
}

struct Forest {
    frame: Frame,
    trees: Components,
}

impl Tracker for Forest {
    fn violation(&mut self, (u, v): Edge) -> Option<&'static str> {
        (self.trees.find(u) == self.trees.find(v)).then_some("closes a cycle")
    }

    fn add(&mut self, (u, v): Edge) {
        self.trees.join(v, u);
    }

    /// A tree, which falls apart where edges are left out. In order, they make one large tree and lone vertices.
    fn propose(&self, rng: &mut Random, _: &mut [usize], _: bool) -> Vec<Edge> {
        let mut edges: Vec<Edge> = parents(rng, self.frame.vertices).into_iter().zip(1..).collect();
        if !rng.one_in(4) {
            rng.shuffle(&mut edges);
        }
        edges
    }
}

const CPP: &str = r#"inline void forest(const Graph& graph) {
    Components trees(graph.vertices);
    for (auto [u, v] : graph.edges) require(trees.join(u, v), "the edges before this line have a cycle");
}
"#;
