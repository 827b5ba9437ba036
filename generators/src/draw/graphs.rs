//! Draws trees and graphs. Vertices count from 0 here.

use rustc_hash::FxHashSet;

use super::dice::Dice;
use crate::edges::Edge;
use crate::model::GraphRules;

/// The parent of each vertex but the first, always an earlier one.
pub fn parents(dice: &mut Dice, vertices: usize) -> Vec<usize> {
    let shape = dice.below(12);
    let (spine, few) = (1 + dice.below(vertices), 2 + dice.below(3));
    let parent = |vertex: usize| match shape {
        // A path, a star, a caterpillar, a broom and a spider.
        0 | 1 => vertex - 1,
        2 => 0,
        3..=5 if vertex < spine => vertex - 1,
        3 | 4 => dice.below(spine),
        5 => spine - 1,
        6 => vertex.saturating_sub(few),
        // A complete tree, a deep one and a shallow one.
        7 => (vertex - 1) / few,
        8 => vertex - 1 - dice.below(few.min(vertex)),
        _ => dice.below(vertex),
    };
    (1..vertices).map(parent).collect()
}

/// `count` edges that keep the rules. The format has ensured that there is room for them.
pub fn edges(dice: &mut Dice, rules: GraphRules, vertices: usize, count: usize) -> Vec<Edge> {
    let mut edges = Vec::with_capacity(count);
    if rules.connected || dice.one_in(2) {
        edges.extend(parents(dice, vertices).into_iter().zip(1..).take(count));
    }
    if edges.len() < count {
        add_edges(dice, rules, vertices, count, &mut edges);
    }
    if rules.acyclic {
        edges.iter_mut().for_each(|edge| *edge = (edge.0.min(edge.1), edge.0.max(edge.1)));
    } else if rules.directed && dice.one_in(2) {
        // Else a sparse graph would only ever lead away from its root.
        flip_some(dice, rules, &mut edges);
    }
    if !dice.one_in(3) {
        let mut labels: Vec<usize> = (0..vertices).collect();
        // Many problems root the tree at the first vertex, so it often keeps its place.
        let fixed = dice.below(2);
        dice.shuffle(&mut labels[fixed..]);
        edges.iter_mut().for_each(|edge| *edge = (labels[edge.0], labels[edge.1]));
    }
    if !dice.one_in(3) {
        dice.shuffle(&mut edges);
    }
    if !rules.directed && !dice.one_in(3) {
        flip_some(dice, rules, &mut edges);
    }
    edges.iter_mut().for_each(|edge| *edge = rules.oriented(*edge));
    edges
}

/// Reverses about half of the edges, where that repeats no other.
fn flip_some(dice: &mut Dice, rules: GraphRules, edges: &mut [Edge]) {
    let taken: FxHashSet<Edge> = if rules.directed { edges.iter().copied().collect() } else { FxHashSet::default() };
    for edge in edges.iter_mut().filter(|edge| dice.one_in(2) && !taken.contains(&(edge.1, edge.0))) {
        *edge = (edge.1, edge.0);
    }
}

fn add_edges(dice: &mut Dice, rules: GraphRules, vertices: usize, count: usize, edges: &mut Vec<Edge>) {
    let mut seen: FxHashSet<u64> = edges.iter().map(|&edge| rules.key(edge)).collect();
    let mut is_new = |&edge: &Edge| (rules.loops || edge.0 != edge.1) && (rules.multi || seen.insert(rules.key(edge)));
    // The edges fall anywhere, or crowd into as few vertices as can hold them.
    let crowd = if dice.one_in(4) { vertices.min((2 * count).isqrt() + 2) } else { vertices };
    let missing = count - edges.len();
    if !rules.multi && crowd as u64 * crowd as u64 <= 8 * count as u64 {
        let mut pairs: Vec<Edge> = (0..crowd).flat_map(|u| (0..crowd).map(move |v| (u, v))).collect();
        dice.shuffle(&mut pairs);
        edges.extend(pairs.into_iter().filter(is_new).take(missing));
        return;
    }
    // Edges that all lead forward leave a directed graph without cycles.
    let forward = dice.one_in(3);
    let random = std::iter::repeat_with(|| {
        let (u, v) = (dice.below(crowd), dice.below(crowd));
        if forward { (u.min(v), u.max(v)) } else { (u, v) }
    });
    edges.extend(random.filter(&mut is_new).take(missing));
}
