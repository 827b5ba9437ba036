//! Turns a proposal into a valid case.

use std::hash::{DefaultHasher, Hasher};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use duipai_generators::{Attack, Format, Hints, Input};
use rand::{RngExt, SeedableRng};

use super::bounds::Bounds;
use super::plan::{Clock, Plan};
use super::proposal::{Fit, Origin, Pack, Proposal, Purpose, Style};
use super::space::{Formatted, Space};
use super::strategy::Random;
use crate::harness::Harness;
use crate::inputs::{
    Case, Drawing, Families, Generator, GeneratorCommand, Validation, bucket_counts, varying_families,
};
use crate::problem::Problem;
use crate::process::Runner;
use crate::program::Program;
use crate::warning::Warning;

/// A longer input is not mutated, which would cost more than drawing another.
const MAX_MUTATED_BYTES: usize = 16 << 10;
/// An edited input may grow to this size however small it was, to hold the words of a source.
const ROOM_FOR_WORDS: u64 = 12;
/// So many inputs are remembered, to tell one that is made again.
const REMEMBERED: usize = 1 << 16;

pub struct Maker<'a> {
    harness: &'a Harness,
    problem: &'a Problem,
    validation: &'a Validation,
    pub(super) space: Space,
    generator: Option<Generator<'a>>,
    families: Families<'a>,
    drawing: Drawing,
    bucket_counts: OnceLock<Vec<Vec<u64>>>,
    /// Hashes of inputs, each in the slot that it names. It is empty where a case may come twice.
    remembered: Vec<AtomicU64>,
    validator_nanoseconds: AtomicU64,
}

pub struct Made {
    pub case: Case,
    /// What an attack's input is, in words.
    pub family: Option<String>,
}

/// Why a proposal gave no case.
#[derive(Clone, Copy, PartialEq)]
pub enum Miss {
    /// The format has no such input, or it is past a cap.
    Nothing,
    Repeated,
    /// By a validator.
    Refused,
}

/// Whether anything says what the inputs are.
pub fn has_fresh_cases(problem: &Problem, generator: Option<&GeneratorCommand>) -> bool {
    generator.is_some() || problem.format.is_some() || varying_families(problem).next().is_some()
}

impl<'a> Maker<'a> {
    /// `time` is that of the whole search, if it has one.
    pub fn new(
        harness: &'a Harness,
        (problem, validation): (&'a Problem, &'a Validation),
        generator: Option<&GeneratorCommand>,
        hints: Hints,
        caps: Bounds,
        time: Option<Duration>,
    ) -> Result<Self> {
        ensure!(
            has_fresh_cases(problem, generator),
            "nothing says what the inputs are; give --input FORMAT or --gen PROGRAM, or --statement FILE"
        );
        let generator = generator.map(|command| Generator::new(harness, problem, command, validation)).transpose()?;
        let families = match generator {
            Some(_) => Families::none(validation),
            None => Families::new(harness, problem, validation)?,
        };
        let drawing = Drawing::within(time);
        let space = match problem.format.as_ref().filter(|_| generator.is_none()) {
            Some(format) => Space::of_format(format, hints, caps, &drawing),
            None => Space::of_sizes(families.sizes(), caps),
        };
        let (bucket_counts, remembered, validator_nanoseconds) = Default::default();
        Ok(Self {
            harness,
            problem,
            validation,
            space,
            generator,
            families,
            drawing,
            bucket_counts,
            remembered,
            validator_nanoseconds,
        })
    }

    /// `counts` says that the solution may be one whose branches can be counted.
    pub fn plan_for_failures(&mut self, clock: Clock, counts: bool, seed: u64) -> Plan {
        if self.generator.is_some() {
            return Plan::of_generator(self.space.clone(), clock, seed);
        }
        // Which of two equal inputs comes first depends on the workers, and a family may ignore its seed.
        if matches!(clock, Clock::Real(_)) && self.space.formatted.is_some() {
            self.remembered.resize_with(REMEMBERED, AtomicU64::default);
        }
        Plan::for_failures(self.space.clone(), clock, counts, seed)
    }

    pub fn plan_for_slowness(&self, random_cpu: Duration, counts: bool, seed: u64) -> Plan {
        Plan::for_slowness(self.space.clone(), random_cpu, counts, seed)
    }

