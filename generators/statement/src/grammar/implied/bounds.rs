//! Bounds that count for more, or for less, than their own sentence shows.

use duipai_generators::syntax::{Comparison, Expr, Function, Operator, Term};

use super::{has_any, means, words};
use crate::claim::{Claim, Force, Property, Reading, Shape, Step};
use crate::grammar::{Place, Reader};
use crate::layout::Value;
use crate::terms;
use crate::text::{Kind, Token};

/// A smaller number in the story is likelier one case than a limit.
const LEAST_LIMIT: i128 = 10;
/// With one of these, a formula may hold only at times.
const HEDGES: [&str; 14] = [
    "如果",
    "若□",
    "当□",
    "□时",
    "样例",
    "例如",
    "%",
    "任务",
    "测试",
    " if ",
    " when ",
    " example ",
    " test ",
    " tests ",
];
/// With one of these, it comes with a rule in words.
const QUALITIES: [&str; 7] = ["质数", "素数", "奇数", "偶数", " prime ", " is even ", " odd "];

fn is_hedged(tokens: &[Token], reading: &Reading) -> bool {
    let text = format!("{} {} ", words(tokens), tokens.iter().map(|it| it.word.as_str()).collect::<Vec<_>>().join(" "));
    let is_aside = tokens.windows(2).any(|pair| pair[0].word == "(" && matches!(pair[1].kind, Kind::Relation(_)));
    let is_prime = |it: &Expr| matches!(*it.term, Term::Call(Function::Prime, _));
    let is_read = reading.claims.iter().any(|it| matches!(&it.0, Claim::Holds(it) if is_prime(it)));
    (has_any(&text, &QUALITIES) && !is_read) || (!is_aside && has_any(&text, &HEDGES))
}

impl Reader {
    /// Of "positive integers" and `0 <= k`, the formula is the one that tests are made by.
    pub(super) fn allow_zero(&mut self) {
        let from_zero = self.claims().filter_map(|claim| match claim {
            (Claim::Holds(it), Force::Firm) => {
                terms::sides(it).filter(|it| *it.0 == 0.into() && it.1 == Comparison::AtMost).map(|it| it.2.clone())
            }
            _ => None,
        });
        let from_zero: Vec<Expr> = from_zero.collect();
        for value in self.values.iter().filter(|value| from_zero.iter().any(|name| means(name, value))) {
            let is_positive = |claim: &Claim| {
                let mut names = value.aliases.iter().chain([&value.name]);
                names.any(|name| *claim == Claim::Holds(name.clone().compare(Comparison::AtLeast, 1)))
            };
            if let Some(reading) = value.sentence.and_then(|at| self.readings.get_mut(at)) {
                reading.claims.retain(|(claim, _)| !is_positive(claim));
            }
        }
    }

    /// The numbers that formulas about all tests put below the value, with their sentences.
    pub(super) fn stated_least<'a>(&'a self, name: &'a Expr) -> impl Iterator<Item = (usize, i128)> + 'a {
        let least = move |claim: &(Claim, Force)| {
            let (Claim::Holds(condition), Force::Firm) = claim else { return None };
            // The word "positive" comes to this very claim.
            (*condition != name.clone().compare(Comparison::AtLeast, 1)).then_some(())?;
            let (lower, sign, _) = terms::sides(condition).filter(|it| it.2 == name)?;
            let gap = [Comparison::AtMost, Comparison::Less].iter().position(|it| *it == sign)?;
            lower.constant()?.checked_add(gap as i128)
        };
        let readings = self.readings.iter().enumerate();
        readings.flat_map(move |(at, it)| it.claims.iter().filter_map(least).map(move |least| (at, least)))
    }

