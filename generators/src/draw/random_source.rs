//! The source of random values.

use super::lists;
use super::manner::Manner;
use super::reuse::EarlierList;
use super::styles::{Spread, Style};
use crate::expr::{Expr, Op};
use crate::model::{Id, Kind, MAX_VALUES, Model, Role};
use crate::random::Random;
use crate::range::Range;
use crate::sequence::{Order, Sequence, scale_down};
use crate::solver::{Direction, Goal};
use crate::source::{Context, MAX_REDRAWS, Run, Source, Step, dead_end};
use crate::structures::relations::foresight::Later;

/// After so many refused proposals, a search is not made for every value.
const MAX_REFUSALS: usize = 8;

/// The latest value that a node had to search for, and about how many proposals in a row were refused.
#[derive(Clone, Copy, Default)]
struct Found {
    value: i64,
    refusals: usize,
}

/// The state of one repeat.
#[derive(Clone, Copy, Default)]
struct RepeatState {
    index: usize,
    count: usize,
    /// The repetition that meets the goal, if the goal is inside.
    goal_index: usize,
    /// What the counts inside should not exceed.
    max_count: u64,
    /// How far the values of distinct lines spread, once they have had to.
    radius: u64,
}

pub struct RandomSource<'a, 'd> {
    model: &'a Model,
    rng: &'d mut Random,
    size: u64,
    goal: Option<Goal<'a>>,
    /// Values that matter to others are as low as they can be.
    pub plain: bool,
    /// Counts outside repeats are as great as they can be.
    fills_counts: bool,
    /// How far above its least a value may be on which counts depend. One that only bounds them is not held by the size.
    sizing_width: u64,
    pub must_stop: &'d dyn Fn() -> bool,
    /// A spread for all fields, so that their values meet.
    shared_spread: Option<Spread>,
    earlier_list: Option<EarlierList>,
    styles: Vec<Option<Style>>,
    repeats: Vec<RepeatState>,
    /// The innermost repeat around each node.
    parents: Vec<Option<Id>>,
    /// For each node that is arranged across lines, its values still to come, last first.
    planned: Vec<Vec<i64>>,
    /// Seeds how often each branch of a choice is taken.
    branch_weights: u64,
    /// By node. Only formats with derived values have these.
    found: Vec<Found>,
    /// Whether an earlier attempt came to a dead end.
    pub is_retry: bool,
    /// By structure, the values that an earlier array has made room for.
    foreseen: Vec<Option<Vec<i64>>>,
}

impl<'a, 'd> RandomSource<'a, 'd> {
    pub fn new(model: &'a Model, rng: &'d mut Random, size: u64, goal: Option<Goal<'a>>) -> Self {
        let nodes = model.nodes.len();
        RandomSource {
            model,
            size,
            goal,
            plain: false,
            fills_counts: false,
            sizing_width: u64::MAX,
            must_stop: &|| false,
            shared_spread: rng.one_in(2).then(|| Spread::random(rng, size)),
            earlier_list: rng.one_in(4).then(EarlierList::default),
            styles: vec![None; nodes],
            repeats: vec![RepeatState::default(); nodes],
            parents: (0..nodes).map(|id| Some(model.repeats_around(id).last()?.0)).collect(),
            planned: vec![Vec::new(); nodes],
            branch_weights: if rng.one_in(2) { 0 } else { rng.up_to(u64::MAX) },
            found: vec![
                Found::default();
                if model.nodes.iter().any(|node| node.origin().is_some()) { nodes } else { 0 }
            ],
            is_retry: false,
            foreseen: vec![None; model.structures.len()],
            rng,
        }
    }

    pub fn take_on(&mut self, manner: Manner) {
        if manner == Manner::Styled {
            return;
        }
        let fills_counts = manner == Manner::Uniform || (manner == Manner::Extreme && self.rng.one_in(2));
        (self.earlier_list, self.branch_weights, self.fills_counts) = (None, 0, fills_counts);
        if manner != Manner::Uniform {
            self.sizing_width = self.size.saturating_add(1);
        }
        let spreads = manner.spreads(self.model, self.size, self.rng);
        self.styles = spreads.into_iter().map(|spread| Some(Style::scattered(spread))).collect();
    }

