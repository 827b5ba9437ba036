//! Tests that an editor numbers and names after the source. It need not store a text that would be empty.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;

use super::{file_name, names_in};
use crate::files;
use crate::problem::Problem;

pub type Tests = BTreeMap<u64, Test>;

#[derive(Default, Deserialize)]
pub struct Test {
    #[serde(default)]
    input: String,
    output: Option<String>,
}

/// What stands before and after the number in a file's name, which starts with the source's stem.
type Affixes = (&'static str, &'static str);

pub fn in_pairs(source: &Path, input: Affixes, answer: Affixes) -> Result<Tests> {
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    let mut tests = Tests::new();
    for name in names_in(files::folder_of(source))? {
        let number = |(before, after): Affixes| {
            name.strip_prefix(&*stem)?.strip_prefix(before)?.strip_suffix(after)?.parse().ok()
        };
        let read = || files::read_utf8(&source.with_file_name(&name));
        if let Some(number) = number(input) {
            tests.entry(number).or_default().input = read()?;
        } else if let Some(number) = number(answer) {
            // A box that nobody has filled in is no answer.
            tests.entry(number).or_default().output = Some(read()?).filter(|text| !text.is_empty());
        }
    }
    tests.retain(|_, test| !test.input.is_empty() || test.output.is_some());
    Ok(tests)
}

pub fn problem(source: &Path, tests: &Tests) -> Result<Option<Problem>> {
    let texts = tests.iter().map(|(number, test)| (*number, test.input.as_str(), test.output.as_deref()));
    let problem = || Problem::of_numbered_texts(file_name(source), files::as_argument(source), texts);
    (!tests.is_empty()).then(problem).transpose()
}
