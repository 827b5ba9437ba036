//! Walks repeats: their columns, their distinct lines, and those whose count the input does not state.

use rustc_hash::FxHashSet;

use super::Walk;
use crate::expr::Span;
use crate::input::Reached;
use crate::model::{Id, MAX_VALUES, Repeat};
use crate::solver::Solver;
use crate::source::{Context, Source, Step};

/// What a walk goes back to, to have another go at a line. A source that does so records no tape.
struct Mark {
    written: usize,
    value_count: u64,
    reached: Reached,
    magnitude: u64,
    totals: Vec<i128>,
    committed: Vec<i128>,
}

/// The lines of a `distinct` repeat so far.
#[derive(Default)]
struct Lines {
    /// Filling a grid with points takes many look-ups for each, so these are kept in the table itself.
    pairs: FxHashSet<(i64, i64)>,
    others: FxHashSet<Vec<i64>>,
    /// It spares an allocation for each line.
    latest: Vec<i64>,
}

impl Lines {
    /// Says whether the line is new.
    fn insert(&mut self, line: Vec<i64>) -> bool {
        self.latest = line;
        match self.latest[..] {
            [x, y] => self.pairs.insert((x, y)),
            _ => self.others.insert(self.latest.clone()),
        }
    }
}

impl<'a, S: Source<'a>> Walk<'a, '_, S> {
    pub(super) fn repeat(&mut self, id: Id, repeat: &'a Repeat) -> Step<()> {
        self.enter(&self.context.solver.model.nodes[id])?;
        let solver = &mut self.context.solver;
        let (model, count) = (solver.model, repeat.count.eval(&solver.env).lo);
        let (end, costs) = (model.nodes[id].end, solver.least_costs(id));
        solver.commit(&costs, count);
        if model.graph(id).is_some_and(|graph| graph.vertices.eval(&solver.env).lo > MAX_VALUES.into()) {
            return Err("the graph has too many vertices".into());
        }
        self.open(id, count as usize);
        let env = &self.context.solver.env;
        for (inner, node) in model.nodes.iter().enumerate().take(end).skip(id) {
            if let Some(field) = node.field().filter(|field| field.across == Some(id)) {
                let width = node.count().map_or(1, |each| each.eval(env).lo.max(0)) as usize;
                self.context.columns[inner] =
                    Some(self.sequence(inner, field.values.range(env), count as usize * width, width));
            }
        }
        let (mut lines, mut tables) = (Lines::default(), self.start_tables(id));
        for index in 0..count as usize {
            self.context.solver.commit(&costs, -1);
            self.context.solver.env[id] = Span::point(index as i64 + 1);
            self.source.repetition(&mut self.context, id, index, count as usize);
            self.record(id, &[0]);
            match repeat.is_redrawn && !S::READS {
                true => self.redrawn_repetition(id, repeat, &mut lines)?,
                false => self.repetition(id, repeat, &mut lines)?,
            }
            self.end_repetition(id, &mut tables);
        }
        for inner in (id..end).filter(|&inner| model.nodes[inner].across() == Some(id)) {
            if let Some(column) = self.context.columns[inner].take() {
                self.keep_items(inner, column);
            }
        }
        self.publish(tables);
        self.close(id)
    }

    #[inline]
    fn repetition(&mut self, id: Id, repeat: &'a Repeat, lines: &mut Lines) -> Step<()> {
        let written = self.text.0.len();
        match repeat.key.is_empty() {
            true => self.block(id + 1, self.context.solver.model.nodes[id].end)?,
            false => self.new_line(id, &repeat.key, lines)?,
        }
        let text = &self.text.0[written..];
        let is_ending =
            |ending: &String| text.is_empty() || (!ending.is_empty() && text.starts_with(ending.as_bytes()));
        if !S::READS && repeat.ending.as_ref().is_some_and(is_ending) {
            return Err("this would end the repetitions".into());
        }
        Ok(())
    }

