//! The programs in submissions/, with the code that the package adds to them.

use std::path::Path;

use anyhow::Result;

use super::data::PackageTest;
use super::expectations::Expectations;
use super::package::Package;
use super::scoring::GroupTests;
use super::{python2, yaml};
use crate::files;
use crate::package::contents::file_name;
use crate::package::import::draft::Draft;
use crate::program::Grader;
use crate::verdict::Verdict;

/// The format's codes for the languages of include/, by extension.
const LANGUAGE_CODES: [(&str, &[&str]); 7] = [
    ("c", &["c"]),
    ("cpp", &["cpp", "cc", "cxx", "c++"]),
    ("go", &["go"]),
    ("java", &["java"]),
    ("javascript", &["js"]),
    ("python3", &["py", "py3"]),
    ("rust", &["rs"]),
];

const GRADER_CODES: [&str; 4] = ["c", "cpp", "java", "python3"];

pub fn read(package: &Package, draft: &mut Draft, cases: &[PackageTest], groups: &[GroupTests]) -> Result<()> {
    draft.contents.add_folder("submissions", package.contents.folder("submissions"));
    read_graders(package, draft);
    let expectations = Expectations::read(package, draft, cases, groups)?;
    for folder in package.programs("submissions") {
        if package.contents.has(&folder) {
            draft.remarks.left_out(format!("the solution {folder} is not listed: it is in no verdict's folder"));
        }
        for path in package.programs(&folder) {
            if path.ends_with(".disabled") {
                draft.remarks.left_out(format!("the solution {path} is not listed: its name disables it"));
                continue;
            }
            let Some(mut solution) = expectations.solution(&path, &mut draft.remarks)? else {
                draft.remarks.left_out(format!("the solution {path} is not listed: nothing says what it should get"));
                continue;
            };
            let setting = |key| expectations.setting(&path, key).and_then(yaml::text);
            add_included_code(package, draft, &path);
            let mut program =
                python2::mark_if_python2(package, draft, &path, setting("language").as_deref() == Some("python2"))?;
            match setting("entrypoint") {
                Some(entry) if entry.ends_with(".py") && draft.contents.has(&format!("{program}/{entry}")) => {
                    program = format!("{program}/{entry}")
                }
                Some(entry) if draft.contents.below(&program).count() > 1 => {
                    draft.remarks.left_out(format!("the entry point {entry} of {path}: duipai looks for `main` itself"))
                }
                _ => {}
            }
            solution.path = program.into();
            solution.reference = solution.is_right() && setting("model_solution").as_deref() == Some("true");
            let may_be_slow =
                [&solution.expect, &solution.allow].iter().any(|verdicts| verdicts.contains(&Verdict::Tle));
            let is_timed = solution.is_right() || (!package.is_legacy && !may_be_slow);
            if let Some(time_limit_rule) = draft
                .time_limit_rule
                .as_mut()
                .filter(|_| is_timed && setting("use_for_time_limit").as_deref() != Some("false"))
            {
                time_limit_rule.solutions.push(solution.path.clone());
            }
            draft.manifest.solutions.push(solution);
        }
    }
    Ok(())
}

/// What is included for a language that can have a grader is one, so that every solution gets it.
fn read_graders(package: &Package, draft: &mut Draft) {
    let is_entry = |name: &str| ["__main__.py", "main.py", "Main.java"].contains(&name);
    for code in GRADER_CODES.into_iter().chain(["default"]) {
        let folder = format!("include/{code}");
        let mut names: Vec<_> = package.contents.below(&folder).map(|(name, _)| name).collect();
        if !is_grader(package, &folder) {
            continue;
        }
        names.sort_by_key(|name| (!is_entry(name), name.contains('/')));
        draft.manifest.grader.extend(names.iter().map(|name| format!("{folder}/{name}").into()));
        draft.contents.add_folder(&folder, package.contents.folder(&folder));
    }
}

/// A grader holds only sources and headers. The default is one only if no language replaces it.
fn is_grader(package: &Package, folder: &str) -> bool {
    let is_for_graded_language = match file_name(folder) {
        "default" => package.contents.children("include").len() == 1,
        code => GRADER_CODES.contains(&code),
    };
    is_for_graded_language && package.contents.below(folder).all(|(name, _)| Grader::can_hold(Path::new(name)))
}

/// For what is no grader. A lone file becomes a folder of the same name.
fn add_included_code(package: &Package, draft: &mut Draft, path: &str) {
    let extensions: Vec<_> = package.files_of(path).iter().map(|file| files::extension(Path::new(file))).collect();
    let code =
        LANGUAGE_CODES.iter().find(|(_, known)| extensions.iter().any(|extension| known.contains(&extension.as_str())));
    let mut folders = code.map(|(code, _)| *code).into_iter().chain(["default"]).map(|code| format!("include/{code}"));
    let folder = folders.find(|folder| package.contents.has_folder(folder));
    let Some(folder) = folder.filter(|folder| !is_grader(package, folder)) else { return };
    draft
        .remarks
        .left_out(format!("{folder} is no grader, so only the package's solutions get it; copy it into others"));
    let lone = draft.contents.0.remove(path).map(|file| (format!("{path}/{}", file_name(path)), file));
    draft.contents.0.extend(lone);
    draft.contents.add_folder(path, package.contents.folder(&folder));
}
