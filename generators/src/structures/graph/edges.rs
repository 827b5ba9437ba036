//! Holds a graph to its rules, one edge at a time. Vertices count from 0 here.

use rustc_hash::FxHashSet;

use super::GraphRules;
use super::property::Tracker;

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
    /// Whether an edge and its reverse may both be there, as different edges.
    pub fn has_both_ways(&self) -> bool {
        self.directed && !self.acyclic && !self.ascending
    }

    /// The edge the way round that it must be written.
    pub fn oriented(&self, (u, v): Edge) -> Edge {
        if self.ascending && u > v { (v, u) } else { (u, v) }
    }

    /// Equal for two edges when one repeats the other.
    pub fn key(&self, (u, v): Edge) -> u64 {
        let (u, v) = if self.has_both_ways() || u <= v { (u, v) } else { (v, u) };
        (u as u64) << 32 | v as u64
    }
}

/// Each vertex's place in an order that all edges follow. `None` if they have a cycle.
pub fn ranks(vertices: usize, edges: impl Iterator<Item = Edge>) -> Option<Vec<usize>> {
    let (mut leaving, mut entering) = (vec![Vec::new(); vertices], vec![0u32; vertices]);
    for (u, v) in edges {
        leaving[u].push(v);
        entering[v] += 1;
    }
    let mut sources: Vec<usize> = (0..vertices).rev().filter(|&v| entering[v] == 0).collect();
    let mut ranks = vec![0; vertices];
    for rank in 0..vertices {
        let u = sources.pop()?;
        ranks[u] = rank;
        for &v in &leaving[u] {
            entering[v] -= 1;
            sources.extend((entering[v] == 0).then_some(v));
        }
    }
    Some(ranks)
}

/// A set of [keys](GraphRules::key). A sparse graph has about one edge for each vertex, and a small array of those
/// stays in the cache where a hash table would not.
#[derive(Default)]
struct Keys {
    /// By the key's second vertex, the first key that has it, as one more than its other vertex.
    earliest: Vec<u32>,
    others: FxHashSet<u64>,
}

impl Keys {
    fn split(key: u64) -> (usize, u32) {
        (key as u32 as usize, (key >> 32) as u32 + 1)
    }

    fn contains(&self, key: u64) -> bool {
        let (vertex, mark) = Self::split(key);
        match self.earliest.get(vertex) {
            Some(0) => false,
            earliest => earliest == Some(&mark) || self.others.contains(&key),
        }
    }

    fn insert(&mut self, key: u64) {
        let (vertex, mark) = Self::split(key);
        match self.earliest.get_mut(vertex) {
            Some(earliest @ 0) => *earliest = mark,
            _ => _ = self.others.insert(key),
        }
    }
}

/// The edges of a graph so far.
#[derive(Default)]
pub struct Edges {
    pub rules: GraphRules,
    pub vertices: usize,
    components: Components,
    seen: Keys,
    is_tree: bool,
    /// How many more edges may fail to join two components of a connected graph.
    spare: usize,
    pub(super) trackers: Vec<Box<dyn Tracker>>,
    /// The edges themselves, where something is checked only at the end.
    pub list: Vec<Edge>,
    /// No edge before this one is allowed any more.
    earliest: Edge,
}

impl Edges {
    pub fn new(rules: GraphRules, vertices: usize, edges: usize) -> Self {
        Edges {
            rules,
            vertices,
            components: Components::new(if rules.connected { vertices } else { 0 }),
            is_tree: rules.connected && edges + 1 == vertices,
            spare: (edges + 1).saturating_sub(vertices),
            ..Edges::default()
        }
    }

    /// Why `edge` cannot come next, if it cannot.
    pub fn violation(&mut self, edge @ (u, v): Edge) -> Option<&'static str> {
        if u == v && !self.rules.loops {
            return Some("is a loop");
        }
        if self.rules.oriented(edge) != edge {
            return Some("starts with its greater vertex");
        }
        if self.seen.contains(self.rules.key(edge)) {
            return Some("joins the same vertices as an earlier one");
        }
        if let Some(fault) = self.trackers.iter_mut().find_map(|tracker| tracker.violation(edge)) {
            return Some(fault);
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

    /// The first edge that can come next, in the order of their ends, or the first `after` one.
    pub fn next_allowed(&mut self, after: Option<Edge>) -> Option<Edge> {
        let (first_u, first_v) = after.map_or(self.earliest, |(u, v)| (u, v + 1));
        let vertices = self.vertices;
        let edges_from = |u: usize| {
            let start = if u == first_u { first_v } else { 0 };
            (start..vertices).map(move |v| (u, v))
        };
        let mut later = (first_u..vertices).flat_map(edges_from);
        let found = later.find(|&edge| self.violation(edge).is_none())?;
        if after.is_none() {
            self.earliest = found;
        }
        Some(found)
    }

    /// Whether a graph that should be acyclic has a cycle, with the `extra` edge if there is one.
    /// It takes linear time, and so is no part of [`violation`](Self::violation).
    pub fn has_cycle(&self, extra: Option<Edge>) -> bool {
        self.rules.acyclic && ranks(self.vertices, self.list.iter().copied().chain(extra)).is_none()
    }

    /// What is wrong with the finished graph.
    pub fn fault(&self) -> Option<String> {
        let cycle = self.has_cycle(None).then(|| "the edges before this line have a cycle".into());
        cycle.or_else(|| self.trackers.iter().find_map(|tracker| tracker.fault(&self.list)))
    }

    /// For a graph that has no edges yet.
    pub fn reserve(&mut self, edges: usize) {
        self.list.reserve(edges);
        if !self.rules.multi && !self.is_tree {
            self.seen.earliest = vec![0; self.vertices];
            self.seen.others.reserve(edges.saturating_sub(self.vertices / 2));
        }
    }

    pub fn add(&mut self, edge @ (u, v): Edge) {
        if self.rules.acyclic || !self.trackers.is_empty() {
            self.list.push(edge);
        }
        self.trackers.iter_mut().for_each(|tracker| tracker.add(edge));
        if !self.rules.multi && !self.is_tree {
            self.seen.insert(self.rules.key(edge));
        }
        if self.rules.connected && !self.components.join(u, v) {
            self.spare -= 1;
        }
    }
}
