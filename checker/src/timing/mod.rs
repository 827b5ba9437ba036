//! Measures how long solutions take, how that grows with the size, and what time limit fits.

mod fit;
mod growth;
mod limit;
mod one_size;
mod result;
mod samples;
mod series;
mod slowest;
mod solution;

pub use growth::measure_growth;
pub use limit::{Advice, Extreme};
pub use one_size::{keep_to_one_size, tests_of_size};
pub use result::{Role, Timing, set_ratios};
pub use series::ExtraTests;
pub use slowest::{repeat_slowest_tests, run_every_test};
pub use solution::TimedSolution;
