//! Differences between outputs that the problem's real judge might accept.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::blob::Blob;
use crate::compare::{Comparison, Mode};
use crate::problem::Problem;
use crate::warning::{Doubted, Warning, WarningKind};

/// Decimals that agree this closely are taken to be the same value, rounded in another way.
const ROUNDING: f64 = 1e-4;
const USUAL_REFUSALS: [&str; 3] = ["-1", "no", "impossible"];
const WAY_TO_SETTLE: &str = "If the difference counts, give --compare tokens";

/// What neither the statement, a setter nor an option says about comparing outputs. By default all is settled.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Unsettled {
    letter_case: bool,
    rounding: bool,
    /// Even so, an answer that has these must be written with these.
    decimal_places: Option<usize>,
    /// Whether there is one right answer or several.
    uniqueness: bool,
    pub(super) has_several_answers: bool,
    /// What an output says where there is no answer. It must agree even if the answers need not.
    pub(super) no_answer: Vec<String>,
}

impl Unsettled {
    pub fn of(problem: &Problem) -> Self {
        let (manifest, statement) = (&problem.manifest, problem.statement.as_ref());
        let is_set_by_setter = !manifest.solutions.is_empty() || manifest.compare != Mode::Tokens;
        if is_set_by_setter {
            return Self::default();
        }
        let mut samples = statement.iter().flat_map(|statement| &statement.samples);
        let case_matters = statement.is_some_and(|statement| statement.case_matters)
            || samples.any(|it| it.output.as_ref().is_some_and(|answer| changes_only_case(&it.input, answer)));
        Self {
            letter_case: !manifest.ignore_case && !case_matters,
            rounding: manifest.abs_tolerance.or(manifest.rel_tolerance).is_none(),
            decimal_places: statement.and_then(|statement| statement.decimal_places),
            uniqueness: statement.is_none(),
            has_several_answers: statement.is_some_and(|statement| statement.has_several_answers),
            no_answer: statement.map_or_else(|| USUAL_REFUSALS.map(String::from).into(), |it| it.no_answer.clone()),
        }
    }

    /// For an output that `comparison` has found to differ from the answer.
    pub fn doubt(&self, comparison: Comparison, answer: &Blob, output: &Blob) -> Result<Option<Warning>> {
        let doubt = |kind: WarningKind, cause: &str| {
            Ok(Some(kind.doubting(Doubted::Failure, format!("{cause}. {WAY_TO_SETTLE}"))))
        };
        if self.has_several_answers {
            let cause = "the statement allows several right answers, so a different output need not be wrong; \
                give --checker, which `duipai template checker` starts";
            return doubt(WarningKind::NeedsChecker, cause);
        }
        let in_any_case = Comparison { ignore_case: true, ..comparison };
        if self.letter_case && in_any_case.first_difference(answer.open()?, output.open()?)?.is_none() {
            let cause = "the outputs differ only in letter case; if the judge accepts either, give --ignore-case";
            return doubt(WarningKind::LetterCase, cause);
        }
        if !self.rounding && !self.uniqueness {
            return Ok(None);
        }
        let (answer, output) = (answer.bytes()?, output.bytes()?);
        let (answer, output) = (String::from_utf8_lossy(&answer), String::from_utf8_lossy(&output));
        if self.rounding && self.differ_in_rounding(&answer, &output, comparison) {
            let cause = "the outputs differ only in how decimals are rounded or written; if the statement allows an \
                error, give it as in --abs-tolerance 1e-6 --rel-tolerance 1e-6";
            return doubt(WarningKind::NeedsTolerance, cause);
        }
        match self.uniqueness.then(|| similarity(&answer, &output)).flatten() {
            Some(similarity) => doubt(
                WarningKind::NeedsChecker,
                &format!("the outputs {similarity}; if the problem has several right answers, give --checker"),
            ),
            None => Ok(None),
        }
    }

    fn differ_in_rounding(&self, answer: &str, output: &str, comparison: Comparison) -> bool {
        let (expected, found) = (answer.split_whitespace(), output.split_whitespace());
        let in_any_case = self.letter_case || comparison.ignore_case;
        let is_written_alike = |a: &str, b: &str| match self.decimal_places.filter(|&set| set == places(a)) {
            Some(set) => set > 0 && set == places(b),
            None => true,
        };
        let is_alike = |(a, b): (&str, &str)| {
            a == b || (in_any_case && a.eq_ignore_ascii_case(b)) || (round_alike(a, b) && is_written_alike(a, b))
        };
        expected.clone().count() == found.clone().count() && expected.zip(found).all(is_alike)
    }
}

/// Such a sample shows that the task is about letter case.
fn changes_only_case(input: &str, answer: &str) -> bool {
    let is_recased = |text: &str| text.trim() != answer.trim() && text.trim().eq_ignore_ascii_case(answer.trim());
    is_recased(input) || input.lines().any(is_recased)
}

fn places(number: &str) -> usize {
    number.split_once('.').map_or(0, |(_, fraction)| fraction.len())
}

/// Whether they are close, or the one with fewer places is the other one rounded.
fn round_alike(first: &str, second: &str) -> bool {
    let (Ok(a), Ok(b)) = (first.parse::<f64>(), second.parse::<f64>()) else { return false };
    let last_place = match places(first).min(places(second)) {
        0 => 0.0,
        fewest => 10f64.powi(-(fewest.min(99) as i32)),
    };
    let has_decimal = [first, second].iter().any(|text| text.contains(['.', 'e', 'E']));
    has_decimal && (a - b).abs() <= (ROUNDING * a.abs().max(1.0)).max(0.500001 * last_place)
}

/// How the outputs look like two answers to a problem that has several, if they do.
fn similarity(answer: &str, output: &str) -> Option<&'static str> {
    let (mut expected, mut found): (Vec<_>, Vec<_>) =
        (answer.split_whitespace().collect(), output.split_whitespace().collect());
    if expected.len() < 2 || found.len() < 2 {
        return None;
    }
    let is_verdict = |word: &&str| ["yes", "no", "possible", "impossible"].contains(&word.to_lowercase().as_str());
    let starts_alike = expected[0] == found[0] && !expected[1..].iter().any(is_verdict);
    let is_count = expected.len() > 2
        && expected.len() == found.len()
        && expected[0].parse() == Ok(expected.len() - 1)
        && answer.lines().next().map(str::trim) == Some(expected[0]);
    if starts_alike && (is_verdict(&expected[0]) || is_count) {
        return Some("agree on their first line, and differ in the example after it");
    }
    let has_only_verdicts = expected.iter().all(is_verdict);
    expected.sort_unstable();
    found.sort_unstable();
    (expected == found && !has_only_verdicts).then_some("have the same values in another order")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_is_told_from_an_error() {
        for (a, b) in [("0.33", "0.333333"), ("3", "3.000"), ("1e+06", "1000000.3"), ("-0.0", "0.0"), ("0.3", "0.25")] {
            assert!(round_alike(a, b) && round_alike(b, a), "{a} {b}");
        }
        for (a, b) in [("0.5", "0.6"), ("3", "3.4"), ("1000000", "1000001"), ("0.33", "0.336"), ("nan", "1.5")] {
            assert!(!round_alike(a, b) && !round_alike(b, a), "{a} {b}");
        }
    }
}
