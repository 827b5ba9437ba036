//! Kattis/ICPC packages of every version. Published ones mix the versions' names, so each is taken wherever it is found.

mod constants;
mod data;
mod expectations;
mod glob;
mod limits;
mod package;
mod python2;
mod scoring;
mod statements;
mod submissions;
mod validators;
mod yaml;

use anyhow::{Result, bail, ensure};
use serde_norway::Value;

use super::draft::Draft;
use crate::package::contents::Contents;
use crate::package::original::{self, Original};
use crate::package::remarks::first_few;
use crate::problem::manifest::Manifest;
use package::Package;

const KNOWN_TYPE_WORDS: [&str; 6] = ["pass-fail", "scoring", "interactive", "default", "custom", "score"];

/// Returns the format's name.
pub fn read(mut contents: Contents, draft: &mut Draft) -> Result<String> {
    let original = Original::read(&contents, &mut draft.remarks)?;
    let config = yaml::read(&contents, "problem.yaml")?;
    let version = yaml::text(&config["problem_format_version"]).unwrap_or("legacy".to_owned());
    let is_known =
        ["legacy", "legacy-icpc", "draft", "2023-07", "2023-07-draft", "2025-09", "2025-09-draft"].contains(&&*version);
    ensure!(is_known, "its problem_format_version is {version}; duipai reads legacy, 2023-07-draft and 2025-09");
    constants::fill_in(&mut contents, &config["constants"])?;
    let package =
        Package { type_words: type_words(&config), is_legacy: version.starts_with("legacy"), contents, config };
    if package.is("multi-pass") || package.is("multipass") {
        bail!("it is a multi-pass problem, and duipai runs a solution once a test");
    }
    ensure!(!package.is("submit-answer"), "it is a submit-answer problem, and duipai judges only programs");

    if let Some(word) = package.type_words.iter().find(|word| !KNOWN_TYPE_WORDS.contains(&word.as_str())) {
        bail!("`{word}` in problem.yaml is no known type or validation");
    }

    limits::read(&package, draft)?;
    statements::read(&package, draft)?;
    validators::read(&package, draft)?;
    refuse_programs_on_the_server(&package, draft)?;
    let cases = data::read(&package, draft, original.as_ref())?;
    validators::set_arguments(&package, draft, &cases)?;
    match original {
        Some(original) => restore(&package, draft, original.problem)?,
        None => {
            let groups = scoring::read(&package, draft, &cases)?;
            submissions::read(&package, draft, &cases, &groups)?;
            name_unused_parts(&package, draft);
        }
    }
    Ok(format!("kattis {version}"))
}

fn type_words(config: &Value) -> Vec<String> {
    let mut words = [yaml::words(&config["type"]), yaml::words(&config["validation"])].concat().join(" ");
    // Drafts of 2023-07 had a table of switches.
    for (key, value) in yaml::entries(&config["validation"]) {
        words += &if *value == Value::Bool(false) { String::new() } else { format!(" custom {key}") };
    }
    words.to_lowercase().split_whitespace().map(str::to_owned).collect()
}

/// The package's validators stay; the rest is as it was before the export.
fn restore(package: &Package, draft: &mut Draft, before: Manifest) -> Result<()> {
    for path in before.solutions.iter().map(|solution| &solution.path).chain(&before.grader) {
        let path = path.to_string_lossy();
        ensure!(
            package.contents.has(&path) || package.contents.has_folder(&path),
            "the program {path} is not in the package"
        );
        draft.contents.0.extend(package.contents.0.get(&*path).map(|file| (path.to_string(), file.clone())));
        draft.contents.add_folder(&path, package.contents.folder(&path));
    }
    let Manifest {
        validator, checker, interactor, overrides, compare, ignore_case, abs_tolerance, rel_tolerance, ..
    } = std::mem::take(&mut draft.manifest);
    let judging = Manifest { compare, ignore_case, abs_tolerance, rel_tolerance, ..before };
    draft.manifest =
        Manifest { validator, checker, interactor, overrides, tests: Vec::new(), picture: None, ..judging };
    draft.time_limit_rule = None;
    Ok(())
}

/// DOMjudge also names the package's own validator here, and its defaults, which are called `compare` and `run`.
fn refuse_programs_on_the_server(package: &Package, draft: &Draft) -> Result<()> {
    let has_own = draft.manifest.checker.is_some() || draft.manifest.interactor.is_some();
    for (key, default) in [("special_compare", "compare"), ("special_run", "run")] {
        if let Some(name) = package.domjudge_setting(key)?.filter(|name| !name.is_empty() && name != default) {
            ensure!(has_own, "`{key} = {name}` names a program on a DOMjudge server; add it as the output validator");
        }
    }
    Ok(())
}

fn name_unused_parts(package: &Package, draft: &mut Draft) {
    let is_read = |folder: &str| {
        draft.contents.has_folder(folder)
            || statements::FOLDERS.contains(&folder)
            || ["data", "include", original::FOLDER].contains(&folder)
    };
    let tops =
        package.contents.0.keys().filter_map(|name| Some(name.split_once('/')?.0)).filter(|folder| !is_read(folder));
    let mut rest: Vec<_> = tops.map(|folder| format!("{folder}/")).collect();
    let in_data = package.contents.children("data").into_iter().filter(|name| !["sample", "secret"].contains(name));
    rest.extend(in_data.filter(|name| !name.ends_with(".yaml")).map(|name| format!("data/{name}")));
    rest.dedup();
    if !rest.is_empty() {
        draft.remarks.note(format!("duipai has no use for {}", rest.join(", ")));
    }
    let languages = yaml::words(&package.config["languages"]);
    if !languages.is_empty() && languages != ["all"] {
        draft.remarks.note(format!("duipai does not hold solutions to the languages {}", first_few(&languages)));
    }
}
