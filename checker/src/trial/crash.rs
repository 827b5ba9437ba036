//! Finds the line at which a C or C++ program crashed, by running it again under the sanitizers.

use std::time::Duration;

use anyhow::Result;

use crate::blob::Blob;
use crate::judging::{Expect, Judge, RunOptions};
use crate::process::{Ending, Limits, Runner};
use crate::program::Program;
use crate::text;

const ASAN: &str = "ERROR: AddressSanitizer: ";
const UBSAN: &str = "runtime error: ";
/// What the C library and the C++ runtime say before they abort.
const LAST_WORDS: [&str; 3] = ["terminate called", "terminating ", "ssertion "];
/// The build is hardly optimised. The judge allows for the sanitizers on top of this.
const MORE_TIME: Duration = Duration::from_secs(2);

/// `file:line:column`, what went wrong, and below that the line itself. The failure stands without it.
pub fn locate_crash(judge: &Judge, program: &Program, input: &Blob, ending: Ending) -> Option<String> {
    let is_crash = matches!(ending, Ending::Signalled(_)) || program.sanitized && ending == Ending::Exited(1);
    if !is_crash || !program.can_be_sanitized() {
        return None;
    }
    let (harness, step) = (judge.harness, "finding the line of the crash");
    harness.progress(step, 0, 1);
    let report = harness.with_runner(|runner| report_of(judge, runner, program, input));
    harness.progress(step, 1, 1);
    read(&report.ok()??, program)
}

fn report_of(judge: &Judge, runner: &mut Runner, program: &Program, input: &Blob) -> Result<Option<String>> {
    let Ok(traced) = judge.harness.toolchain.build_to_trace(runner, program)? else { return Ok(None) };
    let options = RunOptions::new(Limits { cpu: judge.limits.cpu + MORE_TIME, ..judge.limits }).without_rechecks();
    let outcome = judge.run(runner, &traced, input, Expect::Anything, options)?.outcome;
    let has_stopped = matches!(outcome.ending, Ending::Signalled(_) | Ending::Exited(1));
    Ok(has_stopped.then(|| String::from_utf8_lossy(&outcome.stderr).into_owned()))
}

/// Of the last fault, which ended the run. Overflows before it did not.
fn read(report: &str, program: &Program) -> Option<String> {
    let lines: Vec<_> = report.lines().collect();
    let start = lines.iter().rposition(|line| line.contains(ASAN) || line.contains(UBSAN))?;
    let words = cause(&lines, start)?;
    let (place, in_header) = program.place_in(&lines[start..])?;
    let header = in_header.map(|header| format!(" (at {header})")).unwrap_or_default();
    let headline = text::visible(format!("{place}: {words}{header}"));
    Some(format!("{headline}\n    {}", text::first_lines(place.code().trim().replace('\t', " ").as_bytes(), 1)))
}

fn cause(lines: &[&str], start: usize) -> Option<String> {
    if let Some((_, words)) = lines[start].split_once(UBSAN) {
        return Some(text::first_lines(words.as_bytes(), 1));
    }
    let kind = lines[start].split_once(ASAN)?.1.split(" on ").next()?;
    let said = lines[..start].iter().rposition(|line| LAST_WORDS.iter().any(|mark| line.contains(mark)));
    let Some(said) = said.filter(|said| ["ABRT", "ILL", "TRAP"].contains(&kind) && start - said < 6) else {
        return Some(if kind == "ABRT" { "it aborted" } else { kind }.to_owned());
    };
    let at = LAST_WORDS.iter().find_map(|mark| lines[said].find(mark))?;
    let first = &lines[said][lines[said][..at].rfind(' ').map_or(0, |blank| blank + 1)..];
    let what = lines[said..start].iter().find_map(|line| line.trim().strip_prefix("what():"));
    let first = first.replace("terminate called after throwing an instance of", "uncaught");
    Some(text::first_lines(
        format!("{first}{}", what.map(|it| format!(": {}", it.trim())).unwrap_or_default()).as_bytes(),
        1,
    ))
}
