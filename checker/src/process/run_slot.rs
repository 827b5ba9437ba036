//! A place to run one program at a time: a keeper, a scratch folder and the standard streams.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::OFlags;

use super::access::Access;
use super::backend::{Backend, Meter};
use super::interrupt::check_interrupt;
use super::job::{Job, Limits, Start};
use super::outcome::{Ending, Limit, MAX_PROCESSES, Outcome};
use super::protocol::{self, Confinement, Ended, Reply, Request, Spawn};
use super::rulesets::Rulesets;
use super::scratch::Scratch;
use super::{keeper, known_start};
use crate::blob::Blob;
use crate::disk;

/// How often a running program is measured. Most runs end before the first time.
const TICK: Duration = Duration::from_millis(10);
/// Kept from each end of stderr.
const STDERR_KEPT_BYTES: usize = 32 << 10;

/// What to do about the time since the last measurement.
pub enum TickAction {
    CountAsBusy,
    /// It adds to the time that the idle limit bounds.
    CountAsIdle,
    /// It waited for another program, so the time counts towards no limit.
    Excuse,
    /// End the program.
    Stop,
}

impl TickAction {
    pub fn count(busy: bool) -> Self {
        if busy { Self::CountAsBusy } else { Self::CountAsIdle }
    }
}

/// What was seen from outside while a program ran.
#[derive(Default)]
pub struct Observed {
    /// False when it has to be stopped.
    pub finished: bool,
    pub exceeded: Option<Limit>,
    pub cpu: Duration,
    pub wall: Duration,
    memory_kib: u64,
    stderr: Vec<u8>,
    stderr_bytes: u64,
}

/// Which processes are the run.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// A warm server's socket, if it is not the keeper that tells of the end.
    pub replies: Option<BorrowedFd<'a>>,
    /// How far below the keeper they begin.
    pub depth: u32,
    /// What they had used before the run.
    pub cpu_before: Duration,
}

impl Subject<'_> {
    pub const CHILD: Self = Self { replies: None, depth: 1, cpu_before: Duration::ZERO };
}

pub struct RunSlot {
    backend: &'static dyn Backend,
    keeper: Child,
    socket: UnixStream,
    meter: Box<dyn Meter>,
    scratch: Scratch,
    rulesets: Rulesets,
    stdin: File,
    stdout: File,
    /// A pipe, so that a flood cannot hit the limit on file sizes.
    stderr: (PipeReader, PipeWriter),
    stderr_copy: Option<Box<dyn Write + Send>>,
}

