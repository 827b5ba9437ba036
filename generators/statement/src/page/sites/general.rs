//! Any other page, which is read by its headings alone.

use scraper::ElementRef;

use crate::page::contest;
use crate::page::html::{self, Markup, first};
use crate::page::piece::Problem;

pub fn problems(page: ElementRef) -> Vec<Problem> {
    let mut hidden = "#footer, .footer, .navbar, .sidebar, #sidebar, #comments, [role=navigation]".to_owned();
    if first(page, ".lang-en").is_some() {
        hidden += ", .lang-ja";
    }
    contest::split(html::pieces(page, &Markup::hiding(&hidden)))
}
