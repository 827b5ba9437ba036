//! What a search has come to: its counts, its finding, and the cases that it keeps.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use duipai_generators::Format;

use super::finding::Finding;
use super::pair::{CaseResult, Trial};
use super::passed::PassedCases;
use super::reference::NoAnswer;
use super::step::{Passed, Step};
use crate::inputs::{Case, CaseDigest, Survey};
use crate::process;
use crate::search::{Bounds, Miss, Plan, Proposal, Reach};
use crate::verdict::Verdict;
use crate::warning::WarningKind;

const MAX_SKIPPED_IN_A_ROW: u64 = 20_000;
/// Without a time budget, the search gives up when so many inputs in a row were refused, over so long a time.
const HOPELESS_REFUSALS: u64 = 20;
const HOPELESS_TIME: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Tally {
    /// Of the cases that were judged in full.
    pub survey: Survey,
    pub finding: Option<Finding>,
    /// The first difference that may be a right answer too, and the number of its case. It ends no search.
    pub doubtful: Option<(Finding, u64)>,
    pub passed: PassedCases,
    /// Inputs that the reference declined or a validator refused.
    pub skipped: u64,
    /// Inputs past the reference's reach, which the solution passed alone.
    pub ran_alone: u64,
    /// How far the reference's answers went, if some input was past its reach.
    pub reach: Option<Bounds>,
    /// Whether the format has no input that was not tried.
    pub has_tried_all: bool,
    pub elapsed: Duration,
    /// The time of all steps together, and the least that one took which ran both programs.
    pub work: Duration,
    pub quickest: Option<Duration>,
    pub(super) steps: u64,
    pub(super) may_run_alone: bool,
    /// The largest case that the reference had no time for, unless the solution has since run a larger one alone.
    /// It may well be too costly for the solution too, so it waits for the end.
    yet_to_run_alone: Option<Case>,
    /// A limit that the solution passed alone. It is the finding only if no better one turns up.
    passed_limit: Option<Finding>,
    /// The latest failure of the reference, as the error to give if it never answers.
    unanswered: Option<anyhow::Error>,
    /// A crash of the reference on a large input. It is an error unless the solution is found to fail.
    crash: Option<anyhow::Error>,
    skipped_in_a_row: u64,
    /// How many inputs in a row were refused, and when the first was.
    refusals: Option<(u64, Instant)>,
    /// The outputs have looked like those of a problem with several right answers.
    has_several_answers: bool,
}

impl Tally {
    pub(super) fn new(format: Option<&Format>) -> Self {
        Self { survey: Survey::new(format), may_run_alone: true, ..Self::default() }
    }

    pub fn has_found_anything(&self) -> bool {
        self.finding.is_some() || self.passed_limit.is_some() || self.doubtful.is_some()
    }

    /// A search that `has_time_budget` ends anyway, so it gives up only if nothing at all can run.
    pub(super) fn require_hope(&self, has_time_budget: bool) -> Result<()> {
        ensure!(
            self.skipped_in_a_row <= MAX_SKIPPED_IN_A_ROW
                || (has_time_budget && self.survey.cases() + self.skipped > 0),
            "{MAX_SKIPPED_IN_A_ROW} inputs in a row were too large, declined or not valid"
        );
        let Some((count, since)) = self.refusals.filter(|_| !has_time_budget) else { return Ok(()) };
        ensure!(
            count < HOPELESS_REFUSALS || since.elapsed() < HOPELESS_TIME,
            "the reference or the validator refused every input, {count} in a row; \
             make the format or the generator say more, or give --seconds to search for longer"
        );
        Ok(())
    }

