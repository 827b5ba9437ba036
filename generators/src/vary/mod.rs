//! Mutates inputs within their format.
//!
//! Each edit changes an input's tape freely, and the shrinker's replay makes it valid again.
//! Nothing here affects [`Format::draw`], whose bytes users have stored.

mod dials;
mod elements;
mod few_values;
mod items;
mod numbers;
mod strings;
mod tape;
mod test_cases;

pub use dials::Dial;
pub use test_cases::TestCases;

use crate::format::Format;
use crate::hints::Hints;
use crate::input::Input;
use crate::random::Random;
use tape::Tape;

impl Format {
    /// A valid input like `input`, no larger than it or than `max_size`: with values taken from the hints or tied to one
    /// another, or with items changed, moved, dropped or repeated. `None` if the edits lead to no valid input.
    pub fn vary(&self, input: &Input, hints: &Hints, seed: u64, max_size: u64) -> Option<Input> {
        let mut tape = Tape::of(&self.model, input)?;
        let mut rng = Random::new(seed, u64::MAX);
        // It goes first, since it needs a tape that is still valid.
        let moves_elements = rng.one_in(4);
        if moves_elements {
            elements::edit(&mut tape, &mut rng);
        }
        let has_lists = self.model.nodes.iter().any(|node| node.count().is_some());
        for _ in 0..rng.pick(&[1, 1, 1, 2, 2, 3, 5]) - usize::from(moves_elements) {
            if rng.one_in(if has_lists { 2 } else { 6 }) {
                items::edit(&mut tape, &mut rng);
            } else if !tape.strings().is_empty() && (tape.numbers().is_empty() || !rng.one_in(3)) {
                strings::edit(&mut tape, hints, &mut rng);
            } else {
                numbers::edit(&mut tape, hints, &mut rng);
            }
        }
        tape.replay(max_size.max(input.size()))
    }

    /// A valid input like `input` whose [magnitude](Input::magnitude) is at most `max_value`.
    pub fn with_values_up_to(&self, input: &Input, max_value: u64) -> Option<Input> {
        let mut tape = Tape::of(&self.model, input)?;
        numbers::scale_down(&mut tape, max_value);
        tape.replay(input.size()).filter(|scaled| scaled.magnitude() <= max_value)
    }
}
