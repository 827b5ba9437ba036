//! Kattis/ICPC packages of every version. Published ones mix the versions' names, so each is taken wherever it is found.

mod data;
mod expectations;
mod scoring;
mod submissions;
mod validators;
mod yaml;

use anyhow::{Context, Result, bail, ensure};
use serde_norway::Value;

use super::draft::{Draft, Timing};
use crate::package::contents::Contents;
use crate::package::original::{self, Original};
use crate::package::some_of;
use crate::problem::manifest::Manifest;

const TRAITS: [&str; 6] = ["pass-fail", "scoring", "interactive", "default", "custom", "score"];
const STATEMENTS: [&str; 2] = ["statement", "problem_statement"];

struct Package {
    contents: Contents,
    /// problem.yaml
    config: Value,
    is_legacy: bool,
    /// The words of `type` and `validation`, such as `scoring` and `interactive`.
    traits: Vec<String>,
}

impl Package {
    fn is(&self, word: &str) -> bool {
        self.traits.iter().any(|known| known == word)
    }
}

/// Returns the format's name.
pub fn read(mut contents: Contents, draft: &mut Draft) -> Result<String> {
    let original = Original::read(&contents, &mut draft.remarks)?;
    let config = yaml::read(&contents, "problem.yaml")?;
    let version = yaml::text(&config["problem_format_version"]).unwrap_or("legacy".to_owned());
    let is_known =
        ["legacy", "legacy-icpc", "draft", "2023-07", "2023-07-draft", "2025-09", "2025-09-draft"].contains(&&*version);
    ensure!(is_known, "its problem_format_version is {version}; duipai reads legacy, 2023-07-draft and 2025-09");
    fill_in_constants(&mut contents, &config["constants"])?;
    let package = Package { traits: traits(&config), is_legacy: version.starts_with("legacy"), contents, config };
    if package.is("multi-pass") || package.is("multipass") {
        bail!("it is a multi-pass problem, and duipai runs a solution once a test");
    }
    ensure!(!package.is("submit-answer"), "it is a submit-answer problem, and duipai judges only programs");

    for word in package.traits.iter().filter(|word| !TRAITS.contains(&word.as_str())) {
        draft.remarks.left_out(format!("`{word}` in problem.yaml is no known type or validation"));
    }

    limits(&package, draft)?;
    statements(&package, draft)?;
    validators::read(&package, draft)?;
    let cases = data::read(&package, draft, original.as_ref())?;
    validators::set_arguments(&package, draft, &cases)?;
    match original {
        Some(original) => restore(&package, draft, original.problem)?,
        None => {
            let groups = scoring::read(&package, draft, &cases)?;
            submissions::read(&package, draft, &cases, &groups)?;
            name_the_rest(&package, draft);
        }
    }
    Ok(format!("kattis {version}"))
}

fn traits(config: &Value) -> Vec<String> {
    let mut words = [yaml::words(&config["type"]), yaml::words(&config["validation"])].concat().join(" ");
    // Drafts of 2023-07 had a table of switches.
    for (key, value) in yaml::entries(&config["validation"]) {
        words += &if *value == Value::Bool(false) { String::new() } else { format!(" custom {key}") };
    }
    words.to_lowercase().split_whitespace().map(str::to_owned).collect()
}

/// Replaces `{{name}}` wherever the format does: not in tests.
fn fill_in_constants(contents: &mut Contents, constants: &Value) -> Result<()> {
    const MOST_BYTES: u64 = 16 << 20;
    let mut values = Vec::new();
    for (name, value) in yaml::entries(constants) {
        values.extend(yaml::text(value).or(yaml::text(&value["value"])).map(|text| (name.clone(), text)));
        let variants = yaml::entries(value).into_iter();
        values.extend(variants.filter_map(|(variant, value)| Some((format!("{name}.{variant}"), yaml::text(value)?))));
    }
    for (name, file) in contents.0.iter_mut().filter(|(_, file)| !values.is_empty() && file.content.len() <= MOST_BYTES)
    {
        if name.starts_with("data/") && !name.ends_with(".yaml") {
            continue;
        }
        let Ok(mut text) = String::from_utf8(file.content.bytes()?) else { continue };
        for (constant, value) in &values {
            let mark = if name.ends_with(".tex") {
                format!("\\constant{{{constant}}}")
            } else {
                format!("{{{{{constant}}}}}")
            };
            let grown = text.len() + text.matches(&mark).count() * value.len();
            ensure!(grown as u64 <= MOST_BYTES, "{name} is over {} MiB with its constants", MOST_BYTES >> 20);
            text = text.replace(&mark, value);
        }
        file.content = text.into();
    }
    Ok(())
}

/// DOMjudge's own settings, which are `key = value` lines.
fn domjudge_setting(package: &Package, key: &str) -> Result<Option<String>> {
    let text = package.contents.text("domjudge-problem.ini")?.unwrap_or_default();
    let found = text
        .split(['\n', '\r'])
        .filter_map(|line| line.split_once('='))
        .find(|(name, _)| name.trim().eq_ignore_ascii_case(key));
    Ok(found.map(|(_, value)| value.trim().trim_matches(['"', '\'']).to_owned()))
}

