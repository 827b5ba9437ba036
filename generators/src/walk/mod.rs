//! Visits a format in input order, taking values from a source and holding them to the format.

mod derived;
mod edges;
mod repeats;

use std::sync::Arc;

use crate::expr::{Expr, Span};
use crate::input::{Bound, Input, Reached, Text};
use crate::model::{Field, Id, Kind, MAX_VALUES, Node, Symbols, VERTEX, Values, span_of_codes};
use crate::range::Range;
use crate::rule::{Progress, Rules, Table};
use crate::sequence::Sequence;
use crate::solver::Solver;
use crate::source::{Context, Run, Source, Step, dead_end};
use crate::structure::{Active, Life, Setting};

/// One value of an input, or the start of a repetition, with the node that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: Id,
    pub value: i64,
}

/// Walks the solver's whole format, and appends every entry to `tape` if there is one.
pub fn walk<'a, S: Source<'a>>(solver: Solver<'a>, source: &mut S, tape: Option<&mut Vec<Entry>>) -> Step<Input> {
    let model = solver.model;
    let mut walk = Walk {
        count_limits: if S::READS { Vec::new() } else { derived::count_limits(model, solver.cap) },
        context: Context {
            solver,
            size: 0,
            value_count: 0,
            columns: vec![None; model.nodes.len()],
            structures: model.structures.iter().map(|_| None).collect(),
        },
        source,
        tape,
        text: Text::default(),
        reached: Reached::default(),
        totals: vec![0; model.sums.len()],
        items: Vec::new(),
        line: None,
        magnitude: 0,
        rows: Vec::new(),
        changes: 0,
        partner: None,
        edge_effort: 0,
    };
    walk.block(0, model.nodes.len())?;
    Ok(Input { text: walk.text.0, size: walk.context.size, magnitude: walk.magnitude, reached: walk.reached })
}

