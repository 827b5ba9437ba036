//! `duipai stress`: searching, shrinking, and saying when a pass means nothing.

use std::fs;

use serde_json::Value;

use crate::sum::{self, FORMAT, PRINT};
use crate::support::{Desk, Run, repository};

pub const ARRAY: &str = "--input 'n: 1..200000; a[n]: 1..3'";

/// Prints the sum of an array, after `twist`.
fn summing(twist: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint main() {{ long n, x, sum = 0; scanf(\"%ld\", &n);\n\
         while (scanf(\"%ld\", &x) == 1) sum += x;\n{twist}; printf(\"%ld\\n\", sum); }}"
    )
}

pub fn arrays(mine: &str, reference: &str) -> Desk {
    Desk::with(&[("s.c", &summing(mine)), ("right.c", &summing(&format!("{reference} /* The reference. */")))])
}

pub fn counterexample(run: Run) -> String {
    fs::read_to_string(run.exits(1).json()["failure"]["input_file"].as_str().unwrap()).unwrap()
}

pub fn warnings(run: &Run) -> Vec<String> {
    let kind = |warning: &Value| warning["kind"].as_str().unwrap().to_owned();
    run.json()["warnings"].as_array().unwrap().iter().map(kind).collect()
}

#[test]
fn a_sound_run_has_exactly_its_cases_and_no_warning() {
    let run = arrays("", "").run(&format!("stress s.c right.c {ARRAY} --cases 300 --json --deny-warnings")).exits(0);
    let json = run.json();
    assert_eq!((&json["cases"], &json["failure"]), (&300.into(), &Value::Null));
    assert_eq!((&json["sizes"], &json["unreached"]), (&vec![1, 200_000].into(), &Value::Array(Vec::new())));
}

#[test]
#[ignore = "slow"]
fn a_missing_modulus_comes_out_at_exactly_30_disks_with_its_towers() {
    let desk = Desk::with(&[]);
    fs::copy(repository("solutions/distance/wrong/no-modulus.rs"), desk.path("s.rs")).unwrap();
    let stress = |options: &str| desk.command(&format!("stress s.rs --json {options}"));
    let run = Run::of(stress(ARRAY).arg(repository("solutions/distance/loop.rs")));
    assert!(counterexample(run).starts_with("30\n"));
    let failure = Run::of(stress("--problem").arg(repository("testdata/distance"))).exits(1).json()["failure"].take();
    assert!(failure["size"] == 30 && failure["evidence"]["picture"].as_str().unwrap().contains("=30="), "{failure}");
}

#[test]
fn a_bug_that_needs_50000_items_gets_exactly_those() {
    let run = arrays("sum += n >= 50000", "").run(&format!("stress s.c right.c {ARRAY} --cases 500 --json"));
    assert_eq!(run.json()["failure"]["is_minimal"], false);
    assert_eq!(counterexample(run), format!("50000\n{}\n", ["1"].repeat(50_000).join(" ")));
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    let desk = sum::desk(&[("s.c", &sum::c("", &format!("assert(a < 700); a += a == 699; {PRINT}")))]);
    let run = desk.run(&format!("stress s.c right.c {FORMAT} --json"));
    assert_eq!(run.json()["failure"]["verdict"], "RE");
    assert_eq!(counterexample(run), "700 0\n");
}

#[test]
fn a_seed_finds_the_same_failure_for_any_jobs() {
    let first_failure = |options: &str| {
        let desk = arrays("sum += n > 40 && n % 7 == 5", "");
        let run = desk.run(&format!("stress s.c right.c {ARRAY} --cases 9999 --seed 5 --json {options}"));
        (run.json()["cases"].take(), run.json()["failure"]["original_size"].take(), counterexample(run))
    };
    let alone = first_failure("--jobs 1");
    assert_eq!([first_failure("--jobs 5"), first_failure("--no-fork-server")], [alone.clone(), alone]);
}

#[test]
fn a_counterexample_can_be_repeated_and_is_tried_first_next_time() {
    let desk = arrays("sum += n == 12", "");
    let stress = |options| desk.run(&format!("stress s.c right.c {ARRAY} {options}"));
    desk.follow(&stress("--cases 999").exits(1), "repeat:").exits(1).says("size 12");
    stress("--cases 1").exits(1);
    desk.write("s.c", summing(""));
    assert_eq!(stress("--cases 7 --json").exits(0).json()["cases"], 7);
}

#[test]
fn save_adds_a_regression() {
    let desk = sum::desk(&[("s.c", &sum::c("", &format!("a += a > 500; {PRINT}")))]);
    desk.write("problem.toml", "input = 'a: 0..1000, b: 0..1000'\nsolutions = [{ path = 'right.c' }]");
    desk.run("judge . s.c").exits(0);
    desk.run("stress s.c --problem . --save").exits(1).says("regressions/");
    desk.run("judge . s.c").exits(1).says("WA on test regression-");
}

#[test]
fn a_brute_force_caps_the_size_but_a_broken_reference_is_an_error() {
    let stress = |desk: Desk, options| desk.run(&format!("stress s.c right.c {ARRAY} --cases 300 --json {options}"));
    let run = stress(arrays("", "if (n > 20) abort()"), "").exits(0);
    assert!(
        warnings(&run).is_empty() && run.json()["cases"] == 300 && run.json()["reach"]["size"].as_u64() <= Some(20)
    );
    let run = stress(arrays("", "if (n > 20) abort()"), "--max-size 20 --deny-warnings").exits(0);
    assert_eq!(run.says("200000").json()["sizes"][1], 20);
    stress(arrays("", "abort()"), "").exits(2).says("the reference right.c gets RE");
    stress(arrays("", "if (sum == 3) abort()"), "").exits(2).says("the reference right.c gets RE");
}

#[test]
fn the_same_source_on_both_sides_is_refused() {
    let desk = sum::desk(&[]);
    desk.write("copy.c", desk.read("right.c"));
    desk.run(&format!("stress copy.c right.c {FORMAT}")).exits(2).says("the same source");
}

#[test]
fn one_answer_and_repeated_inputs_make_a_pass_inconclusive() {
    let desk = arrays("sum = -1", "sum = -1");
    assert_eq!(warnings(&desk.run(&format!("stress s.c right.c {ARRAY} --cases 99 --json")).exits(2)), ["one-answer"]);
    let desk = arrays("", "");
    desk.write("gen.sh", "echo 1; echo $(($1 % 3))");
    let run = desk.run("stress s.c right.c --gen gen.sh --cases 50 --json").exits(2);
    assert_eq!(warnings(&run), ["repeated-input"]);
}

#[test]
fn a_generator_draws_and_a_format_validates_and_shrinks() {
    let desk = arrays("sum += n >= 3", "");
    desk.write("gen.sh", "[ $1 -lt 2147483648 ] || exit 1; n=$(($1 % $2 + 1)); echo $n; yes 2 | head -$n | xargs");
    let stress = |options: &str| desk.run(&format!("stress s.c right.c --gen gen.sh --json {options}"));
    assert_eq!(counterexample(stress("-- 5")), "3\n2 2 2\n");
    assert_eq!(counterexample(stress(&format!("{ARRAY} -- 50"))), "3\n1 1 1\n");
    stress("--input 'n: 1..9; a[n]: 0..1' -- 2").exits(2).says("gen.sh made an invalid input");
    stress("-- 0").exits(2).says("the generator gen.sh");
}

#[test]
fn without_a_reference_crashes_and_rejections_count() {
    let desk = arrays("if (n == 4) abort()", "");
    assert_eq!(counterexample(desk.run(&format!("stress s.c {ARRAY} --json"))), "4\n1 1 1 1\n");
    desk.write("check.sh", r#"[ "$(cat "$2")" != 3 ]"#);
    assert_eq!(counterexample(desk.run(&format!("stress right.c {ARRAY} --checker check.sh --json"))), "1\n3\n");
}

#[test]
fn an_answer_that_varies_is_called_out() {
    let run = arrays("sum += getpid()", "").run(&format!("stress s.c right.c {ARRAY} --json")).exits(1);
    assert_eq!(warnings(&run), ["varies"]);
}

#[test]
fn a_mistake_in_the_format_points_at_its_column() {
    let desk = arrays("", "");
    desk.run("stress s.c right.c --input 'n: 1..5; a[m]: 1..3'").exits(2).says("column 12");
    desk.write("format.txt", "\u{feff}n: 1..5\r\n\r\na[n]: 1..3\r\n");
    desk.run("stress s.c right.c --input format.txt --cases 20").exits(0);
}
