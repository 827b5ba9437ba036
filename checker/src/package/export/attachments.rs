//! The pictures and other files that a statement refers to.

use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};

use super::names::flat_name;
use super::statement::Body;
use crate::blob::Blob;
use crate::files;
use crate::package::contents::{Contents, PICTURE_EXTENSIONS};
use crate::package::remarks::Remarks;
use crate::problem::Problem;
use crate::warning::WarningKind;

/// The files in the problem's folder that a statement names, under their own paths.
pub fn of(problem: &Problem, body: &Body) -> Result<Contents> {
    let linked: Vec<_> = match body {
        Body::Markdown(text) => links(text).into_iter().map(|link| link.path).collect(),
        Body::Latex(_) | Body::Pdf(_) => Vec::new(),
    };
    let mut contents = Contents::default();
    for file in files::list(&problem.folder)? {
        let (name, stem) = (file.to_string_lossy().into_owned(), format!("{{{}}}", file.with_extension("").display()));
        let is_named = match body {
            Body::Latex(text) => text.contains(&name) || text.contains(&stem),
            Body::Markdown(_) | Body::Pdf(_) => linked.contains(&name),
        };
        if is_named && (is_picture(&file) || files::extension(&file) == "tex") {
            contents.add(name, Blob::of_file(&problem.folder.join(&file))?);
        }
    }
    Ok(contents)
}

/// For a judge that keeps the files in one folder. Each link becomes `prefix` and a name that the judge takes.
pub fn flattened(problem: &Problem, remarks: &mut Remarks, markdown: &str, prefix: &str) -> Result<(String, Contents)> {
    let files = of(problem, &Body::Markdown(markdown.to_owned()))?;
    let mut text = markdown.to_owned();
    for Link { range, path } in links(markdown).into_iter().rev() {
        if files.has(&path) {
            text.replace_range(range, &format!("{prefix}{}", flat_name(&path)));
        } else if is_picture(Path::new(&path)) && !path.contains("://") {
            let message = format!("a statement shows {path}, which is not in the problem's folder");
            remarks.warn(WarningKind::Missing, message);
        }
    }
    Ok((text, Contents(files.0.into_iter().map(|(path, file)| (flat_name(&path), file)).collect())))
}

fn is_picture(path: &Path) -> bool {
    PICTURE_EXTENSIONS.contains(&files::extension(path).as_str())
}

struct Link {
    /// Where the target is written.
    range: Range<usize>,
    path: String,
}

/// In order: inline links, links by reference, and the `src` of HTML.
fn links(markdown: &str) -> Vec<Link> {
    let target_after = |from: usize, end: usize, target: &str| {
        let start = from + markdown[from..end].find(target)?;
        Some(start..start + target.len())
    };
    let parser = Parser::new_ext(markdown, Options::ENABLE_MATH | Options::ENABLE_TABLES);
    let mut ranges = Vec::new();
    for (_, definition) in parser.reference_definitions().iter() {
        let Range { start, end } = definition.span;
        ranges.extend(markdown[start..end].find("]:").and_then(|at| target_after(start + at, end, &definition.dest)));
    }
    for (event, Range { start, end }) in parser.into_offset_iter() {
        let written = &markdown[start..end];
        match event {
            Event::Start(
                Tag::Image { link_type: LinkType::Inline, dest_url, .. }
                | Tag::Link { link_type: LinkType::Inline, dest_url, .. },
            ) => ranges.extend(written.rfind("](").and_then(|at| target_after(start + at, end, &dest_url))),
            Event::Html(_) | Event::InlineHtml(_) => {
                for (at, key) in written.match_indices("src=") {
                    let value = written[at + key.len()..].split(['"', '\'']).nth(1);
                    ranges.extend(value.and_then(|value| target_after(start + at + key.len(), end, value)));
                }
            }
            _ => {}
        }
    }
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|later, earlier| later.start < earlier.end);
    let link = |range: Range<usize>| {
        let path = percent_decode_str(markdown[range.clone()].trim_start_matches("./")).decode_utf8_lossy();
        Link { path: path.into_owned(), range }
    };
    ranges.into_iter().map(link).collect()
}
