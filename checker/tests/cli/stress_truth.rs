//! What `duipai stress` claims of its results.

use crate::stress::{ARRAY, arrays, counterexample, warnings};
use crate::sum::{self, FORMAT};

#[test]
fn minimal_is_claimed_only_when_every_smaller_input_was_tried() {
    let failure = |twist, options| {
        arrays(twist, "").run(&format!("stress s.c right.c {ARRAY} --json {options}")).exits(1).json()["failure"].take()
    };
    let small = failure("sum += n >= 2", "");
    assert!(small["is_minimal"] == true && small["size"] == 2, "{small}");
    let large = failure("sum += n >= 15", "");
    assert!(large["is_minimal"] == false && large["is_shrunk"] == true && large["size"] == 15, "{large}");
    let unshrunk = failure("sum += n >= 15", "--shrink-seconds 0");
    assert!(unshrunk["is_shrunk"] == false && unshrunk["size"] == unshrunk["original_size"], "{unshrunk}");
}

#[test]
fn shrinking_does_not_trade_a_gross_error_for_a_rounding_one() {
    let desk = sum::desk(&[("s.c", &sum::c("", r#"printf("%.6f\n", a >= 900 ? 0.0 : a + b + (a == 1) * 2e-6);"#))]);
    desk.write("start.in", "1000 1000\n");
    let options = "--replay start.in --shrink-seconds 60 --abs-tolerance 1e-6 --json";
    assert_eq!(counterexample(desk.run(&format!("stress s.c right.c {FORMAT} {options}"))), "900 0\n");
}

#[test]
fn a_pass_tells_of_undefined_behaviour_and_its_slowest_input() {
    let desk = arrays("volatile int wraps = n; wraps *= wraps", "");
    let run = desk.run(&format!("stress s.c right.c {ARRAY} --cases 99 --json")).exits(0);
    assert_eq!(warnings(&run), ["undefined-behaviour"]);
    let slowest = run.says("s.c:6:").says("signed integer overflow").json()["slowest"].take();
    assert!(desk.read(slowest["input_file"].as_str().unwrap()).starts_with(&format!("{}\n", slowest["size"])));
}

#[test]
fn a_sample_is_not_taken_for_a_format() {
    let desk = arrays("", "");
    desk.write("sample.txt", "3\n1 2 3\n");
    for input in ["sample.txt", "'3 1 2'", "'12:30 4'"] {
        desk.run(&format!("stress s.c right.c --input {input}")).exits(2).says("a sample input").says("--replay");
    }
}

#[test]
fn a_counterexample_that_cannot_be_saved_is_still_shown() {
    let desk = arrays("sum += n == 3", "");
    desk.write("cache/cases-v1", "a file where the folder should be");
    let mut command = desk.command(&format!("stress s.c right.c {ARRAY}"));
    let run = crate::support::Run::of(command.env("DUIPAI_CACHE", desk.path("cache")));
    run.exits(1).says("1 1 1").says("could not be saved");
}

#[test]
fn a_condition_that_few_values_meet_is_drawn_in_time() {
    let desk = crate::sum::desk(&[("s.sh", "true")]);
    let format = "n: 1..200000; repeat n { x, y: 1..1000000, x*y = 999983 }";
    desk.run(&format!("stress s.sh --input '{format}' --cases 40 --jobs 1")).exits(0).warns("slow-drawing");
}
