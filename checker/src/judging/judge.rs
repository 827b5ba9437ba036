//! Runs a solution under a problem's rules, and checks its output.

use std::time::{Duration, Instant};

use anyhow::Result;
use duipai_generators::layout::Layout;

use super::attempt::Attempt;
use super::helper::{Helper, Opinion};
use super::options::RunOptions;
use super::proof::Proof;
use super::tolerance::ToleranceWatch;
use super::warm_audit::WarmAudit;
use crate::blob::Blob;
use crate::compare::Comparison;
use crate::harness::Harness;
use crate::problem::Problem;
use crate::problem::manifest::{Override, Protocol, STDOUT};
use crate::process::{self, Ending, FileNames, Job, Limit, Limits, Runner, Start, Streams, Watched};
use crate::program::Program;
use crate::verdict::Verdict;
use crate::warning::Warning;

/// A run that shared the machine may go this far past the time limit; if it then ends, it is run again alone.
const NEAR_THE_LIMIT: f64 = 1.3;
/// A forked run reads low, so one that uses this share of a limit is run again cold.
const WARM_TRUST: f64 = 0.7;
/// Sanitizers multiply a program's time and memory.
const SANITIZER_ALLOWANCE: u32 = 3;

/// A problem's rules for solutions.
pub struct Judge<'a> {
    pub harness: &'a Harness,
    pub limits: Limits,
    pub comparison: Comparison,
    proof: Proof,
    tolerance: ToleranceWatch,
    pub checker: Option<Helper>,
    pub interactor: Option<Helper>,
    pub file_io: Option<FileNames>,
    pub audit: WarmAudit,
    /// How the inputs lie, for showing a failure. It refuses none.
    pub layout: Option<Layout>,
}

/// What to hold an output to.
#[derive(Clone, Copy)]
pub enum Expect<'a> {
    Answer(&'a Blob),
    /// Whatever the checker, if there is one, can tell without an answer.
    Plausible,
    /// Itself, by the checker if there is one: the output is to become a test's answer.
    Itself,
    /// Nothing: the output is to become the answer.
    Anything,
}

impl<'a> From<Option<&'a Blob>> for Expect<'a> {
    fn from(answer: Option<&'a Blob>) -> Self {
        answer.map_or(Self::Plausible, Self::Answer)
    }
}

