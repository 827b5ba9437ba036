//! Checkers and interactors that give part of a test's points.

use serde_json::json;

use crate::support::{Desk, Run};

const GROUPS: &str = "[[groups]]\nname = 'least'\npoints = 50\n[[groups]]\nname = 'each'\npoints = 50\npartial = true";

/// The problem is to repeat a number, and `near.sh` is off by one on one of the two tests. `program` judges the number
/// `found`, by one of three commands.
fn judge(keys: &str, program: &str, [right, near, wrong]: [&str; 3]) -> Run {
    let script =
        format!("read a < $1; {program}\ncase $found in $a) {right} ;; $((a + 1))) {near} ;; *) {wrong} ;; esac");
    let desk = Desk::with(&[
        ("p/problem.toml", &format!("{keys}\n{GROUPS}")),
        ("p/score.sh", &script),
        ("near.sh", "read a; echo $((a + (a == 5)))"),
    ]);
    for (name, text) in [("1.in", "1\n"), ("1.ans", "1\n"), ("5.in", "5\n"), ("5.ans", "5\n")] {
        desk.write(&format!("p/tests/{name}"), text);
    }
    desk.run("judge p near.sh --json")
}

/// 0.4 of one test is 20 of the first group and 35 of the second.
#[track_caller]
fn earns_two_fifths(run: Run, verdict: &str) {
    let solution = &run.json()["solutions"][0];
    assert_eq!([&solution["score"], &solution["verdict"]], [&json!(55.0), &json!(verdict)], "{run:?}");
    assert_eq!(solution["cases"][1]["share"], 0.4);
}

#[test]
fn testlib_gives_a_share_a_percentage_or_points() {
    for (keys, near) in [
        ("", "echo points 0.4 near >&2; exit 7"),
        ("", "echo points 40 >&2; exit 7"),
        ("full_points = 20", "echo points 8 >&2; exit 7"),
        ("", "echo 'partially correct (40) near' >&2; exit 40"),
    ] {
        for (role, program) in [("checker", "read found < $2"), ("interactor", "echo $a; read found")] {
            earns_two_fifths(judge(&format!("{keys}\n{role} = 'score.sh'"), program, ["exit 0", near, "exit 1"]), "WA");
        }
    }
    let run = judge("checker = 'score.sh'", "read found < $2", ["exit 0", "echo points 400 >&2; exit 7", "exit 1"]);
    run.exits(2).says("set `full_points`");
}

#[test]
fn the_other_protocols_give_their_scores() {
    let keys = |protocol| format!("checker = {{ path = 'score.sh', protocol = '{protocol}' }}");
    for (protocol, program, commands) in [
        ("lemon", "read found < $2", ["echo 100 > $5", "echo 40 > $5", "echo 0 > $5"]),
        ("cms", "read found < $3", ["echo 1.0", "echo 0.4", "echo 0.0"]),
        ("syzoj", "read a < input; read found < user_out", ["echo 100", "echo 40", "echo 0"]),
    ] {
        earns_two_fifths(judge(&keys(protocol), program, commands), "WA");
    }
    for near in ["echo 0.4 > $3/score_multiplier.txt; exit 42", "echo 20 > $3/score.txt; exit 42"] {
        earns_two_fifths(judge(&keys("kattis"), "read found", ["exit 42", near, "exit 43"]), "AC");
    }
}
