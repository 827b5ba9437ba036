//! What a confined program may touch.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// `/usr` and `/usr/local` are not taken whole, since people keep their work in `/usr/src`.
const SYSTEM_ROOTS: [&str; 3] = ["/", "/usr", "/usr/local"];
const SYSTEM_PARTS: &str = "bin include lib lib32 lib64 libexec sbin share";
/// The kernel itself keeps a confined program out of another process's memory, variables and descriptors in `/proc`.
const SYSTEM_OTHERS: &str = "/dev/random /dev/urandom /etc/pki/tls/openssl.cnf /etc/ssl/openssl.cnf /gnu/store /nix/store \
    /proc /snap /sys/devices/system /sys/fs/cgroup /sys/kernel/mm /var/cache/fontconfig /var/lib/ghc /var/lib/texmf";
/// The starts of the names in `/etc` that runtimes read. The rest of it holds keys and passwords.
const SYSTEM_SETTINGS: &str = "R clang crypto-policies debian_version dotnet fonts fpc group java jvm ld- ld. locale \
    localtime lsb-release mime.types mono nsswitch.conf os-release passwd perl php pypy python ruby texmf timezone";
const SINKS: [&str; 3] = ["/dev/full", "/dev/null", "/dev/zero"];

static SYSTEM: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let parts = |root: &'static str| SYSTEM_PARTS.split_whitespace().map(move |part| Path::new(root).join(part));
    let is_setting = |name: &str| SYSTEM_SETTINGS.split_whitespace().any(|start| name.starts_with(start));
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten();
    let settings = settings.filter(|entry| is_setting(&entry.file_name().to_string_lossy())).map(|entry| entry.path());
    let others = SYSTEM_OTHERS.split_whitespace().map(PathBuf::from);
    let paths = SYSTEM_ROOTS.into_iter().flat_map(parts).chain(settings).chain(others);
    let mut paths: Vec<_> = paths.filter_map(|path| path.canonicalize().ok()).collect();
    paths.sort();
    paths.dedup_by(|inner, outer| inner.starts_with(outer));
    paths
});

/// What a program may touch besides the system and its scratch folder. A folder stands for all that is below it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Access {
    pub read: Vec<PathBuf>,
    /// It sees the names in these, and not the contents.
    pub list: Vec<PathBuf>,
    /// It can read these too.
    pub write: Vec<PathBuf>,
    /// The same for every job of a runner.
    pub sockets: bool,
}

impl Access {
    /// Whether every program can read this path, which has no links in it.
    pub fn is_system(path: &Path) -> bool {
        SYSTEM.iter().any(|folder| path.starts_with(folder))
    }

    pub fn readable(&self) -> impl Iterator<Item = &Path> {
        SYSTEM.iter().chain(&self.read).map(PathBuf::as_path)
    }

    pub fn writable(&self) -> impl Iterator<Item = &Path> {
        SINKS.map(Path::new).into_iter().chain(self.write.iter().map(PathBuf::as_path))
    }

    pub fn can_read(&self, path: &Path) -> bool {
        covers(self.readable(), path) || self.can_write(path)
    }

    pub fn can_write(&self, path: &Path) -> bool {
        covers(self.writable(), path)
    }
}

fn covers<'a>(granted: impl Iterator<Item = &'a Path>, path: &Path) -> bool {
    let Some(real) = path.ancestors().find_map(|path| path.canonicalize().ok()) else { return false };
    granted.filter_map(|granted| granted.canonicalize().ok()).any(|granted| real.starts_with(granted))
}
