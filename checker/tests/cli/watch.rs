//! `--watch`.

use std::io::{self, BufRead, BufReader, Lines, PipeReader, Write};
use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::sum;
use crate::support::Desk;

struct Watching(Child, Lines<BufReader<PipeReader>>);

impl Watching {
    /// It is ended after two minutes, so that a line that never comes fails the test.
    fn start(desk: &Desk, arguments: &str, input: &str) -> Self {
        let (screen, both) = io::pipe().unwrap();
        let mut command = desk.program("timeout");
        command.args(["120", crate::support::DUIPAI]).args(shlex::split(arguments).unwrap());
        let mut child = command.stdin(Stdio::piped()).stdout(both.try_clone().unwrap()).stderr(both).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        Self(child, BufReader::new(screen).lines())
    }

    #[track_caller]
    fn until(&mut self, text: &str) -> String {
        let mut said = String::new();
        while !said.contains(text) {
            said += &self.1.next().unwrap_or_else(|| panic!("{text:?} is not in:\n{said}")).unwrap();
            said.push('\n');
        }
        said
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        kill_process(Pid::from_child(&self.0), Signal::TERM).unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn judge_and_stress_follow_a_header_that_an_editor_replaces() {
    let source = sum::c("#include \"lib/extra.h\"", &format!("a += EXTRA; {}", sum::PRINT));
    for arguments in ["judge tests s.c --watch", "stress s.c right.c --watch --replay tests/1.in"] {
        let desk = sum::desk(&[("s.c", &source), ("lib/extra.h", "#define EXTRA 1")]);
        let mut watching = Watching::start(&desk, arguments, "");
        assert!(watching.until("watching").contains("WA"));
        desk.write("unrelated.c", "");
        desk.write("lib/new", "#error saved");
        std::fs::rename(desk.path("lib/new"), desk.path("lib/extra.h")).unwrap();
        let said = watching.until("watching");
        assert!(said.contains("lib/extra.h was saved") && said.contains("lib/extra.h:1:2: error"), "{said}");
    }
}

#[test]
fn a_save_cancels_the_run_before_it_and_a_piped_input_is_given_again() {
    let desk = Desk::with(&[("s.sh", "echo pid $$; sleep 100")]);
    let mut watching = Watching::start(&desk, "run s.sh --watch --time-limit 100", "piped\n");
    let first = watching.until("pid ").split("pid ").last().unwrap().trim().to_owned();
    desk.write("s.sh", "read word; echo again $word");
    assert!(watching.until("again piped").contains("cancelled"));
    assert!(!std::path::Path::new("/proc").join(first).exists());
}
