//! Turns a statement in any form into blocks of text. Formulas stand between `$`, and quoted text between backticks.

mod copied;
pub mod header;
pub mod heading;
mod html;
mod latex;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex_lite::Captures;

/// Stands for a formula that the page shows as a picture, as older Codeforces pages do.
pub const PICTURE: &str = "[picture]";

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Text(String),
    /// Its line breaks matter.
    Lines(String),
}

impl Block {
    pub fn text(&self) -> &str {
        let (Block::Text(text) | Block::Lines(text)) = self;
        text
    }
}

pub fn blocks(text: &str) -> Vec<Block> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    let has_line = |starts: &[&str]| text.lines().any(|line| starts.iter().any(|start| line.starts_with(start)));
    if has(&["<html", "<HTML", "<body"]) && !has_line(&["```"]) {
        html::blocks(&text)
    } else if has(&["\\section", "\\subsection", "\\InputFile", "\\begin{problem}", "\\begin{Input}"]) {
        latex::blocks(&text)
    } else if has_line(&["```", "## ", "### ", "**Input", "====", "-----"]) || text.starts_with("# ") {
        html::blocks(&markdown_to_html(&text))
    } else if has(&["</p>", "</div>", "</h3>", "</h2>", "</P>"]) {
        html::blocks(&text)
    } else {
        copied::blocks(&text)
    }
}

fn markdown_to_html(text: &str) -> String {
    // Markdown would take a formula's `_`, `*` and `\` for its own.
    let protect = |found: &Captures| match found.get(1) {
        None => found[0].to_owned(),
        Some(formula) => formula
            .as_str()
            .chars()
            .map(|c| match c {
                '_' | '*' | '\\' | '<' | '[' | '|' | '`' => format!("&#{};", c as u32),
                _ => c.to_string(),
            })
            .collect(),
    };
    let protected = re!(r"(?s:```.*?```)|`[^`\n]*`|(\$\$[^$]*\$\$|\$[^$\n]+\$)").replace_all(text, protect);
    // Luogu leaves out the space after the marks of a heading.
    let spaced = rewrite!(&protected, r"(?m)^(#{1,4})([输题样说提数])" => "$1 $2");
    let mut html = String::new();
    // A table gives the bounds of subtasks, which are not those of the whole input.
    let mut is_in_table = false;
    let events = Parser::new_ext(&spaced, Options::ENABLE_TABLES).filter(|event| {
        let was_in_table = is_in_table;
        is_in_table =
            (is_in_table || matches!(event, Event::Start(Tag::Table(_)))) && *event != Event::End(TagEnd::Table);
        !was_in_table && !is_in_table
    });
    pulldown_cmark::html::push_html(&mut html, events);
    html
}
