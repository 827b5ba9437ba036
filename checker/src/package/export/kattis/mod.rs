//! The Kattis/ICPC problem package, in its two versions and as DOMjudge takes it.

mod bapctools;
mod data;
mod dialect;
mod domjudge;
mod include;
mod script;
mod statements;
mod submissions;
mod validators;

use std::collections::BTreeSet;

use anyhow::Result;

use super::packer::{Packer, Part};
use super::yaml;
use crate::blob::digest;
use crate::package::original::Original;
use crate::problem::manifest::{Group, Manifest};
use data::Layout;
pub use dialect::Dialect;
use validators::Validators;

const USUAL_VALIDATION_SECONDS: f64 = 60.0;

pub fn short_name(name: &str) -> String {
    let short: String = name.to_lowercase().chars().filter(char::is_ascii_alphanumeric).collect();
    if short.is_empty() { format!("problem{}", &digest([name])[..6]) } else { short }
}

pub fn pack(packer: &mut Packer, dialect: Dialect) -> Result<()> {
    let manifest = &packer.problem.manifest;
    packer.leave_out(dialect.judge(), &[Part::FileIo])?;
    if dialect == Dialect::Domjudge {
        packer.leave_out(dialect.judge(), &[Part::Grader])?;
    }
    let languages = statements::pack(packer, dialect)?;
    let layout = Layout::new(packer, dialect)?;
    let validators = Validators::pack(packer, dialect, layout.has_partial_points)?;
    let names = layout.pack(packer, &validators)?;
    let before = Manifest {
        name: manifest.name.clone(),
        solutions: submissions::pack(packer, &layout)?,
        grader: include::pack(packer)?,
        groups: manifest.groups.iter().enumerate().map(|(index, group)| as_stored(packer, index, group)).collect(),
        title: manifest.title.clone(),
        input: manifest.input.clone(),
        prefer: manifest.prefer.clone(),
        time_limit: manifest.time_limit,
        memory_limit: manifest.memory_limit,
        output_limit: manifest.output_limit,
        helper_time_limit: manifest.helper_time_limit,
        ..Manifest::default()
    };

    let (seconds, memory, output) = (manifest.time_limit, manifest.memory_limit, manifest.output_limit);
    let mut config = match dialect {
        Dialect::Current { .. } => current_config(packer, &layout, &languages),
        Dialect::Legacy | Dialect::Domjudge => legacy_config(packer, &layout, &languages, &validators),
    };
    config += &format!("  memory: {memory}\n  output: {output}\n");
    if let Some(seconds) = manifest.helper_time_limit.filter(|&seconds| seconds > USUAL_VALIDATION_SECONDS) {
        config += &format!("  validation_time: {}\n", seconds.ceil());
    }
    packer.contents.add("problem.yaml", format!("uuid: {}\n{config}", uuid(packer)));
    match dialect {
        Dialect::Current { .. } => bapctools::pack(packer, dialect, &validators)?,
        Dialect::Legacy => {
            packer.contents.add(".timelimit", format!("{seconds}\n"));
            packer.remarks.note(format!(
                "the legacy format has no key for the time limit: .timelimit holds the {seconds} s, \
                but Kattis derives its own from the accepted solutions"
            ));
        }
        Dialect::Domjudge => {
            packer.contents.add("domjudge-problem.ini", format!("timelimit = {seconds}\n"));
            packer.leave_out(dialect.judge(), &[Part::Groups])?;
        }
    }
    Original::add_to(&mut packer.contents, names, before)
}

/// A package has no families, so a group that names its tests must name those that were drawn for it too.
fn as_stored(packer: &Packer, index: usize, group: &Group) -> Group {
    let is_drawn_for = packer.problem.manifest.tests.iter().any(|family| family.group.as_ref() == Some(&group.name));
    let mut group = group.clone();
    if is_drawn_for && !group.tests.is_empty() {
        group.tests = packer.tests_of_group(Some(index)).iter().map(|test| test.name.clone()).collect();
    }
    group
}

/// Up to and into `limits`.
fn current_config(packer: &Packer, layout: &Layout, languages: &BTreeSet<String>) -> String {
    let manifest = &packer.problem.manifest;
    let kind = match (layout.is_scoring, manifest.interactor.is_some()) {
        (false, false) => "pass-fail",
        (false, true) => "interactive",
        (true, false) => "scoring",
        (true, true) => "[scoring, interactive]",
    };
    let name =
        |language: &String| format!("  {}: {}\n", yaml::text(language), yaml::text(&packer.problem.title(language)));
    let (names, seconds) = (languages.iter().map(name).collect::<String>(), manifest.time_limit);
    // The limit must be a multiple of the resolution, which is 1 s by default.
    let resolution = if seconds.fract() == 0.0 { String::new() } else { format!("  time_resolution: {seconds:?}\n") };
    format!(
        "problem_format_version: 2025-09\ntype: {kind}\nname:\n{names}limits:\n  time_limit: {seconds:?}\n{resolution}"
    )
}

/// Up to and into `limits`.
fn legacy_config(packer: &Packer, layout: &Layout, languages: &BTreeSet<String>, validators: &Validators) -> String {
    let mut config = String::new();
    // The key is the English name, and problemtools wants a statement for each name.
    if languages.contains("en") || layout.dialect == Dialect::Domjudge {
        config += &format!("name: {}\n", yaml::text(&packer.problem.title("en")));
    }
    if layout.is_scoring {
        config += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
    }
    let validation = if validators.is_custom { "custom" } else { "default" };
    let interactive = if packer.judge.interactor.is_some() { " interactive" } else { "" };
    let score = if layout.has_partial_points { " score" } else { "" };
    config += &format!("validation: {validation}{interactive}{score}\n");
    if let Some(flags) = validators.shared_flags(packer, layout.dialect).filter(|flags| !flags.is_empty()) {
        config += &format!("validator_flags: {}\n", yaml::text(&flags.join(" ")));
    }
    config + "limits:\n  time_multiplier: 2\n"
}

/// It has to be the same at every export, so it comes from the names.
fn uuid(packer: &Packer) -> String {
    let hex = digest([&packer.problem.name, &packer.problem.title("en")]);
    format!("{}-{}-8{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..32])
}
