//! What a further property of a graph, such as being bipartite, must do. Vertices count from 0 here.

use std::sync::Arc;

use super::edges::Edge;
use super::{Graph, GraphRules};
use crate::error::Diagnostic;
use crate::expr::Expr;
use crate::lower::{Lowered, Lowering};
use crate::model::Id;
use crate::random::Random;
use crate::syntax;

#[derive(Clone, Debug)]
pub struct Property {
    pub arguments: Vec<Expr>,
    /// It is given the values of the arguments.
    pub start: fn(Frame, &[i64]) -> Box<dyn Tracker>,
    /// The name of a C++ function that takes the graph and the arguments, and its definition.
    pub cpp: (&'static str, &'static str),
}

/// A graph of one input, before it has edges.
#[derive(Clone, Copy)]
pub struct Frame {
    pub rules: GraphRules,
    pub vertices: usize,
    pub edges: usize,
}

/// A property as one input has it.
pub trait Tracker {
    /// Why the edge cannot come now or later, if it cannot.
    fn violation(&mut self, _: Edge) -> Option<&'static str> {
        None
    }

    fn add(&mut self, _: Edge) {}

    /// Whether no more edges can start at the vertex.
    fn is_full(&self, _vertex: usize) -> bool {
        false
    }

    /// What is wrong with the finished graph.
    fn fault(&self, _edges: &[Edge]) -> Option<String> {
        None
    }

    /// The vertices that it tells from the others.
    fn named_vertices(&self) -> Vec<usize> {
        Vec::new()
    }

    /// Whether a graph that has all the proposed edges has the property, so that a draw need not check it.
    fn is_ensured_by_proposal(&self) -> bool {
        false
    }

    /// Edges to start a draw with, between places in `order`, which holds the vertices and may be changed. In a graph
    /// without cycles, edges lead to later places. With `is_careful`, they are to succeed rather than to vary.
    fn propose(&self, rng: &mut Random, order: &mut [usize], is_careful: bool) -> Vec<Edge>;
}

/// A graph that has been lowered, and can be given properties.
pub struct Subject {
    pub graph: Graph,
    /// The repeat whose lines are its edges.
    pub repeat: Id,
    pub edges: Expr,
    /// Among the model's structures.
    pub index: usize,
}

impl Subject {
    /// The latest graph of this block or one around it.
    pub fn latest(lowering: &Lowering) -> Option<Subject> {
        lowering.model.structures.iter().enumerate().rev().find_map(|(index, placed)| {
            let (graph, repeat) = (placed.structure.graph()?.clone(), placed.life.first());
            let edges = lowering.model.nodes[repeat].count().filter(|_| lowering.is_in_scope(repeat))?.clone();
            Some(Subject { graph, repeat, edges, index })
        })
    }

    /// The graph that a statement such as `degrees(1, 3)` speaks of.
    pub fn of(lowering: &Lowering, said: &syntax::Structure) -> Lowered<Subject> {
        lowering.known_adjectives(said, &[])?;
        let subject = Subject::latest(lowering);
        subject.ok_or_else(|| Diagnostic::new(said.at.0, format!("`{}` must follow a tree or a graph", said.noun)))
    }

    /// Makes the graph valid only if `left <= right`.
    pub fn require(&self, lowering: &mut Lowering, left: Expr, right: Expr, fault: &str) {
        let (n, m) = (lowering.model.show(&self.graph.vertices), lowering.model.show(&self.edges));
        lowering.require(self.repeat, left, right, format!("{n} vertices and {m} edges {fault}"));
    }

    pub fn give(mut self, lowering: &mut Lowering, property: Property, at: usize) -> Lowered<Subject> {
        let model = &mut lowering.model;
        if let Some(later) = property.arguments.iter().flat_map(Expr::variables).find(|&id| id >= self.repeat) {
            return Err(Diagnostic::new(at, format!("{} must come before the graph", model.nodes[later].name)));
        }
        self.graph.properties.push(property);
        (model.structures[self.index].structure, model.structures[self.index].at) = (Arc::new(self.graph.clone()), at);
        Ok(self)
    }
}
