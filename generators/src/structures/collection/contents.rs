//! A collection as one input has it.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::bag::Bag;
use super::history::Version;
use super::{Action, Collection, End, Key, MAX_PARTS, Observation, SharedBag, Use};
use crate::model::{Id, Model};
use crate::random::Random;
use crate::range::{Range, rank};
use crate::source::Step;
use crate::structure::{Instance, Setting};

/// In a range of up to so many values, each is worth trying.
const NARROW: u64 = 100;

pub struct Contents<'a> {
    model: &'a Model,
    collection: &'a Collection,
    len: usize,
    /// How often each member is there, if that is ever asked. An unordered pair is there both ways round.
    counts: Option<SharedBag>,
    /// The members from the oldest on, if that is ever asked. Those at its ends have not been `removed`.
    order: Option<VecDeque<Key>>,
    /// How many of the oldest copies of a member in `order` are gone.
    removed: FxHashMap<Key, usize>,
    /// All values from the first up to just before the second are members. Filling a range would be quadratic without it.
    run: Cell<(i64, i64)>,
    /// By node, its latest value.
    latest: Vec<i64>,
    /// Each with its length. There are none unless it is ever saved or restored.
    versions: Vec<(Version, usize)>,
    /// The version at the latest mark, and how many had been saved.
    marked: ((Version, usize), usize),
}

impl<'a> Contents<'a> {
    pub fn new(collection: &'a Collection, setting: Setting<'a, '_>) -> Self {
        let is_counted = collection.uses.iter().any(|used| used.action.needs_member().is_some())
            || collection.does(&[Action::Ask])
            || collection.is_changed_in_bulk()
            || collection.has_end([End::Min, End::Max]);
        let mut contents = Contents {
            model: setting.model,
            collection,
            len: 0,
            counts: is_counted.then(|| Rc::new(Bag::new(collection.has_tuples(), collection.has_versions()).into())),
            order: collection.has_order().then(VecDeque::new),
            removed: FxHashMap::default(),
            run: Cell::default(),
            latest: vec![0; setting.members.iter().max().map_or(0, |last| last + 1)],
            versions: Vec::new(),
            marked: Default::default(),
        };
        let columns: Vec<_> = collection.sources.iter().filter_map(|&id| setting.tables[id].as_deref()).collect();
        for row in 0..columns.first().map_or(0, |column| column.codes.len()) {
            contents.add(std::array::from_fn(|part| columns.get(part).map_or(0, |column| column.codes[row])));
        }
        collection.seed.iter().for_each(|seed| contents.add([setting.value(seed) as i64, 0, 0]));
        contents.versions.extend(collection.has_versions().then_some(contents.version()));
        contents
    }

    fn has(&self, key: &Key) -> bool {
        self.counts.as_ref().is_some_and(|bag| bag.borrow().has(*key))
    }

    /// Returns the count that the key had.
    fn update(&self, key: Key, change: impl FnOnce(usize) -> usize) -> usize {
        self.counts.as_ref().map_or(0, |bag| bag.borrow_mut().update(key, change))
    }

    fn version(&self) -> (Version, usize) {
        (self.counts.as_ref().map(|bag| bag.borrow().version()).unwrap_or_default(), self.len)
    }

    fn restore(&mut self, (version, len): (Version, usize)) {
        self.counts.iter().for_each(|bag| bag.borrow_mut().restore(version));
        self.order.iter_mut().for_each(VecDeque::clear);
        (self.len, self.removed, self.run) = (len, FxHashMap::default(), Cell::default());
    }

    fn saved(&self, version: i64) -> Option<(Version, usize)> {
        self.versions.get(usize::try_from(version).ok()?).copied()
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
        self.update(key, |count| count + 1);
        reverse.into_iter().for_each(|key| _ = self.update(key, |count| count + 1));
    }

