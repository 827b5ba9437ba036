//! Gives a walk the values of an extreme input.

use super::{Extreme, counts_cases, starts_pair, values};
use crate::model::{Id, Kind, Model};
use crate::random::Random;
use crate::range::Range;
use crate::sequence::{Order, scale_down};
use crate::shrink::replay::fit;
use crate::solver::Direction;
use crate::source::{Context, Run, Source, Step, dead_end};

pub struct ExtremeSource<'a, 'r> {
    model: &'a Model,
    extreme: Extreme,
    rng: &'r mut Random,
    nodes: Vec<NodeState>,
    /// Whether the line has repeated an earlier one, so that its values must now be random.
    is_retrying: bool,
}

struct NodeState {
    is_concerned: bool,
    counts_cases: bool,
    starts_pair: bool,
    /// The length of its column.
    rows: usize,
    /// The rest of its column, if that has been planned.
    column: std::vec::IntoIter<i64>,
}

impl<'a, 'r> ExtremeSource<'a, 'r> {
    pub fn new(model: &'a Model, extreme: Extreme, rng: &'r mut Random) -> Self {
        let state = |id| NodeState {
            is_concerned: extreme == Extreme::AllMin || extreme.concerns(model, id),
            counts_cases: counts_cases(model, id),
            starts_pair: starts_pair(model, id),
            rows: 1,
            column: Default::default(),
        };
        Self { model, extreme, rng, nodes: (0..model.nodes.len()).map(state).collect(), is_retrying: false }
    }

    fn values(&mut self, id: Id, range: Range, len: usize) -> Vec<i64> {
        let is_special = self.nodes[id].is_concerned && !self.is_retrying;
        let special = is_special.then(|| values::special(self.extreme, range, len, self.rng)).flatten();
        special.unwrap_or_else(|| (0..len).map(|_| self.rng.within(range)).collect())
    }

    fn parent(&mut self, vertex: usize) -> usize {
        self.extreme.parent(vertex).unwrap_or_else(|| self.rng.below(vertex))
    }

    /// The items of a list, or of a column that has an arrangement or rules.
    fn items(&mut self, Run { id, sequence, len }: Run) -> Step<Vec<i64>> {
        let range = sequence.range;
        if len == 0 {
            return Ok(Vec::new());
        }
        let mut items = match sequence.arrangement.order {
            Order::Parents => (1..=len).map(|vertex| range.lo + self.parent(vertex) as i64).collect(),
            _ => self.values(id, range, len),
        };
        if let Some(budget) = sequence.budget {
            scale_down(&mut items, range.lo, budget - len as i128 * i128::from(range.lo));
        }
        if let Some(rules) = sequence.rules.as_ref().filter(|_| sequence.len == len) {
            rules.plan(self.rng, &mut items);
        }
        fit(sequence, &mut items).map(|()| items)
    }

    fn count(&self, context: &mut Context<'a>, id: Id, range: Range) -> Step<i64> {
        match self.extreme {
            Extreme::Smallest => Ok(range.lo),
            // One case then has all of the sum.
            extreme if self.nodes[id].counts_cases && extreme != Extreme::ManyCases => Ok(range.lo.max(1)),
            _ => context.solver.first(id, range, Direction::Down).ok_or_else(dead_end),
        }
    }

    fn number(&mut self, context: &Context<'a>, id: Id, range: Range) -> Step<i64> {
        let ends_pair = id > 0 && self.nodes[id - 1].starts_pair;
        let is_plain = self.model.nodes[id].across().is_none();
        if self.is_retrying {
            return Ok(self.rng.within(range));
        }
        match self.extreme {
            Extreme::Wide if self.nodes[id].starts_pair || ends_pair => {
                // Equal intervals would all have one answer.
                let slack = self.rng.up_to(range.width() / 100);
                let (start, end) = (range.lo.wrapping_add_unsigned(slack), range.hi.wrapping_sub_unsigned(slack));
                return Ok(if ends_pair { end } else { start });
            }
            // These follow a range that changes from line to line.
            Extreme::Smallest | Extreme::AllMin | Extreme::AllMax if is_plain => {
                return Ok(self.values(id, range, 1)[0]);
            }
            _ if !self.nodes[id].is_concerned && is_plain => return Ok(self.rng.within(range)),
            _ => {}
        }
        if self.nodes[id].column.len() == 0 {
            let column = match context.columns[id].clone() {
                Some(mut sequence) => self.items(Run { id, len: sequence.len, sequence: &mut sequence })?,
                None => self.values(id, range, self.nodes[id].rows),
            };
            self.nodes[id].column = column.into_iter();
        }
        self.nodes[id].column.next().ok_or_else(dead_end)
    }

