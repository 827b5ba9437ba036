//! A case that breaks a solution, and how it is kept.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::blob::Blob;
use crate::harness::Harness;
use crate::inputs::{Case, Validation};
use crate::judging::{Attempt, Evidence};
use crate::problem::Problem;
use crate::problem::stored::{self, Origin};
use crate::process::Start;
use crate::{files, tidy};

#[derive(Clone)]
pub struct Finding {
    /// With the reference's answer, if there is a reference.
    pub case: Case,
    pub attempt: Attempt,
}

impl Finding {
    /// Whether it failed in a new process, as on a judge.
    pub fn is_cold(&self) -> bool {
        self.attempt.outcome.start == Start::Cold
    }

    pub fn evidence(&self, harness: &Harness, problem: &Problem) -> Evidence {
        let input = &self.case.input;
        Evidence::of(&self.attempt, input, self.case.answer.as_ref()).illustrated(harness, problem, input)
    }

    /// What the user sees of it while it shrinks.
    pub fn preview(&self) -> String {
        let evidence = Evidence::of(&self.attempt, &self.case.input, self.case.answer.as_ref());
        format!("{} at size {}: {evidence}", self.attempt.verdict, self.case.size)
    }

    pub fn save(&self, folder: &Path) -> Result<SavedCase> {
        SavedCase::write(folder, &self.case.input, self.case.answer.as_ref())
    }
}

/// The files of a case in one of [`Harness::case_folder`].
pub struct SavedCase {
    pub input_file: String,
    pub answer_file: Option<String>,
}

impl SavedCase {
    pub fn write(folder: &Path, input: &Blob, answer: Option<&Blob>) -> Result<Self> {
        let input_file = stored::save(folder, input, None)?;
        let answer_file = input_file.with_extension("ans");
        // It replaces an earlier answer, since the reference may have been mended.
        if let Some(answer) = answer {
            files::write(&answer_file, answer)?;
        }
        let shown = |path: PathBuf| path.display().to_string();
        Ok(Self { input_file: shown(input_file), answer_file: answer.map(|_| shown(answer_file)) })
    }

    /// The command that tries it again. `arguments` start with the solution, and the reference unless it is the problem's.
    pub fn replay_command(&self, harness: &Harness, problem: &Problem, arguments: &[&str]) -> String {
        let mut words = vec!["stress"];
        words.extend(arguments);
        if problem.is_beside_source {
            // It is found again in the same way.
        } else if problem.has_manifest {
            words.extend(["--problem", &problem.given]);
        } else if problem.statement.is_some() {
            words.extend(["--statement", &problem.given]);
        }
        words.extend(["--replay", &self.input_file]);
        harness.command(words)
    }
}

/// Those that are still valid, the shortest first. Their answers are left to the reference of today.
pub fn load_saved_cases(harness: &Harness, validation: &Validation, folder: &Path) -> Result<Vec<Case>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let mut cases = Vec::new();
    for test in stored::find(folder, Origin::Regression)? {
        let text = tidy::read_test_file(&test.input)?;
        cases.extend(harness.with_runner(|runner| validation.lenient(runner, text))?);
    }
    cases.sort_by_key(|case| case.input.len());
    Ok(cases)
}

/// Adds a test where `duipai judge SOURCE` and oj look for them, and returns the name of its input's file.
pub fn add_test_beside(source: &Path, case: &Case) -> Result<String> {
    let file = stored::save(&source.with_file_name("test"), &case.input, case.answer.as_ref());
    Ok(files::shown(&file.context("cannot add the test")?))
}

/// Adds a test to the problem, and returns the name of its input's file.
pub fn add_regression(problem: &Problem, case: &Case) -> Result<String> {
    let folder = problem.folder.join(Origin::Regression.folder());
    let file = stored::save(&folder, &case.input, case.answer.as_ref()).context("cannot add the regression")?;
    Ok(files::shown(&file))
}
