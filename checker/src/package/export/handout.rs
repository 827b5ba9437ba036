//! What contestants get: the statement, the samples, and the files in the problem's `handout` folder.

use anyhow::Result;

use super::packer::Packer;
use super::pdf;
use crate::files;
use crate::package::contents::Entry;
use crate::trial::suite::Test;
use crate::warning::WarningKind;

const FOLDER: &str = "handout";

pub fn pack(packer: &mut Packer) -> Result<()> {
    let problem = packer.problem;
    if let Some(pdf) = pdf::of_package(packer, None)? {
        packer.contents.add("statement.pdf", pdf);
    }
    for sample in samples(packer) {
        packer.add_test(&sample.name, "ans", sample);
    }
    let folder = problem.folder.join(FOLDER);
    if folder.is_dir() {
        for file in files::list(&folder)? {
            packer.contents.0.insert(file.to_string_lossy().into_owned(), Entry::of_file(&folder.join(file))?);
        }
    } else if problem.has_grader() {
        let message = format!(
            "the judge's grader is not handed out; put a stub, its header and a sample grader in {}",
            files::shown(&folder)
        );
        packer.remarks.warn(WarningKind::Missing, message);
    }
    if packer.contents.0.is_empty() {
        packer.remarks.warn(WarningKind::Missing, "there is nothing to hand out: no statement and no sample".into());
    }
    Ok(())
}

/// The input of an interactive test is the interactor's secret.
pub fn samples<'a>(packer: &Packer<'a>) -> Vec<&'a Test> {
    if packer.problem.manifest.interactor.is_some() { Vec::new() } else { packer.samples() }
}
