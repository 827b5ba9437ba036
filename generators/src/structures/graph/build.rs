//! Draws and repairs a graph that has further properties. Edges are offered one by one, and kept if all allow them.

use super::draw::parents;
use super::edges::{Edge, Edges};
use super::property::Frame;
use crate::random::Random;

/// `start` gives the graph without edges.
pub fn draw(rng: &mut Random, frame: Frame, start: &dyn Fn() -> Edges) -> Option<Vec<Edge>> {
    let mut named = Vec::new();
    let mut edges = [false, false, true].into_iter().find_map(|is_careful| {
        let mut builder = Builder::new(frame, start());
        named = builder.edges.trackers.iter().flat_map(|tracker| tracker.named_vertices()).collect();
        builder.take_proposals(rng, is_careful);
        if frame.rules.connected || rng.one_in(2) {
            builder.span(rng);
        }
        builder.scatter(rng);
        builder.finish()
    })?;
    if !(frame.rules.directed && frame.rules.ascending) && frame.vertices > 0 && !rng.one_in(3) {
        relabel(rng, frame, &named, &mut edges);
    }
    if !rng.one_in(3) {
        rng.shuffle(&mut edges);
    }
    if !frame.rules.directed && !frame.rules.ascending && !rng.one_in(3) {
        edges.iter_mut().filter(|_| rng.one_in(2)).for_each(|edge| *edge = (edge.1, edge.0));
    }
    Some(edges)
}

/// Shuffles all vertices but the named ones. Building with shuffled vertices would miss the cache at every step.
fn relabel(rng: &mut Random, frame: Frame, named: &[usize], edges: &mut [Edge]) {
    let mut labels: Vec<usize> = (0..frame.vertices).collect();
    let fixed = rng.below(2);
    rng.shuffle(&mut labels[fixed..]);
    for &vertex in named {
        let place = labels.iter().position(|&label| label == vertex).unwrap_or(vertex);
        labels.swap(place, vertex);
    }
    edges.iter_mut().for_each(|edge| *edge = frame.rules.oriented((labels[edge.0], labels[edge.1])));
}

/// Keeps the wanted edges in their places where it can. Failing that, the properties have the first word.
pub fn repair(wanted: &[Edge], frame: Frame, start: &dyn Fn() -> Edges) -> Option<Vec<Edge>> {
    let with_wanted = |mut builder: Builder| -> Option<Vec<Edge>> {
        let proposed = builder.edges.list.len();
        let is_kept: Vec<bool> = wanted.iter().map(|&edge| builder.offer(edge)).collect();
        let kept = proposed..builder.edges.list.len();
        let mut others = builder.finish()?;
        let kept: Vec<Edge> = others.drain(kept).collect();
        let (mut kept, mut others) = (kept.into_iter(), others.into_iter());
        is_kept.into_iter().map(|is_kept| if is_kept { kept.next() } else { others.next() }).collect()
    };
    with_wanted(Builder::new(frame, start())).or_else(|| {
        let mut builder = Builder::new(frame, start());
        builder.take_proposals(&mut Random::new(0, 0), true);
        // A wanted edge may still close a cycle.
        builder.is_ensured = false;
        with_wanted(builder)
    })
}

struct Builder {
    frame: Frame,
    edges: Edges,
    /// The vertex at each place.
    order: Vec<usize>,
    /// Whether the graph will have its properties, whatever edges follow.
    is_ensured: bool,
}

impl Builder {
    fn new(frame: Frame, mut edges: Edges) -> Builder {
        edges.reserve(frame.edges);
        Builder { frame, edges, order: (0..frame.vertices).collect(), is_ensured: false }
    }

    fn missing(&self) -> usize {
        self.frame.edges - self.edges.list.len()
    }

    fn offer(&mut self, edge: Edge) -> bool {
        let edge = self.frame.rules.oriented(edge);
        let fits = self.missing() > 0 && self.edges.violation(edge).is_none();
        if fits {
            self.edges.add(edge);
        }
        fits
    }

    fn offer_places(&mut self, (a, b): Edge) -> bool {
        let (a, b) = if self.frame.rules.acyclic { (a.min(b), a.max(b)) } else { (a, b) };
        self.offer((self.order[a], self.order[b]))
    }

    fn is_full(&self, place: usize) -> bool {
        self.edges.trackers.iter().any(|tracker| tracker.is_full(self.order[place]))
    }

    /// What is said last is the most particular, and so goes first.
    fn take_proposals(&mut self, rng: &mut Random, is_careful: bool) {
        for index in (0..self.edges.trackers.len()).rev() {
            if self.missing() > 0 {
                let proposed = self.edges.trackers[index].propose(rng, &mut self.order, is_careful);
                let refused = proposed.into_iter().filter(|&edge| !self.offer_places(edge)).count();
                self.is_ensured =
                    refused == 0 && matches!(&self.edges.trackers[..], [it] if it.is_ensured_by_proposal());
            }
        }
    }

    /// Offers a tree. A vertex whose parent is full goes to the one before it, or to the first that has room.
    fn span(&mut self, rng: &mut Random) {
        if self.missing() == 0 {
            return;
        }
        let (is_deep, is_mixed, mut first_open) = (rng.one_in(2), rng.one_in(2), 0);
        for (parent, place) in parents(rng, self.frame.vertices).into_iter().zip(1..) {
            while first_open + 1 < place && self.is_full(first_open) {
                first_open += 1;
            }
            let edge = if is_mixed && rng.one_in(2) { (place, parent) } else { (parent, place) };
            if !self.offer_places(edge) && self.is_full(parent) {
                self.offer_places((if is_deep { place - 1 } else { first_open }, place));
            }
        }
    }

    fn scatter(&mut self, rng: &mut Random) {
        for _ in 0..4 * self.missing() {
            if self.missing() > 0 {
                self.offer_places((rng.below(self.frame.vertices), rng.below(self.frame.vertices)));
            }
        }
    }

    /// Fills up with the first edges that fit, in linear time or not at all.
    fn finish(mut self) -> Option<Vec<Edge>> {
        let Frame { rules, vertices, edges } = self.frame;
        let open: Vec<usize> = (0..vertices).filter(|&place| rules.directed || !self.is_full(place)).collect();
        let mut tries = 0..16 * (vertices + edges);
        for (index, &from) in open.iter().enumerate() {
            for &to in open[index..].iter().chain(&open[..index]) {
                if self.missing() == 0 || self.is_full(from) || tries.next().is_none() {
                    break;
                }
                while self.offer_places((from, to)) && rules.multi {}
            }
        }
        (self.missing() == 0 && (self.is_ensured || self.edges.fault().is_none())).then_some(self.edges.list)
    }
}
