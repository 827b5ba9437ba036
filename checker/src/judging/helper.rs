//! The problem's own programs, and the protocols in which they give their opinion.

use std::borrow::Cow;
use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use tempfile::TempDir;

use super::points::{self, FULL, Rejection, Share};
use super::protocol::{Argument, Call, MESSAGE_FILE, Ruling};
use crate::blob::Blob;
use crate::harness::Harness;
use crate::problem::Problem;
use crate::problem::manifest::{self, Override, Protocol};
use crate::process::{Ending, Job, Limits, Outcome, Runner, Start};
use crate::program::{Program, Recipe, Role};
use crate::{text, tidy};

const DEFAULT_SECONDS: f64 = 10.0;
const TESTLIB_FAIL: i32 = 3;
const TESTLIB_POINTS: i32 = 7;

/// A generator, validator, checker, interactor or picture program. Its failure is an error.
#[derive(Clone)]
pub struct Helper {
    pub role: &'static str,
    pub program: Program,
    pub protocol: Protocol,
    pub args: Vec<String>,
    /// False for a checker that follows an interactor, since a test's own arguments are then the interactor's.
    takes_test_args: bool,
    full_points: Option<f64>,
    limits: Limits,
}

/// Only in Kattis's protocol can an accepted output earn less than all the points.
pub type Opinion = Result<Share, Rejection>;

/// Generous, since they only have to catch a program that is broken.
pub fn helper_limits(problem: &Problem) -> Limits {
    let manifest = &problem.manifest;
    let seconds = manifest.helper_time_limit.unwrap_or(DEFAULT_SECONDS.max(2.0 * manifest.time_limit));
    Limits {
        cpu: Duration::from_secs_f64(seconds),
        idle: Duration::from_secs_f64(seconds / 2.0),
        memory_mib: manifest.memory_limit.max(2048),
        output_mib: tidy::MAX_TEST_BYTES >> 20,
    }
}

/// The error for a program that had to work and did not.
fn broken(role: &str, program: &Program, outcome: &Outcome, input: Option<&Blob>) -> anyhow::Error {
    let mut message = format!("the {role} {} {}", program.name, outcome.describe());
    if let Some(input) = input {
        message += &text::block("input", &text::excerpt(input));
    }
    if !outcome.stderr.is_empty() {
        message += &text::block("stderr", &text::last_lines(&outcome.stderr, 12));
    }
    message.extend(program.refusal(outcome).map(|refusal| format!("\n  {refusal}")));
    anyhow!(message)
}

impl Helper {
    pub fn build(harness: &Harness, problem: &Problem, role: &'static str, listed: &manifest::Helper) -> Result<Self> {
        let package = problem.has_manifest.then(|| std::path::absolute(&problem.folder)).transpose()?;
        let recipe = Recipe { role: Role::Helper { package }, ..problem.recipe() };
        let program = harness.build_needed(role, &problem.locate(&listed.path), &recipe)?;
        Ok(Self {
            role,
            program,
            protocol: listed.protocol,
            args: listed.args.clone(),
            takes_test_args: role != "checker" || problem.manifest.interactor.is_none(),
            full_points: problem.manifest.full_points,
            limits: helper_limits(problem),
        })
    }

    pub fn generator(harness: &Harness, problem: &Problem, path: &Path) -> Result<Self> {
        ensure!(
            problem.locate(path).exists() || path.components().count() > 1,
            "cannot find the generator {} in the problem's folder, beside duipai or on PATH",
            path.display(),
        );
        Self::build(harness, problem, "generator", &manifest::Helper { path: path.to_owned(), ..Default::default() })
    }

