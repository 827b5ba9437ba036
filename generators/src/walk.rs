//! Visits a format in input order, taking values from a source and holding them to the format.

use crate::edges::{Edge, Edges};
use crate::expr::Span;
use crate::input::{Input, Mark, Reached, Text};
use crate::model::{Id, Kind, List, Order, Repeat, Symbols, Values};
use crate::range::Range;
use crate::solver::Solver;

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
    pub volume: u64,
    /// The graph being read.
    pub edges: Edges,
}

pub trait Source<'a> {
    /// Its lists and graphs are right by construction, so the costly checks are skipped.
    const TRUSTED: bool = false;
    /// It has no text of its own, so the walk writes it.
    const NEEDS_TEXT: bool = true;

    fn scalar(&mut self, context: &mut Context<'a>, id: Id, range: Range) -> Step<i64>;
    /// Appends `len` values to the empty `items`.
    fn list(&mut self, id: Id, list: &List, len: usize, range: Range, items: &mut Vec<i64>) -> Step<()>;
    /// The index of the branch to take.
    fn choice(&mut self, context: &mut Context<'a>, id: Id) -> Step<usize>;
    fn edge(&mut self, id: Id, edges: &mut Edges) -> Step<Edge>;
    /// Announces repetition `index` of `count`.
    fn repetition(&mut self, _: &mut Context<'a>, _id: Id, _index: usize, _count: usize) {}
    fn end_line(&mut self) -> Step<()> {
        Ok(())
    }
}

/// One value of an input, or the start of a repetition, with the node that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub id: Id,
    pub value: i64,
}

/// Walks the solver's whole format, and appends every cell to `tape` if there is one.
pub fn walk<'a, S: Source<'a>>(solver: Solver<'a>, source: &mut S, tape: Option<&mut Vec<Cell>>) -> Step<Input> {
    let model = solver.model;
    let mut walk = Walk {
        context: Context { solver, size: 0, volume: 0, edges: Edges::default() },
        source,
        tape,
        text: Text::default(),
        reached: Reached::default(),
        totals: vec![0; model.sums.len()],
        items: Vec::new(),
    };
    walk.block(0, model.nodes.len())?;
    Ok(Input { text: walk.text.0, size: walk.context.size, reached: walk.reached })
}

struct Walk<'a, 'w, S> {
    context: Context<'a>,
    source: &'w mut S,
    tape: Option<&'w mut Vec<Cell>>,
    text: Text,
    reached: Reached,
    /// Each sum so far.
    totals: Vec<i128>,
    items: Vec<i64>,
}

impl<'a, S: Source<'a>> Walk<'a, '_, S> {
    fn block(&mut self, from: Id, end: Id) -> Step<()> {
        let model = self.context.solver.model;
        for id in model.siblings(from, end) {
            match &model.nodes[id].kind {
                Kind::Scalar(values) => {
                    let value = self.scalar(id, values)?;
                    self.write(&[value], values.symbols.as_ref());
                }
                Kind::Length(values) => _ = self.scalar(id, values)?,
                Kind::List(list) => self.list(id, list)?,
                Kind::Repeat(repeat) => self.repeat(id, repeat)?,
                Kind::Edge => self.edge(id)?,
                Kind::Choice(tags) => {
                    let index = self.source.choice(&mut self.context, id)?;
                    let branch = model.children(id).nth(index).ok_or_else(dead_end)?;
                    self.record(id, &[index as i64]);
                    self.write(&[index as i64], Some(tags));
                    self.reached.set(branch, Mark::Branch, true);
                    self.block(branch + 1, model.nodes[branch].end)?;
                }
                Kind::Branch => unreachable!("a choice enters its branches itself"),
                Kind::EndLine if S::NEEDS_TEXT => self.text.end_line(),
                Kind::EndLine => self.source.end_line()?,
            }
        }
        Ok(())
    }

    fn record(&mut self, id: Id, values: &[i64]) {
        self.context.volume += values.len() as u64;
        if let Some(tape) = &mut self.tape {
            tape.extend(values.iter().map(|&value| Cell { id, value }));
        }
    }

    fn write(&mut self, values: &[i64], symbols: Option<&Symbols>) {
        if S::NEEDS_TEXT {
            self.text.values(values, symbols);
        }
    }

    /// Checks a node's conditions and counts it towards the size.
    fn enter(&mut self, id: Id) -> Step<()> {
        let Solver { model, env, .. } = &mut self.context.solver;
        let node = &model.nodes[id];
        if let Some(broken) = node.conditions.iter().find(|c| c.confine(env).is_none()) {
            return Err(broken.cause.clone());
        }
        if let Some(measure) = &node.measure {
            self.context.size = self.context.size.max(measure.eval(env).lo as u64);
        }
        Ok(())
    }

    fn scalar(&mut self, id: Id, values: &Values) -> Step<i64> {
        let model = self.context.solver.model;
        let range = values.range(&self.context.solver.env);
        let value = self.source.scalar(&mut self.context, id, range)?;
        if !range.contains(value) {
            return Err(self.outside(&model.nodes[id].name, value, values));
        }
        self.context.solver.env[id] = Span::point(value);
        self.enter(id)?;
        self.reached.set(id, Mark::Low, value == range.lo);
        self.reached.set(id, Mark::High, value == range.hi);
        self.record(id, &[value]);
        for (index, sum) in model.sums.iter().enumerate() {
            if sum.node != id {
                continue;
            }
            let solver = &mut self.context.solver;
            let (term, limit) = (sum.term.eval(&solver.env).lo, sum.limit.eval(&solver.env).lo);
            let total = self.totals[index].saturating_add(term);
            if total > limit {
                let term = model.show(&sum.term);
                return Err(format!("the sum of {term} reaches {total}, over {limit}"));
            }
            self.totals[index] = total;
            solver.committed[index] += term;
            self.reached.set(id, Mark::FullSum, total == limit);
        }
        Ok(value)
    }

    #[cold]
    fn outside(&self, name: &str, value: i64, values: &Values) -> String {
        let env = &self.context.solver.env;
        let (lo, hi) = (values.lo.eval(env).lo, values.hi.eval(env).lo);
        format!("{name} is {value}, outside {lo}..{hi}")
    }

    fn list(&mut self, id: Id, list: &List) -> Step<()> {
        self.enter(id)?;
        let Solver { model, env, .. } = &self.context.solver;
        let name = &model.nodes[id].name;
        let (len, range) = (list.count.eval(env).lo as usize, list.values.range(env));
        let mut items = std::mem::take(&mut self.items);
        items.clear();
        items.reserve(len);
        self.source.list(id, list, len, range, &mut items)?;
        let (mut low, mut high) = (false, false);
        for (index, &item) in items.iter().enumerate() {
            if !range.contains(item) {
                return Err(self.outside(&format!("{name}[{}]", index + 1), item, &list.values));
            }
            low |= item == range.lo;
            high |= item == range.hi;
        }
        if !S::TRUSTED
            && let Some((index, fault)) = misplaced(list, range, &items)
        {
            return Err(format!("{name}[{}] {fault}", index + 1));
        }
        self.reached.set(id, Mark::Low, low);
        self.reached.set(id, Mark::High, high);
        self.record(id, &items);
        self.write(&items, list.values.symbols.as_ref());
        self.items = items;
        Ok(())
    }

    fn repeat(&mut self, id: Id, repeat: &Repeat) -> Step<()> {
        self.enter(id)?;
        let solver = &mut self.context.solver;
        let (count, end) = (repeat.count.eval(&solver.env).lo, solver.model.nodes[id].end);
        let costs = solver.least_costs(id);
        solver.commit(&costs, count);
        if let Some(graph) = &repeat.graph {
            let vertices = graph.vertices.eval(&solver.env).lo;
            self.context.edges = Edges::new(graph.rules, vertices as usize, count as usize);
        }
        for index in 0..count as usize {
            self.context.solver.commit(&costs, -1);
            self.source.repetition(&mut self.context, id, index, count as usize);
            self.record(id, &[0]);
            self.block(id + 1, end)?;
        }
        if !S::TRUSTED && repeat.graph.is_some() && self.context.edges.has_cycle(None) {
            return Err("the edges before this line have a cycle".into());
        }
        Ok(())
    }

    fn edge(&mut self, id: Id) -> Step<()> {
        let edges = &mut self.context.edges;
        let edge = self.source.edge(id, edges)?;
        let ends = [edge.0, edge.1].map(|vertex| vertex as i64 + edges.rules.base);
        if !S::TRUSTED {
            if let Some(fault) = edges.objection(edge) {
                return Err(format!("the edge {} {} {fault}", ends[0], ends[1]));
            }
            edges.add(edge);
        }
        self.record(id, &ends);
        self.write(&ends, None);
        Ok(())
    }
}

/// The first item that breaks a list's order or repeats another, and how.
fn misplaced(list: &List, range: Range, items: &[i64]) -> Option<(usize, &'static str)> {
    let after = |wrong: fn(&i64, &i64) -> bool, fault| {
        let index = items.windows(2).position(|pair| wrong(&pair[1], &pair[0]))?;
        Some((index + 1, fault))
    };
    match (list.order, list.distinct) {
        (Order::Any, false) => None,
        (Order::Any, true) => Some((first_repeat(range, items)?, "repeats an earlier value")),
        (Order::Ascending, false) => after(i64::lt, "is less than the value before it"),
        (Order::Ascending, true) => after(i64::le, "is not greater than the value before it"),
        (Order::Descending, false) => after(i64::gt, "is greater than the value before it"),
        (Order::Descending, true) => after(i64::ge, "is not less than the value before it"),
        (Order::Parents, _) => {
            let late = |&index: &usize| items[index].abs_diff(range.lo) > index as u64;
            Some(((0..items.len()).find(late)?, "is not an earlier vertex"))
        }
    }
}

fn first_repeat(range: Range, items: &[i64]) -> Option<usize> {
    if range.width() < 8 * items.len() as u64 {
        let mut seen = vec![false; range.width() as usize + 1];
        let see = |item: &i64| std::mem::replace(&mut seen[item.abs_diff(range.lo) as usize], true);
        return items.iter().position(see);
    }
    let mut sorted = items.to_vec();
    sorted.sort_unstable();
    let twice = sorted.windows(2).find(|pair| pair[0] == pair[1])?[0];
    (0..items.len()).filter(|&index| items[index] == twice).nth(1)
}
