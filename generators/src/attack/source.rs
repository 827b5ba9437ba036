//! The source of an attack's values. Whatever the format would refuse is moved to the nearest that it allows.

use super::Attack;
use super::choice::Choice;
use super::collisions;
use super::flaw::Flaw;
use super::patterns::{self, Pattern};
use super::site::counted_graph;
use crate::model::{Id, Kind, Model};
use crate::random::Random;
use crate::range::Range;
use crate::sequence::scale_down;
use crate::shrink::replay::fit;
use crate::solver::Direction;
use crate::source::{Context, MAX_REDRAWS, Run, Source, Step, dead_end};
use crate::structure::Active;

pub struct AttackSource<'a> {
    model: &'a Model,
    /// By node. Each says whether it is worth describing.
    choices: Vec<Option<(&'a Choice, bool)>>,
    bucket_counts: &'a [Vec<u64>],
    must_stop: &'a dyn Fn() -> bool,
    /// The two words that collide, once they have been sought, and how many strings have been made of them.
    colliding: Option<Option<[Vec<i64>; 2]>>,
    strings: usize,
    flaw: Option<Flaw>,
    rng: Random,
    /// By node, its values still to come, last first.
    planned: Vec<Vec<i64>>,
    /// By node, how many times it is still to be visited in the repeat around it.
    visits: Vec<usize>,
    /// By node, how many lists it has had in that repeat.
    lists: Vec<usize>,
    words: Vec<Option<String>>,
    /// What the shape wants of the value after each edge that is still to come.
    weights: std::vec::IntoIter<Option<u64>>,
    /// What the shape wants of the value after the current edge.
    weight: Option<u64>,
    /// Whether a line had to be made again, so that patterns would repeat it.
    is_scattering: bool,
}

