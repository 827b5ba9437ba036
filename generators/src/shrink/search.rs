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
use crate::walk::Cell;

/// Work is counted in bytes probed. Starting a process costs about as much as this many.
const PROBE: u64 = 2000;
/// However large the input, a pass may make this many probes in vain.
const LEAST_PROBES: u64 = 8;
/// What may be spent on simpler values since the input last got shorter.
const POLISH: u64 = 3000 * PROBE;

pub struct Search<'a> {
    pub model: &'a Arc<Model>,
    pub best: Input,
    /// The cells of `best`.
    pub tape: Vec<Cell>,
    pub improvements: u64,
    /// For each node, what its cells can be at most.
    pub ranges: Vec<Range>,
    dimensions: Vec<bool>,
    still_fails: &'a mut dyn FnMut(&Input) -> ControlFlow<(), bool>,
    /// The hashes of the texts offered.
    seen: HashSet<u64>,
    stopped: bool,
    /// What the current pass may spend in vain, and has.
    patience: u64,
    wasted: u64,
    polished: u64,
    /// How many improvements a pass may make before the others get a turn, which might do in one
    /// step what it does in thousands.
    quota: u64,
    turn_ends: u64,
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
            Kind::Edge => {
                let base = model.nodes[id - 1].graph().map_or(0, |graph| graph.rules.base);
                Range::new(base, i64::MAX)
            }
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
            patience: 0,
            wasted: 0,
            polished: 0,
            quota: 16,
            turn_ends: 0,
        })
    }

    pub fn next_round(&mut self) {
        self.quota = self.quota.saturating_add(self.quota / 2);
    }

    pub fn run(&mut self, pass: fn(&mut Search), probes: u64) {
        (self.patience, self.wasted, self.turn_ends) =
            (probes * PROBE, 0, self.improvements.saturating_add(self.quota));
        if !self.stopped {
            pass(self);
        }
    }

    pub fn stopped(&self) -> bool {
        self.stopped
    }

    /// Whether the current pass should end.
    pub fn tired(&self) -> bool {
        self.stopped || self.wasted >= self.patience || self.improvements >= self.turn_ends
    }

    /// The same, for a pass that cannot shorten the input and might else succeed without end.
    pub fn done_polishing(&self) -> bool {
        self.tired() || self.polished >= POLISH
    }

    /// Mends `cells` and probes them if that would be progress. Says whether they are the new best.
    pub fn offer(&mut self, cells: &[Cell]) -> bool {
        if self.stopped {
            return false;
        }
        self.spend_on_edit();
        let Some((input, tape)) = replay(self.model, cells, self.best.size) else {
            return false;
        };
        let ranks = |cell: &Cell| rank(cell.value);
        let by_bulk = (tape.len(), input.size).cmp(&(self.tape.len(), self.best.size));
        let order = by_bulk.then_with(|| tape.iter().map(ranks).cmp(self.tape.iter().map(ranks)));
        if order.is_ge() || input.size > self.best.size || !self.probe(&input) {
            return false;
        }
        if tape.len() < self.tape.len() {
            self.polished = 0;
        }
        (self.best, self.tape, self.wasted) = (input, tape, 0);
        self.improvements += 1;
        true
    }

    pub fn offer_input(&mut self, input: &Input) -> bool {
        let mut cells = Vec::new();
        read(self.model, &input.text, Some(&mut cells)).is_ok() && self.offer(&cells)
    }

    fn probe(&mut self, input: &Input) -> bool {
        let mut hasher = DefaultHasher::new();
        hasher.write(&input.text);
        if !self.seen.insert(hasher.finish()) {
            return false;
        }
        self.spend(PROBE + input.text.len() as u64);
        let verdict = (self.still_fails)(input);
        self.stopped = verdict.is_break();
        verdict == ControlFlow::Continue(true)
    }

    /// Even an edit that is never probed takes time to make.
    pub fn spend_on_edit(&mut self) {
        self.spend(PROBE / 40 + self.tape.len() as u64 / 4);
    }

    fn spend(&mut self, work: u64) {
        self.wasted += work.min(self.patience / LEAST_PROBES);
        self.polished += work.min(POLISH / 200);
    }

    /// Looks for the least amount below `current` for which `edit` gives a failing input.
    pub fn descend(&mut self, current: u64, edit: impl Fn(u64) -> Vec<Cell>) {
        let least = self.bisect(current, &edit);
        // Often only every other amount fails.
        self.stride(least, 2, &edit);
    }

    /// The same in whole steps, if one step still fails.
    pub fn stride(&mut self, current: u64, step: u64, edit: impl Fn(u64) -> Vec<Cell>) {
        if current >= step && self.offer(&edit(current - step)) {
            self.bisect(current / step - 1, |steps| edit(current % step + steps * step));
        }
    }

    fn bisect(&mut self, current: u64, edit: impl Fn(u64) -> Vec<Cell>) -> u64 {
        // A few probes tell whether a search is worthwhile.
        let scouts = [0, 1, current.isqrt(), current / 2, current.wrapping_sub(1)];
        let mut passed = Vec::new();
        let Some(mut failing) = scouts.into_iter().find(|&amount| {
            let is_new = amount < current && !passed.contains(&amount);
            passed.push(amount);
            is_new && self.offer(&edit(amount))
        }) else {
            return current;
        };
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

    /// Visits each cell that counts something, until the pass is tired.
    pub fn each_dimension(&mut self, mut visit: impl FnMut(&mut Self, usize)) {
        let mut at = 0;
        while at < self.tape.len() && !self.tired() {
            if self.count_at(at) > 0 {
                visit(self, at);
            }
            at += 1;
        }
    }

    /// How many things the cell at `at` counts, which is none unless it is such a cell.
    pub fn count_at(&self, at: usize) -> usize {
        // A value such as the n of `a[n/1000]` is too large to be counting.
        let plausible = 0..=self.best.size.saturating_mul(4).saturating_add(16) as i64;
        let counting = |cell: &&Cell| self.dimensions[cell.id] && plausible.contains(&cell.value);
        self.tape.get(at).filter(counting).map_or(0, |cell| cell.value as usize)
    }

    /// Whether a node's cells can change while the input keeps its shape.
    pub fn is_field(&self, id: Id) -> bool {
        self.model.nodes[id].values().is_some() && !self.dimensions[id] && self.ranges[id].width() > 0
    }

    /// The nodes within repeats whose cells count something.
    pub fn inner_dimensions(&self) -> Vec<Id> {
        let is_inner = |id: Id| self.model.repeats_around(id).next().is_some();
        (0..self.ranges.len()).filter(|&id| self.dimensions[id] && is_inner(id)).collect()
    }

    pub fn fields(&self) -> Vec<Id> {
        (0..self.ranges.len()).filter(|&id| self.is_field(id)).collect()
    }

    pub fn simplest(&self, cell: Cell) -> i64 {
        self.ranges[cell.id].simplest()
    }
}
