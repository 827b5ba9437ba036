//! The limits, the tests and their groups.

use anyhow::{Context, Result, ensure};
use roxmltree::Node;

use super::xml::elements;
use crate::package::contents::{Contents, file_name};
use crate::package::import::draft::Draft;
use crate::package::remarks::first_few;
use crate::problem::manifest::{Helper, Override};
use crate::problem::stored::Origin;

struct PolygonTest<'a> {
    name: String,
    group: Option<&'a str>,
    points: f64,
}

pub fn read(judging: Node, package: &Contents, draft: &mut Draft) -> Result<()> {
    let mut testsets = elements(judging, "testset");
    testsets.sort_by_key(|testset| testset.attribute("name") != Some("tests"));
    let (&testset, others) = testsets.split_first().context("it has no <testset>")?;
    for other in others {
        draft.remarks.left_out(format!("the testset `{}`", other.attribute("name").unwrap_or_default()));
    }
    let text = |key: &str| elements(testset, key).pop().and_then(|node| node.text()).map(str::trim);
    let number = |key: &str| {
        text(key).and_then(|text| text.parse::<u64>().ok()).with_context(|| format!("<{key}> is no number"))
    };
    draft.manifest.time_limit = number("time-limit")? as f64 / 1000.0;
    draft.manifest.memory_limit = number("memory-limit")?.div_ceil(1 << 20);

    let (nodes, mut cases, mut unanswered) = (elements(testset, "tests/test"), Vec::new(), 0);
    for index in 0..number("test-count").unwrap_or(0).max(nodes.len() as u64) as usize {
        let path = |key, usual| fill(text(key).unwrap_or(usual), index + 1);
        let (input, answer) = (path("input-path-pattern", "tests/%02d")?, path("answer-path-pattern", "tests/%02d.a")?);
        let content = |path: &str| package.0.get(path).map(|file| file.content.clone());
        let missing = || format!("{input} is missing; download the full package, which holds the generated tests");
        let attribute = |key| nodes.get(index).and_then(|node| node.attribute(key));
        let origin = if attribute("sample") == Some("true") { Origin::Sample } else { Origin::Written };
        let name = file_name(&input).trim_end_matches(".in");
        unanswered += usize::from(!package.has(&answer));
        let name = draft.add_test(name, origin, content(&input).with_context(missing)?, content(&answer));
        cases.push(PolygonTest { name, group: attribute("group"), points: points(attribute("points"))? });
    }
    ensure!(!cases.is_empty(), "it has no tests");
    if unanswered > 0 {
        draft.remarks.note(format!("the main solution will write the {unanswered} answers that the package lacks"));
    }

    let declared = elements(testset, "groups/group");
    let full_points = full_points(judging, &declared, &cases, draft)?;
    // testlib's interactors would take these arguments for the names of files.
    let checker_asks = draft.manifest.interactor.is_none()
        && mentions(draft, &draft.manifest.checker, &["checker.group(", "checker.testset("])?;
    let rules = |(case, full_points): (&PolygonTest, Option<f64>)| {
        let testset = ["--testset", testset.attribute("name").unwrap_or("tests")];
        let args = testset.into_iter().chain(case.group.into_iter().flat_map(|group| ["--group", group]));
        let args: Vec<_> = args.map(str::to_owned).collect();
        Override {
            validator_args: Some(vec![args.clone(); draft.manifest.validator.len()]),
            checker_args: checker_asks.then_some(args),
            full_points,
            ..Override::default()
        }
    };
    let names = cases.iter().map(|case| case.name.as_str());
    let rules: Vec<_> = names.zip(cases.iter().zip(full_points).map(rules)).collect();
    draft.set_rules(&rules);
    groups(&declared, &cases, draft)
}

fn mentions(draft: &Draft, helper: &Option<Helper>, words: &[&str]) -> Result<bool> {
    let file = helper.as_ref().and_then(|helper| draft.contents.0.get(&*helper.path.to_string_lossy()));
    let source = file.map(|file| file.content.bytes()).transpose()?.unwrap_or_default();
    Ok(words.iter().any(|word| String::from_utf8_lossy(&source).contains(word)))
}

