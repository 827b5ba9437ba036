//! Lists every input, size by size.
//!
//! Each input is one walk. Its decisions are recorded, and the next walk repeats them up to
//! the last one that has an alternative, like an odometer.

use std::sync::Arc;

use crate::input::Input;
use crate::model::{Id, Model, Role};
use crate::range::{Range, least_passing, predecessor, rank};
use crate::sequence::Sequence;
use crate::solver::{Direction, Goal, Solver, THOROUGH_EFFORT};
use crate::source::{Context, Run, Source, Step, dead_end};
use crate::structure::Active;
use crate::walk::walk;

/// The list ends when this many decisions in a row lead to no input, so that it never hangs.
const MAX_WASTED_DECISIONS: usize = 3_000_000;

/// How many values in a row one decision may find unfit.
const MAX_REFUSALS: usize = 100_000;

/// The inputs of a format, from [`Format::enumerate`](crate::Format::enumerate).
pub struct Inputs {
    model: Arc<Model>,
    /// The size being listed, until none is left.
    size: Option<u64>,
    max_size: u64,
    decisions: Vec<Decision>,
    gave_up: bool,
}

struct Decision {
    value: i64,
    alternative: Option<i64>,
    /// The alternative was just taken, and its own is still to be found.
    advanced: bool,
    role: Role,
    /// The least role that could improve on the walks since this decision was first made.
    /// It spares trying a billion values that cannot help.
    role_needed: Role,
}

impl Inputs {
    /// Whether no input has been skipped so far for being too hard to find.
    pub fn is_complete(&self) -> bool {
        !self.gave_up
    }

    pub(crate) fn new(model: Arc<Model>, max_size: u64) -> Self {
        Inputs {
            size: Some(model.min_size).filter(|&least| least <= max_size),
            max_size: max_size.min(model.max_size()),
            gave_up: model.sizes_are_in_doubt,
            model,
            decisions: Vec::new(),
        }
    }

    /// Moves to the next sequence of decisions, or to the next size when there is none.
    fn advance(&mut self, size: u64, mut role_needed: Role) {
        while let Some(last) = self.decisions.last_mut() {
            role_needed = role_needed.min(last.role_needed);
            if let Some(value) = last.alternative.filter(|_| last.role >= role_needed) {
                (last.value, last.advanced, last.role_needed) = (value, true, role_needed);
                return;
            }
            self.decisions.pop();
        }
        let (model, next) = (&*self.model, i128::from(size) + 1);
        let reachable = |cap: i128| {
            let mut solver = Solver::new(model, cap as u64, THOROUGH_EFFORT);
            let mut goals = model.measured.iter().map(|&(id, _)| Goal::size(model, id, next));
            goals.any(|goal| solver.exists(Some(goal)) || solver.gave_up())
        };
        self.size = least_passing(next, self.max_size.into(), reachable).map(|size| size as u64);
    }
}

impl Iterator for Inputs {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        let mut wasted = 0;
        while wasted < MAX_WASTED_DECISIONS {
            let size = self.size?;
            let mut source = DecisionSource {
                decisions: &mut self.decisions,
                position: 0,
                repeats_again: vec![false; self.model.nodes.len()],
                in_distinct_line: false,
                has_rules: self.model.has_rules(),
                gave_up: &mut self.gave_up,
                wasted: &mut wasted,
            };
            match walk(Solver::new(&self.model, size, THOROUGH_EFFORT), &mut source, None) {
                Ok(input) if input.size == size => {
                    self.advance(size, Role::Free);
                    return Some(input);
                }
                Ok(_) => self.advance(size, Role::Sizing),
                Err(_) => self.advance(size, Role::Bounding),
            }
            wasted += self.decisions.len() + 1;
        }
        (self.size, self.gave_up) = (None, true);
        None
    }
}

struct DecisionSource<'t> {
    decisions: &'t mut Vec<Decision>,
    position: usize,
    /// For each repeat, whether another repetition follows the current one.
    repeats_again: Vec<bool>,
    in_distinct_line: bool,
    has_rules: bool,
    gave_up: &'t mut bool,
    /// Each value that a structure refuses adds to it.
    wasted: &'t mut usize,
}

impl DecisionSource<'_> {
    /// `after` gives the first option, or the one that follows another.
    fn decide(&mut self, role: Role, mut after: impl FnMut(Option<i64>) -> Option<i64>) -> Step<i64> {
        if self.position == self.decisions.len() {
            // Any value of such a line can be why a later one finds no room.
            let role = if self.in_distinct_line || self.has_rules { role.max(Role::Bounding) } else { role };
            self.decisions.push(Decision {
                value: after(None).ok_or_else(dead_end)?,
                alternative: None,
                advanced: true,
                role,
                role_needed: Role::Sizing,
            });
        }
        let decision = &mut self.decisions[self.position];
        self.position += 1;
        if std::mem::take(&mut decision.advanced) {
            decision.alternative = after(Some(decision.value));
        }
        Ok(decision.value)
    }
}

/// What has a say in the next value of the node `id`, besides the solver.
struct Others<'o, 'a> {
    id: Id,
    range: Range,
    column: Option<&'o Sequence>,
    structures: &'o [Option<Active<'a>>],
    /// The indices of those that the node is a member of.
    own: &'o [usize],
}

