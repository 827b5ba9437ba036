//! Paths that a graph must have: `reaches(s, t)`, `reaches(s)` for every t, and `strongly connected graph(n, m)`.

use super::draw::parents;
use super::edges::Edge;
use super::property::{Frame, Property, Subject, Tracker};
use super::reachable::Network;
use super::search::Neighbours;
use crate::expr::{Expr, Op, Relation};
use crate::lower::{Lowered, Lowering};
use crate::random::Random;
use crate::structures::rows::sorted_offsets;
use crate::syntax;

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    lowering.known_adjectives(said, &[])?;
    if let [from, to, _, _] = &said.arguments[..] {
        let (from, to) = (lowering.number(from)?, lowering.number(to)?);
        return Network::along(lowering, &said.arguments[2..], said.at.0)?.lower(lowering, &from, &to, said.at.0);
    }
    let named: Vec<Expr> = match said.arguments.len() {
        1 => lowering.arguments::<1>(said, "reaches(1)")?.into(),
        _ => lowering.arguments::<2>(said, "reaches(1, n)")?.into(),
    };
    if let [from, to] = &named[..]
        && let Some(network) = Network::latest(lowering).filter(|it| it.later(&lowering.model, to).is_some())
    {
        return network.lower(lowering, from, to, said.at.0);
    }
    let subject = Subject::of(lowering, said)?;
    let (vertices, base) = (&subject.graph.vertices, i128::from(subject.graph.rules.base));
    let fewest = named.get(1).map_or(vertices.op(Op::Sub, 1), |to| named[0].compare(Relation::Unequal, to));
    let arguments: Vec<Expr> = named.iter().map(|vertex| vertex.op(Op::Sub, base)).collect();
    for (vertex, said) in arguments.iter().zip(&said.arguments) {
        let fault = format!("have no vertex {said}");
        subject.require(lowering, 0.into(), vertex.clone(), &fault);
        subject.require(lowering, vertex.op(Op::Add, 1), vertices.clone(), &fault);
    }
    subject.require(lowering, fewest, subject.edges.clone(), "are too few for the path");
    let start = |frame, ends: &[i64]| {
        Box::new(Reach { frame, from: ends[0] as usize, to: ends.get(1).map(|&to| to as usize) }) as _
    };
    subject.give(lowering, Property { arguments, start, cpp: ("reaches", CPP) }, said.at.0).map(drop)
}

pub fn give_strong(lowering: &mut Lowering, subject: Subject, at: usize) -> Lowered<()> {
    let vertices = &subject.graph.vertices;
    let fewest = vertices.op(Op::Min, vertices.op(Op::Sub, 1).op(Op::Mul, 2));
    subject.require(lowering, fewest, subject.edges.clone(), "are never strongly connected");
    let start = |frame, _: &[i64]| Box::new(Strong(frame)) as _;
    subject.give(lowering, Property { arguments: Vec::new(), start, cpp: ("strongly_connected", CPP) }, at).map(drop)
}

/// A missing path from `from` to one of the targets. With `is_reversed`, the edges lead the other way.
fn missing_path(frame: Frame, edges: &[Edge], from: usize, to: Option<usize>, is_reversed: bool) -> Option<String> {
    let forward = edges.iter().copied().filter(|_| !is_reversed);
    let backward = edges.iter().map(|&(u, v)| (v, u)).filter(|_| is_reversed || !frame.rules.directed);
    let search = Neighbours::new(frame.vertices, forward.chain(backward)).search(from);
    let to = to.map_or(0..frame.vertices, |to| to..to + 1).find(|&vertex| !search.has_reached(vertex))?;
    let [from, to] = if is_reversed { [to, from] } else { [from, to] }.map(|it| it as i64 + frame.rules.base);
    Some(format!("the edges before this line have no path from {from} to {to}"))
}

struct Reach {
    frame: Frame,
    from: usize,
    /// `None` for every vertex.
    to: Option<usize>,
}

