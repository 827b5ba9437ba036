//! Holds a graph to its rules, one edge at a time. Vertices count from 0 here.

use std::collections::HashSet;

use crate::model::GraphRules;

pub type Edge = (usize, usize);

/// Disjoint sets of vertices.
#[derive(Default)]
pub struct Components(Vec<u32>);

impl Components {
    pub fn new(vertices: usize) -> Self {
        Components((0..vertices as u32).collect())
    }

    pub fn find(&mut self, mut vertex: usize) -> usize {
        while self.0[vertex] as usize != vertex {
            self.0[vertex] = self.0[self.0[vertex] as usize];
            vertex = self.0[vertex] as usize;
        }
        vertex
    }

    /// Merges the set of `from` into that of `into`, and says whether they were apart.
    pub fn join(&mut self, from: usize, into: usize) -> bool {
        let (from, into) = (self.find(from), self.find(into));
        self.0[from] = into as u32;
        from != into
    }
}

impl GraphRules {
    /// Equal for two edges when one repeats the other.
    pub fn key(&self, (u, v): Edge) -> u64 {
        let (u, v) = if self.directed || u <= v { (u, v) } else { (v, u) };
        (u as u64) << 32 | v as u64
    }
}

/// The edges of a graph so far.
#[derive(Default)]
pub struct Edges {
    pub rules: GraphRules,
    pub vertices: usize,
    components: Components,
    seen: HashSet<u64>,
    is_tree: bool,
    /// How many more edges may fail to join two components of a connected graph.
    spare: usize,
}

impl Edges {
    pub fn new(rules: GraphRules, vertices: usize, edges: usize) -> Self {
        Edges {
            rules,
            vertices,
            components: Components::new(if rules.connected { vertices } else { 0 }),
            seen: HashSet::new(),
            is_tree: rules.connected && edges + 1 == vertices,
            spare: (edges + 1).saturating_sub(vertices),
        }
    }

    /// Why `edge` cannot come next, if it cannot.
    pub fn objection(&mut self, edge @ (u, v): Edge) -> Option<&'static str> {
        if u == v && !self.rules.loops {
            return Some("is a loop");
        }
        if self.seen.contains(&self.rules.key(edge)) {
            return Some("repeats an earlier one");
        }
        let must_join = self.rules.connected && self.spare == 0;
        if !must_join || self.components.find(u) != self.components.find(v) {
            None
        } else if self.is_tree {
            Some("closes a cycle")
        } else {
            Some("leaves too few edges for the graph to be connected")
        }
    }

    pub fn add(&mut self, edge @ (u, v): Edge) {
        if !self.rules.multi && !self.is_tree {
            self.seen.insert(self.rules.key(edge));
        }
        if self.rules.connected && !self.components.join(u, v) {
            self.spare -= 1;
        }
    }
}
