//! Makes an array leave room for later items that are tied to it, as in `a[n]: 1..n; b[n]: distinct 1..a[i]`.
//!
//! The later items are drawn first, as if they were not tied, and the array then gives way to them.

use std::sync::Arc;

use super::{Constraint, Relations};
use crate::expr::Expr;
use crate::formula::Table;
use crate::model::{Id, Kind, Model};
use crate::random::Random;
use crate::solver::Solver;
use crate::structure::{Setting, Structure};

/// Later relations that mention an array, and that can be drawn before it.
pub struct Later<'a> {
    /// Their index among the model's structures.
    pub index: usize,
    relations: &'a Relations,
    array: Id,
}

fn mentions(constraint: &Constraint, id: Id) -> bool {
    constraint.condition.items().any(|(own, _)| own == id)
}

impl<'a> Later<'a> {
    pub fn of(model: &'a Model, array: Id) -> Option<Self> {
        let node = &model.nodes[array];
        let holds_numbers = |id: Id| model.nodes[id].values().is_some_and(|values| values.symbols.is_none());
        (node.tabled_after() == Some(array) && holds_numbers(array)).then_some(())?;
        model.structures.iter().enumerate().find_map(|(index, placed)| {
            let (relations, holder) = (placed.structure.relations()?, placed.life.first());
            let bounds = relations.bounds.iter().flat_map(|(lo, hi)| [lo, hi]);
            let mut used = bounds.chain(model.nodes[holder].count()).chain(relations.expressions());
            let is_flat =
                |&id: &Id| holds_numbers(id) && (id == holder || matches!(model.nodes[id].kind, Kind::Scalar(_)));
            let can_go_first = holder > array
                && relations.constraints.iter().any(|constraint| mentions(constraint, array))
                && model.nodes[holder].scope_end == node.scope_end
                && placed.members.iter().all(is_flat)
                && used.all(|expr| expr.variables().iter().all(|&id| id < array));
            can_go_first.then_some(Later { index, relations, array })
        })
    }

    /// Whether the items compete for values or share a total, so that an array drawn without regard to them seldom has room.
    pub fn is_crowded(&self) -> bool {
        !self.relations.groups.is_empty() || self.relations.totals.iter().any(|total| !mentions(total, self.array))
    }

    /// Changes the array's `items` to suit the later ones, and returns those. `plan` has any that were drawn already.
    pub fn make_room(
        &self,
        solver: &Solver,
        rng: &mut Random,
        items: &mut [i64],
        plan: Option<Vec<i64>>,
    ) -> Option<Vec<i64>> {
        let (model, env, array) = (solver.model, &solver.env[..], self.array);
        let (placed, node) = (&model.structures[self.index], &model.nodes[array]);
        let members = &placed.members[..];
        let is_known =
            |constraint: &Constraint| constraint.condition.items().all(|(id, _)| id <= array || members.contains(&id));
        let known = self.relations.constraints.iter().filter(|it| is_known(it)).cloned();
        let (ties, constraints): (Vec<_>, _) = known.partition(|constraint| mentions(constraint, array));

        let mut untied = Relations { constraints, ..self.relations.clone() };
        untied.groups.iter_mut().for_each(|group| group.earlier.retain(|&id| id < array));
        untied.prepare(members);
        let rows =
            model.nodes[placed.life.first()].repeat().map_or(1, |repeat| repeat.count.value(env).max(0) as usize);
        let setting = Setting { model, members, rows, env, tables: &solver.tables };
        let count = model.nodes[placed.life.first()].count()?.value(env);
        let plan = plan.or_else(|| (count > 0).then(|| untied.start(setting).draw(rng))?)?;

        let mut own = match node.structures() {
            [] if node.arrangement() == Default::default() => {
                let bounds: (Expr, Expr) = node.values().map(|values| (values.lo.clone(), values.hi.clone()))?;
                Relations { bounds: vec![bounds], ..Relations::default() }
            }
            &[index] => model.structures[index].structure.relations()?.clone(),
            _ => return None,
        };
        own.constraints.extend(ties);
        own.prepare(&[array]);
        let mut tables = solver.tables.clone();
        for (column, &member) in members.iter().enumerate().filter(|&(_, &member)| member < solver.tables.len()) {
            let codes = plan[column..].iter().step_by(members.len()).copied().collect();
            tables[member] = Some(Arc::new(Table { codes, width: 1 }));
        }
        let mut moved = items.to_vec();
        let is_repaired =
            own.start(Setting { members: &[array], rows: 1, tables: &tables, ..setting }).repair(&mut moved);
        is_repaired.then(|| items.copy_from_slice(&moved)).map(|()| plan)
    }
}
