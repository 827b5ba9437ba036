//! The tests in data/, and the settings that their folders hand down.

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use serde_norway::{Mapping, Value};

use super::package::Package;
use super::yaml;
use crate::blob::Blob;
use crate::package::contents::parent;
use crate::package::import::draft::Draft;
use crate::package::original::Original;
use crate::package::remarks::first_few;
use crate::problem::stored::Origin;
use crate::warning::WarningKind;

pub struct PackageTest {
    /// Below data/, without the extension.
    pub path: String,
    /// In the imported problem.
    pub name: String,
    pub settings: Rc<Value>,
}

/// What a folder below data/ says for itself.
pub fn own_settings(package: &Package, folder: &str) -> Result<Value> {
    let read = |file| yaml::read(&package.contents, &format!("data/{folder}/{file}").replace("//", "/"));
    Ok(overlay(&read("testdata.yaml")?, &read("test_group.yaml")?))
}

/// With what it inherits.
pub fn settings(package: &Package, folder: &str) -> Result<Value> {
    let inherited = if folder.is_empty() { Value::Null } else { settings(package, parent(folder))? };
    Ok(overlay(&inherited, &own_settings(package, folder)?))
}

fn overlay(under: &Value, over: &Value) -> Value {
    Value::Mapping([under, over].into_iter().filter_map(Value::as_mapping).flat_map(Mapping::clone).collect())
}

pub fn read(package: &Package, draft: &mut Draft, original: Option<&Original>) -> Result<Vec<PackageTest>> {
    let data = package.contents.folder("data");
    let is_judged =
        |path: &&str| (path.starts_with("sample/") || path.starts_with("secret/")) && !path.contains(".files/");
    let with_extension =
        |extension| data.0.keys().filter_map(move |name| name.strip_suffix(extension)).filter(is_judged);
    let (mut cases, mut unanswered, mut with_extras) = (Vec::new(), Vec::new(), Vec::new());
    let (mut by_folder, mut restored) = (HashMap::new(), HashMap::new());
    for path in with_extension(".in") {
        let content = |extension| data.0.get(&format!("{path}.{extension}")).map(|file| file.content.clone());
        let answer = content("ans").or(package.is("interactive").then(Blob::default));
        unanswered.extend(answer.is_none().then_some(path));
        let largest = answer.as_ref().map_or(0, Blob::len).div_ceil(1 << 20);
        if largest > draft.manifest.output_limit && draft.manifest.interactor.is_none() {
            draft.manifest.output_limit = 2 * largest;
            draft
                .remarks
                .note(format!("the output limit is raised to {} MiB, since {path}.ans would not fit", 2 * largest));
        }

        let (top, rest) = path.split_once('/').unwrap_or_default();
        let origin = if top == "sample" { Origin::Sample } else { Origin::Written };
        let add = |draft: &mut Draft, name| draft.add_test(name, origin, content("in").unwrap_or_default(), answer);
        let name = match original.and_then(|original| original.tests.get(path)) {
            // An export repeats a test in each of its groups.
            Some(name) => restored.entry(name).or_insert_with(|| add(draft, name)).clone(),
            None => add(draft, rest),
        };

        if !by_folder.contains_key(parent(path)) {
            by_folder.insert(parent(path), Rc::new(settings(package, parent(path))?));
        }
        let (inherited, own) = (&by_folder[parent(path)], yaml::read(&data, &format!("{path}.yaml"))?);
        let settings = if own.is_null() { inherited.clone() } else { Rc::new(overlay(inherited, &own)) };
        let has_extras = !yaml::words(&settings["args"]).is_empty() || data.has_folder(&format!("{path}.files"));
        with_extras.extend(has_extras.then_some(path));
        cases.push(PackageTest { path: path.to_owned(), name, settings });
    }

    let is_generated = package.contents.has("generators/generators.yaml");
    let remedy = if is_generated { "; run `bt generate` in the package first" } else { "" };
    if cases.is_empty() {
        bail!("it has no tests in data/sample or data/secret{remedy}");
    } else if cases.iter().all(|case| case.path.starts_with("sample/")) {
        ensure!(!is_generated, "it has only samples{remedy}");
        draft.remarks.warn(WarningKind::Missing, "the package has only samples; add tests to tests/".to_owned());
    }
    let unpaired: Vec<_> = with_extension(".ans").filter(|path| !data.has(&format!("{path}.in"))).collect();
    if !unpaired.is_empty() {
        draft.remarks.left_out(format!("answers without an input: {}", first_few(&unpaired)));
    }
    if !unanswered.is_empty() {
        draft.remarks.note(format!("the reference will write the missing answers of {}", first_few(&unanswered)));
    }
    let extras = first_few(&with_extras);
    ensure!(
        extras.is_empty(),
        "its solutions get arguments or files on {extras}, and duipai gives them only the input"
    );
    Ok(cases)
}
