//! Climbs through the catalogue's attacks at a modest size, and tries the best of them at the greatest size.
//!
//! It goes through the classic changes to the latest champion, and then through mixtures of the champions. In between,
//! it grows the samples and the corpus, since a program often ends early on a large input whose answer is a plain "no".

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use duipai_generators::{Attack, Attacks};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::champions::Champions;
use crate::blob::Blob;
use crate::program::Counts;
use crate::search::corpus::Corpus;
use crate::search::knowledge::Knowledge;
use crate::search::proposal::{Fit, Origin, Proposal, Purpose};
use crate::search::space::Formatted;
use crate::search::strategy::{Observation, Random, Seen, Strategy};

/// What gives the largest answer, or runs a loop most often, at these sizes mostly does so at the greatest.
const SIZE_FOR_ANSWERS: u64 = 200;
const SIZE_FOR_COUNTS: u64 = 1000;
/// Programs that take longer than this there are counted at a lower size, so that many attacks have their turn.
const QUICK_COUNT: Duration = Duration::from_millis(5);
/// A champion of counts is counted again at this many times the size. It is worth the greatest size only if some
/// count then grows by more than a few logarithms would explain.
const TRIAL_FACTOR: u64 = 4;
const STEEP_GROWTH: f64 = 6.5;
/// It is worth that too if a branch would run this often there, were the growth only linear.
const COSTLY_COUNT: f64 = 2e8;
/// A champion of time gets the same trial if the greatest size is this many times its own, and so costs much, unless
/// linear growth alone would take it past this share of the time limit.
const FAR_BELOW_THE_TOP: u64 = 16;
const SAFE_SHARE: f64 = 0.75;
/// One time beats another only by this factor and this much more, which noise seldom gives.
const TIME_GAIN: f64 = 1.25;
const TIME_NOISE: f64 = 0.003;
/// A large answer is grown only after so many attacks have had the chance to beat it.
const ATTACKS_BETWEEN_ANSWERS: u32 = 40;
const ONE_GROWN_IN: u32 = 4;
/// So many samples are surely grown, each in so many ways.
const MAX_GROWN_SAMPLES: usize = 3;
const PLAIN_GROWTHS: usize = 3;
const MAX_WAITING: usize = 2000;
const MAX_ANSWER_BYTES: u64 = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    /// The solution's CPU time.
    Time,
    /// How often each of its branches runs.
    Counts,
    /// The largest number in the answer, since that is where numbers overflow.
    Answer,
}

pub struct Climb {
    measure: Measure,
    /// The time limit, if nothing below it is of interest.
    limit: Option<Duration>,
    attacks: Attacks,
    base: Attack,
    champions: Champions<Attack>,
    waiting: VecDeque<Attack>,
    /// Those of the classic changes that have had their turn. Many champions have the same ones.
    tried: HashSet<Attack>,
    /// The ways to grow the samples that are still to be tried.
    grown_samples: VecDeque<Attack>,
    /// Champions whose counts or times grow steeply.
    steep: Vec<Attack>,
    /// Where it climbs, once it has begun.
    size: Option<u64>,
    has_had_a_result: bool,
    since_growing: u32,
}

impl Climb {
    pub fn new(measure: Measure, formatted: &Formatted, seed: u64) -> Self {
        let attacks = formatted.attacks.clone();
        let (base, (champions, waiting, tried, grown_samples, steep)) = (attacks.random(seed), Default::default());
        Self {
            measure,
            limit: None,
            attacks,
            base,
            champions,
            waiting,
            tried,
            grown_samples,
            steep,
            size: None,
            has_had_a_result: false,
            since_growing: 0,
        }
    }

    pub fn seeking(self, limit: Option<Duration>) -> Self {
        Self { limit, ..self }
    }

    fn size(&self, knowledge: &Knowledge) -> u64 {
        let space = &knowledge.space;
        match self.measure {
            Measure::Time => knowledge.size_for_timing(),
            Measure::Counts => {
                let quick = knowledge.costs.size_that_takes(QUICK_COUNT).unwrap_or(u64::MAX);
                space.size_for(quick.clamp(SIZE_FOR_ANSWERS, SIZE_FOR_COUNTS))
            }
            Measure::Answer => space.size_for(SIZE_FOR_ANSWERS),
        }
    }

    fn at_own_size(&self, attack: Attack, size: u64) -> Proposal {
        let (fit, purpose) = match self.measure {
            Measure::Time => (Fit::Exact, Purpose::Time),
            Measure::Counts => (Fit::Exact, Purpose::Count),
            Measure::Answer => (Fit::Answered, Purpose::Judge),
        };
        Proposal::new(Origin::Attack(attack), size, fit).to(purpose)
    }

    fn next_to_grow(&mut self, size: u64) -> Option<Attack> {
        self.since_growing += 1;
        let attack = match self.measure {
            Measure::Time => self.champions.next_to_grow(0.0),
            Measure::Counts => self.champions.next_to_grow(2.0 * size.min(SIZE_FOR_COUNTS) as f64),
            Measure::Answer if self.since_growing > ATTACKS_BETWEEN_ANSWERS => self.champions.next_to_grow(0.0),
            Measure::Answer => None,
        }?;
        self.since_growing = 0;
        // The changes to a new champion come before what is left of those to the earlier ones.
        let earlier = std::mem::replace(&mut self.waiting, self.attacks.around(&attack).into());
        self.waiting.extend(earlier);
        self.waiting.truncate(MAX_WAITING);
        Some(attack)
    }

    /// Whether the slowest run so far would keep the time limit if it took this many times as long.
    fn is_linear_harmless(&self, factor: u64) -> bool {
        self.limit.is_some_and(|limit| self.champions.score(0) * (factor as f64) < SAFE_SHARE * limit.as_secs_f64())
    }

