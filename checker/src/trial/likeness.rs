//! Whether a smaller input shows the same fault as the one that was found.

use anyhow::Result;

use super::finding::Finding;
use super::pair::Trial;
use super::sanitizers::Fault;
use crate::compare::Comparison;
use crate::warning::WarningKind;

/// An error of this share of the answer is no matter of rounding.
const GROSS_ERROR: f64 = 1e-3;

pub struct Likeness<'a> {
    pub known: &'a Finding,
    /// Whether the solution runs alone, and the reference has declined a smaller input on which it fails.
    pub may_be_declined: bool,
    /// A wider tolerance that the known output still fails, so that a smaller one must fail it too.
    lenient: Option<Comparison>,
    /// Whether the known output says that there is no answer where there is one, which no other difference may replace.
    has_given_up: bool,
    trial: &'a Trial<'a>,
}

impl<'a> Likeness<'a> {
    pub fn to(known: &'a Finding, trial: &'a Trial<'a>) -> Result<Self> {
        let judge = trial.judge;
        let comparison = judge.comparison;
        let tolerance = comparison.abs_tolerance.into_iter().chain(comparison.rel_tolerance).reduce(f64::max);
        let has_decimals = known
            .case
            .answer
            .as_ref()
            .map(|answer| answer.head(4096))
            .transpose()?
            .is_some_and(|head| head.contains(&b'.'));
        let mut lenient = None;
        if judge.interactor.is_none() && (tolerance.is_some() || has_decimals) {
            let usual = tolerance.unwrap_or(1e-7);
            for wider in [GROSS_ERROR.max(100.0 * usual), 10.0 * usual] {
                if lenient.is_none() && differs(known, with_tolerance(comparison, wider))? {
                    lenient = Some(with_tolerance(comparison, wider));
                }
            }
        }
        let may_have_others = trial.unsettled.has_several_answers && known.attempt.difference.is_some();
        let has_given_up = may_have_others && !trial.may_be_another_answer(known);
        Ok(Self { known, may_be_declined: false, lenient, has_given_up, trial })
    }

    pub fn holds_for(&self, other: &Finding) -> Result<bool> {
        let (known, found) = (&self.known.attempt, &other.attempt);
        if found.verdict != known.verdict || found.outcome.ending != known.outcome.ending {
            return Ok(false);
        }
        if self.is_stray_access(other) != self.is_stray_access(self.known)
            || (self.has_given_up && self.trial.may_be_another_answer(other))
            || (self.is_cosmetic(other)? && !self.is_cosmetic(self.known)?)
        {
            return Ok(false);
        }
        self.lenient.map_or(Ok(true), |lenient| differs(other, lenient))
    }

    fn is_stray_access(&self, finding: &Finding) -> bool {
        let solution = self.trial.solution;
        solution.sanitized && Fault::of(&finding.attempt, solution).is_some_and(|fault| fault.is_stray_access)
    }

    /// Whether only letter case, rounding or the reference's nan makes it a finding.
    fn is_cosmetic(&self, finding: &Finding) -> Result<bool> {
        Ok(self.trial.doubt_about_output(finding)?.is_some_and(|doubt| doubt.kind != WarningKind::NeedsChecker))
    }
}

fn with_tolerance(comparison: Comparison, tolerance: f64) -> Comparison {
    Comparison { abs_tolerance: Some(tolerance), rel_tolerance: Some(tolerance), ..comparison }
}

/// Whether the finding's output differs from its answer under this comparison too.
fn differs(finding: &Finding, comparison: Comparison) -> Result<bool> {
    let Some(answer) = &finding.case.answer else { return Ok(true) };
    Ok(comparison.first_difference(answer.open()?, finding.attempt.outcome.output.open()?)?.is_some())
}
