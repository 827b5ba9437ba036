//! Turns a statement in any form into sections of text.
//!
//! Each form of source gives a list of pieces: `html` with the help of `sites`, `markdown`, `latex` and `copied`.
//! `contest` cuts the list into problems, and `sections` sorts one problem's pieces by the heading above them.

mod contest;
mod copied;
mod dollars;
mod header;
mod heading;
mod html;
mod input;
mod latex;
mod markdown;
mod piece;
mod samples;
mod scripts;
mod sections;
mod sites;
mod subtasks;
mod table;

use mail_parser::MessageParser;

use crate::error::{Error, require_within};
pub use piece::Block;
use piece::Problem;
pub use samples::Sample;
pub use sections::Sections;

/// Stands for a formula that the page shows as a picture, as older Codeforces pages do.
pub const PICTURE: &str = "[picture]";

const MAX_PAGE_MIB: usize = 16;
/// A web page is mostly scripts and pictures, but all of another source has to be read.
const MAX_TEXT_MIB: usize = 2;
/// A few bytes that were not UTF-8 are accents in the story. More are the text itself.
const MAX_UNDECODED: usize = 20;

/// `chosen` names one problem of a page that has several.
pub fn read(text: &str, chosen: Option<&str>) -> Result<Sections, Error> {
    require_within(text.len().div_ceil(1 << 20), MAX_PAGE_MIB, "the page", "MiB")?;
    let text = with_plain_line_ends(text.trim_start_matches('\u{feff}'));
    if text.starts_with("%PDF-") {
        return Err(Error::Pdf);
    }
    let text = archived_page(&text).unwrap_or(text);
    if text.matches('\u{fffd}').count() > MAX_UNDECODED {
        return Err(Error::NotUnicode);
    }
    Sections::of(contest::choose(problems(&text)?, chosen)?)
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The page inside an `.mhtml` file.
fn archived_page(text: &str) -> Option<String> {
    let head = text.split("\n\n").next()?;
    if !head.to_ascii_lowercase().contains("content-type: multipart/related") {
        return None;
    }
    Some(with_plain_line_ends(&MessageParser::default().parse(text)?.body_html(0)?))
}

fn problems(text: &str) -> Result<Vec<Problem>, Error> {
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    let has_line = |starts: &[&str]| text.lines().any(|line| starts.iter().any(|it| line.trim_start().starts_with(it)));
    let start: String = text.trim_start().chars().take(9).collect();
    let is_document = ["<!doctype", "<html", "<!-- save"].iter().any(|it| start.to_ascii_lowercase().starts_with(it));
    if is_document || has(&["<html", "<HTML", "<body"]) && !has_line(&["```"]) {
        return sites::problems(text);
    }
    require_within(text.len().div_ceil(1 << 20), MAX_TEXT_MIB, "a statement that is no web page", "MiB")?;
    let has_markdown_heading = text.lines().any(|line| line.starts_with('#') && heading::of(line).is_some());
    let pieces = if has(&latex::MARKS) && !has_markdown_heading {
        latex::pieces(text)
    } else if has_markdown_heading
        || has_line(&["```", "~~~\n", "**Input", "**输入"])
        || markdown::underlines_a_heading(text)
    {
        markdown::pieces(text)?
    } else if has(&["</p>", "</div>", "</pre>", "</h3>", "</h2>", "</P>"]) {
        return sites::problems(text);
    } else {
        copied::pieces(text)
    };
    Ok(contest::split(pieces))
}
