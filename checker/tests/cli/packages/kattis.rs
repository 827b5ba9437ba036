//! Kattis packages as other people write them.

use std::os::unix::fs::symlink;

use super::{RIGHT, RIGHT_PY, SMALL_ONLY_PY, files, score, verdicts, wrong_at};
use crate::support::{Desk, lacks};

const CURRENT: &str = "problem_format_version: 2025-09\nname: Sum\nlimits: {time_limit: 2}\n";
const LEGACY: &str = "name: Sum\n";

fn package(config: &str, more: &[(&str, &str)]) -> Desk {
    let usual = [
        ("k/problem.yaml", config),
        ("k/data/sample/1.in", "1 2\n"),
        ("k/data/sample/1.ans", "3\n"),
        ("k/data/secret/a/1.in", "20 2\n"),
        ("k/data/secret/a/1.ans", "22\n"),
        ("k/data/secret/b/1.in", "300 4\n"),
        ("k/data/secret/b/1.ans", "304\n"),
        ("k/submissions/accepted/right.sh", RIGHT),
    ];
    Desk::with(&[&usual, more].concat())
}

fn imported_verdicts(desk: &Desk) -> String {
    verdicts(&desk.run("test p --json").exits(0))
}

#[test]
fn a_legacy_package_runs_with_its_own_programs() {
    if lacks(&["python3", "gcc"]) {
        return;
    }
    let checker = "import sys\nslack = int(sys.argv[4])\nsys.exit(42 if abs(int(input()) - int(open(sys.argv[2]).read())) <= slack else 43)\n";
    let desk = package(
        "\u{feff}validation: custom\r\nvalidator_flags: 1\r\nlimits:\r\n  memory: 512\r\n",
        &[
            ("k/problem_statement/problem.tex", "\\problemname{Near Enough}\n"),
            ("k/output_validators/near/build", "#!/bin/sh\ncp near.txt near.py\n"),
            ("k/output_validators/near/near.txt", checker),
            ("k/output_validators/near/run", "#!/bin/sh\nexec python3 \"$(dirname \"$0\")/near.py\" \"$@\"\n"),
            ("k/input_format_validators/most.sh", "read a b; [ $a -le $1 ] && exit 42\n"),
            ("k/input_format_validators/shape.viva", "<a b>;\n"),
            ("k/data/testdata.yaml", "input_validator_flags: 300\n"),
            ("k/data/secret/a/testdata.yaml", "input_validator_flags: 20\n"),
            (
                "k/submissions/accepted/parts/main.c",
                "#include <stdio.h>\n#include \"add.h\"\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", add(a, b)); }",
            ),
            ("k/submissions/accepted/parts/add.h", "int add(int, int);"),
            ("k/submissions/accepted/parts/add.c", "int add(int a, int b) { return a + b + 1; }"),
            ("k/submissions/accepted/sum.cob", "IDENTIFICATION DIVISION."),
            ("k/submissions/accepted/tagged.sh", "# @EXPECTED_RESULTS@: CORRECT, RUN-ERROR\nexit 1\n"),
            ("k/submissions/wrong_answer/small.py", SMALL_ONLY_PY),
            ("k/submissions/undecided/right.sh", RIGHT),
            ("k/attachments/tool.py", ""),
        ],
    );
    let run = desk.run("import k --out p").exits(0).says("the package states no time limit");
    run.says("shape.viva is in no language")
        .says("sum.cob is in no language")
        .says("undecided/right.sh is not listed")
        .says("attachments/");
    assert_eq!(imported_verdicts(&desk), "parts AC, right.sh AC, small.py WA, tagged.sh RE");
    let manifest = desk.read("p/problem.toml");
    assert!(["sum.cob", "memory_limit = 512", "Near Enough"].iter().all(|text| manifest.contains(text)), "{manifest}");

    desk.write("p/tests/a/1.in", "21 1\n");
    desk.run("test p").exits(2).says("a/1.in is not a valid input");
}

