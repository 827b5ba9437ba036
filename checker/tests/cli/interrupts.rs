//! Ctrl-C shows what was found, and claims nothing else.

use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Desk, Run};

/// Interrupts the command once a program has made the file `stuck`, which it does before it sleeps.
fn interrupted(desk: &Desk, arguments: &str) -> Run {
    let _ = std::fs::remove_file(desk.path("stuck"));
    let mut command = desk.command(&format!("{arguments} --no-sandbox --time-limit 60 --jobs 1"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while !desk.path("stuck").exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    let _ = kill_process(Pid::from_child(&child), Signal::INT);
    Run::from(child.wait_with_output().unwrap()).exits(130)
}

/// `mine` reads `n`, and may call `stick`.
fn desk(mine: &str) -> Desk {
    let desk = Desk::with(&[("right.sh", "cat")]);
    let stick = format!("stick() {{ touch '{}'; sleep 50; }}", desk.path("stuck").display());
    desk.write("s.sh", format!("{stick}\nread n\n{mine}"));
    for n in 1..=3 {
        desk.write(&format!("tests/{n}.in"), format!("{n}\n"));
        desk.write(&format!("tests/{n}.ans"), format!("{n}\n"));
    }
    desk
}

#[test]
fn while_shrinking_the_smallest_failure_so_far_is_shown_and_saved() {
    let desk = desk("[ $n = 300 ] && stick; echo $((n + (n >= 300)))");
    desk.write("start.in", "1000\n");
    let stress = "stress s.sh right.sh --input 'n: 1..1000' --replay start.in --shrink-seconds 60";
    interrupted(&desk, stress).says("s.sh: WA").says("repeat:");
    let failure = interrupted(&desk, &format!("{stress} --json")).json()["failure"].take();
    let saved: u32 = desk.read(failure["input_file"].as_str().unwrap()).trim().parse().unwrap();
    assert!((301..1000).contains(&saved) && failure["is_shrunk"] == false, "{failure}");
}

#[test]
fn a_failure_before_the_interrupt_is_shown_by_every_command() {
    let desk = desk("[ $n = 3 ] && stick; echo $n.0");
    desk.write("wrong.sh", "echo 0");
    desk.write("problem.toml", "solutions = [{ path = 'wrong.sh' }, { path = 'stuck.sh' }]");
    desk.write("stuck.sh", desk.read("s.sh").replace("$n.0", "$n"));
    let stress = "stress s.sh right.sh --input 'n: 1..9'";
    for command in ["judge tests s.sh", "test .", "time tests wrong.sh stuck.sh", stress] {
        interrupted(&desk, command).says("WA").says("interrupted");
    }
}

#[test]
fn without_a_finding_nothing_is_claimed() {
    let desk = desk("[ $n = 3 ] && stick; echo $n");
    for command in ["judge tests s.sh", "time tests s.sh", "stress s.sh right.sh --input 'n: 1..9'"] {
        let json = interrupted(&desk, &format!("{command} --json")).json();
        assert!(json["error"] == "interrupted" && json["outcome"] == "inconclusive", "{command}: {json}");
    }
}
