//! What the files in `structures/` use to lower themselves.

use std::sync::Arc;

use super::{Lowered, Lowering, OPEN, Reading};
use crate::error::Diagnostic;
use crate::expr::Expr;
use crate::model::{Id, Kind};
use crate::structure::{Life, Placed, Structure};
use crate::structures::NOUNS;
use crate::syntax;

const MAX_STRUCTURES: usize = 128;

impl Lowering {
    pub(super) fn structure(&mut self, said: &syntax::Structure) -> Lowered<()> {
        let Some((_, lower)) = NOUNS.iter().find(|(noun, _)| *noun == said.noun) else {
            let known: Vec<_> = NOUNS.iter().map(|&(noun, _)| noun).collect();
            let message = format!("unknown function or structure; the structures are {}", known.join(", "));
            return Err(Diagnostic::new(said.at.0, message));
        };
        let first = self.model.nodes.len();
        lower(self, said)?;
        self.note_label(said, first);
        Ok(())
    }

    pub fn known_adjectives(&self, said: &syntax::Structure, known: &[&str]) -> Lowered<()> {
        let Some(other) = said.adjectives.iter().find(|adjective| !known.contains(&adjective.as_str())) else {
            return Ok(());
        };
        let options = if known.is_empty() { String::new() } else { format!("; it can be {}", known.join(", ")) };
        Err(Diagnostic::new(said.at.0, format!("`{other}` says nothing about `{}`{options}", said.noun)))
    }

    /// Its arguments, which must be as many numbers as the `example` has.
    pub fn arguments<const N: usize>(&mut self, said: &syntax::Structure, example: &str) -> Lowered<[Expr; N]> {
        let arguments: Vec<Expr> = said.arguments.iter().map(|it| self.number(it)).collect::<Lowered<_>>()?;
        arguments.try_into().map_err(|_| Diagnostic::new(said.at.0, format!("write this as in `{example}`")))
    }

    /// The condition of `each row(...)` or the like, in which the name of an array stands for its item.
    pub fn each(&mut self, said: &syntax::Structure, example: &str) -> Lowered<Expr> {
        let ([condition], true) = (&said.arguments[..], said.adjectives == ["each"]) else {
            return Err(Diagnostic::new(said.at.0, format!("write this as in `{example}`")));
        };
        let reading = Reading { is_condition: true, mentions_items: true, names_items: true, ..Reading::default() };
        self.read_as(reading, |lowering| lowering.truth(condition))
    }

    /// Makes the node `id` valid only if the two are equal.
    pub fn require_equal(&mut self, id: Id, left: Expr, right: Expr, cause: String) {
        self.require(id, left.clone(), right.clone(), cause.clone());
        self.require(id, right, left, cause);
    }

    /// Whether the node is in a block that is still open.
    pub fn is_in_scope(&self, id: Id) -> bool {
        self.model.nodes[id].scope_end == OPEN
    }

    /// Whether two nodes that are in scope are in the same block.
    pub fn is_beside(&self, a: Id, b: Id) -> bool {
        self.open.iter().all(|&block| (block < a) == (block < b))
    }

    /// Opens a repeat of one line. That line takes the nodes pushed next, and the rest of the statement.
    pub fn open_lines(&mut self, count: Expr, at: usize) -> Lowered<Id> {
        if self.is_mid_line {
            return Err(Diagnostic::new(at, "this makes lines of its own, so put `;` before it"));
        }
        let id = self.push(Kind::Repeat(count.into()), "", at)?;
        self.open.push(id);
        Ok(id)
    }

    /// Has the structure govern the members, which are in input order. Returns its index in the model.
    pub fn place(&mut self, it: impl Structure + 'static, members: Vec<Id>, life: Life, at: usize) -> Lowered<usize> {
        let index = self.model.structures.len();
        if index == MAX_STRUCTURES {
            return Err(Diagnostic::new(at, format!("a format may have at most {MAX_STRUCTURES} structures")));
        }
        let first = life.first();
        if let Some(later) = it.expressions().into_iter().flat_map(Expr::variables).find(|&id| id >= first) {
            return Err(Diagnostic::new(at, format!("{} must come before all of this", self.model.nodes[later].name)));
        }
        let is_within = matches!(life, Life::Spans(..)) && !members.iter().any(|&id| it.spells(id));
        if is_within && self.model.nodes[first].has_distinct_lines() {
            return Err(Diagnostic::new(at, "this cannot be said of a `distinct` repeat"));
        }
        self.model.structures.push(Placed { structure: Arc::new(it), members: Vec::new(), life, at });
        members.into_iter().for_each(|member| self.join(index, member));
        Ok(index)
    }

    /// Makes the node a member of the structure, if it is none yet.
    pub(super) fn join(&mut self, structure: usize, member: Id) {
        if let Some(field) = self.model.nodes[member].field_mut().filter(|it| !it.structures.contains(&structure)) {
            field.structures.push(structure);
            self.model.structures[structure].members.push(member);
        }
    }
}
