//! Luogu: numbered tests, config.yml and checker.cpp, with no folders.

use anyhow::Result;

use super::adapter::Caller;
use super::names::numbered;
use super::packer::{Packer, Part};
use super::subtasks::{Subtask, Subtasks};
use super::writer::SizeLimits;

const JUDGE: &str = "Luogu";
pub const SIZE_LIMITS: SizeLimits = SizeLimits { packed: 50_000_000, unpacked: 100_000_000 };

pub fn pack(packer: &mut Packer) -> Result<()> {
    let manifest = &packer.problem.manifest;
    packer.leave_out(JUDGE, &[Part::Grader])?;
    let Subtasks { scored, unscored } = Subtasks::of(packer, JUDGE);
    // A test has one subtask, so a test that is in several groups is repeated.
    let mut cases: Vec<_> = unscored.into_iter().map(|test| (test, 0, 0)).collect();
    for (id, Subtask { points, is_partial, tests }) in (1..).zip(&scored) {
        let score = |place: u64| if *is_partial { (points + place) / tests.len() as u64 } else { *points };
        cases.extend((0..).zip(tests).map(|(place, &test)| (test, id, score(place))));
    }

    let (milliseconds, kibibytes) = ((manifest.time_limit * 1000.0).round(), manifest.memory_limit << 10);
    let mut config = String::new();
    for (index, (test, subtask, score)) in cases.iter().enumerate() {
        let stem = numbered(index, cases.len());
        packer.add_test(&stem, "out", test);
        config += &format!(
            "{stem}.in:\n  timeLimit: {milliseconds}\n  memoryLimit: {kibibytes}\n  score: {score}\n  subtaskId: {subtask}\n"
        );
    }
    packer.contents.add("config.yml", config);
    let partial = (1..).zip(&scored).filter(|(_, subtask)| subtask.is_partial);
    let summed_ids: Vec<_> = partial.map(|(id, _)| format!("{id}")).collect();
    let exception = match summed_ids.is_empty() {
        true => String::new(),
        false => format!(", but by the sum for subtask {}", summed_ids.join(", ")),
    };
    packer.remarks.note(format!("on the site, score each subtask by the minimum (最小值) of its tests{exception}"));

    if let Some(source) = packer.checker_or_interactor(JUDGE, Caller::Testlib)? {
        packer.contents.add("checker.cpp", source);
        packer.remarks.note("on the site, add the tag Special Judge; checker.cpp is built there as C++14");
        if manifest.interactor.is_some() {
            packer.contents.add("interactive_lib.cpp", String::new());
            packer.remarks.note("on the site, add the tag 交互题");
        }
    }
    packer.leave_out(JUDGE, &[Part::Statement, Part::Solutions, Part::Validator, Part::FileIo, Part::Overrides])
}
