//! UOJ, and the judges that run its software. UOJ's own limits are in the text, and the others' in badges.

use scraper::ElementRef;

use crate::page::html::{self, Markup, all, first, text_of};
use crate::page::piece::Problem;

pub fn problems(page: ElementRef) -> Vec<Problem> {
    let problem = |body| Problem {
        title: text_of(page, ".page-header"),
        header: all(page, ".uoj-content .badge").into_iter().map(html::text).collect(),
        pieces: html::pieces(body, &Markup::default()),
    };
    first(page, "#tab-statement article, article.uoj-article").map(problem).into_iter().collect()
}
