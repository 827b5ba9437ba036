//! `duipai audit`.

use serde_json::Value;

use crate::support::{Desk, Run, lacks};

/// Enough time that the results do not depend on the machine's load.
const AUDIT: &str = "audit . --cases 80 --seconds 600";

/// The greater of two numbers, with a single test in which that is the first.
fn weak_problem(name: &str, source: &str, more: &str) -> Desk {
    let manifest = format!("input = 'a: 0..5000000000, b: 0..5000000000'\n{more}\n[[solutions]]\npath = '{name}'\n");
    Desk::with(&[("problem.toml", &manifest), (name, source), ("tests/1.in", "7 3\n"), ("tests/1.ans", "7\n")])
}

const PYTHON: &str = "a, b = map(int, input().split())\nprint(a if a > b else b + 0)  # a > b\n";

fn trials<'a>(report: &'a Value, fate: &str) -> Vec<&'a Value> {
    report["trials"].as_array().unwrap().iter().filter(|trial| trial["fate"] == fate).collect()
}

#[track_caller]
fn trial<'a>(report: &'a Value, fate: &str, changed: &str) -> &'a Value {
    let found = trials(report, fate).into_iter().find(|trial| trial["after"].as_str().unwrap().contains(changed));
    found.unwrap_or_else(|| panic!("no {fate} mutant has {changed:?}: {report:#}"))
}

fn warning(report: &Value, kind: &str) -> String {
    let found = report["warnings"].as_array().unwrap().iter().find(|warning| warning["kind"] == kind);
    found.map_or("", |warning| warning["message"].as_str().unwrap()).to_owned()
}

fn audit(desk: &Desk, options: &str) -> Run {
    desk.run(&format!("{AUDIT} --json {options}"))
}

/// Requires that the tests miss the `changed` line, and no longer do after `--fix`.
#[track_caller]
fn is_repaired(name: &str, source: &str, changed: &str) -> Value {
    let desk = weak_problem(name, source, "");
    let mut weak = audit(&desk, "--fix").exits(1).json();
    let input = trial(&weak, "missed", changed)["evidence"]["input"].clone();
    assert_eq!(weak["mutants"]["missed"], trials(&weak, "missed").len());
    let repaired = audit(&desk, "").exits(0).json();
    assert!(trial(&repaired, "killed", changed)["test"].as_str().unwrap().starts_with("regression-"));
    let count = |report: &Value, fate: &str| report["mutants"][fate].as_u64().unwrap();
    assert_eq!(count(&repaired, "killed"), count(&weak, "killed") + count(&weak, "missed"));
    assert_eq!(desk.read(name), source);
    weak["input"] = input;
    weak
}

#[test]
fn weak_tests_are_caught_and_fix_repairs_them() {
    if lacks(&["python3"]) {
        return;
    }
    let report = is_repaired("max.py", PYTHON, "else b + 1)  # a > b");
    assert_eq!(report["input"], "0 0");
    assert_eq!(trial(&report, "killed", "a < b")["test"], "1");
    assert_eq!(trial(&report, "undecided", "a >= b")["doubt"], "unbroken");
}

#[test]
fn finds_an_overflow_in_rust() {
    let source = "fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        println!(\"{}\", text.split_whitespace().map(|word| word.parse::<u64>().unwrap()).max().unwrap());
    }";
    assert_eq!(is_repaired("max.rs", source, "u32")["input"], "0 4294967296");
}

#[test]
#[ignore = "slow"]
fn finds_an_overflow_in_java() {
    let source = "public class Main { public static void main(String[] args) {
        var in = new java.util.Scanner(System.in);
        System.out.println(Math.max(in.nextLong(), in.nextLong()));
    } }";
    if !lacks(&["javac"]) {
        let desk = weak_problem("Main.java", source, "");
        desk.write("gen.sh", "echo 1 4294967296\n");
        let report = desk.run("audit tests Main.java --gen gen.sh --cases 1 --seconds 600 --json").exits(1).json();
        assert_eq!(trial(&report, "missed", "nextInt")["verdict"], "RE");
    }
}

#[test]
#[ignore = "slow"]
fn mutates_cpp_that_has_a_header_and_windows_line_ends() {
    if lacks(&["g++"]) {
        return;
    }
    let source = "\u{feff}#include \"../io.h\"\r\n#define int long long\r\nsigned main() {\r\n\
        \tint a = read(), b = read();\r\n\tprintf(\"%.0f\\n\", double(a < b ? b : a));\r\n}\r\n";
    let desk = weak_problem("src/max.cpp", source, "");
    desk.write("io.h", "#include <cstdio>\nlong long read() { long long x; scanf(\"%lld\", &x); return x; }\n");
    let said =
        desk.run(AUDIT).exits(1).says("max.cpp:2 (narrowing) WA\n    - #define int long long\n    + #define int int\n");
    said.says("input:\n    0 2147483648\n").says("--fix");
    assert!(!desk.path("regressions").exists());
}

