//! What a walk asks of whatever supplies its values.

use crate::model::{Id, Role};
use crate::range::Range;
use crate::sequence::Sequence;
use crate::solver::{Direction, Solver};
use crate::structure::{Active, Instance, Placed};

/// Values are tried one by one, so not all of them.
const TRIES: usize = 1000;
/// How many goes one repetition gets.
pub const MAX_REDRAWS: usize = 200;

/// A value, or the reason why the walk cannot go on.
pub type Step<T> = Result<T, String>;

/// The failure of a source that has no value to offer.
pub fn dead_end() -> String {
    String::new()
}

/// What a source may consult.
pub struct Context<'a> {
    pub solver: Solver<'a>,
    /// The size so far.
    pub size: u64,
    /// The number of values so far.
    pub value_count: u64,
    /// For each node that is arranged across lines, its items so far.
    pub columns: Vec<Option<Sequence>>,
    /// For each of the model's structures, its latest start.
    pub structures: Vec<Option<Active<'a>>>,
}

impl<'a> Context<'a> {
    /// A value near `wanted` that the scalar `id` can take.
    pub fn nearest(&mut self, id: Id, range: Range, wanted: i64) -> Step<i64> {
        let is_free = self.solver.model.nodes[id].usage.role == Role::Free;
        if range.is_empty() {
            return Err(dead_end());
        }
        let mut value = range.nearest(wanted);
        if !is_free {
            let inward = if value < 0 { Direction::Up } else { Direction::Down };
            value = self.solver.near(id, range, value, inward).ok_or_else(dead_end)?;
        }
        if !self.structures_allow(id, value) {
            return self.nearest_in_structures(id, range, value).ok_or_else(dead_end);
        }
        let Some(column) = self.columns[id].as_ref().filter(|column| column.refuses(value)) else {
            return Ok(value);
        };
        let options = column.nearest(value).into_iter().chain(column.options(None));
        options.take(TRIES).find(|&value| is_free || self.solver.allows(id, value)).ok_or_else(dead_end)
    }

    fn nearest_in_structures(&mut self, id: Id, range: Range, wanted: i64) -> Option<i64> {
        let Context { solver, structures, columns, value_count, .. } = self;
        let node = &solver.model.nodes[id];
        let own = || node.structures().iter().filter_map(|&index| Some(&structures[index].as_ref()?.instance));
        let candidates = own().find_map(|instance| instance.candidates(id, range, wanted)).unwrap_or_else(|| {
            let taken: usize = structures.iter().flatten().map(|active| active.instance.taken()).sum();
            let first = own().map(|instance| instance.first_free(id, range.lo)).max().unwrap_or(range.lo);
            let last = range.hi.min(range.lo.saturating_add(taken as i64));
            Box::new(scattered(range, wanted, *value_count).chain(first..=last))
        });
        let is_unused = |value| columns[id].as_ref().is_none_or(|column| !column.refuses(value));
        let fitting = candidates.filter(|&value| own().all(|instance| instance.allows(id, value)) && is_unused(value));
        fitting.take(TRIES).find(|&value| node.usage.role == Role::Free || solver.allows(id, value))
    }

    /// Whether the structures that the node `id` is a member of let this value come next.
    pub fn structures_allow(&self, id: Id, value: i64) -> bool {
        let mut own = self.solver.model.nodes[id].structures().iter().filter_map(|&it| self.structures[it].as_ref());
        own.all(|active| active.is_trusted || active.instance.allows(id, value))
    }

    /// Whether the branch `id` can be taken, as far as the solver and the structures tell.
    pub fn allows_branch(&mut self, id: Id) -> bool {
        let model = self.solver.model;
        self.solver.allows_branch(id)
            && model.children(id).all(|inner| {
                let node = &model.nodes[inner];
                let mut own = node.structures().iter().filter_map(|&index| self.structures[index].as_ref());
                own.all(|it| {
                    let range =
                        || node.usage.fixed_range.or_else(|| Some(node.field()?.values.range(&self.solver.env)));
                    range().is_none_or(|range| it.instance.may_fit(inner, range))
                })
            })
    }

    /// The structure that has words for the values of the node `id`.
    #[inline]
    pub fn speller(&self, id: Id) -> Option<&dyn Instance> {
        Some(&*self.structures[self.solver.model.speller(id)?].as_ref()?.instance)
    }

    /// The structure that plans the values of the node `id`.
    #[inline(always)]
    pub fn planner(&mut self, id: Id) -> Option<(&'a Placed, &mut Active<'a>)> {
        let model = self.solver.model;
        let index = model.nodes[id].usage.planner?;
        Some((&model.structures[index], self.structures[index].as_mut()?))
    }
}

/// Values ever further from `wanted`. Going up one by one would be quadratic where many are wanted in one place.
fn scattered(range: Range, wanted: i64, salt: u64) -> impl Iterator<Item = i64> {
    (0..192u64).map(move |step| {
        let random = (salt * 192 + step).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let offset = u128::from(wanted.abs_diff(range.lo)) + u128::from(random >> (63 - step / 3));
        range.lo.wrapping_add_unsigned((offset % (u128::from(range.width()) + 1)) as u64)
    })
}

pub trait Source<'a> {
    /// It reads text, which the walk need not write but has to check in full.
    const READS: bool = false;

    fn scalar(&mut self, context: &mut Context<'a>, id: Id, range: Range) -> Step<i64>;
    /// Appends the next `len` values of `sequence` to the empty `items`.
    fn list(&mut self, context: &mut Context<'a>, list: Run, items: &mut Vec<i64>) -> Step<()>;
    /// The index of the branch to take.
    fn choice(&mut self, context: &mut Context<'a>, id: Id) -> Step<usize>;
    /// Announces repetition `index` of `count`.
    fn repetition(&mut self, _: &mut Context<'a>, _id: Id, _index: usize, _count: usize) {}
    /// Whether to have another go at a line of the repeat `id` that equals an earlier one.
    fn retries(&mut self, _id: Id, _failures: usize) -> bool {
        false
    }
    /// Whether to have another go at a repetition that came to a dead end.
    fn redraws(&mut self, _failures: usize) -> bool {
        false
    }
    /// Whether to give up a long search.
    fn must_stop(&self) -> bool {
        false
    }
    /// For a first reading, which only finds the counts that the input does not state, those found so far.
    fn unstated_counts(&mut self) -> Option<&mut Vec<i64>> {
        None
    }
    /// Whether this [ending](crate::model::Repeat::ending) comes next.
    fn is_at(&self, _ending: &str) -> bool {
        true
    }
    fn end_line(&mut self) -> Step<()> {
        Ok(())
    }
}

/// The next `len` items of the list `id`. In a grid they are one row of the sequence.
pub struct Run<'s> {
    pub id: Id,
    pub sequence: &'s mut Sequence,
    pub len: usize,
}
