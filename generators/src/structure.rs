//! What a structure, such as a graph or a collection, must do. `structures/` has the structures themselves.
//!
//! A structure governs some nodes, its *members*: the columns of a repeat, a list, or values in several kinds of line.
//! It sees their values in input order. Letters and words come as their indices.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::expr::{Expr, Span};
use crate::model::{Id, Model};
use crate::random::Random;
use crate::range::Range;
use crate::rule::Table;
use crate::source::{Step, dead_end};
use crate::structures::collection::SharedBag;
use crate::structures::graph::Graph;
use crate::structures::relations::Relations;

pub trait Structure: Any + Debug + Send + Sync + RefUnwindSafe {
    /// The expressions in it.
    fn expressions(&self) -> Vec<&Expr> {
        Vec::new()
    }

    /// Whether all its values are drawn and repaired at once. Otherwise each is chosen as it comes.
    fn is_planned(&self) -> bool {
        true
    }

    /// Whether the conditions that it gave the solver are enough for it never to be at a dead end.
    fn always_has_room(&self) -> bool {
        false
    }

    /// Whether the value of this member makes any difference to later lines.
    fn is_changed_by(&self, _member: Id) -> bool {
        true
    }

    /// Whether its draws also meet the bounds and conditions of its members.
    fn heeds_conditions(&self) -> bool {
        false
    }

    /// Later conditions join the relations that their items already have.
    fn relations(&self) -> Option<&Relations> {
        None
    }

    /// The shrinker and the attacks know more about graphs than about other structures.
    fn graph(&self) -> Option<&Graph> {
        None
    }

    /// Whether its values are the parents of all vertices but the first, which the shrinker keeps a tree.
    fn holds_parents(&self) -> bool {
        false
    }

    /// Whether the input has a [word](Instance::word) for each value of this member. The C++ state then has `read`.
    fn spells(&self, _member: Id) -> bool {
        false
    }

    /// Called each time that the input comes to the structure.
    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a>;

    /// `name` is the C++ variable that holds its state.
    fn cpp(&self, model: &Model, members: &[Id], name: &str) -> Cpp;

    /// A C++ expression for what it [observes](Instance::observe), given the one for what stands in for nothing.
    fn cpp_observation(&self, _member: Id, _name: &str, otherwise: String) -> String {
        otherwise
    }
}

/// A structure as one input has it.
pub trait Instance {
    /// Checks the next value and takes it in. A planned structure is not shown what it drew itself.
    fn push(&mut self, member: Id, value: i64) -> Step<()>;

    /// Checks what only the whole can show.
    fn finish(&mut self) -> Step<()> {
        Ok(())
    }

    /// Whether the value can come next. A wrong yes only costs a dead end, but a wrong no loses inputs.
    fn allows(&self, member: Id, value: i64) -> bool;

    /// The next value worth asking about after one that was `refused`, in order of simplicity.
    fn after(&self, _member: Id, range: Range, refused: i64) -> Option<i64> {
        range.successor(Some(refused))
    }

    /// For a planned structure, all its values other than a length that has been pushed. `None` is a dead end.
    fn draw(&mut self, _: &mut Random) -> Option<Vec<i64>> {
        None
    }

    /// Makes as many values as `draw` gives valid, with little change. They may be anything. Says whether it could.
    fn repair(&mut self, _values: &mut [i64]) -> bool {
        false
    }

    /// For a value that is chosen as it comes, the only ones that may be allowed, those near `wanted` first.
    fn candidates(&self, _member: Id, _range: Range, _wanted: i64) -> Option<Box<dyn Iterator<Item = i64> + '_>> {
        None
    }

    /// Whether any value of the range may be allowed, were the member next.
    fn may_fit(&self, _member: Id, _range: Range) -> bool {
        true
    }

    /// How a value is written, if the structure [spells](Structure::spells) it.
    fn word(&self, _value: i64) -> &[u8] {
        &[]
    }

    fn value_of(&self, _word: &[u8]) -> Option<i64> {
        None
    }

    /// The value of a derived member, were it next. `None` if there is none, as of the least member of an empty set.
    fn observe(&self, _member: Id) -> Option<i64> {
        None
    }

    /// Its members, if it is a collection that counts them.
    fn bag(&self) -> Option<SharedBag> {
        None
    }

    /// Whether it can [go back](Self::go_back) to its latest [mark](Self::mark), for a draw to have another go at a line.
    fn can_go_back(&self) -> bool {
        false
    }

    fn mark(&mut self) {}

    fn go_back(&mut self) {}

    /// For a graph, whether the edge can come next. The first to be asked about is the planned one, which has the `later` ends
    /// after it.
    fn allows_edge(&self, _ends: [i64; 2], _later: &[i64]) -> bool {
        true
    }

    /// The member can take no value from `lo` up to just before this one.
    fn first_free(&self, _member: Id, lo: i64) -> i64 {
        lo
    }

    /// How many values it rules out at most, for a member that has no candidates.
    fn taken(&self) -> usize {
        0
    }
}

