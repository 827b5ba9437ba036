//! Says what held the rate of a search down, if it was something other than the programs' own work.

use std::time::Duration;

use crate::search::Maker;
use crate::trial::Tally;

/// Something limits the rate when it takes this share of the time, and the rate is this low on each core.
const SHARE: f64 = 0.5;
const SLOW_CASE: Duration = Duration::from_millis(10);

pub fn limited_by(found: &Tally, maker: &Maker) -> Option<String> {
    let cases = u32::try_from(found.survey.cases()).ok().filter(|&cases| found.work > SLOW_CASE * cases)?;
    let percent =
        |time: Duration| Some(time.div_duration_f64(found.work)).filter(|&it| it > SHARE).map(|it| 100.0 * it);
    if let Some(percent) = percent(maker.time_in_validators()) {
        return Some(format!("the validator took {percent:.0}% of the time"));
    }
    let start = found.quickest.filter(|&quickest| quickest > SLOW_CASE)?;
    let percent = percent(start * cases)?;
    Some(format!("the programs take {} ms to start, which was {percent:.0}% of the time", start.as_millis()))
}