    /// A value without a lower bound may be 0 if `0 <= 4m` says so, or if it is 0 in some subtask.
    pub(super) fn allow_implied_zero(&mut self) {
        for id in 0..self.values.len() {
            let value = &self.values[id];
            let (name, Some(at)) = (&value.name, value.sentence.filter(|_| !value.is_list())) else { continue };
            let is_multiple = |term: &Expr| matches!(&*term.term, Term::Binary(Operator::Mul, factor, it) if factor.constant() > Some(0) && it == name);
            let allows = |(claim, force): &(Claim, Force)| match (claim, force) {
                (Claim::Holds(it), Force::Firm) => terms::sides(it)
                    .is_some_and(|it| it.0.constant() == Some(0) && it.1 == Comparison::AtMost && is_multiple(it.2)),
                (Claim::Holds(it), Force::Subtask(_)) => terms::sides(it).is_some_and(|it| {
                    it.0 == name && matches!(it.1, Comparison::Equal | Comparison::AtMost) && it.2.constant() == Some(0)
                }),
                _ => false,
            };
            let positive = Claim::Holds(name.clone().compare(Comparison::AtLeast, 1));
            let has_lower = |(claim, force): &(Claim, Force)| match claim {
                _ if *claim == positive || matches!(force, Force::Subtask(_)) => false,
                Claim::Holds(it) => it.parts().into_iter().any(|part| match (&*part.term, terms::sides(part)) {
                    (Term::Within { value, .. }, _) => value == name,
                    (_, Some((lower, _, upper))) => {
                        upper == name
                            && (lower.constant().is_some()
                                || terms::references(lower)
                                    .iter()
                                    .any(|it| self.value(it).is_some_and(|it| !it.is_list())))
                    }
                    _ => {
                        terms::references(part) == [name.clone()] && matches!(*part.term, Term::Call(Function::Abs, _))
                    }
                }),
                Claim::Is(it, Property::OneOf(_)) => it == name,
                _ => false,
            };
            if self.claims().any(allows) && !self.claims().any(has_lower) {
                let from_zero = Claim::Holds(Expr::from(0).compare(Comparison::AtMost, name.clone()));
                self.readings[at].claims.retain(|it| it.0 != positive);
                self.readings[at].claims.push((from_zero, Force::Firm));
            }
        }
    }

    /// Where one sentence has `1 <= m` and a later one `0 <= m`, the tests may follow either.
    pub(super) fn list_rival_lower_bounds(&mut self) {
        let is_alone = |value: &&Value| {
            !value.is_list()
                && self.values.iter().filter(|it| it.base().eq_ignore_ascii_case(value.base())).count() == 1
        };
        let rival = |value: &Value| {
            let mut stated = self.stated_least(&value.name);
            let first = stated.next().filter(|it| it.1 == 1)?;
            stated.find(|it| it.0 != first.0 && it.1 == 0).map(|it| it.0)
        };
        for at in self.values.iter().filter(is_alone).filter_map(rival).collect::<Vec<_>>() {
            self.readings[at].leftover.get_or_insert(0..0);
        }
    }

    /// A string's length may be 0, but the number that gives it starts at 1 as other counts do.
    pub(super) fn start_lengths_at_one(&mut self) {
        let given = self
            .claims()
            .filter_map(|it| if let (Claim::Holds(it), Force::Firm) = it { terms::sides(it) } else { None });
        let given = given.filter(|it| it.1 == Comparison::Equal && matches!(*it.0.term, Term::Call(Function::Len, _)));
        let ids: Vec<usize> = given.filter_map(|it| self.values.iter().position(|value| value.name == *it.2)).collect();
        let has_lower = |name: &Expr| {
            self.claims().any(|it| matches!(&it.0, Claim::Holds(it) if terms::sides(it).is_some_and(|it| it.1 != Comparison::Equal && it.2 == name)))
        };
        for id in ids.into_iter().filter(|&id| !has_lower(&self.values[id].name)).collect::<Vec<_>>() {
            self.suggest(id, Claim::Holds(self.values[id].name.clone().compare(Comparison::AtLeast, 1)));
        }
    }

    /// With at least n - 1 edges, a tree that the story mentions is a spanning one, and the graph may have to be connected.
    pub(super) fn drop_spanning_trees(&mut self) {
        let has_enough_edges = self.claims().any(|claim| match claim {
            (Claim::Holds(it), Force::Firm) => terms::sides(it).is_some_and(|(least, sign, edges)| {
                let is_count = |step: &Step| *step == Step::Lines(Some(edges.clone()));
                matches!(terms::offset(least), (Some(_), -1))
                    && sign == Comparison::AtMost
                    && self.readings.iter().flat_map(|it| &it.steps).any(is_count)
            }),
            _ => false,
        });
        for reading in self.readings.iter_mut().filter(|_| has_enough_edges) {
            reading.claims.retain(|claim| *claim != (Claim::Shape(Shape::Tree), Force::Hint));
        }
    }

