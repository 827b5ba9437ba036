//! What a search may make, and the parts of a format that it makes inputs with.

use std::ops::RangeInclusive;
use std::time::Duration;

use duipai_generators::{Attacks, Format, Hints, TestCases};

use super::bounds::Bounds;
use crate::inputs::Drawing;

#[derive(Clone)]
pub struct Space {
    pub sizes: RangeInclusive<u64>,
    /// The user's own caps, which no case may pass.
    pub caps: Bounds,
    /// Whether a greater size makes an input longer. Otherwise the size is the value of a number.
    pub size_is_length: bool,
    /// Whether its length grows as the square of its size, as a grid's does.
    is_square: bool,
    pub formatted: Option<Formatted>,
}

#[derive(Clone)]
pub struct Formatted {
    pub format: Format,
    pub test_cases: Option<TestCases>,
    pub attacks: Attacks,
    pub hints: Hints,
}

impl Space {
    pub fn of_format(format: &Format, hints: Hints, caps: Bounds, drawing: &Drawing) -> Self {
        const TRIED_SIZE: u64 = 256;
        let tried_size = TRIED_SIZE.min(*format.sizes().end());
        let input = drawing.draw_uniform(format, 0, tried_size).unwrap_or_else(|| drawing.draw(format, 0, tried_size));
        let bytes = input.text().len() as u64;
        let (size_is_length, is_square) = (bytes >= tried_size, bytes > TRIED_SIZE * TRIED_SIZE / 2);
        let (test_cases, attacks) = (TestCases::of(format), Attacks::new(format, &hints));
        let formatted = Some(Formatted { format: format.clone(), test_cases, attacks, hints });
        Self { size_is_length, is_square, formatted, ..Self::of_sizes(format.sizes(), caps) }
    }

    pub fn of_sizes(sizes: RangeInclusive<u64>, caps: Bounds) -> Self {
        let (least, greatest) = sizes.into_inner();
        Self {
            sizes: least..=greatest.min(caps.size).max(least),
            caps,
            size_is_length: true,
            is_square: false,
            formatted: None,
        }
    }

    pub fn least(&self) -> u64 {
        *self.sizes.start()
    }

    pub fn greatest(&self) -> u64 {
        *self.sizes.end()
    }

    pub fn nearest(&self, size: u64) -> u64 {
        size.clamp(self.least(), self.greatest())
    }

    /// The size at which an input has about this many items. Where the size is a value, that is the greatest.
    pub fn size_for(&self, items: u64) -> u64 {
        match (self.size_is_length, self.is_square) {
            (false, _) => self.greatest(),
            (true, false) => self.nearest(items),
            (true, true) => self.nearest(2 * items.isqrt()),
        }
    }

    /// How far from 0 the values go at this small size, as two inputs show.
    pub fn magnitude_at(&self, size: u64) -> u64 {
        let Some(Formatted { attacks, .. }) = &self.formatted else { return u64::MAX };
        let deadline = Drawing::within(Some(Duration::ZERO)).deadline();
        let built = [attacks.greatest(0), attacks.random(0)].map(|it| attacks.build(&it, size, &[], &deadline));
        built.iter().flatten().map(|(input, _)| input.magnitude()).max().unwrap_or(u64::MAX)
    }

    /// No value is farther from 0. It is `None` where values cannot be lowered apart from the size.
    pub fn greatest_magnitude(&self) -> Option<u64> {
        let ranges = self.formatted.as_ref().filter(|_| self.size_is_length)?.format.ranges();
        let ends = ranges.iter().flat_map(|(_, range)| [range.start().unsigned_abs(), range.end().unsigned_abs()]);
        ends.max().map(|greatest| greatest.min(self.caps.magnitude))
    }
}
