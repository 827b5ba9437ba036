//! Advice, and reasons to doubt a result. `docs/warnings.md` explains each kind.

use std::fmt;

use clap::ValueEnum;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Warning {
    pub kind: WarningKind,
    pub message: String,
    /// `None` for advice, which changes no outcome.
    pub doubts: Option<Doubted>,
}

/// The finding that a warning makes inconclusive.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Doubted {
    Pass,
    Failure,
    Either,
}

impl Warning {
    pub fn casts_doubt(&self, has_failure: bool) -> bool {
        let found = if has_failure { Doubted::Failure } else { Doubted::Pass };
        self.doubts.is_some_and(|doubted| doubted == found || doubted == Doubted::Either)
    }

    /// For a result that does not rest on what this doubts.
    pub fn into_advice(self) -> Self {
        Self { doubts: None, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum WarningKind {
    BlindChecker,
    Disputed,
    Drift,
    DuplicateTests,
    EditedFiles,
    FewCases,
    FragileChecker,
    FragileValidator,
    Guess,
    GullibleChecker,
    JudgeLimit,
    LaxChecker,
    LaxValidator,
    LeftOut,
    LetterCase,
    LooseLimit,
    Missing,
    MostlySkipped,
    NeedsChecker,
    NeedsTolerance,
    NoAnswer,
    NoLimit,
    NoValidator,
    NotExhaustive,
    OneAnswer,
    OneSolution,
    OpensFiles,
    ReferenceFault,
    RejectedAnswer,
    RepeatedInput,
    SameSource,
    SeveralSources,
    Skipped,
    SlowDrawing,
    SlowInput,
    StatementDiffers,
    SuspectTest,
    TightLimit,
    Unbuilt,
    Unconfined,
    UndefinedBehaviour,
    Unjudged,
    UnreachedBounds,
    Unread,
    Unstressed,
    Untried,
    UnusedFiles,
    Varies,
    WholeNumber,
    WideTolerance,
}

impl WarningKind {
    pub fn saying(self, message: impl Into<String>) -> Warning {
        Warning { kind: self, message: message.into(), doubts: None }
    }

    pub fn doubting(self, doubted: Doubted, message: impl Into<String>) -> Warning {
        Warning { doubts: Some(doubted), ..self.saying(message) }
    }
}

impl fmt::Display for WarningKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_manual_lists_exactly_these_kinds() {
        let manual = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/warnings.md")).unwrap();
        let rows = manual.lines().filter_map(|line| line.strip_prefix("| `")?.split_once('`'));
        let listed: BTreeSet<_> = rows.map(|(kind, _)| kind.to_owned()).collect();
        let known: BTreeSet<_> = WarningKind::value_variants().iter().map(WarningKind::to_string).collect();
        assert_eq!(listed, known);
    }
}
