//! The folder submissions/: each solution under the verdict that the judge will give it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::data::{Folder, Layout};
use super::dialect::Dialect;
use super::domjudge;
use crate::package::export::bundle::{Bundle, Testlib};
use crate::package::export::names::legal_name;
use crate::package::export::packer::Packer;
use crate::package::export::yaml;
use crate::package::original;
use crate::problem::manifest::Solution;
use crate::process::Runner;
use crate::program::Program;
use crate::trial::suite::Test;
use crate::verdict::Verdict;
use crate::warning::WarningKind;

const ACCEPTED: &str = "accepted";
const PARTIAL: &str = "partially_accepted";
const BY_VERDICT: [(&str, &str); 3] =
    [("WA", "wrong_answer"), ("TLE", "time_limit_exceeded"), ("RTE", "run_time_error")];

/// `Err` says why the format has no folder for a solution.
type VerdictFolder = Result<&'static str, &'static str>;

/// Returns the solutions with their paths in the package.
pub fn pack(packer: &mut Packer, layout: &Layout) -> Result<Vec<Solution>> {
    let (mut packed, mut expectations) = (Vec::new(), String::new());
    let mut python_main_files = BTreeMap::new();
    for solution in &packer.problem.manifest.solutions {
        let shown = solution.path.display();
        let Some(bundle) = Bundle::of(packer, &solution.path, Testlib::Package)? else {
            packer.remarks.left_out(format!("the solution {shown}: it has no source"));
            continue;
        };
        let there = as_the_judge_sees(layout, solution);
        // A legacy judge has no folder for a choice of verdicts, so there the solution is run.
        let placed = if layout.dialect.is_current() { &there } else { solution };
        let verdict_folder = verdict_folder_of(packer, layout, placed, &bundle)?;
        let folder = verdict_folder
            .map_or(original::FOLDER.to_owned(), |verdict_folder| format!("submissions/{verdict_folder}"));
        if verdict_folder.is_ok() {
            warn_of_long_source(packer, layout.dialect, solution, &bundle);
        }
        let is_python_folder = bundle.language == "python" && bundle.contents.0.len() > 1;
        let main_file = (is_python_folder && verdict_folder.is_ok()).then(|| bundle.sources[0].clone());
        let path = add(packer, &folder, solution, bundle);
        python_main_files.extend(main_file.map(|file| (path.clone(), file)));
        match verdict_folder {
            Err(cause) => {
                packer.remarks.left_out(format!("the solution {shown}: {cause}, so it is only kept as {path}"))
            }
            Ok(ACCEPTED) => {}
            Ok(_) => expectations += &expectation(packer, layout, &there, &path["submissions/".len()..]),
        }
        let passes = there.passes.clone().filter(|_| there.expect == solution.expect);
        packed.push(Solution { path: path.into(), passes, ..there });
    }
    if !packer.contents.has_folder("submissions/accepted") {
        packer
            .remarks
            .warn(WarningKind::Missing, "the format needs a right solution; list one under [[solutions]]".into());
    }
    if layout.dialect.is_current() && !expectations.is_empty() {
        let used = BY_VERDICT.iter().filter(|(_, folder)| packer.contents.has_folder(&format!("submissions/{folder}")));
        let widened: String = used
            .map(|(verdict, folder)| format!("{folder}:\n  permitted: [AC, WA, TLE, RTE]\n  required: [{verdict}]\n"))
            .collect();
        let reason = "# A solution that has failed one test may fail the others in any way.\n";
        packer.contents.add("submissions/submissions.yaml", format!("{reason}{widened}\n{expectations}"));
    }
    if layout.dialect == Dialect::Domjudge {
        domjudge::entry_points(packer, python_main_files)?;
    }
    Ok(packed)
}

/// Kattis accepts an output that earns some of the points, which is a WA here.
fn as_the_judge_sees(layout: &Layout, solution: &Solution) -> Solution {
    let mut solution = solution.clone();
    if layout.has_partial_points && solution.expect.contains(&Verdict::Wa) && !solution.expect.contains(&Verdict::Ac) {
        solution.expect.push(Verdict::Ac);
    }
    solution
}

