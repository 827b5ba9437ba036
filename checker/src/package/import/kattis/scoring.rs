//! Groups and their points, from the folders in data/secret.

use anyhow::Result;
use serde_norway::Value;

use super::data::{self, PackageTest};
use super::package::Package;
use super::yaml;
use crate::package::import::draft::Draft;

/// A group's name in the problem, and its tests.
pub type GroupTests<'a> = (String, Vec<&'a PackageTest>);

/// How one folder is scored.
#[derive(Default)]
struct Scoring {
    points: f64,
    is_partial: bool,
    /// The folders that must be passed too.
    needs: Vec<String>,
}

pub fn read<'a>(package: &Package, draft: &mut Draft, cases: &'a [PackageTest]) -> Result<Vec<GroupTests<'a>>> {
    let is_scoring = package.is("scoring");
    let mut folders = subfolders(package, "secret");
    if !is_scoring {
        folders.retain(|folder| package.contents.has(&format!("data/{folder}/test_group.yaml")));
    }
    let is_in =
        |case: &PackageTest, folder: &str| case.path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'));
    folders.retain(|folder| cases.iter().any(|case| is_in(case, folder)));
    let is_ungrouped = |case: &PackageTest| is_in(case, "secret") && !folders.iter().any(|folder| is_in(case, folder));
    let has_ungrouped = is_scoring && cases.iter().any(is_ungrouped);
    let has_legacy_keys =
        |case: &PackageTest| ["accept_score", "grader_flags", "range"].iter().any(|key| !case.settings[key].is_null());
    let is_legacy = package.is_legacy || cases.iter().any(has_legacy_keys);

    let mut groups = Vec::new();
    let has_scored_samples = is_scoring && is_legacy && !has_flag(&data::settings(package, "")?, "ignore_sample");
    let scored = has_scored_samples.then_some("sample").into_iter().chain(folders.iter().map(String::as_str));
    for folder in scored.chain(has_ungrouped.then_some("secret")) {
        let scoring = match (is_scoring, is_legacy) {
            (false, _) => Scoring::default(),
            (true, true) => legacy_scoring(package, draft, folder, &folders)?,
            (true, false) => current_scoring(package, draft, folder)?,
        };
        let is_own = |case: &PackageTest| if folder == "secret" { is_ungrouped(case) } else { is_in(case, folder) };
        let members: Vec<_> =
            cases.iter().filter(|case| is_own(case) || scoring.needs.iter().any(|need| is_in(case, need))).collect();
        if scoring.is_partial && !scoring.needs.is_empty() {
            draft.remarks.left_out(format!(
                "the points for single tests of {folder}: with what it requires, it is all or nothing"
            ));
        }
        if !scoring.needs.is_empty() && is_legacy && validator_may_score(package, draft) {
            draft.remarks.note(format!("partial points on the groups that {folder} requires also scale its own"));
        }
        if !members.is_empty() && (folder != "sample" || scoring.points > 0.0) {
            let names: Vec<_> = members.iter().map(|case| case.name.as_str()).collect();
            let is_partial = scoring.is_partial && scoring.needs.is_empty();
            groups.push((
                draft.add_group(folder.trim_start_matches("secret/"), scoring.points, is_partial, &names),
                members,
            ));
        }
    }
    Ok(groups)
}

pub fn validator_may_score(package: &Package, draft: &Draft) -> bool {
    let is_custom = draft.manifest.checker.is_some() || draft.manifest.interactor.is_some();
    package.is("score") || (!package.is_legacy && package.is("scoring") && is_custom)
}

fn subfolders(package: &Package, folder: &str) -> Vec<String> {
    let children =
        package.contents.children(&format!("data/{folder}")).into_iter().map(|name| format!("{folder}/{name}"));
    children.filter(|path| package.contents.has_folder(&format!("data/{path}")) && !path.ends_with(".files")).collect()
}

