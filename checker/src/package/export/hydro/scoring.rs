//! The tests, and the subtasks that list them.

use std::collections::{HashMap, HashSet};

use crate::package::export::names::numbered_name;
use crate::package::export::packer::Packer;
use crate::package::export::subtasks::{FULL_SCORE, Subtask, Subtasks};
use crate::trial::suite::Test;

pub struct HydroSubtask<'a> {
    points: u64,
    /// `min` or `sum`.
    kind: &'static str,
    /// The ids of the subtasks that must be passed too. The first has the id 1.
    needs: Vec<usize>,
    pub tests: Vec<&'a Test>,
}

pub fn arrange<'a>(Subtasks { scored, unscored }: Subtasks<'a>, has_partial_points: bool) -> Vec<HydroSubtask<'a>> {
    // A required subtask that earns only part of its points would leave nothing of those that require it.
    let requirable = |index| if has_partial_points { &[][..] } else { &scored[..index] };
    let mut arranged: Vec<_> =
        scored.iter().enumerate().map(|(index, subtask)| after(subtask, requirable(index))).collect();
    if !unscored.is_empty() {
        // Hydro would cancel every case of a `min` subtask that is worth nothing.
        arranged.push(HydroSubtask { points: 0, kind: "sum", needs: Vec::new(), tests: unscored });
        let total: u64 = scored.iter().map(|subtask| subtask.points).sum();
        if total < FULL_SCORE {
            // Hydro would give the rest to those tests. A subtask without cases takes it, and earns nothing.
            let points = FULL_SCORE - total;
            arranged.push(HydroSubtask { points, kind: "sum", needs: Vec::new(), tests: Vec::new() });
        }
    }
    arranged
}

/// Requires the earlier subtasks that it contains, so that their tests neither run twice nor count twice
/// towards Hydro's limits.
fn after<'a>(subtask: &Subtask<'a>, earlier: &[Subtask<'a>]) -> HydroSubtask<'a> {
    let (points, mut tests) = (subtask.points, subtask.tests.clone());
    if subtask.is_partial {
        return HydroSubtask { points, kind: "sum", needs: Vec::new(), tests };
    }
    let own: HashSet<_> = subtask.tests.iter().map(|test| &test.name).collect();
    let (mut needs, mut covered) = (Vec::new(), HashSet::new());
    for (id, other) in (1..).zip(earlier).filter(|(_, other)| other.tests.iter().all(|test| own.contains(&test.name))) {
        needs.push(id);
        covered.extend(other.tests.iter().map(|test| &test.name));
    }
    tests.retain(|test| !covered.contains(&test.name));
    if tests.is_empty() {
        tests.extend(subtask.tests.first());
    }
    HydroSubtask { points, kind: "min", needs, tests }
}

/// Adds the tests, and returns their part of the config.
pub fn pack(packer: &mut Packer, subtasks: &[HydroSubtask]) -> String {
    let mut stems = HashMap::new();
    for (index, test) in packer.tests.iter().enumerate() {
        let stem = numbered_name(index, packer.tests.len(), &test.name);
        packer.add_test(&format!("testdata/{stem}"), "out", test);
        stems.insert(&test.name, stem);
    }
    let mut config = "subtasks:\n".to_owned();
    for (id, HydroSubtask { points, kind, needs, tests }) in (1..).zip(subtasks) {
        config += &format!("  - id: {id}\n    score: {points}\n    type: {kind}\n");
        if !needs.is_empty() {
            config += &format!("    if: {needs:?}\n");
        }
        config += if tests.is_empty() { "    cases: []\n" } else { "    cases:\n" };
        for test in tests {
            config += &format!("      - {{ input: {0}.in, output: {0}.out }}\n", stems[&test.name]);
        }
    }
    config
}
