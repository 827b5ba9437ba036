//! Hydro, as of hydro-dev/Hydro@409af92. Paths are within its `packages/`.

use std::collections::BTreeSet;

use serde_json::Value;

use super::super::{GROUPS, call, compile, problem, yaml};
use super::{Outcome, passes, scores_as_duipai_does};
use crate::support::{Desk, lacks};

const CONFIG: &str = "out/testdata/config.yaml";

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// `isValidConfig` in hydrojudge/src/cases.ts, with the defaults of hydrojudge/src/config.ts.
fn is_refused(config: &Value) -> bool {
    let amount = |key: &str| config[key].as_str().unwrap().trim_end_matches(['m', 's']).parse::<usize>().unwrap();
    let cases: usize = list(&config["subtasks"]).iter().map(|subtask| list(&subtask["cases"]).len()).sum();
    let needs_checker = config["checker_type"].as_str().is_some_and(|kind| !["default", "strict"].contains(&kind));
    cases > 100
        || cases * amount("time") > 60_000
        || amount("memory") > 512
        || (needs_checker && config["checker"].is_null())
        || (config["type"] == "interactive" && config["interactor"].is_null())
}

/// `normalizeSubtasks` in common/subtask.ts, and hydrojudge/src/flow.ts.
fn judge(desk: &Desk) -> Outcome {
    let config = yaml(desk, CONFIG);
    assert!(!is_refused(&config));
    let subtasks = list(&config["subtasks"]);
    let stated = |subtask: &Value| subtask["score"].as_u64().unwrap();
    let spare = 100_u64.saturating_sub(subtasks.iter().map(stated).sum());
    let (mut failed, mut is_accepted, mut total) = (BTreeSet::new(), true, 0);
    for subtask in subtasks {
        let worth = if stated(subtask) == 0 { spare } else { stated(subtask) };
        let is_min = subtask["type"] == "min";
        if list(&subtask["if"]).iter().any(|needed| failed.contains(&needed.as_u64())) {
            failed.insert(subtask["id"].as_u64());
            continue;
        } else if is_min && worth == 0 {
            continue;
        }
        let file = |case: &Value, key: &str| format!("out/testdata/{}", case[key].as_str().unwrap());
        let cases = list(&subtask["cases"]);
        let passed = cases.iter().filter(|case| passes(desk, &file(case, "input"), &file(case, "output"))).count();
        if passed < cases.len() {
            failed.insert(subtask["id"].as_u64());
            is_accepted = false;
        }
        total += if is_min && passed < cases.len() { 0 } else { worth * passed as u64 / cases.len().max(1) as u64 };
    }
    (is_accepted, total)
}

/// `parse` in hydrojudge/src/testlib.ts. Status 1 means accepted.
fn accepts(stderr: &str) -> bool {
    let message = stderr.strip_prefix("wrong answer ").unwrap_or(stderr);
    stderr.starts_with("ok ") || message.lines().any(|line| line.trim_start().starts_with("status(1)"))
}

#[test]
fn solutions_get_their_verdicts_and_points() {
    if !lacks(&["python3"]) {
        scores_as_duipai_does("hydro", judge);
    }
}

#[test]
fn what_it_would_refuse_is_a_warning() {
    if lacks(&["python3", "g++"]) {
        return;
    }
    let interactor = "#include <iostream>\nint main() { int sum; std::cout << \"1 2\" << std::endl; std::cin >> sum; }";
    for (keys, is_too_much) in [
        ("time_limit = 20\nmemory_limit = 512", false),
        ("time_limit = 20.5", true),
        ("memory_limit = 513", true),
        ("interactor = 'talk.cpp'", false),
    ] {
        let desk = problem(keys, &[("p/talk.cpp", interactor)]);
        let run = desk.run("export p -f hydro -o out").exits(0);
        assert_eq!(
            (is_refused(&yaml(&desk, CONFIG)), run.stdout.contains("(judge-limit)")),
            (is_too_much, is_too_much)
        );
    }
    problem(&GROUPS.replace("= 40", "= 39.5"), &[]).run("export p -f hydro -o out").says("fractions");
}

#[test]
fn a_checkers_message_cannot_change_the_verdict() {
    if lacks(&["python3", "g++"]) {
        return;
    }
    let checker = r#"#include <fstream>
        #include <iostream>
        #include <string>
        int main(int, char** argv) {
            std::string expected, found;
            std::ifstream(argv[2]) >> found, std::ifstream(argv[3]) >> expected;
            std::cerr << found << "\n" << (found == expected ? "ok " : "wrong answer ");
            return found != expected;
        }"#;
    let desk = problem("checker = 'check.cpp'", &[("p/check.cpp", checker)]);
    desk.run("export p -f hydro -o out").exits(0);
    compile(&desk, "out/testdata/checker.cc.cc20o2");
    for (output, is_right) in [("3", true), ("4", false), ("status(1)", false), ("ok", false)] {
        assert_eq!(accepts(&call(&desk, "input output answer", "3", output).stderr), is_right, "{output}");
    }
}

#[test]
fn statements_get_its_names_for_languages_and_files() {
    if lacks(&["python3"]) {
        return;
    }
    let files = [("p/statement.zh-CN.md", "![](img/a.png)"), ("p/img/a.png", "png"), ("p/statement.en.pdf", "%PDF")];
    let desk = problem("", &files);
    desk.run("export p -f hydro -o out").exits(0);
    // hydrooj/src/model/problem.ts takes `problem_LANG.md` and the files at the top of `additional_file`.
    for page in ["out/problem_zh.md", "out/problem_en.md"] {
        let text = desk.read(page);
        let linked = text.split_once("(file://").unwrap().1.split_once(')').unwrap().0;
        assert!(!linked.contains('/') && desk.path(&format!("out/additional_file/{linked}")).is_file(), "{text}");
    }
}
