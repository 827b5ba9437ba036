//! Cases from the generators of a problem's test families, at other seeds and sizes than the tests.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::case::Case;
use super::generator::generate;
use super::validation::Validation;
use crate::harness::Harness;
use crate::judging::Helper;
use crate::problem::Problem;
use crate::problem::manifest::Family;
use crate::process::{Runner, Start};
use crate::program::Program;

pub struct Families<'a> {
    families: Vec<(&'a Family, Helper)>,
    validation: &'a Validation,
    start: Start,
}

impl<'a> Families<'a> {
    pub fn new(harness: &Harness, problem: &'a Problem, validation: &'a Validation) -> Result<Self> {
        let mut families = Vec::new();
        for (family, path) in varying_families(problem) {
            families.push((family, Helper::generator(harness, problem, path)?));
        }
        Ok(Self { families, validation, start: harness.fastest_start() })
    }

    pub fn none(validation: &'a Validation) -> Self {
        Self { families: Vec::new(), validation, start: Start::Cold }
    }

    /// From the least size that any lists to the greatest.
    pub fn sizes(&self) -> RangeInclusive<u64> {
        let listed: Vec<_> = self.families.iter().flat_map(|(family, _)| family.sizes.clone()).collect();
        span(&listed).unwrap_or(0..=0)
    }

    /// Whether some family makes inputs of this size.
    pub fn covers(&self, size: u64) -> bool {
        self.families.iter().any(|(family, _)| covers(family, size))
    }

    /// From one of the families that cover the size, if any does. `None` if there are no families.
    pub fn case(&self, runner: &mut Runner, size: u64, seed: u64) -> Result<Option<Case>> {
        let mut able: Vec<_> = self.families.iter().filter(|(family, _)| covers(family, size)).collect();
        if able.is_empty() {
            able.extend(&self.families);
        }
        let Some((family, generator)) = able.choose(&mut Xoshiro256PlusPlus::seed_from_u64(seed)) else {
            return Ok(None);
        };
        let size = span(&family.sizes).map(|sizes| size.clamp(*sizes.start(), *sizes.end()));
        let args = family.args(size.unwrap_or_default(), seed);
        let validate = |runner: &mut Runner, text| self.validation.strict(runner, text);
        Ok(Some(generate(runner, generator, &args, self.start, validate)?.made_by(family, size)))
    }

    pub fn generators(&self) -> impl Iterator<Item = &Program> {
        self.families.iter().map(|(_, generator)| &generator.program)
    }
}

/// Those whose generator can make more inputs than the tests, each with that generator.
pub fn varying_families(problem: &Problem) -> impl Iterator<Item = (&Family, &PathBuf)> {
    let varying = problem.manifest.tests.iter().filter(|family| family.args(0, 0) != family.args(1, 1));
    varying.filter_map(|family| Some((family, family.generator.as_ref()?)))
}

fn covers(family: &Family, size: u64) -> bool {
    span(&family.sizes).is_none_or(|sizes| sizes.contains(&size))
}

fn span(sizes: &[u64]) -> Option<RangeInclusive<u64>> {
    Some(*sizes.iter().min()?..=*sizes.iter().max()?)
}
