//! Full Polygon packages, as problem.xml describes them.

mod programs;
mod statements;
mod testset;

use anyhow::{Context, Result, ensure};
use roxmltree::{Document, Node};

use super::draft::Draft;
use crate::package::contents::Contents;

pub const DESCRIPTOR: &str = "problem.xml";

/// Returns the format's name.
pub fn read(package: Contents, draft: &mut Draft) -> Result<String> {
    const MOST_DEPTH: usize = 64;
    let text = package.text(DESCRIPTOR)?.unwrap_or_default();
    ensure!(depth_of(&text) <= MOST_DEPTH, "{DESCRIPTOR} is nested over {MOST_DEPTH} deep");
    let document = Document::parse(text.trim_start()).with_context(|| format!("cannot read {DESCRIPTOR}"))?;
    let root = document.root_element();
    let judging = *all(root, "judging").first().with_context(|| format!("{DESCRIPTOR} has no <judging>"))?;
    let runs = judging.attribute("run-count").unwrap_or("1");
    ensure!(runs == "1", "it is a multi-pass problem (run-count is {runs}), and duipai runs a solution once a test");

    let file = |key, standard| judging.attribute(key).filter(|name| !name.is_empty() && *name != standard);
    match (file("input-file", "stdin"), file("output-file", "stdout")) {
        (None, None) => {}
        (Some(input), Some(output))
            if input.strip_suffix(".in").is_some_and(|stem| output == format!("{stem}.out")) =>
        {
            draft.manifest.file_io = input.strip_suffix(".in").map(str::to_owned)
        }
        (input, output) => draft.remarks.left_out(format!(
            "solutions read {} and write {}, but duipai offers only the standard streams or NAME.in and NAME.out",
            input.unwrap_or("stdin"),
            output.unwrap_or("stdout"),
        )),
    }
    statements::read(root, &package, draft)?;
    programs::read(root, &package, draft)?;
    testset::read(judging, &package, draft)?;
    Ok("polygon".to_owned())
}

/// Roughly, and ahead of the parser, whose own recursion has no limit.
fn depth_of(xml: &str) -> usize {
    let (mut depth, mut deepest) = (0usize, 0);
    for tag in xml.split('<').skip(1).filter(|tag| !tag.starts_with(['?', '!'])) {
        let is_empty = tag.trim_end().ends_with("/>");
        depth = if tag.starts_with('/') { depth.saturating_sub(1) } else { depth + usize::from(!is_empty) };
        deepest = deepest.max(depth);
    }
    deepest
}

/// The elements at a path such as `tests/test`.
fn all<'a>(node: Node<'a, 'a>, path: &str) -> Vec<Node<'a, 'a>> {
    path.split('/').fold(vec![node], |nodes, name| {
        nodes.iter().flat_map(Node::children).filter(|child| child.has_tag_name(name)).collect()
    })
}
