//! Stresses the mutants that pass the tests. They share their cases, so each is drawn and answered once.

use std::collections::HashSet;
use std::ops::Range;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::mutant::{Mutant, Ruling, Sitting, Survivor};
use super::result::{Doubt, Fate, Miss};
use crate::blob::Blob;
use crate::judge::{Attempt, Evidence, Expect, Judge, Valid};
use crate::problem::{Problem, stored};
use crate::process::{Runner, Start};
use crate::program::Program;
use crate::stress::{Counterexample, Duel, Source, reduce};
use crate::suite::Test;
use crate::survey::Warning;
use crate::verdict::Verdict;
use crate::{files, text};

/// The first batch spans all sizes. It is dealt in several hands, so that slow mutants all get a share of it.
const FIRST_BATCH: u64 = 64;
const FIRST_HANDS: usize = 4;
const MOST_IN_A_BATCH: u64 = 256;
const SHRINKING: Range<Duration> = Duration::from_secs(1)..Duration::from_secs(8);
/// A timeout on a new input counts only this far past the mutants' limit.
const CLEARLY_TOO_SLOW: f64 = 1.5;

pub struct Hunt<'a> {
    pub judge: &'a Judge<'a>,
    pub problem: &'a Problem,
    pub tests: &'a [Test],
    pub source: Option<&'a Source>,
    pub reference: &'a Program,
    pub cases: u64,
    pub deadline: Instant,
    /// Where the inputs that it finds are kept.
    pub folder: PathBuf,
}

struct Case {
    input: Valid,
    answer: Blob,
}