    /// Shares that add up to all the tests leave none without bounds.
    pub(super) fn close_shares(&mut self, sentences: &[(Place, &[Token])]) {
        let share = |pair: &[Token]| pair[0].term()?.constant().filter(|it| pair[1].word == "%" && *it < 100);
        let in_bounds = sentences.iter().filter(|it| matches!(it.0, Place::Constraints | Place::Notes));
        let shares: Vec<i128> = in_bounds.flat_map(|it| it.1.windows(2)).filter_map(share).take(100).collect();
        // Otherwise 30% and 70% may be the same tests in part.
        let are_apart =
            sentences.iter().any(|it| it.1.iter().any(|it| it.word == "%") && has_any(&words(it.1), &["另", "余"]));
        if are_apart && shares.iter().try_fold(0i128, |all, it| all.checked_add(*it)) == Some(100) {
            self.subtasks.truncate(shares.len());
        }
    }

    /// The greatest number that a subtask puts above the value.
    fn partial_limit(&self, value: &Value) -> Option<i128> {
        let limit = |claim: &(Claim, Force)| {
            let (Claim::Holds(condition), Force::Subtask(_)) = claim else { return None };
            terms::sides(condition).filter(|it| means(it.0, value))?.2.constant()
        };
        self.claims().filter_map(limit).max()
    }

    /// The values that the sentence bounds in passing, and that nothing else bounds in all tests. A limit that is
    /// made of earlier values must be the end of a whole range, as in `1 <= k <= n`.
    fn limited_in_passing(&self, reading: &Reading, open: &[usize]) -> Vec<Expr> {
        let passing = reading.claims.iter().filter_map(|claim| match claim {
            (Claim::Holds(it), Force::Doubtful | Force::Noted) => terms::sides(it),
            _ => None,
        });
        let passing: Vec<_> = passing.filter(|it| matches!(it.1, Comparison::Less | Comparison::AtMost)).collect();
        let place = |name: &Expr| self.values.iter().position(|value| means(name, value));
        let is_range = passing.iter().any(|it| matches!(it.0.constant(), Some(0 | 1)) && place(it.2).is_some());
        let has_open_list = open.iter().any(|&id| self.values[id].is_list() && self.values[id].is_unnamed());
        let is_limited = |(name, _, limit): &&(&Expr, Comparison, &Expr)| {
            let is_large = limit.constant() >= Some(LEAST_LIMIT);
            let Some(id) = place(name) else {
                return is_large && has_open_list && matches!(*name.term, Term::Item(..));
            };
            let names = terms::references(limit);
            let is_of_values = is_range && !names.is_empty() && names.iter().all(|it| place(it).is_some());
            let is_of_values = is_of_values && terms::base(name) == Some(self.values[id].base());
            open.contains(&id) && (is_large || is_of_values) && limit.constant() >= self.partial_limit(&self.values[id])
        };
        passing.iter().filter(is_limited).map(|it| it.0.clone()).collect()
    }

    /// A limit on a value that has no other holds, whatever the story's sentence goes on to ask.
    pub(super) fn trust_passing_bounds(&mut self, sentences: &[(Place, &[Token])]) {
        let open = self.unbounded();
        for (at, (place, tokens)) in sentences.iter().enumerate() {
            let limited = self.limited_in_passing(&self.readings[at], &open);
            let is_bare = || tokens.iter().all(|it| !it.word.starts_with(char::is_alphabetic));
            if limited.is_empty() || !(*place == Place::Story || is_bare()) || is_hedged(tokens, &self.readings[at]) {
                continue;
            }
            for (claim, force) in self.readings[at].claims.iter_mut().filter(|it| it.1.is_doubtful()) {
                if matches!(claim, Claim::Holds(it) if terms::references(it).iter().any(|it| limited.contains(it))) {
                    *force = Force::Hint;
                }
            }
        }
    }
}
