//! Makes a checker prove itself, on outputs that cannot be right and on one that must be.

use std::collections::{BTreeMap, HashSet};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use super::helper::{Helper, Opinion};
use super::protocol;
use crate::blob::Blob;
use crate::problem::manifest::Protocol;
use crate::process::{self, Runner, Start};
use crate::warning::{Doubted, Warning, WarningKind};

/// A wrong output may pass one case by luck, so it is tried on up to this many with different answers.
const MAX_CASES: usize = 8;
/// After so many rejections, the checker is no longer asked whether it accepts the answer itself.
const MAX_TRIED_ANSWERS: usize = 64;
/// Checkers often hang on garbage, so a probe gets this much and a few times what a real output took.
const PROBE_TIME: Duration = Duration::from_millis(500);
const GARBAGE: &str = "?garbage! @#$ \u{1}\n~~ no such answer ~~\n";
const MAX_REWRITTEN_BYTES: u64 = 1 << 20;

/// A kind of wrong output.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Probe {
    Nothing,
    Garbage,
    /// It gets past a checker that only parses the file which it takes for the answer. In a few problems it is right.
    OtherNumbers,
}

impl Probe {
    const ALL: [Self; 3] = [Self::Nothing, Self::Garbage, Self::OtherNumbers];

    /// The outputs to offer in place of `right`; none if they would be no different.
    fn outputs(self, right: &Blob) -> Result<Vec<Blob>> {
        let text = String::from_utf8_lossy(&right.head(MAX_REWRITTEN_BYTES)?).into_owned();
        Ok(match self {
            Self::Nothing if !text.trim().is_empty() => vec![Blob::default()],
            Self::Garbage => vec![GARBAGE.to_owned().into()],
            Self::OtherNumbers if text.split_whitespace().any(is_number) => {
                ["987654321", "-987654321"].map(|number| with_every_number(&text, number).into()).into()
            }
            _ => Vec::new(),
        })
    }

    fn name(self) -> &'static str {
        match self {
            Self::Nothing => "an empty output",
            Self::Garbage => "garbage",
            Self::OtherNumbers => "any numbers",
        }
    }
}

fn is_number(token: &str) -> bool {
    token.parse::<f64>().is_ok()
}

fn with_every_number(text: &str, number: &str) -> String {
    let rewrite = |line: &str| {
        let tokens: Vec<_> =
            line.split_whitespace().map(|token| if is_number(token) { number } else { token }).collect();
        tokens.join(" ") + "\n"
    };
    text.lines().map(rewrite).collect()
}

/// One case on which to try a checker.
#[derive(Clone, Copy)]
struct Exam<'a> {
    checker: &'a Helper,
    input: &'a Blob,
    answer: Option<&'a Blob>,
    /// The answer, or else an output that passed.
    right: &'a Blob,
    time: Duration,
}

impl Exam<'_> {
    /// A checker that breaks has not accepted.
    fn accepts(&self, runner: &mut Runner, protocol: Protocol, output: &Blob) -> Result<bool> {
        let checker = self.checker.on_trial(protocol, self.time);
        let opinion = checker.check(runner, self.input, output, self.answer, Start::Cold);
        process::check_interrupt()?;
        Ok(matches!(opinion, Ok(Ok(_))))
    }

    fn accepts_right(&self, runner: &mut Runner) -> Result<bool> {
        self.accepts(runner, self.checker.protocol, self.right)
    }

    /// `None` when the probe does not apply to this case.
    fn lets_through(&self, runner: &mut Runner, protocol: Protocol, probe: Probe) -> Result<Option<bool>> {
        let outputs = probe.outputs(self.right)?;
        for output in &outputs {
            if !self.accepts(runner, protocol, output)? {
                return Ok(Some(false));
            }
        }
        Ok((!outputs.is_empty()).then_some(true))
    }

    /// Names another protocol in which the checker accepts the right output and none of `probes`.
    fn advice(&self, runner: &mut Runner, probes: &[Probe]) -> Result<Option<String>> {
        // In another order, a checker might write to a file that it was meant to read.
        let copy = |blob: &Blob| Blob::copy_of(blob.open()?);
        let (input, right) = (copy(self.input)?, copy(self.right)?);
        let exam = Exam { input: &input, right: &right, answer: self.answer.and(Some(&right)), ..*self };
        'protocols: for other in protocol::others(self.checker.protocol) {
            if !exam.accepts(runner, other, &right)? {
                continue;
            }
            for &probe in probes {
                if exam.lets_through(runner, other, probe)? == Some(true) {
                    continue 'protocols;
                }
            }
            return Ok(Some(protocol::advice(self.checker.protocol, other)));
        }
        Ok(None)
    }
}

/// What has been learnt of a checker so far.
#[derive(Default)]
pub struct Proof(Mutex<Findings>);

