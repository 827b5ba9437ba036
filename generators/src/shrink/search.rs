//! The best input so far, and the budget for improving on it.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hasher};
use std::ops::ControlFlow;
use std::sync::Arc;

use super::dimension::is_dimension;
use super::replay::replay;
use crate::input::Input;
use crate::model::{Id, Kind, Model};
use crate::range::{Range, rank};
use crate::validate::read;
use crate::walk::Entry;

/// Work is counted in bytes probed. Starting a process costs about as much as this many.
const PROBE_COST: u64 = 2000;
/// However large the input, a pass may make this many probes in vain.
const MIN_PROBES: u64 = 8;
/// What may be spent on simpler values since the input last got shorter.
const SIMPLIFY_BUDGET: u64 = 3000 * PROBE_COST;

pub struct Search<'a> {
    pub model: &'a Arc<Model>,
    pub best: Input,
    /// The entries of `best`.
    pub tape: Vec<Entry>,
    pub improvements: u64,
    /// For each node, what its entries can be at most.
    pub ranges: Vec<Range>,
    dimensions: Vec<bool>,
    still_fails: &'a mut dyn FnMut(&Input) -> ControlFlow<(), bool>,
    /// The hashes of the texts offered.
    seen: HashSet<u64>,
    stopped: bool,
    /// What the current pass may spend in vain.
    pass_budget: u64,
    /// What it has spent since its last improvement.
    wasted: u64,
    spent_simplifying: u64,
    /// How many improvements a pass may make before the others get a turn, which might do in one
    /// step what it does in thousands.
    improvements_per_pass: u64,
    /// The value of `improvements` at which the current pass ends.
    improvement_limit: u64,
}

impl<'a> Search<'a> {
    /// `None` if the input is not valid.
    pub fn new(
        model: &'a Arc<Model>,
        input: &Input,
        still_fails: &'a mut dyn FnMut(&Input) -> ControlFlow<(), bool>,
    ) -> Option<Self> {
        let mut tape = Vec::new();
        let best = read(model, &input.text, Some(&mut tape)).ok()?;
        let env = model.declared_spans();
        let range = |id: Id| match &model.nodes[id].kind {
            Kind::Choice(tags) => Range::new(0, tags.words().len() as i64 - 1),
            _ => Range::clipped(env[id].lo, env[id].hi),
        };
        let ids = 0..model.nodes.len();
        Some(Search {
            model,
            best,
            tape,
            improvements: 0,
            ranges: ids.clone().map(range).collect(),
            dimensions: ids.map(|id| is_dimension(model, id)).collect(),
            still_fails,
            seen: HashSet::new(),
            stopped: false,
            pass_budget: 0,
            wasted: 0,
            spent_simplifying: 0,
            improvements_per_pass: 16,
            improvement_limit: 0,
        })
    }

    pub fn next_round(&mut self) {
        self.improvements_per_pass = self.improvements_per_pass.saturating_add(self.improvements_per_pass / 2);
    }

    pub fn run(&mut self, pass: fn(&mut Search), probes: u64) {
        self.pass_budget = probes * PROBE_COST;
        self.wasted = 0;
        self.improvement_limit = self.improvements.saturating_add(self.improvements_per_pass);
        if !self.stopped {
            pass(self);
        }
    }

    pub fn stopped(&self) -> bool {
        self.stopped
    }

    /// Whether the current pass should end.
    pub fn should_end_pass(&self) -> bool {
        self.stopped || self.wasted >= self.pass_budget || self.improvements >= self.improvement_limit
    }

    /// The same, for a pass that cannot shorten the input and might else succeed without end.
    pub fn should_end_simplifying(&self) -> bool {
        self.should_end_pass() || self.spent_simplifying >= SIMPLIFY_BUDGET
    }

    /// Repairs `entries` and probes them if that would be progress. Says whether they are the new best.
    pub fn offer(&mut self, entries: &[Entry]) -> bool {
        if self.stopped {
            return false;
        }
        self.spend_on_edit();
        let Some((input, tape)) = replay(self.model, entries, self.best.size) else {
            return false;
        };
        let ranks = |entry: &Entry| rank(entry.value);
        let by_size = (tape.len(), input.size).cmp(&(self.tape.len(), self.best.size));
        let order = by_size.then_with(|| tape.iter().map(ranks).cmp(self.tape.iter().map(ranks)));
        if order.is_ge() || input.size > self.best.size || !self.probe(&input) {
            return false;
        }
        if tape.len() < self.tape.len() {
            self.spent_simplifying = 0;
        }
        (self.best, self.tape, self.wasted) = (input, tape, 0);
        self.improvements += 1;
        true
    }

