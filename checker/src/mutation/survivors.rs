//! Stresses the mutants that pass the tests. They share their cases, so each is drawn and answered once.

use std::collections::HashSet;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::mutant::{Decision, Mutant, Survivor, TestsResult};
use super::result::{Miss, MutantStatus, UndecidedReason};
use crate::inputs::{Case, Validation};
use crate::judging::{Expect, Judge};
use crate::problem::Problem;
use crate::process::{Runner, Start};
use crate::search::{Maker, Plan, Proposal, Ran, Seen};
use crate::text::counted;
use crate::trial::suite::Test;
use crate::trial::{Budget, Finding, Reference, Shrinker, Trial, Workers, search};
use crate::verdict::Verdict;
use crate::warning::{Doubted, WarningKind};

/// The first batch spans all sizes. It is run in several parts, so that slow mutants all get a share of it.
const FIRST_BATCH: u64 = 64;
const FIRST_BATCH_PARTS: usize = 4;
const MAX_BATCH: u64 = 256;
const SHRINKING: Range<Duration> = Duration::from_secs(1)..Duration::from_secs(8);

pub struct SurvivorSearch<'a> {
    pub judge: &'a Judge<'a>,
    pub problem: &'a Problem,
    pub tests: &'a [Test],
    pub validation: &'a Validation,
    /// `None` where nothing says what the inputs are.
    pub fresh: Option<(&'a Maker<'a>, Mutex<Plan>)>,
    pub reference: &'a Reference<'a>,
    pub cases: u64,
    pub deadline: Instant,
    /// Where the inputs that it finds are kept.
    pub folder: PathBuf,
}

/// A survivor, and how many further cases it has passed.
type Alive<'a> = (Survivor<'a>, u64);

