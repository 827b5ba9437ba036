//! QDUOJ: numbered tests, and a checker that gets no answers.

use anyhow::{Result, ensure};

use super::adapter::{Caller, Role};
use super::packer::{Packer, Part};
use crate::blob::Blob;
use crate::compare::{Comparison, Mode};
use crate::judging::Helper;
use crate::problem::manifest::{STDIN, STDOUT};
use crate::process::{Runner, Start};
use crate::trial::suite::Test;

const JUDGE: &str = "QDUOJ";

pub fn pack(packer: &mut Packer) -> Result<()> {
    let manifest = &packer.problem.manifest;
    packer.leave_out(JUDGE, &[Part::Grader])?;
    for (number, test) in (1..).zip(packer.tests) {
        packer.add_test(&format!("{number}"), "out", test);
    }
    packer.remarks.note(format!("on the site, set the limits: {}", packer.limits_in_words()));
    if let Some(names) = &packer.judge.file_io {
        ensure!(
            names.input != STDIN && names.output != STDOUT,
            "{JUDGE} offers the two standard streams or two files, but not one of each; change `file_io`"
        );
        packer.remarks.note(format!("on the site, choose File IO: {}, {}", names.input, names.output));
    }
    let parts = [Part::Statement, Part::Groups, Part::Solutions, Part::Validator, Part::Interactor, Part::Overrides];
    packer.leave_out(JUDGE, &parts)?;
    let Some((listed, checker)) = manifest.checker.as_ref().zip(packer.judge.checker.as_ref()) else {
        return compare_bytes(packer);
    };
    packer.refuse_lost_points(JUDGE)?;
    let path = listed.path.display();
    ensure!(!needs_answers(packer, checker)?, "the checker {path} needs the answers, and {JUDGE} gives a checker none");
    let source = packer.single_file_helper(JUDGE, Role::Checker, listed, Caller::Qduoj)?;
    packer.contents.add("spj.cpp", source);
    packer.remarks.note(
        "on the site, turn on Special Judge and paste spj.cpp. QDUOJ gives it no answers: \
        it judged the tests' outputs alike without them, but make sure that it never needs one",
    );
    Ok(())
}

/// QDUOJ has one comparison, and no checker can stand in for another without the answers.
fn compare_bytes(packer: &mut Packer) -> Result<()> {
    let Comparison { mode, ignore_case, abs_tolerance, rel_tolerance } = packer.judge.comparison;
    ensure!(
        !ignore_case && abs_tolerance.is_none() && rel_tolerance.is_none(),
        "{JUDGE} compares bytes, so it would reject what the tolerance or `ignore_case` accepts; \
        write a checker that needs no answers"
    );
    if mode != Mode::Exact {
        packer.remarks.left_out(
            "the freedom in spacing: QDUOJ compares bytes, so tell contestants that a blank at the end of a line is wrong",
        );
    }
    Ok(())
}

/// Whether an empty answer changes the checker's mind about a right output, or about another test's.
fn needs_answers(packer: &Packer, checker: &Helper) -> Result<bool> {
    let pairs: Vec<_> = packer.tests.iter().zip(packer.tests.iter().cycle().skip(1)).collect();
    let differs = |runner: &mut Runner, (test, other): &(&Test, &Test)| {
        let mut accepts = |output: &Blob, answer: &Blob| {
            let opinion = checker.check(runner, &test.input, output, Some(answer), Start::Cold);
            opinion.ok().map(|opinion| opinion.is_ok())
        };
        let none = Blob::default();
        let keeps_right = accepts(&test.answer, &none) == Some(true);
        Ok(!keeps_right || accepts(&other.answer, &none) != accepts(&other.answer, &test.answer))
    };
    Ok(packer.judge.harness.map("trying the checker", &pairs, differs)?.contains(&true))
}
