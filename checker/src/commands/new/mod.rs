//! `duipai new`: a small problem to start from.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use crate::files;

/// The name and the text of each file. Under its real name, a manifest here would be a problem to `duipai test`.
pub type Starter = &'static [(&'static str, &'static str)];

const IGNORED: (&str, &str) = (".gitignore", "/generated/\n");
const STRETCH_SAMPLE: (&str, &str) = ("samples/1.in", "5\n2 -3 4 -1 2\n");

pub const PLAIN: Starter = &[
    ("problem.toml", include_str!("manifest.toml")),
    ("statement.en.md", include_str!("statement.en.md")),
    ("solutions/fast.cpp", include_str!("fast.cpp")),
    ("solutions/brute.cpp", include_str!("brute.cpp")),
    ("solutions/overflow.cpp", include_str!("overflow.cpp")),
    STRETCH_SAMPLE,
    ("samples/1.ans", "5\n"),
    ("tests/lowest.in", "2\n-1000000000 -1000000000\n"),
    IGNORED,
];

pub const CHECKER: Starter = &[
    ("problem.toml", include_str!("checker/manifest.toml")),
    ("statement.en.md", include_str!("checker/statement.en.md")),
    ("checker.cpp", include_str!("checker/checker.cpp")),
    ("solutions/fast.cpp", include_str!("checker/fast.cpp")),
    ("solutions/brute.cpp", include_str!("checker/brute.cpp")),
    ("solutions/one-item.cpp", include_str!("checker/one-item.cpp")),
    STRETCH_SAMPLE,
    ("samples/1.ans", "3 5\n"),
    IGNORED,
];

pub const INTERACTOR: Starter = &[
    ("problem.toml", include_str!("interactor/manifest.toml")),
    ("statement.en.md", include_str!("interactor/statement.en.md")),
    ("interactor.cpp", include_str!("interactor/interactor.cpp")),
    ("solutions/halving.cpp", include_str!("interactor/halving.cpp")),
    ("solutions/count-up.cpp", include_str!("interactor/count-up.cpp")),
    ("samples/1.in", "10 7\n"),
    IGNORED,
];

const HEADER: &str = include_str!("grader/stretch.h");
const CPP_GRADER: &str = include_str!("grader/grader.cpp");
const JAVA_GRADER: &str = include_str!("grader/Grader.java");
const PYTHON_GRADER: &str = include_str!("grader/grader.py.in");

pub const GRADER: Starter = &[
    ("problem.toml", include_str!("grader/manifest.toml")),
    ("statement.en.md", include_str!("grader/statement.en.md")),
    ("graders/stretch.h", HEADER),
    ("graders/grader.cpp", CPP_GRADER),
    ("graders/Grader.java", JAVA_GRADER),
    ("graders/grader.py", PYTHON_GRADER),
    ("handout/stretch.h", HEADER),
    ("handout/grader.cpp", CPP_GRADER),
    ("handout/Grader.java", JAVA_GRADER),
    ("handout/grader.py", PYTHON_GRADER),
    ("handout/solution.cpp", include_str!("grader/stub.cpp")),
    ("handout/Solution.java", include_str!("grader/Solution.java")),
    ("handout/solution.py", "def best_stretch(a: list[int]) -> int:\n    return 0\n"),
    ("solutions/fast.cpp", include_str!("grader/fast.cpp")),
    ("solutions/brute.cpp", include_str!("grader/brute.cpp")),
    STRETCH_SAMPLE,
    ("samples/1.ans", "5\n"),
    IGNORED,
];

#[derive(Serialize)]
pub struct Created {
    pub folder: String,
    pub files: Vec<&'static str>,
}

pub fn run(folder: &Path, starter: Starter) -> Result<Created> {
    // A folder that counts as empty may have a .gitignore already.
    let wanted: Vec<_> = starter.iter().filter(|(name, _)| folder.join(name).symlink_metadata().is_err()).collect();
    files::fill_new_folder(folder, || {
        wanted.iter().try_for_each(|(name, text)| files::write(&folder.join(name), &text.to_string().into()))
    })?;
    Ok(Created { folder: files::shown(folder), files: wanted.iter().map(|(name, _)| *name).collect() })
}
