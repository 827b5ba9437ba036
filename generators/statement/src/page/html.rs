//! The text of a page.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::{Block, PICTURE};

const BLOCK_TAGS: &str = "p div li ul ol h1 h2 h3 h4 h5 h6 section table tr td th dt dd hr center title header";
const EMPTY_TAGS: &str = "br hr img input meta link wbr";
/// What a browser adds to show a formula, other languages, and buttons.
const HIDDEN_CLASSES: &str = "katex-html MathJax MathJax_Preview MathJax_CHTML MathJax_SVG MathJax_Display \
    MJX_Assistive_MathML btn-copy div-btn-copy input-output-copier";

/// An element that is still open.
struct Open {
    name: String,
    /// What follows its content.
    ending: &'static str,
    was_hidden: bool,
    has_lines: bool,
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    text: String,
    open: Vec<Open>,
    is_hidden: bool,
    /// How many open elements keep their line breaks.
    lines_depth: usize,
    has_english: bool,
}

pub fn blocks(html: &str) -> Vec<Block> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut reader = Reader { has_english: html.contains("lang-en"), ..Reader::default() };
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => reader.start(&tag),
            Token::EndTag(tag) => reader.end(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) if !reader.is_hidden => reader.text += &String::from_utf8_lossy(&text),
            _ => {}
        }
    }
    reader.end_block();
    reader.blocks
}

fn is_among(name: &str, list: &str) -> bool {
    list.split_whitespace().any(|known| known == name)
}

impl Reader {
    fn start(&mut self, tag: &StartTag<()>) {
        let name = String::from_utf8_lossy(&tag.name).into_owned();
        let attribute = |key: &[u8]| tag.attributes.get(key).map(|value| String::from_utf8_lossy(value).into_owned());
        let class = attribute(b"class").unwrap_or_default();
        let has_class = |list| class.split_whitespace().any(|class| is_among(class, list));
        let is_formula = attribute(b"type").is_some_and(|kind| kind.starts_with("math/tex")) || name == "annotation";
        let has_lines = name == "pre" || name == "blockquote";
        if (has_lines && self.lines_depth == 0) || is_among(&name, BLOCK_TAGS) || name == "br" {
            self.break_line(name == "br");
        }
        if name == "img" && has_class("tex-formula") && self.lines_depth == 0 && !self.is_hidden {
            self.text += PICTURE;
        }
        if is_among(&name, EMPTY_TAGS) || tag.self_closing {
            return;
        }
        if let Some((role, _)) = class.strip_prefix("language-").and_then(|rest| rest.split_once("put")) {
            self.blocks.push(Block::Text(format!("Sample {role}put")));
        }
        let was_hidden = self.is_hidden;
        let hides = is_among(&name, "script style button nav mrow") || has_class(HIDDEN_CLASSES);
        self.is_hidden |= (hides && !is_formula) || (self.has_english && has_class("lang-ja"));
        let (opening, ending) = match name.as_str() {
            _ if self.is_hidden => ("", ""),
            _ if is_formula || has_class("tex-span tex2jax_process") => ("$", "$"),
            "var" => ("$", "$"),
            "sub" => ("_{", "}"),
            "sup" => ("^{", "}"),
            _ if self.lines_depth == 0 && (is_among(&name, "code tt kbd samp") || has_class("tex-font-style-tt")) => {
                ("`", "`")
            }
            _ => ("", ""),
        };
        self.text += opening;
        self.lines_depth += usize::from(has_lines);
        self.open.push(Open { name, ending, was_hidden, has_lines });
    }

    fn end(&mut self, name: &str) {
        /// An end tag closes no more than so many elements that were left open.
        const MAX_UNCLOSED: usize = 64;
        let Some(unclosed) = self.open.iter().rev().take(MAX_UNCLOSED).position(|open| open.name == name) else {
            return;
        };
        for open in self.open.split_off(self.open.len() - 1 - unclosed).into_iter().rev() {
            self.text += open.ending;
            if open.has_lines && self.lines_depth == 1 {
                self.end_block();
            }
            self.lines_depth -= usize::from(open.has_lines);
            if is_among(&open.name, BLOCK_TAGS) {
                self.break_line(false);
            }
            self.is_hidden = open.was_hidden;
        }
    }

    fn break_line(&mut self, is_forced: bool) {
        match self.lines_depth {
            _ if self.is_hidden => {}
            0 => self.end_block(),
            _ if is_forced || !self.text.ends_with('\n') => self.text.push('\n'),
            _ => {}
        }
    }

    fn end_block(&mut self) {
        let text = std::mem::take(&mut self.text);
        if self.lines_depth > 0 {
            self.blocks.push(Block::Lines(text));
        } else if !text.trim().is_empty() {
            self.blocks.push(Block::Text(text.split_whitespace().collect::<Vec<_>>().join(" ")));
        }
    }
}
