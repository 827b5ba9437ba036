//! Connected graphs in which no edge is on two cycles: `cactus(n, m)`, and `unicyclic graph(n)` with one cycle.

use super::GraphRules;
use super::edges::Edge;
use super::property::{Frame, Property, Subject, Tracker};
use super::search::Neighbours;
use crate::expr::{Expr, Op};
use crate::lower::{Lowered, Lowering};
use crate::random::Random;
use crate::structures::rows::sorted_offsets;
use crate::syntax;

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    lowering.known_adjectives(said, &["connected", "multi", "odd"])?;
    let counts = lowering.arguments(said, "cactus(n, m)")?;
    let subject = super::open(lowering, said, GraphRules { connected: true, ..super::rules(said) }, counts)?;
    give(lowering, subject, said)
}

pub fn lower_unicyclic(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    lowering.known_adjectives(said, &["unicyclic", "connected", "multi"])?;
    let [n]: [Expr; 1] = lowering.arguments(said, "unicyclic graph(n)")?;
    let subject = super::open(lowering, said, GraphRules { connected: true, ..super::rules(said) }, [n.clone(), n])?;
    give(lowering, subject, said)
}

fn give(lowering: &mut Lowering, subject: Subject, said: &syntax::Structure) -> Lowered<()> {
    let (is_odd, bridges) = (said.is("odd"), subject.graph.vertices.op(Op::Sub, 1));
    let cycles = bridges.op(Op::Div, shortest_cycle(subject.graph.rules, is_odd) as i128 - 1);
    subject.require(lowering, subject.edges.clone(), bridges.op(Op::Add, cycles), "leave no room for the cycles");
    let start = |frame, arguments: &[i64]| Box::new(Cactus { frame, is_odd: arguments[0] == 1 }) as _;
    subject
        .give(
            lowering,
            Property { arguments: vec![Expr::Const(is_odd.into())], start, cpp: ("cactus", CPP) },
            said.at.0,
        )
        .map(drop)
}

fn shortest_cycle(rules: GraphRules, is_odd: bool) -> usize {
    if rules.multi && !is_odd { 2 } else { 3 }
}

struct Cactus {
    frame: Frame,
    /// Whether every cycle has an odd length.
    is_odd: bool,
}

impl Tracker for Cactus {
    /// Each edge outside a spanning tree closes a cycle, which uses up the tree's edges between its ends.
    fn fault(&self, edges: &[Edge]) -> Option<String> {
        let search = Neighbours::new(self.frame.vertices, edges.iter().flat_map(|&(u, v)| [(u, v), (v, u)])).search(0);
        let (mut is_met, mut is_used) = (vec![false; self.frame.vertices], vec![false; self.frame.vertices]);
        for &(u, v) in edges {
            let child = [(u, v), (v, u)].into_iter().find(|&(child, parent)| search.parents[child] == parent);
            if child.is_some_and(|(child, _)| !std::mem::replace(&mut is_met[child], true)) {
                continue;
            }
            let (mut ends, mut length) = ([u, v], 1);
            let edge = || format!("the edge {} {}", u as i64 + self.frame.rules.base, v as i64 + self.frame.rules.base);
            while ends[0] != ends[1] {
                let later = usize::from(search.places[ends[1]] > search.places[ends[0]]);
                if std::mem::replace(&mut is_used[ends[later]], true) {
                    return Some(format!("{} before this line is on two cycles", edge()));
                }
                (ends[later], length) = (search.parents[ends[later]], length + 1);
            }
            if self.is_odd && length % 2 == 0 {
                return Some(format!("{} before this line is on a cycle of even length", edge()));
            }
        }
        None
    }

    fn is_ensured_by_proposal(&self) -> bool {
        true
    }

    fn propose(&self, rng: &mut Random, _: &mut [usize], _: bool) -> Vec<Edge> {
        let Frame { rules, vertices, edges: count } = self.frame;
        let (cycles, least) = (count + 1 - vertices, shortest_cycle(rules, self.is_odd) - 1);
        let step = 1 + usize::from(self.is_odd);
        let spare = ((vertices - 1 - cycles * least) / step) as u64;
        let (some, few) = (rng.up_to(spare), rng.scaled(spare));
        let grown = rng.pick(&[0, few, some, spare]);

        // Each block hangs on an earlier vertex, and is a cycle through so many new ones or else a bridge.
        let mut cuts = sorted_offsets(rng, cycles.saturating_sub(1), grown);
        cuts.insert(0, 0);
        cuts.push(grown);
        let sizes = cuts.windows(2).take(cycles).map(|cut| least + step * (cut[1] - cut[0]) as usize);
        let mut blocks: Vec<Option<usize>> = sizes.map(Some).collect();
        blocks.resize(cycles + vertices - 1 - blocks.iter().flatten().sum::<usize>(), None);
        rng.shuffle(&mut blocks);

        let (style, mut edges, mut next) = (rng.below(5), Vec::with_capacity(count), 1);
        for block in blocks {
            let base = match style {
                0 => 0,
                1 => next - 1,
                2 => next - 1 - rng.below(next.min(4)),
                _ => rng.below(next),
            };
            let last = next + block.unwrap_or(1) - 1;
            edges.push((base, next));
            edges.extend((next..last).map(|vertex| (vertex, vertex + 1)).chain(block.map(|_| (last, base))));
            next = last + 1;
        }
        edges
    }
}

const CPP: &str = r#"inline void cactus(const Graph& graph, bool is_odd) {
    Search search = graph.search(0, true, true);
    std::vector<char> is_met(search.parents.size()), is_used(search.parents.size());
    for (auto [u, v] : graph.edges) {
        if (search.places[u] < search.places[v]) std::swap(u, v);
        if (search.parents[u] == v && !std::exchange(is_met[u], true)) continue;
        int length = 1;
        for (; u != v; u = search.parents[u], length++) {
            if (search.places[u] < search.places[v]) std::swap(u, v);
            require(!std::exchange(is_used[u], true), "an edge before this line is on two cycles");
        }
        require(!is_odd || length % 2 == 1, "the edges before this line have a cycle of even length");
    }
}
"#;
