//! Lowers a syntax tree to a model: resolves its names, and reduces its constructs to a few kinds of node.

mod arrangements;
mod blocks;
mod collections;
mod conditions;
mod decimals;
mod derived;
mod endings;
mod expressions;
mod fields;
mod items;
mod linear;
mod narrowing;
mod relations;
mod room;
mod structures;
mod sums;
mod truths;
mod values;

use crate::error::Diagnostic;
use crate::expr::{Condition, Expr, Relation};
use crate::model::{Id, Items, Kind, MAX_NODES, Model, Node};
use crate::syntax::Tree;
use collections::Collections;
pub use items::Claim;
pub use narrowing::narrow;

pub type Lowered<T> = Result<T, Diagnostic>;

/// The `scope_end` of a node whose block is still being lowered.
const OPEN: Id = Id::MAX;

pub fn format(tree: &Tree, items: Items) -> Lowered<Model> {
    let mut lowering = Lowering::new(Model { items, ..Model::default() });
    lowering.collections.note_changes(&tree.statements);
    lowering.block(&tree.statements, 0)?;
    lowering.close_scope(0);
    lowering.find_endings()?;
    lowering.bound_observers()?;
    Ok(lowering.finish())
}

/// Which scalars an expression may mention.
#[derive(Clone, Copy)]
enum Scope {
    /// Those of the blocks that are open.
    Here,
    /// Those that this node can see.
    At(Id),
    Anywhere,
}

/// The model so far.
pub struct Lowering {
    pub model: Model,
    scope: Scope,
    /// The repeats and branches that are open, outermost first.
    open: Vec<Id>,
    /// Whether the line being lowered already has a value.
    is_mid_line: bool,
    reading: Reading,
    collections: Collections,
    /// The expressions that stand for the codes of single letters.
    letters: Vec<Expr>,
    /// The cases in which the condition being lowered mentions a member that does not exist.
    missing: Vec<Expr>,
}

/// How the expression being lowered is read.
#[derive(Clone, Copy, Default)]
struct Reading {
    /// Items and totals stay in it. In a bound or a count they become derived values.
    is_condition: bool,
    /// Whether `i` and `j` are the positions of items.
    mentions_items: bool,
    /// Whether the name of an array or a column stands for its item, as in `sum x-y`.
    names_items: bool,
    /// Whether a decimal is its whole number of last places.
    takes_decimals: bool,
    /// The repeat that `i` counts, if that is not the innermost.
    counted: Option<Id>,
}

impl Lowering {
    fn new(model: Model) -> Self {
        let (open, reading, collections, letters, missing) = Default::default();
        Lowering { model, scope: Scope::Here, open, is_mid_line: false, reading, collections, letters, missing }
    }

    fn read_as<T>(&mut self, reading: Reading, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.reading, reading);
        let lowered = lower(self);
        self.reading = outer;
        lowered
    }

    /// Refuses what only relations can state, which has the format lowered again with them.
    fn need_relations(&self, at: usize) -> Lowered<()> {
        match self.model.items {
            Items::Relations => Ok(()),
            Items::Rules => Err(Diagnostic::new(at, "this cannot be said of the items here")),
        }
    }

    fn finish(mut self) -> Model {
        self.bound_derived_values();
        self.complete_relations();
        self.mark_unspoken_cases();
        self.model.prepare();
        self.model
    }

    pub fn push(&mut self, kind: Kind, name: &str, at: usize) -> Lowered<Id> {
        let id = self.model.nodes.len();
        // The two ends of an edge count as one.
        let ends = self.model.nodes.iter().filter(|node| matches!(node.kind, Kind::Vertex(_))).count();
        if id - ends / 2 >= MAX_NODES {
            let message = format!("a format may have at most {MAX_NODES} values, lines and blocks");
            return Err(Diagnostic::new(at, message));
        }
        self.is_mid_line = match kind {
            Kind::EndLine => false,
            Kind::Repeat(_) | Kind::Length(_) | Kind::Derived(..) => self.is_mid_line,
            _ => true,
        };
        let (conditions, usage) = Default::default();
        self.model.nodes.push(Node { kind, name: name.into(), at, end: id + 1, scope_end: OPEN, conditions, usage });
        if let Some(count) = self.model.nodes[id].count().cloned() {
            let cause = format!("the count {} is negative", self.model.show(&count));
            self.require(id, Expr::Const(0), count, cause);
        }
        Ok(id)
    }

    /// Ends the scope of the nodes from `first` on.
    fn close_scope(&mut self, first: Id) {
        let end = self.model.nodes.len();
        for node in &mut self.model.nodes[first..] {
            node.scope_end = node.scope_end.min(end);
        }
    }

    /// Lowers the `contents` of the block that the node `id` opens.
    fn inside(&mut self, id: Id, contents: impl FnOnce(&mut Self) -> Lowered<()>) -> Lowered<()> {
        self.open.push(id);
        contents(self)?;
        self.open.pop();
        self.close(id);
        Ok(())
    }

    fn close(&mut self, id: Id) {
        self.close_scope(id + 1);
        self.model.nodes[id].end = self.model.nodes.len();
    }

    fn is_repeat(&self, id: Id) -> bool {
        self.model.nodes[id].repeat().is_some()
    }

    fn innermost_repeat(&self) -> Option<Id> {
        self.open.iter().copied().rfind(|&id| self.is_repeat(id))
    }

    /// Makes the node `id` valid only if `left <= right`, which tells the solver what room a count or a range needs.
    pub fn require(&mut self, id: Id, left: Expr, right: Expr, cause: String) {
        let node = &mut self.model.nodes[id];
        node.conditions.push(Condition { left, relation: Relation::AtMost, right, cause, at: node.at });
    }

    /// The values in scope that have this name, the latest first.
    pub fn named(&self, name: &str) -> Vec<Id> {
        let is_visible = |id: Id, node: &Node| match self.scope {
            Scope::Here => node.scope_end == OPEN,
            Scope::At(from) => id < from && from < node.scope_end,
            Scope::Anywhere => true,
        };
        let nodes = self.model.nodes.iter().enumerate().rev();
        let matching = nodes.filter(|&(id, node)| node.name == name && node.values().is_some() && is_visible(id, node));
        matching.map(|(id, _)| id).collect()
    }
}
