//! `x in a`, `x not in s`, `add x to s` and `remove x from s`.

use std::sync::Arc;

use super::{Lowered, Lowering};
use crate::error::Diagnostic;
use crate::expr::Expr;
use crate::model::Id;
use crate::structure::Life;
use crate::structures::collection::{Action, Collection};
use crate::syntax::{self, Change};

impl Lowering {
    pub(super) fn change(&mut self, change: &Change) -> Lowered<()> {
        let (action, value) = match &change.action {
            syntax::Action::Add(value) => (Action::Add, value),
            syntax::Action::Remove(value) => (Action::Remove, value),
            _ => return Err(Diagnostic::new(change.at.0, "this change is not supported yet")),
        };
        self.use_collection(&change.collection.text, action, value, change.at.0)
    }

    pub(super) fn use_collection(
        &mut self,
        name: &str,
        action: Action,
        value: &syntax::Expr,
        at: usize,
    ) -> Lowered<()> {
        let id = match self.number(value)? {
            Expr::Var(id) if self.model.nodes[id].rules().is_empty() && self.model.nodes[id].scalar().is_some() => id,
            _ => return Err(Diagnostic::new(at, format!("{value} cannot be tied to a set"))),
        };
        let known = self.collection_named(name, id, at)?;
        let (index, collection) = &mut self.collections[known];
        collection.uses.push((id, action));
        let index = *index;
        self.model.structures[index].structure = Arc::new(collection.clone());
        self.join(index, id);
        Ok(())
    }

    pub(super) fn is_in_collection(&self, id: Id) -> bool {
        self.model.nodes[id].structures().iter().any(|&index| !self.model.structures[index].structure.is_planned())
    }

    /// Its place in `collections`. `user` is the scalar that mentions it.
    fn collection_named(&mut self, name: &str, user: Id, at: usize) -> Lowered<usize> {
        let is_value = self.model.nodes.iter().any(|node| node.name == name && node.values().is_some());
        let source = is_value.then(|| self.holder_of_items(name, at)).transpose()?;
        source.map_or(Ok(()), |source| self.keep_earlier_items(source, user, at))?;
        if let Some(known) = self.collections.iter().position(|(_, it)| it.name == name && it.source == source) {
            return Ok(known);
        }
        let life = match (source, self.innermost_repeat()) {
            (Some(source), _) => Life::After(self.model.nodes[source].across().unwrap_or(source)),
            (None, Some(repeat)) => Life::of(repeat),
            (None, None) => return Err(Diagnostic::new(at, format!("unknown name {name}"))),
        };
        let collection = Collection { name: name.into(), source, uses: Vec::new() };
        let index = self.place(collection.clone(), Vec::new(), life, at)?;
        self.collections.push((index, collection));
        Ok(self.collections.len() - 1)
    }
}