    pub fn offer_input(&mut self, input: &Input) -> bool {
        let mut entries = Vec::new();
        read(self.model, &input.text, Some(&mut entries)).is_ok() && self.offer(&entries)
    }

    fn probe(&mut self, input: &Input) -> bool {
        let mut hasher = DefaultHasher::new();
        hasher.write(&input.text);
        if !self.seen.insert(hasher.finish()) {
            return false;
        }
        self.spend(PROBE_COST + input.text.len() as u64);
        let verdict = (self.still_fails)(input);
        self.stopped = verdict.is_break();
        verdict == ControlFlow::Continue(true)
    }

    /// Even an edit that is never probed takes time to make.
    pub fn spend_on_edit(&mut self) {
        self.spend(PROBE_COST / 40 + self.tape.len() as u64 / 4);
    }

    fn spend(&mut self, work: u64) {
        self.wasted += work.min(self.pass_budget / MIN_PROBES);
        self.spent_simplifying += work.min(SIMPLIFY_BUDGET / 200);
    }

    /// Looks for the least amount below `current` for which `edit` gives a failing input.
    pub fn descend(&mut self, current: u64, edit: impl Fn(u64) -> Vec<Entry>) {
        let least = self.bisect(current, &edit);
        // Often only every other amount fails.
        self.stride(least, 2, &edit);
    }

    /// The same in whole steps, if one step still fails.
    pub fn stride(&mut self, current: u64, step: u64, edit: impl Fn(u64) -> Vec<Entry>) {
        if current >= step && self.offer(&edit(current - step)) {
            self.bisect(current / step - 1, |steps| edit(current % step + steps * step));
        }
    }

    fn bisect(&mut self, current: u64, edit: impl Fn(u64) -> Vec<Entry>) -> u64 {
        // A few probes tell whether a search is worthwhile.
        let first_tries = [0, 1, current.isqrt(), current / 2, current.wrapping_sub(1)];
        let mut passed = Vec::new();
        let mut first_failing = None;
        for amount in first_tries {
            if amount >= current || passed.contains(&amount) {
                continue;
            }
            if self.offer(&edit(amount)) {
                first_failing = Some(amount);
                break;
            }
            passed.push(amount);
        }
        let Some(mut failing) = first_failing else { return current };
        let mut passing = passed.into_iter().filter(|&amount| amount < failing).max().unwrap_or(failing);
        while failing - passing > 1 && !self.stopped {
            // Halving the number of digits first keeps the probes few and small.
            let middle = match failing / 4 > passing {
                true => (u128::from(passing + 1) * u128::from(failing)).isqrt() as u64,
                false => passing + (failing - passing) / 2,
            };
            if self.offer(&edit(middle)) {
                failing = middle;
            } else {
                passing = middle;
            }
        }
        failing
    }

    /// Visits each entry that counts something, until the pass should end.
    pub fn each_dimension(&mut self, mut visit: impl FnMut(&mut Self, usize)) {
        let mut at = 0;
        while at < self.tape.len() && !self.should_end_pass() {
            if self.count_at(at) > 0 {
                visit(self, at);
            }
            at += 1;
        }
    }

    /// How many elements the entry at `at` counts, which is none unless it is such an entry.
    pub fn count_at(&self, at: usize) -> usize {
        // A value such as the n of `a[n/1000]` is too large to be counting.
        let plausible = 0..=self.best.size.saturating_mul(4).saturating_add(16) as i64;
        let counting = |entry: &&Entry| self.dimensions[entry.id] && plausible.contains(&entry.value);
        self.tape.get(at).filter(counting).map_or(0, |entry| entry.value as usize)
    }

    /// Whether a node's entries can change while the input keeps its shape.
    pub fn is_field(&self, id: Id) -> bool {
        self.model.nodes[id].values().is_some() && !self.dimensions[id] && self.ranges[id].width() > 0
    }

    /// The nodes within repeats whose entries count something.
    pub fn inner_dimensions(&self) -> Vec<Id> {
        let is_inner = |id: Id| self.model.repeats_around(id).next().is_some();
        (0..self.ranges.len()).filter(|&id| self.dimensions[id] && is_inner(id)).collect()
    }

    pub fn fields(&self) -> Vec<Id> {
        (0..self.ranges.len()).filter(|&id| self.is_field(id)).collect()
    }

    pub fn simplest(&self, entry: Entry) -> i64 {
        self.ranges[entry.id].simplest()
    }
}
