//! AtCoder: a task's page, or the page that prints all the tasks.

use scraper::ElementRef;

use crate::page::html::{self, Markup, all, first};
use crate::page::piece::Problem;

pub fn problems(page: ElementRef) -> Vec<Problem> {
    let markup = Markup::hiding(".btn");
    let problem = |statement: ElementRef| {
        // The title and the limits stand just before the statement.
        let above: Vec<_> = statement
            .prev_siblings()
            .filter_map(ElementRef::wrap)
            .take_while(|it| it.value().name() != "div")
            .collect();
        let title = above.iter().find(|it| html::has_class(**it, &["h2"]));
        Problem {
            title: title.copied().map(html::text).unwrap_or_default(),
            header: above.into_iter().filter(|it| it.value().name() == "p").map(html::text).collect(),
            pieces: html::pieces(first(statement, ".lang-en").unwrap_or(statement), &markup),
        }
    };
    all(page, "#task-statement").into_iter().map(problem).collect()
}