    pub fn random_at_greatest_size(&self, seed: u64) -> Option<Proposal> {
        let attack = self.space.formatted.as_ref()?.attacks.random(seed);
        Some(Proposal::new(Origin::Attack(attack), self.space.greatest(), Fit::Exact))
    }

    /// `None` unless it is an attack, since only those grow.
    pub fn at_greatest_size(&self, proposal: &Proposal) -> Option<Proposal> {
        let bounds = Bounds { size: self.space.greatest(), ..proposal.bounds };
        matches!(proposal.origin, Origin::Attack(_)).then(|| Proposal { bounds, ..proposal.clone() })
    }

    /// The same attack with one choice made ordinary, for each that is not.
    pub fn plainer(&self, attack: &Attack) -> Vec<Attack> {
        self.space.formatted.iter().flat_map(|formatted| formatted.attacks.plainer(attack)).collect()
    }

    /// The programs that it runs to make inputs.
    pub fn generators(&self) -> Vec<&Program> {
        self.generator.iter().map(Generator::program).chain(self.families.generators()).collect()
    }

    /// Whether its inputs are drawn from a format. Otherwise those that repeat are a generator's fault.
    pub fn has_format(&self) -> bool {
        self.space.formatted.is_some()
    }

    /// Says what it has had to leave out so far.
    pub fn warning(&self) -> Option<Warning> {
        self.drawing.warning()
    }

    pub fn time_in_validators(&self) -> Duration {
        Duration::from_nanos(self.validator_nanoseconds.load(Relaxed))
    }

    pub fn make(&self, runner: &mut Runner, proposal: &Proposal) -> Result<Result<Made, Miss>> {
        let (size, seed) = (proposal.bounds.size, proposal.seed);
        let is_drawn = matches!(proposal.origin, Origin::Drawn(_));
        let is_by_family = matches!(proposal.origin, Origin::Drawn(Style::Styled)) && self.families.covers(size);
        let generated = match (&proposal.origin, &self.generator, &self.space.formatted) {
            (Origin::Stored(case), ..) => Some((**case).clone()),
            (Origin::Generator, Some(generator), _) => Some(generator.case(runner, seed)?),
            (_, _, None) if is_drawn => self.families.case(runner, size, seed)?,
            _ if is_by_family => self.families.case(runner, size, seed)?,
            (_, _, None) => None,
            (_, _, Some(formatted)) => return self.make_by_format(runner, formatted, proposal),
        };
        let Some(case) = generated else { return Ok(Err(Miss::Nothing)) };
        let lowered = case.parsed.as_ref().filter(|_| case.answer.is_none() && self.generator.is_none());
        if let Some((parsed, formatted)) = lowered.zip(self.space.formatted.as_ref())
            && parsed.magnitude() > proposal.bounds.magnitude
        {
            return self.checked(runner, lower(&formatted.format, parsed.clone(), proposal), None, proposal);
        }
        let is_within_caps = case.size <= self.space.caps.size
            && (case.answer.is_some()
                || self.space.caps.magnitude == u64::MAX
                || case.magnitude()? <= self.space.caps.magnitude);
        Ok(if is_within_caps { Ok(Made { case, family: None }) } else { Err(Miss::Nothing) })
    }

    fn make_by_format(
        &self,
        runner: &mut Runner,
        formatted: &Formatted,
        proposal: &Proposal,
    ) -> Result<Result<Made, Miss>> {
        let Formatted { format, hints, .. } = formatted;
        let (size, seed, mut family) = (proposal.bounds.size, proposal.seed, None);
        let input = match &proposal.origin {
            Origin::Listed(input) => Some((**input).clone()),
            Origin::Drawn(style) => Some(self.draw(formatted, format, *style, seed, size)),
            Origin::Mutated(parent) => format.vary(parent, hints, seed, size),
            Origin::Attack(attack) => self.build(runner, formatted, attack, size)?.map(|(input, words)| {
                family = Some(words);
                input
            }),
            Origin::Packed(pack) => self.pack(formatted, pack, proposal),
            Origin::Stored(_) | Origin::Generator => None,
        };
        let Some(input) = input else { return Ok(Err(Miss::Nothing)) };
        self.checked(runner, lower(format, input, proposal), family, proposal)
    }