#[test]
fn an_input_that_the_validator_forbids_misses_nothing() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = weak_problem("max.py", PYTHON, "validator = 'descending.py'");
    desk.write("descending.py", "a, b = map(int, input().split())\nassert a > b\n");
    let report = audit(&desk, "").exits(0).json();
    assert!(trial(&report, "undecided", "b + 1")["cases"].as_u64().unwrap() > 0);
    let lax = warning(&report, "lax-validator");
    assert!(lax.contains("a line too many") && !lax.contains("a word for a number"), "{lax}");
}

#[test]
fn a_mutant_that_fails_now_and_then_is_neither_killed_nor_missed() {
    if lacks(&["python3"]) {
        return;
    }
    // With 1 for 0, it is wrong in every other run.
    let source = "from coin import flip\na, b = map(int, input().split())\nprint(max(a, b) + flip(0, a))\n";
    for (spared, name) in [("False", "on the tests"), ("a == 7", "on other inputs")] {
        let desk = weak_problem("max.py", source, "");
        let mark = desk.path("mark");
        let coin = format!(
            "import os\ndef flip(on, a):\n    if on != 1 or a == 0 or {spared}: return 0\n    \
             if os.path.exists({mark:?}): return os.remove({mark:?}) or 0\n    open({mark:?}, 'w')\n    return 1\n"
        );
        desk.write("coin.py", coin);
        let report = audit(&desk, "--no-sandbox --jobs 1").json();
        assert_eq!(trial(&report, "undecided", "flip(1, a)")["doubt"], "varies", "{name}");
    }
}

#[test]
fn a_slow_mutant_is_missed_until_a_test_times_it_out() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = weak_problem("max.py", "a, b = input().split()\nwhile a in '1' * False: pass\nprint(max(a, b))\n", "");
    desk.write("gen.sh", "echo 1 2\n");
    let audit = "audit tests max.py --gen gen.sh --cases 1 --seconds 600 --time-limit 0.4 --fix --json";
    assert_eq!(trial(&desk.run(audit).exits(1).json(), "missed", "True")["verdict"], "TLE");
    assert_eq!(trial(&desk.run(audit).exits(0).json(), "killed", "True")["verdict"], "TLE");
}

#[test]
fn a_wrong_reference_is_not_taken_for_a_gap() {
    if lacks(&["python3"]) {
        return;
    }
    let more = "[[solutions]]\npath = 'brute.py'\nmax_size = 5000000000";
    let desk = weak_problem("max.py", &PYTHON.replace("b + 0", "b + 1"), more);
    desk.write("brute.py", PYTHON);
    let report = audit(&desk, "--fix").json();
    assert_eq!(trial(&report, "undecided", "b + 0")["doubt"], "disputed");
    assert!(warning(&report, "disputed").contains("brute.py gets WA") && !desk.path("regressions").exists());
}

#[test]
fn reports_what_is_wrong_with_the_tests_themselves() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = weak_problem("max.py", PYTHON, "checker = 'first.py'");
    desk.write("tests/again.in", "7 3\n");
    desk.write("tests/other.in", "7 2\n");
    desk.write(
        "first.py",
        "import sys\nfirst = lambda at: int(open(sys.argv[at]).read().split()[0])\nexit(first(2) != first(3))\n",
    );
    let report = audit(&desk, "").exits(1).json();
    assert_eq!(report["duplicates"], serde_json::json!([["1", "again"]]));
    assert!(warning(&report, "one-answer").contains("\"7\""));
    assert!(warning(&report, "unreached-bounds").contains("a = 5000000000"));
    assert!(warning(&report, "lax-checker").ends_with("with: a line too many"));
    assert!(warning(&report, "fragile-checker").contains("garbage"));

    desk.write("first.py", "");
    audit(&desk, "").exits(2).says("first.py accepts every damaged output");
}

#[test]
fn says_what_it_could_not_try() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = weak_problem("max.py", PYTHON, "");
    let report = desk.run("audit . --seconds 0.000001 --json").exits(2).says("no mutant was killed or missed").json();
    assert!(report["mutants"]["untried"].as_u64().unwrap() > 0 && warning(&report, "untried").contains("--seconds"));

    desk.run("audit tests max.py").exits(2).says("met no other input").says("give --input FORMAT or --gen PROGRAM");
    desk.write("gen.py", "import sys\nprint(1, 2 ** (int(sys.argv[1]) % 2 * 9))\n");
    desk.run("audit tests max.py --gen gen.py --cases 64").exits(1).says("input:\n    1 1\n");
    desk.run("audit tests").exits(2).says("name one to mutate");
    desk.write("wrong.py", "print(1 + 1)\n");
    desk.run("audit . wrong.py").exits(2).says("only a right solution can be mutated");
}
