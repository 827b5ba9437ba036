//! Pairs the inputs and answers in a folder, under any of the usual names.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use serde::Serialize;

use super::check::MOST_TESTS;
use crate::blob::Blob;
use crate::files;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Sample,
    Written,
    Regression,
    Generated,
}

impl Origin {
    /// Within a problem's folder.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Sample => "samples",
            Self::Written => "tests",
            Self::Regression => "regressions",
            Self::Generated => "generated",
        }
    }

    /// The name of the test whose files are called `stem`.
    pub fn name(self, stem: &str) -> String {
        let prefix = match self {
            Self::Sample => "sample-",
            Self::Regression => "regression-",
            Self::Written | Self::Generated => "",
        };
        format!("{prefix}{}", stem.strip_prefix(prefix).unwrap_or(stem))
    }
}

pub struct StoredTest {
    pub name: String,
    pub origin: Origin,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    /// Where there are several, the lowest rank wins: an `.out` beside an `.ans` is somebody's output.
    Answer(usize),
}

const INPUT_WORDS: [&str; 4] = ["in", "input", "inp", "inputs"];
const ANSWER_WORDS: [&str; 10] = ["ans", "answer", "a", "expected", "ok", "sol", "out", "output", "outputs", "answers"];

fn role_of(word: &str) -> Option<Role> {
    let word = word.to_lowercase();
    let answer = ANSWER_WORDS.iter().position(|known| *known == word).map(Role::Answer);
    answer.or(INPUT_WORDS.contains(&word.as_str()).then_some(Role::Input))
}

/// The test that a file belongs to and its part in it, as in `1.in`, `1.in.txt`, `input1.txt`, `1_in.txt`,
/// `in/1.txt` and `1/input.txt`.
fn classify(file: &Path) -> Option<(String, Role)> {
    let mut role = None;
    let mut parts: Vec<String> = file.iter().map(|part| part.to_string_lossy().into_owned()).collect();
    let mut name = parts.pop()?;
    parts.retain(|folder| {
        role_of(folder)
            .filter(|_| folder.len() > 1 && !["ok", "sol"].contains(&folder.as_str()))
            .map(|found| role = Some(found))
            .is_none()
    });
    let is_text = files::extension(file) == "txt";
    if is_text {
        name.truncate(name.len() - ".txt".len());
    }
    let is_plain = is_text || !name.contains('.') || files::extension(file).parse::<u64>().is_ok();
    let is_mark = |c: char| "._-".contains(c);
    let (word, rest) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(name.len()));
    let by_ending = name
        .rsplit_once(|c| c == '.' || (is_plain && is_mark(c)))
        .and_then(|(stem, word)| Some((stem, role_of(word)?)));
    let by_start =
        role_of(word).filter(|_| is_plain && word.len() > 1).map(|role| (rest.trim_start_matches(is_mark), role));
    let (stem, role) = by_ending.or(by_start).or(role.filter(|_| is_plain).map(|role| (name.as_str(), role)))?;
    parts.extend((!stem.is_empty()).then(|| stem.to_owned()));
    Some((if parts.is_empty() { "test".to_owned() } else { parts.join("/") }, role))
}

/// The test that a file belongs to.
pub fn name_of(file: &Path) -> Option<String> {
    classify(file).map(|(name, _)| name)
}

pub fn find(folder: &Path, origin: Origin) -> Result<Vec<StoredTest>> {
    // Keyed in lower case, since people on Windows do not see a difference.
    let mut inputs: BTreeMap<String, Vec<(String, PathBuf)>> = BTreeMap::new();
    let mut answers: BTreeMap<String, Vec<(usize, String, PathBuf)>> = BTreeMap::new();
    for file in files::list(folder)? {
        let path = folder.join(&file);
        // Polygon's inputs have no extension: `01` goes with `01.a`.
        let polygon = || {
            folder.join(format!("{}.a", file.display())).is_file().then(|| (file.display().to_string(), Role::Input))
        };
        match classify(&file).or_else(polygon) {
            Some((name, Role::Input)) => inputs.entry(name.to_lowercase()).or_default().push((name, path)),
            Some((_, Role::Answer(_))) if Blob::of_file(&path)?.head(4)? == b"\x7fELF" => {}
            Some((name, Role::Answer(rank))) => {
                answers.entry(name.to_lowercase()).or_default().push((rank, name, path))
            }
            None => {}
        }
    }
    if let Some((_, lone)) = answers.iter().find(|(key, _)| !inputs.contains_key(*key)) {
        bail!("{} is an answer with no input", lone[0].2.display());
    }
    let mut tests = Vec::new();
    for (key, namesakes) in inputs {
        for (name, input) in &namesakes {
            if let Some((_, other)) = namesakes.iter().find(|(other, path)| other == name && path != input) {
                bail!("{} and {} are both the input of test {name}", input.display(), other.display());
            }
            let fitting =
                answers.get(&key).into_iter().flatten().filter(|(_, stem, _)| namesakes.len() == 1 || stem == name);
            let answer = fitting.min().map(|(.., path)| path.clone());
            tests.push(StoredTest { name: origin.name(name), origin, input: input.clone(), answer });
        }
    }
    ensure!(tests.len() as u64 <= MOST_TESTS, "{} holds over {MOST_TESTS} tests", folder.display());
    Ok(tests)
}

/// Adds a test to `folder`, named after its content, and returns the input's path.
pub fn save(folder: &Path, input: &Blob, answer: Option<&Blob>) -> Result<PathBuf> {
    let path = folder.join(&input.sha256()?[..12]).with_extension("in");
    if let Some(answer) = answer.filter(|_| !path.with_extension("ans").exists()) {
        files::write(&path.with_extension("ans"), answer)?;
    }
    if !path.exists() {
        files::write(&path, input)?;
    }
    Ok(path)
}
