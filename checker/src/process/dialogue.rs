//! A solution and an interactor talking, with the harness listening in between.
//!
//! The harness holds each program's output open, so the other sees end of file only when we let it.
//! That makes "who failed first" a matter of cause, not of scheduling.

use std::collections::VecDeque;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsFd;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;

use anyhow::Result;

use super::job::Job;
use super::outcome::{Ending, Outcome};
use super::run_slot::{RunSlot, TickAction};

const MAX_TRANSCRIPT_BYTES: usize = 16 << 10;
/// Idle ticks after which an interactor must be waiting for more than the failed solution sent.
const IDLE_TICKS_BEFORE_EOF: u32 = 3;

pub struct Dialogue {
    pub solution: Outcome,
    pub interactor: Outcome,
    /// The interactor ended on what the solution said, without having seen the end of its output.
    pub interactor_ended_first: bool,
    /// The last lines: the solution's start with `>`, the interactor's with `<`.
    pub transcript: Vec<u8>,
    /// How many lines were said in all.
    pub exchanges: u64,
}

pub fn run(
    (solution_slot, solution_job): (&mut RunSlot, &Job),
    (interactor_slot, interactor_job): (&mut RunSlot, &Job),
    accepting: i32,
) -> Result<Dialogue> {
    let (to_solution, from_solution, solution_output) = connect(solution_slot, solution_job)?;
    let (to_interactor, from_interactor, interactor_output) = connect(interactor_slot, interactor_job)?;
    let transcript = Mutex::new(Transcript::default());
    let solution_output = Mutex::new(Some(solution_output));
    let close_solution_output = || solution_output.lock().unwrap().take().is_some();
    let [interactor_busy, rejected, solution_ended] = [const { AtomicBool::new(false) }; 3];

    let (solution, (interactor, interactor_ended_first)) = thread::scope(|scope| {
        scope.spawn(|| relay(from_solution, to_interactor, b'>', &transcript));
        scope.spawn(|| relay(from_interactor, to_solution, b'<', &transcript));
        let solution = scope.spawn(|| {
            let outcome = solution_slot.finish(solution_job, |busy| match rejected.load(SeqCst) {
                true => TickAction::Stop,
                false if interactor_busy.load(SeqCst) => TickAction::Excuse,
                false => TickAction::count(busy),
            });
            if outcome.as_ref().is_ok_and(Outcome::succeeded) {
                close_solution_output();
            }
            solution_ended.store(true, SeqCst);
            outcome
        });
        let mut idle_ticks = 0;
        let outcome = interactor_slot.finish(interactor_job, |busy| {
            interactor_busy.store(busy, SeqCst);
            let waiting_in_vain = !busy && solution_ended.load(SeqCst);
            idle_ticks = if waiting_in_vain { idle_ticks + 1 } else { 0 };
            if idle_ticks == IDLE_TICKS_BEFORE_EOF {
                close_solution_output();
            }
            TickAction::count(!waiting_in_vain)
        });
        interactor_busy.store(false, SeqCst);
        let accepted = outcome.as_ref().is_ok_and(|outcome| outcome.ending == Ending::Exited(accepting));
        rejected.store(!accepted, SeqCst);
        let ended_first = close_solution_output();
        drop(interactor_output);
        (solution.join().expect("watching does not panic"), (outcome, ended_first))
    });
    let transcript = transcript.into_inner().unwrap();
    Ok(Dialogue {
        solution: solution?,
        interactor: interactor?,
        interactor_ended_first,
        transcript: transcript.bytes.into(),
        exchanges: transcript.lines,
    })
}

/// Starts the job on pipes. Returns its input, its output, and the handle that keeps its output open.
fn connect(slot: &mut RunSlot, job: &Job) -> Result<(PipeWriter, PipeReader, PipeWriter)> {
    let ((stdin, input), (output, stdout)) = (io::pipe()?, io::pipe()?);
    slot.prepare(job)?;
    slot.spawn(job, &job.launch.argv, Some([stdin.as_fd(), stdout.as_fd()]), None)?;
    Ok((input, output, stdout))
}

fn relay(mut from: PipeReader, mut to: PipeWriter, speaker: u8, transcript: &Mutex<Transcript>) {
    let mut buffer = vec![0; 64 << 10];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        transcript.lock().unwrap().record(speaker, &buffer[..length]);
        // Talking to a program that has ended is no crash of the talker's.
        let _ = to.write_all(&buffer[..length]);
    }
}

#[derive(Default)]
struct Transcript {
    bytes: VecDeque<u8>,
    lines: u64,
    /// Who is in the middle of a line.
    speaking: Option<u8>,
}

impl Transcript {
    fn record(&mut self, speaker: u8, said: &[u8]) {
        for line in said.split_inclusive(|&byte| byte == b'\n') {
            if self.speaking != Some(speaker) {
                if self.speaking.is_some() {
                    self.bytes.push_back(b'\n');
                }
                self.bytes.extend([speaker, b' ']);
            }
            self.bytes.extend(line);
            self.lines += 1;
            self.speaking = (!line.ends_with(b"\n")).then_some(speaker);
        }
        self.bytes.drain(..self.bytes.len().saturating_sub(MAX_TRANSCRIPT_BYTES));
    }
}
