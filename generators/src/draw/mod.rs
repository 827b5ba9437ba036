//! Draws a random input of a given size.
//!
//! One count is picked to carry the size, as the solver's goal. Every other value is drawn in
//! the style of its field, and moved only if it would make the rest impossible.

mod dice;
mod graphs;
mod styles;

use crate::edges::{Edge, Edges};
use crate::input::Input;
use crate::model::{Id, List, MAX_VALUES, Model, Order, Role};
use crate::range::{Range, least_passing};
use crate::solver::{Direction, Goal, QUICK, Solver, THOROUGH};
use crate::walk::{Context, Source, Step, dead_end, walk};
use dice::Dice;
use styles::{Spread, Style};

/// Draws come to a dead end only where the solver misjudges a sum or gives up.
const ATTEMPTS: usize = 16;

pub fn draw(model: &Model, seed: u64, size: u64) -> Input {
    let size = size.clamp(model.least_size, model.greatest_size());
    let mut dice = Dice::new(seed, size);
    let attempt = |_| {
        let mut solver = Solver::new(model, size, QUICK);
        let goal = pick_goal(&mut solver, &mut dice);
        let mut drawer = Drawer::new(model, &mut dice, size, goal);
        walk(solver, &mut drawer, None).ok()
    };
    let drawn = (0..ATTEMPTS).find_map(attempt).or_else(|| plainest(model));
    drawn.expect("parsing has shown that the plainest input exists")
}

/// An input of the least size, in which each value that matters to others is as low as it can be.
pub fn plainest(model: &Model) -> Option<Input> {
    let mut dice = Dice::new(0, 0);
    let mut drawer = Drawer::new(model, &mut dice, model.least_size, None);
    drawer.plain = true;
    walk(Solver::new(model, model.least_size, THOROUGH), &mut drawer, None).ok()
}

/// A measure that can equal the solver's cap, or else the one that comes nearest.
fn pick_goal<'a>(solver: &mut Solver<'a>, dice: &mut Dice) -> Option<Goal<'a>> {
    let (model, cap) = (solver.model, solver.cap);
    let mut measured = model.measured.clone();
    dice.shuffle(&mut measured);
    let exact = measured.iter().filter(|&&(_, greatest)| greatest >= cap);
    let mut exact = exact.map(|&(id, _)| Goal::size(model, id, cap.into()));
    if let Some(goal) = exact.find(|&goal| solver.exists(Some(goal))) {
        return Some(goal);
    }
    let nearest = measured.iter().filter_map(|&(id, greatest)| {
        let most = i128::from(cap.min(greatest));
        let short_by = |gap| Goal::size(model, id, most - gap);
        least_passing(0, most, |gap| solver.exists(Some(short_by(gap)))).map(short_by)
    });
    nearest.max_by_key(|goal| goal.within.lo)
}

/// The state of one repeat.
#[derive(Clone, Copy, Default)]
struct Pace {
    index: usize,
    count: usize,
    /// The repetition that meets the goal, if the goal is inside.
    turn: usize,
    /// What the counts inside should not exceed.
    share: u64,
}

struct Drawer<'a, 'd> {
    model: &'a Model,
    dice: &'d mut Dice,
    size: u64,
    goal: Option<Goal<'a>>,
    plain: bool,
    /// A spread for all fields, so that their values meet.
    theme: Option<Spread>,
    styles: Vec<Option<Style>>,
    paces: Vec<Pace>,
    /// The innermost repeat around each node.
    parents: Vec<Option<Id>>,
    /// The edges still to come.
    edges: std::vec::IntoIter<Edge>,
    /// Seeds how often each branch of a choice is taken.
    branch_weights: u64,
}

impl<'a, 'd> Drawer<'a, 'd> {
    fn new(model: &'a Model, dice: &'d mut Dice, size: u64, goal: Option<Goal<'a>>) -> Self {
        let nodes = model.nodes.len();
        Drawer {
            model,
            size,
            goal,
            plain: false,
            theme: dice.one_in(2).then(|| Spread::random(dice, size)),
            styles: vec![None; nodes],
            paces: vec![Pace::default(); nodes],
            parents: (0..nodes).map(|id| Some(model.repeats_around(id).last()?.0)).collect(),
            edges: Vec::new().into_iter(),
            branch_weights: if dice.one_in(2) { 0 } else { dice.up_to(u64::MAX) },
            dice,
        }
    }

    fn style(&mut self, id: Id) -> (&mut Style, &mut Dice) {
        let style = self.styles[id].get_or_insert_with(|| {
            let spread = self.theme.unwrap_or_else(|| Spread::random(self.dice, self.size));
            Style::random(self.dice, spread, self.size)
        });
        (style, self.dice)
    }

    /// The repeats around a node, innermost first.
    fn around(&self, id: Id) -> impl Iterator<Item = (Id, Pace)> {
        std::iter::successors(self.parents[id], |&inner| self.parents[inner]).map(|id| (id, self.paces[id]))
    }