#[test]
fn the_default_validator_has_each_folders_flags() {
    let desk = package(
        CURRENT,
        &[
            ("k/data/secret/a/test_group.yaml", "output_validator_args: [float_absolute_tolerance, 1.5]\n"),
            ("k/data/secret/b/1.ans", "Many\n"),
            ("k/data/secret/b/2.in", "400 0\n"),
            ("k/data/secret/b/2.ans", "Many\n"),
            ("k/data/secret/b/2.yaml", "output_validator_args: [case_sensitive]\n"),
            ("loose.sh", "read a b; [ $a -lt 99 ] && echo $((a + b + 1)) || echo MANY\n"),
        ],
    );
    desk.run("import k --out p").exits(0);
    let report = desk.run("judge p loose.sh --json").exits(1).json();
    let cases = report["solutions"][0]["cases"].as_array().unwrap();
    let seen: Vec<_> =
        cases.iter().map(|case| format!("{} {}", case["name"], case["verdict"]).replace('"', "")).collect();
    assert_eq!(seen, ["sample-1 WA", "a/1 AC", "b/1 AC", "b/2 WA"]);
}

#[test]
fn submissions_yaml_constants_and_included_code_are_honoured() {
    if lacks(&["python3"]) {
        return;
    }
    let expectations = "'mixed/{sm,l}*.py':\n  secret/a: {permitted: [AC]}\n  secret/b: {required: [WA]}\n  message: no
accepted/app:\n  entrypoint: start.py\nwrong_answer:\n  permitted: [AC, WA, RTE]\n";
    let desk = package(
        &format!("{CURRENT}constants: {{zero: 0}}\n"),
        &[
            ("k/data/secret/a/test_group.yaml", ""),
            ("k/data/secret/b/test_group.yaml", ""),
            ("k/include/python3/reading.py", "def read(): return list(map(int, input().split()))\n"),
            ("k/submissions/submissions.yaml", expectations),
            ("k/submissions/accepted/app/a.py", "raise Exception\n"),
            ("k/submissions/accepted/app/start.py", "import reading\nprint(sum(reading.read()) + {{zero}})\n"),
            ("k/submissions/mixed/small.py", &format!("if __name__ == '__main__': exec({SMALL_ONLY_PY:?})\n")),
            ("k/submissions/wrong_answer/late.sh", "read a b; [ $a -gt 1 ] && echo 0\n"),
        ],
    );
    desk.run("import k --out p")
        .exits(0)
        .says("the `message` that is expected of submissions/mixed/small.py is not checked");
    assert_eq!(imported_verdicts(&desk), "late.sh RE, right.sh AC, small.py WA, start.py AC");
    desk.write("p/tests/a/2.in", "100 0\n");
    desk.write("p/tests/a/2.ans", "100\n");
    desk.run("test p").exits(1).says("it should pass the group a");
}

#[test]
fn an_interactive_draft_needs_no_answers() {
    let interactor = "cat \"$1\"; read a b < \"$1\"; read said; [ \"$said\" = $((a + b)) ] && exit 42; exit 43\n";
    let desk = Desk::with(&[
        ("k/problem.yaml", "problem_format_version: 2023-07-draft\ntype: interactive\n"),
        ("k/domjudge-problem.ini", "timelimit='2.5'\n"),
        ("k/data/sample/1.interaction", "<1 2\n>3\n"),
        ("k/data/secret/1.in", "1 2\n"),
        ("k/output_validator/talk/talk.sh", interactor),
        ("k/submissions/accepted/right.sh", RIGHT),
        ("k/submissions/wrong_answer/off.sh", &wrong_at(1)),
    ]);
    assert_eq!(desk.run("import k --out p --json").exits(0).json()["time_limit"], 2.5);
    assert_eq!(imported_verdicts(&desk), "off.sh WA, right.sh AC");
}

#[test]
fn legacy_scoring_follows_the_grader_flags() {
    let desk = package(
        "type: scoring\n",
        &[
            ("k/.timelimit", "1\n"),
            ("k/data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\n"),
            ("k/data/secret/a/testdata.yaml", "accept_score: 30\ngrader_flags: min\n"),
            ("k/data/secret/b/testdata.yaml", "accept_score: 35\n"),
        ],
    );
    for extension in ["in", "ans"] {
        symlink(format!("../a/1.{extension}"), desk.path(&format!("k/data/secret/b/2.{extension}"))).unwrap();
    }
    desk.run("import k --out p --deny-warnings").exits(0);
    assert_eq!([1, 20, 300].map(|a| score(&desk, "p", &wrong_at(a))), [100.0, 35.0, 65.0]);
}

