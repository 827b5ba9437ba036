//! `x in a`, `add x to s`, `remove last from s`, `len(s)` and the like.

use std::sync::Arc;

use super::{Lowered, Lowering};
use crate::error::Diagnostic;
use crate::expr::{Expr, Relation, Span};
use crate::model::{Id, Items, Kind, Origin, Values};
use crate::structure::Life;
use crate::structures::collection::{Action, Collection, End, MAX_PARTS, Observation, Use};
use crate::syntax::{self, Change, Function, Item, LineKind, Statement, Term};

#[derive(Default)]
pub struct Collections {
    /// Each with its index among the model's structures.
    placed: Vec<(usize, Collection)>,
    /// The names of those that the format changes anywhere, since a line may ask about one before any adds to it.
    changed: Vec<String>,
    /// Those among them that ever lose members.
    drained: Vec<String>,
    /// The graphs that have a name, as collections that are not yet placed.
    labelled: Vec<Collection>,
    /// Those that have a first member and are not yet placed, each with the blocks that were open when it was given.
    seeded: Vec<(Collection, Vec<Id>)>,
}

impl Collections {
    pub fn note_changes(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Line(items) => self.note_items(items),
                Statement::Repeat(repeat) => self.note_changes(&repeat.body),
                Statement::Kinds(kinds) => self.note_kinds(kinds),
                Statement::Blank(_) => {}
            }
        }
    }

    fn note_kinds(&mut self, kinds: &[LineKind]) {
        for kind in kinds {
            self.note_items(&kind.items);
            self.note_changes(&kind.below);
        }
    }

    fn note_items(&mut self, items: &[Item]) {
        for item in items {
            match item {
                Item::Change(Change { action, collection, .. }) => {
                    let only_grows = matches!(action, syntax::Action::Add(_) | syntax::Action::Start(_));
                    self.changed.push(collection.text.clone());
                    self.drained.extend((!only_grows).then(|| collection.text.clone()));
                }
                Item::Inline(inline) => self.note_items(&inline.items),
                Item::Kinds(kinds) => self.note_kinds(kinds),
                _ => {}
            }
        }
    }
}

/// The parts of a member, and whether their order makes no difference.
fn parts_of(value: &syntax::Expr) -> (Vec<&syntax::Expr>, bool) {
    match &*value.term {
        Term::Tuple(parts) => (parts.iter().collect(), false),
        Term::Pair(u, v) => (vec![u, v], true),
        _ => (vec![value], false),
    }
}

fn refuse_mixed_uses(collection: &Collection, at: usize) -> Lowered<()> {
    let Collection { name, uses, .. } = collection;
    let fault = if collection.has_order() && collection.is_changed_in_bulk() {
        "has no first or last member, since it is restored or its members are replaced"
    } else if collection.has_tuples() && uses.iter().any(|used| used.action == Action::Replace) {
        "holds tuples, which cannot be replaced"
    } else {
        return Ok(());
    };
    Err(Diagnostic::new(at, format!("{name} {fault}")))
}

impl Lowering {
    /// Makes the `e` of `e: tree(n)` a name for the edges, if the structure has pushed any since the node `first`.
    pub(super) fn note_label(&mut self, said: &syntax::Structure, first: Id) {
        let ends = (first..self.model.nodes.len()).filter(|&id| matches!(self.model.nodes[id].kind, Kind::Vertex(_)));
        let sources: Vec<Id> = ends.collect();
        let graph = sources.first().and_then(|&end| self.model.graph(end - 1));
        if let Some((name, graph)) = said.label.clone().zip(graph) {
            let is_unordered = !graph.rules.directed;
            self.collections.labelled.push(Collection { name, sources, is_unordered, ..Collection::default() });
        }
    }

    fn is_value(&self, name: &str) -> bool {
        self.model.nodes.iter().any(|node| node.name == name && node.values().is_some())
    }

    /// Whether the name is that of a collection and of no value.
    pub(super) fn is_collection(&self, name: &str) -> bool {
        let Collections { changed, labelled, .. } = &self.collections;
        !self.is_value(name) && (changed.iter().any(|it| it == name) || labelled.iter().any(|it| it.name == name))
    }

    pub(super) fn has_members(&self, name: &str) -> bool {
        self.is_collection(name) || self.items_named(name).is_some()
    }