/// All that is known where a structure starts.
#[derive(Clone, Copy)]
pub struct Setting<'a, 's> {
    pub model: &'a Model,
    pub members: &'a [Id],
    /// The number of repetitions, or 1 if the structure does not span a repeat.
    pub rows: usize,
    pub env: &'s [Span],
    /// By node, the items that have been read and kept.
    pub tables: &'s [Option<Arc<Table>>],
}

impl Setting<'_, '_> {
    /// The value of an expression of earlier values.
    pub fn value(&self, expr: &Expr) -> i128 {
        expr.eval(self.env).lo
    }

    /// What each member can be at most, where its bounds mention other members.
    pub fn ranges(&self) -> Vec<Range> {
        let mut env = self.env.to_vec();
        let (first, last) = (self.members.first().map_or(0, |&id| id), self.members.last().map_or(0, |&id| id));
        let repeat = self.model.repeats_around(first).last().map(|(id, _)| id).filter(|_| self.rows > 1);
        repeat.into_iter().for_each(|id| env[id] = Span::new(1, self.rows as i128));
        for id in repeat.map_or(first, |id| id + 1)..=last {
            if let Some(field) = self.model.nodes[id].field() {
                env[id] = field.values.range(&env).into();
            }
        }
        self.members.iter().map(|&id| Range::clipped(env[id].lo, env[id].hi)).collect()
    }
}

/// The pieces of a structure's C++ check.
pub struct Cpp {
    /// Definitions, which are written once however many structures need them. They may use those of `validator.cpp`.
    pub helpers: Vec<&'static str>,
    /// The type of its state, and the state's first value in braces.
    pub state: (String, String),
    /// For each member, a statement that runs once its value, `v` and its id, has been read.
    pub pushes: Vec<String>,
    pub finish: String,
}

/// A structure as the format has it.
#[derive(Clone, Debug)]
pub struct Placed {
    pub structure: Arc<dyn Structure>,
    /// In input order.
    pub members: Vec<Id>,
    pub life: Life,
    /// Its offset in the format's text.
    pub at: usize,
}

/// When a structure starts afresh, and when it is finished.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Life {
    /// It starts at the first node, a repeat, a list, a length or a planned scalar, and is finished after the second.
    Spans(Id, Id),
    /// It starts when this list or repeat has been read, and is never finished.
    After(Id),
}

impl Life {
    /// That of one repeat or list.
    pub fn of(id: Id) -> Life {
        Life::Spans(id, id)
    }

    pub fn first(self) -> Id {
        let (Life::Spans(first, _) | Life::After(first)) = self;
        first
    }
}

/// A structure that a walk has started.
pub struct Active<'a> {
    pub instance: Box<dyn Instance + 'a>,
    /// The values still to come, once they have been drawn or repaired.
    pub plan: Option<std::vec::IntoIter<i64>>,
    /// Whether the plan is right by construction, so that the costly checks are skipped.
    pub is_trusted: bool,
    pub rows: usize,
    /// How many values it has been given.
    pub pushed: usize,
}

impl Active<'_> {
    /// The next value of the plan, which `make` gives if there is none yet.
    #[inline]
    pub fn planned(&mut self, make: impl FnOnce(&mut Self) -> Option<Vec<i64>>) -> Step<i64> {
        if self.plan.is_none() {
            self.plan = make(self).map(Vec::into_iter);
        }
        self.plan.as_mut().and_then(Iterator::next).ok_or_else(dead_end)
    }

    #[inline]
    pub fn push(&mut self, member: Id, value: i64) -> Step<()> {
        self.pushed += 1;
        if self.is_trusted { Ok(()) } else { self.instance.push(member, value) }
    }
}