impl<'a> Judge<'a> {
    pub fn new(harness: &'a Harness, problem: &Problem) -> Result<Self> {
        problem.require_interactor_if_interactive()?;
        let manifest = &problem.manifest;
        let stack_mib = process::stack_mib(manifest.memory_limit);
        if stack_mib < manifest.memory_limit {
            harness.note(&format!(
                "the stack is {stack_mib} MiB, less than the memory limit, because of the hard limit (ulimit -Hs)"
            ));
        }
        for option in process::inherited_hard_limits() {
            harness.note(&format!("programs inherit this shell's hard limit (ulimit {option}), which may fail them"));
        }
        if let Some(shortcomings) = process::backend().shortcomings(harness.toolchain.confinement.is_on()) {
            harness.note(&shortcomings);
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
            proof: Proof::default(),
            tolerance: ToleranceWatch::default(),
            checker: build("checker", &manifest.checker)?,
            interactor: build("interactor", &manifest.interactor)?,
            file_io: manifest.file_io.as_deref().map(FileNames::parse),
            audit: WarmAudit::default(),
            layout: problem.format_text().and_then(|text| Layout::parse(text).ok()),
        })
    }

    /// A new process under the problem's own limits.
    pub fn options(&self) -> RunOptions<'static> {
        RunOptions::new(self.limits)
    }

    /// Reasons to doubt the verdicts that it has given so far.
    pub fn warnings(&self) -> Vec<Warning> {
        // After an interactor, a checker may have nothing left to check.
        let checker = self.checker.as_ref().filter(|_| self.interactor.is_none());
        checker.and_then(|checker| self.proof.warning(checker)).into_iter().chain(self.tolerance.warning()).collect()
    }

    pub fn comparison_under(&self, rules: Option<&Override>) -> Comparison {
        rules.and_then(|rules| rules.comparison).unwrap_or(self.comparison)
    }

    /// The verdict that a judge would give. A pass may come from a warm run if the options allow;
    /// with rechecks, a failure always comes from a new process.
    pub fn run(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &Blob,
        expect: Expect,
        options: RunOptions,
    ) -> Result<Attempt> {
        let limits = allowing_for_sanitizers(program, options.limits);
        let shares_machine = options.rechecks && options.rechecks_limits && self.harness.jobs > 1;
        let leeway = if shares_machine { NEAR_THE_LIMIT } else { 1.0 };
        let run = |runner: &mut Runner, start, alone| {
            let options = RunOptions { limits, start, ..options };
            self.harness.sharing_machine(alone, || self.run_once(runner, program, input, expect, options, leeway))
        };
        let time_share = |attempt: &Attempt| attempt.outcome.cpu.as_secs_f64() / limits.cpu.as_secs_f64();
        let may_lack_memory = |attempt: &Attempt| {
            let (peak, limit) = (attempt.outcome.memory_kib, limits.memory_mib << 10);
            peak as f64 > WARM_TRUST * limit as f64 && !self.audit.vouches_for_peak(program, peak, limit)
        };

        let mut attempt = run(runner, options.start, false)?;
        let is_meant = options.meant_status.is_some_and(|status| attempt.outcome.ending == Ending::Exited(status));
        if options.rechecks && attempt.outcome.start == Start::Warm && !is_meant {
            let time_left = limits.cpu.saturating_sub(attempt.outcome.spared_cpu);
            let is_near_a_limit = attempt.outcome.cpu >= time_left.mul_f64(WARM_TRUST) || may_lack_memory(&attempt);
            let is_doubtful = attempt.verdict.is_wrong_or_crash()
                || (options.rechecks_limits && (!attempt.passed() || is_near_a_limit));
            let is_audited =
                !is_doubtful && attempt.passed() && self.audit.is_due(program, input.len(), attempt.outcome.wall);
            if is_doubtful || is_audited {
                let started = Instant::now();
                let cold = run(runner, Start::Cold, false)?;
                if is_audited {
                    self.audit.count_repeat(program, started.elapsed());
                }
                if is_near_a_limit && attempt.passed() && cold.passed() {
                    self.audit.record_peaks(program, attempt.outcome.memory_kib, cold.outcome.memory_kib);
                }
                attempt = self.compare_starts(program, &attempt, cold, expect, options)?;
            }
        }
        if shares_machine && (1.0..=leeway).contains(&time_share(&attempt)) {
            attempt = run(runner, Start::Cold, true)?;
        }
        self.explain_refusal(program, &mut attempt);
        Ok(attempt)
    }

    /// One cold run on the user's own streams. Nothing checks its output.
    pub fn run_live(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: Blob,
        streams: Streams,
    ) -> Result<(Attempt, Watched)> {
        let limits = allowing_for_sanitizers(program, self.limits);
        let job = Job { input, file_io: self.file_io.as_ref(), ..Job::new(program.launch(limits.memory_mib), limits) };
        let watched = runner.run_live(&job, streams)?;
        let mut attempt = Attempt::from_outcome(program, watched.outcome.clone(), limits);
        self.explain_refusal(program, &mut attempt);
        Ok((attempt, watched))
    }

    fn explain_refusal(&self, program: &Program, attempt: &mut Attempt) {
        match attempt.verdict.is_wrong_or_crash().then(|| program.refusal(&attempt.outcome)).flatten() {
            Some(refusal) if attempt.verdict == Verdict::Re => attempt.reason += &format!("; {refusal}"),
            Some(refusal) => self.harness.note(&format!("{}: {refusal}", program.name)),
            None => {}
        }
    }

    /// Returns the cold run, which is the one that counts. If the two disagree, the program runs cold from now on.
    fn compare_starts(
        &self,
        program: &Program,
        warm: &Attempt,
        cold: Attempt,
        expect: Expect,
        options: RunOptions,
    ) -> Result<Attempt> {
        // A warm run reads low, so the limits are no disagreement.
        let is_about_limits =
            [warm, &cold].iter().any(|attempt| matches!(attempt.verdict, Verdict::Tle | Verdict::Mle));
        let becomes_the_answer = matches!(expect, Expect::Anything) && self.checker.is_none() && cold.passed();
        let (warm_output, cold_output) = (warm.outcome.output.open()?, cold.outcome.output.open()?);
        let reason = if is_about_limits {
            None
        } else if warm.verdict != cold.verdict {
            Some(format!("it got {} in a warm run and {} in a new process", warm.verdict, cold.verdict))
        } else if becomes_the_answer {
            let difference = self.comparison_under(options.rules).first_difference(cold_output, warm_output)?;
            difference.map(|_| "its output in a warm run differed from that in a new process".to_owned())
        } else {
            None
        };
        if let Some(reason) = reason {
            self.distrust(program, reason);
        }
        Ok(Attempt { failed_only_warm: warm.verdict.is_wrong_or_crash() && cold.passed(), ..cold.clone() })
    }

    /// Ends the program's warm runs.
    pub fn distrust(&self, program: &Program, reason: String) {
        self.harness.note(&format!("{} runs cold from now on, because {reason}", program.name));
        self.audit.distrust(program, reason);
    }

    /// What the checker, or else the comparison, makes of an output that no run has just written.
    pub fn accepts(
        &self,
        runner: &mut Runner,
        input: &Blob,
        output: &Blob,
        answer: &Blob,
        rules: &Override,
    ) -> Result<bool> {
        let options = RunOptions { rules: Some(rules), ..self.options().starting(self.harness.fastest_start()) };
        match &self.checker {
            Some(checker) => Ok(self.ask_checker(runner, checker, input, output, Some(answer), options)?.is_ok()),
            None => Ok(self.comparison_under(Some(rules)).first_difference(answer.open()?, output.open()?)?.is_none()),
        }
    }

    /// The program is stopped at `leeway` times its time limit.
    fn run_once(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &Blob,
        expect: Expect,
        options: RunOptions,
        leeway: f64,
    ) -> Result<Attempt> {
        let may_start_warm = self.harness.fork_server && self.audit.distrusted_because(program).is_none();
        let options = if may_start_warm { options } else { options.starting(Start::Cold) };
        let job = Job {
            start: options.start,
            file_io: self.file_io.as_ref().or(options.offered_files),
            input: input.clone(),
            ..Job::new(program.launch(options.limits.memory_mib), options.with_cpu_limit_times(leeway).limits)
        };
        let attempt = match &self.interactor {
            Some(interactor) => {
                interact(runner, &interactor.under(options.rules), program, job, expect, options.limits)?
            }
            None => Attempt::from_outcome(program, runner.run(&job)?, options.limits),
        };
        self.check(runner, attempt, input, expect, options)
    }

    /// Holds the output of a run that ended well to what is expected.
    pub fn check(
        &self,
        runner: &mut Runner,
        mut attempt: Attempt,
        input: &Blob,
        expect: Expect,
        options: RunOptions,
    ) -> Result<Attempt> {
        let answer = match expect {
            Expect::Answer(answer) if attempt.passed() => Some(answer),
            Expect::Itself if attempt.passed() && self.checker.is_some() => Some(&attempt.outcome.output),
            Expect::Plausible | Expect::Itself if attempt.passed() => None,
            _ => return Ok(attempt),
        };
        let output = &attempt.outcome.output;
        if let Some(names) =
            self.file_io.as_ref().filter(|names| names.output != STDOUT && !attempt.outcome.output_as_asked)
        {
            attempt.apply(Err(format!("wrote no file {}", names.output).into()));
        } else if let Some(checker) = &self.checker {
            attempt.apply(self.ask_checker(runner, checker, input, output, answer, options)?);
        } else if let (Some(answer), None) = (answer, &self.interactor) {
            let comparison = self.comparison_under(options.rules);
            attempt.difference = self.tolerance.compare(comparison, answer, output)?;
            if attempt.difference.is_some() {
                attempt.verdict = Verdict::Wa;
            }
        }
        Ok(attempt)
    }

    fn ask_checker(
        &self,
        runner: &mut Runner,
        checker: &Helper,
        input: &Blob,
        output: &Blob,
        answer: Option<&Blob>,
        options: RunOptions,
    ) -> Result<Opinion> {
        self.proof.ask(runner, &checker.under(options.rules), (input, answer), output, options.start)
    }
}

