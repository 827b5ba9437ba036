//! Runs a wrong solution until it has been caught as the manifest says it will be.

use anyhow::Result;

use super::Entrant;
use crate::grade::{Case, Sheet};
use crate::judge::Judge;
use crate::problem::Problem;
use crate::suite::Test;
use crate::verdict::Verdict;

/// The too-slow ones come last. They run side by side and one test at a time, so that no time limit
/// is waited out in vain.
pub fn pursue_all(judge: &Judge, problem: &Problem, entrants: &[&Entrant], tests: &[Test]) -> Result<Vec<Sheet>> {
    let (slow, others): (Vec<&Entrant>, Vec<_>) =
        entrants.iter().partition(|entrant| entrant.listed.expect.contains(&Verdict::Tle));
    let mut sheets = Vec::new();
    for entrant in others {
        sheets.push(pursue(judge, problem, entrant, tests, |due| entrant.run_until_failure(judge, due))?);
    }
    sheets.extend(judge.harness.map("too-slow solutions", &slow, |runner, entrant| {
        pursue(judge, problem, entrant, tests, |due| {
            let mut cases = Vec::<Case>::new();
            for test in due {
                cases.push(Case::run(judge, runner, &entrant.program, test, entrant.start_for(test))?);
                if !cases[cases.len() - 1].passed() {
                    break;
                }
            }
            Ok(cases)
        })
    })?);
    Ok(sheets)
}

fn pursue(
    judge: &Judge,
    problem: &Problem,
    entrant: &Entrant,
    tests: &[Test],
    mut run_until_failure: impl FnMut(&[&Test]) -> Result<Vec<Case>>,
) -> Result<Sheet> {
    let Entrant { listed, program, .. } = entrant;
    let groups = &problem.manifest.groups;
    let must_pass = |group: &usize| listed.passes.as_ref().is_some_and(|names| names.contains(&groups[*group].name));
    let mut must_fail: Vec<_> =
        (0..groups.len()).filter(|group| listed.passes.is_some() && !must_pass(group)).collect();
    let expected = listed.expect.iter().map(Verdict::to_string).collect::<Vec<_>>().join(" or ");

    let (mut cases, mut is_caught, mut complaint) = (Vec::new(), false, None);
    let mut due = entrant.tests.clone();
    while complaint.is_none() && !due.is_empty() {
        let ran = run_until_failure(&due)?;
        let (test, case) = (due[ran.len() - 1], &ran[ran.len() - 1]);
        if !case.passed() {
            let failure = format!("{} on test {}", case.verdict, test.name);
            is_caught |= listed.expect.contains(&case.verdict);
            must_fail.retain(|group| !test.groups.contains(group));
            complaint = match test.groups.iter().find(|group| must_pass(group)) {
                Some(&group) => Some(format!("{failure}, but it should pass the group {}", groups[group].name)),
                None if is_caught || listed.allow.contains(&case.verdict) => None,
                None => Some(format!("{failure}, but {expected} was expected")),
            };
        }
        due.drain(..ran.len());
        due.retain(|test| !is_caught || test.groups.iter().any(|group| must_pass(group) || must_fail.contains(group)));
        cases.extend(ran);
    }
    let sheet = Sheet::new(judge, problem, program, tests, cases);
    let survival = match (is_caught || listed.expect.contains(&Verdict::Ac), sheet.verdict) {
        (true, _) => {
            must_fail.first().map(|&group| format!("passes the group {}, which it should fail", groups[group].name))
        }
        (false, Verdict::Ac) => Some(format!("survived every test, but {expected} was expected")),
        (false, _) => Some(format!("never got the expected {expected}")),
    };
    Ok(Sheet { complaint: complaint.or(survival), expected: listed.expect.clone(), ..sheet })
}
