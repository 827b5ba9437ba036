//! Draws all the items of a list, a column or a grid.

use super::styles::Style;
use crate::random::Random;
use crate::range::Range;
use crate::sequence::{Order, Sequence, scale_down};
use crate::structures::graph::draw::parents;

/// Fills the empty `items` with the whole of `sequence`, which has some. Where that has a budget,
/// `lists_left` such lists will draw on it. Its rules are left to [`fit_to_rules`].
pub fn fill(rng: &mut Random, style: &Style, sequence: &Sequence, lists_left: usize, items: &mut Vec<i64>) {
    let Sequence { arrangement, range, len, budget, .. } = *sequence;
    if arrangement.order == Order::Parents {
        return items.extend(parents(rng, len + 1).into_iter().map(|parent| range.lo + parent as i64));
    }
    let common = Range::new(range.lo, range.hi - arrangement.once as i64);
    style.list(rng, arrangement, len, common, items);
    // Each value above the common ones appears exactly once.
    for rare in (common.hi..range.hi).map(|below| below + 1) {
        let place = loop {
            let anywhere = rng.below(len);
            let place = rng.pick(&[0, len - 1, anywhere, anywhere, anywhere]);
            if common.contains(items[place]) {
                break place;
            }
        };
        items[place] = rare;
    }
    if let Some(budget) = budget {
        let spare = (budget - len as i128 * i128::from(range.lo)).max(0);
        scale_down(items, range.lo, if rng.one_in(4) { spare } else { spare / lists_left as i128 });
    }
    if matches!(arrangement.order, Order::Balanced | Order::Numeral { .. }) {
        sequence.clone().repair(items);
    }
}

/// Items that stray far are forced by the rules, and may leave no way on. So ever tamer ones are tried.
pub fn fit_to_rules(rng: &mut Random, sequence: &Sequence, items: &mut Vec<i64>, must_stop: &dyn Fn() -> bool) {
    const BETWEEN_CHECKS: usize = 256;
    let Some(rules) = &sequence.rules else { return };
    let Range { lo, hi } = sequence.range;
    let drawn = items.clone();
    for attempt in 0..6 {
        items.clone_from(&drawn);
        match attempt {
            0 | 1 => {}
            2 => {
                items.sort_unstable();
                items.iter_mut().for_each(|item| *item = item.midpoint(lo));
            }
            3 => {
                items.sort_unstable_by(|a, b| b.cmp(a));
                items.iter_mut().for_each(|item| *item = item.midpoint(hi));
            }
            4 => items.fill(lo),
            _ => items.fill(hi),
        }
        rules.plan(rng, items);
        sequence.arrangement.order.sort(items);
        let mut sequence = sequence.clone();
        let mut chunks = items.chunks_mut(BETWEEN_CHECKS).enumerate();
        if chunks.all(|(index, chunk)| (index == 0 || !must_stop()) && sequence.repair(chunk).is_some()) {
            return;
        }
    }
}
