//! The checker, interactor, validators and solutions.

use std::path::Path;

use anyhow::{Context, Result};
use roxmltree::Node;

use super::xml::elements;
use crate::compare::Mode;
use crate::package::contents::{Contents, file_name};
use crate::package::import::draft::{self, ANY_FAILURE, Draft};
use crate::problem::manifest::{Helper, Solution};
use crate::program::Grader;
use crate::verdict::Verdict::{self, Ac, Mle, Re, Tle, Wa};

pub fn read(root: Node, package: &Contents, draft: &mut Draft) -> Result<()> {
    for resource in elements(root, "files/resources/file") {
        let Some((path, file)) = resource.attribute("path").and_then(|path| package.0.get_key_value(path)) else {
            continue;
        };
        if elements(resource, "assets/asset").iter().any(|asset| asset.attribute("name") == Some("solution")) {
            match Grader::can_hold(Path::new(path)) {
                // The main file of an interpreted language is the grader's entry point.
                true if resource.attribute("main") == Some("true") => draft.manifest.grader.insert(0, path.into()),
                true => draft.manifest.grader.push(path.into()),
                false => draft.remarks.left_out(format!("the grader {path}: use C, C++, Java or Python for solutions")),
            }
        }
        draft.contents.0.insert(path.clone(), file.clone());
    }
    // Not every package lists its headers among the resources.
    let headers = package.0.iter().filter(|(name, _)| name.ends_with(".h") || name.ends_with(".hpp"));
    draft.contents.0.extend(headers.map(|(name, file)| (name.clone(), file.clone())));
    if draft.contents.has_folder("files") {
        draft.manifest.include.push("files".into());
    }

    let has_checker = !replace_stock_checker(root, package, draft)?;
    let mut helpers = |path| -> Result<Vec<_>> {
        let helper = |node| Ok(Helper { path: copy(node, package, draft)?.into(), ..Helper::default() });
        elements(root, path).into_iter().map(helper).collect()
    };
    let (mut checker, mut interactor) =
        (if has_checker { helpers("assets/checker")? } else { Vec::new() }, helpers("assets/interactor")?);
    let validators = [helpers("assets/validators/validator")?, helpers("assets/validator")?].concat();
    (draft.manifest.checker, draft.manifest.interactor) = (checker.pop(), interactor.pop());
    draft.manifest.validator = validators;

    for node in elements(root, "assets/solutions/solution") {
        let (path, tag) = (copy(node, package, draft)?, node.attribute("tag").unwrap_or_default());
        let Some(verdicts) = verdicts(tag) else {
            draft.remarks.left_out(format!("the solution {path} is not listed: its tag is `{tag}`"));
            continue;
        };
        if !elements(node, "extra-tags/extra-tag").is_empty() {
            draft.remarks.left_out(format!("the verdicts that {path} should get on single groups are not checked"));
        }
        draft.manifest.solutions.push(Solution { reference: tag == "main", ..draft::solution(&path, verdicts, &[]) });
    }
    Ok(())
}

/// Compares as one of testlib's stock checkers does, if the package lacks what it takes to build it.
fn replace_stock_checker(root: Node, package: &Contents, draft: &mut Draft) -> Result<bool> {
    let Some(checker) = elements(root, "assets/checker").pop() else { return Ok(false) };
    let path = elements(checker, "source").pop().and_then(|source| source.attribute("path"));
    let has_testlib = package.0.keys().any(|name| file_name(name) == "testlib.h");
    if package.text(path.unwrap_or_default())?.is_some_and(|source| has_testlib || !source.contains("testlib.h")) {
        return Ok(false);
    }
    let (name, manifest) = (checker.attribute("name").unwrap_or_default(), &mut draft.manifest);
    match name.trim_end_matches(".cpp") {
        "std::wcmp" | "std::ncmp" | "std::hcmp" => {}
        "std::fcmp" => manifest.compare = Mode::Lines,
        "std::yesno" | "std::nyesno" => manifest.ignore_case = true,
        "std::rcmp4" => [manifest.abs_tolerance, manifest.rel_tolerance] = [Some(1e-4); 2],
        "std::rcmp6" => [manifest.abs_tolerance, manifest.rel_tolerance] = [Some(1e-6); 2],
        "std::rcmp9" => [manifest.abs_tolerance, manifest.rel_tolerance] = [Some(1e-9); 2],
        _ => return Ok(false),
    }
    draft
        .remarks
        .note(format!("the package cannot build its checker {name}, so duipai's nearest comparison stands in"));
    Ok(true)
}

/// Copies the source that `node` names, and returns its path.
fn copy(node: Node, package: &Contents, draft: &mut Draft) -> Result<String> {
    let (role, source) = (node.tag_name().name(), elements(node, "source").pop());
    let path =
        source.and_then(|source| source.attribute("path")).with_context(|| format!("the {role} has no source"))?;
    let file = package.0.get(path).with_context(|| format!("the {role} {path} is not in the package"))?;
    draft.contents.0.insert(path.to_owned(), file.clone());
    let kind = source.and_then(|source| source.attribute("type")).unwrap_or_default();
    if kind.starts_with("python.pypy3") {
        draft.manifest.prefer = vec!["pypy".to_owned()];
    }
    Ok(if ["python.2", "python.pypy2"].contains(&kind) { draft.mark_python2(path) } else { path.to_owned() })
}

fn verdicts(tag: &str) -> Option<&'static [Verdict]> {
    Some(match tag {
        "main" | "accepted" => &[Ac],
        "wrong-answer" | "presentation-error" => &[Wa],
        "time-limit-exceeded" => &[Tle],
        "memory-limit-exceeded" => &[Mle],
        "runtime-error" => &[Re],
        "time-limit-exceeded-or-accepted" => &[Ac, Tle],
        "time-limit-exceeded-or-memory-limit-exceeded" => &[Tle, Mle],
        "rejected" => &ANY_FAILURE,
        _ => return None,
    })
}
