//! Shares the audit's time between testing mutants and stressing those that survive.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::mutant::{Decision, Mutant, Tried};
use super::original::Original;
use super::result::{Counts, MutantResult, MutantStatus};
use super::survivors::SurvivorSearch;
use crate::process;
use crate::text::counted;
use crate::trial::unless_interrupted;
use crate::warning::{Doubted, Warning, WarningKind};

/// New mutants are started in this share of the time that is left. The rest is for their survivors.
const TESTING_SHARE: f64 = 0.7;

/// The results are by solution and line.
pub fn test_mutants<'a>(
    search: &SurvivorSearch<'a>,
    originals: &'a [Original<'a>],
    warnings: &mut Vec<Warning>,
) -> Result<(Counts, Vec<MutantResult>)> {
    let (mut counts, decided) = try_all(search, in_turn(originals))?;
    let trials = tally(decided, &mut counts, warnings);
    warnings.extend(shortfalls(&counts, &trials, search.fresh.is_some()));
    Ok((counts, trials))
}

/// The solutions take turns, so that a short budget reaches each.
fn in_turn<'a>(originals: &'a [Original<'a>]) -> Vec<Mutant<'a>> {
    let of =
        |original: &'a Original| original.source.mutations.iter().map(move |mutation| Mutant { original, mutation });
    let mut numbered: Vec<_> = originals.iter().flat_map(|original| of(original).enumerate()).collect();
    numbered.sort_by_key(|(turn, _)| *turn);
    numbered.into_iter().map(|(_, mutant)| mutant).collect()
}

/// Tests mutants and stresses their survivors, in rounds until either the mutants or the time run out.
fn try_all<'a>(
    search: &SurvivorSearch<'a>,
    mut waiting: Vec<Mutant<'a>>,
) -> Result<(Counts, Vec<(Mutant<'a>, Decision)>)> {
    let harness = search.judge.harness;
    let (mut counts, mut decided) = (Counts::default(), Vec::new());
    while !waiting.is_empty() && search.time_left() > Duration::ZERO && !process::is_interrupted() {
        let (mutants, seconds) = (counted(waiting.len(), "mutant"), search.time_left().as_secs_f64());
        harness.note(&format!("testing {mutants}, with {seconds:.0} s left"));
        let last_start = Instant::now() + search.time_left().mul_f64(TESTING_SHARE);
        let tried = harness.map(&format!("testing {mutants}"), &waiting, |runner, mutant| {
            if Instant::now() < last_start {
                mutant.try_on(runner, search.tests, search.deadline)
            } else {
                Ok(Tried::OutOfTime)
            }
        });
        let Some(tried) = unless_interrupted(tried)? else { break };
        let mut survivors = Vec::new();
        for (mutant, tried) in std::mem::take(&mut waiting).into_iter().zip(tried) {
            match tried {
                Tried::Uncompiled => counts.uncompiled += 1,
                Tried::OutOfTime => waiting.push(mutant),
                Tried::Decided(decision) => decided.push((mutant, decision)),
                Tried::Survived(survivor) => survivors.push(*survivor),
            }
        }
        unless_interrupted(search.run(survivors, &mut decided))?;
    }
    Ok((Counts { untried: waiting.len(), ..counts }, decided))
}

fn tally(decided: Vec<(Mutant, Decision)>, counts: &mut Counts, warnings: &mut Vec<Warning>) -> Vec<MutantResult> {
    let mut trials = Vec::new();
    for (mutant, Decision { fate, warning }) in decided {
        *match fate {
            MutantStatus::Killed { .. } => &mut counts.killed,
            MutantStatus::Missed(_) => &mut counts.missed,
            MutantStatus::Undecided { .. } => &mut counts.undecided,
        } += 1;
        // One example of each kind is enough.
        warnings.extend(warning.filter(|warning| warnings.iter().all(|known| known.kind != warning.kind)));
        trials.push(mutant.into_result(fate));
    }
    trials.sort_by_cached_key(|MutantResult { solution, change, .. }| {
        (solution.clone(), change.line, change.column, change.after.clone())
    });
    trials
}

/// What the audit left open.
fn shortfalls(counts: &Counts, trials: &[MutantResult], has_source: bool) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if counts.untried > 0 {
        let message =
            format!("the time ran out with {} untried; give more --seconds", counted(counts.untried, "mutant"));
        warnings.push(WarningKind::Untried.doubting(Doubted::Pass, message));
    }
    let unstressed = trials.iter().filter(|trial| trial.is_unstressed()).count();
    if unstressed > 0 {
        let cause = match has_source {
            true => "the time ran out; give more --seconds",
            false => "nothing says what the inputs are; give --input FORMAT or --gen PROGRAM",
        };
        let message =
            format!("{} passed the tests and met no other input, because {cause}", counted(unstressed, "mutant"));
        warnings.push(WarningKind::Unstressed.doubting(Doubted::Pass, message));
    }
    warnings
}
