//! Which tests belong to which groups.

use anyhow::{Result, bail, ensure};
use wildmatch::WildMatch;

use super::test::Test;
use crate::problem::Problem;
use crate::problem::manifest::Protocol;
use crate::problem::stored::Origin;

/// `drawn_for` is the group that the test's family names.
pub fn of(problem: &Problem, test: &Test, drawn_for: Option<&str>) -> Result<Vec<usize>> {
    let mut groups = Vec::new();
    for (index, (group, format)) in problem.manifest.groups.iter().zip(&problem.group_formats).enumerate() {
        let is_named = drawn_for == Some(&group.name)
            || group.tests.iter().any(|pattern| WildMatch::new(pattern).matches(&test.name));
        // Everybody knows a sample's answer.
        if !is_named && (!group.tests.is_empty() || test.origin == Origin::Sample) {
            continue;
        }
        let misfit = match format {
            Some(format) => format.validate(&test.input.bytes()?).err(),
            None => None,
        };
        match misfit {
            None => groups.push(index),
            Some(cause) if is_named => {
                bail!("test {} is outside the bounds of group {}: {cause}", test.name, group.name)
            }
            Some(_) => {}
        }
    }
    Ok(groups)
}

/// A Kattis validator's `score.txt` holds points out of what the test is worth in its first group. It is ignored on samples.
pub fn set_full_points(problem: &Problem, tests: &mut [Test]) {
    let manifest = &problem.manifest;
    let speaks_kattis = manifest.checker.iter().chain(&manifest.interactor).any(|it| it.protocol == Protocol::Kattis);
    if !speaks_kattis || manifest.full_points.is_some() {
        return;
    }
    for (index, group) in manifest.groups.iter().enumerate().filter(|(_, group)| group.points > 0.0) {
        let members: Vec<_> = tests.iter_mut().filter(|test| test.groups.contains(&index)).collect();
        let worth = if group.partial { group.points / members.len() as f64 } else { group.points };
        for test in members.into_iter().filter(|test| test.origin != Origin::Sample) {
            test.rules.full_points.get_or_insert(worth);
        }
    }
}

/// An empty group would give its points to anybody.
pub fn require_tests(problem: &Problem, tests: &[Test]) -> Result<()> {
    for (index, group) in problem.manifest.groups.iter().enumerate() {
        ensure!(
            tests.iter().any(|test| test.groups.contains(&index)),
            "the group {0} has no tests; add [[tests]] with `group = \"{0}\"`. Samples count only if its `tests` name them",
            group.name
        );
    }
    Ok(())
}