impl RunSlot {
    pub fn new(backend: &'static dyn Backend) -> Result<Self> {
        let scratch = Scratch::new()?;
        let (stdin, stdout, stderr) = (backend.stream_file()?, backend.stream_file()?, io::pipe()?);
        rustix::fs::fcntl_setfl(&stderr.0, OFlags::NONBLOCK)?;
        let (socket, theirs) = UnixStream::pair()?;
        let mut command = Command::new(backend.own_executable()?);
        command.arg0("duipai").arg(keeper::ARGUMENT).process_group(0);
        command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).stderr(Stdio::null());
        let keeper = command.spawn().context("cannot start a keeper process")?;
        let (meter, rulesets) = (backend.meter(keeper.id()), Rulesets::default());
        Ok(Self { backend, meter, keeper, socket, scratch, rulesets, stdin, stdout, stderr, stderr_copy: None })
    }

    /// The file in which `prepare` has put the input.
    pub fn input_file(&self) -> io::Result<OwnedFd> {
        Ok(self.stdin.try_clone()?.into())
    }

    pub fn copy_stderr_to(&mut self, writer: Option<Box<dyn Write + Send>>) {
        self.stderr_copy = writer;
    }

    pub fn run(&mut self, job: &Job) -> Result<Outcome> {
        self.prepare(job)?;
        self.spawn(job, &job.launch.argv, None, None)?;
        self.finish(job, TickAction::count)
    }

    /// Removes every trace of the last run, and puts the input in place.
    pub fn prepare(&mut self, job: &Job) -> Result<()> {
        check_interrupt()?;
        self.scratch.empty()?;
        self.drain_stderr(&mut Observed::default());
        self.put_streams_in_place(job).with_context(|| format!("cannot write in {}", self.scratch.path().display()))
    }

    fn put_streams_in_place(&mut self, job: &Job) -> io::Result<()> {
        self.stdout.set_len(0)?;
        self.stdout.rewind()?;
        let mut offset = 0;
        job.input.for_chunks(|chunk| {
            self.stdin.write_all_at(chunk, offset)?;
            offset += chunk.len() as u64;
            Ok(())
        })?;
        self.stdin.set_len(offset)?;
        self.stdin.rewind()?;
        match job.file_io {
            Some(names) => job.input.write_to(&mut File::create(self.scratch.path().join(&names.input))?),
            None => Ok(()),
        }
    }

    /// `pipes` take the place of the slot's own stdin and stdout.
    pub fn spawn(
        &mut self,
        job: &Job,
        argv: &[OsString],
        pipes: Option<[BorrowedFd; 2]>,
        server: Option<BorrowedFd>,
    ) -> Result<()> {
        let (launch, scratch) = (&job.launch, self.scratch.path());
        let ruleset = self.rulesets.get(self.backend, job, scratch).context("cannot confine a program")?;
        let confinement =
            |access: &Access| Confinement { has_ruleset: ruleset.is_some(), allows_sockets: access.sockets };
        let own_folders = ["HOME", "TMPDIR"].map(|name| (name.into(), scratch.into()));
        let spawn = Spawn {
            argv: [argv, &job.args].concat(),
            env: [&own_folders, &launch.env[..]].concat(),
            folder: job.folder.or(launch.starts_in.as_deref()).unwrap_or(scratch).into(),
            confinement: launch.access.as_ref().map(confinement),
            stack_bytes: job.limits.memory_mib << 20,
            file_bytes: (job.limits.output_mib << 20) + 1,
            cpu_seconds: server.is_none().then_some(job.limits.backstop_seconds()),
            data_bytes: (!job.launch.maps_without_limit).then_some(job.limits.ceiling_bytes()),
        };
        let streams = pipes.unwrap_or([self.stdin.as_fd(), self.stdout.as_fd()]);
        let fds: Vec<_> = streams.into_iter().chain([self.stderr.1.as_fd()]).chain(ruleset).chain(server).collect();
        protocol::send(&self.socket, &Request::Start(spawn), &fds).context("cannot reach the keeper process")
    }

    /// Waits for the spawned program. `on_tick` is told at each tick whether it was busy.
    pub fn finish(&mut self, job: &Job, on_tick: impl FnMut(bool) -> TickAction) -> Result<Outcome> {
        let observed = self.watch(&job.limits, Subject::CHILD, on_tick);
        // Even after an error the program has to be stopped, so the error waits.
        let has_finished = observed.as_ref().is_ok_and(|observed| observed.finished);
        let reply = if has_finished { self.reply() } else { self.stop() };
        let observed = observed?;
        let ended = reply?.map_err(|cause| anyhow!("cannot start {}: {cause}", job.launch.argv[0].display()))?;
        self.outcome(job, ended, observed, Start::Cold)
    }

    pub fn stop(&self) -> Result<Reply> {
        protocol::send(&self.socket, &Request::Stop, &[])?;
        self.reply()
    }

    fn reply(&self) -> Result<Reply> {
        Ok(protocol::receive(&self.socket).context("the keeper process died")?.0)
    }

    /// Returns when the keeper, or else the warm server, has something to say, or a limit is passed.
    pub fn watch(
        &mut self,
        limits: &Limits,
        subject: Subject,
        mut on_tick: impl FnMut(bool) -> TickAction,
    ) -> Result<Observed> {
        let timeout = Timespec::try_from(TICK)?;
        let started = Instant::now();
        let (mut observed, mut last_tick) = (Observed::default(), started);
        let (mut busy, mut idle) = (Duration::ZERO, Duration::ZERO);
        let mut stderr_at_last_tick = 0;
        while observed.exceeded.is_none() {
            let reply_socket = subject.replies.unwrap_or(self.socket.as_fd());
            let mut events = [PollFd::new(&reply_socket, PollFlags::IN), PollFd::new(&self.stderr.0, PollFlags::IN)];
            rustix::io::retry_on_intr(|| poll(&mut events, Some(&timeout)))?;
            let [finished, wrote] = events.map(|event| !event.revents().is_empty());
            check_interrupt()?;
            if wrote {
                self.drain_stderr(&mut observed);
            }
            observed.wall = started.elapsed();
            observed.finished = finished;
            if finished {
                break;
            }
            if last_tick.elapsed() < TICK {
                continue;
            }
            let sample = self.meter.sample(subject.depth);
            let cpu = sample.cpu.saturating_sub(subject.cpu_before);
            // A program that has filled the pipe waits for us, and not by its own choice.
            let floods = observed.stderr_bytes - stderr_at_last_tick >= STDERR_KEPT_BYTES as u64;
            stderr_at_last_tick = observed.stderr_bytes;
            // Without a process, it is still waiting for its keeper to start it.
            let is_busy = sample.runnable || sample.processes == 0 || cpu > observed.cpu || floods;
            // A long gap means that the harness itself was suspended.
            let gap = last_tick.elapsed().min(10 * TICK);
            match on_tick(is_busy) {
                TickAction::CountAsBusy => busy += gap,
                TickAction::CountAsIdle => idle += gap,
                TickAction::Excuse => {}
                TickAction::Stop => break,
            }
            last_tick = Instant::now();
            observed.cpu = observed.cpu.max(cpu);
            observed.memory_kib = observed.memory_kib.max(sample.memory_kib);
            let output_bytes = self.stdout.metadata()?.len();
            observed.exceeded = exceeded(limits, observed.cpu, observed.memory_kib, output_bytes)
                .or((sample.processes > MAX_PROCESSES).then_some(Limit::Processes))
                .or((idle > limits.idle || busy + idle > limits.wall()).then_some(Limit::Idle));
        }
        Ok(observed)
    }

    fn drain_stderr(&mut self, observed: &mut Observed) {
        let kept = &mut observed.stderr;
        let length_before = kept.len();
        // Ends with `WouldBlock`, or after a pipe's worth, so that a flood cannot hold us here.
        let _ = (&self.stderr.0).take(1 << 20).read_to_end(kept);
        if let Some(copy) = &mut self.stderr_copy {
            let _ = copy.write_all(&kept[length_before..]);
        }
        observed.stderr_bytes += (kept.len() - length_before) as u64;
        if kept.len() > 2 * STDERR_KEPT_BYTES {
            *kept = [&kept[..STDERR_KEPT_BYTES], "\n…\n".as_bytes(), &kept[kept.len() - STDERR_KEPT_BYTES..]].concat();
        }
    }

    pub fn outcome(&mut self, job: &Job, ended: Ended, mut observed: Observed, start: Start) -> Result<Outcome> {
        self.drain_stderr(&mut observed);
        let file = job.file_io.and_then(|names| self.scratch.open_plain_file(&names.output));
        let mut output = file.as_ref().unwrap_or(&self.stdout);
        let length = output.seek(io::SeekFrom::End(0))?;
        output.rewind()?;

        let (cpu, memory_kib) = (ended.cpu.max(observed.cpu), ended.memory_kib.max(observed.memory_kib));
        let status = ExitStatus::from_raw(ended.status);
        let exceeded_limit = exceeded(&job.limits, cpu, memory_kib, length).or(observed.exceeded);
        let ending = match (exceeded_limit, status.signal()) {
            (Some(limit), _) => Ending::Exceeded(limit),
            (None, Some(libc::SIGXFSZ)) => Ending::Exceeded(Limit::Output),
            (None, Some(signal)) => Ending::Signalled(signal),
            (None, None) => Ending::Exited(status.code().unwrap_or_default()),
        };
        // A write that failed is not the program's fault.
        if ending != Ending::Exited(0) && exceeded_limit.is_none() {
            known_start::rule_out_file_limit(&job.limits, length, status.signal())?;
        }
        if job.file_io.is_some() || self.backend.keeps_streams_on_disk() || ending != Ending::Exited(0) {
            disk::require_room(self.scratch.path())?;
        }
        // Output past a limit is only ever shown.
        let kept = if matches!(ending, Ending::Exceeded(_)) { length.min(4096) } else { length };
        Ok(Outcome {
            ending,
            cpu,
            spared_cpu: Duration::ZERO,
            wall: ended.wall,
            memory_kib,
            output: Blob::copy_of(output.take(kept))?,
            output_as_asked: file.is_some() == job.file_io.is_some(),
            stderr: observed.stderr,
            stderr_bytes: observed.stderr_bytes,
            start,
            scratch: self.scratch.path().to_owned(),
        })
    }
}

impl Drop for RunSlot {
    fn drop(&mut self) {
        let _ = self.socket.shutdown(Shutdown::Both);
        let _ = self.keeper.wait();
    }
}

fn exceeded(limits: &Limits, cpu: Duration, memory_kib: u64, output_bytes: u64) -> Option<Limit> {
    if output_bytes > limits.output_mib << 20 {
        Some(Limit::Output)
    } else if memory_kib > limits.memory_mib << 10 {
        Some(Limit::Memory)
    } else if cpu > limits.cpu {
        Some(Limit::Cpu)
    } else {
        None
    }
}
