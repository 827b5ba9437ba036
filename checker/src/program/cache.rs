//! A folder of finished builds, named by hash. Entries appear in one step and never change, so
//! any number of runs can share it.
//!
//! Which files a build reads is known only afterwards, so there are two levels: a key for the sources,
//! flags and compiler names a list of the other files read, and their contents name the build.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::SystemTime;

use anyhow::{Context, Result};

use super::room;
use crate::blob::{Blob, digest};
use crate::disk::{self, LockedFolder};
use crate::files;

const DRAFT_PREFIX: &str = "unfinished-";

pub struct Cache {
    folder: PathBuf,
    first_draft: Once,
    added_bytes: AtomicU64,
}

pub enum Lookup {
    /// The entry, and the files that it depends on.
    Found(PathBuf, Vec<PathBuf>),
    /// One of those files has changed.
    Outdated,
    Missing,
}

impl Cache {
    pub fn open(folder: PathBuf) -> Result<Self> {
        fs::create_dir_all(&folder).with_context(|| format!("cannot make the cache {}", folder.display()))?;
        Ok(Self { folder, first_draft: Once::new(), added_bytes: AtomicU64::new(0) })
    }

    fn path(&self, key: &str) -> PathBuf {
        self.folder.join(&key[..32])
    }

    pub fn get(&self, key: &str) -> Option<PathBuf> {
        let path = self.path(key);
        let _ = File::open(&path).ok()?.set_modified(SystemTime::now());
        Some(path)
    }

    /// A small record that [`Self::write`] has kept.
    pub fn read(&self, key: &str) -> Option<Vec<u8>> {
        fs::read(self.get(key)?).ok()
    }

    pub fn write(&self, key: &str, record: Vec<u8>) -> Result<()> {
        files::write(&self.path(key), &record.into())
    }

    /// The dependencies are relative to `folder`.
    pub fn find(&self, key: &str, folder: &Path) -> Lookup {
        let list = || serde_json::from_slice::<Vec<PathBuf>>(&self.read(key)?).ok();
        let Some(dependencies) = list() else { return Lookup::Missing };
        match self.get(&digest([key, &hash_of(folder, &dependencies)])) {
            Some(entry) => Lookup::Found(entry, dependencies),
            None => Lookup::Outdated,
        }
    }

    pub fn store(&self, draft: &LockedFolder, key: &str, folder: &Path, dependencies: &[PathBuf]) -> Result<PathBuf> {
        let entry = self.publish(draft, &digest([key, &hash_of(folder, dependencies)]))?;
        files::write(&self.path(key), &serde_json::to_vec(dependencies)?.into())?;
        Ok(entry)
    }

    pub fn draft(&self) -> Result<LockedFolder> {
        self.first_draft.call_once(|| LockedFolder::remove_abandoned(&self.folder, DRAFT_PREFIX));
        disk::require_room(&self.folder)?;
        LockedFolder::new(&self.folder, DRAFT_PREFIX)
            .with_context(|| format!("cannot write in {}", self.folder.display()))
    }

    /// Another run may have been first, with the same result.
    fn publish(&self, draft: &LockedFolder, key: &str) -> Result<PathBuf> {
        // Not every compiler notices that a write has failed.
        disk::require_room(&self.folder)?;
        let path = self.path(key);
        if let Err(error) = fs::rename(draft.path(), &path)
            && !path.is_dir()
        {
            return Err(error).context("cannot store a build");
        }
        self.added_bytes.fetch_add(room::bytes_in(&path), Relaxed);
        Ok(path)
    }

    /// The entry, made by `fill` if it is missing. `None` when `fill` says that it failed.
    pub fn get_or_make(&self, key: &str, fill: impl FnOnce(&Path) -> Result<bool>) -> Result<Option<PathBuf>> {
        if let Some(path) = self.get(key) {
            return Ok(Some(path));
        }
        let draft = self.draft()?;
        let is_filled = fill(draft.path()).with_context(|| format!("cannot write in {}", self.folder.display()))?;
        is_filled.then(|| self.publish(&draft, key)).transpose()
    }

    /// `None` if nothing was built.
    pub fn added_bytes(&self) -> Option<u64> {
        self.first_draft.is_completed().then(|| self.added_bytes.load(Relaxed))
    }
}

/// A file that is gone hashes as nothing, which is a change too.
pub fn hash_of(folder: &Path, files: &[PathBuf]) -> String {
    let hash = |file| Blob::of_file(&folder.join(file))?.sha256();
    digest(files.iter().map(|file| hash(file).unwrap_or_default()))
}
