//! An input's values, in a form that is easy to edit.

use std::ops::Range as Places;

use crate::expr::Span;
use crate::input::Input;
use crate::model::{Id, Kind, Model, Symbols};
use crate::random::Random;
use crate::range::Range;
use crate::shrink::replay::replay;
use crate::validate::read;
use crate::walk::Entry;

pub struct Tape<'a> {
    pub model: &'a Model,
    pub entries: Vec<Entry>,
    spans: Vec<Span>,
}

impl<'a> Tape<'a> {
    pub fn of(model: &'a Model, input: &Input) -> Option<Self> {
        let mut entries = Vec::new();
        read(model, input.text(), Some(&mut entries)).ok()?;
        Some(Tape { model, entries, spans: model.declared_spans() })
    }

    pub fn replay(&self, max_size: u64) -> Option<Input> {
        replay(self.model, &self.entries, max_size).map(|(input, _)| input)
    }

    /// What the node's values can be at most.
    pub fn range(&self, id: Id) -> Range {
        match self.model.nodes[id].kind {
            Kind::Choice(_) => Range::new(0, self.model.children(id).count() as i64 - 1),
            _ => Range::clipped(self.spans[id].lo, self.spans[id].hi),
        }
    }

    /// A node that has values in this input other than counts. One with many is likelier.
    pub fn any_field(&self, rng: &mut Random) -> Option<Id> {
        const TRIES: usize = 8;
        let ids =
            (0..TRIES).take_while(|_| !self.entries.is_empty()).map(|_| self.entries[rng.below(self.entries.len())].id);
        ids.into_iter().find(|&id| {
            let node = &self.model.nodes[id];
            matches!(node.kind, Kind::Choice(_)) || (node.field().is_some() && !node.is_count())
        })
    }

    pub fn is_scalar(&self, place: usize) -> bool {
        self.model.nodes[self.entries[place].id].scalar().is_some()
    }

    /// The nodes that hold numbers, and have some in this input.
    pub fn numbers(&self) -> Vec<Id> {
        let mut is_present = vec![false; self.model.nodes.len()];
        self.entries.iter().for_each(|entry| is_present[entry.id] = true);
        let holds_numbers = |id: Id| self.model.nodes[id].values().is_some_and(|values| values.symbols.is_none());
        (0..is_present.len()).filter(|&id| is_present[id] && holds_numbers(id)).collect()
    }

    pub fn places_of(&self, id: Id) -> Vec<usize> {
        (0..self.entries.len()).filter(|&place| self.entries[place].id == id).collect()
    }

    /// Where each string of the input is.
    pub fn strings(&self) -> Vec<Places<usize>> {
        let mut strings = Vec::new();
        let mut start = 0;
        for run in self.entries.chunk_by(|a, b| a.id == b.id) {
            if self.alphabet(run[0].id).is_some_and(|letters| letters.len() > 1) {
                strings.push(start..start + run.len());
            }
            start += run.len();
        }
        strings
    }

    pub fn alphabet(&self, id: Id) -> Option<&'a [u8]> {
        match &self.model.nodes[id].kind {
            Kind::List { field, .. } => match &field.values.symbols {
                Some(Symbols::Letters(letters)) => Some(letters),
                _ => None,
            },
            _ => None,
        }
    }

    /// Where the value is that gives this string its length and no other string's, if there is one.
    fn length_place(&self, string: &Places<usize>) -> Option<usize> {
        let count = self.model.nodes[self.entries[string.start].id].count()?;
        let [variable] = count.variables()[..] else { return None };
        let place = (0..string.start).rev().take(8).find(|&place| self.entries[place].id == variable)?;
        (self.entries[place].value == string.len() as i64).then_some(place)
    }

    /// Replaces a string. Where its length cannot change, the letters are cut or repeated to fit.
    pub fn write_string(&mut self, string: Places<usize>, letters: &[i64]) {
        let id = self.entries[string.start].id;
        let mut length = string.len();
        if let Some(place) = self.length_place(&string) {
            self.entries[place].value = self.range(self.entries[place].id).nearest(letters.len() as i64);
            length = self.entries[place].value as usize;
        }
        let entries = letters.iter().cycle().take(length).map(|&value| Entry { id, value });
        self.entries.splice(string, entries);
    }
}
