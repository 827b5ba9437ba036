//! Tighter bounds for a format that is already lowered.

use super::arrangements::choices;
use super::fields::order_of;
use super::{Lowered, Lowering, OPEN, Scope};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::model::{Id, Items, Kind, Model, Symbols, Values};
use crate::sequence::{Arrangement, Order};
use crate::structures::shape;
use crate::syntax::parse::{self, Bound, Name};
use crate::syntax::{self, Count, Domain, Head, Item};

pub fn narrow(model: &Model, bounds: &str) -> Lowered<Model> {
    let values = model.nodes.iter().filter(|node| node.values().is_some());
    let names =
        values.map(|node| Name { text: node.name.clone(), is_single: node.count().is_none(), is_in_scope: true });
    let bounds = parse::bounds(bounds, names.collect())?;
    let mut model = model.clone();
    // Offsets into the format's own text mean nothing in `bounds`.
    for node in &mut model.nodes {
        node.at = 0;
        node.field_mut().into_iter().flat_map(|field| &mut field.rules).for_each(|rule| rule.at = 0);
        node.conditions.iter_mut().for_each(|condition| condition.at = 0);
    }
    model.sums.iter_mut().for_each(|sum| sum.at = 0);
    model.structures.iter_mut().for_each(|placed| placed.at = 0);
    let mut lowering = Lowering::new(model);
    for bound in &bounds {
        lowering.scope = Scope::Anywhere;
        match bound {
            Bound::Values(field) => lowering.bound(field)?,
            Bound::Arrangement { heads, order, distinct, at } => lowering.rearrange(
                heads,
                Arrangement { order: order_of(*order), distinct: *distinct, once: 0 },
                at.0,
            )?,
            Bound::Shape(word) => shape::impose(&mut lowering, word)?,
            Bound::Item(item) => lowering.model = with_rule(&lowering.model, item)?,
        }
    }
    Ok(lowering.finish())
}

/// A rule about items or graphs needs their block to be open, so it is tried at the end of each in turn.
fn with_rule(model: &Model, rule: &Item) -> Lowered<Model> {
    let within = |block: Option<Id>, items: Items| {
        let mut lowering = Lowering::new(Model { items, ..model.clone() });
        lowering.scope = Scope::Anywhere;
        lowering.open = block.into_iter().flat_map(|id| model.repeats_around(id + 1)).map(|(id, _)| id).collect();
        let end = block.map_or(model.nodes.len(), |id| model.nodes[id].end);
        for id in 0..end {
            let is_visible = (0..id).all(|outer| !model.encloses(outer, id) || lowering.open.contains(&outer));
            lowering.model.nodes[id].scope_end = if is_visible { OPEN } else { model.nodes[id].scope_end };
        }
        lowering.item(rule)?;
        if lowering.model.nodes.len() > model.nodes.len() {
            return Err(Diagnostic::new(0, "bounds cannot say this; give the group an `input` of its own"));
        }
        lowering.model.nodes.iter_mut().zip(&model.nodes).for_each(|(node, closed)| node.scope_end = closed.scope_end);
        Ok(lowering.model)
    };
    let anywhere = |items: Items| {
        let mut repeats = (0..model.nodes.len()).filter(|&id| model.nodes[id].repeat().is_some());
        within(None, items).or_else(|error| repeats.find_map(|id| within(Some(id), items).ok()).ok_or(error))
    };
    anywhere(model.items).or_else(|_| anywhere(Items::Relations))
}

impl Lowering {
    fn bound(&mut self, field: &syntax::Field) -> Lowered<()> {
        let targets = field.heads.iter().map(|head| self.targets(head)).collect::<Lowered<Vec<_>>>()?;
        let syntax::Values { domain, order, distinct, once, at } = &field.values;
        if !once.is_empty() {
            return Err(Diagnostic::new(at.0, "bounds cannot add letters; give the group an `input` of its own"));
        }
        for id in targets.concat() {
            // The same words may name other values where each target stands.
            self.scope = Scope::At(id);
            match domain {
                Domain::Permutation(range) => self.make_permutation(id, range.as_deref(), at.0)?,
                _ => self.domain(domain, at.0).and_then(|tighter| self.tighten(id, &tighter, at.0))?,
            }
        }
        self.scope = Scope::Anywhere;
        let distinct = *distinct || matches!(domain, Domain::Permutation(_));
        self.rearrange(&field.heads, Arrangement { order: order_of(*order), distinct, once: 0 }, at.0)
    }

    /// Leaves it to the caller to make the items distinct.
    fn make_permutation(&mut self, id: Id, range: Option<&Domain>, at: usize) -> Lowered<()> {
        let (node, lines) = (self.model.nodes[id].clone(), self.column_of(id));
        let total = self.total_items(node.count(), lines);
        let values = range.map_or(Ok(Values::numbers(1.into(), total.clone())), |range| self.domain(range, at))?;
        self.tighten(id, &values, at)?;
        let cause = format!("{} is too short to hold every value of its range", node.name);
        self.require(lines.unwrap_or(id), choices(&values.lo, &values.hi), total, cause);
        Ok(())
    }

