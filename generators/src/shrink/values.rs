//! Passes that move values toward the simplest of their ranges.

use std::collections::HashMap;

use super::search::Search;
use crate::model::{Id, Kind, Role};
use crate::walk::Entry;

/// The value `distance` from `origin`, on the side of `value`.
pub fn toward(origin: i64, value: i64, distance: u64) -> i64 {
    match value < origin {
        true => origin.saturating_sub_unsigned(distance),
        false => origin.saturating_add_unsigned(distance),
    }
}

/// A copy of `tape` with new values at `places`.
pub fn changed(tape: &[Entry], places: &[usize], mut change: impl FnMut(Entry) -> i64) -> Vec<Entry> {
    let mut entries = tape.to_vec();
    for &at in places {
        if let Some(entry) = entries.get_mut(at) {
            entry.value = change(*entry);
        }
    }
    entries
}

/// The places of the entries of `fields`.
pub fn places(search: &Search, fields: &[Id]) -> Vec<usize> {
    (0..search.tape.len()).filter(|&at| fields.contains(&search.tape[at].id)).collect()
}

/// How far the entry at `at` is from its simplest value.
pub fn distance_from_simplest(search: &Search, at: usize) -> u64 {
    search.tape.get(at).map_or(0, |&entry| entry.value.abs_diff(search.simplest(entry)))
}

/// All fields together, then each alone.
pub fn groups(search: &Search) -> Vec<Vec<Id>> {
    let fields = search.fields();
    let shapes =
        |id: Id| search.model.nodes[id].usage.role == Role::Sizing && search.model.nodes[id].usage.measure.is_none();
    let together: Vec<Id> = fields.iter().copied().filter(|&id| !shapes(id)).collect();
    let together = Some(together).filter(|together| together.len() > 1);
    together.into_iter().chain(fields.into_iter().map(|id| vec![id])).collect()
}

fn flatten(search: &mut Search, places: &[usize]) -> bool {
    search.offer(&changed(&search.tape, places, |entry| search.simplest(entry)))
}

/// Gives whole fields, and the edges of graphs, their simplest values.
pub fn flatten_fields(search: &mut Search) {
    let model = search.model;
    let edges = (0..model.nodes.len()).filter(|&id| model.graph(id).is_some());
    for fields in groups(search).into_iter().chain(edges.map(|id| vec![id + 1, id + 2])) {
        if !search.should_end_pass() {
            flatten(search, &places(search, &fields));
        }
    }
}

/// The nodes that [`flatten_stretches`] works on.
#[derive(Clone, Copy)]
pub enum Targets {
    /// Counts within repeats. This empties many test cases at once, when there must be many.
    InnerCounts,
    Fields,
}

/// Gives ever shorter stretches of each node's entries their simplest values.
pub fn flatten_stretches(search: &mut Search, targets: Targets) {
    let (ids, shortest) = match targets {
        Targets::InnerCounts => (search.inner_dimensions(), 4),
        Targets::Fields => (search.fields(), 1),
    };
    let mut stretch = ids.iter().map(|&id| places(search, &[id]).len()).max().unwrap_or(0);
    while stretch >= shortest && !search.should_end_simplifying() {
        for &id in &ids {
            let mut places = places(search, &[id]);
            places.retain(|&at| distance_from_simplest(search, at) > 0);
            // From the back, since a lower count moves the entries after it.
            for stretch in places.rchunks(stretch) {
                if !search.should_end_simplifying() {
                    flatten(search, stretch);
                }
            }
        }
        stretch /= 2;
    }
}

/// Lowers the greatest of the values at `places`, and the rest as `others` says.
fn lower(search: &mut Search, places: &[usize], others: Lowering) {
    let greatest = places.iter().map(|&at| distance_from_simplest(search, at)).max().unwrap_or(0);
    if greatest == 0 || search.should_end_simplifying() {
        return;
    }
    let (tape, ranges) = (search.tape.clone(), search.ranges.clone());
    search.descend(greatest, |new| {
        changed(&tape, places, |Entry { id, value }| {
            let origin = ranges[id].simplest();
            toward(origin, value, others(value.abs_diff(origin), greatest, new))
        })
    });
}

/// How far a value ends from its simplest, given its own distance, the greatest and the new greatest.
type Lowering = fn(u64, u64, u64) -> u64;

const CAPPED: Lowering = |own, _, new| own.min(new);
const SHIFTED: Lowering = |own, greatest, new| own.saturating_sub(greatest - new);
const LEVELLED: Lowering = |_, _, new| new;

/// Lowers many values at once, in ways that keep their order, differences or equality.
pub fn lower_together(search: &mut Search) {
    for fields in groups(search) {
        let places = places(search, &fields);
        if places.len() < 2 || search.should_end_simplifying() {
            continue;
        }
        search.offer(&ranked(search, &places));
        search.offer(&renamed(search, &places));
        for others in [CAPPED, SHIFTED, LEVELLED] {
            lower(search, &places, others);
        }
    }
    let mut places = places(search, &search.fields());
    let value = |at: &usize| search.tape[*at].value;
    places.sort_by_key(value);
    let equal = places.chunk_by(|a, b| value(a) == value(b)).filter(|equal| equal.len() > 1);
    for equal in equal.map(Vec::from).collect::<Vec<_>>() {
        lower(search, &equal, CAPPED);
    }
}

/// The best tape with the values at `places` as near to zero as their order and signs allow.
fn ranked(search: &Search, places: &[usize]) -> Vec<Entry> {
    let mut values: Vec<i64> = places.iter().filter_map(|&at| Some(search.tape.get(at)?.value)).collect();
    values.push(0);
    values.sort_unstable();
    values.dedup();
    let rank = |value| values.partition_point(|&other| other < value) as i64;
    let zero = rank(0);
    changed(&search.tape, places, |entry| {
        let origin = search.simplest(entry);
        (rank(entry.value) - zero).saturating_add(origin - origin.signum())
    })
}

/// The best tape with the values at `places` numbered in the order in which they first appear.
fn renamed(search: &Search, places: &[usize]) -> Vec<Entry> {
    let mut names = HashMap::new();
    changed(&search.tape, places, |entry| {
        let next = names.len() as i64;
        search.simplest(entry).saturating_add(*names.entry(entry.value).or_insert(next))
    })
}

/// Visits each value that is not the simplest, until simplifying should end.
pub fn each_value(search: &mut Search, mut visit: impl FnMut(&mut Search, usize)) {
    let mut at = 0;
    while at < search.tape.len() && !search.should_end_simplifying() {
        let is_mark = matches!(search.model.nodes[search.tape[at].id].kind, Kind::Repeat(_));
        if !is_mark && distance_from_simplest(search, at) > 0 {
            visit(search, at);
        }
        at += 1;
    }
}

/// Lowers one value at a time.
pub fn lower_each(search: &mut Search) {
    each_value(search, |search, at| {
        if search.tape[at].value < 0 {
            search.offer(&changed(&search.tape, &[at], |entry| entry.value.saturating_neg()));
        }
        lower(search, &[at], CAPPED);
    });
}
