//! A valid input, and the writing of its text.

use crate::decimal::Places;
use crate::model::{MAX_NODES, Symbols};

/// An input that its format accepts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) text: Vec<u8>,
    pub(crate) size: u64,
    pub(crate) magnitude: u64,
    pub(crate) reached: Reached,
}

impl Input {
    /// The bytes that a solution reads.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// The same bytes, without a copy.
    pub fn into_text(self) -> Vec<u8> {
        self.text
    }

    /// The largest count in the input: a length, or a number of repetitions or vertices. In a
    /// format without counts, the largest absolute value.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// The largest absolute value among its numbers, other than counts and the ends of edges.
    pub fn magnitude(&self) -> u64 {
        self.magnitude
    }
}

/// Something that an input can reach at one node of its format.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Bound {
    Low,
    High,
    Branch,
    FullSum,
}

/// For each node, four bits: the bounds that were reached. There is room for the second ends of edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reached([u64; MAX_NODES * 3 / 2 / 16]);

impl Reached {
    pub fn set(&mut self, id: usize, bound: Bound, reached: bool) {
        let (word, shift) = Self::position(id, bound);
        self.0[word] |= u64::from(reached) << shift;
    }

    pub fn has(&self, id: usize, bound: Bound) -> bool {
        let (word, shift) = Self::position(id, bound);
        self.0[word] & (1 << shift) != 0
    }

    fn position(id: usize, bound: Bound) -> (usize, usize) {
        (id / 16, id % 16 * 4 + bound as usize)
    }

    pub fn extend(&mut self, other: &Reached) {
        for (mine, theirs) in self.0.iter_mut().zip(other.0) {
            *mine |= theirs;
        }
    }
}

/// Input text in the making. Every value is followed by a space, which a line end replaces.
#[derive(Default)]
pub(crate) struct Text(pub Vec<u8>);

impl Text {
    pub fn values(&mut self, values: &[i64], symbols: Option<&Symbols>) {
        self.0.reserve(2 * values.len() + 1);
        match symbols {
            None => values.iter().for_each(|&value| self.number(value)),
            Some(Symbols::Letters(_)) if values.is_empty() => {}
            Some(Symbols::Letters(letters)) => {
                self.0.extend(values.iter().map(|&i| letters[i as usize]));
                self.0.push(b' ');
            }
            Some(Symbols::Words(words)) => {
                for &i in values {
                    self.0.extend_from_slice(words[i as usize].as_bytes());
                    self.0.push(b' ');
                }
            }
        }
    }

    pub fn decimals(&mut self, values: &[i64], places: Places) {
        for &value in values {
            places.write_to(&mut self.0, value.into());
            self.0.push(b' ');
        }
    }

    pub fn end_line(&mut self) {
        self.0.pop_if(|last| *last == b' ');
        self.0.push(b'\n');
    }

    /// Several times as fast as `write!`, which would take most of a draw's time.
    #[inline]
    pub fn number(&mut self, value: i64) {
        if (0..10).contains(&value) {
            return self.0.extend_from_slice(&[b'0' + value as u8, b' ']);
        }
        if value < 0 {
            self.0.push(b'-');
        }
        let mut rest = value.unsigned_abs();
        let start = self.0.len();
        let digits = rest.ilog10() as usize + 1;
        self.0.extend_from_slice(&[b' '; 20]);
        self.0.truncate(start + digits + 1);
        let mut pairs = self.0[start..start + digits].rchunks_exact_mut(2);
        for pair in &mut pairs {
            let last = (rest % 100) as u8;
            pair.copy_from_slice(&[b'0' + last / 10, b'0' + last % 10]);
            rest /= 100;
        }
        pairs.into_remainder().iter_mut().for_each(|first| *first = b'0' + rest as u8);
    }
}