/// For each test, what `quitp` gives a right output: the test's worth, unless the package says percent.
fn full_points(judging: Node, declared: &[Node], cases: &[PolygonTest], draft: &mut Draft) -> Result<Vec<Option<f64>>> {
    let gives_points = |helper| mentions(draft, helper, &["quitp", "points"]);
    if !gives_points(&draft.manifest.checker)? && !gives_points(&draft.manifest.interactor)? {
        return Ok(vec![None; cases.len()]);
    }
    let is_percent = judging.attribute("treat-points-from-checker-as-percent") == Some("true");
    let worth = |case: &PolygonTest| -> Result<f64> {
        let is_own = |node: &&Node| node.attribute("name") == case.group;
        match declared.iter().find(is_own) {
            _ if is_percent => Ok(100.0),
            // A whole group's points are often put on one of its tests.
            Some(group) if case.points == 0.0 && group.attribute("points-policy") == Some("complete-group") => {
                let sum: f64 = cases.iter().filter(|other| other.group == case.group).map(|other| other.points).sum();
                if sum > 0.0 { Ok(sum) } else { points(group.attribute("points")) }
            }
            _ => Ok(case.points),
        }
    };
    let worths = cases.iter().map(worth).collect::<Result<Vec<_>>>()?;
    if worths.iter().all(|&worth| worth == 0.0) {
        return Ok(vec![None; cases.len()]);
    }
    if declared.iter().any(|group| !elements(*group, "dependencies/dependency").is_empty()) {
        draft.remarks.note("partial points from the checker on a group also scale the groups that depend on it");
    }
    let worthless: Vec<_> =
        cases.iter().zip(&worths).filter(|(_, worth)| **worth == 0.0).map(|(case, _)| &case.name).collect();
    if !worthless.is_empty() {
        let tests = first_few(&worthless);
        draft.remarks.note(format!("any points from the checker are a pass on the tests that are worth none: {tests}"));
    }
    Ok(worths.into_iter().map(Some).collect())
}

/// Fills in a pattern such as `tests/%02d`.
fn fill(pattern: &str, number: usize) -> Result<String> {
    let parts = pattern.split_once('%').and_then(|(before, rest)| Some((before, rest.split_once('d')?)));
    let (before, (width, after)) = parts.with_context(|| format!("the path pattern {pattern} has no %d"))?;
    Ok(format!("{before}{number:0width$}{after}", width = width.parse::<u8>().unwrap_or(0).into()))
}

fn points(text: Option<&str>) -> Result<f64> {
    text.map_or(Ok(0.0), |text| text.trim().parse().with_context(|| format!("`{text}` is no number of points")))
}

/// A group here holds the tests of those that it depends on.
fn groups(declared: &[Node], cases: &[PolygonTest], draft: &mut Draft) -> Result<()> {
    let node_of = |name: Option<&str>| declared.iter().find(|node| node.attribute("name") == name);
    let mut names = Vec::new();
    for case in cases.iter().filter(|case| case.group.is_some() || case.points > 0.0) {
        names.extend(Some(case.group).filter(|group| !names.contains(group)));
    }
    for name in names {
        let (node, mut needed) = (node_of(name), vec![name]);
        for next in 0.. {
            let Some(&group) = needed.get(next) else { break };
            for dependency in node_of(group).into_iter().flat_map(|node| elements(*node, "dependencies/dependency")) {
                needed.extend(Some(dependency.attribute("group")).filter(|group| !needed.contains(group)));
            }
        }
        let own: Vec<_> = cases.iter().filter(|case| case.group == name).collect();
        let borrowed = cases.iter().filter(|case| needed[1..].contains(&case.group)).map(|case| case.name.as_str());
        let tests: Vec<_> = own.iter().map(|case| case.name.as_str()).chain(borrowed.clone()).collect();
        let (name, sum) = (name.unwrap_or("tests"), own.iter().map(|case| case.points).sum::<f64>());
        let attribute = |key| node.and_then(|node| node.attribute(key));
        let is_whole = attribute("points-policy") == Some("complete-group");
        if is_whole || sum == 0.0 || (needed.len() == 1 && own.iter().all(|case| case.points == own[0].points)) {
            let group_points = if sum > 0.0 { sum } else { points(attribute("points"))? };
            draft.add_group(name, group_points, !is_whole && group_points > 0.0, &tests);
            continue;
        }
        for case in own.iter().filter(|case| case.points > 0.0) {
            let tests: Vec<_> = borrowed.clone().chain([case.name.as_str()]).collect();
            draft.add_group(&format!("{name}-{}", case.name), case.points, false, &tests);
        }
    }
    Ok(())
}
