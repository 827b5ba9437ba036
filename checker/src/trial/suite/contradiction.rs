//! Refuses tests that no solution could pass together.

use std::collections::HashMap;

use anyhow::{Result, ensure};

use super::test::Test;
use crate::judging::Judge;

/// Without a checker, one input has one answer.
pub fn refuse(judge: &Judge, tests: &[Test]) -> Result<()> {
    if judge.checker.is_some() || judge.interactor.is_some() {
        return Ok(());
    }
    // Only inputs of equal length are worth hashing.
    let mut lengths: HashMap<u64, usize> = HashMap::new();
    tests.iter().for_each(|test| *lengths.entry(test.input.len()).or_default() += 1);
    let mut seen: HashMap<String, &Test> = HashMap::new();
    for test in tests.iter().filter(|test| lengths[&test.input.len()] > 1) {
        let Some(earlier) = seen.insert(test.input.sha256()?, test) else { continue };
        let accepts = |test: &Test, other: &Test| -> Result<bool> {
            let comparison = judge.comparison_under(Some(&test.rules));
            Ok(comparison.first_difference(test.answer.open()?, other.answer.open()?)?.is_none())
        };
        ensure!(
            accepts(test, earlier)? || accepts(earlier, test)?,
            "the tests {} and {} have the same input and different answers. If they belong to two problems, name one \
             problem's tests; if several answers are right, give --checker",
            earlier.name,
            test.name
        );
    }
    Ok(())
}
