//! Trees and graphs that hurt common algorithms. Vertices count from 0 here.

use rustc_hash::FxHashSet;

use crate::random::Random;
use crate::structures::graph::GraphRules;
use crate::structures::graph::edges::Edge;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Random,
    Path,
    Star,
    Broom,
    Caterpillar,
    Binary,
    /// A binary tree whose edges are long paths.
    DeepBinary,
    TwoArms,
    /// Each inner vertex has this many children, or with 0 the square root of all vertices.
    Bushy(usize),
    /// With this many rows.
    Grid(usize),
    Hub,
    /// A chain of them, in which the number of shortest paths doubles with each.
    Diamonds,
    /// As many components as can each have a cycle.
    Triangles,
    /// The edges of another shape, last first or each turned round.
    Reordered {
        of: &'static Shape,
        is_reversed: bool,
        is_flipped: bool,
    },
}

const fn reordered(of: &'static Shape, is_reversed: bool, is_flipped: bool) -> Shape {
    Shape::Reordered { of, is_reversed, is_flipped }
}

pub const SHAPES: &[Shape] = &[
    Shape::Random,
    Shape::Path,
    Shape::Star,
    Shape::Grid(10),
    Shape::Hub,
    Shape::Diamonds,
    Shape::Triangles,
    Shape::Broom,
    Shape::Caterpillar,
    Shape::Binary,
    Shape::DeepBinary,
    Shape::TwoArms,
    Shape::Bushy(0),
    Shape::Grid(4),
    Shape::Grid(100),
    reordered(&Shape::Star, false, true),
    reordered(&Shape::Path, false, true),
    reordered(&Shape::Path, true, false),
    reordered(&Shape::Path, true, true),
];

/// An edge, and how far its weight is above the least, if the shape needs a certain one.
pub type Weighted = (Edge, Option<u64>);

impl Shape {
    pub fn is_tree(self) -> bool {
        !matches!(self, Shape::Grid(_) | Shape::Hub | Shape::Diamonds | Shape::Triangles | Shape::Reordered { .. })
    }

    pub fn words(self) -> String {
        match self {
            Shape::Random => "random edges",
            Shape::Path => "a path",
            Shape::Star => "a star",
            Shape::Broom => "a broom",
            Shape::Caterpillar => "a caterpillar",
            Shape::Binary => "a binary tree",
            Shape::DeepBinary => "a deep binary tree",
            Shape::TwoArms => "two long arms",
            Shape::Bushy(_) => "a tree with many vertices of high degree",
            Shape::Grid(_) => "a long grid, which breaks SPFA",
            Shape::Hub => {
                "a hub that is reached again and again, which breaks Dijkstra without its check for stale entries"
            }
            Shape::Diamonds => "a chain of diamonds, with exponentially many paths",
            Shape::Triangles => "many separate triangles",
            Shape::Reordered { of, .. } => return format!("{}, in an order that hurts a plain union-find", of.words()),
        }
        .to_owned()
    }

    /// An earlier vertex.
    pub fn parent(self, vertex: usize, vertices: usize, rng: &mut Random) -> usize {
        let (half, root) = (vertices.div_ceil(2), vertices.isqrt());
        match self {
            Shape::Random => rng.below(vertex),
            Shape::Star => 0,
            Shape::Broom => vertex.min(half) - 1,
            Shape::Caterpillar => (vertex - 1) / 2 * 2,
            Shape::Binary => (vertex - 1) / 2,
            Shape::Bushy(0) => (vertex - 1) / root,
            Shape::Bushy(children) => (vertex - 1) / children,
            Shape::DeepBinary if vertex.is_multiple_of(root) => ((vertex / root - 1) / 2 + 1) * root - 1,
            Shape::TwoArms if vertex == half => 0,
            _ => vertex - 1,
        }
    }