impl Tracker for Reach {
    fn named_vertices(&self) -> Vec<usize> {
        [self.from].into_iter().chain(self.to).collect()
    }

    fn fault(&self, edges: &[Edge]) -> Option<String> {
        missing_path(self.frame, edges, self.from, self.to, false)
    }

    fn is_ensured_by_proposal(&self) -> bool {
        !self.frame.rules.ascending
    }

    fn propose(&self, rng: &mut Random, order: &mut [usize], is_careful: bool) -> Vec<Edge> {
        let Frame { rules, vertices, edges } = self.frame;
        let mut put = |vertex: usize, wanted: usize| {
            let place = order.iter().position(|&it| it == vertex).unwrap_or(wanted);
            if rules.directed && rules.ascending {
                return place;
            }
            order.swap(place, wanted);
            wanted
        };
        let first = put(self.from, 0);
        let last = match self.to {
            None if is_careful => return (1..vertices).map(|place| (place - 1, place)).collect(),
            None => return parents(rng, vertices).into_iter().zip(1..).collect(),
            Some(to) if to == self.from => return Vec::new(),
            Some(to) => put(to, if rng.one_in(2) { vertices - 1 } else { 1 + rng.below(vertices - 1) }),
        };
        let between = last.saturating_sub(first + 1);
        let most = if is_careful { 0 } else { between.min(edges - 1) as u64 };
        let (some, few) = (rng.up_to(most), rng.scaled(most));
        let stops = rng.pick(&[few, few, some, most]) as usize;
        let offsets = sorted_offsets(rng, stops, (between - stops) as u64);
        let stops = (first + 1..).zip(offsets).map(|(place, offset)| place + offset as usize);
        let path: Vec<usize> = [first].into_iter().chain(stops).chain([last]).collect();
        path.windows(2).map(|pair| (pair[0], pair[1])).collect()
    }
}

struct Strong(Frame);

impl Tracker for Strong {
    fn fault(&self, edges: &[Edge]) -> Option<String> {
        [false, true].into_iter().find_map(|is_reversed| missing_path(self.0, edges, 0, None, is_reversed))
    }

    fn is_ensured_by_proposal(&self) -> bool {
        self.0.rules.has_both_ways()
    }

    /// Every such graph is made of ears: paths through new vertices that start and end at earlier ones.
    fn propose(&self, rng: &mut Random, _: &mut [usize], _: bool) -> Vec<Edge> {
        let Frame { vertices, edges: count, .. } = self.0;
        let Some(most) = vertices.checked_sub(2).map(|it| it.min(count - vertices) as u64) else { return Vec::new() };
        let (few, is_chain) = (rng.scaled(most), rng.one_in(3));
        let cuts = rng.pick(&[few, most]) as usize;
        let ends = (2..).zip(sorted_offsets(rng, cuts, (vertices - 2 - cuts) as u64)).map(|(it, by)| it + by as usize);
        let (mut edges, mut next) = (Vec::with_capacity(count), 1);
        for end in ends.chain([vertices]) {
            let [from, to] = [(); 2].map(|()| if is_chain { next - 1 } else { rng.below(next) });
            edges.extend([(from, next), (end - 1, to)].into_iter().chain((next + 1..end).map(|it| (it - 1, it))));
            next = end;
        }
        edges
    }
}

const CPP: &str = r#"inline void reaches(const Graph& graph, Int from, Int to = -1, bool is_reversed = false) {
    Search search = graph.search(int(from), !is_reversed, is_reversed || !graph.directed);
    for (int v = 0; v < graph.vertices; v++)
        require(search.places[v] >= 0 || (to >= 0 && v != to), "the edges before this line lack a path that they must have");
}

inline void strongly_connected(const Graph& graph) {
    reaches(graph, 0);
    reaches(graph, 0, -1, true);
}
"#;
