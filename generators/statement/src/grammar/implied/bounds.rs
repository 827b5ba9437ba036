//! Bounds that count for more, or for less, than their own sentence shows.

use duipai_generators::syntax::{Comparison, Expr, Function, Term};

use super::{has_any, means, words};
use crate::claim::{Claim, Force, Shape, Step};
use crate::grammar::{Place, Reader};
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
const QUALITIES: [&str; 7] = ["质数", "素数", "奇数", "偶数", " prime ", " even ", " odd "];

fn is_hedged(tokens: &[Token]) -> bool {
    let text = format!("{} {} ", words(tokens), tokens.iter().map(|it| it.word.as_str()).collect::<Vec<_>>().join(" "));
    let is_aside = tokens.windows(2).any(|pair| pair[0].word == "(" && matches!(pair[1].kind, Kind::Relation(_)));
    has_any(&text, &QUALITIES) || (!is_aside && has_any(&text, &HEDGES))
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

    /// A limit on a value that has no other holds, whatever the story's sentence goes on to ask.
    pub(super) fn trust_passing_bounds(&mut self, sentences: &[(Place, &[Token])]) {
        let open = self.never_bounded();
        let has_open_list = open.iter().any(|&id| self.values[id].is_list() && self.values[id].is_unnamed());
        let is_open = |name: &Expr| match self.values.iter().position(|value| means(name, value)) {
            Some(id) => open.contains(&id),
            None => has_open_list && matches!(*name.term, Term::Item(..)),
        };
        for (reading, (place, tokens)) in self.readings.iter_mut().zip(sentences) {
            let limited = reading.claims.iter().filter_map(|claim| match claim {
                (Claim::Holds(it), Force::Doubtful | Force::Noted) => terms::sides(it),
                _ => None,
            });
            let limited = limited.filter(|it| matches!(it.1, Comparison::Less | Comparison::AtMost));
            let limited: Vec<Expr> = limited
                .filter(|it| is_open(it.0) && it.2.constant() >= Some(LEAST_LIMIT))
                .map(|it| it.0.clone())
                .collect();
            let is_bare = || tokens.iter().all(|it| !it.word.starts_with(char::is_alphabetic));
            if limited.is_empty() || !(*place == Place::Story || is_bare()) || is_hedged(tokens) {
                continue;
            }
            for (claim, force) in reading.claims.iter_mut().filter(|it| it.1.is_doubtful()) {
                if matches!(claim, Claim::Holds(it) if terms::references(it).iter().any(|it| limited.contains(it))) {
                    *force = Force::Hint;
                }
            }
        }
    }
}