    pub(super) fn take(
        &mut self,
        trial: &Trial,
        reach: &mut Reach,
        proposal: &Proposal,
        step: Step,
        time: Duration,
    ) -> Result<()> {
        (self.steps, self.skipped_in_a_row, self.work) = (self.steps + 1, self.skipped_in_a_row + 1, self.work + time);
        // A stored case was kept against another reference or under other limits, and a pack is not of one size.
        let tells_of_reach = !proposal.is_stored() && !proposal.is_packed();
        match step {
            Step::Missed(Miss::Refused) => self.take_refusal(),
            Step::Counted(case, Some(counts)) if self.may_run_alone => self.passed.record_counted(case, &counts),
            Step::Missed(_) | Step::Counted(..) => {}
            Step::Declined => self.take_decline(),
            Step::Passed(passed) => match *passed {
                Passed { case, cpu, digest: None, .. } => self.take_passed_alone(case, cpu),
                Passed { case, cpu, digest: Some(digest), bounds, .. } => {
                    if tells_of_reach {
                        reach.record_answer(bounds);
                    }
                    self.quickest = Some(self.quickest.map_or(time, |quickest| quickest.min(time)));
                    self.count(digest);
                    self.passed.record(case, cpu);
                }
            },
            Step::Failed { finding, digest, ran_alone: true } => self.take_failed_alone(*finding, digest),
            Step::Failed { finding, digest, .. } => {
                self.count(digest);
                self.take_finding(trial, *finding)?;
            }
            Step::Unanswered { case, failure, bounds } => {
                if failure.is_too_costly() {
                    self.run_alone_at_the_end(case);
                }
                if tells_of_reach {
                    self.take_unanswered(trial, reach, *failure, bounds)?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn run_alone_at_the_end(&mut self, case: Case) {
        if self.yet_to_run_alone.as_ref().is_none_or(|it| it.size <= case.size) {
            self.yet_to_run_alone = Some(case);
        }
    }

    fn count(&mut self, digest: CaseDigest) {
        (self.skipped_in_a_row, self.refusals) = (0, None);
        self.survey.record(digest);
    }

    fn take_refusal(&mut self) {
        self.skipped += 1;
        self.refusals.get_or_insert((0, Instant::now())).0 += 1;
    }

    /// Only the reference can tell a valid input, so past its reach a failure would prove nothing.
    fn take_decline(&mut self) {
        self.take_refusal();
        if std::mem::take(&mut self.may_run_alone) || self.passed_limit.is_some() {
            self.passed_limit = None;
            self.passed.forget_unanswered();
        }
    }

    fn take_finding(&mut self, trial: &Trial, finding: Finding) -> Result<()> {
        let doubt = trial.doubt_about_output(&finding)?;
        self.has_several_answers |= doubt.as_ref().is_some_and(|doubt| doubt.kind == WarningKind::NeedsChecker);
        if doubt.is_some() || (self.has_several_answers && trial.may_be_another_answer(&finding)) {
            // Its answer may not be the only one, so later checks do not hold the solution to it.
            self.passed.record(Case { answer: None, ..finding.case.clone() }, finding.attempt.outcome.cpu);
            trial.expect_doubtful_outputs();
            self.doubtful.get_or_insert((finding, self.survey.cases()));
        } else {
            self.finding = Some(finding);
        }
        Ok(())
    }

    fn take_unanswered(&mut self, trial: &Trial, reach: &mut Reach, failure: NoAnswer, bounds: Bounds) -> Result<()> {
        let is_excused = match failure.verdict {
            _ if failure.is_too_costly() => reach.record_too_costly(bounds),
            // An input that nothing vouches for is likelier to be invalid than too large.
            Verdict::Re if trial.doubts_inputs => false,
            Verdict::Re => reach.record_crash(bounds),
            _ => false,
        };
        let may_wait = failure.verdict == Verdict::Re && !Reach::is_small(bounds) && self.survey.cases() > 0;
        let error = broken_reference(failure, bounds);
        match (is_excused, trial.doubts_inputs, may_wait) {
            (true, ..) => self.unanswered = Some(error),
            (_, true, _) => self.take_decline(),
            (_, _, true) => _ = self.crash.get_or_insert(error),
            _ => return Err(error),
        }
        Ok(())
    }

    /// What ran alone after the search had ceased to allow that is dropped.
    fn take_passed_alone(&mut self, case: Case, cpu: Duration) {
        if self.may_run_alone {
            self.ran_alone += 1;
            self.yet_to_run_alone.take_if(|waiting| waiting.size < case.size);
            self.passed.record(case, cpu);
        }
    }

    fn take_failed_alone(&mut self, finding: Finding, digest: CaseDigest) {
        match finding.attempt.verdict {
            _ if !self.may_run_alone => {}
            // The reference is as slow there, so a wrong answer would tell the user more.
            Verdict::Tle | Verdict::Mle => (self.passed_limit, self.may_run_alone) = (Some(finding), false),
            _ => {
                self.count(digest);
                self.finding = Some(finding);
            }
        }
    }

    pub(super) fn finish(mut self, trial: &Trial, plan: &Plan, started: Instant) -> Result<Self> {
        let goes_on = self.finding.is_none() && self.may_run_alone && !process::is_interrupted();
        if let Some(case) = self.yet_to_run_alone.take().filter(|_| goes_on) {
            match trial.judge.harness.with_runner(|runner| trial.run_alone(runner, &case))? {
                CaseResult::Passed { cpu, .. } => self.take_passed_alone(case, cpu),
                CaseResult::Failed(finding) => self.take_failed_alone(*finding, CaseDigest::of(&case, None)?),
                CaseResult::Unanswered(_) => self.take_decline(),
            }
        }
        self.finding = self.finding.or(self.passed_limit.take());
        let never_answered = self.unanswered.take().filter(|_| self.survey.cases() == 0);
        if let Some(error) = self.crash.take().or(never_answered).filter(|_| self.finding.is_none()) {
            return Err(error);
        }
        let (reach, has_tried_all) = (plan.reach().limit(), plan.is_exhausted());
        Ok(Self { reach, has_tried_all, elapsed: started.elapsed(), ..self })
    }
}

fn broken_reference(failure: NoAnswer, bounds: Bounds) -> anyhow::Error {
    let error = failure.into_error(&format!("at size {}", bounds.size));
    anyhow!(
        "{error}\n  If it is meant for smaller inputs, give --max-size or --max-value. \
         If this input is not valid, it can say so by exiting with status 77."
    )
}