fn limits(package: &Package, draft: &mut Draft) -> Result<()> {
    let (limits, manifest) = (&package.config["limits"], &mut draft.manifest);
    // The defaults are those that the format calls typical.
    manifest.memory_limit = yaml::number(limits, "memory")?.unwrap_or(2048.0).ceil() as u64;
    manifest.output_limit = yaml::number(limits, "output")?.unwrap_or(8.0).ceil() as u64;
    manifest.helper_time_limit = yaml::number(limits, "validation_time")?.or(Some(60.0));
    // The format's judges run Python with PyPy, and the limits are set for that.
    manifest.prefer = vec!["pypy".to_owned()];
    let beside = domjudge_setting(package, "timelimit")?.or(package.contents.text(".timelimit")?);
    let parse =
        |text: String| text.trim().parse().with_context(|| format!("the time limit `{}` is no number", text.trim()));
    if let Some(seconds) = yaml::number(limits, "time_limit")?.map(Ok).or(beside.map(parse)) {
        manifest.time_limit = seconds?;
        return Ok(());
    }
    let multiplier =
        yaml::number(&limits["time_multipliers"], "ac_to_time_limit")?.or(yaml::number(limits, "time_multiplier")?);
    let multiplier = multiplier.unwrap_or(if package.is_legacy { 5.0 } else { 2.0 });
    let resolution = yaml::number(limits, "time_resolution")?.unwrap_or(1.0);
    ensure!(multiplier > 0.0 && resolution > 0.0, "the time multiplier and resolution must be above 0");
    draft.timing = Some(Timing { solutions: Vec::new(), multiplier, resolution });
    Ok(())
}

fn statements(package: &Package, draft: &mut Draft) -> Result<()> {
    let name = &package.config["name"];
    let titles = yaml::entries(name).into_iter().chain([("en".to_owned(), name)]);
    draft.manifest.title = titles.filter_map(|(language, title)| Some((language, yaml::text(title)?))).collect();
    if let Some(title) = domjudge_setting(package, "name")? {
        draft.manifest.title.entry("en".to_owned()).or_insert(title);
    }
    if let Some(file) = package.contents.0.get("problem.pdf") {
        draft.contents.add("statement.en.pdf", file.content.clone());
    }
    for folder in STATEMENTS {
        draft.add_pictures(&package.contents, folder);
        for (name, file) in package.contents.below(folder).filter(|(name, _)| !name.contains('/')) {
            let (language, extension) = match name.split('.').collect::<Vec<_>>()[..] {
                ["problem", extension @ ("tex" | "md" | "pdf")] => ("en", extension),
                ["problem", language, extension @ ("tex" | "md" | "pdf")] => (language, extension),
                _ => continue,
            };
            draft.contents.add(format!("statement.{language}.{extension}"), file.content.clone());
            let text = if extension == "tex" { package.contents.text(&format!("{folder}/{name}"))? } else { None };
            if let Some(title) = text.as_deref().and_then(title_in) {
                draft.manifest.title.entry(language.to_owned()).or_insert(title.to_owned());
            }
        }
    }
    Ok(())
}

fn title_in(latex: &str) -> Option<&str> {
    let after = |mark| latex.lines().find_map(|line| Some(line.split_once(mark)?.1));
    let title = after("plainproblemname:").or_else(|| Some(after("\\problemname{")?.rsplit_once('}')?.0));
    title.map(str::trim).filter(|title| !title.is_empty())
}

/// The package's validators stay; the rest is as it was before the export.
fn restore(package: &Package, draft: &mut Draft, before: Manifest) -> Result<()> {
    for solution in &before.solutions {
        let path = solution.path.to_string_lossy();
        ensure!(
            package.contents.has(&path) || package.contents.has_folder(&path),
            "the solution {path} is not in the package"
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
    draft.timing = None;
    Ok(())
}

fn name_the_rest(package: &Package, draft: &mut Draft) {
    let is_read = |folder: &str| {
        draft.contents.has_folder(folder)
            || STATEMENTS.contains(&folder)
            || ["data", "include", original::FOLDER].contains(&folder)
    };
    let tops =
        package.contents.0.keys().filter_map(|name| Some(name.split_once('/')?.0)).filter(|folder| !is_read(folder));
    let mut rest: Vec<_> = tops.map(|folder| format!("{folder}/")).collect();
    let in_data = package.contents.children("data").into_iter().filter(|name| !["sample", "secret"].contains(name));
    rest.extend(in_data.filter(|name| !name.ends_with(".yaml")).map(|name| format!("data/{name}")));
    rest.dedup();
    if !rest.is_empty() {
        draft.remarks.left_out(format!("duipai has no use for {}", rest.join(", ")));
    }
    let languages = yaml::words(&package.config["languages"]);
    if !languages.is_empty() && languages != ["all"] {
        draft.remarks.left_out(format!("the rule that solutions are written in {}", some_of(&languages)));
    }
}
