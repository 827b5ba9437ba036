//! Keeps a program to the files of its [`Access`], through Landlock, which needs no privileges.

use std::io;
use std::os::fd::{OwnedFd, RawFd};

use landlock::{
    ABI, Access as _, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};
use rustix::thread::{self, CapabilitySet};

use crate::process::access::Access;

/// The first version that also governs truncation.
const FILES: ABI = ABI::V3;

/// As much of it as this kernel supports, and no signals to outsiders. Paths that are not there are left out.
pub fn ruleset(access: &Access) -> Result<Option<OwnedFd>, RulesetError> {
    let ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(FILES))?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(access.readable(), AccessFs::from_read(FILES)))?
        .add_rules(path_beneath_rules(access.list.iter().filter(|path| path.is_dir()), AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(access.writable(), AccessFs::from_all(FILES)))?;
    Ok(ruleset.into())
}

/// Root's powers reach past Landlock, as into other processes' variables. Only that over file modes is kept, for
/// this process and all that it starts.
pub fn give_up_privileges() -> io::Result<()> {
    thread::set_no_new_privs(true)?;
    let mut sets = thread::capabilities(None)?;
    for set in [&mut sets.effective, &mut sets.permitted, &mut sets.inheritable] {
        *set &= CapabilitySet::DAC_OVERRIDE | CapabilitySet::DAC_READ_SEARCH;
    }
    Ok(thread::set_capabilities(None, sets)?)
}

/// Confines this process, which has given up its privileges. Safe to call between `fork` and `exec`.
pub fn enter(ruleset: RawFd) -> io::Result<()> {
    // SAFETY: the call takes two integers and touches no memory of ours.
    match unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset, 0) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

/// What this kernel cannot keep a program from doing.
pub fn missing_confinement() -> Option<&'static str> {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if strict().handle_access(AccessFs::from_all(ABI::V1)).is_err() {
        Some("reading and writing your files")
    } else if strict().handle_access(AccessFs::from_all(FILES)).is_err() {
        Some("truncating your files")
    } else {
        None
    }
}