    fn style(&mut self, id: Id) -> (&mut Style, &mut Random) {
        let style = self.styles[id].get_or_insert_with(|| {
            let is_text = self.model.nodes[id].values().is_some_and(|values| values.symbols.is_some());
            let spread = self.shared_spread.unwrap_or_else(|| match is_text && self.rng.one_in(3) {
                true => Spread::Small(self.rng.pick(&[1, 1, 2])),
                false => Spread::random(self.rng, self.size),
            });
            Style::random(self.rng, spread, self.size)
        });
        (style, self.rng)
    }

    /// The repeats around a node, innermost first.
    fn around(&self, id: Id) -> impl Iterator<Item = (Id, RepeatState)> {
        std::iter::successors(self.parents[id], |&inner| self.parents[inner]).map(|id| (id, self.repeats[id]))
    }

    /// Gives the solver the goal if it is due at `id`, and says whether values here must be
    /// the least possible.
    #[inline]
    fn update_goal(&self, context: &mut Context<'a>, id: Id) -> bool {
        let waiting = || self.around(id).find(|(_, state)| state.index < state.goal_index);
        let unmet = |goal: &Goal| i128::from(context.size) < goal.within.lo;
        // A count that is derived is no longer open to choice once what it is derived from has been read.
        let is_open = |goal: &Goal| {
            let is_settled =
                |used: Id| matches!(&self.model.nodes[used].kind, Kind::Derived(_, it) if it.known_from <= id);
            self.found.is_empty() || !goal.expr.variables().into_iter().any(is_settled)
        };
        context.solver.goal = self.goal.filter(unmet).filter(|_| waiting().is_none()).filter(is_open);
        let is_saving = !self.model.sums.is_empty() && waiting().is_some_and(|(repeat, _)| self.model.has_sum(repeat));
        let must_vary = || self.around(id).any(|(_, state)| state.radius > 0);
        (self.plain || is_saving || context.value_count > MAX_VALUES) && !must_vary()
    }

    fn fill(&mut self, id: Id, sequence: &Sequence, items: &mut Vec<i64>) {
        let sharing = self.around(id).filter(|&(repeat, _)| self.model.has_sum(repeat));
        let lists_left = sharing.map(|(_, state)| state.count - state.index).fold(1, usize::saturating_mul);
        let earlier_list = self.earlier_list.as_ref().filter(|_| sequence.is_free());
        if earlier_list.is_some_and(|earlier_list| earlier_list.list(self.rng, sequence.range, sequence.len, items)) {
            return;
        }
        let (style, rng) = self.style(id);
        lists::fill(rng, style, sequence, lists_left, items);
        lists::fit_to_rules(self.rng, sequence, items, self.must_stop);
        if let Some(earlier_list) = &mut self.earlier_list {
            earlier_list.remember(items);
        }
    }

    /// The next of the values that the node `id` has across lines, which are drawn all at once.
    fn next_planned(&mut self, id: Id, sequence: &Sequence) -> i64 {
        if self.planned[id].is_empty() {
            let mut items = Vec::new();
            self.fill(id, sequence, &mut items);
            items.reverse();
            self.planned[id] = items;
        }
        self.planned[id].pop().unwrap_or_default()
    }

