//! A condition on the prime factors of a number, or of every item of an array: `each factor(n <= 100)`.

use crate::arithmetic::{all_factors, is_prime};
use crate::cpp::{expression, literal};
use crate::error::Diagnostic;
use crate::expr::{Expr, Span};
use crate::lower::{Lowered, Lowering};
use crate::model::{Id, Model};
use crate::random::Random;
use crate::range::Range;
use crate::source::Step;
use crate::structure::{Cpp, Instance, Life, Setting, Structure};
use crate::syntax;

/// Stands in the condition for a prime factor.
const FACTOR: Expr = Expr::Position(0);
/// How many numbers in a row, or products, are tried.
const TRIES: usize = 300;

#[derive(Debug)]
struct Factors {
    condition: Expr,
    cause: String,
}

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    let (condition, at) = (lowering.each(said, "each factor(n <= 100)")?, said.at.0);
    let id = condition.items().map(|(id, _)| id).chain(condition.variables()).max().unwrap_or_default();
    let is_own = |leaf: &Expr| matches!(leaf, Expr::Var(own) | Expr::Item(own, _) if *own == id);
    let condition = condition.substituted(&|leaf| match leaf {
        _ if is_own(leaf) => Some(FACTOR),
        _ => matches!(leaf, Expr::Var(_)).then(|| leaf.clone()),
    });
    let is_whole = lowering.model.nodes[id].values().is_some_and(|it| it.symbols.is_none() && it.places.is_none());
    let is_beside = lowering.is_in_scope(id) && lowering.is_beside(id, lowering.model.nodes.len());
    let Some(condition) = condition.filter(|_| is_whole && is_beside && lowering.model.declared_spans()[id].lo > 0)
    else {
        return Err(Diagnostic::new(at, "this takes a positive number, or an array of them, from the same block"));
    };
    let cause = format!("{} does not hold for a prime factor of {}", said.arguments[0], lowering.model.nodes[id].name);
    lowering.place(Factors { condition, cause }, vec![id], Life::of(id), at).map(drop)
}

impl Structure for Factors {
    fn expressions(&self) -> Vec<&Expr> {
        vec![&self.condition]
    }

    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a> {
        let known = |leaf: &Expr| Some(if *leaf == FACTOR { FACTOR } else { Expr::Const(setting.value(leaf)) });
        let node = &setting.model.nodes[setting.members[0]];
        Box::new(Products {
            condition: self.condition.substituted(&known).unwrap_or(Expr::Const(1)),
            cause: &self.cause,
            range: node.values().map_or(Range::EMPTY, |values| values.range(setting.env)),
            count: node.count().map_or(1, |count| setting.value(count) as usize),
        })
    }

    fn cpp(&self, _: &Model, members: &[Id], name: &str) -> Cpp {
        let (condition, cause) = (expression(&self.condition), literal(&self.cause));
        let push = format!(
            "{name} = {{v{}}}; for (Int item : {name}) each_factor(item, [&](Int i) {{ require({condition}, {cause}); }});",
            members[0]
        );
        Cpp {
            helpers: vec![CPP],
            state: ("std::vector<Int>".into(), "{}".into()),
            pushes: vec![push],
            finish: String::new(),
        }
    }
}

struct Products<'a> {
    condition: Expr,
    cause: &'a str,
    range: Range,
    count: usize,
}

impl Products<'_> {
    fn may_hold(&self, factors: Span) -> bool {
        self.condition.eval_with(&|_| Some(factors)).is_some_and(|truth| truth.hi > 0)
    }

    fn fits(&self, value: i64) -> bool {
        value > 0 && all_factors(value as u64, &|factor| self.may_hold(Span::point(factor)))
    }

    /// Some of the primes up to `most` that meet the condition, in ascending order.
    fn primes(&self, rng: &mut Random, most: i64) -> Vec<i64> {
        let (count, mut primes) = (rng.pick(&[1, 2, 4, 16, 64]), Vec::new());
        for attempt in 0..TRIES {
            let start = if attempt == 0 && rng.one_in(2) { most } else { rng.scaled(most as u64) as i64 };
            let mut below = (2..=start).rev().take(TRIES);
            primes.extend(below.find(|&it| self.may_hold(Span::point(it)) && is_prime(it as u64)));
            if primes.len() == count {
                break;
            }
        }
        primes.sort_unstable();
        primes
    }

    /// A product of the primes that none of them could raise within `most`.
    fn product(primes: &[i64], rng: &mut Random, most: i64) -> i64 {
        let mut product = 1;
        while let fitting @ 1.. = primes.partition_point(|&prime| prime <= most / product) {
            product *= primes[rng.below(fitting)];
        }
        product
    }

    /// Values that may fit, from `wanted` outwards and then ever more boldly below it.
    fn near(&self, range: Range, wanted: i64) -> impl Iterator<Item = i64> {
        let mut rng = Random::new(wanted as u64, 0);
        let around = (0..TRIES as i64).flat_map(move |step| [wanted - step, wanted.saturating_add(step)]);
        let products = (0..TRIES).map(move |attempt| {
            let most = if attempt % 2 == 0 { wanted } else { range.hi };
            Self::product(&self.primes(&mut rng, most), &mut rng, most)
        });
        around.chain(products).filter(move |&value| range.contains(value))
    }
}

impl Instance for Products<'_> {
    fn push(&mut self, _: Id, value: i64) -> Step<()> {
        self.fits(value).then_some(()).ok_or_else(|| self.cause.into())
    }

    fn allows(&self, _: Id, value: i64) -> bool {
        self.fits(value)
    }

    fn candidates(&self, _: Id, range: Range, wanted: i64) -> Option<Box<dyn Iterator<Item = i64> + '_>> {
        Some(Box::new(self.near(range, wanted)))
    }

    fn draw(&mut self, rng: &mut Random) -> Option<Vec<i64>> {
        let (range, mut values) = (self.range, Vec::with_capacity(self.count));
        let (primes, style) = (self.primes(rng, range.hi.max(1)), rng.below(4));
        while values.len() < self.count {
            let most = match style {
                0 => range.lo + rng.scaled(range.width()) as i64,
                1 => rng.within(range),
                _ => range.hi,
            };
            // The greatest value that fits is seldom a product of these.
            let is_greatest = style == 3 && values.is_empty();
            let product = Some(Self::product(&primes, rng, most)).filter(|&it| range.contains(it) && !is_greatest);
            let otherwise =
                || values.last().copied().or_else(|| self.near(range, most).find(|&value| self.fits(value)));
            values.push(product.or_else(otherwise)?);
        }
        Some(values)
    }

    fn repair(&mut self, values: &mut [i64]) -> bool {
        values.iter_mut().all(|value| {
            let found = self.near(self.range, self.range.nearest(*value)).find(|&value| self.fits(value));
            found.map(|found| *value = found).is_some()
        })
    }
}

const CPP: &str = r"// Pollard's rho method.
template <class Visit> void each_factor(Int n, const Visit& visit) {
    if (n == 1) return;
    if (prime(n)) return visit(n);
    Int divisor = n;
    for (Int small = 37; small > 1; small--)
        if (small < n && n % small == 0) divisor = small;
    for (Int shift = 1; divisor == n; shift++) {
        auto step = [&](Int x) { return (x * x + shift) % n; };
        Int slow = 2, fast = 2;
        do slow = step(slow), fast = step(step(fast));
        while ((divisor = common_divisor(gap(slow, fast), n)) == 1);
    }
    each_factor(divisor, visit), each_factor(n / divisor, visit);
}
";