#[derive(Default)]
struct Findings {
    has_accepted: bool,
    has_rejected: bool,
    /// Hashes of the answers that it was asked about after it had rejected an output.
    tried_answers: HashSet<String>,
    /// Where it does, the answers are meant as outputs, and not as hints for the checker.
    accepts_an_answer: bool,
    /// Hashes of the right outputs of the cases that were probed.
    probed: HashSet<String>,
    /// Whether each probe that was tried got through every time.
    slips: BTreeMap<Probe, bool>,
    lacked_answer: bool,
    rejects_answer: bool,
    advice: Option<String>,
}

impl Findings {
    fn slipping(&self) -> Vec<Probe> {
        self.slips.iter().filter(|(_, slips)| **slips).map(|(probe, _)| *probe).collect()
    }

    fn wants_case(&self) -> bool {
        self.probed.is_empty() || (self.probed.len() < MAX_CASES && self.slips.values().any(|slips| *slips))
    }
}

impl Proof {
    /// The checker's opinion. The first few are followed by probes.
    pub fn ask(
        &self,
        runner: &mut Runner,
        checker: &Helper,
        (input, answer): (&Blob, Option<&Blob>),
        output: &Blob,
        start: Start,
    ) -> Result<Opinion> {
        let started = Instant::now();
        let opinion = checker.check(runner, input, output, answer, start);
        let time = if opinion.is_ok() { PROBE_TIME + 4 * started.elapsed() } else { 2 * PROBE_TIME };
        let exam = Exam { checker, input, answer, right: answer.unwrap_or(output), time };
        match &opinion {
            Ok(Ok(_)) => self.after_acceptance(runner, exam)?,
            Ok(Err(_)) => self.after_rejection(runner, exam)?,
            Err(error) => {
                let is_untried = !self.0.lock().unwrap().has_accepted;
                if is_untried
                    && !exam.accepts_right(runner)?
                    && let Some(advice) = exam.advice(runner, &[Probe::Garbage])?
                {
                    return Err(anyhow!("{error:#}\n  {advice}"));
                }
            }
        }
        opinion
    }

    fn after_acceptance(&self, runner: &mut Runner, exam: Exam) -> Result<()> {
        let mut findings = self.0.lock().unwrap();
        if !std::mem::replace(&mut findings.has_accepted, true) && exam.answer.is_some() {
            findings.accepts_an_answer |= exam.accepts_right(runner)?;
        }
        if !findings.wants_case() || !findings.probed.insert(exam.right.sha256()?) {
            return Ok(());
        }
        findings.lacked_answer |= exam.answer.is_none();
        for probe in Probe::ALL {
            if findings.slips.get(&probe) != Some(&false)
                && let Some(slips) = exam.lets_through(runner, exam.checker.protocol, probe)?
            {
                findings.slips.insert(probe, slips);
            }
        }
        let slipping = findings.slipping();
        if findings.probed.len() == 1 && !slipping.is_empty() {
            findings.advice = exam.advice(runner, &slipping)?;
        }
        Ok(())
    }

    fn after_rejection(&self, runner: &mut Runner, exam: Exam) -> Result<()> {
        let mut findings = self.0.lock().unwrap();
        findings.has_rejected = true;
        if exam.answer.is_none()
            || findings.tried_answers.len() == MAX_TRIED_ANSWERS
            || !findings.tried_answers.insert(exam.right.sha256()?)
        {
            return Ok(());
        }
        if !exam.accepts_right(runner)? {
            if !std::mem::replace(&mut findings.rejects_answer, true) && !findings.has_accepted {
                findings.advice = exam.advice(runner, &[Probe::Garbage])?;
            }
            return Ok(());
        }
        findings.accepts_an_answer = true;
        drop(findings);
        self.after_acceptance(runner, exam)
    }

    pub fn warning(&self, checker: &Helper) -> Option<Warning> {
        let findings = self.0.lock().unwrap();
        let slipping = findings.slipping();
        let accepted = slipping.iter().map(|probe| probe.name()).collect::<Vec<_>>().join(", and ");
        let (kind, doubted, fault) = if findings.rejects_answer && !findings.has_accepted {
            (WarningKind::RejectedAnswer, Doubted::Either, "accepted nothing, not even the answer itself".to_owned())
        } else if findings.rejects_answer && findings.accepts_an_answer {
            let fault = "rejects the answer itself on an input where it rejected an output".to_owned();
            (WarningKind::RejectedAnswer, Doubted::Either, fault)
        } else if slipping.is_empty() || (slipping == [Probe::OtherNumbers] && findings.advice.is_none()) {
            return None;
        } else if slipping.len() == findings.slips.len() && !findings.has_rejected {
            (WarningKind::BlindChecker, Doubted::Either, format!("checks nothing: it accepts {accepted}"))
        } else {
            (WarningKind::GullibleChecker, Doubted::Pass, format!("accepts {accepted}"))
        };
        let advice = match &findings.advice {
            Some(advice) => format!(" {advice}"),
            None if findings.lacked_answer => {
                " It may need an answer, and there was no reference to give one.".to_owned()
            }
            None => " Mend it.".to_owned(),
        };
        Some(kind.doubting(doubted, format!("the checker {} {fault}.{advice}", checker.program.name)))
    }
}
