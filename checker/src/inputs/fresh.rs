//! Chooses where a search gets new cases: from the user's generator, or the problem's format and families.

use anyhow::{Result, ensure};

use super::case::Case;
use super::families::{FamilySource, schedule_of_families, varying_families};
use super::format::{FormatSource, Guidance};
use super::generator::{GeneratorCommand, GeneratorSource};
use super::schedule::Slot;
use super::source::Source;
use super::validation::Validation;
use crate::harness::Harness;
use crate::problem::Problem;
use crate::process::Runner;
use crate::program::Program;
use crate::warning::Warning;

/// Whether anything says what the inputs are.
pub fn has_fresh_cases(problem: &Problem, generator: Option<&GeneratorCommand>) -> bool {
    generator.is_some() || problem.format.is_some() || varying_families(problem).next().is_some()
}

pub fn fresh_cases<'a>(
    harness: &Harness,
    problem: &'a Problem,
    validation: &'a Validation,
    generator: Option<&GeneratorCommand>,
    guidance: Guidance<'a, '_>,
    seed: u64,
) -> Result<Box<dyn Source + 'a>> {
    ensure!(
        has_fresh_cases(problem, generator),
        "nothing says what the inputs are; give --input FORMAT or --gen PROGRAM, or --statement FILE"
    );
    if let Some(command) = generator {
        return Ok(Box::new(GeneratorSource::new(harness, problem, command, validation, seed)?));
    }
    let Some(format) = &problem.format else {
        return Ok(Box::new(FamilySource::new(harness, problem, validation, schedule_of_families(problem, seed))?));
    };
    let format = FormatSource::new(format, validation, guidance, seed);
    let families = FamilySource::new(harness, problem, validation, format.schedule.clone())?;
    Ok(Box::new(FormatAndFamilies { format, families }))
}

/// The families make half of the drawn cases at the sizes that they cover.
struct FormatAndFamilies<'a> {
    format: FormatSource<'a>,
    families: FamilySource<'a>,
}

impl FormatAndFamilies<'_> {
    fn source_of(&self, index: u64) -> &dyn Source {
        match self.format.schedule.slot(index) {
            Slot::Drawn { size, choice, .. } if choice % 2 == 1 && self.families.covers(size) => &self.families,
            _ => &self.format,
        }
    }
}

impl Source for FormatAndFamilies<'_> {
    fn case(&self, runner: &mut Runner, index: u64) -> Result<Option<Case>> {
        self.source_of(index).case(runner, index)
    }

    fn planned_size(&self, index: u64) -> Option<u64> {
        self.source_of(index).planned_size(index)
    }

    fn with_values_up_to(&self, runner: &mut Runner, case: &Case, max_value: u64) -> Result<Option<Case>> {
        self.format.with_values_up_to(runner, case, max_value)
    }

    fn size_of_test_cases(&self, index: u64) -> Option<u64> {
        self.source_of(index).size_of_test_cases(index)
    }

    fn distinct_count(&self) -> Option<u64> {
        self.format.distinct_count()
    }

    fn warning(&self) -> Option<Warning> {
        self.format.warning()
    }

    fn generators(&self) -> Vec<&Program> {
        self.families.generators()
    }
}
