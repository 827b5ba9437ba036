//! Makes a failing input as simple as it can be.
//!
//! There is one ordering: fewer values, then a smaller size, then simpler values from the left.
//! Each pass edits the best input's tape, which has an entry for each value, and offers the result.

pub mod dimension;
mod order;
mod relations;
mod removal;
pub mod replay;
mod restart;
mod search;
mod values;

use std::ops::ControlFlow;
use std::sync::Arc;

use crate::input::Input;
use crate::model::Model;
use removal::Counts;
use restart::Sizes;
use search::Search;
use values::Targets;

/// A pass, and how many probes of a small input it may make in vain.
type Pass = (fn(&mut Search), u64);

/// The most valuable come first.
const PASSES: &[Pass] = &[
    (|search| removal::trim(search, Counts::Outer), 200),
    (|search| values::flatten_stretches(search, Targets::InnerCounts), 40),
    (values::flatten_fields, 100),
    (|search| removal::trim(search, Counts::All), 200),
    (order::longest_path, 20),
    (restart::cut_and_fill_extremes, 100),
    (|search| restart::redraw(search, Sizes::MuchSmaller), 30),
    (removal::cut, 400),
    (|search| values::flatten_stretches(search, Targets::Fields), 200),
    (values::lower_together, 300),
    (order::sort, 50),
    (relations::scale, 60),
    (relations::close_gaps, 60),
    (values::lower_each, 600),
];

/// For when the others are stuck.
const FALLBACK_PASSES: &[Pass] = &[
    (removal::reshape, 30),
    (relations::transfer, 200),
    (order::swap, 100),
    (relations::try_special_values, 150),
    (removal::cut_and_change, 150),
    (restart::small_remainders, 250),
    (|search| restart::redraw(search, Sizes::NearBest), 60),
];

pub fn shrink(model: &Arc<Model>, input: Input, still_fails: &mut dyn FnMut(&Input) -> ControlFlow<(), bool>) -> Input {
    let Some(mut search) = Search::new(model, &input, still_fails) else {
        return input;
    };
    while !search.stopped() {
        search.next_round();
        let (len, improvements) = (search.tape.len(), search.improvements);
        for &(pass, pass_budget) in PASSES {
            search.run(pass, pass_budget);
            // Everything is cheaper on a much shorter input, so start over.
            if search.tape.len() < len - len / 8 {
                break;
            }
        }
        let mut fallbacks = FALLBACK_PASSES.iter();
        while search.improvements == improvements {
            let Some(&(pass, pass_budget)) = fallbacks.next() else {
                return search.best;
            };
            search.run(pass, pass_budget);
        }
    }
    search.best
}
