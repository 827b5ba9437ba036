//! Cases from the generators of a problem's test families, at other seeds and sizes than the tests.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;

use super::case::Case;
use super::generator::generate;
use super::schedule::{Growth, Schedule, Slot};
use super::source::Source;
use super::validation::Validation;
use crate::harness::Harness;
use crate::judging::Helper;
use crate::problem::Problem;
use crate::problem::manifest::Family;
use crate::process::{Runner, Start};
use crate::program::Program;

pub struct FamilySource<'a> {
    families: Vec<(&'a Family, Helper)>,
    validation: &'a Validation,
    schedule: Schedule,
    start: Start,
}

/// The family that makes a case, and the size to ask it for if it lists any.
struct Choice<'a> {
    family: &'a Family,
    generator: &'a Helper,
    size: Option<u64>,
}

impl<'a> FamilySource<'a> {
    pub fn new(
        harness: &Harness,
        problem: &'a Problem,
        validation: &'a Validation,
        schedule: Schedule,
    ) -> Result<Self> {
        let mut families = Vec::new();
        for (family, path) in varying_families(problem) {
            families.push((family, Helper::generator(harness, problem, path)?));
        }
        Ok(Self { families, validation, schedule, start: harness.fastest_start() })
    }

    /// Whether some family makes inputs of this size.
    pub fn covers(&self, size: u64) -> bool {
        self.families.iter().any(|(family, _)| covers(family, size))
    }

    fn choose(&self, index: u64) -> Option<Choice<'_>> {
        let Slot::Drawn { size, choice, .. } = self.schedule.slot(index) else { return None };
        let mut able: Vec<_> = self.families.iter().filter(|(family, _)| covers(family, size)).collect();
        if able.is_empty() {
            able.extend(&self.families);
        }
        // The lowest bit chooses between the format and the families.
        let (family, generator) = able[(choice / 2).checked_rem(able.len() as u64)? as usize];
        let size = span(&family.sizes).map(|sizes| size.clamp(*sizes.start(), *sizes.end()));
        Some(Choice { family, generator, size })
    }
}

impl Source for FamilySource<'_> {
    fn case(&self, runner: &mut Runner, index: u64) -> Result<Option<Case>> {
        let Some(Choice { family, generator, size }) = self.choose(index) else { return Ok(None) };
        let args = family.args(size.unwrap_or_default(), self.schedule.seed(index));
        let validate = |runner: &mut Runner, text| self.validation.strict(runner, text);
        Ok(Some(generate(runner, generator, &args, self.start, validate)?.made_by(family, size)))
    }

    fn planned_size(&self, index: u64) -> Option<u64> {
        self.choose(index)?.size
    }

    fn generators(&self) -> Vec<&Program> {
        self.families.iter().map(|(_, generator)| &generator.program).collect()
    }

    fn may_repeat(&self) -> bool {
        false
    }
}

/// Those whose generator can make more inputs than the tests, each with that generator.
pub fn varying_families(problem: &Problem) -> impl Iterator<Item = (&Family, &PathBuf)> {
    let varying = problem.manifest.tests.iter().filter(|family| family.args(0, 0) != family.args(1, 1));
    varying.filter_map(|family| Some((family, family.generator.as_ref()?)))
}

/// For a problem without a format: over the sizes that its families list.
pub fn schedule_of_families(problem: &Problem, seed: u64) -> Schedule {
    let listed: Vec<_> = varying_families(problem).flat_map(|(family, _)| family.sizes.clone()).collect();
    let sizes = span(&listed).unwrap_or(0..=0);
    Schedule::new(seed, 0, *sizes.start(), sizes, Growth::Long)
}

fn covers(family: &Family, size: u64) -> bool {
    span(&family.sizes).is_none_or(|sizes| sizes.contains(&size))
}

fn span(sizes: &[u64]) -> Option<RangeInclusive<u64>> {
    Some(*sizes.iter().min()?..=*sizes.iter().max()?)
}
