//! The page of `duipai rank`.

use minijinja::{Value, context};

use super::render::Html;
use crate::commands::rank::Ranked;

impl Html for Ranked {
    const COMMAND: &str = "rank";
    const TEMPLATE: &str = "rank";

    fn title(&self) -> String {
        self.title.clone()
    }

    fn view(&self) -> Value {
        context! { problems => self.problems, contestants => self.standings.contestants, warnings => self.warnings }
    }
}
