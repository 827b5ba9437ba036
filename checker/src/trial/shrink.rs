//! Makes a finding as small as it can, and makes sure of it.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use duipai_generators::{Format, Input};

use super::confirm::Confirmation;
use super::finding::Finding;
use super::in_order::{Workers, run_in_order, unless_interrupted};
use super::likeness::Likeness;
use super::pair::{CaseResult, Trial};
use crate::deadline::Deadline;
use crate::inputs::{Case, Habits, Validation};
use crate::process::{self, Runner};
use crate::program::Program;
use crate::search::Further;
use crate::verdict::Verdict;

/// Without a format, the search goes on for this many cases or this long.
const FURTHER_CASES: usize = 4096;
const FURTHER_TIME: Duration = Duration::from_secs(2);
/// A result is proved minimal only if no more inputs than this are simpler, and they run within this time.
const MAX_SIMPLER_INPUTS: usize = 2000;
const PROOF_TIME: Duration = Duration::from_millis(500);
const PACE_SETTERS: u32 = 8;

pub struct Shrinker<'a> {
    pub trial: &'a Trial<'a>,
    /// Its format offers the smaller inputs, and its validators may refuse them.
    pub validation: &'a Validation,
    /// Where to look for shorter inputs without a format.
    pub further: Option<&'a Further<'a>>,
    /// Where nothing vouches for the inputs: a smaller one may lack no more of these.
    pub habits: Option<&'a Habits<'a>>,
    /// Where the reference has undefined behaviour on some inputs: a smaller one must be clean in this build of it.
    pub sanitized_reference: Option<&'a Program>,
    pub time: Duration,
}

pub struct Shrunk {
    pub finding: Finding,
    /// The size of the input that was found first.
    pub original_size: u64,
    /// Whether shrinking ran to its end, with a format and within its time.
    pub is_complete: bool,
    /// Whether every simpler input was tried, and none fails in the same way.
    pub is_minimal: bool,
    /// Whether the solution's result differs between runs on this input.
    pub varies: bool,
    /// Whether it passed on this input when it ran again.
    pub ever_passed: bool,
}

impl Shrunk {
    pub fn as_found(finding: Finding) -> Self {
        let original_size = finding.case.size;
        Self { finding, original_size, is_complete: false, is_minimal: false, varies: false, ever_passed: false }
    }
}

#[derive(Default)]
struct Smaller {
    best: Option<Finding>,
    is_complete: bool,
    is_minimal: bool,
}

pub fn default_shrink_time(verdict: Verdict) -> Duration {
    // Every step toward a smaller timeout waits for the limit, and gains little.
    Duration::from_secs(if verdict == Verdict::Tle { 8 } else { 60 })
}

