//! Removes or reorders the things that one value counts, everywhere that they appear.

use rustc_hash::FxHashSet;

use crate::edges::{Components, Edge};
use crate::expr::{Expr, Span};
use crate::model::{Graph, Id, Kind, Model, Node, Role};
use crate::sequence::Order;
use crate::walk::Cell;

/// What becomes of values that point at the things, such as indices and edges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// They follow their things, and pass over those removed.
    Mended,
    /// They stay as they are, or go when they must.
    Left,
}

fn mentions(expr: &Expr, variable: Id) -> bool {
    expr.variables().contains(&variable)
}

/// Whether the scalar `id` counts items, repetitions or vertices.
pub fn is_dimension(model: &Model, id: Id) -> bool {
    let mut counts = model.nodes.iter().filter(|node| node.count().is_some());
    counts.any(|node| node.measure.as_ref().is_some_and(|measure| mentions(measure, id)))
}

/// The items of the list, or the repetitions of the repeat, that `cells` starts with.
pub fn parts<'c>(model: &Model, cells: &'c [Cell]) -> Vec<&'c [Cell]> {
    let id = cells[0].id;
    let len = cells.iter().take_while(|cell| (id..model.nodes[id].end).contains(&cell.id)).count();
    cells[..len].chunk_by(|_, next| next.id != id).collect()
}

/// The edge in one repetition of a graph.
pub fn edge_of(part: &[Cell], graph: &Graph) -> Edge {
    let vertex = |cell: Cell| (cell.value - graph.rules.base) as usize;
    (vertex(part[1]), vertex(part[2]))
}

/// A copy of `tape` in which the things counted by the cell at `at` are those that `order` lists.
pub fn rearrange(model: &Model, tape: &[Cell], at: usize, order: &[usize], links: Links) -> Vec<Cell> {
    let Cell { id: variable, value } = tape[at];
    let mut places = vec![None; value as usize];
    for (place, &thing) in order.iter().enumerate() {
        places[thing] = Some(place);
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
        links,
        nearby: nearby.collect(),
        places,
        counted: model.nodes.iter().map(|node| node.count().is_some_and(|c| mentions(c, variable))).collect(),
        bases: model.nodes.iter().map(|node| index_base(node, variable, &env)).collect(),
        out: tape[..=at].to_vec(),
    };
    edit.out[at].value = order.len() as i64;
    let (scope, rest) = (variable + 1..model.nodes[variable].scope_end, &tape[at + 1..]);
    let (inside, after) = rest.split_at(rest.iter().take_while(|cell| scope.contains(&cell.id)).count());
    edit.copy(inside);
    edit.out.extend_from_slice(after);
    edit.out
}

/// The index of the first thing, if this node's values look like indices of the things.
fn index_base(node: &Node, variable: Id, env: &[Span]) -> Option<i64> {
    let values = node.values().filter(|values| values.hi.follows(variable))?;
    (node.role != Role::Shaping).then(|| values.range(env).lo.clamp(0, 1))
}

struct Edit<'a> {
    model: &'a Model,
    variable: Id,
    order: &'a [usize],
    links: Links,
    /// Each thing's new place, if it stays.
    places: Vec<Option<usize>>,
    /// The same, with that of the thing before for one that goes.
    nearby: Vec<usize>,
    /// For each node, whether its count depends on the variable.
    counted: Vec<bool>,
    /// For each node, its [`index_base`].
    bases: Vec<Option<i64>>,
    out: Vec<Cell>,
}

impl Edit<'_> {
    fn copy(&mut self, mut cells: &[Cell]) {
        while let Some(&cell) = cells.first() {
            let node = &self.model.nodes[cell.id];
            let graph = node.graph().filter(|graph| mentions(&graph.vertices, self.variable));
            if graph.is_none() && !self.counted[cell.id] {
                self.push(cell);
                cells = &cells[1..];
                continue;
            }
            let parts = parts(self.model, cells);
            match graph {
                Some(graph) => self.vertices(node, graph, &parts),
                None if matches!(node.kind, Kind::List(_)) => self.list(node, &cells[..parts.len()]),
                None => self.repetitions(node, &parts),
            }
            cells = &cells[parts.iter().map(|part| part.len()).sum::<usize>()..];
        }
    }

    /// The thing that a cell points at.
    fn target(&self, cell: Cell) -> Option<usize> {
        let base = self.bases[cell.id].filter(|_| self.links == Links::Mended)?;
        usize::try_from(cell.value.checked_sub(base)?).ok().filter(|&thing| thing < self.places.len())
    }

    fn push(&mut self, mut cell: Cell) {
        if let Some(thing) = self.target(cell) {
            cell.value += self.nearby[thing] as i64 - thing as i64;
        }
        self.out.push(cell);
    }

    /// Which of `len` parts stay. A count of `2*n` has two parts for each thing, and a count of
    /// `n-1` has none for the first.
    fn selection(&self, len: usize) -> Vec<usize> {
        let things = self.places.len();
        if len.is_multiple_of(things) {
            let each = len / things;
            return self.order.iter().flat_map(|thing| thing * each..(thing + 1) * each).collect();
        }
        let (extra, missing) = (len.saturating_sub(things), things.saturating_sub(len));
        let own = self.order.iter().skip(missing).map(|thing| (thing + extra).saturating_sub(missing));
        (0..extra).chain(own).collect()
    }

    fn list(&mut self, node: &Node, items: &[Cell]) {
        let mut items = items.to_vec();
        let is_chain = node.arrangement.distinct || node.arrangement.order == Order::Parents;
        let missing = self.places.len().saturating_sub(items.len());
        for index in self.selection(items.len()) {
            // An item that points at a removed thing takes over that thing's own item.
            let removed = |cell| self.target(cell).filter(|&thing| is_chain && self.places[thing].is_none());
            let own_item = |cell| removed(cell)?.checked_sub(missing);
            let mut cell = items[index];
            if let Some(first) = own_item(cell) {
                let chain = std::iter::successors(Some(cell), |&cell| Some(items[own_item(cell)?]));
                cell = chain.take(items.len()).last().unwrap_or(cell);
                items[first] = cell;
            }
            self.push(cell);
        }
    }

    fn repetitions(&mut self, node: &Node, parts: &[&[Cell]]) {
        let mut selection = self.selection(parts.len());
        if let Some(graph) = node.graph().filter(|graph| graph.rules.connected && self.links == Links::Mended) {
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

    /// Drops the edges of removed vertices or, to mend them, contracts each into a neighbour.
    fn vertices(&mut self, node: &Node, graph: &Graph, parts: &[&[Cell]]) {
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
                _ if self.links == Links::Left => {}
                (None, _) => _ = merged.join(u, v),
                (_, None) => _ = merged.join(v, u),
            }
        }
        let (rules, mut seen) = (graph.rules, FxHashSet::default());
        kept.retain(|&(_, (u, v))| (rules.loops || u != v) && (rules.multi || seen.insert(rules.key((u, v)))));
        self.set_count(node, kept.len());
        for (part, (u, v)) in kept {
            let end = |vertex: usize| Cell { value: vertex as i64 + rules.base, ..part[1] };
            self.out.extend([part[0], end(u), end(v)]);
            self.copy(&part[3..]);
        }
    }

    fn set_count(&mut self, node: &Node, count: usize) {
        if let Some(&Expr::Var(id)) = node.count()
            && let Some(cell) = self.out.iter_mut().rfind(|cell| cell.id == id)
        {
            cell.value = count as i64;
        }
    }
}
