//! Passes that move values toward the simplest of their ranges.

use std::collections::HashMap;

use super::search::Search;
use crate::model::{Id, Kind, Role};
use crate::walk::Cell;

/// The value `distance` from `origin`, on the side of `value`.
pub fn toward(origin: i64, value: i64, distance: u64) -> i64 {
    match value < origin {
        true => origin.saturating_sub_unsigned(distance),
        false => origin.saturating_add_unsigned(distance),
    }
}

/// A copy of `tape` with new values at `places`.
pub fn changed(tape: &[Cell], places: &[usize], mut change: impl FnMut(Cell) -> i64) -> Vec<Cell> {
    let mut cells = tape.to_vec();
    for &at in places {
        if let Some(cell) = cells.get_mut(at) {
            cell.value = change(*cell);
        }
    }
    cells
}

/// The places of the cells of `fields`.
pub fn places(search: &Search, fields: &[Id]) -> Vec<usize> {
    (0..search.tape.len()).filter(|&at| fields.contains(&search.tape[at].id)).collect()
}

/// How far the cell at `at` is from its simplest value.
pub fn excess(search: &Search, at: usize) -> u64 {
    search.tape.get(at).map_or(0, |&cell| cell.value.abs_diff(search.simplest(cell)))
}

/// All fields together, then each alone.
pub fn groups(search: &Search) -> Vec<Vec<Id>> {
    let fields = search.fields();
    let shapes = |id: Id| search.model.nodes[id].role == Role::Shaping && search.model.nodes[id].measure.is_none();
    let together: Vec<Id> = fields.iter().copied().filter(|&id| !shapes(id)).collect();
    let together = Some(together).filter(|together| together.len() > 1);
    together.into_iter().chain(fields.into_iter().map(|id| vec![id])).collect()
}

fn flatten(search: &mut Search, places: &[usize]) -> bool {
    search.offer(&changed(&search.tape, places, |cell| search.simplest(cell)))
}

/// Gives whole fields, and the edges of graphs, their simplest values.
pub fn flatten_fields(search: &mut Search) {
    let nodes = &search.model.nodes;
    let edges = (0..nodes.len()).filter(|&id| matches!(nodes[id].kind, Kind::Edge));
    for fields in groups(search).into_iter().chain(edges.map(|id| vec![id])) {
        if !search.tired() {
            flatten(search, &places(search, &fields));
        }
    }
}

/// Empties many test cases at once, when there must be many.
pub fn flatten_counts(search: &mut Search) {
    flatten_stretches_of(search, &search.inner_dimensions(), 4);
}

pub fn flatten_stretches(search: &mut Search) {
    flatten_stretches_of(search, &search.fields(), 1);
}

/// Gives ever shorter stretches of each node's cells their simplest values.
fn flatten_stretches_of(search: &mut Search, ids: &[Id], shortest: usize) {
    let mut stretch = ids.iter().map(|&id| places(search, &[id]).len()).max().unwrap_or(0);
    while stretch >= shortest && !search.done_polishing() {
        for &id in ids {
            let mut places = places(search, &[id]);
            places.retain(|&at| excess(search, at) > 0);
            // From the back, since a lower count moves the cells after it.
            for stretch in places.rchunks(stretch) {
                if !search.done_polishing() {
                    flatten(search, stretch);
                }
            }
        }
        stretch /= 2;
    }
}

/// Lowers the greatest of the values at `places`, and lets `others` say how far each of the
/// rest then is from its simplest, given its own distance, the greatest and the new greatest.
fn lower(search: &mut Search, places: &[usize], others: fn(u64, u64, u64) -> u64) {
    let greatest = places.iter().map(|&at| excess(search, at)).max().unwrap_or(0);
    if greatest == 0 || search.done_polishing() {
        return;
    }
    let (tape, ranges) = (search.tape.clone(), search.ranges.clone());
    search.descend(greatest, |new| {
        changed(&tape, places, |Cell { id, value }| {
            let origin = ranges[id].simplest();
            toward(origin, value, others(value.abs_diff(origin), greatest, new))
        })
    });
}

const CAPPED: fn(u64, u64, u64) -> u64 = |own, _, new| own.min(new);
const SHIFTED: fn(u64, u64, u64) -> u64 = |own, greatest, new| own.saturating_sub(greatest - new);
const LEVELLED: fn(u64, u64, u64) -> u64 = |_, _, new| new;

/// Lowers many values at once, in ways that keep their order, differences or equality.
pub fn lower_together(search: &mut Search) {
    for fields in groups(search) {
        let places = places(search, &fields);
        if places.len() < 2 || search.done_polishing() {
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
fn ranked(search: &Search, places: &[usize]) -> Vec<Cell> {
    let mut values: Vec<i64> = places.iter().filter_map(|&at| Some(search.tape.get(at)?.value)).collect();
    values.push(0);
    values.sort_unstable();
    values.dedup();
    let rank = |value| values.partition_point(|&other| other < value) as i64;
    let zero = rank(0);
    changed(&search.tape, places, |cell| {
        let origin = search.simplest(cell);
        (rank(cell.value) - zero).saturating_add(origin - origin.signum())
    })
}

/// The best tape with the values at `places` numbered in the order in which they first appear.
fn renamed(search: &Search, places: &[usize]) -> Vec<Cell> {
    let mut names = HashMap::new();
    changed(&search.tape, places, |cell| {
        let next = names.len() as i64;
        search.simplest(cell).saturating_add(*names.entry(cell.value).or_insert(next))
    })
}

/// Visits each value that is not the simplest, until polishing should end.
pub fn each_value(search: &mut Search, mut visit: impl FnMut(&mut Search, usize)) {
    let mut at = 0;
    while at < search.tape.len() && !search.done_polishing() {
        let is_mark = matches!(search.model.nodes[search.tape[at].id].kind, Kind::Repeat(_));
        if !is_mark && excess(search, at) > 0 {
            visit(search, at);
        }
        at += 1;
    }
}

/// Lowers one value at a time.
pub fn lower_each(search: &mut Search) {
    each_value(search, |search, at| {
        if search.tape[at].value < 0 {
            search.offer(&changed(&search.tape, &[at], |cell| cell.value.saturating_neg()));
        }
        lower(search, &[at], CAPPED);
    });
}
