//! Each command's JSON has at least the released fields, with their types.
//!
//! A shape lists fields as `path: type`, with commas between them. In a path, `list[]` is each item, and
//! `list[key=value]` each item with that value. A type that ends in `?` may be null, though not throughout the
//! document, and one that ends in `??` may be null throughout. A type in quotes is that very string.

use serde_json::Value;

use super::fixture;
use crate::support::Desk;

const WARNING: &str = "kind: string, message: string";
const SUMMARY: &str = "distinct_inputs: integer, distinct_answers: integer, estimated: boolean, sizes[]: integer, \
    unreached: array";
const EVIDENCE: &str = "reason: string, input: string, picture: string, answer: string?, output: string, \
    stderr: string, transcript: string, difference: object?, difference.line: integer, difference.token: integer, \
    difference.expected: string, difference.found: string";
const PROBLEM: &str = "name: string, time_limit: number, memory_limit: integer, tests[]: string";
const SOLUTION: &str = "name: string, verdict: string, score: number?, max_score: number?, expected: array, \
    failure: object?, failure.test: string, failure.repeat: string, compiler_message: string??, complaint: string??, \
    groups[].name: string, groups[].score: number?, groups[].points: number, \
    cases[].name: string, cases[].verdict: string, cases[].cpu_ms: number, cases[].wall_ms: number, \
    cases[].memory_kib: integer, cases[].size: integer, cases[].evidence: object?";
const SEARCH: &str = "solution: string, reference: string, seed: integer, cases: integer, seconds: number, \
    warnings: array, programs[].name: string, programs[].fork_server: boolean, programs[].cold_because: string?";
const COUNTEREXAMPLE: &str = r#"verdict: "WA", input_file: string, answer_file: string, size: integer,
    is_minimal: boolean"#;
const MARK: &str = "name: string, cpu_ms: number, stopped: boolean";

/// The values that one step of a path leads to. Null leads nowhere.
fn follow<'a>(parent: &'a Value, step: &str) -> Vec<&'a Value> {
    if parent.is_null() {
        return Vec::new();
    }
    let field = |name: &str| parent.get(name).unwrap_or_else(|| panic!("{name} is missing from {parent:#}"));
    let Some((name, filter)) = step.trim_end_matches(']').split_once('[') else { return vec![field(step)] };
    let items = field(name).as_array().unwrap_or_else(|| panic!("{name} is not an array in {parent:#}"));
    items.iter().filter(|item| filter.split_once('=').is_none_or(|(key, value)| item[key] == value)).collect()
}

fn has_type(value: &Value, kind: &str) -> bool {
    match kind {
        "string" => value.is_string(),
        "integer" => value.is_u64(),
        "number" => value.is_number(),
        "boolean" => value.is_boolean(),
        "array" => value.is_array(),
        "object" => value.is_object(),
        "null" => value.is_null(),
        quoted => value.as_str() == Some(quoted.trim_matches('"')),
    }
}

/// Requires each shape of the values at its path.
#[track_caller]
fn assert_shapes(document: &Value, shapes: &[(&str, &str)]) {
    assert_eq!(document["version"], 1);
    for (parent, shape) in shapes {
        for field in shape.split(',') {
            let (name, kind) = field.trim().split_once(": ").unwrap();
            let mut values = vec![document];
            for step in parent.split_terminator('.').chain(name.split('.')) {
                values = values.into_iter().flat_map(|value| follow(value, step)).collect();
            }
            let fits = |value: &&Value| has_type(value, kind.trim_end_matches('?'));
            let all_fit = values.iter().all(|value| fits(value) || (kind.ends_with('?') && value.is_null()));
            let is_seen = values.iter().any(fits) || (kind.ends_with("??") && !values.is_empty());
            assert!(all_fit && is_seen, "{parent} {name} is not {kind}: {values:?}\nin {document:#}");
        }
    }
}

#[track_caller]
fn json_of(desk: &Desk, arguments: &str, status: i32) -> Value {
    desk.run(&format!("--json {arguments}")).exits(status).json()
}

#[test]
fn judge() {
    let desk = fixture::desk(&["problem"]);
    desk.write("broken.sh", "if\n");
    assert_shapes(
        &json_of(&desk, "judge problem problem/right.c problem/wrong.c broken.sh", 1),
        &[
            ("", PROBLEM),
            ("solutions[]", SOLUTION),
            ("solutions[verdict=AC]", "failure: null"),
            ("solutions[verdict=CE]", "compiler_message: string"),
            ("solutions[verdict=WA].failure.evidence", EVIDENCE),
            ("solutions[].cases[].evidence", EVIDENCE),
        ],
    );
}

#[test]
fn test() {
    assert_shapes(
        &json_of(&fixture::desk(&["problem"]), "test problem", 0),
        &[
            ("", "requires_every_tool: boolean"),
            ("problems[]", PROBLEM),
            ("problems[]", SUMMARY),
            ("problems[]", "warnings: array, skipped: array, error: null"),
            ("problems[].exhaustive", "max_size: integer, inputs: integer, solutions: integer"),
            ("problems[].solutions[]", SOLUTION),
            ("problems[].solutions[verdict=WA]", "expected[]: string"),
            ("problems[].solutions[].failure.evidence", EVIDENCE),
        ],
    );
}