    pub(super) fn change(&mut self, change: &Change) -> Lowered<()> {
        let (name, at) = (&change.collection.text, change.at.0);
        let action = match &change.action {
            syntax::Action::Start(value) => return self.seed(name, value, at),
            syntax::Action::Add(value) if self.fill(name, value, at)? => return Ok(()),
            syntax::Action::Add(value) => return self.use_collection(name, Action::Add, value, at).map(drop),
            syntax::Action::Remove(value) => return self.use_collection(name, Action::Remove, value, at).map(drop),
            syntax::Action::RemoveFirst => Action::RemoveEnd(End::First),
            syntax::Action::RemoveLast => Action::RemoveEnd(End::Last),
            syntax::Action::RemoveMin => Action::RemoveEnd(End::Min),
            syntax::Action::RemoveMax => Action::RemoveEnd(End::Max),
            syntax::Action::Clear => Action::Clear,
            syntax::Action::Save => Action::Save,
            syntax::Action::Replace(old, new) => return self.change_in_bulk(name, Action::Replace, &[old, new], at),
            syntax::Action::Restore(version) => return self.change_in_bulk(name, Action::Restore, &[version], at),
        };
        let known = self.collection_named(name, self.model.nodes.len(), at)?;
        let len = self.observer(known, Origin::Structure, Observation::Len, at)?;
        if let Action::RemoveEnd(_) = action {
            self.require(len, Expr::Const(1), Expr::Var(len), format!("{name} is empty"));
        }
        self.update(known, |collection| collection.add_use(Use::new(action, vec![len])), &[]);
        Ok(())
    }

    /// Lowers `replace x with y in s` or `restore s to k`.
    fn change_in_bulk(&mut self, name: &str, action: Action, values: &[&syntax::Expr], at: usize) -> Lowered<()> {
        let known = self.collection_named(name, self.model.nodes.len(), at)?;
        let mut parts = values.iter().map(|value| self.part(known, value, at)).collect::<Lowered<Vec<Id>>>()?;
        let last = parts.len() - 1;
        if self.collections.placed[known].1.uses.iter().any(|used| parts.iter().all(|&part| part < used.node)) {
            parts[last] = self.copy(Expr::Var(parts[last]), at)?;
        }
        self.update(known, |collection| collection.add_use(Use::new(action, parts.clone())), &parts);
        Ok(())
    }

    /// Lowers `x in s` where it is part of something larger.
    pub(super) fn membership(&mut self, name: &str, value: &syntax::Expr, is_negated: bool) -> Lowered<Expr> {
        let at = value.at.0;
        let (known, parts) = self.use_collection(name, Action::Ask, value, at)?;
        let id = self.observer(known, Origin::Member(parts), Observation::Member, at)?;
        self.model.nodes[id].name = format!("({value} in {name})");
        self.set_range(id, Span::new(0, 1));
        Ok(Expr::Var(id).compare(Relation::Equal, i128::from(!is_negated)))
    }

    fn is_new_collection(&self, name: &str) -> bool {
        let Collections { placed, seeded, .. } = &self.collections;
        let mut known = placed.iter().map(|(_, it)| it).chain(seeded.iter().map(|(it, _)| it));
        !self.is_value(name) && known.all(|it| it.name != name)
    }

    /// Lowers `start s with x`.
    fn seed(&mut self, name: &str, value: &syntax::Expr, at: usize) -> Lowered<()> {
        if !self.is_new_collection(name) {
            return Err(Diagnostic::new(at, format!("this must be the first mention of {name}")));
        }
        let seed = self.number(value)?;
        if !self.fits_64_bits(&seed) {
            return Err(Diagnostic::new(value.at.0, "this could be too large; values are 64-bit integers"));
        }
        let collection = Collection { name: name.into(), seed: Some(seed), ..Collection::default() };
        self.collections.seeded.push((collection, self.open.clone()));
        Ok(())
    }

    /// Lowers `add a to s` for a whole array or for whole columns, and says whether the value is such.
    fn fill(&mut self, name: &str, value: &syntax::Expr, at: usize) -> Lowered<bool> {
        let (parts, is_unordered) = parts_of(value);
        let sources = parts.iter().map(|part| self.items_named(part.name()?)).collect::<Option<Vec<Id>>>();
        let Some(sources) = sources.filter(|sources| sources.len() <= MAX_PARTS) else { return Ok(false) };
        if !self.is_new_collection(name) || sources.iter().any(|&id| self.holder(id) != self.holder(sources[0])) {
            let message = "only one array, or the columns of one repeat, can fill a collection, which must be new";
            return Err(Diagnostic::new(at, message));
        }
        self.place_filled(Collection { name: name.into(), sources, is_unordered, ..Collection::default() }, at)?;
        Ok(true)
    }

