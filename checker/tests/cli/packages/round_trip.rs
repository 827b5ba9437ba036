//! Export followed by import.

use std::collections::BTreeSet;
use std::fs;

use super::{GROUPS, RIGHT, SLACK_HEADER, SMALL_ONLY_PY, TESTLIB_CHECKER, files, problem, score, verdicts, wrong_at};
use crate::support::{Desk, lacks};

const WRONG: &str = "[[solutions]]\npath = 'small.py'\nexpect = 'WA'\npasses = ['small']
[[solutions]]\npath = 'crash.py'\nexpect = 'RE'\n";

fn tests_of(desk: &Desk, problem: &str) -> Vec<(String, Vec<u8>)> {
    desk.run(&format!("gen {problem} --out {problem}-tests")).exits(0);
    files(desk, &format!("{problem}-tests")).into_iter().collect()
}

/// Exports `p`, and imports it as any other package, without what duipai noted for itself.
fn through_the_format_alone(desk: &Desk, format: &str, back: &str) {
    desk.run(&format!("export p --format {format} --out {back}-package")).exits(0);
    fs::remove_dir_all(desk.path(&format!("{back}-package/duipai"))).unwrap();
    desk.run(&format!("import {back}-package --out {back}")).exits(0);
}

#[test]
fn every_test_and_verdict_comes_back() {
    if lacks(&["python3"]) {
        return;
    }
    let keys = format!(
        "output_limit = 1\n{GROUPS}{WRONG}[[solutions]]\npath = 'flood.py'\nexpect = 'OLE'
        [[solutions]]\npath = 'broken.py'\nexpect = 'CE'\n[[solutions]]\npath = 'brute.sh'\nmax_size = 30
        [[tests]]\nname = 'drawn'\ncount = 2"
    );
    let sources = [
        ("p/small.py", SMALL_ONLY_PY),
        ("p/crash.py", "1 / 0\n"),
        ("p/flood.py", "print('x' * 3000000)\n"),
        ("p/broken.py", "(\n"),
        ("p/brute.sh", RIGHT),
    ];
    let desk = problem(&keys, &sources);
    let before = verdicts(&desk.run("test p --json").exits(0));
    for format in ["kattis", "kattis-legacy", "domjudge"] {
        desk.run(&format!("export p --format {format} --out {format}.zip")).exits(0);
        desk.run(&format!("import {format}.zip --out {format} --deny-warnings")).exits(0);
        assert_eq!(verdicts(&desk.run(&format!("test {format} --json")).exits(0)), before);
        assert_eq!(tests_of(&desk, format), tests_of(&desk, "p"));
        assert_eq!(score(&desk, format, &wrong_at(300)), 40.0);
    }
}

#[test]
fn the_formats_own_files_say_the_same() {
    if lacks(&["python3", "g++"]) {
        return;
    }
    let desk = problem(&format!("{GROUPS}{WRONG}"), &[("p/small.py", SMALL_ONLY_PY), ("p/crash.py", "1 / 0\n")]);
    let contents = |problem| {
        tests_of(&desk, problem).into_iter().filter(|(name, _)| !name.starts_with('.')).map(|(_, bytes)| bytes)
    };
    for (format, back) in [("kattis --scoring", "current"), ("kattis-legacy", "legacy")] {
        through_the_format_alone(&desk, format, back);
        assert_eq!(
            verdicts(&desk.run(&format!("test {back} --json")).exits(0)),
            "crash.py RE, right.py AC, small.py WA"
        );
        assert_eq!(BTreeSet::from_iter(contents(back)), BTreeSet::from_iter(contents("p")));
        assert_eq!([300, 20, 7].map(|a| score(&desk, back, &wrong_at(a))), [40.0, 0.0, 100.0]);
    }
    desk.write("legacy/tests/beyond.in", "1001 1\n");
    desk.run("test legacy").exits(2).says("a is out of range");
}

#[test]
fn an_edited_package_is_believed_over_the_notes() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = problem("", &[]);
    desk.run("export p --format kattis --out package").exits(0);
    desk.write("package/problem.yaml", desk.read("package/problem.yaml").replace("time_limit: 1.0", "time_limit: 3.0"));
    let run = desk.run("import package --out back --json").exits(0).says("has changed since duipai exported it");
    assert_eq!(run.json()["time_limit"], 3.0);
}

#[test]
fn checkers_and_validators_keep_their_arguments() {
    if lacks(&["python3", "g++"]) {
        return;
    }
    let keys = "validator = { path = 'valid.py', args = ['300'] }\nchecker = { path = 'check.cpp', args = ['1'] }
        [[overrides]]\ntests = 'sample-*'\nvalidator_args = [['1']]\nchecker_args = ['0']";
    let validator = "import sys\nassert int(input().split()[0]) <= int(sys.argv[1])\n";
    let desk = problem(
        keys,
        &[("p/valid.py", validator), ("p/check.cpp", TESTLIB_CHECKER), ("p/limits/slack.h", SLACK_HEADER)],
    );
    desk.write("near.sh", wrong_at(20));
    desk.write("off.sh", wrong_at(1));
    for format in ["kattis", "kattis-legacy"] {
        through_the_format_alone(&desk, format, format);
        desk.run(&format!("judge {format} near.sh")).exits(0);
        desk.run(&format!("judge {format} off.sh")).exits(1).says("too far");
        desk.write(&format!("{format}/samples/1-sample-1.in"), "2 1\n");
        desk.run(&format!("judge {format} near.sh")).exits(2).says("is not a valid input");
    }
}

#[test]
fn an_interactor_and_its_checker_become_one_validator() {
    if lacks(&["python3"]) {
        return;
    }
    let interactor = "import sys\nprint(open(sys.argv[1]).read(), end='', flush=True)\nsaid = input()
open(sys.argv[2], 'w').write(said + '\\n')\nsys.exit(0 if said.isdigit() else 2)\n";
    let checker = "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n";
    let desk =
        problem("interactor = 'talk.py'\nchecker = 'check.py'", &[("p/talk.py", interactor), ("p/check.py", checker)]);
    through_the_format_alone(&desk, "kattis-legacy", "back");
    assert!(
        files(&desk, "back/output_validators/checker").keys().all(|name| !name.contains('/')),
        "BAPCtools takes no folders"
    );
    for (script, status) in [(RIGHT, 0), (&wrong_at(20), 1), ("echo word", 1)] {
        desk.write("entry.sh", script);
        desk.run("judge back entry.sh").exits(status).says(["AC", "WA"][status as usize]);
    }
}