    /// The next value of the node `id` if a structure plans it, and whether nothing else could object to the value.
    #[inline(always)]
    fn drawn_by_structure(&mut self, context: &mut Context<'a>, id: Id) -> Step<Option<(i64, bool)>> {
        let (model, Some((placed, active))) = (self.model, context.planner(id)) else { return Ok(None) };
        let is_untied = |&member: &Id| {
            let node = &model.nodes[member];
            let is_plain = node.arrangement() == Default::default() && node.rules().is_empty();
            let is_summed = model.sums.iter().any(|sum| sum.node == member);
            // What is not planned only watches the ends of edges.
            let is_vertex = matches!(node.kind, Kind::Vertex(_));
            let has_a_say = |&&index: &&usize| !is_vertex || model.structures[index].structure.is_planned();
            let is_alone = node.structures().iter().filter(has_a_say).count() == 1;
            let is_bound = node.count().is_none() && (node.usage.role != Role::Free || !node.conditions.is_empty());
            let is_heeded = placed.structure.heeds_conditions() && node.usage.role != Role::Sizing;
            matches!(node.kind, Kind::Length(_)) || ((is_heeded || (is_plain && !is_bound)) && !is_summed && is_alone)
        };
        let value = active.planned(|active| {
            active.is_trusted = placed.members.iter().all(is_untied);
            match model.nodes[id].usage.planner.and_then(|index| self.foreseen[index].take()) {
                Some(mut values) => active.instance.repair(&mut values).then_some(values),
                None => active.instance.draw(self.rng),
            }
        })?;
        Ok(Some((value, active.is_trusted)))
    }

    /// Whether the goal is a count that is taken from the items of the node `id`. If so, they now answer for it.
    fn takes_goal(&mut self, id: Id) -> bool {
        let node = &self.model.nodes[id];
        let is_source = node.usage.role == Role::Sizing && node.tabled_after().is_some();
        let counts = |goal: &mut Goal| {
            let used = goal.expr.variables();
            self.model.derived_from(id).any(|(derived, _)| used.contains(&derived))
        };
        is_source && self.goal.take_if(counts).is_some()
    }

    /// Makes the total as great as it can be, if that is a count. Otherwise one item, to which the others give way.
    fn raise(&mut self, id: Id, sequence: &Sequence, items: &mut [i64]) {
        let Range { lo, hi } = sequence.range;
        let is_summed = self.model.derived_from(id).any(|(_, expr)| matches!(expr, Expr::Fold(Op::Add, _)));
        if let Some(budget) = sequence.budget.filter(|_| is_summed) {
            let above_lo = |total: i128| total - items.len() as i128 * i128::from(lo);
            let (spare, mut lacking) =
                (above_lo(budget), budget - items.iter().map(|&it| i128::from(it)).sum::<i128>());
            for item in items.iter_mut() {
                let step = lacking.clamp(0, hi.abs_diff(*item).into());
                (*item, lacking) = (item.wrapping_add(step as i64), lacking - step);
            }
            return scale_down(items, lo, spare);
        }
        let place = match sequence.arrangement.order {
            Order::Ascending => items.len() - 1,
            Order::Descending => 0,
            _ => self.rng.below(items.len()),
        };
        let Some(budget) = sequence.budget else {
            if !items.contains(&hi) {
                items[place] = hi;
            }
            return;
        };
        let spare = budget - items.len() as i128 * i128::from(lo);
        let own = spare.clamp(0, sequence.range.width().into());
        items[place] = lo;
        scale_down(items, lo, spare - own);
        items[place] = lo.wrapping_add(own as i64);
    }

    /// Where few values pass a look-up, as in a grid with one free cell, searches are long. So the more often proposals
    /// have been refused, the likelier the latest value found is taken again.
    fn repeated_value(&mut self, context: &mut Context<'a>, id: Id, range: Range) -> Option<i64> {
        let &Found { value, refusals } = self.found.get(id).filter(|found| found.refusals > MAX_REFUSALS)?;
        let is_taken = !self.rng.one_in((refusals - MAX_REFUSALS).pow(2)) && range.contains(value);
        (is_taken && context.solver.allows(id, value)).then_some(value)
    }

    /// For a scalar that a condition looks for in a collection. Chance would seldom hit a member, and a search for a
    /// value that is none may be long.
    #[inline]
    fn sought_value(&mut self, context: &mut Context<'a>, id: Id, range: Range, wanted: i64) -> Option<i64> {
        self.model.nodes[id].usage.is_looked_up.then_some(())?;
        let member = context.solver.member_near(id, wanted)?;
        let first = if self.rng.one_in(2) { [wanted, member] } else { [member, wanted] };
        let anywhere = std::iter::repeat_with(|| self.rng.within(range)).take(MAX_REFUSALS);
        let mut values = first.into_iter().chain(anywhere).chain([range.hi, range.lo]);
        values.find(|&value| range.contains(value) && context.solver.allows(id, value))
    }