    fn redrawn_repetition(&mut self, id: Id, repeat: &'a Repeat, lines: &mut Lines) -> Step<()> {
        let (mark, changes, mut failures) = (self.mark(), self.changes, 0);
        self.context.structures.iter_mut().flatten().for_each(|active| active.instance.mark());
        while let Err(cause) = self.repetition(id, repeat, lines) {
            failures += 1;
            if self.changes != changes || !self.source.redraws(failures) {
                return Err(cause);
            }
            self.go_back(&mark);
            self.rewind_structures();
        }
        Ok(())
    }

    fn rewind_structures(&mut self) {
        let Context { solver: Solver { model, observed, .. }, structures, .. } = &mut self.context;
        for (placed, active) in model.structures.iter().zip(structures) {
            if let Some(active) = active.as_mut().filter(|active| active.instance.can_go_back()) {
                active.instance.go_back();
                super::derived::observe(model, placed, &*active.instance, observed);
            }
        }
    }

    #[inline]
    fn end_repetition(&mut self, id: Id, tables: &mut [(Id, Vec<i64>)]) {
        self.extend_tables(tables);
        let Solver { model, committed, .. } = &mut self.context.solver;
        for (index, _) in model.sums.iter().enumerate().filter(|(_, sum)| sum.within == Some(id)) {
            (self.totals[index], committed[index]) = (0, 0);
        }
    }

    /// One line of the repeat `id`, which must be none of the `earlier` ones.
    fn new_line(&mut self, id: Id, key: &'a [Id], earlier: &mut Lines) -> Step<()> {
        let model = self.context.solver.model;
        let (line_end, mark) = (model.end_of_values(id), self.mark());
        for failures in 1.. {
            earlier.latest.clear();
            self.line = Some((key, std::mem::take(&mut earlier.latest)));
            self.block(id + 1, line_end)?;
            if earlier.insert(self.line.take().unwrap_or_default().1) {
                break;
            }
            if !self.source.retries(id, failures) {
                return Err("this line repeats an earlier one".into());
            }
            self.go_back(&mark);
        }
        self.block(line_end, model.nodes[id].end)
    }

    fn mark(&self) -> Mark {
        Mark {
            written: self.text.0.len(),
            value_count: self.context.value_count,
            reached: self.reached,
            magnitude: self.magnitude,
            totals: self.totals.clone(),
            committed: self.context.solver.committed.clone(),
        }
    }

    fn go_back(&mut self, mark: &Mark) {
        self.text.0.truncate(mark.written);
        (self.context.value_count, self.reached, self.magnitude) = (mark.value_count, mark.reached, mark.magnitude);
        self.totals.clone_from(&mark.totals);
        self.context.solver.committed.clone_from(&mark.committed);
    }

    /// Whether this is a first reading, and the node `id` a repeat whose count it is to find.
    #[inline]
    pub(super) fn is_counting(&mut self, id: Id) -> bool {
        S::READS && self.context.solver.model.nodes[id].ending().is_some() && self.source.unstated_counts().is_some()
    }

    /// Reads a repeat up to its ending, and leaves all that needs its count for the second reading to check.
    pub(super) fn count_repetitions(&mut self, id: Id) -> Step<()> {
        let model = self.context.solver.model;
        let (node, length) = (&model.nodes[id], id - 1);
        let most = model.nodes[length].values().map_or(0, |values| values.range(&self.context.solver.env).hi);
        let slot = self.source.unstated_counts().map_or(0, |counts| {
            counts.push(0);
            counts.len() - 1
        });
        self.context.solver.env[length] = Span::point(0);
        self.open(id, 0);
        for (placed, active) in model.structures.iter().zip(&mut self.context.structures) {
            active.take_if(|_| placed.life.first() == id && placed.structure.is_planned());
        }
        let (mut tables, mut count) = (self.start_tables(id), 0);
        while count < most && !self.source.is_at(node.ending().unwrap_or_default()) {
            count += 1;
            self.source.unstated_counts().into_iter().for_each(|counts| counts[slot] = count);
            self.context.solver.env[id] = Span::point(count);
            self.block(id + 1, node.end)?;
            self.end_repetition(id, &mut tables);
        }
        self.context.solver.env[length] = Span::point(count);
        self.publish(tables);
        self.close(id)
    }
}
