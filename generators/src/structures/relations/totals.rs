//! Brings totals within their bounds during a sweep. Each place takes its share of the change, and passes on what it
//! cannot take, so that the change is spread over all the cells.

use super::draw::Sweeps;
use super::search;
use super::sheet::{Sheet, View};
use crate::expr::{Op, Span};

/// In a range of up to so many values, each is tried.
const FEW: u64 = 32;
/// Further than any total goes, and far from overflowing.
const FAR: i128 = 1 << 120;

pub struct Totals(Vec<Total>);

struct Total {
    /// Of the places passed as they are now, and of the others as they were.
    value: i128,
    /// What each place added before the sweep.
    weights: Vec<i128>,
    /// Where it is to end.
    goal: Span,
    /// How far above the goal it may still be, or below if this is negative.
    excess: i128,
    /// The weight at which a place could give no more, and how much those still to come could give in all.
    extreme: i128,
    room: i128,
    /// What the place being passed may weigh.
    wanted: Span,
}

fn tame(span: Span) -> Span {
    Span::new(span.lo.clamp(-FAR, FAR), span.hi.clamp(-FAR, FAR))
}

impl Total {
    fn room_at(&self, place: usize) -> i128 {
        ((self.weights[place] - self.extreme) * self.excess.signum()).max(0)
    }
}

/// The weight of a place, which is kept small enough for millions to be added up.
#[inline(always)]
fn weight(sheet: &Sheet, total: usize, place: usize, view: &View) -> Span {
    let Span { lo, hi } = sheet.weight(total, place, view);
    Span::new(lo.clamp(-FAR >> 26, FAR >> 26), hi.clamp(-FAR >> 26, FAR >> 26))
}

impl Totals {
    pub fn measure(sweeps: &Sweeps) -> Totals {
        let (sheet, stride) = (&*sweeps.sheet, sweeps.sheet.members.len());
        let total = |total: usize| {
            let at =
                |place: usize| weight(sheet, total, place, &sweeps.passed(place * stride..(place + 1) * stride)).lo;
            let (weights, any): (Vec<i128>, _) = ((0..sheet.places).map(at).collect(), Span::new(-FAR, FAR));
            Total { value: weights.iter().sum(), weights, goal: any, excess: 0, extreme: 0, room: 0, wanted: any }
        };
        Totals((0..sheet.weights.len()).map(total).collect())
    }

    fn values(&self) -> Vec<Span> {
        self.0.iter().map(|total| Span::point(total.value)).collect()
    }

    pub fn hold(&self, sheet: &Sheet) -> bool {
        let (values, view) = (self.values(), View::of(0..sheet.len()));
        sheet.relations.totals.iter().all(|it| sheet.truth_of_totals(&it.condition, &values, Some(&view)).lo > 0)
    }

    /// Gives each total the nearest stretch of values that its constraints allow. A `bold` draw may aim further in.
    pub fn aim(&mut self, sweeps: &mut Sweeps, is_bold: bool) {
        let (sheet, mut values) = (&*sweeps.sheet, self.values());
        for (index, total) in self.0.iter_mut().enumerate().rev() {
            let formula = &sheet.weights[index].formula.expr;
            let own = sheet.relations.totals.iter().filter(|it| it.condition.parts().contains(&formula));
            let own: Vec<_> = own.map(|it| sheet.with_other_leaves(&it.condition)).collect();
            let truth = |span: Span| {
                let mut values = values.clone();
                values[index] = span;
                let truths = own.iter().map(|condition| sheet.truth_of_totals(condition, &values, None));
                truths.fold(Span::point(1), |all, truth| Op::And.apply(all, truth))
            };
            let each = tame(sheet.any_weight(index));
            let all = tame(Op::Mul.apply(each.hull(Span::point(0)), Span::point(sheet.places as i64)))
                .hull(Span::point(total.value));
            let fits = |value| truth(Span::point(value)).lo > 0;
            let Some(target) = search::nearest(all, total.value, |span| truth(span).hi > 0, fits) else { continue };
            let end = |to: i128| {
                let breaks = search::first(target, to, |span| truth(span).lo <= 0, |_| true);
                breaks.map_or(to, |beyond| beyond + target.cmp(&beyond) as i128)
            };
            total.goal = Span::new(end(all.lo), end(all.hi));
            if target != total.value && is_bold && sweeps.is_drawing && sweeps.rng.one_in(2) {
                let further = i128::from(
                    sweeps.rng.up_to((total.goal.hi - total.goal.lo).min(target.abs()).min(u64::MAX.into()) as u64),
                );
                total.goal = Span::point(target + further * target.cmp(&total.value) as i128);
            }
            values[index] = Span::point(total.value.clamp(total.goal.lo, total.goal.hi));
            total.excess = total.value - values[index].lo;
            total.extreme = (if total.excess > 0 { each.lo } else { each.hi }).clamp(-FAR >> 26, FAR >> 26);
            total.room = (0..sheet.places).map(|place| total.room_at(place)).sum();
        }
    }

