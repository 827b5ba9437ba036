//! Hydro, which marks its limits and the name of its files with icons.

use scraper::ElementRef;

use crate::page::html::{self, Markup, first, text_of};
use crate::page::piece::Problem;

pub fn problems(page: ElementRef) -> Vec<Problem> {
    let problem = |body| {
        let limits = [
            ("Time limit", ".problem__tag-item.icon-stopwatch"),
            ("Memory limit", ".problem__tag-item.icon-comparison"),
        ];
        let mut header: Vec<_> = limits.map(|(label, tag)| format!("{label}: {}", text_of(page, tag))).into();
        let tags = text_of(page, ".problem__tags");
        if let Some(found) = re!(r"(?:文件 ?IO|File ?IO) ?[:：] ?([\w-]+)").captures(&tags) {
            header.extend([format!("Input file: {}.in", &found[1]), format!("Output file: {}.out", &found[1])]);
        }
        header.push(format!("Tags: {tags}"));
        // In a browser, each sample gains a heading and a button, beside the name of its fence.
        let pieces = html::pieces(body, &Markup::hiding(".section__header, .toolbar, .sample > h2"));
        Problem { title: text_of(page, ".section__title"), header, pieces }
    };
    let body = first(page, "[data-fragment-id=problem-description]").or_else(|| first(page, ".problem-content .typo"));
    body.map(problem).into_iter().collect()
}
