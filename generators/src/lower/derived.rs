//! Items and totals in bounds, counts and the conditions of later values. Each becomes a node that the walk works out.

use super::{Claim, Lowered, Lowering, Reading, Scope};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op, Relation, Span};
use crate::model::{Derivation, Id, Kind, MAX_VALUES, Origin, Values, span_of_codes};
use crate::range::Range;
use crate::syntax::{self, Comparison, Domain, Term};

impl Lowering {
    pub(super) fn push_derived(&mut self, origin: Origin, after: Id, name: &str, at: usize) -> Lowered<Id> {
        if !matches!(self.scope, Scope::Here) {
            return Err(Diagnostic::new(at, format!("{name} cannot be used here")));
        }
        let known_from = self.innermost_repeat().map_or(after, |repeat| after.max(repeat + 1));
        // No declaration tells how far `add last(s)+x to s` goes, so each input answers for that.
        let is_observed = |id: Id| matches!(self.model.nodes[id].origin(), Some(Origin::Structure));
        if origin.expr().is_some_and(|expr| {
            !self.fits_64_bits(expr)
                && (matches!(expr, Expr::Fold(..)) || !expr.variables().into_iter().any(is_observed))
        }) {
            return Err(Diagnostic::new(at, format!("{name} could be too large; values are 64-bit integers")));
        }
        let any_count = || Values::numbers(0.into(), i128::from(MAX_VALUES).into());
        let values = origin.expr().map_or_else(any_count, |expr| self.values_of(expr));
        self.push(Kind::Derived(values.into(), Derivation { origin, known_from }), name, at)
    }

    pub(super) fn fits_64_bits(&self, expr: &Expr) -> bool {
        let span = self.declared(expr);
        span == Range::clipped(span.lo, span.hi).into()
    }

    /// All that the expression may come to, as far as the declarations alone tell.
    pub(super) fn declared(&self, expr: &Expr) -> Span {
        self.declared_in(expr, &self.model.declared_spans())
    }

    fn declared_in(&self, expr: &Expr, env: &[Span]) -> Span {
        let leaf = |leaf: &Expr| match leaf {
            Expr::Item(id, _) => {
                let codes = self.model.nodes[*id].values().and_then(Values::codes).unwrap_or_default();
                Some(span_of_codes(&codes, Range::clipped(env[*id].lo, env[*id].hi)))
            }
            Expr::Position(_) => Some(Span::new(1, MAX_VALUES.into())),
            Expr::Fold(op, each) => {
                let counts = each.items().map(|(id, _)| self.item_count(id).eval(env).hi);
                let (each, most) = (self.declared_in(each, env).hull(Span::point(0)), counts.max()?.max(0));
                Some(match op {
                    Op::Add => Op::Mul.apply(each, Span::point(most)),
                    _ => each.hull(Op::AbsDiff.apply(each, Span::point(0))),
                })
            }
            _ => Some(leaf.eval(env)),
        };
        expr.eval_with(&leaf).unwrap_or(Span::point(0))
    }

    /// How many items the node has in its holder.
    pub(super) fn item_count(&self, id: Id) -> Expr {
        let node = &self.model.nodes[id];
        let holder = node.tabled_after().unwrap_or_else(|| self.holder(id));
        self.total_items(node.count(), Some(holder).filter(|&holder| holder != id))
    }

    /// A plain sum is tied to its count, so that the solver knows how many items a size has room for.
    fn values_of(&self, expr: &Expr) -> Values {
        let Span { lo, hi } = self.declared(expr);
        match expr {
            Expr::Fold(Op::Add, each) if matches!(&**each, Expr::Item(_, it) if it[..] == [Expr::Position(0)]) => {
                let count = each.items().next().map_or(0.into(), |(id, _)| self.item_count(id));
                let Span { lo, hi } = self.declared(each);
                Values::numbers(count.op(Op::Mul, lo), count.op(Op::Mul, hi))
            }
            _ if expr.items().next().is_none() => Values::numbers(expr.clone(), expr.clone()),
            _ => Values::numbers(lo.into(), hi.into()),
        }
    }

