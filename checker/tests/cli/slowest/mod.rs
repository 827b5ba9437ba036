//! `stress --slowest`, and the same search in `time` and `audit`.

use crate::support::{Desk, Run, lacks};

const ARRAY: &str = "n: 1..N; a[n]: 1..1e9";
const GRAPH: &str = "n: 2..N, m: 1..2*N; connected graph(n, m), w: 1..1e9";

/// The name in programs.cpp, and the format with N for its size.
const PROGRAMS: [(&str, &str); 15] = [
    ("counting", ARRAY),
    ("first_pivot", ARRAY),
    ("middle_pivot", ARRAY),
    ("median_pivot", ARRAY),
    ("previous_greater", ARRAY),
    ("least_divisor", "n: 2..1e12"),
    ("subtracting_gcd", "a, b: 1..1e18"),
    ("matching", "s[1..N]: \"a-z\"; t[1..len(s)]: \"a-z\""),
    ("union_find", "n: 2..N; tree(n)"),
    ("depths", "n: 2..N; p[n-1]: parents"),
    ("neighbours_of_neighbours", "n: 2..N; tree(n)"),
    ("spfa", GRAPH),
    ("stale_dijkstra", GRAPH),
    ("range_scan", "n: 1..N; a[n]: 1..1e9; q: 1..N; repeat q { l, r: sorted 1..n }"),
    ("clearing", "t: 1..N; repeat t { n: 1..N; a[n]: 1..1e9 }; sum n <= N"),
];

/// Each program gets TLE within 30 seconds, and its twin does not.
fn attack_all(size: u64, steps: u64, options: &str, twin_options: &str) {
    let desk = Desk::with(&[("programs.cpp", include_str!("programs.cpp"))]);
    for (name, format) in PROGRAMS {
        let stress =
            format!("stress programs.cpp --slowest --json --input '{}'", format.replace('N', &size.to_string()));
        // Variables are part of a build's key, and a file's content is not.
        let run = |options: &str, is_twin: bool| {
            desk.write("choice", format!("{name} {} {steps}", u8::from(is_twin)));
            let mut command = desk.command(&format!("{stress} {options} --allow-env CHOICE --allow-read choice"));
            Run::of(command.env("CHOICE", desk.path("choice")))
        };
        let found = run(options, false).json();
        assert_eq!(found["failure"]["verdict"], "TLE", "{name}: {found}");
        println!("{name}: {:.1} s, {}", found["seconds"].as_f64().unwrap(), found["slowest"]["family"]);
        run(twin_options, true).exits(0);
    }
}

#[test]
#[ignore = "slow"]
fn every_victim_runs_out_of_steps_and_no_twin_does() {
    if !lacks(&["g++"]) {
        attack_all(10_000, 3_000_000, "--time-limit 0.15 --cases 400", "--time-limit 5 --cases 30");
    }
}

#[test]
#[ignore = "it takes several minutes; `make test-attacks` runs it"]
fn at_full_size_every_victim_runs_out_of_time() {
    attack_all(200_000, i64::MAX as u64, "", "--seconds 10");
}

#[test]
#[ignore = "slow"]
fn keys_collide_in_pythons_tables() {
    if lacks(&["python3", "pypy3"]) {
        return;
    }
    let read = "input()\nitems = list(map(int, input().split()))\n";
    let desk = Desk::with(&[
        ("dict.py", &format!("{read}seen = {{}}\nfor item in items:\n    seen[item] = 1\n")),
        ("set.py", &format!("{read}print(len(set(items)))")),
    ]);
    for (program, table) in
        [("dict.py", "CPython's"), ("set.py", "CPython's set"), ("dict.py --language pypy", "PyPy's")]
    {
        let stress =
            format!("stress {program} --slowest --cases 40 --time-limit 0.7 --input 'n: 1..2e5; a[n]: 1..1e9'");
        desk.run(&stress).exits(1).says("TLE").says(table);
    }
}

#[test]
fn setters_hear_of_a_slow_input_that_their_tests_lack() {
    let source = |guard: &str| {
        format!(
            "#include <stdio.h>\nint main() {{ long n, a, last = 0, rises = 0; scanf(\"%ld\", &n); \
             while (scanf(\"%ld\", &a) == 1) rises += a > last, last = a; {guard} printf(\"%ld\\n\", rises); }}"
        )
    };
    let manifest = |expect| {
        format!(
            "time_limit = 0.2\ninput = 'n: 1..999; a[n]: 1..1e9'\n[[solutions]]\npath = 'right.c'\n[[solutions]]\npath = 'slow.c'\nexpect = '{expect}'\n"
        )
    };
    let desk = Desk::with(&[
        ("right.c", &source("")),
        ("slow.c", &source("if (rises > 900) for (;;) {}")),
        ("tests/1.in", "2\n1 2\n"),
    ]);
    desk.write("tests/2.in", format!("999\n{}\n", ["7"; 999].join(" ")));
    desk.write("problem.toml", manifest("AC"));
    // Several patterns rise, and the clock decides which is found first.
    desk.run("time . slow.c --seconds 4").warns("slow-input").says("input:\n    a: ");
    desk.write("problem.toml", manifest("TLE"));
    desk.run("test .").exits(1);
    desk.run("audit . --fix --seconds 3").warns("slow-input");
    desk.run("test .").exits(0);
}
