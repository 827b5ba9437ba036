//! The tests of CP Editor: `A_1.in` and `A_1.ans`, counting up. It stores no limits.

use std::path::Path;

use anyhow::Result;

use super::numbered;
use crate::problem::Problem;

pub fn find(source: &Path) -> Result<Option<Problem>> {
    numbered::problem(source, &numbered::in_pairs(source, ("_", ".in"), ("_", ".ans"))?)
}
