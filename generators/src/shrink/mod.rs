//! Makes a failing input as simple as it can be.
//!
//! There is one ordering: fewer values, then a smaller size, then simpler values from the left.
//! Each pass edits the best input's tape of cells and offers the result.

mod dimension;
mod fresh;
mod order;
mod relations;
mod removal;
mod replay;
mod search;
mod values;

use std::ops::ControlFlow;
use std::sync::Arc;

use crate::input::Input;
use crate::model::Model;
use search::Search;

/// A pass, and how many probes of a small input it may make in vain.
type Pass = (fn(&mut Search), u64);

/// The most valuable come first.
const PASSES: &[Pass] = &[
    (removal::trim_outer, 200),
    (values::flatten_counts, 40),
    (values::flatten_fields, 100),
    (removal::trim_all, 200),
    (order::longest_path, 20),
    (fresh::extremes, 100),
    (fresh::much_smaller, 30),
    (removal::cut, 400),
    (values::flatten_stretches, 200),
    (values::lower_together, 300),
    (order::sort, 50),
    (relations::scale, 60),
    (relations::close_gaps, 60),
    (values::lower_each, 600),
    (removal::merge, 100),
];

/// For when the others are stuck.
const LAST_RESORTS: &[Pass] = &[
    (removal::reshape, 30),
    (relations::transfer, 200),
    (order::swap, 100),
    (relations::jump, 150),
    (removal::cut_and_change, 150),
    (fresh::small_remainders, 250),
    (fresh::redraw, 60),
    (fresh::smallest, 30),
    (fresh::recombine, 250),
];

pub fn shrink(model: &Arc<Model>, input: Input, still_fails: &mut dyn FnMut(&Input) -> ControlFlow<(), bool>) -> Input {
    let Some(mut search) = Search::new(model, &input, still_fails) else {
        return input;
    };
    while !search.stopped() {
        search.next_round();
        let (len, improvements) = (search.tape.len(), search.improvements);
        for &(pass, patience) in PASSES {
            search.run(pass, patience);
            // Everything is cheaper on a much shorter input, so start over.
            if search.tape.len() < len - len / 8 {
                break;
            }
        }
        let mut resorts = LAST_RESORTS.iter();
        while search.improvements == improvements {
            let Some(&(pass, patience)) = resorts.next() else {
                return search.best;
            };
            search.run(pass, patience);
        }
    }
    search.best
}
