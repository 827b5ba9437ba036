//! Turns an edited tape back into a valid input, repairing it where it can.
//!
//! Values move into their ranges, surplus entries are dropped, and missing ones get the simplest
//! value. A structure repairs its own. So a pass may edit a tape freely.

use crate::input::Input;
use crate::model::{Id, Kind, Model};
use crate::range::Range;
use crate::sequence::{Order, Sequence};
use crate::solver::{QUICK_EFFORT, Solver};
use crate::source::{Context, Run, Source, Step, dead_end};
use crate::structure::Placed;
use crate::walk::{Entry, walk};

/// The valid input of at most `max_size` that is nearest to `entries`, with its own entries.
pub fn replay(model: &Model, entries: &[Entry], max_size: u64) -> Option<(Input, Vec<Entry>)> {
    let mut tape = Vec::with_capacity(entries.len());
    let solver = Solver::new(model, max_size, QUICK_EFFORT);
    let input = walk(solver, &mut Replay { model, entries }, Some(&mut tape)).ok()?;
    Some((input, tape))
}

#[derive(Clone)]
struct Replay<'a> {
    model: &'a Model,
    entries: &'a [Entry],
}

impl Replay<'_> {
    /// The next value for the node `id`, if there is one before the next repetition.
    fn take(&mut self, id: Id) -> Option<i64> {
        while let [entry, rest @ ..] = self.entries {
            let starts_next = self.model.encloses(entry.id, id);
            if starts_next || entry.id >= self.model.nodes[id].end {
                break;
            }
            self.entries = rest;
            if entry.id == id {
                return Some(entry.value);
            }
        }
        None
    }

    /// What the tape has for a structure's planned values, from here on.
    fn ahead(mut self, placed: &Placed, rows: usize, widths: &[usize]) -> Vec<i64> {
        let mut values = Vec::new();
        for row in 0..rows {
            if row > 0 {
                self.take(placed.life.first());
            }
            for (&member, &width) in placed.members.iter().zip(widths) {
                values.extend((0..width).map(|_| self.take(member).unwrap_or(0)));
            }
        }
        values
    }

    /// The next value of the node `id`, if a structure plans it.
    fn repaired(&self, context: &mut Context, id: Id) -> Step<Option<i64>> {
        let Some((placed, active)) = context.planner(id) else { return Ok(None) };
        if active.plan.is_none() {
            let rows = active.rows;
            let width = |&member: &Id| match &self.model.nodes[member].kind {
                Kind::Length(_) => 0,
                Kind::List { count, .. } => count.eval(&context.solver.env).lo as usize,
                _ => 1,
            };
            let widths: Vec<usize> = placed.members.iter().map(width).collect();
            let mut values = self.clone().ahead(placed, rows, &widths);
            let (_, active) = context.planner(id).ok_or_else(dead_end)?;
            return active.planned(|active| active.instance.repair(&mut values).then_some(values)).map(Some);
        }
        active.planned(|_| None).map(Some)
    }
}

impl Source<'_> for Replay<'_> {
    fn scalar(&mut self, context: &mut Context, id: Id, range: Range) -> Step<i64> {
        let repaired = self.repaired(context, id)?;
        let taken = self.take(id).unwrap_or(0);
        match (repaired, &self.model.nodes[id].kind) {
            (Some(vertex), Kind::Vertex(_)) => Ok(vertex),
            _ => context.nearest(id, range, repaired.unwrap_or(taken)),
        }
    }

    fn list(&mut self, context: &mut Context, Run { id, sequence, len }: Run, items: &mut Vec<i64>) -> Step<()> {
        if context.planner(id).is_some() {
            for _ in 0..len {
                items.extend(self.repaired(context, id)?);
            }
            return Ok(());
        }
        items.extend(std::iter::from_fn(|| self.take(id)).take(len));
        items.resize(len, 0);
        fit(sequence, items)
    }

    fn choice(&mut self, context: &mut Context, id: Id) -> Step<usize> {
        let (model, last) = (self.model, self.model.children(id).count() - 1);
        let wanted = (self.take(id).unwrap_or(0).max(0) as usize).min(last);
        if model.structures.is_empty() && context.solver.observed.is_empty() {
            return Ok(wanted);
        }
        // The state may no longer allow this kind of line.
        let mut order = model.children(id).enumerate().skip(wanted).chain(model.children(id).enumerate());
        Ok(order.find(|&(_, branch)| context.allows_branch(branch)).ok_or_else(dead_end)?.0)
    }

    fn repetition(&mut self, _: &mut Context, id: Id, _: usize, _: usize) {
        self.take(id);
    }
}

/// Appends `items` to the sequence, changed as little as it needs.
pub fn fit(sequence: &mut Sequence, items: &mut [i64]) -> Step<()> {
    items.iter_mut().for_each(|item| *item = sequence.range.nearest(*item));
    match sequence.arrangement.order {
        Order::Any if sequence.arrangement.distinct && sequence.len == items.len() => separate(items, sequence.range),
        order => order.sort(items),
    }
    if !sequence.is_free() {
        sequence.repair(items).ok_or_else(dead_end)?;
    }
    Ok(())
}

/// Makes items distinct with little movement, keeping their relative order.
fn separate(items: &mut [i64], range: Range) {
    let mut order: Vec<usize> = (0..items.len()).collect();
    order.sort_by_key(|&index| items[index]);
    let mut least = range.lo;
    for (room, &index) in (0..order.len() as i64).rev().zip(&order) {
        items[index] = items[index].max(least).min(range.hi - room);
        least = items[index].saturating_add(1);
    }
}
