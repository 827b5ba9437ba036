//! Cases from the user's own generator.

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::case::Case;
use super::validation::{Validation, Validity};
use crate::blob::Blob;
use crate::harness::Harness;
use crate::judging::Helper;
use crate::problem::Problem;
use crate::process::{Runner, Start};
use crate::program::Program;
use crate::text;

/// A generator, and its arguments after the seed.
#[derive(Clone)]
pub struct GeneratorCommand {
    pub path: PathBuf,
    pub args: Vec<String>,
}

pub struct Generator<'a> {
    helper: Helper,
    validation: &'a Validation,
    start: Start,
}

impl<'a> Generator<'a> {
    pub fn new(
        harness: &Harness,
        problem: &Problem,
        command: &GeneratorCommand,
        validation: &'a Validation,
    ) -> Result<Self> {
        let mut helper = Helper::generator(harness, problem, &command.path)?;
        helper.args = command.args.clone();
        Ok(Self { helper, validation, start: harness.fastest_start() })
    }

    pub fn case(&self, runner: &mut Runner, seed: u64) -> Result<Case> {
        // A contestant's generator may space its output as it likes.
        let validate = |runner: &mut Runner, text| self.validation.lenient(runner, text);
        generate(runner, &self.helper, &[seed.to_string()], self.start, validate)
    }

    pub fn program(&self) -> &Program {
        &self.helper.program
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
