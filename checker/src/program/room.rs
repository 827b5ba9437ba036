//! Keeps the cache under its size, by dropping the builds that were used longest ago.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use crate::disk::LockedFolder;
use crate::files;

pub const BUILDS: &str = "builds";
pub const HEADS: &str = "heads";
/// Its name holds the format's version.
pub const MARKS: &str = "verdicts-v1";
/// The folders whose entries are dropped one by one.
const STORES: [&str; 3] = [BUILDS, HEADS, MARKS];
/// The caches of compilers, which are dropped whole.
const TOOL_CACHES: [&str; 1] = ["go"];
const CLAIM_PREFIX: &str = "in-use-";
const MAX_UNUSED_AGE: Duration = Duration::from_secs(30 * 24 * 3600);
/// Builds keep this share of the limit even when saved cases fill it.
const LEAST_SHARE: u64 = 4;
/// Trimming frees this share of the limit, so that the next few builds fit.
const SPARE_SHARE: u64 = 20;
/// The size of the cache when it was measured, and then a line for what each command has built since.
const TALLY: &str = "sizes";
/// The tally misses saved cases, verdicts and the compilers' own caches, so it is trusted for only so many commands.
const MAX_TALLY_LINES: usize = 32;

/// While it lasts, nothing that has been used since it was made is dropped.
pub struct Claim {
    _folder: Option<LockedFolder>,
}

impl Claim {
    /// Cached builds still run from a full disk.
    pub fn new(home: &Path) -> Self {
        LockedFolder::remove_abandoned(home, CLAIM_PREFIX);
        Self { _folder: LockedFolder::new(home, CLAIM_PREFIX).ok() }
    }
}

/// Measuring a full cache takes as long as a quick search does, so commands add what they built to a tally, and it is
/// measured only now and then.
pub fn keep_under(home: &Path, limit_bytes: u64, added_bytes: u64) {
    let tally = home.join(TALLY);
    let appended = OpenOptions::new().append(true).open(&tally);
    let text = appended.and_then(|mut file| file.write_all(format!("{added_bytes}\n").as_bytes()));
    let text = text.and_then(|()| fs::read_to_string(&tally)).unwrap_or_default();
    let total = text.lines().try_fold(0_u64, |sum, line| sum.checked_add(line.parse().ok()?));
    if !(2..=MAX_TALLY_LINES).contains(&text.lines().count()) || total.is_none_or(|total| total > limit_bytes) {
        let left = trim(home, limit_bytes - limit_bytes / SPARE_SHARE);
        let _ = files::write(&tally, &format!("{left}\n").into());
    }
}

/// Returns the bytes that are left.
fn trim(home: &Path, limit_bytes: u64) -> u64 {
    let (droppable, kept): (Vec<_>, Vec<_>) =
        entries(home).partition(|(path, _)| STORES.iter().chain(&TOOL_CACHES).any(|name| path.ends_with(name)));
    let kept_bytes: u64 = kept.iter().map(|(path, _)| bytes_in(path)).sum();
    let mut bytes_left = Some(limit_bytes.saturating_sub(kept_bytes).max(limit_bytes / LEAST_SHARE));
    let is_claim = |path: &Path| path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(CLAIM_PREFIX));
    let claimed_since = kept.iter().filter(|(path, _)| is_claim(path)).map(|(_, made)| *made).min();

    let (stores, mut builds): (Vec<_>, Vec<_>) =
        droppable.into_iter().partition(|(path, _)| STORES.iter().any(|name| path.ends_with(name)));
    builds.extend(stores.iter().flat_map(|(store, _)| entries(store)));
    // Verdicts are small, and cost far more to make again than a build, so they go last.
    let is_verdict = |path: &Path| path.parent().is_some_and(|store| store.ends_with(MARKS));
    builds.sort_by_key(|(path, last_used)| std::cmp::Reverse((is_verdict(path), *last_used)));
    let mut total = kept_bytes;
    for (path, last_used) in builds {
        let bytes = bytes_in(&path);
        bytes_left = bytes_left.and_then(|left| left.checked_sub(bytes));
        let is_old = last_used.elapsed().is_ok_and(|age| age > MAX_UNUSED_AGE);
        if (bytes_left.is_none() || is_old) && claimed_since.is_none_or(|since| last_used < since) {
            remove(home, &path);
        } else {
            total += bytes;
        }
    }
    total
}

/// It is moved away first, so that a killed run cannot leave half a build where others find it.
fn remove(home: &Path, entry: &Path) {
    if fs::remove_file(entry).is_err() {
        let _ = match LockedFolder::new(home, CLAIM_PREFIX) {
            Ok(bin) => fs::rename(entry, bin.path().join("dropped")),
            Err(_) => fs::remove_dir_all(entry),
        };
    }
}

/// Each with the time of its last use.
fn entries(folder: &Path) -> impl Iterator<Item = (PathBuf, SystemTime)> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.modified().ok()?)))
}

/// A small file takes a whole block.
pub fn bytes_in(path: &Path) -> u64 {
    let files = WalkDir::new(path).into_iter().flatten().filter_map(|entry| entry.metadata().ok());
    files.map(|metadata| metadata.len().next_multiple_of(4096)).sum()
}
