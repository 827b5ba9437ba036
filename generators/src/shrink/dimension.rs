//! Removes or reorders the elements that one value counts, everywhere that they appear.

use rustc_hash::FxHashSet;

use crate::expr::{Expr, Span};
use crate::model::{Id, Kind, Model, Node, Role};
use crate::structures::graph::Graph;
use crate::structures::graph::edges::{Components, Edge};
use crate::walk::Entry;

/// What becomes of values that point at the elements, such as indices and edges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum References {
    /// They follow their elements, and pass over those removed.
    Updated,
    /// They stay as they are, or go when they must.
    Unchanged,
}

fn mentions(expr: &Expr, variable: Id) -> bool {
    expr.variables().contains(&variable)
}

/// Whether the scalar `id` counts items, repetitions or vertices.
pub fn is_dimension(model: &Model, id: Id) -> bool {
    let mut counts = model.nodes.iter().filter(|node| node.count().is_some());
    counts.any(|node| node.usage.measure.as_ref().is_some_and(|measure| mentions(measure, id)))
}

/// The items of the list, or the repetitions of the repeat, that `entries` starts with.
pub fn parts<'c>(model: &Model, entries: &'c [Entry]) -> Vec<&'c [Entry]> {
    let id = entries[0].id;
    let len = entries.iter().take_while(|entry| (id..model.nodes[id].end).contains(&entry.id)).count();
    entries[..len].chunk_by(|_, next| next.id != id).collect()
}

/// The edge in one repetition of a graph.
pub fn edge_of(part: &[Entry], graph: &Graph) -> Edge {
    let vertex = |entry: Entry| (entry.value - graph.rules.base) as usize;
    (vertex(part[1]), vertex(part[2]))
}

/// A copy of `tape` in which the elements counted by the entry at `at` are those that `order` lists.
pub fn rearrange(model: &Model, tape: &[Entry], at: usize, order: &[usize], references: References) -> Vec<Entry> {
    let Entry { id: variable, value } = tape[at];
    let mut places = vec![None; value as usize];
    for (place, &element) in order.iter().enumerate() {
        places[element] = Some(place);
    }
    let mut latest = 0;
    let nearby = places.iter().map(|place| {
        latest = place.unwrap_or(latest);
        latest
    });
    let env = model.declared_spans();
    let mut edit = Edit {
        model,
        variable,
        order,
        references,
        nearby: nearby.collect(),
        places,
        counted: model.nodes.iter().map(|node| node.count().is_some_and(|c| mentions(c, variable))).collect(),
        bases: model.nodes.iter().map(|node| index_base(node, variable, &env)).collect(),
        out: tape[..=at].to_vec(),
    };
    edit.out[at].value = order.len() as i64;
    let (scope, rest) = (variable + 1..model.nodes[variable].scope_end, &tape[at + 1..]);
    let (inside, after) = rest.split_at(rest.iter().take_while(|entry| scope.contains(&entry.id)).count());
    edit.copy(inside);
    edit.out.extend_from_slice(after);
    edit.out
}

/// The index of the first element, if this node's values look like indices of the elements.
fn index_base(node: &Node, variable: Id, env: &[Span]) -> Option<i64> {
    let values = node.values().filter(|values| values.hi.follows(variable))?;
    (node.usage.role != Role::Sizing).then(|| values.range(env).lo.clamp(0, 1))
}

struct Edit<'a> {
    model: &'a Model,
    variable: Id,
    order: &'a [usize],
    references: References,
    /// Each element's new place, if it stays.
    places: Vec<Option<usize>>,
    /// The same, with that of the element before for one that goes.
    nearby: Vec<usize>,
    /// For each node, whether its count depends on the variable.
    counted: Vec<bool>,
    /// For each node, its [`index_base`].
    bases: Vec<Option<i64>>,
    out: Vec<Entry>,
}

