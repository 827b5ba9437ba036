//! Builds a solution together with its grader, from a folder that holds copies of just those two.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::build::Recipe;
use super::built::{Built, Unbuilt};
use super::grader::{Grader, GraderLanguage};
use super::java;
use super::needs::Survey;
use super::sources::Sources;
use super::toolchain::Toolchain;
use crate::blob::{Blob, digest};
use crate::files;
use crate::process::Runner;

/// The copies that make one program.
struct Layout {
    /// The original of each name.
    originals: BTreeMap<PathBuf, PathBuf>,
    /// The names to compile, with the entry point first.
    compiled: Vec<PathBuf>,
}

impl Layout {
    fn of(grader: &Grader) -> Self {
        Self {
            originals: grader.files().map(|file| (PathBuf::from(&file.name), file.path.clone())).collect(),
            compiled: grader.sources.iter().map(|file| PathBuf::from(&file.name)).collect(),
        }
    }

    fn add_compiled(&mut self, solution: &Sources) {
        for file in &solution.files {
            let mut name = file.clone();
            while self.originals.contains_key(&name) {
                name = format!("solution-{}", name.display()).into();
            }
            self.originals.insert(name.clone(), solution.folder.join(file));
            self.compiled.push(name);
        }
    }

    /// `module` is the name by which the grader imports it.
    fn add_python(&mut self, solution: &Sources, imported: Vec<PathBuf>, module: Option<String>) {
        let name = PathBuf::from(format!("{}.py", module.as_deref().unwrap_or("duipai_solution")));
        if module.is_none() {
            self.compiled.insert(0, name.clone());
        }
        self.originals.insert(name, solution.folder.join(&solution.files[0]));
        for path in imported {
            if let Ok(name) = path.strip_prefix(&solution.folder) {
                self.originals.entry(name.to_owned()).or_insert(path.clone());
            }
        }
    }
}

impl Toolchain {
    pub(super) fn build_graded(
        &self,
        runner: &mut Runner,
        path: &Path,
        solution: Sources,
        recipe: &Recipe,
        grader: &Grader,
    ) -> Result<Built> {
        let origin = Arc::new((path.to_owned(), recipe.clone()));
        let (mut layout, mut recipe) = (Layout::of(grader), recipe.clone());
        match grader.language {
            GraderLanguage::Python => {
                // Only a program's entry point has its syntax checked.
                if let Err(unbuilt) = self.build_alone(runner, path, solution.clone(), &recipe)? {
                    return Ok(Err(unbuilt));
                }
                layout.add_python(&solution, self.imported_by(&solution, &recipe), grader.solution_module()?);
            }
            GraderLanguage::Java => {
                if let Some(class) = class_of_both(grader, &solution)? {
                    return Ok(Err(Unbuilt::CompileError(format!("the class {class} belongs to the grader"))));
                }
                layout.add_compiled(&solution);
            }
            GraderLanguage::C | GraderLanguage::Cpp => {
                let has_own_headers = self.imported_by(&solution, &recipe).len() >= solution.files.len();
                recipe.include.extend(has_own_headers.then(|| solution.folder.clone()));
                layout.add_compiled(&solution);
            }
        }
        let mut built = self.build_layout(runner, &layout, &solution, &recipe)?;
        match &mut built {
            Ok(program) => {
                (program.name, program.source) = (files::shown(path), solution.folder.join(&solution.files[0]));
                program.origin = origin;
                program.dependencies.extend(grader.files().map(|file| file.path.clone()));
            }
            Err(unbuilt) if has_error_in(grader, unbuilt) => self.require_sound(runner, grader, &solution, &recipe)?,
            Err(_) => {}
        }
        Ok(built)
    }

    /// The files of a solution other than its first.
    fn imported_by(&self, solution: &Sources, recipe: &Recipe) -> Vec<PathBuf> {
        let (confinement, role, sources) = (&self.confinement, &recipe.role, solution.paths());
        let survey = Survey { confinement, role, sources, whole_folder: None, search: Vec::new(), words: Vec::new() };
        survey.needs(&solution.language).sources.split_off(1)
    }

    /// A broken grader is no fault of the solution's.
    fn require_sound(&self, runner: &mut Runner, grader: &Grader, like: &Sources, recipe: &Recipe) -> Result<()> {
        let recipe = Recipe { throwaway: None, ..recipe.clone() };
        match self.build_layout(runner, &Layout::of(grader), like, &recipe)? {
            Err(unbuilt) if has_error_in(grader, &unbuilt) => {
                bail!("the grader {} {unbuilt}", files::shown(&grader.sources[0].path))
            }
            _ => Ok(()),
        }
    }

    /// In the language of `like`.
    fn build_layout(&self, runner: &mut Runner, layout: &Layout, like: &Sources, recipe: &Recipe) -> Result<Built> {
        let (mut copies, mut key) = (Vec::new(), vec!["with a grader".to_owned()]);
        for (name, original) in &layout.originals {
            let content = Blob::from(files::read_bytes(original)?);
            key.extend([name.display().to_string(), content.sha256()?]);
            copies.push((name, content));
        }
        let fill = |folder: &Path| -> Result<bool> {
            copies.iter().try_for_each(|(name, content)| files::write(&folder.join(name), content))?;
            Ok(true)
        };
        let folder = match recipe.throwaway.as_ref().map(|out| out.join("sources")) {
            Some(folder) => fill(&folder).map(|_| folder)?,
            None => self.cache.get_or_make(&digest(key), fill)?.context("cannot copy the sources")?,
        };
        let folder = folder.canonicalize()?;
        let recipe = Recipe { include: [std::slice::from_ref(&folder), &recipe.include].concat(), ..recipe.clone() };
        let sources =
            Sources { folder: folder.clone(), files: layout.compiled.clone(), language: like.language.clone() };
        self.build_alone(runner, &folder, sources, &recipe)
    }
}

/// A public class whose file would take the place of one of the grader's.
fn class_of_both(grader: &Grader, solution: &Sources) -> Result<Option<String>> {
    let file_class = |(index, text): (usize, &String)| java::classes(text).public.unwrap_or(java::file_class(index));
    let taken: Vec<_> = grader.texts()?.iter().enumerate().map(file_class).collect();
    Ok(solution.texts()?.iter().filter_map(|text| java::classes(text).public).find(|class| taken.contains(class)))
}

/// Whether the compiler blames a line of the grader for more than what the solution lacks.
fn has_error_in(grader: &Grader, unbuilt: &Unbuilt) -> bool {
    let Unbuilt::CompileError(message) = unbuilt else { return false };
    let is_own = |line: &str| grader.files().any(|file| line.contains(&format!("{}:", file.name)));
    let mut own_errors = message.lines().filter(|line| is_own(line) && line.contains("error: "));
    match grader.language {
        // The solution has passed its own check.
        GraderLanguage::Python => true,
        // Alone, a grader always lacks the solution's class, so only its syntax can be blamed.
        GraderLanguage::Java => own_errors.any(|line| line.contains("expected") || line.contains("while parsing")),
        GraderLanguage::C | GraderLanguage::Cpp => !grader.sources.is_empty() && own_errors.next().is_some(),
    }
}