    /// The checker or interactor with the arguments and points that a test's own rules give it.
    pub fn under(&self, rules: Option<&Override>) -> Cow<'_, Self> {
        let mut helper = Cow::Borrowed(self);
        if let Some(args) = rules.and_then(|rules| rules.checker_args.as_ref()).filter(|_| self.takes_test_args) {
            helper.to_mut().args.clone_from(args);
        }
        if let Some(points) = rules.and_then(|rules| rules.full_points) {
            helper.to_mut().full_points = Some(points);
        }
        helper
    }

    /// Its own arguments follow `leading`.
    pub fn job(&self, leading: Vec<OsString>, input: &Blob, start: Start) -> Job<'static> {
        let args = leading.into_iter().chain(self.args.iter().map(OsString::from)).collect();
        Job { args, input: input.clone(), start, ..Job::new(self.program.launch(self.limits.memory_mib), self.limits) }
    }

    /// Runs a generator or a picture program.
    pub fn produce(&self, runner: &mut Runner, args: &[String], input: &Blob, start: Start) -> Result<Blob> {
        let outcome = runner.run(&self.job(args.iter().map(OsString::from).collect(), input, start))?;
        match (outcome.succeeded(), outcome.start) {
            (true, _) => Ok(outcome.output),
            (false, Start::Warm) => self.produce(runner, args, input, Start::Cold),
            (false, Start::Cold) => {
                let arguments = text::block("arguments", &text::shell_line(args.iter().chain(&self.args)));
                Err(anyhow!("{}{arguments}", broken(self.role, &self.program, &outcome, None)))
            }
        }
    }

    /// The inner `Err` holds the reason for a rejection.
    pub fn validate(&self, runner: &mut Runner, input: &Blob, start: Start) -> Result<Result<(), String>> {
        let outcome = runner.run(&self.job(Vec::new(), input, start))?;
        if outcome.ending == Ending::Exited(self.accepting()) {
            return Ok(Ok(()));
        }
        // Validators reject in every way, failed assertions included.
        if matches!(outcome.ending, Ending::Exceeded(_)) || self.program.was_refused(&outcome) {
            return Err(broken(self.role, &self.program, &outcome, Some(input)));
        }
        let said = text::last_lines(&[outcome.output.head(4096)?, outcome.stderr.clone()].concat(), 6);
        let hint = if outcome.ending == Ending::Exited(42) { " (is its protocol \"kattis\"?)" } else { "" };
        Ok(Err(format!("the validator {} {}{hint}: {said}", self.program.name, outcome.describe())))
    }

    /// The same checker in any protocol, with little time.
    pub(super) fn on_trial(&self, protocol: Protocol, time: Duration) -> Self {
        let limits = Limits { cpu: time.min(self.limits.cpu), idle: time.min(self.limits.idle), ..self.limits };
        Self { protocol, limits, ..self.clone() }
    }

    /// Without an answer the output stands in for it, so a complaint about the answer is a rejection too.
    pub fn check(
        &self,
        runner: &mut Runner,
        input: &Blob,
        output: &Blob,
        answer: Option<&Blob>,
        start: Start,
    ) -> Result<Opinion> {
        let call = Call::of(self.protocol);
        let outcome = self.call(runner, &call, [input, output, answer.unwrap_or(output)], start)?;
        let opinion = match call.ruling {
            Ruling::ListedStatus => self.opinion(&outcome),
            Ruling::ZeroOrNot => self.opinion_by_success(&outcome),
            Ruling::Score { file, full } => opinion_by_score(&outcome, file, full),
        };
        let blames_answer = self.protocol == Protocol::Testlib && outcome.ending == Ending::Exited(TESTLIB_FAIL);
        match opinion {
            Some(opinion) => return Ok(opinion),
            None if blames_answer && answer.is_none() => return Ok(Err(message(&outcome).into())),
            None if outcome.start == Start::Warm => return self.check(runner, input, output, answer, Start::Cold),
            None => {}
        }
        // Where a failed assertion is a usual way to reject, it is one if the answer gets past it.
        let may_be_rejection = call.ruling == Ruling::ZeroOrNot && !matches!(outcome.ending, Ending::Exceeded(_));
        if let Some(answer) = answer.filter(|_| may_be_rejection)
            && self.call(runner, &call, [input, answer, answer], Start::Cold)?.succeeded()
        {
            let reason = format!("the checker {}: {}", outcome.describe(), text::last_lines(&outcome.stderr, 3));
            return Ok(Err(reason.into()));
        }
        Err(self.failure(&outcome, input))
    }

    fn call(
        &self,
        runner: &mut Runner,
        call: &Call,
        [input, output, answer]: [&Blob; 3],
        start: Start,
    ) -> Result<Outcome> {
        let content = |argument| match argument {
            Argument::Input => input.clone(),
            Argument::Output => output.clone(),
            Argument::Answer => answer.clone(),
            Argument::Word(word) => word.to_owned().into(),
        };
        let mut args = Vec::new();
        for &argument in call.arguments {
            args.push(match argument {
                Argument::Input => runner.expose("input", input)?.into(),
                Argument::Output => runner.expose("output", output)?.into(),
                Argument::Answer => runner.expose("answer", answer)?.into(),
                Argument::Word(word) => word.into(),
            });
        }
        let job = self.job(args, &call.stdin.map(content).unwrap_or_default(), start);
        if call.files.is_empty() {
            return runner.run(&job);
        }
        let folder = TempDir::with_prefix("duipai-")?;
        for &(name, argument) in call.files {
            content(argument).write_to(&mut File::create(folder.path().join(name))?)?;
        }
        // A fork server stays in the folder where it started.
        runner.run(&Job { folder: Some(folder.path()), start: Start::Cold, ..job })
    }

    /// The exit status that means yes.
    pub fn accepting(&self) -> i32 {
        if self.protocol == Protocol::Kattis { 42 } else { 0 }
    }

    fn opinion_by_success(&self, outcome: &Outcome) -> Option<Opinion> {
        // A shell gives these when it cannot run a command.
        const CANNOT_RUN: [i32; 2] = [126, 127];
        match outcome.ending {
            Ending::Exited(0) => Some(Ok(FULL)),
            Ending::Exited(status) if !self.program.crashed(outcome) && !CANNOT_RUN.contains(&status) => {
                Some(Err(message(outcome).into()))
            }
            _ => None,
        }
    }

    /// What a checker or an interactor decided; `None` if it broke.
    pub fn opinion(&self, outcome: &Outcome) -> Option<Opinion> {
        let Ending::Exited(status) = outcome.ending else { return None };
        let said = String::from_utf8_lossy(&outcome.stderr);
        let rejection = |share| Err(Rejection { reason: message(outcome), share });
        Some(match (self.protocol, status, points::of_partially_correct(&said, self.full_points)) {
            (Protocol::Kattis, 42, _) => Ok(points::of_feedback(&outcome.scratch, self.full_points)?),
            (Protocol::Kattis, 43, _) => rejection(0.0),
            (Protocol::Kattis, ..) => return None,
            _ if self.program.crashed(outcome) => return None,
            // The status of testlib's `_pc(n)` is n, which collides with all the others.
            (.., Some(share)) => rejection(share),
            (_, 0, _) => Ok(FULL),
            (_, 1 | 2 | 4 | 8, _) => rejection(0.0),
            (_, TESTLIB_POINTS, _) => match points::of_quitp(&said, self.full_points)? {
                FULL => Ok(FULL),
                share => rejection(share),
            },
            _ => return None,
        })
    }

    pub fn failure(&self, outcome: &Outcome, input: &Blob) -> anyhow::Error {
        let error = broken(self.role, &self.program, outcome, Some(input));
        let hint = match (self.protocol, outcome.ending) {
            (Protocol::Testlib, Ending::Exited(42 | 43)) => {
                "That is Kattis's protocol: say so with --protocol kattis, or in problem.toml.".to_owned()
            }
            (Protocol::Testlib, Ending::Exited(TESTLIB_POINTS)) if outcome.said("points ") => {
                "Its points are neither a share nor a percentage: set `full_points` in problem.toml.".to_owned()
            }
            (Protocol::Kattis, Ending::Exited(42)) => "The score that it wrote is no number.".to_owned(),
            (Protocol::Testlib, Ending::Exited(5..)) if self.role == "checker" => {
                "If any status but 0 means a wrong answer, its protocol is oj or hustoj.".to_owned()
            }
            (protocol, Ending::Exited(0)) => match Call::of(protocol).ruling {
                Ruling::Score { full, .. } => {
                    format!("It gave no score from 0 to {full}, as protocol {protocol} asks.")
                }
                _ => return error,
            },
            _ => return error,
        };
        anyhow!("{error}\n  {hint}")
    }
}

fn opinion_by_score(outcome: &Outcome, file: Option<&str>, full: f64) -> Option<Opinion> {
    let written = match file {
        Some(file) => Blob::of_file(&outcome.scratch.join(file)).ok()?,
        None => outcome.output.clone(),
    };
    let score = points::first_number(&written)?;
    if !outcome.succeeded() || !(0.0..=full).contains(&score) {
        return None;
    }
    // What it printed is the score, and no reason.
    let reason = || message(&Outcome { output: Blob::default(), ..outcome.clone() });
    let rejection = || Rejection { reason: format!("scored {score} of {full}: {}", reason()), share: score / full };
    Some(if score == full { Ok(FULL) } else { Err(rejection()) })
}

fn message(outcome: &Outcome) -> String {
    let feedback = Blob::of_file(&outcome.scratch.join(MESSAGE_FILE)).and_then(|file| file.head(4096));
    let places = [feedback.unwrap_or_default(), outcome.stderr.clone(), outcome.output.head(4096).unwrap_or_default()];
    let said = places.iter().find(|said| !said.trim_ascii().is_empty());
    said.map_or("rejected, with no reason given".to_owned(), |said| text::first_lines(said.trim_ascii(), 6))
}