impl Others<'_, '_> {
    /// The first that they allow of the values that `successor` gives, from the one `after` another on.
    fn first_allowed(
        &self,
        mut after: Option<i64>,
        successor: &mut impl FnMut(Option<i64>) -> Option<i64>,
        refusals: &mut usize,
    ) -> Option<i64> {
        while *refusals < MAX_REFUSALS {
            let value = successor(after)?;
            let mut own = self.own.iter().filter_map(|&index| Some(&self.structures[index].as_ref()?.instance));
            after = match own.find(|instance| !instance.allows(self.id, value)) {
                Some(instance) => predecessor(instance.after(self.id, self.range, value)?),
                None if self.column.is_some_and(|column| column.refuses(value)) => Some(value),
                None => return Some(value),
            };
            *refusals += 1;
        }
        None
    }
}

/// The goals of which the scalar `id` must serve one, for the input to reach its size.
fn goals<'a>(context: &Context<'a>, id: Id, repeats_again: &[bool]) -> Vec<Option<Goal<'a>>> {
    let Solver { model, cap, .. } = context.solver;
    let can_reach_cap = model.measured.iter().filter(|&&(_, greatest)| greatest >= cap);
    let can_reach_cap = can_reach_cap.map(|&(node, _)| node);
    let comes_later = |node: Id| {
        let again = |(outer, _)| repeats_again[outer] && model.encloses(outer, node);
        node >= model.nodes[id].scope_end || model.repeats_around(id).any(again)
    };
    if context.size == cap || can_reach_cap.clone().any(comes_later) {
        return vec![None];
    }
    let ahead = can_reach_cap.filter(|&node| node >= id);
    ahead.map(|node| Some(Goal::size(model, node, cap.into()))).collect()
}

impl<'a> Source<'a> for DecisionSource<'_> {
    fn scalar(&mut self, context: &mut Context<'a>, id: Id, range: Range) -> Step<i64> {
        let (node, column) = (&context.solver.model.nodes[id], context.columns[id].as_ref());
        let (role, is_governed) = (node.usage.role, !node.structures().is_empty());
        if role == Role::Free && !is_governed {
            let value = self.decide(role, |after| column.map_or(range.successor(after), |c| c.options(after).next()));
            *self.gave_up |= column.is_some_and(Sequence::gave_up);
            return value;
        }
        let goals = if role == Role::Free { Vec::new() } else { goals(context, id, &self.repeats_again) };
        let Context { solver, columns, structures, .. } = context;
        let (mut gave_up, mut refusals) = (false, 0);
        let mut successor = |after: Option<i64>| {
            if role == Role::Free {
                return range.successor(after);
            }
            let (up, down) = range.beyond(after);
            let options = goals.iter().flat_map(|&goal| {
                solver.goal = goal;
                let up = solver.first(id, up, Direction::Up);
                gave_up |= solver.gave_up();
                let down = solver.first(id, down, Direction::Down);
                gave_up |= solver.gave_up();
                up.into_iter().chain(down)
            });
            options.min_by_key(|&value| rank(value))
        };
        let others = Others { id, range, column: columns[id].as_ref(), structures, own: node.structures() };
        let value =
            self.decide(role.max(Role::Bounding), |after| others.first_allowed(after, &mut successor, &mut refusals));
        *self.gave_up |= gave_up || refusals >= MAX_REFUSALS;
        *self.wasted += refusals;
        value
    }

    fn list(&mut self, context: &mut Context<'a>, Run { id, sequence, len }: Run, items: &mut Vec<i64>) -> Step<()> {
        let node = &context.solver.model.nodes[id];
        let own = node.structures();
        for _ in 0..len {
            let others = Others { id, range: sequence.range, column: None, structures: &context.structures, own };
            let (mut successor, mut refusals) = (|after| sequence.options(after).next(), 0);
            let item = self.decide(node.usage.role, |after| others.first_allowed(after, &mut successor, &mut refusals));
            *self.gave_up |= sequence.gave_up() || refusals >= MAX_REFUSALS;
            *self.wasted += refusals;
            let item = item?;
            sequence.push(item);
            for &index in own {
                context.structures[index].iter_mut().try_for_each(|active| active.push(id, item))?;
            }
            items.push(item);
        }
        Ok(())
    }

    fn choice(&mut self, context: &mut Context<'a>, id: Id) -> Step<usize> {
        let model = context.solver.model;
        context.solver.goal = None;
        let index = self.decide(Role::Sizing, |after| {
            let mut later = (0..).zip(model.children(id)).filter(|&(index, _)| Some(index) > after);
            Some(later.find(|&(_, branch)| context.solver.allows_branch(branch))?.0)
        })?;
        Ok(index as usize)
    }

    fn repetition(&mut self, context: &mut Context, id: Id, index: usize, count: usize) {
        self.repeats_again[id] = index + 1 < count;
        self.in_distinct_line = context.solver.model.nodes[id].has_distinct_lines();
    }

    fn end_line(&mut self) -> Step<()> {
        self.in_distinct_line = false;
        Ok(())
    }
}
