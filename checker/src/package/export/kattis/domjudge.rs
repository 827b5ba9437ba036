//! What DOMjudge needs beyond the legacy format.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Value, json};

use crate::package::export::bundle::Bundle;
use crate::package::export::packer::Packer;
use crate::package::export::pdf;
use crate::package::export::statement::{Body, Statement};

/// DOMjudge shows teams one file at the root, and renders nothing.
pub fn statement(packer: &mut Packer, statements: &[Statement]) -> Result<()> {
    let rank = |statement: &&Statement| (!matches!(statement.body, Body::Pdf(_)), statement.language != "en");
    let Some(Statement { language, body }) = statements.iter().min_by_key(rank) else { return Ok(()) };
    match (pdf::of_package(packer, Some(language))?, body) {
        (Some(pdf), _) => packer.contents.add("problem.pdf", pdf),
        (None, Body::Pdf(pdf)) => packer.contents.add("problem.pdf", pdf.clone()),
        (None, Body::Markdown(text) | Body::Latex(text)) => {
            packer.contents.add("problem.txt", format!("{}\n\n{text}", packer.problem.title(language)));
            packer.remarks.note("DOMjudge will show the statement's source as text");
        }
    }
    Ok(())
}

/// Why DOMjudge cannot build this solution, if it cannot.
pub fn obstacle(bundle: &Bundle) -> Option<&'static str> {
    if bundle.has_subfolders() {
        Some("DOMjudge leaves out a solution's subfolders")
    } else if bundle.language == "rust" && bundle.contents.0.len() > 1 {
        Some("DOMjudge builds Rust from one file")
    } else {
        None
    }
}

/// The main file of each Python solution that is a folder, by the folder. DOMjudge would start the first file.
pub fn entry_points(packer: &mut Packer, main_files: BTreeMap<String, String>) -> Result<()> {
    let entry = |(folder, file)| (format!("{folder}/"), json!({ "entry_point": file }));
    let entries: BTreeMap<String, Value> = main_files.into_iter().map(entry).collect();
    if !entries.is_empty() {
        packer.contents.add("submissions.json", serde_json::to_string_pretty(&entries)? + "\n");
    }
    Ok(())
}