impl<'a> AttackSource<'a> {
    pub fn new(
        model: &'a Model,
        choices: Vec<Option<(&'a Choice, bool)>>,
        bucket_counts: &'a [Vec<u64>],
        attack: &Attack,
        must_stop: &'a dyn Fn() -> bool,
    ) -> Self {
        let nodes = model.nodes.len();
        Self {
            model,
            choices,
            bucket_counts,
            must_stop,
            colliding: None,
            strings: 0,
            flaw: attack.flaw,
            rng: Random::new(attack.seed, 0),
            planned: vec![Vec::new(); nodes],
            visits: vec![1; nodes],
            lists: vec![0; nodes],
            words: vec![None; nodes],
            weights: Vec::new().into_iter(),
            weight: None,
            is_scattering: false,
        }
    }

    pub fn description(&self) -> String {
        let special = (0..self.words.len()).filter(|&id| self.choices[id].is_some_and(|(_, is_special)| is_special));
        let parts: Vec<_> = special
            .filter_map(|id| {
                let node = &self.model.nodes[id];
                let name = if matches!(node.kind, Kind::Choice(_)) { "the kinds of line" } else { &node.name };
                self.words[id]
                    .as_ref()
                    .map(|words| if name.is_empty() { words.clone() } else { format!("{name}: {words}") })
            })
            .collect();
        if parts.is_empty() { "random values at the bounds".to_owned() } else { parts.join("; ") }
    }

    fn values(&mut self, id: Id, range: Range, len: usize) -> Vec<i64> {
        let choice = self.choices[id].map(|(choice, _)| choice).filter(|_| !self.is_scattering);
        let special = match choice {
            Some(Choice::Shape(shape)) => {
                let parents = (1..=len).map(|vertex| range.lo + shape.parent(vertex, len + 1, &mut self.rng) as i64);
                Some((parents.collect(), shape.words()))
            }
            Some(Choice::Motif(motif)) => {
                self.lists[id] += 1;
                Some(motif.values(range, len, (self.lists[id] - 1, self.visits[id])))
            }
            Some(Choice::Colliding(hashes)) => {
                let words = self.colliding.get_or_insert_with(|| hashes.colliding(range.width() + 1, &mut self.rng));
                self.strings += 1;
                words.as_ref().map(|words| (collisions::string_of(words, self.strings, len), hashes.words()))
            }
            Some(Choice::ExtremeLists) => {
                self.lists[id] += 1;
                let value = if self.lists[id] % 2 == 1 { range.lo } else { range.hi };
                Some((vec![value; len], "the least value in one list and the greatest in the next".into()))
            }
            _ => None,
        };
        let pattern = if let Some(Choice::Pattern(pattern)) = choice { *pattern } else { Pattern::Random };
        let (mut values, mut words) =
            special.unwrap_or_else(|| patterns::values(pattern, range, len, self.bucket_counts, &mut self.rng));
        if let Some(flaw) = self.flaw.filter(|_| pattern.is_regular()) {
            flaw.spoil(&mut values, &mut self.rng);
            words = format!("{words}, but for a few {}", flaw.words());
        }
        self.words[id].get_or_insert(words);
        values
    }

    fn fill(&mut self, Run { id, sequence, len }: Run, items: &mut Vec<i64>) -> Step<()> {
        let range = sequence.range;
        if len == 0 {
            return Ok(());
        }
        *items = self.values(id, range, len);
        if let Some(budget) = sequence.budget {
            scale_down(items, range.lo, budget - len as i128 * i128::from(range.lo));
        }
        if let Some(rules) = sequence.rules.as_ref().filter(|_| sequence.len == len) {
            rules.plan(&mut self.rng, items);
        }
        fit(sequence, items)
    }

    /// The list's pattern, mended to fit its structure, or else any values that do.
    fn plan_list(&mut self, active: &mut Active, run: &Run) -> Option<Vec<i64>> {
        let drawn = active.instance.draw(&mut self.rng)?;
        if drawn.len() != run.len
            || !matches!(self.choices[run.id], Some((Choice::Pattern(_) | Choice::Shape(_) | Choice::Motif(_), true)))
        {
            return Some(drawn);
        }
        let mut patterned = self.values(run.id, run.sequence.range, run.len);
        Some(if active.instance.repair(&mut patterned) { patterned } else { drawn })
    }

    /// Plans the edges of the repeat `id`, if it is a graph.
    fn shape_graph(&mut self, context: &mut Context<'a>, id: Id, count: usize) {
        let (Some((Choice::Shape(shape), _)), Some(graph)) = (self.choices[id], self.model.graph(id)) else { return };
        let env = &context.solver.env;
        let heaviest = self.model.nodes[id + 3].scalar().map_or(0, |weights| weights.range(env).width());
        let edges = shape.edges(graph.rules, graph.vertices.eval(env).lo as usize, count, heaviest, &mut self.rng);
        let ends = edges.iter().flat_map(|&((u, v), _)| [u, v]);
        let mut ends: Vec<i64> = ends.map(|vertex| vertex as i64 + graph.rules.base).collect();
        ends.resize(2 * count, graph.rules.base);
        self.weights = edges.into_iter().map(|(_, weight)| weight).collect::<Vec<_>>().into_iter();
        if let Some((_, active)) = context.planner(id + 1)
            && active.instance.repair(&mut ends)
        {
            active.plan = Some(ends.into_iter());
            self.words[id] = Some(shape.words());
        }
    }

    /// A pattern in one kind of line spans just the lines of that kind. The `first` of the plan is already taken.
    fn share_visits(&mut self, id: Id, branches: &[Id], first: usize) {
        for (index, &branch) in branches.iter().enumerate() {
            let planned = self.planned[id].iter().filter(|&&kind| kind == index as i64).count();
            let visits = match self.planned[id].is_empty() {
                true => self.visits[id].div_ceil(branches.len()),
                false => planned + usize::from(index == first),
            };
            self.visits[branch..self.model.nodes[branch].end].fill(visits.max(1));
        }
    }

    /// A column is planned as a whole. So is a value whose range moves, but where it is random.
    fn next(&mut self, id: Id, range: Range, whole: Range) -> i64 {
        if self.is_scattering || self.choices[id].is_none_or(|(choice, _)| *choice == Choice::Pattern(Pattern::Random))
        {
            return self.rng.within(range);
        }
        if self.planned[id].is_empty() {
            self.planned[id] = self.values(id, whole, self.visits[id]);
            self.planned[id].reverse();
        }
        self.planned[id].pop().unwrap_or_default()
    }
}

impl<'a> Source<'a> for AttackSource<'a> {
    fn scalar(&mut self, context: &mut Context<'a>, id: Id, range: Range) -> Step<i64> {
        // Reading the clock for every value would double the time.
        if range.is_empty() || (context.value_count % 64 == 63 && (self.must_stop)()) {
            return Err(dead_end());
        }
        if let Some((_, active)) = context.planner(id) {
            let value = active.planned(|active| active.instance.draw(&mut self.rng))?;
            let is_vertex = matches!(self.model.nodes[id].kind, Kind::Vertex(_));
            return if is_vertex { Ok(value) } else { context.nearest(id, range, value) };
        }
        let wanted = match (self.choices[id], self.weight.take()) {
            (Some((Choice::Count(share), _)), _) => {
                let most = context.solver.first(id, range, Direction::Down).ok_or_else(dead_end)?;
                let graph = counted_graph(self.model, id).and_then(|repeat| self.model.graph(repeat));
                let (wanted, words) =
                    share.of(most, graph.map(|graph| graph.vertices.eval(&context.solver.env).hi as i64));
                self.words[id].get_or_insert(words);
                wanted
            }
            (Some((_, false)), Some(weight)) => range.lo.saturating_add_unsigned(weight),
            _ if context.columns[id].as_ref().is_some_and(|column| column.arrangement != Default::default()) => {
                if let Some(column) = context.columns[id].as_ref().filter(|column| column.index == 0) {
                    let mut items = Vec::new();
                    self.fill(Run { id, sequence: &mut column.clone(), len: column.len }, &mut items)?;
                    self.planned[id] = items.into_iter().rev().collect();
                }
                self.planned[id].pop().unwrap_or_default()
            }
            _ => {
                // In `l, r: sorted`, the range of r at the first line says nothing of the others.
                let is_moving = self.planned[id].is_empty()
                    && self.visits[id] > 1
                    && self.model.nodes[id].values().is_some_and(|it| !it.lo.variables().is_empty());
                let whole =
                    if is_moving { Range::new(self.model.declared_spans()[id].lo as i64, range.hi) } else { range };
                self.next(id, range, whole)
            }
        };
        context.nearest(id, range, wanted)
    }

