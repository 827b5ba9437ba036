//! What the harness and a keeper say to each other. A message is its length in four bytes, and then JSON.

use std::ffi::OsString;
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd, RawFd};
use std::time::Duration;

use rustix::io::{FdFlags, retry_on_intr};
use rustix::net::{self, RecvAncillaryMessage, RecvFlags, SendAncillaryMessage, SendFlags};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Where a warm server finds its socket.
pub const SERVER_FD: RawFd = 198;
const MAX_MESSAGE_BYTES: usize = 200 << 10;
const FD_SPACE: usize = rustix::cmsg_space!(ScmRights(5));

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Comes with stdin, stdout, stderr, the ruleset if it has one and, for a warm server, its socket.
    Start(Spawn),
    Stop,
}

#[derive(Serialize, Deserialize)]
pub struct Spawn {
    pub argv: Vec<OsString>,
    pub env: Vec<(OsString, OsString)>,
    pub folder: OsString,
    pub confinement: Option<Confinement>,
    pub stack_bytes: u64,
    pub file_bytes: u64,
    /// These two end a program even while the harness is suspended. A warm server limits each run's time itself.
    pub cpu_seconds: Option<u64>,
    pub data_bytes: Option<u64>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Confinement {
    pub has_ruleset: bool,
    pub allows_sockets: bool,
}

/// A program and all its descendants are gone.
#[derive(Default, Serialize, Deserialize)]
pub struct Ended {
    /// As `wait` gives it.
    pub status: i32,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_kib: u64,
}

/// The error says why the program could not be started.
pub type Reply = Result<Ended, String>;

pub fn send(socket: impl AsFd, message: &impl Serialize, fds: &[BorrowedFd]) -> io::Result<()> {
    let json = serde_json::to_vec(message)?;
    if json.len() > MAX_MESSAGE_BYTES {
        return Err(io::ErrorKind::ArgumentListTooLong.into());
    }
    let bytes = [&(json.len() as u32).to_ne_bytes()[..], &json].concat();
    let mut space = [MaybeUninit::uninit(); FD_SPACE];
    let mut control = net::SendAncillaryBuffer::new(&mut space);
    if !fds.is_empty() {
        control.push(SendAncillaryMessage::ScmRights(fds));
    }
    let mut sent = retry_on_intr(|| net::sendmsg(&socket, &[IoSlice::new(&bytes)], &mut control, SendFlags::empty()))?;
    while sent < bytes.len() {
        sent += retry_on_intr(|| net::send(&socket, &bytes[sent..], SendFlags::empty()))?;
    }
    Ok(())
}

/// Fails when the other side is gone.
pub fn receive<T: DeserializeOwned>(socket: impl AsFd) -> io::Result<(T, Vec<OwnedFd>)> {
    let (mut length, mut fds) = ([0; 4], Vec::new());
    fill(socket.as_fd(), &mut length, &mut fds)?;
    let mut json = vec![0; u32::from_ne_bytes(length) as usize];
    fill(socket.as_fd(), &mut json, &mut fds)?;
    for fd in &fds {
        rustix::io::fcntl_setfd(fd, FdFlags::CLOEXEC)?;
    }
    Ok((serde_json::from_slice(&json)?, fds))
}

fn fill(socket: BorrowedFd, mut buffer: &mut [u8], fds: &mut Vec<OwnedFd>) -> io::Result<()> {
    while !buffer.is_empty() {
        let mut space = [MaybeUninit::uninit(); FD_SPACE];
        let mut control = net::RecvAncillaryBuffer::new(&mut space);
        let receive = || net::recvmsg(socket, &mut [IoSliceMut::new(buffer)], &mut control, RecvFlags::empty());
        let length = retry_on_intr(receive)?.bytes;
        if length == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        for message in control.drain() {
            if let RecvAncillaryMessage::ScmRights(received) = message {
                fds.extend(received);
            }
        }
        buffer = &mut buffer[length..];
    }
    Ok(())
}
