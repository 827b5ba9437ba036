//! A counterexample becomes a test of its source, and `stress` finds the problem beside the source as `judge` does.

use crate::support::Desk;

const RIGHT: &str = "read a b; echo $((a + b))";
const WRONG: &str = "read a b; echo $((a == 3 ? 0 : a + b))";

fn page(rule: &str, sample: &str, answer: &str) -> String {
    format!(
        "Time limit: 2 seconds\n\n## Input\nThe only line contains two integers $a$ and $b$ ($1 \\le a, b \\le 4$). {rule}\n\n\
         ## Output\nPrint the result.\n\n## Sample Input 1\n```\n{sample}\n```\n\n## Sample Output 1\n```\n{answer}\n```\n"
    )
}

fn desk(files: &[(&str, &str)]) -> Desk {
    Desk::with(&[&[("a.sh", WRONG), ("brute.sh", RIGHT)], files].concat())
}

#[test]
fn the_loop_needs_only_the_page_beside_the_source() {
    let desk = desk(&[("Problem - A - Codeforces.md", &page("", "1 2", "3")), ("b.md", &page("", "2 2", "0"))]);
    desk.run("judge a.sh").exits(0).says("1 test, 2 s");
    let found = desk.run("stress a.sh brute.sh").exits(1).says("3 1").says("shrinking");
    desk.follow(&found, "repeat:").exits(1).says("3 1");
    let judged = desk.run("judge a.sh").exits(1).says("2 tests").says("WA on test found-");
    desk.follow(&judged, "repeat:").exits(1).says("1 test").says("3 1");
    desk.write("a.sh", format!("{RIGHT} # mended"));
    desk.run("judge a.sh --deny-warnings").exits(0).says("2 tests");
    desk.run("judge a.sh --forget").exits(0).says("1 test");
    desk.run("judge a.sh").exits(0).says("1 test");
}

#[test]
fn a_statement_adds_its_samples_and_rules_to_a_tools_tests() {
    let tests = [("test/1.in", "9 9\n"), ("test/1.out", "18\n"), ("a.md", &page("", "1 2", "3"))];
    let desk = desk(&tests);
    desk.run("judge a.sh").exits(0).says("2 tests, 2 s").says("statement-1");
    desk.run("stress a.sh brute.sh").exits(1).says("test 1 is left out");
    desk.write("brute.sh", "echo 4");
    desk.run("stress a.sh brute.sh").exits(2).says("on sample statement-1");
}

#[test]
fn it_is_judged_under_the_rules_of_its_search() {
    let desk = desk(&[("gen.sh", "echo 3 1"), ("check.sh", "[ \"$(tr -d + < $2)\" = \"$(cat $3)\" ]")]);
    desk.run("stress a.sh brute.sh --gen gen.sh --checker check.sh --shrink-seconds 0").exits(1);
    desk.run("judge a.sh").exits(1).says("1 test");
    desk.write("a.sh", "read a b; echo +$((a + b))");
    desk.run("judge a.sh").exits(0);
    desk.write("tests/1.in", "1 2");
    desk.write("tests/1.ans", "+3");
    desk.run("judge tests a.sh").exits(0).says("1 test");
}

#[test]
fn a_suspect_stays_one() {
    let desk = desk(&[("a.md", &page("It is guaranteed that the pair is lucky.", "1 2", "3"))]);
    desk.run("stress a.sh brute.sh").doubts("unread");
    desk.run("judge a.sh").doubts("suspect-test").says("lucky");
    desk.run("stress a.sh brute.sh --input 'a: 1..2, b: 1..4'").exits(0);
    desk.run("judge a.sh").exits(0).says("1 test");
}

#[test]
fn the_answer_of_an_edited_reference_accuses_nobody() {
    let desk = Desk::with(&[("a.sh", RIGHT), ("brute.sh", WRONG)]);
    let stress = || desk.run("stress a.sh brute.sh --input 'a, b: 1..4'");
    stress().exits(1);
    desk.write("brute.sh", format!("{RIGHT} # mended"));
    desk.run("judge a.sh").doubts("suspect-test").says("brute.sh, which has been edited");
    stress().exits(0);
    desk.run("judge a.sh").exits(2).says("no tests found");
}

#[test]
fn the_next_problem_in_the_same_file_starts_afresh() {
    for (old_page, inputs) in [("a.md", ""), ("elsewhere/a.md", "--input 'a, b: 1..4'")] {
        let desk = desk(&[(old_page, &page("", "1 2", "3"))]);
        desk.run(&format!("stress a.sh brute.sh {inputs}")).exits(1);
        desk.write("a.md", page("", "2 3", "6"));
        desk.write("a.sh", "read a b; echo $((a * b))");
        desk.run("judge a.sh").exits(0).says("1 test");
    }
}
