//! What every format packs from, and what it packs into.

use anyhow::{Result, ensure};

use super::statement;
use crate::judging::Judge;
use crate::package::contents::Contents;
use crate::package::remarks::{Remarks, first_few};
use crate::problem::Problem;
use crate::problem::manifest::Override;
use crate::problem::stored::Origin;
use crate::trial::suite::Test;

pub struct Packer<'a> {
    pub judge: &'a Judge<'a>,
    pub problem: &'a Problem,
    pub tests: &'a [Test],
    pub contents: Contents,
    pub remarks: Remarks,
}

impl<'a> Packer<'a> {
    pub fn add_test(&mut self, stem: &str, answer_extension: &str, test: &Test) {
        self.contents.add(format!("{stem}.in"), test.input.clone());
        self.contents.add(format!("{stem}.{answer_extension}"), test.answer.clone());
    }

    pub fn samples(&self) -> Vec<&'a Test> {
        self.tests.iter().filter(|test| test.origin == Origin::Sample).collect()
    }

    /// The tests of a group, or those of none.
    pub fn tests_of_group(&self, group: Option<usize>) -> Vec<&'a Test> {
        let belongs = |test: &&Test| group.map_or(test.groups.is_empty(), |group| test.groups.contains(&group));
        self.tests.iter().filter(belongs).collect()
    }

    pub fn limits_in_words(&self) -> String {
        format!("{} s and {} MiB", self.problem.manifest.time_limit, self.problem.manifest.memory_limit)
    }

    /// For those of `parts` that the problem has: an error if verdicts depend on them, and otherwise a remark.
    pub fn leave_out(&mut self, judge: &str, parts: &[Part]) -> Result<()> {
        let manifest = &self.problem.manifest;
        let mut harmless = Vec::new();
        for part in parts {
            match part {
                Part::Interactor => {
                    ensure!(manifest.interactor.is_none(), "{judge} cannot judge an interactive problem")
                }
                Part::Grader => ensure!(
                    manifest.grader.is_empty(),
                    "{judge} has no place for a grader, so every solution would fail there; Kattis and Hydro take one"
                ),
                Part::FileIo => ensure!(
                    manifest.file_io.is_none(),
                    "{judge} gives solutions only the standard streams, so those that open files would fail there; \
                    remove `file_io`, and make the solutions and the statement use the streams"
                ),
                Part::Overrides => {
                    for rules in &manifest.overrides {
                        self.leave_out_override(judge, rules)?;
                    }
                }
                Part::Groups if manifest.has_points() => self
                    .remarks
                    .left_out(format!("{judge} has no place for the groups, so it gives no points for them")),
                Part::Groups if !manifest.groups.is_empty() => harmless.push("the groups"),
                Part::Statement if !statement::all(self.problem)?.is_empty() => harmless.push("the statement"),
                Part::Solutions if !manifest.solutions.is_empty() => harmless.push("the solutions"),
                Part::Validator if manifest.input.is_some() || !manifest.validator.is_empty() => {
                    harmless.push("the validator")
                }
                _ => {}
            }
        }
        if !harmless.is_empty() {
            self.remarks.note(format!("{judge} has no place for {}", harmless.join(", ")));
        }
        Ok(())
    }

    /// The tests have been validated, so only rules for judging them matter.
    pub fn leave_out_override(&self, judge: &str, rules: &Override) -> Result<()> {
        ensure!(
            !rules.judges(),
            "{judge} cannot say the [[overrides]] of {}, and would judge those tests as it does the others",
            first_few(&rules.tests)
        );
        Ok(())
    }
}

/// A part of a problem that some judges have no place for.
pub enum Part {
    Statement,
    Groups,
    Solutions,
    Validator,
    Interactor,
    Grader,
    FileIo,
    Overrides,
}