    /// Changes the cells of the place, so that it takes its share.
    pub fn pass(&mut self, sweeps: &mut Sweeps, place: usize) {
        for total in &mut self.0 {
            let room = total.room_at(place);
            if room > 0 {
                // Rounding at random picks the places of a count.
                let chance = sweeps.rng.up_to((1 << 20) - 1) as f64 / f64::from(1 << 20);
                let share = (total.excess.abs() as f64 * (room as f64 / total.room as f64) + chance) as i128;
                let share = if room == total.room { total.excess.abs() } else { share.min(total.excess.abs()) };
                total.room -= room;
                total.excess -= share * total.excess.signum();
            }
            total.value -= total.weights[place];
            let allowed = Span::new(total.goal.lo + total.excess.min(0), total.goal.hi + total.excess.max(0));
            total.wanted = Span::new(allowed.lo - total.value, allowed.hi - total.value);
        }
        let stride = sweeps.sheet.members.len();
        let view = sweeps.passed(place * stride..(place + 1) * stride);
        let (mut miss, first) =
            (self.miss(sweeps.sheet, place, &view), if stride > 1 { sweeps.rng.below(stride) } else { 0 });
        for column in (first..stride).chain(0..first) {
            if miss > 0 {
                miss = self.improve(sweeps, place * stride + column, view, miss);
            }
        }
        for (index, total) in self.0.iter_mut().enumerate() {
            total.value += weight(sweeps.sheet, index, place, &view).lo;
        }
    }

    /// How far the weights of the place are at least from what they may be.
    fn miss(&self, sheet: &Sheet, place: usize, view: &View) -> i128 {
        let miss = |(index, total): (usize, &Total)| {
            let own = weight(sheet, index, place, view);
            (own.lo - total.wanted.hi).max(total.wanted.lo - own.hi).max(0)
        };
        self.0.iter().enumerate().map(miss).fold(0, i128::saturating_add)
    }

    /// Moves the cell to lessen the `miss` of its place, and returns what is left of it.
    fn improve(&self, sweeps: &mut Sweeps, cell: usize, view: View, miss: i128) -> i128 {
        let limits = sweeps.limits(cell, &view).filter(|limits| !limits.is_empty());
        let (range, value) = (limits.unwrap_or_else(|| sweeps.sheet.range(cell)), sweeps.sheet.cells[cell]);
        if range.width() == 0 && range.lo == value {
            return miss;
        }
        let start = sweeps.rng.within(range);
        let (sheet, place) = (&*sweeps.sheet, sweeps.sheet.place(cell));
        let miss_with = |values: Span| self.miss(sheet, place, &sheet.trying(view, cell, values));
        let least = miss_with(range.into());
        let mut best = (miss, value);
        // Says whether nothing could do better.
        let mut offer = |other: i64| {
            let own = if other != value && range.contains(other) { miss_with(Span::point(other)) } else { miss };
            if own < best.0 && (limits.is_some() || sweeps.fits(cell, other, view)) {
                best = (own, other);
            }
            best.0 <= least
        };
        let along_slope = || {
            let step = if value < range.hi { 1 } else { -1 };
            let slope = (miss_with(Span::point(value + step)) - miss) * i128::from(step);
            let steps = (miss + slope.abs() - 1).checked_div(slope)?;
            let beyond = (i128::from(value) - steps).clamp(range.lo.into(), range.hi.into()) as i64;
            limits.map_or_else(|| sweeps.nearest(cell, beyond, view), |_| Some(beyond))
        };
        let may = |values: Span| miss_with(values) <= least && sweeps.may_fit(cell, values, view);
        let found = || search::nearest(range.into(), start.into(), may, |other| sweeps.fits(cell, other as i64, view));
        let neighbour = sweeps.behind(cell, sheet.members.len()).filter(|_| sheet.weights.iter().any(|it| it.is_chain));
        let is_done = least >= miss || neighbour.is_some_and(&mut offer);
        let is_count = || sheet.weights.iter().any(|it| it.formula.expr.is_truth());
        // A count takes a random one of few values, and not always the nearest.
        let is_done = is_done || ((range.width() >= FEW || !is_count()) && along_slope().is_some_and(&mut offer));
        if !is_done && range.width() < FEW {
            _ = (start..=range.hi).chain(range.lo..start).any(offer);
        } else if !is_done && !found().is_some_and(|it| offer(it as i64)) {
            _ = [range.lo, range.hi].into_iter().filter_map(|end| sweeps.nearest(cell, end, view)).any(offer);
        }
        sweeps.set(cell, best.1);
        best.0
    }
}
