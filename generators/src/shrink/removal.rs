//! Passes that remove items, lines, vertices and test cases.

use std::ops::Range;

use super::dimension::{Links, rearrange};
use super::search::Search;
use crate::model::Id;
use crate::walk::Cell;

const LINKS: [Links; 2] = [Links::Mended, Links::Left];

/// The best tape without some of the things that the cell at `at` counts.
pub fn without(search: &Search, at: usize, gone: Range<usize>, links: Links) -> Vec<Cell> {
    let order: Vec<usize> = (0..gone.start).chain(gone.end..search.count_at(at)).collect();
    rearrange(search.model, &search.tape, at, &order, links)
}

/// Keeps the shortest prefix that fails, and of that the shortest suffix.
fn trim(search: &mut Search, at: usize) {
    for from_front in [true, false] {
        let (model, tape, count) = (search.model, search.tape.clone(), search.count_at(at));
        search.descend(count as u64, |keep| {
            let first = if from_front { 0 } else { count - keep as usize };
            let order: Vec<usize> = (first..first + keep as usize).collect();
            rearrange(model, &tape, at, &order, Links::Mended)
        });
    }
}

/// Trims what is counted outside any repeat, such as the test cases.
pub fn trim_outer(search: &mut Search) {
    let inner = search.inner_dimensions();
    search.each_dimension(|search, at| {
        if !inner.contains(&search.tape[at].id) {
            trim(search, at);
        }
    });
}

pub fn trim_all(search: &mut Search) {
    search.each_dimension(trim);
}

/// Removes ever shorter stretches.
pub fn cut(search: &mut Search) {
    let mut stretch = search.best.size.min(search.tape.len() as u64 * 4) as usize;
    // All dimensions take turns, so that one which cannot shrink does not starve the rest.
    while stretch > 1 && !search.tired() {
        stretch = if stretch == 3 { 2 } else { stretch / 2 };
        search.each_dimension(|search, at| {
            let mut start = 0;
            while start < search.count_at(at) && stretch < search.count_at(at) && !search.tired() {
                let gone = start..search.count_at(at).min(start + stretch);
                if !LINKS.iter().any(|&links| search.offer(&without(search, at, gone.clone(), links))) {
                    // Pairs are tried at every offset, since they often cancel out.
                    start += if stretch == 2 { 1 } else { stretch };
                }
            }
        });
    }
}

/// Trades one count for another, since a square grid does more with its cells than a long one.
pub fn reshape(search: &mut Search) {
    search.each_dimension(|search, at| {
        let (first, second) = (search.count_at(at), search.count_at(at + 1));
        let area = first * second;
        if area == 0 {
            return;
        }
        for new in [area.isqrt(), area.isqrt() + 1, first + 1, first - 1, second] {
            let mut cells = search.tape.clone();
            let found = (0..2).any(|less| {
                let Some(other) = area.checked_div(new).filter(|&other| other > less) else { return false };
                (cells[at].value, cells[at + 1].value) = (new as i64, (other - less) as i64);
                search.offer(&cells)
            });
            if found {
                return;
            }
        }
    });
}

/// Removes one thing at a time, and lets `repair` offer changes to the rest. It also gets the
/// place in the tape at which the removal starts.
fn remove_one(search: &mut Search, repair: fn(&mut Search, &mut [Cell], usize) -> bool) {
    search.each_dimension(|search, at| {
        let mut thing = 0;
        while thing < search.count_at(at) && !search.tired() {
            let mut cells = without(search, at, thing..thing + 1, Links::Mended);
            search.spend_on_edit();
            let same = (at + 1..cells.len()).take_while(|&i| search.tape.get(i) == Some(&cells[i]));
            let gap = at + 1 + same.count();
            thing += usize::from(!repair(search, &mut cells, gap));
        }
    });
}

/// Offers `cells` with one value changed.
fn offer_with(search: &mut Search, cells: &mut [Cell], at: usize, value: i64) -> bool {
    let old = std::mem::replace(&mut cells[at].value, value);
    let found = old != value && !search.tired() && search.offer(cells);
    cells[at].value = old;
    found
}

/// The `count` cells nearest to `gap` that belong to `wanted` nodes.
fn neighbours(cells: &[Cell], gap: usize, count: usize, wanted: impl Fn(Id) -> bool) -> Vec<usize> {
    let after = (gap..cells.len()).filter(|&i| wanted(cells[i].id)).take(count);
    let before = (0..gap).rev().filter(|&i| wanted(cells[i].id)).take(count);
    let mut nearest: Vec<usize> = after.chain(before).collect();
    nearest.sort_by_key(|i| i.abs_diff(gap));
    nearest.truncate(count);
    nearest
}

/// Removes a thing and adds its values to those of a neighbour.
pub fn merge(search: &mut Search) {
    remove_one(search, |search, cells, gap| {
        search.fields().into_iter().any(|id| {
            let total = |cells: &[Cell]| {
                let values = cells.iter().filter(|cell| cell.id == id).map(|cell| cell.value);
                values.fold(0, i64::wrapping_add)
            };
            let lost = total(&search.tape).wrapping_sub(total(cells));
            neighbours(cells, gap, 2, |other| other == id).into_iter().any(|at| {
                let value = cells[at].value;
                let merged = [value.saturating_add(lost), value.saturating_mul(lost)];
                lost != 0 && merged.into_iter().any(|value| offer_with(search, cells, at, value))
            })
        })
    });
}

/// Removes a thing and changes one other value, for when the removal alters what the rest mean.
pub fn cut_and_change(search: &mut Search) {
    remove_one(search, |search, cells, gap| {
        neighbours(cells, gap, 6, |id| search.is_field(id)).into_iter().any(|at| {
            let (value, range) = (cells[at].value, search.ranges[cells[at].id]);
            let options = [value.saturating_sub(1), value.saturating_add(1), range.hi, range.lo];
            options.into_iter().any(|value| offer_with(search, cells, at, value))
        })
    });
}
