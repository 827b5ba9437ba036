//! Collections of earlier values or tuples, which lines add to, remove from and choose among.

mod bag;
mod contents;
mod history;

use std::cell::RefCell;
use std::rc::Rc;

use crate::cpp::{expression, literal};
use crate::expr::Expr;
use crate::model::{Id, Model};
use crate::structure::{Cpp, Instance, Setting, Structure};

pub const MAX_PARTS: usize = 3;

/// A member. The parts that it does not have are 0.
pub type Key = [i64; MAX_PARTS];

/// The solver looks at the members too.
pub type SharedBag = Rc<RefCell<bag::Bag>>;

#[derive(Clone, Debug, Default)]
pub struct Collection {
    pub name: String,
    /// The list or the columns whose items it starts with.
    pub sources: Vec<Id>,
    /// The one member that it starts with, if it has no sources.
    pub seed: Option<Expr>,
    /// Whether its members are pairs that are the same either way round.
    pub is_unordered: bool,
    pub uses: Vec<Use>,
    /// By node, the uses that ask something of it, each with whether it asks for a member.
    pub needs: Vec<Vec<(Use, bool)>>,
    /// The derived values that tell of it.
    pub observers: Vec<(Id, Observation)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Observation {
    Len,
    At(End),
    /// See [`Origin::Member`](crate::model::Origin::Member).
    Member,
}

#[derive(Clone, Debug)]
pub struct Use {
    pub action: Action,
    /// The scalars that make up the member, or the node at which an action on no given member happens.
    pub parts: Vec<Id>,
    /// It happens when this node has its value.
    pub node: Id,
}

impl Use {
    pub fn new(action: Action, parts: Vec<Id>) -> Use {
        Use { action, node: parts.iter().copied().max().unwrap_or_default(), parts }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    In,
    NotIn,
    Add,
    /// It must be in the collection. Of equal members the oldest goes.
    Remove,
    RemoveEnd(End),
    Clear,
    /// An observer says whether it is in the collection.
    Ask,
    /// Every copy of the first part becomes the second.
    Replace,
    /// Keeps the members as the next version.
    Save,
    /// Takes those of the version that the part names.
    Restore,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    First,
    Last,
    Min,
    Max,
}

impl End {
    pub fn name(self) -> &'static str {
        ["first", "last", "min", "max"][self as usize]
    }
}

impl Action {
    /// Whether the value must be a member, or must not be one.
    pub fn needs_member(self) -> Option<bool> {
        matches!(self, Action::In | Action::NotIn | Action::Remove).then_some(self != Action::NotIn)
    }

    pub fn is_change(self) -> bool {
        !matches!(self, Action::In | Action::NotIn | Action::Ask)
    }

    /// Whether its parts are those of a member.
    pub fn names_member(self) -> bool {
        self.needs_member().is_some() || matches!(self, Action::Add | Action::Ask)
    }
}

impl Collection {
    pub fn add_use(&mut self, used: Use) {
        self.needs.resize(self.needs.len().max(used.node + 1), Vec::new());
        if let Some(is_member) = used.action.needs_member() {
            used.parts.iter().for_each(|&part| self.needs[part].push((used.clone(), is_member)));
        }
        self.uses.push(used);
    }

    #[inline]
    fn needs(&self, member: Id) -> impl Iterator<Item = (&Use, bool)> {
        self.needs.get(member).map_or(&[][..], Vec::as_slice).iter().map(|(used, is_member)| (used, *is_member))
    }

    fn has_end(&self, ends: [End; 2]) -> bool {
        self.does(&ends.map(Action::RemoveEnd))
            || self.observers.iter().any(|it| ends.map(Observation::At).contains(&it.1))
    }

    fn does(&self, actions: &[Action]) -> bool {
        self.uses.iter().any(|used| actions.contains(&used.action))
    }

    /// Whether it matters which of its members came first.
    pub fn has_order(&self) -> bool {
        self.has_end([End::First, End::Last])
    }

    pub fn has_tuples(&self) -> bool {
        self.sources.len() > 1 || self.uses.iter().any(|used| used.action.names_member() && used.parts.len() > 1)
    }

    fn has_versions(&self) -> bool {
        self.does(&[Action::Save, Action::Restore])
    }

    /// Whether it is changed in ways that would be slow if each copy of a member were kept apart.
    pub fn is_changed_in_bulk(&self) -> bool {
        self.has_versions() || self.does(&[Action::Replace])
    }

    fn describe(model: &Model, used: &Use) -> String {
        let names: Vec<_> = used.parts.iter().map(|&id| model.nodes[id].name.as_str()).collect();
        if let [name] = names[..] { name.into() } else { format!("({})", names.join(", ")) }
    }
}

impl Structure for Collection {
    fn expressions(&self) -> Vec<&Expr> {
        self.seed.iter().collect()
    }

    fn is_planned(&self) -> bool {
        false
    }

    fn is_changed_by(&self, member: Id) -> bool {
        self.uses.iter().any(|used| used.action.is_change() && used.node == member)
    }

    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a> {
        Box::new(contents::Contents::new(self, setting))
    }

    fn cpp(&self, model: &Model, members: &[Id], name: &str) -> Cpp {
        let key = |used: &Use| used.parts.iter().map(|id| format!("v{id}")).collect::<Vec<_>>().join(", ");
        let check = |used: &Use| {
            let is_member = used.action.needs_member()?;
            let fault = if is_member { "not" } else { "already" };
            let cause = literal(format!("{} is {fault} in {}", Self::describe(model, used), self.name));
            Some(format!("require({name}.has({{{}}}) == {is_member}, {cause});", key(used)))
        };
        let change = |used: &Use| match used.action {
            Action::Add => format!("{name}.add({{{}}});", key(used)),
            Action::Remove => {
                format!("if ({name}.has({{{0}}})) {{ {name}.remove({name}.oldest({{{0}}})); }}", key(used))
            }
            Action::RemoveEnd(end) => format!("{name}.remove({name}.{}());", end.name()),
            Action::Clear => format!("{name}.clear();"),
            Action::Replace => format!("{name}.replace({});", key(used)),
            Action::Save => format!("{name}.save();"),
            Action::Restore => format!("{name}.restore({});", key(used)),
            Action::In | Action::NotIn | Action::Ask => String::new(),
        };
        let push = |&id: &Id| {
            let own = || self.uses.iter().filter(move |used| used.node == id);
            own().filter_map(check).chain(own().map(change)).collect()
        };
        let tables: Vec<_> = self.sources.iter().map(|id| format!("&table{id}")).collect();
        let with = match &self.seed {
            Some(seed) => format!(".seeded({})", expression(seed)),
            None if tables.is_empty() => String::new(),
            None => format!(".with({{{}}})", tables.join(", ")),
        };
        let (kind, helper, saved) = match self.is_changed_in_bulk() {
            true => ("History", include_str!("history.cpp"), ".saved()"),
            false => ("Collection", include_str!("collection.cpp"), ""),
        };
        Cpp {
            helpers: vec![helper],
            state: (kind.into(), format!("{{{}}}{with}{saved}", self.is_unordered)),
            pushes: members.iter().map(push).collect(),
            finish: String::new(),
        }
    }

    fn cpp_observation(&self, member: Id, name: &str, otherwise: String) -> String {
        match self.observers.iter().find(|&&(id, _)| id == member) {
            Some((_, Observation::At(end))) => {
                format!("{name}.size() ? {name}.at({name}.{}()) : {otherwise}", end.name())
            }
            _ => format!("{name}.size()"),
        }
    }
}
