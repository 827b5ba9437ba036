//! Every forked case starts from a fresh program state.

use crate::sum::{self, FORMAT, PRINT};
use crate::support::lacks;

/// A forked run that fails is made good by a cold one, but leaves a warning, which fails this.
#[track_caller]
fn forks_cleanly(name: &str, source: &str) {
    let stress = format!("stress {name} right.c {FORMAT} --cases 200 --deny-warnings --verbose");
    sum::desk(&[(name, source)]).run(&stress).exits(0).says(&format!("fork server: {name}"));
}

#[test]
fn native_programs_start_afresh() {
    let globals = "long runs, total; void report(void) { printf(\"%ld\\n\", total); }";
    let body = r#"assert(!runs++ && rand() == 1804289383 && fopen("new", "wx")); total += a + b; atexit(report);"#;
    forks_cleanly("s.c", &sum::c(globals, body));
    let rust = "fn main() { let line = std::io::read_to_string(std::io::stdin()).unwrap();\n\
                print!(\"{}\", line.split_whitespace().map(|x| x.parse::<i32>().unwrap()).sum::<i32>()); }";
    forks_cleanly("s.rs", rust);
    if !lacks(&["g++"]) {
        let early = "#include <iostream>\nint next() { int x; std::cin >> x; return x; }\n\
                     struct Job { int sum = next() + next(); ~Job() { std::cout << sum; } } job;\nint main() {}";
        forks_cleanly("s.cpp", early);
    }
}

#[test]
fn an_array_that_every_run_fills_starts_as_zeros() {
    let body =
        format!("for (int i = 0; i < 1 << 22; i += 999) assert(!filled[i]++); assert(!rare[a * 9999]++); {PRINT}");
    forks_cleanly("s.c", &sum::c("volatile char filled[1 << 22], rare[1 << 24];", &body));
}

/// A program whose constructor takes some milliseconds, and then does `more`.
fn slow_constructor(more: &str, body: &str) -> String {
    let globals = format!(
        "volatile long table[999], runs; long first; struct timespec started;\n\
         __attribute__((constructor)) void build(void) {{ for (int i = 0; i < 999 * 30000; i++) table[i % 999]++; {more} }}"
    );
    sum::c(&globals, &format!("assert(table[a % 999]++ == 30000 && !runs++); {body}"))
}

#[test]
fn slow_constructors_run_once_and_every_case_starts_from_their_work() {
    forks_cleanly("s.c", &slow_constructor("", PRINT));
    if cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        // Only a run that was spared the constructor has used so little time.
        let desk = sum::desk(&[("s.c", &slow_constructor("", &format!("assert(clock() > 2000); {PRINT}")))]);
        desk.run(&format!("stress s.c right.c {FORMAT} --cases 20")).says("RE in a warm run and AC in a new process");
    }
}

#[test]
fn slow_constructors_that_read_the_input_or_the_clock_run_for_every_case() {
    let early = slow_constructor("first = getchar(); ungetc(first, stdin);", PRINT);
    let timed =
        slow_constructor("clock_gettime(CLOCK_MONOTONIC, &started);", &format!("assert(clock() > 2000); {PRINT}"));
    for source in [early, timed] {
        let stress = format!("stress s.c right.c {FORMAT} --cases 12 --deny-warnings --verbose");
        sum::desk(&[("s.c", &source)]).run(&stress).exits(0).says("fork server: s.c");
    }
}

#[test]
fn python_programs_start_afresh() {
    if lacks(&["python3"]) {
        return;
    }
    for source in [
        "import math, sys\nassert not hasattr(math, 'seen') and sys.getrecursionlimit() == 1000\n\
         math.seen = sys.setrecursionlimit(9999)\nif __name__ == '__main__':\n    print(sum(map(int, input().split())))",
        "import atexit\natexit.register(print, sum(map(int, open(0).read().split())))",
        "import threading\nthreading.Thread(target=lambda: print(sum(map(int, input().split())))).start()",
        "out = open(1, 'w')\nout.write(str(sum(map(int, input().split()))))",
        "import sys\nprint(sum(map(int, sys.stdin.buffer.read().split())))\nexit()",
    ] {
        forks_cleanly("s.py", source);
    }
}

/// A program that takes some milliseconds to fill a table, after `before`. A run knows whether it was `spared` that.
fn slow_prelude(before: &str, after: &str) -> String {
    format!(
        "import sys, time\n{before}\ntable = [1]\nfor i in range(1, 400000):\n    table.append(table[-1] * i % 998244353)\n\
         spared = time.process_time() < 0.015\nassert table.pop(0) == 1 and len(table) == 399999\n{after}"
    )
}

#[test]
fn a_python_prelude_runs_once_and_every_case_starts_from_its_work() {
    if lacks(&["python3"]) {
        return;
    }
    let template = "input = sys.stdin.readline\ndef ints(): return map(int, input().split())";
    forks_cleanly("s.py", &slow_prelude(template, "print(sum(ints()))"));
    let desk = sum::desk(&[("s.py", &slow_prelude(template, "assert not spared\nprint(sum(ints()))"))]);
    desk.run(&format!("stress s.py right.c {FORMAT} --cases 20")).says("RE in a warm run and AC in a new process");
}

