//! Gives one run of one solution its verdict.

mod evidence;
mod helper;
mod validation;

use std::time::Duration;

use anyhow::Result;

pub use evidence::Evidence;
pub use helper::{Helper, Opinion, helper_limits};
pub use validation::{Valid, Validation};

use crate::blob::Blob;
use crate::compare::{Comparison, Difference};
use crate::harness::Harness;
use crate::problem::Problem;
use crate::problem::manifest::{Override, Protocol};
use crate::process::{self, Ending, Job, Limit, Limits, Outcome, Runner, Start};
use crate::program::Program;
use crate::verdict::Verdict;

/// A run that shared the machine may go this far past the time limit; if it then ends, it is run again alone.
const NEAR_THE_LIMIT: f64 = 1.3;
/// A forked run reads low, so one that uses this share of a limit is run again cold.
const WARM_TRUST: f64 = 0.7;
/// Sanitizers multiply a program's time and memory.
const SANITIZER_ALLOWANCE: u32 = 3;

/// A problem's rules for solutions.
#[derive(Clone)]
pub struct Judge<'a> {
    pub harness: &'a Harness,
    pub limits: Limits,
    pub comparison: Comparison,
    pub checker: Option<Helper>,
    pub interactor: Option<Helper>,
    pub file_io: Option<String>,
}

/// What to hold an output to.
#[derive(Clone, Copy)]
pub enum Expect<'a> {
    Answer(&'a Blob),
    /// Whatever the checker, if there is one, can tell without an answer.
    Plausible,
    /// Nothing: the output is to become the answer.
    Anything,
}

pub struct Attempt {
    pub verdict: Verdict,
    /// Why it is not AC, unless `difference` says.
    pub reason: String,
    pub difference: Option<Difference>,
    /// In an interactive problem, `output` is what the interactor wrote for the checker.
    pub outcome: Outcome,
    pub transcript: Vec<u8>,
    /// A forked run gave a wrong answer or crashed, and then the cold one passed.
    pub wavered: bool,
}

impl Attempt {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Ac
    }

    fn heed(&mut self, opinion: Opinion) {
        if let Err(reason) = opinion {
            (self.verdict, self.reason) = (Verdict::Wa, reason);
        }
    }
}

impl<'a> Judge<'a> {
    pub fn new(harness: &'a Harness, problem: &Problem) -> Result<Self> {
        let manifest = &problem.manifest;
        let stack_mib = process::stack_mib(manifest.memory_limit);
        if stack_mib < manifest.memory_limit {
            harness.note(&format!(
                "the stack is {stack_mib} MiB, less than the memory limit, because of the hard limit (ulimit -Hs)"
            ));
        }
        if let Some(gap) = process::missing_confinement().filter(|_| harness.sandbox) {
            harness.note(&format!("this kernel lacks the Landlock support to keep solutions from {gap}"));
        }
        let build = |role, listed: &Option<_>| {
            listed.as_ref().map(|listed| Helper::build(harness, problem, role, listed)).transpose()
        };
        let cpu = Duration::from_secs_f64(manifest.time_limit);
        Ok(Self {
            harness,
            limits: Limits {
                cpu,
                idle: cpu + Duration::from_secs(1).max(cpu),
                memory_mib: manifest.memory_limit,
                output_mib: manifest.output_limit,
            },
            comparison: manifest.comparison(),
            checker: build("checker", &manifest.checker)?,
            interactor: build("interactor", &manifest.interactor)?,
            file_io: manifest.file_io.clone(),
        })
    }

    pub fn overridden(&self, rules: &Override) -> Self {
        let mut judge = Self { comparison: rules.comparison.unwrap_or(self.comparison), ..self.clone() };
        if let (Some(helper), Some(args)) = (judge.interactor.as_mut().or(judge.checker.as_mut()), &rules.checker_args)
        {
            helper.args.clone_from(args);
        }
        judge
    }

    /// The verdict that a judge would give. A pass may come from a forked run if `start` allows;
    /// a failure always comes from a cold one.
    pub fn attempt(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &Blob,
        expect: Expect,
        start: Start,
    ) -> Result<Attempt> {
        let limits = self.limits_for(program);
        let share = |used: Duration| used.as_secs_f64() / limits.cpu.as_secs_f64();
        let crowded = self.harness.jobs > 1;
        let leeway = if crowded { NEAR_THE_LIMIT } else { 1.0 };
        let mut run = |start, alone| {
            self.harness.sharing_machine(alone, || self.run(runner, program, input, expect, start, leeway))
        };

        let mut attempt = run(start, false)?;
        let Outcome { cpu, memory_kib, .. } = attempt.outcome;
        let usage = share(cpu).max(memory_kib as f64 / (limits.memory_mib << 10) as f64);
        if attempt.outcome.start == Start::Warm && (!attempt.passed() || usage > WARM_TRUST) {
            let was_wrong = matches!(attempt.verdict, Verdict::Wa | Verdict::Re);
            attempt = run(Start::Cold, false)?;
            attempt.wavered = was_wrong && attempt.passed();
        }
        if crowded && (1.0..=leeway).contains(&share(attempt.outcome.cpu)) {
            attempt = run(Start::Cold, true)?;
        }
        Ok(attempt)
    }

