//! Holds the items of a list, a column or a grid to their arrangement, one at a time.

use rustc_hash::FxHashSet;

use crate::range::{Range, rank};
use crate::rule::Rules;

/// What ties the items together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    pub order: Order,
    pub distinct: bool,
    /// Each of this many values at the top of the range appears exactly once.
    pub once: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Any,
    Ascending,
    Descending,
    /// Item `i` is the parent of the vertex after the first `i`, and is one of them.
    Parents,
    /// 0 opens a bracket and 1 closes it.
    Balanced,
    /// Digits without a leading zero.
    Numeral {
        positive: bool,
    },
}

impl Order {
    pub fn sort(self, items: &mut [i64]) {
        match self {
            Order::Ascending => items.sort_unstable(),
            Order::Descending => items.sort_unstable_by(|a, b| b.cmp(a)),
            _ => {}
        }
    }

    /// Whether it goes with any range of values, and does not bring its own.
    pub fn is_plain(self) -> bool {
        matches!(self, Order::Any | Order::Ascending | Order::Descending)
    }
}

/// The items so far.
#[derive(Clone)]
pub struct Sequence {
    pub arrangement: Arrangement,
    pub range: Range,
    pub len: usize,
    /// The most that all the items may add up to.
    pub budget: Option<i128>,
    pub rules: Option<Box<Rules>>,
    /// How many there are so far.
    pub index: usize,
    last: Option<i64>,
    total: i128,
    /// The values that may not come again, where the order does not see to that.
    used: FxHashSet<i64>,
    /// Every value as simple as this one is used.
    exhausted: Option<i64>,
}

impl Sequence {
    pub fn new(arrangement: Arrangement, range: Range, len: usize) -> Self {
        let used = FxHashSet::default();
        Sequence {
            arrangement,
            range,
            len,
            budget: None,
            rules: None,
            index: 0,
            last: None,
            total: 0,
            used,
            exhausted: None,
        }
    }

    /// Whether any values in range will do.
    pub fn is_free(&self) -> bool {
        self.arrangement == Arrangement::default() && self.budget.is_none() && self.rules.is_none()
    }

    /// Where the next item must lie, leaving room for the rest.
    pub fn allowed(&self) -> Range {
        let Arrangement { order, distinct, once } = self.arrangement;
        let index = self.index as i128;
        let later = (self.len - self.index - 1) as i128;
        let (lo, hi) = (i128::from(self.range.lo), i128::from(self.range.hi));
        let step = i128::from(distinct);
        let last = self.last.map(i128::from);
        let (min, max) = match order {
            Order::Any if once > self.used.len() + later as usize => (hi + 1 - once as i128, hi),
            Order::Ascending => (last.map_or(lo, |last| last + step), hi - step * later),
            Order::Descending => (lo + step * later, last.map_or(hi, |last| last - step)),
            Order::Parents => (lo, lo + index),
            Order::Balanced => {
                let (opened, closed) = (index - self.total, self.total);
                let must_close = 2 * opened >= self.len as i128;
                let may_close = opened > closed;
                (must_close.into(), may_close.into())
            }
            Order::Numeral { positive } if index == 0 && (positive || later > 0) => (1, hi),
            Order::Any | Order::Numeral { .. } => (lo, hi),
        };
        let affordable = self.budget.map_or(max, |budget| budget - self.total - later * lo);
        self.range.within(min, max.min(affordable))
    }

    pub fn is_used(&self, value: i64) -> bool {
        self.used.contains(&value)
    }

    /// Whether the value is used, or breaks a rule.
    pub fn refuses(&self, value: i64) -> bool {
        self.is_used(value) || self.rules.as_ref().is_some_and(|rules| !rules.accept(value))
    }

    pub fn gave_up(&self) -> bool {
        self.rules.as_ref().is_some_and(|rules| rules.progress.gave_up.get())
    }

