//! A solution and its reference, on one input at a time.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Result, bail};

use crate::blob::Blob;
use crate::judge::{Attempt, Evidence, Expect, Judge, Valid};
use crate::process::{Runner, Start};
use crate::program::Program;
use crate::text;
use crate::verdict::Verdict;

/// A tight limit is meant for the solution, not for a brute force.
const LEAST_REFERENCE_TIME: Duration = Duration::from_secs(1);
/// How many fresh runs look for an answer that varies.
const CONFIRMATIONS: usize = 5;
/// While shrinking, a run must pass the time limit by this factor, so that the result does so reliably.
const CLEARLY_TOO_SLOW: f64 = 1.5;

pub struct Duel<'a> {
    judge: Judge<'a>,
    reference_judge: Judge<'a>,
    shrinking_judge: Judge<'a>,
    solution: &'a Program,
    reference: Option<&'a Program>,
    wavered: AtomicBool,
}

pub struct Counterexample {
    pub input: Valid,
    pub answer: Option<Blob>,
    pub attempt: Attempt,
}

pub enum Round {
    /// With the answer, or the solution's output where there is no reference.
    Passed(Blob),
    Failed(Box<Counterexample>),
    ReferenceFailed(Box<Attempt>),
}

impl<'a> Duel<'a> {
    pub fn new(judge: &Judge<'a>, solution: &'a Program, reference: Option<&'a Program>) -> Self {
        let (mut reference_judge, mut shrinking_judge) = (judge.clone(), judge.clone());
        reference_judge.limits.cpu = judge.limits.cpu.max(LEAST_REFERENCE_TIME);
        shrinking_judge.limits.cpu = judge.limits.cpu.mul_f64(CLEARLY_TOO_SLOW);
        Self {
            judge: judge.clone(),
            reference_judge,
            shrinking_judge,
            solution,
            reference,
            wavered: AtomicBool::new(false),
        }
    }

    pub fn judge(&self) -> &Judge<'a> {
        &self.judge
    }

    /// Whether the solution once failed when forked, and passed the same input in a fresh process.
    pub fn wavered(&self) -> bool {
        self.wavered.load(Relaxed)
    }

    pub fn distrust_forking(&self) {
        self.wavered.store(true, Relaxed);
    }

    /// Once it has wavered it runs cold, so that its next failure counts.
    fn start(&self) -> Start {
        if self.wavered() { Start::Cold } else { Start::Warm }
    }

    pub fn play(&self, runner: &mut Runner, input: &Valid) -> Result<Round> {
        let mut answer = None;
        if let Some(reference) = self.reference {
            let attempt =
                self.reference_judge.attempt(runner, reference, &input.text, Expect::Anything, Start::Warm)?;
            if !attempt.passed() {
                return Ok(Round::ReferenceFailed(Box::new(attempt)));
            }
            answer = Some(attempt.outcome.output);
        }
        let attempt = self.judge.attempt(runner, self.solution, &input.text, expect(&answer), self.start())?;
        self.wavered.fetch_or(attempt.wavered, Relaxed);
        Ok(match attempt.passed() {
            true => Round::Passed(answer.unwrap_or(attempt.outcome.output)),
            false => Round::Failed(Box::new(Counterexample { input: input.clone(), answer, attempt })),
        })
    }

    /// Whether `input` fails in the same way as `known`, on one quick run of each side.
    pub fn fails_like(&self, runner: &mut Runner, input: &Valid, known: &Attempt) -> Result<Option<Counterexample>> {
        let mut answer = None;
        if let Some(reference) = self.reference {
            let attempt = self.reference_judge.probe(runner, reference, &input.text, Expect::Anything, Start::Warm)?;
            if !attempt.passed() {
                return Ok(None);
            }
            answer = Some(attempt.outcome.output);
        }
        let judge = if known.verdict == Verdict::Tle { &self.shrinking_judge } else { &self.judge };
        let attempt = judge.probe(runner, self.solution, &input.text, expect(&answer), self.start())?;
        let is_alike = attempt.verdict == known.verdict && attempt.outcome.ending == known.outcome.ending;
        Ok(is_alike.then(|| Counterexample { input: input.clone(), answer, attempt }))
    }

    /// Runs both sides again in fresh processes. Returns the solution's failure, if it fails
    /// again, and whether its result varies from run to run.
    pub fn confirm(&self, runner: &mut Runner, found: &Counterexample) -> Result<(Option<Attempt>, bool)> {
        let input = &found.input.text;
        if let (Some(reference), Some(answer)) = (self.reference, &found.answer) {
            let again = self.reference_judge.attempt(runner, reference, input, Expect::Answer(answer), Start::Cold)?;
            if matches!(again.verdict, Verdict::Wa | Verdict::Re) {
                let fault = if self.judge.checker.is_some() { "is rejected" } else { "varies between runs" };
                bail!(
                    "the answer of the reference {} {fault}: {}",
                    reference.name,
                    Evidence::of(&again, input, Some(answer))
                );
            }
        }
        let (mut failure, mut varies) = (None, false);
        let is_quick = matches!(found.attempt.verdict, Verdict::Wa | Verdict::Re);
        for _ in 0..if is_quick { CONFIRMATIONS } else { 1 } {
            let attempt = self.judge.attempt(runner, self.solution, input, expect(&found.answer), Start::Cold)?;
            varies |= attempt.verdict != found.attempt.verdict
                || (is_quick && attempt.outcome.output.sha256()? != found.attempt.outcome.output.sha256()?);
            failure = failure.or((!attempt.passed()).then_some(attempt));
        }
        Ok((failure, varies))
    }

    /// The error for a reference that failed where it had to work.
    pub fn broken_reference(&self, attempt: &Attempt, input: &Valid) -> anyhow::Error {
        let name = self.reference.map_or("", |reference| &reference.name);
        let stderr = Some(text::last_lines(&attempt.outcome.stderr, 12)).filter(|text| !text.is_empty());
        let stderr = stderr.map(|text| text::block("stderr", &text)).unwrap_or_default();
        let input = text::block("input", &text::excerpt(&input.text));
        anyhow::anyhow!("the reference {name} gets {}: it {}{input}{stderr}", attempt.verdict, attempt.reason)
    }
}

fn expect(answer: &Option<Blob>) -> Expect<'_> {
    answer.as_ref().map_or(Expect::Plausible, Expect::Answer)
}
