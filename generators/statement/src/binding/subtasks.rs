//! The bounds of the whole input, where a statement gives only those of its subtasks.

use duipai_generators::syntax::{Comparison, Expr};

use super::facts::{Fact, Finding};
use crate::claim::Force;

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
        }
    }
    widest
}
