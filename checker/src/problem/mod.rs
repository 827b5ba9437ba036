//! A problem as it is stored: a folder with problem.toml, or a plain folder or zip of tests.

pub mod archive;
pub mod beside;
mod check;
pub mod contest;
pub mod families;
pub mod manifest;
pub mod page;
pub mod rules;
mod several;
pub mod statement;
pub mod stored;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use duipai_generators::Format;
use duipai_statement::Statement;
use tempfile::TempDir;

use crate::files;
use crate::process::FileNames;
use crate::program::{self, Recipe};
use check::ManifestError;
pub use manifest::members;
use manifest::{Family, Manifest, Solution};
use stored::{Listing, Origin, StoredTest};

pub const MANIFEST: &str = "problem.toml";

#[derive(Default)]
pub struct Problem {
    pub name: String,
    /// As the user wrote it, for commands that they can repeat.
    pub given: String,
    pub folder: PathBuf,
    pub manifest: Manifest,
    /// False for a plain folder of tests.
    pub has_manifest: bool,
    pub format: Option<Format>,
    /// For each group with `bounds` or `input`, the format of its tests.
    pub group_formats: Vec<Option<Format>>,
    /// Whether it was found from a solution's path alone.
    pub is_beside_source: bool,
    /// What the user should hear of how it was found.
    pub notes: Vec<String>,
    /// For one that was read from its statement alone.
    pub statement: Option<Statement>,
    /// A statement that was found beside tests of the same problem. It holds its samples.
    page: Option<Box<Problem>>,
    /// Holds `folder`, if that is not the user's.
    _temporary: Option<TempDir>,
}

impl Problem {
    pub fn load(path: &Path) -> Result<Self> {
        let metadata = path.metadata().with_context(|| format!("cannot open {}", path.display()))?;
        let (folder, unpacked) = if metadata.is_dir() {
            (path.to_owned(), None)
        } else if path.ends_with(MANIFEST) {
            (files::folder_of(path).to_owned(), None)
        } else if files::extension(path) == "zip" {
            let unpacked = archive::unpack(path)?;
            (archive::root(unpacked.path())?, Some(unpacked))
        } else {
            bail!("{} is neither a folder nor a zip", path.display())
        };
        let named_after = if unpacked.is_some() { path.with_extension("") } else { folder.canonicalize()? };
        let mut problem = Self {
            name: named_after.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            given: files::as_argument(path),
            has_manifest: folder.join(MANIFEST).exists(),
            folder,
            _temporary: unpacked,
            ..Self::default()
        };
        if problem.has_manifest {
            problem.read_manifest()?;
        }
        Ok(problem)
    }

    /// A problem whose tests, named 1, 2 and so on, are these inputs and answers.
    pub fn of_texts(name: String, given: String, texts: &[(&str, Option<&str>)]) -> Result<Self> {
        Self::of_numbered_texts(name, given, (1..).zip(texts).map(|(number, text)| (number, text.0, text.1)))
    }

