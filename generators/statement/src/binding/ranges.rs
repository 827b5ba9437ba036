//! Works out each value's range from the comparisons, and leaves the rest as conditions.

use std::collections::HashMap;

use duipai_generators::syntax::{Comparison, Expr, Function, Operator, Span, Term};

use super::conditions::Anchor;
use super::positions::conjuncts;
use super::slots::{Form, ROW, Slots, slot_of};
use crate::terms;

/// Stands for no bound. It is far beyond any that a statement has, and far from overflowing.
const FAR: i128 = 1 << 110;
/// Bounds are passed along chains of comparisons this long.
const ROUNDS: usize = 5;

/// A slot's value or items, or its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Quantity {
    pub slot: usize,
    pub is_length: bool,
}

#[derive(Clone, Debug, Default)]
struct Bounds {
    lower: Vec<Expr>,
    upper: Vec<Expr>,
}

pub struct Ranges<'a> {
    slots: &'a Slots<'a>,
    bounds: HashMap<Quantity, Bounds>,
    /// Each `lower + gap <= upper`, be it a bound or a condition.
    orderings: Vec<(Expr, i128, Expr)>,
    spans: HashMap<Quantity, Span>,
    /// Those that are no bounds.
    pub conditions: Vec<(Expr, Anchor)>,
}

pub fn quantity(expr: &Expr) -> Option<Quantity> {
    match &*expr.term {
        Term::Call(Function::Len, arguments) => Some(Quantity { is_length: true, ..quantity(arguments.first()?)? }),
        _ => {
            let is_general = terms::indices(expr).iter().zip(["i", "j"]).all(|(index, own)| index.name() == Some(own));
            Some(Quantity { slot: slot_of(terms::base(expr).filter(|_| is_general)?)?, is_length: false })
        }
    }
}

/// The quantities that cannot exceed an expression in which none is negative: its terms, factors and summands.
fn contributions(expr: &Expr) -> Vec<Quantity> {
    match &*expr.term {
        Term::Binary(Operator::Add | Operator::Mul, a, b) => [contributions(a), contributions(b)].concat(),
        Term::Call(Function::Sum | Function::Max, parts) => parts.iter().flat_map(contributions).collect(),
        _ => quantity(expr).into_iter().collect(),
    }
}

