//! What earlier runs generated: the hashes that are committed, and the files that are not.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::test::Test;
use crate::blob::{Blob, digest};
use crate::judging::Judge;
use crate::ledger::{self, Hashes, Stale};
use crate::problem::Problem;
use crate::problem::stored::Origin;
use crate::warning::{Warning, WarningKind};
use crate::{files, text};

const HASHES: &str = "hashes.txt";
/// Holds a hash of all that the generated files depend on.
const RECIPE: &str = ".duipai-recipe";
/// Holds a hash of all that `gen` last made the tests from and checked them with.
const CHECKED: &str = ".duipai-checked";

/// How far files from an earlier run are trusted.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// Generate what is missing or out of date.
    Reuse,
    /// Generate everything again.
    Regenerate,
    /// The same, and check the written answers even if nothing else needs the reference.
    Publish {
        /// Record changed hashes instead of reporting drift.
        accept: bool,
    },
    /// Publish, unless nothing has changed since the last time.
    Refresh,
}

impl Mode {
    pub fn publishes(self) -> bool {
        matches!(self, Self::Publish { .. } | Self::Refresh)
    }

    /// True for `test` and `export`. The other commands must work on a problem whose groups are still being filled.
    pub fn vouches_for_groups(self) -> bool {
        matches!(self, Self::Regenerate | Self::Publish { accept: false })
    }
}

pub struct Record<'a> {
    problem: &'a Problem,
    mode: Mode,
    /// `None` when the problem generates nothing.
    recipe: Option<String>,
    hashes: Hashes,
    is_reusable: bool,
    fingerprint: Option<String>,
    is_checked: bool,
    /// What duipai wrote in the folder of generated files, if those are checked.
    copies: Hashes,
}

#[derive(Default)]
pub struct Changes {
    hashes: Hashes,
    new: BTreeSet<String>,
    drifted: BTreeSet<String>,
}

impl Changes {
    pub fn touches_input(&self, test: &Test) -> bool {
        let [(name, _), _] = test.files();
        self.new.contains(&name) || self.drifted.contains(&name)
    }
}

impl<'a> Record<'a> {
    pub fn open(problem: &'a Problem, recipe: Option<String>, fingerprint: Option<String>, mode: Mode) -> Result<Self> {
        let hashes = if recipe.is_some() { Hashes::read(&problem.folder.join(HASHES))? } else { Hashes::default() };
        let stored = |name| files::read_text(&folder(problem).join(name)).ok();
        let is_checked = fingerprint.as_ref().is_some_and(|it| stored(CHECKED) == Some(seal(it, &hashes)));
        let is_reusable = (mode == Mode::Reuse || is_checked) && stored(RECIPE) == recipe;
        let copies = if is_checked { Hashes::read(&folder(problem).join(ledger::LEDGER))? } else { Hashes::default() };
        Ok(Self { problem, mode, recipe, hashes, is_reusable, fingerprint, is_checked, copies })
    }

    /// Whether an earlier run validated these very tests, and held their written answers to the reference.
    pub fn is_checked(&self) -> bool {
        self.is_checked
    }

    /// The copy of a stored file that such a run made.
    pub fn checked_copy(&self, name: &str) -> Option<Blob> {
        self.intact(name, self.copies.0.get(name)?)
    }

    /// The generated file of this name, if it can be used again.
    pub fn reusable(&self, name: &str) -> Option<Blob> {
        self.intact(name, self.hashes.0.get(name).filter(|_| self.is_reusable)?)
    }

    fn intact(&self, name: &str, recorded: &String) -> Option<Blob> {
        Blob::of_file(&folder(self.problem).join(name))
            .ok()
            .filter(|file| file.sha256().is_ok_and(|hash| hash == *recorded))
    }

    pub fn compare(&self, tests: &[Test]) -> Result<Changes> {
        let mut changes = Changes::default();
        // A written input is listed too when the reference answers it, to tell whose change a new answer is.
        for test in tests.iter().filter(|test| self.recipe.is_some() && !test.answer_is_written) {
            let mut is_edited = false;
            for (position, (name, content)) in test.files().into_iter().enumerate() {
                let hash = content.sha256()?;
                let recorded = self.hashes.0.get(&name);
                is_edited |= position == 0 && test.origin != Origin::Generated && recorded != Some(&hash);
                if recorded.is_none() || is_edited {
                    changes.new.insert(name.clone());
                } else if recorded != Some(&hash) {
                    changes.drifted.insert(name.clone());
                }
                changes.hashes.0.insert(name, hash);
            }
        }
        Ok(changes)
    }

    /// Stores the tests and their hashes, unless they drifted: that is the error inside.
    pub fn update(
        &self,
        judge: &Judge,
        tests: &[Test],
        changes: &Changes,
        warnings: &mut Vec<Warning>,
    ) -> Result<Option<anyhow::Error>> {
        let Some(recipe) = &self.recipe else { return Ok(None) };
        let (harness, path) = (judge.harness, self.problem.folder.join(HASHES));
        if !changes.drifted.is_empty() && self.mode != (Mode::Publish { accept: true }) {
            let names: Vec<_> = changes.drifted.iter().map(String::as_str).collect();
            return Ok(Some(anyhow!(
                "drift: {} no longer as {} records{}\n  If that is intended, accept it: {}",
                text::counted(names.len(), "generated file"),
                files::shown(&path),
                text::block("changed", &text::first_lines(names.join("\n").as_bytes(), 5)),
                harness.command(["gen", &self.problem.given, "--accept"]),
            )));
        }
        let store = || {
            if changes.hashes != self.hashes {
                changes.hashes.write(&path)?;
                harness.note(&format!("updated {}", files::shown(&path)));
            }
            let mut wanted: Vec<_> = tests.iter().flat_map(Test::files).collect();
            wanted.push((RECIPE.to_owned(), recipe.clone().into()));
            ledger::write_folder(&folder(self.problem), &wanted, Stale::Remove)?;
            // The next run must check again, to warn again.
            if judge.warnings().is_empty() { self.mark_checked(&changes.hashes) } else { Ok(()) }
        };
        match store() {
            Err(error) if self.mode.publishes() => return Err(error),
            Err(error) if error.is::<ledger::Edited>() => {
                warnings.push(WarningKind::EditedFiles.saying(format!("{error}. This run made the test afresh")))
            }
            // The tests are in hand, so a read-only problem can still be judged.
            Err(error) => harness.note(&format!("the tests are not kept: {error:#}")),
            Ok(()) => {}
        }
        Ok(None)
    }

    fn mark_checked(&self, hashes: &Hashes) -> Result<()> {
        let Some(fingerprint) = &self.fingerprint else { return Ok(()) };
        if self.is_checked && *hashes == self.hashes {
            return Ok(());
        }
        files::write(&folder(self.problem).join(CHECKED), &seal(fingerprint, hashes).into())
    }
}

fn seal(fingerprint: &str, hashes: &Hashes) -> String {
    digest([fingerprint, &format!("{:?}", hashes.0)])
}

fn folder(problem: &Problem) -> PathBuf {
    problem.folder.join(Origin::Generated.folder())
}
