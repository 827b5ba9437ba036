//! `duipai template`: prints a program that already reads a problem's input.

use anyhow::{Result, ensure};
use duipai_generators::layout::Layout;
use duipai_generators::template::{self, Kind, Language, Wording};
use duipai_statement::Statement;
use serde::Serialize;

use crate::problem::page::read_source;

/// What statements ask for before an answer, where they ask for the other word instead of one.
const OPPOSITES: [(&str, &str); 2] = [("no", "yes"), ("impossible", "possible")];

#[derive(Serialize)]
pub struct Template {
    pub source: String,
    /// Whether nothing says what an interactive problem's input is.
    #[serde(skip)]
    pub reads_nothing: bool,
}

/// `source` is a statement or a format: a file, `-`, or the format's own text.
pub fn run(kind: Kind, language: Language, source: &str) -> Result<Template> {
    let (statement, _) = read_source(source)?;
    ensure!(
        statement.format.is_some() || statement.is_interactive,
        "no format that fits the samples could be read from {source}; write one, and give that instead"
    );
    let layout = statement.format.as_deref().map(Layout::parse).transpose()?;
    let mut source = template::write(kind, language, layout.as_ref(), &wording(&statement))?;
    if statement.is_interactive {
        // An interactive solution must be heard before it waits for the reply.
        source = source.replace("    cin.tie(nullptr);\n", "");
    }
    Ok(Template { source, reads_nothing: layout.is_none() })
}

fn wording(statement: &Statement) -> Wording {
    let no_answer = statement.no_answer.first().cloned();
    let opposite =
        OPPOSITES.iter().find(|(no, _)| no_answer.as_ref().is_some_and(|word| word.eq_ignore_ascii_case(no)));
    let mut printed =
        statement.samples.iter().flat_map(|sample| &sample.output).flat_map(|text| text.split_whitespace());
    Wording {
        before_answer: opposite
            .and_then(|(_, yes)| printed.find(|word| word.eq_ignore_ascii_case(yes)))
            .map(String::from),
        no_answer,
        ignores_case: statement.ignores_case,
        unread: statement.unread.iter().map(|unread| unread.sentence.clone()).collect(),
    }
}
