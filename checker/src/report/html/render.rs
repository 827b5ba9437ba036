//! Fills a report into its template.

use anyhow::Result;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value, context};

use super::picture::Picture;
use crate::judging::Evidence;
use crate::report::page::{mebibytes, milliseconds};
use crate::report::{Report, Status};
use crate::text;

/// Every page starts with this, and is known by it later.
pub const OPENING: &str = "<!doctype html>\n<!-- duipai report, version ";

const TEMPLATES: [(&str, &str); 9] = [
    ("page", include_str!("templates/page.html")),
    ("style", include_str!("templates/style.css")),
    ("parts", include_str!("templates/parts.html")),
    ("chart", include_str!("templates/chart.html")),
    ("grid", include_str!("templates/grid.html")),
    ("stress", include_str!("templates/stress.html")),
    ("timing", include_str!("templates/timing.html")),
    ("rank", include_str!("templates/rank.html")),
    ("audit", include_str!("templates/audit.html")),
];

/// A report that has a page.
pub trait Html: Report {
    const COMMAND: &str;
    const TEMPLATE: &str;

    fn title(&self) -> String;

    /// What its template reads.
    fn view(&self) -> Value;
}

pub fn render<R: Html>(report: &R, status: Status) -> Result<String> {
    let mut environment = Environment::new();
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    // Escaping markup is not enough: control characters would vanish, or turn the text around.
    environment.set_formatter(|output, state, value| match value.as_str().filter(|_| !value.is_safe()) {
        Some(words) => minijinja::escape_formatter(output, state, &text::visible(words).into()),
        None => minijinja::escape_formatter(output, state, value),
    });
    environment.add_filter("ms", milliseconds);
    environment.add_filter("mib", mebibytes);
    environment.add_filter("number", |value: f64| ((value * 1000.0).round() / 1000.0).to_string());
    environment.add_filter("counted", |count: u64, noun: &str| text::counted(count, noun));
    environment.add_filter("points", text::points);
    environment.add_filter("unlike", unlike);
    for (name, source) in TEMPLATES {
        environment.add_template(name, source)?;
    }
    Ok(environment.get_template(R::TEMPLATE)?.render(context! {
        opening => Value::from_safe_string(OPENING.to_owned()),
        version => env!("CARGO_PKG_VERSION"),
        command => R::COMMAND,
        title => report.title(),
        status => status as u8,
        errors => report.errors(),
        ..report.view()
    })?)
}

/// Splits `text` in three: the words that it starts with as `other` does, its own, and those that both end in.
fn unlike(text: &str, other: &str) -> Vec<String> {
    let words = |text: &str| -> Vec<String> {
        let letters: Vec<_> = text.chars().collect();
        letters.chunk_by(|a, b| a.is_alphabetic() && b.is_alphabetic()).map(String::from_iter).collect()
    };
    let (ours, theirs) = (words(text), words(other));
    let start = ours.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
    let end = ours[start..].iter().rev().zip(theirs[start..].iter().rev()).take_while(|(a, b)| a == b).count();
    let end = ours.len() - end;
    vec![ours[..start].concat(), ours[start..end].concat(), ours[end..].concat()]
}

pub fn evidence(evidence: &Evidence) -> Value {
    let pictures: Vec<_> = evidence.figures.iter().filter_map(Picture::of).collect();
    context! { reason => evidence.reason, difference => evidence.difference, sections => evidence.sections(), pictures }
}

#[cfg(test)]
mod tests {
    use super::unlike;

    #[test]
    fn marks_only_what_differs() {
        assert_eq!(unlike("i <= 归n;", "i < 归n;"), ["i <", "=", " 归n;"]);
        assert_eq!(unlike("x = max(a)", "x = min(a)"), ["x = ", "max", "(a)"]);
        assert_eq!(unlike("11", "111"), ["11", "", ""]);
    }
}
