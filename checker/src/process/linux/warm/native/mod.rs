//! The server in a static C, C++ or Rust program. It restores its own memory after each run, or else forks.

use super::runtime::{Runtime, Service};

pub struct Native {
    restores_in_place: bool,
}

impl Native {
    /// A server that has run the program's constructors holds too much memory to restore.
    pub fn new(has_constructed: bool) -> Self {
        Self { restores_in_place: cfg!(target_arch = "x86_64") && !has_constructed }
    }
}

impl Runtime for Native {
    fn is_resident(&self) -> bool {
        self.restores_in_place
    }

    /// Runs share the upper bits of their server's addresses, so those change now and then.
    fn is_due_for_restart(&mut self, service: &Service) -> bool {
        service.run_time > 200 * service.start_time
    }

    /// The program crashed, or did something that a restore cannot undo. A fork survives both.
    fn after_loss(&mut self, _: &Service) -> Option<&'static str> {
        let was_resident = std::mem::take(&mut self.restores_in_place);
        (!was_resident).then_some("it does not run as a fork server")
    }
}
