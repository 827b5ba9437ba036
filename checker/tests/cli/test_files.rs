//! Tests and manifests as people save them.

use std::fs::File;
use std::io::Write;

use crate::sum;
use crate::support::{Desk, Run};

fn names(run: Run) -> Vec<String> {
    let cases = run.exits(0).json()["solutions"][0]["cases"].take();
    cases.as_array().unwrap().iter().map(|case| case["name"].as_str().unwrap().to_owned()).collect()
}

fn zip(desk: &Desk, entries: &[(&str, &str)]) {
    let mut archive = zip::ZipWriter::new(File::create(desk.path("t.zip")).unwrap());
    for (name, content) in entries {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap();
}

/// For the names that the zip library does not write.
fn rename_in_zip(desk: &Desk, from: &[u8; 4], to: &[u8; 4]) {
    let mut bytes = std::fs::read(desk.path("t.zip")).unwrap();
    while let Some(start) = bytes.windows(4).position(|window| window == from) {
        bytes[start..start + 4].copy_from_slice(to);
    }
    desk.write("t.zip", bytes);
}

#[test]
fn the_usual_names_pair_up_in_natural_order() {
    let desk = sum::desk(&[]);
    let pairs = [
        ("2.in", "2.out"),
        ("10.IN", "10.OUT"),
        ("11", "11.a"),
        ("input12.txt", "output12.txt"),
        ("more/in/1.txt", "more/out/1.txt"),
        ("A_input0.txt", "A_output0.txt"),
        ("A.in1", "A.out1"),
    ];
    for (number, (input, answer)) in pairs.into_iter().enumerate() {
        desk.write(&format!("tests/{input}"), format!("{number} 0\n"));
        desk.write(&format!("tests/{answer}"), format!("{number}\n"));
    }
    assert_eq!(names(desk.run("judge tests right.c --json")), ["1", "2", "10", "11", "12", "A-0", "A-1", "more/1"]);
    desk.write("tests/7.in", "1 2\n");
    desk.run("judge tests right.c").exits(2).says("tests/7.in has no answer");
}

#[test]
fn every_file_is_used_or_named() {
    let desk = sum::desk(&[("tests/notes.md", ""), ("tests/1.out", "4\n")]);
    desk.run("judge tests right.c --deny-warnings").exits(0).says("not part of any test: notes.md, 1.out");
    desk.write("tests/big.question", "5 5\n");
    desk.run("judge tests right.c").exits(0).warns("unused-files").says("big.question");
    desk.run("judge tests right.c --deny-warnings").exits(1);
    desk.run("export tests --format plain --out out").exits(0).warns("unused-files");
    desk.write("tests/big.reply", "10\n");
    desk.run("judge tests right.c").exits(2).says("this pass is in doubt (unused-files)");
    desk.run("export tests --format plain --out other").exits(2).says("nothing is exported");
    assert!(!desk.path("other").exists());
    std::fs::remove_file(desk.path("tests/big.reply")).unwrap();
    desk.write("problem.toml", "");
    ["2.in", "2.ans"].iter().for_each(|name| desk.write(name, "0 0\n"));
    desk.run("judge . right.c").exits(2).says("no test uses 2 files: tests/big.question, 2.in");
}

#[test]
fn names_in_gbk_are_read_from_a_zip() {
    let desk = sum::desk(&[]);
    zip(&desk, &[("WXYZ1.in", "1 2\n"), ("WXYZ1.out", "3\n")]);
    rename_in_zip(&desk, b"WXYZ", b"\xb2\xe2\xca\xd4");
    assert_eq!(names(desk.run("judge t.zip right.c --json")), ["测试1"]);
}

#[test]
fn text_in_gbk_is_refused_by_name() {
    let desk = sum::desk(&[("problem.toml", "solutions = [{ path = 'right.c' }]")]);
    desk.write("statement.zh.md", b"# A\n\xb2\xe2\xca\xd4\n");
    desk.run("export . --format hydro --out out").exits(2).says("statement.zh.md: line 2").says("UTF-8");
    assert!(!desk.path("out").exists());
    desk.write("problem.toml", b"title = '\xb2\xe2\xca\xd4'\n");
    desk.run("gen .").exits(2).says("problem.toml: line 1").says("UTF-8");
}

#[test]
fn bom_crlf_and_empty_lines_change_no_verdict() {
    let saves: [fn(&str) -> String; 4] = [
        |text| format!("\u{feff}{text}"),
        |text| text.replace('\n', "\r\n"),
        |text| format!("{text}\n\n"),
        |text| text.trim_end().to_owned(),
    ];
    for save in saves {
        for manifest in ["compare = 'lines'\n", "input = '''\na: 1..2, b: 1..2\n'''\n"] {
            let desk = sum::desk(&[("tests/1.in", &save("1 2\n")), ("tests/1.ans", &save("3\n"))]);
            desk.write("problem.toml", save(manifest));
            desk.write("each-line.sh", "while read a b; do echo $((a + b)); done");
            desk.run("judge . each-line.sh").exits(0);
        }
    }
}

#[test]
fn no_tests_is_never_a_pass() {
    let desk = sum::desk(&[("empty/notes.md", "")]);
    desk.run("judge empty right.c").exits(2).says("no tests found");
    desk.run("judge tests right.c --test 'big*'").exits(2).says("no test matches");
    desk.run("judge absent right.c").exits(2).says("cannot open absent");
}

#[test]
fn a_zip_is_judged_like_a_folder_and_stays_inside_it() {
    let desk = sum::desk(&[]);
    zip(&desk, &[("data/1.in", "\u{feff}1 2\r\n"), ("data/1.out", "3\r\n"), ("__MACOSX/data/._1.in", "")]);
    assert_eq!(names(desk.run("judge t.zip right.c --json")), ["1"]);
    let absolute = desk.path("escaped.in");
    for name in ["../escaped.in", absolute.to_str().unwrap()] {
        zip(&desk, &[(name, "1 2")]);
        desk.run("judge t.zip right.c").exits(2).says("would land outside");
    }
    assert!(!absolute.exists());
}

#[test]
fn files_past_the_limits_are_refused() {
    let desk = sum::desk(&[]);
    File::create(desk.path("tests/1.in")).unwrap().set_len(2 << 30).unwrap();
    desk.run("judge tests right.c").exits(2).says("over the limit of 1024 MiB");
    File::create(desk.path("problem.toml")).unwrap().set_len(2 << 30).unwrap();
    desk.run("judge . right.c").exits(2).says("over the limit of 16 MiB");
}

#[test]
fn a_mistake_in_the_manifest_gets_its_line_and_cause() {
    for (mistake, line, cause) in [
        ("time_limt = 2", 2, "unknown field `time_limt`"),
        ("time_limit = -1", 2, "a time limit is in seconds"),
        ("memory_limit = 'much'", 2, "invalid type"),
        ("input = 'n: 5..1'", 2, "column"),
        ("version = 2", 2, "reads version 1"),
        ("[[solutions]]\npath = 'right.c'\nexpect = 'WRONG'", 4, "WRONG"),
        ("[[solutions]]\npath = 'right.c'\n[[solutions]]\npath = 'absent.c'", 5, "absent.c"),
    ] {
        let desk = sum::desk(&[("problem.toml", &format!("# A problem.\n{mistake}\n"))]);
        desk.run("test").exits(2).says(&format!("problem.toml:{line}: ")).says(cause);
    }
}

#[test]
fn a_name_that_a_zip_holds_twice_is_an_error() {
    let desk = sum::desk(&[]);
    zip(&desk, &[("1.in", "5 5\n"), ("1.ans", "3\n"), ("WXYZ", "1 2\n")]);
    rename_in_zip(&desk, b"WXYZ", b"1.in");
    for command in ["judge t.zip right.c", "import t.zip --out p"] {
        desk.run(command).exits(2).says("it holds 1.in twice");
    }
}

#[test]
fn a_folder_of_problems_is_not_one_problem() {
    for (files, cause) in [
        ("A/problem.toml A/tests/1 B/problem.toml B/tests/1", "holds 2 problems (A, B)"),
        ("A/test/1 B/test/1", "2 problems (A, B)"),
        ("A/problem.yaml A/secret/1 B/problem.yaml B/secret/1", "2 problems (A, B)"),
        ("A/statement.en.md A/1 B/main.cpp B/1", "2 problems (A, B)"),
        ("a.cpp a.py a_1 b.cpp b_1", "2 problems (a.cpp, b.cpp)"),
    ] {
        let desk = sum::desk(&[]);
        for (number, name) in files.split(' ').enumerate() {
            let endings = if name.contains('.') { &[""][..] } else { &[".in", ".ans"] };
            endings.iter().for_each(|ending| desk.write(&format!("c/{name}{ending}"), format!("{number} 0\n")));
        }
        for command in ["gen c -o out", "judge c right.c", "time c right.c", "audit c right.c"] {
            desk.run(command).exits(2).says(cause);
        }
        // With their manifests, they are a contest.
        if !files.contains("problem.toml") {
            desk.run("export c -f plain -o out").exits(2).says(cause);
        }
        assert!(!desk.path("out").exists());
    }
}

#[test]
fn subtasks_may_share_an_input_but_not_with_two_answers() {
    let more = [("tests/large/1.in", "1 2\n"), ("tests/large/1.ans", "3 \n"), ("tests/large/gen.py", "")];
    let desk = sum::desk(&[&more[..], &[("tests/small/1.in", "0 0\n"), ("tests/small/1.ans", "0\n")]].concat());
    desk.run("judge tests right.c").exits(0);
    desk.write("tests/large/1.ans", "2\n");
    for command in ["judge tests right.c", "export tests -f plain -o out"] {
        desk.run(command).exits(2).says("the tests 1 and large/1 have the same input and different answers");
    }
}

#[test]
fn tests_that_changed_since_they_were_written_prove_nothing() {
    let desk = sum::desk(&[]);
    desk.run("gen tests --out copy").exits(0);
    desk.write("copy/1.ans", "4\n");
    desk.run("judge copy right.c").exits(2).says("in doubt (edited-files)");
    std::fs::remove_file(desk.path("copy/.duipai-files")).unwrap();
    desk.run("judge copy right.c").exits(1);
}
