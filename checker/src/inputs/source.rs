//! The interface of whatever yields cases.

use anyhow::Result;

use super::case::Case;
use crate::process::Runner;
use crate::program::Program;
use crate::warning::Warning;

/// Case `index` depends on nothing but the source and the index, so workers can make cases in any order.
pub trait Source: Sync {
    /// `None` when the problem's validator does not allow the input that was drawn.
    fn case(&self, runner: &mut Runner, index: u64) -> Result<Option<Case>>;

    /// About the size that the case will have, if that is known without making it.
    fn planned_size(&self, index: u64) -> Option<u64>;

    /// A valid case like this one, with no value past `max_value`, if the source can make one.
    fn with_values_up_to(&self, _: &mut Runner, _: &Case, _max_value: u64) -> Result<Option<Case>> {
        Ok(None)
    }

    /// For a case that is many small test cases in one input, the size that each of them has at most.
    fn size_of_test_cases(&self, _index: u64) -> Option<u64> {
        None
    }

    /// `None` when it never ends.
    fn count(&self) -> Option<u64> {
        None
    }

    /// How many different cases it has, if they are few and it offers every one.
    fn distinct_count(&self) -> Option<u64> {
        None
    }

    /// The programs that it runs.
    fn generators(&self) -> Vec<&Program> {
        Vec::new()
    }

    /// Says what it has had to leave out so far.
    fn warning(&self) -> Option<Warning> {
        None
    }

    /// Whether inputs that repeat are no sign of a generator that ignores its seed.
    fn may_repeat(&self) -> bool {
        true
    }
}

/// Cases that are in hand, such as stored tests.
impl Source for Vec<Case> {
    fn case(&self, _: &mut Runner, index: u64) -> Result<Option<Case>> {
        Ok(self.get(index as usize).cloned())
    }

    fn planned_size(&self, index: u64) -> Option<u64> {
        self.get(index as usize).map(|case| case.size)
    }

    fn count(&self) -> Option<u64> {
        Some(self.len() as u64)
    }
}
