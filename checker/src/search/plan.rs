//! The strategies of one search, with their shares.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};

use super::bounds::Bounds;
use super::costs::Costs;
use super::knowledge::Knowledge;
use super::proposal::{Fit, Origin, Proposal, Purpose, Style};
use super::reach::Reach;
use super::scheduler::Scheduler;
use super::space::Space;
use super::strategies::{
    Band, Climb, Draws, Exhaustive, Generator, Hacks, Largest, Lopsided, Measure, Mutations, NearMiss, Sprouts,
    Thresholds,
};
use super::strategy::{Observation, Random, Seen, Strategy};
use crate::inputs::Case;

/// Without a clock, a small case is taken to cost this many seconds.
const SMALL_CASE: f64 = 2e-4;
/// The strategies that wait for the ladder lend it their time, which makes this many times its own share.
const LADDER_SHARES: u32 = 3;
/// So much of an answer tells its kind.
const ANSWER_BYTES: u64 = 256;

/// What steers a search.
#[derive(Clone, Copy, PartialEq)]
pub enum Clock {
    /// The results, and the time that they took. The reference has this long for a run.
    Real(Duration),
    /// The results alone, so that a seed always gives the same cases.
    Results,
    /// Nothing, so that shards agree on the cases without hearing from one another.
    Blind,
}

pub struct Plan {
    knowledge: Knowledge,
    strategies: Vec<Box<dyn Strategy>>,
    scheduler: Scheduler,
    clock: Clock,
    key: u64,
    proposed: u64,
}

impl Plan {
    /// Only the user's generator knows what is valid, so nothing else is tried beside it.
    pub fn of_generator(space: Space, clock: Clock, seed: u64) -> Self {
        Self::new(space, Costs::default(), clock, seed).with(1.0, 0.0, Generator)
    }

    /// Looks for any failure. `counts` says that the solution may be one whose branches can be counted.
    pub fn for_failures(space: Space, clock: Clock, counts: bool, seed: u64) -> Self {
        let limit = if let Clock::Real(limit) = clock { Some(limit) } else { None };
        let (largest, costs) = limit.map(|limit| Largest::from_below(&space, limit)).unwrap_or_default();
        // Without a ladder to wait for, delays put off the large cases.
        let later = if costs.is_probing() { 0.0 } else { 20.0 * SMALL_CASE };
        let formatted = space.formatted.clone();
        let plan = Self::new(space, costs, clock, seed);
        let plan = match &formatted {
            Some(formatted) => plan.with(0.10, 0.0, Exhaustive::new(formatted)),
            None => plan,
        };
        let plan = plan
            .with(0.16, 0.0, Draws::new(Band::Tiny))
            .with(0.05, 0.0, Draws::new(Band::Few))
            .with(0.13, 0.0, Draws::new(Band::Short))
            .with(0.10, 0.0, Draws::new(Band::Any))
            .with(0.14, later, largest);
        let Some(formatted) = formatted else { return plan };
        let plan = plan
            .with(0.12, 0.0, Mutations)
            .with(0.10, later, Draws::new(Band::Extreme))
            .with(0.05, later, Lopsided::new(&formatted))
            .with(0.10, 4.0 * later, Thresholds::new(&formatted.format))
            .with(0.25, 2.0 * later, Hacks::staples(&formatted, seed))
            .with(0.04, 2.0 * later, Climb::new(Measure::Answer, &formatted, !seed))
            .with(0.05, 4.0 * later, Hacks::of_sources(&formatted, seed))
            .with(0.07, 8.0 * later, Climb::new(Measure::Time, &formatted, seed).seeking(limit));
        let Some(limit) = limit else { return plan };
        let plan = plan.with(0.5, 0.0, NearMiss { limit }).with(0.06, 2.0, Hacks::further_staples(&formatted, seed));
        match counts {
            // Their build takes a core for a while.
            true => {
                plan.with(0.12, 3.0, Climb::new(Measure::Counts, &formatted, seed)).with(0.03, 3.0, Sprouts::default())
            }
            false => plan,
        }
    }

    /// Looks for slow inputs. A random input of the greatest size takes `random_cpu`.
    pub fn for_slowness(space: Space, random_cpu: Duration, counts: bool, seed: u64) -> Self {
        let mut costs = Costs::default();
        costs.record(Bounds::of_size(space.greatest()), random_cpu);
        let formatted = space.formatted.clone();
        let plan = Self::new(space, costs, Clock::Real(Duration::MAX), seed);
        let Some(formatted) = formatted else { return plan };
        let plan = plan.with(0.2, 0.0, Hacks::of_sources(&formatted, seed));
        let plan = plan.with(0.4, 0.0, Climb::new(Measure::Time, &formatted, seed));
        match counts {
            true => {
                plan.with(0.2, 0.5, Climb::new(Measure::Counts, &formatted, seed)).with(0.2, 0.5, Sprouts::default())
            }
            false => plan,
        }
    }

    /// For cases that are all in hand.
    pub fn of_nothing() -> Self {
        Self::new(Space::of_sizes(0..=0, Bounds::NONE), Costs::default(), Clock::Blind, 0)
    }

    fn new(space: Space, costs: Costs, clock: Clock, seed: u64) -> Self {
        let (knowledge, key) = (Knowledge::new(space, costs), Random::seed_from_u64(seed).random());
        Self { knowledge, strategies: Vec::new(), scheduler: Scheduler::default(), clock, key, proposed: 0 }
    }

