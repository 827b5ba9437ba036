//! Groups: their tests, their points, and solutions that pass some of them.

use serde_json::json;

use crate::support::Desk;

const GROUPS: &str = "input = 'a: 0..1000'
[[groups]]\nname = 'small'\npoints = 20\nbounds = 'a: 0..9'
[[groups]]\nname = 'named'\npoints = 30\ntests = 'big-*'\npartial = true
[[groups]]\nname = 'full'\npoints = 50
[[solutions]]\npath = 'right.sh'\n";

/// The problem is to repeat a number; `wrong.sh` fails from 100 on.
fn problem(more: &str) -> Desk {
    let desk = Desk::with(&[
        ("p/problem.toml", &format!("{GROUPS}{more}")),
        ("p/right.sh", "cat\n"),
        ("p/wrong.sh", "read a; echo $((a % 100))\n"),
    ]);
    for (name, a) in [("one", 1), ("big-1", 10), ("big-2", 100), ("big-3", 99)] {
        ["in", "ans"].iter().for_each(|extension| desk.write(&format!("p/tests/{name}.{extension}"), format!("{a}\n")));
    }
    desk
}

#[test]
fn judge_reports_the_score() {
    let desk = problem("");
    desk.run("judge p p/right.sh p/wrong.sh").exits(1).says("100/100").says(" 40/100").says("group named: 20 of 30");
    let sheet = |options| desk.run(&format!("judge p p/wrong.sh --json {options}")).json()["solutions"][0].take();
    assert_eq!((&sheet("")["score"], &sheet("")["max_score"]), (&json!(40.0), &json!(100.0)));
    for options in ["--test one", "--fail-fast"] {
        assert_eq!(sheet(options)["score"], json!(null), "tests that were not run could change it");
    }
}

#[test]
fn a_solution_must_pass_exactly_the_groups_that_it_names() {
    let test =
        |passes| problem(&format!("[[solutions]]\npath = 'wrong.sh'\nexpect = 'WA'\npasses = {passes}")).run("test p");
    test("['small']").exits(0);
    test("[]").exits(1).says("passes the group small, which it should fail");
    test("['small', 'named']").exits(1).says("WA on test big-2, but it should pass the group named");
    test("['tiny']").exits(2).says("there is no group `tiny`");
}

#[test]
fn a_group_holds_some_tests_and_all_within_its_bounds() {
    let test = |keys| problem(&format!("[[groups]]\nname = 'odd'\n{keys}")).run("test p").exits(2);
    test("bounds = 'a: 2..9'").says("the group odd has no tests");
    test("bounds = 'a: 0..99'\ntests = 'big-*'").says("test big-2 is outside the bounds of group odd");
}
