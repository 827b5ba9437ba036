//! An input's values, sorted by the field of the format that they belong to.

use crate::format::Format;
use crate::input::Input;
use crate::model::{Id, Kind, Model};
use crate::validate::read;

/// The values that one part of a format has in one input. Letters and words are numbered.
#[derive(Clone, Debug, Default)]
pub struct Field {
    /// A run is one list or string, or the column of one `repeat`.
    pub runs: Vec<Vec<i64>>,
    pub is_text: bool,
}

impl Format {
    /// Every input of a format has the same fields in the same order. One that is not valid has no values in them.
    pub fn fields(&self, input: &Input) -> Vec<Field> {
        let model = &*self.model;
        let is_text = |id: Id| model.nodes[id].values().is_some_and(|values| values.symbols.is_some());
        let ids = 0..model.nodes.len();
        let mut fields: Vec<_> = ids.clone().map(|id| Field { runs: Vec::new(), is_text: is_text(id) }).collect();
        let mut entries = Vec::new();
        if read(model, input.text(), Some(&mut entries)).is_err() {
            return fields;
        }
        let scopes: Vec<_> = ids.map(|id| scope(model, id)).collect();
        let mut is_running = vec![false; fields.len()];
        for entries in entries.chunk_by(|a, b| a.id == b.id) {
            let id = entries[0].id;
            is_running.iter_mut().zip(&scopes).for_each(|(is_running, &scope)| *is_running &= scope <= id);
            if model.children(id).next().is_some() {
                continue;
            }
            let (runs, values) = (&mut fields[id].runs, entries.iter().map(|entry| entry.value));
            match runs.last_mut().filter(|_| is_running[id]) {
                Some(run) => run.extend(values),
                None => runs.push(values.collect()),
            }
            is_running[id] = true;
        }
        fields
    }
}

/// A run of this node's values ends when the input goes back to a node before this one.
fn scope(model: &Model, id: Id) -> Id {
    match model.nodes[id].kind {
        Kind::List { .. } => id,
        _ => model.repeats_around(id).last().map_or(0, |(outer, _)| outer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_or_a_column_is_one_run_in_each_test_case() {
        let format = Format::parse("t: 1..2; repeat t { n: 1..3; a[n]: 1..9; repeat n { x: 1..9, y: 1..9 } }").unwrap();
        let input = format.validate(b"2\n2\n5 6\n1 2\n3 4\n1\n7\n8 9\n").unwrap();
        let runs: Vec<_> = format.fields(&input).into_iter().map(|it| it.runs).filter(|it| !it.is_empty()).collect();
        let expected: [&[&[i64]]; 5] = [&[&[2]], &[&[2, 1]], &[&[5, 6], &[7]], &[&[1, 3], &[8]], &[&[2, 4], &[9]]];
        assert_eq!(runs, expected);
    }
}
