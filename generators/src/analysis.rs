//! Works out what follows from a parsed format, and refuses an impossible or oversized one.

use std::cell::Cell;

use crate::error::Diagnostic;
use crate::expr::{Expr, Op, Span};
use crate::model::{Id, Kind, MAX_VALUES, Model, Node, Origin, Role, dependency_bit};
use crate::range::{Range, least_passing};
use crate::solver::{Direction, Goal, Obstacle, QUICK_EFFORT, Solver, THOROUGH_EFFORT};

/// The greatest absolute value, and so the greatest size.
const MAX_MAGNITUDE: i128 = 1 << 63;

pub fn complete(model: &mut Model) -> Result<(), Diagnostic> {
    set_measures(model);
    set_dependencies(model);
    set_shortcuts(model);
    let is_arranged = |node: &&Node| node.across().is_some() && (node.count().is_none() || !node.has_table());
    if let Some(node) = model.nodes.iter().filter(is_arranged).find(|node| node.usage.role == Role::Sizing) {
        return Err(Diagnostic::new(node.at, "a count cannot be sorted or distinct across lines"));
    }
    refuse_impossible(model)?;
    for index in 0..model.sums.len() {
        model.sums[index].least = least_term(model, index).max(model.sums[index].least);
        refuse_impossible(model)?;
    }
    let gave_up = Cell::new(false);
    let exists = |cap: u64, goal| {
        let mut solver = Solver::new(model, cap, QUICK_EFFORT);
        let exists = solver.exists(goal);
        gave_up.set(gave_up.get() || (!exists && solver.gave_up()));
        exists
    };
    let least = least_passing(0, MAX_MAGNITUDE, |cap| exists(cap as u64, None)).unwrap_or(MAX_MAGNITUDE);
    let greatest_measure = |id| {
        let is_beyond = |size| !exists(u64::MAX, Some(Goal::size(model, id, size)));
        least_passing(1, MAX_MAGNITUDE, is_beyond).map_or(MAX_MAGNITUDE, |size| size - 1) as u64
    };
    let measured = (0..model.nodes.len()).filter(|&id| model.nodes[id].usage.measure.is_some());
    model.measured = measured.map(|id| (id, greatest_measure(id))).collect();
    (model.min_size, model.sizes_are_in_doubt) = (least as u64, gave_up.get() || has_spare_counts(model));
    refuse_oversized(model)
}

/// Whether the solver alone soon shows that no input fits.
pub fn is_disproved(mut model: Model) -> bool {
    set_measures(&mut model);
    set_dependencies(&mut model);
    let mut solver = Solver::new(&model, u64::MAX, QUICK_EFFORT);
    !solver.exists(None) && !solver.gave_up()
}

/// Whether some items may count nothing, though others of their array do. A walk holds them all to the size.
fn has_spare_counts(model: &Model) -> bool {
    let takes_one = |expr: &Expr| match expr {
        Expr::Item(_, indices) => !matches!(indices[..], [Expr::Var(id)] if model.nodes[id].counts_repetitions()),
        _ => matches!(expr, Expr::Fold(Op::Min | Op::Gcd, _)),
    };
    let sizing = model.nodes.iter().filter(|node| node.usage.role == Role::Sizing);
    sizing.filter_map(|node| node.origin()?.expr()).any(takes_one)
}

fn set_measures(model: &mut Model) {
    let has_counts = model.nodes.iter().any(|node| node.count().is_some());
    for id in 0..model.nodes.len() {
        let node = &model.nodes[id];
        let is_number = node.scalar().is_some_and(|values| values.symbols.is_none());
        model.nodes[id].usage.measure = match (node.count(), model.graph(id)) {
            (Some(edges), Some(graph)) => Some(edges.op(Op::Max, &graph.vertices)),
            (Some(count), None) => Some(count.clone()),
            _ => (is_number && !has_counts).then(|| Expr::Var(id).op(Op::AbsDiff, 0)),
        };
    }
}

