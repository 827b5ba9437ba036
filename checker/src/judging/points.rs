//! The share of a test's points that an output earns.

use std::path::Path;

use crate::blob::Blob;

/// From 0 to 1.
pub type Share = f64;
pub const FULL: Share = 1.0;

/// testlib prints ten decimals, and a checker's own arithmetic loses a little more.
const ROUNDING: f64 = 1e-6;

/// An output that is not accepted may still earn something.
pub struct Rejection {
    pub reason: String,
    pub share: Share,
}

impl From<String> for Rejection {
    fn from(reason: String) -> Self {
        Self { reason, share: 0.0 }
    }
}

/// What testlib's `quitp(x)` gives. Where the problem states no maximum, x is a share or a percentage, and
/// `None` if it can be neither.
pub fn of_quitp(stderr: &str, full_points: Option<f64>) -> Option<Share> {
    let points = number_after("points ", stderr)?;
    let usual = if points <= 1.0 + ROUNDING { 1.0 } else { 100.0 };
    (full_points.is_some() || points <= usual + ROUNDING).then(|| share(points, full_points.unwrap_or(usual)))
}

/// What testlib's `_pc(n)` gives, if the program ended with it. n is a percentage, unless the problem states a maximum.
pub fn of_partially_correct(stderr: &str, full_points: Option<f64>) -> Option<Share> {
    let points = number_after("partially correct (", stderr).unwrap_or(0.0);
    let is_said = stderr.lines().any(|line| line.starts_with("partially correct"));
    is_said.then(|| share(points, full_points.unwrap_or(100.0)))
}

/// What a Kattis validator that has accepted left in its feedback folder; `None` if that is no number.
pub fn of_feedback(folder: &Path, full_points: Option<f64>) -> Option<Share> {
    for (name, full) in [("score_multiplier.txt", Some(1.0)), ("score.txt", full_points)] {
        if let (Ok(file), Some(full)) = (Blob::of_file(&folder.join(name)), full) {
            return Some(share(first_number(&file)?, full));
        }
    }
    Some(FULL)
}

pub fn first_number(written: &Blob) -> Option<f64> {
    number(String::from_utf8_lossy(&written.head(64).ok()?).split_whitespace().next()?)
}

/// The program may have written other lines to stderr first.
fn number_after(start: &str, stderr: &str) -> Option<f64> {
    let rest = stderr.lines().find_map(|line| line.strip_prefix(start))?;
    number(rest.split_whitespace().next()?.trim_end_matches(')'))
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

fn share(points: f64, full: f64) -> Share {
    if points >= full - ROUNDING { FULL } else { (points / full).max(0.0) }
}