    fn has_grown_steeply(&self, counts: &Counts) -> bool {
        let linear = self.size.unwrap_or_default().clamp(SIZE_FOR_ANSWERS, SIZE_FOR_COUNTS) as f64;
        let is_steep = |(branch, count)| count > STEEP_GROWTH * self.champions.score(branch).max(linear);
        counts.iter().any(is_steep)
    }

    fn next_untried(&mut self) -> Option<Attack> {
        if self.tried.len() > MAX_WAITING {
            self.tried.clear();
        }
        std::iter::from_fn(|| self.waiting.pop_front()).find(|attack| self.tried.insert(attack.clone()))
    }

    fn grown_input(&mut self, corpus: &Corpus, random: &mut Random) -> Option<Attack> {
        self.grown_samples.pop_front().or_else(|| self.attacks.like(&*corpus.pick(random)?).choose(random).cloned())
    }

    fn mixture(&self, random: &mut Random) -> Attack {
        let mut parent = || self.champions.pick(random).unwrap_or(&self.base);
        let (first, second) = (parent(), parent());
        self.attacks.mixed(first, second, random.random())
    }
}

impl Strategy for Climb {
    fn propose(&mut self, knowledge: &Knowledge, random: &mut Random) -> Option<Proposal> {
        let cannot_count = self.measure == Measure::Counts && knowledge.can_count == Some(false);
        if knowledge.costs.is_probing() || cannot_count {
            return None;
        }
        let Some(size) = self.size else {
            let size = *self.size.insert(self.size(knowledge));
            self.waiting = self.attacks.around(&self.base).into();
            self.tried.insert(self.base.clone());
            let samples = knowledge.corpus.samples().iter().take(MAX_GROWN_SAMPLES);
            self.grown_samples =
                samples.flat_map(|sample| self.attacks.like(sample).into_iter().take(PLAIN_GROWTHS)).collect();
            return Some(self.at_own_size(self.base.clone(), size));
        };
        // The first run builds the solution anew.
        if self.measure == Measure::Counts && !self.has_had_a_result {
            return None;
        }
        let greatest = knowledge.space.greatest();
        let grown = |attack| Some(Proposal::new(Origin::Attack(attack), greatest, Fit::Exact));
        if let Some(attack) = self.steep.pop() {
            return grown(attack);
        }
        match (self.next_to_grow(size), self.measure) {
            (Some(attack), Measure::Counts) if size * TRIAL_FACTOR < greatest => {
                return Some(self.at_own_size(attack, size * TRIAL_FACTOR));
            }
            (Some(attack), Measure::Time)
                if size * FAR_BELOW_THE_TOP < greatest && self.is_linear_harmless(greatest / size) =>
            {
                return Some(self.at_own_size(attack, size * TRIAL_FACTOR));
            }
            (Some(attack), measure) if size < greatest || measure == Measure::Counts => return grown(attack),
            _ => {}
        }
        let one_in = if self.grown_samples.is_empty() { ONE_GROWN_IN } else { 2 };
        let grown = random.random_ratio(1, one_in).then(|| self.grown_input(&knowledge.corpus, random)).flatten();
        let attack = grown.or_else(|| self.next_untried()).unwrap_or_else(|| self.mixture(random));
        Some(self.at_own_size(attack, size))
    }

    fn observe(&mut self, knowledge: &mut Knowledge, observation: &Observation) -> bool {
        self.has_had_a_result = true;
        let Observation { proposal, seen, time } = observation;
        let Origin::Attack(attack) = &proposal.origin else { return false };
        // A run that leaves no counts has crashed or timed out, and may have been judged instead.
        let has_no_counts = matches!(seen, Seen::Counted(_, Some(counts)) if counts.is_empty());
        if has_no_counts || (proposal.is_counted() && matches!(seen, Seen::Ran(_))) {
            self.steep.push(attack.clone());
            return true;
        }
        if self.size.is_none_or(|size| proposal.bounds.size > size) {
            let is_steep = match seen {
                Seen::Counted(_, Some(counts)) => {
                    let factor = knowledge.space.greatest() as f64 / proposal.bounds.size as f64;
                    self.has_grown_steeply(counts) || counts.iter().any(|(_, count)| count * factor > COSTLY_COUNT)
                }
                Seen::Ran(ran) if proposal.purpose == Purpose::Time => {
                    ran.cpu.as_secs_f64() > STEEP_GROWTH * self.champions.score(0)
                }
                _ => false,
            };
            self.steep.extend(is_steep.then(|| attack.clone()));
            return is_steep;
        }
        let is_greater = |new: f64, old: f64| new > old;
        match (self.measure, seen) {
            (Measure::Time, Seen::Ran(ran)) if time.is_some() => {
                let is_slower = |new: f64, old: f64| new > old * TIME_GAIN + TIME_NOISE;
                self.champions.offer(attack, [(0, ran.cpu.as_secs_f64())].into_iter(), is_slower)
            }
            (Measure::Answer, Seen::Ran(ran)) => {
                self.champions.offer(attack, largest_number(ran.answer).map(|it| (0, it)).into_iter(), is_greater)
            }
            (Measure::Counts, Seen::Counted(_, counts)) => {
                knowledge.can_count = Some(counts.is_some());
                counts.is_some_and(|counts| self.champions.offer(attack, counts.iter(), is_greater))
            }
            _ => false,
        }
    }
}

fn largest_number(answer: &Blob) -> Option<f64> {
    let head = answer.head(MAX_ANSWER_BYTES).ok()?;
    let text = String::from_utf8_lossy(&head);
    let numbers = text.split_whitespace().filter_map(|word| word.parse::<f64>().ok());
    numbers.map(f64::abs).filter(|number| number.is_finite()).reduce(f64::max)
}
