//! Cases from the user's own generator.

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::case::Case;
use super::schedule::{Growth, Schedule};
use super::source::Source;
use super::validation::{Validation, Validity};
use crate::blob::Blob;
use crate::harness::Harness;
use crate::judging::Helper;
use crate::problem::Problem;
use crate::process::{Runner, Start};
use crate::program::Program;
use crate::text;

/// A generator, and its arguments after the seed.
pub struct GeneratorCommand {
    pub path: PathBuf,
    pub args: Vec<String>,
}

pub struct GeneratorSource<'a> {
    generator: Helper,
    validation: &'a Validation,
    schedule: Schedule,
    start: Start,
}

impl<'a> GeneratorSource<'a> {
    pub fn new(
        harness: &Harness,
        problem: &Problem,
        command: &GeneratorCommand,
        validation: &'a Validation,
        seed: u64,
    ) -> Result<Self> {
        let mut generator = Helper::generator(harness, problem, &command.path)?;
        generator.args = command.args.clone();
        let schedule = Schedule::new(seed, 0, 0, 0..=0, Growth::Long);
        Ok(Self { generator, validation, schedule, start: harness.fastest_start() })
    }
}

impl Source for GeneratorSource<'_> {
    fn case(&self, runner: &mut Runner, index: u64) -> Result<Option<Case>> {
        let args = [self.schedule.seed(index).to_string()];
        // A contestant's generator may space its output as it likes.
        let validate = |runner: &mut Runner, text| self.validation.lenient(runner, text);
        generate(runner, &self.generator, &args, self.start, validate).map(Some)
    }

    fn planned_size(&self, _: u64) -> Option<u64> {
        None
    }

    fn generators(&self) -> Vec<&Program> {
        vec![&self.generator.program]
    }

    fn may_repeat(&self) -> bool {
        false
    }
}

/// Runs a generator. An input that is not valid is its fault, and an error.
pub fn generate(
    runner: &mut Runner,
    generator: &Helper,
    args: &[String],
    start: Start,
    validate: impl FnOnce(&mut Runner, Blob) -> Result<Validity>,
) -> Result<Case> {
    let text = generator.produce(runner, args, &Blob::default(), start)?;
    let validity = if text.len() == 0 { Err("it printed nothing".to_owned()) } else { validate(runner, text.clone())? };
    validity.map_err(|cause| {
        let arguments = text::block("arguments", &text::shell_line(args.iter().chain(&generator.args)));
        let input = text::block("input", &text::excerpt(&text));
        anyhow!("the generator {} made an invalid input: {cause}{arguments}{input}", generator.program.name)
    })
}
