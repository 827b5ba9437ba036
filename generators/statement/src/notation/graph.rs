//! Writes a repeat of edges as a tree or a graph.

use super::Writer;
use crate::facts::{Bounds, Extra};
use crate::layout::Line;
use crate::term::Term;

impl Writer<'_> {
    /// `None`, with nothing changed, unless the statement says something of a graph and these lines are its edges.
    pub(super) fn graph(&mut self, count: &Term, body: &[Line]) -> Option<String> {
        let [Line::Values(fields)] = body else { return None };
        let (u, v) = (self.next_field, self.next_field + 1);
        let says = |word| self.extras.contains(&&Extra::Graph(word));
        let restricts = ["tree", "connected", "acyclic", "no loops", "no multi"].into_iter().any(says);
        if !restricts || fields.len() < 2 || fields[..2].iter().any(|field| field.length.is_some()) {
            return None;
        }
        let base = self.hull(u, 0).0.filter(|base| (0..=1).contains(base)).or(says("tree").then_some(1))?;
        let stated = self.facts.domains[v]
            .bounds
            .upper
            .iter()
            .find(|bound| !bound.fields().is_empty() && !bound.fields().contains(&u));
        let vertices = match stated {
            Some(last) => last.clone().plus(1 - base),
            None => Some(count.clone().plus(1)).filter(|it| says("tree") && matches!(it, Term::Field(..)))?,
        };
        let same_range = |side: fn(&Bounds) -> &Vec<Term>| {
            side(&self.facts.domains[u].bounds) == side(&self.facts.domains[v].bounds)
        };
        let is_ascending = self.facts.domains[v].bounds.lower.iter().any(|bound| bound.fields() == [u]);
        let ends_are_alike = same_range(|it| &it.lower) && same_range(|it| &it.upper);
        if !is_ascending && !ends_are_alike {
            return None;
        }
        let is_tree = says("tree") && vertices == count.clone().plus(1);
        if says("tree") && !is_tree {
            return None;
        }
        let is_strict = self.facts.domains[v].bounds.lower.iter().any(|bound| matches!(bound, Term::Binary("+", ..)));
        let stated = self.take(|_, extra| match extra {
            Extra::Graph(word) => Some(*word),
            Extra::Condition(Term::Binary("!=", left, right))
                if [left.fields(), right.fields()].concat().iter().sum::<usize>() == u + v
                    && left.fields().iter().all(|it| [u, v].contains(it)) =>
            {
                Some("no loops")
            }
            Extra::DistinctTuples(ids) if ids[..] == [u, v] => Some("distinct"),
            _ => None,
        });
        let says = |word| stated.contains(&word);
        let mut text = if is_tree {
            format!("tree({})", self.term(&vertices))
        } else {
            // Only in a directed graph can two vertices have an edge each way.
            let has_directions = says("directed") || (says("distinct") && !says("no multi") && !is_ascending);
            let adjectives = [
                ("connected ", says("connected")),
                ("directed ", has_directions && (says("acyclic") || !says("no opposite"))),
                ("acyclic ", says("acyclic")),
                ("loops ", !says("no loops") && !says("acyclic") && !is_ascending),
                ("multi ", !says("no multi") && !says("distinct")),
            ];
            let adjectives: String = adjectives.into_iter().filter(|(_, holds)| *holds).map(|(word, _)| word).collect();
            format!("{adjectives}graph({}, {})", self.term(&vertices), self.term(count))
        };
        if base == 0 {
            text += " from 0";
        }
        if is_ascending {
            text += if is_strict || is_tree || says("no loops") { ", from_ < to_" } else { ", from_ <= to_" };
            let is_free = |name: &str| !self.facts.names.written[..u].iter().any(|it| it == name);
            text = if is_free("u") && is_free("v") { text.replace("from_", "u").replace("to_", "v") } else { text };
        }
        self.next_field += 2;
        if fields.len() > 2 {
            text += &format!(", {}", self.line(&fields[2..])?);
        }
        Some(text)
    }
}
