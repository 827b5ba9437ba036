//! Says what confinement kept from a program that failed, and how to allow it.
//!
//! The kernel does not tell, so this goes by the program's error messages, and else by what its source names.

use std::path::{Path, PathBuf};

use super::imports::{path_words, quoted};
use crate::process::{Access, Launch, Outcome};
use crate::{files, text};

/// How runtimes report EACCES, in lower case.
const MARKS: [&str; 5] = ["permission denied", "permissionerror", "eacces", "accessdenied", "unauthorizedaccess"];
const SOCKET_MARKS: [&str; 6] = ["socket", "connect", "/dev/tcp", "/dev/udp", "dial ", "listen "];
const SOCKET_NAMES: [&str; 5] = ["socket(", "Socket(", "TcpStream", "UdpSocket", "UnixStream"];
/// A shell sets these itself, and duipai the last two.
const OWN_VARIABLES: [&str; 6] = ["_", "OLDPWD", "PWD", "SHLVL", "HOME", "TMPDIR"];
const NETWORK: &str = "allow that with --allow-network, or `allow_network` in the config file";

/// From what it wrote on stderr.
pub fn reported(launch: &Launch, outcome: &Outcome) -> Option<String> {
    let access = launch.access.as_ref()?;
    let said = String::from_utf8_lossy(&outcome.stderr);
    let line = said.lines().find(|line| MARKS.iter().any(|mark| line.to_lowercase().contains(mark)))?;
    let folder = launch.starts_in.as_deref().unwrap_or(&outcome.scratch);
    let says_any = |marks: &[&str]| marks.iter().any(|mark| said.to_lowercase().contains(mark));
    // A line may start with the program's own path.
    let names: Vec<_> = path_words(line).chain(line.split(": ")).chain(quoted(line)).collect();
    let is_named = |name: &&&str| name.starts_with('/') || folder.join(name).is_file();
    let paths = names.iter().filter(is_named).map(|name| folder.join(name));
    let paths: Vec<_> = paths.filter(|path| !path.starts_with(&outcome.scratch) && is_real_place(path)).collect();
    let unreadable = paths.iter().rfind(|path| path.exists() && !access.can_read(path));
    let is_own = |path: &&PathBuf| line.starts_with(&*path.to_string_lossy());
    let unwritable = || paths.iter().filter(|path| !is_own(path)).rfind(|path| !access.can_write(path));
    Some(match unreadable.or_else(unwritable) {
        Some(path) => format!("confinement refused {}; {}", files::shown(path), how_to_open(path, access)),
        None if says_any(&["semlock"]) => {
            format!("confinement refused shared memory; {}", how_to_write("/dev/shm".as_ref()))
        }
        None if says_any(&SOCKET_MARKS) && !access.sockets => format!("confinement refused a socket; {NETWORK}"),
        None => "confinement may have refused a file; see --allow-read and --allow-write".to_owned(),
    })
}

/// For a program that may have been refused in silence. `is_live` is false for a text that its build left out.
pub fn foreseen(launch: &Launch, source: &str, is_live: impl Fn(&str) -> bool) -> Option<String> {
    let closed_path = || {
        let access = launch.access.as_ref()?;
        let mut paths = quoted(source).filter(|name| name.starts_with('/') && !name.starts_with("/dev/"));
        let path =
            Path::new(paths.find(|it| is_real_place(it.as_ref()) && !access.can_read(it.as_ref()) && is_live(it))?);
        Some(format!("it names {}, which confinement refuses; {}", path.display(), how_to_open(path, access)))
    };
    let socket = || {
        let is_refused = launch.access.as_ref().is_some_and(|access| !access.sockets);
        let makes_one = SOCKET_NAMES.iter().any(|name| source.contains(name));
        (is_refused && makes_one).then(|| format!("it makes a socket, which confinement refuses; {NETWORK}"))
    };
    let variable = || {
        let is_given = |name: &str| OWN_VARIABLES.contains(&name) || launch.env.iter().any(|(given, _)| given == name);
        let mut names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        let name = names.find(|name| !is_given(name) && reads_variable(source, name) && is_live(name))?;
        Some(format!(
            "it reads the variable {name}, which programs do not get; pass it on with --allow-env {name}, or \
             `allow_env` in the config file"
        ))
    };
    closed_path().or_else(socket).or_else(variable)
}

fn reads_variable(source: &str, name: &str) -> bool {
    source.match_indices(name).any(|(at, _)| {
        let (before, after) = (&source[..at], &source[at + name.len()..]);
        let call = before.trim_end_matches(['"', '\'', '(', '[', '.']).to_lowercase();
        let is_lookup =
            ["$", "${", "env", "environ", "environ.get", "env::var", "variable"].iter().any(|it| call.ends_with(it));
        is_lookup && !after.starts_with(|c: char| c.is_alphanumeric() || c == '_')
    })
}

/// Whether it is a file, or could be made, somewhere other than the root.
fn is_real_place(path: &Path) -> bool {
    path.parent().is_some_and(|parent| path.exists() || parent.is_dir() && parent != Path::new("/"))
}

fn how_to_open(path: &Path, access: &Access) -> String {
    match path.exists() {
        true if !access.can_read(path) => format!(
            "allow it with --allow-read {} or --allow-write, or `allow_read` or `allow_write` in the config file",
            text::shell_line([files::shown(path)])
        ),
        true => how_to_write(path),
        false => how_to_write(files::folder_of(path)),
    }
}

fn how_to_write(path: &Path) -> String {
    let path = text::shell_line([files::shown(path)]);
    format!("allow it with --allow-write {path}, or `allow_write` in the config file")
}
