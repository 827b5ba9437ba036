//! What every form of source is turned into.

use super::heading::{self, Heading};
use super::table::Table;

/// Formulas stand between single `$`, and literal text between backticks.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// A paragraph, or an item of a list.
    Text(String),
    /// Its line breaks matter.
    Lines(String),
    /// What follows is no item of the list above. Only a story keeps it, since its lists are mostly conditions.
    ListEnd,
}

impl Block {
    pub fn text(&self) -> &str {
        match self {
            Block::Text(text) | Block::Lines(text) => text,
            Block::ListEnd => "",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Heading(Heading),
    /// A heading that names no section. Level 1 is the highest.
    Title {
        level: u8,
        text: String,
    },
    Block(Block),
    Table(Table),
}

impl Piece {
    /// Many pages set their headings as ordinary paragraphs. `None` if it is blank.
    pub fn paragraph(text: &str) -> Option<Self> {
        let text = on_one_line(text);
        // "Note:" leads into the next paragraph, and leaves the section as it is.
        let leads_in =
            |found: &Heading| matches!(found, Heading::Notes | Heading::Legend) && text.ends_with([':', '：']);
        match heading::of(&text).filter(|found| !leads_in(found)) {
            Some(found) => Some(Piece::Heading(found)),
            None => (!text.is_empty()).then_some(Piece::Block(Block::Text(text))),
        }
    }

    /// `None` if it is blank.
    pub fn title(level: u8, text: &str) -> Option<Self> {
        let text = on_one_line(text);
        heading::of(&text).map(Piece::Heading).or((!text.is_empty()).then_some(Piece::Title { level, text }))
    }

    pub fn lines(text: impl Into<String>) -> Self {
        Piece::Block(Block::Lines(text.into()))
    }

    /// That of a paragraph or a title.
    pub fn prose(&self) -> Option<&str> {
        match self {
            Piece::Block(Block::Text(text)) | Piece::Title { text, .. } => Some(text),
            _ => None,
        }
    }

    pub fn is_lines(&self) -> bool {
        matches!(self, Piece::Block(Block::Lines(_)))
    }
}

/// One problem of a page.
#[derive(Default)]
pub struct Problem {
    pub title: String,
    /// What the site says beside the statement, such as `Time limit: 2 s` or `Input file: a.in`.
    pub header: Vec<String>,
    pub pieces: Vec<Piece>,
}

pub fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn has_chinese(text: &str) -> bool {
    text.chars().any(is_chinese)
}

pub fn is_chinese(character: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&character)
}
