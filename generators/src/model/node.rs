//! One value, list or block of a format.

use super::{Id, Values};
use crate::expr::{Condition, Expr};
use crate::model::Symbols;
use crate::range::Range;
use crate::rule::Stated;
use crate::sequence::Arrangement;

#[derive(Clone, Debug)]
pub struct Node {
    pub kind: Kind,
    pub name: String,
    /// Its offset in the format's text.
    pub at: usize,
    /// The node after this one and its contents.
    pub end: Id,
    /// The end of the block that holds this node, where its name goes out of scope.
    pub scope_end: Id,
    /// Checked once a scalar has its value, and before any other node is read.
    pub conditions: Vec<Condition>,
    pub usage: Usage,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Scalar(Field),
    /// One end of an edge.
    Vertex(Field),
    /// The count of the list or the repeat that follows, which the input does not state.
    Length(Field),
    /// A value that is worked out from earlier ones, and is no part of the input.
    Derived(Field, Derivation),
    List {
        count: Expr,
        field: Field,
    },
    Repeat(Repeat),
    /// A tag, which selects one of the branches within.
    Choice(Symbols),
    Branch,
    EndLine,
}

#[derive(Clone, Debug)]
pub struct Derivation {
    pub origin: Origin,
    /// From this node on, all is known that it depends on, other than scalars.
    pub known_from: Id,
}

#[derive(Clone, Debug)]
pub enum Origin {
    /// An expression of scalars and of items that have been read, such as `a[p]` or `x+1`.
    Formula(Expr),
    /// An [`Expr::Fold`], which is worked out once, when the items of this node have been read.
    Fold(Expr, Id),
    /// What the structure that it is a member of [observes](crate::structure::Instance::observe).
    Structure,
    /// 1 if these scalars make up a member of the collection that it is a member of, and else 0.
    Member(Vec<Id>),
}

impl Origin {
    pub fn expr(&self) -> Option<&Expr> {
        match self {
            Origin::Formula(expr) | Origin::Fold(expr, _) => Some(expr),
            Origin::Structure | Origin::Member(_) => None,
        }
    }
}

/// The values of a node, and what ties them together.
#[derive(Clone, Debug)]
pub struct Field {
    pub values: Values,
    pub arrangement: Arrangement,
    /// The repeat over whose lines the arrangement and the rules hold, as in a column or a grid.
    pub across: Option<Id>,
    pub rules: Vec<Stated>,
    /// Whether its sequence keeps its items, for rules to mention.
    pub keeps_items: bool,
    /// The list or the repeat after which a walk makes a table of its items, for all but rules to mention.
    pub tabled_after: Option<Id>,
    /// The structures that it is a member of, as indices into [`Model::structures`](super::Model::structures).
    pub structures: Vec<usize>,
}

impl From<Values> for Field {
    fn from(values: Values) -> Field {
        let (arrangement, rules, structures) = Default::default();
        Field { values, arrangement, across: None, rules, keeps_items: false, tabled_after: None, structures }
    }
}

#[derive(Clone, Debug)]
pub struct Repeat {
    pub count: Expr,
    /// The nodes that tell its lines apart, if no two may be the same.
    pub key: Vec<Id>,
    /// Whether each repetition is a test case of its own.
    pub is_cases: bool,
    /// Whether its `i` is used.
    pub is_counted: bool,
    /// If the input does not state the count, the text that follows the last repetition. The end of the input is empty.
    pub ending: Option<String>,
    /// Whether a draw has another go at a repetition that comes to a dead end.
    pub is_redrawn: bool,
}

impl From<Expr> for Repeat {
    fn from(count: Expr) -> Repeat {
        Repeat { count, key: Vec::new(), is_cases: false, is_counted: false, ending: None, is_redrawn: false }
    }
}

/// What the analysis finds out about a node.
#[derive(Clone, Debug, Default)]
pub struct Usage {
    /// What the node contributes to the input's size.
    pub measure: Option<Expr>,
    pub role: Role,
    /// Whether it is the index of an item that a derived value takes, or is looked for in a collection.
    pub is_looked_up: bool,
    /// Whether the rest of its block, or all of a branch, can always be filled in, so that the solver need not try.
    pub leaves_room: bool,
    /// Whether the rest of its block is derived from what is then known, and counts towards no size or sum.
    pub settles_rest: bool,
    /// Whether it is the first end of an edge that has a [tied end](Node::is_tied_end).
    pub starts_tied_edge: bool,
    /// The structure that plans its values, and the one that has words for them.
    pub planner: Option<usize>,
    pub speller: Option<usize>,
    /// Whether its value [changes](crate::structure::Structure::is_changed_by) any structure.
    pub is_change: bool,
    /// Its range, if its bounds are constants.
    pub fixed_range: Option<Range>,
    /// The [`dependency_bit`] of every scalar on which its validity depends.
    pub depends: u128,
}

