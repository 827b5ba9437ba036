//! Full Polygon packages, as problem.xml describes them.

mod programs;
mod statements;
mod testset;
mod xml;

use anyhow::{Context, Result, ensure};
use roxmltree::Document;

use super::draft::Draft;
use crate::package::contents::Contents;
use xml::{depth_of, elements};

pub const DESCRIPTOR: &str = "problem.xml";

/// Returns the format's name.
pub fn read(package: Contents, draft: &mut Draft) -> Result<String> {
    const MAX_DEPTH: usize = 64;
    let text = package.text(DESCRIPTOR)?.unwrap_or_default();
    ensure!(depth_of(&text) <= MAX_DEPTH, "{DESCRIPTOR} is nested over {MAX_DEPTH} deep");
    let document = Document::parse(text.trim_start()).with_context(|| format!("cannot read {DESCRIPTOR}"))?;
    let root = document.root_element();
    let judging = *elements(root, "judging").first().with_context(|| format!("{DESCRIPTOR} has no <judging>"))?;
    let runs = judging.attribute("run-count").unwrap_or("1");
    ensure!(runs == "1", "it is a multi-pass problem (run-count is {runs}), and duipai runs a solution once a test");

    let file = |key| judging.attribute(key).filter(|name| !name.is_empty());
    draft.manifest.set_file_io(file("input-file"), file("output-file"));
    statements::read(root, &package, draft)?;
    programs::read(root, &package, draft)?;
    testset::read(judging, &package, draft)?;
    Ok("polygon".to_owned())
}
