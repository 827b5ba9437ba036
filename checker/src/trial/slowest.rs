//! Searches the inputs at the bounds for the one on which a solution takes longest.
//!
//! It tries the classic attacks, then the changes to the best of them, and then mixtures of the best few.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use duipai_generators::{Attack, Attacks};

use super::finding::Finding;
use super::in_order::{Workers, run_in_order, unless_interrupted};
use super::reference::Reference;
use crate::deadline::Deadline;
use crate::inputs::{Case, Validation};
use crate::judging::{Attempt, Expect, Judge};
use crate::process::{self, Runner, Start};
use crate::program::Program;
use crate::verdict::Verdict;

/// The size is lowered until a random input takes no longer than this, so that many attacks can be tried.
const QUICK_RUN: Duration = Duration::from_millis(60);
/// Below this, hash tables are too small to attack.
const MIN_SIZE: u64 = 50_000;
/// An attack is better than another only by this factor and this much more, which noise seldom gives.
const GAIN: f64 = 1.25;
const NOISE: Duration = Duration::from_millis(3);
const MAX_PLAIN_ATTEMPTS: u64 = 20;
const MAX_KEPT: usize = 6;
const MIXTURES_IN_A_ROUND: u64 = 48;

pub struct SlowestSearch<'a> {
    pub judge: &'a Judge<'a>,
    pub program: &'a Program,
    pub validation: &'a Validation,
    /// It is asked about every input that could be blamed or saved, since it may decline that.
    pub reference: Option<&'a Reference<'a>>,
    pub attacks: &'a Attacks,
    pub max_size: u64,
    pub seed: u64,
    pub deadline: Deadline,
    pub max_runs: u64,
}

pub struct Slowest {
    /// From a new process that ran alone. It need not have failed.
    pub finding: Finding,
    /// What the input is, in words.
    pub family: String,
    /// That of a random input of the greatest size.
    pub random_cpu: Duration,
    pub runs: u64,
}

struct Measured {
    attack: Attack,
    case: Case,
    family: String,
    attempt: Attempt,
}

impl Measured {
    fn cpu(&self) -> Duration {
        self.attempt.outcome.cpu
    }
}

/// The search so far.
struct Climb {
    started: Instant,
    size: u64,
    runs: u64,
    tried: HashSet<Attack>,
    /// The slowest at `size` first.
    kept: Vec<(Duration, Attack)>,
    /// At the greatest size.
    worst: Measured,
}

fn is_clearly_slower(time: Duration, other: Duration) -> bool {
    time > other.mul_f64(GAIN) + NOISE
}