fn current_scoring(package: &Package, draft: &mut Draft, folder: &str) -> Result<Scoring> {
    // Drafts of 2023-07 had the keys in a table.
    let key = |settings: &Value, now: &str, drafted: &str| {
        Some(&settings[now]).filter(|value| !value.is_null()).unwrap_or(&settings["scoring"][drafted]).clone()
    };
    let (own, secret) = (data::own_settings(package, folder)?, data::own_settings(package, "secret")?);
    let usual = if folder == "secret" { "sum" } else { "pass-fail" };
    let aggregation = yaml::text(&key(&own, "score_aggregation", "aggregation")).unwrap_or(usual.to_owned());
    if folder != "secret"
        && yaml::text(&key(&secret, "score_aggregation", "aggregation")).is_some_and(|way| way != "sum")
    {
        draft.remarks.left_out("the `score_aggregation` of secret: the groups' points are added up");
    }
    let stated = yaml::text(&key(&own, "max_score", "score")).or((folder == "secret").then(|| "100".to_owned()));
    let points = stated.and_then(|text| text.parse().ok()).unwrap_or_else(|| {
        draft.remarks.left_out(format!("the points of {folder}, which have no bound"));
        0.0
    });
    let needs =
        [&secret, &own].into_iter().flat_map(|settings| yaml::words(&key(settings, "require_pass", "require_pass")));
    let mut needs: Vec<_> = needs.collect();
    for next in 0.. {
        let Some(need) = needs.get(next) else { break };
        let further = yaml::words(&key(&data::own_settings(package, need)?, "require_pass", "require_pass"));
        needs.extend(further.into_iter().filter(|need| !needs.contains(need)).collect::<Vec<_>>());
    }
    Ok(Scoring { points, is_partial: aggregation == "sum", needs })
}

fn has_flag(settings: &Value, flag: &str) -> bool {
    yaml::words(&settings["grader_flags"]).iter().any(|given| given == flag)
}

fn aggregation(settings: &Value) -> &'static str {
    ["min", "max", "avg"].into_iter().find(|flag| has_flag(settings, flag)).unwrap_or("sum")
}

/// `groups` are the folders in secret.
fn legacy_scoring(package: &Package, draft: &mut Draft, folder: &str, groups: &[String]) -> Result<Scoring> {
    let (own, secret) = (data::settings(package, folder)?, data::settings(package, "secret")?);
    let stops = |settings: &Value| settings["on_reject"].as_str() != Some("continue");
    let is_partial = ["sum", "avg"].contains(&aggregation(&own));
    let is_group = groups.iter().any(|group| group == folder);
    let points = max_points(package, folder, folder != "secret")?;
    let is_uneven =
        is_partial && points > 0.0 && (stops(&own) || (is_group && !subfolders(package, folder).is_empty()));
    let is_custom = [&own, &secret].iter().any(|settings| settings["grading"].as_str() == Some("custom"));
    if is_custom || is_uneven || aggregation(&own) == "max" || (is_group && aggregation(&secret) != "sum") {
        let how = if is_partial { "shared evenly among its tests" } else { "all or nothing" };
        draft
            .remarks
            .left_out(format!("the exact grading of {folder}: its {points} points are {how}, and added to the rest"));
    }
    let earlier = groups.iter().take_while(|group| *group != folder).filter(|_| is_group && stops(&secret));
    Ok(Scoring { points, is_partial, needs: earlier.cloned().collect() })
}

/// What the default grader gives a folder whose tests are all accepted.
fn max_points(package: &Package, folder: &str, with_subfolders: bool) -> Result<f64> {
    let settings = data::settings(package, folder)?;
    let bound =
        yaml::words(&data::own_settings(package, folder)?["range"]).last().and_then(|most| most.parse::<f64>().ok());
    let is_unknowable = package.is("score") || settings["grading"].as_str() == Some("custom");
    if let Some(bound) = bound.filter(|bound| bound.is_finite() && is_unknowable) {
        return Ok(bound.max(0.0));
    }
    let each = yaml::number(&settings, "accept_score")?.or(yaml::number(&package.config["grading"], "accept_score")?);
    let tests =
        package.contents.children(&format!("data/{folder}")).iter().filter(|name| name.ends_with(".in")).count();
    let mut scores = vec![each.unwrap_or(1.0); tests];
    for inner in subfolders(package, folder).iter().filter(|_| with_subfolders) {
        scores.push(max_points(package, inner, true)?);
    }
    let (count, scores) = (scores.len().max(1) as f64, scores.into_iter());
    let points = match aggregation(&settings) {
        "min" => scores.reduce(f64::min).unwrap_or(0.0),
        "max" => scores.fold(0.0, f64::max),
        "avg" => scores.sum::<f64>() / count,
        _ => scores.sum(),
    };
    Ok((points.max(0.0) * 1e4).round() / 1e4)
}