/// The scalars that the node `id` mentions in any way.
fn mentioned(model: &Model, id: Id) -> Vec<Id> {
    let node = &model.nodes[id];
    let bounds = node.values().into_iter().flat_map(|v| [&v.lo, &v.hi]);
    let conditions = node.conditions.iter().flat_map(|c| [&c.left, &c.right]);
    let sums = model.sums.iter().filter(|sum| sum.node == id);
    let formula = node.origin().and_then(Origin::expr);
    bounds
        .chain(node.origin().and(node.field()).into_iter().flat_map(|field| [&field.values.lo, &field.values.hi]))
        .chain(formula)
        .chain(conditions)
        .chain(sums.flat_map(|sum| [&sum.term, &sum.limit]))
        .chain(&node.usage.measure)
        .chain(node.rules().iter().flat_map(|stated| stated.rule.expressions()))
        .chain(node.structures().iter().flat_map(|&index| model.structures[index].structure.expressions()))
        .flat_map(Expr::variables)
        .chain(formula.into_iter().flat_map(|expr| expr.items().map(|(source, _)| source)))
        .chain(sought(node).iter().copied())
        .collect()
}

/// The scalars that a derived node looks for in a collection.
fn sought(node: &Node) -> &[Id] {
    if let Some(Origin::Member(parts)) = node.origin() { parts } else { &[] }
}

fn set_dependencies(model: &mut Model) {
    for id in 0..model.nodes.len() {
        let around = model.repeats_around(id).map(|(outer, _)| outer);
        let causes = mentioned(model, id).into_iter().chain(around);
        let depends = causes.fold(dependency_bit(id), |all, cause| all | model.nodes[cause].usage.depends);
        model.nodes[id].usage.depends = depends;
    }
    for id in (0..model.nodes.len()).rev() {
        let node = &model.nodes[id];
        let mut sizing = node.usage.measure.as_ref().map_or(Vec::new(), Expr::variables);
        if node.usage.role == Role::Sizing && !node.counts_repetitions() {
            sizing.extend(mentioned(model, id));
        }
        for other in mentioned(model, id) {
            let role = &mut model.nodes[other].usage.role;
            *role = Role::Bounding.max(*role);
        }
        let node = &model.nodes[id];
        let item =
            node.origin().and_then(Origin::expr).filter(|it| matches!(it, Expr::Item(..)) || node.usage.is_looked_up);
        for index in item.map_or_else(|| sought(node).to_vec(), Expr::variables) {
            model.nodes[index].usage.is_looked_up = true;
        }
        for other in sizing {
            model.nodes[other].usage.role = Role::Sizing;
        }
    }
}

/// Finds the shortcuts that the solver and a walk may take.
fn set_shortcuts(model: &mut Model) {
    let declared = model.declared_spans();
    for id in 0..model.nodes.len() {
        let (node, mut env) = (&model.nodes[id], declared.clone());
        let is_branch = matches!(node.kind, Kind::Branch);
        let (from, end) = if is_branch { (id + 1, node.end) } else { (node.end, node.scope_end) };
        let leaves_room = (is_branch || node.usage.role != Role::Free)
            && model.siblings(from, end).all(|later| always_has_value(model, later, &mut env));
        let is_settled = |later: Id| match &model.nodes[later].kind {
            Kind::Derived(_, derivation) => derivation.known_from <= id,
            kind => matches!(kind, Kind::EndLine),
        };
        let settles_rest = (id + 1..end).all(is_settled) && (id..end).all(|own| !is_counted(model, own));
        let starts_tied_edge = model.has_tied_ends(id) && model.graph(id - 1).is_some();
        let usage = &mut model.nodes[id].usage;
        (usage.leaves_room, usage.settles_rest, usage.starts_tied_edge) = (leaves_room, settles_rest, starts_tied_edge);
    }
}

/// Whether the node counts towards the size or a sum.
fn is_counted(model: &Model, id: Id) -> bool {
    model.nodes[id].usage.measure.is_some() || model.sums.iter().any(|sum| sum.node == id)
}

/// Whether the node is sure to fit, with any value or with one of its bounds. `env` then has those.
fn always_has_value(model: &Model, id: Id, env: &mut [Span]) -> bool {
    let node = &model.nodes[id];
    let (Kind::Scalar(field) | Kind::Derived(field, _)) = &node.kind else { return matches!(node.kind, Kind::EndLine) };
    let (lo, hi) = (field.values.lo.eval(env), field.values.hi.eval(env));
    let (is_free, any) = (node.origin().is_none(), Span::new(lo.lo, hi.hi));
    let has_range =
        any == Range::clipped(any.lo, any.hi).into() && (lo.hi <= hi.lo || field.values.lo == field.values.hi);
    let bounds = [lo.hi, hi.lo].map(Span::point).into_iter().filter(|_| is_free && lo.hi <= hi.lo);
    !is_counted(model, id)
        && has_range
        && [any].into_iter().chain(bounds).any(|span| {
            env[id] = span;
            node.conditions.iter().all(|condition| condition.must_hold(env))
        })
}

