//! A bound on the vertices of every connected component: `component size(k)`.

use super::draw::parents;
use super::edges::{Components, Edge};
use super::property::{Frame, Property, Subject, Tracker};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::lower::{Lowered, Lowering};
use crate::random::Random;
use crate::syntax;

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    const EXAMPLE: &str = "component size(100)";
    if said.adjectives != ["component"] {
        return Err(Diagnostic::new(said.at.0, format!("write this as in `{EXAMPLE}`")));
    }
    let subject = Subject::of(lowering, &syntax::Structure { adjectives: Vec::new(), ..said.clone() })?;
    let [most]: [Expr; 1] = lowering.arguments(said, EXAMPLE)?;
    let (rules, vertices) = (subject.graph.rules, &subject.graph.vertices);
    let least = if rules.connected { vertices.clone() } else { 1.into() };
    subject.require(lowering, least, most.clone(), "make a component too large");
    if !rules.multi && !rules.loops && !rules.has_both_ways() {
        let room = vertices.op(Op::Mul, most.op(Op::Sub, 1)).op(Op::Div, 2);
        subject.require(lowering, subject.edges.clone(), room, "make a component too large");
    }
    if super::forest::is_forest(&subject.graph) {
        let trees = vertices.op(Op::Add, most.op(Op::Sub, 1)).op(Op::Div, most.op(Op::Max, 1));
        subject.require(lowering, subject.edges.clone(), vertices.op(Op::Sub, trees), "make a component too large");
    }
    let start = |frame: Frame, arguments: &[i64]| {
        let (components, sizes) = (Components::new(frame.vertices), vec![1; frame.vertices]);
        Box::new(Sizes { frame, most: arguments[0] as usize, components, sizes }) as _
    };
    subject.give(lowering, Property { arguments: vec![most], start, cpp: ("component_size", CPP) }, said.at.0).map(drop)
}

struct Sizes {
    frame: Frame,
    most: usize,
    components: Components,
    /// By the vertex that stands for the component.
    sizes: Vec<usize>,
}

impl Tracker for Sizes {
    fn violation(&mut self, (u, v): Edge) -> Option<&'static str> {
        let (u, v) = (self.components.find(u), self.components.find(v));
        (u != v && self.sizes[u] + self.sizes[v] > self.most).then_some("makes a component too large")
    }

    fn add(&mut self, (u, v): Edge) {
        let (u, v) = (self.components.find(u), self.components.find(v));
        if self.components.join(v, u) {
            self.sizes[u] += self.sizes[v];
        }
    }

    /// Trees of the greatest size, and then the shortest other edges within them.
    fn propose(&self, rng: &mut Random, _: &mut [usize], is_careful: bool) -> Vec<Edge> {
        let Frame { vertices, edges: count, .. } = self.frame;
        let (most, mut edges) = (self.most.min(vertices), Vec::new());
        if most == vertices || (!is_careful && rng.one_in(2)) {
            return edges;
        }
        for first in (0..vertices).step_by(most) {
            edges.extend(parents(rng, most.min(vertices - first)).into_iter().map(|it| first + it).zip(first + 1..));
        }
        let pairs = (1..most).flat_map(|gap| (gap..vertices).map(move |vertex| (vertex - gap, vertex)));
        edges.extend(pairs.filter(|(u, v)| u / most == v / most).take(2 * count));
        edges
    }
}

const CPP: &str = r#"inline void component_size(const Graph& graph, Int most) {
    Components components(graph.vertices);
    for (auto [u, v] : graph.edges) components.join(u, v);
    for (int leader : components.leaders) require(-leader <= most, "a component before this line is too large");
}
"#;
