//! Where a run's inputs come from: a format, the user's generator, or a problem's families.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use duipai_generators::{Format, Input};

use super::schedule::{Schedule, Slot};
use crate::blob::Blob;
use crate::harness::Harness;
use crate::judge::{Helper, Valid, Validation};
use crate::problem::Problem;
use crate::problem::manifest::Family;
use crate::process::{Runner, Start};
use crate::text;

/// Whole sizes are enumerated while their inputs number no more than this.
const FEW: usize = 1000;
/// When even the least size has more, its simplest few still open the run.
const SIMPLEST: usize = 8;

/// The user's own generator and its arguments after the seed.
pub struct Generator {
    pub path: PathBuf,
    pub args: Vec<String>,
}

pub struct Source {
    pub validation: Validation,
    /// Whether the format draws inputs itself.
    pub format_draws: bool,
    families: Vec<(Family, Helper)>,
    /// A contestant's generator may space its output as it likes; a problem's may not.
    is_users: bool,
    enumerated: Vec<Input>,
    schedule: Schedule,
    start: Start,
}

impl Source {
    /// Whether anything says what the inputs are.
    pub fn exists(problem: &Problem, generator: Option<&Generator>) -> bool {
        generator.is_some() || problem.format.is_some() || varying_families(problem).next().is_some()
    }

    pub fn new(harness: &Harness, problem: &Problem, generator: Option<&Generator>, seed: u64) -> Result<Self> {
        ensure!(
            Self::exists(problem, generator),
            "nothing says what the inputs are; give --input FORMAT or --gen PROGRAM"
        );
        let mut families = Vec::new();
        if let Some(Generator { path, args }) = generator {
            let mut helper = Helper::generator(harness, problem, path)?;
            helper.args = args.clone();
            families.push((Family::default(), helper));
        }
        for (family, path) in varying_families(problem).filter(|_| generator.is_none()) {
            families.push((family.clone(), Helper::generator(harness, problem, path)?));
        }
        let format = problem.format.as_ref().filter(|_| generator.is_none());
        let listed = || families.iter().flat_map(|(family, _)| family.sizes.iter().copied());
        let sizes = format.map_or_else(|| span(listed()).unwrap_or(0..=0), Format::sizes);
        let (enumerated, least_fresh) = format.map_or((Vec::new(), *sizes.start()), smallest_inputs);
        Ok(Self {
            validation: Validation::new(harness, problem)?,
            format_draws: format.is_some(),
            schedule: Schedule::new(seed, enumerated.len(), least_fresh, sizes, format.is_none_or(large_is_slow)),
            families,
            is_users: generator.is_some(),
            enumerated,
            start: harness.fastest_start(),
        })
    }

    pub fn generators(&self) -> impl Iterator<Item = &Helper> {
        self.families.iter().map(|(_, generator)| generator)
    }

    /// The size that the case will have at most, if that is known without making it.
    pub fn planned_size(&self, index: u64) -> Option<u64> {
        match self.schedule.slot(index) {
            Slot::Enumerated(position) => Some(self.enumerated[position].size()),
            Slot::Drawn { size, choice, .. } => self.family(size, choice).map_or(Some(size), |(_, _, size)| size),
        }
    }

    /// `None` when the format drew an input that the problem's validator does not allow.
    pub fn case(&self, runner: &mut Runner, index: u64) -> Result<Option<Valid>> {
        let drawn = match self.schedule.slot(index) {
            Slot::Enumerated(position) => self.enumerated[position].clone(),
            Slot::Drawn { size, seed, choice } => match (self.family(size, choice), &self.validation.format) {
                (Some((family, generator, size)), _) => {
                    return self.generate(runner, generator, &family.args(size.unwrap_or_default(), seed)).map(Some);
                }
                (None, Some(format)) => format.draw(seed, size),
                (None, None) => return Ok(None),
            },
        };
        Ok(self.validation.consult_validators(runner, drawn.into())?.ok())
    }

    /// The family that makes a case, with the size to ask it for. `None` leaves the case to the format.
    fn family(&self, size: u64, choice: u64) -> Option<(&Family, &Helper, Option<u64>)> {
        if self.format_draws && choice.is_multiple_of(2) {
            return None;
        }
        let reach = |family: &Family| span(family.sizes.iter().copied());
        let mut able: Vec<_> = self
            .families
            .iter()
            .filter(|(family, _)| reach(family).is_none_or(|sizes| sizes.contains(&size)))
            .collect();
        if able.is_empty() && !self.format_draws {
            able.extend(&self.families);
        }
        let (family, generator) = able[(choice / 2).checked_rem(able.len() as u64)? as usize];
        Some((family, generator, reach(family).map(|sizes| size.clamp(*sizes.start(), *sizes.end()))))
    }

    fn generate(&self, runner: &mut Runner, generator: &Helper, args: &[String]) -> Result<Valid> {
        let text = generator.produce(runner, args, &Blob::default(), self.start)?;
        let validity = match self.is_users {
            _ if text.len() == 0 => Err("it printed nothing".to_owned()),
            true => self.validation.lenient(runner, text.clone())?,
            false => self.validation.strict(runner, text.clone())?,
        };
        validity.map_err(|cause| {
            let arguments = text::block("arguments", &text::shell_line(args.iter().chain(&generator.args)));
            let input = text::block("input", &text::excerpt(&text));
            anyhow!("the generator {} made an invalid input: {cause}{arguments}{input}", generator.program.name)
        })
    }
}

/// Those whose generator can make more inputs than the tests, each with that generator.
fn varying_families(problem: &Problem) -> impl Iterator<Item = (&Family, &PathBuf)> {
    let varying = problem.manifest.tests.iter().filter(|family| family.args(0, 0) != family.args(1, 1));
    varying.filter_map(|family| Some((family, family.generator.as_ref()?)))
}

fn span(sizes: impl Iterator<Item = u64> + Clone) -> Option<RangeInclusive<u64>> {
    Some(sizes.clone().min()?..=sizes.max()?)
}

/// Also returns the least size that has other inputs, or else the least of all.
fn smallest_inputs(format: &Format) -> (Vec<Input>, u64) {
    const MOST_BYTES: usize = 1 << 20;
    let (mut inputs, mut bytes) = (Vec::<Input>::new(), 0);
    for input in format.enumerate(u64::MAX) {
        bytes += input.text().len();
        if inputs.len() == FEW || bytes > MOST_BYTES {
            let whole_sizes = inputs.partition_point(|earlier| earlier.size() < input.size());
            inputs.truncate(whole_sizes.max(SIMPLEST));
            return (inputs, input.size());
        }
        inputs.push(input);
    }
    (inputs, *format.sizes().start())
}

/// It is not where the size is only the value of a number.
fn large_is_slow(format: &Format) -> bool {
    const PROBE: u64 = 256;
    *format.sizes().end() > PROBE && format.draw(0, PROBE).text().len() as u64 >= PROBE
}