    /// Plans the edges of the repeat `id`: a tree, and then as many as it takes between near vertices.
    fn shape_graph(&mut self, context: &mut Context<'a>, id: Id, count: usize) {
        let Some(graph) = self.model.graph(id) else { return };
        let (extreme, vertices) = (self.extreme, graph.vertices.eval(&context.solver.env).lo as usize);
        if extreme.parent(1).is_none() || !self.nodes[id].is_concerned {
            return;
        }
        let tree = (1..vertices).filter_map(|vertex| Some((extreme.parent(vertex)?, vertex)));
        let near = (1..vertices).flat_map(|gap| (gap..vertices).map(move |vertex| (vertex - gap, vertex)));
        let edges = tree.chain(near.filter(|&(from, to)| extreme.parent(to) != Some(from))).take(count);
        let mut ends: Vec<_> = edges.flat_map(<[usize; 2]>::from).map(|end| end as i64 + graph.rules.base).collect();
        if let Some((_, active)) = context.planner(id + 1)
            && ends.len() == 2 * count
            && active.instance.repair(&mut ends)
        {
            active.plan = Some(ends.into_iter());
        }
    }

    /// The next value of the node `id`, if a structure decides it.
    fn of_structure(&mut self, context: &mut Context<'a>, id: Id) -> Step<Option<i64>> {
        context.planner(id).map(|(_, active)| active.planned(|active| active.instance.draw(self.rng))).transpose()
    }
}

impl<'a> Source<'a> for ExtremeSource<'a, '_> {
    fn scalar(&mut self, context: &mut Context<'a>, id: Id, range: Range) -> Step<i64> {
        if range.is_empty() {
            return Err(dead_end());
        }
        let node = &self.model.nodes[id];
        let wanted = match self.of_structure(context, id)? {
            Some(vertex) if matches!(node.kind, Kind::Vertex(_)) => return Ok(vertex),
            Some(value) => value,
            None if node.is_count() || matches!(node.kind, Kind::Length(_)) => self.count(context, id, range)?,
            None => self.number(context, id, range)?,
        };
        context.nearest(id, range, wanted)
    }

    fn list(&mut self, context: &mut Context<'a>, run: Run, items: &mut Vec<i64>) -> Step<()> {
        if context.planner(run.id).is_none() {
            return self.items(run).map(|own| *items = own);
        }
        for _ in 0..run.len {
            items.extend(self.of_structure(context, run.id)?);
        }
        Ok(())
    }

    fn choice(&mut self, context: &mut Context<'a>, id: Id) -> Step<usize> {
        let branches: Vec<_> = self.model.children(id).collect();
        let first = self.rng.below(branches.len());
        let mut order = (first..branches.len()).chain(0..first);
        order.find(|&index| context.allows_branch(branches[index])).ok_or_else(dead_end)
    }

    fn repetition(&mut self, context: &mut Context<'a>, id: Id, index: usize, count: usize) {
        self.is_retrying = false;
        if index == 0 {
            for inner in &mut self.nodes[id + 1..self.model.nodes[id].end] {
                (inner.rows, inner.column) = (count, Default::default());
            }
            self.shape_graph(context, id, count);
        }
    }

    fn retries(&mut self, _: Id, failures: usize) -> bool {
        const MAX_FAILURES: usize = 1000;
        self.is_retrying = true;
        failures < MAX_FAILURES
    }
}
