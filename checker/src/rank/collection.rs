//! Finds the contestants in a folder or a zip of submissions.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::hand_in::{HandIn, Names};
use crate::problem::{Problem, archive};
use crate::program::Config;
use crate::warning::{Warning, WarningKind};
use crate::{files, process, text};

const MAX_CONTESTANTS: usize = 10_000;
const MAX_WRAPPERS: usize = 4;
const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "tar", "tgz", "gz"];

/// What lies directly in a folder.
struct Level {
    /// Folders and archives, by name. `ann/` and `ann.zip` are one contestant's.
    contestants: BTreeMap<String, Vec<PathBuf>>,
    loose_files: Vec<PathBuf>,
}

/// In the natural order of their names.
pub fn collect(path: &Path, problems: &[Problem], config: &Config, warnings: &mut Vec<Warning>) -> Result<Vec<HandIn>> {
    let metadata = path.metadata().with_context(|| format!("cannot open {}", path.display()))?;
    let unpacked = match files::extension(path).as_str() {
        _ if metadata.is_dir() => None,
        "zip" => Some(archive::unpack(path)?),
        _ => bail!("{} is neither a folder nor a zip", path.display()),
    };
    let names = Names::new(problems, config);
    let mut level = Level::of(unpacked.as_ref().map_or(path, |folder| folder.path()))?;
    for _ in 0..MAX_WRAPPERS {
        let Some(inner) = level.wrapped(&names)? else { break };
        level = inner;
    }
    let count = level.contestants.len();
    ensure!(
        count > 0,
        "{} holds no contestants; each is a folder, as in NAME/{}.cpp",
        path.display(),
        problems[0].name
    );
    ensure!(count <= MAX_CONTESTANTS, "{} holds over {MAX_CONTESTANTS} contestants", path.display());

    level.loose_files.retain(|file| config.language_of(file).is_some());
    if !level.loose_files.is_empty() {
        let names = text::listed(level.loose_files.iter().map(|file| name_of(file)));
        warnings.push(WarningKind::LeftOut.saying(format!("these sources are in no contestant's folder: {names}")));
    }
    let mut hand_ins = Vec::new();
    for (name, paths) in level.contestants {
        hand_ins.push(HandIn::read(name, &paths, &names));
        process::check_interrupt()?;
    }
    hand_ins.sort_by(|a, b| natord::compare_ignore_case(&a.name, &b.name));
    Ok(hand_ins)
}

impl Level {
    fn of(folder: &Path) -> Result<Self> {
        let mut level = Self { contestants: BTreeMap::new(), loose_files: Vec::new() };
        for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
            let path = entry?.path();
            let name = name_of(&path);
            let owner = match name.rsplit_once('.') {
                _ if files::is_ignored(&name) => continue,
                _ if path.is_dir() => &name,
                Some((stem, _)) if ARCHIVES.contains(&files::extension(&path).as_str()) => {
                    stem.trim_end_matches(".tar")
                }
                _ => {
                    level.loose_files.push(path);
                    continue;
                }
            };
            level.contestants.entry(owner.to_owned()).or_default().push(path);
        }
        level.contestants.values_mut().for_each(|paths| paths.sort());
        level.loose_files.sort();
        Ok(level)
    }

    /// The level below, if this one is a single folder around the contestants, and not the only contestant.
    fn wrapped(&self, names: &Names) -> Result<Option<Self>> {
        let paths: Vec<_> = self.contestants.values().flatten().collect();
        let [folder] = paths[..] else { return Ok(None) };
        if !folder.is_dir() {
            return Ok(None);
        }
        let inner = Self::of(folder)?;
        let has_own_source = inner.loose_files.iter().any(|file| names.is_source(file))
            || inner.contestants.keys().all(|name| names.is_problem(name));
        let has_sources = |(name, paths): (&String, &Vec<PathBuf>)| {
            !names.is_problem(name) && HandIn::read(name.clone(), paths, names).has_sources()
        };
        let holds_contestants = inner.contestants.iter().filter(|&entry| has_sources(entry)).take(2).count();
        Ok((holds_contestants > usize::from(has_own_source)).then_some(inner))
    }
}

/// `unzip` leaves the names of a zip from Chinese Windows in GBK.
fn name_of(path: &Path) -> String {
    archive::decoded(path.file_name().unwrap_or_default().as_bytes())
}
