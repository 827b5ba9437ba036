//! What a rule about the items of a list, a column or a grid must do. `rules/` has the rules themselves.
//!
//! A rule only says what the next item must satisfy. Drawing, enumerating, validating and shrinking all follow.

use std::cell::Cell;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::expr::{Expr, Op, Span};
pub use crate::formula::Table;
use crate::random::Random;
use crate::range::{Range, least_passing};

/// Stands for the next item in what a rule demands.
pub const NEXT: Expr = Expr::Var(0);
/// How many stretches of values one search may try.
const MAX_TRIES: usize = 5000;
/// In a range narrower than this, each value is worth trying and tabulating, as each symbol is.
const NARROW: u64 = 64;

pub trait Rule: Debug + Send + Sync + RefUnwindSafe {
    /// The expressions in it.
    fn expressions(&self) -> Vec<&Expr>;

    /// What must be true of [`NEXT`]. `tally` is the total [`weight`](Self::weight) of the items so far.
    fn demand(&self, progress: &Progress, tally: i128) -> Expr;

    /// Whether the next item may have this code. It agrees with the demand, and is far quicker than making that.
    fn accepts(&self, progress: &Progress, tally: i128, code: i64) -> bool {
        self.demand(progress, tally).eval(&[Span::point(code)]).lo > 0
    }

    /// What an item adds to the tally.
    fn weight(&self, _: &Progress, _code: i64) -> i128 {
        0
    }

    /// The same rule in a form that is quicker yet, if it only bounds a total over few values.
    fn quota(&self, _: &Progress) -> Option<Quota> {
        None
    }

    /// Changes drawn items as a whole, so that the rule does not force all of the last ones.
    fn plan(&self, _: &Progress, _: &mut Random, _items: &mut [i64]) {}

    /// A C++ statement that checks it. `cause` is a string literal.
    fn cpp(&self, cause: &str) -> String;
}

/// A bound on a total over few values.
#[derive(Clone)]
pub struct Quota {
    pub bounds: Span,
    /// What each value adds, and all that any may.
    pub weights: Tabulated<i128>,
    pub each: Span,
}

/// Something for each value of a narrow range, or else for none.
#[derive(Clone)]
pub struct Tabulated<T> {
    first: i64,
    entries: Vec<T>,
}

impl<T: Copy> Tabulated<T> {
    #[inline]
    pub fn get(&self, value: i64) -> Option<T> {
        self.entries.get(value.wrapping_sub(self.first) as usize).copied()
    }
}

/// What the next item may add to the `tally`, for the later ones to be able to bring it within the `bounds`.
#[inline]
pub fn allowance(progress: &Progress, tally: i128, bounds: Span, each: Span) -> Span {
    let later = (progress.len - progress.placed.codes.len() - 1) as i128;
    Span::new(bounds.lo.saturating_sub(tally + later * each.hi), bounds.hi.saturating_sub(tally + later * each.lo))
}

/// A rule as the format has it.
#[derive(Clone, Debug)]
pub struct Stated {
    pub rule: Arc<dyn Rule>,
    /// What is wrong when it does not hold.
    pub cause: String,
    /// Its offset in the format's text.
    pub at: usize,
}

/// The items so far, and all else that rules may consult.
#[derive(Clone)]
pub struct Progress {
    pub placed: Table,
    /// How many there will be.
    pub len: usize,
    pub range: Range,
    /// The code of each symbol. It is empty for numbers.
    pub symbol_codes: Vec<i64>,
    /// Every code that an item can have lies within this.
    pub codes: Span,
    pub env: Vec<Span>,
    /// By node, the finished items that rules mention.
    pub tables: Vec<Option<Arc<Table>>>,
    /// Whether a search ended before it had tried every value.
    pub gave_up: Cell<bool>,
}

impl Progress {
    pub fn code(&self, value: i64) -> i64 {
        self.symbol_codes.get(value as usize).copied().unwrap_or(value)
    }

    fn has_few_values(&self) -> bool {
        !self.symbol_codes.is_empty() || self.range.width() < NARROW
    }

    /// It is empty unless the values are few, and fewer than the items.
    pub fn tabulate<T>(&self, entry: impl Fn(i64) -> T) -> Tabulated<T> {
        let is_worth_it = self.has_few_values() && self.range.width() < self.len as u64;
        let Range { lo, hi } = if is_worth_it { self.range } else { Range::EMPTY };
        Tabulated { first: lo, entries: (lo..=hi).map(entry).collect() }
    }

