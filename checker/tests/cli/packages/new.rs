use super::{files, verdicts};
use crate::support::{Desk, lacks};

#[test]
fn a_new_problem_passes_and_exports() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::with(&[]);
    desk.run("new sets/first").exits(0).says("duipai test sets/first");
    let run = desk.run("test sets/first --json --deny-warnings").exits(0);
    assert_eq!(verdicts(&run), "brute.cpp AC, fast.cpp AC, overflow.cpp WA");
    desk.run("export sets/first --format kattis --scoring --out first --deny-warnings").exits(0);
}

#[test]
fn new_replaces_nothing() {
    let desk = Desk::with(&[("used/notes.txt", "mine"), ("fresh/.gitignore", "mine")]);
    desk.run("new used").exits(2).says("used is not empty");
    desk.run("new used/notes.txt").exits(2).says("cannot make the folder");
    assert_eq!(files(&desk, "used").len(), 1);
    desk.run("new fresh").exits(0);
    assert_eq!(desk.read("fresh/.gitignore"), "mine");
}

#[test]
#[ignore = "slow"]
fn new_starts_a_problem_with_a_checker_an_interactor_or_a_grader() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::with(&[]);
    for (kind, expected) in [
        ("checker", "brute.cpp AC, fast.cpp AC, one-item.cpp WA"),
        ("interactor", "count-up.cpp WA, halving.cpp AC"),
        ("grader", "brute.cpp AC, fast.cpp AC, solution.cpp WA"),
    ] {
        desk.run(&format!("new {kind} --{kind}")).exits(0);
        assert_eq!(verdicts(&desk.run(&format!("test {kind} --json --deny-warnings")).exits(0)), expected);
    }
    if !lacks(&["javac", "python3"]) {
        let run = desk.run("judge grader grader/handout/Solution.java grader/handout/solution.py --test sample-1");
        run.exits(1).says("Solution.java: WA").says("solution.py: WA");
    }
}
