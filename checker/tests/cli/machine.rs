//! Nothing that duipai inherits from its machine changes a verdict.

use std::process::{Child, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::sum::{self, PRINT, gets, verdicts};
use crate::support::{BACKENDS, DUIPAI, Desk, Run, lacks, report_skip};

/// Runs `script` in Bash, where `$0` is duipai.
fn bash(desk: &Desk, backend: &str, script: &str) -> Run {
    Run::of(desk.program("bash").args(["-c", script, DUIPAI]).env("DUIPAI_BACKEND", backend))
}

#[test]
fn signals_and_descriptors_are_not_inherited() {
    let known = "sigset_t blocked; sigprocmask(SIG_BLOCK, 0, &blocked); \
        assert(!sigismember(&blocked, SIGUSR1) && signal(SIGUSR2, SIG_DFL) == SIG_DFL && write(7, \"\", 0) < 0);";
    let desk = sum::desk(&[
        ("aborts.c", &sum::c("", &format!("{PRINT} fflush(stdout); abort();"))),
        ("broken.c", "int main( {"),
        ("known.c", &sum::c("", &format!("{known} {PRINT}"))),
    ]);
    let script = "exec 7>/dev/null; env --ignore-signal=CHLD,USR2 --block-signal=USR1 \"$0\" judge tests aborts.c broken.c known.c --json";
    for backend in BACKENDS.into_iter().flat_map(|backend| [backend; 2]) {
        let run = bash(&desk, backend, script);
        assert_eq!((verdicts(&run).join(" "), &run.json()["backend"]), ("RE CE AC".to_owned(), &backend.into()));
    }
}

#[test]
fn a_full_disk_is_no_verdict_and_hides_no_counterexample() {
    let desk = sum::desk(&[
        ("wrong.c", &sum::c("", "puts(\"4\");")),
        ("new.c", &sum::c("int other;", PRINT)),
        ("disk/.keep", ""),
    ]);
    let script = r#"exec unshare -rm bash -c 'mount -t tmpfs -o size=24m none disk || exit 99
        export DUIPAI_CACHE=$PWD/disk; "$0" judge tests right.c wrong.c > /dev/null; cat /dev/zero > disk/filler
        "$0" judge tests new.c; echo "status $?"; "$0" stress wrong.c right.c --replay tests/1.in' "$0""#;
    let run = bash(&desk, "", script);
    if !run.stdout.contains("status") {
        return report_skip("no small disk can be mounted here");
    }
    run.exits(1).says("is full").says("status 2").says("WA").says("    1 2\n").says("could not be saved");
}

#[test]
fn search_paths_resolve_from_here_and_their_files_are_watched() {
    if lacks(&["g++", "python3"]) {
        return;
    }
    let desk = sum::desk(&[
        ("s.cpp", "#include <cstdio>\n#include <value.h>\nint main() { std::printf(\"%d\\n\", VALUE); }"),
        ("s.py", "import value\nprint(value.VALUE)"),
        ("lib/value.py", "VALUE = 3"),
    ]);
    for (value, verdict) in [(3, "AC"), (4, "WA")] {
        desk.write("lib/value.h", format!("#define VALUE {value}"));
        let run = bash(&desk, "", "CPLUS_INCLUDE_PATH=lib PYTHONPATH=lib \"$0\" judge tests s.cpp s.py --json");
        assert_eq!(verdicts(&run), [verdict, "AC"]);
    }
}

#[test]
fn a_soft_limit_on_file_sizes_is_lifted_and_a_hard_one_is_an_error() {
    let desk = sum::desk(&[("s.c", &sum::c("", &format!("printf(\"%99999s\", \"\"); {PRINT}")))]);
    bash(&desk, "", "ulimit -Sf 1; DUIPAI_CACHE=soft \"$0\" judge tests s.c").exits(0);
    bash(&desk, "", "ulimit -f 1; DUIPAI_CACHE=soft \"$0\" judge tests s.c").exits(2).says("ulimit -Hf");
    bash(&desk, "", "ulimit -f 1; DUIPAI_CACHE=hard \"$0\" judge tests s.c").exits(2).says("error");
}

#[test]
fn the_locale_is_a_judges() {
    if !lacks(&["javac"]) {
        let java =
            "public class Main { public static void main(String[] args) { System.out.printf(\"%.1f%n\", 0.5); } }";
        let desk = sum::desk(&[("Main.java", java), ("tests/1.ans", "0.5\n")]);
        bash(&desk, "", "LC_ALL=de_DE.UTF-8 JAVA_TOOL_OPTIONS=-Duser.language=de \"$0\" judge tests Main.java")
            .exits(0);
    }
}

/// Starts a run of `body`, and returns once the program has started, with its process id.
fn start(desk: &Desk, body: &str, options: &str) -> (Child, String) {
    let mark = desk.path("started").display().to_string();
    desk.write(
        "s.c",
        sum::c(
            "",
            &format!("FILE *mark = fopen(\"{mark}\", \"w\"); fprintf(mark, \"%d\", getpid()); fclose(mark); {body}"),
        ),
    );
    desk.write("tmp/.keep", "");
    let mut command = desk.command(&format!("stress s.c right.c --replay tests/1.in --no-sandbox {options}"));
    let child = command.env("TMPDIR", desk.path("tmp")).stdout(Stdio::null()).spawn().unwrap();
    loop {
        match std::fs::read_to_string(&mark) {
            Ok(id) if !id.is_empty() => return (child, id),
            _ => std::thread::sleep(Duration::from_millis(5)),
        }
    }
}

fn has_ended(id: &str) -> bool {
    std::fs::read_to_string(format!("/proc/{id}/stat")).map_or(true, |stat| stat.contains(") Z"))
}

#[test]
fn the_kernel_stops_a_program_while_duipai_is_suspended() {
    // The second asks for memory without touching it, and ends when it is refused.
    for body in [
        "for (;;) {}",
        "usleep(300000); for (long i = 0; i < 4000; i++) if (!(a = (long)malloc(1 << 20))) exit(1); for (;;) pause();",
    ] {
        let desk = sum::desk(&[]);
        let (mut duipai, id) = start(
            &desk,
            &body.replace("a = (long)", "*(volatile long *)&a = (long)"),
            "--time-limit 0.9 --memory-limit 16",
        );
        kill_process(Pid::from_child(&duipai), Signal::STOP).unwrap();
        let has_ended = (0..1200).any(|_| {
            std::thread::sleep(Duration::from_millis(50));
            has_ended(&id)
        });
        duipai.kill().unwrap();
        duipai.wait().unwrap();
        assert!(has_ended, "{body}");
    }
}

#[test]
fn the_next_run_clears_what_a_killed_one_left() {
    let desk = sum::desk(&[]);
    let (mut duipai, _) = start(&desk, "pause();", "--time-limit 100");
    duipai.kill().unwrap();
    duipai.wait().unwrap();
    let entries = || std::fs::read_dir(desk.path("tmp")).unwrap().count();
    assert!(entries() > 1);
    Run::of(desk.command("judge tests right.c").env("TMPDIR", desk.path("tmp"))).exits(0);
    assert_eq!(entries(), 1);
}

#[test]
fn memory_is_watched_after_the_first_thread_has_ended() {
    let fill = "#include <pthread.h>\nchar *volatile p; void *fill(void *none) { for (int i = 0; i < 300; i++) memset(p = malloc(1 << 20), 1, 1 << 20); sleep(9); return none; }";
    gets(
        "MLE",
        "s.c",
        &sum::c(fill, "pthread_t other; pthread_create(&other, 0, fill, 0); pthread_exit(0);"),
        "--memory-limit 64 --time-limit 5",
    );
}

#[test]
fn a_flood_on_stderr_is_named_as_the_cause_of_a_timeout() {
    let case = gets(
        "TLE",
        "s.c",
        &sum::c("", "for (char noise[4096] = {0};;) fwrite(noise, 1, sizeof noise, stderr);"),
        "--time-limit 0.2",
    );
    assert!(sum::evidence(&case, "reason").contains("stderr"), "{case}");
}

#[test]
fn multiprocessing_passes_or_its_failure_is_explained() {
    if !lacks(&["python3"]) {
        let source = "import multiprocessing\nwith multiprocessing.get_context('fork').Pool(1) as pool:\n    print(pool.apply(sum, ([1, 2],)))";
        let desk = sum::desk(&[("s.py", source)]);
        let run = desk.run("judge tests s.py --time-limit 5");
        assert!(run.status == Some(0) || run.stdout.contains("--allow-write /dev/shm"), "{run:?}");
        desk.run("judge tests s.py --time-limit 5 --allow-write /dev/shm").exits(0);
    }
}

#[test]
fn the_portable_back_end_says_what_it_lacks_and_an_unknown_one_is_refused() {
    let desk = sum::desk(&[("s.c", &sum::c("", PRINT))]);
    let run = bash(&desk, "portable", "\"$0\" stress s.c right.c --replay tests/1.in").exits(0);
    assert_eq!(run.stderr.matches("no warm servers and no confinement").count(), 1);
    bash(&desk, "windows", "\"$0\" judge tests s.c").exits(2).says("linux or portable");
}
