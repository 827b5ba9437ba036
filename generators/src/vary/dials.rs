//! Sets one number of an input and leaves the others, so that a search can follow how the answer depends on it.

use std::ops::RangeInclusive;

use super::tape::Tape;
use crate::format::Format;
use crate::input::Input;

/// A number of one input, from a field of a wide range.
#[derive(Clone, Debug)]
pub struct Dial {
    place: usize,
    /// The items of one list or column share it.
    pub field: usize,
    pub value: i64,
    /// Other values may narrow it.
    pub range: RangeInclusive<i64>,
}

impl Format {
    /// The numbers of `input` that can be turned.
    pub fn dials(&self, input: &Input) -> Vec<Dial> {
        let Some(tape) = Tape::of(&self.model, input) else { return Vec::new() };
        let dial = |place: usize| {
            let (entry, range) = (tape.entries[place], tape.range(tape.entries[place].id));
            Dial { place, field: entry.id, value: entry.value, range: range.lo..=range.hi }
        };
        self.wide_nodes().into_iter().flat_map(|id| tape.places_of(id)).map(dial).collect()
    }

    /// The valid input that is nearest to `input` with this value at one of its dials.
    pub fn turned(&self, input: &Input, dial: &Dial, value: i64) -> Option<Input> {
        let mut tape = Tape::of(&self.model, input)?;
        tape.entries.get_mut(dial.place)?.value = value;
        tape.replay(self.model.max_size())
    }
}
