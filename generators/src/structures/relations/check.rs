//! Holds items to their relations as they come.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::sheet::{Breach, Sheet, View};
use super::{Formula, draw, search};
use crate::expr::{Expr, Op, Span};
use crate::model::Id;
use crate::random::Random;
use crate::range::{Range, rank};
use crate::source::Step;
use crate::structure::Instance;

/// The sheet's cells are those so far.
pub struct Progress<'a> {
    sheet: Sheet<'a>,
    /// For each total, what the finished places have added, and all that another may add.
    tallies: Vec<(i128, Span)>,
    /// For each group, the values that may not come again. They are noted once the first value comes.
    used: OnceCell<Vec<FxHashSet<i64>>>,
    /// The constraints on totals, with what they say of earlier nodes worked out.
    totals: OnceCell<Vec<Expr>>,
}

fn fault(Breach { formula, position: [i, j], .. }: Breach) -> String {
    let at = [("i", i), ("j", j)].into_iter().filter(|&(_, value)| value > 0);
    let at: Vec<_> = at.map(|(name, value)| format!("{name} = {value}")).collect();
    let cause = formula.cause.as_deref().unwrap_or_default();
    if at.is_empty() { cause.into() } else { format!("{cause} for {}", at.join(", ")) }
}

impl Sheet<'_> {
    /// What is wrong with the whole, and could not be told as its cells came.
    pub fn late_fault(&self) -> Option<String> {
        let view = View::of(0..self.cells.len());
        let is_late = |formula: &Formula| formula.cause.is_some() && !formula.is_anchored;
        let cells = (0..self.cells.len()).filter(|_| self.conditions.iter().any(|located| is_late(located.formula)));
        let mut broken = cells.filter_map(|cell| self.broken(cell, &view, is_late)).map(fault);
        let is_false = |condition| self.value(condition, [0; 2], &view).is_some_and(|truth| truth.hi <= 0);
        let mut totals = self.relations.totals.iter().filter(|total| total.cause.is_some());
        broken.next().or_else(|| totals.find(|total| is_false(&total.condition))?.cause.clone())
    }
}

impl<'a> Progress<'a> {
    pub fn new(sheet: Sheet<'a>) -> Self {
        let tallies = (0..sheet.weights.len()).map(|total| (0, sheet.any_weight(total).hull(Span::point(0)))).collect();
        Progress { sheet, tallies, used: OnceCell::new(), totals: OnceCell::new() }
    }

    fn used(&self) -> &[FxHashSet<i64>] {
        self.used.get_or_init(|| self.sheet.relations.groups.iter().map(|it| self.sheet.taken(it).collect()).collect())
    }

    /// The cause of a group in which the value would repeat another.
    fn repeats(&self, member: Id, value: i64) -> Option<&str> {
        let mut groups = self.sheet.relations.groups.iter().zip(self.used());
        groups.find(|(group, used)| group.members.contains(&member) && used.contains(&value))?.0.cause.as_deref()
    }

    fn view(&self, values: Span) -> View {
        let cell = self.sheet.cells.len();
        self.sheet.trying(View::of(0..cell), cell, values)
    }

    /// Whether the conditions and the totals may yet hold with one of the values in the next cell.
    fn may_take(&self, values: Span) -> bool {
        let (sheet, view) = (&self.sheet, self.view(values));
        let (cell, place) = (sheet.cells.len(), sheet.place(sheet.cells.len()));
        let total = |(total, &(tally, each)): (usize, &(i128, Span))| {
            if !sheet.weights[total].formula.is_anchored {
                return Span::at_least(i128::MIN);
            }
            let times = |places: usize| {
                Op::Mul.apply(each, Span::point((places * sheet.weights[total].formula.anchors.len()) as i64))
            };
            let own = if sheet.place(cell + 1) > place { sheet.weight(total, place, &view) } else { times(1) };
            Op::Add.apply(Op::Add.apply(Span::point(tally), own), times(sheet.places - place - 1))
        };
        let totals: Vec<Span> = self.tallies.iter().enumerate().map(total).collect();
        let worked_out = || sheet.relations.totals.iter().map(|it| sheet.with_earlier_leaves(&it.condition)).collect();
        sheet.may_hold(cell, &view)
            && self.totals.get_or_init(worked_out).iter().all(|it| sheet.truth_of_totals(it, &totals, None).hi > 0)
    }
}

impl Instance for Progress<'_> {
    fn push(&mut self, member: Id, value: i64) -> Step<()> {
        if let Some(cause) = self.repeats(member, value) {
            return Err(format!("{cause}: a value of {} repeats an earlier one", self.sheet.model.nodes[member].name));
        }
        let groups = self.sheet.relations.groups.iter().zip(self.used.get_mut().into_iter().flatten());
        let own = groups.filter(|(group, _)| group.cause.is_some() && group.members.contains(&member));
        own.for_each(|(_, used)| _ = used.insert(value));
        self.sheet.cells.push(value);
        let (sheet, cell) = (&self.sheet, self.sheet.cells.len() - 1);
        let view = View::of(0..cell + 1);
        if let Some(breach) = sheet.broken(cell, &view, |formula| formula.cause.is_some()) {
            return Err(fault(breach));
        }
        for (total, (tally, _)) in self.tallies.iter_mut().enumerate().filter(|_| sheet.column(cell + 1) == 0) {
            *tally = tally.saturating_add(sheet.weight(total, sheet.place(cell), &view).lo);
        }
        Ok(())
    }

    fn finish(&mut self) -> Step<()> {
        self.sheet.late_fault().map_or(Ok(()), |fault| Err(format!("before this line, {fault}")))
    }

    fn allows(&self, member: Id, value: i64) -> bool {
        self.repeats(member, value).is_none() && self.may_take(Span::point(value))
    }

    fn after(&self, _: Id, range: Range, refused: i64) -> Option<i64> {
        let (up, down) = range.beyond(Some(refused));
        let sides = [(up, up.lo, up.hi), (down, down.hi, down.lo)].into_iter().filter(|(side, ..)| !side.is_empty());
        let first =
            |(_, from, to): (Range, i64, i64)| search::first(from.into(), to.into(), |it| self.may_take(it), |_| true);
        sides.filter_map(first).map(|value| value as i64).min_by_key(|&value| rank(value))
    }

    fn draw(&mut self, rng: &mut Random) -> Option<Vec<i64>> {
        let is_drawn = draw::draw(&mut self.sheet, rng);
        Some(std::mem::take(&mut self.sheet.cells)).filter(|_| is_drawn)
    }

    fn repair(&mut self, values: &mut [i64]) -> bool {
        self.sheet.cells =
            values.iter().enumerate().map(|(cell, &value)| self.sheet.range(cell).nearest(value)).collect();
        let is_repaired = draw::repair(&mut self.sheet);
        values.copy_from_slice(&std::mem::take(&mut self.sheet.cells));
        is_repaired
    }

    fn taken(&self) -> usize {
        self.used().iter().map(FxHashSet::len).sum()
    }
}
