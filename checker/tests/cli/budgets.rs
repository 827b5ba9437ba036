//! A time budget holds, whatever makes the steps slow. The work is counted, and not timed: each step sleeps for a
//! known time, so a command that kept its budget cannot have made many.

use crate::stress::{ARRAY, arrays};
use crate::support::{DUIPAI, Desk, Run};

/// Far more than these commands need on a busy machine, and far less than they would take without a budget.
const PATIENCE: &str = "25";

fn run_within_patience(desk: &Desk, arguments: &str) -> Run {
    let mut command = desk.program("timeout");
    command.args([PATIENCE, DUIPAI]).args(shlex::split(arguments).unwrap());
    let run = Run::of(&mut command);
    assert_ne!(run.status, Some(124), "{arguments} did not end");
    run
}

#[test]
fn a_slow_step_is_not_repeated_past_the_budget() {
    let desk = Desk::with(&[("s.sh", "cat"), ("slow.sh", "sleep 0.9; cat"), ("refuse.sh", "sleep 2; exit 1")]);
    for options in [
        "slow.sh s.sh",
        "s.sh slow.sh",
        "slow.sh --slowest",
        "s.sh --validator refuse.sh",
        "s.sh --validator refuse.sh --slowest",
    ] {
        let json = run_within_patience(&desk, &format!("stress {options} {ARRAY} --seconds 1 --jobs 1 --json")).json();
        assert!(json["cases"].as_u64().unwrap_or(0) <= 2 && json["outcome"] == "inconclusive", "{options}: {json}");
    }
}

#[test]
fn a_reference_that_declines_everything_ends_a_search_without_a_time() {
    let desk = arrays("", "");
    desk.write("never.sh", "exit 77");
    run_within_patience(&desk, &format!("stress s.c never.sh {ARRAY} --cases 5")).exits(2).says("refused every input");
}

#[test]
fn time_skips_to_the_largest_test_when_its_time_is_up() {
    let desk = Desk::with(&[("s.sh", "sleep 0.5; head -1")]);
    for size in 1..=100 {
        desk.write(&format!("tests/{size}.in"), format!("{size}\n"));
        desk.write(&format!("tests/{size}.ans"), format!("{size}\n"));
    }
    run_within_patience(&desk, "time tests s.sh --seconds 1").exits(0).warns("untried");
}

#[test]
fn the_greatest_size_is_tried_however_soon_the_time_ends() {
    let desk = Desk::with(&[("s.sh", "read n; [ $n -lt 150000 ] && echo $n"), ("slow.sh", "sleep 0.5; head -1")]);
    let arguments = "stress s.sh slow.sh --input 'n: 1..2e5; a[n]: 1..9' --seconds 1 --shrink-seconds 0";
    run_within_patience(&desk, arguments).exits(1).says("RE");
}
