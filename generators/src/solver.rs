//! Decides which values leave the rest of an input possible.
//!
//! It searches the scalars in input order and skips whole stretches of values that interval
//! arithmetic, forward and backward, rules out. One repetition stands for all those of a repeat.

use std::sync::Arc;

use crate::expr::{Expr, Span};
use crate::formula::{Table, value_at};
use crate::model::{Id, Kind, MAX_VALUES, Model, Origin, Role, Sum, Values, dependency_bit};
use crate::range::{Range, least_passing};
use crate::structures::collection::{Key, SharedBag};

/// Nodes that one question may visit before the answer is taken to be no.
pub const QUICK_EFFORT: u32 = 50_000;
/// The same, where a wrong no would refuse a format or lose an input.
pub const THOROUGH_EFFORT: u32 = 5_000_000;

/// Asks that the input reach `node`, and that `expr` be `within` a span there.
#[derive(Clone, Copy)]
pub struct Goal<'a> {
    pub node: Id,
    pub expr: &'a Expr,
    pub within: Span,
}

impl<'a> Goal<'a> {
    /// The measure of `node` is at least `size`.
    pub fn size(model: &'a Model, node: Id, size: i128) -> Self {
        let expr = model.nodes[node].usage.measure.as_ref();
        Goal { node, expr: expr.unwrap_or(&Expr::Const(0)), within: Span::at_least(size) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

/// What ruled an input out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    Request,
    EmptyRange,
    Condition(usize),
    Sum(usize),
}

pub struct Solver<'a> {
    pub model: &'a Model,
    /// The scalars' values. Those past the node in question are scratch space.
    pub env: Vec<Span>,
    /// For each sum, what is spent or set aside for later repetitions.
    pub committed: Vec<i128>,
    /// For each node that has a table, its items as they were last read in full.
    pub tables: Vec<Option<Arc<Table>>>,
    /// For each value that is derived from a fold or a structure, what it would be now.
    pub observed: Vec<Option<i64>>,
    /// For each structure that is a collection, its members now.
    pub bags: Vec<Option<SharedBag>>,
    /// By node, the value that last left the rest possible. Only formats with derived values have these.
    hints: Vec<i64>,
    /// The node in question. All before it has been read.
    asked: Id,
    /// No measure may exceed this.
    pub cap: u64,
    pub goal: Option<Goal<'a>>,
    /// The obstacle met furthest into the format.
    pub furthest: (Id, Obstacle),
    effort: u32,
    steps_left: u32,
    /// The scalars that had a part in the latest failures.
    conflict_set: u128,
}

impl<'a> Solver<'a> {
    pub fn new(model: &'a Model, cap: u64, effort: u32) -> Self {
        let derived = model.nodes.iter().rposition(|node| node.origin().is_some()).map_or(0, |last| last + 1);
        Solver {
            model,
            env: vec![Span::point(0); model.nodes.len()],
            committed: vec![0; model.sums.len()],
            tables: vec![None; model.nodes.iter().rposition(|node| node.has_table()).map_or(0, |last| last + 1)],
            observed: vec![None; derived],
            bags: vec![None; model.structures.len()],
            hints: vec![0; derived],
            asked: 0,
            cap,
            goal: None,
            furthest: (0, Obstacle::Request),
            effort,
            steps_left: effort,
            conflict_set: 0,
        }
    }

    /// Whether the last question was given up rather than answered.
    pub fn gave_up(&self) -> bool {
        self.steps_left == 0
    }

    /// Whether any input meets the cap and `goal`.
    pub fn exists(&mut self, goal: Option<Goal<'a>>) -> bool {
        (self.goal, self.steps_left, self.asked) = (goal, self.effort, 0);
        self.block(0, self.model.nodes.len(), true)
    }

    /// Whether the branch `id` can be taken.
    pub fn allows_branch(&mut self, id: Id) -> bool {
        (self.steps_left, self.asked) = (self.effort, id);
        let node = &self.model.nodes[id];
        (node.usage.leaves_room && self.goal.is_none()) || self.block(id + 1, node.end, true)
    }

    /// Whether the scalar `id` can be `value`.
    pub fn allows(&mut self, id: Id, value: i64) -> bool {
        (self.steps_left, self.asked) = (self.effort, id);
        let node = &self.model.nodes[id];
        if node.usage.leaves_room && self.goal.is_none_or(|goal| goal.node <= id || goal.node >= node.scope_end) {
            self.env[id] = Span::point(value);
            return self.holds(id);
        }
        let settled = (node.usage.settles_rest && self.goal.is_none()).then(|| self.follow(id, value)).flatten();
        settled.unwrap_or_else(|| self.admits(id, Span::point(value), true))
    }

