//! Makes a counterexample as small as it can, and makes sure of it.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use duipai_generators::Input;

use super::duel::{Counterexample, Duel};
use super::source::Source;
use crate::process::{Runner, Start};
use crate::verdict::Verdict;

/// Without a format, the search goes on for this many cases or this long.
const FURTHER_CASES: u64 = 4096;
const FURTHER_TIME: Duration = Duration::from_secs(2);
const BATCH: u64 = 16;

pub struct Reduced {
    pub counterexample: Counterexample,
    /// The size of the input that was found first.
    pub original_size: u64,
    /// Whether shrinking ran to its end, with a format and within its time.
    pub is_minimal: bool,
    /// Whether the solution's result differs between runs on this input.
    pub varies: bool,
}

/// How long a search for a smaller input may take, by default.
pub fn usual_time(verdict: Verdict) -> Duration {
    // Every step toward a smaller timeout waits for the limit, and gains little.
    Duration::from_secs(if verdict == Verdict::Tle { 8 } else { 60 })
}

/// `next_index` is the first case of `source` that the search did not get to.
pub fn reduce(
    duel: &Duel,
    source: Option<&Source>,
    found: Counterexample,
    next_index: u64,
    time: Duration,
) -> Result<Reduced> {
    let harness = duel.judge().harness;
    let original_size = found.input.size;
    let mut varied = false;
    let is_minimal = loop {
        let (smaller, is_minimal) = match (source, &found.input.parsed) {
            (Some(source), Some(parsed)) => {
                harness.with_runner(|runner| shrink(duel, source, runner, parsed, &found, time))?
            }
            (Some(source), None) => (search_further(duel, source, &found, next_index, time.min(FURTHER_TIME))?, false),
            (None, _) => (None, false),
        };
        let Some(smaller) = smaller else { break is_minimal };
        if let (Some(attempt), varies) = harness.with_runner(|runner| duel.confirm(runner, &smaller))? {
            let counterexample = Counterexample { attempt, ..smaller };
            return Ok(Reduced { counterexample, original_size, is_minimal, varies });
        }
        // A forked run can fail a little sooner, as Python's does at its recursion limit.
        if smaller.attempt.outcome.start == Start::Cold || smaller.attempt.verdict == Verdict::Tle {
            varied = true;
            break false;
        }
        duel.distrust_forking();
    };
    // It failed in a fresh process when it was found, so it stands even if it now passes.
    let (_, varies) = harness.with_runner(|runner| duel.confirm(runner, &found))?;
    Ok(Reduced { counterexample: found, original_size, is_minimal, varies: varies || varied })
}

fn shrink(
    duel: &Duel,
    source: &Source,
    runner: &mut Runner,
    parsed: &Input,
    found: &Counterexample,
    time: Duration,
) -> Result<(Option<Counterexample>, bool)> {
    let Some(format) = &source.validation.format else { return Ok((None, false)) };
    let (harness, started) = (duel.judge().harness, Instant::now());
    let (mut best, mut ending) = (None, Ok(true));
    let mut probe = |input: &Input| match source.validation.consult_validators(runner, input.clone().into())? {
        Ok(valid) => duel.fails_like(runner, &valid, &found.attempt),
        Err(_) => Ok(None),
    };
    format.shrink(parsed.clone(), |input| {
        harness.progress("shrinking", started.elapsed().as_millis() as u64, time.as_millis() as u64);
        match (started.elapsed() < time).then(|| probe(input)) {
            Some(Ok(None)) => return ControlFlow::Continue(false),
            Some(Ok(smaller)) => {
                best = smaller;
                return ControlFlow::Continue(true);
            }
            Some(Err(error)) => ending = Err(error),
            None => ending = Ok(false),
        }
        ControlFlow::Break(())
    });
    harness.progress("shrinking", 1, 1);
    Ok((best, ending?))
}

/// Only a generator knows what is valid, so this is the shortest of its inputs that fails alike.
fn search_further(
    duel: &Duel,
    source: &Source,
    found: &Counterexample,
    next_index: u64,
    time: Duration,
) -> Result<Option<Counterexample>> {
    let (harness, started) = (duel.judge().harness, Instant::now());
    let mut best: Option<Counterexample> = None;
    for first in
        (next_index..next_index + FURTHER_CASES).step_by(BATCH as usize).take_while(|_| started.elapsed() < time)
    {
        let to_beat = best.as_ref().unwrap_or(found).input.text.len();
        let failures =
            harness.map("looking for a smaller one", &Vec::from_iter(first..first + BATCH), |runner, &index| {
                match source.case(runner, index)?.filter(|input| input.text.len() < to_beat && started.elapsed() < time)
                {
                    Some(input) => duel.fails_like(runner, &input, &found.attempt),
                    None => Ok(None),
                }
            })?;
        best = failures.into_iter().flatten().min_by_key(|failure| failure.input.text.len()).or(best);
    }
    Ok(best)
}