    /// A value for the scalar `id` that may yet prove impossible.
    fn propose(&mut self, id: Id, range: Range) -> i64 {
        let node = &self.model.nodes[id];
        let state = self.parents[id].map(|repeat| self.repeats[repeat]);
        if node.usage.role != Role::Sizing || node.usage.measure.is_some() {
            if let Some(value) =
                self.earlier_list.as_ref().and_then(|earlier_list| earlier_list.scalar(self.rng, range))
            {
                return value;
            }
            let (style, rng) = self.style(id);
            return style.scalar(rng, range, state.map_or((0, 1), |state| (state.index, state.count)));
        }
        let max_count = state.map_or(u64::MAX, |state| state.max_count);
        let width = range.width().min(self.sizing_width).min(if max_count < self.size { max_count } else { u64::MAX });
        let offset = match self.rng.below(8) {
            _ if self.fills_counts && state.is_none() => width,
            0..3 => width,
            3 => 0,
            4 | 5 => self.rng.scaled(width),
            _ => self.rng.up_to(width),
        };
        range.lo.wrapping_add_unsigned(offset)
    }
}

impl<'a> Source<'a> for RandomSource<'a, '_> {
    fn scalar(&mut self, context: &mut Context<'a>, id: Id, range: Range) -> Step<i64> {
        if range.is_empty() {
            return Err(dead_end());
        }
        if let Some((value, is_trusted)) = self.drawn_by_structure(context, id)? {
            if is_trusted {
                return Ok(value);
            }
            // The walk moves both ends of such an edge at once.
            if self.model.has_tied_ends(id) {
                self.update_goal(context, id);
                return Ok(value);
            }
            return context.nearest(id, range, value);
        }
        if let Some(column) = &context.columns[id] {
            let wanted = if self.plain { range.lo } else { self.next_planned(id, column) };
            self.update_goal(context, id);
            return context.nearest(id, range, wanted);
        }
        if !self.model.nodes[id].structures().is_empty() {
            let wanted = if self.rng.one_in(2) { self.rng.within(range) } else { self.propose(id, range) };
            self.update_goal(context, id);
            let wanted = self.sought_value(context, id, range, wanted).unwrap_or(wanted);
            return context.nearest(id, range, wanted);
        }
        if self.model.nodes[id].usage.role == Role::Free {
            return Ok(self.propose(id, range));
        }
        if self.takes_goal(id) {
            self.update_goal(context, id);
            return context.nearest(id, range, range.hi);
        }
        let lowest_only = self.update_goal(context, id);
        if !lowest_only {
            if let Some(value) = self.repeated_value(context, id, range) {
                return Ok(value);
            }
            let value = self.propose(id, range);
            if context.solver.allows(id, value) {
                self.found.get_mut(id).into_iter().for_each(|found| found.refusals /= 2);
                return Ok(value);
            }
        }
        if (self.must_stop)() {
            return Err(dead_end());
        }
        let solver = &mut context.solver;
        if self.model.nodes[id].usage.is_looked_up && !lowest_only {
            let (anywhere, direction) = (self.rng.within(range), self.rng.pick(&[Direction::Up, Direction::Down]));
            let value = solver.near(id, range, anywhere, direction).ok_or_else(dead_end)?;
            self.found[id] = Found { value, refusals: self.found[id].refusals + 1 };
            return Ok(value);
        }
        let lo = solver.first(id, range, Direction::Up).ok_or_else(dead_end)?;
        if lowest_only {
            return Ok(lo);
        }
        let possible = Range::new(lo, solver.first(id, range, Direction::Down).unwrap_or(lo));
        let value = self.propose(id, possible);
        let direction = self.rng.pick(&[Direction::Up, Direction::Down]);
        Ok(solver.near(id, possible, value, direction).unwrap_or(lo))
    }

