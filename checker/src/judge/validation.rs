//! Decides whether an input is valid, by the problem's format and its validators.

use anyhow::Result;
use duipai_generators::{Format, Input};

use super::Helper;
use crate::blob::Blob;
use crate::harness::Harness;
use crate::problem::Problem;
use crate::problem::manifest::Override;
use crate::process::{Runner, Start};
use crate::tidy;

#[derive(Clone)]
pub struct Validation {
    pub format: Option<Format>,
    pub validators: Vec<Helper>,
    start: Start,
}

/// An input that nothing objects to.
#[derive(Clone)]
pub struct Valid {
    pub text: Blob,
    /// Where there is a format.
    pub parsed: Option<Input>,
    pub size: u64,
}

impl From<Input> for Valid {
    fn from(input: Input) -> Self {
        Self { text: input.text().to_vec().into(), size: input.size(), parsed: Some(input) }
    }
}

/// `Err` says what is wrong with the input.
pub type Validity = Result<Valid, String>;

impl Validation {
    pub fn new(harness: &Harness, problem: &Problem) -> Result<Self> {
        let validators =
            problem.manifest.validator.iter().map(|listed| Helper::build(harness, problem, "validator", listed));
        Ok(Self {
            format: problem.format.clone(),
            validators: validators.collect::<Result<_>>()?,
            start: harness.fastest_start(),
        })
    }

    pub fn overridden(&self, rules: &Override) -> Self {
        let mut validation = self.clone();
        for (validator, args) in validation.validators.iter_mut().zip(rules.validator_args.iter().flatten()) {
            validator.args.clone_from(args);
        }
        validation
    }

    pub fn accepts_anything(&self) -> bool {
        self.format.is_none() && self.validators.is_empty()
    }

    pub fn strict(&self, runner: &mut Runner, text: Blob) -> Result<Validity> {
        let valid = match &self.format {
            None => Valid { size: guess_size(&text)?, text, parsed: None },
            Some(format) => match format.validate(&text.bytes()?) {
                Ok(input) => Valid { text, size: input.size(), parsed: Some(input) },
                Err(error) => return Ok(Err(error.to_string())),
            },
        };
        self.consult_validators(runner, valid)
    }

    /// For an input that is known to fit the format.
    pub fn consult_validators(&self, runner: &mut Runner, valid: Valid) -> Result<Validity> {
        for validator in &self.validators {
            if let Err(cause) = validator.validate(runner, &valid.text, self.start)? {
                return Ok(Err(cause));
            }
        }
        Ok(Ok(valid))
    }

    /// For what people typed: the text as it is if that is valid, or else with its spacing mended.
    pub fn lenient(&self, runner: &mut Runner, text: Blob) -> Result<Validity> {
        if let valid @ Ok(_) = self.strict(runner, text.clone())? {
            return Ok(valid);
        }
        let trimmed = tidy::trim_end(&text)?.unwrap_or(text.clone());
        let respaced = tidy::respace(&text.bytes()?);
        // An empty list is an empty line, which editors drop.
        let with_empty_list = [&respaced[..], b"\n"].concat();
        for mended in [trimmed, with_empty_list.into()] {
            if let valid @ Ok(_) = self.strict(runner, mended)? {
                return Ok(valid);
            }
        }
        // Last, so that the complaint is about more than spacing.
        self.strict(runner, respaced.into())
    }
}

/// Without a format: the most words on a line, the lines after the first, or the longest word.
fn guess_size(text: &Blob) -> std::io::Result<u64> {
    /// Words up to this long are taken for numbers.
    const DIGITS: u64 = 20;
    let (mut size, mut lines, mut words, mut letters) = (0, 0u64, 0, 0);
    text.for_chunks(|chunk| {
        for &byte in chunk {
            letters = if byte.is_ascii_whitespace() { 0 } else { letters + 1 };
            lines += u64::from(letters == 1 && words == 0);
            words = if byte == b'\n' { 0 } else { words + u64::from(letters == 1) };
            size = size.max(words).max(if letters > DIGITS { letters } else { 0 });
        }
        Ok(())
    })?;
    Ok(size.max(lines.saturating_sub(1)))
}
