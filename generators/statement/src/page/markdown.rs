//! A statement in Markdown, as Luogu, Hydro and most setters write them.

use std::borrow::Cow;

use pulldown_cmark::{Event, Options, Parser};
use regex_lite::Captures;

use super::piece::{Block, Piece, has_chinese, is_chinese};
use super::{heading, html};
use crate::error::Error;

/// Markdown would take these for its own, even in a formula.
const MARKUP: [char; 8] = ['_', '*', '\\', '<', '[', '|', '`', '~'];
/// Those signs pass through Markdown as characters of this private plane of Unicode.
const PRIVATE_PLANE: u32 = 0xf0000;

pub fn underlines_a_heading(text: &str) -> bool {
    let is_rule = |line: &str| line.starts_with("---") || line.starts_with("===");
    text.lines().zip(text.lines().skip(1)).any(|(line, next)| is_rule(next) && heading::of(line).is_some())
}

pub fn pieces(text: &str) -> Result<Vec<Piece>, Error> {
    let (tags, text) = split_front_matter(text);
    let text = &unescaped_samples(text);
    let text = &closed_formulas(text);
    let protected =
        re!(r"(?s:```.*?```)|`[^`\n]*`|\\\$|(\$\$[^$]*\$\$|\$[^$\n]+\$|\\\([^\n()]*\\\))").replace_all(text, protect);
    // Luogu leaves out the space after the marks of a heading.
    let spaced = rewrite!(&protected, r"(?m)^(#{1,4})([输题样说提数])" => "$1 $2");
    // The items of a list whose marks were escaped would run together.
    let spaced = rewrite!(&spaced, r"(?:\n| )\\\* (Lines? \d|Lines? [A-Z])" => "\n\n* $1");
    let mut line = String::new();
    let events =
        Parser::new_ext(&spaced, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH).map(|event| match &event {
            Event::Text(text) | Event::Code(text) => {
                line += text;
                event
            }
            Event::SoftBreak if ends_paragraph(&std::mem::take(&mut line)) => Event::HardBreak,
            Event::Start(pulldown_cmark::Tag::Paragraph | pulldown_cmark::Tag::Item) => {
                line.clear();
                event
            }
            _ => event,
        });
    let mut page = String::new();
    pulldown_cmark::html::push_html(&mut page, events);
    let pieces = html::pieces(html::parse(&restore(&page))?.root_element(), &html::Markup::default());
    Ok(tags.map(|tags| Piece::Block(Block::Text(format!("Tags: {tags}")))).into_iter().chain(pieces).collect())
}

/// A page that was turned from HTML into Markdown may have kept the escapes in its samples.
fn unescaped_samples(text: &str) -> Cow<'_, str> {
    re!(r"(?s)```(in|out)put\d+[|\d,]*\n.*?```").replace_all(text, |found: &Captures| {
        let sample = rewrite!(&found[0], r"(?m)^(<br>|&nbsp;) *$" => "");
        if sample.contains(['<', '>']) {
            sample
        } else {
            sample.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
        }
    })
}

/// A formula whose closing sign has slipped to the next line would pair that sign with the next formula's.
fn closed_formulas(text: &str) -> Cow<'_, str> {
    if !text.contains("\n$") {
        return text.into();
    }
    re!(r"(?m)^(.+)\n\$([，。；])").replace_all(text, |found: &Captures| match found[1].matches('$').count() % 2 {
        1 => format!("{}${}", &found[1], &found[2]),
        _ => found[0].to_owned(),
    })
}

/// The tags in it may say that the problem is interactive, or has a checker.
fn split_front_matter(text: &str) -> (Option<&str>, &str) {
    let parts = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
    match parts.filter(|(matter, _)| re!(r"^\w+:").is_match(matter)) {
        Some((matter, rest)) => {
            (matter.lines().find_map(|line| line.strip_prefix("tag:").or(line.strip_prefix("tags:"))), rest)
        }
        None => (None, text),
    }
}

fn protect(found: &Captures) -> String {
    let hidden = |c: char| char::from_u32(PRIVATE_PLANE + u32::from(c)).filter(|_| MARKUP.contains(&c)).unwrap_or(c);
    match found.get(1).is_some() || &found[0] == "\\$" {
        // A table that is one formula stays in one paragraph.
        true if found[0].contains("\\begin{") => found[0].replace('\n', " ").chars().map(hidden).collect(),
        true => found[0].chars().map(hidden).collect(),
        false => found[0].to_owned(),
    }
}

fn restore(page: &str) -> String {
    let mut restored = String::with_capacity(page.len());
    for character in page.chars() {
        match u32::from(character).checked_sub(PRIVATE_PLANE).filter(|&code| code < 128) {
            Some(code) => restored += &format!("&#{code};"),
            None => restored.push(character),
        }
    }
    restored
}

/// Chinese authors often put no empty line between paragraphs.
fn ends_paragraph(line: &str) -> bool {
    let line = line.trim_end();
    let goes_on = line.ends_with(['，', ',', '、', '（', '(']) || line.ends_with(is_chinese);
    heading::of(line).is_some() || has_chinese(line) && !goes_on || super::header::opens_with_label(line)
}
