//! Passes that leave the failing values behind, to get out of a local minimum.

use std::sync::Arc;

use super::dimension::References;
use super::removal::without;
use super::search::Search;
use super::values::{distance_from_simplest, places};
use crate::draw::draw;
use crate::enumerate::Inputs;
use crate::model::{Id, Role};
use crate::range::Range;

/// The value of a field's entry, given the field's range and how many entries came before.
type Filling = fn(Range, i64) -> i64;

const SIMPLEST: Filling = |range, _| range.simplest();
const FILLINGS: [Filling; 6] = [
    |range, _| range.hi,
    |range, _| range.lo,
    |range, index| range.hi.saturating_sub(index),
    |range, index| range.lo.saturating_add(index),
    |range, index| if index % 2 == 0 { range.lo } else { range.hi },
    |range, _| range.lo.midpoint(range.hi),
];

/// Removes one element and fills the fields with extreme values, which overflow soonest.
pub fn cut_and_fill_extremes(search: &mut Search) {
    let mut fields = search.fields();
    fields.retain(|&id| search.model.nodes[id].usage.role != Role::Sizing);
    search.each_dimension(|search, at| {
        let count = search.count_at(at);
        let shorter = without(search, at, count - 1..count, References::Updated);
        let mut offer = |filling: &dyn Fn(Id) -> Option<Filling>| {
            let mut entries = shorter.clone();
            for &id in &fields {
                let Some(filling) = filling(id) else { continue };
                let range = search.ranges[id];
                // Values that count up to n must not all be clamped to it.
                let is_index = search.model.nodes[id].values().is_some_and(|v| v.hi.follows(shorter[at].id));
                let range = if is_index { range.within(i128::MIN, count as i128 - 1) } else { range };
                let own = entries.iter_mut().filter(|entry| entry.id == id);
                own.zip(0..).for_each(|(entry, index)| entry.value = filling(range, index));
            }
            search.should_end_pass() || search.offer(&entries)
        };
        for filling in FILLINGS {
            if offer(&|_| Some(filling)) {
                return;
            }
            for &field in &fields {
                let others_simplest = |id: Id| Some(if id == field { filling } else { SIMPLEST });
                let others_unchanged = |id: Id| (id == field).then_some(filling);
                if offer(&others_simplest) || offer(&others_unchanged) {
                    return;
                }
            }
        }
    });
}

/// The sizes at which [`redraw`] draws.
#[derive(Clone, Copy)]
pub enum Sizes {
    /// This saves cutting down a long input step by step.
    MuchSmaller,
    /// Mostly just below the best size. This finds failures of another shape than the best one.
    NearBest,
}

/// Draws new inputs, until one is an improvement.
pub fn redraw(search: &mut Search, sizes: Sizes) {
    let best = search.best.size;
    let sizes: Vec<u64> = match sizes {
        Sizes::MuchSmaller => {
            let small_sizes = [2, 4, 7, 12, 20, 40].into_iter().filter(|size| size * 4 <= best);
            small_sizes.flat_map(|size| [size; 4]).collect()
        }
        Sizes::NearBest => {
            let one_less = best.saturating_sub(1);
            [one_less, best, one_less, best - best / 3].repeat(100)
        }
    };
    for (seed, size) in (0..).zip(sizes) {
        if search.should_end_pass() || search.offer_input(&draw(search.model, seed, size)) {
            return;
        }
    }
}

/// Tries the first inputs of the format. Large values may fail only for a remainder, which one
/// small value can have too.
pub fn small_remainders(search: &mut Search) {
    const LARGE: u64 = 100;
    let is_large = |at: usize| distance_from_simplest(search, at) > LARGE;
    if !places(search, &search.fields()).into_iter().any(is_large) {
        return;
    }
    for input in Inputs::new(Arc::clone(search.model), search.best.size) {
        if search.should_end_pass() || search.offer_input(&input) {
            return;
        }
    }
}
