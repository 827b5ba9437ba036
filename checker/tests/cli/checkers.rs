//! Checkers written for other judges, and checkers and tolerances that let too much through.

use crate::sum::{self, FORMAT, verdicts};
use crate::support::Desk;

/// As careless as real ones: it reads the file that it takes for the output, and never the answer.
fn checker(input: &str, output: &str, accept: &str, reject: &str) -> String {
    format!(r#"read a b < {input}; read sum < {output}; if [ "$sum" = $((a + b)) ]; then {accept}; else {reject}; fi"#)
}

fn foreign_checkers() -> [(&'static str, String); 5] {
    [
        ("hustoj", checker("$1", "$3", "exit 0", "exit 1")),
        ("lemon", checker("$1", "$2", "echo $4 > $5", "echo 0 > $5; echo 'bad sum' > $6")),
        ("cms", checker("$1", "$3", "echo 1.0", "echo 0.5")),
        ("syzoj", checker("input", "user_out", "echo 100", "echo 0")),
        ("oj", checker("$1", "$2", "exit 0", "exit 255")),
    ]
}

fn desk(checker: &str) -> Desk {
    sum::desk(&[("check.sh", checker), ("wrong.sh", "echo 4")])
}

#[test]
fn each_judges_protocol_is_spoken() {
    for (protocol, checker) in foreign_checkers() {
        let desk = desk(&checker);
        let run = desk.run(&format!("judge tests right.c wrong.sh --checker check.sh --protocol {protocol} --json"));
        assert_eq!(verdicts(&run), ["AC", "WA"], "{protocol}");
        assert_eq!(run.json()["warnings"], serde_json::json!([]), "{protocol}");
    }
}

#[test]
fn a_checker_in_another_protocol_is_told_which() {
    for (protocol, checker) in foreign_checkers() {
        let run = desk(&checker).run("judge tests wrong.sh --checker check.sh --deny-warnings");
        assert_ne!(run.status, Some(0), "{protocol}");
        run.says(if protocol == "oj" { "protocol is oj" } else { "seems to expect" }).says(protocol);
    }
}

#[test]
fn every_command_that_judges_doubts_a_checker_that_accepts_anything() {
    let desk = desk("exit 0");
    desk.write("problem.toml", "solutions = [{ path = 'right.c' }, { path = 'wrong.sh' }]");
    let stress = format!("stress wrong.sh right.c {FORMAT} --cases 5");
    for command in ["judge . wrong.sh", "test", "gen .", "time . -s 0.1", "export . -f plain -o out", &stress] {
        let run = desk.run(&format!("{command} --checker check.sh"));
        run.exits(2).says("checks nothing");
    }
}

#[test]
fn a_checker_that_accepts_an_empty_output_or_no_output_is_doubted() {
    let run = |checker| desk(checker).run("judge tests right.c --checker check.sh");
    run("[ ! -s $2 ] || cmp -s $2 $3").doubts("gullible-checker").says("accepts an empty output");
    run("exit 1").doubts("rejected-answer");
    let desk = desk("cmp -s $2 $3 && ! grep -q 9 $3");
    desk.write("tests/2.in", "4 5\n");
    desk.write("tests/2.ans", "9\n");
    desk.run("judge tests right.c --checker check.sh --jobs 1").doubts("rejected-answer");
}

#[test]
fn inputs_without_answers_are_judged_by_a_checker_that_needs_none() {
    let desk = desk(&checker("$1", "$2", "exit 0", "exit 1"));
    std::fs::remove_file(desk.path("tests/1.ans")).unwrap();
    assert_eq!(verdicts(&desk.run("judge tests right.c wrong.sh --checker check.sh --json")), ["AC", "WA"]);
    desk.write("check.sh", "cmp -s $2 $3");
    desk.run("judge tests wrong.sh --checker check.sh").exits(2).says("the checker check.sh needs one");
}

#[test]
fn a_tolerance_holds_as_written_and_is_doubted_when_it_is_too_wide() {
    let judge = |answer, output, options| {
        let desk = sum::desk(&[("tests/1.ans", answer), ("s.sh", &format!("echo {output}"))]);
        desk.run(&format!("judge tests s.sh {options}"))
    };
    judge("0.3", "0.4", "--abs-tolerance 0.1 --deny-warnings").exits(0);
    judge("0.3", "0.4000001", "--abs-tolerance 0.1").exits(1);
    judge("0.3", "7", "--abs-tolerance 1e6").doubts("wide-tolerance");
    judge("0.3", "0", "--rel-tolerance 1").doubts("wide-tolerance");
    judge("0.3", "0", "--abs-tolerance 5").doubts("wide-tolerance");
    judge("1e-9", "0", "--abs-tolerance 1e-6 --deny-warnings").exits(0);
    judge("1000000 0.5", "1000001 0.5", "--rel-tolerance 1e-4").doubts("whole-number");
    judge("3 0.5", "3.0000001 0.5", "--rel-tolerance 1e-4 --deny-warnings").exits(0);
}