    /// Whether the conditions hold, where the value settles the rest of its block. `None` if one of those has no value.
    fn follow(&mut self, id: Id, value: i64) -> Option<bool> {
        let nodes = &self.model.nodes;
        self.env[id] = Span::point(value);
        for (own, node) in (id..).zip(&nodes[id..nodes[id].scope_end]) {
            if let Some(origin) = node.origin() {
                let Ok(value) = i64::try_from(self.derive(own, origin)?) else { return Some(false) };
                self.env[own] = Span::point(value);
            }
            if !node.conditions.iter().all(|condition| condition.holds(&self.env)) {
                return Some(false);
            }
        }
        Some(true)
    }

    /// Whether the scalar `id` can be `value`, as far as it alone tells. Later questions take it to be so.
    pub fn assume(&mut self, id: Id, value: i64) -> bool {
        (self.steps_left, self.asked, self.env[id]) = (self.effort, id, Span::point(value));
        self.holds(id)
    }

    /// How many nodes the last question visited.
    pub fn steps_taken(&self) -> u32 {
        self.effort - self.steps_left
    }

    /// The first value of `range` that the scalar `id` can take.
    pub fn first(&mut self, id: Id, range: Range, direction: Direction) -> Option<i64> {
        (self.steps_left, self.asked) = (self.effort, id);
        self.search(id, range, direction)
    }

    /// The first value that the scalar `id` can take from `value` on, or else on its other side.
    pub fn near(&mut self, id: Id, range: Range, value: i64, direction: Direction) -> Option<i64> {
        let mut sides = [(Range::new(value, range.hi), Direction::Up), (Range::new(range.lo, value), Direction::Down)];
        if direction == Direction::Down {
            sides.reverse();
        }
        sides.into_iter().find_map(|(side, way)| self.first(id, side, way))
    }

    /// For each sum, the least that one repetition of `id` adds to it.
    pub fn least_costs(&mut self, id: Id) -> Vec<i128> {
        if !self.model.has_sum(id) {
            return Vec::new();
        }
        for inner in id..self.model.nodes[id].end {
            if self.model.nodes[inner].counts_repetitions() {
                self.env[inner] = Span::new(1, MAX_VALUES.into());
            }
            if let Some(field) = self.model.nodes[inner].field().filter(|_| self.model.nodes[inner].count().is_none()) {
                self.env[inner] = field.values.range(&self.env).into();
            }
        }
        let model = self.model;
        let cost = |sum: &Sum| {
            let mut cost = sum.term.eval(&self.env).lo.max(sum.least);
            for outer in (id + 1..sum.node).filter(|&outer| model.encloses(outer, sum.node)) {
                // A branch need never be taken.
                let count = model.nodes[outer].count();
                cost = cost.saturating_mul(count.map_or(0, |c| c.eval(&self.env).lo.max(0)));
            }
            // Any real limit is far lower, and this keeps `commit` exact.
            cost.min(1 << 64) * i128::from(model.adds_to(id, sum))
        };
        model.sums.iter().map(cost).collect()
    }

    /// The most that the node `id` may add to its sums, if it has any.
    pub fn budget(&self, id: Id) -> Option<i128> {
        let own = self.model.sums.iter().zip(&self.committed).filter(|(sum, _)| sum.node == id);
        own.map(|(sum, committed)| sum.limit.eval(&self.env).lo - committed).min()
    }

    /// Sets `costs` aside for `times` repetitions, or releases them if that is negative.
    pub fn commit(&mut self, costs: &[i128], times: i128) {
        for (committed, cost) in self.committed.iter_mut().zip(costs) {
            *committed += cost * times.clamp(-1 << 40, 1 << 40);
        }
    }

    /// The value of a derived node, once all that it depends on is known. `None` if there is none.
    #[inline]
    pub fn derive(&self, id: Id, origin: &Origin) -> Option<i128> {
        match origin {
            Origin::Formula(item @ Expr::Item(..)) => Some(value_at(item, [0; 2], &self.env, &self.tables)?.lo),
            Origin::Formula(expr) => Some(expr.value(&self.env)),
            Origin::Fold(..) | Origin::Structure => self.observed[id].map(i128::from),
            Origin::Member(parts) => Some(self.membership(id, parts)?.lo.into()),
        }
    }

    fn bag(&self, id: Id) -> Option<&SharedBag> {
        self.bags[*self.model.nodes[id].structures().first()?].as_ref()
    }

    /// From whether the parts must be a member to whether they may. So a search skips the gaps between members.
    fn membership(&self, id: Id, parts: &[Id]) -> Option<Range> {
        let corner = |end: fn(Span) -> i128| -> Key {
            std::array::from_fn(|part| parts.get(part).map_or(0, |&it| end(self.env[it]) as i64))
        };
        let (least, most) = (corner(|span| span.lo), corner(|span| span.hi));
        let may = self.bag(id)?.borrow().at_or_after(least).is_some_and(|key| key <= most);
        Some(Range::new((may && least == most).into(), may.into()))
    }

