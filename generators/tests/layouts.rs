//! Layouts find the test cases and figures of an input, and their templates read all of it.

#[allow(dead_code, reason = "it serves several tests")]
mod common;

use std::io::{self, Write};
use std::process::Command;

use duipai_generators::Format;
use duipai_generators::layout::{CaseSplit, Edge, Figure, Layout};
use duipai_generators::template::{self, Kind, Language, Wording};

use common::formats;

fn drawn(format: &Format) -> impl Iterator<Item = String> {
    (0..6).map(|seed| String::from_utf8(format.draw(seed, 1 + seed).into_text()).unwrap())
}

#[test]
fn every_input_has_an_outline_and_its_test_cases_are_inputs_too() {
    let mut split_inputs = 0;
    for (text, format) in formats() {
        let layout = Layout::parse(text).unwrap();
        for input in drawn(&format) {
            let outline = layout.outline(&input).unwrap_or_else(|| panic!("{text}\n{input}"));
            let Some(cases) = outline.cases else { continue };
            let last = cases.select(&input, cases.count() - 1..cases.count());
            assert_eq!(layout.outline(&last).unwrap().cases.unwrap().count(), 1, "{text}\n{input}");
            assert_eq!(cases.select(&input, 0..cases.count()), input);
            split_inputs += 1;
        }
    }
    assert!(split_inputs > 20);
}

#[test]
fn test_cases_are_found_however_they_are_spaced_and_without_a_format() {
    let input = "3 \n2 7\n1\n2\n\n1  7\n5\n2 7\n3\n4";
    let layout = Layout::parse("t: 1..2; repeat t { n, k: 1..5; repeat n { a: 1..9 } }").unwrap();
    for cases in [layout.outline(input).unwrap().cases.unwrap(), CaseSplit::guess(input).unwrap()] {
        assert_eq!((cases.count(), cases.lines(input, 1).trim()), (3, "1  7\n5"));
        assert_eq!(cases.select(input, 2..3).split_whitespace().collect::<Vec<_>>(), ["1", "2", "7", "3", "4"]);
    }
    assert!(layout.outline("1\n2 1\n5\n").is_none() && layout.outline("9999999999999\n").is_none());
    assert!(CaseSplit::guess("3\n1 2 3\n").is_none());
}

#[test]
fn figures_are_read_with_their_labels() {
    let figures = |format: &str, input: &str| Layout::parse(format).unwrap().outline(input).unwrap().figures;
    let edge = |from, to, label: &str| Edge { from, to, label: label.into() };
    let graph = |vertices, edges, is_directed| [Figure::Graph { vertices, edges, is_directed }];
    assert_eq!(figures("n: 1..9; tree(n) from 0, w: 1..9", "2\n1 0 7\n"), graph(0..2, vec![edge(1, 0, "7")], false));
    assert_eq!(figures("n, m: 1..9; dag(n, m)", "3 1\n3 1\n"), graph(1..4, vec![edge(3, 1, "")], true));
    assert_eq!(
        figures("n: 2..9; p[n-1]: parents", "3\n1 2\n"),
        graph(1..4, vec![edge(1, 2, ""), edge(2, 3, "")], false)
    );
    let cells = vec![vec!["1".to_owned(), "0".to_owned()]];
    assert_eq!(figures("h, w: 1..9; g[h][w]: \"01\"", "1 2\n10\n"), [Figure::Grid(cells.clone())]);
    assert_eq!(figures("h, w: 1..9; g[h][w]: 0..1", "1 2\n1 0\n"), [Figure::Grid(cells)]);
}

