//! Makes later values out of an earlier list: a pattern that occurs in the text, a query that
//! hits an item, two arrays that are anagrams. Chance alone all but never does.

use super::dice::Dice;
use crate::range::Range;

/// The latest list that was drawn on its own.
#[derive(Default)]
pub struct Echo(Vec<i64>);

impl Echo {
    pub fn remember(&mut self, items: &[i64]) {
        items.clone_into(&mut self.0);
    }

    /// Often an item or a neighbour of one, if that is in `range`.
    pub fn scalar(&self, dice: &mut Dice, range: Range) -> Option<i64> {
        if self.0.is_empty() || dice.one_in(3) {
            return None;
        }
        Some(dice.pick(&self.0).saturating_add(dice.pick(&[0, 0, 0, 0, 1, -1]))).filter(|&value| range.contains(value))
    }

    /// Often fills `items` with a stretch of the list, reordered or flawed. Says whether it did.
    pub fn list(&self, dice: &mut Dice, range: Range, len: usize, items: &mut Vec<i64>) -> bool {
        if self.0.is_empty() || dice.one_in(4) || !self.0.iter().all(|&item| range.contains(item)) {
            return false;
        }
        let last = self.0.len().saturating_sub(len);
        let anywhere = dice.below(last + 1);
        let start = dice.pick(&[0, last, anywhere, anywhere]);
        items.extend(self.0[start..].iter().cycle().take(len));
        match dice.below(8) {
            0 | 1 => dice.shuffle(items),
            2 => items.reverse(),
            3 => items.rotate_left(dice.below(len)),
            4 => items[dice.below(len)] = dice.within(range),
            _ => {}
        }
        true
    }
}
