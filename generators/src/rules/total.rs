//! An exact or a least sum, and counts of items: `sum a = k`, `count(s[i] = "1") >= 1`.

use crate::cpp::expression;
use crate::error::Diagnostic;
use crate::expr::{Expr, Op, Relation, Span};
use crate::lower::{Claim, Lowered, Lowering};
use crate::model::Id;
use crate::random::Random;
use crate::range::Range;
use crate::rule::{NEXT, Progress, Quota, Rule, Tabulated, allowance};
use crate::sequence::scale_down;
use crate::syntax::{self, Comparison, Function, Term};

/// Further than any total goes.
const UNBOUNDED: i128 = 1 << 100;

#[derive(Debug)]
struct Total {
    own: Id,
    /// What an item adds: itself for a sum, and 0 or 1 for a count.
    weight: Expr,
    least: Expr,
    most: Expr,
}

impl Lowering {
    /// `sum a <= k` is no such rule: it can span test cases.
    pub fn total(
        &mut self,
        total: &syntax::Expr,
        sign: Comparison,
        bound: &syntax::Expr,
        claim: &Claim,
    ) -> Lowered<()> {
        let at = claim.at;
        let Term::Call(function, arguments) = &*total.term else { unreachable!("a total is a sum or a count") };
        let weight = match (function, arguments[0].name()) {
            (Function::Sum, Some(name)) => self.any_item(self.holder_of_items(name, at)?),
            _ => self.truth(&arguments[0])?,
        };
        let own = sole_item(&weight).ok_or_else(|| {
            Diagnostic::new(at, "`count` takes a condition on one item, as in `count(a[i] > 0) >= 1`")
        })?;
        let bound = self.number(bound)?;
        if bound.items().next().is_some() {
            return Err(Diagnostic::new(at, "a rule cannot compare a total with an item"));
        }
        let (least, most) = match sign {
            Comparison::Equal => (bound.clone(), bound),
            Comparison::AtLeast => (bound, Expr::Const(UNBOUNDED)),
            Comparison::Greater => (bound.op(Op::Add, 1), Expr::Const(UNBOUNDED)),
            Comparison::AtMost => (Expr::Const(-UNBOUNDED), bound),
            Comparison::Less => (Expr::Const(-UNBOUNDED), bound.op(Op::Sub, 1)),
            Comparison::Unequal => return Err(Diagnostic::new(at, "a total takes `=`, `>=` or `<=`")),
        };
        self.add_rule(own, Total { own, weight: weight.clone(), least: least.clone(), most: most.clone() }, claim)?;

        let node = &self.model.nodes[own];
        let (holder, len) = (node.across().unwrap_or(own), self.total_items(node.count(), node.across()));
        let (lightest, heaviest) = match node.values() {
            _ if weight.is_truth() => (Expr::Const(0), Expr::Const(1)),
            Some(values) if values.symbols.is_none() && values.places.is_none() => {
                (values.lo.clone(), values.hi.clone())
            }
            _ => return Err(Diagnostic::new(at, "only whole numbers from a range can be summed")),
        };
        let cause = claim.cause.clone();
        self.require(holder, least, len.op(Op::Mul, heaviest), cause.clone());
        self.require(holder, len.op(Op::Mul, lightest), most, cause);
        Ok(())
    }
}

/// The node of the one item that this mentions, if no position appears but as that item's own index.
fn sole_item(weight: &Expr) -> Option<Id> {
    let (own, _) = weight.items().next()?;
    let is_plain = |indices: &[Expr]| indices.iter().enumerate().all(|(axis, index)| *index == Expr::Position(axis));
    let checked = weight.substituted(&|part| match part {
        Expr::Item(id, indices) => (*id == own && is_plain(indices)).then_some(NEXT),
        Expr::Position(_) => None,
        _ => Some(NEXT),
    });
    checked.filter(|_| weight.is_truth() || matches!(weight, Expr::Item(..))).map(|_| own)
}

impl Total {
    fn weight_of(&self, item: &Expr, progress: &Progress) -> Expr {
        let known = |part: &Expr| match part {
            Expr::Item(..) => Some(item.clone()),
            _ => Some(Expr::Const(part.eval(&progress.env).lo)),
        };
        self.weight.substituted(&known).unwrap_or(Expr::Const(0))
    }

