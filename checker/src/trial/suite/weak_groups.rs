//! Refuses a group whose points could be had without solving it.

use anyhow::{Result, bail};
use duipai_generators::Format;

use super::test::Test;
use crate::inputs::quote_briefly;
use crate::judging::Judge;
use crate::problem::Problem;

/// Tests are far below a bound that is more than this many times what they reach.
const FAR: u64 = 10;
/// The same for a lone number that the group's bounds leave free. It seldom matters as much as a count.
const FAR_FOR_FREE_NUMBER: u64 = 100;

pub fn refuse(judge: &Judge, problem: &Problem, tests: &[Test]) -> Result<()> {
    let mut faults = Vec::new();
    for (index, group) in problem.manifest.groups.iter().enumerate() {
        if group.points == 0.0 || group.weak {
            continue;
        }
        let members: Vec<_> = tests.iter().filter(|test| test.groups.contains(&index)).collect();
        let mut causes = Vec::from_iter(one_answer(judge, &members)?);
        if let (Some(whole), Some(narrowed)) = (&problem.format, &problem.group_formats[index]) {
            causes.extend(far_below(whole, narrowed, &members, tests)?);
        }
        if !causes.is_empty() {
            faults.push(format!("the group {} gives its points away: {}", group.name, causes.join(", and ")));
        }
    }
    if !faults.is_empty() {
        bail!(
            "{}\n  Add large and varied tests, as [[tests]] with `group = \"NAME\"` does. If it is meant to be so, set `weak = true` for it.",
            faults.join("\n  ")
        );
    }
    Ok(())
}

fn one_answer(judge: &Judge, members: &[&Test]) -> Result<Option<String>> {
    let first = members[0];
    let is_no_output = judge.checker.as_ref().is_some_and(|checker| first.answer_may_be_hint(checker));
    // A single test may be worth points of its own.
    if members.len() == 1 || is_no_output || judge.interactor.is_some() {
        return Ok(None);
    }
    let hash = first.answer.sha256()?;
    for test in &members[1..] {
        if test.answer.sha256()? != hash {
            return Ok(None);
        }
    }
    Ok(Some(format!("all its tests have the answer {}", quote_briefly(&first.answer))))
}

fn far_below(whole: &Format, narrowed: &Format, members: &[&Test], tests: &[Test]) -> Result<Option<String>> {
    let (reached, allowed) = (members.iter().map(|test| test.size).max().unwrap_or(0), *narrowed.sizes().end());
    let is_below = |factor: u64| reached.max(1).saturating_mul(factor) < allowed;
    let is_tightened = allowed < *whole.sizes().end();
    if is_below(FAR_FOR_FREE_NUMBER) || (is_below(FAR) && (is_tightened || has_lists(whole, tests)?)) {
        return Ok(Some(format!("its largest test has size {reached}, where its bounds allow {allowed}")));
    }
    let mut magnitude = 0;
    for test in members {
        magnitude = magnitude.max(narrowed.validate(&test.input.bytes()?)?.magnitude());
    }
    let usual = whole.ranges();
    let tightened = narrowed.ranges().into_iter().filter(|range| !usual.contains(range));
    let mut bounds =
        tightened.map(|(name, range)| (name, range.start().unsigned_abs().max(range.end().unsigned_abs())));
    let missed = bounds.find(|(_, bound)| magnitude.max(reached).max(1).saturating_mul(FAR) < *bound);
    Ok(missed
        .map(|(name, bound)| format!("no number in its tests is over {magnitude}, where {name} may reach {bound}")))
}

/// Whether size is a count in this format, as far as its largest test shows.
fn has_lists(format: &Format, tests: &[Test]) -> Result<bool> {
    let Some(largest) = tests.iter().max_by_key(|test| test.size) else { return Ok(false) };
    let fields = format.fields(&format.validate(&largest.input.bytes()?)?);
    Ok(fields.iter().flat_map(|field| &field.runs).any(|run| run.len() > 1))
}
