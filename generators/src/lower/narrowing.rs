//! Tighter bounds for a format that is already lowered.

use super::{Lowered, Lowering, Scope};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::model::{Id, Kind, Model, Symbols, Values};
use crate::syntax::parse::{self, Name};
use crate::syntax::{self, Count, Head, Item};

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
            Item::Field(field) => lowering.bound(field)?,
            other => lowering.item(other)?,
        }
    }
    Ok(lowering.finish())
}

impl Lowering {
    fn bound(&mut self, field: &syntax::Field) -> Lowered<()> {
        let targets = field.heads.iter().map(|head| self.targets(head)).collect::<Lowered<Vec<_>>>()?;
        for id in targets.concat() {
            // The same words may name other values where each target stands.
            self.scope = Scope::At(id);
            let tighter = self.domain(&field.values.domain, field.values.at.0)?;
            self.tighten(id, &tighter, field.values.at.0)?;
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
