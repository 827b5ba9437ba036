//! How often each value of a range or an alphabet appears: `count(each s) <= 2`, `count(each a) in {0, 2}`.

use rustc_hash::FxHashMap;

use crate::cpp::{expression, literal};
use crate::draw::styles::{Spread, Style};
use crate::expr::{Expr, Span};
use crate::model::{Id, Model, Values};
use crate::random::Random;
use crate::range::{Range, rank};
use crate::sequence::{Arrangement, Order};
use crate::source::Step;
use crate::structure::{Cpp, Instance, Setting, Structure};

/// Stands in the condition for how often a value appears.
pub const FREQUENCY: Expr = Expr::Position(0);

#[derive(Debug)]
pub struct Frequencies {
    pub condition: Expr,
    pub values: Values,
    /// The number of items.
    pub count: Expr,
    pub cause: String,
}

impl Structure for Frequencies {
    fn expressions(&self) -> Vec<&Expr> {
        vec![&self.condition]
    }

    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a> {
        let (node, len) = (&setting.model.nodes[setting.members[0]], setting.value(&self.count).max(0) as usize);
        let is_allowed = |&times: &usize| {
            let leaf =
                |leaf: &Expr| Some(if *leaf == FREQUENCY { Span::point(times as i64) } else { leaf.eval(setting.env) });
            self.condition.eval_with(&leaf).is_some_and(|truth| truth.lo > 0)
        };
        let range = node.values().unwrap_or(&self.values).range(setting.env);
        let (allowed, order): (Vec<usize>, _) = ((0..=len).filter(is_allowed).collect(), node.arrangement().order);
        let choices = if range.is_empty() { 0 } else { i128::from(range.width()) + 1 };
        let spare = len as i128 - choices * allowed.first().map_or(0, |&least| least as i128);
        Box::new(Tally { cause: &self.cause, range, len, order, allowed, spare, counts: FxHashMap::default() })
    }

    fn cpp(&self, model: &Model, members: &[Id], name: &str) -> Cpp {
        let (condition, cause) = (expression(&self.condition), literal(&self.cause));
        let values = model.nodes[members[0]].values().unwrap_or(&self.values);
        let (lo, hi) = (expression(&values.lo), expression(&values.hi));
        let finish = format!(
            "{{ for (Int code : table{}.codes) {name}[code]++; \
             auto check = [&]([[maybe_unused]] Int i) {{ require({condition}, {cause}); }}; \
             for (auto entry : {name}) {{ check(entry.second); }} if (Int({name}.size()) <= sub({hi}, {lo})) check(0); }}",
            members[0]
        );
        Cpp { helpers: Vec::new(), state: ("std::map<Int, Int>".into(), "{}".into()), pushes: Vec::new(), finish }
    }
}

struct Tally<'a> {
    cause: &'a str,
    range: Range,
    len: usize,
    order: Order,
    /// How often a value may appear, in ascending order.
    allowed: Vec<usize>,
    counts: FxHashMap<i64, usize>,
    /// The items to come, less those that the values need to appear an allowed number of times.
    spare: i128,
}

