//! A failure is shown in its own test case, with its differing lines marked and its figures drawn.

use crate::support::Desk;

/// Each case has a number n. Its answer is the numbers from 1 to n, each on a line.
const COUNT: &str = "read t; while ((t--)); do read n; seq $n; done";

#[test]
fn judge_shows_the_failing_case_without_a_format() {
    let wrong = "read t; while ((t--)); do read n; ((n == 3)) && echo $'1\\n7' || seq $n; done";
    let desk = Desk::with(&[("a.sh", wrong), ("test/1.in", "3\n2\n3\n1\n"), ("test/1.out", "1\n2\n1\n2\n3\n1\n")]);
    let shown = "test case 2 of 3:\n    3\n  expected:\n    1\n  > 2\n  > 3\n  output:\n    1\n  > 7\n";
    desk.run("judge a.sh").exits(1).says(shown);
    let json = desk.run("judge a.sh --json").json();
    let evidence = &json["solutions"][0]["failure"]["evidence"];
    assert_eq!((&evidence["test_case"]["number"], &evidence["input"]), (&2.into(), &"3\n2\n3\n1".into()));
}

#[test]
fn lines_that_are_no_test_cases_are_shown_whole() {
    let desk = Desk::with(&[
        ("a.sh", "read n; head -$n | sort"),
        ("test/1.in", "3\n9\n10\n8\n"),
        ("test/1.out", "8\n9\n10\n"),
    ]);
    desk.run("judge a.sh --compare tokens").exits(1).says("input:\n    3\n    9");
}

#[test]
fn what_one_case_leaves_behind_is_pointed_out() {
    let wrong = "read t; while ((t--)); do read n; ((n > most)) && most=$n; seq $most; done";
    let crash = "read t; while ((t--)); do read n; ((n < last)) && exit 1; last=$n; seq $n; done";
    let desk = Desk::with(&[("a.sh", wrong), ("crash.sh", crash), ("right.sh", COUNT)]);
    let stress = |name| desk.run(&format!("stress {name} right.sh --input 't: 1..3; repeat t {{ n: 1..3 }}'")).exits(1);
    stress("a.sh")
        .says("test case 2 of 2:\n    1\n  expected:\n    1\n  output:\n    1\n  > 2\n")
        .says("leaves something behind");
    stress("crash.sh").says("test case 2 of 2").says("leaves something behind");
}

#[test]
fn figures_are_drawn_beside_their_numbers_and_on_the_page() {
    let desk = Desk::with(&[("a.sh", "echo 1"), ("right.sh", "echo 2")]);
    let shown = |format: &str, input: &str| {
        desk.write("x.in", input);
        let run = desk.run(&format!("stress a.sh right.sh --input '{format}' --replay x.in --html r.html")).exits(1);
        assert!(desk.read("r.html").contains("<svg role=\"img\""));
        run
    };
    shown("n: 1..9; tree(n), w: 1..9", "4\n2 1 5\n1 3 6\n4 2 7\n")
        .says("    4          1\n    2 1 5      ├─ 2 (5)\n    1 3 6      │  └─ 4 (7)\n    4 2 7      └─ 3 (6)\n");
    shown("n, m: 1..9; directed graph(n, m)", "3 2\n1 3\n3 2\n")
        .says("    3 2      1 ─●─────\n    1 3      2 ─│──▲──\n    3 2      3 ─▼──●──\n");
    shown("h, w: 1..9; g[h][w]: \".#S\"", "2 2\nS#\n..\n").says("S#       1 │ S██\n    ..       2 │ · ·\n");
}

fn page(answer: &str) -> String {
    format!(
        "## Input\nThe first line contains an integer $t$ ($1 \\le t \\le 3$), the number of test cases.\n\
         The only line of each test case contains an integer $n$ ($1 \\le n \\le 6$).\n\n\
         ## Output\nFor each test case, print two lines with numbers that make $n$. If there is no answer, print -1. \
         If there are several answers, print any of them.\n\n\
         ## Sample Input 1\n```\n3\n3\n1\n5\n```\n\n## Sample Output 1\n```\n{answer}\n```\n"
    )
}

/// A program that runs `body` for each `n` but 1, which has no answer.
fn splitting(body: &str) -> String {
    format!("read t; while ((t--)); do read n; if ((n == 1)); then echo -1; else {body}; fi; done")
}

#[test]
fn giving_up_fails_although_other_differences_do_not() {
    let (right, other) = (splitting("echo 1; echo $((n - 1))"), splitting("echo $((n + 1)); echo -1"));
    let gives_up = |at: u32| splitting(&format!("((n == {at})) && echo -1 || {{ echo $((n - 1)); echo 1; }}"));
    let desk = Desk::with(&[("problem.md", &page("1\n2\n-1\n1\n4")), ("right.sh", &right), ("other.sh", &other)]);
    desk.write("late.sh", gives_up(6));
    desk.write("early.sh", gives_up(5));
    desk.run("stress late.sh right.sh --cases 300")
        .exits(1)
        .says("there is no answer, and there is one")
        .says("    1\n    6\n");
    desk.run("judge late.sh").exits(1).says("WA on test found-");
    desk.run("judge early.sh").exits(1).says("there is no answer in the test cases 2, 3, and one of them");
    // Its lines with -1 are parts of right answers.
    desk.run("judge other.sh").doubts("needs-checker");
    desk.run("stress other.sh right.sh --cases 20").doubts("needs-checker");
}
