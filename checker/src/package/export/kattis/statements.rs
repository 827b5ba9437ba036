//! One statement for each language, as LaTeX or PDF.

use std::collections::BTreeSet;

use anyhow::Result;

use super::dialect::Dialect;
use super::domjudge;
use crate::package::export::packer::Packer;
use crate::package::export::statement::{self, Body, Statement};
use crate::package::export::{attachments, latex};
use crate::warning::WarningKind;

/// Returns the languages.
pub fn pack(packer: &mut Packer, dialect: Dialect) -> Result<BTreeSet<String>> {
    let mut statements = statement::all(packer.problem)?;
    if statements.is_empty() {
        packer.remarks.warn(
            WarningKind::Missing,
            "the format needs a statement, such as statement.en.md; a stand-in is there".into(),
        );
        statements
            .push(Statement { language: "en".into(), body: Body::Markdown("There is no statement yet.\n".into()) });
    }
    if dialect == Dialect::Domjudge {
        domjudge::statement(packer, &statements)?;
    }
    // Within a language, Markdown that cannot be typeset gives way to the user's own LaTeX or PDF.
    statements
        .sort_by_key(|it| matches!(&it.body, Body::Markdown(text) if latex::character_without_font(text).is_some()));
    let folder = if dialect.is_current() { "statement" } else { "problem_statement" };
    let mut languages = BTreeSet::new();
    for Statement { language, body } in statements.into_iter().filter(|it| languages.insert(it.language.clone())) {
        let title = packer.problem.title(&language);
        if !matches!(body, Body::Markdown(_)) {
            packer.contents.add_folder(folder, attachments::of(packer.problem, &body)?);
        }
        let (extension, content) = match body {
            // Version 2025-09 allows Markdown, but BAPCtools does not.
            Body::Markdown(text) => {
                let (text, pictures) = attachments::flattened(packer.problem, &mut packer.remarks, &text, "")?;
                let converted = latex::from_markdown(&text, &pictures, latex::escape);
                packer.contents.add_folder(folder, pictures);
                let without_font = latex::character_without_font(&text).map(|c| {
                    format!("characters such as {c}, for which the judges' templates have no font; add the statement as a PDF")
                });
                // DOMjudge never typesets it.
                for loss in without_font.iter().chain(&converted.losses).filter(|_| dialect != Dialect::Domjudge) {
                    packer.remarks.left_out(format!("in the LaTeX of the statement in {language}, {loss}"));
                }
                ("tex", titled(&title, &converted.text).into())
            }
            Body::Latex(text) if text.contains("\\problemname") => ("tex", text.into()),
            Body::Latex(text) => ("tex", titled(&title, &text).into()),
            Body::Pdf(content) => ("pdf", content),
        };
        packer.contents.add(format!("{folder}/problem.{language}.{extension}"), content);
    }
    Ok(languages)
}

fn titled(title: &str, text: &str) -> String {
    let escaped = latex::escape(title);
    // TeX reads `^^M` as a line break even in a comment.
    let plain =
        if escaped == title { String::new() } else { format!("%% plainproblemname: {}\n", title.replace("^^", "^ ^")) };
    format!("\\problemname{{{escaped}}}\n{plain}\n{text}")
}