#[test]
fn stress() {
    let desk = fixture::desk(&["problem"]);
    desk.write("one.sh", "echo 1\n");
    assert_shapes(
        &json_of(&desk, "stress one.sh --problem problem --seconds 60 --save --no-fork-server", 1),
        &[
            ("", SEARCH),
            ("", SUMMARY),
            ("failure", COUNTEREXAMPLE),
            ("failure", "regression_file: string, original_size: integer, repeat: string"),
            ("failure.evidence", EVIDENCE),
        ],
    );

    desk.write("also-one.sh", "echo $((2 - 1))\n");
    let one_answer = "stress one.sh also-one.sh --input 'n: 1..1e9' --cases 40 --no-fork-server";
    let passed = json_of(&desk, one_answer, 2);
    assert_eq!(passed["cases"], 40);
    assert_shapes(&passed, &[("", SEARCH), ("", SUMMARY), ("", "failure: null"), ("warnings[]", WARNING)]);

    desk.write("broken.sh", "if\n");
    let uncompiled = json_of(&desk, "stress broken.sh one.sh --input 'n: 1..9'", 1);
    assert_shapes(&uncompiled, &[("failure", r#"verdict: "CE", input_file: null, evidence.reason: string"#)]);
}

#[test]
fn time() {
    let desk = fixture::desk(&["problem"]);
    desk.write("one.sh", "echo 1\n");
    let timing = "name: string, role: string, verdict: string, slowest_test: string?, size: integer?, \
        cpu_ms: number?, min_ms: number?, max_ms: number?, runs: integer, stopped: boolean, memory_kib: integer?, \
        ratio: number??, exponent: number??, exponent_note: string??, growth_inputs: string??, growth: array, \
        failure: object??, compiler_message: string??, complaint: string??";
    assert_shapes(
        &json_of(&desk, "time problem --seconds 3", 0),
        &[
            ("", PROBLEM),
            ("", "warnings: array"),
            ("solutions[]", timing),
            ("solutions[role=right]", "growth[].size: integer, growth[].cpu_ms: number"),
            ("solutions[role=brute-force]", r#"verdict: "AC""#),
            ("limit", "suggested_seconds: number, least_seconds: number, most_seconds: null, fastest_too_slow: null"),
            ("limit.slowest_right", MARK),
        ],
    );
    assert_shapes(
        &json_of(&desk, "time problem one.sh --seconds 0.1", 1),
        &[
            ("solutions[verdict=WA].failure", "test: string, repeat: string, evidence: object"),
            ("solutions[]", "complaint: string"),
        ],
    );
}

#[test]
fn audit() {
    // The one test has a < b, so it misses a mistake in the other branch.
    let source = "#include <stdio.h>\nint main() {\n  int a, b;\n  scanf(\"%d %d\", &a, &b);\n  \
        printf(\"%d\\n\", a < b ? b - a : a - b);\n}\n";
    let desk = Desk::with(&[
        ("problem.toml", "input = 'a, b: 1..9'\nvalidator = 'any.sh'\n[[solutions]]\npath = 'gap.c'"),
        ("gap.c", source),
        ("any.sh", "exit 0\n"),
        ("tests/1.in", "1 3\n"),
        ("tests/2.in", "1 3\n"),
    ]);
    let counts = "killed: integer, missed: integer, undecided: integer, uncompiled: integer, untried: integer";
    let change = "solution: string, kind: string, line: integer, column: integer, before: string, after: string, \
        places: integer, fate: string";
    assert_shapes(
        &json_of(&desk, "audit . --cases 50 --fix", 1),
        &[
            ("", "name: string, solutions[]: string, seed: integer, seconds: number, budget_seconds: number"),
            ("", "regressions[]: string, warnings: array, duplicates[]: array"),
            ("", SUMMARY),
            ("commonest_answer", "answer: string, tests: integer"),
            ("mutants", counts),
            ("tests[]", "name: string, kills[]: integer"),
            ("trials[]", change),
            ("trials[fate=killed]", "test: string, verdict: string"),
            ("trials[fate=missed]", COUNTEREXAMPLE),
            ("trials[fate=missed].evidence", EVIDENCE),
            ("trials[fate=undecided]", "doubt: string, cases: integer"),
            ("guards[]", "role: string, name: string"),
            (
                "guards[].probes[]",
                "damage: string, tried: integer, accepted: integer, slipped: boolean, error: string??",
            ),
        ],
    );
}

#[test]
fn new_gen_export_and_import() {
    let desk = Desk::with(&[
        ("problem/problem.toml", "[[solutions]]\npath = 'echo.c'"),
        ("problem/echo.c", "#include <stdio.h>\nint main() { putchar(getchar()); }\n"),
        ("problem/samples/1.in", "1\n"),
        ("problem/tests/2.in", "2\n"),
    ]);
    let remarks = ("", "warnings: array, notes: array");
    assert_shapes(&json_of(&desk, "new fresh", 0), &[("", "folder: string, files[]: string")]);
    assert_shapes(
        &json_of(&desk, "gen problem", 0),
        &[("", "name: string, folder: string, tests[]: string, bytes: integer, warnings: array")],
    );
    let exported = r#"name: string, format: "kattis-legacy", path: string, tests: integer, files: integer,
        bytes: integer"#;
    assert_shapes(
        &json_of(&desk, "export problem --format kattis-legacy --out package", 0),
        &[("", exported), ("warnings[]", WARNING), remarks],
    );
    let imported = "name: string, format: string, folder: string, tests: integer, solutions: integer, \
        time_limit: number";
    assert_shapes(&json_of(&desk, "import package --out imported", 0), &[("", imported), remarks]);
}
