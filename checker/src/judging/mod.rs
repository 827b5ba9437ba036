//! Gives one run of one solution its verdict.

mod attempt;
mod evidence;
mod helper;
mod judge;
mod options;
mod points;
mod proof;
mod protocol;
mod tolerance;
mod warm_audit;

pub use attempt::Attempt;
pub use evidence::{Evidence, Section, TestCase};
pub use helper::{Helper, helper_limits};
pub use judge::{Expect, Judge};
pub use options::RunOptions;
