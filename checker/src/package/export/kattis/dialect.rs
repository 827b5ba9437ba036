//! The variants of the Kattis package that can be written.

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// Version 2025-09. BAPCtools refuses a scoring problem, so points are a choice.
    Current {
        scoring: bool,
    },
    Legacy,
    Domjudge,
}

impl Dialect {
    pub fn judge(self) -> &'static str {
        if self == Self::Domjudge { "DOMjudge" } else { "Kattis" }
    }

    pub fn is_current(self) -> bool {
        matches!(self, Self::Current { .. })
    }
}