    fn remove(&mut self, key: Key, end: Option<End>) {
        let (key, reverse) = self.ways(key);
        self.len -= 1;
        self.run.update(|(from, to)| (from, if (from..to).contains(&key[0]) { key[0] } else { to }));
        self.update(key, |count| count - 1);
        reverse.into_iter().for_each(|key| _ = self.update(key, |count| count - 1));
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
        while let Some(key) = order.back().copied().filter(|key| !counts.borrow().has(*key)) {
            self.removed.entry(key).and_modify(|gone| *gone -= 1);
            order.pop_back();
        }
    }

    fn at(&self, end: End) -> Option<Key> {
        match end {
            End::First => self.order.as_ref()?.front().copied(),
            End::Last => self.order.as_ref()?.back().copied(),
            End::Min => self.counts.as_ref()?.borrow().at_or_after([i64::MIN; MAX_PARTS]),
            End::Max if self.has(&[i64::MAX; MAX_PARTS]) => Some([i64::MAX; MAX_PARTS]),
            End::Max => self.counts.as_ref()?.borrow().before([i64::MAX; MAX_PARTS]),
        }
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
                std::cmp::Ordering::Greater => used.parts.get(part).map_or(0, |_| rest),
            })
        };
        let (first, middle, last) = match is_prefix {
            true => (bound(range.lo, i64::MIN), bound(wanted, i64::MIN), bound(range.hi, i64::MAX)),
            false => ([i64::MIN; MAX_PARTS], [i64::MIN; MAX_PARTS], [i64::MAX; MAX_PARTS]),
        };
        let (mut next, mut is_rising) = (None, true);
        let keys = std::iter::from_fn(move || {
            let bag = self.counts.as_ref()?.borrow();
            if is_rising {
                next = next.map_or_else(|| bag.at_or_after(middle), |key| bag.after(key)).filter(|&key| key <= last);
                is_rising = next.is_some();
            }
            if !is_rising && first < middle {
                next = bag.before(next.unwrap_or(middle)).filter(|&key| key >= first);
            }
            next
        });
        let agrees = move |key: &Key| (0..MAX_PARTS).all(|part| !is_known[part] || key[part] == known[part]);
        keys.fuse().filter(move |key| agrees(key) && range.contains(key[place])).map(move |key| key[place])
    }

    /// Values for the last part of a tuple that must not be a member. They soon leave the crowd around `wanted`.
    fn outsiders(&self, member: Id, range: Range, wanted: i64) -> impl Iterator<Item = i64> + use<> {
        let mut rng = Random::new(self.len as u64, wanted.unsigned_abs());
        let around = move |step: u32| {
            let radius = 1 << (4 * step).min(64);
            rng.within(range.within(i128::from(wanted) - radius, i128::from(wanted) + radius))
        };
        // Where the earlier parts have left no value, another go at the line is quicker than finding that out.
        let is_redrawn = self.model.repeats_around(member).last().is_some_and(|(_, repeat)| repeat.is_redrawn);
        let in_turn = if is_redrawn && range.width() > NARROW { 0 } else { self.taken() + 1 };
        (1..16).map(around).chain((range.lo..=range.hi).take(in_turn))
    }

    fn meets(&self, used: &Use, is_member: bool, member: Id, value: i64) -> bool {
        match used.parts[..] {
            _ if used.node == member => self.has(&self.key(used, member, value)) == is_member,
            _ if !is_member => true,
            [first, second] if first == member && second > first => self
                .counts
                .iter()
                .any(|bag| bag.borrow().at_or_after([value, i64::MIN, 0]).is_some_and(|key| key[0] == value)),
            _ => self.completions(used, member, Range::new(value, value), value).next().is_some(),
        }
    }

    fn restores(&self, member: Id) -> bool {
        self.can_go_back()
            && self.collection.uses.iter().any(|used| used.action == Action::Restore && used.node == member)
    }
}