    fn list(&mut self, context: &mut Context<'a>, Run { id, sequence, len }: Run, items: &mut Vec<i64>) -> Step<()> {
        if context.planner(id).is_some() {
            for _ in 0..len {
                items.extend(self.drawn_by_structure(context, id)?.map(|(value, _)| value));
            }
        } else if self.model.nodes[id].across().is_some() {
            items.extend((0..len).map(|_| self.next_planned(id, sequence)));
        } else if len > 0 {
            self.fill(id, sequence, items);
            if self.takes_goal(id) {
                self.raise(id, sequence, items);
            }
        }
        if let Some(later) = Later::of(self.model, id).filter(|later| len > 0 && (self.is_retry || later.is_crowded()))
        {
            let plan = self.foreseen[later.index].take();
            self.foreseen[later.index] = later.make_room(&context.solver, self.rng, items, plan);
        }
        Ok(())
    }

    fn choice(&mut self, context: &mut Context<'a>, id: Id) -> Step<usize> {
        let model = self.model;
        let lowest_only = self.update_goal(context, id);
        let count = model.children(id).count();
        if let Some(goal) = context.solver.goal
            && let Some(index) = model.children(id).position(|branch| model.encloses(branch, goal.node))
        {
            return Ok(index);
        }
        // Each branch is up to 8 times as rare as the others.
        let first = loop {
            let index = self.rng.below(count);
            let rarity_bits = (self.branch_weights >> (2 * index % 64)) & 3;
            if self.rng.one_in(1 << rarity_bits) {
                break index;
            }
        };
        let branches = || model.children(id).enumerate();
        let mut order = branches().skip(first).chain(branches());
        // A branch that adds to a sum may take what the solver has counted on.
        let without_sums = branches().filter(|&(_, branch)| lowest_only && !model.has_sum(branch));
        let found = without_sums.chain(&mut order).find(|&(_, branch)| context.allows_branch(branch));
        Ok(found.ok_or_else(dead_end)?.0)
    }

    fn retries(&mut self, id: Id, failures: usize) -> bool {
        self.earlier_list = None;
        let state = &mut self.repeats[id];
        // Spreading only as far as is needed keeps the lines close to one another.
        if state.radius == 0 || failures.is_multiple_of(4) {
            state.radius = state.radius.saturating_add(state.radius / 2 + 1);
            state.max_count = if self.plain { state.radius } else { state.max_count.max(state.radius) };
            self.styles[id..self.model.nodes[id].end].fill(Some(Style::scattered(Spread::Small(state.radius))));
        }
        // The last of all possible lines takes about `count` tries to find.
        failures < 16 * state.count + 500 && !(self.must_stop)()
    }

    fn must_stop(&self) -> bool {
        (self.must_stop)()
    }

    fn redraws(&mut self, failures: usize) -> bool {
        failures < MAX_REDRAWS && !(self.must_stop)()
    }

    fn repetition(&mut self, _: &mut Context<'a>, id: Id, index: usize, count: usize) {
        self.repeats[id].index = index;
        // A collection that has grown for half of the lines may then be emptied.
        if index > 0 && index == count / 2 && !self.found.is_empty() && self.rng.one_in(2) {
            self.branch_weights = !self.branch_weights;
        }
        if index > 0 {
            return;
        }
        let outer = self.parents[id].map_or(self.size, |outer| self.repeats[outer].max_count);
        let even = (outer / count as u64).max(2);
        // Many large repetitions are slow to run, so they are rare unless a sum bounds them.
        let has_sum = self.model.has_sum(id);
        let full = count <= 3 || self.rng.one_in(if has_sum { 3 } else { 16 });
        let max_count = if full { outer } else { self.rng.pick(&[2, 6, even, even.saturating_mul(2)]) };
        let holds_goal = self.goal.is_some_and(|goal| self.model.encloses(id, goal.node));
        let late = holds_goal && (!has_sum || self.rng.one_in(4));
        let goal_index = if late { self.rng.below(count) } else { 0 };
        self.repeats[id] = RepeatState { index, count, goal_index, max_count, radius: 0 };
    }
}