    /// One run, with no second opinion: for searches that confirm what they find.
    pub fn probe(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &Blob,
        expect: Expect,
        start: Start,
    ) -> Result<Attempt> {
        self.harness.sharing_machine(false, || self.run(runner, program, input, expect, start, 1.0))
    }

    fn limits_for(&self, program: &Program) -> Limits {
        let factor = if program.sanitized { SANITIZER_ALLOWANCE } else { 1 };
        Limits { cpu: self.limits.cpu * factor, memory_mib: self.limits.memory_mib * u64::from(factor), ..self.limits }
    }

    fn run(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &Blob,
        expect: Expect,
        start: Start,
        leeway: f64,
    ) -> Result<Attempt> {
        let start = if self.harness.fork_server { start } else { Start::Cold };
        let limits = self.limits_for(program);
        let job = Job {
            start,
            confined: self.harness.sandbox,
            file_io: self.file_io.as_deref(),
            ..Job::new(program.launch(limits.memory_mib), Limits { cpu: limits.cpu.mul_f64(leeway), ..limits })
        };
        let mut attempt = match &self.interactor {
            Some(interactor) => self.interact(runner, interactor, program, &job, input, expect)?,
            None => self.ruling(program, runner.run(&Job { input: input.clone(), ..job })?),
        };
        let answer = match expect {
            Expect::Answer(answer) if attempt.passed() => Some(answer),
            Expect::Plausible if attempt.passed() => None,
            _ => return Ok(attempt),
        };
        if let Some(name) = self.file_io.as_ref().filter(|_| !attempt.outcome.output_as_asked) {
            attempt.heed(Err(format!("wrote no file {name}.out")));
        } else if let Some(checker) = &self.checker {
            attempt.heed(checker.check(runner, input, &attempt.outcome.output, answer, start)?);
        } else if let (Some(answer), None) = (answer, &self.interactor) {
            attempt.difference = self.comparison.first_difference(answer.open()?, attempt.outcome.output.open()?)?;
            if attempt.difference.is_some() {
                attempt.verdict = Verdict::Wa;
            }
        }
        Ok(attempt)
    }

    /// The verdict as far as it depends on how the program ended.
    fn ruling(&self, program: &Program, mut outcome: Outcome) -> Attempt {
        let limits = self.limits_for(program);
        if outcome.cpu > limits.cpu && !matches!(outcome.ending, Ending::Exceeded(_)) {
            outcome.ending = Ending::Exceeded(Limit::Cpu);
        }
        let (verdict, reason) = match outcome.ending {
            Ending::Exited(0) => (Verdict::Ac, String::new()),
            Ending::Exceeded(Limit::Cpu | Limit::Idle) => (Verdict::Tle, outcome.describe()),
            Ending::Exceeded(Limit::Memory) => (Verdict::Mle, outcome.describe()),
            Ending::Exceeded(Limit::Output) => {
                (Verdict::Ole, format!("{} of {} MiB", outcome.describe(), limits.output_mib))
            }
            _ if program.ran_out_of_memory(&outcome) => {
                (Verdict::Mle, format!("asked for more memory than its {} MiB", limits.memory_mib))
            }
            _ => (Verdict::Re, outcome.describe()),
        };
        Attempt { verdict, reason, difference: None, outcome, transcript: Vec::new(), wavered: false }
    }

    fn interact(
        &self,
        runner: &mut Runner,
        interactor: &Helper,
        program: &Program,
        job: &Job,
        input: &Blob,
        expect: Expect,
    ) -> Result<Attempt> {
        const RESULT: &str = "result";
        let answer = if let Expect::Answer(answer) = expect { answer } else { &Blob::default() };
        let (input_file, answer_file) =
            (runner.expose("input", input)?.into(), runner.expose("answer", answer)?.into());
        let args = match interactor.protocol {
            Protocol::Testlib => vec![input_file, RESULT.into(), answer_file],
            Protocol::Kattis => vec![input_file, answer_file, "./".into()],
        };
        let dialogue =
            runner.interact(job, &interactor.job(args, &Blob::default(), Start::Cold), interactor.accepting())?;
        let mut attempt = Attempt { transcript: dialogue.transcript, ..self.ruling(program, dialogue.solution) };
        if let Ok(result) = std::fs::File::open(dialogue.interactor.scratch.join(RESULT)) {
            attempt.outcome.output = Blob::copy_of(result)?;
        }
        // An endless talk can wear out a slow interactor before the solution's own limit.
        let outlasted = dialogue.interactor.ending == Ending::Exceeded(Limit::Cpu) && dialogue.exchanges > 10_000;
        match interactor.opinion(&dialogue.interactor) {
            _ if outlasted => {
                (attempt.verdict, attempt.reason) =
                    (Verdict::Tle, "kept talking until the interactor ran out of time".to_owned())
            }
            // What the interactor makes of a solution's sudden silence does not matter.
            _ if !attempt.passed() && !dialogue.interactor_ended_first => {}
            Some(opinion) => attempt.heed(opinion),
            None => return Err(interactor.failure(&dialogue.interactor, input)),
        }
        Ok(attempt)
    }
}
