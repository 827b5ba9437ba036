//! The two things that make an input costly for a brute force.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Bounds {
    pub size: u64,
    /// The largest absolute value, other than a count.
    pub magnitude: u64,
}

impl Bounds {
    pub const NONE: Self = Self { size: u64::MAX, magnitude: u64::MAX };

    pub fn of_size(size: u64) -> Self {
        Self { size, ..Self::NONE }
    }

    pub fn holds(self, other: Self) -> bool {
        self.size >= other.size && self.magnitude >= other.magnitude
    }

    pub fn min(self, other: Self) -> Self {
        Self { size: self.size.min(other.size), magnitude: self.magnitude.min(other.magnitude) }
    }
}
