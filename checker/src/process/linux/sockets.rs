//! Keeps programs from making sockets of any kind, through a seccomp filter (see seccomp(2)).
//!
//! A connected pair is let through, since runtimes use those as pipes, and they reach nobody else.

use std::io;
use std::mem::offset_of;

use libc::{seccomp_data, sock_filter};

/// The numbers of one instruction set's calls.
struct Calls {
    /// As in linux/audit.h.
    architecture: u32,
    refused: &'static [i64],
    socketpair: i64,
}

/// A ring can make sockets without a call. It has this number everywhere.
const IO_URING_SETUP: i64 = libc::SYS_io_uring_setup;
const NATIVE: Calls = Calls {
    architecture: if cfg!(target_arch = "x86_64") { 0xc000_003e } else { 0xc000_00b7 },
    refused: &[libc::SYS_socket, IO_URING_SETUP],
    socketpair: libc::SYS_socketpair,
};
/// For programs built with `-m32`. The first two are `socketcall` and `socket`.
const I386: Calls = Calls { architecture: 0x4000_0003, refused: &[102, 359, IO_URING_SETUP], socketpair: 360 };
/// The x32 convention uses x86-64's numbers with this bit set.
const X32_BIT: u32 = 0x4000_0000;
const SOCKET_TYPE_MASK: u32 = 0xf;

const ALLOW: sock_filter = statement(libc::BPF_RET, libc::SECCOMP_RET_ALLOW);
const REFUSE: sock_filter = statement(libc::BPF_RET, libc::SECCOMP_RET_ERRNO | libc::EACCES as u32);

pub fn can_be_refused() -> bool {
    let action = libc::SECCOMP_RET_ERRNO;
    // SAFETY: the call only reads the integer.
    let has_filters = unsafe { libc::syscall(libc::SYS_seccomp, libc::SECCOMP_GET_ACTION_AVAIL, 0, &action) } == 0;
    has_filters && cfg!(any(target_arch = "x86_64", target_arch = "aarch64"))
}

/// Holds for this process, which has given up its privileges, and all that it starts.
pub fn refuse() -> io::Result<()> {
    let mut rules = [rules_for(&NATIVE), rules_for(&I386), vec![REFUSE]].concat();
    let program = libc::sock_fprog { len: rules.len() as u16, filter: rules.as_mut_ptr() };
    // Without the flag, older kernels turn off speculation for a filtered process, which slows it.
    let flags = libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    // SAFETY: the kernel copies the rules, which outlive the call.
    match unsafe { libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &program) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

/// They decide every call of that instruction set, and pass on the others.
fn rules_for(calls: &Calls) -> Vec<sock_filter> {
    let load = |offset: usize| statement(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, offset as u32);
    let mask = |bits| statement(libc::BPF_ALU | libc::BPF_AND, bits);
    // A pair of datagram sockets can still send to any address.
    let pairs = [
        vec![load(offset_of!(seccomp_data, args) + size_of::<u64>()), mask(SOCKET_TYPE_MASK)],
        if_equal(libc::SOCK_STREAM as u32, &[ALLOW]),
        if_equal(libc::SOCK_SEQPACKET as u32, &[ALLOW]),
        vec![REFUSE],
    ];
    let mut by_number = vec![load(offset_of!(seccomp_data, nr)), mask(!X32_BIT)];
    by_number.extend(calls.refused.iter().flat_map(|&number| if_equal(number as u32, &[REFUSE])));
    by_number.extend(if_equal(calls.socketpair as u32, &pairs.concat()));
    by_number.push(ALLOW);
    [vec![load(offset_of!(seccomp_data, arch))], if_equal(calls.architecture, &by_number)].concat()
}

fn if_equal(value: u32, then: &[sock_filter]) -> Vec<sock_filter> {
    let test = sock_filter { jf: then.len() as u8, ..statement(libc::BPF_JMP | libc::BPF_JEQ, value) };
    [&[test], then].concat()
}

const fn statement(code: u32, k: u32) -> sock_filter {
    sock_filter { code: code as u16, jt: 0, jf: 0, k }
}
