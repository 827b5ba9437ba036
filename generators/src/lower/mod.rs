//! Lowers a syntax tree to a model: resolves its names, and reduces its constructs to a few kinds of node.

mod arrangements;
mod blocks;
mod collections;
mod conditions;
mod expressions;
mod fields;
mod items;
mod narrowing;
mod structures;
mod truths;
mod values;

use crate::error::Diagnostic;
use crate::expr::{Condition, Expr, Relation};
use crate::model::{Id, Kind, MAX_NODES, Model, Node};
use crate::structures::collection::Collection;
use crate::syntax::Tree;
pub use items::Claim;
pub use narrowing::narrow;

pub type Lowered<T> = Result<T, Diagnostic>;

/// The `scope_end` of a node whose block is still being lowered.
const OPEN: Id = Id::MAX;

pub fn format(tree: &Tree) -> Lowered<Model> {
    let mut lowering = Lowering::new(Model::default());
    lowering.block(&tree.statements, 0)?;
    lowering.close_scope(0);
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
    /// Whether `i` and `j` are the positions of items.
    mentions_items: bool,
    /// Each with its index among the model's structures.
    collections: Vec<(usize, Collection)>,
}

impl Lowering {
    fn new(model: Model) -> Self {
        let (open, collections) = Default::default();
        Lowering { model, scope: Scope::Here, open, is_mid_line: false, mentions_items: false, collections }
    }

    fn finish(mut self) -> Model {
        self.mark_unspoken_cases();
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
            Kind::Repeat(_) | Kind::Length(_) => self.is_mid_line,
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
