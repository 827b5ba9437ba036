//! Asks the C++ compiler at hand how its hash tables grow.

use anyhow::Result;

use crate::harness::Harness;
use crate::judging::helper_limits;
use crate::problem::Problem;
use crate::process::{Job, Runner};
use crate::program::Recipe;

const MAX_KEYS: u64 = 2_000_000;

/// For each kind of table, the bucket counts that it passes through. There are none without a compiler.
pub fn bucket_counts(harness: &Harness, runner: &mut Runner, problem: &Problem, keys: u64) -> Result<Vec<Vec<u64>>> {
    let source = harness.toolchain.shared_text("bucket_counts.cpp", include_str!("bucket_counts.cpp"))?;
    let recipe = Recipe { grader: Vec::new(), ..problem.recipe() };
    let Ok(program) = harness.toolchain.build(runner, &source, &recipe)? else { return Ok(Vec::new()) };
    let (limits, args) = (helper_limits(problem), vec![keys.min(MAX_KEYS).to_string().into()]);
    let printed = runner.run(&Job { args, ..Job::new(program.launch(limits.memory_mib), limits) })?.output;
    let counts = |line: &str| line.split_whitespace().filter_map(|count| count.parse().ok()).collect();
    Ok(String::from_utf8_lossy(&printed.bytes()?).lines().map(counts).collect())
}
