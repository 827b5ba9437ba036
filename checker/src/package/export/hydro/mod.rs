//! Hydro: problem.yaml, statements, and a flat testdata/ with its config.yaml.

mod graders;
mod limits;
mod scoring;
mod statements;

use anyhow::{Result, bail};

use super::adapter::Caller;
use super::packer::{Packer, Part};
use super::subtasks::Subtasks;
use super::yaml;

const JUDGE: &str = "Hydro";
/// Hydro takes a program's language from its extensions. This one is C++20 with -O2.
const CPP: &str = "cc.cc20o2";

pub fn pack(packer: &mut Packer) -> Result<()> {
    let manifest = &packer.problem.manifest;
    packer.contents.add("problem.yaml", format!("title: {}\n", yaml::text(&packer.problem.title("en"))));
    statements::pack(packer)?;

    let is_interactive = manifest.interactor.is_some();
    let kind = if is_interactive { "interactive" } else { "default" };
    let (milliseconds, mebibytes) = ((manifest.time_limit * 1000.0).round(), manifest.memory_limit);
    let mut config = format!("type: {kind}\ntime: {milliseconds}ms\nmemory: {mebibytes}m\n");
    if let Some(names) = &packer.judge.file_io {
        match names.stem() {
            Some(stem) => config += &format!("filename: {}\n", yaml::text(stem)),
            None => bail!(
                "solutions use {} and {}, but {JUDGE} offers only NAME.in and NAME.out; change `file_io`",
                names.input,
                names.output
            ),
        }
    }
    if let Some(source) = packer.checker_or_interactor(JUDGE, Caller::Hydro)? {
        let role = if is_interactive { "interactor" } else { "checker" };
        // Hydro refuses this key without a checker.
        config += if is_interactive { "" } else { "checker_type: testlib\n" };
        config += &format!("{role}: {role}.{CPP}\n");
        packer.contents.add(format!("testdata/{role}.{CPP}"), source);
    }
    config += &graders::pack(packer)?;
    let subtasks = Subtasks::of(packer, JUDGE);
    let has_partial_points = packer.scorer()?.is_some() && manifest.has_points();
    if has_partial_points {
        packer.remarks.note(format!("{JUDGE} rounds each test's partial points down to whole ones"));
    }
    let subtasks = scoring::arrange(subtasks, has_partial_points);
    config += &scoring::pack(packer, &subtasks);
    packer.contents.add("testdata/config.yaml", config);
    limits::warn(packer, subtasks.iter().map(|subtask| subtask.tests.len()).sum());
    packer.leave_out(JUDGE, &[Part::Solutions, Part::Validator, Part::Overrides])
}
