//! A lowered format: its nodes in input order, each block followed by its contents.

mod node;
mod values;

use crate::expr::{Expr, Span};
use crate::sequence::Order;
use crate::structure::Placed;
use crate::structures::graph::Graph;
pub use node::{Derivation, Field, Kind, Node, Origin, Repeat, Role, Usage, dependency_bit};
pub use values::{Symbols, Values, span_of_codes};

/// The most nodes in a format.
pub const MAX_NODES: usize = 256;
/// The most values in an input, counting each letter as one.
pub const MAX_VALUES: u64 = 30_000_000;

/// The name of either end of an edge.
pub const VERTEX: &str = "a vertex";

/// A node's index in [`Model::nodes`].
pub type Id = usize;

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub nodes: Vec<Node>,
    pub sums: Vec<Sum>,
    pub structures: Vec<Placed>,
    pub min_size: u64,
    /// The nodes that have a measure, each with the greatest that it can be.
    pub measured: Vec<(Id, u64)>,
    /// Whether the solver gave up on a question about these sizes, so that there may be inputs beyond them.
    pub sizes_are_in_doubt: bool,
    pub items: Items,
}

/// What conditions on items become.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Items {
    /// Each sees the next item of one list or column. Their draws are frozen.
    #[default]
    Rules,
    /// One structure draws all the items that they tie together.
    Relations,
}

impl Model {
    pub fn max_size(&self) -> u64 {
        let sizes = self.measured.iter().map(|&(_, greatest)| greatest);
        sizes.fold(self.min_size, u64::max)
    }

    /// Whether `inner` is part of the block that `outer` opens.
    pub fn encloses(&self, outer: Id, inner: Id) -> bool {
        outer < inner && inner < self.nodes[outer].end
    }

    /// Whether any value can be why a later one has no place, beyond what the solver knows.
    pub fn has_rules(&self) -> bool {
        let has_rules = |node: &Node| {
            node.is_tied_end()
                || !node.rules().is_empty()
                || node.counts_repetitions()
                || node.origin().is_some()
                || node.ending().is_some()
        };
        self.nodes.iter().any(has_rules) || self.structures.iter().any(|placed| !placed.structure.always_has_room())
    }

    /// The end of a repeat of one line, without the line's end.
    pub fn end_of_values(&self, repeat: Id) -> Id {
        let end = self.nodes[repeat].end;
        end - usize::from(matches!(self.nodes[end - 1].kind, Kind::EndLine))
    }

    /// The number of values after the list `id` on its line, if each is a single word.
    pub fn values_after(&self, id: Id) -> usize {
        let rest = self.nodes[id + 1..].iter().take_while(|node| !matches!(node.kind, Kind::EndLine));
        rest.filter(|node| node.values().is_some()).count()
    }

    /// The derived values that the items of the node `id` go into.
    pub fn derived_from(&self, id: Id) -> impl Iterator<Item = (Id, &Expr)> {
        let formulas = self.nodes.iter().enumerate().filter_map(|(own, node)| Some((own, node.origin()?.expr()?)));
        formulas.filter(move |(_, expr)| expr.items().any(|(source, _)| source == id))
    }

    /// The nodes directly within `from..end`.
    pub fn siblings(&self, from: Id, end: Id) -> impl Iterator<Item = Id> {
        let inside = move |id: Id| (id < end).then_some(id);
        std::iter::successors(inside(from), move |&id| inside(self.nodes[id].end))
    }

    pub fn children(&self, id: Id) -> impl Iterator<Item = Id> {
        self.siblings(id + 1, self.nodes[id].end)
    }

    /// The repeats around a node, outermost first.
    pub fn repeats_around(&self, id: Id) -> impl Iterator<Item = (Id, &Repeat)> {
        (0..id).filter_map(move |outer| match &self.nodes[outer].kind {
            Kind::Repeat(repeat) if self.encloses(outer, id) => Some((outer, repeat)),
            _ => None,
        })
    }

    /// Whether the block that `id` opens adds to a sum that outlasts it.
    pub fn has_sum(&self, id: Id) -> bool {
        self.sums.iter().any(|sum| self.adds_to(id, sum))
    }

    pub fn adds_to(&self, id: Id, sum: &Sum) -> bool {
        self.encloses(id, sum.node) && sum.within < Some(id)
    }

    /// The range of every scalar, as far as the declarations alone tell.
    pub fn declared_spans(&self) -> Vec<Span> {
        let mut env = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            let range = node.field().map(|field| field.values.range(&env));
            let repetitions = node.count().map_or(Span::point(0), |count| Span::new(1, count.eval(&env).hi.max(1)));
            env.push(range.map_or(repetitions, Span::from));
        }
        env
    }

    /// The graph whose edges are the lines of the repeat `id`.
    pub fn graph(&self, id: Id) -> Option<&Graph> {
        let first_end = self.nodes.get(id + 1).filter(|_| matches!(self.nodes[id].kind, Kind::Repeat(_)))?;
        first_end.structures().iter().find_map(|&index| self.structures[index].structure.graph())
    }

    /// Whether the node `id` is an end of an edge that has a [tied end](Node::is_tied_end).
    pub fn has_tied_ends(&self, id: Id) -> bool {
        matches!(self.nodes[id].kind, Kind::Vertex(_)) && self.nodes[id - 1..=id + 1].iter().any(Node::is_tied_end)
    }

    /// Whether the values of the node `id` are the parents of all vertices but the first.
    pub fn holds_parents(&self, id: Id) -> bool {
        let (node, says_so) = (&self.nodes[id], |&index: &usize| self.structures[index].structure.holds_parents());
        node.arrangement().order == Order::Parents || node.structures().iter().any(says_so)
    }

    /// The index of the structure that has words for the values of the node `id`.
    #[inline]
    pub fn speller(&self, id: Id) -> Option<usize> {
        self.nodes[id].usage.speller
    }

    /// Works out what a walk would otherwise ask about every value.
    pub fn prepare(&mut self) {
        for (id, node) in self.nodes.iter_mut().enumerate() {
            let own = || node.structures().iter().map(|&index| (index, &self.structures[index].structure));
            // A length is never planned, since the size depends on it.
            let planner = own().find(|(_, it)| it.is_planned() && !matches!(node.kind, Kind::Length(_)));
            let is_fixed = |values: &&Values| matches!((&values.lo, &values.hi), (Expr::Const(_), Expr::Const(_)));
            node.usage = Usage {
                planner: planner.map(|(index, _)| index),
                speller: own().find(|(_, it)| it.spells(id)).map(|(index, _)| index),
                is_change: own().any(|(_, it)| it.is_changed_by(id)),
                fixed_range: node.field().map(|field| &field.values).filter(is_fixed).map(|values| values.range(&[])),
                ..node.usage.clone()
            };
        }
    }

    pub fn show(&self, expr: &Expr) -> String {
        expr.show(&|id| self.nodes[id].name.clone())
    }
}

/// A bound on the total of `term`.
#[derive(Clone, Debug)]
pub struct Sum {
    /// The last scalar in `term`. The total grows each time it gets a value.
    /// Or else an array, whose items are summed and come to at least `term`.
    pub node: Id,
    /// The repeat in each repetition of which the total starts afresh.
    pub within: Option<Id>,
    /// What is summed, for messages.
    pub name: String,
    pub term: Expr,
    pub limit: Expr,
    /// The least that `term` can be.
    pub least: i128,
    /// Its offset in the format's text.
    pub at: usize,
}