#[test]
fn python_2_is_told_from_python_3() {
    let sources = [
        ("old.py", "a, b = map(int, raw_input().split())\nprint(a + b)\n"),
        ("statement.py", "import sys\nprint '%d' % sum(map(int, sys.stdin.read().split()))\n"),
        ("new.py", &format!("# print this, not xrange(1)\n{RIGHT_PY}")),
    ];
    let desk = package(LEGACY, &[]);
    sources.iter().for_each(|(name, text)| desk.write(&format!("k/submissions/accepted/{name}"), text));
    desk.run("import k --out p --time-limit 1").exits(0);
    let names = Vec::from_iter(files(&desk, "p/submissions/accepted").into_keys());
    assert_eq!(names, ["new.py", "old.py2", "right.sh", "statement.py2"]);
}

#[test]
fn links_are_followed_only_inside_the_package() {
    let desk = package(CURRENT, &[("private.txt", "private")]);
    symlink("../../../private.txt", desk.path("k/submissions/accepted/leak.sh")).unwrap();
    symlink("gone", desk.path("k/notes.txt")).unwrap();
    symlink("..", desk.path("k/data/secret/a/loop")).unwrap();
    let run = desk.run("import k --out p").exits(0).says("out of the package: submissions/accepted/leak.sh");
    run.says("nowhere: notes.txt");
    assert!(files(&desk, "p").values().all(|bytes| bytes != b"private"));
    symlink("../../../../private.txt", desk.path("k/data/secret/a/2.in")).unwrap();
    desk.run("import k --out q").exits(2).says("the link data/secret/a/2.in leads out of the package");
}

#[test]
fn what_cannot_be_a_problem_is_refused_and_leaves_nothing() {
    for (config, cause) in [
        ("problem_format_version: 2025-09\ntype: [interactive, multi-pass]\n", "multi-pass"),
        ("problem_format_version: 2031-01\n", "is 2031-01"),
        ("validation: custom\n", "asks for an output validator"),
        ("validator_flags: float_tolerance\n", "float_tolerance needs a number"),
        ("limits: {memory: lots}\n", "`memory` is no number"),
        ("limits: {time_limit: -1}\n", "a time limit is in seconds"),
        ("type: interactiv\n", "`interactiv` in problem.yaml is no known type"),
        ("validator_flags: float_tolerence 1\n", "no flag `float_tolerence`"),
        ("name: [\n", "cannot read problem.yaml"),
    ] {
        let desk = package(config, &[]);
        desk.run("import k --out p").exits(2).says(cause);
        assert!(!desk.path("p").exists());
    }
    let desk = package(
        CURRENT,
        &[("p/mine.txt", "mine"), ("other/problem.yaml", ""), ("other/generators/generators.yaml", "")],
    );
    desk.run("import k --out p").exits(2).says("p is not empty");
    desk.run("import p --out q").exits(2).says("no Kattis or Polygon package");
    desk.run("import . --out q").exits(2).says("several problems (k, other)");
    desk.run("import other --out q").exits(2).says("run `bt generate`");
}

#[test]
fn what_would_be_judged_otherwise_here_is_refused() {
    let two_checkers = [("k/output_validators/a.sh", "exit 42"), ("k/output_validators/b.sh", "exit 43")];
    for (config, more, cause) in [
        ("validation: custom\n", &two_checkers[..], "several output validators"),
        (CURRENT, &[("k/data/secret/a/1.yaml", "args: [fast]\n")], "get arguments or files on secret/a/1"),
        (LEGACY, &[("k/domjudge-problem.ini", "special_compare = float\n")], "a program on a DOMjudge server"),
        ("validation: custom\n", &[("k/output_validators/a.cob", "")], "give --time-limit"),
    ] {
        let desk = package(config, more);
        desk.run("import k --out p").exits(2).says(cause);
        assert!(!desk.path("p").exists());
    }
}

#[test]
fn a_subtask_that_has_one_answer_still_passes() {
    let more = [
        ("k/data/secret/a/test_group.yaml", "max_score: 10\n"),
        ("k/data/secret/b/test_group.yaml", "max_score: 90\n"),
        ("k/data/secret/a/2.in", "2 20\n"),
        ("k/data/secret/a/2.ans", "22\n"),
    ];
    let desk = package(&format!("{CURRENT}type: scoring\n"), &more);
    desk.run("import k --out p").exits(0).says("the group a have one answer");
    desk.run("test p").exits(0);
}
