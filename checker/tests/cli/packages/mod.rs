//! `new`, `export` and `import`, and what their tests share.

mod export;
mod graders;
mod judges;
mod kattis;
mod models;
mod new;
mod polygon;
mod real_tools;
mod refusals;
mod round_trip;

use std::collections::BTreeMap;

use serde_json::Value;

use crate::support::{Desk, Run};

/// The problem: print the sum of two numbers. Shell scripts start fastest, and need no compiler.
const RIGHT: &str = "read a b; echo $((a + b))\n";
const RIGHT_PY: &str = "print(sum(map(int, input().split())))\n";
/// Wrong from a = 100 on.
const SMALL_ONLY_PY: &str = "a, b = map(int, input().split())\nprint(a % 100 + b)\n";

/// Takes any number that is within its argument, or else 0, of the sum. It does not read the answer.
const TESTLIB_CHECKER: &str = r#"#include "limits/slack.h"
#include <cstdio>
int main(int argc, char** argv) {
    long a, b, found;
    if (fscanf(fopen(argv[1], "r"), "%ld %ld", &a, &b) != 2) return 3;
    if (fscanf(fopen(argv[2], "r"), "%ld", &found) != 1) return 2;
    if (labs(found - a - b) > slack(argc, argv)) return fputs("too far", stderr), 1;
}
"#;
const SLACK_HEADER: &str =
    "#pragma once\n#include <cstdlib>\nlong slack(int argc, char** argv) { return argc > 4 ? atol(argv[4]) : 0; }\n";

/// The problem `p`, with a sample and two tests. `keys` start its manifest.
fn problem(keys: &str, files: &[(&str, &str)]) -> Desk {
    let manifest = format!("{keys}\n[[solutions]]\npath = 'right.py'\n");
    let usual = [
        ("p/problem.toml", manifest.as_str()),
        ("p/right.py", RIGHT_PY),
        ("p/samples/1.in", "1 2\n"),
        ("p/samples/1.ans", "3\n"),
        ("p/tests/low.in", "20 2\n"),
        ("p/tests/low.ans", "22\n"),
        ("p/tests/high.in", "300 4\n"),
        ("p/tests/high.ans", "304\n"),
    ];
    Desk::with(&[&usual, files].concat())
}

const GROUPS: &str = "input = 'a: 0..1000, b: 0..1000'
[[groups]]\nname = 'small'\npoints = 40\nbounds = 'a: 0..99'
[[groups]]\nname = 'full'\npoints = 60\n";

/// Every file below a folder of the desk.
fn files(desk: &Desk, folder: &str) -> BTreeMap<String, Vec<u8>> {
    let entries = walkdir::WalkDir::new(desk.path(folder)).into_iter().map(Result::unwrap);
    let name = |entry: &walkdir::DirEntry| entry.path().strip_prefix(desk.path(folder)).unwrap().display().to_string();
    entries
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| (name(&entry), std::fs::read(entry.path()).unwrap()))
        .collect()
}

fn entries(desk: &Desk, name: &str) -> Vec<String> {
    let mut zip = zip::ZipArchive::new(std::fs::File::open(desk.path(name)).unwrap()).unwrap();
    (0..zip.len()).map(|index| String::from_utf8_lossy(zip.by_index(index).unwrap().name_raw()).into_owned()).collect()
}

/// With Luogu's flags, which are the strictest.
fn compile(desk: &Desk, source: &str) {
    Run::of(desk.program("g++").args(["-fno-asm", "-std=c++14", "-o", "program", "-x", "c++", source])).exits(0);
}

/// `output` is both the file `output` and the standard input.
fn call(desk: &Desk, arguments: &str, answer: &str, output: &str) -> Run {
    [("input", "1 2\n"), ("answer", answer), ("output", output)].iter().for_each(|(name, text)| desk.write(name, text));
    let stdin = std::fs::File::open(desk.path("output")).unwrap();
    Run::of(desk.program(desk.path("program")).args(arguments.split_whitespace()).stdin(stdin))
}

fn yaml(desk: &Desk, name: &str) -> Value {
    serde_norway::from_str(&desk.read(name)).unwrap()
}

/// Each solution's file name and verdict in a `test --json` run, such as "a.py AC, b.py WA".
fn verdicts(run: &Run) -> String {
    let describe = |solution: &Value| {
        let name = solution["name"].as_str().unwrap().rsplit('/').next().unwrap();
        format!("{name} {}", solution["verdict"].as_str().unwrap())
    };
    let mut all: Vec<_> = run.json()["problems"][0]["solutions"].as_array().unwrap().iter().map(describe).collect();
    all.sort();
    all.join(", ")
}

/// The score that `judge` gives a shell script.
fn score(desk: &Desk, problem: &str, script: &str) -> f64 {
    desk.write("entry.sh", script);
    let run = desk.run(&format!("judge {problem} entry.sh --json"));
    run.json()["solutions"][0]["score"].as_f64().unwrap_or_else(|| panic!("{run:?}"))
}

/// A script that is wrong exactly when `a` is this.
fn wrong_at(a: u32) -> String {
    format!("read a b; echo $((a + b + (a == {a})))\n")
}