fn refuse_impossible(model: &Model) -> Result<(), Diagnostic> {
    let mut solver = Solver::new(model, u64::MAX, THOROUGH_EFFORT);
    if solver.exists(None) {
        return Ok(());
    }
    let (id, obstacle) = solver.furthest;
    let node = &model.nodes[id];
    let (at, cause) = match obstacle {
        Obstacle::Request => return Err(oversized(node)),
        Obstacle::EmptyRange => (node.at, format!("the range of {} is empty", node.name)),
        Obstacle::Condition(i) => (node.conditions[i].at, node.conditions[i].cause.clone()),
        Obstacle::Sum(i) => {
            let sum = &model.sums[i];
            (sum.at, format!("the sum of {} is always over its bound", sum.name))
        }
    };
    let verdict = if solver.gave_up() { "a long search found no input that fits" } else { "no input fits" };
    Err(Diagnostic::new(at, format!("{verdict}: {cause}")))
}

fn least_term(model: &Model, index: usize) -> i128 {
    let sum = &model.sums[index];
    let mut solver = Solver::new(model, u64::MAX, QUICK_EFFORT);
    let reaches = |most| {
        let (node, expr, within) = (sum.node, &sum.term, Span::new(0, most));
        solver.exists(Some(Goal { node, expr, within })) || solver.gave_up()
    };
    least_passing(0, MAX_MAGNITUDE, reaches).unwrap_or(MAX_MAGNITUDE)
}

fn oversized(node: &Node) -> Diagnostic {
    let message = format!(
        "an input could hold more than {MAX_VALUES} values, which is the limit; \
         lower a bound, or add one such as `sum n <= 2e5` or `n*m <= 1e6`"
    );
    Diagnostic::new(node.at, message)
}

fn refuse_oversized(model: &Model) -> Result<(), Diagnostic> {
    let mut solver = Solver::new(model, u64::MAX, QUICK_EFFORT);
    for &(id, greatest) in &model.measured {
        if model.nodes[id].count().is_none() {
            continue;
        }
        if greatest > MAX_VALUES {
            return Err(oversized(&model.nodes[id]));
        }
        solver.goal = Some(Goal::size(model, id, greatest.into()));
        max_value_count(&mut solver, 0, model.nodes.len())?;
    }
    Ok(())
}

/// The number of values in `from..end` when every count is as large as it can be in its turn.
fn max_value_count(solver: &mut Solver, from: Id, end: Id) -> Result<u64, Diagnostic> {
    let model = solver.model;
    let mut total = 0;
    for id in model.siblings(from, end) {
        let node = &model.nodes[id];
        let count = node.count().map_or(1, |c| c.eval(&solver.env).lo as u64);
        let each = match &node.kind {
            Kind::Vertex(_) if node.usage.role == Role::Free => 1,
            Kind::Scalar(field) | Kind::Vertex(field) | Kind::Length(field) | Kind::Derived(field, _) => {
                match solver.first(id, field.values.range(&solver.env), Direction::Down) {
                    Some(value) => solver.env[id] = Span::point(value),
                    None => break,
                }
                u64::from(matches!(node.kind, Kind::Scalar(_) | Kind::Vertex(_)))
            }
            Kind::List { .. } => 1,
            Kind::EndLine => 0,
            Kind::Repeat(_) if count == 0 => 0,
            Kind::Repeat(_) | Kind::Branch => {
                // Where rows grow or shrink with `i`, the middle one stands for all.
                solver.env[id] = Span::point(count.div_ceil(2));
                max_value_count(solver, id + 1, node.end)?.max(1)
            }
            Kind::Choice(_) => model.children(id).try_fold(0, |most: u64, branch| {
                Ok(most.max(1 + max_value_count(solver, branch + 1, model.nodes[branch].end)?))
            })?,
        };
        // Under a sum, one large repetition leaves little for the others.
        let times = if model.has_sum(id) || is_counted_by_summed_items(model, id) { 1 } else { count };
        total = each.saturating_mul(times).saturating_add(total);
        if total > MAX_VALUES {
            return Err(oversized(node));
        }
    }
    Ok(total)
}

/// Whether the block that `id` opens takes a count from items whose sum has a bound.
fn is_counted_by_summed_items(model: &Model, id: Id) -> bool {
    let mut derived = model.sums.iter().flat_map(|sum| model.derived_from(sum.node));
    derived.any(|(derived, _)| model.encloses(id, derived) && model.nodes[derived].usage.role == Role::Sizing)
}
