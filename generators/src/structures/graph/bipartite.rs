//! Graphs whose vertices fall into two sides, with every edge between them: `bipartite graph(n, m)`.

use super::draw::parents;
use super::edges::{Components, Edge};
use super::property::{Frame, Property, Subject, Tracker};
use crate::expr::Op;
use crate::lower::{Lowered, Lowering};
use crate::random::Random;

pub fn give(lowering: &mut Lowering, subject: Subject, at: usize) -> Lowered<Subject> {
    let (rules, vertices) = (subject.graph.rules, &subject.graph.vertices);
    let pairs = vertices.op(Op::Mul, vertices).op(Op::Div, 4).op(Op::Mul, 1 + i128::from(rules.has_both_ways()));
    let needed = if rules.multi { subject.edges.op(Op::Min, 1) } else { subject.edges.clone() };
    subject.require(lowering, needed, pairs, "are never bipartite");
    let start =
        |frame: Frame, _: &[i64]| Box::new(Bipartite { frame, sides: Components::new(2 * frame.vertices) }) as _;
    subject.give(lowering, Property { arguments: Vec::new(), start, cpp: ("bipartite", CPP) }, at)
}

struct Bipartite {
    frame: Frame,
    /// `2v` is in one set with the vertices on the side of `v`, and `2v + 1` with those on the other.
    sides: Components,
}

impl Bipartite {
    /// Whether there is room for the edges when one side has so many vertices.
    fn has_room(&self, side: usize) -> bool {
        let Frame { rules, vertices, edges } = self.frame;
        rules.multi || side * (vertices - side) * (1 + usize::from(rules.has_both_ways())) >= edges
    }
}

/// The vertices of a tree at even and at odd depths.
fn sides(parents: &[usize]) -> [Vec<usize>; 2] {
    let (mut side_of, mut sides) = (vec![0], [vec![0], Vec::new()]);
    for (&parent, vertex) in parents.iter().zip(1..) {
        side_of.push(1 - side_of[parent]);
        sides[side_of[vertex]].push(vertex);
    }
    sides
}

impl Tracker for Bipartite {
    fn violation(&mut self, (u, v): Edge) -> Option<&'static str> {
        (self.sides.find(2 * u) == self.sides.find(2 * v)).then_some("closes a cycle of odd length")
    }

    fn add(&mut self, (u, v): Edge) {
        self.sides.join(2 * v + 1, 2 * u);
        self.sides.join(2 * v, 2 * u + 1);
    }

    fn propose(&self, rng: &mut Random, _: &mut [usize], _: bool) -> Vec<Edge> {
        let Frame { rules, vertices, edges: count } = self.frame;
        let mut tree = parents(rng, vertices);
        let [mut left, mut right] = sides(&tree);
        if !self.has_room(left.len()) {
            // Two stars with joined centres can have sides of any size.
            let least = (1..vertices / 2).find(|&side| self.has_room(side)).unwrap_or(vertices / 2);
            let side = least + rng.scaled((vertices / 2 - least) as u64) as usize;
            tree = (1..vertices).map(|vertex| usize::from(vertex > side)).collect();
            [left, right] = sides(&tree);
        }
        let mut edges: Vec<Edge> = Vec::new();
        if rules.connected || rng.one_in(2) {
            edges.extend(tree.into_iter().zip(1..));
        }
        let first = edges.len();
        if left.len() * right.len() <= 4 * count {
            edges.extend(left.iter().flat_map(|&u| right.iter().map(move |&v| (u, v))));
            rng.shuffle(&mut edges[first..]);
        } else {
            let missing = count.saturating_sub(first);
            edges.extend((0..missing + missing / 4 + 4).map(|_| (rng.pick(&left), rng.pick(&right))));
        }
        edges
    }
}

const CPP: &str = r#"inline void bipartite(const Graph& graph) {
    Components sides(2 * graph.vertices);
    for (auto [u, v] : graph.edges) {
        require(sides.find(2 * u) != sides.find(2 * v), "the edges before this line have a cycle of odd length");
        sides.join(2 * u, 2 * v + 1);
        sides.join(2 * v, 2 * u + 1);
    }
}
"#;