    /// What a value is derived from may have been narrowed since.
    pub(super) fn bound_derived_values(&mut self) {
        for id in 0..self.model.nodes.len() {
            let Some(values) = self.model.nodes[id].origin().and_then(Origin::expr).map(|it| self.values_of(it)) else {
                continue;
            };
            self.model.nodes[id].field_mut().into_iter().for_each(|field| field.values = values.clone());
        }
    }

    /// A scalar for an item or a total. An item must exist, unless this is for a condition.
    pub(super) fn derive(&mut self, leaf: &Expr, at: usize) -> Lowered<Expr> {
        let (name, mut last) = (self.model.show(leaf), 0);
        for (id, _) in leaf.items() {
            let holder = self.keep_table(id, at)?;
            if self.open.contains(&holder) {
                let message = format!("{name} can stand only in a condition here, as in `r[i] < l[i+1]`");
                return Err(Diagnostic::new(at, message));
            }
            last = last.max(holder);
        }
        let after = self.model.nodes[last].end;
        let Expr::Item(source, indices) = leaf else {
            if let Some(later) = leaf.variables().into_iter().find(|&id| id >= last) {
                let later = &self.model.nodes[later].name;
                return Err(Diagnostic::new(at, format!("{later} must come before all the items of this total")));
            }
            return self.push_derived(Origin::Fold(leaf.clone(), last), after, &name, at).map(Expr::Var);
        };
        let id = self.push_derived(Origin::Formula(leaf.clone()), after, &name, at)?;
        let holder = self.holder(*source);
        let mut lengths = vec![self.model.nodes[holder].count().cloned()];
        lengths.push(self.model.nodes[*source].count().cloned());
        for (index, length) in indices.iter().zip(lengths.into_iter().flatten()) {
            for (left, right) in [(Expr::Const(1), index.clone()), (index.clone(), length)] {
                if self.least(&right.op(Op::Sub, &left)) >= 0 {
                } else if self.reading.is_condition {
                    self.missing.push(right.compare(Relation::Less, left));
                } else {
                    self.require(id, left, right, format!("{name} does not exist"));
                }
            }
        }
        Ok(Expr::Var(id))
    }

    /// Whether the condition is about a value that comes after all the items that it mentions.
    pub(super) fn follows_its_items(&self, condition: &Expr) -> bool {
        let Some(holder) = condition.items().map(|(id, _)| self.holder(id)).max() else { return false };
        !self.open.contains(&holder) && condition.variables().iter().any(|&id| id >= self.model.nodes[holder].end)
    }

    /// Lowers such a condition, as `g[x][y] = "."` or `x <= a[i]`.
    pub(super) fn look_up(&mut self, condition: &Expr, claim: &Claim) -> Lowered<()> {
        let condition = self.with_scalars(condition, &mut Vec::new(), claim.at)?;
        let condition = self.unless_missing(condition);
        self.between_scalars(condition, claim)
    }

    /// `known` has the scalars that have been derived for the same condition.
    fn with_scalars(&mut self, expr: &Expr, known: &mut Vec<(Expr, Expr)>, at: usize) -> Lowered<Expr> {
        if let Some((_, scalar)) = known.iter().find(|(leaf, _)| leaf == expr) {
            return Ok(scalar.clone());
        }
        let scalar = match expr {
            Expr::Const(_) | Expr::Var(_) => return Ok(expr.clone()),
            Expr::Binary(op, pair) => {
                return Ok(self.with_scalars(&pair.0, known, at)?.op(*op, self.with_scalars(&pair.1, known, at)?));
            }
            Expr::Item(id, indices) if !self.goes_over_items(*id, indices) => {
                let indices =
                    indices.iter().map(|index| self.with_scalars(index, known, at)).collect::<Lowered<_>>()?;
                self.derive(&Expr::Item(*id, indices), at)?
            }
            Expr::Fold(..) => self.derive(expr, at)?,
            Expr::Position(0) if self.innermost_repeat().is_some() => {
                self.innermost_repeat().map_or(0.into(), |repeat| self.repetition(repeat))
            }
            _ => {
                let message = "this is about all the items and a later value; compare that with `min(a)` or `max(a)`";
                return Err(Diagnostic::new(at, message));
            }
        };
        known.push((expr.clone(), scalar.clone()));
        Ok(scalar)
    }

