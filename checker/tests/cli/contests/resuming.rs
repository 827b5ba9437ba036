//! Only what has changed is judged again.

use std::process::Stdio;
use std::time::{Duration, Instant};

use super::{MAX, SMALL_SUM, SUM, SUM_MANIFEST, contest, standings};
use crate::support::{Desk, Run};

/// With a cache of its own.
fn rank(desk: &Desk, options: &str) -> Run {
    Run::of(desk.command(&format!("rank c s --json {options}")).env("DUIPAI_CACHE", desk.path("cache")))
}

fn new_runs(run: Run) -> u64 {
    run.exits(0).json()["new_runs"].as_u64().unwrap()
}

fn records(desk: &Desk) -> Vec<std::path::PathBuf> {
    let entries = std::fs::read_dir(desk.path("cache/verdicts-v1")).into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_name().len() == 32).map(|entry| entry.path()).collect()
}

#[test]
fn each_change_costs_only_its_own_runs() {
    let desk = contest(&[("s/ann/sum.sh", SUM), ("s/ann/max.sh", MAX), ("s/bob/sum.sh", SUM)]);
    assert_eq!(new_runs(rank(&desk, "")), 7);
    assert_eq!(new_runs(rank(&desk, "")), 0);
    desk.write("s/bob/sum.sh", SMALL_SUM);
    assert_eq!(new_runs(rank(&desk, "")), 5);
    desk.write("c/sum/tests/2.ans", "4\n");
    assert_eq!(new_runs(rank(&desk, "")), 2);
    desk.write("c/sum/problem.toml", SUM_MANIFEST.replace("40", "45").replace("450", "400"));
    let run = rank(&desk, "");
    assert_eq!(standings(&run), ["1 ann 145: AC 100, WA 45", "2 bob 45: - 0, WA 45"]);
    assert_eq!(new_runs(run), 0);
    for options in ["-t 2", "--afresh"] {
        assert_eq!(new_runs(rank(&desk, options)), 12);
    }
    records(&desk).iter().for_each(|record| std::fs::write(record, "{\"cut").unwrap());
    assert_eq!(new_runs(rank(&desk, "")), 12);
}

#[test]
fn a_changed_checker_judges_again_and_a_doubt_is_not_forgotten() {
    let desk = contest(&[("s/ann/max.sh", "echo 2"), ("check.sh", "cmp -s $2 $3")]);
    assert_eq!(standings(&rank(&desk, "--checker check.sh").exits(0)), ["1 ann 50: WA 50, - 0"]);
    desk.write("check.sh", "exit 0");
    for _ in 0..2 {
        rank(&desk, "--checker check.sh").exits(2).says("blind-checker");
    }
}

#[test]
fn a_compile_error_is_remembered() {
    let config = "[languages.odd]\nextensions = ['odd']\ntool = 'bash'\nrun = ['true']
        build = ['bash', '-c', 'echo error $SRANDOM$$; exit 1']";
    let desk = contest(&[("s/ann/max.odd", ""), ("config/duipai/config.toml", config)]);
    let message = |options| rank(&desk, options).json()["contestants"][0]["problems"][0]["compiler_message"].take();
    let first = message("");
    assert!(first.as_str().unwrap().starts_with("error"));
    assert_eq!(message(""), first);
    assert_ne!(message("--afresh"), first);
}

#[test]
fn a_killed_run_resumes() {
    let desk = contest(&[("s/ann/max.sh", MAX), ("s/ann/sum.sh", &format!("sleep 0.2; {SUM}"))]);
    let mut command = desk.command("rank c s");
    let mut child = command.env("DUIPAI_CACHE", desk.path("cache")).stdout(Stdio::null()).spawn().unwrap();
    let started = Instant::now();
    while records(&desk).is_empty() && started.elapsed() < Duration::from_secs(120) {
        std::thread::sleep(Duration::from_millis(5));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let run = rank(&desk, "").exits(0);
    assert_eq!(standings(&run), ["1 ann 200: AC 100, AC 100"]);
    assert!(run.json()["kept_runs"].as_u64().unwrap() >= 2);
}