    /// Returns the collection's place among those placed, and the scalars that make up the member.
    pub(super) fn use_collection(
        &mut self,
        name: &str,
        action: Action,
        value: &syntax::Expr,
        at: usize,
    ) -> Lowered<(usize, Vec<Id>)> {
        let (said, is_unordered) = parts_of(value);
        if self.goes_over_an_array(value) {
            let message = format!("for a whole array, write this as in `inline n {{ x: 1..9, x in {name} }}`");
            return Err(Diagnostic::new(at, message));
        }
        let first = said[0].name().and_then(|name| self.named(name).first().copied());
        let known = self.collection_named(name, first.unwrap_or(self.model.nodes.len()), at)?;
        let mut parts = Vec::new();
        for part in said {
            let id = self.part(known, part, at)?;
            parts.push(if parts.contains(&id) { self.copy(Expr::Var(id), at)? } else { id });
        }
        let collection = &self.collections.placed[known].1;
        let mut earlier = collection.uses.iter().filter(|used| used.action.names_member());
        let others = earlier.next().map_or(&collection.sources, |used| &used.parts);
        let symbols = |id: &Id| self.model.nodes[*id].field().and_then(|field| field.values.symbols.as_ref());
        let is_alike = match collection.sources.len() + usize::from(collection.seed.is_some()) {
            0 => others.is_empty() || others.iter().map(symbols).eq(parts.iter().map(symbols)),
            arity => arity == parts.len(),
        };
        if parts.len() > MAX_PARTS || !is_alike || (is_unordered && !collection.is_unordered && !others.is_empty()) {
            let message = format!("the members of {name} must all be of one kind, with at most {MAX_PARTS} parts");
            return Err(Diagnostic::new(at, message));
        }
        let members = parts.clone();
        let add_use = |collection: &mut Collection| {
            collection.is_unordered |= is_unordered;
            // The parts of an unordered pair are looked up in the order in which they come.
            parts.sort_by_key(|&id| if collection.is_unordered { id } else { 0 });
            collection.add_use(Use::new(action, parts));
        };
        self.update(known, add_use, &members);
        Ok((known, members))
    }

    /// Whether it is an item such as `b[i]`, where `i` cannot be the repetition.
    fn goes_over_an_array(&self, value: &syntax::Expr) -> bool {
        let Term::Item(name, indices) = &*value.term else { return false };
        let has_position =
            indices.iter().flat_map(syntax::Expr::parts).filter_map(|it| it.name()).any(|it| self.is_position(it));
        has_position && self.holder_of_items(name, 0).is_ok_and(|id| Some(id) > self.innermost_repeat())
    }

    /// The scalar that holds one part of a member.
    fn part(&mut self, known: usize, said: &syntax::Expr, at: usize) -> Lowered<Id> {
        let (_, collection) = &self.collections.placed[known];
        let is_filled = !collection.sources.is_empty() || collection.seed.is_some();
        let in_bulk = collection.uses.iter().filter(|used| !used.action.names_member()).map(|used| used.node - 1);
        let latest = collection.observers.iter().map(|&(id, _)| id).chain(in_bulk).max();
        let named = said.name().and_then(|name| self.named(name).first().copied());
        let symbol = named.filter(|&id| self.model.nodes[id].scalar().is_some_and(|it| it.symbols.is_some()));
        let value = match symbol.filter(|_| !is_filled) {
            Some(id) => Expr::Var(id),
            None => self.read_as(Default::default(), |lowering| lowering.number(said))?,
        };
        match value {
            Expr::Var(id) if !self.model.nodes[id].rules().is_empty() => {
                Err(Diagnostic::new(at, format!("{said} cannot be tied to a set")))
            }
            // What is said of a collection happens in the order in which it is said.
            Expr::Var(id) if self.model.nodes[id].scalar().is_some() && latest < Some(id) => Ok(id),
            _ => self.copy(value, at),
        }
    }

    fn copy(&mut self, value: Expr, at: usize) -> Lowered<Id> {
        let name = self.model.show(&value);
        self.push_derived(Origin::Formula(value), 0, &name, at)
    }

    fn update(&mut self, known: usize, change: impl FnOnce(&mut Collection), members: &[Id]) {
        let (index, collection) = &mut self.collections.placed[known];
        change(collection);
        let index = *index;
        self.model.structures[index].structure = Arc::new(collection.clone());
        members.iter().for_each(|&member| self.join(index, member));
    }

