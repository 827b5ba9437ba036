//! The rules of judging in words, so that a result shows what it rests on.

use duipai_statement::Statement;

use super::Problem;
use crate::compare::{Comparison, Mode};

impl Problem {
    /// `None` where the comparison is the default, and no statement was read that could have been misread.
    pub fn rules_in_words(&self) -> Option<String> {
        let (manifest, statement) = (&self.manifest, self.statement.as_ref());
        if statement.is_none() && manifest.comparison() == Comparison::default() {
            return None;
        }
        let mut rules =
            statement.map_or(Vec::new(), |it| limits(it, Some((manifest.time_limit, manifest.memory_limit))));
        rules.extend(manifest.file_io.as_ref().map(|names| format!("files {names}")));
        match (&manifest.interactor, &manifest.checker) {
            (Some(_), _) => rules.push("an interactor judges".to_owned()),
            (_, Some(_)) => rules.push("a checker judges".to_owned()),
            _ => rules.extend(comparison(manifest.comparison(), statement.is_some_and(|it| it.has_several_answers))),
        }
        let is_unchecked = |it: &Statement| it.samples.is_empty() && it.format.is_some() && it.format == manifest.input;
        rules.extend((!self.has_manifest && statement.is_some_and(is_unchecked)).then(|| UNCHECKED.to_owned()));
        Some(rules.join(", "))
    }
}

const UNCHECKED: &str = "no sample has checked the format";

/// All that a statement says about judging.
pub fn stated(statement: &Statement) -> Vec<String> {
    let Statement { ignores_case: ignore_case, abs_tolerance, rel_tolerance, .. } = *statement;
    let mut rules = limits(statement, None);
    rules.extend(statement.input_file.as_ref().map(|name| format!("reads {name}")));
    rules.extend(statement.output_file.as_ref().map(|name| format!("writes {name}")));
    match statement.is_interactive {
        true => rules.push("interactive".to_owned()),
        false => rules.extend(comparison(
            Comparison { mode: Mode::Tokens, ignore_case, abs_tolerance, rel_tolerance },
            statement.has_several_answers,
        )),
    }
    rules.extend((statement.samples.is_empty() && statement.format.is_some()).then(|| UNCHECKED.to_owned()));
    rules
}

/// `in_use` is the seconds and MiB that programs run under.
fn limits(statement: &Statement, in_use: Option<(f64, u64)>) -> Vec<String> {
    let limit = |kind: &str, unit: &str, stated: Option<f64>, in_use: Option<f64>| match (stated, in_use) {
        (Some(stated), _) => format!("{} {unit}", in_use.unwrap_or(stated)),
        (None, Some(in_use)) => format!("{in_use} {unit} (no {kind} limit was found)"),
        (None, None) => format!("no {kind} limit found"),
    };
    vec![
        limit("time", "s", statement.time_limit_seconds, in_use.map(|it| it.0)),
        limit("memory", "MiB", statement.memory_limit_mib.map(|mib| mib as f64), in_use.map(|it| it.1 as f64)),
    ]
}

fn comparison(comparison: Comparison, has_several_answers: bool) -> Vec<String> {
    let mode = match comparison.mode {
        Mode::Tokens => "compared by tokens",
        Mode::Lines => "compared by lines",
        Mode::Exact => "compared exactly",
    };
    let case = if comparison.ignore_case { "letter case is ignored" } else { "letter case counts" };
    let tolerance = match (comparison.abs_tolerance, comparison.rel_tolerance) {
        (Some(absolute), Some(relative)) if absolute == relative => Some(format!("tolerance {absolute:e}")),
        (Some(absolute), Some(relative)) => Some(format!("tolerance {absolute:e} absolute or {relative:e} relative")),
        (Some(absolute), None) => Some(format!("tolerance {absolute:e} absolute")),
        (None, relative) => relative.map(|relative| format!("tolerance {relative:e} relative")),
    };
    let several = has_several_answers.then(|| "several right answers".to_owned());
    [mode.to_owned(), case.to_owned()].into_iter().chain(tolerance).chain(several).collect()
}
