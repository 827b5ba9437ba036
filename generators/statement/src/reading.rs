//! The sentences of a statement, in the order in which they are read.

use crate::grammar::{self, Glossary, Hindsight, Place, Reader, stand_ins};
use crate::layout::Value;
use crate::page::{Block, Sections};
use crate::text::{self, Kind, Token};

const MAX_ITEM_BYTES: usize = 160;

pub struct Sentence<'a> {
    /// Word for word.
    pub text: &'a str,
    pub place: Place,
    tokens: Vec<Token>,
    opening: Opening,
}

#[derive(Clone, Copy, PartialEq)]
enum Opening {
    None,
    Paragraph,
    /// An item of a list that the paragraph before it announced.
    Item,
    /// A further bound of the subtask above it.
    Sequel,
    /// A row of a table of subtasks.
    Row,
}

/// The input section comes first, since it declares what the others speak of.
pub fn sentences(sections: &Sections) -> Vec<Sentence<'_>> {
    let places = [
        (Place::Input, &sections.input),
        (Place::Constraints, &sections.constraints),
        (Place::Story, &sections.legend),
        (Place::Output, &sections.output),
        (Place::Notes, &sections.notes),
    ];
    let sentence =
        |text, place, opening| Sentence { text, place, tokens: grammar::mended(text::tokens(text)), opening };
    let mut sentences = Vec::new();
    for (place, blocks) in places {
        let (mut is_in_list, mut before) = (false, "");
        let is_prose = |block: &Block| matches!(block, Block::Text(_)) || place == Place::Constraints;
        let blocks: Vec<&Block> = blocks.iter().filter(|block| is_prose(block) || place == Place::Story).collect();
        for (block, is_of_subtask) in blocks.iter().zip(further_bounds_of_subtasks(&blocks)) {
            // In a story, a colon announces the figure or the marked list below it, and no more.
            if !is_prose(block) {
                is_in_list = false;
                continue;
            }
            is_in_list &= !leaves_formulas(std::mem::replace(&mut before, block.text()), block.text());
            let opening = match (is_of_subtask, is_in_list) {
                (true, _) => Opening::Sequel,
                (_, true) => Opening::Item,
                _ => Opening::Paragraph,
            };
            let openings = [opening].into_iter().chain(std::iter::repeat(Opening::None));
            sentences.extend(
                text::sentences::split(block.text())
                    .into_iter()
                    .zip(openings)
                    .map(|(text, opening)| sentence(text, place, opening)),
            );
            // The items of a list are short.
            is_in_list = announces_list(block.text()) || (is_in_list && block.text().len() <= MAX_ITEM_BYTES);
        }
    }
    for row in &sections.subtasks {
        let openings = [Opening::Row].into_iter().chain(std::iter::repeat(Opening::None));
        let cells = row.iter().map(String::as_str).chain(row.is_empty().then_some(""));
        sentences.extend(cells.zip(openings).map(|(text, opening)| sentence(text, Place::Table, opening)));
    }
    let input = sentences.iter().filter(|it| it.place == Place::Input);
    let names = stand_ins::stand_ins(input.map(|it| &it.tokens[..]));
    sentences.iter_mut().for_each(|it| stand_ins::put_in(&mut it.tokens, &names));
    sentences
}

/// Whether each paragraph is a bare formula that goes on with the subtask above it. Those below the last subtask may be
/// about all tests, unless an earlier subtask had some too.
fn further_bounds_of_subtasks(blocks: &[&Block]) -> Vec<bool> {
    let opens = re!(r"(?i)^[-*•【 ]*((对于)? ?(sub ?task|子任务|测试点)[ #$]*\d|对于[^%。]{0,6}\b\d\d? ?\\?%)");
    let is_bare = re!(r"^[-*• ]*(\$[^$]+\$[ ,;.，；。、]*)+$");
    let (mut goes_on, mut is_usual) = (vec![false; blocks.len()], false);
    for title in (0..blocks.len()).filter(|&at| opens.is_match(blocks[at].text())) {
        let end = title + 1 + blocks[title + 1..].iter().take_while(|it| is_bare.is_match(it.text())).count();
        is_usual |= end > title + 1 && blocks.get(end).is_some_and(|it| opens.is_match(it.text()));
        goes_on[title + 1..end].fill(is_usual);
    }
    goes_on
}

fn announces_list(paragraph: &str) -> bool {
    let last = text::sentences::split(paragraph).pop().unwrap_or_default();
    last.ends_with([':', '：']) || re!(r"following (\w+ )?condition| (if|that)$").is_match(last)
}

/// The items of a list are alike, so a full sentence without a formula ends a list of bare formulas.
fn leaves_formulas(item: &str, next: &str) -> bool {
    re!(r"^\$[^$]+\$$").is_match(item) && next.ends_with(['.', '。']) && !next.contains('$')
}

/// The kinds of query as the lines of a diagram, where the input section or else the story quotes `1 l r`, `2 x` and so on.
pub fn quoted_kinds(sentences: &[Sentence]) -> Option<String> {
    let is_kind = |quote: &&str| re!(r"^\d( +[a-zA-Z](_\w)?)*$").is_match(quote);
    [Place::Input, Place::Story].into_iter().find_map(|place| {
        // In the story, each starts the sentence that tells what it does.
        let tokens = sentences.iter().filter(|it| it.place == place);
        let tokens = tokens.flat_map(|it| it.tokens.iter().take(if place == Place::Story { 1 } else { usize::MAX }));
        let quotes = tokens.filter_map(|it| if let Kind::Quote(text) = &it.kind { Some(text.trim()) } else { None });
        let kinds: Vec<&str> = quotes.filter(is_kind).collect();
        let are_numbered = kinds.iter().zip('1'..).all(|(kind, number)| kind.starts_with(number));
        (are_numbered && kinds.len() > 1 && kinds.iter().any(|it| it.contains(' '))).then(|| kinds.join("\n"))
    })
}

/// Only the English grammar has loose rules.
pub fn may_be_read_loosely(sentences: &[Sentence]) -> bool {
    sentences.iter().all(|it| !it.place.is_about_input() || !grammar::is_chinese(&it.tokens))
}

/// Reads them all, knowing the values of a diagram if there is one. A loose reading must differ from the strict one.
pub fn read(sentences: &[Sentence], values: Vec<Value>, is_loose: bool) -> Option<Reader> {
    let strict = read_with(sentences, values.clone(), None);
    match is_loose {
        true => Some(read_with(sentences, values, Some(Hindsight::of(&strict)))).filter(|it| it.has_loose_readings),
        false => Some(strict),
    }
}

fn read_with(sentences: &[Sentence], values: Vec<Value>, hindsight: Option<Hindsight>) -> Reader {
    let mut reader = Reader::knowing(values, Glossary::of(sentences.iter().map(|it| &it.tokens[..])));
    reader.hindsight = hindsight;
    for sentence in sentences {
        match sentence.opening {
            Opening::Paragraph => reader.start_paragraph(),
            Opening::Item => reader.start_item(),
            Opening::Row => reader.start_subtask(true),
            Opening::Sequel | Opening::None => {}
        }
        reader.read(&sentence.tokens, sentence.place, matches!(sentence.opening, Opening::Item | Opening::Sequel));
    }
    reader.add_implied(&sentences.iter().map(|it| (it.place, &it.tokens[..])).collect::<Vec<_>>());
    reader.finish();
    reader
}