    /// `format` is the whole one, or that of a single test case.
    fn draw(&self, formatted: &Formatted, format: &Format, style: Style, seed: u64, size: u64) -> Input {
        let special = match style {
            Style::Styled => None,
            Style::Tiny => self.drawing.draw_tiny(format, seed, size, None),
            Style::Lopsided(field) => self.drawing.draw_tiny(format, seed, size, Some(field)),
            Style::Extreme => self.drawing.draw_extreme(format, seed, size),
            Style::Uniform => self.drawing.draw_uniform(format, seed, size),
            Style::Edited => {
                let input = self.drawing.draw(format, seed, size);
                let is_short = input.text().len() <= MAX_MUTATED_BYTES;
                is_short
                    .then(|| format.vary(&input, &formatted.hints, seed, size.saturating_mul(2).max(ROOM_FOR_WORDS)))
                    .flatten()
                    .or(Some(input))
            }
            Style::Patterned | Style::Greatest => {
                let attacks = &formatted.attacks;
                let attack = if style == Style::Greatest { attacks.greatest(seed) } else { attacks.any(seed) };
                attacks.build(&attack, size, &[], &self.drawing.deadline()).map(|(input, _)| input)
            }
        };
        special.unwrap_or_else(|| self.drawing.draw(format, seed, size))
    }

    fn build(
        &self,
        runner: &mut Runner,
        formatted: &Formatted,
        attack: &Attack,
        size: u64,
    ) -> Result<Option<(Input, String)>> {
        if attack.needs_bucket_counts() && self.bucket_counts.get().is_none() {
            _ = self.bucket_counts.set(bucket_counts(self.harness, runner, self.problem, self.space.greatest())?);
        }
        let counts = self.bucket_counts.get().map_or(&[][..], Vec::as_slice);
        Ok(formatted.attacks.build(attack, size, counts, &self.drawing.deadline()))
    }

    fn pack(&self, formatted: &Formatted, pack: &Pack, proposal: &Proposal) -> Option<Input> {
        let test_cases = formatted.test_cases.as_ref()?;
        let most = usize::try_from(self.space.caps.size).unwrap_or(usize::MAX);
        match pack {
            Pack::Listed(inputs) => test_cases.join(inputs.iter().take(most).cloned()),
            Pack::Drawn { style, count } => {
                let seeds = (0..most.min(*count) as u64).map(|number| (proposal.seed << 20) + number);
                // What a program forgets to clear shows when a small test case follows a larger one.
                let mut random = Random::seed_from_u64(proposal.seed);
                let mut size = || {
                    let greatest = proposal.bounds.size;
                    if random.random() { greatest } else { random.random_range(0..=greatest) }
                };
                // Lowering them together would scale the small ones too, which then are no squares or powers any more.
                let single = test_cases.single();
                test_cases
                    .join(seeds.map(|seed| lower(single, self.draw(formatted, single, *style, seed, size()), proposal)))
            }
        }
    }

    fn checked(
        &self,
        runner: &mut Runner,
        input: Input,
        family: Option<String>,
        proposal: &Proposal,
    ) -> Result<Result<Made, Miss>> {
        if !self.space.caps.holds(Bounds { size: input.size(), magnitude: input.magnitude() }) {
            return Ok(Err(Miss::Nothing));
        }
        if proposal.purpose == Purpose::Judge && self.was_made_before(&input) {
            return Ok(Err(Miss::Repeated));
        }
        let started = Instant::now();
        let validity = self.validation.consult_validators(runner, input.into())?;
        self.validator_nanoseconds.fetch_add(started.elapsed().as_nanos() as u64, Relaxed);
        Ok(validity.map(|case| Made { case, family }).map_err(|_| Miss::Refused))
    }

    pub(super) fn forget_inputs(&self) {
        self.remembered.iter().for_each(|hash| hash.store(0, Relaxed));
    }

    fn was_made_before(&self, input: &Input) -> bool {
        if self.remembered.is_empty() {
            return false;
        }
        let mut hasher = DefaultHasher::new();
        hasher.write(input.text());
        let hash = hasher.finish();
        self.remembered[hash as usize % REMEMBERED].swap(hash, Relaxed) == hash
    }
}

/// Scales its values down to the proposal's bounds, if the format allows that.
fn lower(format: &Format, input: Input, proposal: &Proposal) -> Input {
    let most = proposal.bounds.magnitude;
    if input.magnitude() <= most { input } else { format.with_values_up_to(&input, most).unwrap_or(input) }
}
