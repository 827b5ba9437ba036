//! Finds the mistakes in a manifest that its types cannot.

use std::collections::HashSet;
use std::path::Path;

use toml::de::{DeTable, DeValue};

use super::manifest::{Manifest, VERSION};
use crate::process::FileNames;
use crate::program::Grader;
use crate::verdict::Verdict;

const MAX_SECONDS: f64 = 3600.0;
const MAX_MIB: u64 = 1 << 20;
const POINTS_RULE: &str = "points are a number, 0 or more";

#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct ManifestError {
    /// Such as `solutions.2.path`.
    key: String,
    cause: String,
}

impl ManifestError {
    pub fn at(key: impl ToString, cause: impl ToString) -> Self {
        Self { key: key.to_string(), cause: cause.to_string() }
    }

    /// The line of the key in `text`, or of the nearest table around it.
    pub fn line(&self, text: &str) -> usize {
        let Ok(root) = DeTable::parse(text) else { return 1 };
        let root = DeValue::Table(root.into_inner());
        let (mut value, mut offset) = (&root, 0);
        for part in self.key.split('.') {
            let Some(inner) = part.parse::<usize>().map_or_else(|_| value.get(part), |index| value.get(index)) else {
                break;
            };
            (value, offset) = (inner.get_ref(), inner.span().start);
        }
        line_at(text, offset)
    }
}

pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

pub fn require(holds: bool, key: impl ToString, cause: impl ToString) -> Result<(), ManifestError> {
    if holds { Ok(()) } else { Err(ManifestError::at(key, cause)) }
}

/// Safe as one part of a path, on any system.
pub fn is_plain_name(name: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || "-_.".contains(c);
    (1..=100).contains(&name.len()) && !name.starts_with('.') && name.chars().all(is_plain)
}
pub const PLAIN_NAME_RULE: &str = "a name is 1 to 100 letters, digits, `-`, `_` and `.`";

/// The keys that options on the command line can also set.
pub fn limits_and_comparison(manifest: &Manifest) -> Result<(), ManifestError> {
    let seconds = [("time_limit", Some(manifest.time_limit)), ("helper_time_limit", manifest.helper_time_limit)];
    for (key, limit) in seconds {
        let fits = limit.is_none_or(|limit| (0.001..=MAX_SECONDS).contains(&limit));
        require(fits, key, format!("a time limit is in seconds, from 0.001 to {MAX_SECONDS}"))?;
    }
    for (key, limit) in [("memory_limit", manifest.memory_limit), ("output_limit", manifest.output_limit)] {
        require(
            (1..=MAX_MIB).contains(&limit),
            key,
            format!("the {} is in MiB, from 1 to {MAX_MIB}", key.replace('_', " ")),
        )?;
    }
    for (key, tolerance) in [("abs_tolerance", manifest.abs_tolerance), ("rel_tolerance", manifest.rel_tolerance)] {
        require(
            tolerance.is_none_or(|tolerance| tolerance.is_finite() && tolerance >= 0.0),
            key,
            "a tolerance is a number, 0 or more",
        )?;
    }
    let others = manifest
        .validator
        .iter()
        .map(|it| ("validator", it))
        .chain(manifest.interactor.iter().map(|it| ("interactor", it)));
    for (key, helper) in others {
        let cause = format!("the protocol {} is for checkers; the {key} must speak testlib or kattis", helper.protocol);
        require(!helper.protocol.is_for_checkers_only(), key, cause)?;
    }
    for (index, path) in manifest.grader.iter().enumerate() {
        let cause = format!("{} is no grader: that is a source in C, C++, Java or Python, or a header", path.display());
        require(Grader::can_hold(path), format!("grader.{index}"), cause)?;
    }
    if let Some(text) = &manifest.file_io {
        let FileNames { input, output } = FileNames::parse(text);
        require(text.splitn(2, ',').all(|name| is_plain_name(name.trim())), "file_io", PLAIN_NAME_RULE)?;
        require(input != output, "file_io", "the input and the output need different names")?;
    }
    require(
        manifest.file_io.is_none() || manifest.interactor.is_none(),
        "file_io",
        "an interactive problem cannot use files",
    )
}

