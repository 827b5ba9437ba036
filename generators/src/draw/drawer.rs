//! The source of random values.

use super::dice::Dice;
use super::echo::Echo;
use super::styles::{Spread, Style};
use super::{graphs, lists};
use crate::edges::{Edge, Edges};
use crate::model::{Id, MAX_VALUES, Model, Role};
use crate::range::Range;
use crate::sequence::Sequence;
use crate::solver::{Direction, Goal};
use crate::source::{Context, Source, Step, dead_end};

/// The state of one repeat.
#[derive(Clone, Copy, Default)]
struct Pace {
    index: usize,
    count: usize,
    /// The repetition that meets the goal, if the goal is inside.
    turn: usize,
    /// What the counts inside should not exceed.
    share: u64,
    /// How far the values of distinct lines spread, once they have had to.
    reach: u64,
}

pub struct Drawer<'a, 'd> {
    model: &'a Model,
    dice: &'d mut Dice,
    size: u64,
    goal: Option<Goal<'a>>,
    /// Values that matter to others are as low as they can be.
    pub plain: bool,
    /// A spread for all fields, so that their values meet.
    theme: Option<Spread>,
    echo: Option<Echo>,
    styles: Vec<Option<Style>>,
    paces: Vec<Pace>,
    /// The innermost repeat around each node.
    parents: Vec<Option<Id>>,
    /// The edges still to come.
    edges: std::vec::IntoIter<Edge>,
    /// For each node that is arranged across lines, its values still to come, last first.
    planned: Vec<Vec<i64>>,
    /// Seeds how often each branch of a choice is taken.
    branch_weights: u64,
}

impl<'a, 'd> Drawer<'a, 'd> {
    pub fn new(model: &'a Model, dice: &'d mut Dice, size: u64, goal: Option<Goal<'a>>) -> Self {
        let nodes = model.nodes.len();
        Drawer {
            model,
            size,
            goal,
            plain: false,
            theme: dice.one_in(2).then(|| Spread::random(dice, size)),
            echo: dice.one_in(4).then(Echo::default),
            styles: vec![None; nodes],
            paces: vec![Pace::default(); nodes],
            parents: (0..nodes).map(|id| Some(model.repeats_around(id).last()?.0)).collect(),
            edges: Vec::new().into_iter(),
            planned: vec![Vec::new(); nodes],
            branch_weights: if dice.one_in(2) { 0 } else { dice.up_to(u64::MAX) },
            dice,
        }
    }

    fn style(&mut self, id: Id) -> (&mut Style, &mut Dice) {
        let style = self.styles[id].get_or_insert_with(|| {
            let is_text = self.model.nodes[id].values().is_some_and(|values| values.symbols.is_some());
            let spread = self.theme.unwrap_or_else(|| match is_text && self.dice.one_in(3) {
                true => Spread::Small(self.dice.pick(&[1, 1, 2])),
                false => Spread::random(self.dice, self.size),
            });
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
        let must_vary = self.around(id).any(|(_, pace)| pace.reach > 0);
        !must_vary && (self.plain || saving || context.volume > MAX_VALUES)
    }

    fn fill(&mut self, id: Id, sequence: &Sequence, items: &mut Vec<i64>) {
        let sharing = self.around(id).filter(|&(repeat, _)| self.model.has_sum(repeat));
        let sharers = sharing.map(|(_, pace)| pace.count - pace.index).fold(1, usize::saturating_mul);
        let echo = self.echo.as_ref().filter(|_| sequence.is_free());
        if echo.is_some_and(|echo| echo.list(self.dice, sequence.range, sequence.len, items)) {
            return;
        }
        let (style, dice) = self.style(id);
        lists::fill(dice, style, sequence, sharers, items);
        self.echo.iter_mut().for_each(|echo| echo.remember(items));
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

    /// A value for the scalar `id` that may yet prove impossible.
    fn propose(&mut self, id: Id, range: Range) -> i64 {
        let node = &self.model.nodes[id];
        let pace = self.parents[id].map(|repeat| self.paces[repeat]);
        if node.role != Role::Shaping || node.measure.is_some() {
            if let Some(value) = self.echo.as_ref().and_then(|echo| echo.scalar(self.dice, range)) {
                return value;
            }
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
        if let Some(column) = &context.columns[id] {
            let wanted = if self.plain { range.lo } else { self.next_planned(id, column) };
            self.aim(context, id);
            return context.nearest(id, range, wanted);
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

    fn list(&mut self, id: Id, sequence: &mut Sequence, len: usize, items: &mut Vec<i64>) -> Step<()> {
        if self.model.nodes[id].across.is_some() {
            items.extend((0..len).map(|_| self.next_planned(id, sequence)));
        } else if len > 0 {
            self.fill(id, sequence, items);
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

    fn retries(&mut self, id: Id, failures: usize) -> bool {
        self.echo = None;
        let pace = &mut self.paces[id];
        // Spreading only as far as is needed keeps the lines close to one another.
        if pace.reach == 0 || failures.is_multiple_of(4) {
            pace.reach = pace.reach.saturating_add(pace.reach / 2 + 1);
            pace.share = if self.plain { pace.reach } else { pace.share.max(pace.reach) };
            self.styles[id..self.model.nodes[id].end].fill(Some(Style::scattered(Spread::Small(pace.reach))));
        }
        // The last of all possible lines takes about `count` tries to find.
        failures < 16 * pace.count + 500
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
        self.paces[id] = Pace { index, count, turn, share, reach: 0 };
        if self.model.nodes[id].graph().is_some() {
            let Edges { rules, vertices, .. } = context.edges;
            self.edges = graphs::edges(self.dice, rules, vertices, count).into_iter();
        }
    }
}
