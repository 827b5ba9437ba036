//! Passes that reorder items and lines, and relabel vertices.

use super::dimension::{References, edge_of, parts, rearrange};
use super::search::Search;
use crate::expr::Expr;
use crate::model::{Id, Kind, Model};
use crate::range::rank;
use crate::structures::graph::edges::Edge;
use crate::walk::Entry;

/// A copy of `tape` in which each list or repeat of the `wanted` nodes has its simplest parts first.
fn sorted(model: &Model, tape: &[Entry], wanted: impl Fn(Id) -> bool) -> Vec<Entry> {
    let mut out = Vec::with_capacity(tape.len());
    while let Some(&entry) = tape.get(out.len()) {
        if !wanted(entry.id) {
            out.push(entry);
            continue;
        }
        let mut parts: Vec<Vec<Entry>> = parts(model, &tape[out.len()..]).into_iter().map(Vec::from).collect();
        if model.graph(entry.id).is_some_and(|graph| !graph.rules.directed) {
            for part in &mut parts {
                (part[1].value, part[2].value) = (part[1].value.min(part[2].value), part[1].value.max(part[2].value));
            }
        }
        let ranks = |entry: &Entry| rank(entry.value);
        parts.sort_by(|a, b| a.iter().map(ranks).cmp(b.iter().map(ranks)));
        out.extend(parts.into_iter().flatten());
    }
    out
}

/// Offers the elements counted at `at` in a new order, with any edges sorted again.
fn offer_order(search: &mut Search, at: usize, order: &[usize]) -> bool {
    let model = search.model;
    [References::Updated, References::Unchanged].into_iter().any(|references| {
        let entries = rearrange(model, &search.tape, at, order, references);
        search.offer(&sorted(model, &entries, |id| model.graph(id).is_some())) || search.offer(&entries)
    })
}

/// The edges of the graph or the parent array whose vertices are counted at `at`.
fn edges(search: &Search, at: usize) -> Option<Vec<Edge>> {
    let (model, counter) = (search.model, search.tape[at].id);
    (at..search.tape.len()).find_map(|start| {
        let (id, rest) = (search.tape[start].id, &search.tape[start..]);
        let node = &model.nodes[id];
        if let Some(graph) = model.graph(id).filter(|graph| graph.vertices == Expr::Var(counter)) {
            return Some(parts(model, rest).iter().map(|part| edge_of(part, graph)).collect());
        }
        node.values().filter(|values| model.holds_parents(id) && values.hi.follows(counter))?;
        let parents = rest.iter().filter(|entry| entry.id == id).take(search.count_at(at) - 1);
        Some(parents.map(|entry| (entry.value - search.ranges[id].lo) as usize).zip(1..).collect())
    })
}

/// The vertices counted at `at`, breadth first from the first one, and where each was reached from.
fn breadth_first(search: &Search, at: usize) -> Option<(Vec<usize>, Vec<usize>)> {
    let count = search.count_at(at);
    let mut neighbours: Vec<Vec<usize>> = vec![Vec::new(); count];
    for (u, v) in edges(search, at)? {
        neighbours.get_mut(u)?.push(v);
        neighbours.get_mut(v)?.push(u);
    }
    const UNREACHED: usize = usize::MAX;
    let mut order = Vec::new();
    let mut sources = vec![UNREACHED; count];
    for root in 0..count {
        if sources[root] != UNREACHED {
            continue;
        }
        sources[root] = root;
        let mut next = order.len();
        order.push(root);
        while let Some(&from) = order.get(next) {
            for &vertex in &neighbours[from] {
                if sources[vertex] == UNREACHED {
                    sources[vertex] = from;
                    order.push(vertex);
                }
            }
            next += 1;
        }
    }
    Some((order, sources))
}

/// Keeps only the path to the farthest vertex, which is all that a deep recursion needs.
pub fn longest_path(search: &mut Search) {
    let model = search.model;
    if !(0..model.nodes.len()).any(|id| model.graph(id).is_some() || model.holds_parents(id)) {
        return;
    }
    search.each_dimension(|search, at| {
        search.spend_on_edit();
        let Some((order, sources)) = breadth_first(search, at) else { return };
        let nearer = |&vertex: &usize| Some(sources[vertex]).filter(|&source| source != vertex);
        let mut path: Vec<usize> = std::iter::successors(order.last().copied(), nearer).collect();
        path.reverse();
        search.offer(&rearrange(search.model, &search.tape, at, &path, References::Updated));
    });
}

/// Sorts lists and lines, and numbers vertices in the order in which they are reached.
pub fn sort(search: &mut Search) {
    let model = search.model;
    for id in (0..model.nodes.len()).filter(|&id| model.nodes[id].count().is_some()) {
        if !search.should_end_pass() {
            search.offer(&sorted(model, &search.tape, |other| other == id));
        }
    }
    if model.nodes.iter().any(|node| matches!(node.kind, Kind::Vertex(_))) {
        search.each_dimension(|search, at| {
            if let Some((order, _)) = breadth_first(search, at) {
                offer_order(search, at, &order);
            }
        });
    }
}

/// Exchanges two elements, the nearest pairs first.
pub fn swap(search: &mut Search) {
    search.each_dimension(|search, at| {
        let count = search.count_at(at);
        for (first, second) in (1..count).flat_map(|gap| (gap..count).map(move |i| (i - gap, i))) {
            if search.should_end_simplifying() || search.count_at(at) != count {
                return;
            }
            let mut order: Vec<usize> = (0..count).collect();
            order.swap(first, second);
            offer_order(search, at, &order);
        }
    });
}