impl Instance for Contents<'_> {
    fn push(&mut self, member: Id, value: i64) -> Step<()> {
        self.latest[member] = value;
        let collection = self.collection;
        for (used, is_member) in collection.needs(member).filter(|(used, _)| used.node == member) {
            if !self.meets(used, is_member, member, value) {
                let values: Vec<_> = used.parts.iter().map(|&id| self.latest[id].to_string()).collect();
                let (name, fault) = (Collection::describe(self.model, used), if is_member { "not" } else { "already" });
                return Err(format!("{name} is {}, which is {fault} in {}", values.join(" "), collection.name));
            }
        }
        for used in collection.uses.iter().filter(|used| used.node == member) {
            let key = self.key(used, member, value);
            match used.action {
                Action::Add => self.add(key),
                Action::Remove if self.has(&key) => self.remove(key, None),
                Action::RemoveEnd(end) => match self.at(end) {
                    Some(key) => self.remove(key, Some(end)),
                    None => return Err(format!("{} is empty", collection.name)),
                },
                Action::Clear => self.restore(Default::default()),
                Action::Replace => {
                    let copies = self.update([key[0], 0, 0], |_| 0);
                    self.update([key[1], 0, 0], |count| count + copies);
                    self.run.take();
                }
                Action::Save => self.versions.push(self.version()),
                Action::Restore => self
                    .restore(self.saved(value).ok_or_else(|| format!("{} has no version {value}", collection.name))?),
                Action::In | Action::NotIn | Action::Remove | Action::Ask => {}
            }
        }
        Ok(())
    }

    fn allows(&self, member: Id, value: i64) -> bool {
        self.collection.needs(member).all(|(used, is_member)| self.meets(used, is_member, member, value))
            && (!self.restores(member) || self.saved(value).is_some())
    }

    fn after(&self, member: Id, range: Range, refused: i64) -> Option<i64> {
        let is_listed = self.restores(member) || self.collection.needs(member).any(|(_, is_member)| is_member);
        let candidates = self.candidates(member, range, range.lo).filter(|_| is_listed);
        let Some(candidates) = candidates else { return range.successor(Some(refused)) };
        candidates.filter(|&value| rank(value) > rank(refused)).min_by_key(|&value| rank(value))
    }

    fn candidates(&self, member: Id, range: Range, wanted: i64) -> Option<Box<dyn Iterator<Item = i64> + '_>> {
        if self.restores(member) {
            let saved = range.within(0, self.versions.len() as i128 - 1);
            return Some(Box::new((saved.lo..=saved.hi).rev()));
        }
        let Some((used, _)) = self.collection.needs(member).find(|&(_, is_member)| is_member) else {
            self.collection.needs(member).find(|(used, _)| used.parts.len() > 1 && used.node == member)?;
            return Some(Box::new(self.outsiders(member, range, wanted)));
        };
        Some(Box::new(self.completions(used, member, range, wanted)))
    }

    fn may_fit(&self, member: Id, range: Range) -> bool {
        let fits = |(used, is_member): (&Use, bool)| match is_member {
            true => self.len > 0,
            false => used.parts.len() > 1 || self.taken() as u64 <= range.width(),
        };
        // The line may first go to another version.
        self.can_go_back() || self.collection.needs(member).all(fits)
    }

    fn observe(&self, member: Id) -> Option<i64> {
        match self.collection.observers.iter().find(|&&(id, _)| id == member)?.1 {
            Observation::Len => Some(self.len as i64),
            Observation::At(end) => Some(self.at(end)?[0]),
            Observation::Member => None,
        }
    }

    fn bag(&self) -> Option<SharedBag> {
        self.counts.clone()
    }

    fn can_go_back(&self) -> bool {
        !self.versions.is_empty()
    }

    fn mark(&mut self) {
        self.marked = (self.version(), self.versions.len());
    }

    fn go_back(&mut self) {
        self.restore(self.marked.0);
        self.versions.truncate(self.marked.1.max(1));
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
        self.counts.as_ref().map_or(0, |bag| bag.borrow().different())
    }
}
