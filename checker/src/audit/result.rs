//! What an audit found, as a plain value.

use serde::Serialize;

use super::census::Census;
use super::guards::Guard;
use super::mutation::Change;
use crate::judge::Evidence;
use crate::survey::{Summary, Warning};
use crate::verdict::Verdict;

#[derive(Serialize)]
pub struct Audited {
    pub name: String,
    /// Those that were mutated.
    pub solutions: Vec<String>,
    pub seed: u64,
    pub seconds: f64,
    pub budget_seconds: f64,
    pub mutants: Counts,
    /// The killed, missed and undecided mutants, by solution and line.
    pub trials: Vec<Trial>,
    /// In the order in which they are tried on a mutant: the shortest first.
    pub tests: Vec<Killer>,
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(flatten)]
    pub census: Census,
    pub guards: Vec<Guard>,
    /// The inputs that `--fix` added.
    pub regressions: Vec<String>,
    pub warnings: Vec<Warning>,
}

#[derive(Default, Serialize)]
pub struct Counts {
    pub killed: usize,
    pub missed: usize,
    pub undecided: usize,
    pub uncompiled: usize,
    /// The budget ended before the tests were through with them.
    pub untried: usize,
}

#[derive(Serialize)]
pub struct Trial {
    pub solution: String,
    #[serde(flatten)]
    pub change: Change,
    #[serde(flatten)]
    pub fate: Fate,
}

impl Trial {
    pub fn is_unstressed(&self) -> bool {
        matches!(self.fate, Fate::Undecided { doubt: Doubt::Unstressed, .. })
    }
}

#[derive(Serialize)]
#[serde(tag = "fate", rename_all = "lowercase")]
pub enum Fate {
    Killed { test: String, verdict: Verdict },
    Missed(Box<Miss>),
    Undecided { doubt: Doubt, cases: u64 },
}

/// The input that breaks a mutant which passes every test.
#[derive(Serialize)]
pub struct Miss {
    pub verdict: Verdict,
    pub input_file: String,
    pub answer_file: String,
    pub size: u64,
    pub is_minimal: bool,
    pub evidence: Evidence,
}

/// Why a mutant is undecided.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    /// It passed the tests and every further case.
    Unbroken,
    /// It passed the tests, and there was no time or no source for further cases.
    Unstressed,
    /// It compiles to the same bytes as the solution.
    SameProgram,
    /// It fails in some runs only, or close to a limit.
    Varies,
    /// The right solutions disagree on the input that breaks it.
    Disputed,
    /// The checker or the interactor gave no verdict on it.
    Unjudged,
}

#[derive(Serialize)]
pub struct Killer {
    pub name: String,
    /// The mutants that it was the first to kill, as indices into `trials`.
    pub kills: Vec<usize>,
}
