//! The programs in submissions/, with the code that the package adds to them.

use std::path::Path;

use anyhow::Result;

use super::data::Case;
use super::expectations::Expectations;
use super::scoring::Members;
use super::{Package, yaml};
use crate::files;
use crate::package::contents::file_name;
use crate::package::import::draft::Draft;
use crate::program::lexer::{self, Syntax};
use crate::verdict::Verdict;

/// The format's codes for the languages of include/, by extension.
const CODES: [(&str, &[&str]); 7] = [
    ("c", &["c"]),
    ("cpp", &["cpp", "cc", "cxx", "c++"]),
    ("go", &["go"]),
    ("java", &["java"]),
    ("javascript", &["js"]),
    ("python3", &["py", "py3"]),
    ("rust", &["rs"]),
];

/// The paths of the programs directly in `folder`.
pub fn programs(package: &Package, folder: &str) -> Vec<String> {
    let is_program =
        |name: &&str| !["h", "hpp", "md", "txt", "yaml"].contains(&files::extension(Path::new(name)).as_str());
    package.contents.children(folder).into_iter().filter(is_program).map(|name| format!("{folder}/{name}")).collect()
}

pub fn read(package: &Package, draft: &mut Draft, cases: &[Case], groups: &[Members]) -> Result<()> {
    draft.contents.add_folder("submissions", package.contents.folder("submissions"));
    let expectations = Expectations::read(package, draft, cases, groups)?;
    for folder in programs(package, "submissions") {
        if package.contents.has(&folder) {
            draft.remarks.left_out(format!("the solution {folder} is not listed: it is in no verdict's folder"));
        }
        for path in programs(package, &folder) {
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
            let mut program = settle_python(package, draft, &path, setting("language").as_deref() == Some("python2"))?;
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
            if let Some(timing) =
                draft.timing.as_mut().filter(|_| is_timed && setting("use_for_time_limit").as_deref() != Some("false"))
            {
                timing.solutions.push(solution.path.clone());
            }
            draft.manifest.solutions.push(solution);
        }
    }
    Ok(())
}

/// The files of a program, be it one file or a folder.
pub fn files_of(package: &Package, path: &str) -> Vec<String> {
    let inside = package.contents.below(path).map(|(name, _)| format!("{path}/{name}"));
    inside.chain(package.contents.has(path).then(|| path.to_owned())).collect()
}

/// A lone file becomes a folder of the same name.
fn add_included_code(package: &Package, draft: &mut Draft, path: &str) {
    let extensions: Vec<_> = files_of(package, path).iter().map(|file| files::extension(Path::new(file))).collect();
    let code = CODES.iter().find(|(_, known)| extensions.iter().any(|extension| known.contains(&extension.as_str())));
    let folders = code.map(|(code, _)| *code).into_iter().chain(["default"]).map(|code| format!("include/{code}"));
    let Some(folder) = folders.into_iter().find(|folder| package.contents.has_folder(folder)) else { return };
    let lone = draft.contents.0.remove(path).map(|file| (format!("{path}/{}", file_name(path)), file));
    draft.contents.0.extend(lone);
    draft.contents.add_folder(path, package.contents.folder(&folder));
}

/// Returns the program's path, which changes if it is Python 2. Old packages use `.py` for both.
pub fn settle_python(package: &Package, draft: &mut Draft, path: &str, is_declared: bool) -> Result<String> {
    let mut is_python2 = is_declared;
    for file in files_of(package, path).iter().filter(|file| file.ends_with(".py")) {
        let text = package.contents.text(file).ok().flatten().unwrap_or_default();
        let shebang = text.lines().next().filter(|line| line.starts_with("#!")).unwrap_or_default();
        is_python2 |=
            shebang.contains("python2") || (package.is_legacy && !shebang.contains('3') && reads_like_python2(&text));
    }
    Ok(if is_python2 { draft.mark_python2(path) } else { path.to_owned() })
}

fn reads_like_python2(source: &str) -> bool {
    let code = lexer::code_only(source, Syntax::Python);
    let is_word_at = |at: usize| !code[..at].ends_with(|c: char| c.is_alphanumeric() || "_.".contains(c));
    let after = |word| {
        code.match_indices(word)
            .filter(|(at, _)| is_word_at(*at))
            .map(|(at, word)| source[at + word.len()..].trim_start_matches(' '))
    };
    let is_operand = |rest: &str| rest.starts_with(|c: char| c.is_alphanumeric() || "\"'_[-".contains(c));
    let is_built_in =
        |name| after(name).next().is_some_and(|rest| rest.starts_with('(')) && !code.contains(&format!("def {name}"));
    after("print ").any(|rest| is_operand(rest) && !rest.starts_with("if ") && !rest.starts_with("else "))
        || is_built_in("raw_input")
        || is_built_in("xrange")
}
