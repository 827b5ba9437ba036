//! Unpacks zips that anybody may have made.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{Encoding, GBK, UTF_8};
use percent_encoding::{CONTROLS, percent_encode};
use tempfile::TempDir;
use zip::ZipArchive;
use zip::unstable::read::ZipIterable;

use crate::files;
use crate::process::check_interrupt;
use crate::tidy::MAX_TEST_BYTES;

/// These two also bound a package that is a folder.
pub const MAX_ENTRIES: usize = 200_000;
pub const MAX_BYTES: u64 = 8 << 30;
const MAX_DEPTH: usize = 32;

/// Into a temporary folder. A link to a file in the archive becomes that file.
pub fn unpack(path: &Path) -> Result<TempDir> {
    unpack_within(path, MAX_BYTES)
}

/// The same, with a lower limit on its unpacked size.
pub fn unpack_within(path: &Path, max_bytes: u64) -> Result<TempDir> {
    let folder = TempDir::with_prefix("duipai-")?;
    unpack_into(path, folder.path(), max_bytes).with_context(|| format!("cannot unpack {}", path.display()))?;
    Ok(folder)
}

fn unpack_into(path: &Path, folder: &Path, max_bytes: u64) -> Result<()> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(path)?))?;
    ensure!(archive.len() <= MAX_ENTRIES, "it has over {MAX_ENTRIES} entries");
    if archive.has_duplicate_names() {
        bail!("it holds {} twice", repeated_name(path)?);
    }
    let mut total = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        ensure!(
            entry.size() <= MAX_TEST_BYTES,
            "{} is over the limit of {} MiB",
            decoded(entry.name_raw()),
            MAX_TEST_BYTES >> 20
        );
        total += entry.size();
        ensure!(total <= max_bytes, "it unpacks to over {} GiB", max_bytes as f64 / f64::from(1 << 30));
    }
    let (mut links, mut seen) = (Vec::new(), HashSet::new());
    for index in 0..archive.len() {
        check_interrupt()?;
        let mut entry = archive.by_index(index)?;
        let name = decoded(entry.name_raw());
        let inside = join_within_root(Path::new(""), &name)
            .with_context(|| format!("the entry {name} would land outside its folder"))?;
        ensure!(inside.iter().count() <= MAX_DEPTH, "{name} is nested over {MAX_DEPTH} deep");
        if name.ends_with('/') {
            fs::create_dir_all(folder.join(&inside))?;
            continue;
        }
        ensure!(seen.insert(inside.clone()), "it holds {name} twice");
        let target = folder.join(&inside);
        fs::create_dir_all(files::folder_of(&target))?;
        let size = entry.size();
        if entry.is_symlink() {
            let to = io::read_to_string(entry.take(4096))?;
            let source = join_within_root(inside.parent().unwrap_or(&inside), &to);
            links.push((source.with_context(|| format!("the link {name} points outside the archive"))?, target));
        } else {
            let mode = 0o644 | (entry.unix_mode().unwrap_or_default() & 0o111);
            let mut file = File::options().write(true).create_new(true).mode(mode).open(target)?;
            // The sizes checked above are only what the archive claims.
            ensure!(
                io::copy(&mut entry.by_ref().take(size + 1), &mut file)? == size,
                "{name} is not of its stated size"
            );
        }
    }
    make_links(folder, links)
}

/// An archive lists only the last entry of each name, so this reads the entries one by one.
fn repeated_name(path: &Path) -> Result<String> {
    let mut seen = HashSet::new();
    for entry in ZipIterable::try_new(BufReader::new(File::open(path)?), Default::default())?.files()? {
        let name = decoded(entry?.name_raw());
        if !seen.insert(name.clone()) {
            return Ok(name);
        }
    }
    Ok("a name".to_owned())
}

/// Takes each link's source within `folder`, and its own path. A link may lead to another, so this goes in rounds.
fn make_links(folder: &Path, mut links: Vec<(PathBuf, PathBuf)>) -> Result<()> {
    while !links.is_empty() {
        let waiting = links.len();
        links.retain(|(source, target)| fs::hard_link(folder.join(source), target).is_err());
        if links.len() == waiting {
            bail!("a link points to {}, which is no file in the archive", links[0].0.display());
        }
    }
    Ok(())
}

/// Chinese Windows writes names in GBK without saying so, and some of its archivers write backslashes.
pub fn decoded(name: &[u8]) -> String {
    let decode = |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(name);
    // Other bytes are escaped, so that different names stay different.
    let escaped = || percent_encode(name, CONTROLS).into();
    decode(UTF_8).or_else(|| decode(GBK)).unwrap_or_else(escaped).replace('\\', "/")
}

/// `base` joined with `name`, unless that leaves the root that `base` is relative to.
fn join_within_root(base: &Path, name: &str) -> Option<PathBuf> {
    let mut path = base.to_owned();
    for part in Path::new(name).components() {
        match part {
            Component::Normal(part) => path.push(part),
            Component::CurDir => {}
            Component::ParentDir => path.pop().then_some(())?,
            Component::RootDir | Component::Prefix(_) => return None,
        }
    }
    Some(path)
}

/// Goes down through the folders that only wrap another.
pub fn root(unpacked: &Path) -> Result<PathBuf> {
    let files = files::list(unpacked)?;
    let first = files.first().and_then(|file| file.parent()).unwrap_or(Path::new(""));
    let shared = first.ancestors().find(|folder| files.iter().all(|file| file.starts_with(folder)));
    Ok(unpacked.join(shared.unwrap_or(Path::new(""))))
}