    fn of_numbered_texts<'a>(
        name: String,
        given: String,
        texts: impl Iterator<Item = (u64, &'a str, Option<&'a str>)>,
    ) -> Result<Self> {
        let folder = TempDir::with_prefix("duipai-")?;
        for (number, input, answer) in texts {
            std::fs::write(folder.path().join(format!("{number}.in")), input)?;
            if let Some(answer) = answer {
                std::fs::write(folder.path().join(format!("{number}.ans")), answer)?;
            }
        }
        Ok(Self { name, given, folder: folder.path().to_owned(), _temporary: Some(folder), ..Self::default() })
    }

    /// The words of the command that judges a solution on one test.
    pub fn judging_words<'a>(&'a self, solution: &'a str, test: &'a str) -> Vec<&'a str> {
        let problem = Some(self.given.as_str()).filter(|_| !self.is_beside_source);
        ["judge"].into_iter().chain(problem).chain([solution, "--test", test]).collect()
    }

    fn read_manifest(&mut self) -> Result<()> {
        let path = self.folder.join(MANIFEST);
        let text = files::read_utf8(&path)?;
        let failure = |line: usize, cause: &str| anyhow!("{}:{line}: {cause}", path.display());
        self.manifest = toml::from_str(&text)
            .map_err(|error| failure(check::line_at(&text, error.span().unwrap_or_default().start), error.message()))?;
        self.check_and_parse_formats().map_err(|error| failure(error.line(&text), &error.to_string()))
    }

    fn check_and_parse_formats(&mut self) -> Result<(), ManifestError> {
        let manifest = &self.manifest;
        if let Some(input) = &manifest.input {
            self.format = Some(Format::parse(input).map_err(|error| ManifestError::at("input", error))?);
        }
        check::manifest(manifest, |path| self.locate(path).exists())?;
        for (index, group) in manifest.groups.iter().enumerate() {
            let error = |key, error| ManifestError::at(format!("groups.{index}.{key}"), error);
            let own = group.input.as_deref().map(Format::parse).transpose().map_err(|it| error("input", it))?;
            let narrowed = own.as_ref().or(self.format.as_ref()).zip(group.bounds.as_ref());
            let narrowed = narrowed.map(|(format, bounds)| format.narrowed(bounds)).transpose();
            self.group_formats.push(narrowed.map_err(|it| error("bounds", it))?.or(own));
        }
        if let Some(name) = &manifest.name {
            self.name = name.clone();
        }
        self.manifest.tests = families::checked_and_split(self)?;
        Ok(())
    }

    /// Changes limits and the like for this run only.
    pub fn adjust(&mut self, change: impl FnOnce(&mut Manifest) -> Result<()>) -> Result<()> {
        change(&mut self.manifest)?;
        Ok(check::limits_and_comparison(&self.manifest)?)
    }

    /// Without its interactor, an interactive problem would fail right solutions.
    pub fn require_interactor_if_interactive(&self) -> Result<()> {
        ensure!(
            !self.manifest.interactive || self.manifest.interactor.is_some(),
            "{} is an interactive problem, whose samples are transcripts; give --interactor, and tests that it can read",
            self.given
        );
        Ok(())
    }

    pub fn title(&self, language: &str) -> String {
        best_title(&self.manifest.title, language, &self.name)
    }

    /// What it is worth in a contest.
    pub fn points(&self) -> f64 {
        if self.manifest.has_points() { self.manifest.groups.iter().map(|group| group.points).sum() } else { 100.0 }
    }

    /// In lower case: the name of its folder, and that of the files that solutions open.
    pub fn other_names(&self) -> Vec<String> {
        let folder = self.folder.canonicalize().ok();
        let folder = folder.and_then(|folder| Some(folder.file_name()?.to_string_lossy().to_lowercase()));
        let files = self.manifest.file_io.as_deref().map(FileNames::parse);
        folder.into_iter().chain(files.and_then(|files| Some(files.stem()?.to_lowercase()))).collect()
    }

    pub fn has_grader(&self) -> bool {
        !self.manifest.grader.is_empty()
    }

    /// Where a program that the manifest names is.
    pub fn locate(&self, path: &Path) -> PathBuf {
        program::locate(&self.folder, path)
    }

    /// Its checker, interactor and validators.
    pub fn helper_paths(&self) -> Vec<PathBuf> {
        let Manifest { checker, interactor, validator, .. } = &self.manifest;
        checker.iter().chain(interactor).chain(validator).map(|helper| self.locate(&helper.path)).collect()
    }

    /// The format from which a family without a generator is drawn.
    pub fn format_of(&self, family: &Family) -> Option<&Format> {
        let group = self.manifest.groups.iter().position(|group| Some(&group.name) == family.group.as_ref());
        group.and_then(|index| self.group_formats[index].as_ref()).or(self.format.as_ref())
    }

    /// How its programs are built.
    pub fn recipe(&self) -> Recipe {
        Recipe {
            include: self.manifest.include.iter().map(|path| self.folder.join(path)).collect(),
            prefer: self.manifest.prefer.clone(),
            grader: self.manifest.grader.iter().map(|path| self.folder.join(path)).collect(),
            ..Recipe::default()
        }
    }

    /// The same for a user's solution, which may import neither the problem's own solutions nor this `reference`.
    pub fn recipe_against(&self, reference: Option<PathBuf>) -> Recipe {
        let listed = self.manifest.solutions.iter().map(|solution| self.locate(&solution.path));
        Recipe { role: program::Role::Against(listed.chain(reference).collect()), ..self.recipe() }
    }

    /// The solution that writes the answers.
    pub fn reference(&self) -> Option<&Solution> {
        let candidates =
            || self.manifest.solutions.iter().filter(|solution| solution.is_right() && solution.max_size.is_none());
        candidates().find(|solution| solution.reference).or_else(|| candidates().next())
    }

    /// The tests that people wrote or saved.
    pub fn stored_tests(&self) -> Result<Vec<StoredTest>> {
        Ok(self.listing()?.tests)
    }

    /// The same, with the files that lie among them.
    pub fn listing(&self) -> Result<Listing> {
        let mut listing = if self.has_files() { self.own_listing()? } else { Listing::default() };
        if let Some(page) = &self.page {
            listing.tests.extend(beside::missing_samples(page, &listing.tests)?);
        }
        Ok(listing)
    }

    /// What it was read from.
    pub fn origins(&self) -> Vec<&str> {
        self.page.iter().map(|page| page.given.as_str()).chain([self.given.as_str()]).collect()
    }

    /// False for one that is made of options alone.
    pub fn has_files(&self) -> bool {
        !self.folder.as_os_str().is_empty()
    }

    /// Whether its manifest holds more than a contestant's tool puts there.
    pub fn is_set_by_setter(&self) -> bool {
        let Manifest { input, solutions, tests, .. } = &self.manifest;
        self.has_manifest && self.page.is_none() && (input.is_some() || !solutions.is_empty() || !tests.is_empty())
    }

    fn own_listing(&self) -> Result<Listing> {
        if !self.has_manifest {
            let all = files::list(&self.folder)?;
            let inputs: Vec<_> = all.iter().map(PathBuf::as_path).filter(|file| stored::is_input(file)).collect();
            several::refuse(&self.given, &all, &inputs)?;
            return stored::list(&self.folder, Origin::Written);
        }
        let mut listing = Listing::default();
        for origin in [Origin::Sample, Origin::Written, Origin::Regression] {
            let folder = self.folder.join(origin.folder());
            if folder.is_dir() {
                listing.extend(stored::list(&folder, origin)?);
            }
        }
        for misplaced in ["", "test", "sample", "data"] {
            listing.unused.extend(stored::paired_inputs(&self.folder.join(misplaced)));
        }
        Ok(listing)
    }
}

/// The title in `language`, or else the best there is. It is one line.
fn best_title(titles: &BTreeMap<String, String>, language: &str, name: &str) -> String {
    let main_language = language.split(['-', '_']).next().unwrap_or_default();
    let title = [language, main_language, "en"].iter().find_map(|&code| titles.get(code)).or(titles.values().next());
    title.map_or(name, String::as_str).replace(char::is_control, " ")
}