/// Each is a program, an input, and whether the program should take it.
fn trials(
    language: Language,
    formats: impl Iterator<Item = (&'static str, Format)>,
) -> Vec<(String, Vec<(String, bool)>)> {
    let mut trials = Vec::new();
    for (text, format) in formats {
        let layout = Layout::parse(text).unwrap();
        let write = |kind| template::write(kind, language, Some(&layout), &Wording::default()).expect(text);
        let valid: Vec<_> = drawn(&format).map(|input| (input, true)).collect();
        let invalid = [valid[5].0.clone() + "\t", valid[5].0.trim_end().to_owned()].map(|input| (input, false));
        trials.push((write(Kind::Solution), valid.clone()));
        trials.push((write(Kind::Validator), [valid, invalid.into()].concat()));
    }
    trials
}

fn lacks(program: &str) -> bool {
    let is_missing = Command::new(program).arg("--version").output().is_err();
    if is_missing {
        assert!(std::env::var_os("CI").is_none(), "{program} is missing");
        io::stderr()
            .write_all(format!("skipped a test of templates: {program} is not installed\n").as_bytes())
            .unwrap();
    }
    is_missing
}

#[test]
fn python_templates_read_every_format_to_its_end() {
    if lacks("python3") {
        return;
    }
    let script = format!(
        r#"
import io, sys
for source, inputs in {:?}:
    for text, is_valid in inputs:
        sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
        try:
            names = {{}}
            exec(source, names)
            is_taken = not sys.stdin.read() and not any(names.get("lines", []))
        except SystemExit:
            is_taken = False
        assert is_taken == is_valid, source + text
"#,
        trials(Language::Python, formats())
    );
    let mut file = tempfile::NamedTempFile::new().unwrap();
    write!(file, "true, false = True, False{script}").unwrap();
    let run = Command::new("python3").arg(file.path()).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
}

/// Compiling takes long, so it takes only the formats that add a kind of statement to those before them.
#[test]
fn cpp_templates_read_their_formats_to_the_end() {
    if lacks("g++") {
        return;
    }
    let mut marks = vec![
        "rest_of_line();",
        "emplace_back",
        "in.at(",
        "at_word(",
        "resize",
        "kind[",
        "double",
        "char ",
        "totals[",
        "set(",
    ];
    let is_new = |(text, _): &(&str, Format)| {
        let layout = Layout::parse(text).unwrap();
        let source = template::write(Kind::Validator, Language::Cpp, Some(&layout), &Wording::default()).expect(text);
        let (own, before) = (source.split_once("void validate").unwrap().1, marks.len());
        marks.retain(|mark| !own.contains(mark));
        marks.len() < before || std::env::var_os("EVERY_TEMPLATE").is_some()
    };
    let trials = trials(Language::Cpp, formats().filter(is_new));
    let (mut source, mut calls) = ("#include <bits/stdc++.h>\n".to_owned(), String::new());
    for (index, (program, _)) in trials.iter().enumerate() {
        source += &format!("namespace trial{index} {{\n{}}}\n", program.replace("int main", "void main"));
        calls += &format!("if (std::atoi(args[1]) == {index}) trial{index}::main();\n");
    }
    let ending = "std::string rest; return (std::cin.fail() && !std::cin.eof()) || bool(std::cin >> rest);";
    let folder = tempfile::tempdir().unwrap();
    let [code, program, input] = ["all.cpp", "all", "input"].map(|name| folder.path().join(name));
    std::fs::write(&code, format!("{source}int main(int, char** args) {{\n{calls}{ending}}}\n")).unwrap();
    let build =
        Command::new("g++").args(["-std=c++17", "-Wall", "-Werror", "-o"]).arg(&program).arg(&code).output().unwrap();
    assert!(build.status.success(), "{}", String::from_utf8_lossy(&build.stderr));
    for (index, (source, inputs)) in trials.iter().enumerate() {
        for (text, is_valid) in inputs {
            std::fs::write(&input, text).unwrap();
            let run =
                Command::new(&program).arg(index.to_string()).stdin(std::fs::File::open(&input).unwrap()).output();
            assert_eq!(run.unwrap().status.success(), *is_valid, "{source}{text}");
        }
    }
}
