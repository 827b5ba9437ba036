//! Passes that reorder items and lines, and relabel vertices.

use super::dimension::{Links, edge_of, parts, rearrange};
use super::search::Search;
use crate::expr::Expr;
use crate::model::{Id, Model};
use crate::range::rank;
use crate::walk::Cell;

/// A copy of `tape` in which each list or repeat of the `wanted` nodes has its simplest parts first.
fn sorted(model: &Model, tape: &[Cell], wanted: impl Fn(Id) -> bool) -> Vec<Cell> {
    let mut out = Vec::with_capacity(tape.len());
    while let Some(&cell) = tape.get(out.len()) {
        if !wanted(cell.id) {
            out.push(cell);
            continue;
        }
        let mut parts: Vec<Vec<Cell>> = parts(model, &tape[out.len()..]).into_iter().map(Vec::from).collect();
        if model.nodes[cell.id].graph().is_some_and(|graph| !graph.rules.directed) {
            parts.iter_mut().for_each(|part| part[1..3].sort_by_key(|end| end.value));
        }
        let ranks = |cell: &Cell| rank(cell.value);
        parts.sort_by(|a, b| a.iter().map(ranks).cmp(b.iter().map(ranks)));
        out.extend(parts.into_iter().flatten());
    }
    out
}

/// Offers the things counted at `at` in a new order, with any edges sorted again.
fn offer_order(search: &mut Search, at: usize, order: &[usize]) -> bool {
    let model = search.model;
    [Links::Mended, Links::Left].into_iter().any(|links| {
        let cells = rearrange(model, &search.tape, at, order, links);
        search.offer(&sorted(model, &cells, |id| model.nodes[id].graph().is_some())) || search.offer(&cells)
    })
}

/// The vertices counted at `at`, breadth first from the first one.
fn breadth_first(search: &Search, at: usize) -> Option<Vec<usize>> {
    let (model, count) = (search.model, search.count_at(at));
    let vertices = Expr::Var(search.tape[at].id);
    let (start, graph) = (at..search.tape.len()).find_map(|i| {
        let graph = model.nodes[search.tape[i].id].graph();
        Some((i, graph.filter(|graph| graph.vertices == vertices)?))
    })?;
    let mut neighbours: Vec<Vec<usize>> = vec![Vec::new(); count];
    for part in parts(model, &search.tape[start..]) {
        let (u, v) = edge_of(part, graph);
        neighbours.get_mut(u)?.push(v);
        neighbours.get_mut(v)?.push(u);
    }
    let (mut order, mut seen, mut next) = (Vec::<usize>::new(), vec![false; count], 0);
    for root in 0..count {
        let mut reached = std::slice::from_ref(&root);
        loop {
            order.extend(reached.iter().filter(|&&vertex| !std::mem::replace(&mut seen[vertex], true)));
            let Some(&vertex) = order.get(next) else { break };
            (reached, next) = (neighbours[vertex].as_slice(), next + 1);
        }
    }
    Some(order)
}

/// Sorts lists and lines, and numbers vertices in the order in which they are reached.
pub fn sort(search: &mut Search) {
    let model = search.model;
    for id in (0..model.nodes.len()).filter(|&id| model.nodes[id].count().is_some()) {
        if !search.tired() {
            search.offer(&sorted(model, &search.tape, |other| other == id));
        }
    }
    if model.nodes.iter().any(|node| node.graph().is_some()) {
        search.each_dimension(|search, at| {
            _ = breadth_first(search, at).is_some_and(|order| offer_order(search, at, &order));
        });
    }
}

/// Exchanges two things, the nearest pairs first.
pub fn swap(search: &mut Search) {
    search.each_dimension(|search, at| {
        let count = search.count_at(at);
        for (first, second) in (1..count).flat_map(|gap| (gap..count).map(move |i| (i - gap, i))) {
            if search.done_polishing() || search.count_at(at) != count {
                return;
            }
            let mut order: Vec<usize> = (0..count).collect();
            order.swap(first, second);
            offer_order(search, at, &order);
        }
    });
}
