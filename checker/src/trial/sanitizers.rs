//! Runs a program under the sanitizers, and reads what they report.

use std::ops::ControlFlow;

use anyhow::Result;

use super::finding::Finding;
use super::in_order::{Workers, run_in_order};
use super::pair::Trial;
use crate::inputs::Case;
use crate::judging::{Attempt, Expect, Judge, RunOptions};
use crate::process::Runner;
use crate::program::Program;
use crate::text;
use crate::verdict::Verdict;

/// What UBSan says of an access to memory that is not the program's.
const STRAY_ACCESS_MARKS: [&str; 3] = ["out of bounds", "insufficient space", "null pointer of type"];
/// AddressSanitizer also reports these, which its own larger frames and its allocator cause.
const HARMLESS_REPORTS: [&str; 3] = ["stack-overflow", "out-of-memory", "out of memory"];
/// GCC and Clang define this, as C++20 does.
const DEFINED_SHIFT: &str = "left shift of negative value";
const LONG_OVERFLOW: &str = "cannot be represented in type 'long";
const OTHER_ANSWER: &str = "this build gives another answer; look for a variable that is used before it is set";

pub struct Fault {
    /// What went wrong, after the line of the source at which it did.
    pub report: String,
    /// It touched memory that is not its own. Otherwise it is a fault of arithmetic, such as an overflow.
    pub is_stray_access: bool,
}

impl Fault {
    /// The first stray access of a sanitized run, or else its first fault.
    pub fn of(attempt: &Attempt, program: &Program) -> Option<Self> {
        let stderr = String::from_utf8_lossy(&attempt.outcome.stderr);
        let lines: Vec<_> = stderr.lines().collect();
        let is_meant = |line: &str| {
            line.contains(LONG_OVERFLOW)
                && program.place_in(&[line]).is_some_and(|(it, _)| is_modular_product(&it.code()))
        };
        let reports = lines.iter().enumerate().filter(|(_, line)| !is_meant(line));
        let faults = reports.filter_map(|(number, line)| Some((number, fault_in(line)?)));
        let (number, (words, is_stray_access)) = faults.min_by_key(|(_, (_, is_stray_access))| !is_stray_access)?;

        // A sanitizer names the place in or below its report, and Rust above it.
        let place =
            program.place_in(&lines[number..]).or_else(|| program.place_in(&lines[number.checked_sub(1)?..number]));
        let place = place.map(|(place, _)| format!("{place}: ")).unwrap_or_default();
        Some(Self { report: text::first_lines(format!("{place}{words}").as_bytes(), 1), is_stray_access })
    }
}

impl Trial<'_> {
    /// What the `sanitized` build of the reference reports on this case, or that it gives another answer.
    pub fn fault_of_reference(&self, runner: &mut Runner, sanitized: &Program, case: &Case) -> Result<Option<Fault>> {
        let options = self.reference.map_or(self.options, |reference| reference.options).without_rechecks();
        let attempt = self.judge.run(runner, sanitized, &case.input, case.answer.as_ref().into(), options)?;
        let disagrees = match case.answer.as_ref().filter(|_| attempt.verdict == Verdict::Wa) {
            Some(answer) => self.doubt_about_difference(&case.input, answer, &attempt.outcome.output)?.is_none(),
            None => false,
        };
        let other_answer = disagrees.then(|| Fault { report: OTHER_ANSWER.to_owned(), is_stray_access: false });
        Ok(Fault::of(&attempt, sanitized).or(other_answer))
    }
}

/// As in `a * b - (long long)((long double)a * b / m) * m`, whose two products are meant to wrap and cancel.
fn is_modular_product(code: &str) -> bool {
    let in_order = |rest, part| Some(str::split_once(rest, part)?.1);
    ["*", "-", "long double", "/", "*"].into_iter().try_fold(code, in_order).is_some()
}

/// The words of a report's first line, and whether it is of a stray access.
fn fault_in(line: &str) -> Option<(&str, bool)> {
    if let Some((_, words)) = line.split_once("runtime error: ") {
        let is_stray_access = STRAY_ACCESS_MARKS.iter().any(|mark| words.contains(mark));
        return (!words.starts_with(DEFINED_SHIFT)).then_some((words, is_stray_access));
    }
    if let Some((_, words)) = line.split_once("ERROR: AddressSanitizer: ") {
        let is_harmless = HARMLESS_REPORTS.iter().any(|mark| words.contains(mark));
        return words.split(" on ").next().filter(|_| !is_harmless).map(|words| (words, true));
    }
    (line.starts_with("attempt to ") && line.ends_with(" with overflow")).then_some((line, false))
}

/// Of the faults of a `sanitized` program on these cases, the gravest, on the shortest input.
pub fn find_fault<'c>(
    judge: &Judge,
    sanitized: &Program,
    options: RunOptions,
    cases: impl Iterator<Item = &'c Case> + Send,
) -> Result<Option<(Finding, Fault)>> {
    let run = |runner: &mut Runner, case: &Case| {
        let attempt = judge.run(runner, sanitized, &case.input, Expect::Anything, options.without_rechecks())?;
        anyhow::Ok(Fault::of(&attempt, sanitized).map(|fault| (Finding { case: case.clone(), attempt }, fault)))
    };
    let mut faults = Vec::new();
    run_in_order(judge.harness, Workers::All, cases, run, |fault| {
        faults.extend(fault?);
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(faults.into_iter().min_by_key(|(finding, fault)| (!fault.is_stray_access, finding.case.input.len())))
}