    /// Lowers `len(s)`, `first(s)`, `last(s)`, `min(s)` or `max(s)`, if the argument names a collection.
    pub(super) fn observation(&mut self, function: Function, argument: &syntax::Expr) -> Lowered<Option<Expr>> {
        let Some(name) = argument.name().filter(|name| self.is_collection(name)) else { return Ok(None) };
        let end = match function {
            Function::Len => None,
            Function::First => Some(End::First),
            Function::Last => Some(End::Last),
            Function::Min => Some(End::Min),
            Function::Max => Some(End::Max),
            _ => return Ok(None),
        };
        let at = argument.at.0;
        let known = self.collection_named(name, self.model.nodes.len(), at)?;
        let Some(end) = end else { return Ok(Some(Expr::Var(self.current(known, Observation::Len, at)?))) };
        let Collections { placed, drained, .. } = &self.collections;
        if placed[known].1.seed.is_none() || drained.iter().any(|it| it == name) {
            let len = self.current(known, Observation::Len, at)?;
            match self.reading.is_condition {
                true => self.missing.push(Expr::Var(len).compare(Relation::Equal, 0)),
                false => self.require(len, Expr::Const(1), Expr::Var(len), format!("{name} is empty")),
            }
        }
        let id = self.current(known, Observation::At(end), at)?;
        self.set_range(id, Span::new(i64::MIN.into(), i64::MAX.into()));
        Ok(Some(Expr::Var(id)))
    }

    /// An observer of the same block that no change has come after, or else a new one.
    fn current(&mut self, known: usize, what: Observation, at: usize) -> Lowered<Id> {
        let collection = &self.collections.placed[known].1;
        let is_current = |&&(id, own): &&(Id, Observation)| {
            let is_outdated = collection.uses.iter().any(|used| used.action.is_change() && used.node >= id);
            own == what && !is_outdated && self.is_in_scope(id) && self.open.last() < Some(&id)
        };
        match collection.observers.iter().rfind(is_current) {
            Some(&(id, _)) => Ok(id),
            None => self.observer(known, Origin::Structure, what, at),
        }
    }

    fn observer(&mut self, known: usize, origin: Origin, what: Observation, at: usize) -> Lowered<Id> {
        let (index, collection) = &self.collections.placed[known];
        let changes = collection.uses.iter().filter(|used| used.action.is_change()).map(|used| used.node + 1);
        let start = match self.model.structures[*index].life {
            Life::Spans(first, _) => first + 1,
            Life::After(holder) => self.model.nodes[holder].end,
        };
        let name = format!("{}({})", if let Observation::At(end) = what { end.name() } else { "len" }, collection.name);
        let id = self.push_derived(origin, changes.fold(start, Id::max), &name, at)?;
        self.update(known, |collection| collection.observers.push((id, what)), &[id]);
        Ok(id)
    }

    fn set_range(&mut self, id: Id, span: Span) {
        let values = Values::numbers(span.lo.into(), span.hi.into());
        self.model.nodes[id].field_mut().into_iter().for_each(|field| field.values = values.clone());
    }

    /// Once all its uses are known, so is how large a collection and its members can be, and where a draw may get stuck.
    pub(super) fn bound_observers(&mut self) -> Lowered<()> {
        let env = self.model.declared_spans();
        for (index, collection) in std::mem::take(&mut self.collections.placed) {
            refuse_mixed_uses(&collection, self.model.structures[index].at)?;
            let start = self.model.structures[index].life.first();
            let added = || collection.uses.iter().filter(|used| used.action == Action::Add);
            let times = |used: &Use| {
                let around =
                    self.model.repeats_around(used.node).filter(|&(outer, _)| !self.model.encloses(outer, start));
                around.map(|(_, repeat)| repeat.count.eval(&env).hi.max(0)).fold(1, i128::saturating_mul)
            };
            let filled = collection.sources.first().map_or(0, |&id| self.item_count(id).eval(&env).hi.max(0));
            let filled = filled + i128::from(collection.seed.is_some());
            let len = Span::new(0, added().map(times).fold(filled, i128::saturating_add).min(i64::MAX.into()));
            let first = collection.sources.first().map(|&id| self.declared(&Expr::Item(id, Vec::new())));
            let first = first.or(collection.seed.as_ref().map(|seed| self.declared(seed)));
            let new = collection.uses.iter().filter(|used| matches!(used.action, Action::Add | Action::Replace));
            let parts = new.flat_map(|used| &used.parts).map(|&id| env[id]);
            let members = parts.chain(first).reduce(Span::hull).unwrap_or(Span::point(0));
            for &(id, what) in collection.observers.iter().filter(|it| it.1 != Observation::Member) {
                self.set_range(id, if what == Observation::Len { len } else { members });
            }
            let may_fail = |used: &&Use| used.action.needs_member().is_some() || used.action == Action::Restore;
            for used in collection.uses.iter().filter(may_fail) {
                let is_blind = used.parts.len() > 1
                    || used.action == Action::Restore
                    || self.model.nodes[used.node].origin().is_some();
                let repeat = self.model.repeats_around(used.node).last().map(|(repeat, _)| repeat);
                if let Some(id) = repeat.filter(|&id| is_blind && self.can_be_redrawn(id))
                    && let Kind::Repeat(repeat) = &mut self.model.nodes[id].kind
                {
                    repeat.is_redrawn = true;
                }
            }
        }
        Ok(())
    }