    /// A member near `wanted`, of a collection in which a later condition looks for the scalar `id`.
    pub fn member_near(&self, id: Id, wanted: i64) -> Option<i64> {
        let nodes = &self.model.nodes;
        let is_copy = |it: Id| it == id || nodes[it].origin().and_then(Origin::expr) == Some(&Expr::Var(id));
        let seeks = |&later: &Id| matches!(nodes[later].origin(), Some(Origin::Member(parts)) if is_copy(parts[0]));
        let (bag, key) = (self.bag((id..nodes[id].scope_end).find(seeks)?)?.borrow(), [wanted, 0, 0]);
        Some(bag.at_or_after(key).or_else(|| bag.before(key))?[0])
    }

    /// The range that the node may take. A derived value is free until it is known.
    #[inline]
    fn foreseen(&self, id: Id, values: &Values) -> Range {
        let node = &self.model.nodes[id];
        let declared = || node.usage.fixed_range.unwrap_or_else(|| values.range(&self.env));
        let Kind::Derived(_, derivation) = &node.kind else { return declared() };
        let known = match &derivation.origin {
            Origin::Formula(expr) if !matches!(expr, Expr::Item(..)) => {
                let Span { lo, hi } = expr.eval(&self.env);
                Some(Range::clipped(lo, hi))
            }
            _ if self.asked < derivation.known_from => None,
            Origin::Formula(item) => self.known_leaf(item).map(|_| {
                let value = self.derive(id, &derivation.origin).unwrap_or_else(|| declared().lo.into());
                Range::clipped(value, value)
            }),
            Origin::Fold(..) | Origin::Structure => self.observed[id].map(|value| Range::new(value, value)),
            Origin::Member(parts) => self.membership(id, parts),
        };
        known.unwrap_or_else(declared)
    }

    /// Some value, if the leaf can be worked out.
    fn known_leaf(&self, leaf: &Expr) -> Option<Span> {
        let Expr::Item(id, indices) = leaf else { return Some(leaf.eval(&self.env)).filter(|span| span.is_point()) };
        let are_known = indices.iter().all(|index| index.eval_with(&|leaf| self.known_leaf(leaf)).is_some());
        (are_known && self.tables[*id].is_some()).then_some(Span::point(1))
    }

    /// Intervals say nothing of what is looked up, so a search for such a value is long. The last one found often serves.
    fn has_value(&mut self, id: Id, range: Range) -> bool {
        let hint = self.hints.get(id).copied().filter(|&hint| range.contains(hint) && range.width() > 0);
        if hint.is_some_and(|hint| self.admits(id, Span::point(hint), true)) {
            return true;
        }
        let found = self.search(id, range, Direction::Up);
        self.hints.get_mut(id).into_iter().zip(found).for_each(|(hint, found)| *hint = found);
        found.is_some()
    }

    fn search(&mut self, id: Id, range: Range, direction: Direction) -> Option<i64> {
        // Going down is going up through the negated values.
        let sign = if direction == Direction::Up { 1 } else { -1 };
        let span = |a: i128, b: i128| Span::new((a * sign).min(b * sign), (a * sign).max(b * sign));
        if range.is_empty() {
            return None;
        }
        let Span { lo: mut next, hi: mut last } = span(range.lo.into(), range.hi.into());
        loop {
            let earlier = std::mem::take(&mut self.conflict_set);
            if self.admits(id, span(next, next), true) {
                self.conflict_set = earlier;
                return Some((next * sign) as i64);
            }
            let matters = self.conflict_set & dependency_bit(id) != 0;
            self.conflict_set |= earlier;
            next += 1;
            if !matters || next > last || !self.admits(id, span(next, last), false) {
                return None;
            }
            // Asking about the rest has also narrowed it.
            let rest = span(self.env[id].lo, self.env[id].hi);
            (next, last) = (rest.lo, rest.hi);
            next = least_passing(next, last, |end| self.admits(id, span(next, end), false))?;
        }
    }

    fn admits(&mut self, id: Id, span: Span, exact: bool) -> bool {
        self.env[id] = span;
        self.holds(id) && self.block(id + 1, self.model.nodes[id].scope_end, exact)
    }

