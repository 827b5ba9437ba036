//! The pieces of a web page.

mod formula;
mod tree;

use scraper::{ElementRef, Node, Selector};

use super::heading::Heading;
use super::piece::{Block, Piece, on_one_line};
use super::table::{Cell, MAX_CELL_BYTES, Table};
pub use tree::{all, first, has_class, parse, selector};

const BLOCK_TAGS: [&str; 22] = [
    "p",
    "div",
    "li",
    "ul",
    "ol",
    "section",
    "article",
    "main",
    "table",
    "tr",
    "td",
    "th",
    "dl",
    "dt",
    "dd",
    "hr",
    "center",
    "header",
    "figcaption",
    "caption",
    "details",
    "summary",
];
/// What is no part of the text, and what the author has struck out.
const HIDDEN_TAGS: [&str; 15] = [
    "head", "title", "script", "style", "button", "nav", "footer", "aside", "select", "textarea", "noscript", "svg",
    "del", "s", "strike",
];
const HIDDEN_CLASSES: [&str; 4] = ["btn-copy", "div-btn-copy", "input-output-copier", "tex-font-style-striked"];

/// What a site's own markup means. Each part is a selector.
#[derive(Default)]
pub struct Markup {
    pub hidden: Option<Selector>,
    /// The `pre` elements that hold ordinary paragraphs.
    pub prose: Option<Selector>,
    /// Elements that stand for a heading, whatever their text is.
    pub headings: Vec<(Selector, Heading)>,
}

impl Markup {
    pub fn hiding(hidden: &str) -> Self {
        Markup { hidden: Some(selector(hidden)), ..Markup::default() }
    }
}

pub fn pieces(root: ElementRef, markup: &Markup) -> Vec<Piece> {
    let mut reader = Reader::new(markup, formula::has_scripts(root));
    reader.children(root);
    reader.end_paragraph();
    reader.pieces
}

/// All that the element says, on one line.
pub fn text(element: ElementRef) -> String {
    let markup = Markup::hiding(".btn");
    on_one_line(&Reader::new(&markup, formula::has_scripts(element)).inner_text(element, Mode::Cell))
}

/// That of the first element that matches, or nothing.
pub fn text_of(root: ElementRef, selector: &str) -> String {
    first(root, selector).map(text).unwrap_or_default()
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Paragraphs,
    /// Paragraphs that end with each line of the source.
    Prose,
    /// Inside `pre`.
    Lines,
    /// Inside a cell, a title or a formula, which is kept in one piece.
    Cell,
}

struct Reader<'a> {
    markup: &'a Markup,
    has_formula_scripts: bool,
    pieces: Vec<Piece>,
    text: String,
    mode: Mode,
}

impl<'a> Reader<'a> {
    fn new(markup: &'a Markup, has_formula_scripts: bool) -> Self {
        Reader { markup, has_formula_scripts, pieces: Vec::new(), text: String::new(), mode: Mode::Paragraphs }
    }

