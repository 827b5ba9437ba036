//! The page of `duipai stress`.

use minijinja::{Value, context};

use super::render::{Html, evidence};
use crate::commands::stress::Stressed;

impl Html for Stressed {
    const COMMAND: &str = "stress";
    const TEMPLATE: &str = "stress";

    fn title(&self) -> String {
        self.solution.clone()
    }

    fn view(&self) -> Value {
        let found = self.counterexample();
        context! {
                   result => self,
                   found,
                   story => found.and_then(|found| self.how_it_was_found(found)),
                   evidence => found.map(|found| evidence(&found.evidence)),
                   edited_evidence => self.edited_sample.as_ref().map(|edited| evidence(&edited.failure.evidence)),
        headline => self.pass_headline(),
               }
    }
}