    fn with(mut self, share: f64, delay: f64, strategy: impl Strategy + 'static) -> Self {
        self.scheduler.add(share, delay);
        self.strategies.push(Box::new(strategy));
        self
    }

    pub fn begin_with(&mut self, samples: &[Case]) {
        samples.iter().filter_map(|case| case.parsed.as_ref()).for_each(|it| self.knowledge.corpus.add_sample(it));
    }

    pub fn has_real_clock(&self) -> bool {
        matches!(self.clock, Clock::Real(_))
    }

    pub fn reach(&self) -> &Reach {
        &self.knowledge.reach
    }

    pub fn reach_mut(&mut self) -> &mut Reach {
        &mut self.knowledge.reach
    }

    /// Whether every input of the format has been tried.
    pub fn is_exhausted(&self) -> bool {
        self.reach().limit().is_none() && self.strategies.iter().any(|strategy| strategy.has_tried_everything())
    }

    /// `None` only where there are no strategies.
    pub fn propose(&mut self) -> Option<Proposal> {
        let mut random = Random::seed_from_u64(self.key.wrapping_add(self.proposed));
        let (started, Self { knowledge, strategies, scheduler, .. }) = (Instant::now(), &mut *self);
        let (index, mut proposal) = scheduler.next(|index| strategies[index].propose(knowledge, &mut random))?;
        if self.has_real_clock() {
            self.scheduler.charge(index, Some(started.elapsed().as_secs_f64()));
        }
        let assumed = (!self.has_real_clock()).then(|| self.assumed_seconds(&proposal));
        proposal.payer = Some((index, self.scheduler.charge(index, assumed)));
        proposal.bounds = self.knowledge.fitted(proposal.bounds, proposal.fit, &mut random);
        proposal.seed = scramble(self.proposed, self.key);
        self.proposed += 1;
        Some(proposal)
    }

    /// An input of the greatest size, if the time ended while the ladder was still on its way there.
    pub fn unreached_top(&self) -> Option<Proposal> {
        let Knowledge { costs, space, .. } = &self.knowledge;
        let bounds = Bounds { size: space.greatest(), magnitude: space.caps.magnitude };
        let top = Proposal::new(Origin::Drawn(Style::Uniform), bounds.size, Fit::Exact).to(Purpose::Time);
        costs.is_probing().then_some(Proposal { bounds, seed: scramble(self.proposed, self.key), ..top })
    }

    /// For whoever will report no results.
    pub(super) fn blinded(mut self) -> Self {
        (self.clock, self.knowledge.costs) = (Clock::Blind, Costs::default());
        self
    }

    /// It grows more slowly than the true cost, so that a few hundred cases have several of the greatest size.
    fn assumed_seconds(&self, proposal: &Proposal) -> f64 {
        let length = if self.knowledge.space.size_is_length { proposal.bounds.size } else { 1 };
        SMALL_CASE * (1.0 + (length as f64 * proposal.test_cases() as f64).sqrt() / 32.0)
    }

    pub fn observe(&mut self, proposal: &Proposal, seen: Seen, time: Duration) {
        let Some((index, charged)) = proposal.payer.filter(|_| self.clock != Clock::Blind) else { return };
        let time = Some(time).filter(|_| self.has_real_clock());
        if let Some(time) = time {
            // The others wait for the ladder, so it pays only for what its rungs add to the programs' start. A solution
            // that is far slower than the reference is about to fail, so that does not hold it up either.
            let due = match seen {
                Seen::Ran(ran) if self.knowledge.costs.is_probing() && proposal.purpose == Purpose::Time => {
                    let both = ran.cpu.min(ran.reference_cpu) + ran.reference_cpu;
                    let start = Some(self.knowledge.costs.least()).filter(|it| !it.is_zero()).unwrap_or(both);
                    both.saturating_sub(2 * start) / LADDER_SHARES
                }
                _ => time,
            };
            self.scheduler.settle(index, charged, due.as_secs_f64());
            self.scheduler.expect_at_least(self.knowledge.costs.least().as_secs_f64());
        }
        if matches!(seen, Seen::Ran(_) | Seen::Refused) {
            self.scheduler.record_validity(index, matches!(seen, Seen::Ran(_)));
        }
        let mut is_new = self.strategies[index].observe(&mut self.knowledge, &Observation { proposal, seen, time });
        if let Seen::Ran(ran) = seen
            && let Some(input) = ran.case.parsed.as_ref().filter(|_| !proposal.is_packed())
        {
            is_new |= self.knowledge.corpus.offer(input, &ran.answer.head(ANSWER_BYTES).unwrap_or_default());
        }
        if let (Seen::Ran(ran), Some(_)) = (seen, time) {
            is_new |= self.knowledge.offer_as_slowest(&proposal.origin, ran);
        }
        if is_new {
            self.scheduler.reward(index);
        }
    }
}

/// A permutation of the 31-bit numbers for each key: every step can be undone.
fn scramble(index: u64, key: u64) -> u64 {
    const MASK: u64 = (1 << 31) - 1;
    let round = |value: u64, key: u64| {
        let value = (value ^ key).wrapping_mul(0x2c1b_3c6d) & MASK;
        value ^ value >> 15
    };
    [key, key >> 16, key >> 32].into_iter().fold(index, round)
}