impl Edit<'_> {
    fn copy(&mut self, mut entries: &[Entry]) {
        while let Some(&entry) = entries.first() {
            let node = &self.model.nodes[entry.id];
            let graph = self.model.graph(entry.id).filter(|graph| mentions(&graph.vertices, self.variable));
            if graph.is_none() && !self.counted[entry.id] {
                self.push(entry);
                entries = &entries[1..];
                continue;
            }
            let parts = parts(self.model, entries);
            match graph {
                Some(graph) => self.vertices(node, graph, &parts),
                None if matches!(node.kind, Kind::List { .. }) => self.list(node, &entries[..parts.len()]),
                None => self.repetitions(node, &parts),
            }
            entries = &entries[parts.iter().map(|part| part.len()).sum::<usize>()..];
        }
    }

    /// The element that an entry points at.
    fn target(&self, entry: Entry) -> Option<usize> {
        let base = self.bases[entry.id].filter(|_| self.references == References::Updated)?;
        usize::try_from(entry.value.checked_sub(base)?).ok().filter(|&element| element < self.places.len())
    }

    fn push(&mut self, mut entry: Entry) {
        if let Some(element) = self.target(entry) {
            entry.value += self.nearby[element] as i64 - element as i64;
        }
        self.out.push(entry);
    }

    /// Which of `len` parts stay. A count of `2*n` has two parts for each element, and a count of
    /// `n-1` has none for the first.
    fn selection(&self, len: usize) -> Vec<usize> {
        let elements = self.places.len();
        if len.is_multiple_of(elements) {
            let each = len / elements;
            return self.order.iter().flat_map(|element| element * each..(element + 1) * each).collect();
        }
        let (extra, missing) = (len.saturating_sub(elements), elements.saturating_sub(len));
        let own = self.order.iter().skip(missing).map(|element| (element + extra).saturating_sub(missing));
        (0..extra).chain(own).collect()
    }

    fn list(&mut self, node: &Node, items: &[Entry]) {
        let mut items = items.to_vec();
        let is_chain = node.arrangement().distinct || self.model.holds_parents(items[0].id);
        let missing = self.places.len().saturating_sub(items.len());
        for index in self.selection(items.len()) {
            // An item that points at a removed element takes over that element's own item.
            let removed = |entry| self.target(entry).filter(|&element| is_chain && self.places[element].is_none());
            let own_item = |entry| removed(entry)?.checked_sub(missing);
            let mut entry = items[index];
            if let Some(first) = own_item(entry) {
                let chain = std::iter::successors(Some(entry), |&entry| Some(items[own_item(entry)?]));
                entry = chain.take(items.len()).last().unwrap_or(entry);
                items[first] = entry;
            }
            self.push(entry);
        }
    }

    fn repetitions(&mut self, node: &Node, parts: &[&[Entry]]) {
        let mut selection = self.selection(parts.len());
        if let Some(graph) = self
            .model
            .graph(parts[0][0].id)
            .filter(|graph| graph.rules.connected && self.references == References::Updated)
        {
            // Keep whichever edges the graph needs to stay connected.
            let mut components = Components::new(parts.len() + 1);
            let mut joins = |&index: &usize| {
                let (u, v) = edge_of(parts[index], graph);
                components.join(u, v)
            };
            selection.iter().for_each(|index| _ = joins(index));
            selection.extend((0..parts.len()).filter(joins));
            self.set_count(node, selection.len());
        }
        for index in selection {
            self.out.push(parts[index][0]);
            self.copy(&parts[index][1..]);
        }
    }

    /// Drops the edges of removed vertices or, to repair them, contracts each into a neighbour.
    fn vertices(&mut self, node: &Node, graph: &Graph, parts: &[&[Entry]]) {
        let edges = || parts.iter().map(|part| edge_of(part, graph));
        let vertices = edges().map(|(u, v)| u.max(v) + 1).fold(self.places.len(), usize::max);
        // A graph on `n+1` vertices keeps its last.
        let place = |vertex: usize| match self.places.get(vertex) {
            Some(&place) => place,
            None => Some(vertex - self.places.len() + self.order.len()),
        };
        let mut merged = Components::new(vertices);
        let mut kept = Vec::new();
        for (part, (u, v)) in parts.iter().zip(edges()) {
            let (u, v) = (merged.find(u), merged.find(v));
            match (place(u), place(v)) {
                (Some(u), Some(v)) => kept.push((part, (u, v))),
                _ if self.references == References::Unchanged => {}
                (None, _) => _ = merged.join(u, v),
                (_, None) => _ = merged.join(v, u),
            }
        }
        let (rules, mut seen) = (graph.rules, FxHashSet::default());
        kept.retain(|&(_, (u, v))| (rules.loops || u != v) && (rules.multi || seen.insert(rules.key((u, v)))));
        self.set_count(node, kept.len());
        for (part, (u, v)) in kept {
            let end = |vertex: usize, entry| Entry { value: vertex as i64 + rules.base, ..entry };
            self.out.extend([part[0], end(u, part[1]), end(v, part[2])]);
            self.copy(&part[3..]);
        }
    }

    fn set_count(&mut self, node: &Node, count: usize) {
        if let Some(&Expr::Var(id)) = node.count()
            && let Some(entry) = self.out.iter_mut().rfind(|entry| entry.id == id)
        {
            entry.value = count as i64;
        }
    }
}