    pub fn satisfies(&self, demand: &Expr, value: i64) -> bool {
        demand.eval(&[Span::point(self.code(value))]).lo > 0
    }

    /// The first value on the way from `from` to `to` that satisfies the demand and is `wanted`.
    pub fn first(&self, demand: &Expr, from: i64, to: i64, wanted: impl Fn(i64) -> bool) -> Option<i64> {
        let at = |steps: i128| (i128::from(from) + if from <= to { steps } else { -steps }) as i64;
        let may_hold = |a: i64, b: i64| {
            !self.symbol_codes.is_empty() || demand.eval(&[Range::new(a.min(b), a.max(b)).into()]).hi > 0
        };
        let mut next = 0;
        for _ in 0..MAX_TRIES {
            next = least_passing(next, from.abs_diff(to).into(), |end| may_hold(at(next), at(end)))?;
            if self.satisfies(demand, at(next)) && wanted(at(next)) {
                return Some(at(next));
            }
            next += 1;
        }
        self.gave_up.set(true);
        None
    }

    /// Such a value within `range`, from `value` down or else up.
    pub fn near(&self, demand: &Expr, range: Range, value: i64, wanted: impl Fn(i64) -> bool) -> Option<i64> {
        let ends = [range.lo, range.hi].into_iter().filter(|_| !range.is_empty());
        ends.filter_map(|end| self.first(demand, range.nearest(value), end, &wanted)).next()
    }
}

/// Holds items to several rules, one item at a time.
#[derive(Clone)]
pub struct Rules {
    pub progress: Progress,
    /// Each with its tally.
    stated: Vec<(Stated, i128, Option<Quota>)>,
}

impl Rules {
    pub fn new(stated: &[Stated], progress: Progress) -> Self {
        let stated = stated.iter().map(|stated| (stated.clone(), 0, stated.rule.quota(&progress))).collect();
        Rules { progress, stated }
    }

    pub fn accept(&self, value: i64) -> bool {
        self.broken_by(value).is_none()
    }

    /// The cause of the first rule that `value` would break.
    pub fn broken_by(&self, value: i64) -> Option<&str> {
        let code = self.progress.code(value);
        let breaks = |(stated, tally, quota): &&(Stated, i128, Option<Quota>)| {
            let known = quota.as_ref().and_then(|Quota { bounds, weights, each }| {
                Some(allowance(&self.progress, *tally, *bounds, *each).meets(Span::point(weights.get(value)?)))
            });
            !known.unwrap_or_else(|| stated.rule.accepts(&self.progress, *tally, code))
        };
        self.stated.iter().find(breaks).map(|(stated, ..)| stated.cause.as_str())
    }

    pub fn plan(&self, rng: &mut Random, items: &mut [i64]) {
        // One plan may spoil another.
        for (stated, ..) in self.stated.iter().cycle().take(3 * self.stated.len()) {
            stated.rule.plan(&self.progress, rng, items);
        }
    }

    pub fn push(&mut self, value: i64) {
        let code = self.progress.code(value);
        for (stated, tally, quota) in &mut self.stated {
            let known = quota.as_ref().and_then(|quota| quota.weights.get(value));
            *tally = tally.saturating_add(known.unwrap_or_else(|| stated.rule.weight(&self.progress, code)));
        }
        self.progress.placed.codes.push(code);
    }

    /// All that they demand of the next item.
    pub fn demand(&self) -> Expr {
        let demands = self.stated.iter().map(|(stated, tally, _)| stated.rule.demand(&self.progress, *tally));
        demands.reduce(|all, demand| all.op(Op::And, demand)).unwrap_or(Expr::Const(1))
    }

    /// A `wanted` value of `range` that they accept, from `value` down or else up.
    pub fn near(&self, range: Range, value: i64, wanted: impl Fn(i64) -> bool) -> Option<i64> {
        let (value, fits) = (range.nearest(value), |&value: &i64| self.accept(value) && wanted(value));
        // Among many values, one is most often near another that fits.
        let are_few = self.progress.has_few_values();
        let reach = if are_few { i128::from(range.width()) } else { 1 };
        let close = range.within(i128::from(value) - reach, value.into());
        match (close.lo..=close.hi).rev().find(fits) {
            None if !are_few => self.progress.near(&self.demand(), range, value, wanted),
            None => (value..=range.hi).filter(|_| !range.is_empty()).find(fits),
            found => found,
        }
    }
}
