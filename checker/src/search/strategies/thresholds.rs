//! Bisects one number of a short input to the two values between which the answer changes.
//!
//! A comparison in floating point, or a root that is off by one, shows only there, and chance does not hit a threshold
//! among 10^18 values. The search goes on from the threshold with other numbers, and so reaches the near ties too.

use duipai_generators::{Dial, Format, Input};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::search::bounds::Bounds;
use crate::search::knowledge::Knowledge;
use crate::search::proposal::{Fit, Origin, Proposal, Style};
use crate::search::strategy::{Observation, Random, Seen, Strategy};

/// Each waits for its latest answer, so several keep the workers busy.
const MAX_WALKS: usize = 8;
const DIALS_PER_WALK: u32 = 40;
/// The fewer numbers an input has, the more often they are turned together.
const SIZES_ABOVE_LEAST: [u64; 6] = [1, 1, 1, 2, 2, 4];
/// So much of an answer is compared.
const ANSWER_BYTES: u64 = 1 << 10;
/// A number may count items, and one of very many seldom decides the answer.
const MAX_INPUT_BYTES: usize = 1 << 10;

pub struct Thresholds {
    format: Format,
    walks: Vec<Walk>,
    /// How many first inputs of walks are still to be heard of.
    starting: usize,
}

#[derive(Clone)]
struct Point {
    input: Input,
    answer: Vec<u8>,
}

struct Walk {
    here: Point,
    /// The programs are quick for values up to this.
    magnitude: i64,
    dials_left: u32,
    turn: Option<Turn>,
    /// The value and the input that are being tried.
    pending: Option<(i64, Input)>,
}

/// The turning of one dial.
struct Turn {
    dial: Dial,
    /// The furthest value that is known to keep the answer.
    near: (i64, Point),
    /// The nearest value that is known to change it.
    far: Option<(i64, Point)>,
    /// What is tried while there is none, last first.
    steps: Vec<i64>,
}

impl Thresholds {
    pub fn new(format: &Format) -> Self {
        Self { format: format.clone(), walks: Vec::new(), starting: 0 }
    }

    fn start(&mut self, knowledge: &Knowledge, random: &mut Random) -> Proposal {
        self.starting += 1;
        let size = match knowledge.space.size_is_length {
            true => knowledge.space.least() + SIZES_ABOVE_LEAST.choose(random).unwrap_or(&0),
            false => knowledge.space.greatest(),
        };
        let style = [Style::Tiny, Style::Styled, Style::Uniform][random.random_range(0..3)];
        let parent = knowledge.corpus.pick(random).filter(|_| random.random());
        Proposal::new(parent.map_or(Origin::Drawn(style), Origin::Mutated), size, Fit::Quick)
    }
}

impl Strategy for Thresholds {
    fn propose(&mut self, knowledge: &Knowledge, random: &mut Random) -> Option<Proposal> {
        if knowledge.costs.is_probing() || self.format.wide_fields() == 0 {
            return None;
        }
        while let Some(at) = self.walks.iter().position(|walk| walk.pending.is_none()) {
            match self.walks[at].next(&self.format, random) {
                Some(input) => {
                    return Some(Proposal::new(Origin::Listed(Box::new(input.clone())), input.size(), Fit::Answered));
                }
                None => drop(self.walks.swap_remove(at)),
            }
        }
        (self.walks.len() + self.starting < MAX_WALKS).then(|| self.start(knowledge, random))
    }

    fn observe(&mut self, knowledge: &mut Knowledge, Observation { proposal, seen, .. }: &Observation) -> bool {
        let point = match seen {
            Seen::Ran(ran) => ran.case.parsed.clone().filter(is_short).zip(ran.answer.head(ANSWER_BYTES).ok()),
            _ => None,
        };
        let point = point.map(|(input, answer)| Point { input, answer });
        if let Origin::Listed(input) = &proposal.origin {
            let is_its = |walk: &&mut Walk| walk.pending.as_ref().is_some_and(|(_, pending)| *pending == **input);
            if let Some(walk) = self.walks.iter_mut().find(is_its) {
                walk.hear(point);
            }
        } else {
            self.starting = self.starting.saturating_sub(1);
            let Bounds { size, magnitude } = proposal.bounds;
            let magnitude = if knowledge.space.size_is_length { magnitude } else { magnitude.min(size) };
            let magnitude = i64::try_from(magnitude).unwrap_or(i64::MAX);
            let walk = |here| Walk { here, magnitude, dials_left: DIALS_PER_WALK, turn: None, pending: None };
            self.walks.extend(point.map(walk));
        }
        false
    }
}

fn is_short(input: &Input) -> bool {
    input.text().len() <= MAX_INPUT_BYTES
}

impl Walk {
    /// The input to try. `None` when the walk is over.
    fn next(&mut self, format: &Format, random: &mut Random) -> Option<Input> {
        loop {
            let mut turn = match self.turn.take() {
                Some(turn) => turn,
                None => self.new_turn(format, random)?,
            };
            let Some(value) = turn.next_value() else {
                self.here = turn.end(self.here.clone(), random);
                continue;
            };
            let Some(input) = format.turned(&self.here.input, &turn.dial, value).filter(is_short) else { continue };
            // The format may have moved the value back.
            let known = [Some(&turn.near), turn.far.as_ref()].into_iter().flatten().find(|it| it.1.input == input);
            if let Some(point) = known.map(|(_, point)| point.clone()) {
                turn.record(value, point);
                self.turn = Some(turn);
                continue;
            }
            (self.turn, self.pending) = (Some(turn), Some((value, input.clone())));
            return Some(input);
        }
    }

    fn new_turn(&mut self, format: &Format, random: &mut Random) -> Option<Turn> {
        self.dials_left = self.dials_left.checked_sub(1)?;
        let dials = format.dials(&self.here.input);
        let dial = dials.choose(random)?.clone();
        let (least, most) = (*dial.range.start(), *dial.range.end());
        let [lo, hi] = [-self.magnitude, self.magnitude].map(|bound| bound.clamp(least, most));
        let anywhere = random.random_range(lo..=hi);
        let peers: Vec<_> = dials.iter().filter(|it| it.field == dial.field && it.value != dial.value).collect();
        let tie = peers.choose(random).map_or(anywhere, |peer| peer.value);
        let leap = *[lo, hi, anywhere, anywhere, tie, tie].choose(random)?;
        // An answer that changes with every step has no thresholds, which one step shows.
        let step = dial.value + leap.cmp(&dial.value) as i64;
        Some(Turn { near: (dial.value, self.here.clone()), far: None, steps: vec![leap, step], dial })
    }

    /// Without a point, the input was refused or had been tried, and the dial is left as it was.
    fn hear(&mut self, point: Option<Point>) {
        match (self.pending.take(), point, &mut self.turn) {
            (Some((value, _)), Some(point), Some(turn)) => turn.record(value, point),
            _ => self.turn = None,
        }
    }
}

impl Turn {
    fn next_value(&mut self) -> Option<i64> {
        match &self.far {
            Some((far, _)) => (far.abs_diff(self.near.0) > 1).then(|| far.midpoint(self.near.0)),
            None => self.steps.pop(),
        }
    }

    fn record(&mut self, value: i64, point: Point) {
        match point.answer == self.near.1.answer {
            true => self.near = (value, point),
            false => self.far = Some((value, point)),
        }
    }

    /// Where the walk goes on: on either side of the threshold, or else at either end of the turn.
    fn end(self, start: Point, random: &mut Random) -> Point {
        if random.random() { self.near.1 } else { self.far.map_or(start, |(_, point)| point) }
    }
}
