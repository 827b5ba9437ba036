//! Draws from a format without ever taking long.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use duipai_generators::{Format, Input};

use crate::process;
use crate::warning::{Warning, WarningKind};

/// The time for one draw: this share of the search's time, within these bounds.
const SHARE_FOR_A_DRAW: u32 = 5;
const DRAW_TIME: RangeInclusive<Duration> = Duration::from_millis(250)..=Duration::from_secs(2);
/// The first slow draw may have been linear and only a little too slow. After another, the size is cut to its root.
const FIRST_CUT: u64 = 10;

/// Remembers the size at which a draw was too slow, and stays well below it.
pub struct Drawing {
    max_size: AtomicU64,
    /// An ordinary draw of the greatest size takes a small part of this.
    max_time: Duration,
}

impl Drawing {
    /// `time` is that of the whole search, if it has one.
    pub fn within(time: Option<Duration>) -> Self {
        let max_time = time.map_or(Duration::MAX, |time| time / SHARE_FOR_A_DRAW);
        Self { max_size: u64::MAX.into(), max_time: max_time.clamp(*DRAW_TIME.start(), *DRAW_TIME.end()) }
    }

    pub fn draw(&self, format: &Format, seed: u64, size: u64) -> Input {
        let size = size.min(self.max_size.load(Relaxed));
        format.draw_unless(seed, size, &self.deadline()).unwrap_or_else(|| {
            let size = size.min(*format.sizes().end());
            let is_first = self.max_size.load(Relaxed) == u64::MAX;
            self.max_size.fetch_min(size.isqrt().max(if is_first { size / FIRST_CUT } else { 0 }), Relaxed);
            format.draw(seed, 0)
        })
    }

    pub fn draw_uniform(&self, format: &Format, seed: u64, size: u64) -> Option<Input> {
        format.draw_uniform(seed, size.min(self.max_size.load(Relaxed)), &self.deadline())
    }

    pub fn draw_tiny(&self, format: &Format, seed: u64, size: u64, great: Option<usize>) -> Option<Input> {
        format.draw_tiny(seed, size.min(self.max_size.load(Relaxed)), great, &self.deadline())
    }

    pub fn draw_extreme(&self, format: &Format, seed: u64, size: u64) -> Option<Input> {
        format.draw_extreme(seed, size.min(self.max_size.load(Relaxed)), &self.deadline())
    }

    pub fn warning(&self) -> Option<Warning> {
        let max_size = Some(self.max_size.load(Relaxed)).filter(|&size| size < u64::MAX)?;
        Some(WarningKind::SlowDrawing.saying(format!(
            "few values meet the format's conditions, so large inputs took too long to draw; \
             from then on none was above size {max_size}. Write a generator for larger ones"
        )))
    }

    /// Tells whether a draw that starts now has to stop.
    pub fn deadline(&self) -> impl Fn() -> bool + use<> {
        let (started, max_time) = (Instant::now(), self.max_time);
        move || started.elapsed() > max_time || process::is_interrupted()
    }
}
