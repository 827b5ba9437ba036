//! Collections of earlier values or tuples, which lines add to, remove from and choose among.

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashMap;

use crate::cpp::{expression, literal};
use crate::expr::Expr;
use crate::model::{Id, Model};
use crate::range::{Range, rank};
use crate::source::Step;
use crate::structure::{Cpp, Instance, Setting, Structure};

pub const MAX_PARTS: usize = 3;

/// A member. The parts that it does not have are 0.
type Key = [i64; MAX_PARTS];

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
    /// The derived values that are its size, or else the member at one end.
    pub observers: Vec<(Id, Option<End>)>,
}

#[derive(Clone, Debug)]
pub struct Use {
    pub action: Action,
    /// The scalars that make up the member, or the node at which an action on no given member happens.
    pub parts: Vec<Id>,
}

impl Use {
    /// It happens when this node has its value.
    pub fn node(&self) -> Id {
        self.parts.iter().copied().max().unwrap_or_default()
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
        !matches!(self, Action::In | Action::NotIn)
    }
}

impl Collection {
    /// The uses that ask something of the node, each with whether it asks for a member.
    fn needs(&self, member: Id) -> impl Iterator<Item = (&Use, bool)> {
        let own = self.uses.iter().filter(move |used| used.parts.contains(&member));
        own.filter_map(|used| Some((used, used.action.needs_member()?)))
    }

    fn has_end(&self, ends: [End; 2]) -> bool {
        let is_removed = |used: &Use| ends.map(Action::RemoveEnd).contains(&used.action);
        self.uses.iter().any(is_removed) || self.observers.iter().any(|(_, end)| ends.map(Some).contains(end))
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
        self.uses.iter().any(|used| used.action.is_change() && used.node() == member)
    }

    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a> {
        let is_searched = self.uses.iter().any(|used| used.action.needs_member().is_some());
        let mut contents = Contents {
            model: setting.model,
            collection: self,
            len: 0,
            counts: (is_searched || self.has_end([End::Min, End::Max])).then(BTreeMap::new),
            order: self.has_end([End::First, End::Last]).then(VecDeque::new),
            removed: FxHashMap::default(),
            run: Cell::new((0, 0)),
            latest: vec![0; setting.members.iter().max().map_or(0, |last| last + 1)],
        };
        let columns: Vec<_> = self.sources.iter().filter_map(|&id| setting.tables[id].as_deref()).collect();
        for row in 0..columns.first().map_or(0, |column| column.codes.len()) {
            contents.add(std::array::from_fn(|part| columns.get(part).map_or(0, |column| column.codes[row])));
        }
        self.seed.iter().for_each(|seed| contents.add([setting.value(seed) as i64, 0, 0]));
        Box::new(contents)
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
            Action::In | Action::NotIn => String::new(),
        };
        let push = |&id: &Id| {
            let own = || self.uses.iter().filter(move |used| used.node() == id);
            own().filter_map(check).chain(own().map(change)).collect()
        };
        let tables: Vec<_> = self.sources.iter().map(|id| format!("&table{id}")).collect();
        let with = match &self.seed {
            Some(seed) => format!(".seeded({})", expression(seed)),
            None if tables.is_empty() => String::new(),
            None => format!(".with({{{}}})", tables.join(", ")),
        };
        Cpp {
            helpers: vec![include_str!("collection.cpp")],
            state: ("Collection".into(), format!("{{{}}}{with}", self.is_unordered)),
            pushes: members.iter().map(push).collect(),
            finish: String::new(),
        }
    }

    fn cpp_observation(&self, member: Id, name: &str, otherwise: String) -> String {
        match self.observers.iter().find(|&&(id, _)| id == member).and_then(|&(_, end)| end) {
            Some(end) => format!("{name}.size() ? {name}.by_time[{name}.{}()][0] : {otherwise}", end.name()),
            None => format!("{name}.size()"),
        }
    }
}

