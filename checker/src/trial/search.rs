//! Tries cases until one breaks the solution or the budget is spent.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use duipai_generators::Format;

use super::finding::Finding;
use super::in_order::{Workers, run_in_order};
use super::pair::{CaseResult, Trial};
use super::passed::PassedCases;
use super::reach::{Extent, Reach, broken_reference};
use super::reference::NoAnswer;
use super::step::{Placement, Position, Scope, Step};
use crate::inputs::{Case, CaseDigest, Shard, Source, Survey};
use crate::process::{self, Runner};
use crate::verdict::Verdict;
use crate::warning::WarningKind;

const MAX_SKIPPED_IN_A_ROW: u64 = 20_000;
/// Without a time budget, the search gives up when so many inputs in a row were refused, over so long a time.
const HOPELESS_REFUSALS: u64 = 20;
const HOPELESS_TIME: Duration = Duration::from_secs(4);

/// When to stop, and which cases to leave out.
#[derive(Clone, Copy)]
pub struct Budget {
    pub cases: Option<u64>,
    pub time: Option<Duration>,
    pub max_size: Option<u64>,
    pub max_value: Option<u64>,
    pub shard: Shard,
}

impl Budget {
    pub const UNLIMITED: Self = Self { cases: None, time: None, max_size: None, max_value: None, shard: Shard::WHOLE };
}

pub struct Search {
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
    /// One past the last case of the source that was taken.
    pub next_index: u64,
    pub elapsed: Duration,
    scope: Scope,
    /// Workers read it to save work. What they have run alone after it fell is dropped, so they need not pause for it.
    may_run_alone: Arc<AtomicBool>,
    /// The largest case that was too costly for the reference, unless the solution has since run a larger one alone.
    /// It may well be too costly for the solution too, so it waits for the end.
    yet_to_run_alone: Option<Case>,
    /// A limit that the solution passed alone. It is the finding only if no better one turns up.
    passed_limit: Option<Finding>,
    /// The latest failure of the reference, as the error to give if it never answers.
    unanswered: Option<anyhow::Error>,
    steps: usize,
    skipped_in_a_row: u64,
    /// How many inputs in a row were refused, and when the first was.
    refusals: Option<(u64, Instant)>,
    /// The outputs have looked like those of a problem with several right answers.
    has_several_answers: bool,
}

/// Why the workers stop before the cases run out.
enum Pause {
    /// The steps under way were begun under the old scope, so they are begun again.
    ScopeChanged,
    Done,
}

