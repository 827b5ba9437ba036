//! What `duipai rank` adds to each test, beyond running the program: a school contest, with its builds cached.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const CONTESTANTS: usize = 200;
const PROBLEMS: usize = 4;
const TESTS: usize = 20;
const RUNS: usize = CONTESTANTS * PROBLEMS * TESTS;
const ROUNDS: usize = 3;
const TARGET_MS: f64 = 1.0;

fn write(path: PathBuf, text: String) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// No two are alike, so each is built and judged. Most are wrong on some tests.
fn source(contestant: usize, problem: usize) -> String {
    let limit = 5 + contestant % 30;
    format!(
        "// {contestant} {problem}\n#include <stdio.h>\n\
         int main() {{ int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a < {limit} ? a + b : 0); }}\n"
    )
}

fn write_contest(folder: &Path) {
    for problem in 0..PROBLEMS {
        for test in 0..TESTS {
            write(folder.join(format!("contest/p{problem}/{test}.in")), format!("{test} {problem}\n"));
            write(folder.join(format!("contest/p{problem}/{test}.ans")), format!("{}\n", test + problem));
        }
        for contestant in 0..CONTESTANTS {
            write(folder.join(format!("sources/c{contestant}/p{problem}.c")), source(contestant, problem));
        }
    }
}

fn seconds_of(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let command = |program: &Path| {
        let mut command = Command::new(program);
        command.current_dir(&folder).env_remove("LD_LIBRARY_PATH").env("DUIPAI_CACHE", path("cache"));
        command
    };
    let rank = |options: &str, new_runs: usize| {
        let arguments = format!("rank contest sources --json --csv ranks.csv --html ranks.html {options}");
        let output =
            command(env!("CARGO_BIN_EXE_duipai").as_ref()).args(arguments.split_whitespace()).output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && report.contains(&format!("\"new_runs\": {new_runs},")), "{output:?}");
    };
    write_contest(folder.path());
    assert!(command("cc".as_ref()).args(["-O2", "-w", "-o", "bare", "sources/c0/p0.c"]).status().unwrap().success());
    let bare_run = |run: usize| {
        let input = File::open(path(&format!("contest/p0/{}.in", run % TESTS))).unwrap();
        assert!(command(&path("bare")).stdin(input).stdout(Stdio::null()).status().unwrap().success());
    };

    println!("rank: {CONTESTANTS} contestants, {PROBLEMS} problems, {TESTS} tests each");
    println!("  building and judging: {:.1} s", seconds_of(|| rank("", RUNS)));
    let round = |_| (seconds_of(|| (0..RUNS).for_each(bare_run)), seconds_of(|| rank("--afresh --jobs 1", RUNS)));
    let mut rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    rounds.sort_by(|a, b| (a.1 - a.0).total_cmp(&(b.1 - b.0)));
    let (bare, ranked) = rounds[ROUNDS / 2];
    let added_ms = (ranked - bare) * 1000.0 / RUNS as f64;
    println!("  bare runs: {bare:.1} s; duipai on one job: {ranked:.1} s, or {:.2} times that", ranked / bare);
    println!("  added to each test: {added_ms:.2} ms (the target is under {TARGET_MS} ms)");
    println!("  again, with nothing changed: {:.1} s", seconds_of(|| rank("", 0)));
}