struct Contents<'a> {
    model: &'a Model,
    collection: &'a Collection,
    len: usize,
    /// How often each member is there, if that is ever asked. An unordered pair is there both ways round.
    counts: Option<BTreeMap<Key, usize>>,
    /// The members from the oldest on, if that is ever asked. Those at its ends have not been `removed`.
    order: Option<VecDeque<Key>>,
    /// How many of the oldest copies of a member in `order` are gone.
    removed: FxHashMap<Key, usize>,
    /// All values from the first up to just before the second are members. Filling a range would be quadratic without it.
    run: Cell<(i64, i64)>,
    /// By node, its latest value.
    latest: Vec<i64>,
}

impl Contents<'_> {
    fn has(&self, key: &Key) -> bool {
        self.counts.as_ref().is_some_and(|counts| counts.contains_key(key))
    }

    /// The member both ways round, the lesser part first, if the way makes no difference.
    fn ways(&self, key @ [u, v, _]: Key) -> (Key, Option<Key>) {
        match self.collection.is_unordered && u != v {
            true => ([u.min(v), u.max(v), 0], Some([u.max(v), u.min(v), 0])),
            false => (key, None),
        }
    }

    fn add(&mut self, key: Key) {
        let (key, reverse) = self.ways(key);
        self.len += 1;
        self.order.iter_mut().for_each(|order| order.push_back(key));
        let Some(counts) = &mut self.counts else { return };
        [key].into_iter().chain(reverse).for_each(|key| *counts.entry(key).or_default() += 1);
    }

    fn remove(&mut self, key: Key, end: Option<End>) {
        let (key, reverse) = self.ways(key);
        self.len -= 1;
        self.run.update(|(from, to)| (from, if (from..to).contains(&key[0]) { key[0] } else { to }));
        if let Some(counts) = &mut self.counts {
            for key in [key].into_iter().chain(reverse) {
                if let Some(count @ 2..) = counts.remove(&key) {
                    counts.insert(key, count - 1);
                }
            }
        }
        let Some(order) = &mut self.order else { return };
        match end {
            Some(End::First) => _ = order.pop_front(),
            Some(End::Last) => _ = order.pop_back(),
            _ => *self.removed.entry(key).or_default() += 1,
        }
        let Some(counts) = &self.counts else { return };
        while let Some(gone @ 1..) = order.front().and_then(|key| self.removed.get_mut(key)) {
            *gone -= 1;
            order.pop_front();
        }
        while let Some(key) = order.back().copied().filter(|key| !counts.contains_key(key)) {
            self.removed.entry(key).and_modify(|gone| *gone -= 1);
            order.pop_back();
        }
    }

    fn at(&self, end: End) -> Option<Key> {
        match end {
            End::First => self.order.as_ref()?.front(),
            End::Last => self.order.as_ref()?.back(),
            End::Min => self.counts.as_ref()?.keys().next(),
            End::Max => self.counts.as_ref()?.keys().next_back(),
        }
        .copied()
    }

    fn key(&self, used: &Use, member: Id, value: i64) -> Key {
        let part = |&id: &Id| if id == member { value } else { self.latest[id] };
        std::array::from_fn(|place| used.parts.get(place).map_or(0, part))
    }

    /// The values of `range` with which the parts so far can become a member, from `wanted` up and then down.
    fn completions(&self, used: &Use, member: Id, range: Range, wanted: i64) -> impl Iterator<Item = i64> + use<'_> {
        let place = used.parts.iter().position(|&id| id == member).unwrap_or_default();
        let is_known: [bool; MAX_PARTS] =
            std::array::from_fn(|part| used.parts.get(part).is_some_and(|&id| id < member));
        let (known, is_prefix) = (self.key(used, member, 0), is_known[..place].iter().all(|&is_known| is_known));
        let bound = |value: i64, rest: i64| -> Key {
            std::array::from_fn(|part| match part.cmp(&place) {
                std::cmp::Ordering::Less => known[part],
                std::cmp::Ordering::Equal => value,
                std::cmp::Ordering::Greater => rest,
            })
        };
        let (first, middle, last) = match is_prefix {
            true => (bound(range.lo, i64::MIN), bound(wanted, i64::MIN), bound(range.hi, i64::MAX)),
            false => ([i64::MIN; MAX_PARTS], [i64::MIN; MAX_PARTS], [i64::MAX; MAX_PARTS]),
        };
        let keys = self.counts.iter().flat_map(move |counts| {
            counts
                .range(middle..=last)
                .chain(std::iter::once(first..middle).flat_map(|below| counts.range(below).rev()))
        });
        let agrees = move |key: &Key| (0..MAX_PARTS).all(|part| !is_known[part] || key[part] == known[part]);
        keys.filter(move |(key, _)| agrees(key) && range.contains(key[place])).map(move |(key, _)| key[place])
    }

    fn meets(&self, used: &Use, is_member: bool, member: Id, value: i64) -> bool {
        match used.node() == member {
            true => self.has(&self.key(used, member, value)) == is_member,
            false => !is_member || self.completions(used, member, Range::new(value, value), value).next().is_some(),
        }
    }
}