    #[inline]
    fn weight_within(&self, codes: Span, progress: &Progress) -> Span {
        let leaf = |leaf: &Expr| Some(if let Expr::Item(..) = leaf { codes } else { leaf.eval(&progress.env) });
        self.weight.eval_with(&leaf).unwrap_or(codes)
    }

    #[inline]
    fn allowance(&self, progress: &Progress, tally: i128) -> Span {
        allowance(progress, tally, self.bounds(progress), self.weight_within(progress.codes, progress))
    }

    fn weights(&self, progress: &Progress) -> Tabulated<i128> {
        progress.tabulate(|value| self.weight(progress, progress.code(value)))
    }

    fn weigher(&self, progress: &Progress) -> impl Fn(i64) -> i128 {
        let known = self.weights(progress);
        move |item| known.get(item).unwrap_or_else(|| self.weight(progress, progress.code(item)))
    }

    fn bounds(&self, progress: &Progress) -> Span {
        Span::new(self.least.eval(&progress.env).lo, self.most.eval(&progress.env).lo)
    }

    /// Changes items in random places until `surplus` fewer of them count, or more if it is negative.
    fn move_count(&self, progress: &Progress, rng: &mut Random, items: &mut [i64], surplus: i128) {
        let counts = self.weight_of(&NEXT, progress);
        let wanted = if surplus > 0 { counts.negated() } else { counts };
        let (weigh, range) = (self.weigher(progress), progress.range);
        let mut places: Vec<_> = (0..items.len()).filter(|&at| (weigh(items[at]) > 0) == (surplus > 0)).collect();
        let near = |value| progress.near(&wanted, range, value, |_| true);
        let known = progress.tabulate(near);
        rng.shuffle(&mut places);
        for at in places.into_iter().take(surplus.unsigned_abs() as usize) {
            let value = rng.within(range);
            items[at] = known.get(value).unwrap_or_else(|| near(value)).unwrap_or(items[at]);
        }
    }
}

impl Rule for Total {
    fn expressions(&self) -> Vec<&Expr> {
        vec![&self.weight, &self.least, &self.most]
    }

    fn demand(&self, progress: &Progress, tally: i128) -> Expr {
        let (weight, Span { lo, hi }) = (self.weight_of(&NEXT, progress), self.allowance(progress, tally));
        Expr::Const(lo).compare(Relation::AtMost, &weight).op(Op::And, weight.compare(Relation::AtMost, hi))
    }

    fn accepts(&self, progress: &Progress, tally: i128, code: i64) -> bool {
        self.allowance(progress, tally).meets(self.weight_within(Span::point(code), progress))
    }

    fn weight(&self, progress: &Progress, code: i64) -> i128 {
        self.weight_within(Span::point(code), progress).lo
    }

    fn quota(&self, progress: &Progress) -> Option<Quota> {
        let weights = self.weights(progress);
        Some(Quota { bounds: self.bounds(progress), weights, each: self.weight_within(progress.codes, progress) })
    }

    fn plan(&self, progress: &Progress, rng: &mut Random, items: &mut [i64]) {
        let total: i128 = items.iter().copied().map(self.weigher(progress)).sum();
        let (bounds, Range { lo, hi }) = (self.bounds(progress), progress.range);
        let (wanted, len) = (total.max(bounds.lo).min(bounds.hi), items.len() as i128);
        if self.weight.is_truth() && wanted == total {
            // The bytes of stored tests depend on a shuffle of the other items here.
            rng.skip((len - total - 1).max(0) as usize);
        } else if self.weight.is_truth() {
            self.move_count(progress, rng, items, total - wanted);
        } else if wanted < total {
            scale_down(items, lo, wanted - len * i128::from(lo));
        } else if wanted > total {
            // Complementing turns the items over, and cannot overflow.
            items.iter_mut().for_each(|item| *item = !*item);
            scale_down(items, !hi, len * i128::from(hi) - wanted);
            items.iter_mut().for_each(|item| *item = !*item);
        }
    }

    fn cpp(&self, cause: &str) -> String {
        let [weight, least, most] = [&self.weight, &self.least, &self.most].map(expression);
        format!(
            "{{ Int total = 0; table{}.each([&](Int i, [[maybe_unused]] Int j) {{ total += {weight}; }}); \
             require({least} <= total && total <= {most}, {cause}); }}",
            self.own
        )
    }
}
