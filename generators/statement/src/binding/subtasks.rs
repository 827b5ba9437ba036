//! The bounds of the whole input, where a statement gives only those of its subtasks.

use duipai_generators::syntax::{Comparison, Expr};

use super::facts::{Fact, Finding};
use crate::claim::Force;
use crate::terms;

/// What a fact bounds by a number, from above or below, and that number.
fn bound(fact: &Fact, is_upper: bool) -> Option<(&Expr, i128)> {
    let Fact::Condition(condition, _) = fact else { return None };
    let (left, sign, right) = terms::sides(condition)?;
    let (bounded, limit) = if is_upper || sign == Comparison::Equal { (left, right) } else { (right, left) };
    let gap = i128::from(sign == Comparison::Less) * if is_upper { -1 } else { 1 };
    (sign != Comparison::Unequal).then_some((bounded, limit.constant()?.saturating_add(gap)))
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
        let (Some((bounded, _)), Fact::Condition(_, anchor)) = (bound(fact, is_upper), fact) else { continue };
        let limit = |force: Force| {
            facts(force).filter_map(|(_, it)| bound(it, is_upper)).find(|it| it.0 == bounded).map(|it| it.1)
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