impl Tally<'_> {
    /// The greatest allowed number up to `most`, or else the least of all.
    fn at_most(&self, most: usize) -> usize {
        self.allowed[self.allowed.partition_point(|&times| times <= most).saturating_sub(1)]
    }

    /// How many spare items one more of a value takes that has appeared so many times. `None` if it may not come again.
    fn cost(&self, times: usize) -> Option<i128> {
        let at_least = |least: usize| self.allowed.get(self.allowed.partition_point(|&times| times < least));
        Some((at_least(times + 1)? - at_least(times)?) as i128).filter(|&cost| cost <= self.spare)
    }

    fn times(&self, value: i64) -> usize {
        self.counts.get(&value).copied().unwrap_or(0)
    }

    /// Each value with how often it is to appear, which is as near as may be to how often it does.
    fn quotas(&self, items: &[i64], rng: &mut Random) -> Option<Vec<(i64, usize)>> {
        let (&least, Range { lo, hi }) = (self.allowed.first()?, self.range);
        let (mut quotas, mut places) = (Vec::new(), FxHashMap::default());
        let needed = (lo..=hi).take(if least > 0 { self.len + 1 } else { 0 }).map(|value| (value, 0));
        for (value, times) in items.iter().map(|&item| (item, 1)).chain(needed) {
            let place = *places.entry(value).or_insert(quotas.len());
            quotas.extend((place == quotas.len()).then_some((value, 0)));
            quotas[place].1 += times;
        }
        quotas.iter_mut().for_each(|(_, times)| *times = self.at_most(*times));
        let mut total: usize = quotas.iter().map(|&(_, times)| times).sum();
        let mut fit = |times: &mut usize| {
            total -= *times;
            *times = self.at_most(self.len.saturating_sub(total));
            total += *times;
            total == self.len
        };
        let start = if quotas.len() < 2 { 0 } else { rng.below(quotas.len()) };
        quotas.rotate_left(start);
        if self.len == 0 || quotas.iter_mut().any(|(_, times)| fit(times)) {
            return (self.len > 0 || quotas.is_empty()).then_some(quotas);
        }
        for value in (items[0]..=hi).chain((lo..items[0]).rev()).filter(|value| !places.contains_key(value)) {
            let mut times = 0;
            let is_done = fit(&mut times);
            quotas.push((value, times));
            if is_done || times == 0 {
                return is_done.then_some(quotas);
            }
        }
        None
    }

    fn fit(&self, items: &mut [i64], rng: &mut Random) -> Option<()> {
        let quotas = self.quotas(items, rng)?;
        let mut left: FxHashMap<i64, usize> = quotas.iter().copied().collect();
        let mut is_surplus = |item: &i64| left.get_mut(item).filter(|left| **left > 0).map(|left| *left -= 1).is_none();
        let surplus: Vec<usize> = (0..items.len()).filter(|&place| is_surplus(&items[place])).collect();
        let mut lacking: Vec<i64> =
            quotas.iter().flat_map(|&(value, _)| std::iter::repeat_n(value, left[&value])).collect();
        if rng.one_in(2) {
            rng.shuffle(&mut lacking);
        }
        surplus.into_iter().zip(lacking).for_each(|(place, value)| items[place] = value);
        self.order.sort(items);
        Some(())
    }
}

impl Instance for Tally<'_> {
    fn push(&mut self, _: Id, value: i64) -> Step<()> {
        self.spare -= self.cost(self.times(value)).ok_or(self.cause)?;
        *self.counts.entry(value).or_default() += 1;
        Ok(())
    }

    fn finish(&mut self) -> Step<()> {
        let absent = (!self.range.is_empty() && self.counts.len() as u64 <= self.range.width()).then_some(&0);
        let holds = self.counts.values().chain(absent).all(|times| self.allowed.binary_search(times).is_ok());
        if holds { Ok(()) } else { Err(format!("before this line, {}", self.cause)) }
    }

    fn allows(&self, _: Id, value: i64) -> bool {
        self.cost(self.times(value)).is_some()
    }

    fn after(&self, _: Id, range: Range, refused: i64) -> Option<i64> {
        if self.cost(0).is_some() {
            return range.successor(Some(refused));
        }
        self.counts.keys().copied().filter(|&value| rank(value) > rank(refused)).min_by_key(|&value| rank(value))
    }

    fn draw(&mut self, rng: &mut Random) -> Option<Vec<i64>> {
        let (spread, mut items) = (Spread::random(rng, self.len as u64), Vec::new());
        Style::random(rng, spread, self.len as u64).list(rng, Arrangement::default(), self.len, self.range, &mut items);
        self.fit(&mut items, rng).map(|()| items)
    }

    fn repair(&mut self, values: &mut [i64]) -> bool {
        values.iter_mut().for_each(|value| *value = self.range.nearest(*value));
        self.fit(values, &mut Random::new(0, 0)).is_some()
    }

    fn taken(&self) -> usize {
        self.counts.len()
    }
}