impl<'a> Hunt<'a> {
    pub fn run(&self, survivors: Vec<Survivor<'a>>) -> Result<Vec<(Mutant<'a>, Ruling)>> {
        let harness = self.judge.harness;
        let mut seen = self.tests.iter().map(|test| test.input.sha256()).collect::<Result<HashSet<_>, _>>()?;
        let mut alive: Vec<_> = survivors.into_iter().map(|survivor| (survivor, 0)).collect();
        let (mut ruled, mut next) = (Vec::new(), 0);
        while let Some(source) = self.source.filter(|_| next < self.cases && !alive.is_empty() && !self.is_late()) {
            if next == 0 {
                let (survivors, seconds) = (text::counted(alive.len(), "survivor"), self.time_left().as_secs_f64());
                harness.note(&format!("stressing {survivors}, with {seconds:.0} s left"));
            }
            let end = self.cases.min(next + next.clamp(FIRST_BATCH, MOST_IN_A_BATCH));
            let batch = self.batch(source, next..end, &mut seen)?;
            let hands = if next == 0 { FIRST_HANDS } else { 1 };
            for hand in 1..=hands {
                // The first hand ends with the longest case.
                let dealt: Vec<_> =
                    (0..batch.len()).filter(|index| (batch.len() - index) % hands == hand % hands).collect();
                let step =
                    format!("stressing {}, case {next} of {}", text::counted(alive.len(), "survivor"), self.cases);
                let results = harness.map(&step, &alive, |runner, (survivor, cases)| {
                    let mut cases = *cases;
                    let ruling = match self.pursue(runner, survivor, &batch, &dealt, &mut cases, alive.len()) {
                        Err(error) => Some(Ruling::unjudged(self.judge, error, cases)?),
                        Ok(ruling) => ruling,
                    };
                    Ok((ruling, cases))
                })?;
                for ((survivor, _), (ruling, cases)) in std::mem::take(&mut alive).into_iter().zip(results) {
                    match ruling {
                        Some(ruling) => ruled.push((survivor.mutant, ruling)),
                        None => alive.push((survivor, cases)),
                    }
                }
            }
            next = end;
        }
        for (survivor, cases) in alive {
            // With time to spare and no case run, the tests already hold every input that was drawn.
            let is_unstressed = cases == 0 && (self.source.is_none() || self.is_late());
            let doubt = if is_unstressed { Doubt::Unstressed } else { Doubt::Unbroken };
            ruled.push((survivor.mutant, Ruling::undecided(doubt, cases)));
        }
        Ok(ruled)
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    fn is_late(&self) -> bool {
        self.time_left().is_zero()
    }

    /// The valid inputs among these that are new and that the reference answers in time, the shortest first.
    fn batch(&self, source: &Source, indices: Range<u64>, seen: &mut HashSet<String>) -> Result<Vec<Case>> {
        let harness = self.judge.harness;
        let drawn = harness.map("drawing cases", &Vec::from_iter(indices), |runner, &index| {
            let input = if self.is_late() { None } else { source.case(runner, index)? };
            input.map(|input| Ok((input.text.sha256()?, input))).transpose()
        })?;
        let mut inputs: Vec<_> =
            drawn.into_iter().flatten().filter_map(|(hash, input)| seen.insert(hash).then_some(input)).collect();
        inputs.sort_by_key(|input| input.text.len());
        let answered = harness.map("answering cases", &inputs, |runner, input| {
            if self.is_late() {
                return Ok(None);
            }
            let attempt = self.judge.attempt(runner, self.reference, &input.text, Expect::Plausible, Start::Warm)?;
            match attempt.verdict {
                Verdict::Ac => return Ok(Some(Case { input: input.clone(), answer: attempt.outcome.output })),
                Verdict::Tle | Verdict::Mle => harness
                    .note(&format!("the reference gets {} on some valid inputs, which are left out", attempt.verdict)),
                _ => {
                    return Err(
                        Duel::new(self.judge, self.reference, Some(self.reference)).broken_reference(&attempt, input)
                    );
                }
            }
            Ok(None)
        })?;
        Ok(answered.into_iter().flatten().collect())
    }

    /// `None` while it passes the `dealt` cases, which are counted in `cases`.
    fn pursue(
        &self,
        runner: &mut Runner,
        survivor: &Survivor,
        batch: &[Case],
        dealt: &[usize],
        cases: &mut u64,
        rivals: usize,
    ) -> Result<Option<Ruling>> {
        let mut first_failure = |indices: &[usize]| -> Result<Option<(usize, Attempt)>> {
            for &index in indices.iter().take_while(|_| !self.is_late()) {
                let (Case { input, answer }, judge) = (&batch[index], &survivor.mutant.subject.judge);
                let attempt =
                    judge.probe(runner, &survivor.variant.program, &input.text, Expect::Answer(answer), Start::Warm)?;
                *cases += 1;
                if !attempt.passed() {
                    return Ok(Some((index, attempt)));
                }
            }
            Ok(None)
        };
        let Some(failure) = first_failure(dealt)? else { return Ok(None) };
        let shorter: Vec<_> = (0..failure.0).filter(|index| !dealt.contains(index)).collect();
        let (index, attempt) = first_failure(&shorter)?.unwrap_or(failure);
        let share = self
            .time_left()
            .mul_f64(self.judge.harness.jobs as f64 / (2 * rivals) as f64)
            .clamp(SHRINKING.start, SHRINKING.end);
        self.convict(runner, survivor, &batch[index], attempt, share, *cases).map(Some)
    }

    /// Shrinks the input, and rules out every other reason for the failure than a gap in the tests.
    fn convict(
        &self,
        runner: &mut Runner,
        survivor: &Survivor,
        case: &Case,
        attempt: Attempt,
        time: Duration,
        cases: u64,
    ) -> Result<Ruling> {
        let program = &survivor.variant.program;
        let duel = Duel::new(&survivor.mutant.subject.judge, program, Some(self.reference));
        let found = Counterexample { input: case.input.clone(), answer: Some(case.answer.clone()), attempt };
        // Without a format, the batch has already been searched for the shortest.
        let reduced = reduce(&duel, self.source.filter(|_| case.input.parsed.is_some()), found, 0, time)?;
        let Counterexample { input, answer, .. } = reduced.counterexample;
        let shrunk = Case { input, answer: answer.unwrap_or_default() };
        let (case, attempt, is_minimal) = match self.steady_failure(runner, survivor, &shrunk)? {
            Some(attempt) => (&shrunk, attempt, reduced.is_minimal),
            None => match self.steady_failure(runner, survivor, case)? {
                Some(attempt) => (case, attempt, false),
                None => return Ok(Ruling::undecided(Doubt::Varies, cases)),
            },
        };
        let (input, answer) = (&case.input.text, &case.answer);
        let file = stored::save(&self.folder, input, None)?;
        // The reference may have been mended since an earlier audit saved this input.
        files::write(&file.with_extension("ans"), answer)?;
        if let Some(dissent) = self.dissent(runner, survivor, case)? {
            let trouble =
                Some(Warning { kind: "disputed", message: format!("{dissent} on the valid input {}", file.display()) });
            return Ok(Ruling { trouble, ..Ruling::undecided(Doubt::Disputed, cases) });
        }
        // It passed the tests forked and with time to spare, which is not how a judge runs it.
        for (index, test) in self.tests.iter().enumerate() {
            if program.cold_because.is_some() && attempt.verdict != Verdict::Tle {
                break;
            }
            match survivor.sit(runner, self.judge, self.tests, index, Start::Cold)? {
                Sitting::Passed => {}
                Sitting::Varied => return Ok(Ruling::undecided(Doubt::Varies, cases)),
                Sitting::Failed(verdict) => return Ok(Fate::Killed { test: test.name.clone(), verdict }.into()),
            }
        }
        let miss = Miss {
            verdict: attempt.verdict,
            input_file: file.display().to_string(),
            answer_file: file.with_extension("ans").display().to_string(),
            size: case.input.size,
            is_minimal,
            evidence: Evidence::of(&attempt, input, Some(answer)).illustrated(self.judge.harness, self.problem, input),
        };
        Ok(Fate::Missed(Box::new(miss)).into())
    }

    /// Its failure, if it fails in every fresh run.
    fn steady_failure(&self, runner: &mut Runner, survivor: &Survivor, case: &Case) -> Result<Option<Attempt>> {
        let mut judge = survivor.mutant.subject.judge.clone();
        judge.limits.cpu = judge.limits.cpu.mul_f64(CLEARLY_TOO_SLOW);
        let mut run = || {
            judge.probe(runner, &survivor.variant.program, &case.input.text, Expect::Answer(&case.answer), Start::Cold)
        };
        let mut attempt = run()?;
        for _ in 0..2 * survivor.confirmations() {
            if matches!(attempt.verdict, Verdict::Wa | Verdict::Re) {
                attempt = run()?;
            }
        }
        Ok((!attempt.passed()).then_some(attempt))
    }

    /// How the unchanged solution or the brute force fails this case, if one does.
    fn dissent(&self, runner: &mut Runner, survivor: &Survivor, case: &Case) -> Result<Option<String>> {
        let mut witnesses = vec![survivor.mutant.subject.original.program.clone()];
        for listed in self.problem.manifest.solutions.iter().filter(|listed| listed.is_right()) {
            if listed.max_size.is_some_and(|most| case.input.size <= most) {
                let path = self.problem.locate(&listed.path);
                witnesses.extend(self.judge.harness.toolchain.build(runner, &path, &self.problem.recipe())?);
            }
        }
        for (index, witness) in witnesses.iter().enumerate() {
            let attempt =
                self.judge.attempt(runner, witness, &case.input.text, Expect::Answer(&case.answer), Start::Cold)?;
            // A brute force that gives out has not disagreed.
            if attempt.verdict == Verdict::Wa || (index == 0 && !attempt.passed()) {
                return Ok(Some(format!("{} gets {} against the reference", witness.name, attempt.verdict)));
            }
        }
        Ok(None)
    }
}
