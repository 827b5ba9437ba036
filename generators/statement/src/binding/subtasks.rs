//! The bounds of the whole input, where a statement gives only those of its subtasks.

use duipai_generators::syntax::{Comparison, Expr, Function, Span, Term};

use super::facts::{Fact, Finding};
use crate::claim::Force;
use crate::terms;

/// No table has more columns. This keeps the work linear in the number of subtasks.
const MAX_BOUNDS: usize = 32;
/// Subtasks that each fix a greater size do not mean to rule out smaller ones.
const MAX_LEAST: i128 = 4;

/// A later and tighter bound on the same value may be that of a subtask which was not recognised. A hint of one is
/// dropped, and a firm one is kept but its sentence is listed.
pub fn doubt_tighter_bounds(findings: &mut Vec<Finding>) {
    let mut stated: Vec<(Expr, i128, Option<usize>)> = Vec::new();
    let mut doubts = Vec::new();
    for finding in findings.iter_mut().filter(|it| matches!(it.force, Force::Firm | Force::Hint)) {
        let bounds = finding.facts.iter().flatten().filter_map(|fact| fact.bound(true));
        let own: Vec<_> = bounds
            .filter(|(bounded, _)| terms::base(bounded).is_some())
            .map(|(bounded, limit)| (bounded.clone(), limit, finding.sentence))
            .collect();
        let is_tighter = own.iter().any(|own| stated.iter().any(|it| it.0 == own.0 && it.1 > own.1 && it.2 != own.2));
        match (finding.force, is_tighter) {
            (Force::Hint, true) => finding.facts = None,
            (_, true) => doubts.push(Finding { facts: None, ..*finding }),
            _ => stated.extend(own),
        }
    }
    findings.extend(doubts);
}

/// What one subtask says.
struct Subtask<'a> {
    number: usize,
    facts: Vec<(&'a Finding, &'a Fact)>,
}

impl<'a> Subtask<'a> {
    fn under(findings: &'a [Finding], force: Force, number: usize) -> Self {
        let own = findings.iter().filter(|it| it.force == force);
        Subtask { number, facts: own.flat_map(|it| it.facts.iter().flatten().map(move |fact| (it, fact))).collect() }
    }

    fn stated(&self, bounded: &Expr, is_upper: bool) -> Option<(i128, &'a Finding, &'a Fact)> {
        self.facts.iter().find_map(|&(finding, fact)| {
            bound(fact, is_upper).filter(|it| it.0 == bounded).map(|(_, limit)| (limit, finding, fact))
        })
    }

    /// Also by way of another value, as in `m = n - 1`.
    fn limit(&self, bounded: &Expr, is_upper: bool) -> Option<i128> {
        let known = |part: &Expr| Some(Span::new(1, self.stated(part, true)?.0.max(1)));
        let implied = |(_, fact): &(&Finding, &Fact)| {
            let (left, sign, right) = sides(fact).filter(|_| is_upper)?;
            (left == bounded && sign != Comparison::Unequal).then(|| Some(right.span(&known)?.hi))?
        };
        self.stated(bounded, is_upper).map(|it| it.0).or_else(|| self.facts.iter().find_map(implied))
    }
}

/// Also the number in `k <= min(n, 200)`.
fn bound(fact: &Fact, is_upper: bool) -> Option<(&Expr, i128)> {
    fact.bound(is_upper).or_else(|| {
        let (bounded, _, cap) = sides(fact).filter(|it| is_upper && it.1 == Comparison::AtMost)?;
        let Term::Call(Function::Min, parts) = &*cap.term else { return None };
        Some((bounded, parts.iter().find_map(Expr::constant)?))
    })
}

fn sides(fact: &Fact) -> Option<(&Expr, Comparison, &Expr)> {
    if let Fact::Condition(condition, _) = fact { terms::sides(condition) } else { None }
}

/// What holds in every one of these subtasks, and the whole input lacks: the widest of each bound, and any order.
pub fn widest(findings: &[Finding], numbers: &[usize]) -> Vec<Finding> {
    let subtasks: Vec<_> = numbers.iter().map(|&it| Subtask::under(findings, Force::Subtask(it), it)).collect();
    let [first, _, ..] = &subtasks[..] else { return Vec::new() };
    let mut bounds = Vec::new();
    for (&(_, fact), is_upper) in subtasks.iter().flat_map(|it| &it.facts).flat_map(|it| [(it, true), (it, false)]) {
        let bound = bound(fact, is_upper).map(|(bounded, _)| (bounded, is_upper));
        bounds.extend(bound.filter(|it| bounds.len() < MAX_BOUNDS && !bounds.contains(it)));
    }
    let is_common_order = |(_, fact): &&(&Finding, &Fact)| {
        sides(fact).is_some_and(|it| it.0.constant().is_none() && it.2.constant().is_none())
            && subtasks.iter().all(|other| other.facts.iter().any(|it| it.1 == *fact))
    };
    let orders = first.facts.iter().take(MAX_BOUNDS).filter(is_common_order);
    let orders =
        orders.map(|&(finding, fact)| Finding { force: Force::Firm, facts: Some(vec![fact.clone()]), ..*finding });
    let widest = bounds.into_iter().filter_map(|(bounded, is_upper)| widest_of(findings, &subtasks, bounded, is_upper));
    let widest: Vec<Finding> = widest.flatten().collect();
    let apart = never_together(findings, &subtasks, &widest);
    widest.into_iter().chain(orders).chain(apart).collect()
}

