//! CSES.

use scraper::ElementRef;

use crate::page::html::{self, Markup, first, text_of};
use crate::page::piece::Problem;

pub fn problems(page: ElementRef) -> Vec<Problem> {
    let problem = |limits: ElementRef| {
        let body = limits.parent().and_then(ElementRef::wrap)?;
        let pieces = html::pieces(body, &Markup::hiding(".task-constraints"));
        Some(Problem { title: text_of(page, ".title-block h1"), header: vec![html::text(limits)], pieces })
    };
    first(page, "ul.task-constraints").and_then(problem).into_iter().collect()
}
