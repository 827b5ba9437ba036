//! The families of generated tests: their mistakes, and the extreme inputs that they ask for.

use std::collections::HashSet;

use duipai_generators::{Extreme, Format};

use super::Problem;
use super::check::{ManifestError, PLAIN_NAME_RULE, is_plain_name, require};
use super::manifest::{Family, members};

pub const MAX_TESTS: u64 = 100_000;
/// Stands for those of [`Extreme::V1`] that suit the format.
const FIRST_LIST: &str = "v1";

/// The extreme input that a family of a loaded problem makes, if any.
pub fn extreme_of(family: &Family) -> Option<Extreme> {
    named(family.extremes.first()?).map(|(_, extreme)| extreme)
}

fn named(name: &str) -> Option<(&'static str, Extreme)> {
    Extreme::V1.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name.trim()))
}

/// The problem's families, with one of its own for each extreme.
pub(super) fn checked_and_split(problem: &Problem) -> Result<Vec<Family>, ManifestError> {
    let (mut families, mut names, mut total) = (Vec::new(), HashSet::new(), 0u64);
    for (index, listed) in problem.manifest.tests.iter().enumerate() {
        let key = |name: &str| format!("tests.{index}.{name}");
        check(problem, listed, key)?;
        let split = match problem.format_of(listed).filter(|_| !listed.extremes.is_empty()) {
            Some(format) => split(listed, format).map_err(|cause| ManifestError::at(key("extremes"), cause))?,
            None => vec![listed.clone()],
        };
        for family in split {
            total = total.saturating_add(family.count.unwrap_or(1).saturating_mul(family.sizes.len().max(1) as u64));
            require(total <= MAX_TESTS, key("count"), format!("a problem has at most {MAX_TESTS} tests"))?;
            for (name, _) in members(&family) {
                require(names.insert(name.clone()), key("name"), format!("two tests are called {name}"))?;
            }
            families.push(family);
        }
    }
    Ok(families)
}

fn check(problem: &Problem, family: &Family, key: impl Fn(&str) -> String) -> Result<(), ManifestError> {
    require(is_plain_name(&family.name), key("name"), PLAIN_NAME_RULE)?;
    require(family.count != Some(0), key("count"), "a count is 1 or more")?;
    if let Some(name) = &family.group {
        let is_known = problem.manifest.groups.iter().any(|group| group.name == *name);
        require(is_known, key("group"), format!("there is no group `{name}`"))?;
    }
    if family.generator.is_some() {
        let uses_size = family.args.iter().flatten().any(|arg| arg.contains("{n}"));
        require(family.extremes.is_empty(), key("extremes"), "`extremes` are made from `input`, without a generator")?;
        return require(uses_size != family.sizes.is_empty(), key("sizes"), "`sizes` and `{n}` in `args` go together");
    }
    let lack = || ManifestError::at(key("name"), "these tests need a `generator`, or the problem an `input`");
    let sizes = problem.format_of(family).ok_or_else(lack)?.sizes();
    require(family.args.is_none(), key("args"), "`args` needs a `generator`")?;
    let owner = family.group.as_ref().map_or("`input`".to_owned(), |name| format!("the group {name}"));
    let fit = family.sizes.iter().all(|size| sizes.contains(size));
    require(fit, key("sizes"), format!("{owner} has sizes from {} to {}", sizes.start(), sizes.end()))
}

fn split(family: &Family, format: &Format) -> Result<Vec<Family>, String> {
    let suitable: Vec<_> = Extreme::V1.into_iter().filter(|&(_, extreme)| format.has_room_for(extreme)).collect();
    let mut wanted = Vec::new();
    for name in &family.extremes {
        match named(name) {
            None if name.trim().eq_ignore_ascii_case(FIRST_LIST) => wanted.extend(&suitable),
            Some(one) if suitable.contains(&one) => wanted.push(one),
            _ => {
                let names: Vec<_> = suitable.iter().map(|&(name, _)| name).collect();
                let names = names.join(", ");
                return Err(format!("this format has no extreme `{name}`; it has {names}, or `{FIRST_LIST}` for all"));
            }
        }
    }
    let of_one = |(name, extreme): (&str, Extreme)| {
        let own = Family { name: format!("{}-{name}", family.name), extremes: vec![name.to_owned()], ..family.clone() };
        // There is only one smallest input.
        if extreme == Extreme::Smallest { Family { sizes: Vec::new(), count: None, ..own } } else { own }
    };
    Ok(wanted.into_iter().map(of_one).collect())
}
