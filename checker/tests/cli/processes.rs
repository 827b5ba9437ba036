//! Nothing is left running, and none of it needs root.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::sum::{self, PRINT, c_gets, gets, verdicts};
use crate::support::{DUIPAI, Run};

/// A process name that only one test of one run uses, and the C statement that takes it.
fn name(test: &str) -> (String, String) {
    let name = format!("{test}{}", std::process::id());
    (name.clone(), format!("prctl(PR_SET_NAME, \"{name}\");"))
}

const PRCTL: &str = "#include <sys/prctl.h>\n#include <sys/wait.h>";

fn running(name: &str) -> usize {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    processes
        .filter(|entry| {
            fs::read_to_string(entry.path().join("stat"))
                .is_ok_and(|it| it.contains(&format!("({name})")) && !it.contains(") Z"))
        })
        .count()
}

#[test]
fn descendants_are_counted_and_ended() {
    let (name, take_name) = name("child");
    let wrapper = format!("{take_name} if (!fork()) for (;;) {{}} wait(0);");
    gets("TLE", "s.c", &sum::c(PRCTL, &wrapper), "--time-limit 0.2");
    c_gets("AC", PRCTL, &format!("{take_name} if (!fork()) pause(); {PRINT}"));
    let daemon = "if (!fork()) { setsid(); if (fork()) _exit(0); pause(); } wait(0);";
    // Only the Linux back end can end a process that has left its group.
    let desk = sum::desk(&[("s.c", &sum::c(PRCTL, &format!("{take_name} {daemon} {PRINT}")))]);
    desk.run("judge tests s.c").exits(0);
    desk.run("stress s.c right.c --replay tests/1.in").exits(0);
    assert_eq!(running(&name), 0);
}

#[test]
fn a_signal_ends_everything_and_gives_no_verdict() {
    let (name, take_name) = name("signal");
    let program = |leave| sum::c(PRCTL, &format!("{take_name} if (!fork()) {leave}; pause();"));
    let desk = sum::desk(&[("s.c", &program("setsid()")), ("in-group.c", &program("{}"))]);
    fs::create_dir(desk.path("tmp")).unwrap();
    for (backend, arguments) in [
        ("linux", "judge tests s.c"),
        ("linux", "stress s.c right.c --replay tests/1.in"),
        ("portable", "judge tests in-group.c"),
    ] {
        for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
            let mut command = desk.command(&format!("{arguments} --time-limit 100"));
            command
                .env("DUIPAI_BACKEND", backend)
                .env("TMPDIR", desk.path("tmp"))
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
            let mut harness = command.spawn().unwrap();
            while running(&name) < 2 {
                assert!(harness.try_wait().unwrap().is_none());
                std::thread::sleep(Duration::from_millis(10));
            }
            kill_process(Pid::from_child(&harness), signal).unwrap();
            let run = Run::from(harness.wait_with_output().unwrap()).exits(130);
            assert_eq!((running(&name), run.stdout.as_str()), (0, ""));
            assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
        }
    }
}

#[test]
fn all_of_it_works_for_an_ordinary_user() {
    const NOBODY: u32 = 65534;
    let (name, take_name) = name("user");
    let desk = sum::desk(&[
        ("hog.c", &sum::c("char *volatile p;", "for (;;) { p = malloc(1 << 20); memset(p, 1, 1 << 20); }")),
        ("loop.c", &sum::c(PRCTL, &format!("{take_name} if (!fork()) setsid(); for (;;) {{}}"))),
        ("lock.c", &sum::c("#include <sys/stat.h>", &format!(r#"mkdir("d", 0); chmod(".", 0); {PRINT}"#))),
    ]);
    // Another test's fork could inherit our own handle to the copy, and make it too busy to run.
    Run::of(desk.program("cp").args([DUIPAI, "duipai"])).exits(0);
    fs::set_permissions(desk.path(""), fs::Permissions::from_mode(0o777)).unwrap();
    let run = |arguments: &str| {
        let mut command = desk.program(desk.path("duipai"));
        command.args(shlex::split(arguments).unwrap()).env("DUIPAI_CACHE", desk.path("cache"));
        if rustix::process::geteuid().is_root() {
            command.uid(NOBODY).gid(NOBODY);
        }
        Run::of(&mut command)
    };
    let judged = run("judge tests hog.c loop.c lock.c right.c --memory-limit 32 --json").exits(1);
    assert_eq!(verdicts(&judged), ["MLE", "TLE", "AC", "AC"]);
    run(&format!("stress lock.c right.c {} --cases 50 -v", sum::FORMAT)).exits(0).says("fork server: lock.c, right.c");
    assert_eq!(running(&name), 0);
}
