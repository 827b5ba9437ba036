//! `duipai run`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::sum::{self, PRINT};
use crate::support::{BACKENDS, DUIPAI, Desk, Run};

fn shell(desk: &Desk, script: &str) -> Run {
    Run::of(desk.program("bash").args(["-c", script, DUIPAI]))
}

#[test]
fn output_is_untouched_and_the_rest_goes_to_stderr() {
    let desk = Desk::with(&[("s.sh", "cat; printf '\\033[1m\\r'; echo aside >&2"), ("in", "\u{feff}1\r\n2\r\n")]);
    for script in ["$0 run s.sh in", "$0 run s.sh < in", "cat in | $0 run s.sh", "$0 run s.sh <(cat in)"] {
        let run = shell(&desk, script).exits(0);
        assert_eq!(run.stdout, "1\n2\n\x1b[1m\r", "{script}");
        assert!(run.stderr.starts_with("aside\ns.sh: ") && run.stderr.contains(" MiB"), "{run:?}");
    }
    assert_eq!(desk.run("run s.sh in --json").exits(0).json()["output"], "1\n2\n\x1b[1m\r");
    desk.run("run s.sh absent").exits(2).says("cannot read absent");
}

#[test]
fn it_answers_each_line_as_it_is_typed_and_may_wait_for_the_next() {
    let desk = Desk::with(&[("s.sh", "while read n && [ $n != 0 ]; do echo $((2 * n)); done")]);
    let mut child =
        desk.command("run s.sh --time-limit 0.2").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut keyboard, mut screen) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    writeln!(keyboard, "21").unwrap();
    assert_eq!(screen.next().unwrap().unwrap(), "42");
    // Longer than the limit on idle time.
    std::thread::sleep(std::time::Duration::from_millis(1500));
    writeln!(keyboard, "0").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn limits_give_verdicts() {
    let desk = Desk::with(&[("spin.sh", "while :; do :; done"), ("flood.sh", "yes"), ("fails.sh", "exit 3")]);
    for backend in BACKENDS {
        desk.run_on(backend, "run spin.sh -t 0.1").exits(1).says("spin.sh: TLE");
        desk.run_on(backend, "run flood.sh --output-limit 1").exits(1).says("flood.sh: OLE");
        desk.run_on(backend, "run fails.sh").exits(1).says("RE, exited with status 3");
    }
}

#[test]
fn files_stand_in_for_the_streams() {
    let body = format!(r#"assert(fopen("x.in", "r")); freopen("x.out", "w", stdout); {PRINT}"#);
    let desk = sum::desk(&[("s.c", &sum::c("", &body))]);
    assert_eq!(shell(&desk, "echo 4 5 | $0 run s.c --file-io x").exits(0).stdout, "9\n");
}