/// `saved` cases go first. With a `format`, the survey tells which of its bounds were reached.
pub fn search(
    trial: &Trial,
    mut workers: Workers,
    saved: &[Case],
    source: &dyn Source,
    format: Option<&Format>,
    budget: Budget,
) -> Result<Search> {
    let harness = trial.judge.harness;
    let shows_progress = matches!(workers, Workers::All);
    let mut search = Search::new(format, budget);
    let max_size = search.scope.max_size;
    let saved: Vec<_> = saved.iter().filter(|case| case.size <= max_size).collect();
    let quota = quota(budget, saved.len() as u64);
    let started = Instant::now();
    let is_late = || budget.time.is_some_and(|time| started.elapsed() >= time);
    let show_progress = |cases: u64| {
        let step = format!("searching: {}", crate::text::counted(cases, "case"));
        match budget.time {
            Some(time) => harness.progress(&step, started.elapsed().as_millis() as u64, time.as_millis() as u64),
            None => harness.progress(&step, cases, source.count().unwrap_or(quota)),
        }
    };

    while search.finding.is_none() && search.survey.cases() < quota {
        // Saved and new cases are shared out apart, since machines may have saved different ones.
        let saved_positions = budget.shard.select(saved.iter().copied().map(Position::Saved));
        let new_positions = budget.shard.select(indices_within(source, max_size).map(Position::InSource));
        let numbered = saved_positions.chain(new_positions).enumerate().skip(search.steps);
        // No more steps are begun than cases are missing, so that none runs past `--cases`.
        let (steps_before, missing) = (search.steps, (quota - search.survey.cases()) as usize);
        let positions = numbered.take(missing).take_while(|(number, _)| *number == 0 || !is_late());

        let (scope, mut pause) = (search.scope.clone(), None);
        let may_run_alone = search.may_run_alone.clone();
        let work = |runner: &mut Runner, (_, position)| {
            (position, scope.run_step(trial, source, runner, position, &may_run_alone))
        };
        let ending = run_in_order(harness, workers.reborrow(), positions, work, |(position, step)| {
            pause = search.take(trial, position, step?)?;
            if budget.time.is_none() {
                search.require_hope()?;
            }
            if search.finding.is_some() {
                pause = Some(Pause::Done);
            }
            if shows_progress {
                show_progress(search.survey.cases());
            }
            Ok(if pause.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        });
        if ending.is_err() && process::is_interrupted() && search.has_found_anything() {
            break;
        }
        ending?;
        match pause {
            None if search.steps - steps_before == missing => {}
            None | Some(Pause::Done) => break,
            Some(Pause::ScopeChanged) => {}
        }
    }
    let goes_on = search.finding.is_none() && search.may_run_alone.load(Relaxed) && !process::is_interrupted();
    if let Some(case) = search.yet_to_run_alone.take().filter(|_| goes_on) {
        let result = harness.with_runner(|runner| trial.run_alone(runner, &case))?;
        search.take_alone(case, result)?;
    }
    if shows_progress {
        harness.progress("searching", 1, 1);
    }
    search.finish(started.elapsed())
}

/// How many cases this shard runs.
fn quota(budget: Budget, saved: u64) -> u64 {
    let Some(cases) = budget.cases else { return u64::MAX };
    budget.shard.share(cases.min(saved)) + budget.shard.share(cases.saturating_sub(saved))
}

/// The indices of the cases that are not known to be too large. It ends when they all seem to be.
fn indices_within(source: &dyn Source, max_size: u64) -> impl Iterator<Item = u64> {
    let mut indices = 0..source.count().unwrap_or(u64::MAX);
    let fits = move |index: &u64| source.planned_size(*index).is_none_or(|size| size <= max_size);
    std::iter::from_fn(move || indices.by_ref().take(MAX_SKIPPED_IN_A_ROW as usize).find(fits))
}

impl Search {
    fn new(format: Option<&Format>, budget: Budget) -> Self {
        Self {
            survey: Survey::new(format),
            finding: None,
            doubtful: None,
            passed: PassedCases::default(),
            skipped: 0,
            ran_alone: 0,
            next_index: 0,
            elapsed: Duration::ZERO,
            scope: Scope {
                max_size: budget.max_size.unwrap_or(u64::MAX),
                max_value: budget.max_value.unwrap_or(u64::MAX),
                reach: Reach::default(),
                filled_reach: Reach::default(),
            },
            may_run_alone: Arc::new(true.into()),
            yet_to_run_alone: None,
            passed_limit: None,
            unanswered: None,
            steps: 0,
            skipped_in_a_row: 0,
            refusals: None,
            has_several_answers: false,
        }
    }

    /// How far the reference's answers went, if some input was past its reach.
    pub fn reach(&self) -> Option<Extent> {
        self.scope.reach.limit()
    }

    fn has_found_anything(&self) -> bool {
        self.finding.is_some() || self.passed_limit.is_some() || self.doubtful.is_some()
    }

    fn require_hope(&self) -> Result<()> {
        let Some((count, since)) = self.refusals else { return Ok(()) };
        ensure!(
            count < HOPELESS_REFUSALS || since.elapsed() < HOPELESS_TIME,
            "the reference or the validator refused every input, {count} in a row; \
             make the format or the generator say more, or give --seconds to search for longer"
        );
        Ok(())
    }

    fn take(&mut self, trial: &Trial, position: Position, step: Step) -> Result<Option<Pause>> {
        self.steps += 1;
        let is_saved = matches!(position, Position::Saved(_));
        if let Position::InSource(index) = position {
            self.next_index = index + 1;
        }
        self.skipped_in_a_row += 1;
        if matches!(step, Step::Passed { .. } | Step::Failed(..)) {
            (self.skipped_in_a_row, self.refusals) = (0, None);
        }
        ensure!(
            self.skipped_in_a_row <= MAX_SKIPPED_IN_A_ROW,
            "{MAX_SKIPPED_IN_A_ROW} inputs in a row were too large, declined or not valid"
        );
        match step {
            Step::LeftOut => {}
            Step::Refused => self.take_refusal(),
            Step::Declined => self.take_decline(),
            Step::Passed { case, cpu, digest, placement } => {
                if !is_saved {
                    self.reach_of(placement).record_answer(placement.extent);
                }
                self.survey.record(digest);
                self.passed.record(*case, cpu);
            }
            Step::Failed(finding, digest) => {
                self.survey.record(digest);
                self.take_finding(trial, *finding)?;
            }
            Step::RanAlone(..) if !self.may_run_alone.load(Relaxed) => {}
            Step::RanAlone(case, result) => self.take_alone(case, result)?,
            Step::Unanswered { case, failure, placement } => {
                if failure.is_too_costly() && self.yet_to_run_alone.as_ref().is_none_or(|it| it.size <= case.size) {
                    self.yet_to_run_alone = Some(case);
                }
                // A saved case was kept against another reference, or under other limits.
                match if is_saved { Ok(()) } else { self.narrow_reach(*failure, placement) } {
                    Err(_) if trial.doubts_inputs => self.take_decline(),
                    narrowed => narrowed?,
                }
                return Ok(Some(Pause::ScopeChanged));
            }
        }
        Ok(None)
    }

    fn take_refusal(&mut self) {
        self.skipped += 1;
        self.refusals.get_or_insert((0, Instant::now())).0 += 1;
    }

    /// Only the reference can tell a valid input, so past its reach a failure would prove nothing.
    fn take_decline(&mut self) {
        self.take_refusal();
        self.may_run_alone.store(false, Relaxed);
        self.passed_limit = None;
        self.passed.forget_unanswered();
    }

    fn take_finding(&mut self, trial: &Trial, finding: Finding) -> Result<()> {
        let doubt = trial.doubt_about_output(&finding)?;
        self.has_several_answers |= doubt.as_ref().is_some_and(|doubt| doubt.kind == WarningKind::NeedsChecker);
        if doubt.is_some() || (self.has_several_answers && finding.attempt.difference.is_some()) {
            self.passed.record(finding.case.clone(), finding.attempt.outcome.cpu);
            self.doubtful.get_or_insert((finding, self.survey.cases()));
        } else {
            self.finding = Some(finding);
        }
        Ok(())
    }

    fn reach_of(&mut self, placement: Placement) -> &mut Reach {
        if placement.is_filled { &mut self.scope.filled_reach } else { &mut self.scope.reach }
    }

    fn narrow_reach(&mut self, failure: NoAnswer, placement: Placement) -> Result<()> {
        if placement.is_filled {
            self.scope.filled_reach.record_optional_failure(failure, placement.extent);
            return Ok(());
        }
        self.unanswered = Some(broken_reference(failure.clone(), placement.extent));
        self.scope.reach.record_failure(failure, placement.extent)
    }

    fn take_alone(&mut self, case: Case, result: CaseResult) -> Result<()> {
        match result {
            CaseResult::Passed { cpu, .. } => {
                self.ran_alone += 1;
                self.yet_to_run_alone.take_if(|waiting| waiting.size < case.size);
                self.passed.record(case, cpu);
            }
            // The reference is as slow there, so a wrong answer would tell the user more.
            CaseResult::Failed(finding) if matches!(finding.attempt.verdict, Verdict::Tle | Verdict::Mle) => {
                self.passed_limit = Some(*finding);
                self.may_run_alone.store(false, Relaxed);
            }
            CaseResult::Failed(finding) => {
                self.survey.record(CaseDigest::of(&case, None)?);
                self.finding = Some(*finding);
            }
            CaseResult::Unanswered(_) => unreachable!("no reference runs beside a solution that runs alone"),
        }
        Ok(())
    }

    fn finish(mut self, elapsed: Duration) -> Result<Self> {
        if self.finding.is_none() {
            self.finding = self.passed_limit.take();
        }
        match self.unanswered.take() {
            Some(error) if self.survey.cases() == 0 && self.finding.is_none() => Err(error),
            _ => Ok(Self { elapsed, ..self }),
        }
    }
}
