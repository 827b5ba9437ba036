//! A run that someone watches: its input is passed on as it comes, and its output as it is written.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread;

use anyhow::Result;

use super::job::Job;
use super::outcome::{Ending, Limit, Outcome};
use super::run_slot::{RunSlot, TickAction};
use crate::blob::Blob;
use crate::files::BOM;

const CHUNK_BYTES: usize = 64 << 10;

pub struct Streams {
    /// Takes the place of the job's input.
    pub input: Option<Box<dyn Read + Send>>,
    pub output: Box<dyn Write + Send>,
    pub errors: Box<dyn Write + Send>,
}

pub struct Watched {
    pub outcome: Outcome,
    /// All that it was given.
    pub input: Blob,
    /// Whether it left the cursor in the middle of a line.
    pub ends_in_a_line: bool,
}

pub fn run(slot: &mut RunSlot, job: &Job, mut streams: Streams) -> Result<Watched> {
    let ((stdin, to_program), (from_program, stdout)) = (io::pipe()?, io::pipe()?);
    let is_streamed = streams.input.is_some();
    slot.prepare(job)?;
    // Fast readers map their input, which takes a file.
    let stdin: OwnedFd = if is_streamed { stdin.into() } else { slot.input_file()? };
    slot.spawn(job, &job.launch.argv, Some([stdin.as_fd(), stdout.as_fd()]), None)?;
    drop((stdin, stdout));

    let record = Arc::new(Mutex::new(tempfile::tempfile()?));
    let copy = record.clone();
    // It is never joined, since nothing can wake it from a keyboard on which nobody types.
    let feeder = streams.input.map(|input| thread::spawn(move || feed(input, to_program, &copy)));
    let relay = Relay::default();
    slot.copy_stderr_to(Some(streams.errors));
    let max_bytes = job.limits.output_mib << 20;
    let outcome = thread::scope(|scope| {
        scope.spawn(|| relay.pass_on(from_program, &mut streams.output, max_bytes));
        slot.finish(job, |busy| {
            let waits_for_user = feeder.as_ref().is_some_and(|it| !it.is_finished()) || relay.is_writing.load(SeqCst);
            match busy {
                _ if relay.is_over_limit.load(SeqCst) => TickAction::Stop,
                false if waits_for_user => TickAction::Excuse,
                _ => TickAction::count(busy),
            }
        })
    });
    slot.copy_stderr_to(None);
    let mut outcome = outcome?;
    // What it wrote to a file, under `file_io`.
    let _ = outcome.output.write_to(&mut streams.output).and_then(|()| streams.output.flush());
    if relay.is_over_limit.into_inner() {
        outcome.ending = Ending::Exceeded(Limit::Output);
    }
    let mut record = record.lock().unwrap();
    io::Seek::rewind(&mut *record)?;
    let input = if is_streamed { Blob::copy_of(&*record)? } else { job.input.clone() };
    Ok(Watched { outcome, input, ends_in_a_line: relay.ends_in_a_line.into_inner() })
}

/// Line by line, and without a BOM or CRLF line ends, as a test file would be read.
fn feed(input: Box<dyn Read + Send>, mut program: PipeWriter, record: &Mutex<std::fs::File>) -> io::Result<()> {
    let (mut input, mut line) = (BufReader::with_capacity(CHUNK_BYTES, input), Vec::new());
    let (mut pending, mut start) = (Vec::<u8>::new(), BOM);
    while input.by_ref().take(CHUNK_BYTES as u64).read_until(b'\n', &mut line)? > 0 {
        let text = line.strip_prefix(std::mem::take(&mut start)).unwrap_or(&line);
        match text.strip_suffix(b"\r\n") {
            Some(text) => pending.extend(text.iter().chain(b"\n")),
            None => pending.extend(text),
        }
        line.clear();
        if !input.buffer().contains(&b'\n') {
            record.lock().unwrap().write_all(&pending)?;
            program.write_all(&std::mem::take(&mut pending))?;
        }
    }
    Ok(())
}

#[derive(Default)]
struct Relay {
    /// While it is, the program may be waiting for a slow reader such as a pager.
    is_writing: AtomicBool,
    is_over_limit: AtomicBool,
    ends_in_a_line: AtomicBool,
}

impl Relay {
    fn pass_on(&self, mut program: PipeReader, output: &mut impl Write, mut bytes_left: u64) {
        let mut buffer = vec![0; CHUNK_BYTES];
        while let Ok(length @ 1..) = program.read(&mut buffer) {
            let Some(left) = bytes_left.checked_sub(length as u64) else {
                return self.is_over_limit.store(true, SeqCst);
            };
            bytes_left = left;
            self.is_writing.store(true, SeqCst);
            let _ = output.write_all(&buffer[..length]).and_then(|()| output.flush());
            self.is_writing.store(false, SeqCst);
            self.ends_in_a_line.store(buffer[length - 1] != b'\n', SeqCst);
        }
    }
}
