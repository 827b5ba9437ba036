//! Draws trees and graphs. Vertices count from 0 here.

use rustc_hash::FxHashSet;

use super::GraphRules;
use super::edges::Edge;
use crate::random::Random;

/// The parent of each vertex but the first, always an earlier one.
pub fn parents(rng: &mut Random, vertices: usize) -> Vec<usize> {
    let shape = rng.below(12);
    let (spine, few) = (1 + rng.below(vertices), 2 + rng.below(3));
    let parent = |vertex: usize| match shape {
        // A path, a star, a caterpillar, a broom and a spider.
        0 | 1 => vertex - 1,
        2 => 0,
        3..=5 if vertex < spine => vertex - 1,
        3 | 4 => rng.below(spine),
        5 => spine - 1,
        6 => vertex.saturating_sub(few),
        // A complete tree, a deep one and a shallow one.
        7 => (vertex - 1) / few,
        8 => vertex - 1 - rng.below(few.min(vertex)),
        _ => rng.below(vertex),
    };
    (1..vertices).map(parent).collect()
}

/// `count` edges that keep the rules. The format has ensured that there is room for them.
pub fn edges(rng: &mut Random, rules: GraphRules, vertices: usize, count: usize) -> Vec<Edge> {
    let mut edges = Vec::with_capacity(count);
    if rules.connected || rng.one_in(2) {
        edges.extend(parents(rng, vertices).into_iter().zip(1..).take(count));
    }
    if edges.len() < count {
        add_edges(rng, rules, vertices, count, &mut edges);
    }
    if rules.acyclic {
        edges.iter_mut().for_each(|edge| *edge = (edge.0.min(edge.1), edge.0.max(edge.1)));
    } else if rules.directed && rng.one_in(2) {
        // Else a sparse graph would only ever lead away from its root.
        flip_some(rng, rules, &mut edges);
    }
    if !rng.one_in(3) {
        let mut labels: Vec<usize> = (0..vertices).collect();
        // Many problems root the tree at the first vertex, so it often keeps its place.
        let fixed = rng.below(2);
        rng.shuffle(&mut labels[fixed..]);
        edges.iter_mut().for_each(|edge| *edge = (labels[edge.0], labels[edge.1]));
    }
    if !rng.one_in(3) {
        rng.shuffle(&mut edges);
    }
    if !rules.directed && !rng.one_in(3) {
        flip_some(rng, rules, &mut edges);
    }
    edges.iter_mut().for_each(|edge| *edge = rules.oriented(*edge));
    edges
}

/// Reverses about half of the edges, where that repeats no other.
fn flip_some(rng: &mut Random, rules: GraphRules, edges: &mut [Edge]) {
    let taken: FxHashSet<Edge> = if rules.directed { edges.iter().copied().collect() } else { FxHashSet::default() };
    for edge in edges.iter_mut().filter(|edge| rng.one_in(2) && !taken.contains(&(edge.1, edge.0))) {
        *edge = (edge.1, edge.0);
    }
}

fn add_edges(rng: &mut Random, rules: GraphRules, vertices: usize, count: usize, edges: &mut Vec<Edge>) {
    let mut seen: FxHashSet<u64> = edges.iter().map(|&edge| rules.key(edge)).collect();
    let mut is_new = |&edge: &Edge| (rules.loops || edge.0 != edge.1) && (rules.multi || seen.insert(rules.key(edge)));
    // The edges fall anywhere, or crowd into as few vertices as can hold them.
    let used_vertices = if rng.one_in(4) { vertices.min((2 * count).isqrt() + 2) } else { vertices };
    let missing = count - edges.len();
    if !rules.multi && used_vertices as u64 * used_vertices as u64 <= 8 * count as u64 {
        let mut pairs: Vec<Edge> = (0..used_vertices).flat_map(|u| (0..used_vertices).map(move |v| (u, v))).collect();
        rng.shuffle(&mut pairs);
        edges.extend(pairs.into_iter().filter(is_new).take(missing));
        return;
    }
    // Edges that all lead forward leave a directed graph without cycles.
    let forward = rng.one_in(3);
    let random_edges = std::iter::repeat_with(|| {
        let (u, v) = (rng.below(used_vertices), rng.below(used_vertices));
        if forward { (u.min(v), u.max(v)) } else { (u, v) }
    });
    edges.extend(random_edges.filter(&mut is_new).take(missing));
}
