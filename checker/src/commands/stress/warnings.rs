//! Reasons to doubt a pass, and advice that comes with one.

use super::run::Run;
use crate::search::Maker;
use crate::text::counted;
use crate::trial::{Budget, Tally};
use crate::warning::{Doubted, Warning, WarningKind};

/// Fewer inputs than this are a handful.
const ENOUGH: u64 = 50;
/// A few inputs can share one answer by chance.
const MIN_FOR_ONE_ANSWER: u64 = 20;
/// So many skipped inputs for each case that ran is nearly all of them.
const SKIPPED_FOR_EACH_CASE: u64 = 9;

pub fn about_pass(run: Run, maker: Option<&Maker>, budget: Budget, found: &Tally) -> Vec<Warning> {
    let mut warnings = run.trial.judge.warnings();
    if run.trial.failed_only_warm() {
        let message = "the solution failed once and then passed the same input, so its answer varies between runs; \
            look for uninitialised memory or unseeded randomness";
        warnings.push(WarningKind::Varies.doubting(Doubted::Pass, message));
    }
    if run.request.replay.is_some() {
        return warnings;
    }
    warnings.extend(run.problem.warnings_about_pass().into_iter().chain(maker.and_then(Maker::warning)));
    if !found.has_tried_all {
        warnings.extend(about_coverage(run, maker, budget, found));
    }
    warnings
}

fn about_coverage(run: Run, maker: Option<&Maker>, budget: Budget, found: &Tally) -> Vec<Warning> {
    let (survey, cases, skipped) = (&found.survey, found.survey.cases(), found.skipped);
    let distinct = survey.summary().distinct_inputs;
    let as_doubt = |warning| Warning { doubts: Some(Doubted::Pass), ..warning };
    let mut warnings = Vec::new();
    // Most inputs of many problems have one answer. It matters only when few inputs have another.
    if run.trial.reference.is_some() && distinct >= MIN_FOR_ONE_ANSWER && survey.other_answers() < ENOUGH {
        warnings.extend(survey.one_answer().map(as_doubt));
    }
    if maker.is_some_and(|maker| !maker.has_format()) && distinct < ENOUGH {
        warnings.extend(survey.repeated_input().map(as_doubt));
    }
    if skipped >= SKIPPED_FOR_EACH_CASE * cases {
        warnings.push(WarningKind::MostlySkipped.saying(format!(
            "the reference or the validator refused {skipped} of {} inputs; \
             make the format or the generator say more, so that more cases run",
            skipped + cases
        )));
    }
    let has_all_cases = budget.cases.is_some_and(|asked| cases >= budget.own_part().share(asked));
    if !has_all_cases && budget.time.is_some() && cases < ENOUGH {
        warnings.push(few_cases(cases));
    }
    warnings
}

pub fn few_cases(cases: u64) -> Warning {
    let message = format!("the time ended after {}; give more --seconds, or ask for --cases", counted(cases, "case"));
    WarningKind::FewCases.doubting(Doubted::Pass, message)
}
