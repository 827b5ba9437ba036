//! The page of `duipai audit`.

use minijinja::{Value, context};

use super::render::{Html, evidence};
use crate::commands::audit::Audited;
use crate::mutation::{MutantResult, MutantStatus};
use crate::report::audit::doubt_in_words;

impl Html for Audited {
    const COMMAND: &str = "audit";
    const TEMPLATE: &str = "audit";

    fn title(&self) -> String {
        self.name.clone()
    }

    fn view(&self) -> Value {
        let mutant = |trial: &MutantResult| {
            let (miss, doubt) = match &trial.fate {
                MutantStatus::Missed(miss) => (Some(evidence(&miss.evidence)), None),
                MutantStatus::Undecided { doubt, cases } => (None, Some(doubt_in_words(*doubt, *cases))),
                MutantStatus::Killed { .. } => (None, None),
            };
            context! { place => self.place(trial), trial, miss, doubt }
        };
        context! {
            report => self,
            mutants => Value::from_iter(self.trials.iter().map(mutant)),
            guards => Value::from_iter(self.guards.iter().map(|guard| context! { title => guard.title(), guard })),
        }
    }
}