/// `exists` says whether a program can be found.
pub fn manifest(manifest: &Manifest, exists: impl Fn(&Path) -> bool) -> Result<(), ManifestError> {
    let version = manifest.version;
    require(version == VERSION, "version", format!("this duipai reads version {VERSION}, not {version}"))?;
    require(manifest.name.as_deref().is_none_or(is_plain_name), "name", PLAIN_NAME_RULE)?;
    limits_and_comparison(manifest)?;
    let found =
        |key: String, path: &Path| require(exists(path), key, format!("cannot find the program {}", path.display()));
    let single = [("checker", &manifest.checker), ("interactor", &manifest.interactor)];
    for (key, helper) in single.iter().filter_map(|(key, helper)| Some((key, helper.as_ref()?))) {
        found(key.to_string(), &helper.path)?;
    }
    for (index, validator) in manifest.validator.iter().enumerate() {
        found(format!("validator.{index}"), &validator.path)?;
    }
    for (index, path) in manifest.grader.iter().enumerate() {
        found(format!("grader.{index}"), path)?;
    }
    for (index, solution) in manifest.solutions.iter().enumerate() {
        found(format!("solutions.{index}.path"), &solution.path)?;
    }
    let are_points = |points: Option<f64>| points.is_none_or(|points| points.is_finite() && points >= 0.0);
    require(are_points(manifest.full_points), "full_points", POINTS_RULE)?;
    for (index, rules) in manifest.overrides.iter().enumerate() {
        require(are_points(rules.full_points), format!("overrides.{index}.full_points"), POINTS_RULE)?;
        let fits = rules.validator_args.as_ref().is_none_or(|lists| lists.len() == manifest.validator.len());
        require(fits, format!("overrides.{index}.validator_args"), "there must be one list for each validator")?;
    }
    solutions(manifest)?;
    groups(manifest)
}

fn solutions(manifest: &Manifest) -> Result<(), ManifestError> {
    let (mut paths, mut references) = (HashSet::new(), 0);
    for (index, solution) in manifest.solutions.iter().enumerate() {
        let key = |name: &str| format!("solutions.{index}.{name}");
        let is_right = solution.is_right();
        require(paths.insert(&solution.path), key("path"), "this solution is listed twice")?;
        references += usize::from(solution.reference);
        require(references <= 1, key("reference"), "only one solution can be the reference")?;
        let can_be_reference = is_right && solution.max_size.is_none();
        require(
            !solution.reference || can_be_reference,
            key("reference"),
            "the reference must be right, at every size",
        )?;
        require(
            !is_right || solution.allow.is_empty(),
            key("allow"),
            "`allow` is for wrong solutions; set `expect` too",
        )?;
        require(
            !is_right || solution.passes.is_none(),
            key("passes"),
            "`passes` is for wrong solutions; set `expect` too",
        )?;
        require(!solution.allow.contains(&Verdict::Ce), key("allow"), "CE can only be expected, not allowed")?;
        for name in solution.passes.iter().flatten() {
            require(
                manifest.groups.iter().any(|group| group.name == *name),
                key("passes"),
                format!("there is no group `{name}`"),
            )?;
        }
    }
    let has_brute_force =
        manifest.solutions.iter().any(|solution| solution.is_right() && solution.max_size >= manifest.exhaustive);
    let can_exhaust = manifest.exhaustive.is_none() || (manifest.input.is_some() && has_brute_force);
    require(can_exhaust, "exhaustive", "`exhaustive` needs `input`, and a brute force whose `max_size` is as large")
}

fn groups(manifest: &Manifest) -> Result<(), ManifestError> {
    let mut names = HashSet::new();
    for (index, group) in manifest.groups.iter().enumerate() {
        let key = |name: &str| format!("groups.{index}.{name}");
        require(is_plain_name(&group.name), key("name"), PLAIN_NAME_RULE)?;
        require(names.insert(&group.name), key("name"), "two groups have this name")?;
        require(group.points.is_finite() && group.points >= 0.0, key("points"), POINTS_RULE)?;
        require(
            group.bounds.is_none() || manifest.input.is_some() || group.input.is_some(),
            key("bounds"),
            "`bounds` needs the problem's `input`",
        )?;
    }
    Ok(())
}
