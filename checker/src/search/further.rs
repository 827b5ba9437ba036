//! The cases that a search would have gone on to, for those who look for a better failure than its own.

use std::sync::{Arc, Mutex};

use anyhow::Result;
use duipai_generators::Input;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::maker::Maker;
use super::plan::Plan;
use super::proposal::{Fit, Origin, Proposal};
use super::strategy::Random;
use crate::inputs::Case;
use crate::process::Runner;

pub struct Further<'a> {
    maker: &'a Maker<'a>,
    plan: Mutex<Plan>,
}

impl<'a> Further<'a> {
    pub fn new(maker: &'a Maker<'a>, plan: Plan) -> Self {
        // The search has dropped the cases that were under way when it ended.
        maker.forget_inputs();
        Self { maker, plan: Mutex::new(plan.blinded()) }
    }

    /// Those of the next `count` that are of single test cases, and not meant to be larger than `max_size`.
    pub fn proposals(&self, count: usize, max_size: u64) -> impl Iterator<Item = Proposal> + Send {
        let next = std::iter::from_fn(|| self.plan.lock().unwrap().propose()).take(count);
        next.filter(move |it| !it.is_counted() && !it.is_packed() && it.bounds.size <= max_size)
    }

    /// Of one of the `parents`, which the seed picks.
    pub fn mutation(parents: &[Arc<Input>], max_size: u64, seed: u64) -> Option<Proposal> {
        let parent = parents.choose(&mut Random::seed_from_u64(seed))?.clone();
        let room = parent.size().max(max_size);
        Some(Proposal { seed, ..Proposal::new(Origin::Mutated(parent), room, Fit::Exact) })
    }

    /// The size at which an input has about this many items.
    pub fn size_for(&self, items: u64) -> u64 {
        self.maker.space.size_for(items)
    }

    pub fn case(&self, runner: &mut Runner, proposal: &Proposal) -> Result<Option<Case>> {
        Ok(self.maker.make(runner, proposal)?.ok().map(|made| made.case))
    }
}
