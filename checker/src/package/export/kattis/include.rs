//! The folder include/: the graders, which the judge copies into each submission of their language.

use std::path::PathBuf;

use anyhow::Result;

use crate::package::contents::Contents;
use crate::package::export::packer::Packer;
use crate::package::original;
use crate::program::{Grader, GraderLanguage};

const PYTHON_ENTRY: &str = "__main__.py";

/// Returns the paths of the graders as they were, which an import takes back.
pub fn pack(packer: &mut Packer) -> Result<Vec<PathBuf>> {
    let mut originals = Vec::new();
    for grader in packer.graders()? {
        let mut contents = packer.files_for_judge(&grader)?;
        let code = match grader.language {
            GraderLanguage::C => "c",
            GraderLanguage::Cpp => "cpp",
            GraderLanguage::Java => "java",
            GraderLanguage::Python => {
                add_python_entry(&grader, &mut contents)?;
                "python3"
            }
        };
        packer.contents.add_folder(&format!("include/{code}"), contents);
        let kept = format!("{}/grader", original::FOLDER);
        packer.contents.add_folder(&kept, packer.files_of(&grader)?);
        originals.extend(grader.files().map(|file| PathBuf::from(format!("{kept}/{}", file.name))));
    }
    Ok(originals)
}

/// A submission may have any name, and the judge starts `__main__.py`.
fn add_python_entry(grader: &Grader, contents: &mut Contents) -> Result<()> {
    const GRADER: &str = "duipai_grader.py";
    let Some(module) = grader.solution_module()? else { return Ok(()) };
    let entry = contents.0.remove(&grader.sources[0].name);
    contents.0.extend(entry.map(|entry| (GRADER.to_owned(), entry)));
    let own: Vec<_> = contents.0.keys().map(String::as_str).chain([PYTHON_ENTRY]).collect();
    let text = include_str!("start_grader.py.in")
        .replace("@GRADER@", GRADER)
        .replace("@MODULE@", &serde_json::to_string(&module)?)
        .replace("@OWN_FILES@", &serde_json::to_string(&own)?);
    contents.add(PYTHON_ENTRY, text);
    Ok(())
}
