//! Finds the repeated lines that are the edges of a graph.

use duipai_generators::syntax::{Comparison, Expr, Structure};

use super::conditions::Anchor;
use super::facts::Fact;
use super::ranges::{Quantity, Ranges};
use super::slots::{Form, Key, Slots, slot_of};
use crate::claim::Shape;
use crate::terms;

/// A block whose lines start with two vertices.
pub struct Edges {
    pub key: Key,
    pub ends: [usize; 2],
    vertices: Expr,
    count: Expr,
    is_from_zero: bool,
    is_ascending: bool,
}

impl Edges {
    pub fn may_be_tree(&self) -> bool {
        terms::are_equal(&terms::plus(&self.vertices, -1), &self.count)
    }
}

fn value(slot: usize) -> Quantity {
    Quantity { slot, is_length: false }
}

pub fn edge_blocks(slots: &Slots, ranges: &Ranges) -> Vec<Edges> {
    let at = |u: usize| {
        let (first, second) = (&slots[u], slots.all.get(u + 1)?);
        let rows = first.rows().filter(|rows| rows.key.0 == first.id && first.kind().is_none())?;
        [first, second]
            .iter()
            .all(|end| end.is_single() && end.form == Form::Integer && end.scopes == first.scopes)
            .then_some(())?;
        let count = slots.count(rows.count.as_ref()?, u)?;
        // The edges of a tree are no loops, even if the statement only says `u <= v`.
        let is_strict = |gap: i128| gap == 1 || (gap == 0 && terms::offset(&count).1 == -1);
        let is_ascending =
            ranges.lower(value(u + 1)).is_some_and(|lo| is_strict(terms::offset(&lo).1) && slots.within(&lo) == [u]);
        let has_zero = [first, second].iter().any(|end| end.seen.words.iter().any(|word| word == "0"));
        let lowest = ranges
            .lower(value(u))
            .map_or(Some((!has_zero).into()), |lo| lo.constant())
            .filter(|lo| (0..=1).contains(lo))?;
        let uppers = [u, u + 1].map(|end| ranges.upper(value(end)).map(|hi| slots.spelled(&hi)));
        let vertices = match uppers {
            [Some(first), Some(second)] => {
                let has_same_start = is_ascending || ranges.lower(value(u + 1)) == ranges.lower(value(u));
                let is_same = terms::are_equal(&terms::plus(&first, is_ascending.into()), &second) || first == second;
                (has_same_start && is_same).then(|| terms::plus(&second, 1 - lowest))?
            }
            // A statement may bound only one end of a tree's edges.
            [Some(last), None] if terms::offset(&count).1 == -1 => {
                Some(terms::plus(&count, 1)).filter(|size| terms::are_equal(size, &terms::plus(&last, 1 - lowest)))?
            }
            // Vertices often have no stated range. The first value of the input then counts them.
            [None, None] if terms::offset(&count).1 == -1 => terms::plus(&count, 1),
            [None, None] => {
                let is_size =
                    |slot: &usize| slots[*slot].is_single() && slots[*slot].scopes.len() + 1 == first.scopes.len();
                let size = (0..u).find(is_size).map(|slot| Expr::from(slots[slot].name.as_str()));
                size.filter(|size| *size != count)?
            }
            _ => return None,
        };
        vertices.constant().is_none().then_some(Edges {
            key: rows.key,
            ends: [u, u + 1],
            vertices,
            count,
            is_from_zero: lowest == 0,
            is_ascending,
        })
    };
    (0..slots.all.len()).filter_map(at).collect()
}

/// Whether the condition says that an edge is no loop.
pub fn forbids_loops(condition: &Expr, edges: &Edges) -> bool {
    let end = |side: &Expr| side.name().and_then(slot_of).filter(|slot| edges.ends.contains(slot));
    matches!(terms::sides(condition), Some((u, Comparison::Unequal, v)) if end(u).is_some() && end(v).is_some())
}

/// The structure that the edges make, if anything rules out some lists of edges.
pub fn structure(edges: &Edges, shapes: &[Shape], facts: &[&Fact], conditions: &[(Expr, Anchor)]) -> Option<Structure> {
    let has = |shape: Shape| shapes.contains(&shape);
    let is_directed =
        shapes.iter().find(|it| matches!(it, Shape::Directed | Shape::Undirected)) == Some(&Shape::Directed);
    let has_distinct_rows = facts.contains(&&Fact::DistinctRows(edges.key, edges.ends.into()));
    let has_loops =
        !(has(Shape::NoLoops) || edges.is_ascending || conditions.iter().any(|(it, _)| forbids_loops(it, edges)));
    let has_repeats = !(has(Shape::NoRepeatedEdges) || has_distinct_rows);
    let is_connected = has(Shape::Connected) && !has(Shape::Disconnected);
    let structure = |words: &str, arguments: &[&Expr]| Structure {
        is_from_zero: edges.is_from_zero,
        is_ascending: edges.is_ascending,
        ..Structure::new(words, arguments.iter().copied().cloned())
    };
    let both = [&edges.vertices, &edges.count];
    if edges.may_be_tree() && (has(Shape::Tree) || is_connected || (has(Shape::Acyclic) && !is_directed)) {
        return Some(structure("tree", &both[..1]));
    } else if has(Shape::Forest) || (has(Shape::Acyclic) && !is_directed) {
        return Some(structure("forest", &both));
    }
    // Distinct lines alone still allow an edge in both directions.
    let is_ordered = is_directed || (has_distinct_rows && !has(Shape::NoRepeatedEdges) && !edges.is_ascending);
    let is_acyclic = has(Shape::Acyclic);
    let has_path = facts.iter().any(|fact| matches!(fact, Fact::Rule("reaches", _)));
    let needs_no_direction = (is_connected && has(Shape::Reachable))
        || has(Shape::NoOppositeEdges)
        || is_acyclic
        || (edges.is_ascending && !has_path);
    let words = [
        ("strongly", is_connected && is_directed && has(Shape::Reachable)),
        ("connected", is_connected),
        ("bipartite", has(Shape::Bipartite)),
        ("directed", is_ordered && !needs_no_direction),
        ("loops", has_loops && !is_acyclic && !has(Shape::Bipartite)),
        ("multi", has_repeats),
        (if is_acyclic { "dag" } else { "graph" }, true),
    ];
    let words: Vec<&str> = words.iter().filter(|(_, applies)| *applies).map(|(word, _)| *word).collect();
    let is_restricted =
        is_connected || is_acyclic || [Shape::Bipartite, Shape::NoRepeatedEdges, Shape::NoLoops].into_iter().any(has);
    let has_degrees = facts.iter().any(|fact| matches!(fact, Fact::Rule("degrees", _)));
    (is_restricted || has_path || has_degrees).then(|| structure(&words.join(" "), &both))
}

/// Whether the structure has a shape that is firmly claimed.
pub fn bears_out(structure: &Structure, shape: Shape) -> bool {
    match shape {
        Shape::Tree | Shape::Unclear => structure.noun == "tree",
        Shape::Rooted => false,
        // Of a directed graph, "connected" may mean either of two things.
        Shape::Connected => structure.noun == "tree" || (structure.is("connected") && !structure.is("directed")),
        _ => true,
    }
}