    pub(super) fn is_in_collection(&self, id: Id) -> bool {
        self.model.nodes[id].structures().iter().any(|&index| !self.model.structures[index].structure.is_planned())
    }

    /// Its place among those placed. `user` is the scalar that mentions it.
    fn collection_named(&mut self, name: &str, user: Id, at: usize) -> Lowered<usize> {
        let source = self.is_value(name).then(|| self.holder_of_items(name, at)).transpose()?;
        let labelled = self.collections.labelled.iter().rfind(|it| it.name == name).cloned();
        let sources = source.map(|id| vec![id]).or(labelled.as_ref().map(|it| it.sources.clone()));
        let is_stated = |id: Id| self.model.nodes[self.holder(id)].ending().is_none();
        let is_for_rules = source.is_some_and(is_stated) && self.model.items == Items::Rules;
        if let Some(&source) = sources.iter().flatten().next() {
            if is_for_rules {
                self.keep_earlier_items(source, user, at)?;
            } else if user < self.model.nodes[self.holder(source)].end || self.open.contains(&self.holder(source)) {
                return Err(Diagnostic::new(at, format!("not all of {name} has been read at this point")));
            }
        }
        let is_same =
            |it: &Collection| it.name == name && sources.as_ref().is_none_or(|sources| *sources == it.sources);
        if let Some(known) = self.collections.placed.iter().position(|(_, it)| is_same(it)) {
            return Ok(known);
        }
        if let Some(index) = self.collections.seeded.iter().position(|(it, _)| it.name == name) {
            return self.place_seeded(index, at);
        }
        let own = Collection { name: name.into(), sources: sources.unwrap_or_default(), ..Collection::default() };
        match (source, labelled, self.innermost_repeat()) {
            (Some(id), ..) if is_for_rules => self.place_collection(own, Life::After(self.holder(id)), at),
            (Some(_), ..) => self.place_filled(own, at),
            (None, Some(edges), _) => self.place_filled(edges, at),
            (None, None, Some(repeat)) => self.place_collection(own, Life::of(repeat), at),
            (None, None, None) => Err(Diagnostic::new(at, format!("unknown name {name}"))),
        }
    }

    /// It lasts as long as the outermost repeat that has been opened since it was given its member.
    fn place_seeded(&mut self, index: usize, at: usize) -> Lowered<usize> {
        let (collection, around) = self.collections.seeded.remove(index);
        let since = self.open.strip_prefix(&around[..]).unwrap_or_default();
        let Some(&repeat) = since.iter().find(|&&id| self.is_repeat(id)) else {
            let message = format!("{} can be used only in a repeat that follows its `start`", collection.name);
            return Err(Diagnostic::new(at, message));
        };
        self.place_collection(collection, Life::of(repeat), at)
    }

    fn place_filled(&mut self, collection: Collection, at: usize) -> Lowered<usize> {
        let holder = collection.sources.iter().try_fold(0, |_, &id| self.keep_table(id, at))?;
        self.place_collection(collection, Life::After(holder), at)
    }

    fn place_collection(&mut self, collection: Collection, life: Life, at: usize) -> Lowered<usize> {
        let index = self.place(collection.clone(), Vec::new(), life, at)?;
        self.collections.placed.push((index, collection));
        Ok(self.collections.placed.len() - 1)
    }
}
