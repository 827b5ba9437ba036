//! Parses a page within limits, and finds its elements.

use html5ever::tendril::TendrilSink;
use scraper::{ElementRef, Html, HtmlTreeSink, Selector};

use crate::error::{Error, require_within};

/// As in browsers. Each tag takes the parser time in proportion to its depth.
const MAX_DEPTH: usize = 512;
const MAX_NODES: usize = 1_000_000;
/// The limits are checked after every so many tags, which keeps a page from going far past them.
const TAGS_A_STEP: usize = 64;

pub fn parse(page: &str) -> Result<Html, Error> {
    let mut parser = html5ever::parse_document(HtmlTreeSink::new(Html::new_document()), Default::default());
    let ends = page.match_indices('<').map(|(at, _)| at).step_by(TAGS_A_STEP).chain([page.len()]);
    let mut start = 0;
    for end in ends {
        parser.process(page[start..end].into());
        start = end;
        let html = parser.tokenizer.sink.sink.0.borrow();
        let depth = html.tree.nodes().next_back().map_or(0, |newest| newest.ancestors().count());
        require_within(depth, MAX_DEPTH, "the nesting of its elements", "levels")?;
        require_within(html.tree.nodes().len(), MAX_NODES, "the page", "elements and texts")?;
    }
    Ok(parser.finish())
}

pub fn selector(text: &str) -> Selector {
    Selector::parse(text).expect("the selector is valid")
}

pub fn first<'a>(root: ElementRef<'a>, text: &str) -> Option<ElementRef<'a>> {
    root.select(&selector(text)).next()
}

/// Those that match, and are not inside another that does.
pub fn all<'a>(root: ElementRef<'a>, text: &str) -> Vec<ElementRef<'a>> {
    let (selector, mut found) = (selector(text), Vec::new());
    let mut due = vec![root];
    while let Some(element) = due.pop() {
        match selector.matches(&element) {
            true => found.push(element),
            false => due.extend(element.children().rev().filter_map(ElementRef::wrap)),
        }
    }
    found
}

pub fn has_class(element: ElementRef, classes: &[&str]) -> bool {
    element.value().classes().any(|class| classes.contains(&class))
}