impl SlowestSearch<'_> {
    /// `None` if no valid input of the greatest size can be made.
    pub fn run(&self) -> Result<Option<Slowest>> {
        let started = Instant::now();
        let attempts = (0..MAX_PLAIN_ATTEMPTS).take_while(|&attempt| attempt == 0 || !self.deadline.has_passed());
        let mut plain = attempts.map(|attempt| self.attacks.random(self.seed.wrapping_add(attempt)));
        let random = plain.find_map(|attack| self.measure_alone(&attack, self.max_size).transpose());
        let Some(random) = random.transpose()? else { return Ok(None) };
        let (random_cpu, base) = (random.cpu(), random.attack.clone());
        let (size, base_cpu) = self.quick_size(&random)?;
        let mut climb = Climb {
            started,
            size,
            runs: 1,
            tried: HashSet::new(),
            kept: vec![(base_cpu, base.clone())],
            worst: random,
        };

        let mut centre = None;
        for round in 0.. {
            if self.is_over(&climb) {
                break;
            }
            let best = climb.kept[0].clone();
            let has_moved = centre.as_ref().is_none_or(|(time, _)| is_clearly_slower(best.0, *time));
            let attacks = match has_moved {
                true => self.attacks.around(&centre.insert(best).1),
                false => self.mixtures(&climb, round),
            };
            unless_interrupted(self.try_all(&mut climb, attacks))?;
        }
        self.judge.harness.progress("searching", 1, 1);
        let Measured { case, family, attempt, .. } = self.plainest(climb.worst)?;
        Ok(Some(Slowest { finding: Finding { case, attempt }, family, random_cpu, runs: climb.runs }))
    }

    fn is_over(&self, climb: &Climb) -> bool {
        process::is_interrupted()
            || !climb.worst.attempt.passed()
            || self.deadline.has_passed()
            || climb.runs >= self.max_runs
    }

    /// The size to search at, and the time of a random input of that size.
    fn quick_size(&self, random: &Measured) -> Result<(u64, Duration)> {
        let (mut size, mut cpu) = (self.max_size, random.cpu());
        // Where the size is a number's value, a smaller one is no likeness of the greatest.
        let is_length = random.case.input.len() >= random.case.size;
        let is_over = || !random.attempt.passed() || self.deadline.has_passed();
        while is_length && cpu > QUICK_RUN && size.min(random.case.size) / 2 >= MIN_SIZE && !is_over() {
            size = size.min(random.case.size) / 2;
            cpu = self.measure_alone(&random.attack, size)?.map_or(cpu, |smaller| smaller.cpu());
        }
        if is_over() {
            return Ok((size, cpu));
        }
        // The attacks run warm, which spares them the program's start.
        let warm = self.judge.harness.with_runner(|runner| self.measure(runner, &random.attack, size, Start::Warm))?;
        Ok((size, warm.map_or(cpu, |warm| warm.cpu())))
    }

    fn mixtures(&self, climb: &Climb, round: u64) -> Vec<Attack> {
        let parent = |number: u64| &climb.kept[number as usize % climb.kept.len()].1;
        let numbers = round * MIXTURES_IN_A_ROUND..(round + 1) * MIXTURES_IN_A_ROUND;
        numbers
            .map(|number| self.attacks.mixed(parent(number % 2), parent(number / 2), self.seed ^ (number << 20)))
            .collect()
    }

    /// It stops early to check an attack that is far slower than the best so far.
    fn try_all(&self, climb: &mut Climb, mut attacks: Vec<Attack>) -> Result<()> {
        let harness = self.judge.harness;
        attacks.retain(|attack| !climb.tried.contains(attack));
        while !attacks.is_empty() && !self.is_over(climb) {
            let (size, mut promising, mut taken) = (climb.size, None, 0);
            let due =
                attacks.iter().take((self.max_runs - climb.runs) as usize).take_while(|_| !self.deadline.has_passed());
            let work = |runner: &mut Runner, attack: &Attack| self.measure(runner, attack, size, Start::Warm);
            run_in_order(harness, Workers::All, due, work, |measured| {
                taken += 1;
                let spent = climb.started.elapsed().as_millis() as u64;
                match self.deadline.left() {
                    Some(left) => harness.progress("searching", spent, spent + left.as_millis() as u64 + 1),
                    None => harness.progress("searching", climb.runs + taken as u64, self.max_runs),
                }
                let Some(measured) = measured? else { return Ok(ControlFlow::Continue(())) };
                let is_promising = !measured.attempt.passed() || is_clearly_slower(measured.cpu(), climb.kept[0].0);
                let place = climb.kept.partition_point(|(time, _)| *time >= measured.cpu());
                // A gain that is too small to check is kept for mixing, but the best must earn its place.
                climb.kept.insert(place.max((!is_promising).into()), (measured.cpu(), measured.attack.clone()));
                climb.kept.truncate(MAX_KEPT);
                promising = is_promising.then_some(measured.attack);
                Ok(if is_promising { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            })?;
            climb.runs += taken as u64;
            climb.tried.extend(attacks.drain(..taken));
            let Some(attack) = promising else { break };
            if let Some(full) = self.measure_alone(&attack, self.max_size)?
                && (!full.attempt.passed() || full.cpu() > climb.worst.cpu())
            {
                climb.worst = full;
            }
        }
        Ok(())
    }

    /// Drops the choices that a failure does not need, so that its description names only the cause.
    fn plainest(&self, mut worst: Measured) -> Result<Measured> {
        const MAX_TRIES: usize = 4;
        let mut needed = 0;
        for _ in 0..MAX_TRIES {
            let plainer = self.attacks.plainer(&worst.attack);
            let is_due = plainer.len() > 1 && !worst.attempt.passed() && !self.deadline.has_passed();
            let Some(attack) = plainer.get(needed).filter(|_| is_due) else { break };
            let Some(measured) = unless_interrupted(self.measure_alone(attack, self.max_size))? else { break };
            match measured {
                Some(other) if other.attempt.verdict == worst.attempt.verdict => worst = other,
                _ => needed += 1,
            }
        }
        Ok(worst)
    }

    /// As on a judge. A timeout must happen twice.
    fn measure_alone(&self, attack: &Attack, size: u64) -> Result<Option<Measured>> {
        self.judge.harness.with_runner(|runner| match self.measure(runner, attack, size, Start::Cold)? {
            Some(first) if first.attempt.verdict == Verdict::Tle => self.measure(runner, attack, size, Start::Cold),
            first => Ok(first),
        })
    }

    /// `None` if the attack gives no valid input. A warm run only steers the search, so the reference is spared it.
    fn measure(&self, runner: &mut Runner, attack: &Attack, size: u64, start: Start) -> Result<Option<Measured>> {
        let Some((input, family)) = self.attacks.build(attack, size) else { return Ok(None) };
        let Ok(mut case) = self.validation.consult_validators(runner, input.into())? else { return Ok(None) };
        if let Some(reference) = self.reference.filter(|_| start == Start::Cold) {
            let options = reference.options.starting(Start::Warm).without_rechecks();
            match reference.answer(runner, &case.input, Expect::Anything, options)? {
                Ok(answer) => case.answer = Some(answer),
                Err(failure) if failure.is_declined => return Ok(None),
                Err(_) => {}
            }
        }
        let options = self.judge.options().starting(start).without_rechecks();
        let attempt = self.judge.run(runner, self.program, &case.input, Expect::Anything, options)?;
        Ok(Some(Measured { attack: attack.clone(), case, family, attempt }))
    }
}
