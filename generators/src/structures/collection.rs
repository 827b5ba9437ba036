//! Collections of earlier values, which lines add to, remove from and choose among.

use std::collections::BTreeMap;

use crate::cpp::literal;
use crate::model::{Id, Model};
use crate::range::{Range, rank};
use crate::source::Step;
use crate::structure::{Cpp, Instance, Setting, Structure};

#[derive(Clone, Debug)]
pub struct Collection {
    pub name: String,
    /// The list or column whose items it starts with.
    pub source: Option<Id>,
    /// What each scalar has to do with it.
    pub uses: Vec<(Id, Action)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    In,
    NotIn,
    Add,
    /// It must be in the collection.
    Remove,
}

impl Action {
    /// Whether the value must be a member, or must not be one.
    fn needs_member(self) -> Option<bool> {
        (self != Action::Add).then_some(self != Action::NotIn)
    }
}

impl Collection {
    fn actions(&self, member: Id) -> impl Iterator<Item = Action> {
        self.uses.iter().filter(move |&&(id, _)| id == member).map(|&(_, action)| action)
    }

    fn needs(&self, member: Id) -> impl Iterator<Item = bool> {
        self.actions(member).filter_map(Action::needs_member)
    }
}

impl Structure for Collection {
    fn is_planned(&self) -> bool {
        false
    }

    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a> {
        let mut counts = BTreeMap::new();
        let first = self.source.and_then(|id| setting.tables[id].as_deref()).into_iter().flat_map(|table| &table.codes);
        first.for_each(|&value| *counts.entry(value).or_default() += 1);
        Box::new(Contents { model: setting.model, collection: self, counts })
    }

    fn cpp(&self, model: &Model, members: &[Id], name: &str) -> Cpp {
        let push = |&id: &Id| {
            let checks = self.needs(id).map(|is_member| {
                let fault = if is_member { "not" } else { "already" };
                let cause = literal(format!("{} is {fault} in {}", model.nodes[id].name, self.name));
                format!("require(({name}.find(v{id}) != {name}.end()) == {is_member}, {cause});")
            });
            let changes = self.actions(id).map(|action| match action {
                Action::Add => format!("{name}.insert(v{id});"),
                Action::Remove => format!("take({name}, v{id});"),
                Action::In | Action::NotIn => String::new(),
            });
            checks.chain(changes).collect()
        };
        let first = self.source.map_or("{}".into(), |id| format!("{{table{id}.codes.begin(), table{id}.codes.end()}}"));
        Cpp {
            helpers: vec![
                "inline void take(std::multiset<Int>& set, Int value) {\n    \
                      if (auto found = set.find(value); found != set.end()) set.erase(found);\n}\n",
            ],
            state: ("std::multiset<Int>".into(), first),
            pushes: members.iter().map(push).collect(),
            finish: String::new(),
        }
    }
}

struct Contents<'a> {
    model: &'a Model,
    collection: &'a Collection,
    /// How often each value is there.
    counts: BTreeMap<i64, usize>,
}

impl Instance for Contents<'_> {
    fn push(&mut self, member: Id, value: i64) -> Step<()> {
        if !self.allows(member, value) {
            let fault = if self.counts.contains_key(&value) { "already" } else { "not" };
            return Err(format!(
                "{} is {value}, which is {fault} in {}",
                self.model.nodes[member].name, self.collection.name
            ));
        }
        for action in self.collection.actions(member) {
            match (action, self.counts.get(&value).copied().unwrap_or(0)) {
                (Action::Add, count) => _ = self.counts.insert(value, count + 1),
                (Action::Remove, ..=1) => _ = self.counts.remove(&value),
                (Action::Remove, count) => _ = self.counts.insert(value, count - 1),
                _ => {}
            }
        }
        Ok(())
    }

    fn allows(&self, member: Id, value: i64) -> bool {
        self.collection.needs(member).all(|is_member| self.counts.contains_key(&value) == is_member)
    }

    fn after(&self, member: Id, range: Range, refused: i64) -> Option<i64> {
        if !self.collection.needs(member).any(|is_member| is_member) {
            return range.successor(Some(refused));
        }
        self.counts.keys().copied().filter(|&value| rank(value) > rank(refused)).min_by_key(|&value| rank(value))
    }

    fn candidates(&self, member: Id, range: Range, wanted: i64) -> Option<Box<dyn Iterator<Item = i64> + '_>> {
        self.collection.needs(member).find(|&is_member| is_member)?;
        let members = self.counts.range(wanted..=range.hi).chain(self.counts.range(range.lo..wanted).rev());
        Some(Box::new(members.map(|(&value, _)| value)))
    }

    fn may_fit(&self, member: Id, range: Range) -> bool {
        let fits =
            |is_member| if is_member { !self.counts.is_empty() } else { self.counts.len() as u64 <= range.width() };
        self.collection.needs(member).all(fits)
    }

    fn taken(&self) -> usize {
        self.counts.len()
    }
}
