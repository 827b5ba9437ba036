//! Luogu serves a problem as Markdown inside JSON, and the browser builds the page from that.

use percent_encoding::percent_decode_str;
use scraper::ElementRef;
use serde_json::Value;

use crate::page::heading::Heading;
use crate::page::html::{self, Markup, all, first, text_of};
use crate::page::markdown;
use crate::page::piece::{Piece, Problem};

/// Each section, with its key in today's pages and in older ones.
const SECTIONS: [(Heading, [&str; 2]); 5] = [
    (Heading::Legend, ["background", "background"]),
    (Heading::Legend, ["description", "description"]),
    (Heading::Input, ["formatI", "inputFormat"]),
    (Heading::Output, ["formatO", "outputFormat"]),
    (Heading::Notes, ["hint", "hint"]),
];

pub fn problems(page: ElementRef) -> Vec<Problem> {
    data(page).as_ref().and_then(from_data).or_else(|| as_shown(page)).into_iter().collect()
}

fn data(page: ElementRef) -> Option<Value> {
    let in_script = |script: ElementRef| {
        let text = script.text().next()?;
        if script.attr("id") == Some("lentille-context") {
            return serde_json::from_str::<Value>(text).ok()?.pointer("/data/problem").cloned();
        }
        let encoded = text.split_once("_feInjection")?.1.split('"').nth(1)?;
        let json: Vec<_> = percent_decode_str(encoded).collect();
        serde_json::from_slice::<Value>(&json).ok()?.pointer("/currentData/problem").cloned()
    };
    all(page, "script").into_iter().find_map(in_script)
}

fn from_data(problem: &Value) -> Option<Problem> {
    let content = problem.get("content").unwrap_or(problem);
    let mut pieces = Vec::new();
    for (heading, keys) in SECTIONS {
        if let Some(text) = keys.iter().find_map(|key| content[key].as_str()) {
            pieces.push(Piece::Heading(heading));
            pieces.extend(markdown::pieces(&text.replace("\r\n", "\n")).ok()?);
        }
    }
    for sample in problem["samples"].as_array().into_iter().flatten() {
        for (place, role) in [Heading::SampleInput, Heading::SampleOutput].into_iter().enumerate() {
            pieces
                .extend(sample[place].as_str().into_iter().flat_map(|text| [Piece::Heading(role), Piece::lines(text)]));
        }
    }
    // Each test has limits of its own.
    let limit = |key: &str, unit: &str| {
        let largest = problem["limits"][key].as_array()?.iter().filter_map(Value::as_u64).max()?;
        Some(format!("{key} limit: {largest} {unit}"))
    };
    let header = limit("time", "ms").into_iter().chain(limit("memory", "KB")).collect();
    let title =
        [&content["name"], &problem["title"]].into_iter().find_map(Value::as_str).unwrap_or_default().to_owned();
    Some(Problem { title, header, pieces }).filter(|problem| !problem.pieces.is_empty())
}

/// A page that was saved without its scripts.
fn as_shown(page: ElementRef) -> Option<Problem> {
    let body =
        first(page, ".io-sample")?.ancestors().filter_map(ElementRef::wrap).find(|it| first(*it, "h2").is_some())?;
    let header = all(page, ".stat > .field").into_iter().map(html::text).collect();
    Some(Problem { title: text_of(page, "h1, h2.title"), header, pieces: html::pieces(body, &Markup::default()) })
}
