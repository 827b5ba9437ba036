//! Nowcoder, which sets its sections on the input and the output as `pre`.

use scraper::ElementRef;

use crate::page::heading::Heading;
use crate::page::html::{self, Markup, all, first, selector, text_of};
use crate::page::piece::{Piece, Problem};

pub fn problems(page: ElementRef) -> Vec<Problem> {
    let problem = |body| {
        let markup = Markup {
            prose: Some(selector("pre:not(.question-oi pre)")),
            headings: vec![(selector(".question-oi-hd"), Heading::Samples)],
            ..Markup::hiding(".code-copy-btn")
        };
        let mut pieces = html::pieces(body, &markup);
        // 说明 explains the sample above it, while 备注 has the bounds.
        for at in 1..pieces.len() {
            if pieces[at - 1] == Piece::Heading(Heading::Notes) && pieces[at].is_lines() {
                pieces[at - 1] = Piece::Heading(Heading::Explanation);
            }
        }
        let header = all(page, ".subject-item-wrap > span").into_iter().map(html::text).collect();
        Problem { title: text_of(page, ".terminal-topic-title, .question-title"), header, pieces }
    };
    first(page, ".subject-describe").map(problem).into_iter().collect()
}
