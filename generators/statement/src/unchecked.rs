//! What only samples could have settled, in a statement that has none.

use crate::binding::{Fact, Slots};
use crate::claim::{Property, Reading, Shape};
use crate::grammar::Reader;

/// The slots whose place on the lines the words leave open.
pub fn loosely_placed(slots: &Slots, reader: &Reader) -> Vec<usize> {
    let has_cases = slots.all.iter().any(|slot| !slot.scopes.is_empty() && slot.scopes[0].is_cases);
    let is_open = |reading: &Reading| {
        let are_several =
            reading.values.len() > 1 || reading.values.iter().any(|&id| reader.values[id].length.is_some());
        reading.may_hide_values || (reading.has_open_spacing && are_several) || (reading.announces_cases && !has_cases)
    };
    // A sentence that declares nothing goes on about the value before it.
    let last_by = |at: usize| {
        (0..slots.all.len()).rfind(|&slot| slots[slot].value.sentence <= Some(at)).or((0..slots.all.len()).next())
    };
    let open =
        reader.readings.iter().enumerate().filter(|(_, reading)| is_open(reading)).filter_map(|(at, _)| last_by(at));
    open.chain((0..slots.all.len()).filter(|&slot| slots[slot].value.is_glued)).collect()
}

/// Whether a story may as well ask for this, or speak of it in passing, as promise it.
pub fn may_be_of_the_output(fact: &Fact) -> bool {
    matches!(
        fact,
        Fact::Distinct(_) | Fact::Has(_, Property::Ordered(..)) | Fact::Shape(Shape::Bipartite | Shape::Reachable)
    )
}
