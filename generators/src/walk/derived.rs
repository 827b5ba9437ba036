//! Keeps tables of items, and works out the values that are derived from them and from structures.

use std::sync::Arc;

use super::Walk;
use crate::expr::{Expr, Op, Span};
use crate::formula::{Table, value_at};
use crate::model::{Field, Id, Kind, Model, Node, Origin, Role, Values};
use crate::range::Range;
use crate::solver::Solver;
use crate::source::{Source, Step, dead_end};
use crate::structure::{Instance, Placed};

/// What the items of a node may be, each or in all, for what they count to stay within the size.
pub struct CountLimit {
    id: Id,
    most: i128,
    is_total: bool,
}

pub fn count_limits(model: &Model, cap: u64) -> Vec<CountLimit> {
    let sizing = model.nodes.iter().enumerate().filter(|(_, node)| node.usage.role == Role::Sizing);
    let limits = sizing.filter_map(|(derived, node)| {
        let (source, is_total) = match node.origin()?.expr()? {
            Expr::Fold(op, each) => (&**each, *op == Op::Add),
            formula => (formula, false),
        };
        let &Expr::Item(id, _) = source else { return None };
        let mut env = model.declared_spans();
        for measure in model.nodes.iter().filter_map(|node| node.usage.measure.as_ref()) {
            measure.confine(&mut env, Span::at_most(cap.into()));
        }
        let is_number = model.nodes[id].values()?.symbols.is_none();
        is_number.then_some(CountLimit { id, most: env[derived].hi, is_total })
    });
    limits.collect()
}

/// Tells the solver what the derived members of a structure would be now.
#[inline]
pub fn observe(model: &Model, placed: &Placed, instance: &dyn Instance, observed: &mut [Option<i64>]) {
    for &member in &placed.members {
        if let Some(Origin::Structure) = model.nodes[member].origin() {
            observed[member] = instance.observe(member);
        }
    }
}

impl<'a, S: Source<'a>> Walk<'a, '_, S> {
    #[inline]
    pub(super) fn derived(&mut self, id: Id, node: &Node, field: &Field, origin: &Origin) -> Step<()> {
        let solver = &mut self.context.solver;
        let value = solver.derive(id, origin).unwrap_or_else(|| field.values.range(&solver.env).lo.into());
        let value = i64::try_from(value).map_err(|_| format!("{} is beyond 64 bits", node.name))?;
        if !S::READS && node.usage.role == Role::Sizing {
            solver.goal = None;
            solver.allows(id, value).then_some(()).ok_or_else(dead_end)?;
        }
        solver.env[id] = Span::point(value);
        self.enter(node)?;
        if matches!(origin, Origin::Formula(_) | Origin::Fold(..)) || node.usage.is_change {
            self.push_to_structures(id, node, field, value)?;
        }
        self.add_to_sums(id, None)
    }

    #[inline]
    pub(super) fn within_size(&self, id: Id, range: Range) -> Range {
        let own = self.count_limits.iter().filter(|limit| limit.id == id);
        own.fold(range, |range, limit| range.within(i128::MIN, limit.most))
    }

    pub(super) fn total_within_size(&self, id: Id) -> Option<i128> {
        let is_plain = self.context.solver.model.nodes[id].arrangement() == Default::default();
        self.count_limits.iter().filter(|it| it.id == id && it.is_total && is_plain).map(|it| it.most).min()
    }

    /// Notes the items of a list, if they are a table or a row of one.
    pub(super) fn keep_row(&mut self, id: Id, items: &[i64]) {
        let Some(after) = self.context.solver.model.nodes[id].tabled_after() else { return };
        if after == id {
            return self.publish(vec![(id, items.to_vec())]);
        }
        self.rows.retain(|&(own, _)| own != id);
        self.rows.push((id, items.to_vec()));
    }

    /// The nodes that have a table over the lines of the repeat `id`, each with no items yet.
    pub(super) fn start_tables(&self, id: Id) -> Vec<(Id, Vec<i64>)> {
        let model = self.context.solver.model;
        let tabled = model.children(id).filter(|&inner| model.nodes[inner].tabled_after() == Some(id));
        tabled.map(|inner| (inner, Vec::new())).collect()
    }

    #[inline]
    pub(super) fn extend_tables(&self, tables: &mut [(Id, Vec<i64>)]) {
        for (id, items) in tables {
            match self.rows.iter().find(|(own, _)| own == id) {
                Some((_, row)) => items.extend(row),
                None => items.push(self.context.solver.env[*id].lo as i64),
            }
        }
    }

    pub(super) fn publish(&mut self, finished: Vec<(Id, Vec<i64>)>) {
        let Solver { model, env, tables, observed, .. } = &mut self.context.solver;
        let Some(&(last, _)) = finished.last() else { return };
        for (id, mut codes) in finished {
            let node = &model.nodes[id];
            let of_symbols = node.values().and_then(Values::codes).unwrap_or_default();
            codes.iter_mut().for_each(|item| *item = of_symbols.get(*item as usize).copied().unwrap_or(*item));
            let width = match &node.kind {
                Kind::List { count, .. } if node.tabled_after() != Some(id) => count.eval(env).lo.max(1),
                _ => 1,
            };
            tables[id] = Some(Arc::new(Table { codes, width: width as usize }));
        }
        for (id, node) in model.nodes.iter().enumerate() {
            if let Some(Origin::Fold(fold, after)) = node.origin()
                && model.nodes[last].tabled_after() == Some(*after)
            {
                observed[id] = value_at(fold, [0; 2], env, tables).map(|value| value.lo as i64);
            }
        }
    }
}
