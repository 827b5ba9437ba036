//! Runs cases in parallel, and takes their results in order, so that the number of jobs changes nothing.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::duel::{Counterexample, Duel, Round};
use super::source::Source;
use crate::judge::{Attempt, Valid};
use crate::process::{Runner, check_interrupt};
use crate::shard::Shard;
use crate::survey::{Sighting, Survey};
use crate::verdict::Verdict;

/// How far workers may get ahead of a slow case.
const MOST_WAITING: u64 = 256;
const MOST_SKIPPED_IN_A_ROW: u64 = 20_000;

/// When to stop, and which cases to leave out.
#[derive(Clone, Copy)]
pub struct Budget {
    pub cases: Option<u64>,
    pub time: Option<Duration>,
    pub max_size: Option<u64>,
    pub shard: Shard,
}

pub struct Search {
    pub survey: Survey,
    pub failure: Option<Counterexample>,
    /// Set when the reference could not keep up.
    pub cap: Option<Cap>,
    /// One past the last drawn case that was taken.
    pub next_index: u64,
    pub elapsed: Duration,
}

#[derive(Clone, Copy)]
pub struct Cap {
    pub size: u64,
    /// What the reference got, and at which size.
    pub cause: (Verdict, u64),
}

#[derive(Clone, Copy)]
enum Case<'a> {
    Saved(&'a Valid),
    Drawn(u64),
}

/// What a worker has to say of a case.
struct Report {
    index: Option<u64>,
    /// A case above the cap is skipped whatever came of it.
    size: u64,
    result: Result<Finding>,
}

enum Finding {
    Skipped,
    Passed(Sighting),
    Failed(Sighting, Box<Counterexample>),
    ReferenceFailed(Box<Attempt>, Valid),
}

struct State<'a> {
    cases: Box<dyn Iterator<Item = Case<'a>> + Send + 'a>,
    quota: u64,
    issued: u64,
    taken: u64,
    waiting: BTreeMap<u64, Report>,
    max_size: u64,
    /// The least and the greatest size that the reference has answered.
    answered: Option<(u64, u64)>,
    skipped_in_a_row: u64,
    ending: Option<Result<()>>,
    search: Search,
}

/// `saved` inputs go first. `source` is `None` to try nothing else.
pub fn search(duel: &Duel, source: Option<&Source>, saved: &[Valid], budget: Budget) -> Result<Search> {
    let harness = duel.judge().harness;
    let max_size = budget.max_size.unwrap_or(u64::MAX);
    let shard = budget.shard;
    let saved: Vec<_> = saved.iter().filter(|input| input.size <= max_size).collect();
    // Saved and drawn cases are shared out apart, since machines may have saved different ones.
    let quota =
        |cases: u64| shard.share(cases.min(saved.len() as u64)) + shard.share(cases.saturating_sub(saved.len() as u64));
    let drawn = source.into_iter().flat_map(|source| {
        let mut misses = 0;
        let fitting =
            (0..).map(move |index| source.planned_size(index).is_none_or(|size| size <= max_size).then_some(index));
        fitting.take_while(move |index| {
            misses = if index.is_some() { 0 } else { misses + 1 };
            misses < MOST_SKIPPED_IN_A_ROW
        })
    });
    let cases = shard
        .select(saved.iter().map(|input| Case::Saved(input)))
        .chain(shard.select(drawn.flatten().map(Case::Drawn)));
    let survey = Survey::new(source.and_then(|source| source.validation.format.as_ref()));
    let state = Mutex::new(State {
        cases: Box::new(cases),
        quota: budget.cases.map_or(u64::MAX, quota),
        issued: 0,
        taken: 0,
        waiting: BTreeMap::new(),
        max_size,
        answered: None,
        skipped_in_a_row: 0,
        ending: None,
        search: Search { survey, failure: None, cap: None, next_index: 0, elapsed: Duration::ZERO },
    });
    let (progressed, started) = (Condvar::new(), Instant::now());

    let work = |runner: &mut Runner| {
        let mut guard = state.lock().unwrap();
        loop {
            guard = progressed.wait_while(guard, |state| state.must_wait()).unwrap();
            let is_late = guard.issued > 0 && budget.time.is_some_and(|time| started.elapsed() >= time);
            if guard.ending.is_some() || guard.search.survey.cases() == guard.quota || is_late {
                return;
            }
            let Some(case) = guard.cases.next() else { return };
            let (number, max_size) = (guard.issued, guard.max_size);
            guard.issued += 1;
            let (done, total) = match budget.time {
                Some(time) => (started.elapsed().as_millis() as u64, time.as_millis() as u64),
                None => (guard.search.survey.cases(), guard.quota),
            };
            drop(guard);
            if number.is_multiple_of(16) {
                harness.progress("searching", done, total);
            }
            let report = run_case(duel, source, runner, case, max_size);
            guard = state.lock().unwrap();
            guard.take_in_order(duel, number, report);
            progressed.notify_all();
        }
    };
    harness.on_every_job(work);
    harness.progress("searching", 1, 1);
    check_interrupt()?;
    let State { ending, search, .. } = state.into_inner().unwrap();
    ending.transpose()?;
    Ok(Search { elapsed: started.elapsed(), ..search })
}