impl<'a> SurvivorSearch<'a> {
    /// Adds to `decided` as it goes, so that an interrupt loses nothing.
    pub fn run(&self, survivors: Vec<Survivor<'a>>, decided: &mut Vec<(Mutant<'a>, Decision)>) -> Result<()> {
        let mut seen = self.tests.iter().map(|test| test.input.sha256()).collect::<Result<HashSet<_>, _>>()?;
        let mut alive: Vec<Alive> = survivors.into_iter().map(|survivor| (survivor, 0)).collect();
        let mut next = 0;
        while let Some((maker, plan)) = &self.fresh
            && next < self.cases
            && !alive.is_empty()
            && !self.is_late()
        {
            if next == 0 {
                let (survivors, seconds) = (counted(alive.len(), "survivor"), self.time_left().as_secs_f64());
                self.judge.harness.note(&format!("stressing {survivors}, with {seconds:.0} s left"));
            }
            let end = self.cases.min(next + next.clamp(FIRST_BATCH, MAX_BATCH));
            let batch = self.batch(maker, &mut plan.lock().unwrap(), end - next, &mut seen)?;
            let parts = if next == 0 { FIRST_BATCH_PARTS } else { 1 };
            for part in 0..parts {
                // The first part ends with the longest case.
                let mut cases: Vec<_> = batch.iter().rev().skip(part).step_by(parts).cloned().collect();
                cases.reverse();
                let step = format!("stressing {}, case {next} of {}", counted(alive.len(), "survivor"), self.cases);
                decided.extend(self.stress_all(&step, &mut alive, &cases, &batch)?);
            }
            next = end;
        }
        for (survivor, cases) in alive {
            // With time to spare and no case run, the tests already hold every input that was drawn.
            let is_unstressed = cases == 0 && (self.fresh.is_none() || self.is_late());
            let doubt = if is_unstressed { UndecidedReason::Unstressed } else { UndecidedReason::Unbroken };
            decided.push((survivor.mutant, Decision::undecided(doubt, cases)));
        }
        Ok(())
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    fn is_late(&self) -> bool {
        self.time_left().is_zero()
    }

    /// The valid inputs among these that are new and that the reference answers in time, the shortest first.
    fn batch(&self, maker: &Maker, plan: &mut Plan, count: u64, seen: &mut HashSet<String>) -> Result<Vec<Case>> {
        let harness = self.judge.harness;
        let proposals: Vec<Proposal> = (0..count).map_while(|_| plan.propose()).collect();
        let drawn = harness.map("drawing cases", &proposals, |runner, proposal| {
            let made = if self.is_late() { None } else { maker.make(runner, proposal)?.ok() };
            made.map(|made| Ok((made.case.input.sha256()?, made.case))).transpose()
        })?;
        let new = |drawn: Option<(String, Case)>| drawn.and_then(|(hash, case)| seen.insert(hash).then_some(case));
        let answered = self.answered(&drawn.into_iter().map(new).collect::<Vec<_>>())?;
        for (proposal, case) in proposals.iter().zip(&answered) {
            let ran = case.as_ref().and_then(|case| Some(Ran::untimed(case, case.answer.as_ref()?)));
            plan.observe(proposal, ran.map_or(Seen::Nothing, Seen::Ran), Duration::ZERO);
        }
        let mut cases: Vec<_> = answered.into_iter().flatten().collect();
        cases.sort_by_key(|case| case.input.len());
        Ok(cases)
    }

    fn answered(&self, cases: &[Option<Case>]) -> Result<Vec<Option<Case>>> {
        let harness = self.judge.harness;
        let options = self.reference.options.starting(Start::Warm);
        harness.map("answering cases", cases, |runner, case| {
            let Some(case) = case.as_ref().filter(|_| !self.is_late()) else { return Ok(None) };
            match self.reference.answer(runner, &case.input, Expect::Plausible, options)? {
                Ok(answer) => Ok(Some(case.clone().with_answer(answer))),
                Err(failure) if failure.is_declined => Ok(None),
                Err(failure) if failure.is_too_costly() => {
                    harness.note(&format!(
                        "the reference gets {} on some valid inputs, which are left out",
                        failure.verdict
                    ));
                    Ok(None)
                }
                Err(failure) => Err(failure.into_error("on a valid input")),
            }
        })
    }

    /// Runs `cases`, which are part of `batch`, and takes the survivors that they decide out of `alive`.
    fn stress_all(
        &self,
        step: &str,
        alive: &mut Vec<Alive<'a>>,
        cases: &[Case],
        batch: &[Case],
    ) -> Result<Vec<(Mutant<'a>, Decision)>> {
        let harness = self.judge.harness;
        let share_of_time = harness.jobs as f64 / (2 * alive.len().max(1)) as f64;
        let results = harness.map(step, alive, |runner, (survivor, passed)| {
            let mut passed = *passed;
            let decision = match self.stress(runner, survivor, cases, batch, &mut passed, share_of_time) {
                Ok(decision) => decision,
                Err(error) => Some(Decision::unjudged(self.judge, error, passed)?),
            };
            Ok((decision, passed))
        })?;
        let mut decided = Vec::new();
        for ((survivor, _), (decision, passed)) in std::mem::take(alive).into_iter().zip(results) {
            match decision {
                Some(decision) => decided.push((survivor.mutant, decision)),
                None => alive.push((survivor, passed)),
            }
        }
        Ok(decided)
    }

    /// `None` while it passes `cases`, which are counted in `passed`.
    fn stress(
        &self,
        runner: &mut Runner,
        survivor: &Survivor,
        cases: &[Case],
        batch: &[Case],
        passed: &mut u64,
        share_of_time: f64,
    ) -> Result<Option<Decision>> {
        let options = survivor.mutant.original.mutant_options.without_rechecks();
        let trial = Trial::new(self.judge, &survivor.copy.program, Some(self.reference)).with_options(options);
        let mut first_finding = |cases: Vec<Case>| -> Result<Option<Finding>> {
            if self.is_late() {
                return Ok(None);
            }
            let budget = Budget { time: Some(self.time_left()), ..Budget::UNLIMITED };
            let found = search(&trial, Workers::One(runner), &cases, None, None, budget)?;
            *passed += found.survey.cases();
            Ok(found.finding)
        };
        let Some(finding) = first_finding(cases.to_vec())? else { return Ok(None) };
        let shorter = batch.iter().take_while(|case| case.input.len() < finding.case.input.len());
        let is_whole_batch = cases.len() == batch.len();
        let finding =
            if is_whole_batch { finding } else { first_finding(shorter.cloned().collect())?.unwrap_or(finding) };
        let time = self.time_left().mul_f64(share_of_time).clamp(SHRINKING.start, SHRINKING.end);
        match self.shrink_to_sure_failure(runner, &trial, finding, time)? {
            Some((finding, is_minimal)) => {
                self.rule_out_other_causes(runner, survivor, finding, is_minimal, *passed).map(Some)
            }
            None => Ok(Some(Decision::undecided(UndecidedReason::Varies, *passed))),
        }
    }

    /// The shrunk finding, or else the first one, if it fails in every new process; and whether it is minimal.
    fn shrink_to_sure_failure(
        &self,
        runner: &mut Runner,
        trial: &Trial,
        finding: Finding,
        time: Duration,
    ) -> Result<Option<(Finding, bool)>> {
        // Without a format, the batch has already been searched for the shortest.
        let shrunk = Shrinker {
            trial,
            validation: self.validation,
            further: None,
            habits: None,
            sanitized_reference: None,
            time,
        }
        .shrink(finding.clone())?;
        for (finding, is_minimal) in [(shrunk.finding, shrunk.is_minimal), (finding, false)] {
            let confirmation = trial.confirm_beyond_noise(runner, &finding)?;
            if let (Some(attempt), false) = (confirmation.failure, confirmation.ever_passed) {
                return Ok(Some((Finding { attempt, ..finding }, is_minimal)));
            }
        }
        Ok(None)
    }

    /// The mutant is missed only if nothing but a gap in the tests explains the finding.
    fn rule_out_other_causes(
        &self,
        runner: &mut Runner,
        survivor: &Survivor,
        finding: Finding,
        is_minimal: bool,
        cases: u64,
    ) -> Result<Decision> {
        let saved = finding.save(&self.folder)?;
        if let Some(disagreement) = self.disagreement(runner, survivor, &finding.case)? {
            let warning = WarningKind::Disputed
                .doubting(Doubted::Either, format!("{disagreement} on the valid input {}", saved.input_file));
            return Ok(Decision { warning: Some(warning), ..Decision::undecided(UndecidedReason::Disputed, cases) });
        }
        // It passed the tests forked and with time to spare, which is not how a judge runs it.
        let may_fail_on_a_judge =
            survivor.copy.program.cold_because.is_none() || finding.attempt.verdict == Verdict::Tle;
        if may_fail_on_a_judge
            && let TestsResult::Decided(decision) =
                survivor.run_tests(runner, self.tests, self.judge.options(), None)?
        {
            return Ok(decision);
        }
        let miss = Miss {
            verdict: finding.attempt.verdict,
            input_file: saved.input_file,
            answer_file: saved.answer_file.unwrap_or_default(),
            size: finding.case.size,
            is_minimal,
            evidence: finding.evidence(self.judge.harness, self.problem),
            case: finding.case,
        };
        Ok(MutantStatus::Missed(Box::new(miss)).into())
    }

    /// How the unchanged solution or the brute force fails this case, if one does.
    fn disagreement(&self, runner: &mut Runner, survivor: &Survivor, case: &Case) -> Result<Option<String>> {
        let mut right_programs = vec![survivor.mutant.original.unchanged.program.clone()];
        for listed in self.problem.manifest.solutions.iter().filter(|listed| listed.is_right()) {
            if listed.max_size.is_some_and(|most| case.size <= most) {
                let path = self.problem.locate(&listed.path);
                right_programs.extend(self.judge.harness.toolchain.build(runner, &path, &self.problem.recipe())?);
            }
        }
        for (index, program) in right_programs.iter().enumerate() {
            let attempt =
                self.judge.run(runner, program, &case.input, case.answer.as_ref().into(), self.judge.options())?;
            // A brute force that gives out has not disagreed.
            if attempt.verdict == Verdict::Wa || (index == 0 && !attempt.passed()) {
                return Ok(Some(format!("{} gets {} against the reference", program.name, attempt.verdict)));
            }
        }
        Ok(None)
    }
}
