//! Offers damaged inputs to the validators, and damaged outputs to the checker.

use anyhow::Result;
use serde::Serialize;

use super::damage::{self, Damage};
use crate::blob::Blob;
use crate::judge::{Judge, Valid, Validation};
use crate::process::{self, Runner};
use crate::suite::Test;
use crate::survey::Warning;
use crate::text;

/// So many tests are damaged, from those of at most so many bytes.
const SAMPLES: usize = 6;
const MOST_BYTES: u64 = 1 << 20;

/// Whatever keeps out bad inputs or bad outputs.
#[derive(Serialize)]
pub struct Guard {
    /// "format" or "validator" for inputs, "comparison" or "checker" for outputs.
    pub role: &'static str,
    /// Empty unless it is a program.
    pub name: String,
    pub probes: Vec<Probe>,
}

/// One kind of damage, done to several tests.
#[derive(Serialize)]
pub struct Probe {
    pub damage: &'static str,
    pub tried: usize,
    pub accepted: usize,
    /// Whether it accepted what cannot be right. Damage may leave a file right by luck, but hardly every time.
    pub slipped: bool,
    /// How it broke, if it gave no opinion.
    pub error: Option<String>,
}

pub fn examine(judge: &Judge, validation: &Validation, tests: &[Test]) -> Result<Vec<Guard>> {
    let (harness, start) = (judge.harness, judge.harness.fastest_start());
    let fitting: Vec<_> = tests.iter().filter(|test| test.input.len().max(test.answer.len()) <= MOST_BYTES).collect();
    let samples: Vec<_> = fitting.iter().copied().step_by(fitting.len().div_ceil(SAMPLES).max(1)).collect();
    let mut guards = Vec::new();
    // `accepts` gives `None` for a damaged file that is known to be right.
    type Accepts<'a> = &'a (dyn Fn(&mut Runner, &Test, &Blob) -> Result<Option<bool>> + Sync);
    let mut guard = |role, name: &str, damages: &[&[Damage]], is_sure: bool, accepts: Accepts| -> Result<()> {
        let probes = harness.map(&format!("trying the {role}"), &damages.concat(), |runner, &(damage, spoil)| {
            let mut probe = Probe { damage, tried: 0, accepted: 0, slipped: false, error: None };
            for test in &samples {
                let whole = if guards_outputs(role) { &test.answer } else { &test.input };
                let Ok(whole) = String::from_utf8(whole.bytes()?) else { continue };
                let Some(spoiled) = spoil(&whole).filter(|spoiled| *spoiled != whole && !whole.trim().is_empty())
                else {
                    continue;
                };
                match accepts(runner, test, &spoiled.into()) {
                    Ok(None) => continue,
                    Ok(Some(accepted)) => probe.accepted += usize::from(accepted),
                    Err(error) => probe.error = process::check_interrupt().map(|()| Some(format!("{error:#}")))?,
                }
                probe.tried += 1;
                if probe.error.is_some() {
                    break;
                }
            }
            probe.slipped = probe.accepted > 0 && (is_sure || probe.accepted == probe.tried);
            Ok(probe)
        })?;
        let probes = probes.into_iter().filter(|probe| probe.tried > 0).collect();
        guards.push(Guard { role, name: name.to_owned(), probes });
        Ok(())
    };

    let format = validation.format.as_ref();
    let fits = |input: &Blob| input.bytes().map(|bytes| format.is_some_and(|format| format.validate(&bytes).is_ok()));
    if format.is_some() {
        guard("format", "", &[damage::COMMON, damage::OF_INPUTS], false, &|_, _, input| Ok(Some(fits(input)?)))?;
    }
    if !validation.validators.is_empty() {
        // Validators may share the work, so they are held to it together.
        let names: Vec<_> = validation.validators.iter().map(|validator| validator.program.name.as_str()).collect();
        let damages = [damage::COMMON, damage::OF_INPUTS, if format.is_some() { damage::OF_BOUNDS } else { &[] }];
        guard("validator", &names.join(", "), &damages, format.is_some(), &|runner, test, input| {
            let valid = Valid { text: input.clone(), parsed: None, size: 0 };
            Ok(if fits(input)? {
                None
            } else {
                Some(validation.overridden(&test.rules).consult_validators(runner, valid)?.is_ok())
            })
        })?;
    }
    let damages = [damage::COMMON, damage::OF_OUTPUTS];
    match &judge.checker {
        // There is no output to damage, only a dialogue.
        _ if judge.interactor.is_some() => {}
        Some(checker) => guard("checker", &checker.program.name, &damages, false, &|runner, test, output| {
            let checker = judge.overridden(&test.rules).checker;
            checker
                .map(|checker| Ok(checker.check(runner, &test.input, output, Some(&test.answer), start)?.is_ok()))
                .transpose()
        })?,
        None => guard("comparison", "", &damages, false, &|_, test, output| {
            let comparison = judge.overridden(&test.rules).comparison;
            Ok(Some(comparison.first_difference(test.answer.open()?, output.open()?)?.is_none()))
        })?,
    }
    Ok(guards)
}

fn guards_outputs(role: &str) -> bool {
    matches!(role, "checker" | "comparison")
}

impl Guard {
    /// Such as "the checker check.cpp".
    pub fn title(&self) -> String {
        format!("the {} {}", self.role, self.name).trim_end().to_owned()
    }

    /// "input" or "output".
    pub fn guarded(&self) -> &'static str {
        if guards_outputs(self.role) { "output" } else { "input" }
    }

    /// A checker that takes any output makes every pass, and so the audit, meaningless.
    pub fn is_blind_checker(&self) -> bool {
        self.role == "checker" && !self.probes.is_empty() && self.probes.iter().all(|probe| probe.slipped)
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let (title, guarded) = (self.title(), self.guarded());
        let listed = |chosen: fn(&Probe) -> bool| {
            Vec::from_iter(self.probes.iter().filter(|probe| chosen(probe)).map(|probe| probe.damage)).join("; ")
        };
        let (lax, fragile) = match guards_outputs(self.role) {
            true => ("lax-checker", "fragile-checker"),
            false => ("lax-validator", "fragile-validator"),
        };
        let mut warnings = Vec::new();
        if self.probes.iter().any(|probe| probe.slipped) {
            let message = format!("{title} accepts an {guarded} with: {}", listed(|probe| probe.slipped));
            warnings.push(Warning { kind: lax, message });
        }
        if let Some(error) = self.probes.iter().find_map(|probe| probe.error.as_ref()) {
            let damages = listed(|probe| probe.error.is_some());
            let message =
                format!("{title} breaks on an {guarded} with: {damages}{}", text::block("the first time", error));
            warnings.push(Warning { kind: fragile, message });
        }
        warnings
    }
}