fn run_case(duel: &Duel, source: Option<&Source>, runner: &mut Runner, case: Case, max_size: u64) -> Report {
    let index = if let Case::Drawn(index) = case { Some(index) } else { None };
    let mut size = index.zip(source).and_then(|(index, source)| source.planned_size(index)).unwrap_or_default();
    let mut play = || {
        let input = match (case, source) {
            (Case::Saved(input), _) => Some(input.clone()),
            (Case::Drawn(index), Some(source)) if size <= max_size => source.case(runner, index)?,
            (Case::Drawn(_), _) => None,
        };
        let Some(input) = input.filter(|input| input.size <= max_size) else { return Ok(Finding::Skipped) };
        size = size.max(input.size);
        Ok(match duel.play(runner, &input)? {
            Round::Passed(answer) => {
                let answer = Some(&answer).filter(|_| duel.judge().interactor.is_none());
                Finding::Passed(Sighting::of(&input.text, answer, input.size, input.parsed)?)
            }
            Round::Failed(found) => {
                Finding::Failed(Sighting::of(&input.text, found.answer.as_ref(), input.size, input.parsed)?, found)
            }
            // It was saved against another reference, or under other limits.
            Round::ReferenceFailed(_) if index.is_none() && source.is_some() => Finding::Skipped,
            Round::ReferenceFailed(attempt) => Finding::ReferenceFailed(attempt, input),
        })
    };
    let result = play();
    Report { index, size, result }
}

impl State<'_> {
    /// Cases that are under way may fill the quota, or may yet be skipped.
    fn must_wait(&self) -> bool {
        let under_way = self.issued - self.taken;
        let is_full = under_way >= MOST_WAITING || self.search.survey.cases() + under_way >= self.quota;
        self.ending.is_none() && under_way > 0 && is_full
    }

    fn take_in_order(&mut self, duel: &Duel, number: u64, report: Report) {
        self.waiting.insert(number, report);
        while self.ending.is_none()
            && let Some(report) = self.waiting.remove(&self.taken)
        {
            self.taken += 1;
            self.ending = match self.take(duel, report) {
                Ok(()) => self.search.failure.is_some().then_some(Ok(())),
                error => Some(error),
            };
        }
    }

    fn take(&mut self, duel: &Duel, Report { index, size, result }: Report) -> Result<()> {
        check_interrupt()?;
        self.search.next_index = index.map_or(0, |index| index + 1);
        let skipped = std::mem::take(&mut self.skipped_in_a_row);
        match if size > self.max_size { Finding::Skipped } else { result? } {
            Finding::Skipped if skipped >= MOST_SKIPPED_IN_A_ROW => {
                bail!("{skipped} inputs in a row were too large or not valid")
            }
            Finding::Skipped => self.skipped_in_a_row = skipped + 1,
            Finding::Passed(sighting) => {
                if index.is_some() {
                    self.answered =
                        Some(self.answered.map_or((size, size), |(least, most)| (least.min(size), most.max(size))));
                }
                self.search.survey.record(sighting);
            }
            Finding::Failed(sighting, found) => {
                self.search.survey.record(sighting);
                self.search.failure = Some(*found);
            }
            Finding::ReferenceFailed(attempt, input) => {
                let Some(cap) = self.cap_after(attempt.verdict, size) else {
                    return Err(duel.broken_reference(&attempt, &input));
                };
                self.max_size = cap;
                self.search.cap = Some(Cap { size: cap, cause: (attempt.verdict, size) });
            }
        }
        Ok(())
    }

    /// The size to stay within after the reference failed at `size`; `None` if size is no excuse.
    fn cap_after(&self, verdict: Verdict, size: u64) -> Option<u64> {
        let (least, most) = self.answered?;
        match verdict {
            Verdict::Re if size > most => Some(size - 1),
            // Each such failure is slow, so the cap closes in by halves.
            Verdict::Tle | Verdict::Mle if size > most => Some(most + (size - most) / 2),
            // A brute force that is known to be slow may have been lucky with a larger input.
            Verdict::Tle | Verdict::Mle if size > least && self.search.cap.is_some() => {
                Some(least.max(size - size.div_ceil(8)))
            }
            _ => None,
        }
    }
}
