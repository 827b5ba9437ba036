//! Passes that leave the failing values behind, to get out of a local minimum.

use std::sync::Arc;

use super::dimension::Links;
use super::removal::without;
use super::search::Search;
use super::values::{excess, places};
use crate::draw::draw;
use crate::enumerate::Inputs;
use crate::expr::Expr;
use crate::model::{Id, Kind, List, Model, Role};
use crate::range::Range;
use crate::sequence::Arrangement;

/// The value of a field's cell, given the field's range and how many cells came before.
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

/// Removes one thing and fills the fields with extreme values, which overflow soonest.
pub fn extremes(search: &mut Search) {
    let mut fields = search.fields();
    fields.retain(|&id| search.model.nodes[id].role != Role::Shaping);
    search.each_dimension(|search, at| {
        let count = search.count_at(at);
        let shorter = without(search, at, count - 1..count, Links::Mended);
        let mut offer = |filling: &dyn Fn(Id) -> Option<Filling>| {
            let mut cells = shorter.clone();
            for &id in &fields {
                let Some(filling) = filling(id) else { continue };
                let range = search.ranges[id];
                // Values that count up to n must not all be clamped to it.
                let is_index = search.model.nodes[id].values().is_some_and(|v| v.hi.follows(shorter[at].id));
                let range = if is_index { range.within(i128::MIN, count as i128 - 1) } else { range };
                let own = cells.iter_mut().filter(|cell| cell.id == id);
                own.zip(0..).for_each(|(cell, index)| cell.value = filling(range, index));
            }
            search.tired() || search.offer(&cells)
        };
        _ = FILLINGS.iter().any(|&filling| {
            offer(&|_| Some(filling))
                || fields.iter().any(|&field| {
                    offer(&|id| Some(if id == field { filling } else { SIMPLEST }))
                        || offer(&|id| (id == field).then_some(filling))
                })
        });
    });
}

/// Draws small inputs, which saves whittling down a long one that is hard to cut.
pub fn much_smaller(search: &mut Search) {
    let size = search.best.size;
    let sizes = [2, 4, 7, 12, 20, 40].into_iter().filter(|small| small * 4 <= size).flat_map(|small| [small; 4]);
    offer_draws(search, sizes);
}

/// Draws new inputs, most of them just smaller than the best.
pub fn redraw(search: &mut Search) {
    let size = search.best.size;
    let sizes = [size.saturating_sub(1), size, size.saturating_sub(1), size - size / 3];
    offer_draws(search, sizes.into_iter().cycle().take(400));
}

fn offer_draws(search: &mut Search, sizes: impl Iterator<Item = u64>) {
    for (seed, size) in (0..).zip(sizes) {
        if search.tired() || search.offer_input(&draw(search.model, seed, size)) {
            return;
        }
    }
}

/// Tries the very first inputs of the format.
pub fn smallest(search: &mut Search) {
    offer_first(search, Arc::clone(search.model));
}

/// Large values may fail only for a remainder, which one small value can have too.
pub fn small_remainders(search: &mut Search) {
    const LARGE: u64 = 100;
    if places(search, &search.fields()).into_iter().any(|at| excess(search, at) > LARGE) {
        smallest(search);
    }
}

/// When a short input has only a few values, tries the first inputs made of those.
pub fn recombine(search: &mut Search) {
    const MOST_CELLS: usize = 20;
    const MOST_WIDTH: u64 = 2;
    if search.tape.len() > MOST_CELLS {
        return;
    }
    let mut model = Model::clone(search.model);
    for id in search.fields() {
        let own = search.tape.iter().filter(|cell| cell.id == id).map(|cell| cell.value);
        let simplest = search.ranges[id].simplest();
        let used = Range::new(own.clone().fold(simplest, i64::min), own.fold(simplest, i64::max));
        if used.width() > MOST_WIDTH {
            return;
        }
        // Nothing else depends on such a range, so the model needs no new analysis.
        let node = &mut model.nodes[id];
        if let Kind::Scalar(values) | Kind::List(List { values, .. }) = &mut node.kind
            && let (Expr::Const(_), Expr::Const(_), Role::Free) = (&values.lo, &values.hi, node.role)
            && node.arrangement == Arrangement::default()
        {
            (values.lo, values.hi) = (Expr::Const(used.lo.into()), Expr::Const(used.hi.into()));
        }
    }
    offer_first(search, Arc::new(model));
}

fn offer_first(search: &mut Search, model: Arc<Model>) {
    for input in Inputs::new(model, search.best.size) {
        if search.tired() || search.offer_input(&input) {
            return;
        }
    }
}
