//! Pairs the inputs and answers in a folder, under any of the usual names.

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use serde::Serialize;

use super::families::MAX_TESTS;
use crate::blob::Blob;
use crate::{files, text};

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

/// Every file of a folder, sorted by what it is.
#[derive(Default)]
pub struct Listing {
    pub tests: Vec<StoredTest>,
    /// Sources, documents and the like, and outputs that lie beside an answer.
    pub other_files: Vec<PathBuf>,
    /// What is left, which may be tests under names that we do not know.
    pub unused: Vec<PathBuf>,
}

impl Listing {
    pub fn extend(&mut self, other: Self) {
        self.tests.extend(other.tests);
        self.other_files.extend(other.other_files);
        self.unused.extend(other.unused);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    /// Where there are several, the lowest rank wins: an `.out` beside an `.ans` is somebody's output.
    Answer(usize),
}

const INPUT_WORDS: [&str; 4] = ["in", "input", "inp", "inputs"];
const ANSWER_WORDS: [&str; 10] = ["ans", "answer", "a", "expected", "ok", "sol", "out", "output", "outputs", "answers"];

const OTHER_EXTENSIONS: &str = "c cc cpp cxx h hpp rs py java class kt cs go js rb pas sh bat exe o \
    md tex pdf html doc docx png jpg jpeg svg toml yaml yml json xml ini conf";
const OTHER_STEMS: [&str; 4] = ["readme", "license", "makefile", "statement"];

fn is_executable(path: &Path) -> Result<bool> {
    let head = Blob::of_file(path)?.head(4)?;
    Ok(head == b"\x7fELF" || head == b"\xcf\xfa\xed\xfe")
}

fn is_plainly_no_test(path: &Path) -> Result<bool> {
    let (extension, stem) = (files::extension(path), path.file_stem().unwrap_or_default());
    Ok(OTHER_EXTENSIONS.split(' ').any(|other| other == extension)
        || OTHER_STEMS.iter().any(|other| stem.eq_ignore_ascii_case(other))
        || is_executable(path).unwrap_or(false))
}

fn role_of(word: &str) -> Option<Role> {
    let word = word.to_lowercase();
    let answer = ANSWER_WORDS.iter().position(|known| *known == word).map(Role::Answer);
    answer.or(INPUT_WORDS.contains(&word.as_str()).then_some(Role::Input))
}

/// The role that a folder such as `in` or `answers` gives to its files.
fn role_of_folder(folder: &str) -> Option<Role> {
    let is_ambiguous = folder.len() <= 1 || ["ok", "sol"].contains(&folder);
    if is_ambiguous { None } else { role_of(folder) }
}

fn is_separator(character: char) -> bool {
    "._-".contains(character)
}

/// As in `1.in` and, where the name has no other extension, `1_in`.
fn split_role_at_end(name: &str, is_bare: bool) -> Option<(&str, Role)> {
    let (stem, word) = name.rsplit_once(|c| c == '.' || (is_bare && is_separator(c)))?;
    Some((stem, role_of(word)?))
}

/// As in `input1` and `in.1`.
fn split_role_at_start(name: &str) -> Option<(&str, Role)> {
    let word_length = name.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(name.len());
    let (word, rest) = name.split_at(word_length);
    let role = role_of(word).filter(|_| word_length > 1)?;
    Some((rest.trim_start_matches(is_separator), role))
}

/// As in `A_input0`, `A.in1` and `Sample Output 1`.
fn split_role_before_number(name: &str) -> Option<(String, Role)> {
    let is_gap = |character| is_separator(character) || character == ' ';
    let start = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = Some(&name[start.len()..]).filter(|number| !number.is_empty())?;
    let (stem, word) = start.trim_end_matches(is_gap).rsplit_once(is_gap)?;
    let role = role_of(word).filter(|_| word.len() > 1)?;
    Some((format!("{stem}-{number}"), role))
}

/// The test that a file belongs to and its part in it, as in `1.in`, `1.in.txt`, `input1.txt`, `1_in.txt`,
/// `A_input1.txt`, `in/1.txt` and `1/input.txt`.
fn classify(file: &Path) -> Option<(String, Role)> {
    let mut parts: Vec<String> = file.iter().map(readable).collect();
    let mut name = parts.pop()?;
    let folder_role = parts.iter().rev().find_map(|folder| role_of_folder(folder));
    parts.retain(|folder| role_of_folder(folder).is_none());

    let extension = files::extension(file);
    if extension == "txt" {
        name.truncate(name.len() - ".txt".len());
    }
    // Any other extension must be the role itself: `input.cpp` is no test.
    let is_bare = extension == "txt" || !name.contains('.') || extension.parse::<u64>().is_ok();
    let numbered = split_role_before_number(&name).filter(|_| folder_role.is_none());
    let (stem, role) = match (split_role_at_end(&name, is_bare), &numbered) {
        (Some(found), _) => found,
        (None, Some((stem, role))) => (stem.as_str(), *role),
        (None, None) if is_bare => split_role_at_start(&name).or(folder_role.map(|role| (name.as_str(), role)))?,
        (None, None) => return None,
    };
    if !stem.is_empty() {
        parts.push(stem.to_owned());
    }
    Some((if parts.is_empty() { "test".to_owned() } else { parts.join("/") }, role))
}

/// Bytes that are not UTF-8 are escaped, so that different names stay different.
fn readable(name: &OsStr) -> String {
    name.to_str().map_or_else(|| text::visible(name.as_encoded_bytes()), str::to_owned)
}

/// The test that a file belongs to.
pub fn name_of(file: &Path) -> Option<String> {
    classify(file).map(|(name, _)| name)
}

pub fn is_input(file: &Path) -> bool {
    matches!(classify(file), Some((_, Role::Input)))
}

/// The inputs directly in `folder` that have an answer there.
pub fn paired_inputs(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten().filter(|entry| entry.path().is_file());
    let classified = entries.filter_map(|entry| Some((classify(entry.file_name().as_ref())?, entry.path())));
    let (inputs, answers): (Vec<_>, Vec<_>) = classified.partition(|((_, role), _)| *role == Role::Input);
    let answered: HashSet<_> = answers.into_iter().map(|((name, _), _)| name).collect();
    let mut paired: Vec<_> =
        inputs.into_iter().filter(|((name, _), _)| answered.contains(name)).map(|(_, path)| path).collect();
    paired.sort();
    paired
}

pub fn find(folder: &Path, origin: Origin) -> Result<Vec<StoredTest>> {
    Ok(list(folder, origin)?.tests)
}

pub fn list(folder: &Path, origin: Origin) -> Result<Listing> {
    let (mut other_files, mut unused) = (Vec::new(), Vec::new());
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
            Some((_, Role::Answer(_))) if is_executable(&path)? => other_files.push(path),
            Some((name, Role::Answer(rank))) => {
                answers.entry(name.to_lowercase()).or_default().push((rank, name, path))
            }
            None if is_plainly_no_test(&path)? => other_files.push(path),
            None => unused.push(path),
        }
    }
    if let Some((_, unpaired)) = answers.iter().find(|(key, _)| !inputs.contains_key(*key)) {
        bail!("{} is an answer with no input", unpaired[0].2.display());
    }
    let mut tests = Vec::new();
    for (key, spellings) in inputs {
        for (name, input) in &spellings {
            if let Some((_, other)) = spellings.iter().find(|(other, path)| other == name && path != input) {
                bail!("{} and {} are both the input of test {name}", input.display(), other.display());
            }
            let fitting =
                answers.get(&key).into_iter().flatten().filter(|(_, stem, _)| spellings.len() == 1 || stem == name);
            let answer = fitting.min().map(|(.., path)| path.clone());
            tests.push(StoredTest { name: origin.name(name), origin, input: input.clone(), answer });
        }
    }
    ensure!(tests.len() as u64 <= MAX_TESTS, "{} holds over {MAX_TESTS} tests", folder.display());
    let used: HashSet<_> = tests.iter().filter_map(|test| test.answer.as_ref()).collect();
    other_files.extend(answers.into_values().flatten().map(|(.., path)| path).filter(|path| !used.contains(path)));
    Ok(Listing { tests, other_files, unused })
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