fn warn_of_long_source(packer: &mut Packer, dialect: Dialect, solution: &Solution, bundle: &Bundle) {
    let (judge, shown) = (dialect.judge(), solution.path.display());
    let max_kib = if dialect == Dialect::Domjudge { 256 } else { 128 };
    let kib = bundle.contents.bytes().div_ceil(1 << 10);
    if kib > max_kib {
        let message = format!("{judge} allows {max_kib} KiB of source by default, and the solution {shown} has {kib}");
        packer.remarks.warn(WarningKind::JudgeLimit, message);
    }
}

fn verdict_folder_of(packer: &Packer, layout: &Layout, solution: &Solution, bundle: &Bundle) -> Result<VerdictFolder> {
    if ["shell", "scripts"].contains(&bundle.language.as_str()) {
        return Ok(Err("judges do not run scripts"));
    }
    for source in bundle.sources.iter().filter(|_| bundle.language == "java") {
        if bundle.contents.text(source)?.is_some_and(|text| text.contains("ONLINE_JUDGE")) {
            return Ok(Err("it reads the property ONLINE_JUDGE, which the judge does not set"));
        }
    }
    if let Some(obstacle) = domjudge::obstacle(bundle).filter(|_| layout.dialect == Dialect::Domjudge) {
        return Ok(Err(obstacle));
    }
    if solution.expect.contains(&Verdict::Ce) {
        return Ok(Err("the format has no folder for CE"));
    }
    if solution.is_right() && packer.tests.iter().all(|test| reaches(solution, test)) {
        return Ok(Ok(ACCEPTED));
    }
    if layout.dialect.is_current() {
        Ok(Ok(current_verdict_folder(solution)))
    } else {
        legacy_verdict_folder(packer, layout, solution)
    }
}

fn reaches(solution: &Solution, test: &Test) -> bool {
    solution.max_size.is_none_or(|max_size| test.size <= max_size)
}

/// Adds a file, or a folder if the names of its files matter. Returns its path.
fn add(packer: &mut Packer, folder: &str, solution: &Solution, bundle: Bundle) -> String {
    let own = legal_name(&solution.path.file_name().unwrap_or("solution".as_ref()).to_string_lossy());
    let is_free = |name: &str| {
        let path = format!("{folder}/{name}");
        !packer.contents.has(&path) && !packer.contents.has_folder(&path)
    };
    let is_file =
        bundle.contents.0.len() == 1 && bundle.sources[0] == own && (is_free(&own) || bundle.language != "java");
    let name = if is_file { own } else { own.replace('.', "_") };
    let names = [name.clone()].into_iter().chain((2..).map(|number| format!("{number}_{name}")));
    let path = format!("{folder}/{}", names.into_iter().find(|name| is_free(name)).unwrap_or_default());
    match is_file {
        true => packer.contents.0.extend(bundle.contents.0.into_values().map(|entry| (path.clone(), entry))),
        false => packer.contents.add_folder(&path, bundle.contents),
    }
    path
}

/// Kattis has no verdict of its own for memory, and judges differ on what too much output is.
fn in_kattis_terms(verdicts: &[Verdict]) -> BTreeSet<&'static str> {
    let names = |verdict: &Verdict| match verdict {
        Verdict::Ac => &["AC"][..],
        Verdict::Wa => &["WA"],
        Verdict::Tle => &["TLE"],
        Verdict::Re | Verdict::Mle => &["RTE"],
        Verdict::Ole => &["WA", "TLE", "RTE"],
        Verdict::Ce => &[],
    };
    verdicts.iter().flat_map(names).copied().collect()
}

fn folder_for(verdicts: &[Verdict]) -> Option<&'static str> {
    let names = in_kattis_terms(verdicts);
    BY_VERDICT.iter().find(|(verdict, _)| names.iter().eq([verdict])).map(|(_, folder)| *folder)
}

fn current_verdict_folder(solution: &Solution) -> &'static str {
    if solution.is_right() {
        "small_inputs"
    } else if solution.expect.contains(&Verdict::Ac) {
        "mixed"
    } else {
        folder_for(&solution.expect).unwrap_or("rejected")
    }
}

