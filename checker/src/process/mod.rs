//! Runs programs under limits, measures them, and leaves no process behind.
//!
//! Programs are children of a [`keeper`], a small copy of the harness, so their peak memory is their own.
//! What depends on the system is behind [`backend::Backend`].

mod access;
mod backend;
mod choice;
mod dialogue;
pub mod environment;
mod interrupt;
mod job;
pub mod keeper;
mod known_start;
#[cfg(target_os = "linux")]
mod linux;
mod live;
mod outcome;
mod portable;
mod protocol;
mod rulesets;
mod run_slot;
mod runner;
mod scratch;
pub mod server_sources;

pub use access::Access;
pub use choice::{backend, choose_backend};
pub use interrupt::{catch_signals, check_interrupt, is_interrupted};
pub use job::{FileNames, Job, Launch, Limits, Start, stack_mib};
pub use known_start::{inherited_hard_limits, lift_own_limits};
pub use live::{Streams, Watched};
pub use outcome::{Ending, Limit, Outcome};
pub use runner::Runner;
