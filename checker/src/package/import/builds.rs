//! Builds an imported problem's programs on this machine.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::draft::Draft;
use crate::harness::Harness;
use crate::process::Runner;
use crate::program::{Built, Recipe, Sources, Unbuilt};
use crate::text;
use crate::verdict::Verdict;
use crate::warning::WarningKind;

/// Names every program that does not build. A validator or solution is unlisted only if it would
/// keep `duipai test` from checking the rest.
pub fn build_programs(harness: &Harness, draft: &mut Draft, folder: &Path) -> Result<()> {
    let Draft { manifest, remarks, .. } = draft;
    let include = manifest.include.iter().map(|path| folder.join(path)).collect();
    let for_helper = Recipe { include, prefer: manifest.prefer.clone(), ..Recipe::default() };
    let for_solution =
        Recipe { grader: manifest.grader.iter().map(|it| folder.join(it)).collect(), ..for_helper.clone() };
    let build = |runner: &mut Runner, path: &&PathBuf| {
        let is_solution = manifest.solutions.iter().any(|solution| solution.path == **path);
        let (path, recipe) = (folder.join(path), if is_solution { &for_solution } else { &for_helper });
        match Sources::find(&path, &harness.toolchain.config) {
            Ok(Some(_)) => harness.toolchain.build(runner, &path, recipe).map(Some),
            _ => Ok(None),
        }
    };
    let judging_helpers = [("checker", &manifest.checker), ("interactor", &manifest.interactor)];
    let judging_helpers: Vec<_> =
        judging_helpers.iter().filter_map(|(role, helper)| Some((role, &helper.as_ref()?.path))).collect();
    let paths =
        judging_helpers.iter().map(|(_, path)| *path).chain(manifest.validator.iter().map(|helper| &helper.path));
    let paths: Vec<_> = paths.chain(manifest.solutions.iter().map(|solution| &solution.path)).collect();
    let mut built = harness.map("building", &paths, build)?.into_iter();

    for ((role, path), built) in judging_helpers.iter().zip(&mut built) {
        if let Some(failure) = describe_failure(&built) {
            remarks.warn(
                WarningKind::Unbuilt,
                format!("nothing can be judged yet: the {role} {} {failure}", path.display()),
            );
        }
    }
    let failures: Vec<_> =
        built.by_ref().take(manifest.validator.len()).map(|built| describe_failure(&built)).collect();
    for (index, failure) in failures.iter().enumerate().rev() {
        let Some(failure) = failure else { continue };
        remarks.left_out(format!("the validator {} {failure}", manifest.validator.remove(index).path.display()));
        manifest
            .overrides
            .iter_mut()
            .flat_map(|rules| &mut rules.validator_args)
            .for_each(|lists| drop(lists.remove(index)));
    }
    // The least is the best: the one that the package names, then a native one, then the first.
    let mut references = Vec::new();
    for (solution, built) in std::mem::take(&mut manifest.solutions).into_iter().zip(built) {
        let message =
            format!("the solution {} {}", solution.path.display(), describe_failure(&built).unwrap_or_default());
        match built {
            None => {
                remarks.left_out(message);
                continue;
            }
            Some(Err(Unbuilt::CompileError(_))) if solution.expect.contains(&Verdict::Ce) => {}
            Some(Err(_)) => remarks.warn(WarningKind::Unbuilt, message),
            Some(Ok(program)) if solution.is_right() && solution.max_size.is_none() => {
                references.push((!solution.reference, !program.is_native(), manifest.solutions.len()))
            }
            Some(Ok(_)) => {}
        }
        manifest.solutions.push(solution);
    }
    if let Some(&(.., best)) = references.iter().min() {
        manifest.solutions.iter_mut().enumerate().for_each(|(index, solution)| solution.reference = index == best);
    } else {
        remarks.warn(WarningKind::Missing, "no right solution of the package can be run here".to_owned());
    }
    Ok(())
}

/// `None` stands for a program in an unknown language.
fn describe_failure(built: &Option<Built>) -> Option<String> {
    match built {
        None => Some("is in no language that duipai knows; the config file can add one".to_owned()),
        Some(Err(unbuilt)) => Some(text::first_lines(unbuilt.to_string().as_bytes(), 6)),
        Some(Ok(_)) => None,
    }
}