    /// Gives the solver the goal if it is due at `id`, and says whether values here must be
    /// the least possible.
    fn aim(&self, context: &mut Context<'a>, id: Id) -> bool {
        let waiting = self.around(id).find(|(_, pace)| pace.index < pace.turn);
        let unmet = |goal: &Goal| i128::from(context.size) < goal.within.lo;
        context.solver.goal = self.goal.filter(unmet).filter(|_| waiting.is_none());
        let saving = waiting.is_some_and(|(repeat, _)| self.model.has_sum(repeat));
        self.plain || saving || context.volume > MAX_VALUES
    }

    /// A value for the scalar `id` that may yet prove impossible.
    fn propose(&mut self, id: Id, range: Range) -> i64 {
        let node = &self.model.nodes[id];
        let pace = self.parents[id].map(|repeat| self.paces[repeat]);
        if node.role != Role::Shaping || node.measure.is_some() {
            let (style, dice) = self.style(id);
            return style.scalar(dice, range, pace.map_or((0, 1), |pace| (pace.index, pace.count)));
        }
        let share = pace.map_or(u64::MAX, |pace| pace.share);
        let width = range.width().min(if share < self.size { share } else { u64::MAX });
        let offset = match self.dice.below(8) {
            0..3 => width,
            3 => 0,
            4 | 5 => self.dice.scaled(width),
            _ => self.dice.up_to(width),
        };
        range.lo.wrapping_add_unsigned(offset)
    }
}

impl<'a> Source<'a> for Drawer<'a, '_> {
    const TRUSTED: bool = true;

    fn scalar(&mut self, context: &mut Context<'a>, id: Id, range: Range) -> Step<i64> {
        if range.is_empty() {
            return Err(dead_end());
        }
        if self.model.nodes[id].role == Role::Free {
            return Ok(self.propose(id, range));
        }
        let least_only = self.aim(context, id);
        let solver = &mut context.solver;
        if !least_only {
            let value = self.propose(id, range);
            if solver.allows(id, value) {
                return Ok(value);
            }
        }
        let lo = solver.first(id, range, Direction::Up).ok_or_else(dead_end)?;
        if least_only {
            return Ok(lo);
        }
        let possible = Range::new(lo, solver.first(id, range, Direction::Down).unwrap_or(lo));
        let value = self.propose(id, possible);
        let direction = self.dice.pick(&[Direction::Up, Direction::Down]);
        Ok(solver.near(id, possible, value, direction).unwrap_or(lo))
    }

    fn list(&mut self, id: Id, list: &List, len: usize, range: Range, items: &mut Vec<i64>) -> Step<()> {
        if list.order == Order::Parents {
            let parents = graphs::parents(self.dice, len + 1);
            items.extend(parents.into_iter().map(|parent| range.lo + parent as i64));
        } else if len > 0 {
            let (style, dice) = self.style(id);
            style.list(dice, list, len, range, items);
        }
        Ok(())
    }

    fn choice(&mut self, context: &mut Context<'a>, id: Id) -> Step<usize> {
        let model = self.model;
        let least_only = self.aim(context, id);
        let count = model.children(id).count();
        if let Some(goal) = context.solver.goal
            && let Some(index) = model.children(id).position(|branch| model.encloses(branch, goal.node))
        {
            return Ok(index);
        }
        // Each branch is up to 8 times as rare as the others.
        let first = loop {
            let index = self.dice.below(count);
            if self.dice.one_in(1 << (self.branch_weights >> (2 * index % 64) & 3)) {
                break index;
            }
        };
        let branches = || model.children(id).enumerate();
        let mut order = branches().skip(first).chain(branches());
        // A branch that adds to a sum may take what the solver has counted on.
        let thrifty = branches().filter(|&(_, branch)| least_only && !model.has_sum(branch));
        let found = thrifty.chain(&mut order).find(|&(_, branch)| context.solver.allows_branch(branch));
        Ok(found.ok_or_else(dead_end)?.0)
    }

    fn edge(&mut self, _: Id, _: &mut Edges) -> Step<Edge> {
        self.edges.next().ok_or_else(dead_end)
    }

    fn repetition(&mut self, context: &mut Context<'a>, id: Id, index: usize, count: usize) {
        self.paces[id].index = index;
        if index > 0 {
            return;
        }
        let outer = self.parents[id].map_or(self.size, |outer| self.paces[outer].share);
        let even = (outer / count as u64).max(2);
        // Many large repetitions are slow to run, so they are rare unless a sum bounds them.
        let has_sum = self.model.has_sum(id);
        let full = count <= 3 || self.dice.one_in(if has_sum { 3 } else { 16 });
        let share = if full { outer } else { self.dice.pick(&[2, 6, even, even.saturating_mul(2)]) };
        let holds_goal = self.goal.is_some_and(|goal| self.model.encloses(id, goal.node));
        let late = holds_goal && (!has_sum || self.dice.one_in(4));
        let turn = if late { self.dice.below(count) } else { 0 };
        self.paces[id] = Pace { index, count, turn, share };
        if self.model.nodes[id].graph().is_some() {
            let Edges { rules, vertices, .. } = context.edges;
            self.edges = graphs::edges(self.dice, rules, vertices, count).into_iter();
        }
    }
}