    fn list(&mut self, context: &mut Context<'a>, run: Run, items: &mut Vec<i64>) -> Step<()> {
        let Some((_, active)) = context.planner(run.id) else { return self.fill(run, items) };
        for _ in 0..run.len {
            items.push(active.planned(|active| self.plan_list(active, &run))?);
        }
        Ok(())
    }

    fn choice(&mut self, context: &mut Context<'a>, id: Id) -> Step<usize> {
        let branches: Vec<_> = self.model.children(id).collect();
        let range = Range::new(0, branches.len() as i64 - 1);
        let is_first = self.planned[id].is_empty();
        let wanted = range.nearest(self.next(id, range, range)) as usize;
        if is_first {
            self.share_visits(id, &branches, wanted);
        }
        let mut order = (wanted..branches.len()).chain(0..wanted);
        order.find(|&index| context.allows_branch(branches[index])).ok_or_else(dead_end)
    }

    fn repetition(&mut self, context: &mut Context<'a>, id: Id, index: usize, count: usize) {
        self.is_scattering = false;
        if index == 0 {
            let end = self.model.nodes[id].end;
            self.visits[id + 1..end].fill(count);
            self.lists[id + 1..end].fill(0);
            self.planned[id + 1..end].iter_mut().for_each(Vec::clear);
            self.shape_graph(context, id, count);
        }
        if self.model.graph(id).is_some() {
            self.weight = self.weights.next().flatten();
        }
    }

    fn retries(&mut self, _: Id, failures: usize) -> bool {
        const MAX_FAILURES: usize = 1000;
        self.is_scattering = true;
        failures < MAX_FAILURES && !(self.must_stop)()
    }

    fn redraws(&mut self, failures: usize) -> bool {
        self.is_scattering = true;
        failures < MAX_REDRAWS && !(self.must_stop)()
    }

    fn end_line(&mut self) -> Step<()> {
        self.weight = None;
        Ok(())
    }
}
