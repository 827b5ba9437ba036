//! Offers damaged inputs to the validators, and damaged outputs to the checker.

use anyhow::Result;
use serde::Serialize;

use super::damage::{self, Damage};
use crate::blob::Blob;
use crate::inputs::{Case, Validation};
use crate::judging::Judge;
use crate::process::{self, Runner};
use crate::text;
use crate::trial::suite::Test;
use crate::warning::{Warning, WarningKind};

/// So many tests are damaged, from those of at most so many bytes.
const SAMPLES: usize = 6;
const MAX_BYTES: u64 = 1 << 20;

/// How well a format, validator, comparison or checker keeps out damaged files.
#[derive(Serialize)]
pub struct Robustness {
    /// "format" or "validator" for inputs, "comparison" or "checker" for outputs.
    pub role: &'static str,
    /// Empty unless it is a program.
    pub name: String,
    pub probes: Vec<DamageResult>,
}

/// One kind of damage, done to several tests.
#[derive(Serialize)]
pub struct DamageResult {
    pub damage: &'static str,
    pub tried: usize,
    pub accepted: usize,
    /// Whether it accepted what cannot be right. Damage may leave a file right by luck, but hardly every time.
    pub slipped: bool,
    /// How it broke, if it gave no opinion.
    pub error: Option<String>,
}

/// Whether a damaged file of this test is accepted; `None` for one that is known to be right.
type Accepts<'a> = &'a (dyn Fn(&mut Runner, &Test, &Blob) -> Result<Option<bool>> + Sync);

/// A format, validator, comparison or checker to try.
struct Target<'a> {
    role: &'static str,
    name: String,
    damages: Vec<Damage>,
    /// Whether each damaged file is known to be wrong.
    is_sure: bool,
    accepts: Accepts<'a>,
}

pub fn try_damaged_files(judge: &Judge, validation: &Validation, tests: &[Test]) -> Result<Vec<Robustness>> {
    let fitting: Vec<_> = tests.iter().filter(|test| test.input.len().max(test.answer.len()) <= MAX_BYTES).collect();
    let samples: Vec<_> = fitting.iter().copied().step_by(fitting.len().div_ceil(SAMPLES).max(1)).collect();

    let format = validation.format.as_ref();
    let fits = |input: &Blob| input.bytes().map(|bytes| format.is_some_and(|format| format.validate(&bytes).is_ok()));
    let format_accepts: Accepts = &|_, _, input| Ok(Some(fits(input)?));
    let validators_accept: Accepts = &|runner, test, input| {
        if fits(input)? {
            return Ok(None);
        }
        let case = Case::unparsed(input.clone())?;
        Ok(Some(validation.overridden(&test.rules).consult_validators(runner, case)?.is_ok()))
    };
    let judge_accepts: Accepts =
        &|runner, test, output| Ok(Some(judge.accepts(runner, &test.input, output, &test.answer, &test.rules)?));

    let mut targets = Vec::new();
    if format.is_some() {
        let damages = [damage::COMMON, damage::OF_INPUTS].concat();
        targets.push(Target { role: "format", name: String::new(), damages, is_sure: false, accepts: format_accepts });
    }
    if !validation.validators.is_empty() {
        // Validators may share the work, so they are held to it together.
        let names: Vec<_> = validation.validators.iter().map(|validator| validator.program.name.as_str()).collect();
        let is_sure = format.is_some();
        let damages = [damage::COMMON, damage::OF_INPUTS, if is_sure { damage::OF_BOUNDS } else { &[] }].concat();
        targets.push(Target {
            role: "validator",
            name: names.join(", "),
            damages,
            is_sure,
            accepts: validators_accept,
        });
    }
    // In an interactive problem there is no output to damage, only a dialogue.
    if judge.interactor.is_none() {
        let (role, name) = match &judge.checker {
            Some(checker) => ("checker", checker.program.name.clone()),
            None => ("comparison", String::new()),
        };
        let damages = [damage::COMMON, damage::OF_OUTPUTS].concat();
        targets.push(Target { role, name, damages, is_sure: false, accepts: judge_accepts });
    }

    let mut guards = Vec::new();
    for target in targets {
        let step = format!("trying the {}", target.role);
        let mut probes =
            judge.harness.map(&step, &target.damages, |runner, damage| target.try_damage(runner, damage, &samples))?;
        probes.retain(|probe| probe.tried > 0);
        guards.push(Robustness { role: target.role, name: target.name, probes });
    }
    Ok(guards)
}

impl Target<'_> {
    fn try_damage(&self, runner: &mut Runner, &(damage, apply): &Damage, tests: &[&Test]) -> Result<DamageResult> {
        let mut probe = DamageResult { damage, tried: 0, accepted: 0, slipped: false, error: None };
        for test in tests {
            let whole = if checks_outputs(self.role) { &test.answer } else { &test.input };
            let Ok(whole) = String::from_utf8(whole.bytes()?) else { continue };
            let Some(damaged) = apply(&whole).filter(|damaged| *damaged != whole && !whole.trim().is_empty()) else {
                continue;
            };
            match (self.accepts)(runner, test, &damaged.into()) {
                Ok(None) => continue,
                Ok(Some(accepted)) => probe.accepted += usize::from(accepted),
                Err(error) => {
                    process::check_interrupt()?;
                    probe.error = Some(format!("{error:#}"));
                }
            }
            probe.tried += 1;
            if probe.error.is_some() {
                break;
            }
        }
        probe.slipped = probe.accepted > 0 && (self.is_sure || probe.accepted == probe.tried);
        Ok(probe)
    }
}

fn checks_outputs(role: &str) -> bool {
    matches!(role, "checker" | "comparison")
}

impl Robustness {
    /// Such as "the checker check.cpp".
    pub fn title(&self) -> String {
        format!("the {} {}", self.role, self.name).trim_end().to_owned()
    }

    /// "input" or "output".
    pub fn guarded(&self) -> &'static str {
        if checks_outputs(self.role) { "output" } else { "input" }
    }

    /// A checker that takes any output makes every pass, and so the audit, meaningless.
    pub fn is_blind_checker(&self) -> bool {
        self.role == "checker" && !self.probes.is_empty() && self.probes.iter().all(|probe| probe.slipped)
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let (title, guarded) = (self.title(), self.guarded());
        let listed = |chosen: fn(&DamageResult) -> bool| {
            Vec::from_iter(self.probes.iter().filter(|probe| chosen(probe)).map(|probe| probe.damage)).join("; ")
        };
        let (lax, fragile) = match checks_outputs(self.role) {
            true => (WarningKind::LaxChecker, WarningKind::FragileChecker),
            false => (WarningKind::LaxValidator, WarningKind::FragileValidator),
        };
        let mut warnings = Vec::new();
        if self.probes.iter().any(|probe| probe.slipped) {
            let message = format!("{title} accepts an {guarded} with: {}", listed(|probe| probe.slipped));
            warnings.push(lax.saying(message));
        }
        if let Some(error) = self.probes.iter().find_map(|probe| probe.error.as_ref()) {
            let damages = listed(|probe| probe.error.is_some());
            let message =
                format!("{title} breaks on an {guarded} with: {damages}{}", text::block("the first time", error));
            warnings.push(fragile.saying(message));
        }
        warnings
    }
}