    /// Whether the indices stand for every item. In a repeat that comes after the items, `i` is the repetition.
    fn goes_over_items(&self, id: Id, indices: &[Expr]) -> bool {
        let has_position = indices.iter().flat_map(Expr::parts).any(|part| matches!(part, Expr::Position(_)));
        has_position && self.innermost_repeat() < Some(id)
    }

    /// Whether it is an array whose bounds depend on the item, as in `b[n]: 1..a[i]`.
    pub(super) fn has_bounds_for_each_item(&self, field: &syntax::Field) -> bool {
        let Domain::Range(lo, hi) = &field.values.domain else { return false };
        let (parts, repeat) = ([lo.parts(), hi.parts()].concat(), self.innermost_repeat());
        let is_beside = |part: &&syntax::Expr| match &*part.term {
            Term::Item(name, _) => self.holder_of_items(name, 0).is_ok_and(|id| Some(id) > repeat),
            _ => false,
        };
        field.heads.iter().all(|head| !head.lengths.is_empty())
            && parts.iter().any(|part| part.name().is_some_and(|name| self.is_position(name)))
            && (repeat.is_none() || parts.iter().any(is_beside))
    }

    /// Where a bound of a distinct array is an item, that item's own bound tells best how much room there is.
    fn inherit_bounds(&mut self, id: Id, least: &Expr, most: &Expr) -> Lowered<()> {
        let inherited = |bound: &Expr| match bound {
            &Expr::Item(source, _) => {
                self.model.nodes[source].values().filter(|it| it.symbols.is_none() && self.holder(source) == source)
            }
            _ => None,
        };
        let (lo, hi) = (inherited(least).map(|it| it.lo.clone()), inherited(most).map(|it| it.hi.clone()));
        let is_distinct = self.model.nodes[id].arrangement().distinct;
        let Some(field) = self.model.nodes[id].field_mut().filter(|_| is_distinct) else { return Ok(()) };
        field.values = Values::numbers(lo.unwrap_or(field.values.lo.clone()), hi.unwrap_or(field.values.hi.clone()));
        self.require_room(id)
    }

    /// Declares it with the widest bounds, and makes the others a condition.
    pub(super) fn bounded_items(&mut self, field: &syntax::Field) -> Lowered<()> {
        let (at, Domain::Range(lo, hi)) = (field.values.at, &field.values.domain) else { return Ok(()) };
        self.need_relations(at.0)?;
        let reading = Reading { is_condition: true, mentions_items: true, ..Reading::default() };
        let (least, most) = self.read_as(reading, |lowering| Ok((lowering.number(lo)?, lowering.number(hi)?)))?;
        let mut longest = 1;
        for length in field.heads.iter().flat_map(|head| &head.lengths) {
            let (syntax::Count::Exactly(length) | syntax::Count::Between(_, length)) = length;
            let length = self.read_as(reading, |lowering| lowering.number(length))?;
            longest = longest.max(self.declared(&length).hi);
        }
        let widest = |bound: &Expr| {
            let leaf = |leaf: &Expr| {
                Some(if let Expr::Position(_) = leaf { Span::new(1, longest) } else { self.declared(leaf) })
            };
            bound.eval_with(&leaf).unwrap_or(Span::point(0))
        };
        let domain = Domain::Range(Term::Number(widest(&least).lo).at(at), Term::Number(widest(&most).hi).at(at));
        self.field(&syntax::Field { values: syntax::Values { domain, ..field.values.clone() }, ..field.clone() })?;
        field.heads.iter().try_for_each(|head| {
            self.inherit_bounds(self.holder_of_items(&head.name.text, at.0)?, &least, &most)?;
            let positions = ["i", "j"].into_iter().take(head.lengths.len()).map(syntax::Expr::from).collect();
            let item = Term::Item(head.name.text.clone(), positions).at(at);
            let links = vec![(Comparison::AtMost, item), (Comparison::AtMost, hi.clone())];
            self.condition(&Term::Compare(lo.clone(), links).at(at))
        })
    }
}
