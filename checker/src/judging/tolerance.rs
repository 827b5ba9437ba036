//! Notices a tolerance that lets too much through.

use std::sync::Mutex;

use anyhow::Result;

use crate::blob::Blob;
use crate::compare::{Comparison, Difference};
use crate::warning::{Doubted, Warning, WarningKind};

/// No problem allows this much, so it is a slip such as `1e6` for `1e-6`.
const ABSURD_ABSOLUTE: f64 = 100.0;
/// Statements allow errors up to this, however small their answers are.
const USUAL_ABSOLUTE: f64 = 1e-2;
const SCANNED_BYTES: u64 = 4096;

#[derive(Default)]
pub struct ToleranceWatch(Mutex<Findings>);

#[derive(Default)]
struct Findings {
    /// A tolerance that is too wide whatever the answers are.
    absurd: Option<String>,
    /// An absolute tolerance that was greater than every number of an answer.
    above_an_answer: Option<f64>,
    below_an_answer: bool,
    /// The first that passed only by the tolerance, and what was printed for it.
    whole_number: Option<(String, String)>,
}

impl ToleranceWatch {
    pub fn compare(&self, comparison: Comparison, answer: &Blob, output: &Blob) -> Result<Option<Difference>> {
        let mut whole_number = None;
        let difference = comparison.compare(answer.open()?, output.open()?, &mut whole_number)?;
        if comparison.abs_tolerance.is_some() || comparison.rel_tolerance.is_some() {
            let mut findings = self.0.lock().unwrap();
            findings.weigh(comparison, answer)?;
            if difference.is_none() && whole_number.is_some() && findings.whole_number.is_none() {
                // Among decimals, a number that both sides write whole is a count, which no tolerance is meant for.
                let is_count = |found: &str| !found.contains(['.', 'e', 'E']);
                let has_decimals = answer.head(SCANNED_BYTES)?.contains(&b'.');
                findings.whole_number = whole_number.filter(|(_, found)| has_decimals && is_count(found));
            }
        }
        Ok(difference)
    }

    pub fn warning(&self) -> Option<Warning> {
        let findings = self.0.lock().unwrap();
        let above_every_answer = findings.above_an_answer.filter(|_| !findings.below_an_answer).map(|tolerance| {
            format!(
                "the absolute tolerance of {tolerance} is greater than every number in the answers, so 0 would pass; give a smaller one"
            )
        });
        if let Some(message) = findings.absurd.clone().or(above_every_answer) {
            return Some(WarningKind::WideTolerance.doubting(Doubted::Pass, message));
        }
        let (expected, found) = findings.whole_number.as_ref()?;
        let message = format!(
            "{found} passed for the whole number {expected} only by the tolerance; if that number must be exact, give --checker"
        );
        Some(WarningKind::WholeNumber.doubting(Doubted::Pass, message))
    }
}

impl Findings {
    fn weigh(&mut self, comparison: Comparison, answer: &Blob) -> Result<()> {
        let absolute = comparison.abs_tolerance.unwrap_or_default();
        let relative = comparison.rel_tolerance.unwrap_or_default();
        for (kind, tolerance, absurd) in [("absolute", absolute, ABSURD_ABSOLUTE), ("relative", relative, 1.0)] {
            if tolerance >= absurd {
                self.absurd = Some(format!(
                    "the {kind} tolerance of {tolerance} accepts almost any answer; a small one is written like 1e-6"
                ));
            }
        }
        if self.below_an_answer {
            return Ok(());
        }
        let head = answer.head(SCANNED_BYTES)?;
        let text = String::from_utf8_lossy(&head);
        let numbers = text.split_whitespace().filter_map(|token| token.parse::<f64>().ok());
        let greatest = numbers.map(f64::abs).fold(0.0, f64::max);
        if answer.len() > SCANNED_BYTES || (greatest > 0.0 && greatest >= absolute) {
            self.below_an_answer = true;
        } else if greatest > 0.0 && absolute > USUAL_ABSOLUTE {
            self.above_an_answer = Some(absolute);
        }
        Ok(())
    }
}