#[test]
fn the_time_of_a_prelude_counts_towards_the_limit_on_a_small_test() {
    if lacks(&["python3"]) {
        return;
    }
    // A warm run stays just under the share of the limit at which any run is repeated.
    let source = "import time\nfor i in range(3000000): table = i * i\nspared = time.process_time() < 0.03\n\
                  a, b = map(int, input().split())\nwhile a == 8 and not (spared and time.process_time() > 1.36): pass\n\
                  print(a + b)";
    let manifest = "time_limit = 2\ninput = 'a: 0..1000, b: 0..1000'\n\
                    [[tests]]\nname = 'small'\ngenerator = 'gen.sh'\nargs = ['{n}']\nsizes = [1, 2, 3, 4, 5, 6, 7, 8, 99]\n\
                    [[solutions]]\npath = 'right.c'\n[[solutions]]\npath = 's.py'\n";
    let desk = sum::desk(&[("problem.toml", manifest), ("gen.sh", "echo $1 1"), ("s.py", source)]);
    desk.run("test").exits(1).says("TLE on test small");
}

#[test]
fn a_python_prelude_ends_where_the_program_may_read_or_ask_the_time() {
    if lacks(&["python3"]) {
        return;
    }
    for before in [
        "from sys import stdin as given\nline = given.readline()",
        "def first(): return second()\ndef second(): return input()\nline = first()",
        "class Given:\n    line = input()\nline = Given.line",
        "def read(line=input()): return line\nline = 0",
        "readers = [lambda: later()]\nlater = input\nline = readers[0]()",
        "from random import *\nline = input()",
        "started = time.time()\nline = ''",
    ] {
        let after =
            "assert not spared\nline = read() if line == 0 else line or input()\nprint(sum(map(int, line.split())))";
        let stress = format!("stress s.py right.c {FORMAT} --cases 6 --deny-warnings --verbose");
        sum::desk(&[("s.py", &slow_prelude(before, after))]).run(&stress).exits(0).says("fork server: s.py");
    }
}

#[test]
fn python_draws_new_random_numbers_in_each_case() {
    if lacks(&["python3"]) {
        return;
    }
    let generator = "import random\nprint(random.randrange(10**9), 0)";
    let desk = sum::desk(&[("gen.py", generator), ("s.py", sum::PYTHON)]);
    let run = desk.run("stress s.py right.c --gen gen.py --cases 100 --json").exits(0);
    assert_eq!(
        (&run.json()["distinct_inputs"], &run.json()["programs"][2]["fork_server"]),
        (&100.into(), &true.into())
    );
}

#[test]
fn a_python_recursion_error_shrinks_to_where_a_cold_run_first_has_it() {
    if lacks(&["python3"]) {
        return;
    }
    let source = "import sys\nsys.setrecursionlimit(50)\ndef count(n):\n    return n and count(n - 1) + 1\na, b = map(int, input().split())\nprint(count(a) + b)";
    let desk = sum::desk(&[("s.py", source)]);
    let run = desk.run("stress s.py right.c --input 'a: 0..70, b: 0..0' --json").exits(1).json();
    assert_eq!((&run["failure"]["evidence"]["input"], &run["warnings"][0]), (&"49 0".into(), &().into()));
}

#[test]
fn the_run_survives_failures_while_it_shrinks() {
    let hog = "for (char *volatile p;;) { p = malloc(1 << 20); memset(p, 1, 1 << 20); }";
    for (fault, verdict) in
        [("abort();", "RE"), (r#"for (;;) printf("%999d", 3);"#, "OLE"), (hog, "MLE"), ("for (;;) {}", "TLE")]
    {
        let desk = sum::desk(&[("s.c", &sum::c("", &format!("if (a > 1) {{ {fault} }} {PRINT}")))]);
        let limits = "--time-limit 0.3 --memory-limit 32 --output-limit 1";
        let failure =
            desk.run(&format!("stress s.c right.c {FORMAT} {limits} --json")).exits(1).json()["failure"].take();
        assert_eq!((&failure["verdict"], &failure["evidence"]["input"]), (&verdict.into(), &"2 0".into()));
    }
}

#[test]
fn the_summary_says_why_a_program_ran_cold() {
    let desk = sum::desk(&[("s.c", &sum::c("", PRINT))]);
    let stress = |options: &str| desk.run(&format!("stress s.c right.c {FORMAT} --cases 9 {options}")).exits(0);
    assert!(!stress("").stdout.contains("fork server"));
    let stress = |options| stress(&format!("--verbose {options}"));
    stress("--no-fork-server").says("cold runs: s.c, because of --no-fork-server");
    stress("--sanitize").says("cold runs: s.c, because it is built with sanitizers");
    desk.write("config/duipai/config.toml", "languages.c.static_link = ['-static', '-labsent']");
    stress("").says("cold runs: s.c, because it cannot be linked statically");
}