fn allowing_for_sanitizers(program: &Program, limits: Limits) -> Limits {
    let factor = if program.sanitized { SANITIZER_ALLOWANCE } else { 1 };
    Limits { cpu: limits.cpu * factor, memory_mib: limits.memory_mib * u64::from(factor), ..limits }
}

/// The job's input goes to the interactor, and not to the solution.
fn interact(
    runner: &mut Runner,
    interactor: &Helper,
    program: &Program,
    mut job: Job,
    expect: Expect,
    limits: Limits,
) -> Result<Attempt> {
    const RESULT: &str = "result";
    let input = std::mem::take(&mut job.input);
    let answer = if let Expect::Answer(answer) = expect { answer } else { &Blob::default() };
    let input_file = runner.expose("input", &input)?.into();
    let answer_file = runner.expose("answer", answer)?.into();
    let args = match interactor.protocol {
        Protocol::Kattis => vec![input_file, answer_file, "./".into()],
        _ => vec![input_file, RESULT.into(), answer_file],
    };
    let interactor_job = interactor.job(args, &Blob::default(), Start::Cold);
    let dialogue = runner.interact(&job, &interactor_job, interactor.accepting())?;
    let mut attempt =
        Attempt { transcript: dialogue.transcript, ..Attempt::from_outcome(program, dialogue.solution, limits) };
    if let Ok(result) = std::fs::File::open(dialogue.interactor.scratch.join(RESULT)) {
        attempt.outcome.output = Blob::copy_of(result)?;
    }
    if attempt.outcome.ending == Ending::Exceeded(Limit::Idle) {
        attempt.reason +=
            &format!("; the interactor was waiting too, so flush after each line{}", program.how_to_flush());
    }
    // An endless talk can wear out a slow interactor before the solution's own limit.
    let outlasted = dialogue.interactor.ending == Ending::Exceeded(Limit::Cpu) && dialogue.exchanges > 10_000;
    match interactor.opinion(&dialogue.interactor) {
        _ if outlasted => {
            attempt.verdict = Verdict::Tle;
            attempt.reason = "kept talking until the interactor ran out of time".to_owned();
        }
        // What the interactor makes of a solution's sudden silence does not matter.
        _ if !attempt.passed() && !dialogue.interactor_ended_first => {}
        Some(opinion) => attempt.apply(opinion),
        None => return Err(interactor.failure(&dialogue.interactor, &input)),
    }
    Ok(attempt)
}
