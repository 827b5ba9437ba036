//! Exit statuses 1 and 2, where the tests of the JSON do not see them.

use super::fixture;
use crate::support::Desk;

#[test]
fn a_command_that_concludes_nothing_exits_2_with_an_error() {
    let desk = Desk::with(&[("used/file", "")]);
    for arguments in [
        "judge absent absent.c",
        "stress absent.c absent.sh --input 'n: 1..9'",
        "test absent",
        "gen absent",
        "time absent",
        "audit absent",
        "new used",
        "export absent --format kattis --out package",
        "import absent --out problem",
    ] {
        let document = desk.run(&format!("{arguments} --json")).exits(2).json();
        assert!(document["version"] == 1 && document["error"].is_string(), "{arguments}: {document}");
    }
    desk.run("no-such-command").exits(2);
}

#[test]
fn a_broken_reference_or_validator_exits_2() {
    let desk = fixture::desk(&["problem"]);
    desk.write("crash.sh", "exit 1\n");
    desk.run("stress problem/brute.sh crash.sh --input 'n: 1..3; a[n]: 1..3' --cases 5").exits(2);
    desk.run("judge problem problem/brute.sh --checker crash.sh --protocol kattis").exits(2);
    desk.write("problem/validator.sh", "exit 1\n");
    desk.run("test problem").exits(2);
}

#[test]
fn an_unexpected_verdict_exits_1() {
    let desk = fixture::desk(&["problem"]);
    fixture::edit(&desk, "problem/problem.toml", r#"expect = ["WA", "RE"]"#, r#"expect = "MLE""#);
    desk.run("test problem").exits(1);
}
