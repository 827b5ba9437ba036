//! Typesets statements, with their limits, samples and subtasks.

mod booklet;
mod engine;
mod samples;
mod sheet;
mod subtasks;
mod words;

use anyhow::Result;

pub use booklet::Booklet;
pub use engine::{Engine, is_typeset_here};
pub use samples::Sample;

use super::packer::Packer;
use super::statement::{self, Body};
use crate::blob::Blob;
use crate::process;

/// For a package that can do without: one language, or all. The remarks say why if there is none.
pub(super) fn of_package(packer: &mut Packer, language: Option<&str>) -> Result<Option<Blob>> {
    let statements = statement::all(packer.problem)?;
    let wanted = statements.iter().filter(|it| language.is_none_or(|language| it.language == language));
    let own_pdf = wanted.clone().find_map(|it| if let Body::Pdf(pdf) = &it.body { Some(pdf) } else { None });
    // One that duipai typeset earlier may be older than its source.
    if own_pdf.is_some_and(|pdf| !is_typeset_here(pdf)) || wanted.count() == 0 {
        return Ok(own_pdf.cloned());
    }
    let engine = match Engine::find() {
        Ok(engine) => engine,
        Err(advice) => {
            packer.remarks.note(format!("the statement is not typeset, because {advice}"));
            return Ok(own_pdf.cloned());
        }
    };
    let samples: Vec<_> = packer.samples().into_iter().map(Sample::from).collect();
    let has_several = statements.iter().any(|it| it.language != statements[0].language);
    let mut booklet = Booklet::default();
    let added = booklet.add(packer.problem, None, &samples, language.filter(|_| has_several), &mut packer.remarks);
    let pdf = added.and_then(|()| engine.typeset(packer.judge.harness, &booklet, &mut packer.remarks));
    process::check_interrupt()?;
    Ok(pdf.inspect_err(|error| packer.remarks.left_out(format!("the statement is not typeset: {error:#}"))).ok())
}