impl Instance for Contents<'_> {
    fn push(&mut self, member: Id, value: i64) -> Step<()> {
        self.latest[member] = value;
        let collection = self.collection;
        let own = || collection.uses.iter().filter(|used| used.node() == member);
        for (used, is_member) in own().filter_map(|used| Some((used, used.action.needs_member()?))) {
            if !self.meets(used, is_member, member, value) {
                let values: Vec<_> = used.parts.iter().map(|&id| self.latest[id].to_string()).collect();
                let (name, fault) = (Collection::describe(self.model, used), if is_member { "not" } else { "already" });
                return Err(format!("{name} is {}, which is {fault} in {}", values.join(" "), collection.name));
            }
        }
        for used in own() {
            let key = self.key(used, member, value);
            match used.action {
                Action::Add => self.add(key),
                Action::Remove if self.has(&key) => self.remove(key, None),
                Action::RemoveEnd(end) => match self.at(end) {
                    Some(key) => self.remove(key, Some(end)),
                    None => return Err(format!("{} is empty", collection.name)),
                },
                Action::Clear => {
                    self.len = 0;
                    self.run.take();
                    self.counts.iter_mut().for_each(BTreeMap::clear);
                    self.order.iter_mut().for_each(VecDeque::clear);
                    self.removed = FxHashMap::default();
                }
                Action::In | Action::NotIn | Action::Remove => {}
            }
        }
        Ok(())
    }

    fn allows(&self, member: Id, value: i64) -> bool {
        self.collection.needs(member).all(|(used, is_member)| self.meets(used, is_member, member, value))
    }

    fn after(&self, member: Id, range: Range, refused: i64) -> Option<i64> {
        let Some(candidates) = self.candidates(member, range, range.lo) else { return range.successor(Some(refused)) };
        candidates.filter(|&value| rank(value) > rank(refused)).min_by_key(|&value| rank(value))
    }

    fn candidates(&self, member: Id, range: Range, wanted: i64) -> Option<Box<dyn Iterator<Item = i64> + '_>> {
        let (used, _) = self.collection.needs(member).find(|&(_, is_member)| is_member)?;
        Some(Box::new(self.completions(used, member, range, wanted)))
    }

    fn may_fit(&self, member: Id, range: Range) -> bool {
        let different = self.taken() as u64;
        let fits = |(used, is_member): (&Use, bool)| match is_member {
            true => different > 0,
            false => used.parts.len() > 1 || different <= range.width(),
        };
        self.collection.needs(member).all(fits)
    }

    fn observe(&self, member: Id) -> Option<i64> {
        let &(_, end) = self.collection.observers.iter().find(|&&(id, _)| id == member)?;
        end.map_or(Some(self.len as i64), |end| Some(self.at(end)?[0]))
    }

    fn first_free(&self, member: Id, lo: i64) -> i64 {
        if !self.collection.needs(member).any(|(used, is_member)| !is_member && used.parts.len() == 1) {
            return lo;
        }
        let (from, to) = self.run.get();
        let known = if from == lo { to } else { lo };
        let free = (known..i64::MAX).find(|&value| !self.has(&[value, 0, 0])).unwrap_or(i64::MAX);
        self.run.set((lo, free));
        free
    }

    fn taken(&self) -> usize {
        self.counts.as_ref().map_or(0, BTreeMap::len)
    }
}
