//! One program's warm server: started once, stopped before the program's own code, and asked for run after run.
//!
//! A request is a byte that says whether to run in the server's own process, the run's CPU limit in seconds as a
//! 32-bit integer, and each argument with a NUL after it. A reply is four 64-bit integers: the wait status, CPU
//! microseconds, peak KiB, and a [`State`]. A resident server counts its time and memory from its own start.
//! The first reply comes unasked. It has the server's process id for a status and the CPU time of its start, and
//! is followed by the name of the runtime, or by `cold` and a reason. Integers are in the machine's byte order.

use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::time::{Duration, Instant};

use anyhow::Result;
use rustix::net::{self, RecvFlags, SendFlags};
use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

use super::java::Java;
use super::native::Native;
use super::python::Python;
use super::runtime::{Runtime, Service};
use crate::process::backend::Backend;
use crate::process::job::{Job, Start};
use crate::process::outcome::{Limit, Outcome};
use crate::process::protocol::Ended;
use crate::process::run_slot::{Observed, RunSlot, Subject, TickAction};

const MAX_REQUEST_BYTES: usize = 4096;
const MAX_REPLY_BYTES: usize = 512;
/// A resident server's peak never falls, so one that has held this share of the limit is replaced.
const MAX_MEMORY_SHARE: f64 = 0.6;

#[derive(PartialEq)]
enum State {
    Ready,
    LeftProcesses,
    /// The run counts, but the server can serve no other.
    Spent,
}

struct Reply {
    status: i32,
    cpu: Duration,
    memory_kib: u64,
    state: State,
    greeting: String,
}

struct Process {
    socket: OwnedFd,
    id: Option<Pid>,
    service: Service,
    start_cpu: Duration,
    /// What a resident server has used so far, and the limit that the kernel holds it to.
    cpu: Duration,
    cpu_limit_seconds: u64,
}

pub enum Served {
    Ran(Box<Outcome>),
    /// This job must run cold.
    NotThisJob,
    /// So must all others. The text completes "it runs cold because".
    GaveUp(String),
}

pub struct Server {
    slot: RunSlot,
    process: Option<Process>,
    /// Known from the first greeting.
    runtime: Option<Box<dyn Runtime>>,
}

impl Server {
    pub fn new(backend: &'static dyn Backend) -> Result<Self> {
        Ok(Self { slot: RunSlot::new(backend)?, process: None, runtime: None })
    }

    pub fn run(&mut self, job: &Job) -> Result<Served> {
        let mut request = [&[0][..], &(job.limits.backstop_seconds() as u32).to_ne_bytes()].concat();
        request.extend(job.args.iter().flat_map(|arg| arg.as_bytes().iter().chain(&[0])));
        if request.len() > MAX_REQUEST_BYTES {
            return Ok(Served::NotThisJob);
        }
        self.slot.prepare(job)?;
        let mut process = match self.process.take() {
            Some(process) => process,
            None => match self.start(job)? {
                Ok(process) => process,
                Err(reason) => return Ok(Served::GaveUp(reason)),
            },
        };
        let is_resident = self.runtime().is_resident();
        request[0] = is_resident.into();
        if is_resident {
            process.move_cpu_limit(job.limits.backstop_seconds());
        }
        let _ = net::send(&process.socket, &request, SendFlags::NOSIGNAL);
        let subject = match is_resident {
            true => Subject { replies: Some(process.socket.as_fd()), depth: 1, cpu_before: process.cpu },
            false => Subject { replies: Some(process.socket.as_fd()), depth: 2, cpu_before: Duration::ZERO },
        };
        let observed = self.slot.watch(&job.limits, subject, TickAction::count)?;
        self.conclude(job, process, observed)
    }

    fn runtime(&mut self) -> &mut dyn Runtime {
        self.runtime.as_deref_mut().expect("a server has greeted before it runs")
    }

