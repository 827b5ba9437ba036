//! The tests of CompetiTest for Neovim. It stores no limits.

use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::numbered::{self, Test, Tests};
use crate::files;
use crate::problem::Problem;

/// Neovim packs a table as a list when its numbers count up from 1.
#[derive(Deserialize)]
#[serde(untagged)]
enum Packed {
    Numbered(Tests),
    Listed(Vec<Test>),
}

pub fn find(source: &Path) -> Result<Option<Problem>> {
    let mut tests = numbered::in_pairs(source, ("_input", ".txt"), ("_output", ".txt"))?;
    if tests.is_empty() {
        tests = in_one_file(&source.with_extension("testcases"))?;
    }
    numbered::problem(source, &tests)
}

fn in_one_file(path: &Path) -> Result<Tests> {
    if !path.is_file() {
        return Ok(Tests::new());
    }
    let packed = rmp_serde::from_slice(&files::read_bytes(path)?)
        .with_context(|| format!("{} does not hold tests as CompetiTest stores them", path.display()))?;
    Ok(match packed {
        Packed::Numbered(tests) => tests,
        Packed::Listed(tests) => (1..).zip(tests).collect(),
    })
}