    fn children(&mut self, parent: ElementRef) {
        for child in parent.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (Node::Text(text), _) if self.mode == Mode::Prose => {
                    for line in text.split_inclusive('\n') {
                        self.text += line;
                        if line.ends_with('\n') {
                            self.end_paragraph();
                        }
                    }
                }
                (Node::Text(text), _) if self.mode == Mode::Cell => self.text += &text.replace('\n', " "),
                (Node::Text(text), _) => self.text += text,
                (_, Some(element)) => self.element(element),
                _ => {}
            }
        }
    }

    fn element(&mut self, element: ElementRef) {
        let name = element.value().name();
        let matches = |selector: &Option<Selector>| selector.as_ref().is_some_and(|it| it.matches(&element));
        if let Some(source) = formula::rendered(element, self.has_formula_scripts) {
            return self.text += &source;
        }
        if HIDDEN_TAGS.contains(&name) || has_class(element, &HIDDEN_CLASSES) || matches(&self.markup.hidden) {
            return;
        }
        let is_in_paragraphs = matches!(self.mode, Mode::Paragraphs | Mode::Prose);
        if let Some((_, heading)) = self.markup.headings.iter().find(|(selector, _)| selector.matches(&element)) {
            return self.add(Some(Piece::Heading(*heading)));
        }
        match name {
            "br" => self.break_line(true),
            "sub" | "sup" => self.enclose(element, if name == "sub" { "_{" } else { "^{" }, "}"),
            _ if formula::is_source(element) => {
                let source = self.inner_text(element, Mode::Cell).replace('$', "");
                self.text += &format!("${}$", formula::without_marks(&source));
            }
            "pre" if is_in_paragraphs && matches(&self.markup.prose) => {
                let mode = std::mem::replace(&mut self.mode, Mode::Prose);
                self.block(element);
                self.mode = mode;
            }
            "pre" if is_in_paragraphs => self.lines(element),
            "blockquote" if is_in_paragraphs && !self.is_quoted_prose(element) => self.lines(element),
            "code" if is_in_paragraphs && self.is_sample(element) => self.lines(element),
            "table" if is_in_paragraphs && holds_data(element) => self.table(element),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" if is_in_paragraphs => {
                let title = self.inner_text(element, Mode::Cell);
                self.add(Piece::title(name.as_bytes()[1] - b'0', &title));
            }
            _ if self.mode != Mode::Lines && is_literal(element) => {
                let literal = self.inner_text(element, Mode::Cell).replace('`', "");
                self.text += &format!("`{literal}`");
            }
            "ul" | "ol" if is_in_paragraphs && !is_in_list(element) => {
                self.block(element);
                self.add(Some(Piece::Block(Block::ListEnd)));
            }
            _ if BLOCK_TAGS.contains(&name) || name == "blockquote" => self.block(element),
            _ => self.children(element),
        }
    }

    fn enclose(&mut self, element: ElementRef, opening: &str, closing: &str) {
        self.text += opening;
        self.children(element);
        self.text += closing;
    }

    fn inner_text(&mut self, element: ElementRef, mode: Mode) -> String {
        let outer = (std::mem::take(&mut self.text), std::mem::replace(&mut self.mode, mode));
        self.children(element);
        self.mode = outer.1;
        std::mem::replace(&mut self.text, outer.0)
    }

    fn block(&mut self, element: ElementRef) {
        self.break_line(false);
        self.children(element);
        self.break_line(false);
    }

    fn lines(&mut self, element: ElementRef) {
        // Outside `pre`, only `br` breaks a line.
        let text = match element.value().name() {
            "code" => self.inner_text(element, Mode::Cell).replace("\n ", "\n"),
            _ => self.inner_text(element, Mode::Lines),
        };
        // Hydro's Markdown has no headings above its samples, but fences named `input1`, `input1|2,3` and `output1`.
        let mut classes = element.child_elements().flat_map(|code| code.value().classes());
        let role = classes.find_map(|class| match class.trim_end_matches(|c: char| !c.is_alphabetic()) {
            "language-input" => Some(Heading::SampleInput),
            "language-output" => Some(Heading::SampleOutput),
            _ => None,
        });
        self.add(role.map(Piece::Heading));
        self.add(Some(Piece::lines(text)));
    }

    /// A quotation is either sentences, or a diagram of the input.
    fn is_quoted_prose(&self, quotation: ElementRef) -> bool {
        let start: String = quotation.text().take(50).flat_map(str::chars).take(200).collect();
        re!(r"[。，]|[a-z]{2} [a-z]{2,} [a-z]{2}").is_match(&start)
    }

    /// Whether it stands alone below "Input:" or "Output:".
    fn is_sample(&self, code: ElementRef) -> bool {
        use Heading::{Input, Output, SampleInput, SampleOutput};
        let is_below_heading =
            matches!(self.pieces.last(), Some(Piece::Heading(Input | Output | SampleInput | SampleOutput)));
        let has_text_after =
            code.next_sibling().and_then(|it| it.value().as_text()).is_some_and(|it| !it.trim().is_empty());
        is_below_heading && self.text.trim().is_empty() && !has_text_after
    }

    fn table(&mut self, table: ElementRef) {
        let mut cell = |cell: ElementRef| {
            let span = |name| cell.attr(name).and_then(|count| count.trim().parse().ok()).unwrap_or(1);
            Cell { text: self.inner_text(cell, Mode::Cell), rows: span("rowspan"), columns: span("colspan") }
        };
        let rows = table.descendent_elements().filter(|row| row.value().name() == "tr");
        let rows = rows.map(|row| row.child_elements().map(&mut cell).collect()).collect();
        self.add(Some(Piece::Table(Table::of(rows))));
    }

    fn break_line(&mut self, is_forced: bool) {
        match self.mode {
            Mode::Paragraphs | Mode::Prose => self.end_paragraph(),
            _ if is_forced || !self.text.is_empty() && !self.text.ends_with('\n') => self.text.push('\n'),
            _ => {}
        }
    }

    fn end_paragraph(&mut self) {
        self.pieces.extend(Piece::paragraph(&std::mem::take(&mut self.text)));
    }

    fn add(&mut self, piece: Option<Piece>) {
        self.end_paragraph();
        self.pieces.extend(piece);
    }
}

fn is_literal(element: ElementRef) -> bool {
    matches!(element.value().name(), "code" | "tt" | "kbd" | "samp")
        || has_class(element, &["tex-font-style-tt", "ttfamily"])
}

/// Older sites lay out the whole page with tables.
fn holds_data(table: ElementRef) -> bool {
    let lays_out = |element: ElementRef| match element.value().name() {
        "table" | "pre" | "h1" | "h2" | "h3" | "h4" => true,
        "td" => {
            element.children().filter_map(|it| it.value().as_text()).map(|it| it.len()).sum::<usize>() > MAX_CELL_BYTES
        }
        "div" | "p" => element.next_siblings().filter_map(ElementRef::wrap).nth(1).is_some(),
        _ => false,
    };
    !table.descendent_elements().skip(1).any(lays_out)
}

fn is_in_list(element: ElementRef) -> bool {
    element.ancestors().filter_map(ElementRef::wrap).any(|outer| outer.value().name() == "li")
}