    /// Why `value`, which is in range, cannot come next. The budget is not its concern.
    pub fn violation(&self, value: i64) -> Option<String> {
        if let Some(fault) = self.misarrangement(value) {
            return Some(fault.to_owned());
        }
        let rules = self.rules.as_ref().filter(|rules| !rules.accept(value))?;
        Some(format!("is such that {}", rules.broken_by(value)?))
    }

    fn misarrangement(&self, value: i64) -> Option<&'static str> {
        if self.is_used(value) {
            return Some("repeats an earlier value");
        }
        if self.allowed().contains(value) {
            return None;
        }
        Some(match self.arrangement.order {
            _ if self.arrangement.distinct && self.last == Some(value) => "repeats the value before it",
            Order::Ascending if self.last > Some(value) => "is less than the value before it",
            Order::Descending if self.last.is_some_and(|last| last < value) => "is greater than the value before it",
            Order::Ascending | Order::Descending => "leaves too few values for those after it",
            Order::Any => "leaves no room for a letter that must appear once",
            Order::Parents => "is not an earlier vertex",
            Order::Balanced if value == 0 => "opens a bracket too many",
            Order::Balanced => "closes nothing",
            Order::Numeral { .. } => "is a leading zero",
        })
    }

    /// The values that can come next, simplest first, or only those `after` one.
    pub fn options(&self, after: Option<i64>) -> impl Iterator<Item = i64> {
        let range = self.allowed();
        let rules = self.rules.as_ref().map(|rules| (&rules.progress, rules.demand()));
        let successor = move |after| {
            let Some((progress, demand)) = &rules else { return range.successor(after) };
            let (up, down) = range.beyond(after);
            let sides =
                [(up, up.lo, up.hi), (down, down.hi, down.lo)].into_iter().filter(|(side, ..)| !side.is_empty());
            sides
                .filter_map(|(_, from, to)| progress.first(demand, from, to, |_| true))
                .min_by_key(|&value| rank(value))
        };
        let values = std::iter::successors(successor(after.or(self.exhausted)), move |&value| successor(Some(value)));
        values.filter(|&value| !self.is_used(value))
    }

    pub fn push(&mut self, value: i64) {
        if let Some(rules) = &mut self.rules {
            rules.push(value);
        }
        self.index += 1;
        self.last = Some(value);
        self.total += i128::from(value);
        let Arrangement { order, distinct, once } = self.arrangement;
        if order == Order::Any && (distinct || self.range.hi.abs_diff(value) < once as u64) {
            self.used.insert(value);
            while let Some(next) = self.range.successor(self.exhausted).filter(|&next| self.is_used(next)) {
                self.exhausted = Some(next);
            }
        }
    }

    /// A value near `wanted` that can come next.
    pub fn nearest(&self, wanted: i64) -> Option<i64> {
        let value = self.allowed().nearest(wanted);
        match &self.rules {
            Some(rules) if !self.is_used(value) || self.allowed().is_empty() => {
                rules.near(self.allowed(), value, |value| !self.is_used(value))
            }
            _ if self.is_used(value) => self.options(None).next(),
            _ => Some(value),
        }
    }

    /// Appends `items`, first changing each that cannot come next. `None` if nothing can.
    pub fn repair(&mut self, items: &mut [i64]) -> Option<()> {
        for item in items {
            *item = self.nearest(*item)?;
            self.push(*item);
        }
        Some(())
    }
}

/// Scales down how far the items are above `lo`, if that comes to more than `spare` in all.
pub fn scale_down(items: &mut [i64], lo: i64, spare: i128) {
    let excess: i128 = items.iter().map(|&item| i128::from(item.abs_diff(lo))).sum();
    if excess <= spare.max(0) {
        return;
    }
    // Carrying each remainder on makes the total exact.
    let mut carried = 0;
    for item in items {
        let share = i128::from(item.abs_diff(lo)).saturating_mul(spare.max(0)).saturating_add(carried);
        (*item, carried) = (lo.wrapping_add((share / excess) as i64), share % excess);
    }
}
