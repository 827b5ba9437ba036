//! Kattis, whose limits stand in a panel after the samples.

use scraper::ElementRef;

use crate::page::html::{self, Markup, all, first, text_of};
use crate::page::piece::Problem;

pub fn problems(page: ElementRef) -> Vec<Problem> {
    let problem = |body| Problem {
        title: text_of(page, "h1"),
        header: all(page, ".problem-sidebar, .metadata-grid, .metadata_list").into_iter().map(html::text).collect(),
        pieces: html::pieces(body, &Markup::hiding(".illustration, .copy-button")),
    };
    first(page, ".problembody").map(problem).into_iter().collect()
}