/// How much the rest of the input depends on a scalar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    #[default]
    Free,
    /// A bound or a condition mentions it.
    Bounding,
    /// The input's size depends on it.
    Sizing,
}

/// A scalar's place in [`Usage::depends`]. Sharing one only makes the solver prune less.
pub fn dependency_bit(id: Id) -> u128 {
    1 << (id % 128)
}

impl Node {
    #[inline]
    pub fn field(&self) -> Option<&Field> {
        match &self.kind {
            Kind::Scalar(field) | Kind::Vertex(field) | Kind::Length(field) | Kind::List { field, .. } => Some(field),
            Kind::Derived(field, _) => Some(field),
            _ => None,
        }
    }

    pub fn field_mut(&mut self) -> Option<&mut Field> {
        match &mut self.kind {
            Kind::Derived(field, _) => Some(field),
            Kind::Scalar(field) | Kind::Vertex(field) | Kind::Length(field) | Kind::List { field, .. } => Some(field),
            _ => None,
        }
    }

    /// The values of a node that is data in itself, as the end of an edge is not.
    #[inline]
    pub fn values(&self) -> Option<&Values> {
        match &self.kind {
            Kind::Scalar(field) | Kind::Length(field) | Kind::List { field, .. } => Some(&field.values),
            _ => None,
        }
    }

    /// The values of a node that holds just one.
    pub fn scalar(&self) -> Option<&Values> {
        self.values().filter(|_| self.count().is_none())
    }

    pub fn arrangement(&self) -> Arrangement {
        self.field().map(|field| field.arrangement).unwrap_or_default()
    }

    pub fn across(&self) -> Option<Id> {
        self.field()?.across
    }

    pub fn rules(&self) -> &[Stated] {
        self.field().map_or(&[], |field| &field.rules)
    }

    pub fn keeps_items(&self) -> bool {
        self.field().is_some_and(|field| field.keeps_items)
    }

    pub fn tabled_after(&self) -> Option<Id> {
        self.field()?.tabled_after
    }

    pub fn has_table(&self) -> bool {
        self.keeps_items() || self.tabled_after().is_some()
    }

    pub fn origin(&self) -> Option<&Origin> {
        match &self.kind {
            Kind::Derived(_, derivation) => Some(&derivation.origin),
            _ => None,
        }
    }

    /// See [`Repeat::ending`].
    pub fn ending(&self) -> Option<&str> {
        self.repeat()?.ending.as_deref()
    }

    /// The word, if it is a single value that can be no other.
    pub fn fixed_word(&self) -> Option<&str> {
        match &self.scalar()?.symbols {
            Some(Symbols::Words(words)) if words.len() == 1 => Some(&words[0]),
            _ => None,
        }
    }

    #[inline]
    pub fn structures(&self) -> &[usize] {
        self.field().map_or(&[], |field| &field.structures)
    }

    /// Whether it is a single value that counts something.
    pub fn is_count(&self) -> bool {
        self.count().is_none() && self.usage.role == Role::Sizing && self.usage.measure.is_none()
    }

    /// Whether it is an end of an edge that a bound or a condition mentions.
    pub fn is_tied_end(&self) -> bool {
        matches!(self.kind, Kind::Vertex(_)) && self.usage.role != Role::Free
    }

    /// Whether it holds numbers that do not count anything.
    pub fn holds_magnitudes(&self) -> bool {
        !self.is_count() && self.values().is_some_and(|values| values.symbols.is_none())
    }

    /// The number of items or repetitions.
    #[inline]
    pub fn count(&self) -> Option<&Expr> {
        match &self.kind {
            Kind::List { count, .. } | Kind::Repeat(Repeat { count, .. }) => Some(count),
            _ => None,
        }
    }

    pub fn repeat(&self) -> Option<&Repeat> {
        match &self.kind {
            Kind::Repeat(repeat) => Some(repeat),
            _ => None,
        }
    }

    /// Whether it is a repeat whose `i` is used.
    pub fn counts_repetitions(&self) -> bool {
        self.repeat().is_some_and(|repeat| repeat.is_counted)
    }

    pub fn has_distinct_lines(&self) -> bool {
        self.repeat().is_some_and(|repeat| !repeat.key.is_empty())
    }
}