impl Shrinker<'_> {
    /// After an interrupt, the result is the smallest failure so far.
    pub fn shrink(&self, found: Finding) -> Result<Shrunk> {
        let harness = self.trial.judge.harness;
        let confirm =
            |finding: &Finding| unless_interrupted(harness.with_runner(|runner| self.trial.confirm(runner, finding)));
        let original_size = found.case.size;
        let deadline = Deadline::after(self.time);
        let mut likeness = Likeness::to(&found, self.trial)?;
        let (is_complete, is_minimal) = loop {
            let Smaller { best, is_complete, is_minimal } = self.find_smaller(&likeness, deadline)?;
            let Some(smaller) = best else { break (is_complete, is_minimal) };
            // Past its reach the reference is slow to say nothing, so it is asked at every step only once it has declined.
            if !likeness.may_be_declined && self.is_declined(&smaller)? {
                likeness.may_be_declined = true;
                continue;
            }
            let Some(Confirmation { failure, varies, ever_passed }) = confirm(&smaller)? else {
                return Ok(Shrunk { original_size, ..Shrunk::as_found(smaller) });
            };
            if let Some(attempt) = failure {
                let finding = Finding { attempt, ..smaller };
                return Ok(Shrunk { finding, original_size, is_complete, is_minimal, varies, ever_passed });
            }
            if smaller.is_cold() || smaller.attempt.verdict == Verdict::Tle {
                break (false, false);
            }
            if !found.is_cold() && confirm(&found)?.is_none_or(|it| it.failure.is_none()) {
                break (false, false);
            }
            // A forked run can fail a little sooner, as Python's does at its recursion limit.
            self.trial.stop_forking();
        };
        // If it failed in a new process when it was found, it is shown even if it now passes.
        let Confirmation { failure, varies, ever_passed } = confirm(&found)?.unwrap_or_default();
        let found = match failure.filter(|_| !found.is_cold()) {
            Some(attempt) => Finding { attempt, ..found },
            None => found,
        };
        Ok(Shrunk { is_complete, is_minimal, varies, ever_passed, ..Shrunk::as_found(found) })
    }

    fn is_declined(&self, finding: &Finding) -> Result<bool> {
        let refusal = self.trial.judge.harness.with_runner(|runner| self.trial.refusal_of(runner, finding));
        Ok(unless_interrupted(refusal)?.flatten().is_some())
    }

    fn find_smaller(&self, found: &Likeness, deadline: Deadline) -> Result<Smaller> {
        let harness = self.trial.judge.harness;
        match (&self.validation.format, &found.known.case.parsed, self.further) {
            _ if deadline.has_passed() => Ok(Smaller::default()),
            (Some(format), Some(parsed), _) => harness.with_runner(|runner| {
                let smaller = self.by_format(runner, format, parsed, found, deadline)?;
                if !smaller.is_complete {
                    return Ok(smaller);
                }
                let best = smaller.best.as_ref().unwrap_or(found.known);
                Ok(match unless_interrupted(self.by_enumerating(runner, format, best, found))?.flatten() {
                    Some(minimal) => Smaller { best: minimal.best.or(smaller.best), ..minimal },
                    None => smaller,
                })
            }),
            (_, _, Some(further)) => self.by_searching(further, found),
            (_, _, None) => Ok(Smaller::default()),
        }
    }

    fn fails_alike(&self, runner: &mut Runner, case: &Case, found: &Likeness) -> Result<Option<Finding>> {
        match self.trial.run_like(runner, case, found.known)? {
            CaseResult::Failed(finding) if self.counts(runner, &finding, found)? => Ok(Some(*finding)),
            _ => Ok(None),
        }
    }

    fn counts(&self, runner: &mut Runner, finding: &Finding, found: &Likeness) -> Result<bool> {
        let is_odder = |it: &Habits| it.broken_by_answer(&finding.case) > it.broken_by_answer(&found.known.case);
        if self.habits.is_some_and(is_odder) {
            return Ok(false);
        }
        Ok(match (found.holds_for(finding)?, self.sanitized_reference) {
            (true, _) if found.may_be_declined => self.trial.refusal_of(runner, finding)?.is_none(),
            (true, Some(sanitized)) => self.trial.fault_of_reference(runner, sanitized, &finding.case)?.is_none(),
            (is_alike, _) => is_alike,
        })
    }

    /// The case of an input that the validators accept, and that is as much like the samples as `best`.
    fn candidate(&self, runner: &mut Runner, input: Input, best: &Finding) -> Result<Option<Case>> {
        let case = Case::from(input);
        if self.habits.is_some_and(|habits| habits.broken_by(&case) > habits.broken_by(&best.case)) {
            return Ok(None);
        }
        Ok(self.validation.consult_validators(runner, case)?.ok())
    }

    /// Tries every input that is simpler than `best`; the first to fail is minimal. `None` if they are too many.
    fn by_enumerating(
        &self,
        runner: &mut Runner,
        format: &Format,
        best: &Finding,
        found: &Likeness,
    ) -> Result<Option<Smaller>> {
        let deadline = Instant::now() + PROOF_TIME;
        let simpler = best.case.parsed.as_ref().and_then(|parsed| inputs_before(format, parsed, deadline));
        let Some(simpler) = simpler else { return Ok(None) };
        // An input that is unlike the samples may be valid all the same, and an unsound answer may be right.
        let is_minimal = self.habits.is_none() && self.sanitized_reference.is_none();
        let ending = |best| Some(Smaller { best, is_complete: true, is_minimal });
        let (started, count) = (Instant::now(), simpler.len() as u32);
        for (tried, input) in (0..).zip(simpler) {
            // After the first few, their pace tells whether all of them can run in time.
            if Instant::now() > deadline || (tried >= PACE_SETTERS && started.elapsed() / tried * count > PROOF_TIME) {
                return Ok(None);
            }
            let Some(case) = self.candidate(runner, input, best)? else { continue };
            match self.trial.run_like(runner, &case, found.known)? {
                CaseResult::Failed(finding) if self.counts(runner, &finding, found)? => {
                    return Ok(ending(Some(*finding)));
                }
                CaseResult::Unanswered(failure) if !failure.is_declined => return Ok(None),
                _ => {}
            }
        }
        Ok(ending(None))
    }

    fn by_format(
        &self,
        runner: &mut Runner,
        format: &Format,
        parsed: &Input,
        found: &Likeness,
        deadline: Deadline,
    ) -> Result<Smaller> {
        let (harness, started) = (self.trial.judge.harness, Instant::now());
        let mut try_input = |input: &Input, best: &Finding| match self.candidate(runner, input.clone(), best)? {
            Some(case) => self.fails_alike(runner, &case, found),
            None => Ok(None),
        };
        harness.preview(&found.known.preview());
        let mut best = None;
        let mut is_complete = Ok(true);
        format.shrink(parsed.clone(), |input| {
            harness.progress("shrinking", started.elapsed().as_millis() as u64, self.time.as_millis() as u64);
            if deadline.has_passed() || process::is_interrupted() {
                is_complete = Ok(false);
                return ControlFlow::Break(());
            }
            match try_input(input, best.as_ref().unwrap_or(found.known)) {
                Ok(None) => ControlFlow::Continue(false),
                Ok(Some(finding)) => {
                    harness.preview(&finding.preview());
                    best = Some(finding);
                    ControlFlow::Continue(true)
                }
                Err(error) => {
                    is_complete = Err(error);
                    ControlFlow::Break(())
                }
            }
        });
        harness.progress("shrinking", 1, 1);
        Ok(Smaller { best, is_complete: unless_interrupted(is_complete)? == Some(true), is_minimal: false })
    }

    /// Only a generator knows what is valid, so this is the shortest of its inputs that fails alike.
    fn by_searching(&self, further: &Further, found: &Likeness) -> Result<Smaller> {
        let deadline = Instant::now() + self.time.min(FURTHER_TIME);
        let proposals =
            further.proposals(FURTHER_CASES, found.known.case.size).take_while(|_| Instant::now() < deadline);
        let shortest = AtomicU64::new(found.known.case.input.len());
        let try_proposal = |runner: &mut Runner, proposal| match further.case(runner, &proposal)? {
            Some(case) if case.input.len() < shortest.load(Relaxed) => self.fails_alike(runner, &case, found),
            _ => Ok(None),
        };
        let mut best = None;
        let ending = run_in_order(self.trial.judge.harness, Workers::All, proposals, try_proposal, |finding| {
            if let Some(finding) = finding?.filter(|finding| finding.case.input.len() < shortest.load(Relaxed)) {
                shortest.store(finding.case.input.len(), Relaxed);
                best = Some(finding);
            }
            Ok(ControlFlow::Continue(()))
        });
        unless_interrupted(ending)?;
        Ok(Smaller { best, ..Smaller::default() })
    }
}

/// Every input that the format lists before `last`, or `None` if they are too many.
fn inputs_before(format: &Format, last: &Input, deadline: Instant) -> Option<Vec<Input>> {
    let mut inputs = Vec::new();
    let mut listing = format.enumerate(last.size());
    while inputs.len() <= MAX_SIMPLER_INPUTS && Instant::now() < deadline {
        let input = listing.next()?;
        if input.text() == last.text() {
            return listing.is_complete().then_some(inputs);
        }
        inputs.push(input);
    }
    None
}
