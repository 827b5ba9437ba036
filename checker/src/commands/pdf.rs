//! `duipai pdf`: typesets a problem's statement, or a contest's booklet.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use crate::files;
use crate::harness::Harness;
use crate::judging::Judge;
use crate::own_file::OwnFile;
use crate::package::Remarks;
use crate::package::export::pdf::{self, Booklet, Engine, Sample};
use crate::problem::Problem;
use crate::problem::contest::{self, Contest};
use crate::problem::stored::{Origin, StoredTest};
use crate::tidy;
use crate::trial::suite::{Mode, Suite};

#[derive(Serialize)]
pub struct Typeset {
    pub path: String,
    pub problems: Vec<String>,
    pub languages: Vec<String>,
    pub engine: String,
    #[serde(flatten)]
    pub remarks: Remarks,
}

pub fn run(harness: &Harness, contest: &Contest, language: Option<&str>, out: &Path) -> Result<Typeset> {
    let file = OwnFile::claim(out, "statement", pdf::is_typeset_here)?;
    let engine = Engine::find()?;
    let mut remarks = Remarks { warnings: contest.warnings.clone(), ..Remarks::default() };
    let mut booklet = Booklet::default();
    for (index, problem) in contest.problems.iter().enumerate() {
        let label = (!contest.is_lone_problem).then(|| contest::label(index));
        booklet.add(problem, label.as_deref(), &samples(harness, problem)?, language, &mut remarks)?;
    }
    if !contest.is_lone_problem {
        booklet.add_cover(contest);
    }
    file.write(&engine.typeset(harness, &booklet, &mut remarks)?)?;
    Ok(Typeset {
        path: files::shown(out),
        problems: contest.problems.iter().map(|problem| problem.name.clone()).collect(),
        languages: booklet.languages(),
        engine: engine.name(),
        remarks,
    })
}

/// No program is built unless a sample's answer is left to the reference.
fn samples(harness: &Harness, problem: &Problem) -> Result<Vec<Sample>> {
    let mut stored = problem.stored_tests()?;
    stored.retain(|test| test.origin == Origin::Sample && problem.manifest.interactor.is_none());
    stored.sort_by(|a, b| natord::compare(&a.name, &b.name));
    let read = |test: &StoredTest| {
        let (input, answer) = (tidy::read_test_file(&test.input), tidy::read_test_file(test.answer.as_ref()?));
        Some(input.and_then(|input| Ok(Sample { input, answer: answer? })))
    };
    if let Some(samples) = stored.iter().map(read).collect() {
        return samples;
    }
    let suite = Suite::load(&Judge::new(harness, problem)?, problem, Mode::Reuse)?;
    Ok(suite.tests.iter().filter(|test| test.origin == Origin::Sample).map(Sample::from).collect())
}