/// The solution's entry in submissions.yaml.
fn expectation(packer: &Packer, layout: &Layout, solution: &Solution, path: &str) -> String {
    let list = |verdicts: BTreeSet<&str>| format!("[{}]", Vec::from_iter(verdicts).join(", "));
    let mut entry = format!("{}:\n", yaml::text(path));
    if !solution.is_right() && !solution.expect.contains(&Verdict::Ac) {
        entry += &format!("  required: {}\n", list(in_kattis_terms(&solution.expect)));
    }
    entry += "  use_for_time_limit: false\n";
    let groups = &packer.problem.manifest.groups;
    let is_passed = |group: &usize| solution.passes.iter().flatten().any(|name| *name == groups[*group].name);
    let must_pass =
        |test: &&Test| reaches(solution, test) && (solution.is_right() || test.groups.iter().any(is_passed));
    for folder in layout.folders().filter(|folder| folder.tests.iter().all(must_pass)) {
        entry += &format!("  {}:\n    permitted: [AC]\n    use_for_time_limit: false\n", yaml::text(&folder.path));
    }
    entry
}

/// A legacy judge gives one verdict, which depends on the package's order and scoring. Where the manifest
/// does not settle it, the solution is run.
fn legacy_verdict_folder(packer: &Packer, layout: &Layout, solution: &Solution) -> Result<VerdictFolder> {
    if solution.is_right() {
        let deciding = if layout.is_nested { &layout.secret[..1] } else { &layout.secret };
        let scores = deciding.iter().any(|folder| folder.tests.iter().all(|test| reaches(solution, test)));
        return Ok((layout.is_scoring && scores)
            .then_some(PARTIAL)
            .ok_or("the format has no folder for a brute force"));
    }
    if layout.is_scoring && solution.passes.as_ref().is_some_and(|groups| !groups.is_empty()) {
        return Ok(Ok(PARTIAL));
    }
    let unsure = "the format has no folder for its verdict";
    let expected = folder_for(&solution.expect).ok_or(unsure);
    let keeps_order = layout.secret[0].path == "secret";
    if solution.expect.contains(&Verdict::Ac) || (keeps_order && expected.is_ok() && solution.allow.is_empty()) {
        return Ok(expected);
    }
    let (harness, problem) = (packer.judge.harness, packer.problem);
    harness.with_runner(|runner| {
        let Ok(program) = harness.toolchain.build(runner, &problem.locate(&solution.path), &problem.recipe())? else {
            return Ok(expected);
        };
        let mut first_failure = None;
        for folder in layout.folders().filter(|folder| !layout.is_scoring || folder.path != "sample") {
            match verdict_on(packer, runner, &program, folder, layout)? {
                Verdict::Ac if layout.is_scoring => return Ok(Ok(PARTIAL)),
                Verdict::Ac => continue,
                failure => first_failure.get_or_insert(failure),
            };
            if layout.is_nested || !layout.is_scoring {
                break;
            }
        }
        Ok(first_failure.ok_or("it passes every test").and_then(|verdict| folder_for(&[verdict]).ok_or(unsure)))
    })
}

fn verdict_on(
    packer: &Packer,
    runner: &mut Runner,
    program: &Program,
    folder: &Folder,
    layout: &Layout,
) -> Result<Verdict> {
    let one_suffices = layout.is_scoring && folder.is_partial;
    let mut first_failure = None;
    for test in &folder.tests {
        let attempt = test.run(packer.judge, runner, program, packer.judge.options())?;
        let earns_some = layout.has_partial_points && attempt.share() > 0.0;
        match (if earns_some { Verdict::Ac } else { attempt.verdict }, one_suffices) {
            (Verdict::Ac, true) => return Ok(Verdict::Ac),
            (Verdict::Ac, false) => {}
            (failure, true) => first_failure = first_failure.or(Some(failure)),
            (failure, false) => return Ok(failure),
        }
    }
    Ok(first_failure.unwrap_or(Verdict::Ac))
}
