//! The bounds of the whole input, where a statement gives only those of its subtasks.

use duipai_generators::syntax::{Comparison, Expr};

use super::facts::{Fact, Finding};
use crate::claim::Force;
use crate::terms;

/// A later and tighter bound on the same value may be that of a subtask which was not recognised. A hint of one is
/// dropped, and a firm one is kept but its sentence is listed.
pub fn doubt_tighter_bounds(findings: &mut Vec<Finding>) {
    let mut stated: Vec<(Expr, i128, Option<usize>)> = Vec::new();
    let mut doubts = Vec::new();
    for finding in findings.iter_mut().filter(|it| matches!(it.force, Force::Firm | Force::Hint)) {
        let bounds = finding.facts.iter().flatten().filter_map(|fact| fact.bound(true));
        let own: Vec<_> = bounds
            .filter(|(bounded, _)| bounded.name().is_some())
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

/// The widest of each bound that every one of these subtasks has, and the whole input lacks.
pub fn widest(findings: &[Finding], subtasks: &[usize]) -> Vec<Finding> {
    let facts = |force: Force| {
        findings
            .iter()
            .filter(move |it| it.force == force)
            .flat_map(|it| it.facts.iter().flatten().map(move |fact| (it, fact)))
    };
    let [first, _, ..] = subtasks else { return Vec::new() };
    let mut widest = Vec::new();
    for ((finding, fact), is_upper) in facts(Force::Subtask(*first)).flat_map(|it| [(it, true), (it, false)]) {
        let (Some((bounded, _)), Fact::Condition(_, anchor)) = (fact.bound(is_upper), fact) else { continue };
        let limit = |force: Force| {
            facts(force).filter_map(|(_, it)| it.bound(is_upper)).find(|it| it.0 == bounded).map(|it| it.1)
        };
        let limits: Option<Vec<i128>> = subtasks.iter().map(|&subtask| limit(Force::Subtask(subtask))).collect();
        let Some(limits) = limits.filter(|_| limit(Force::Firm).is_none()) else { continue };
        let (limit, sign) = if is_upper {
            (limits.iter().max(), Comparison::AtMost)
        } else {
            (limits.iter().min(), Comparison::AtLeast)
        };
        // Subtasks that each fix the size do not set a least one.
        if let Some(&limit) = limit.filter(|&&limit| is_upper || limit <= 2) {
            let facts = Some(vec![Fact::Condition(bounded.clone().compare(sign, limit), *anchor)]);
            widest.push(Finding { force: Force::Hint, facts, ..*finding });
            let at_limit = subtasks.iter().zip(&limits).filter(|it| is_upper && *it.1 == limit).map(|it| *it.0);
            widest.extend(only_restricted(findings, subtasks, bounded, &at_limit.collect::<Vec<_>>()));
        }
    }
    widest
}

/// Lists a further bound that all the subtasks in which a value is largest have, and others lack. The widest bounds
/// together would then allow an input that no subtask does.
fn only_restricted(findings: &[Finding], subtasks: &[usize], bounded: &Expr, largest: &[usize]) -> Option<Finding> {
    let of = |force: Force| findings.iter().filter(move |it| it.force == force);
    let bounds = |force: Force, value: &Expr, limit: i128| {
        of(force)
            .flat_map(|it| it.facts.iter().flatten())
            .any(|fact| fact.bound(true).is_some_and(|it| it.0 == value && (it.1 <= limit || force != Force::Firm)))
    };
    let is_further = |fact: &Fact| {
        fact.bound(true).is_some_and(|(value, limit)| {
            !bounds(Force::Firm, value, limit) && !subtasks.iter().all(|&it| bounds(Force::Subtask(it), value, limit))
        })
    };
    let is_upper =
        |fact: &Fact| matches!(fact, Fact::Condition(it, _) if terms::sides(it).is_some_and(|it| it.0 == bounded));
    (!of(Force::Firm).flat_map(|it| it.facts.iter().flatten()).any(is_upper)).then_some(())?;
    let further = |subtask: &usize| of(Force::Subtask(*subtask)).find(|it| it.facts.iter().flatten().any(is_further));
    let last = largest.iter().map(further).collect::<Option<Vec<_>>>()?.pop()?;
    Some(Finding { force: Force::Firm, facts: None, ..*last })
}
