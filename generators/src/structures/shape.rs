//! The shapes to which a subtask can hold a tree: `path`, `chain`, `star` and `binary`. Vertices count from 0 here.

use super::graph::edges::{Components, Edge};
use super::graph::{Graph, GraphRules};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::lower::{Lowered, Lowering};
use crate::model::{Id, Model};
use crate::random::Random;
use crate::sequence::Order;
use crate::source::Step;
use crate::structure::{Cpp, Instance, Life, Setting, Structure};
use crate::syntax::Word;

const NAMES: [(&str, Shape); 4] =
    [("path", Shape::Path), ("chain", Shape::Chain), ("star", Shape::Star), ("binary", Shape::Binary)];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Path,
    /// The path whose edge `i` joins the vertices `i` and `i + 1`.
    Chain,
    Star,
    /// From the first vertex, none has more than two children.
    Binary,
}

#[derive(Clone, Copy, Debug)]
struct Shaped {
    shape: Shape,
    /// `None` for a list of parents.
    rules: Option<GraphRules>,
}

/// Gives the shape to every graph and every list of parents.
pub fn impose(lowering: &mut Lowering, word: &Word) -> Lowered<()> {
    let at = word.at.0;
    let named = NAMES.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(&word.text));
    let expected = "expected a bound such as `n: 1..9`, or one of the shapes path, chain, star and binary";
    let (_, shape) = named.ok_or_else(|| Diagnostic::new(at, expected))?;
    let structures_before = lowering.model.structures.len();
    for id in 0..lowering.model.nodes.len() {
        let (node, graph) = (&lowering.model.nodes[id], lowering.model.graph(id).cloned());
        let (rules, members) = match (graph, node.count().cloned()) {
            (Some(Graph { vertices, rules, .. }), Some(edges)) => {
                require_tree(lowering, id, vertices, edges, at);
                (Some(rules), vec![id + 1, id + 2])
            }
            (None, Some(_)) if node.arrangement().order == Order::Parents => (None, vec![id]),
            _ => continue,
        };
        lowering.place(Shaped { shape, rules }, members.clone(), Life::of(id), at)?;
        // The first of a node's structures draws its values, and the others check them.
        for member in members {
            lowering.model.nodes[member].field_mut().into_iter().for_each(|field| field.structures.rotate_right(1));
        }
    }
    match lowering.model.structures.len() > structures_before {
        true => Ok(()),
        false => Err(Diagnostic::new(at, "the format has no tree, graph or `parents` to have this shape")),
    }
}

fn require_tree(lowering: &mut Lowering, id: Id, vertices: Expr, edges: Expr, at: usize) {
    let in_tree = vertices.op(Op::Sub, 1);
    if edges != in_tree {
        let cause = format!("a graph of this shape has {} edges", lowering.model.show(&in_tree));
        lowering.model.nodes[id].at = at;
        lowering.require(id, edges.clone(), in_tree.clone(), cause.clone());
        lowering.require(id, in_tree, edges, cause);
    }
}

impl Structure for Shaped {
    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a> {
        let node = &setting.model.nodes[setting.members[0]];
        let base = node.field().map_or(0, |field| setting.value(&field.values.lo)) as i64;
        let edges = node.count().map_or(setting.rows, |count| setting.value(count) as usize);
        Box::new(Ends { of: *self, base, vertices: edges + 1, ends: Vec::new() })
    }

    fn cpp(&self, _: &Model, _: &[Id], _: &str) -> Cpp {
        unreachable!("only a whole format is translated, and only bounds have shapes")
    }
}

struct Ends {
    of: Shaped,
    base: i64,
    vertices: usize,
    /// Both ends of each edge so far.
    ends: Vec<usize>,
}

impl Ends {
    /// For each vertex but the first, an earlier one.
    fn draw_parents(&self, rng: &mut Random) -> Vec<usize> {
        let mut free_places = vec![0, 0];
        let parent = |vertex: usize| match self.of.shape {
            Shape::Path | Shape::Chain => vertex - 1,
            Shape::Star => 0,
            Shape::Binary => {
                let parent = free_places.swap_remove(rng.below(free_places.len()));
                free_places.extend([vertex, vertex]);
                parent
            }
        };
        (1..self.vertices).map(parent).collect()
    }

    fn draw_edges(&self, rules: GraphRules, rng: &mut Random) -> Vec<Edge> {
        let mut edges: Vec<Edge> = self.draw_parents(rng).into_iter().zip(1..).collect();
        if self.of.shape == Shape::Chain {
            return edges;
        }
        let mut names: Vec<_> = (0..self.vertices).collect();
        let keeps_root = self.of.shape == Shape::Binary || rng.one_in(2);
        rng.shuffle(&mut names[usize::from(keeps_root)..]);
        rng.shuffle(&mut edges);
        let renamed = |(parent, child): Edge| match !rules.directed && rng.one_in(2) {
            true => rules.oriented((names[child], names[parent])),
            false => rules.oriented((names[parent], names[child])),
        };
        edges.into_iter().map(renamed).collect()
    }
}

impl Instance for Ends {
    fn push(&mut self, _: Id, value: i64) -> Step<()> {
        self.ends.push((value.saturating_sub(self.base).max(0) as usize).min(self.vertices - 1));
        if self.of.rules.is_none() {
            self.ends.push(self.ends.len().div_ceil(2));
        }
        Ok(())
    }

    fn finish(&mut self) -> Step<()> {
        let edges = || self.ends.chunks_exact(2).map(|ends| (ends[0].min(ends[1]), ends[0].max(ends[1])));
        let mut components = Components::new(self.vertices);
        let is_tree = edges().all(|(u, v)| components.join(u, v));
        let mut degrees = vec![0; self.vertices];
        self.ends.iter().for_each(|&end| degrees[end] += 1);
        let greatest = degrees.iter().copied().max().unwrap_or(0);
        let (holds, what) = match (self.of.shape, self.of.rules) {
            (Shape::Path, Some(_)) => (greatest <= 2, "a path"),
            (Shape::Chain, _) | (Shape::Path, None) => (edges().eq((0..).zip(1..self.vertices)), "a chain"),
            (Shape::Star, Some(_)) => (greatest == self.vertices - 1, "a star"),
            (Shape::Star, None) => (degrees[0] == self.vertices - 1, "a star"),
            (Shape::Binary, _) => (greatest <= 3 && degrees[0] <= 2, "a binary tree"),
        };
        if is_tree && holds { Ok(()) } else { Err(format!("this is not {what}")) }
    }

    fn allows(&self, _: Id, _: i64) -> bool {
        true
    }

    fn draw(&mut self, rng: &mut Random) -> Option<Vec<i64>> {
        let vertices = match self.of.rules {
            Some(rules) => self.draw_edges(rules, rng).into_iter().flat_map(<[usize; 2]>::from).collect(),
            None => self.draw_parents(rng),
        };
        Some(vertices.into_iter().map(|vertex| vertex as i64 + self.base).collect())
    }
}
