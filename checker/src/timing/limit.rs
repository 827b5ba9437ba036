//! Suggests a time limit that lets the right solutions through and stops the too-slow ones.

use serde::Serialize;

use super::result::{Role, Timing};
use crate::warning::{Warning, WarningKind};

/// Right solutions should pass on a machine this many times slower.
const ROOM_ABOVE_RIGHT: f64 = 2.0;
/// Too-slow ones should fail on a machine this many times faster.
const ROOM_BELOW_SLOW: f64 = 1.5;
/// In milliseconds, the roundest first.
const STEPS: [f64; 6] = [1000.0, 500.0, 100.0, 50.0, 10.0, 1.0];

#[derive(Serialize)]
pub struct Advice {
    /// `None` when no limit separates them, or a right solution did not finish.
    pub suggested_seconds: Option<f64>,
    /// Every limit between these two leaves the same room.
    pub least_seconds: f64,
    pub most_seconds: Option<f64>,
    pub slowest_right: Extreme,
    pub fastest_too_slow: Option<Extreme>,
}

#[derive(Serialize)]
pub struct Extreme {
    pub name: String,
    pub cpu_ms: f64,
    pub stopped: bool,
}

impl Advice {
    pub fn of(timings: &[Timing]) -> Option<Self> {
        let extremes = |role| {
            let extreme =
                |it: &Timing| Some(Extreme { name: it.name.clone(), cpu_ms: it.cpu_ms?, stopped: it.stopped });
            timings.iter().filter(move |timing| timing.role == role).filter_map(extreme)
        };
        let by_time = |a: &Extreme, b: &Extreme| a.cpu_ms.total_cmp(&b.cpu_ms);
        Some(Self::between(extremes(Role::Right).max_by(by_time)?, extremes(Role::TooSlow).min_by(by_time)))
    }

    fn between(right: Extreme, slow: Option<Extreme>) -> Self {
        let least_ms = right.cpu_ms * ROOM_ABOVE_RIGHT;
        let most_ms = slow.as_ref().map(|slow| slow.cpu_ms / ROOM_BELOW_SLOW);
        let mut rounded = STEPS.iter().map(|step| (least_ms / step).ceil().max(1.0) * step);
        let suggested_ms = rounded.find(|&ms| !right.stopped && most_ms.is_none_or(|most| ms <= most));
        Self {
            suggested_seconds: suggested_ms.map(|ms| ms / 1000.0),
            least_seconds: least_ms / 1000.0,
            most_seconds: most_ms.map(|ms| ms / 1000.0),
            slowest_right: right,
            fastest_too_slow: slow,
        }
    }

    /// What is wrong with the problem's own limit, or with every limit.
    pub fn warning(&self, time_limit: f64) -> Option<Warning> {
        let (right, slow) = (&self.slowest_right, self.fastest_too_slow.as_ref());
        let unfinished = [Some(right), slow].into_iter().flatten().find(|extreme| extreme.stopped);
        let (kind, message) = match (self.suggested_seconds, unfinished, slow) {
            (None, Some(Extreme { name, .. }), _) => (
                WarningKind::NoLimit,
                format!("no limit can be told, because {name} did not finish; raise --time-limit"),
            ),
            (None, None, Some(slow)) => (
                WarningKind::NoLimit,
                format!(
                    "no limit separates the right {} from the too-slow {}, which takes {:.2} times as long and \
                     should take {}; add larger or harder tests",
                    right.name,
                    slow.name,
                    slow.cpu_ms / right.cpu_ms,
                    ROOM_ABOVE_RIGHT * ROOM_BELOW_SLOW,
                ),
            ),
            _ if time_limit < self.least_seconds => (
                WarningKind::TightLimit,
                format!("the limit of {time_limit} s is under twice the time of {}", right.name),
            ),
            (_, _, Some(slow)) if Some(time_limit) > self.most_seconds => {
                (WarningKind::LooseLimit, format!("the limit of {time_limit} s could let {} through", slow.name))
            }
            _ => return None,
        };
        Some(kind.saying(message))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn advice(right_ms: f64, slow_ms: Option<f64>) -> Advice {
        let extreme = |cpu_ms| Extreme { name: format!("{cpu_ms}"), cpu_ms, stopped: false };
        Advice::between(extreme(right_ms), slow_ms.map(extreme))
    }

    #[test]
    fn suggests_the_roundest_limit_with_room_on_both_sides() {
        let cases = [(5.0, None, 1.0), (700.0, None, 2.0), (700.0, Some(2500.0), 1.5), (20.0, Some(200.0), 0.1)];
        for (right, slow, seconds) in cases {
            assert_eq!(advice(right, slow).suggested_seconds, Some(seconds));
        }
    }

    #[test]
    fn warns_of_a_limit_that_does_not_separate() {
        let kind = |right, slow, limit| advice(right, Some(slow)).warning(limit).map(|warning| warning.kind);
        assert_eq!(kind(400.0, 1100.0, 1.0), Some(WarningKind::NoLimit));
        assert_eq!(kind(400.0, 300.0, 1.0), Some(WarningKind::NoLimit));
        assert_eq!(kind(600.0, 3000.0, 1.0), Some(WarningKind::TightLimit));
        assert_eq!(kind(100.0, 1200.0, 1.0), Some(WarningKind::LooseLimit));
        assert_eq!(kind(100.0, 3000.0, 1.0), None);
    }
}
