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