impl<'a> Ranges<'a> {
    pub fn new<'b>(slots: &'a Slots<'a>, conditions: impl Iterator<Item = (&'b Expr, Anchor)>) -> Self {
        let mut ranges = Ranges {
            slots,
            bounds: HashMap::new(),
            orderings: Vec::new(),
            spans: HashMap::new(),
            conditions: Vec::new(),
        };
        for (condition, anchor) in conditions {
            if !ranges.take(condition) && ranges.conditions.iter().all(|(other, _)| other != condition) {
                ranges.conditions.push((condition.clone(), anchor));
            }
        }
        (0..ROUNDS).for_each(|_| ranges.narrow());
        let conditions = std::mem::take(&mut ranges.conditions);
        ranges.conditions = conditions.into_iter().filter(|(condition, _)| !ranges.is_needless(condition)).collect();
        ranges
    }

    /// Whether bounds say all of the condition.
    fn take(&mut self, condition: &Expr) -> bool {
        let Some((left, sign, right)) = terms::sides(condition) else { return false };
        match (sign, &*left.term, &*right.term) {
            (Comparison::Less | Comparison::AtMost, Term::Call(Function::Abs, inner), _)
                if quantity(&inner[0]).is_some() =>
            {
                let strict = sign == Comparison::Less;
                self.order(&inner[0], strict, right) & self.order(&-right.clone(), strict, &inner[0])
            }
            (Comparison::AtMost, Term::Number(..=0), Term::Call(Function::Abs, _)) => true,
            (Comparison::Less | Comparison::AtMost, ..) => self.order(left, sign == Comparison::Less, right),
            (Comparison::Equal, ..) => self.order(left, false, right) & self.order(right, false, left),
            _ => false,
        }
    }

    fn order(&mut self, lower: &Expr, is_strict: bool, upper: &Expr) -> bool {
        let is_decimal = [lower, upper]
            .iter()
            .flat_map(|side| self.slots.within(side))
            .any(|slot| self.slots[slot].form == Form::Decimal);
        let gap = i128::from(is_strict && !is_decimal);
        self.orderings.push((lower.clone(), gap, upper.clone()));
        let beside = |bound: &Expr, step: i128| match is_strict && is_decimal {
            // `domains` takes this for the next decimal.
            true => bound.clone() + Term::Decimal(step, 18),
            false => terms::plus(bound, step * gap),
        };
        if let Some(own) = quantity(lower).filter(|own| self.can_bound(upper, *own)) {
            self.bounds.entry(own).or_default().upper.push(beside(upper, -1));
        } else if let Some(own) = quantity(upper).filter(|own| self.can_bound(lower, *own)) {
            self.bounds.entry(own).or_default().lower.push(beside(lower, 1));
        } else {
            return false;
        }
        true
    }

    fn can_bound(&self, bound: &Expr, own: Quantity) -> bool {
        let is_plain = |part: &&Expr| match &*part.term {
            Term::Name(name) => name == ROW || slot_of(name).is_some_and(|slot| self.slots.is_visible(slot, own.slot)),
            Term::Call(Function::Sum, summed)
                if summed[0].name().and_then(slot_of).is_some_and(|it| self.slots[it].is_array()) =>
            {
                true
            }
            Term::Item(..) | Term::Text(_) | Term::Tuple(_) | Term::Call(Function::Sum | Function::Count, _) => false,
            _ => true,
        };
        let slot = &self.slots[own.slot];
        let is_measurable =
            own.is_length || slot.form != Form::Text || (slot.value.is_joined && bound.constant().is_some());
        is_measurable && bound.parts().iter().all(is_plain)
    }

    /// All that a quantity may be, as far as the comparisons tell.
    fn own_span(&self, own: Quantity) -> Span {
        self.spans.get(&own).copied().unwrap_or(Span::new(if own.is_length { 0 } else { -FAR }, FAR))
    }

    /// How many items or rows a slot has.
    fn size(&self, slot: usize) -> Option<Span> {
        let own = &self.slots[slot];
        let count = own.length().or_else(|| own.scopes.last()?.count.as_ref())?;
        count.span(&|name| Some(self.own_span(Quantity { slot: *self.slots.called(name).first()?, is_length: false })))
    }

    fn span(&self, expr: &Expr, user: usize) -> Span {
        let known = |part: &Expr| match &*part.term {
            Term::Decimal(digits, places) => Some(Span::point(digits.div_euclid(10i128.pow(*places)))),
            Term::Name(name) if slot_of(name).is_none() => Some(Span::new(1, self.size(user)?.hi)),
            Term::Call(Function::Sum, summed) => {
                let (each, size) = (self.span(&summed[0], user), self.size(*self.slots.within(&summed[0]).last()?)?);
                Some(Span::new(
                    each.lo.saturating_mul(if each.lo < 0 { size.hi } else { size.lo.max(0) }),
                    each.hi.saturating_mul(size.hi),
                ))
            }
            Term::Item(name, _) => Some(self.own_span(Quantity { slot: slot_of(name)?, is_length: false })),
            _ => Some(self.own_span(quantity(part)?)),
        };
        let span = expr.span(&known).unwrap_or(Span::new(-FAR, FAR));
        let far = |end: i128| if end.unsigned_abs() > FAR as u128 >> 8 { FAR * end.signum() } else { end };
        Span::new(far(span.lo), far(span.hi))
    }

    fn narrow(&mut self) {
        for (lower, gap, upper) in self.orderings.clone() {
            let (Some(rest), offset) = terms::offset(&lower) else {
                self.raise(&lower, gap, &upper);
                continue;
            };
            for own in contributions(rest).into_iter().chain(self.summed_count(rest)) {
                let (span, hi) = (self.own_span(own), self.span(&upper, own.slot).hi);
                // A term that may be negative says nothing of the others.
                let is_sound =
                    contributions(rest).iter().all(|it| *it == own || !(-FAR + 1..0).contains(&self.own_span(*it).lo));
                if hi < FAR && is_sound {
                    self.spans.insert(own, Span::new(span.lo, span.hi.min(hi - gap - offset)));
                }
            }
            self.raise(&lower, gap, &upper);
        }
    }

    fn raise(&mut self, lower: &Expr, gap: i128, upper: &Expr) {
        if let Some(own) = quantity(upper) {
            let (span, lo) = (self.own_span(own), self.span(lower, own.slot).lo);
            if lo > -FAR {
                self.spans.insert(own, Span::new(span.lo.max(lo + gap), span.hi));
            }
        }
    }

    /// The number of strings or of positive values, which is at most their total.
    fn summed_count(&self, total: &Expr) -> Option<Quantity> {
        let Term::Call(Function::Sum, summed) = &*total.term else { return None };
        let is_positive = |own: &Quantity| self.slots[own.slot].is_single() && self.own_span(*own).lo >= 1;
        let each = quantity(&summed[0]).filter(|it| it.is_length || is_positive(it))?;
        let slot = *self.slots.called(self.slots[each.slot].scopes.last()?.count.as_ref()?).first()?;
        Some(Quantity { slot, is_length: false })
    }

    /// The widest of the bounds that hold in several cases, as in `if t = 1 then x <= h` and `if t = 2 then x <= w`.
    fn in_any_case(&self, own: Quantity, is_upper: bool) -> Option<Expr> {
        let cases = self.conditions.iter().filter_map(|(it, _)| {
            if let Term::If(premise, conclusion) = &*it.term { Some((premise, conclusion)) } else { None }
        });
        let (mut ends, mut is_covered) = (Vec::new(), false);
        for (premise, conclusion) in cases {
            for (left, sign, right) in conjuncts(conclusion).into_iter().filter_map(terms::sides) {
                let (bounded, bound) = if is_upper { (left, right) } else { (right, left) };
                if quantity(bounded) == Some(own) && sign != Comparison::Unequal {
                    let span = self.span(bound, own.slot);
                    is_covered |= !ends.is_empty() || self.slots.within(premise).is_empty();
                    ends.push(if is_upper { span.hi } else { span.lo.min(0) });
                }
            }
        }
        let widest = if is_upper { ends.into_iter().max() } else { ends.into_iter().min() };
        widest.filter(|end| is_covered && end.abs() < FAR).or_else(|| self.in_any_option(own, is_upper)).map(Expr::from)
    }

    /// The widest of the bounds in a choice such as `a = -1 or 1 <= a <= n`.
    fn in_any_option(&self, own: Quantity, is_upper: bool) -> Option<i128> {
        let end = |comparison: &Expr| {
            let (left, sign, right) = terms::sides(comparison).filter(|it| it.1 != Comparison::Unequal)?;
            let (bounded, bound) = if is_upper || sign == Comparison::Equal { (left, right) } else { (right, left) };
            let span = self.span(bound, own.slot);
            Some(if is_upper { span.hi } else { span.lo })
                .filter(|end| quantity(bounded) == Some(own) && end.abs() < FAR)
        };
        self.conditions.iter().find_map(|(condition, _)| {
            let Term::Binary(Operator::Or, a, b) = &*condition.term else { return None };
            let [a, b] = [a, b].map(|option| conjuncts(option).into_iter().find_map(end));
            Some(if is_upper { a?.max(b?) } else { a?.min(b?) })
        })
    }

    /// As the `1 <=` of `1 <= sum n <= 9`.
    fn is_needless(&self, condition: &Expr) -> bool {
        let is_total = |side: &Expr| {
            matches!(*side.term, Term::Call(Function::Sum, _) | Term::Binary(Operator::Mul | Operator::Add, ..))
        };
        matches!(terms::sides(condition), Some((least, sign @ (Comparison::AtMost | Comparison::Less), total))
        if is_total(total) && least.constant().is_some_and(|least| {
            let least = least.saturating_add((sign == Comparison::Less).into());
            let low = |own: &Quantity| if self.lower(*own).is_some() { self.own_span(*own).lo } else { -FAR };
            let lows: Vec<i128> = contributions(total).iter().map(low).collect();
            let is_sum = !matches!(*total.term, Term::Binary(Operator::Mul, ..));
            !lows.is_empty() && least <= 1 && lows.iter().all(|&lo| lo >= least || lo == -FAR || (is_sum && lo == 0 && least == 0))
        }))
    }

    pub fn lower(&self, own: Quantity) -> Option<Expr> {
        let stated = self.bounds.get(&own).map(|bounds| &bounds.lower[..]).unwrap_or_default();
        let implied = Some(self.own_span(own).lo).filter(|&lo| lo > -FAR && (lo > 0 || !own.is_length));
        self.tightest(stated, own, Function::Max).or(implied.map(Expr::from)).or_else(|| self.in_any_case(own, false))
    }

    pub fn upper(&self, own: Quantity) -> Option<Expr> {
        let implied = || Some(self.own_span(own).hi).filter(|&hi| hi < FAR).map(Expr::from);
        self.tightest(&self.uppers(own, own, ROUNDS), own, Function::Min)
            .or_else(implied)
            .or_else(|| self.in_any_case(own, true))
    }

    /// Its own upper bounds or, as for the `l` of `l <= r <= n`, those of what lies above it.
    fn uppers(&self, of: Quantity, user: Quantity, depth: usize) -> Vec<Expr> {
        let stated = self.bounds.get(&of).map(|bounds| &bounds.upper[..]).unwrap_or_default();
        let usable: Vec<Expr> = stated.iter().filter(|bound| self.can_bound(bound, user)).cloned().collect();
        if !usable.is_empty() || depth == 0 {
            return usable;
        }
        let above = self.orderings.iter().filter(|(lower, ..)| quantity(lower) == Some(of));
        let inherited =
            above.filter_map(|(_, gap, upper)| Some((quantity(upper).filter(|it| it.slot > of.slot)?, *gap)));
        inherited
            .flat_map(|(next, gap)| {
                self.uppers(next, user, depth - 1).into_iter().map(move |it| terms::plus(&it, -gap))
            })
            .collect()
    }

    /// The least or the greatest of the bounds, without those that never matter.
    fn tightest(&self, bounds: &[Expr], own: Quantity, function: Function) -> Option<Expr> {
        let implies = |a: &Expr, b: &Expr| {
            let (a_span, b_span) = (self.span(a, own.slot), self.span(b, own.slot));
            let ((a_rest, a_offset), (b_rest, b_offset)) = (terms::offset(a), terms::offset(b));
            match function {
                Function::Min => {
                    (a_span.hi <= b_span.lo && a_span.hi < FAR) || (a_rest == b_rest && a_offset <= b_offset)
                }
                _ => a_span.lo >= b_span.hi || (a_rest == b_rest && a_offset >= b_offset),
            }
        };
        let mut kept: Vec<&Expr> = Vec::new();
        for bound in bounds {
            if !kept.iter().any(|other| implies(other, bound)) {
                kept.retain(|other| !implies(bound, other));
                kept.push(bound);
            }
        }
        if kept.len() > 1 { Some(Expr::call(function, kept.into_iter().cloned())) } else { kept.pop().cloned() }
    }
}
