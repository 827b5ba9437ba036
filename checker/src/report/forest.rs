//! A graph without cycles, hung from its roots, as both kinds of drawing show it.

use std::collections::BTreeSet;
use std::ops::Range;

use duipai_generators::layout::Edge;

pub struct Node<'a> {
    pub vertex: i64,
    /// The one from its parent.
    pub edge: Option<&'a Edge>,
    pub children: Vec<Node<'a>>,
}

/// Each tree hangs from its least vertex. `None` if the edges have a cycle, whatever their directions.
pub fn trees<'a>(vertices: &Range<i64>, edges: &'a [Edge]) -> Option<Vec<Node<'a>>> {
    let mut left: BTreeSet<_> = vertices.clone().collect();
    let mut roots = Vec::new();
    while let Some(root) = left.pop_first() {
        roots.push(grow(root, None, edges, &mut left));
    }
    (roots.len() + edges.len() == vertices.clone().count()).then_some(roots)
}

fn grow<'a>(vertex: i64, edge: Option<&'a Edge>, edges: &'a [Edge], left: &mut BTreeSet<i64>) -> Node<'a> {
    let touching = edges.iter().filter(|edge| edge.from == vertex || edge.to == vertex);
    let mut next: Vec<_> =
        touching.map(|edge| (edge.from + edge.to - vertex, edge)).filter(|(other, _)| left.remove(other)).collect();
    next.sort_by_key(|&(other, _)| other);
    Node {
        vertex,
        edge,
        children: next.into_iter().map(|(other, edge)| grow(other, Some(edge), edges, left)).collect(),
    }
}