    /// The repeat over whose lines the node's items lie, unless they are one list.
    fn column_of(&self, id: Id) -> Option<Id> {
        let node = &self.model.nodes[id];
        let around = self.model.repeats_around(id).last().map(|(repeat, _)| repeat);
        node.across().or(around.filter(|&it| node.count().is_none() && self.model.children(it).any(|own| own == id)))
    }

    /// Adds `sorted`, `distinct` or the like, with the meaning that it has in a declaration.
    fn rearrange(&mut self, heads: &[Head], how: Arrangement, at: usize) -> Lowered<()> {
        if how == Arrangement::default() {
            return Ok(());
        }
        let ids = heads.iter().map(|head| self.targets(head)).collect::<Lowered<Vec<_>>>()?.concat();
        let is_number = |&id: &Id| self.model.nodes[id].scalar().is_some_and(|values| values.symbols.is_none());
        if heads.len() > 1 && ids.len() == heads.len() && ids.iter().all(is_number) {
            let scalars: Vec<_> = ids.into_iter().map(Expr::Var).collect();
            return (1..scalars.len()).try_for_each(|next| self.arrange(&scalars[..next], &scalars[next], how, at));
        }
        for id in ids {
            let (lines, node) = (self.column_of(id), &self.model.nodes[id]);
            let (own, is_many) = (node.arrangement(), node.count().is_some() || lines.is_some());
            let order = if how.order == Order::Any { own.order } else { how.order };
            let is_tied =
                !node.structures().is_empty() || lines.is_some_and(|it| self.model.nodes[it].has_distinct_lines());
            if !is_many || is_tied || own.once > 0 || !own.order.is_plain() || ![Order::Any, order].contains(&own.order)
            {
                return Err(Diagnostic::new(at, format!("{} cannot be arranged in this way", node.name)));
            }
            self.model.nodes[id].at = at;
            if let Some(field) = self.model.nodes[id].field_mut() {
                field.arrangement = Arrangement { order, distinct: own.distinct || how.distinct, once: 0 };
                field.across = lines;
            }
            self.require_room(id)?;
        }
        Ok(())
    }

    /// The values that `a`, `a[n]` or `len(s)` names.
    fn targets(&mut self, Head { name, lengths }: &Head) -> Lowered<Vec<Id>> {
        let ids = self.named(&name.text);
        if ids.is_empty() {
            return Err(Diagnostic::new(name.at.0, format!("the format has no value named {}", name.text)));
        }
        for length in lengths {
            let (Count::Exactly(length) | Count::Between(length, _)) = length;
            let count = self.number(length)?;
            let is_count = |id: Id| self.model.nodes[id].count() == Some(&count);
            let outer = |id: Id| self.model.repeats_around(id).any(|(outer, _)| is_count(outer));
            if !ids.iter().any(|&id| is_count(id) || outer(id)) {
                return Err(Diagnostic::new(length.at.0, format!("this is not the length of {}", name.text)));
            }
        }
        Ok(ids)
    }

    fn tighten(&mut self, id: Id, tighter: &Values, at: usize) -> Lowered<()> {
        let env = self.model.declared_spans();
        let node = &mut self.model.nodes[id];
        node.at = at;
        let refusal = Diagnostic::new(at, format!("{} has no range to narrow", node.name));
        let is_plain = node.arrangement().order.is_plain() && node.arrangement().once == 0;
        let values = node.field_mut().map(|field| &mut field.values);
        let values = values.filter(|values| is_plain && values.places == tighter.places).ok_or(refusal)?;
        let kept = |word: &str| match &tighter.symbols {
            Some(symbols) => symbols.words().iter().any(|other| other == word),
            None => word.parse().is_ok_and(|number| tighter.range(&env).contains(number)),
        };
        // Where one bound is always the tighter, it alone is shown to the user.
        let greater = |a: &Expr, b: &Expr| a.eval(&env).lo >= b.eval(&env).hi;
        let pick = |op, a: &Expr, b: &Expr| match (greater(a, b), greater(b, a), op) {
            (true, _, Op::Max) | (_, true, Op::Min) => a.clone(),
            (true, _, _) | (_, true, _) => b.clone(),
            _ => a.op(op, b),
        };
        *values = match values.symbols.clone() {
            Some(Symbols::Letters(mut letters)) => {
                letters.retain(|&letter| kept(&char::from(letter).to_string()));
                Values::of(Symbols::Letters(letters))
            }
            Some(Symbols::Words(mut words)) => {
                words.retain(|word| kept(word));
                Values::of(Symbols::Words(words))
            }
            None if tighter.symbols.is_some() => {
                return Err(Diagnostic::new(at, "expected a range of numbers"));
            }
            None => Values {
                lo: pick(Op::Max, &values.lo, &tighter.lo),
                hi: pick(Op::Min, &values.hi, &tighter.hi),
                ..values.clone()
            },
        };
        // The least that an array adds to a sum follows its lower bound.
        if let Kind::List { count, field } = &node.kind {
            let own = self.model.sums.iter_mut().filter(|sum| sum.node == id);
            own.for_each(|sum| sum.term = count.op(Op::Mul, &field.values.lo));
        }
        self.require_room(id)
    }
}