/// Lists one of the widest bounds if no subtask has them all, as where one has the most rows and another the longest.
fn never_together(findings: &[Finding], subtasks: &[Subtask], widest: &[Finding]) -> Option<Finding> {
    let is_told = |bounded: &Expr| Subtask::under(findings, Force::Firm, 0).limit(bounded, true).is_some();
    let facts = widest.iter().flat_map(|it| it.facts.iter().flatten());
    let limits: Vec<_> = facts.filter_map(|fact| fact.bound(true)).filter(|it| !is_told(it.0)).collect();
    // Tests are often told apart by the last digits of their sizes.
    let reaches = |subtask: &Subtask| {
        limits.iter().all(|(bounded, most)| subtask.limit(bounded, true).is_none_or(|own| own >= most - most / 100))
    };
    widest.last().filter(|_| !subtasks.iter().any(reaches)).map(|it| Finding { force: Force::Firm, facts: None, ..*it })
}

fn widest_of(findings: &[Finding], subtasks: &[Subtask], bounded: &Expr, is_upper: bool) -> Option<Vec<Finding>> {
    let limits: Vec<i128> = subtasks.iter().map(|it| it.limit(bounded, is_upper)).collect::<Option<_>>()?;
    let limit = *if is_upper { limits.iter().max() } else { limits.iter().min() }?;
    let overall = |force| Subtask::under(findings, force, 0).stated(bounded, is_upper).map(|it| it.0);
    // Where only subtasks bound a value from above, a lower bound of 1 is just the word "positive".
    let is_positive = !is_upper
        && overall(Force::Firm) == Some(1)
        && limit > 1
        && Subtask::under(findings, Force::Firm, 0).limit(bounded, true).is_none();
    let is_told = (overall(Force::Firm).is_some() && !is_positive) || (is_upper && overall(Force::Hint) >= Some(limit));
    (!is_told && (is_upper || limit <= MAX_LEAST)).then_some(())?;
    // Limits beyond 128 bits are all alike, and only their spelling tells the greater power.
    let spelling = |fact| sides(fact).map(|it| it.2.to_string()).map(|it| (it.len(), it));
    let at_limit = subtasks.iter().filter_map(|it| it.stated(bounded, is_upper)).filter(|it| it.0 == limit);
    let (_, finding, fact) = at_limit.max_by_key(|it| spelling(it.2))?;
    let Fact::Condition(_, anchor) = fact else { return None };
    let condition = match is_upper {
        true if limit >= i128::MAX - 1 => bounded.clone().compare(sides(fact)?.1, sides(fact)?.2.clone()),
        true => bounded.clone().compare(Comparison::AtMost, limit),
        false => bounded.clone().compare(Comparison::AtLeast, limit),
    };
    let bound = Finding { force: Force::Hint, facts: Some(vec![Fact::Condition(condition, *anchor)]), ..*finding };
    let numbers: Vec<usize> = subtasks.iter().map(|it| it.number).collect();
    let largest: Vec<usize> =
        numbers.iter().zip(&limits).filter(|it| is_upper && *it.1 == limit).map(|it| *it.0).collect();
    let gap = is_upper.then(|| above_a_gap(subtasks, bounded, limit)).flatten();
    Some([bound].into_iter().chain(only_restricted(findings, &numbers, bounded, &largest)).chain(gap).collect())
}

/// Lists the range of the largest subtask if it is narrow and far above the others, so that a solution may rely on it.
fn above_a_gap(subtasks: &[Subtask], bounded: &Expr, most: i128) -> Option<Finding> {
    let (largest, others): (Vec<_>, Vec<_>) = subtasks.iter().partition(|it| it.limit(bounded, true) == Some(most));
    let starts = largest.iter().map(|it| it.stated(bounded, false)).collect::<Option<Vec<_>>>()?;
    let (least, finding, _) = starts.into_iter().min_by_key(|it| it.0)?;
    let below = others.iter().filter_map(|it| it.limit(bounded, true)).max()?;
    (least < most && least / 2 > below).then_some(Finding { force: Force::Firm, facts: None, ..*finding })
}

/// Lists a further bound that all the subtasks in which a value is largest have, and others lack. The widest bounds
/// together would then allow an input that no subtask does.
fn only_restricted(findings: &[Finding], subtasks: &[usize], bounded: &Expr, largest: &[usize]) -> Option<Finding> {
    let of = |force: Force| findings.iter().filter(move |it| it.force == force);
    let bounds = |force: Force, value: &Expr, limit: i128| {
        Subtask::under(findings, force, 0).limit(value, true).is_some_and(|own| own <= limit || force != Force::Firm)
    };
    let is_further = |fact: &Fact| {
        fact.bound(true).is_some_and(|(value, limit)| {
            !bounds(Force::Firm, value, limit) && !subtasks.iter().all(|&it| bounds(Force::Subtask(it), value, limit))
        })
    };
    let is_upper = |fact: &Fact| sides(fact).is_some_and(|it| it.0 == bounded);
    (!of(Force::Firm).flat_map(|it| it.facts.iter().flatten()).any(is_upper)).then_some(())?;
    let further = |subtask: &usize| of(Force::Subtask(*subtask)).find(|it| it.facts.iter().flatten().any(is_further));
    let last = largest.iter().map(further).collect::<Option<Vec<_>>>()?.pop()?;
    Some(Finding { force: Force::Firm, facts: None, ..*last })
}