    /// `Err` holds the reason why it cannot serve the program.
    fn start(&mut self, job: &Job) -> Result<Result<Process, String>> {
        let started = Instant::now();
        let (family, kind) = (net::AddressFamily::UNIX, net::SocketType::SEQPACKET);
        let (socket, theirs) = net::socketpair(family, kind, net::SocketFlags::CLOEXEC, None)?;
        self.slot.spawn(job, &job.launch.server_argv, None, Some(theirs.as_fd()))?;
        drop(theirs);
        let subject = Subject { replies: Some(socket.as_fd()), ..Subject::CHILD };
        // Importing libraries may take longer than a tight limit allows a run.
        let limits = job.limits.with_time_of_at_least(Duration::from_secs(5));
        self.slot.watch(&limits, subject, TickAction::count)?;
        let reply = receive(&socket);
        let greeting = reply.as_ref().map_or("", |reply| &reply.greeting);
        let (Some(runtime), Some(reply)) = (runtime_named(greeting), &reply) else {
            let _ = self.slot.stop()?;
            return Ok(Err(greeting.strip_prefix("cold ").unwrap_or("it does not run as a fork server").to_owned()));
        };
        self.runtime.get_or_insert(runtime);
        let service = Service { start_time: started.elapsed(), ..Service::default() };
        let (id, cpu) = (Pid::from_raw(reply.status), reply.cpu);
        Ok(Ok(Process { socket, id, service, start_cpu: cpu, cpu, cpu_limit_seconds: 0 }))
    }

    fn conclude(&mut self, job: &Job, mut process: Process, observed: Observed) -> Result<Served> {
        let is_resident = self.runtime().is_resident();
        let reply = receive(&process.socket).filter(|reply| reply.state != State::LeftProcesses);
        let mut ended = Ended { wall: observed.wall, ..Ended::default() };
        if let Some(reply) = &reply {
            let cpu_before = if is_resident { std::mem::replace(&mut process.cpu, reply.cpu) } else { Duration::ZERO };
            (ended.status, ended.memory_kib) = (reply.status, reply.memory_kib);
            ended.cpu = reply.cpu.saturating_sub(cpu_before);
        }
        let spared_cpu = process.start_cpu;
        process.service.runs += 1;
        process.service.run_time += observed.wall;

        let memory_share = ended.memory_kib as f64 / (job.limits.memory_mib << 10) as f64;
        // What earlier runs left may be to blame.
        let holds_too_much =
            is_resident && (memory_share > MAX_MEMORY_SHARE || observed.exceeded == Some(Limit::Memory));
        let has_result = !holds_too_much && (reply.is_some() || observed.exceeded.is_some());
        let is_lost = !has_result || reply.as_ref().is_some_and(|reply| reply.state == State::Spent);
        let reason_to_give_up = if is_lost { self.runtime().after_loss(&process.service) } else { None };
        if is_lost || reply.is_none() || self.runtime().is_due_for_restart(&process.service) {
            let _ = self.slot.stop()?;
        } else {
            self.process = Some(process);
        }
        Ok(match reason_to_give_up {
            Some(reason) => Served::GaveUp(reason.to_owned()),
            None if has_result => {
                let outcome = self.slot.outcome(job, ended, observed, Start::Warm)?;
                Served::Ran(Box::new(Outcome { spared_cpu, ..outcome }))
            }
            None => Served::NotThisJob,
        })
    }
}

impl Process {
    /// So that the kernel ends a loop in the next run, even while the harness is suspended.
    fn move_cpu_limit(&mut self, seconds_for_a_run: u64) {
        let seconds = self.cpu.as_secs() + seconds_for_a_run;
        if std::mem::replace(&mut self.cpu_limit_seconds, seconds) != seconds && self.id.is_some() {
            let _ = prlimit(self.id, Resource::Cpu, Rlimit { current: Some(seconds), ..getrlimit(Resource::Cpu) });
        }
    }
}

fn runtime_named(greeting: &str) -> Option<Box<dyn Runtime>> {
    Some(match greeting {
        "native" => Box::new(Native::new(false)),
        "native forking" => Box::new(Native::new(true)),
        "python" => Box::new(Python::new(false)),
        "python hashing" => Box::new(Python::new(true)),
        "java" => Box::new(Java::default()),
        _ => return None,
    })
}

fn receive(socket: &OwnedFd) -> Option<Reply> {
    let mut bytes = [0; MAX_REPLY_BYTES];
    let (length, _) = net::recv(socket, &mut bytes, RecvFlags::DONTWAIT).ok()?;
    let (words, greeting) = bytes[..length].split_at_checked(32)?;
    let word = |index: usize| u64::from_ne_bytes(words.as_chunks().0[index]);
    Some(Reply {
        status: word(0) as i32,
        cpu: Duration::from_micros(word(1)),
        memory_kib: word(2),
        state: match word(3) {
            0 => State::Ready,
            1 => State::LeftProcesses,
            _ => State::Spent,
        },
        greeting: String::from_utf8_lossy(greeting).into_owned(),
    })
}
