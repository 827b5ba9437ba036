//! `duipai judge SOLUTION` finds the tests that a contestant's tools keep beside the source.

use serde_json::json;

use crate::support::Desk;

const SOLUTION: &str = "read a b; echo $((a + b))";

/// The solution passes the first of two tests, and the second has the answer 9.
#[track_caller]
fn fails_the_second_test(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::with(&[files, &[("d/A.sh", SOLUTION)]].concat());
    let run = desk.run("judge d/A.sh").exits(1).says("2 tests").says(".W");
    desk.follow(&run, "repeat:").exits(1).says("1 test").says("expected \"9");
    desk
}

#[test]
fn oj_and_a_problem_folder() {
    for (folder, other) in [("test", "d/notes.txt"), ("samples", "d/problem.toml")] {
        let names = ["1.in", "1.out", "2.in", "2.out"].map(|name| format!("d/{folder}/{name}"));
        let files = names.iter().map(String::as_str).zip(["1 2", "3", "2 2", "9"]);
        fails_the_second_test(&files.chain([(other, "")]).collect::<Vec<_>>());
    }
}

#[test]
fn competitest_with_other_problems_in_the_folder() {
    let desk = fails_the_second_test(&[
        ("d/A_input0.txt", "1 2\n"),
        ("d/A_output0.txt", "3\n"),
        ("d/A_input1.txt", "2 2\n"),
        ("d/A_output1.txt", "9\n"),
        ("d/A_input2.txt", "5 5\n"),
        ("d/B_input0.txt", "1\n"),
        ("d/B_output0.txt", "1\n"),
    ]);
    desk.run("judge d/A.sh").warns("no-answer");
}

#[test]
fn cp_editor_with_a_test_that_has_no_answer_yet() {
    let desk = fails_the_second_test(&[
        ("d/A_1.in", "1 2\r\n"),
        ("d/A_1.ans", "3"),
        ("d/A_2.in", "2 2\n"),
        ("d/A_2.ans", "9\n"),
        ("d/A_b_1.in", "1\n"),
        ("d/B_1.in", "1\n"),
    ]);
    desk.write("d/A_2.ans", "");
    desk.run("judge d/A.sh").exits(2).says("this pass is in doubt (no-answer)");
    desk.write("d/A_2.ans", "4");
    desk.run("judge d/A.sh --deny-warnings").exits(0);
}

#[test]
fn competitest_in_one_file() {
    let test = |input: &str, output: &str| json!({ "input": input, "output": output });
    let numbered = std::collections::BTreeMap::from([(0, test("1 2", "3")), (1, test("2 2", "9"))]);
    for packed in [rmp_serde::to_vec(&numbered), rmp_serde::to_vec(&Vec::from_iter(numbered.values()))] {
        let desk = Desk::with(&[("A.sh", SOLUTION)]);
        desk.write("A.testcases", packed.unwrap());
        desk.run("judge A.sh").exits(1).says("2 tests").says(".W");
    }
}

#[test]
fn cph_with_its_checker() {
    let stored = json!({ "customCheckerPath": "check.sh", "tests": [{ "input": "1 2", "output": "4" }] }).to_string();
    let desk = Desk::with(&[("A.sh", SOLUTION), ("check.sh", "grep -qx '[34]' $2"), (".cph/.A.sh_0.prob", &stored)]);
    desk.run("judge A.sh --deny-warnings").exits(0);
}

#[test]
fn cph_with_its_limits() {
    let tests = json!([{ "id": 1, "input": "1 2\r\n", "output": "3" }, { "id": 2, "input": "2 2", "output": "9" }]);
    let stored = json!({ "name": "A. Sum", "timeLimit": 2500, "memoryLimit": 512, "tests": tests }).to_string();
    let desk = fails_the_second_test(&[("d/.cph/.A.sh_0a1b.prob", &stored), ("d/.cph/.B.sh_0a1b.prob", "")]);
    desk.run("judge d/A.sh").says("A. Sum: 2 tests, 2.5 s, 512 MiB");
    desk.run("judge d/A.sh --time-limit 3").says("3 s, 512 MiB");
    desk.write("d/.cph/.A.sh_ffff.prob", "{");
    desk.run("judge d/A.sh").exits(2).says("keep one of");
}

#[test]
fn without_tests_it_says_where_it_looked() {
    let desk = Desk::with(&[("A.sh", SOLUTION)]);
    desk.run("judge A.sh").exits(2).says("no tests found beside A.sh").says("A_input0.txt");
    desk.run("judge .").exits(2).says("name a solution");
}
