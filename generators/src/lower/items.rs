//! Mentions of the items of a list, a column or a grid, and what every rule about them needs.

use std::sync::Arc;

use super::{Lowered, Lowering, OPEN, Reading};
use crate::error::Diagnostic;
use crate::expr::Expr;
use crate::model::Id;
use crate::rule::{Rule, Stated};
use crate::syntax;

const MAX_RULES: usize = 32;

/// Where a condition stands, and what to say when it does not hold.
pub struct Claim {
    pub at: usize,
    pub cause: String,
}

impl Lowering {
    /// Lowers `a[i]` or `g[i][j]`.
    pub(super) fn item_mention(&mut self, name: &str, indices: &[syntax::Expr], at: usize) -> Lowered<Expr> {
        let id = self.holder_of_items(name, at)?;
        let whole = Reading { takes_decimals: false, ..self.reading };
        let indices: Lowered<Vec<_>> = self.read_as(whole, |it| indices.iter().map(|index| it.term(index)).collect());
        let indices = indices?;
        if !self.reading.takes_decimals && self.model.nodes[id].values().is_some_and(|it| it.places.is_some()) {
            return Err(Diagnostic::new(at, format!("{name} holds decimals, so it cannot be used here")));
        }
        if indices.len() != self.dimensions(id) {
            let item = format!("{name}{}", ["[i]", "[i][j]"][self.dimensions(id) - 1]);
            return Err(Diagnostic::new(at, format!("an item of {name} is written as {item}")));
        }
        // No such item exists, so a condition on it would hold for every input.
        if indices.iter().any(|index| matches!(index, Expr::Const(..=0))) {
            return Err(Diagnostic::new(at, format!("the items of {name} are counted from 1")));
        }
        let item = Expr::Item(id, indices);
        if self.reading.is_condition { Ok(item) } else { self.derive(&item, at) }
    }

    /// The item of the node at the position `i`, or `i` and `j`.
    pub fn any_item(&self, id: Id) -> Expr {
        Expr::Item(id, (0..self.dimensions(id)).map(Expr::Position).collect())
    }

    /// The list itself, or the repeat over whose lines its items lie.
    pub(super) fn holder(&self, id: Id) -> Id {
        self.lines_of(id).unwrap_or(id)
    }

    /// Makes a walk keep a table of the node's items. Returns their holder.
    pub fn keep_table(&mut self, id: Id, at: usize) -> Lowered<Id> {
        let (holder, node) = (self.lines_of(id).unwrap_or(id), &self.model.nodes[id]);
        let is_ragged =
            holder != id && node.count().is_some_and(|it| it.variables().iter().any(|&used| used >= holder));
        let is_in_branch = (holder + 1..id).any(|outer| self.open.contains(&outer) || self.model.encloses(outer, id));
        let fault = match node.values() {
            _ if is_ragged => "lie on lines of different lengths",
            _ if is_in_branch => "are not on every line",
            Some(values) if values.codes().is_none() => "are words",
            _ if node.tabled_after().is_some_and(|other| other != holder) => "are already used line by line",
            _ => {
                self.model.nodes[id].field_mut().into_iter().for_each(|field| field.tabled_after = Some(holder));
                return Ok(holder);
            }
        };
        Err(Diagnostic::new(at, format!("the items of {} {fault}, so they cannot be used here", node.name)))
    }

    /// The latest list of this name, or a value that each line of a repeat has.
    pub fn holder_of_items(&self, name: &str, at: usize) -> Lowered<Id> {
        let nodes = &self.model.nodes;
        let latest = (0..nodes.len()).rev().find(|&id| nodes[id].name == name && nodes[id].values().is_some());
        let id = latest.ok_or_else(|| Diagnostic::new(at, format!("unknown name {name}")))?;
        let is_known = match self.lines_of(id) {
            Some(repeat) => {
                nodes[repeat].scope_end == OPEN && self.open.iter().all(|&open| open <= repeat || open > id)
            }
            None => nodes[id].count().is_some() && nodes[id].scope_end == OPEN,
        };
        let is_in_branch = self
            .lines_of(id)
            .is_some_and(|repeat| nodes[id].scope_end != OPEN && !self.model.children(repeat).any(|child| child == id));
        if !is_known || is_in_branch {
            return Err(Diagnostic::new(at, format!("{name} is no array, grid or column that is known here")));
        }
        Ok(id)
    }

    /// The repeat over whose lines the node's items lie, unless they are one list.
    pub fn lines_of(&self, id: Id) -> Option<Id> {
        let node = &self.model.nodes[id];
        let is_one_list = node.count().is_some() && node.scope_end == OPEN;
        let open = self.open.iter().copied().rfind(|&open| open < id && self.is_repeat(open));
        let closed = self.model.repeats_around(id).last().map(|(repeat, _)| repeat);
        node.across().or(closed.max(open).filter(|_| !is_one_list))
    }

    /// How many indices an item of the node has.
    pub fn dimensions(&self, id: Id) -> usize {
        1 + usize::from(self.model.nodes[id].count().is_some() && self.lines_of(id).is_some())
    }

    /// Makes a walk record the node's items.
    fn keep_items(&mut self, id: Id, at: usize) -> Lowered<()> {
        let lines = self.lines_of(id);
        let in_distinct_lines = lines.is_some_and(|repeat| self.model.nodes[repeat].has_distinct_lines());
        let node = &mut self.model.nodes[id];
        let refusal = Diagnostic::new(at, format!("the items of {} cannot be used in this way", node.name));
        let Some(field) = node.field_mut() else { return Err(refusal) };
        let lacks_codes = field.values.places.is_some() || field.values.codes().is_none();
        let is_arranged = field.keeps_items || field.arrangement != Default::default();
        if lacks_codes || in_distinct_lines || (field.across != lines && is_arranged) {
            return Err(refusal);
        }
        (field.across, field.keeps_items) = (lines, true);
        self.require_room(id)
    }

    /// The same, for items that must all have been read before the node `user`.
    pub fn keep_earlier_items(&mut self, id: Id, user: Id, at: usize) -> Lowered<()> {
        let lines = self.lines_of(id);
        if id >= user || lines.is_some_and(|repeat| self.open.contains(&repeat) || self.model.encloses(repeat, user)) {
            let name = &self.model.nodes[id].name;
            return Err(Diagnostic::new(at, format!("not all of {name} has been read at this point")));
        }
        self.keep_items(id, at)
    }

    /// For a rule about the items of `own`.
    pub fn add_rule(&mut self, own: Id, rule: impl Rule + 'static, claim: &Claim) -> Lowered<()> {
        let at = claim.at;
        self.keep_items(own, at)?;
        let node = &self.model.nodes[own];
        let holder = node.across().unwrap_or(own);
        if node.rules().len() == MAX_RULES || self.is_in_collection(own) {
            return Err(Diagnostic::new(at, format!("{} can have no further condition on its items", node.name)));
        }
        for expr in rule.expressions() {
            if let Some(later) = expr.variables().into_iter().find(|&id| id >= holder) {
                let (later, name) = (&self.model.nodes[later].name, &self.model.nodes[own].name);
                return Err(Diagnostic::new(at, format!("{later} must come before all the items of {name}")));
            }
            for (other, _) in expr.items().filter(|&(other, _)| other != own) {
                self.keep_earlier_items(other, holder, at)?;
            }
        }
        let stated = Stated { rule: Arc::new(rule), cause: claim.cause.clone(), at };
        self.model.nodes[own].field_mut().into_iter().for_each(|field| field.rules.push(stated.clone()));
        Ok(())
    }
}
