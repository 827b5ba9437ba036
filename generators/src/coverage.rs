//! Tracks which of a format's bounds a series of inputs has reached.

use crate::expr::{Expr, Op, Span};
use crate::format::Format;
use crate::input::{Bound, Input, Reached};
use crate::model::{Id, Kind, Model, Sum};
use crate::sequence::Order;
use crate::solver::{Goal, QUICK_EFFORT, Solver};

/// The bounds of a format that the recorded inputs have reached.
#[derive(Clone, Debug)]
pub struct Coverage {
    bounds: Vec<(Id, Bound, String)>,
    reached: Reached,
}

impl Coverage {
    /// Nothing reached yet.
    pub fn new(format: &Format) -> Coverage {
        let model = &*format.model;
        let of_nodes = (0..model.nodes.len()).flat_map(|id| node_bounds(model, id));
        let of_sums = model
            .sums
            .iter()
            .filter(|sum| can_fill(model, sum))
            .map(|sum| (sum.node, Bound::FullSum, format!("sum {} = {}", sum.name, model.show(&sum.limit))));
        Coverage { bounds: of_nodes.chain(of_sums).collect(), reached: Reached::default() }
    }

    /// Notes an input of the same format.
    pub fn record(&mut self, input: &Input) {
        self.reached.extend(&input.reached);
    }

    /// The bounds that no recorded input has reached and a valid one could, such as `k = n`.
    pub fn unreached(&self) -> Vec<String> {
        let mut labels = Vec::new();
        for (id, bound, label) in &self.bounds {
            if !self.reached.has(*id, *bound) && !labels.contains(label) {
                labels.push(label.clone());
            }
        }
        labels
    }
}

fn node_bounds(model: &Model, id: Id) -> Vec<(Id, Bound, String)> {
    let node = &model.nodes[id];
    let possible = |expr: &Expr, within| {
        let goal = Goal { node: id, expr, within };
        Solver::new(model, u64::MAX, QUICK_EFFORT).exists(Some(goal))
    };
    if matches!(node.kind, Kind::Branch) && possible(&Expr::Const(0), Span::point(0)) {
        return vec![(id, Bound::Branch, format!("a line of kind {}", node.name))];
    }
    let Some(values) = node.values().filter(|values| values.symbols.is_none()) else {
        return Vec::new();
    };
    let reachable = |bound: &Expr| match &node.kind {
        _ if node.arrangement().order == Order::Parents
            || !node.rules().is_empty()
            || !node.structures().is_empty() =>
        {
            false
        }
        Kind::List { .. } if bound == &values.hi && model.sums.iter().any(|sum| sum.node == id) => false,
        Kind::List { count, .. } => possible(count, Span::at_least(1)),
        _ => possible(&Expr::Var(id).op(Op::Sub, bound), Span::point(0)),
    };
    [(Bound::Low, &values.lo), (Bound::High, &values.hi)]
        .into_iter()
        .filter(|(_, bound)| reachable(bound))
        .map(|(side, bound)| {
            let shown = if let Expr::Const(value) = bound { values.show(*value) } else { model.show(bound) };
            (id, side, format!("{} = {shown}", node.name))
        })
        .collect()
}

/// Only the sum of a plain value is sure to be able to meet its limit exactly.
fn can_fill(model: &Model, sum: &Sum) -> bool {
    let env = model.declared_spans();
    let counts = model
        .repeats_around(sum.node)
        .filter(|&(id, _)| model.adds_to(id, sum))
        .map(|(_, repeat)| repeat.count.eval(&env).hi);
    let most = counts.fold(sum.term.eval(&env).hi, i128::saturating_mul);
    matches!(sum.term, Expr::Var(_)) && most >= sum.limit.eval(&env).lo
}