    /// `count` edges that keep the rules. Weights can be up to `heaviest` above the least.
    pub fn edges(
        self,
        rules: GraphRules,
        vertices: usize,
        count: usize,
        heaviest: u64,
        rng: &mut Random,
    ) -> Vec<Weighted> {
        let mut edges: Vec<Weighted> = match self {
            Shape::Reordered { of, is_reversed, is_flipped } => {
                let mut edges = of.edges(rules, vertices, count, heaviest, rng);
                if is_reversed {
                    edges.reverse();
                }
                let turn = |((u, v), weight)| (if is_flipped { rules.oriented((v, u)) } else { (u, v) }, weight);
                return edges.into_iter().map(turn).collect();
            }
            Shape::Grid(rows) => grid(rules, rows, vertices, count, heaviest, rng),
            Shape::Hub => hub(vertices, count, heaviest),
            Shape::Diamonds => diamonds(vertices, count),
            Shape::Triangles => triangles(rules, vertices),
            _ => (1..vertices).map(|vertex| ((self.parent(vertex, vertices, rng), vertex), None)).collect(),
        };
        edges.truncate(count);
        let mut seen: FxHashSet<u64> = edges.iter().map(|&(edge, _)| rules.key(edge)).collect();
        let random_pairs = std::iter::repeat_with(|| (rng.below(vertices), rng.below(vertices)))
            .take(if self == Shape::Random { 4 * count } else { 0 });
        // Heavy edges between near vertices leave the shape as it is.
        let near_pairs = (0..vertices).flat_map(|gap| (gap..vertices).flat_map(move |v| [(v - gap, v), (v, v - gap)]));
        let pairs = random_pairs.chain(near_pairs.clone().filter(|(u, v)| u != v)).chain(near_pairs);
        let pairs = pairs.map(|(u, v)| if rules.acyclic { (u.min(v), u.max(v)) } else { rules.oriented((u, v)) });
        let new = pairs.filter(|&edge| (rules.loops || edge.0 != edge.1) && seen.insert(rules.key(edge)));
        let weight = Some(heaviest).filter(|_| !self.is_tree());
        let missing = count - edges.len();
        edges.extend(new.take(missing).map(|edge| (edge, weight)));
        if rules.multi {
            edges = edges.into_iter().cycle().take(count).collect();
        }
        if matches!(self, Shape::Grid(_)) {
            rng.shuffle(&mut edges);
        }
        edges
    }
}

/// Light edges across and random ones along, with a path for the vertices that the edges do not suffice for.
fn grid(
    rules: GraphRules,
    rows: usize,
    vertices: usize,
    count: usize,
    heaviest: u64,
    rng: &mut Random,
) -> Vec<Weighted> {
    let mut spare = count.saturating_sub(if rules.connected { vertices - 1 } else { 0 });
    let mut edges = Vec::new();
    for vertex in 1..vertices {
        let above = Some(((vertex - 1, vertex), Some(0))).filter(|_| vertex % rows > 0);
        let back = Some(((vertex, vertex - 1), Some(0))).filter(|_| above.is_some() && rules.has_both_ways());
        let left = vertex.checked_sub(rows).map(|left| ((left, vertex), Some(rng.up_to(heaviest))));
        let own: Vec<_> = [left, above, back].into_iter().flatten().take(spare + 1).collect();
        spare -= (own.len() - usize::from(rules.connected)).min(spare);
        edges.extend(own);
    }
    edges
}

/// Each vertex that is settled brings the hub a little nearer, and the hub has many edges.
fn hub(vertices: usize, count: usize, heaviest: u64) -> Vec<Weighted> {
    let steps = (vertices.saturating_sub(2) / 2)
        .min((count + 1).saturating_sub(vertices))
        .min((heaviest / 2).min(1 << 30) as usize)
        .max(1);
    let hub = steps + 1;
    let to_steps = (1..=steps).map(|step| ((0, step), Some(step as u64)));
    let to_hub = (1..=steps).map(|step| ((step, hub), Some(2 * (steps - step) as u64)));
    let from_hub = (hub + 1..vertices).map(|leaf| ((hub, leaf), Some(heaviest)));
    to_steps.chain(to_hub).chain(from_hub).filter(|((_, v), _)| *v < vertices).collect()
}

/// Each diamond takes one edge more than a tree would. A path leads on from the last to the other vertices.
fn diamonds(vertices: usize, count: usize) -> Vec<Weighted> {
    let diamonds = (count + 1).saturating_sub(vertices).min(vertices.saturating_sub(1) / 3);
    let diamond = |top: usize| [(top, top + 1), (top, top + 2), (top + 1, top + 3), (top + 2, top + 3)];
    let tail = (3 * diamonds + 1..vertices).map(|vertex| (vertex - 1, vertex));
    (0..diamonds).flat_map(|number| diamond(3 * number)).chain(tail).map(|edge| (edge, Some(0))).collect()
}

/// The last cycle also takes the one or two vertices that are left over.
fn triangles(rules: GraphRules, vertices: usize) -> Vec<Weighted> {
    let in_a_cycle = (0..vertices).filter(|_| vertices >= 3);
    let edge = |vertex: usize| {
        let first = (vertex / 3).min(vertices / 3 - 1) * 3;
        let last = if first + 6 > vertices { vertices - 1 } else { first + 2 };
        match vertex < last {
            true => (vertex, vertex + 1),
            false if rules.acyclic => (first, last),
            false => rules.oriented((last, first)),
        }
    };
    in_a_cycle.map(|vertex| (edge(vertex), None)).collect()
}