    /// Whether the nodes `from..end` can be filled in. Unless `exact`, yes only means perhaps.
    fn block(&mut self, from: Id, end: Id, exact: bool) -> bool {
        let model = self.model;
        for id in model.siblings(from, end) {
            let node = &model.nodes[id];
            let target = self.goal.map(|goal| goal.node);
            let possible = match &node.kind {
                Kind::Vertex(_) if node.usage.role == Role::Free => true,
                Kind::Scalar(field) | Kind::Vertex(field) | Kind::Length(field) | Kind::Derived(field, _) => {
                    let range = self.foreseen(id, &field.values);
                    if range.is_empty() {
                        return self.fail(id, Obstacle::EmptyRange);
                    }
                    let is_settled = node.origin().is_some() && range.width() == 0;
                    if exact && !is_settled && (node.usage.role != Role::Free || target == Some(id)) {
                        self.conflict_set |= node.usage.depends & !dependency_bit(id);
                        return self.has_value(id, range);
                    }
                    self.env[id] = range.into();
                    self.holds(id)
                }
                Kind::List { .. } => self.holds(id),
                Kind::Repeat(repeat) => self.holds(id) && self.repeat(id, &repeat.count, exact),
                Kind::Choice(_) => {
                    let target = target.filter(|&target| model.encloses(id, target));
                    let wanted = |&branch: &Id| target.is_none_or(|t| t == branch || model.encloses(branch, t));
                    model.children(id).filter(wanted).any(|branch| {
                        // What one branch narrows does not hold in the others.
                        let outside = (!exact).then(|| self.env.clone());
                        let possible = self.block(branch + 1, model.nodes[branch].end, exact);
                        if let Some(env) = outside {
                            self.env = env;
                        }
                        possible
                    })
                }
                Kind::Branch | Kind::EndLine => true,
            };
            if !possible {
                return false;
            }
        }
        true
    }

    fn repeat(&mut self, id: Id, count: &Expr, exact: bool) -> bool {
        let count = count.eval(&self.env);
        let needed = self.goal.is_some_and(|goal| self.model.encloses(id, goal.node));
        if needed && count.hi < 1 {
            return self.fail(id, Obstacle::Request);
        }
        if !needed && count.lo < 1 {
            return true;
        }
        let (costs, others) = (self.least_costs(id), count.lo.max(1) - 1);
        self.commit(&costs, others);
        let possible = self.repetitions(id, count, exact);
        self.commit(&costs, -others);
        possible
    }

    /// Where `i` is used, the first and the last repetition stand for all, and either may meet the goal.
    fn repetitions(&mut self, id: Id, count: Span, exact: bool) -> bool {
        let node = &self.model.nodes[id];
        let (end, last) = (node.end, Span::new(count.lo.max(1), count.hi));
        if !node.counts_repetitions() {
            return self.block(id + 1, end, exact);
        }
        let goal = self.goal;
        let mut is_possible = |goal, index| {
            (self.goal, self.env[id]) = (goal, index);
            self.block(id + 1, end, exact)
        };
        let ends = [Span::point(1), last];
        let possible =
            ends.iter().all(|&index| is_possible(None, index)) && ends.iter().any(|&index| is_possible(goal, index));
        self.goal = goal;
        possible
    }

    #[inline(always)]
    fn holds(&mut self, id: Id) -> bool {
        if self.steps_left == 0 {
            return false;
        }
        self.steps_left -= 1;
        let node = &self.model.nodes[id];
        match (&node.conditions[..], &node.usage.measure, &self.goal, &self.model.sums[..]) {
            ([], None, None, []) => true,
            _ => self.confine(id),
        }
    }

    /// Narrows the spans to what the node asks of them, and says whether anything is left.
    fn confine(&mut self, id: Id) -> bool {
        let (model, env) = (self.model, &mut self.env);
        let (node, mut narrowed) = (&model.nodes[id], false);
        let mut fails = |outcome: Option<bool>| outcome.map(|change| narrowed |= change).is_none();
        if let Some(index) = node.conditions.iter().position(|c| fails(c.confine(env))) {
            return self.fail(id, Obstacle::Condition(index));
        }
        let cap = node.usage.measure.as_ref().map(|measure| (measure, Span::at_most(self.cap.into())));
        let goal = self.goal.filter(|goal| goal.node == id).map(|goal| (goal.expr, goal.within));
        let mut is_unmet = |(expr, within): (&Expr, Span)| fails(expr.confine(env, within));
        if cap.is_some_and(&mut is_unmet) || goal.is_some_and(is_unmet) {
            return self.fail(id, Obstacle::Request);
        }
        for (index, sum) in model.sums.iter().enumerate().filter(|(_, sum)| sum.node == id) {
            let left = sum.limit.eval(env).hi.saturating_sub(self.committed[index]);
            if fails(sum.term.confine(env, Span::at_most(left))) {
                return self.fail(id, Obstacle::Sum(index));
            }
        }
        // A later failure may be owed to the narrowing.
        if narrowed {
            self.conflict_set |= node.usage.depends;
        }
        true
    }

    fn fail(&mut self, id: Id, obstacle: Obstacle) -> bool {
        self.conflict_set |= self.model.nodes[id].usage.depends;
        self.furthest = self.furthest.max((id, obstacle));
        false
    }
}
