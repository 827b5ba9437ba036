//! Tests that repeat one another, in their input or in their answer.

use std::collections::HashMap;
use std::io;

use serde::Serialize;

use crate::blob::Blob;
use crate::inputs::quote_briefly;
use crate::trial::suite::Test;
use crate::warning::{Warning, WarningKind};

#[derive(Serialize)]
pub struct Duplicates {
    /// The names of tests that have the same input.
    pub duplicates: Vec<Vec<String>>,
    /// Unless all answers differ.
    pub commonest_answer: Option<CommonAnswer>,
}

#[derive(Serialize)]
pub struct CommonAnswer {
    /// Quoted, and cut if it is long.
    pub answer: String,
    pub tests: usize,
}

impl Duplicates {
    pub fn of(tests: &[Test], has_answers: bool) -> io::Result<Self> {
        let names = |alike: Vec<&Test>| alike.iter().map(|test| test.name.clone()).collect();
        let commonest = repeats(tests, |test| &test.answer)?.into_iter().max_by_key(Vec::len).filter(|_| has_answers);
        Ok(Self {
            duplicates: repeats(tests, |test| &test.input)?.into_iter().map(names).collect(),
            commonest_answer: commonest
                .map(|alike| CommonAnswer { answer: quote_briefly(&alike[0].answer), tests: alike.len() }),
        })
    }

    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        let message = |names: &Vec<String>| format!("these tests have the same input: {}", names.join(", "));
        self.duplicates.iter().map(move |names| WarningKind::DuplicateTests.saying(message(names)))
    }
}

fn repeats(tests: &[Test], part: impl Fn(&Test) -> &Blob) -> io::Result<Vec<Vec<&Test>>> {
    let mut by_hash: HashMap<_, Vec<_>> = HashMap::new();
    for test in tests {
        by_hash.entry(part(test).sha256()?).or_default().push(test);
    }
    let mut repeats: Vec<_> = by_hash.into_values().filter(|alike| alike.len() > 1).collect();
    repeats.sort_by_key(|alike| &alike[0].name);
    Ok(repeats)
}
