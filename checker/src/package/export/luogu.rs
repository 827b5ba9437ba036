//! Luogu: numbered tests, config.yml and checker.cpp, with no folders.

use anyhow::Result;

use super::delivery::Sizes;
use super::{Packer, Part, numbered};

const JUDGE: &str = "Luogu";
pub const MOST: Sizes = Sizes { packed: 50_000_000, unpacked: 100_000_000 };

pub fn pack(packer: &mut Packer) -> Result<()> {
    let manifest = &packer.problem.manifest;
    // A test has one subtask, so a test that is in several groups is repeated.
    let mut cases = Vec::new();
    for (index, group) in manifest.groups.iter().enumerate() {
        let (members, points) = (packer.members(Some(index)), group.points.round() as usize);
        if points as f64 != group.points {
            packer.remarks.left_out(format!("the fraction in the points of group {}: Luogu's are whole", group.name));
        }
        let count = members.len();
        let score = |place: usize| if group.partial { (points + place) / count } else { points };
        cases.extend(members.into_iter().enumerate().map(|(place, test)| (test, index + 1, score(place))));
    }
    let has_points = manifest.groups.iter().any(|group| group.points > 0.0);
    let ungrouped = packer.members(None).into_iter().map(|test| (test, 0, if has_points { 0 } else { 100 }));
    cases.splice(..0, ungrouped);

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
    let summed =
        (1..).zip(&manifest.groups).filter(|(_, group)| group.partial).map(|(id, _): (usize, _)| id.to_string());
    let summed = Some(summed.collect::<Vec<_>>().join(", ")).filter(|ids| !ids.is_empty());
    let exception = summed.map(|ids| format!(", but by the sum for subtask {ids}")).unwrap_or_default();
    packer.remarks.note(format!("on the site, score each subtask by the minimum (最小值) of its tests{exception}"));

    if let Some(source) = packer.testlib_arbiter(JUDGE)? {
        packer.contents.add("checker.cpp", source);
        packer.remarks.note("on the site, add the tag Special Judge; checker.cpp is built there as C++14");
        if manifest.interactor.is_some() {
            packer.contents.add("interactive_lib.cpp", String::new());
            packer.remarks.note("on the site, add the tag 交互题");
        }
    }
    packer.lacks(JUDGE, &[Part::Statement, Part::Solutions, Part::Validator, Part::FileIo, Part::Overrides])
}