struct Walk<'a, 'w, S> {
    context: Context<'a>,
    source: &'w mut S,
    tape: Option<&'w mut Vec<Entry>>,
    text: Text,
    reached: Reached,
    /// Each sum so far.
    totals: Vec<i128>,
    items: Vec<i64>,
    /// The nodes that make a line differ from others, and their values on this one.
    line: Option<(&'a [Id], Vec<i64>)>,
    magnitude: u64,
    count_limits: Vec<derived::CountLimit>,
    /// The latest items of each list that is a row of a table.
    rows: Vec<(Id, Vec<i64>)>,
    /// How often a structure has changed, which cannot be undone.
    changes: u64,
    /// The vertex that the latest search for an end of an edge found.
    partner: Option<i64>,
    /// What such searches have cost.
    edge_effort: u64,
}

impl<'a, S: Source<'a>> Walk<'a, '_, S> {
    fn block(&mut self, from: Id, end: Id) -> Step<()> {
        let model = self.context.solver.model;
        for id in model.siblings(from, end) {
            let node = &model.nodes[id];
            match &node.kind {
                Kind::Scalar(field) | Kind::Vertex(field) => {
                    let value = self.scalar(id, node, field)?;
                    match node.usage.speller.and_then(|_| self.context.speller(id)).filter(|_| !S::READS) {
                        Some(speller) => self.text.0.extend(speller.word(value).iter().chain(b" ")),
                        None => self.write_values(&[value], &field.values),
                    }
                }
                Kind::Length(_) if self.is_counting(id + 1) => {}
                Kind::Repeat(_) if self.is_counting(id) => self.count_repetitions(id)?,
                Kind::Derived(field, derivation) => self.derived(id, node, field, &derivation.origin)?,
                Kind::Length(field) => {
                    self.open(id, 1);
                    self.scalar(id, node, field)?;
                }
                Kind::List { count, field } => self.list(id, count, &field.values)?,
                Kind::Repeat(repeat) => self.repeat(id, repeat)?,
                Kind::Choice(tags) => {
                    let index = self.source.choice(&mut self.context, id)?;
                    let branch = model.children(id).nth(index).ok_or_else(dead_end)?;
                    self.record(id, &[index as i64]);
                    self.write(&[index as i64], Some(tags));
                    self.reached.set(branch, Bound::Branch, true);
                    self.block(branch + 1, model.nodes[branch].end)?;
                }
                Kind::Branch => unreachable!("a choice enters its branches itself"),
                Kind::EndLine => {
                    self.source.end_line()?;
                    if !S::READS {
                        self.text.end_line();
                    }
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn record(&mut self, id: Id, values: &[i64]) {
        self.context.value_count += values.len() as u64;
        let node = &self.context.solver.model.nodes[id];
        let greatest = values.iter().map(|value| value.unsigned_abs()).max().unwrap_or(0);
        if greatest > self.magnitude && node.holds_magnitudes() {
            let places = node.values().and_then(|values| values.places);
            self.magnitude = self.magnitude.max(places.map_or(greatest, |places| greatest / places.scale() as u64));
        }
        if let Some((_, line)) = self.line.as_mut().filter(|(key, _)| key.contains(&id)) {
            line.extend_from_slice(values);
        }
        if let Some(tape) = &mut self.tape {
            tape.extend(values.iter().map(|&value| Entry { id, value }));
        }
    }

    fn write(&mut self, values: &[i64], symbols: Option<&Symbols>) {
        if !S::READS {
            self.text.values(values, symbols);
        }
    }

    #[inline(always)]
    fn write_values(&mut self, items: &[i64], values: &Values) {
        match (values.places, &values.symbols, items) {
            (Some(places), ..) if !S::READS => self.text.decimals(items, places),
            (None, None, &[number]) if !S::READS => self.text.number(number),
            _ => self.write(items, values.symbols.as_ref()),
        }
    }

    /// For `len` items of the node `id`, in rows of `width`.
    fn sequence(&self, id: Id, range: Range, len: usize, width: usize) -> Sequence {
        let solver = &self.context.solver;
        let node = &solver.model.nodes[id];
        let mut sequence = Sequence::new(node.arrangement(), range, len);
        if node.keeps_items() {
            let symbol_codes = node.values().and_then(Values::codes).unwrap_or_default();
            let progress = Progress {
                placed: Table { codes: Vec::new(), width: width.max(1) },
                len,
                range,
                codes: span_of_codes(&symbol_codes, range),
                symbol_codes,
                env: solver.env.clone(),
                tables: solver.tables.clone(),
                gave_up: false.into(),
            };
            sequence.rules = Some(Box::new(Rules::new(node.rules(), progress)));
        }
        sequence
    }

    /// Keeps the items of a finished sequence, for the rules and structures that mention them.
    fn keep_items(&mut self, id: Id, sequence: Sequence) {
        let Some(rules) = sequence.rules else { return };
        self.context.solver.tables[id] = Some(Arc::new(rules.progress.placed));
    }

    fn start_structures(&mut self, life_begins: impl Fn(Life) -> bool, rows: usize) {
        let Context { solver: Solver { model, env, tables, observed, bags, .. }, structures, .. } = &mut self.context;
        for (index, placed) in model.structures.iter().enumerate().filter(|(_, it)| life_begins(it.life)) {
            let instance = placed.structure.start(Setting { model, members: &placed.members, rows, env, tables });
            derived::observe(model, placed, &*instance, observed);
            bags[index] = instance.bag();
            structures[index] = Some(Active { instance, plan: None, is_trusted: false, rows, pushed: 0 });
        }
    }

    /// Starts the structures that span the node `id`, which has this many repetitions.
    fn open(&mut self, id: Id, rows: usize) {
        self.start_structures(|life| matches!(life, Life::Spans(first, _) if first == id), rows);
    }

    /// Finishes the structures that end with the node `id`, and starts those that begin with its items.
    fn close(&mut self, id: Id) -> Step<()> {
        let Context { solver, structures, .. } = &mut self.context;
        for (placed, active) in solver.model.structures.iter().zip(structures) {
            if let (Life::Spans(_, last), Some(active)) = (placed.life, active)
                && last == id
                && !active.is_trusted
            {
                active.instance.finish()?;
            }
        }
        self.start_structures(|life| life == Life::After(id), 1);
        Ok(())
    }

    /// Checks a node's conditions and counts it towards the size.
    #[inline(always)]
    fn enter(&mut self, node: &Node) -> Step<()> {
        let env = &self.context.solver.env;
        if let Some(broken) = node.conditions.iter().find(|condition| !condition.holds(env)) {
            return Err(broken.cause.clone());
        }
        if let Some(measure) = &node.usage.measure {
            self.context.size = self.context.size.max(measure.eval(env).lo as u64);
        }
        Ok(())
    }

    fn scalar(&mut self, id: Id, node: &Node, field: &Field) -> Step<i64> {
        let (name, values) = (&node.name, &field.values);
        if node.usage.planner.is_some_and(|index| self.context.solver.model.structures[index].life.first() == id) {
            self.open(id, 1);
        }
        let env = &self.context.solver.env;
        let range =
            node.usage.fixed_range.unwrap_or_else(|| Range::clipped(values.lo.value(env), values.hi.value(env)));
        let allowed = self.context.columns[id].as_ref().map_or(range, Sequence::allowed);
        let allowed = self.within_size(id, allowed);
        let mut value = self.source.scalar(&mut self.context, id, allowed)?;
        if !S::READS && node.usage.starts_tied_edge {
            value = self.fit_edge(id, range, value).ok_or_else(dead_end)?;
        }
        if !range.contains(value) {
            return Err(self.outside(name, value, values));
        }
        if let Some(column) = &mut self.context.columns[id] {
            if let Some(fault) = column.violation(value) {
                return Err(format!("{name} {fault}"));
            }
            column.push(value);
        }
        self.push_to_structures(id, node, field, value)?;
        self.context.solver.env[id] = Span::point(value);
        self.enter(node)?;
        self.reached.set(id, Bound::Low, value == range.lo);
        self.reached.set(id, Bound::High, value == range.hi);
        self.record(id, &[value]);
        self.add_to_sums(id, None)?;
        Ok(value)
    }

    #[inline(always)]
    fn push_to_structures(&mut self, id: Id, node: &Node, field: &Field, value: i64) -> Step<()> {
        let Context { solver: Solver { model, observed, .. }, structures, .. } = &mut self.context;
        for &index in &field.structures {
            let (placed, Some(active)) = (&model.structures[index], &mut structures[index]) else { continue };
            active.push(id, value)?;
            if active.plan.is_none()
                && node.usage.is_change
                && (field.structures.len() == 1 || placed.structure.is_changed_by(id))
            {
                self.changes += u64::from(!active.instance.can_go_back());
                derived::observe(model, placed, &*active.instance, observed);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn add_to_sums(&mut self, id: Id, items: Option<&[i64]>) -> Step<()> {
        let Solver { model, env, committed, .. } = &mut self.context.solver;
        for (index, sum) in model.sums.iter().enumerate().filter(|(_, sum)| sum.node == id) {
            let term = items.map_or_else(|| sum.term.eval(env).lo, |items| items.iter().map(|&i| i128::from(i)).sum());
            let (total, limit) = (self.totals[index].saturating_add(term), sum.limit.eval(env).lo);
            if total > limit {
                return Err(format!("the sum of {} reaches {total}, over {limit}", sum.name));
            }
            self.totals[index] = total;
            committed[index] += term;
            self.reached.set(id, Bound::FullSum, total == limit);
        }
        Ok(())
    }

    #[cold]
    fn outside(&self, name: &str, value: i64, values: &Values) -> String {
        let env = &self.context.solver.env;
        let (lo, hi) = (values.show(values.lo.eval(env).lo), values.show(values.hi.eval(env).lo));
        match name {
            VERTEX => format!("the vertex {value} is outside {lo}..{hi}"),
            _ => format!("{name} is {}, outside {lo}..{hi}", values.show(value.into())),
        }
    }

    fn list(&mut self, id: Id, count: &Expr, values: &Values) -> Step<()> {
        self.enter(&self.context.solver.model.nodes[id])?;
        self.open(id, 1);
        let Solver { model, env, .. } = &self.context.solver;
        let (node, len, range) = (&model.nodes[id], count.eval(env).lo as usize, values.range(env));
        let mut sequence =
            self.context.columns[id].take().unwrap_or_else(|| self.sequence(id, self.within_size(id, range), len, 1));
        let first = sequence.index;
        sequence.budget =
            self.context.solver.budget(id).into_iter().chain(self.total_within_size(id)).min().filter(|_| !S::READS);
        if len > 0 && sequence.range.is_empty() && !S::READS {
            return Err(dead_end());
        }
        let mut items = std::mem::take(&mut self.items);
        items.clear();
        items.reserve(len.min(MAX_VALUES as usize));
        let pushed = |structures: &[Option<Active>], index: usize| structures[index].as_ref().map_or(0, |it| it.pushed);
        let before: Vec<usize> = node.structures().iter().map(|&it| pushed(&self.context.structures, it)).collect();
        self.source.list(&mut self.context, Run { id, sequence: &mut sequence, len }, &mut items)?;
        let name = |index: usize| format!("{}[{}]", node.name, index + 1);
        // A draw does not go through the sequence, and may have failed to meet its rules.
        let is_checked = !sequence.is_free()
            && (S::READS || (sequence.index == first && (sequence.rules.is_some() || !node.structures().is_empty())));
        let (mut low, mut high) = (false, false);
        for (index, &item) in items.iter().enumerate() {
            if !range.contains(item) {
                return Err(self.outside(&name(index), item, values));
            }
            if is_checked {
                if let Some(fault) = sequence.violation(item) {
                    return Err(format!("{} {fault}", name(index)));
                }
                sequence.push(item);
            }
            low |= item == range.lo;
            high |= item == range.hi;
        }
        for (&index, before) in node.structures().iter().zip(before) {
            let Some(active) = &mut self.context.structures[index] else { continue };
            // A source that goes item by item has pushed them itself.
            items[active.pushed - before..].iter().try_for_each(|&item| active.push(id, item))?;
        }
        self.reached.set(id, Bound::Low, low);
        self.reached.set(id, Bound::High, high);
        self.record(id, &items);
        self.write_values(&items, values);
        self.add_to_sums(id, Some(&items))?;
        match node.across() {
            Some(_) => self.context.columns[id] = Some(sequence),
            None => self.keep_items(id, sequence),
        }
        self.keep_row(id, &items);
        self.items = items;
        self.close(id)
    }
}
