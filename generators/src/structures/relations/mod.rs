//! Conditions and totals that tie together the items of a list, of a grid, or of the columns of a repeat.
//!
//! A draw starts from items in the usual styles, and sweeps over them to and fro, moving each as little as it needs.

mod check;
mod draw;
pub mod foresight;
mod pairs;
mod search;
mod sheet;
mod stencil;
mod totals;

use crate::cpp::{expression, literal};
use crate::expr::{Expr, Op};
use crate::formula::{Anchor, Quick};
use crate::model::{Id, Model};
use crate::structure::{Cpp, Instance, Setting, Structure};
pub use pairs::Pairs;

#[derive(Clone, Debug, Default)]
pub struct Relations {
    pub constraints: Vec<Constraint>,
    pub groups: Vec<Group>,
    /// For each member, the least and the most that it can be on any line.
    pub bounds: Vec<(Expr, Expr)>,
    /// Whether the constraints include all conditions on the members.
    pub knows_all: bool,
    /// The constraints that hold at each position, and what is added up in the others.
    conditions: Vec<Formula>,
    weights: Vec<Formula>,
    /// The constraints on totals.
    totals: Vec<Constraint>,
}

#[derive(Clone, Debug)]
pub struct Constraint {
    pub condition: Expr,
    /// What is wrong when it does not hold. One that only repeats what a walk checks anyway has none.
    pub cause: Option<String>,
}

/// Members whose items all differ, from one another and from those of `earlier` nodes.
#[derive(Clone, Debug)]
pub struct Group {
    pub members: Vec<Id>,
    pub earlier: Vec<Id>,
    /// As for a constraint.
    pub cause: Option<String>,
}

#[derive(Clone, Debug)]
struct Formula {
    expr: Expr,
    quick: Option<Quick>,
    cause: Option<String>,
    /// The mentions of members that tell the position.
    anchors: Vec<Anchor>,
    /// Whether all of them do, so that going over the items meets every position as its last item comes.
    is_anchored: bool,
    pairs: Option<Pairs>,
}

impl Formula {
    fn new(expr: &Expr, cause: Option<String>, members: &[Id]) -> Formula {
        let anchors = Anchor::all(expr).into_iter().filter(|anchor| members.contains(&anchor.id)).collect();
        let pairs = Pairs::of(expr);
        let is_anchored = pairs.is_some()
            || expr.items().all(|(id, indices)| !members.contains(&id) || Anchor::of(id, indices, expr).is_some());
        Formula { expr: expr.clone(), quick: Quick::of(expr), cause, anchors, is_anchored, pairs }
    }
}

impl Constraint {
    fn is_on_totals(&self) -> bool {
        self.condition.leaves().iter().any(|leaf| matches!(leaf, Expr::Fold(..)))
    }
}

impl Relations {
    /// Sorts the constraints, once they are all there.
    pub fn prepare(&mut self, members: &[Id]) {
        let (totals, conditions): (Vec<_>, Vec<_>) =
            self.constraints.iter().cloned().partition(Constraint::is_on_totals);
        self.conditions = conditions.into_iter().map(|it| Formula::new(&it.condition, it.cause, members)).collect();
        self.weights.clear();
        for leaf in totals.iter().flat_map(|total| total.condition.leaves()) {
            if let Expr::Fold(Op::Add, each) = leaf
                && each.items().any(|(id, _)| members.contains(&id))
                && self.weights.iter().all(|known| known.expr != **each)
            {
                self.weights.push(Formula::new(each, None, members));
            }
        }
        self.totals = totals;
    }
}

impl Structure for Relations {
    fn expressions(&self) -> Vec<&Expr> {
        self.constraints.iter().map(|constraint| &constraint.condition).collect()
    }

    fn heeds_conditions(&self) -> bool {
        self.knows_all
    }

    fn relations(&self) -> Option<&Relations> {
        Some(self)
    }

    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a> {
        Box::new(check::Progress::new(sheet::Sheet::new(self, setting)))
    }

    fn cpp(&self, _: &Model, _: &[Id], name: &str) -> Cpp {
        let constraints = self.constraints.iter().filter_map(|constraint| {
            let (condition, cause) = (&constraint.condition, literal(constraint.cause.as_ref()?));
            if constraint.is_on_totals() {
                return Some(format!("require(found_or([&] {{ return {}; }}, 1), {cause});", expression(condition)));
            }
            let check = format!("require(value, {cause})");
            match Pairs::of(condition) {
                Some(pairs) => Some(pairs.cpp(condition, &check)),
                None => Some(Anchor::all(condition).pop()?.cpp(condition, &check)),
            }
        });
        let groups = self.groups.iter().filter_map(|group| {
            let all = group.earlier.iter().chain(&group.members).map(|id| format!("append({name}, table{id}.codes); "));
            let cause = literal(format!("{}: it", group.cause.as_ref()?));
            Some(format!("{name}.clear(); {}distinct({name}, {cause});", all.collect::<String>()))
        });
        let finish = constraints.chain(groups).collect::<Vec<_>>().join(" ");
        Cpp { helpers: Vec::new(), state: ("std::vector<Int>".into(), "{}".into()), pushes: Vec::new(), finish }
    }
}
