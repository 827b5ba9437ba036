//! Turns drawn inputs into ones that chance alone all but never gives.
//!
//! Each edit changes an input's tape freely, and the shrinker's replay makes it valid again.
//! Nothing here affects [`Format::draw`], whose bytes users have stored.

mod hints;
mod numbers;
mod strings;
mod tape;
mod test_cases;

pub use hints::Hints;
pub use test_cases::TestCases;

use crate::format::Format;
use crate::input::Input;
use crate::random::Random;
use tape::Tape;

/// An edit may make an input with counts this large, whatever its size was.
const SMALL_SIZE: u64 = 300;

impl Format {
    /// A valid input like `input`, with a few values taken from the hints or tied to one another.
    /// `None` if the edits lead to no valid input.
    pub fn vary(&self, input: &Input, hints: &Hints, seed: u64) -> Option<Input> {
        let mut tape = Tape::of(&self.model, input)?;
        let mut rng = Random::new(seed, u64::MAX);
        for _ in 0..rng.pick(&[1, 1, 2, 2, 3, 5]) {
            let has_strings = !tape.strings().is_empty();
            if has_strings && (tape.numbers().is_empty() || !rng.one_in(3)) {
                strings::edit(&mut tape, hints, &mut rng);
            } else {
                numbers::edit(&mut tape, hints, &mut rng);
            }
        }
        tape.replay(self.max_size_after_edits(input))
    }

    /// A valid input like `input`, with every value but the counts as great as it can be.
    pub fn with_greatest_values(&self, input: &Input) -> Option<Input> {
        let mut tape = Tape::of(&self.model, input)?;
        numbers::raise_to_bounds(&mut tape);
        tape.replay(self.max_size_after_edits(input))
    }

    fn max_size_after_edits(&self, input: &Input) -> u64 {
        let has_counts = self.model.nodes.iter().any(|node| node.count().is_some());
        if has_counts { input.size().max(SMALL_SIZE) } else { u64::MAX }
    }

    /// `input` with Thue-Morse words for its strings, on which polynomial hashes modulo 2^64 collide.
    /// `None` if it has no string that may be long enough.
    pub fn with_thue_morse_words(&self, input: &Input, seed: u64) -> Option<Input> {
        let mut tape = Tape::of(&self.model, input)?;
        let length = strings::write_thue_morse(&mut tape, &mut Random::new(seed, u64::MAX))?;
        tape.replay(input.size().max(length))
    }

    /// A valid input like `input` whose [magnitude](Input::magnitude) is at most `max_value`.
    pub fn with_values_up_to(&self, input: &Input, max_value: u64) -> Option<Input> {
        let mut tape = Tape::of(&self.model, input)?;
        numbers::scale_down(&mut tape, max_value);
        tape.replay(input.size()).filter(|scaled| scaled.magnitude() <= max_value)
    }
}
